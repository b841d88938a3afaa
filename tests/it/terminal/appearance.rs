//! Light backgrounds, locales without Unicode, and small windows.

use std::{thread, time::Duration};

use super::{FIGHT, FULL_SIZE};
use crate::support::{
    Run, Sandbox,
    pty::{Pty, SLOW_TERMINAL, WHITE_BACKGROUND, colour_reply},
};

const YELLOW_ON_DARK: &str = "\x1b[38;5;220m";
const YELLOW_ON_LIGHT: &str = "\x1b[38;5;94m";
const QUERY: &str = "\x1b]11;?";

fn fight_output(sandbox: &Sandbox, flags: &str, variables: &[(&str, &str)], keys: &str) -> String {
    let mut pty = Pty::start_with(sandbox, &format!("{FIGHT} {flags}"), FULL_SIZE, variables);
    pty.wait_for("Attack?");
    pty.type_line(&format!("{keys}quit"));
    assert_eq!(pty.finish(), 0);
    pty.output()
}

#[test]
fn the_terminal_is_asked_for_its_background_unless_the_theme_is_given() {
    let sandbox = Sandbox::new();
    let white = &[WHITE_BACKGROUND][..];
    for (flags, variables, keys, is_light, is_asked) in [
        ("", &[][..], "", false, true),
        ("", white, "", true, true),
        ("--plain", white, "", false, false),
        ("--plain --theme light", &[], "", true, false),
        ("--theme dark", white, "", false, false),
        ("--theme light", &[], "theme light\r", true, false),
        ("", &[], "", true, false),
    ] {
        let output = fight_output(&sandbox, flags, variables, keys);
        let found = [YELLOW_ON_LIGHT, YELLOW_ON_DARK, QUERY].map(|code| output.contains(code));
        assert_eq!(found, [is_light, !is_light, is_asked], "{flags}");
    }
}

#[test]
fn keys_that_come_before_the_terminals_reply_are_kept() {
    let sandbox = Sandbox::new();
    let args = "--mute";
    let mut pty = Pty::start_with(&sandbox, args, FULL_SIZE, &[WHITE_BACKGROUND]);
    pty.type_line("battle\rpikachu");
    pty.wait_for("Attack?");
    assert!(pty.output().contains(YELLOW_ON_LIGHT));
}

#[test]
fn a_pipe_and_a_command_that_only_prints_never_ask() {
    let sandbox = Sandbox::new();
    let piped = sandbox.run("pet --name Tom --color always --theme light", "");
    assert!(piped.stdout.contains(YELLOW_ON_LIGHT) && !piped.stdout.contains(QUERY));
    for args in ["pet status", "today", "battle dex pikachu", "music list"] {
        let mut pty = Pty::start(&sandbox, args, FULL_SIZE);
        assert_eq!(pty.finish(), 0);
        assert!(
            pty.output().contains("\x1b[") && !pty.output().contains(QUERY),
            "{args}"
        );
    }
}

#[test]
fn a_slow_reply_is_neither_typed_nor_left_for_the_shell() {
    for (before, after) in [("", "quit\r"), ("quit\r", "")] {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(&format!("{FIGHT} --record keys.txt"));
        command.envs([SLOW_TERMINAL]);
        let mut pty = Pty::spawn_as_job(&command, FULL_SIZE);
        pty.wait_for("Attack?");
        pty.press(before);
        let reply = colour_reply(false);
        for piece in [&reply[..1], &reply[1..9], &reply[9..]] {
            thread::sleep(Duration::from_millis(150));
            pty.press(piece);
        }
        pty.press(after);
        pty.wait_for("Stopped here");
        assert!(!pty.output().contains("rgb:"), "{}", pty.screen());
        assert_eq!(super::recorded(&sandbox), ["quit"]);
    }
}

#[test]
fn a_locale_with_another_character_set_gets_ascii() {
    let sandbox = Sandbox::new();
    for (locale, is_ascii) in [
        ("en_GB.ISO-8859-1", true),
        ("ja_JP.eucJP", true),
        ("de_DE.utf8@euro", false),
        ("C", false),
    ] {
        let variables = [("LC_ALL", locale)];
        let output = fight_output(&sandbox, "", &variables, "y\r\r2\r");
        assert_eq!(output.is_ascii(), is_ascii, "{locale}");
        for args in ["battle --seed 1", "--help", "battle pokémon"] {
            let mut command = sandbox.command(args);
            command.envs(variables);
            let run = Run::of(command, "");
            assert_eq!((run.stdout + &run.stderr).is_ascii(), is_ascii, "{args}");
        }
    }
}

#[test]
fn the_help_obeys_color() {
    for (args, has_codes) in [
        ("--help", true),
        ("--color never --help", false),
        ("battle --help --color=never", false),
    ] {
        let mut pty = Pty::start(&Sandbox::new(), args, FULL_SIZE);
        assert_eq!(pty.finish(), 0);
        assert_eq!(pty.output().contains('\x1b'), has_codes, "{args}");
    }
}
