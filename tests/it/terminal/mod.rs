//! The terminal front end, through a real pseudo-terminal.

mod appearance;
mod editing;
mod menus;
mod stray_keys;

use nix::sys::signal::Signal;

use crate::support::{
    Sandbox, pocket,
    pty::{CTRL_C, CTRL_D, DOWN, Pty, UP},
};

const FULL_SIZE: (u16, u16) = (80, 24);
const FIGHT: &str = "battle pikachu --foe snorlax --seed 1 --mute --pace fast";
const QUICK: &str = "battle pikachu --foe snorlax --seed 1";
const ADVENTURE: &str = "battle adventure --name Sam --seed 1";

fn at_the_first_prompt(sandbox: &Sandbox, args: &str) -> Pty {
    let pty = Pty::start(sandbox, args, FULL_SIZE);
    pty.wait_for("Attack?");
    pty
}

/// Plays these keys, all sent at once, then Ctrl-D, and gives the answers that the game took.
fn answers_from(args: &str, first_screen: &str, keys: &str) -> Vec<String> {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(
        &sandbox,
        &format!("{args} --mute --record keys.txt"),
        FULL_SIZE,
    );
    pty.wait_for(first_screen);
    pty.press(&format!("{keys}{CTRL_D}"));
    assert_eq!((pty.finish(), pty.is_restored()), (0, true));
    recorded(&sandbox)
}

fn number_in_menu(pty: &Pty, title: &str) -> usize {
    let screen = pty.wait_for(title);
    let before = screen.split(title).next().unwrap();
    before.split_whitespace().last().unwrap().parse().unwrap()
}

fn recorded(sandbox: &Sandbox) -> Vec<String> {
    let script = sandbox.read("keys.txt");
    script
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(String::from)
        .collect()
}

/// Such as `2 × 4 × 3 × 2 = 48`.
fn damage_formulas(text: &str) -> Vec<String> {
    let formula = regex::Regex::new(r"(\d+ × ){3}[\d.]+ = \d+").unwrap();
    let found = formula.find_iter(text);
    found.map(|found| found.as_str().to_owned()).collect()
}

#[test]
fn the_terminal_and_the_pipe_give_the_same_battle() {
    let (sandbox, args) = (Sandbox::new(), "battle --seed 7 --mute --pace fast");
    let mut pty = Pty::start(&sandbox, args, FULL_SIZE);
    assert!(pty.wait_for("Press Enter to start").contains("12+"));
    pty.type_line("");
    pty.wait_for("Choose your");
    pty.type_line("pikachu");
    pty.wait_for("Attack?");
    let piped = pocket(args, format!("pikachu\n{}", "body slam\n".repeat(6)))
        .ok()
        .stdout;
    assert!(damage_formulas(&piped).len() > 4);
    for (turn, told) in (1..).zip(piped.split("> body slam").skip(1)) {
        pty.type_line("body slam");
        pty.wait_until("the same hits as in the pipe", |screen| {
            screen.contains(&format!("turn {turn}"))
                && screen.contains("Tab: complete")
                && damage_formulas(screen) == damage_formulas(told)
        });
    }
    pty.wait_for("Play again?");
    pty.type_line("n");
    assert_eq!((pty.finish(), pty.is_restored()), (0, true));
}

#[test]
fn however_the_run_ends_the_cursor_and_the_echo_come_back() {
    type Ending = fn(&mut Pty);
    let endings: [(Ending, u32); 4] = [
        (|pty| pty.press(CTRL_C), 130),
        (|pty| pty.signal(Signal::SIGINT), 130),
        (|pty| pty.signal(Signal::SIGTERM), 143),
        (|pty| pty.signal(Signal::SIGHUP), 129),
    ];
    // At a half-typed line, in a menu, and in a pause between blows.
    let moments = [
        ("tack", "> tack"),
        ("y\r\r", "Type or use"),
        ("tackle\r", "used"),
    ];
    for (end, status) in endings {
        for (keys, sign) in moments {
            let sandbox = Sandbox::new();
            let mut pty = at_the_first_prompt(&sandbox, &FIGHT.replace("fast", "manual"));
            pty.press(keys);
            pty.wait_for(sign);
            end(&mut pty);
            assert_eq!(
                (pty.finish(), pty.is_restored()),
                (status, true),
                "{keys:?}"
            );
        }
    }
}

