//! Two real processes.

use std::net::TcpListener;

use serde_json::Value;

use super::{Bot, HOST, ONE_BATTLE, join};
use crate::support::{Run, Sandbox};

fn field(run: &Run, event: &str, field: &str) -> Vec<Value> {
    run.named(event)
        .iter()
        .map(|it| it[field].clone())
        .collect()
}

#[test]
fn two_bots_play_a_rematch_each_as_the_player_and_their_codes_replay() {
    let sandbox = Sandbox::new();
    let (host, ticket) = Bot::host(&sandbox, "", "onix\nauto\ny\nvulpix\nauto\nn\n");
    let pasted = format!("' `pocket battle team --join {ticket}` ' --seed 9");
    let answers = "squirtle\nauto\ny\ncaterpie\nauto\nn\n";
    let guest = sandbox.run(&(join(&pasted) + " --json"), answers).ok();
    let host = host.finish().ok();

    assert_eq!(field(&guest, "start", "seed"), [1]);
    assert_eq!(field(&host, "joined", "friend"), ["Ben"]);
    assert_eq!(field(&guest, "joined", "friend"), ["Ana"]);
    assert_eq!(
        field(&guest, "battle_start", "player")[0]["name"],
        "Squirtle"
    );
    assert_eq!(field(&host, "battle_start", "player")[0]["name"], "Onix");
    assert_eq!(field(&host, "battle_end", "result"), ["lose", "win"]);
    assert_eq!(field(&guest, "battle_end", "result"), ["win", "lose"]);
    let score = |run: &Run| ["wins", "losses", "streak"].map(|it| run.state()[it].clone());
    assert_eq!(score(&host), [1, 1, 1]);
    assert_eq!(score(&guest), [1, 1, 0]);
    assert!(!sandbox.path("saves").exists());

    let codes = field(&guest, "battle_end", "code");
    for (code, end) in codes.iter().zip(host.named("battle_end")) {
        let replay = sandbox.run(&format!("battle replay {code} --json"), "");
        assert_eq!(replay.ok().named("battle_end"), [end]);
    }
}

#[test]
fn a_name_in_the_result_to_paste_is_no_command() {
    let sandbox = Sandbox::new();
    let (_host, ticket) = Bot::host(&sandbox, "", "onix\nauto\nn\n");
    let args = format!("battle team --name '$(Zoë);' --join {ticket}");
    let text = sandbox.run(&args, "squirtle\nauto\nn\n").ok().stdout;
    assert!(text.contains("duel: __Zoë__ beat Ana in"), "{text}");
    assert!(text.contains("\nTeam of Ana: Onix\npocket battle replay PKA"));
}

#[test]
fn one_seed_never_gives_one_ticket() {
    let sandbox = Sandbox::new();
    let [first, second] = [(); 2].map(|()| Bot::host(&sandbox, "", "").1);
    assert_ne!(first.split('/').nth(1), second.split('/').nth(1));
}

#[test]
fn a_friend_who_quits_is_noticed_at_a_prompt_and_in_a_wait() {
    for answers in ["", "onix\n"] {
        let sandbox = Sandbox::new();
        let (host, ticket) = Bot::host(&sandbox, "", answers);
        sandbox.run(&join(&ticket), "quit\n").ok();
        assert_eq!(field(&host.finish().ok(), "left", "friend"), ["Ben"]);
    }
}

#[test]
fn another_pack_is_refused_and_the_ticket_stays_good() {
    let sandbox = Sandbox::new();
    sandbox.write("pack/battle/rules.yaml", "boss: Onix");
    let (host, ticket) = Bot::host(&sandbox, "--data pack", ONE_BATTLE);
    sandbox
        .run(&join(&ticket), "")
        .fails(2, "they have a pack: give the same");
    sandbox
        .run(&(join(&ticket) + " --data pack"), ONE_BATTLE)
        .ok();
    assert!(
        host.finish()
            .ok()
            .stderr
            .contains("they have no pack. Still")
    );
}

#[test]
fn a_recording_and_a_bug_replay_at_one_keyboard() {
    let sandbox = Sandbox::new();
    let (host, ticket) = Bot::host(&sandbox, "--record host.txt", "onix\nauto\ny\n");
    let answers = "hint\nrandom\nmute\nauto\nbug it is wrong\nn\n";
    let guest = sandbox.run(&(join(&ticket) + " --json --record guest.txt"), answers);
    let host = host.finish().ok();
    let filed = field(&guest.ok(), "bug", "message");
    assert_eq!(filed, ["Filed as the last row of bugs.csv."]);
    for file in ["bugs.csv", "host.txt", "guest.txt"] {
        let text = sandbox.read(file);
        assert!(text.contains("battle team --versus --size 1"), "{text}");
        assert!(!text.contains("127.0.0.1"), "{text}");
    }
    let replay = "battle team --versus --size 1 --json --strict --script guest.txt";
    let replay = sandbox.run(replay, "").ok();
    for event in ["hit", "battle_end"] {
        assert_eq!(replay.named(event), host.named(event));
    }
}

#[test]
fn a_row_neither_listens_nor_connects() {
    let (sandbox, listener) = (Sandbox::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let ticket = format!("{}/0123456789abcdef", listener.local_addr().unwrap());
    let rows = format!("{HOST},y,exit: 0\n{},y,exit: 0\n", join(&ticket));
    sandbox.write("plan.csv", format!("Command,Input,Expected\n{rows}"));
    assert_eq!(sandbox.run("test plan.csv --out out.csv", "").code, 1);
    let refused = |row: &&str| row.contains("can neither host nor join");
    assert!(sandbox.read("out.csv").lines().filter(refused).count() >= 2);
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err());
}

#[test]
fn what_cannot_begin_says_why() {
    let (sandbox, listener) = (Sandbox::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let taken = format!("--host {}", listener.local_addr().unwrap());
    let long = format!("--host 127.0.0.1:0 --name e{}", "\u{301}".repeat(500));
    for (flags, cause) in [
        (taken.as_str(), "cannot listen at 127.0.0.1"),
        (&long, "too long"),
        ("--host 127.0.0.1:0 --versus", "cannot be used with"),
        ("--join 127.0.0.1:1/12", "not a whole ticket"),
        ("--join", "needs the host's ticket"),
    ] {
        sandbox
            .run(&format!("battle team {flags}"), "")
            .fails(2, cause);
    }
}
