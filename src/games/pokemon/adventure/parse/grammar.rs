//! Matches a whole sentence against `grammar.yaml`.

use std::{collections::HashMap, ops::Range, sync::LazyLock};

use indexmap::IndexMap;
use serde::Deserialize;
use strum::EnumString;

use super::{idioms::Act, sentence::ARTICLES};
use crate::{
    engine::{
        pattern::{self, Follower},
        sentence::synonyms,
    },
    games::pokemon::adventure::Adventure,
};

const LONGEST_NAME: usize = 3;

type Pattern = pattern::Pattern<Slot>;
type Match = pattern::Match<Slot>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Slot {
    Member,
    /// A member, perhaps with `'s`.
    Owner,
    /// The member who is out.
    Active,
    Foe,
    Move,
    /// What is used on a member: no ball or charm.
    Item,
    Ware,
    Species,
}

#[derive(Deserialize)]
pub(super) struct Grammar {
    phrases: HashMap<String, Pattern>,
    pub porch: IndexMap<Act, Pattern>,
    pub map: IndexMap<Act, Pattern>,
    pub battle: IndexMap<Act, Pattern>,
    pub anywhere: IndexMap<Act, Pattern>,
    /// By the reply to each.
    pub retorts: IndexMap<String, Pattern>,
}

pub(super) static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("grammar.yaml")).expect("a test reads it"));

impl Grammar {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let acts = [&self.porch, &self.map, &self.battle, &self.anywhere];
        let acts = acts.into_iter().flat_map(IndexMap::values);
        let all = acts.chain(self.phrases.values());
        all.chain(self.retorts.values()).flat_map(Pattern::words)
    }
}

pub(super) struct Matcher<'a> {
    game: &'a Adventure,
    /// Without articles.
    words: Vec<String>,
    /// Many patterns ask about the same words.
    names: HashMap<(Slot, Range<usize>), Option<String>>,
}

impl<'a> Matcher<'a> {
    pub fn new(game: &'a Adventure, mut words: Vec<String>) -> Self {
        words.retain(|it| !ARTICLES.contains(&it.as_str()));
        let names = HashMap::new();
        Self { game, words, names }
    }

    /// What the slots name, for each way in which the pattern accounts for every word.
    pub fn matches(&mut self, pattern: &Pattern) -> Vec<Vec<(Slot, String)>> {
        let start = Match {
            at: 0,
            slots: Vec::new(),
        };
        let mut found = self.follow(pattern, &[start]);
        found.retain(|it| it.at > 0 && it.at == self.words.len());
        let named = |key: &(Slot, Range<usize>)| Some((key.0, self.names.get(key)?.clone()?));
        Vec::from_iter(
            found
                .iter()
                .map(|it| Vec::from_iter(it.slots.iter().filter_map(named))),
        )
    }
}

impl Follower<Slot> for Matcher<'_> {
    fn word(&mut self, word: &str, from: &Match) -> Option<Match> {
        (self.words.get(from.at)? == word).then(|| Match {
            at: from.at + 1,
            slots: from.slots.clone(),
        })
    }

    fn slot(&mut self, slot: Slot, from: &Match) -> Vec<Match> {
        let mut found = Vec::new();
        for at in from.at + 1..=self.words.len().min(from.at + LONGEST_NAME) {
            let key = (slot, from.at..at);
            let fill = || self.game.fill(slot, &self.words[from.at..at].join(" "));
            if self.names.entry(key.clone()).or_insert_with(fill).is_some() {
                let mut slots = from.slots.clone();
                slots.push(key);
                found.push(Match { at, slots });
            }
        }
        found
    }

    fn phrase(&mut self, name: &str, from: &[Match]) -> Vec<Match> {
        match GRAMMAR.phrases.get(name) {
            Some(phrase) => self.follow(phrase, from),
            None => {
                let verb = Pattern::Any(synonyms(name).map(Pattern::literal).collect());
                self.follow(&verb, from)
            }
        }
    }
}
