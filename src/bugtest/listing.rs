//! The events and fields of a command as text, for `pocket test --fields` and the manual.

use std::collections::HashMap;

use textwrap::Options;

use super::schema::{EventSchemas, Shape};

/// Anything longer is written once, and referred to after that.
const MAX_REPEATED_BYTES: usize = 36;

pub const FIELDS_LEGEND: [&str; 3] = [
    "name is text, hp# a number, sick? true or false, side=a|b one of those words.",
    "types[] is a list, foe{hp#} is checked as foe.hp, and * stands for any name.",
    "<hit.side> stands for what is listed there.",
];

impl EventSchemas {
    /// Each event's name and its fields, spelt as [`FIELDS_LEGEND`] says.
    pub fn described(&self) -> impl Iterator<Item = (&str, String)> {
        let mut seen = Seen::new();
        self.events
            .iter()
            .map(move |(name, shape)| (name.as_str(), fields(shape, name, &mut seen)))
    }

    /// Two columns, wrapped at this width.
    pub fn listing(&self, width: usize) -> Vec<String> {
        let margin = self.names().map(str::len).max().unwrap_or(0) + 2;
        let indent = " ".repeat(margin);
        let lines = self.described().flat_map(|(name, fields)| {
            let name = format!("{name:margin$}");
            let options = Options::new(width)
                .initial_indent(&name)
                .subsequent_indent(&indent);
            // A long run of words may break after any of its bars.
            let wrapped = textwrap::fill(&fields.replace('|', "| "), options).replace("| ", "|");
            let wrapped = if fields.is_empty() { &name } else { &wrapped };
            Vec::from_iter(wrapped.lines().map(|line| line.trim_end().to_owned()))
        });
        lines.collect()
    }
}

/// Each long description in full, and the path at which it was first written.
type Seen = HashMap<String, String>;

fn fields(shape: &Shape, path: &str, seen: &mut Seen) -> String {
    let in_full = each_field(shape, &mut |name, field| format!("{name}{field:?}"));
    let text = each_field(shape, &mut |name, field| {
        describe(name, field, &format!("{path}.{name}"), seen)
    });
    once(in_full, text, path, seen)
}

fn each_field(shape: &Shape, describe: &mut dyn FnMut(&str, &Shape) -> String) -> String {
    let named = shape
        .fields
        .iter()
        .map(|(name, field)| (name.as_str(), field));
    let all = named.chain(shape.entries.as_deref().map(|entry| ("*", entry)));
    Vec::from_iter(all.map(|(name, field)| describe(name, field))).join(" ")
}

fn describe(name: &str, field: &Shape, path: &str, seen: &mut Seen) -> String {
    let marks = [
        (field.is_list, "[]"),
        (field.is_number, "#"),
        (field.is_boolean, "?"),
    ];
    let mut text = name.to_owned();
    text.extend(
        marks
            .into_iter()
            .filter_map(|(is, mark)| is.then_some(mark)),
    );
    if !field.values.is_empty() {
        let values = field
            .values
            .iter()
            .map(String::as_str)
            .chain(field.is_text.then_some("*"));
        let values = Vec::from_iter(values).join("|");
        text += &format!("={}", once(values.clone(), values, path, seen));
    }
    match fields(field, path, seen) {
        inner if inner.is_empty() => text,
        inner => format!("{text}{{{inner}}}"),
    }
}

fn once(key: String, text: String, path: &str, seen: &mut Seen) -> String {
    match seen.get(&key) {
        Some(first) => format!("<{first}>"),
        None => {
            if text.len() > MAX_REPEATED_BYTES {
                seen.insert(key, path.to_owned());
            }
            text
        }
    }
}
