//! The ways to say one thing: `(pull|tug) [on] door`, `<give> {item} to {person}`.

use serde::Deserialize;
use strum::EnumString;

use crate::engine::{sentence::split, text::fold};

const MAX_DEPTH: usize = 8;

/// Where a sentence names something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Slot {
    /// With its count.
    Item,
    /// Anything that can be looked at.
    Thing,
    /// A second such thing, which has only to be here.
    Other,
    Person,
    Monster,
    Ability,
    Place,
    Landmark,
    Way,
    /// Any words at all.
    Words,
}

/// `|` or a new line parts alternatives, `( )` groups them, and `[ ]` may be left out.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub enum Pattern {
    Word(String),
    /// `<name>`: another pattern, or one of the lists of `words.yaml`.
    Phrase(String),
    /// `{name}`
    Slot(Slot),
    All(Vec<Pattern>),
    Any(Vec<Pattern>),
}

impl Pattern {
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
            (_, Some(name)) => name.parse().map(Self::Slot),
            _ => Ok(Self::Word(fold(token))),
        }
        .map_err(|_| format!("there is no {token}"))
    }
}

impl TryFrom<String> for Pattern {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut text = text.trim().replace('\n', "|");
        for mark in ["(", ")", "[", "]", "|"] {
            text = text.replace(mark, &format!(" {mark} "));
        }
        Self::read(&mut text.split_whitespace(), None, 0)
    }
}
