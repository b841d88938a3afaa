//! Playing by clicks alone, through a real pty.

use nix::sys::signal::Signal;

use crate::support::{
    Sandbox,
    pty::{CTRL_C, Pty},
};

#[track_caller]
fn click(pty: &mut Pty, text: &str, then: &str) {
    pty.click_on(text);
    pty.wait_for(then);
}

fn tom(sandbox: &Sandbox) -> Pty {
    let pty = Pty::start(
        sandbox,
        "pet --name Tom --clock playing --seed 1 --mute --pace fast",
        (80, 24),
    );
    pty.wait_for("[Help]");
    pty
}

#[test]
fn clicks_lead_from_the_title_to_bed_and_replay_as_answers() {
    let sandbox = Sandbox::new();
    let args = "pet --seed 1 --mute --pace fast --record clicks.txt";
    let mut pty = Pty::start(&sandbox, args, (60, 20));
    for (text, then) in [
        ("Press Enter", "New egg"),
        ("New egg", "blob"),
        ("cat", "Mochi"),
        ("Pickle", "Hello, Pickle"),
        ("Only while I am playing", "Album"),
        ("Food", "Rice Bowl"),
        ("Fried Eggs", "eats the Fried Eggs"),
        ("[D back]", "Album"),
        ("Shop", "Apple $5"),
        ("Apple $5", "You bought the Apple"),
        ("[D back]", "Album"),
        ("Market", "Tray $40"),
        ("Tray $40", ">Tray $40"),
        ("Tray $40", "You bought the Tray"),
        ("[D back]", "Album"),
        ("Games", "Left or Right"),
        ("Left or Right", "1/5"),
        ("[right >]", "2/5"),
        ("[D leave]", "Album"),
        ("^___^", "purrs like"),
        ("/___\\", "The light is off"),
        ("Exit", "tiptoe"),
    ] {
        click(&mut pty, text, then);
    }
    assert_eq!(pty.finish(), 0);
    assert!(pty.output().contains("\x1b[?1006h") && !pty.reports_mouse());

    let replay = "pet --seed 1 --script clicks.txt --save-dir fresh --json --strict";
    let played = sandbox.run("pet status --json", "").state();
    assert_eq!(sandbox.run(replay, "").ok().state(), played);
}

#[test]
fn a_click_sweeps_a_dropping_and_closes_the_stats() {
    let sandbox = Sandbox::new();
    sandbox.run("pet --name Tom --seed 1", "wait 3h\n").ok();
    let mut pty = tom(&sandbox);
    click(&mut pty, "@", "You swept up 2 droppings");
    click(&mut pty, "Stats", "Discipline");
    click(&mut pty, "Energy", "Album");
}

#[test]
fn reporting_is_off_after_every_way_of_leaving() {
    let typed = ["quit\r", "exit\r", CTRL_C, "\x04", "fee\x03"].map(Ok);
    let signals = [Signal::SIGTERM, Signal::SIGINT, Signal::SIGHUP].map(Err);
    for way in typed.into_iter().chain(signals) {
        let sandbox = Sandbox::new();
        let mut pty = tom(&sandbox);
        pty.wait_until("mouse reporting", |_| pty.reports_mouse());
        match way {
            Ok(keys) => pty.press(keys),
            Err(signal) => pty.signal(signal),
        }
        pty.finish();
        assert!(!pty.reports_mouse() && pty.is_restored(), "{way:?}");
    }
}

#[test]
fn mouse_off_is_remembered() {
    let sandbox = Sandbox::new();
    let mut pty = tom(&sandbox);
    pty.wait_until("mouse reporting", |_| pty.reports_mouse());
    pty.type_line("mouse off");
    pty.wait_until("no reporting", |_| !pty.reports_mouse());
    pty.type_line("quit");
    pty.finish();
    let mut pty = tom(&sandbox);
    pty.type_line("quit");
    pty.finish();
    assert!(!pty.output().contains("\x1b[?1000h"));
}
