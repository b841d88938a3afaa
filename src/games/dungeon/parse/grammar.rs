//! Matches a whole sentence against `grammar.yaml`, or finds the word that does not fit.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap},
    sync::LazyLock,
};

use indexmap::IndexMap;
use serde::Deserialize;

use super::{
    nouns,
    sentence::{Act, request},
};
use crate::{
    engine::{
        Rejection,
        pattern::{self, Follower},
        sentence,
        slip::is_slip,
        text::nearest,
    },
    games::dungeon::{
        data::{Pattern, Slot, stem},
        state::StateView,
    },
};

/// They may stand before any word of a pattern.
const ARTICLES: [&str; 9] = ["the", "a", "an", "my", "our", "some", "any", "this", "that"];
const LONGEST_NOUN: usize = 9;

#[derive(Deserialize)]
pub struct Grammar {
    contractions: HashMap<String, String>,
    openers: Pattern,
    closers: Pattern,
    phrases: HashMap<String, Pattern>,
    pub acts: IndexMap<Act, Pattern>,
    /// By the reply to each.
    pub retorts: IndexMap<String, Pattern>,
    pub questions: Questions,
}

#[derive(Deserialize)]
pub struct Questions {
    pub asking: Pattern,
    pub requests: Pattern,
    pub allowed: String,
    /// By the answer to each.
    pub notes: IndexMap<String, Pattern>,
    pub topics: Vec<IndexMap<Act, Pattern>>,
}

pub static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("grammar.yaml")).expect("a test reads it"));

static WORDS: LazyLock<BTreeSet<&str>> =
    LazyLock::new(|| GRAMMAR.patterns().flat_map(Pattern::words).collect());

impl Grammar {
    fn patterns(&self) -> impl Iterator<Item = &Pattern> {
        let Questions {
            asking,
            requests,
            notes,
            topics,
            ..
        } = &self.questions;
        let tables = topics.iter().chain([&self.acts]).flat_map(IndexMap::values);
        tables
            .chain(self.phrases.values())
            .chain(self.retorts.values().chain(notes.values()))
            .chain([&self.openers, &self.closers, asking, requests])
    }
}

/// The words that the game knows, and that start as this one does.
fn alike(state: StateView, word: &str) -> impl Iterator<Item = &'static str> + use<> {
    let (first, names) = (word.chars().next(), &state.world.lexicon().words);
    let known = names
        .iter()
        .map(String::as_str)
        .chain(WORDS.iter().copied());
    known.filter(move |it| it.chars().next() == first)
}

pub fn is_known(state: StateView, word: &str) -> bool {
    nouns::is_small_word(word) || alike(state, word).any(|it| stem(it) == stem(word))
}

/// What an unknown word could be a slip for. A plural is no second choice beside its singular.
pub fn slips(state: StateView, word: &str) -> Vec<&'static str> {
    let ways = ["north", "south", "east", "west"];
    let near = alike(state, word)
        .chain(ways)
        .filter(|it| is_slip(word, it));
    let mut near = Vec::from_iter(near.filter(|_| !is_known(state, word)));
    near.sort_by_key(|it| (stem(it), strsim::osa_distance(word, it)));
    near.dedup_by_key(|it| stem(it));
    near
}

pub type Match = pattern::Match<Slot>;

pub struct Matcher<'a> {
    state: StateView<'a>,
    pub words: Vec<String>,
    /// Where the sentence starts, and where it goes on after `I want to` or `please`.
    pub starts: Vec<usize>,
    /// The first word that no pattern has got past.
    farthest: usize,
    /// The last word at which a pattern missed a noun.
    missed: usize,
}

impl<'a> Matcher<'a> {
    pub fn new(state: StateView<'a>, answer: &str) -> Self {
        let spelt_out = |words: &[String]| -> Vec<String> {
            let full = words
                .iter()
                .map(|it| GRAMMAR.contractions.get(it).unwrap_or(it));
            let full = full.flat_map(|it| it.split_whitespace());
            full.map(str::to_owned).collect()
        };
        let (all, rest) = (sentence::split(answer), sentence::words(answer));
        // No words are left of an answer that is too long to be a command.
        let words = spelt_out(if rest.is_empty() { &[] } else { &all });
        let mut starts = BTreeSet::from([0, words.len() - spelt_out(&rest).len()]);
        let mut matcher = Self {
            state,
            words,
            starts: Vec::new(),
            farthest: 0,
            missed: 0,
        };
        while let Some(start) = starts.pop_first() {
            matcher.starts.push(start);
            starts.extend(matcher.past_openers(start));
        }
        (matcher.farthest, matcher.missed) = (matcher.starts[matcher.starts.len() - 1], 0);
        matcher
    }

    /// Where the sentence goes on after words that add nothing. Whoever they name must be here.
    fn past_openers(&mut self, start: usize) -> Vec<usize> {
        let (mut found, all) = (self.follow_from(&GRAMMAR.openers, start), self.words.len());
        found.retain(|it| request(self.state, self, it).check_all_here().is_ok());
        let polite = all.saturating_sub(sentence::words(&self.words[start..].join(" ")).len());
        let ends = found.iter().map(|it| it.at).chain([polite]);
        ends.filter(|&end| start < end && end < all).collect()
    }

