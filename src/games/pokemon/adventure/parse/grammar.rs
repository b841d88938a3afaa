//! Matches a sentence against `grammar.yaml` and `questions.yaml`.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    ops::Range,
    sync::LazyLock,
};

use indexmap::IndexMap;
use serde::Deserialize;
use strum::EnumString;

use super::{
    descriptions::{Effect, Role},
    idioms::Act,
    sentence::ARTICLES,
};
use crate::{
    engine::{
        pattern::{self, Follower},
        sentence::{openers, synonyms},
        text::fold,
    },
    games::pokemon::adventure::Adventure,
};

const LONGEST_NAME: usize = 4;

type Pattern = pattern::Pattern<Slot>;
type Match = pattern::Match<Slot>;
type Acts = IndexMap<Act, Pattern>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Slot {
    Member,
    /// A member, but not by a number or a pronoun.
    Named,
    /// A member, perhaps with `'s`.
    Owner,
    /// The member who is out.
    Active,
    Foe,
    /// The foe, by its name.
    Enemy,
    Trainer,
    Move,
    /// The move, member or ware that is not wanted.
    Other,
    /// What is used on a member: no ball or charm.
    Item,
    Ball,
    Ware,
    Species,
    Type,
    Way,
    Count,
    Ordinal,
    /// The last word, as it was typed.
    Name,
    /// All the words that are left.
    Rest,
    /// Any words, or none.
    Any,
}

#[derive(Deserialize)]
pub(super) struct Grammar {
    phrases: HashMap<String, Pattern>,
    pub roles: IndexMap<Role, Pattern>,
    pub effects: IndexMap<Effect, Pattern>,
    pub shop: Acts,
    pub question: Acts,
    pub porch: Acts,
    pub map: Acts,
    pub battle: Acts,
    pub anywhere: Acts,
    pub loose_porch: Acts,
    pub loose_map: Acts,
    pub loose_battle: Acts,
    /// By the reply to each.
    pub retorts: IndexMap<String, Pattern>,
    pub doubts: Pattern,
}

#[derive(Deserialize)]
pub(super) struct Questions {
    pub asking: Pattern,
    pub requests: Pattern,
    pub looking: Pattern,
    /// By the answer to each.
    pub notes: IndexMap<String, Pattern>,
    pub starters: String,
    pub allowed: String,
    pub topics: Vec<Acts>,
}

pub(super) static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("grammar.yaml")).expect("a test reads it"));
pub(super) static QUESTIONS: LazyLock<Questions> = LazyLock::new(|| {
    serde_yaml::from_str(include_str!("questions.yaml")).expect("a test reads it")
});

pub(super) static ORDER_WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let it = &*GRAMMAR;
    let acts = [
        &it.shop,
        &it.question,
        &it.porch,
        &it.map,
        &it.battle,
        &it.anywhere,
        &it.loose_porch,
        &it.loose_map,
        &it.loose_battle,
    ];
    let all = (acts.into_iter().flat_map(IndexMap::values))
        .chain(it.phrases.values())
        .chain(it.roles.values())
        .chain(it.effects.values())
        .chain(it.retorts.values());
    let polite = openers().flat_map(str::split_whitespace);
    all.flat_map(Pattern::words).chain(polite).collect()
});
pub(super) static QUESTION_WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let it = &*QUESTIONS;
    let all = ([&it.asking, &it.looking, &GRAMMAR.doubts].into_iter())
        .chain(it.notes.values())
        .chain(it.topics.iter().flat_map(IndexMap::values));
    all.flat_map(Pattern::words).collect()
});

/// What the slots of a pattern took.
#[derive(Default)]
pub(super) struct Names(Vec<(Slot, String)>);

impl Names {
    pub fn all<'a>(&'a self, slots: &'a [Slot]) -> impl Iterator<Item = &'a str> {
        let of = |slot| self.0.iter().filter(move |it| it.0 == slot);
        slots.iter().copied().flat_map(of).map(|it| it.1.as_str())
    }

    pub fn get(&self, slot: Slot) -> Option<&str> {
        let (_, name) = self.0.iter().find(|it| it.0 == slot)?;
        Some(name)
    }
}

pub(super) struct Matcher<'a> {
    game: &'a Adventure,
    typed: Vec<&'a str>,
    /// Folded and without articles, each with its place in `typed`.
    words: Vec<(String, usize)>,
    /// Many patterns ask about the same words.
    names: HashMap<(Slot, Range<usize>), Option<String>>,
}

impl<'a> Matcher<'a> {
    pub fn new(game: &'a Adventure, text: &'a str) -> Self {
        let typed = Vec::from_iter(text.split_whitespace());
        let words = typed.iter().map(|it| fold(it)).zip(0..);
        let words = words.filter(|(it, _)| !it.is_empty() && !ARTICLES.contains(&it.as_str()));
        Self {
            game,
            words: words.collect(),
            typed,
            names: HashMap::new(),
        }
    }

    pub fn whole(&self) -> Range<usize> {
        0..self.words.len()
    }

    /// As it was typed.
    pub fn text(&self, span: &Range<usize>) -> String {
        self.typed[self.words[span.start].1..=self.words[span.end - 1].1].join(" ")
    }

