//! The `pescamines` program.

fn main() -> std::process::ExitCode {
    pescamines::run()
}