    fn follow_from(&mut self, pattern: &Pattern, at: usize) -> Vec<Match> {
        let slots = Vec::new();
        let mut found = self.follow(pattern, &[Match { at, slots }]);
        found.retain(|it| it.at > at);
        found
    }

    pub fn begins(&mut self, pattern: &Pattern) -> bool {
        let mut starts = self.starts.clone().into_iter();
        starts.any(|start| !self.follow_from(pattern, start).is_empty())
    }

    /// Wherever the pattern stands in the sentence: the first, and of those the longest, first.
    pub fn finds(&mut self, pattern: &Pattern) -> Vec<Match> {
        let all = self.words.len();
        let from = |start| {
            let mut found = self.follow_from(pattern, start);
            found.sort_by_key(|it| Reverse(it.at));
            found
        };
        (0..all).flat_map(from).collect()
    }

    /// The ways in which the pattern accounts for every word from `start` on.
    pub fn matches(&mut self, pattern: &Pattern, start: usize) -> Vec<Match> {
        let found = self.follow_from(pattern, start);
        let mut found = self.follow(&GRAMMAR.closers, &found);
        found.retain(|it| it.at == self.words.len());
        found
    }

    pub fn fits(&mut self, pattern: &Pattern) -> bool {
        let mut starts = self.starts.clone().into_iter();
        starts.any(|start| !self.matches(pattern, start).is_empty())
    }

    /// Where a noun was last wanted after a verb, and not found.
    pub fn missed(&self) -> usize {
        self.missed
    }

    pub fn is_stuck_at(&self, at: usize) -> bool {
        at == self.farthest && !self.starts.contains(&at)
    }

    /// Names the word at fault: one that is not known at all, or else the first that did not fit.
    pub fn blame(&self) -> Rejection {
        let rest = &self.words[self.farthest..];
        let stray = rest.iter().find(|word| !ARTICLES.contains(&word.as_str()));
        match (rest.iter().find(|word| !is_known(self.state, word)), stray) {
            (Some(word), _) => Rejection {
                suggestion: nearest(word, alike(self.state, word)).map(str::to_owned),
                ..Rejection::unknown_word(word)
            },
            (None, Some(word)) => Rejection::stray_word(word),
            (None, None) if self.words.is_empty() => {
                Rejection::new("That is not something you can do (try help).")
            }
            (None, None) => Rejection::new("That sentence stops short. Say a little more."),
        }
    }
}

impl Follower<Slot> for Matcher<'_> {
    fn phrase(&mut self, name: &str, from: &[Match]) -> Vec<Match> {
        let listed = self.state.world.lexicon().phrases.get(name);
        let phrases = GRAMMAR.phrases.get(name).into_iter().chain(listed);
        phrases.flat_map(|it| self.follow(it, from)).collect()
    }

    fn word(&mut self, word: &str, from: &Match) -> Option<Match> {
        let is_skipped = |typed: &String| typed != word && ARTICLES.contains(&typed.as_str());
        let at = from.at
            + self.words[from.at..]
                .iter()
                .position(|it| !is_skipped(it))?;
        if self.words[at] != word {
            return None;
        }
        self.farthest = self.farthest.max(at + 1);
        Some(Match {
            at: at + 1,
            ..from.clone()
        })
    }

    fn slot(&mut self, slot: Slot, from: &Match) -> Vec<Match> {
        let mut found = Vec::new();
        for end in from.at + 1..=self.words.len().min(from.at + LONGEST_NOUN) {
            if nouns::could_fill(self.state, slot, &self.words[from.at..end]) {
                let mut slots = from.slots.clone();
                slots.retain(|(other, _)| *other != slot);
                slots.push((slot, from.at..end));
                found.push(Match { at: end, slots });
            }
        }
        match found.last() {
            _ if slot == Slot::Words => {}
            Some(longest) => self.farthest = self.farthest.max(longest.at),
            None => self.missed = self.missed.max(from.at),
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::{
        content::{Pack, load},
        games::dungeon::World,
    };

    #[test]
    fn every_act_can_be_said_and_every_phrase_exists() {
        let world: World = load(&Pack::default()).unwrap();
        assert!(Act::iter().all(|act| GRAMMAR.acts.contains_key(&act)));
        let puzzles = world.places.iter().filter_map(|(_, it)| it.puzzle.as_ref());
        let puzzles = puzzles.flat_map(|it| it.also.iter().chain(it.tries.values()));
        let all = GRAMMAR.patterns().chain(puzzles);
        for part in all.flat_map(Pattern::parts) {
            if let Pattern::Phrase(name) = part {
                let is_listed = world.lexicon().phrases.contains_key(name);
                assert!(is_listed || GRAMMAR.phrases.contains_key(name), "{name}");
            }
        }
    }
}
