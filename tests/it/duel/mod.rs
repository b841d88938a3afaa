//! The duel. Every socket here is on the loopback address, and is the test's own or its game's.

mod guards;
mod pipes;
mod rules;
#[cfg(unix)]
mod terminal;

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, ChildStdout, Stdio},
    time::Duration,
};

use pocket_arcade::games::pokemon::data::BattleData;
use serde_json::{Value, json};

use crate::support::{Run, Sandbox, built_in};

const HOST: &str = "battle team --host 127.0.0.1:0 --name Ana --seed 1 --size 1";
/// A whole duel of one a side.
const ONE_BATTLE: &str = "random\nauto\nn\n";

/// A running `pocket --json`, whose input stays open until it is finished.
struct Bot {
    child: Child,
    stdout: BufReader<ChildStdout>,
    said: String,
}

impl Bot {
    fn start(sandbox: &Sandbox, args: &str) -> Self {
        let mut command = sandbox.command(&format!("{args} --json"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let said = String::new();
        Self {
            child,
            stdout,
            said,
        }
    }

    /// With its ticket.
    fn host(sandbox: &Sandbox, flags: &str, answers: &str) -> (Self, String) {
        let mut host = Self::start(sandbox, &format!("{HOST} {flags}"));
        host.answer(answers);
        let ticket = host.until("hosting")["ticket"].as_str().unwrap().to_owned();
        (host, ticket)
    }

    fn answer(&mut self, lines: &str) {
        let stdin = self.child.stdin.as_mut().unwrap();
        stdin.write_all(lines.as_bytes()).unwrap();
    }

    #[track_caller]
    fn until(&mut self, name: &str) -> Value {
        loop {
            let start = self.said.len();
            let length = self.stdout.read_line(&mut self.said).unwrap();
            assert!(length > 0, "no {name} in:\n{}", self.said);
            let event: Value = serde_json::from_str(&self.said[start..]).unwrap();
            if event["event"] == name {
                return event;
            }
        }
    }

    /// Waits for it to end by itself.
    fn finish(mut self) -> Run {
        let (mut stdout, mut stderr) = (self.said.clone(), String::new());
        self.stdout.read_to_string(&mut stdout).unwrap();
        let mut errors = self.child.stderr.take().unwrap();
        errors.read_to_string(&mut stderr).unwrap();
        let code = self.child.wait().unwrap().code().unwrap();
        Run {
            stdout,
            stderr,
            code,
        }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn join(ticket: &str) -> String {
    format!("battle team --name Ben --join {ticket}")
}

fn greeting(name: &str) -> Value {
    let edition = built_in::<BattleData>().edition();
    json!({ "edition": edition, "name": name, "seed": 1, "size": 1 })
}

/// A connection to a ticket's host, on which nothing has been said.
fn call(ticket: &str) -> TcpStream {
    let stream = TcpStream::connect(ticket.split_once('/').unwrap().0).unwrap();
    // Only ends a test that has already failed.
    let deadline = Duration::from_secs(60);
    stream.set_read_timeout(Some(deadline)).unwrap();
    stream
}

fn knock(ticket: &str, greeting: &Value) -> String {
    format!("{}\n", json!([ticket.split_once('/').unwrap().1, greeting]))
}

/// A guest that the test speaks for.
fn peer(ticket: &str) -> TcpStream {
    let mut stream = call(ticket);
    let knock = knock(ticket, &greeting("Ben"));
    stream.write_all(knock.as_bytes()).unwrap();
    stream
}

/// All that comes until the other end hangs up, in whatever way.
fn rest_of(mut stream: TcpStream) -> String {
    let mut bytes = Vec::new();
    if let Err(error) = stream.read_to_end(&mut bytes) {
        assert_ne!(error.kind(), std::io::ErrorKind::WouldBlock);
    }
    String::from_utf8(bytes).unwrap()
}
