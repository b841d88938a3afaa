//! Proves that a game is its own folder and one entry in the registry.
//!
//! This program is both the tests and the arcade that they run, so it has no test harness.

mod arcade;
#[cfg(unix)]
mod hooks;
mod joining;
mod migrations;
mod probe;
mod roll;
#[allow(dead_code, unused_imports)]
#[path = "../it/support/mod.rs"]
mod support;

use std::{env, panic, process::ExitCode};

use pocket_arcade::{commands, games::dungeon, runtime::Registry};

const GAMES: Registry = Registry(&[dungeon::ENTRY, roll::ENTRY, probe::ENTRY]);

fn main() -> ExitCode {
    if env::var_os(arcade::SWITCH).is_some() {
        return commands::main(GAMES).code().into();
    }
    let (flags, filters): (Vec<_>, Vec<_>) = env::args().skip(1).partition(|a| a.starts_with('-'));
    let has_flag = |wanted| flags.iter().any(|flag| flag == wanted);
    let is_wanted = |name: &str| {
        !has_flag("--ignored") && (filters.is_empty() || filters.iter().any(|f| name.contains(f)))
    };
    let mut status = ExitCode::SUCCESS;
    let lists = [
        joining::TESTS,
        migrations::TESTS,
        #[cfg(unix)]
        hooks::TESTS,
    ];
    for &(name, test) in lists.into_iter().flatten() {
        if !is_wanted(name) {
            continue;
        } else if has_flag("--list") {
            println!("{name}: test");
        } else if panic::catch_unwind(test).is_ok() {
            println!("test {name} ... ok");
        } else {
            println!("test {name} ... FAILED");
            status = ExitCode::FAILURE;
        }
    }
    status
}
