//! The little screen its keys and its typed line, through a real pty.

use crate::support::{
    Sandbox,
    pty::{CTRL_C, DOWN, Pty, UP},
};

fn tom(sandbox: &Sandbox, options: &str, size: (u16, u16)) -> Pty {
    Pty::start(
        sandbox,
        &format!("pet --name Tom --clock playing --seed 1 --mute --pace fast {options}"),
        size,
    )
}

fn step(pty: &mut Pty, keys: &str, then: &str) {
    pty.press(keys);
    pty.wait_for(then);
}

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

#[test]
fn the_arrows_lead_from_the_title_to_a_fed_cat() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "pet --seed 1 --mute --pace fast", (60, 20));
    let title = pty.wait_for("Press Enter");
    assert!(title.contains("fall ill") && !title.contains("violence"));
    step(&mut pty, "\r", ">New egg");
    step(&mut pty, &format!("\r{RIGHT}{RIGHT}\r"), "What is its name");
    step(&mut pty, "Tom\r", "When should time pass for Tom?");
    step(&mut pty, &format!("{DOWN}\r"), ">Stats");
    step(&mut pty, "\r", "Discipline");
    step(&mut pty, &format!("\r{RIGHT}\r{RIGHT}"), ">Rice Bowl");
    step(&mut pty, &format!("{RIGHT}\r"), "Tom eats the Fried Eggs");
    step(&mut pty, "\x1b", ">Food");
    step(&mut pty, DOWN, ">Tricks");
    step(
        &mut pty,
        &format!("{UP}{RIGHT}{RIGHT}\r{DOWN}\r"),
        "1/5: Left or right?",
    );
    step(&mut pty, RIGHT, "2/5");
    step(&mut pty, "\x1b", ">Games");
    step(&mut pty, &format!("{RIGHT}{RIGHT}\r"), "The light is off");
    step(&mut pty, &format!("{LEFT}{LEFT}{LEFT}"), ">Exit");
    pty.press("\r");
    assert_eq!(pty.finish(), 0);
    assert!(pty.is_restored());

    let piped =
        "new egg\ncat\nTom\nfeed fried eggs\nplay left or right\nright\nback\nlight\nexit\n";
    let piped = Sandbox::new().run("pet --seed 1 --json", piped).state();
    let played = sandbox.run("pet status --json", "").state();
    for field in ["kind", "hunger", "weight", "money", "light"] {
        assert_eq!(played[field], piped[field], "{field}");
    }
}

#[test]
fn it_fits_a_corner_moves_by_itself_and_takes_a_typed_line() {
    let sandbox = Sandbox::new();
    sandbox.run("pet --name Tom", "").ok();
    let mut pty = tom(&sandbox, "", (36, 16));
    let first = pty.wait_for("Here is Tom");
    assert!(
        first.contains("Tom, day 1") && first.contains(">Stats"),
        "{first}"
    );
    pty.wait_until("movement", |screen| screen != first);
    pty.type_line("wait 3h");
    pty.wait_for("Tom is hungry, and calling!");
    let screen = pty.wait_for("@ @");
    assert!(screen.contains("food ♥····"), "{screen}");
    pty.resize(30, 8);
    pty.wait_for("Tom (OoO) hungry ! @@");
}

#[test]
fn time_passes_in_silence_leaves_a_menu_open_and_is_recorded() {
    let sandbox = Sandbox::new();
    sandbox.write("pack/pet/rules.yaml", "playing_speed: 1200");
    let mut pty = tom(&sandbox, "--data pack --record played.txt", (80, 24));
    pty.wait_for(">Stats");
    step(&mut pty, &format!("{RIGHT}\r{RIGHT}{RIGHT}"), ">Fried Eggs");
    let screen = pty.wait_for("Tom left 1 dropping.");
    assert!(screen.contains(">Fried Eggs"), "{screen}");
    assert!(!pty.output().contains("Time passes"));
    pty.press(CTRL_C);
    pty.finish();
    let replay = "pet --name Tom --seed 1 --data pack --script played.txt --save-dir fresh --json";
    let played = sandbox.run("pet status --json", "").state();
    assert_eq!(sandbox.run(replay, "").ok().state(), played);
}

#[test]
fn plain_mode_takes_words_and_draws_nothing() {
    let sandbox = Sandbox::new();
    let mut pty = tom(&sandbox, "--plain --color never", (80, 24));
    pty.wait_for("Tom is content.");
    step(&mut pty, "stats\r", "Hunger 3/5");
    pty.type_line("exit");
    assert_eq!(pty.finish(), 0);
    assert!(
        !pty.output()
            .replace("\x1b[?2004", "")
            .contains(['\x1b', '♥', '|']),
        "{}",
        pty.output()
    );
}

#[test]
fn a_wide_name_keeps_the_frame_straight() {
    let sandbox = Sandbox::new();
    let pty = Pty::start(
        &sandbox,
        "pet --name ピカ🐉ピカ🐉ピカ🐉ピ --clock playing --mute --pace fast",
        (60, 20),
    );
    // A screen can be caught between two drawings, so this waits for it to settle.
    pty.wait_until("the name in a straight frame", |screen| {
        let framed = screen
            .lines()
            .filter(|row| row.starts_with(['|', '.', '\'']));
        screen.contains("ピカ🐉ピカ🐉ピカ🐉ピ is content.")
            && framed.map(console::measure_text_width).eq([60; 8])
    });
}

#[test]
fn a_typed_word_is_only_ever_that_word_even_during_an_animation() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "pet --seed 1 --mute --record typed.txt", (80, 24));
    pty.wait_for("Press Enter");
    step(&mut pty, "\r", ">New egg");
    let words = [
        ("cat", "a baby cat"),
        ("Sadie", "Hello, Sadie"),
        ("feed fish", "Which fish?"),
        ("cooked", "eats the Cooked Fish"),
        ("hug", "purrs like"),
        ("food", "Rice Bowl"),
        ("10", "eats the Chocolate"),
        ("help", "Keep its food and fun up"),
    ];
    for (word, then) in words {
        step(&mut pty, &format!("{word}\r"), then);
    }
    pty.type_line("quit");
    assert_eq!(pty.finish(), 0);
    let recorded = sandbox.read("typed.txt");
    let answers = recorded
        .lines()
        .filter(|it| !it.is_empty() && !it.starts_with(['#', 't']));
    let typed = words.map(|(word, _)| word).into_iter().chain(["quit"]);
    assert_eq!(Vec::from_iter(answers), Vec::from_iter(typed));
}

#[test]
fn a_long_wait_is_played_only_after_a_yes() {
    let sandbox = Sandbox::new();
    let mut pty = tom(&sandbox, "", (80, 24));
    pty.wait_for(">Stats");
    step(&mut pty, "wait 5d\r", "Wait anyway?");
    pty.type_line("n");
    pty.wait_until("the question gone", |screen| {
        !screen.contains("Wait anyway?")
    });
    assert_eq!(sandbox.run("pet status --json", "").state()["age_days"], 0);
    step(&mut pty, "wait 9d\r", "Wait anyway?");
    step(&mut pty, "y\r", "among the stars");
}