#[test]
fn tab_completes_up_recalls_and_enter_opens_a_menu() {
    let sandbox = Sandbox::new();
    let mut pty = at_the_first_prompt(&sandbox, FIGHT);
    pty.press("th");
    pty.wait_for("> th");
    pty.press("\t");
    pty.wait_for("> Thunder Shock");
    pty.type_line("");
    pty.wait_until("the next prompt", |it| {
        it.contains("turn 1") && it.contains("Attack?")
    });
    pty.press("x");
    pty.wait_for("> x");
    pty.press(UP);
    pty.wait_for("> Thunder Shock");
    pty.type_line("");
    pty.wait_until("the next prompt", |it| {
        it.contains("turn 2") && it.contains("Attack?")
    });
    pty.type_line("y");
    pty.wait_for("Which move?");
    pty.type_line("");
    pty.wait_for("Type or use arrows");
    pty.press(&DOWN.repeat(2));
    pty.wait_for("> 2");
    pty.type_line("");
    pty.wait_for("Pikachu used Tackle!");
}

#[test]
fn the_layout_follows_a_resize_and_keeps_what_was_typed() {
    let sandbox = Sandbox::new();
    let mut pty = at_the_first_prompt(&sandbox, FIGHT);
    pty.press("bod");
    pty.wait_for("> bod");
    for (columns, rows) in [(60, 20), (50, 18), FULL_SIZE] {
        pty.resize(columns, rows);
        pty.wait_until("a heading of the new width", |screen| {
            let fills = |row: &str| row.contains("Battle") && row.trim_end().ends_with('─');
            let heading = screen.lines().find(|row| fills(row));
            heading.is_some_and(|row| row.chars().count().abs_diff(columns.into()) < 3)
                && ["Pikachu", "Snorlax", "Attack?", "> bod"]
                    .iter()
                    .all(|it| screen.contains(it))
        });
    }
}

#[test]
fn a_tiny_terminal_still_plays() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, FIGHT, (20, 3));
    pty.wait_for("Press Enter for more");
    pty.type_line("");
    pty.wait_for(">");
    pty.press("\rquit\r");
    assert_eq!((pty.finish(), pty.is_restored()), (0, true));
}

#[test]
fn plain_is_words_alone_and_no_color_is_honoured() {
    let output = |flags: &str, variables: &[(&str, &str)]| {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start_with(&sandbox, &format!("{FIGHT} {flags}"), FULL_SIZE, variables);
        pty.wait_for("Attack?");
        pty.type_line("quit");
        assert_eq!(pty.finish(), 0);
        pty.output()
    };
    let colour = regex::Regex::new(r"\x1b\[(3[0-8]|9\d)[;m]").unwrap();
    assert!(colour.is_match(&output("", &[])));
    assert!(!colour.is_match(&output("", &[("NO_COLOR", "1")])));
    assert!(!colour.is_match(&output("", &[("CLICOLOR", "0")])));
    let plain = output("--plain --color never", &[]).replace("\x1b[?2004", "");
    assert!(!plain.contains(['\x1b', '█', '\\']));
    assert!(!output("", &[("TERM", "dumb")]).contains('\x1b'));
}

#[test]
fn pocket_alone_opens_a_menu_of_the_games() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "--mute", (60, 20));
    let number = number_in_menu(&pty, "Dungeon");
    pty.press(&DOWN.repeat(number - 1));
    pty.wait_for(&format!("> {number}"));
    pty.type_line("");
    pty.wait_for("2 Delve");
    pty.type_line("");
    pty.wait_for("Press Enter to start");
    pty.type_line("");
    pty.wait_for("New Game");
    pty.press(CTRL_C);
    assert_eq!((pty.finish(), pty.is_restored()), (130, true));
}

