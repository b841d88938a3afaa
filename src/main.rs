use std::process::ExitCode;

use pocket_arcade::{commands, games::GAMES};

fn main() -> ExitCode {
    commands::main(GAMES).code().into()
}
