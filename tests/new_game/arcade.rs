//! Runs this same program as an arcade, and lists the tests that do so.

use std::{env, process::Command};

use crate::support::{Run, Sandbox};

/// With this variable set, the program is the arcade.
pub const SWITCH: &str = "POCKET_TEST_ARCADE";

pub fn run(sandbox: &Sandbox, args: &str, input: &str) -> Run {
    Run::of(command(sandbox, args), input)
}

pub fn command(sandbox: &Sandbox, args: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(shlex::split(args).unwrap()).env(SWITCH, "1");
    command
        .current_dir(sandbox.root())
        .envs(sandbox.environment());
    command
}

/// Defines each function, and `TESTS` as the list of them all.
macro_rules! tests {
    ($($(#[$only:meta])* fn $name:ident() $body:block)*) => {
        pub const TESTS: &[(&str, fn())] = &[
            $($(#[$only])* (concat!(module_path!(), "::", stringify!($name)), $name)),*
        ];
        $($(#[$only])* fn $name() $body)*
    };
}
pub(crate) use tests;
