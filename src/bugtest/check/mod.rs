//! The Expected cell: one check a line, all of which must hold.

mod field;

use regex::{Regex, RegexBuilder};
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

pub use self::field::Field;
use super::{
    keyword::{Keyword, split_keyword},
    run_output::RunOutput,
    text::{clipped, comparable, inside_quotes, is_quote},
};
use crate::{
    engine::{
        phrase::split_verb,
        text::{counted, printable},
    },
    spreadsheet::whole_number,
};

pub const STATE: &str = "state";
const MAX_SHOWN_CHARS: usize = 200;
const MAX_FAILURES_SHOWN: usize = 10;

pub struct Checks(Vec<Check>);

struct Check {
    line: String,
    negated: bool,
    assertion: Assertion,
}

enum Assertion {
    Text(String),
    Pattern(Regex),
    Event { name: String, fields: Vec<Field> },
    Exit(u8),
}

impl Checks {
    pub fn read(cell: &str) -> Result<Self, String> {
        let lines = whole_number(cell).lines().map(str::trim);
        let checks = lines.filter(|line| !line.is_empty()).map(|line| {
            let malformed = |why| format!("Malformed check: {} ({why})", shown(line));
            Check::read(line).map_err(malformed)
        });
        checks.collect::<Result<_, _>>().map(Self)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn need_events(&self) -> bool {
        self.assertions()
            .any(|it| matches!(it, Assertion::Event { .. }))
    }

    /// One line for each check that does not hold.
    pub fn failures(&self, output: &RunOutput) -> Vec<String> {
        let failed = self.0.iter().filter(|check| !check.holds(output));
        let mut failures: Vec<String> = failed.map(|check| check.failure(output)).collect();
        if output.exit != 0 && !self.assertions().any(|it| matches!(it, Assertion::Exit(_))) {
            let exit = output.exit;
            failures.insert(0, format!("Failed: the exit status was {exit}, not 0"));
        }
        if failures.len() > MAX_FAILURES_SHOWN + 1 {
            let more = failures.drain(MAX_FAILURES_SHOWN..).count();
            failures.push(format!("Failed: {more} more checks"));
        }
        failures
    }

    fn assertions(&self) -> impl Iterator<Item = &Assertion> {
        self.0.iter().map(|check| &check.assertion)
    }
}

impl Check {
    fn read(line: &str) -> Result<Self, String> {
        let (negated, keyword, rest) = split_keyword(line);
        let assertion = match keyword {
            _ if rest.is_empty() => return Err("nothing follows the colon".to_owned()),
            Keyword::Text => Assertion::text(rest)?,
            Keyword::Regex => Assertion::pattern(rest)?,
            Keyword::Event => Assertion::event(split_verb(rest))?,
            Keyword::State => Assertion::event((STATE, rest))?,
            Keyword::Exit => {
                let status = whole_number(rest).parse();
                Assertion::Exit(status.map_err(|_| "a status is a number from 0 to 255")?)
            }
        };
        Ok(Self {
            line: line.to_owned(),
            negated,
            assertion,
        })
    }

    fn holds(&self, output: &RunOutput) -> bool {
        let is_so = match &self.assertion {
            Assertion::Text(text) => output.mentions(text),
            Assertion::Pattern(pattern) => pattern.is_match(&output.text),
            Assertion::Event { name, fields } => {
                let mut events = output.named(name);
                events.any(|event| fields.iter().all(|field| field.holds(event)))
            }
            Assertion::Exit(status) => output.exit == *status,
        };
        is_so != self.negated
    }

    fn failure(&self, output: &RunOutput) -> String {
        let found = match &self.assertion {
            Assertion::Text(_) if self.negated => "the game said it".to_owned(),
            Assertion::Text(_) => "the game never said it".to_owned(),
            Assertion::Pattern(pattern) => match pattern.find(&output.text) {
                Some(found) => format!("it matches \"{}\"", found.as_str()),
                None => "nothing matches".to_owned(),
            },
            Assertion::Event { name, fields } => closest(output, name, fields),
            Assertion::Exit(_) => format!("the status was {}", output.exit),
        };
        format!("Failed: {} ({})", shown(&self.line), shown(&found))
    }
}

impl Assertion {
    fn text(text: &str) -> Result<Self, String> {
        let inside = inside_quotes(text).filter(|inside| !inside.contains(is_quote));
        let text = comparable(&inside.unwrap_or(text).nfc().collect::<String>());
        match text.is_empty() {
            true => Err("there is nothing between the quotes".to_owned()),
            false => Ok(Self::Text(text)),
        }
    }

    fn pattern(pattern: &str) -> Result<Self, String> {
        let built = RegexBuilder::new(pattern).multi_line(true).build();
        built.map(Self::Pattern).map_err(|error| {
            // The lines before the last only repeat the pattern.
            let message = error.to_string();
            let cause = message.lines().last().unwrap_or_default();
            cause.trim_start_matches("error: ").to_owned()
        })
    }

    fn event((name, fields): (&str, &str)) -> Result<Self, String> {
        if !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
            return Err("the event's name comes first, as in event: hit side=player".to_owned());
        }
        Ok(Self::Event {
            name: name.to_ascii_lowercase(),
            fields: Field::read_all(fields)?,
        })
    }
}

/// What the event of that name which came closest has in the fields that were asked about.
fn closest(output: &RunOutput, name: &str, fields: &[Field]) -> String {
    let held = |event: &&Value| fields.iter().filter(|field| field.holds(event)).count();
    let Some(event) = output.named(name).max_by_key(held) else {
        return format!("there was no {name} event");
    };
    let missed = fields.iter().filter(|field| !field.holds(event));
    let missed: Vec<String> = missed.map(|field| field.found_in(event)).collect();
    match (missed.is_empty(), name) {
        (true, _) => format!("there was {event}"),
        (false, STATE) => format!("it has {}", missed.join(", ")),
        (false, _) => {
            let events = counted(output.named(name).count() as u64, "event");
            format!("the closest of {events} has {}", missed.join(", "))
        }
    }
}

fn shown(text: &str) -> String {
    printable(&clipped(text, MAX_SHOWN_CHARS))
}
