//! What a check says happened, and where in a run it did.

use std::{borrow::Cow, ops::Range};

use regex::{Regex, RegexBuilder};
use serde_json::Value;

use super::Field;
use crate::{
    bugtest::{
        keyword::Keyword,
        run_output::{RunOutput, Span},
        schema::{EventSchemas, STATE, Shape},
        search::{Cut, Needle},
        text::{quotation, unquoted},
    },
    engine::{
        phrase::split_verb,
        text::{list, nearest},
    },
    spreadsheet::whole_number,
};

/// The loop's own events, which tell nothing of how the game went.
pub const LOOP_EVENTS: [&str; 7] = ["start", "prompt", "help", "options", "bug", "end", STATE];
/// In a count, all the game's own events that it does not name.
pub const OTHERS: &str = "others";

pub enum Assertion {
    Text(Needle),
    Pattern(Regex),
    Event {
        name: String,
        fields: Vec<Field>,
    },
    /// Of the last `state` event.
    State(Vec<Field>),
    /// Each field is a kind of event, and its value how many there were.
    Count(Vec<Field>),
    Exit(u8),
}

/// One place where an assertion holds.
pub enum Found {
    Text(Range<usize>, Option<Cut>),
    Event(usize),
    /// It holds of the run as a whole.
    Whole,
}

impl Assertion {
    pub fn read(keyword: Keyword, text: &str) -> Result<Self, String> {
        let unstopped = text.trim_end_matches('.');
        match keyword {
            _ if text.is_empty() => Err("nothing follows the colon".to_owned()),
            Keyword::Text | Keyword::KnownBug => Self::text(text),
            Keyword::Regex => Self::pattern(unquoted(text).unwrap_or(text)),
            Keyword::Event => Self::event(unstopped),
            Keyword::State => Field::read_all(unstopped).map(Self::State),
            Keyword::Count => Field::read_all(unstopped).map(Self::Count),
            Keyword::Exit => {
                let status = whole_number(unstopped).parse().map(Self::Exit);
                status.map_err(|_| "a status is a number from 0 to 255".to_owned())
            }
        }
    }

    fn text(text: &str) -> Result<Self, String> {
        let needle = Needle::new(quotation(text).unwrap_or(text)).map(Self::Text);
        needle.ok_or_else(|| "there is nothing between the quotes".to_owned())
    }

    fn pattern(pattern: &str) -> Result<Self, String> {
        if pattern.is_empty() {
            return Err("there is nothing between the quotes".to_owned());
        }
        let built = RegexBuilder::new(pattern).multi_line(true).build();
        built.map(Self::Pattern).map_err(|error| {
            // The lines before the last only repeat the pattern.
            let message = error.to_string();
            let cause = message.lines().last().unwrap_or_default();
            cause.trim_start_matches("error: ").to_owned()
        })
    }

