use std::process::ExitCode;

/// The service's memory bound needs freed memory to go back to the system, and glibc keeps it.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A freed block above this size goes back at once. Smaller ones are quicker to use again.
const KEPT_BLOCK_KIB: std::ffi::c_long = 2048;

fn main() -> ExitCode {
    mimalloc::option_set(mimalloc::sys::mi_option_arena_purge_immediate_size, KEPT_BLOCK_KIB);
    mazed::run()
}
