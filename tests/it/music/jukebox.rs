//! `pocket music play` with no track.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};

use pocket_arcade::engine::{Cue, Effect};
use serde_json::{Value, json};

use super::{
    folder::write_songs,
    playback::{BATTLE, TITLE},
};
use crate::support::{
    Run,
    pty::{CTRL_C, Pty},
    sound_server::SoundServer,
};

#[test]
#[ignore = "needs PulseAudio"]
fn keys_skip_pause_and_set_the_volume() {
    let server = SoundServer::start();
    let mut pty = server.pty("music play");
    pty.wait_for("Playing: Insert Coin");
    server.wait_to_hear(TITLE, 0);
    pty.press("n");
    pty.wait_for("Playing: Sparks Fly");
    server.wait_to_hear(BATTLE, 0);

    pty.press(" ");
    pty.wait_for("Paused: Sparks Fly");
    server.wait_for_a_silent_second();
    let paused = server.position();
    pty.press(" ");
    server.wait_to_hear(BATTLE, paused);
    server.assert_went_on(BATTLE, paused);

    pty.press("+--");
    pty.wait_for("2 of 13, volume 90");
    pty.press("bb");
    pty.wait_for("Playing: No Way Back");
    pty.press("q");
    assert_eq!(pty.finish(), 0);
    assert!(pty.is_restored());
}

#[test]
#[ignore = "needs PulseAudio"]
fn the_menu_calls_it_and_a_paste_is_no_keys() {
    let server = SoundServer::start();
    let mut pty = server.pty("");
    pty.wait_for("the jukebox");
    pty.type_line("music");
    pty.wait_for("Playing: Insert Coin");
    pty.paste("no queue\r");
    pty.press("n");
    pty.wait_for("Playing: Sparks Fly");
    pty.press("q");
    pty.wait_for("What would you like to play?");
    server.wait_for_a_silent_second();
    let since = server.position();
    pty.type_line("music");
    server.wait_to_hear(TITLE, since);
    pty.wait_for("q quit");
    pty.press("q");
    pty.wait_for("What would you like to play?");
    pty.type_line("quit");
    assert_eq!((pty.finish(), pty.is_restored()), (0, true));
}

#[test]
#[ignore = "needs PulseAudio"]
fn it_fits_any_window_and_gives_the_terminal_back() {
    let server = SoundServer::start();
    let mut pty = Pty::spawn_as_job(&server.command("music play"), (80, 24));
    pty.wait_for("No Way Back");
    pty.resize(60, 10);
    pty.wait_until("a short list", |screen| {
        screen.contains("q quit") && screen.contains("Playing") && !screen.contains("Long Grass")
    });

    pty.press("\x1a");
    pty.wait_for("Stopped here");
    assert!(pty.is_restored());
    server.wait_for_a_silent_second();
    pty.type_line("");
    pty.wait_for("Playing: Insert Coin");
    server.wait_to_hear(TITLE, server.position());

    pty.resize(2, 2);
    pty.press(CTRL_C);
    assert_eq!(pty.finish(), 130);
    assert!(pty.is_restored());
}

#[test]
#[ignore = "needs PulseAudio"]
fn it_follows_the_theme_and_the_locale() {
    let server = SoundServer::start();
    let output = |args: &str, locale: &str| {
        let pty = server.pty_with(args, &[("LC_ALL", locale)]);
        pty.wait_for("q quit");
        pty.output()
    };
    let dark_cyan = "\x1b[38;5;44m";
    let usual = output("music play --theme dark", "C.UTF-8");
    assert!(!usual.is_ascii() && usual.contains(dark_cyan));
    let adapted = output("music play --theme light", "en_GB.ISO-8859-1");
    assert!(adapted.is_ascii() && adapted.contains("\x1b[38;5;") && !adapted.contains(dark_cyan));
}

#[test]
#[ignore = "needs PulseAudio"]
fn a_screen_reader_gets_lines_and_the_same_keys() {
    let server = SoundServer::start();
    let mut pty = server.pty("music play --plain");
    pty.wait_for("space: pause");
    pty.press("n");
    assert!(
        pty.wait_for("Playing 2 of 13: Sparks Fly")
            .contains("Playing 1 of 13: Insert Coin")
    );
    pty.press("\x04");
    assert_eq!(pty.finish(), 0);
}

#[test]
#[ignore = "needs PulseAudio"]
fn a_folder_goes_round_without_its_damaged_files() {
    let server = SoundServer::start();
    let score = include_str!("../../../music/effects/faint.score");
    server.sandbox.write("tunes/a.score", score);
    server.sandbox.write("tunes/b.ogg", "not music");
    server.sandbox.write("tunes/c.score", score);
    server.sandbox.write("tunes/click.score", score);
    let mut command = server.command("music play --music tunes --json");
    let mut jukebox = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(jukebox.stdout.take().unwrap()).lines();
    let events = lines
        .by_ref()
        .map(|line| serde_json::from_str(&line.unwrap()).unwrap());
    let events: Vec<Value> = events.take(5).collect();
    jukebox.kill().unwrap();
    let errors = String::from_utf8(jukebox.wait_with_output().unwrap().stderr).unwrap();

    assert_eq!(
        events[0],
        json!({"event": "now_playing", "title": "a", "number": 1, "of": 3})
    );
    let titles: Vec<_> = events.iter().map(|event| &event["title"]).collect();
    assert_eq!(titles, ["a", "b", "c", "a", "c"]);
    assert!(
        errors.starts_with("Skipping b.ogg") && errors.lines().count() == 1,
        "{errors}"
    );
    server.wait_to_hear(Cue::Effect(Effect::Faint), 0);
}

#[test]
#[ignore = "needs PulseAudio"]
fn a_folder_of_damaged_files_gives_way_to_the_built_in_music() {
    let server = SoundServer::start();
    server.sandbox.write("tunes/a.mp3", "not music");
    let pty = server.pty("music play --music tunes");
    pty.wait_for("No file in the music folder plays");
    server.wait_to_hear(TITLE, 0);
}

#[test]
#[ignore = "needs PulseAudio"]
fn files_are_queued_once_and_a_terminal_shows_even_one_in_the_menu() {
    let server = SoundServer::start();
    let long = format!("03 Café del Mar{}", " and on".repeat(12));
    write_songs(&server.sandbox, &[("b", 1), ("a", 2)], 1);
    write_songs(&server.sandbox, &[(&long, 3)], 600);
    let queue = server.command("music play tunes/b.wav tunes/a.wav --json");
    let played = Run::of(queue, "").ok().named("now_playing");
    assert_eq!(
        Vec::from_iter(played.iter().map(|it| &it["title"])),
        ["b", "a"]
    );
    let mut pty = server.pty("music play --music tunes cafe");
    for shown in ["Playing: 03 Caf", "/ 10:00", "…"] {
        pty.wait_for(shown);
    }
    pty.press("q");
    assert_eq!(pty.finish(), 0);
}