    /// The sentence with none, some and all of its openers and closers left out, the longest first.
    pub fn cores(&mut self) -> Vec<Range<usize>> {
        let all = self.words.len();
        let (mut starts, mut ends) = (BTreeSet::from([0]), BTreeSet::from([all]));
        for at in 0..all {
            if starts.contains(&at) {
                starts.extend(
                    self.from(&GRAMMAR.phrases["opener"], at..at + 1)
                        .map(|it| it.at),
                );
            }
        }
        for at in (1..all).rev() {
            // `on buddy` names somebody.
            let is_object = ["on", "at", "to", "with", "from"].contains(&&*self.words[at - 1].0);
            let is_idiom = at > 1 && ["go", "carry", "move"].contains(&&*self.words[at - 2].0);
            let mut closers = self.from(&GRAMMAR.phrases["closer"], at..at + 1);
            if closers.any(|it| ends.contains(&it.at)) && (!is_object || is_idiom) {
                ends.insert(at);
            }
        }
        let spans = starts
            .iter()
            .flat_map(|&start| ends.iter().map(move |&end| start..end));
        let mut spans = Vec::from_iter(spans.filter(|it| !it.is_empty()));
        spans.sort_by_key(|it| all - it.len());
        spans
    }

    /// Each way in which the pattern accounts for every word of the span.
    pub fn matches(&mut self, pattern: &Pattern, span: &Range<usize>) -> Vec<Names> {
        let found = self.from(pattern, span.start..span.start + 1);
        let whole = found.filter(|it| it.at == span.end);
        whole.map(|it| self.names_in(&it)).collect()
    }

    /// Each way in which the pattern fits some words that begin at one of `starts`.
    pub fn finds(&mut self, pattern: &Pattern, starts: Range<usize>) -> Vec<Names> {
        let found = self.from(pattern, starts);
        found.map(|it| self.names_in(&it)).collect()
    }

    fn from(&mut self, pattern: &Pattern, starts: Range<usize>) -> std::vec::IntoIter<Match> {
        let start = |at| Match {
            at,
            slots: Vec::new(),
        };
        let starts = Vec::from_iter(starts.map(start));
        self.follow(pattern, &starts).into_iter()
    }

    /// A phrase any number of times, or not at all. What it names is not kept.
    fn repeat(&mut self, name: &str, from: &Match) -> Vec<Match> {
        let (phrase, mut ends) = (&GRAMMAR.phrases[name], BTreeSet::from([from.at]));
        for at in from.at..self.words.len() {
            if ends.contains(&at) {
                ends.extend(self.from(phrase, at..at + 1).map(|it| it.at));
            }
        }
        Vec::from_iter(ends.into_iter().map(|at| Match { at, ..from.clone() }))
    }

    fn names_in(&self, found: &Match) -> Names {
        let named = |key: &(Slot, Range<usize>)| Some((key.0, self.names.get(key)?.clone()?));
        Names(found.slots.iter().filter_map(named).collect())
    }

    fn fill(&self, slot: Slot, span: Range<usize>) -> Option<String> {
        let is_last = span.end == self.words.len();
        let words = Vec::from_iter(self.words[span.clone()].iter().map(|it| it.0.as_str()));
        match slot {
            Slot::Rest => is_last.then(|| self.text(&span)),
            Slot::Name => (span.len() == 1).then(|| self.text(&span)),
            _ => self.game.fill(slot, &words.join(" ")),
        }
    }
}

impl Follower<Slot> for Matcher<'_> {
    fn word(&mut self, word: &str, from: &Match) -> Option<Match> {
        (self.words.get(from.at)?.0 == word).then(|| Match {
            at: from.at + 1,
            slots: from.slots.clone(),
        })
    }

    fn slot(&mut self, slot: Slot, from: &Match) -> Vec<Match> {
        let all = self.words.len();
        let last = match slot {
            Slot::Any => {
                return Vec::from_iter((from.at..=all).map(|at| Match { at, ..from.clone() }));
            }
            Slot::Rest => all,
            _ => all.min(from.at + LONGEST_NAME),
        };
        let mut found = Vec::new();
        for at in from.at + 1..=last {
            let key = (slot, from.at..at);
            if !self.names.contains_key(&key) {
                self.names.insert(key.clone(), self.fill(slot, from.at..at));
            }
            if self.names[&key].is_some() {
                let mut slots = from.slots.clone();
                slots.push(key);
                found.push(Match { at, slots });
            }
        }
        found
    }

    fn phrase(&mut self, name: &str, from: &[Match]) -> Vec<Match> {
        if let Some(name) = name.strip_suffix('*') {
            return from.iter().flat_map(|it| self.repeat(name, it)).collect();
        }
        if let Some(phrase) = GRAMMAR.phrases.get(name) {
            return self.follow(phrase, from);
        }
        let ways = match name {
            "polite" => Vec::from_iter(openers()),
            verb => Vec::from_iter(synonyms(verb)),
        };
        let may_fit = |way: &&str| {
            let mut next = from.iter().filter_map(|it| self.words.get(it.at));
            next.any(|it| way.starts_with(&it.0))
        };
        let ways = ways.into_iter().filter(may_fit).map(Pattern::literal);
        self.follow(&Pattern::Any(ways.collect()), from)
    }
}
