//! Finding the sound server, and going on when it or its device fails.

use std::net::TcpListener;

use nix::sys::signal::Signal;
use pocket_arcade::engine::{Cue, Effect};

use super::playback::{BATTLE, TITLE, finish_the_fight, start_a_fight};
use crate::support::{Run, pty::Pty, sound_server::SoundServer};

const COMPLAINT: &str = "without sound";

fn start_fighting(server: &SoundServer) -> Pty {
    let mut pty = server.terminal("");
    start_a_fight(&mut pty);
    server.wait_to_hear(BATTLE, 0);
    pty
}

#[test]
#[ignore = "needs PulseAudio"]
fn the_server_is_found_wherever_pactl_finds_it() {
    let server = SoundServer::start();
    let port = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port();
    server.pactl(&format!(
        "load-module module-native-protocol-tcp auth-anonymous=1 listen=127.0.0.1 port={port}"
    ));
    let root = server.sandbox.root().display();
    server.sandbox.write(
        "named.conf",
        format!("default-server = {root}/pulse/native\n"),
    );
    for (name, value) in [
        ("PULSE_SERVER", format!("{root}/pulse/native")),
        (
            "PULSE_SERVER",
            format!("unix:{root}/gone unix:{root}/pulse/native"),
        ),
        ("PULSE_SERVER", format!("tcp:127.0.0.1:{port}")),
        ("PULSE_RUNTIME_PATH", format!("{root}/pulse")),
        ("XDG_RUNTIME_DIR", format!("{root}")),
        ("PULSE_CLIENTCONFIG", format!("{root}/named.conf")),
    ] {
        let run = |program: &str, args: &str| {
            let mut command = server.isolated(program);
            command.args(args.split(' ')).env(name, &value);
            Run::of(command, "").ok();
        };
        run("pactl", "info");
        let since = server.position();
        run(
            env!("CARGO_BIN_EXE_pocket"),
            "music play faint --volume 100",
        );
        server.wait_to_hear(Cue::Effect(Effect::Faint), since);
        server.wait_for_a_silent_second();
    }
}

#[test]
#[ignore = "needs PulseAudio"]
fn the_game_goes_on_when_the_server_dies_and_is_heard_when_it_returns() {
    let mut server = SoundServer::start();
    let mut pty = start_fighting(&server);
    server.signal(Signal::SIGKILL);
    pty.wait_for("Playing without sound: the sound server went away.");
    let since = server.position();
    server.restart();
    pty.wait_for("The sound is back.");
    server.wait_to_hear(BATTLE, since);
    finish_the_fight(&mut pty);
}

#[test]
#[ignore = "needs PulseAudio"]
fn a_device_that_goes_away_is_reopened_without_a_word() {
    let server = SoundServer::start();
    let mut pty = start_fighting(&server);
    let first_stream = server.pactl("list short sink-inputs");
    server.replace_the_sink();
    let since = server.position();
    server.wait_to_hear(BATTLE, since);
    assert_ne!(
        server.pactl("list short sink-inputs")[..2],
        first_stream[..2]
    );
    finish_the_fight(&mut pty);
    assert!(!pty.output().contains(COMPLAINT));
}

#[test]
#[ignore = "needs PulseAudio"]
fn a_server_that_freezes_in_mid_play_is_reported_and_heard_when_it_thaws() {
    let server = SoundServer::start();
    let mut pty = start_fighting(&server);
    server.signal(Signal::SIGSTOP);
    pty.wait_for("Playing without sound: the sound server does not answer.");
    server.signal(Signal::SIGCONT);
    pty.wait_for("The sound is back.");
    server.wait_to_hear(BATTLE, server.position());
    finish_the_fight(&mut pty);
}

#[test]
#[ignore = "needs PulseAudio"]
fn the_game_goes_on_and_exits_while_the_server_is_frozen() {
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
fn neither_a_stopped_game_nor_a_suspended_device_is_taken_for_a_frozen_server() {
    let server = SoundServer::start();
    let mut pty = start_fighting(&server);
    // Each lasts longer than a server is given to answer.
    pty.signal(Signal::SIGSTOP);
    (0..7).for_each(|_| server.wait_for_a_silent_second());
    pty.signal(Signal::SIGCONT);
    server.wait_to_hear(BATTLE, server.position());

    server.pactl("suspend-sink null 1");
    std::thread::sleep(std::time::Duration::from_secs(7));
    let since = server.position();
    server.pactl("suspend-sink null 0");
    server.wait_to_hear(BATTLE, since);
    finish_the_fight(&mut pty);
    assert!(!pty.output().contains(COMPLAINT));
}
