use std::process::ExitCode;

fn main() -> ExitCode {
    pocket_arcade::cli::main().code().into()
}
