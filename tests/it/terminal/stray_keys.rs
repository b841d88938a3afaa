//! A key that was not meant as an answer never spends anything.

use super::{ADVENTURE, FULL_SIZE, QUICK, answers_from, recorded};
use crate::support::{
    Sandbox,
    pty::{CTRL_C, CTRL_D, Pty},
};

const PET: &str = "pet --name Tom --clock playing --seed 1";

fn recording(sandbox: &Sandbox, args: &str, sign: &str) -> Pty {
    let args = format!("{args} --mute --record keys.txt");
    let pty = Pty::start(sandbox, &args, FULL_SIZE);
    pty.wait_for(sign);
    pty
}

fn without_ticks(mut answers: Vec<String>) -> Vec<String> {
    answers.retain(|answer| !answer.starts_with("tick"));
    answers
}

fn finish(mut pty: Pty, sandbox: &Sandbox) -> Vec<String> {
    pty.press(CTRL_D);
    assert_eq!((pty.finish(), pty.is_restored()), (0, true));
    without_ticks(recorded(sandbox))
}

#[test]
fn no_number_of_the_keys_that_skip_takes_anything() {
    let skips = "\r\r\r \r".repeat(8);
    for (args, answers) in [
        ("battle daily --name Sam", &["1", "4", "6", "1", "1"][..]),
        (QUICK, &["y"]),
        (QUICK, &["tackle"]),
        (ADVENTURE, &[]),
        ("battle team --name Sam", &[]),
        ("dungeon --name Sam", &["elf"]),
        ("dungeon delve --name Sam", &["elf", "bard"]),
        (PET, &["shop"]),
        (PET, &["feed rice bowl", "food"]),
        (PET, &["market"]),
        (PET, &["games"]),
        ("pet", &["new egg"]),
        ("pet", &["new egg", "cat"]),
    ] {
        let typed = String::from_iter(answers.iter().map(|answer| format!("{answer}\r")));
        let played = answers_from(args, "12+", &(typed + &skips));
        assert_eq!(without_ticks(played), answers, "{args}");
    }
}

#[test]
fn the_pet_buys_once_for_each_aim() {
    let keys = format!("shop\r\x1b[C{}", "\r".repeat(9));
    let played = without_ticks(answers_from(PET, "Stats", &keys));
    assert_eq!(played.len(), 2, "{played:?}");
}

#[test]
fn a_held_arrow_plays_one_round() {
    let keys = format!("play left or right\r{}", "\x1b[C".repeat(9));
    let played = without_ticks(answers_from(PET, "Stats", &keys));
    assert_eq!(played, ["play left or right", "right"]);
}

#[test]
fn a_double_click_is_one_click() {
    let sandbox = Sandbox::new();
    let mut pty = recording(&sandbox, &format!("{PET} --pace fast"), "[Help]");
    let (column, row) = pty.place_of("Shop");
    pty.click_at_once(column, row);
    pty.click_at_once(column + 1, row);
    assert_eq!(finish(pty, &sandbox), ["Shop"]);
}

#[test]
fn a_paste_goes_on_the_line_and_waits_for_enter() {
    let plain = format!("{QUICK} --plain");
    for (args, sign, keys) in [
        (ADVENTURE, "Squirtle", ""),
        (ADVENTURE, "Squirtle", "\r"),
        (QUICK, "Attack?", ""),
        (PET, "Stats", ""),
        ("battle", "Press Enter", ""),
        (&plain, "> ", ""),
    ] {
        let sandbox = Sandbox::new();
        let mut pty = recording(&sandbox, args, sign);
        pty.press(keys);
        pty.paste("1\r\n2\ré\x07\n");
        pty.type_line("!");
        let answers = finish(pty, &sandbox);
        assert_eq!(answers.len(), 1, "{args}: {answers:?}");
        assert_eq!(answers[0].replace(" !", "!"), "1 2 é!", "{args}");
    }
}

#[test]
fn a_paste_answers_no_question_outside_a_game() {
    let sandbox = Sandbox::new();
    sandbox.run(PET, "").ok();
    for (args, sign, complaint) in [
        ("saves delete pet Tom", "for good?", "Answer y or n"),
        ("--mute", "Dungeon", "not one of"),
        ("--mute --plain", "Dungeon", "not one of"),
    ] {
        let mut pty = Pty::start(&sandbox, args, FULL_SIZE);
        pty.wait_for(sign);
        pty.paste("y\r1\rzzz\r");
        pty.type_line("");
        pty.wait_for(complaint);
        pty.press(CTRL_C);
        assert_eq!((pty.finish(), pty.is_restored()), (130, true), "{args}");
    }
    assert!(sandbox.path("saves/pet/tom.json").exists());
}

#[test]
fn a_long_paste_is_cut_to_an_answers_length() {
    let sandbox = Sandbox::new();
    let mut pty = recording(&sandbox, QUICK, "Attack?");
    pty.paste(&"y\r".repeat(10_000));
    pty.press("\x15growl\r");
    assert_eq!(finish(pty, &sandbox), ["growl"]);
}

#[test]
fn plain_stops_marking_pastes_between_ctrl_z_and_fg() {
    let sandbox = Sandbox::new();
    let command = sandbox.command(&format!("{QUICK} --mute --plain"));
    let mut pty = Pty::spawn_as_job(&command, FULL_SIZE);
    pty.wait_for("Attack?");
    pty.press("\x1a");
    pty.wait_for("Stopped here");
    assert!(pty.is_restored());
    pty.type_line("");
    pty.wait_until("marked pastes", |_| pty.marks_pastes());
    pty.type_line("tackle");
    pty.wait_for("used Tackle");
    pty.press(CTRL_C);
    assert_eq!((pty.finish(), pty.is_restored()), (130, true));
}
