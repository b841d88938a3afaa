//! Wine's console, through a pty.

use super::on_console;
use crate::support::{
    Sandbox,
    pty::{CTRL_C, CTRL_D, DOWN, Pty, UP},
};

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const HOME: &str = "\x1b[H";
pub const MAIN_MENU: &str = "What would you like to play?";

fn start(sandbox: &Sandbox, args: &str) -> Pty {
    on_console(&sandbox.command(&format!("{args} --mute --pace fast")))
}

#[track_caller]
pub fn step(pty: &mut Pty, keys: &str, then: &str) {
    pty.press(keys);
    pty.wait_for(then);
}

#[track_caller]
fn assert_left_as_found(mut pty: Pty, sandbox: &Sandbox, status: u32) {
    assert_eq!(pty.finish(), status, "{}", pty.screen());
    assert_eq!(sandbox.read("modes-after"), sandbox.read("modes-before"));
    assert!(pty.is_restored());
}

#[test]
#[ignore = "needs Wine"]
fn a_quick_battle_completes_recalls_and_edits() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "battle mewtwo --foe magikarp --seed 1");
    pty.wait_for("Attack?");
    step(&mut pty, "volume 4\r", "volume 4, colour");
    step(&mut pty, &format!("{UP}{LEFT}2\r"), "volume 24, colour");
    step(&mut pty, "aux\x7f\t\r", "Play again?");
    pty.type_line("n");
    assert_left_as_found(pty, &sandbox, 0);
}

#[test]
#[ignore = "needs Wine"]
fn a_menu_takes_arrows_and_text_that_is_like_no_entry() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "");
    pty.wait_for("> 1");
    step(&mut pty, DOWN, "> 2");
    step(&mut pty, "zzz", "> zzz");
    step(&mut pty, "\r", "not one of the choices");
    pty.type_line("quit");
    assert_left_as_found(pty, &sandbox, 0);
}

#[test]
#[ignore = "needs Wine"]
fn ctrl_c_leaves_a_menu() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "");
    pty.wait_for("> 1");
    pty.press(CTRL_C);
    assert_left_as_found(pty, &sandbox, 130);
}

#[test]
#[ignore = "needs Wine"]
fn the_pet_takes_keys_and_ctrl_c_saves_it() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "pet --name Zoë --clock playing --seed 1");
    pty.wait_for(">Stats");
    step(&mut pty, RIGHT, ">Food");
    step(&mut pty, "\r", "What shall Zoë eat?");
    step(&mut pty, RIGHT, ">Rice Bowl");
    step(&mut pty, "\r", "Zoë eats the Rice Bowl");
    pty.press(CTRL_C);
    pty.wait_for("Saved");
    assert_left_as_found(pty, &sandbox, 130);

    let weight = |sandbox: &Sandbox, answers| {
        let run = sandbox.run("pet --name Zoë --seed 1 --json", answers);
        run.ok().state()["weight"].take()
    };
    assert_eq!(
        weight(&sandbox, ""),
        weight(&Sandbox::new(), "feed rice bowl")
    );
    assert_ne!(weight(&sandbox, ""), weight(&Sandbox::new(), ""));
}

#[test]
#[ignore = "needs Wine"]
fn pasted_lines_wait_on_the_line_and_can_be_edited() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "pet --name Tom --clock playing --seed 1");
    pty.wait_for(">Stats");
    step(&mut pty, "rice\rbowl\r", "> rice bowl");
    step(
        &mut pty,
        &format!("{HOME}feed \r"),
        "Tom eats the Rice Bowl",
    );
    pty.press(CTRL_D);
    assert_left_as_found(pty, &sandbox, 0);
}

#[test]
#[ignore = "needs Wine"]
fn plain_lines_hide_a_secret_and_ctrl_c_ends_them() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "battle team --versus --size 1 --seed 1 --plain");
    pty.wait_for("Press Enter");
    step(&mut pty, "\r", "Player 1, pick");
    step(&mut pty, "onix\r", "Player 2, pick");
    step(&mut pty, "machop\r", "(hidden) >");
    step(&mut pty, "dig\r", "Player 2, your move");
    let screen = pty.screen();
    let is_bare_caret = |row: &str| row.trim_end() == "(hidden) >";
    assert!(screen.lines().any(is_bare_caret), "{screen}");
    pty.press(CTRL_C);
    assert_left_as_found(pty, &sandbox, 130);
}

#[test]
#[ignore = "needs Wine"]
fn a_hosts_wait_ends_at_quit() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "battle team --host 127.0.0.1:0 --name Ana");
    pty.wait_for("Waiting for your friend");
    pty.type_line("quiz\x7ft");
    assert_left_as_found(pty, &sandbox, 0);
}
