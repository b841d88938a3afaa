//! The only place where a pack meets `serde_yaml`. It turns text into a plain tree.

use std::{cell::RefCell, fmt};

use serde::{
    Deserializer, Serialize,
    de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor},
};
use serde_json::{Map, Value};

use crate::engine::text::is_unprintable;

/// The scanner's time grows with the square of the nesting, long before it notices the depth.
const MAX_OPEN_BRACKETS: usize = 2_000;
/// The parser holds a whole file's values at once, at a few hundred bytes each.
const MAX_VALUES: usize = 1_000_000;
/// Checks may report every item of a list.
const MAX_LIST_ITEMS: usize = 10_000;

pub(super) struct Document {
    pub root: Value,
    /// What was dropped from the tree: the way to it, and why.
    pub faults: Vec<(Vec<String>, String)>,
}

pub(super) struct SyntaxError {
    pub line: Option<usize>,
    pub message: String,
}

pub fn to_yaml(value: &impl Serialize) -> anyhow::Result<String> {
    Ok(serde_yaml::to_string(value)?)
}

pub(super) fn parse(text: &str) -> Result<Document, SyntaxError> {
    let walk = RefCell::default();
    let root = Node(&walk).deserialize(serde_yaml::Deserializer::from_str(text));
    Ok(Document {
        root: root.map_err(|error| SyntaxError {
            line: error.location().map(|at| at.line()),
            message: format!("not valid YAML: {error}"),
        })?,
        faults: walk.into_inner().faults,
    })
}

/// Refuses, before parsing, what would take the parser far too much memory or time.
pub(super) fn screen(text: &str) -> Result<(), SyntaxError> {
    let (mut open, mut values) = (0_usize, 0);
    for (number, line) in (1..).zip(text.lines()) {
        values += most_values_in(line);
        if values > MAX_VALUES {
            return Err(SyntaxError {
                line: Some(number),
                message: "the file holds more than the limit of a million values: shorten its lists, or split it into the files of a folder".into(),
            });
        }
        for byte in line.bytes() {
            match byte {
                b'[' | b'{' => open += 1,
                b']' | b'}' => open = open.saturating_sub(1),
                _ => continue,
            }
            if open > MAX_OPEN_BRACKETS {
                return Err(SyntaxError {
                    line: Some(number),
                    message: format!("more than {MAX_OPEN_BRACKETS} brackets are left open"),
                });
            }
        }
    }
    alias_line(text).map_or(Ok(()), |line| {
        Err(SyntaxError {
            line: Some(line),
            message: "aliases (*name) are not allowed: write the value out, or quote it".into(),
        })
    })
}

/// Counts the marks that can begin a value. Those in text count too, which errs on the safe side.
fn most_values_in(line: &str) -> usize {
    let marks = line.bytes().filter(|byte| b",:?[{".contains(byte)).count();
    marks + line.split_whitespace().filter(|&word| word == "-").count()
}

/// Like `*`, an `@` is ordinary inside text and art; unlike it, it may not start a value.
/// So with one swapped for the other, the parser stops exactly at the first alias.
fn alias_line(text: &str) -> Option<usize> {
    if !text.contains('*') || !text.contains('&') {
        return None;
    }
    let error = serde_yaml::from_str::<IgnoredAny>(&text.replace('*', "@")).err()?;
    let at = error.location()?;
    let stopped_at = text.get(at.index()..)?;
    stopped_at.starts_with('*').then(|| at.line())
}

#[derive(Default)]
struct Walk {
    path: Vec<String>,
    faults: Vec<(Vec<String>, String)>,
}

#[derive(Clone, Copy)]
struct Node<'a>(&'a RefCell<Walk>);

impl Node<'_> {
    fn fault(self, message: &str) {
        let mut walk = self.0.borrow_mut();
        let path = walk.path.clone();
        walk.faults.push((path, message.to_owned()));
    }

    fn clean(self, mut text: String) -> String {
        let is_banned = |c| c != '\n' && is_unprintable(c);
        if text.contains(is_banned) {
            self.fault("text cannot hold control characters, such as a tab or an escape");
            text.retain(|c| !is_banned(c));
        }
        text
    }
}

impl<'de> DeserializeSeed<'de> for Node<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Node<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a number, a list or a mapping, without a !tag")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E: de::Error>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i128<E: de::Error>(self, value: i128) -> Result<Value, E> {
        self.visit_f64(value as f64)
    }

    fn visit_u128<E: de::Error>(self, value: u128) -> Result<Value, E> {
        self.visit_f64(value as f64)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Value, E> {
        let number = serde_json::Number::from_f64(value);
        Ok(number.map_or_else(|| value.to_string().into(), Value::Number))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        Ok(self.clean(text.to_owned()).into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let mut list = Vec::new();
        while let Some(item) = items.next_element_seed(self)? {
            if list.len() == MAX_LIST_ITEMS {
                self.fault(&format!(
                    "this list is longer than the limit of {MAX_LIST_ITEMS} items"
                ));
                while items.next_element::<IgnoredAny>()?.is_some() {}
                list.truncate(1);
                break;
            }
            list.push(item);
        }
        Ok(list.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let mut map = Map::new();
        while let Some(key) = entries.next_key::<String>()? {
            let key = self.clean(key);
            let repeated = map.contains_key(&key);
            self.0.borrow_mut().path.push(key);
            if repeated {
                self.fault("this key is repeated: keep one of them");
            }
            let value = entries.next_value_seed(self)?;
            let key = self.0.borrow_mut().path.pop().unwrap_or_default();
            map.entry(key).or_insert(value);
        }
        Ok(map.into())
    }
}