    fn event(text: &str) -> Result<Self, String> {
        let (name, mut fields) = split_verb(text);
        let mut name = name.to_owned();
        // `battle end` is `battle_end`.
        while let (word, rest) = split_verb(fields)
            && !word.is_empty()
            && word.chars().all(|c| c.is_ascii_alphabetic())
            && !rest.starts_with(['=', '<', '>', '!', '≤', '≥'])
        {
            name.extend(["_", word]);
            fields = rest;
        }
        if !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
            return Err("the event's name comes first, as in event: hit side=player".to_owned());
        }
        Ok(Self::Event {
            name: name.to_ascii_lowercase(),
            fields: Field::read_all(fields)?,
        })
    }

    pub fn needs_events(&self) -> bool {
        matches!(self, Self::Event { .. } | Self::State(_) | Self::Count(_))
    }

    /// Fails, with what there is to choose from, if it names something that cannot occur.
    pub fn validate(&self, schemas: &EventSchemas) -> Result<(), String> {
        let shape = |name: &str| {
            schemas.get(name).ok_or_else(|| {
                let hint = nearest(name, schemas.names()).map(|it| format!(" Did you mean {it}?"));
                let names = list(schemas.names(), "and");
                format!(
                    "this game has no event {name}.{} It has {names}",
                    hint.unwrap_or_default()
                )
            })
        };
        let validate = |name, fields: &[Field]| {
            let shape = shape(name)?;
            fields
                .iter()
                .try_for_each(|field| field.validate(name, shape))
        };
        match self {
            Self::Event { name, fields } => validate(name, fields),
            Self::State(fields) => validate(STATE, fields),
            Self::Count(fields) => fields.iter().try_for_each(|field| {
                if !field.name().eq_ignore_ascii_case(OTHERS) {
                    shape(&field.name().to_lowercase())?;
                }
                let entries = Some(Box::new(Shape {
                    is_number: true,
                    ..Shape::default()
                }));
                field.validate(
                    "count",
                    &Shape {
                        entries,
                        ..Shape::default()
                    },
                )
            }),
            Self::Text(_) | Self::Pattern(_) | Self::Exit(_) => Ok(()),
        }
    }

    /// Every place where it holds. Unless `in_order`, events are tried from both ends, since
    /// the checks on a long game are mostly about its start and its end.
    pub fn find<'a>(
        &'a self,
        output: &'a RunOutput,
        span: &Span,
        in_order: bool,
    ) -> Box<dyn Iterator<Item = Found> + 'a> {
        let whole = |holds: bool| Box::new(holds.then_some(Found::Whole).into_iter());
        match self {
            Self::Text(needle) => Box::new(
                output
                    .find(needle, span)
                    .map(|it| Found::Text(it.range, it.cut)),
            ),
            Self::Pattern(pattern) => {
                let start = span.start.text;
                let found = pattern.find_iter(&output.text[start..span.end.text.max(start)]);
                Box::new(
                    found.map(move |it| Found::Text(start + it.start()..start + it.end(), None)),
                )
            }
            Self::Event { name, fields } => {
                let (mut named, mut from_end) = (output.named(name, span), true);
                let indices = std::iter::from_fn(move || {
                    from_end = !from_end && !in_order;
                    if from_end {
                        named.next_back()
                    } else {
                        named.next()
                    }
                });
                let holds = move |&index: &usize| {
                    fields.is_empty() || all_hold(fields, &output.event(index))
                };
                Box::new(indices.filter(holds).map(Found::Event))
            }
            Self::State(fields) => {
                whole(last_state(output).is_some_and(|it| all_hold(fields, &it)))
            }
            Self::Count(fields) => whole(all_hold(fields, &counts(fields, output, span))),
            Self::Exit(status) => whole(output.exit == *status),
        }
    }
}

pub fn last_state(output: &RunOutput) -> Option<Value> {
    let all = output.whole();
    let index = output.named(STATE, &all).next_back();
    index.map(|index| output.event(index).into_owned())
}

/// How many events there were of each kind that the fields name.
pub fn counts(fields: &[Field], output: &RunOutput, span: &Span) -> Value {
    let names = Vec::from_iter(fields.iter().map(|field| field.name().to_lowercase()));
    let count = |name: &str| match name {
        OTHERS => others(fields, output, span).count(),
        _ => output.named(name, span).count(),
    };
    names
        .iter()
        .map(|name| (name.clone(), count(name)))
        .collect()
}

/// The name of each of the game's own events that the fields do not count.
pub fn others<'a>(
    fields: &'a [Field],
    output: &'a RunOutput,
    span: &Span,
) -> impl Iterator<Item = Cow<'a, str>> + use<'a> {
    let names = (span.start.event..span.end.event).map(|index| output.name(index));
    names.filter(|name| {
        let is_named = fields.iter().any(|it| it.name().eq_ignore_ascii_case(name));
        !is_named && !LOOP_EVENTS.contains(&&**name)
    })
}

fn all_hold(fields: &[Field], event: &Value) -> bool {
    fields.iter().all(|field| field.holds(event))
}
