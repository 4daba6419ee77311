//! The binary: its commands, and the service over real sockets.

mod class;
mod commands;
#[cfg(unix)]
mod leaving;
#[cfg(unix)]
mod server;
#[cfg(unix)]
mod sharing;
#[cfg(unix)]
mod sockets;
#[cfg(target_os = "linux")]
mod starting;

use std::process::Command;

/// `MAZED_BIN` names another build to test.
fn binary() -> String {
    std::env::var("MAZED_BIN").unwrap_or(env!("CARGO_BIN_EXE_mazed").into())
}

/// Runs a line of shell in which `$0` is the binary.
#[cfg(unix)]
fn shell(script: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", script, &binary()]).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command
}

fn mazed(arguments: &str) -> Command {
    let mut command = Command::new(binary());
    command.args(arguments.split_whitespace()).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command
}
