//! A real process against strangers, and against a slow, silent or babbling peer.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    thread,
    time::Duration,
};

use serde_json::json;

use super::{Bot, ONE_BATTLE, call, greeting, join, knock, peer, rest_of};
use crate::support::Sandbox;

fn answer(text: &str) -> String {
    format!("{}\n", json!({ "answer": text }))
}

#[test]
fn strangers_learn_nothing_and_do_not_hold_up_the_guest() {
    let sandbox = Sandbox::new();
    let (host, ticket) = Bot::host(&sandbox, "", ONE_BATTLE);
    let wrong = format!("{}/0123456789abcdef", ticket.split_once('/').unwrap().0);
    for words in [
        "hello\n".to_owned(),
        "x".repeat(2000),
        knock(&wrong, &greeting("Eve")),
    ] {
        let mut stranger = call(&ticket);
        stranger.write_all(words.as_bytes()).unwrap();
        assert_eq!(rest_of(stranger), "");
    }
    sandbox
        .run(&join(&wrong), "")
        .fails(2, "did not take the ticket");

    let silent = Vec::from_iter((0..100).map(|_| call(&ticket)));
    sandbox.run(&join(&ticket), ONE_BATTLE).ok();
    let host = host.finish().ok();
    assert_eq!((host.named("battle_end").len(), &*host.stderr), (1, ""));
    silent
        .into_iter()
        .for_each(|it| assert_eq!(rest_of(it), ""));
}

#[test]
fn listening_stops_when_the_guest_is_in() {
    let sandbox = Sandbox::new();
    let (mut host, ticket) = Bot::host(&sandbox, "", "");
    let _guest = peer(&ticket);
    host.until("joined");
    sandbox
        .run(&join(&ticket), "")
        .fails(2, "cannot reach a host");
}

#[test]
fn a_slow_peer_is_waited_for_and_is_sent_only_answers() {
    let sandbox = Sandbox::new();
    let answers = "help\nhint\nmute\noptions\nteam\ndex mew\nbug odd\nnonsense\nONI\nhint\nquit\n";
    let (host, ticket) = Bot::host(&sandbox, "", answers);
    let mut slow = call(&ticket);
    slow.set_nodelay(true).unwrap();
    let mut drip = |text: String, bytes| {
        for piece in text.as_bytes().chunks(bytes) {
            slow.write_all(piece).unwrap();
            thread::sleep(Duration::from_millis(30));
        }
    };
    drip(knock(&ticket, &greeting("Ben")), 50);
    drip(answer("Pidgey"), 1);
    assert_eq!(
        host.finish().ok().named("battle_start")[0]["foe"]["name"],
        "Pidgey"
    );
    let sent = rest_of(slow).replace("\"ping\"\n", "");
    assert_eq!(
        sent.split_once('\n').unwrap().1,
        answer("Onix") + "\"bye\"\n"
    );
}

#[test]
fn a_babbling_peer_ends_the_duel_and_reaches_nothing() {
    let local = [
        "help", "quit", "mute", "bug it", "hint", "team", "dex mew", "random",
    ];
    let nonsense = local
        .into_iter()
        .chain(["Mewtwo", "\x1b[2J", ""])
        .map(answer);
    let nonsense = nonsense.chain([answer("Pidgey") + &answer("auto"), "\x1b[2J\0\n".to_owned()]);
    let floods = [
        "x".repeat(2000),
        "\"ping\"\n".repeat(500),
        answer("Pidgey").repeat(50),
    ];
    let nonsense = nonsense.map(|it| (it, "onix\n1\n", "no part of the game"));
    for (babble, answers, reason) in nonsense.chain(floods.map(|it| (it, "", "too much"))) {
        let sandbox = Sandbox::new();
        let (host, ticket) = Bot::host(&sandbox, "", answers);
        let mut babbler = peer(&ticket);
        babbler.write_all(babble.as_bytes()).unwrap();
        let host = host.finish().fails(2, reason);
        assert!(!host.stderr.contains('\x1b') && !host.stdout.contains("u001b"));
        for event in ["help", "options", "bug", "hint", "team", "dex", "turn"] {
            assert!(host.named(event).is_empty(), "{babble:?} gave {event}");
        }
        assert_eq!(sandbox.root().read_dir().unwrap().count(), 0);
    }
}

#[test]
fn a_lost_connection_is_named() {
    let sandbox = Sandbox::new();
    let (mut host, ticket) = Bot::host(&sandbox, "", "onix\n");
    let guest = peer(&ticket);
    assert_eq!(host.until("waiting")["friend"], "Ben");
    drop(guest);
    host.finish()
        .fails(2, "the game with Ben is over: the connection was lost");
}

#[test]
fn a_guest_checks_its_host_too() {
    let with = |path: &str, value| {
        let mut greeting = greeting("Ana");
        *greeting.pointer_mut(path).unwrap() = value;
        greeting.to_string()
    };
    for (reply, reason) in [
        (with("/edition/version", json!([9, 0, 1])), "version 9.0.1"),
        (with("/name", json!("\x1b[2J")), "their greeting"),
        (with("/size", json!(7)), "a size"),
        ("\x1b[2JHTTP/1.1 400".to_owned(), "is not Pocket Arcade"),
    ] {
        let (sandbox, listener) = (Sandbox::new(), TcpListener::bind("127.0.0.1:0").unwrap());
        let ticket = format!("{}/0123456789abcdef", listener.local_addr().unwrap());
        let guest = Bot::start(&sandbox, &join(&ticket));
        let (mut host, _) = listener.accept().unwrap();
        BufReader::new(&host).read_line(&mut String::new()).unwrap();
        writeln!(host, "{reply}").unwrap();
        let guest = guest.finish().fails(2, reason);
        assert!(guest.stdout.is_empty() && !guest.stderr.contains("[2J"));
    }
}
