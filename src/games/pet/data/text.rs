//! Lines that belong to no one food, form or product.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::biology::{Form, Kind};
use crate::content::{Id, Label};

/// `text.yaml` explains each.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Text {
    pub help: String,
    pub names: Vec<Label>,
    pub strokes: BTreeMap<Kind, Vec<String>>,
    pub birthdays: Vec<String>,
    pub hints: BTreeMap<Id<Form>, String>,
}

/// The line for the `count`th time, from 1, starting again when they run out.
pub fn nth_line(lines: &[String], count: u32) -> &str {
    let line = lines.get(count.saturating_sub(1) as usize % lines.len().max(1));
    line.map_or("", String::as_str)
}
