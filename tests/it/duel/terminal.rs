//! The duel, through real terminals.

use std::net::TcpListener;

use nix::sys::signal::Signal;

use super::{Bot, HOST, join, peer};
use crate::support::{
    Sandbox,
    pty::{CTRL_C, Pty},
};

/// With the line that it gives for the friend.
fn host(sandbox: &Sandbox, flags: &str) -> (Pty, String) {
    let pty = Pty::start(sandbox, &format!("{HOST} --pace fast {flags}"), (80, 24));
    let screen = pty.wait_for("Waiting for your friend");
    let line = screen.lines().find(|it| it.starts_with("pocket ")).unwrap();
    (pty, line.to_owned())
}

#[track_caller]
fn ends_with(pty: &mut Pty, status: u32) {
    assert_eq!(pty.finish(), status, "{}", pty.screen());
    assert!(pty.is_restored());
}

#[test]
fn two_people_each_play_the_near_side() {
    let sandbox = Sandbox::new();
    let (mut ana, line) = host(&sandbox, "");
    let mut ben = Pty::start(
        &sandbox,
        "battle team --name Ben --pace fast --join",
        (60, 20),
    );
    ben.wait_for("Paste the line");
    ben.type_line("what?");
    ben.wait_for("not a whole ticket");
    ben.type_line(&line);
    ben.wait_for("Ana is here");
    ben.type_line("squirtle");
    ben.wait_for("You chose Squirtle. Waiting for Ana");
    ana.wait_for("Ben is here");
    ana.type_line("onix");
    for (pty, near) in [(&ana, "Onix"), (&ben, "Squirtle")] {
        let screen = pty.wait_for("Your move");
        assert!(screen.lines().any(|it| it.starts_with(near)), "{screen}");
    }
    ana.type_line("auto");
    ben.type_line("auto");
    ana.wait_for("The score: you 0, Ben 1.");
    ben.wait_for("The score: you 1, Ana 0.");
    ben.type_line("n");
    ends_with(&mut ben, 0);
    ends_with(&mut ana, 0);
    assert!(ana.screen().contains("Ben has left."), "{}", ana.screen());
    assert_eq!(ana.screen().matches("The score").count(), 1);
    for pty in [ana, ben] {
        pty.wait_for("Pocket Arcade duel: Ben beat Ana in");
    }
}

#[test]
fn quit_ends_the_wait_for_a_guest() {
    let sandbox = Sandbox::new();
    let (mut pty, _) = host(&sandbox, "");
    pty.type_line("quit");
    ends_with(&mut pty, 0);
}

#[test]
fn ctrl_c_ends_the_wait_for_a_guest_and_for_a_host() {
    let (sandbox, listener) = (Sandbox::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let ticket = format!("{}/0123456789abcdef", listener.local_addr().unwrap());
    let guest = Pty::start(&sandbox, &join(&ticket), (80, 24));
    let _silent = listener.accept().unwrap();
    for mut pty in [guest, host(&sandbox, "").0] {
        pty.press(CTRL_C);
        ends_with(&mut pty, 130);
    }
}

#[test]
fn a_wait_for_an_answer_can_be_left_and_a_lost_friend_ends_it() {
    for flags in ["", "--plain"] {
        for (keys, status) in [(CTRL_C, 130), ("quit\r", 0), ("", 2)] {
            let sandbox = Sandbox::new();
            let (mut pty, line) = host(&sandbox, flags);
            let mut silent = Some(peer(line.rsplit(' ').next().unwrap()));
            pty.wait_for("Pick 1 of 1");
            pty.type_line("onix");
            pty.wait_for("Waiting for Ben");
            pty.press(keys);
            silent.take_if(|_| keys.is_empty());
            ends_with(&mut pty, status);
            assert_eq!(pty.screen().contains("was lost"), keys.is_empty());
        }
    }
}

#[test]
fn a_signal_ends_a_scripts_wait_and_the_friend_is_told() {
    let sandbox = Sandbox::new();
    let (mut host, ticket) = Bot::host(&sandbox, "", "onix\n");
    let guest = Bot::start(&sandbox, &join(&ticket));
    host.until("waiting");
    let pid = nix::unistd::Pid::from_raw(host.child.id().try_into().unwrap());
    nix::sys::signal::kill(pid, Signal::SIGINT).unwrap();
    assert_eq!(host.finish().code, 130);
    assert_eq!(guest.finish().ok().named("left").len(), 1);
}