#[test]
fn the_adventure_walks_on_arrow_keys_and_a_foe_flees_when_the_timer_runs_out() {
    let sandbox = Sandbox::new();
    let args = "battle adventure --name Sam --seed 1 --mute --pace fast --timer 1";
    let mut pty = Pty::start(&sandbox, args, FULL_SIZE);
    pty.wait_for("Squirtle");
    pty.type_line("squirtle");
    let row_of_trainer = |screen: &str| screen.lines().position(|row| row.contains('@'));
    let start = row_of_trainer(&pty.wait_for("Whistling Meadow")).unwrap();
    pty.press(DOWN);
    pty.wait_until("a step down", |screen| {
        row_of_trainer(screen) == Some(start + 1)
    });
    pty.type_line("onward");
    pty.wait_for("fled");
}

#[test]
fn no_window_is_too_small_to_choose_in_or_to_leave() {
    for size in [(2, 2), (1, 1), (80, 2), (2, 24)] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(&sandbox, "--mute --seed 1 --record keys.txt", size);
        pty.wait_until("the menu", |_| pty.output().contains("\x1b[?1049h"));
        pty.press(&format!("\rbattle\rpikachu\r\rgrowl\r{CTRL_C}"));
        assert_eq!((pty.finish(), pty.is_restored()), (130, true), "{size:?}");
        assert_eq!(recorded(&sandbox), ["pikachu", "growl"], "{size:?}");
    }
}

#[test]
fn a_window_may_shrink_to_nothing_under_an_open_menu() {
    let sandbox = Sandbox::new();
    let mut pty = at_the_first_prompt(&sandbox, FIGHT);
    pty.press("y\r\r");
    pty.wait_for("Type or use arrows");
    pty.resize(2, 2);
    pty.press("tack");
    pty.resize(80, 24);
    pty.type_line("le");
    pty.wait_for("Pikachu used Tackle!");
}

#[test]
fn ctrl_d_saves_and_leaves_at_every_kind_of_prompt() {
    for (args, sign, keys, saved) in [
        ("", "Pet", "", false),
        ("battle", "Press Enter", "", false),
        (QUICK, "Attack?", "", false),
        (QUICK, "Attack?", "y\r\r", false),
        (ADVENTURE, "Squirtle", "", true),
        ("pet --name Sam", "When should time pass", "", true),
        ("pet --name Sam --plain", "Sam", "", true),
    ] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(&sandbox, &format!("{args} --mute"), FULL_SIZE);
        pty.wait_for(sign);
        pty.press(&format!("{keys}{CTRL_D}"));
        assert_eq!((pty.finish(), pty.is_restored()), (0, true), "{args}");
        assert_eq!(pty.screen().contains("Saved Sam."), saved, "{args}");
    }
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_goes_on_with_what_was_typed() {
    for (args, sign, before, after, reply) in [
        (QUICK, "Attack?", "tack", "le\r", "used Tackle"),
        (QUICK, "Attack?", "y\r\rtack", "le\r", "used Tackle"),
        (ADVENTURE, "Squirtle", "squir", "tle\r", "Whistling Meadow"),
        ("battle", "Press Enter", "", "\r", "Choose your"),
        ("", "Pet", "dungeon", "\r", "Press Enter to start"),
    ] {
        let sandbox = Sandbox::new();
        let command = sandbox.command(&format!("{args} --mute --pace fast"));
        let mut pty = Pty::spawn_as_job(&command, FULL_SIZE);
        pty.wait_for(sign);
        pty.press(&format!("{before}\x1a"));
        pty.wait_for("Stopped here");
        assert!(pty.is_restored(), "{args}");
        pty.type_line("");
        pty.wait_until("the game again", |screen| !screen.contains("Stopped here"));
        pty.press(after);
        pty.wait_for(reply);
        pty.press(CTRL_C);
        assert_eq!((pty.finish(), pty.is_restored()), (130, true), "{args}");
    }
}

