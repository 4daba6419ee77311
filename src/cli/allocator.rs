//! Makes glibc give freed memory back, without which the service's memory bound does not hold.
//!
//! By default glibc keeps freed blocks of up to 32 MiB in each of many arenas. Safe Rust can change
//! that only through the environment that a process starts with: see mallopt(3).

use std::os::unix::process::CommandExt;
use std::process::Command;

const SETTINGS: [(&str, &str); 3] =
    [("MALLOC_MMAP_THRESHOLD_", "2097152"), ("MALLOC_TRIM_THRESHOLD_", "4194304"), ("MALLOC_ARENA_MAX", "4")];

/// Starts this process over, under the same id, unless the operator or an earlier call has set them.
pub fn restart_with_settings() -> std::io::Result<()> {
    let missing: Vec<_> = SETTINGS.into_iter().filter(|(name, _)| std::env::var_os(name).is_none()).collect();
    if missing.is_empty() {
        return Ok(());
    }
    Err(Command::new(std::env::current_exe()?).args(std::env::args_os().skip(1)).envs(missing).exec())
}
