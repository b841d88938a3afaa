//! The stable name of an entry, by which other entries and saves refer to it.

use std::{
    borrow::Cow,
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
    marker::PhantomData,
    sync::Arc,
};

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, Visitor},
};

use super::Label;
use crate::engine::text::fold_into;

/// Names an entry of a `Table<T>`. Shown as written, and compared as answers are:
/// `Thunder Shock` and `thunder-shock` are one id.
pub struct Id<T> {
    spelling: Spelling,
    table: PhantomData<fn() -> T>,
}

/// A start reads thousands, so the text and its folded form share one allocation.
#[derive(Clone)]
struct Spelling {
    both: Arc<str>,
    text_length: usize,
}

impl Spelling {
    fn new(text: &str) -> Self {
        let mut both = String::with_capacity(2 * text.len());
        both.push_str(text);
        fold_into(&mut both, text);
        Self {
            both: both.into(),
            text_length: text.len(),
        }
    }

    fn read(text: &str) -> Result<Self, String> {
        let spelling = Self::new(Label::check(text)?);
        match spelling.key().is_empty() {
            true => Err("a name needs a letter or a digit".to_owned()),
            false => Ok(spelling),
        }
    }

    #[inline]
    fn key(&self) -> &[u8] {
        &self.both.as_bytes()[self.text_length..]
    }
}

struct SpellingVisitor;

impl Visitor<'_> for SpellingVisitor {
    type Value = Spelling;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Spelling, E> {
        Spelling::read(text).map_err(E::custom)
    }
}

impl<T> Id<T> {
    pub fn new(text: &str) -> Self {
        Self::spelt(Spelling::new(text))
    }

    fn spelt(spelling: Spelling) -> Self {
        let table = PhantomData;
        Self { spelling, table }
    }

    pub fn as_str(&self) -> &str {
        &self.spelling.both[..self.spelling.text_length]
    }

    /// The same name, for a table that adds to this one's entries.
    pub fn cast<U>(&self) -> Id<U> {
        Id::spelt(self.spelling.clone())
    }

    pub(super) fn read(text: &str) -> Result<Self, String> {
        Spelling::read(text).map(Self::spelt)
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        self.cast()
    }
}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.spelling.key() == other.spelling.key()
    }
}

impl<T> Eq for Id<T> {}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.spelling.key().cmp(other.spelling.key())
    }
}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write(self.spelling.key());
    }
}

impl<T> fmt::Display for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

impl<T> JsonSchema for Id<T> {
    fn schema_name() -> Cow<'static, str> {
        String::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        String::json_schema(generator)
    }
}

impl<T> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de, T> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer
            .deserialize_str(SpellingVisitor)
            .map(Self::spelt)
    }
}