#[test]
fn deleting_a_save_asks_first() {
    let sandbox = Sandbox::new();
    for (flag, keys, is_kept) in [
        ("", "n\r", true),
        ("", CTRL_D, true),
        ("", "y\r", false),
        ("--yes", "", false),
    ] {
        sandbox.run("pet --name Tom", "").ok();
        let mut pty = Pty::start(&sandbox, &format!("saves delete pet Tom {flag}"), FULL_SIZE);
        if flag.is_empty() {
            pty.wait_for("Delete the pet save of Tom for good?");
            pty.press(keys);
        }
        assert_eq!(pty.finish(), 0);
        assert_eq!(sandbox.path("saves/pet/tom.json").exists(), is_kept);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs PulseAudio"]
fn ctrl_z_silences_the_music_until_fg() {
    use pocket_arcade::engine::{Cue, Track};

    let server = crate::support::sound_server::SoundServer::start();
    for flags in ["", "--plain"] {
        let command = server.command(&format!("{QUICK} {flags}"));
        let started = server.position();
        let mut pty = Pty::spawn_as_job(&command, FULL_SIZE);
        server.wait_to_hear(Cue::Music(Track::Battle), started);
        pty.press("\x1a");
        pty.wait_for("Stopped here");
        server.wait_for_a_silent_second();
        let stopped = server.position();
        pty.type_line("");
        server.wait_to_hear(Cue::Music(Track::Battle), stopped);
        pty.type_line("quit");
        assert_eq!(pty.finish(), 0);
        server.wait_for_a_silent_second();
    }
}

#[test]
fn a_small_screen_shows_both_moves_of_a_turn_and_the_whole_of_the_order() {
    for (rules, shown) in [
        (
            "classic",
            [
                "Pikachu used Thunder Shock! 1 × 2 × 4 × 0.5 = 4 damage.",
                "Foe Voltorb used Swift!",
            ],
        ),
        (
            "open --foe voltorb",
            ["You move second", "Foe Voltorb used Screech!"],
        ),
    ] {
        let args = format!("battle pikachu --mute --pace fast --seed 1 --rules {rules}");
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(&sandbox, &args, (60, 20));
        pty.wait_for("auto");
        pty.type_line("1");
        pty.wait_until("both lines, with the next question", |screen| {
            shown.iter().all(|line| screen.contains(line)) && screen.contains("auto")
        });
    }
}

#[test]
fn a_hang_up_that_nohup_ignores_stays_ignored() {
    use std::{
        io::{BufRead, BufReader, Write},
        process::{Command, Stdio},
    };

    let sandbox = Sandbox::new();
    let mut nohup = Command::new("nohup");
    nohup.args([env!("CARGO_BIN_EXE_pocket"), "pet", "--name=Tom", "--json"]);
    nohup.envs(sandbox.environment()).stderr(Stdio::null());
    let mut child = nohup
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    assert!(lines.any(|line| line.contains("\"prompt\"")));
    let pid = nix::unistd::Pid::from_raw(child.id().cast_signed());
    nix::sys::signal::kill(pid, Signal::SIGHUP).unwrap();
    writeln!(child.stdin.take().unwrap(), "feed rice bowl").unwrap();
    assert!(lines.any(|line| line.contains("\"ate\"")));
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
fn a_rejection_leaves_the_screen_at_the_next_answer() {
    let sandbox = Sandbox::new();
    sandbox.run(ADVENTURE, "squirtle\ntrain\n").ok();
    let mut pty = Pty::start(&sandbox, &format!("{ADVENTURE} --mute"), FULL_SIZE);
    pty.wait_for("Tackle");
    pty.type_line("xylophone");
    pty.wait_for("Type a number from");
    pty.type_line("attack");
    assert!(!pty.wait_for("Which move?").contains("xylophone"));
}
