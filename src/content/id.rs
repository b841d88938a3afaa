//! The stable name of an entry, by which other entries and saves refer to it.

use std::{
    borrow::Cow,
    cell::RefCell,
    cmp::Ordering,
    collections::HashMap,
    fmt,
    hash::{Hash, Hasher},
    marker::PhantomData,
};

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, Visitor},
};

use super::Label;
use crate::engine::text::fold;

/// Names an entry of a `Table<T>`. Shown as written, and compared as answers are:
/// `Thunder Shock` and `thunder-shock` are one id.
pub struct Id<T> {
    spelling: &'static Spelling,
    table: PhantomData<fn() -> T>,
}

/// Never freed, so a thread makes each only once, however many saves and rows it reads.
struct Spelling {
    text: Box<str>,
    folded: Box<str>,
}

thread_local! {
    static SPELLINGS: RefCell<HashMap<&'static str, &'static Spelling>> = RefCell::default();
}

impl Spelling {
    fn of(text: &str) -> &'static Self {
        SPELLINGS.with_borrow_mut(|known| {
            known.get(text).copied().unwrap_or_else(|| {
                let (text, folded) = (text.into(), fold(text).into());
                let new: &Self = Box::leak(Box::new(Self { text, folded }));
                known.insert(&new.text, new);
                new
            })
        })
    }

    fn read(text: &str) -> Result<&'static Self, String> {
        let spelling = Self::of(Label::check(text)?);
        match spelling.folded.is_empty() {
            true => Err("a name needs a letter or a digit".to_owned()),
            false => Ok(spelling),
        }
    }
}

struct SpellingVisitor;

impl Visitor<'_> for SpellingVisitor {
    type Value = &'static Spelling;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        Spelling::read(text).map_err(E::custom)
    }
}

impl<T> Id<T> {
    /// Not for what a player types, which has no end: see [`super::Table::find`].
    pub fn new(text: &str) -> Self {
        Self::spelt(Spelling::of(text))
    }

    fn spelt(spelling: &'static Spelling) -> Self {
        let table = PhantomData;
        Self { spelling, table }
    }

    pub fn as_str(&self) -> &'static str {
        &self.spelling.text
    }

    /// What ids are compared by.
    pub(super) fn folded(&self) -> &'static str {
        &self.spelling.folded
    }

    /// The same name, for a table that adds to this one's entries.
    pub fn cast<U>(&self) -> Id<U> {
        Id::spelt(self.spelling)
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
        self.spelling.folded == other.spelling.folded
    }
}

impl<T> Eq for Id<T> {}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.spelling.folded.cmp(&other.spelling.folded)
    }
}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.spelling.folded.hash(state);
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
