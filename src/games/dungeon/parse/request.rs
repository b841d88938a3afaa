//! What follows a sentence's verb, and the ways to match it against names.

use crate::{
    content::Id,
    engine::{
        Rejection,
        sentence::{self, Object, is_same_noun},
    },
    games::dungeon::{data::Words, rules::Action, state::StateView},
};

pub type Reading = Result<Action, Rejection>;

pub struct Request<'a> {
    pub state: StateView<'a>,
    pub known: &'static Words,
    /// As typed, and folded.
    pub words: Vec<String>,
    pub object: Object,
}

/// The words of a name that tell it from others.
pub fn key_words(name: &str) -> Vec<String> {
    Object::new(&sentence::split(name)).nouns.concat()
}

impl<'a> Request<'a> {
    pub fn new(state: StateView<'a>, words: Vec<String>) -> Self {
        let object = Object::new(&words);
        Self {
            state,
            known: &state.world.words,
            words,
            object,
        }
    }

    /// Whether it names nothing: `attack`, `hit it`.
    pub fn is_bare(&self) -> bool {
        self.object.nouns.is_empty()
    }

    pub fn noun_words(&self) -> impl DoubleEndedIterator<Item = &String> {
        self.object.nouns.iter().flatten()
    }

    /// Whether a typed word means one of these, as it is or as a synonym.
    pub fn is_among(&self, word: &str, list: &[String]) -> bool {
        let synonym = self
            .known
            .nouns
            .get(word)
            .or_else(|| self.known.nouns.get(word.strip_suffix('s')?));
        let means = |other: &String| is_same_noun(word, other) || synonym == Some(other);
        list.iter().any(means)
    }

    pub fn mentions(&self, list: &[String]) -> bool {
        self.noun_words().any(|word| self.is_among(word, list))
    }

    /// The words of a name, and of whatever else its description calls it.
    pub fn names_of<T>(&self, id: &Id<T>) -> Vec<String> {
        let description = self.state.world.descriptions.get(&id.cast());
        let called = description.into_iter().flat_map(|it| &it.called);
        called
            .map(String::as_str)
            .chain([id.as_str()])
            .flat_map(key_words)
            .collect()
    }
}

/// Or else the first refusal.
pub fn first_accepted(readings: impl Iterator<Item = Reading>) -> Option<Reading> {
    readings.min_by_key(Result::is_err)
}
