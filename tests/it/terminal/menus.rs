//! Never the wrong choice: menus take what is typed, and no key is lost or misread.

use std::{thread, time::Duration};

use super::{ADVENTURE, FULL_SIZE, QUICK, answers_from, number_in_menu, recorded};
use crate::support::{
    Sandbox,
    pty::{CTRL_D, DOWN, Pty, UP},
};

#[test]
fn the_arcades_menu_takes_a_number_or_a_name_and_hands_on_what_follows() {
    for choice in ["#\r1", "dungeon", "DUNG\r", "99\r#\r", "nonsense\rdungeon"] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(&sandbox, "--mute", FULL_SIZE);
        let choice = choice.replace('#', &number_in_menu(&pty, "Dungeon").to_string());
        pty.press(&format!("{choice}\r\r"));
        pty.wait_for("New Game");
    }
}

#[test]
fn a_games_menu_takes_what_was_typed_before_what_resembles_it() {
    for (keys, answer) in [
        ("charmander", "charmander"),
        ("2", "2"),
        ("7", "7"),
        ("sq", "Squirtle"),
        ("mute", "mute"),
        ("xyz\x15water", "water"),
        ("\x1b[B\x1b[B", "Charmander"),
    ] {
        let answers = answers_from(ADVENTURE, "Squirtle", &format!("\r{keys}\r"));
        assert_eq!(answers, [answer], "{keys:?}");
    }
    assert_eq!(answers_from("battle", "Enter", "\r\rmew\r"), ["mew"]);
}

#[test]
fn quit_in_a_menu_is_not_squirtle() {
    assert_eq!(answers_from(ADVENTURE, "Squirtle", "\rquit\r"), ["quit"]);
}

#[test]
fn a_name_typed_at_the_title_screen_reaches_the_prompt() {
    assert_eq!(answers_from("battle", "Enter", "pikachu\r"), ["pikachu"]);
    assert_eq!(answers_from("battle --plain", "Enter", "onix\r"), ["onix"]);
}

#[test]
fn answers_typed_during_an_animation_are_played_in_order() {
    let pet = answers_from("pet --name Tom", "Tom", ":feed cake\r:buy apple\r");
    let typed = pet.iter().filter(|answer| !answer.starts_with("tick"));
    assert_eq!(Vec::from_iter(typed), ["feed cake", "buy apple"]);
    let battle = answers_from(QUICK, "Attack?", "growl\rgrowl\rmute\r");
    assert_eq!(battle, ["growl", "growl", "mute"]);
}

#[test]
fn arrows_from_walking_do_not_recall_the_history_in_a_fight() {
    let sandbox = Sandbox::new();
    let args = format!("{ADVENTURE} --mute --pace fast --record keys.txt");
    let mut pty = Pty::start(&sandbox, &args, FULL_SIZE);
    pty.wait_for("Squirtle");
    let into_the_grass = format!("{DOWN}\x1b[C{UP}\x1b[C").repeat(40);
    pty.press(&format!("squirtle\r{into_the_grass}{UP}mute\r{CTRL_D}"));
    assert_eq!(pty.finish(), 0);
    let answers = recorded(&sandbox);
    assert!(answers.len() < 160, "no fight stopped the walk");
    assert_eq!(answers.last().unwrap(), "mute");
}

#[test]
fn an_arrow_whose_bytes_arrive_apart_is_still_an_arrow() {
    let sandbox = Sandbox::new();
    let args = format!("{ADVENTURE} --mute --pace fast --record keys.txt");
    let mut pty = Pty::start(&sandbox, &args, FULL_SIZE);
    let slow_down_arrow = |pty: &mut Pty| {
        for byte in ["\x1b", "[", "B"] {
            pty.press(byte);
            thread::sleep(Duration::from_millis(10));
        }
    };
    pty.wait_for("Squirtle");
    pty.type_line("");
    pty.press(DOWN);
    pty.wait_for("> 1");
    slow_down_arrow(&mut pty);
    pty.type_line("");
    pty.wait_for("Where to?");
    slow_down_arrow(&mut pty);
    pty.press(CTRL_D);
    assert_eq!(pty.finish(), 0);
    assert_eq!(recorded(&sandbox), ["Charmander", "south"]);
}

#[test]
fn the_arcades_menu_asks_for_the_rules_and_is_come_back_to_with_the_news() {
    let sandbox = Sandbox::new();
    sandbox.run("pet --name Tom", "").ok();
    let mut pty = Pty::start(&sandbox, "--mute --pace fast", (60, 20));
    pty.wait_for("Pet (Tom is ");
    pty.wait_for("1 Daily (not played yet)");
    pty.wait_for("2 Open dice");
    for (answer, then) in [
        ("daily", "Press Enter to start"),
        ("", "Pick 1 of 3"),
        ("quit", "Daily (under way, 0 won)"),
        ("custom", "Under which rules?"),
        ("open", "How hard?"),
        ("boss", "Choose your"),
        ("gengar", "Mewtwo"),
        ("quit", "What would you like to play?"),
        ("continue", "1 Daily: Trainer"),
        ("1", "Pick 1 of 3"),
        ("give up", "End this run"),
        ("n", "Pick 1 of 3"),
        ("quit", "What would you like to play?"),
        ("records", "1 Trainer"),
        ("1", "0 days played"),
        ("quit", "What would you like to play?"),
        ("pokedex", "Look up whom?"),
        ("25", "attack    4"),
    ] {
        pty.type_line(answer);
        pty.wait_for(then);
    }
}

#[test]
fn a_menu_closes_when_the_clock_takes_its_choices_away() {
    let sandbox = Sandbox::new();
    let args = format!("{ADVENTURE} --mute --pace fast --timer 2");
    let mut pty = Pty::start(&sandbox, &args, FULL_SIZE);
    pty.press("squirtle\ronward\r\r");
    pty.wait_for("Type or use arrows");
    pty.wait_until("the walk again", |screen| {
        screen.contains("Where to?") && !screen.contains("Type or use arrows")
    });
}

#[test]
fn only_a_newcomer_waits_on_the_rating() {
    let sandbox = Sandbox::new();
    for (args, answer, then) in [
        ("battle", Some(""), "Choose your"),
        ("battle", None, "Choose your"),
        ("dungeon", None, "New Game"),
    ] {
        let mut pty = Pty::start(&sandbox, &format!("{args} --mute"), FULL_SIZE);
        let screen = pty.wait_for("Rated 12+");
        assert!(answer.is_some() || !screen.contains("Press Enter to start"));
        answer.into_iter().for_each(|it| pty.type_line(it));
        pty.wait_for(then);
    }
}

#[test]
fn the_arcade_follows_who_last_played_at_a_terminal_and_never_a_script() {
    let sandbox = Sandbox::new();
    let pty = Pty::start(&sandbox, "battle team --name Sam --mute", FULL_SIZE);
    pty.wait_for("Pick 1 of 3");
    sandbox.run("battle daily --name Bot", "random\n").ok();
    assert_eq!(
        sandbox.run("trainer --json", "").ok().events()[0]["name"],
        "Sam"
    );
    assert_eq!(
        sandbox.run("today --json", "").ok().events()[0]["daily"],
        "waiting"
    );
    let mut pty = Pty::start(&sandbox, "--mute", FULL_SIZE);
    pty.wait_for("Daily (Sam: not played yet)");
    pty.type_line("1");
    pty.wait_for("to spend");
    assert!(sandbox.path("saves/gauntlet/sam.json").exists());
}
