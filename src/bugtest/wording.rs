//! The English of test plans, as `wording.yaml` has it and explains it.

use std::{
    collections::HashMap,
    sync::{LazyLock, OnceLock},
};

use regex::{Captures, Regex};
use serde::Deserialize;

use super::comparable::comparable;

pub static WORDING: LazyLock<Wording> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("wording.yaml")).expect("a test reads it"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wording {
    pub lead_in: Pattern,
    pub starting: Pattern,
    pub watching: Pattern,
    pub repeating: Pattern,
    pub typing: Vec<(Pattern, String)>,
    pub trying: Vec<(Pattern, String)>,
    pub padding: Words,
    pub vague: Pattern,
    pub command_padding: Words,
    pub showing: Words,
    pub framing: Words,
    pub denying: Words,
    pub filler: Words,
    pub meanings: Vec<(Pattern, Vec<String>)>,
    pub questions: Pattern,
    pub describing: Pattern,
    pub speaking: Pattern,
    pub unticked: Words,
    pub closed: Pattern,
    pub open: Pattern,
    pub tours: Vec<String>,
    tour_answers: usize,
    slow_games: HashMap<String, usize>,
    pub odd_answers: Vec<String>,
}

#[derive(Deserialize)]
pub struct Words(Vec<String>);

/// Compiled when it is first used: most sheets need none.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Pattern {
    source: String,
    #[serde(skip)]
    anywhere: OnceLock<Regex>,
    #[serde(skip)]
    whole: OnceLock<Regex>,
}

impl Wording {
    /// `game` is its bare command.
    pub fn tour_answers(&self, game: &str) -> usize {
        *self.slow_games.get(game).unwrap_or(&self.tour_answers)
    }
}

impl Words {
    pub fn has(&self, word: &str) -> bool {
        self.0
            .contains(&comparable(word.trim_end_matches([',', '.', ':'])))
    }
}

impl Pattern {
    pub fn find<'t>(&self, text: &'t str) -> Option<&'t str> {
        let regex = self.anywhere.get_or_init(|| compiled(&self.source));
        regex.find(text).map(|it| it.as_str())
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.find(text).is_some()
    }

    /// Its groups, if it matches the whole text.
    pub fn read<'t>(&self, text: &'t str) -> Option<Captures<'t>> {
        let whole = || compiled(&format!("^(?:{})$", self.source));
        self.whole.get_or_init(whole).captures(text)
    }

    /// `template` with the groups for `$1` and `$2`, if it matches the whole text.
    pub fn rewrite(&self, text: &str, template: &str) -> Option<String> {
        let mut rewritten = String::new();
        self.read(text)?.expand(template, &mut rewritten);
        Some(rewritten)
    }
}

fn compiled(pattern: &str) -> Regex {
    Regex::new(&format!("(?i){pattern}")).expect("the pattern is valid")
}
