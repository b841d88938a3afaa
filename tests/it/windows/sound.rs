//! rodio's own playback, through WASAPI as Wine has it, to a private PulseAudio.

use pocket_arcade::engine::{Cue, Track};

use super::{
    console::{MAIN_MENU, step},
    on_console,
};
use crate::support::sound_server::SoundServer;

const TITLE: Cue = Cue::Music(Track::Title);
const FIGHT: Cue = Cue::Music(Track::Duel);

#[test]
#[ignore = "needs Wine and PulseAudio"]
fn three_games_from_the_menu_are_heard_and_mute_is_silent() {
    let mut server = SoundServer::start();
    server.full_scale = 32768.0;
    let mut pty = on_console(&server.command("--pace fast --seed 1"));
    pty.wait_for(MAIN_MENU);
    step(&mut pty, "open dice\r", "Press Enter");
    step(&mut pty, "\r", "Choose your");
    step(&mut pty, "mewtwo\r", "Your move");
    server.wait_to_hear(FIGHT, 0);
    pty.type_line("mute");
    server.wait_for_a_silent_second();
    let muted = server.position();
    pty.type_line("unmute");
    server.wait_to_hear(FIGHT, muted);

    for game in ["pet", "dungeon"] {
        step(&mut pty, "quit\r", MAIN_MENU);
        server.wait_for_a_silent_second();
        let at_the_menu = server.position();
        pty.type_line(game);
        server.wait_to_hear(TITLE, at_the_menu);
    }
    step(&mut pty, "quit\r", MAIN_MENU);
    pty.type_line("quit");
    assert_eq!(pty.finish(), 0);
}
