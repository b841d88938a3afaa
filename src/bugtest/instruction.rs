//! Steps in a tester's own words, such as `Choose Pikachu`. The game always hears them first.

use std::{collections::HashSet, mem, sync::LazyLock};

use regex::Regex;

use super::{
    Case, Player,
    answers::{self, Answer},
    comparable::comparable,
    outcome::play,
    run_output::RunOutput,
    text::{inside_quotes, shown},
    wording::{Pattern, WORDING},
};
use crate::{
    engine::text::fold,
    runtime::{AnswerStatus, Capture, EMPTY_ANSWER, script_line},
};

/// Each one plays its case again.
const MAX_INSTRUCTIONS: usize = 200;
/// A rejected answer of so many words is taken for a description.
const SENTENCE_WORDS: usize = 5;

static BETWEEN_STEPS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i),? (?:and then|and|then) |\.? [0-9]+[.)] |\. ").expect("the pattern is valid")
});

enum Reading {
    Several(Vec<String>),
    /// `Mew and Onix`: several, if the game takes the first.
    List(Vec<String>),
    NoAnswer,
    Typed(String),
    /// Only if the game takes it.
    Tried(String),
    /// It describes an answer that only a person could think of.
    Vague,
    AsItStands,
}

fn read(step: &str, command: &str) -> Reading {
    let step = &Vec::from_iter(step.split_whitespace()).join(" ");
    let lead_in = WORDING.lead_in.find(step).unwrap_or_default();
    let text = step[lead_in.len()..].trim_end_matches('.');
    let parts = Vec::from_iter(BETWEEN_STEPS.split(text).map(str::trim));
    // Mr. Mime is one Pokémon, and bread and butter one answer.
    if let [_, later @ ..] = &parts[..]
        && (text.contains(" 2. ") || later.iter().any(|it| read_one(it, command).is_some()))
    {
        return Reading::Several(parts.into_iter().map(str::to_owned).collect());
    }
    if let Some(repeated) = WORDING.repeating.read(text) {
        let times = repeated.get(2).and_then(|it| it.as_str().parse().ok());
        return Reading::Several(vec![repeated[1].to_owned(); times.unwrap_or(2)]);
    }
    match read_one(text, command) {
        Some(reading) => reading,
        None if WORDING.vague.is_in(step) || text.split(' ').count() >= SENTENCE_WORDS => {
            Reading::Vague
        }
        None if parts.len() > 1 => Reading::List(parts.into_iter().map(str::to_owned).collect()),
        None if text != step => Reading::Tried(text.to_owned()),
        None => Reading::AsItStands,
    }
}

fn read_one(text: &str, command: &str) -> Option<Reading> {
    let is_played = |game: regex::Match| fold(command).contains(&fold(game.as_str()));
    let started = WORDING.starting.read(text);
    if started.is_some_and(|it| it.get(1).is_none_or(is_played))
        || WORDING.watching.read(text).is_some()
    {
        return Some(Reading::NoAnswer);
    }
    let answer = |rules: &[(Pattern, String)], reading: fn(String) -> Reading| {
        let answer = rules.iter().find_map(|(it, to)| it.rewrite(text, to))?;
        let mut words = Vec::from_iter(answer.split(' ').skip_while(|it| WORDING.padding.has(it)));
        while words.pop_if(|it| WORDING.padding.has(it)).is_some() {}
        let answer = words.join(" ");
        Some(match inside_quotes(&answer) {
            Some(inside) => reading(script_line(inside)),
            None if answer.is_empty() || WORDING.vague.is_in(&answer) => Reading::Vague,
            None => reading(answers::as_line(&answer)),
        })
    };
    answer(&WORDING.typing, Reading::Typed).or_else(|| answer(&WORDING.trying, Reading::Tried))
}

/// Whether a rejection would leave these words as they are.
pub fn is_plain(words: &str) -> bool {
    matches!(read(words, ""), Reading::AsItStands)
}

