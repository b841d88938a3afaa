//! `pocket.exe` under Wine. `.ci/windows` builds it, makes the prefix, and runs these.

mod console;
mod files;
mod pipes;
mod sound;

use std::{env, path::Path, process::Command};

use crate::support::{Run, Sandbox, pty::Pty};

/// Wine's console acts on no escape code. It passes each on as text, and breaks one that meets the
/// end of a row, so its rows are made too long for that. The games use 80 columns at most.
const CONSOLE: (u16, u16) = (2000, 24);

fn required(variable: &str) -> String {
    env::var(variable).unwrap_or_else(|_| panic!("{variable} is not set: run .ci/windows"))
}

fn windows_path(path: impl AsRef<Path>) -> String {
    format!("Z:{}", path.as_ref().display()).replace('/', "\\")
}

/// What `linux` would run, on Windows, and inside `around.exe` if that is given a `role`.
fn wine(role: &[&str], linux: &Command) -> Command {
    let mut command = Command::new("wine");
    if !role.is_empty() {
        command.arg(r"C:\windows\system32\around.exe");
        command.args(role).arg("--");
    }
    command.arg(windows_path(required("POCKET_EXE")));
    command.args(linux.get_args());
    command.current_dir(linux.get_current_dir().unwrap());
    for (name, value) in linux.get_envs() {
        match value {
            Some(folder) if name == "POCKET_HOME" => command.env(name, windows_path(folder)),
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    // Wine reads file names and keys by the locale.
    command.env("LC_ALL", "C.UTF-8");
    command.env("WINEPREFIX", required("WINEPREFIX"));
    command
}

fn on_windows(sandbox: &Sandbox, args: &str, input: impl AsRef<[u8]>) -> Run {
    Run::of(wine(&[], &sandbox.command(args)), input)
}

/// With a theme, so that no answer about the terminal's background races with the keys.
fn on_console(linux: &Command) -> Pty {
    Pty::spawn(wine(&["shell"], linux).args(["--theme", "dark"]), CONSOLE)
}
