//! The board, through a real terminal.

use crate::support::{Sandbox, pty::Pty};

const TEAMS: &str =
    "battle team pikachu,onix,lapras --foe gengar,snorlax,starmie --seed 1 --pace fast";

#[test]
fn all_that_a_decision_needs_is_on_one_screen_at_both_sizes() {
    for size in [(80, 24), (60, 20)] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(&sandbox, TEAMS, size);
        let screen = pty.wait_for("Your move");
        for needed in [
            "●",
            "1 Thunderbolt",
            "4 Thunder Wave",
            "5 guard",
            "7 Lapras",
            "Starmie",
            "You move second",
        ] {
            assert!(screen.contains(needed), "{needed} at {size:?}:\n{screen}");
        }
        pty.type_line("6");
        pty.wait_for("1 Rock Slide");
    }
}

#[test]
fn the_first_persons_choice_is_never_shown_to_the_second() {
    for flags in ["", "--plain"] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(&sandbox, &format!("{TEAMS} --versus {flags}"), (80, 24));
        pty.wait_for("Player 1, your move");
        pty.type_line("switch lap");
        pty.wait_for("Player 2, your move");
        assert!(!pty.output().contains("switch lap"), "{}", pty.screen());
        pty.type_line("guard");
        pty.wait_for("1 Ice Beam");
    }
}