/// Puts answers in place of the instructions that the game rejected. Says whether there were any.
pub fn follow(
    player: &mut dyn Player,
    case: &mut Case,
    first_try: &RunOutput,
) -> Result<bool, String> {
    let mut statuses = first_try.statuses.clone();
    let (mut from, mut followed) = (0, 0);
    while let Some((at, step)) = next_unheard(case, &statuses, from) {
        let reading = read(&step, case.command);
        from = at + 1;
        let meant = match &reading {
            Reading::List(steps) if !is_taken(player, case, at, &steps[0])? => continue,
            Reading::Several(steps) | Reading::List(steps) => answers::of_steps(steps)?,
            Reading::NoAnswer => Vec::new(),
            Reading::Typed(line) | Reading::Tried(line) => vec![Answer::Line(line.clone())],
            Reading::Vague => {
                case.vague_steps.push(at);
                continue;
            }
            Reading::AsItStands => continue,
        };
        followed += 1;
        if followed > MAX_INSTRUCTIONS {
            return Err(format!(
                "The Input passes the limit of {MAX_INSTRUCTIONS} instructions: give bare answers."
            ));
        }
        case.replace_answer(at, meant);
        let tried = try_out(player, case, at)?;
        let is_rejected = matches!(tried.get(at), Some(AnswerStatus::Rejected { .. }));
        match (reading, is_rejected) {
            (Reading::Tried(_), true) => case.answers[at] = Answer::Line(step),
            (Reading::Typed(line), true) if line.split(' ').count() > 2 => {
                case.vague_steps.push(at);
            }
            _ => {}
        }
        (statuses, from) = (tried, at);
    }
    Ok(followed > 0)
}

/// What comes of the answers, as far as the one at `at` and the last that may be an instruction.
fn try_out(player: &mut dyn Player, case: &Case, at: usize) -> Result<Vec<AnswerStatus>, String> {
    let last = case
        .answers
        .iter()
        .rposition(|it| matches!(it, Answer::Words(_)));
    let answers = case.answers.iter().take(last.unwrap_or(0).max(at) + 1);
    let start = Case {
        command: case.command,
        seed: case.seed,
        answers: answers.cloned().collect(),
        ..Case::default()
    };
    Ok(play(player, &start, Capture::default())?.statuses)
}

fn is_taken(
    player: &mut dyn Player,
    case: &mut Case,
    at: usize,
    answer: &str,
) -> Result<bool, String> {
    let written = mem::replace(&mut case.answers[at], Answer::Line(script_line(answer)));
    let tried = try_out(player, case, at);
    case.answers[at] = written;
    Ok(tried?.get(at) == Some(&AnswerStatus::Accepted))
}

fn next_unheard(case: &Case, statuses: &[AnswerStatus], from: usize) -> Option<(usize, String)> {
    // A recorded row names the answers that are meant to be rejected.
    let is_meant = |step| case.expected.contains(&format!("answer=\"{step}\""));
    let mut answers = case.answers.iter().zip(statuses).enumerate().skip(from);
    answers.find_map(|(at, (answer, &status))| match answer {
        Answer::Words(step) if status != AnswerStatus::Accepted && !is_meant(step) => {
            Some((at, step.clone()))
        }
        _ => None,
    })
}

/// Why a person must judge a row that took `Enter Sam` for a name, and whose checks are about Sam.
pub fn taken_for_name(case: &Case, output: &RunOutput) -> Option<String> {
    let mut seen = HashSet::new();
    case.answers.iter().find_map(|answer| {
        let Answer::Words(step) = answer else {
            return None;
        };
        if !seen.insert(step) || !output.text.contains(step) {
            return None;
        }
        let expected = comparable(&case.expected);
        let matters = match read(step, case.command) {
            Reading::Typed(name) if name == EMPTY_ANSWER => true,
            Reading::Typed(name) => expected.contains(&comparable(&name)),
            Reading::Tried(name) if step.contains(':') => expected.contains(&comparable(&name)),
            Reading::Vague => WORDING.typing.iter().any(|it| it.0.read(step).is_some()),
            _ => false,
        };
        (matters && !expected.contains(&comparable(step))).then(|| {
            format!(
                "the game took all of \"{}\" for a name: put the name in quotes",
                shown(step)
            )
        })
    })
}

/// What a second column of steps gives that was not played.
pub enum Unplayed {
    Instruction(String),
    Answer(String),
}

/// `None` where the steps only describe the answers that were played.
pub fn unplayed(steps: &[Answer], case: &Case) -> Option<Unplayed> {
    let played = case.answers.iter().filter_map(Answer::line);
    let played: HashSet<String> = played.chain([EMPTY_ANSWER]).map(fold).collect();
    let is_played = |line: &str| played.contains(&fold(line));
    steps.iter().find_map(|step| match step {
        _ if step
            .line()
            .map_or_else(|| case.answers.contains(step), is_played) =>
        {
            None
        }
        Answer::Words(words) => match read(words, case.command) {
            Reading::Several(steps) | Reading::List(steps) => {
                unplayed(&answers::of_steps(&steps).ok()?, case)
            }
            Reading::NoAnswer | Reading::Vague => None,
            Reading::Typed(line) | Reading::Tried(line) if is_played(&line) => None,
            Reading::Typed(_) => Some(Unplayed::Instruction(shown(words))),
            Reading::Tried(_) | Reading::AsItStands => Some(Unplayed::Answer(shown(words))),
        },
        other => Some(Unplayed::Answer(shown(other.line().unwrap_or("<restart>")))),
    })
}
