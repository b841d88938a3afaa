//! A private PulseAudio server with a null sink, and a recording of it.
//!
//! This needs the `pulseaudio`, `pactl` and `parec` programs. At full volume the recording holds the
//! synthesiser's very samples, so a track is recognised by finding a stretch of it.

use std::{
    cell::RefCell,
    collections::HashMap,
    fs::{self, OpenOptions},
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

use super::{Run, Sandbox, pty::Pty};

const FRAME_BYTES: usize = 4;
const SECOND_BYTES: usize = 44_100 * FRAME_BYTES;
const MATCH_BYTES: usize = 64 * FRAME_BYTES;
const SINK: &str = "module-null-sink sink_name=null format=s16le rate=44100 norewinds=1";
/// Only ends a test that has already failed; nothing is timed.
const TIMEOUT: Duration = Duration::from_secs(60);

pub struct SoundServer {
    pub sandbox: Sandbox,
    /// What a sample of 1 is recorded as. The server scales a client's floats by one more than we do.
    pub full_scale: f32,
    address: String,
    /// The server first, and then its recorders.
    children: RefCell<Vec<Child>>,
}

impl SoundServer {
    pub fn start() -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("pulse/client.conf", "autospawn = no\n");
        sandbox.write("recording", "");
        let mut server = Self {
            address: format!("unix:{}", sandbox.path("pulse/native").display()),
            sandbox,
            full_scale: 32767.0,
            children: RefCell::default(),
        };
        server.restart();
        server
    }

    /// The recording goes on in the same file.
    pub fn restart(&mut self) {
        self.stop();
        let socket = self.sandbox.path("pulse/native");
        let protocol = "module-native-protocol-unix auth-anonymous=1";
        let daemon = self
            .isolated("pulseaudio")
            .env("XDG_RUNTIME_DIR", self.sandbox.root())
            .args([
                "-n",
                "--daemonize=no",
                "--exit-idle-time=-1",
                "--disable-shm=yes",
            ])
            .args(["--use-pid-file=no", "-L", SINK, "-L"])
            .arg(format!("{protocol} socket={}", socket.display()))
            .stderr(Stdio::null())
            .spawn();
        self.children
            .get_mut()
            .push(daemon.expect("pulseaudio is not installed"));
        eventually("the server", || UnixStream::connect(&socket).is_ok());
        self.start_recording();
    }

    /// As when headphones are unplugged, and others plugged in: the server ends every stream.
    pub fn replace_the_sink(&self) {
        self.pactl("unload-module module-null-sink");
        self.pactl(&format!("load-module {SINK}"));
        self.start_recording();
    }

    fn start_recording(&self) {
        let since = self.position();
        let file = OpenOptions::new()
            .append(true)
            .open(self.sandbox.path("recording"));
        let recorder = self
            .isolated("parec")
            .args([
                "--server",
                &self.address,
                "--device=null.monitor",
                "--latency-msec=50",
            ])
            .args(["--format=s16le", "--rate=44100", "--channels=2"])
            .stdout(file.unwrap())
            .stderr(Stdio::null())
            .spawn();
        self.children
            .borrow_mut()
            .push(recorder.expect("parec is not installed"));
        eventually("the recorder", || self.position() > since);
    }

    fn stop(&mut self) {
        for mut child in self.children.take().into_iter().rev() {
            let _ = child.kill();
            let _ = child.wait();
        }
    }

    /// With nothing of the developer's own session in its environment.
    pub fn isolated(&self, program: &str) -> Command {
        let no_bus = format!("unix:path={}", self.sandbox.path("no-bus").display());
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap())
            .env("HOME", self.sandbox.root())
            .env("PULSE_CLIENTCONFIG", self.sandbox.path("pulse/client.conf"))
            .env("DBUS_SESSION_BUS_ADDRESS", no_bus);
        command
    }

    #[track_caller]
    pub fn pactl(&self, args: &str) -> String {
        let mut command = self.isolated("pactl");
        command
            .args(["--server", &self.address])
            .args(args.split(' '));
        Run::of(command, "").ok().stdout
    }

    /// A quick battle.
    pub fn terminal(&self, args: &str) -> Pty {
        self.pty(&format!(
            "battle --foe magikarp --seed 1 --pace fast {args}"
        ))
    }

    pub fn pty(&self, args: &str) -> Pty {
        self.pty_with(args, &[])
    }

    pub fn pty_with(&self, args: &str, variables: &[(&str, &str)]) -> Pty {
        let variables = [variables, &[("PULSE_SERVER", &self.address)]].concat();
        Pty::start_with(
            &self.sandbox,
            &format!("{args} --volume 100"),
            (80, 24),
            &variables,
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
        !seconds_of(cue, self.full_scale, &self.recording()[since..]).is_empty()
    }

    /// Checks that after the silence at `gap`, the track went on from about where it had been.
    #[track_caller]
    pub fn assert_went_on(&self, cue: Cue, gap: usize) {
        let recording = self.recording();
        let (before, after) = recording.split_at(gap);
        let left_off = *seconds_of(cue, self.full_scale, before).last().unwrap();
        let went_on = seconds_of(cue, self.full_scale, after)[0];
        assert!(left_off < went_on, "from {left_off} s back to {went_on} s");
    }

    /// The steady levels recorded, in order. A file's level of 1024 is heard as 1.
    pub fn levels(&self, since: usize) -> Vec<i16> {
        const STEP: i16 = 512;
        let recording = self.recording();
        let parts = recording[since..].chunks_exact(8 * MATCH_BYTES);
        let steady = parts.filter(|part| part[2..] == part[..part.len() - 2]);
        let samples = steady.map(|part| i16::from_le_bytes([part[0], part[1]]));
        let whole = samples.filter(|&sample| sample > 0 && sample % STEP == 0);
        let mut levels = Vec::from_iter(whole.map(|sample| sample / STEP));
        levels.dedup();
        levels
    }

    #[track_caller]
    pub fn wait_for_levels(&self, levels: &[i16], since: usize) {
        let what = format!("the levels {levels:?}");
        eventually(&what, || self.levels(since).len() >= levels.len());
        assert_eq!(self.levels(since)[..levels.len()], *levels);
    }

    /// How much of the recording is not silence.
    pub fn seconds_of_sound(&self, since: usize) -> f64 {
        let recording = self.recording();
        let parts = recording[since..].chunks(MATCH_BYTES);
        (parts.filter(|part| !is_silent(part)).count() * MATCH_BYTES) as f64 / SECOND_BYTES as f64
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
        let daemon = self.children.borrow()[0].id();
        kill(Pid::from_raw(daemon.cast_signed()), signal).unwrap();
    }
}

impl Drop for SoundServer {
    fn drop(&mut self) {
        self.stop();
    }
}

/// The times in the opening of a track that a recording holds, in the order recorded.
fn seconds_of(cue: Cue, full_scale: f32, recording: &[u8]) -> Vec<f64> {
    let synth = Synth::new(builtin_scores::score(cue).unwrap(), Repeat::Once);
    let samples = synth.take(30 * SECOND_BYTES / 2);
    let samples = samples.map(|sample| (sample * full_scale).round() as i16);
    let bytes: Vec<_> = samples.flat_map(i16::to_le_bytes).collect();
    // From the end, so that a passage that the track repeats counts as its first time.
    let parts = bytes.chunks_exact(MATCH_BYTES).enumerate().rev();
    let times: HashMap<_, _> = parts
        .filter(|(_, part)| starts_loud(part))
        .map(|(index, part)| (part, (index * MATCH_BYTES) as f64 / SECOND_BYTES as f64))
        .collect();
    let windows = recording.windows(MATCH_BYTES).step_by(FRAME_BYTES);
    let loud = windows.filter(|part| starts_loud(part));
    loud.filter_map(|part| times.get(part).copied()).collect()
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
