//! Control runs: the same game with other dice and other answers, to see what else it can do.

use super::{
    Case, Player, answers::Answer, outcome::play, run_output::RunOutput, wording::WORDING,
};
use crate::{
    engine::{Dice, SeededDice},
    runtime::{Capture, script_line},
};

/// For a prompt that has no menu.
const NAME: &str = "Robin";
const ODD_ANSWER_PERCENT: u32 = 20;
/// How many answers each of the runs that try to fail a row gets.
const LENGTHS: [usize; 10] = [1, 1, 2, 2, 4, 4, 16, 16, 64, 64];

/// Whether `holds` is false of some run with other answers and other dice, with or without the
/// options of the case's command.
pub fn can_fail(player: &mut dyn Player, case: &Case, holds: impl Fn(&RunOutput) -> bool) -> bool {
    let nonsense = Case {
        command: case.command,
        answers: vec![Answer::Line(WORDING.odd_answers[0].clone())],
        ..Case::default()
    };
    if play(player, &nonsense, with_events()).is_ok_and(|it| !holds(&it)) {
        return true;
    }
    let games = player.games(case).unwrap_or_default();
    let bare = games
        .first()
        .map(|it| it.words.join(" "))
        .unwrap_or_default();
    let commands = [case.command, &bare].into_iter().cycle();
    let most = WORDING.tour_answers(&bare) / 4;
    let mut runs = (1..).zip(LENGTHS).zip(commands);
    runs.any(|((number, answers), command)| {
        run(player, command, number, answers.min(most)).is_some_and(|it| !holds(&it))
    })
}

/// Up to so many answers, picked at random. A number always gives the same run.
pub fn run(
    player: &mut dyn Player,
    command: &str,
    number: u64,
    mut answers: usize,
) -> Option<RunOutput> {
    let mut dice = SeededDice::new(number);
    let stand_in = move |choices: &[&str]| {
        answers = answers.checked_sub(1)?;
        Some(match dice.pick(choices) {
            None => NAME.to_owned(),
            Some(_) if dice.chance(ODD_ANSWER_PERCENT) => dice.pick(&WORDING.odd_answers)?.clone(),
            Some(choice) => script_line(choice),
        })
    };
    let case = Case {
        command,
        seed: (!command.contains("--seed")).then_some(number),
        ..Case::default()
    };
    let capture = Capture {
        stand_in: Some(Box::new(stand_in)),
        ..with_events()
    };
    play(player, &case, capture).ok()
}

fn with_events() -> Capture {
    Capture {
        events: Some(Vec::new()),
        ..Capture::default()
    }
}
