//! The programs that are timed: `pocket`, and one that does nothing.

use std::{env, path, path::PathBuf, process::Command};

use crate::{
    measure::run,
    support::{BINARY, Sandbox},
};

pub const EMPTY: &str = "an empty Rust program";
/// A whole quick battle.
pub const SCRIPT: &str = "pikachu\ny\ntackle\nauto\nn\n";

/// A build to measure in place of this one, such as an earlier release.
pub fn other_binary() -> Option<PathBuf> {
    env::var_os("POCKET_BENCH_BINARY").map(|it| path::absolute(it).unwrap())
}

pub fn pocket(sandbox: &Sandbox, args: &str) -> Command {
    let mut command = Command::new(other_binary().unwrap_or(BINARY.into()));
    command.args(shlex::split(args).unwrap());
    command
        .current_dir(sandbox.root())
        .envs(sandbox.environment());
    command
}

/// Only another binary may lack a command.
pub fn lacks(sandbox: &Sandbox, args: &str) -> bool {
    let fails = || !pocket(sandbox, args).output().unwrap().status.success();
    let is_lacking = other_binary().is_some() && fails();
    if is_lacking {
        eprintln!("`{args}` was not measured: that binary refuses it.");
    }
    is_lacking
}

/// Compiles it. It is then started just as `pocket` is.
pub fn empty_program(sandbox: &Sandbox) -> impl Fn() -> Command {
    sandbox.write("empty.rs", "fn main() {}");
    let mut rustc = Command::new("rustc");
    rustc
        .arg("-O")
        .arg(sandbox.path("empty.rs"))
        .arg("-o")
        .arg(sandbox.path("empty"));
    run(rustc, "");
    || {
        let mut command = Command::new(sandbox.path("empty"));
        command
            .current_dir(sandbox.root())
            .envs(sandbox.environment());
        command
    }
}
