fn main() -> std::process::ExitCode {
    mazed::run()
}
