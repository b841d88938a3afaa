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
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::Label;
use crate::engine::text::fold;

/// Names an entry of a `Table<T>`. Shown as written, and compared as answers are:
/// `Thunder Shock` and `thunder-shock` are one id.
pub struct Id<T> {
    text: Arc<str>,
    key: Arc<str>,
    table: PhantomData<fn() -> T>,
}

impl<T> Id<T> {
    pub fn new(text: &str) -> Self {
        Self {
            text: text.into(),
            key: fold(text).into(),
            table: PhantomData,
        }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The same name, for a table that adds to this one's entries.
    pub fn cast<U>(&self) -> Id<U> {
        Id {
            text: self.text.clone(),
            key: self.key.clone(),
            table: PhantomData,
        }
    }

    pub(super) fn read(text: &str) -> Result<Self, String> {
        let id = Self::new(Label::check(text)?);
        if id.key.is_empty() {
            return Err("a name needs a letter or a digit".to_owned());
        }
        Ok(id)
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        self.cast()
    }
}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl<T> Eq for Id<T> {}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key.cmp(&other.key)
    }
}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

impl<T> fmt::Display for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.text, f)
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
        serializer.serialize_str(&self.text)
    }
}

impl<'de, T> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
