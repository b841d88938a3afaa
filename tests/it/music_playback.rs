//! Plays to a private PulseAudio server, and listens to its null sink.
//!
//! The ignored tests need the `pulseaudio` and `parec` programs. At full volume the recording holds
//! the synthesiser's very samples, so a track is recognised by finding a stretch of it.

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
    audio::{Repeat, Synth, repertoire},
    engine::{Cue, Jingle, Track},
};

use crate::support::{Run, Sandbox, pty::Pty};

const TITLE: Cue = Cue::Music(Track::Title);
const BATTLE: Cue = Cue::Music(Track::Battle);
const FRAME_BYTES: usize = 4;
const SECOND_BYTES: usize = 44_100 * FRAME_BYTES;
const STRETCH_BYTES: usize = 64 * FRAME_BYTES;
/// Only ends a test that has already failed; nothing is timed.
const DEADLINE: Duration = Duration::from_secs(60);

struct Studio {
    sandbox: Sandbox,
    address: String,
    server: Child,
    recorder: Child,
}

impl Studio {
    fn open() -> Self {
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
        let server = private("pulseaudio")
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
        let studio = Self {
            sandbox,
            address,
            server,
            recorder,
        };
        eventually("the recorder", || !studio.recording().is_empty());
        studio
    }

    fn terminal(&self, args: &str) -> Pty {
        let args = format!("battle --foe magikarp --volume 100 --seed 1 --pace fast {args}");
        Pty::start_with(
            &self.sandbox,
            &args,
            (80, 24),
            &[("PULSE_SERVER", &self.address)],
        )
    }

    fn command(&self, args: &str) -> Command {
        let mut command = self.sandbox.command(&format!("{args} --volume 100"));
        command.env("PULSE_SERVER", &self.address);
        command
    }

    fn recording(&self) -> Vec<u8> {
        fs::read(self.sandbox.path("recording")).unwrap()
    }

    /// The whole frames recorded so far, in bytes.
    fn now(&self) -> usize {
        self.recording().len() / FRAME_BYTES * FRAME_BYTES
    }

    fn has_heard(&self, cue: Cue, since: usize) -> bool {
        let synth = Synth::new(repertoire::score(cue).unwrap(), Repeat::Once);
        let samples = synth
            .take(10 * SECOND_BYTES / 2)
            .map(|sample| (sample * 32767.0).round() as i16);
        let bytes: Vec<_> = samples.flat_map(i16::to_le_bytes).collect();
        let stretches: HashSet<_> = bytes
            .chunks(STRETCH_BYTES)
            .filter(|part| starts_loud(part))
            .collect();
        let recording = self.recording();
        recording[since..]
            .windows(STRETCH_BYTES)
            .step_by(FRAME_BYTES)
            .any(|part| stretches.contains(part))
    }

    #[track_caller]
    fn wait_to_hear(&self, cue: Cue, since: usize) {
        eventually(&repertoire::name(cue), || self.has_heard(cue, since));
    }

    #[track_caller]
    fn wait_for_a_silent_second(&self) {
        let since = self.now();
        eventually("silence", || {
            self.recording()[since..]
                .rchunks_exact(SECOND_BYTES)
                .next()
                .is_some_and(is_silent)
        });
    }

