//! The little screen and its three keys, through a real pty.

use crate::support::{
    Sandbox,
    pty::{CTRL_C, DOWN, Pty, UP},
};

fn tom(sandbox: &Sandbox, options: &str, size: (u16, u16)) -> Pty {
    Pty::start(
        sandbox,
        &format!("pet --name Tom --seed 1 --mute --pace fast {options}"),
        size,
    )
}

fn step(pty: &mut Pty, keys: &str, then: &str) {
    pty.press(keys);
    pty.wait_for(then);
}

fn wait_for_a_line(pty: &Pty) {
    pty.wait_until("a line to type on", |screen| {
        screen.trim_end().ends_with('>')
    });
}

#[test]
fn three_keys_lead_from_the_title_to_a_fed_cat() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "pet --seed 1 --mute --pace fast", (60, 20));
    pty.wait_for("Press Enter");
    step(&mut pty, "\r", ">New egg");
    step(&mut pty, "asa", "What is its name?");
    wait_for_a_line(&pty);
    step(&mut pty, "Tom\r", ">Stats");
    step(&mut pty, "a", "Discipline");
    step(&mut pty, "dsa", ">Rice Bowl");
    step(&mut pty, "SA", "Tom eats the Fried Eggs");
    step(&mut pty, "d", ">Food");
    step(&mut pty, "d", ">Stats");
    step(
        &mut pty,
        &format!("{DOWN}{DOWN}{DOWN}\r\r"),
        "1/5: Left or right?",
    );
    step(&mut pty, "s", "2/5");
    step(&mut pty, "\x1b", ">Games");
    step(&mut pty, "ssa", "The light is off");
    step(&mut pty, &format!("{UP}{UP}"), ">Exit");
    pty.press("a");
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
    pty.press(":");
    wait_for_a_line(&pty);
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
    step(&mut pty, "sas", ">Fried Eggs");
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
        !pty.output().contains(['\x1b', '♥', '|']),
        "{}",
        pty.output()
    );
}

#[test]
fn a_wide_name_keeps_the_frame_straight() {
    let sandbox = Sandbox::new();
    let pty = Pty::start(
        &sandbox,
        "pet --name ピカ🐉ピカ🐉ピカ🐉ピ --mute --pace fast",
        (60, 20),
    );
    let screen = pty.wait_for("ピカ🐉ピカ🐉ピカ🐉ピ is content.");
    let framed = screen
        .lines()
        .filter(|row| row.starts_with(['|', '.', '\'']));
    assert_eq!(
        Vec::from_iter(framed.map(console::measure_text_width)),
        [36; 8]
    );
}
