use std::process::ExitCode;

fn main() -> ExitCode {
    hilo_cli::run(std::env::args_os().collect()).into()
}
