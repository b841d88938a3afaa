//! What a sound server hears while the real binary is played.

use std::process::Stdio;

use nix::sys::signal::Signal;
use pocket_arcade::engine::{Cue, Jingle, Track};

use crate::support::{
    Run, Sandbox,
    pty::Pty,
    sound_server::{SoundServer, is_silent},
};

const TITLE: Cue = Cue::Music(Track::Title);
const BATTLE: Cue = Cue::Music(Track::Battle);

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
    let server = SoundServer::start();
    let mut pty = server.terminal("");
    server.wait_to_hear(TITLE, 0);
    assert!(!server.has_heard(BATTLE, 0));
    start_a_fight(&mut pty);
    server.wait_to_hear(BATTLE, 0);

    let mid_fight = server.position();
    pty.type_line("auto");
    pty.wait_for("Play again?");
    server.wait_to_hear(TITLE, mid_fight);
    pty.type_line("n");
    assert_eq!(pty.finish(), 0);
    server.wait_for_a_silent_second();
}

#[test]
#[ignore = "needs PulseAudio"]
fn mute_is_silent_until_the_player_unmutes() {
    let server = SoundServer::start();
    let mut pty = server.terminal("--mute");
    start_a_fight(&mut pty);
    server.wait_for_a_silent_second();
    assert!(is_silent(&server.recording()));
    pty.type_line("unmute");
    server.wait_to_hear(BATTLE, 0);
    pty.type_line("mute");
    server.wait_for_a_silent_second();
}

#[test]
#[ignore = "needs PulseAudio"]
fn a_script_is_silent_unless_it_asks_for_sound() {
    let server = SoundServer::start();
    let fight = |args: &str| {
        let mut command = server.command(&format!("battle mewtwo --foe magikarp {args}"));
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    };
    let mut game = fight("");
    server.wait_for_a_silent_second();
    assert!(game.wait().unwrap().success() && is_silent(&server.recording()));
    let mut game = fight("--sound");
    server.wait_to_hear(BATTLE, 0);
    assert!(game.wait().unwrap().success());
}

#[test]
#[ignore = "needs PulseAudio"]
fn the_game_goes_on_when_the_server_dies() {
    let server = SoundServer::start();
    let mut pty = server.terminal("");
    start_a_fight(&mut pty);
    server.wait_to_hear(BATTLE, 0);
    server.signal(Signal::SIGKILL);
    pty.wait_for("Playing without sound: the sound server went away.");
    finish_the_fight(&mut pty);
}

#[test]
#[ignore = "needs PulseAudio"]
fn the_game_goes_on_and_exits_when_the_server_freezes() {
    let server = SoundServer::start();
    let mut playing = server.terminal("");
    server.wait_to_hear(TITLE, 0);
    server.signal(Signal::SIGSTOP);
    start_a_fight(&mut playing);
    finish_the_fight(&mut playing);

    let mut latecomer = server.terminal("");
    start_a_fight(&mut latecomer);
    latecomer.wait_for("Playing without sound: the sound server does not answer.");
    finish_the_fight(&mut latecomer);
}

#[test]
#[ignore = "needs PulseAudio"]
fn music_play_is_heard_and_reports_a_file_that_it_cannot_decode() {
    let server = SoundServer::start();
    server.sandbox.write("tunes/level.ogg", "not music");
    let run = Run::of(server.command("music play level --music tunes"), "").ok();
    assert!(run.stderr.starts_with("Skipping level.ogg") && run.stderr.lines().count() == 1);
    server.wait_to_hear(Cue::Jingle(Jingle::Level), 0);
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
