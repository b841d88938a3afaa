//! Runs the real binary in a scratch folder, at a fixed wall clock.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use pocket_arcade::clock::WallClock;
use serde_json::Value;
use tempfile::TempDir;

pub const NOW: &str = "2030-01-01T12:00:00Z";
pub const BINARY: &str = env!("CARGO_BIN_EXE_pocket");

/// The working folder of each run. Saves go to `saves` inside it.
pub struct Sandbox(TempDir);

#[derive(Debug)]
pub struct Run {
    pub stdout: String,
    pub stderr: String,
    pub code: i32,
}

/// The clock of every run, for a game that is played in process.
pub fn clock() -> WallClock {
    WallClock::Set(NOW.parse().unwrap())
}

/// One run that needs no files.
pub fn pocket(args: &str, input: impl AsRef<[u8]>) -> Run {
    Sandbox::new().run(args, input)
}

impl Default for Sandbox {
    fn default() -> Self {
        Self::new()
    }
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.root().join(relative)
    }

    pub fn write(&self, relative: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative)).unwrap()
    }

    /// The variables that keep a run away from the developer's own saves, colours and speakers.
    pub fn environment(&self) -> Vec<(&'static str, String)> {
        let inside = |name| self.path(name).display().to_string();
        vec![
            ("POCKET_HOME", inside("saves")),
            ("POCKET_NOW", NOW.to_owned()),
            ("PULSE_SERVER", format!("unix:{}", inside("no-server"))),
            ("TERM", "xterm-256color".to_owned()),
            ("LC_ALL", "C".to_owned()),
            ("NO_COLOR", String::new()),
            ("CLICOLOR", String::new()),
            ("CLICOLOR_FORCE", String::new()),
        ]
    }

    /// `args` are split as a shell would.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(shlex::split(args).unwrap());
        command.current_dir(self.root()).envs(self.environment());
        command
    }

    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Run {
        Run::of(self.command(args), input)
    }

    /// Resumes Sam's save from this text, and checks that it is written back whole.
    #[track_caller]
    pub fn reopen(&self, command: &str, folder: &str, save: &str) -> Run {
        let path = format!("saves/{folder}/sam.json");
        self.write(&path, save);
        let run = self.run(&format!("{command} --name Sam --json"), "").ok();
        let state = |text: &str| serde_json::from_str::<Value>(text).unwrap()["state"].take();
        assert_eq!(run.stderr, "");
        let (old, new) = (state(save), state(&self.read(&path)));
        let version = serde_json::from_str::<Value>(save).unwrap()["version"].take();
        match fs::read_to_string(self.path(&format!("{path}.format-{version}"))) {
            Err(_) => assert_eq!(new, old),
            // An upgrade may move a value or add one, but loses none, and keeps the old file.
            Ok(kept) => {
                assert_eq!(kept, save);
                // The adventure's HP and PP change their scale: `adventure::saves` checks those.
                let rescaled: &[_] = if folder == "adventure" {
                    &["hp", "pp"]
                } else {
                    &[]
                };
                let values = leaves(&new, &[]);
                let lost = leaves(&old, rescaled)
                    .into_iter()
                    .find(|it| !values.contains(it));
                assert_eq!(lost, None);
            }
        }
        run
    }

    /// A line of shell, with `pocket` on its path.
    #[cfg(unix)]
    pub fn shell(&self, line: &str) -> Run {
        let binaries = Path::new(BINARY).parent().unwrap().display();
        let path = format!("{binaries}:{}", std::env::var("PATH").unwrap_or_default());
        let mut command = Command::new("sh");
        command.args(["-ec", line]).current_dir(self.root());
        command.envs(self.environment()).env("PATH", path);
        command.env("TMPDIR", self.root());
        Run::of(command, "")
    }
}

fn leaves<'a>(value: &'a Value, except: &[&str]) -> Vec<&'a Value> {
    match value {
        Value::Object(fields) => {
            let kept = fields
                .iter()
                .filter(|(key, _)| !except.contains(&key.as_str()));
            kept.flat_map(|(_, it)| leaves(it, except)).collect()
        }
        Value::Array(items) => items.iter().flat_map(|it| leaves(it, except)).collect(),
        leaf => vec![leaf],
    }
}

impl Run {
    pub fn of(command: Command, input: impl AsRef<[u8]>) -> Self {
        let mut command = assert_cmd::Command::from_std(command);
        let output = command.write_stdin(input.as_ref()).output().unwrap();
        Self {
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
            code: output.status.code().expect("killed by a signal"),
        }
    }

    /// Checks that the run ended with 0.
    #[track_caller]
    pub fn ok(self) -> Self {
        assert_eq!(self.code, 0, "{}\n{}", self.stdout, self.stderr);
        self
    }

    /// Checks the status, and that the error names its cause.
    #[track_caller]
    pub fn fails(self, code: i32, cause: &str) -> Self {
        assert_eq!(self.code, code, "{}\n{}", self.stdout, self.stderr);
        assert!(self.stderr.contains(cause), "{}", self.stderr);
        self
    }

    /// The lines of a `--json` run.
    pub fn events(&self) -> Vec<Value> {
        let parse = |line| serde_json::from_str(line).unwrap();
        self.stdout.lines().map(parse).collect()
    }

    pub fn named(&self, event: &str) -> Vec<Value> {
        super::named(&self.events(), event)
    }

    /// The closing `state` event.
    #[track_caller]
    pub fn state(&self) -> Value {
        let last = self.events().pop().expect("no events");
        assert_eq!(last["event"], "state");
        last
    }
}
