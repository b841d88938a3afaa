//! The Expected cell: one check a line, all of which must hold.

mod field;

use regex::{Regex, RegexBuilder};
use serde_json::Value;
use strum::EnumString;
use unicode_normalization::UnicodeNormalization;

pub use self::field::Field;
use super::{
    evidence::Evidence,
    wording::{clipped, comparable, inside_quotes, is_quote},
};
use crate::{
    engine::{
        phrase::split_verb,
        text::{counted, printable},
    },
    spreadsheet::whole_number,
};

pub const STATE: &str = "state";
const LONGEST_SHOWN: usize = 200;
const MAX_FAILURES_SHOWN: usize = 10;

pub struct Checks(Vec<Check>);

struct Check {
    line: String,
    negated: bool,
    claim: Claim,
}

enum Claim {
    Text(String),
    Pattern(Regex),
    Event { name: String, fields: Vec<Field> },
    Exit(u8),
}

#[derive(Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
enum Keyword {
    Text,
    Regex,
    Event,
    State,
    Exit,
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
        self.claims().any(|it| matches!(it, Claim::Event { .. }))
    }

    /// One line for each check that does not hold.
    pub fn failures(&self, evidence: &Evidence) -> Vec<String> {
        let failed = self.0.iter().filter(|check| !check.holds(evidence));
        let mut failures: Vec<String> = failed.map(|check| check.failure(evidence)).collect();
        if evidence.exit != 0 && !self.claims().any(|it| matches!(it, Claim::Exit(_))) {
            let exit = evidence.exit;
            failures.insert(0, format!("Failed: the exit status was {exit}, not 0"));
        }
        if failures.len() > MAX_FAILURES_SHOWN + 1 {
            let more = failures.drain(MAX_FAILURES_SHOWN..).count();
            failures.push(format!("Failed: {more} more checks"));
        }
        failures
    }

    fn claims(&self) -> impl Iterator<Item = &Claim> {
        self.0.iter().map(|check| &check.claim)
    }
}

/// Whether the text starts as a check does, and as the name of a section would not.
pub fn has_keyword(text: &str) -> bool {
    split_keyword(text).2 != text
}

/// Whether the line says `not`, its keyword, and the rest.
fn split_keyword(line: &str) -> (bool, Keyword, &str) {
    let plain = (false, Keyword::Text, line);
    let Some((head, rest)) = line.split_once(':') else {
        return plain;
    };
    let (negated, word) = match split_verb(head) {
        (not, word) if not.eq_ignore_ascii_case("not") => (true, word),
        _ => (false, head.trim()),
    };
    match word.parse() {
        Ok(keyword) => (negated, keyword, rest.trim()),
        // As text, `not: event: hit` would hold whatever happened.
        Err(_) if negated && word.is_empty() => match rest.split_once(':') {
            Some((word, inner)) if let Ok(keyword) = word.trim().parse() => {
                (true, keyword, inner.trim())
            }
            _ => (true, Keyword::Text, rest.trim()),
        },
        Err(_) => plain,
    }
}

impl Check {
    fn read(line: &str) -> Result<Self, String> {
        let (negated, keyword, rest) = split_keyword(line);
        let claim = match keyword {
            _ if rest.is_empty() => return Err("nothing follows the colon".to_owned()),
            Keyword::Text => Claim::text(rest)?,
            Keyword::Regex => Claim::pattern(rest)?,
            Keyword::Event => Claim::event(split_verb(rest))?,
            Keyword::State => Claim::event((STATE, rest))?,
            Keyword::Exit => {
                let status = whole_number(rest).parse();
                Claim::Exit(status.map_err(|_| "a status is a number from 0 to 255")?)
            }
        };
        Ok(Self {
            line: line.to_owned(),
            negated,
            claim,
        })
    }

    fn holds(&self, evidence: &Evidence) -> bool {
        let is_so = match &self.claim {
            Claim::Text(text) => evidence.mentions(text),
            Claim::Pattern(pattern) => pattern.is_match(&evidence.said),
            Claim::Event { name, fields } => {
                let mut events = evidence.named(name);
                events.any(|event| fields.iter().all(|field| field.holds(event)))
            }
            Claim::Exit(status) => evidence.exit == *status,
        };
        is_so != self.negated
    }

    fn failure(&self, evidence: &Evidence) -> String {
        let found = match &self.claim {
            Claim::Text(_) if self.negated => "the game said it".to_owned(),
            Claim::Text(_) => "the game never said it".to_owned(),
            Claim::Pattern(pattern) => match pattern.find(&evidence.said) {
                Some(found) => format!("it matches \"{}\"", found.as_str()),
                None => "nothing matches".to_owned(),
            },
            Claim::Event { name, fields } => closest(evidence, name, fields),
            Claim::Exit(_) => format!("the status was {}", evidence.exit),
        };
        format!("Failed: {} ({})", shown(&self.line), shown(&found))
    }
}

impl Claim {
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
fn closest(evidence: &Evidence, name: &str, fields: &[Field]) -> String {
    let held = |event: &&Value| fields.iter().filter(|field| field.holds(event)).count();
    let Some(event) = evidence.named(name).max_by_key(held) else {
        return format!("there was no {name} event");
    };
    let missed = fields.iter().filter(|field| !field.holds(event));
    let missed: Vec<String> = missed.map(|field| field.found_in(event)).collect();
    match (missed.is_empty(), name) {
        (true, _) => format!("there was {event}"),
        (false, STATE) => format!("it has {}", missed.join(", ")),
        (false, _) => {
            let events = counted(evidence.named(name).count() as u64, "event");
            format!("the closest of {events} has {}", missed.join(", "))
        }
    }
}

fn shown(text: &str) -> String {
    printable(&clipped(text, LONGEST_SHOWN))
}
