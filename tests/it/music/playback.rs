//! What a sound server hears while the real binary is played.

use std::{fs, path::Path, process::Stdio};

use pocket_arcade::engine::{Cue, Jingle, Track};

use crate::support::{
    Run, Sandbox,
    pty::Pty,
    sound_server::{SoundServer, is_silent},
};

pub const TITLE: Cue = Cue::Music(Track::Title);
pub const BATTLE: Cue = Cue::Music(Track::Battle);

/// From the title screen to the first prompt of a fight.
pub fn start_a_fight(pty: &mut Pty) {
    pty.wait_for("Enter");
    pty.type_line("");
    pty.wait_for("Choose your");
    pty.type_line("mewtwo");
    pty.wait_for("Attack?");
}

pub fn finish_the_fight(pty: &mut Pty) {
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
fn mute_is_silent_and_unmute_goes_on_where_the_music_was() {
    let server = SoundServer::start();
    let mut pty = server.terminal("--mute");
    start_a_fight(&mut pty);
    server.wait_for_a_silent_second();
    assert!(is_silent(&server.recording()));
    pty.type_line("unmute");
    server.wait_to_hear(BATTLE, 0);
    pty.type_line("mute");
    server.wait_for_a_silent_second();
    assert_eq!(server.pactl("list short sink-inputs"), "");
    let muted = server.position();
    pty.type_line("unmute");
    server.wait_to_hear(BATTLE, muted);
    server.assert_went_on(BATTLE, muted);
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
fn a_users_track_is_heard_to_its_end() {
    let server = SoundServer::start();
    for (file, seconds) in [
        ("variable-rate.mp3", 8.0),
        ("chained.ogg", 4.0),
        ("compressed-tag.mp3", 2.0),
    ] {
        let since = server.position();
        let run = Run::of(server.command(&play_as_click(&server, file)), "").ok();
        server.wait_for_a_silent_second();
        let heard = server.seconds_of_sound(since);
        assert!(
            run.stderr.is_empty() && heard > seconds - 0.1,
            "{file}: {heard} s"
        );
    }
}

#[test]
#[ignore = "needs PulseAudio"]
fn a_tag_that_claims_gigabytes_is_skipped_under_a_cap_on_memory() {
    let server = SoundServer::start();
    let args = play_as_click(&server, "bad-comment-length.flac");
    let line = format!("ulimit -v 2000000; PULSE_SERVER=$PWD/pulse/native pocket {args}");
    let run = server.sandbox.shell(&line).ok();
    assert_eq!(
        run.stderr,
        "Skipping click.flac: it is damaged or cut short.\n"
    );
}

/// Puts one of the sample files in a folder of its own, and gives the arguments that play it.
fn play_as_click(server: &SoundServer, file: &str) -> String {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/audio/tests");
    let (folder, extension) = file.split_once('.').unwrap();
    let bytes = fs::read(samples.join(file)).unwrap();
    server
        .sandbox
        .write(&format!("{folder}/click.{extension}"), bytes);
    format!("music play click --music {folder}")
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
