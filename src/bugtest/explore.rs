//! Finds a short way to each prompt of a game, by playing it.

use std::{cell::RefCell, rc::Rc};

use indexmap::IndexMap;
use serde::Deserialize;

use super::{Case, Player, answers::Answer, outcome::play, run_output::RunOutput};
use crate::{
    engine::{Dice, GlobalVerb, SeededDice},
    runtime::{AnswerStatus, Capture, script_line},
};

pub const NAME: &str = "Robin";
/// A longer list is one of names, which all lead to the same prompt.
const MAX_COMMANDS: usize = 20;
const WALKS: u64 = 12;
const ANSWERS_A_WALK: usize = 60;
/// How often a walk is played again, to make it shorter.
const MAX_TRIES: usize = 120;

/// A `prompt` event.
#[derive(Deserialize)]
pub struct Asked {
    pub id: String,
    pub kind: String,
    pub choices: Vec<String>,
}

pub struct Reached {
    pub prompt: Asked,
    /// The lines of a script.
    pub way: Vec<String>,
}

pub struct Explorer<'a, P> {
    pub player: P,
    pub command: &'a str,
    pub seed: u64,
}

impl Asked {
    /// The answers worth a try each: all that are offered, or else the two ends of the list.
    pub fn good_answers(&self) -> Vec<String> {
        match &self.choices[..] {
            [] => vec![NAME.to_owned()],
            [first, .., last] if self.choices.len() > MAX_COMMANDS => {
                vec![first.clone(), last.clone()]
            }
            all => all.to_vec(),
        }
    }
}

impl<'a, P: Player> Explorer<'a, P> {
    /// Tries the answers of each prompt that turns up, and walks at random for those further off.
    pub fn prompts(&mut self) -> Result<Vec<Reached>, String> {
        let opening = self.play(&[], Capture::default())?;
        if opening.exit != 0 {
            return Err(opening.message.trim().to_owned());
        }
        let mut found = IndexMap::new();
        let (mut tried, mut walks) = (0, 1..=WALKS);
        self.note(&[], &mut found);
        loop {
            if let Some((_, Reached { prompt, way })) = found.get_index(tried) {
                let (way, answers) = (way.clone(), prompt.good_answers());
                for answer in answers {
                    self.note(&[&way[..], &[script_line(&answer)]].concat(), &mut found);
                }
                tried += 1;
            } else if let Some(number) = walks.next() {
                let (lines, prompts) = self.walk(number)?;
                for (length, prompt) in prompts.iter().enumerate().take(lines.len() + 1) {
                    if !found.contains_key(&prompt.id) {
                        let way = self.shortened(lines[..length].to_vec(), &prompt.id);
                        self.note(&way, &mut found);
                    }
                }
            } else {
                return Ok(found.into_values().collect());
            }
        }
    }

    pub fn case(&self, lines: &[String]) -> Case<'a> {
        Case {
            command: self.command,
            seed: Some(self.seed),
            answers: lines.iter().cloned().map(Answer::Line).collect(),
            ..Case::default()
        }
    }

    pub fn play(&mut self, lines: &[String], mut capture: Capture) -> Result<RunOutput, String> {
        capture.events = Some(Vec::new());
        let case = self.case(lines);
        play(&mut self.player, &case, capture)
    }

    fn note(&mut self, way: &[String], found: &mut IndexMap<String, Reached>) {
        if let Some(prompt) = self.prompt_after(way) {
            let way = way.to_vec();
            (found.entry(prompt.id.clone())).or_insert(Reached { prompt, way });
        }
    }

    /// What is being asked once every one of these has been taken.
    fn prompt_after(&mut self, lines: &[String]) -> Option<Asked> {
        let output = self.play(lines, Capture::default()).ok()?;
        let were_taken = (output.statuses.iter()).all(|&it| it == AnswerStatus::Accepted);
        let prompt = prompts_in(&output).into_iter().nth(lines.len());
        prompt.filter(|_| were_taken)
    }

    /// Its answers, and the prompt before each.
    fn walk(&mut self, number: u64) -> Result<(Vec<String>, Vec<Asked>), String> {
        let (mut dice, lines) = (SeededDice::new(number), Rc::new(RefCell::new(Vec::new())));
        let given = Rc::clone(&lines);
        let stand_in = move |choices: &[&str]| {
            let mut choices = choices.to_vec();
            choices.retain(|it| it.parse::<GlobalVerb>().is_err());
            // A game lists first what moves it on.
            if dice.chance(50) {
                choices.truncate(1);
            }
            let line = script_line(dice.pick(&choices).unwrap_or(&NAME));
            let mut given = given.borrow_mut();
            (given.len() < ANSWERS_A_WALK).then(|| {
                given.push(line.clone());
                line
            })
        };
        let capture = Capture {
            stand_in: Some(Box::new(stand_in)),
            ..Capture::default()
        };
        let prompts = prompts_in(&self.play(&[], capture)?);
        Ok((lines.take(), prompts))
    }

    /// Leaves out ever shorter stretches of the way, where it still leads to the prompt.
    fn shortened(&mut self, mut way: Vec<String>, id: &str) -> Vec<String> {
        let (mut stretch, mut at) = (way.len().div_ceil(2), 0);
        for _ in 0..MAX_TRIES {
            if at + stretch > way.len() {
                (stretch, at) = (stretch / 2, 0);
            }
            if stretch == 0 || stretch > way.len() {
                break;
            }
            let shorter = [&way[..at], &way[at + stretch..]].concat();
            match self.prompt_after(&shorter).is_some_and(|it| it.id == id) {
                true => way = shorter,
                false => at += stretch,
            }
        }
        way
    }
}

pub fn prompts_in(output: &RunOutput) -> Vec<Asked> {
    let whole = output.whole();
    let prompts = output.named("prompt", &whole);
    let prompts = prompts.filter_map(|index| serde_json::from_str(output.json(index)).ok());
    prompts.collect()
}
