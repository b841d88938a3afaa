//! What a view may ask of a terminal.

use nix::sys::signal::Signal;

use crate::{
    arcade::{command, run, tests},
    support::{
        Sandbox,
        pty::{CTRL_C, CTRL_D, Pty, UP},
    },
};

fn probe(sandbox: &Sandbox, flags: &str) -> Pty {
    let args = format!("probe --seed 1 --mute --record keys.txt {flags}");
    let pty = Pty::spawn(&command(sandbox, &args), (60, 20));
    pty.wait_for("Which die?");
    pty
}

fn wait_for_mouse(pty: &Pty, is_on: bool) {
    pty.wait_until("the mouse's change", |_| pty.reports_mouse() == is_on);
}

fn finish_and_read_answers(mut pty: Pty, sandbox: &Sandbox) -> Vec<String> {
    pty.press(CTRL_D);
    assert_eq!((pty.finish(), pty.is_restored()), (0, true));
    let script = sandbox.read("keys.txt");
    script
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(String::from)
        .collect()
}

tests! {
    fn the_rating_is_the_views_own() {
        let sandbox = Sandbox::new();
        assert!(run(&sandbox, "probe", "").stdout.contains("12+: games of chance"));
        probe(&sandbox, "").wait_for("12+: games of chance");
    }

    fn a_click_counts_from_the_scenes_corner_and_is_recorded() {
        let sandbox = Sandbox::new();
        let mut pty = probe(&sandbox, "--keys");
        // The rating stands above the scene until the first answer.
        pty.click_on("[die]");
        pty.wait_for("You threw");
        pty.click(6, 1);
        pty.click(3, 1);
        assert_eq!(finish_and_read_answers(pty, &sandbox), ["cube", "cube"]);
    }

    fn the_mouse_is_off_again_however_the_game_is_left() {
        type Ending = fn(&mut Pty);
        let endings: [(Ending, u32); 5] = [
            (|pty| pty.type_line("quit"), 0),
            (|pty| pty.press(CTRL_C), 130),
            (|pty| pty.signal(Signal::SIGTERM), 143),
            (|pty| pty.signal(Signal::SIGHUP), 129),
            (|pty| pty.click_on("[panic]"), 101),
        ];
        for (end, status) in endings {
            let sandbox = Sandbox::new();
            let mut pty = probe(&sandbox, "--keys");
            wait_for_mouse(&pty, true);
            end(&mut pty);
            assert_eq!((pty.finish(), pty.is_restored()), (status, true));
        }
    }

    fn a_panics_message_stays_on_the_screen() {
        let sandbox = Sandbox::new();
        // A backtrace would scroll it away.
        let mut command = command(&sandbox, "probe --keys --mute");
        let mut pty = Pty::spawn(command.env("RUST_BACKTRACE", "0"), (60, 20));
        wait_for_mouse(&pty, true);
        pty.click_on("[panic]");
        assert_eq!((pty.finish(), pty.is_restored()), (101, true));
        assert!(pty.screen().contains("asked to"), "{}", pty.screen());
    }

    fn the_mouse_is_off_between_ctrl_z_and_fg() {
        let sandbox = Sandbox::new();
        let mut pty = Pty::spawn_as_job(&command(&sandbox, "probe --keys --mute"), (60, 20));
        wait_for_mouse(&pty, true);
        pty.press("\x1a");
        pty.wait_for("Stopped here");
        assert!(pty.is_restored());
        pty.type_line("");
        wait_for_mouse(&pty, true);
    }

    fn mouse_off_is_remembered() {
        let sandbox = Sandbox::new();
        let mut pty = probe(&sandbox, "--keys");
        wait_for_mouse(&pty, true);
        pty.type_line("mouse off");
        wait_for_mouse(&pty, false);
        let mut pty = probe(&sandbox, "--keys");
        pty.type_line("cube");
        pty.wait_for("You threw");
        assert!(!pty.reports_mouse());
        pty.type_line("mouse on");
        wait_for_mouse(&pty, true);
    }

    fn only_a_person_is_warned_and_only_a_yes_is_played_and_recorded() {
        let sandbox = Sandbox::new();
        for flags in ["--warn", "--warn --plain"] {
            let mut pty = probe(&sandbox, flags);
            pty.type_line("1");
            pty.wait_for("Really throw?");
            pty.type_line("perhaps");
            pty.wait_for("Answer y or n.");
            pty.type_line("help");
            pty.wait_for("Right now: n, y.");
            pty.press("n\rcube\ry\r");
            pty.wait_for("You threw");
            assert_eq!(finish_and_read_answers(pty, &sandbox), ["cube"]);
        }
        let piped = run(&sandbox, "probe --warn --json", "cube\n").ok();
        assert_eq!(piped.named("rolled").len(), 1);
    }

    fn a_warning_can_be_answered_by_a_click() {
        let sandbox = Sandbox::new();
        let mut pty = probe(&sandbox, "--keys --warn");
        pty.click_on("[die]");
        let screen = pty.wait_for("n / y");
        let (row, line) = screen.lines().enumerate().find(|(_, it)| it.contains("n / y")).unwrap();
        pty.click(line.find("n / y").unwrap() + 4, row);
        pty.wait_for("You threw");
    }

    fn a_secret_answer_is_never_shown_or_recalled() {
        for (flags, recall) in [("--secret", UP), ("--secret --plain", "")] {
            let sandbox = Sandbox::new();
            let mut pty = probe(&sandbox, flags);
            pty.type_line("throw cubx");
            pty.wait_for("not one of the choices");
            pty.press(&format!("{recall}throw cube\r"));
            pty.wait_for("You threw");
            let output = pty.output();
            assert!(!output.contains("throw") && !output.contains("Did you mean"), "{output}");
            assert_eq!(finish_and_read_answers(pty, &sandbox), ["throw cubx", "throw cube"]);
        }
    }

    fn the_choices_get_their_rows_before_the_scene() {
        let sandbox = Sandbox::new();
        let die = |n| format!("a name too long for two columns {n}: {{sides: 2}}\n");
        sandbox.write("pack/roll/dice.yaml", String::from_iter((10..24).map(die)));
        let mut pty = probe(&sandbox, "--data pack");
        assert!(pty.wait_for("columns 23").contains("1 cube"));
        pty.type_line("");
        pty.wait_until("all the menu", |it| it.contains("Type or use") && it.contains("1 cube") && it.contains("columns 23"));
    }

    fn a_game_leaves_the_keyboard_and_the_signals_fit_for_the_next() {
        for flags in ["--twice", "--twice --plain"] {
            let sandbox = Sandbox::new();
            let mut pty = probe(&sandbox, flags);
            pty.type_line("quit");
            pty.wait_for("Between games");
            pty.press("\rcube\r");
            pty.wait_for("You threw");
            assert_eq!(finish_and_read_answers(pty, &sandbox), ["cube"]);

            let mut pty = probe(&sandbox, flags);
            pty.type_line("quit");
            pty.wait_for("Between games");
            pty.press(CTRL_C);
            assert_ne!(pty.finish(), 0);
        }
    }
}
