//! The binary: its commands, and the service over real sockets.

mod commands;
#[cfg(unix)]
mod leaving;
#[cfg(unix)]
mod server;
#[cfg(unix)]
mod sockets;

use std::process::Command;

fn mazed(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazed"));
    command.args(arguments.split_whitespace()).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command
}