    fn signal_server(&self, signal: Signal) {
        kill(Pid::from_raw(self.server.id().cast_signed()), signal).unwrap();
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        for child in [&mut self.recorder, &mut self.server] {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

/// Two quiet stretches of different music could be alike by chance.
fn starts_loud(bytes: &[u8]) -> bool {
    i16::from_le_bytes([bytes[0], bytes[1]]).unsigned_abs() > 500
}

fn is_silent(bytes: &[u8]) -> bool {
    bytes.iter().all(|&byte| byte == 0)
}

#[track_caller]
fn eventually(what: &str, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < DEADLINE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(200));
    }
}

/// From the title screen to the first prompt of a fight.
fn start_a_fight(pty: &mut Pty) {
    pty.wait_for("Enter");
    pty.type_line("");
    pty.wait_for("Choose your");
    pty.type_line("mewtwo");
    pty.wait_for("Attack?");
}

fn finish_the_fight(pty: &mut Pty) {
    pty.type_line("auto");
    pty.wait_for("Play again?");
    pty.type_line("n");
    assert_eq!(pty.finish(), 0);
}

#[test]
#[ignore = "needs PulseAudio"]
fn the_music_follows_a_battle_and_ends_with_the_game() {
    let studio = Studio::open();
    let mut pty = studio.terminal("");
    studio.wait_to_hear(TITLE, 0);
    assert!(!studio.has_heard(BATTLE, 0));
    start_a_fight(&mut pty);
    studio.wait_to_hear(BATTLE, 0);

    let mid_fight = studio.now();
    pty.type_line("auto");
    pty.wait_for("Play again?");
    studio.wait_to_hear(TITLE, mid_fight);
    pty.type_line("n");
    assert_eq!(pty.finish(), 0);
    studio.wait_for_a_silent_second();
}

#[test]
#[ignore = "needs PulseAudio"]
fn mute_is_silent_until_the_player_unmutes() {
    let studio = Studio::open();
    let mut pty = studio.terminal("--mute");
    start_a_fight(&mut pty);
    studio.wait_for_a_silent_second();
    assert!(is_silent(&studio.recording()));
    pty.type_line("unmute");
    studio.wait_to_hear(BATTLE, 0);
    pty.type_line("mute");
    studio.wait_for_a_silent_second();
}

#[test]
#[ignore = "needs PulseAudio"]
fn a_script_is_silent_unless_it_asks_for_sound() {
    let studio = Studio::open();
    let fight = |args: &str| {
        let mut command = studio.command(&format!("battle mewtwo --foe magikarp {args}"));
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    };
    let mut game = fight("");
    studio.wait_for_a_silent_second();
    assert!(game.wait().unwrap().success() && is_silent(&studio.recording()));
    let mut game = fight("--sound");
    studio.wait_to_hear(BATTLE, 0);
    assert!(game.wait().unwrap().success());
}

#[test]
#[ignore = "needs PulseAudio"]
fn the_game_goes_on_when_the_server_dies() {
    let studio = Studio::open();
    let mut pty = studio.terminal("");
    start_a_fight(&mut pty);
    studio.wait_to_hear(BATTLE, 0);
    studio.signal_server(Signal::SIGKILL);
    pty.wait_for("Playing without sound: the sound server went away.");
    finish_the_fight(&mut pty);
}

#[test]
#[ignore = "needs PulseAudio"]
fn the_game_goes_on_and_exits_when_the_server_freezes() {
    let studio = Studio::open();
    let mut playing = studio.terminal("");
    studio.wait_to_hear(TITLE, 0);
    studio.signal_server(Signal::SIGSTOP);
    start_a_fight(&mut playing);
    finish_the_fight(&mut playing);

    let mut latecomer = studio.terminal("");
    start_a_fight(&mut latecomer);
    latecomer.wait_for("Playing without sound: the sound server does not answer.");
    finish_the_fight(&mut latecomer);
}

#[test]
#[ignore = "needs PulseAudio"]
fn music_play_is_heard_and_reports_a_file_that_it_cannot_decode() {
    let studio = Studio::open();
    studio.sandbox.write("tunes/level.ogg", "not music");
    let run = Run::of(studio.command("music play level --music tunes"), "").ok();
    assert!(run.stderr.starts_with("Skipping level.ogg") && run.stderr.lines().count() == 1);
    studio.wait_to_hear(Cue::Jingle(Jingle::Level), 0);
}

#[test]
fn without_a_server_the_game_says_so_once() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(
        &sandbox,
        "battle mewtwo --foe magikarp --seed 1 --plain",
        (80, 200),
    );
    pty.wait_for("Attack?");
    for answer in ["mute", "unmute", "volume 90"] {
        pty.type_line(answer);
    }
    pty.wait_for("Playing without sound");
    finish_the_fight(&mut pty);
    assert_eq!(pty.output().matches("Playing without sound").count(), 1);
}
