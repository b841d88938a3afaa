//! Says what a check matched, or what there was instead.

use std::cmp::Reverse;

use indexmap::IndexSet;
use serde_json::Value;

use super::{
    Field,
    assertion::{Assertion, Found, OTHERS, counts, last_state, others},
};
use crate::{
    bugtest::{
        Case,
        answers::Answer,
        run_output::{RunOutput, Span},
        search::Needle,
        text::{shown, uncut},
    },
    engine::text::{counted, list},
};

const MAX_EVENTS_COMPARED: usize = 2000;

pub fn matched(assertion: &Assertion, found: &Found, output: &RunOutput, span: &Span) -> String {
    match (assertion, found) {
        (_, Found::Text(range, _)) => {
            format!("the game said \"{}\"", shown(output.lines_at(range)))
        }
        (_, &Found::Event(index)) => format!("there was {}", shown(output.json(index))),
        (Assertion::State(fields), _) => {
            it_has(fields.iter(), &last_state(output).unwrap_or_default())
        }
        (Assertion::Count(fields), _) => it_has(fields.iter(), &counts(fields, output, span)),
        _ => format!("the status was {}", output.exit),
    }
}

pub fn missed(assertion: &Assertion, case: &Case, output: &RunOutput, span: &Span) -> String {
    let whole = output.whole();
    let is_part = (span.start.text, span.end.text) != (whole.start.text, whole.end.text);
    let elsewhere = is_part
        .then(|| assertion.find(output, &whole, true).next())
        .flatten();
    match assertion {
        Assertion::State(fields) => match last_state(output) {
            Some(state) => it_has(failing(fields, &state), &state),
            None => "there was no state".to_owned(),
        },
        Assertion::Count(fields) => {
            let counts = counts(fields, output, span);
            let has = it_has(failing(fields, &counts), &counts);
            let kinds = IndexSet::<_>::from_iter(others(fields, output, span));
            match failing(fields, &counts).any(|it| it.name() == OTHERS) && !kinds.is_empty() {
                true => format!("{has}; the others are {}", list(kinds, "and")),
                false => has,
            }
        }
        Assertion::Exit(_) => format!("the status was {}", output.exit),
        _ if elsewhere.is_some() => "that happened, but not at this point".to_owned(),
        Assertion::Text(needle) => unsaid(needle, case, output, span),
        Assertion::Pattern(_) => "nothing matches".to_owned(),
        Assertion::Event { name, fields } => {
            // Of equals, the one that agrees longest: the first fields say who and what.
            let distance = |&index: &usize| {
                let event = output.event(index);
                let agreed = fields.iter().take_while(|it| it.holds(&event)).count();
                (failing(fields, &event).count(), Reverse(agreed))
            };
            let all = || output.named(name, span);
            let ends = all().take(MAX_EVENTS_COMPARED);
            let ends = ends.chain(all().rev().take(MAX_EVENTS_COMPARED));
            let Some(nearest) = ends.min_by_key(distance) else {
                return format!("there was no {name} event");
            };
            let event = output.event(nearest);
            format!(
                "the nearest of {} has {}: {}",
                counted(all().count() as u64, "event"),
                values(failing(fields, &event), &event),
                uncut(output.json(nearest))
            )
        }
    }
}

fn unsaid(needle: &Needle, case: &Case, output: &RunOutput, span: &Span) -> String {
    if needle.is_in(&output.message) {
        return "the message only repeats words that you typed, and those do not count: check the rest of it".to_owned();
    }
    let is_typed = |answer: &Answer| answer.line().is_some_and(|it| needle.is_in(it));
    let typed = match case.answers.iter().any(is_typed) {
        true => ", and your own answers do not count",
        false => "",
    };
    let start = span.start.text.max(output.first_banner_end());
    let text = &output.text[start..span.end.text.max(start)];
    match needle.nearest_line(text) {
        Some(line) => format!(
            "the game never said it{typed}; the nearest is \"{}\"",
            shown(line)
        ),
        None => format!("the game never said it{typed}"),
    }
}

fn failing<'a>(fields: &'a [Field], event: &'a Value) -> impl Iterator<Item = &'a Field> {
    fields.iter().filter(|field| !field.holds(event))
}

fn it_has<'a>(fields: impl Iterator<Item = &'a Field>, event: &Value) -> String {
    format!("it has {}", values(fields, event))
}

fn values<'a>(fields: impl Iterator<Item = &'a Field>, event: &Value) -> String {
    uncut(&Vec::from_iter(fields.map(|field| field.found_in(event))).join(", "))
}
