//! Order, skipping and mute, as a sound server hears them from a folder of steady levels.

use super::{
    folder::{NUMBERED, write_songs},
    playback::{BATTLE, start_a_fight},
};
use crate::support::{
    Run,
    pty::{DOWN, Pty, UP},
    sound_server::SoundServer,
};

/// In seconds: no song ends by itself, however slow the machine.
const LONG: u32 = 600;

fn server_with(songs: &[(&str, i16)], seconds: u32) -> SoundServer {
    let server = SoundServer::start();
    write_songs(&server.sandbox, songs, seconds);
    server
}

#[test]
#[ignore = "needs PulseAudio"]
fn the_jukebox_and_a_game_play_in_natural_order() {
    for args in ["music play tunes", "battle mewtwo --music tunes"] {
        let server = server_with(&NUMBERED, 1);
        let _playing = server.pty(args);
        server.wait_for_levels(&[1, 2, 10, 11, 1], 0);
    }
}

#[test]
#[ignore = "needs PulseAudio"]
fn keys_and_clicks_pick_what_is_heard() {
    let server = server_with(&NUMBERED, LONG);
    let mut pty = server.pty("music play --music tunes");
    pty.wait_for(" / 10:00");
    let mut heard = vec![1];
    server.wait_for_levels(&heard, 0);
    let (down, up) = (format!("{DOWN}{DOWN}\r"), format!("{UP}\r"));
    for (keys, mark) in [("n", 2), (&down, 11), (&up, 10), ("1", 1), ("b", 11)] {
        pty.press(keys);
        heard.push(mark);
        server.wait_for_levels(&heard, 0);
    }
    pty.click_on("2   2");
    heard.push(2);
    server.wait_for_levels(&heard, 0);
    pty.press("q");
    assert_eq!((pty.finish(), pty.reports_mouse()), (0, false));
}

#[test]
#[ignore = "needs PulseAudio"]
fn mute_is_silent_while_the_songs_run_on() {
    let server = server_with(&[("a", 1), ("b", 2)], LONG);
    let mut pty = server.pty("music play tunes");
    server.wait_for_levels(&[1], 0);
    pty.press("m");
    pty.wait_for("1 of 2, muted");
    server.wait_for_a_silent_second();
    let muted = server.position();
    pty.press("n");
    pty.wait_until("time to pass", |screen| {
        screen.contains("Playing: b") && screen.contains("/ 10:00") && !screen.contains("0:00 /")
    });
    server.wait_for_a_silent_second();
    assert_eq!(server.seconds_of_sound(muted), 0.0);
    pty.press("m");
    server.wait_for_levels(&[2], muted);
}

#[test]
#[ignore = "needs PulseAudio"]
fn a_shuffle_is_heard_as_shown_and_a_long_list_scrolls() {
    let names = Vec::from_iter((1..=30).map(|mark| (format!("song {mark}"), mark)));
    let songs = Vec::from_iter(names.iter().map(|(name, mark)| (name.as_str(), *mark)));
    let server = server_with(&songs, LONG);
    let mut pty = Pty::spawn(&server.command("music play tunes --seed 1"), (60, 20));
    pty.wait_for("20 more below");
    server.wait_for_levels(&[1], 0);
    pty.press("27");
    pty.wait_for("> 27 * song 27");
    pty.wait_for("17 more above");
    let mut heard = vec![1, 27];
    server.wait_for_levels(&heard, 0);
    pty.press("s");
    for _ in 0..3 {
        let playing = |screen: &str| {
            let (_, rest) = screen.split_once("Playing: song ")?;
            rest.split_whitespace().next()?.parse::<i16>().ok()
        };
        pty.press("n");
        let is_new = |screen: &str| playing(screen).is_some_and(|it| !heard.contains(&it));
        let screen = pty.wait_until("another song", is_new);
        heard.extend(playing(&screen));
        server.wait_for_levels(&heard, 0);
    }
    assert_ne!(heard[2..], [28, 29, 30]);
}

#[test]
#[ignore = "needs PulseAudio"]
fn a_name_or_a_path_plays_that_file_alone() {
    let server = server_with(&[("1", 1), ("Live/Été 2", 2), ("10", 10)], 1);
    for (args, mark) in [
        ("10 --music tunes", 10),
        ("ete 2 --music tunes", 2),
        ("tunes/1.wav", 1),
    ] {
        let since = server.position();
        Run::of(server.command(&format!("music play {args}")), "").ok();
        server.wait_for_a_silent_second();
        assert_eq!(server.levels(since), [mark]);
    }
}

#[test]
#[ignore = "needs PulseAudio"]
fn a_game_takes_up_a_folder_skips_in_it_and_outlives_it() {
    let server = server_with(&NUMBERED, LONG);
    let mut pty = server.terminal("");
    start_a_fight(&mut pty);
    pty.type_line("music tunes");
    server.wait_for_levels(&[1], 0);
    for (title, heard) in [("2", &[1, 2][..]), ("10", &[1, 2, 10])] {
        pty.type_line("next track");
        pty.wait_for(&format!("Now playing: {title}"));
        server.wait_for_levels(heard, 0);
    }
    pty.type_line("quit");
    assert_eq!(pty.finish(), 0);
    server.wait_for_a_silent_second();

    let since = server.position();
    let jukebox = server.pty("music play");
    server.wait_for_levels(&[1], since);
    drop(jukebox);
    std::fs::remove_dir_all(server.sandbox.path("tunes")).unwrap();
    let since = server.position();
    let pty = server.terminal("mewtwo");
    pty.wait_for("gone,");
    server.wait_to_hear(BATTLE, since);
}
