//! The keys of a shell's command line.

use super::{ADVENTURE, FULL_SIZE, QUICK, answers_from};
use crate::support::{Sandbox, pty::Pty};

#[test]
fn a_line_is_edited_as_in_a_shell() {
    let edits = [
        ("bc\x1b[Ha\x1b[Fd", "abcd"),
        ("bc\x1b[1~a\x1b[4~d", "abcd"),
        ("bc\x01a\x05d", "abcd"),
        ("axb\x1b[D\x1b[D\x1b[3~", "ab"),
        ("axb\x1b[D\x1b[D\x04", "ab"),
        ("one two\x15six", "six"),
        ("one two\x17six", "one six"),
        ("one two\x1b[1;5D\x0bten", "one ten"),
        ("one two\x01\x1b[1;5Cx\x1bby", "one yxtwo"),
        ("ピカ🐉\x7f\x7fx", "ピx"),
        // F5, Page Up, Ctrl-G, Ctrl-S, Alt-X, and a sequence that means nothing.
        ("a\x1b[15~\x1b[5~\x07\x13\x1bx\x1b[99;99zb", "ab"),
        ("\x1b[A\x1b[A\x1b[Bc", "abc"),
    ];
    let keys = edits.map(|(keys, _)| format!("{keys}\r")).concat();
    let lines = edits.map(|(_, line)| line);
    assert_eq!(answers_from(ADVENTURE, "Squirtle", &keys), lines);
    assert_eq!(answers_from(QUICK, "Attack?", &keys), lines);
}

#[test]
fn wide_characters_and_long_lines_show_as_they_stand() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, &format!("{QUICK} --mute"), FULL_SIZE);
    pty.wait_for("Attack?");
    pty.press("aピカ\x7fb");
    pty.wait_until("the line", |screen| screen.trim_end().ends_with("\n> aピb"));
    pty.press(&format!("{}end", "x".repeat(200)));
    let screen = pty.wait_for("xend");
    assert!(screen.lines().last().unwrap().starts_with("> xxx"));
    assert!(screen.contains("Attack?"));
}
