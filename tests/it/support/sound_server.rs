//! A private PulseAudio server with a null sink, and a recording of it.
//!
//! This needs the `pulseaudio` and `parec` programs. At full volume the recording holds the
//! synthesiser's very samples, so a track is recognised by finding a stretch of it.

use std::{
    collections::HashSet,
    fs::{self, File},
    os::unix::net::UnixStream,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use pocket_arcade::{
    audio::{Repeat, Synth, builtin_scores},
    engine::Cue,
};

use super::{Sandbox, pty::Pty};

const FRAME_BYTES: usize = 4;
const SECOND_BYTES: usize = 44_100 * FRAME_BYTES;
const MATCH_BYTES: usize = 64 * FRAME_BYTES;
/// Only ends a test that has already failed; nothing is timed.
const TIMEOUT: Duration = Duration::from_secs(60);

pub struct SoundServer {
    pub sandbox: Sandbox,
    address: String,
    daemon: Child,
    recorder: Child,
}

impl SoundServer {
    pub fn start() -> Self {
        let sandbox = Sandbox::new();
        let socket = sandbox.path("socket");
        let address = format!("unix:{}", socket.display());
        let private = |program: &str| {
            let mut command = Command::new(program);
            command
                .env_clear()
                .env("PATH", std::env::var_os("PATH").unwrap());
            command
                .env("HOME", sandbox.root())
                .env("XDG_RUNTIME_DIR", sandbox.root());
            let no_bus = format!("unix:path={}", sandbox.path("no-bus").display());
            command
                .env("DBUS_SESSION_BUS_ADDRESS", no_bus)
                .stderr(Stdio::null());
            command
        };
        let daemon = private("pulseaudio")
            .args([
                "-n",
                "--daemonize=no",
                "--exit-idle-time=-1",
                "--disable-shm=yes",
            ])
            .args([
                "-L",
                "module-null-sink sink_name=null format=s16le rate=44100 norewinds=1",
            ])
            .args([
                "-L",
                &format!(
                    "module-native-protocol-unix auth-anonymous=1 socket={}",
                    socket.display()
                ),
            ])
            .spawn()
            .expect("pulseaudio is not installed");
        eventually("the server", || UnixStream::connect(&socket).is_ok());
        let recorder = private("parec")
            .args([
                "--server",
                &address,
                "--device=null.monitor",
                "--latency-msec=50",
            ])
            .args(["--format=s16le", "--rate=44100", "--channels=2"])
            .stdout(File::create(sandbox.path("recording")).unwrap())
            .spawn()
            .expect("parec is not installed");
        let sound_server = Self {
            sandbox,
            address,
            daemon,
            recorder,
        };
        eventually("the recorder", || !sound_server.recording().is_empty());
        sound_server
    }

    pub fn terminal(&self, args: &str) -> Pty {
        let args = format!("battle --foe magikarp --volume 100 --seed 1 --pace fast {args}");
        Pty::start_with(
            &self.sandbox,
            &args,
            (80, 24),
            &[("PULSE_SERVER", &self.address)],
        )
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = self.sandbox.command(&format!("{args} --volume 100"));
        command.env("PULSE_SERVER", &self.address);
        command
    }

    pub fn recording(&self) -> Vec<u8> {
        fs::read(self.sandbox.path("recording")).unwrap()
    }

    /// The whole frames recorded so far, in bytes.
    pub fn position(&self) -> usize {
        self.recording().len() / FRAME_BYTES * FRAME_BYTES
    }

    pub fn has_heard(&self, cue: Cue, since: usize) -> bool {
        let synth = Synth::new(builtin_scores::score(cue).unwrap(), Repeat::Once);
        let samples = synth
            .take(10 * SECOND_BYTES / 2)
            .map(|sample| (sample * 32767.0).round() as i16);
        let bytes: Vec<_> = samples.flat_map(i16::to_le_bytes).collect();
        let stretches: HashSet<_> = bytes
            .chunks(MATCH_BYTES)
            .filter(|part| starts_loud(part))
            .collect();
        let recording = self.recording();
        recording[since..]
            .windows(MATCH_BYTES)
            .step_by(FRAME_BYTES)
            .any(|part| stretches.contains(part))
    }

    #[track_caller]
    pub fn wait_to_hear(&self, cue: Cue, since: usize) {
        eventually(&builtin_scores::name(cue), || self.has_heard(cue, since));
    }

    #[track_caller]
    pub fn wait_for_a_silent_second(&self) {
        let since = self.position();
        eventually("silence", || {
            self.recording()[since..]
                .rchunks_exact(SECOND_BYTES)
                .next()
                .is_some_and(is_silent)
        });
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.daemon.id().cast_signed()), signal).unwrap();
    }
}

impl Drop for SoundServer {
    fn drop(&mut self) {
        for child in [&mut self.recorder, &mut self.daemon] {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

/// Two quiet stretches of different music could be alike by chance.
fn starts_loud(bytes: &[u8]) -> bool {
    i16::from_le_bytes([bytes[0], bytes[1]]).unsigned_abs() > 500
}

pub fn is_silent(bytes: &[u8]) -> bool {
    bytes.iter().all(|&byte| byte == 0)
}

#[track_caller]
fn eventually(what: &str, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < TIMEOUT, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(200));
    }
}
