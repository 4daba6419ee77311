//! The product's own binary, built here so that one command builds everything that is timed.

fn main() -> std::process::ExitCode {
    mazed::run()
}
