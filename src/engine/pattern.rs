//! The ways to say one thing: `(pull|tug) [on] door`, `<give> {item} to {person}`.

use std::{ops::Range, str::FromStr};

use serde::Deserialize;

use super::{sentence::split, text::fold};

const MAX_DEPTH: usize = 8;

/// `|` or a new line parts alternatives, `( )` groups them, and `[ ]` may be left out.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String", bound = "S: FromStr")]
pub enum Pattern<S> {
    Word(String),
    /// `<name>`: another pattern, or one of the lists of `words.yaml`.
    Phrase(String),
    /// `{name}`
    Slot(S),
    All(Vec<Self>),
    Any(Vec<Self>),
}

impl<S: FromStr> Pattern<S> {
    /// These words and no others. An article may be left out, as it may be put in anywhere.
    pub fn literal(text: &str) -> Self {
        let words = split(text).into_iter().enumerate();
        let words = words.filter(|(at, word)| *at == 0 || !["a", "the", "my"].contains(&&**word));
        Self::All(words.map(|(_, word)| Self::Word(word)).collect())
    }

    /// Itself, and every pattern within it.
    pub fn parts(&self) -> Vec<&Self> {
        let mut found = vec![self];
        if let Self::All(parts) | Self::Any(parts) = self {
            found.extend(parts.iter().flat_map(Self::parts));
        }
        found
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.parts().into_iter().filter_map(|part| match part {
            Self::Word(word) => Some(word.as_str()),
            _ => None,
        })
    }

    /// Reads up to the bracket that closes it, or to the end where `close` is `None`.
    fn read(
        tokens: &mut dyn Iterator<Item = &str>,
        close: Option<&str>,
        depth: usize,
    ) -> Result<Self, String> {
        let (mut choices, mut parts) = (Vec::new(), Vec::new());
        loop {
            let token = tokens.next();
            if token == close || token == Some("|") {
                if parts.is_empty() {
                    return Err("a pattern has an empty choice".to_owned());
                }
                choices.push(Self::All(std::mem::take(&mut parts)));
                if token == close {
                    choices.extend((close == Some("]")).then(|| Self::All(Vec::new())));
                    return Ok(Self::Any(choices));
                }
                continue;
            }
            parts.push(match token {
                _ if depth > MAX_DEPTH => return Err("its brackets go too deep".to_owned()),
                None | Some(")" | "]") => return Err("its brackets do not pair up".to_owned()),
                Some("(") => Self::read(tokens, Some(")"), depth + 1)?,
                Some("[") => Self::read(tokens, Some("]"), depth + 1)?,
                Some(token) => Self::read_word(token)?,
            });
        }
    }

    fn read_word(token: &str) -> Result<Self, String> {
        let between = |open: char, close: char| token.strip_prefix(open)?.strip_suffix(close);
        match (between('<', '>'), between('{', '}')) {
            (Some(name), _) => Ok(Self::Phrase(name.to_owned())),
            (_, Some(name)) => name.parse().map(Self::Slot).map_err(drop),
            _ => Ok(Self::Word(fold(token))),
        }
        .map_err(|()| format!("there is no {token}"))
    }
}

impl<S: FromStr> TryFrom<String> for Pattern<S> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut text = text.trim().replace('\n', "|");
        for mark in ["(", ")", "[", "]", "|"] {
            text = text.replace(mark, &format!(" {mark} "));
        }
        Self::read(&mut text.split_whitespace(), None, 0)
    }
}

/// How far a pattern has come, and which words each of its slots took.
#[derive(Clone, PartialEq)]
pub struct Match<S> {
    pub at: usize,
    pub slots: Vec<(S, Range<usize>)>,
}

/// Takes patterns through one sentence. A game says what its words, slots and phrases fit.
pub trait Follower<S: Copy + PartialEq> {
    fn word(&mut self, word: &str, from: &Match<S>) -> Option<Match<S>>;

    fn slot(&mut self, slot: S, from: &Match<S>) -> Vec<Match<S>>;

    fn phrase(&mut self, name: &str, from: &[Match<S>]) -> Vec<Match<S>>;

    fn follow(&mut self, pattern: &Pattern<S>, from: &[Match<S>]) -> Vec<Match<S>> {
        let mut found = Vec::new();
        let mut add = |it: Match<S>| {
            if !found.contains(&it) {
                found.push(it);
            }
        };
        match pattern {
            _ if from.is_empty() => {}
            Pattern::Word(word) => from
                .iter()
                .filter_map(|it| self.word(word, it))
                .for_each(add),
            Pattern::Slot(slot) => from
                .iter()
                .flat_map(|it| self.slot(*slot, it))
                .for_each(add),
            Pattern::Phrase(name) => self.phrase(name, from).into_iter().for_each(add),
            Pattern::Any(choices) => {
                for choice in choices {
                    self.follow(choice, from).into_iter().for_each(&mut add);
                }
            }
            Pattern::All(parts) => {
                let Some((first, rest)) = parts.split_first() else {
                    return from.to_vec();
                };
                let so_far = self.follow(first, from);
                return (rest.iter()).fold(so_far, |so_far, part| self.follow(part, &so_far));
            }
        }
        found
    }
}
