//! Writes the checks that say what happened, for `--bless` and `--record`.

use std::collections::HashSet;

use indexmap::IndexSet;
use serde_json::Value;

use super::{
    check::{Field, last_state},
    keyword::Scope,
    run_output::RunOutput,
    schema::{EventSchemas, STATE},
    text::is_quote,
};
use crate::engine::text::is_unprintable;

/// The loop's own events, which tell nothing of how the game went.
const LOOP_EVENTS: [&str; 6] = ["start", "prompt", "help", "options", "end", STATE];
/// Of a long game only the start and the end are kept, so that the checks fit in a cell.
const FIRST_EVENTS: usize = 10;
const LAST_EVENTS: usize = 40;
const MAX_CHECK_BYTES: usize = 600;
/// Longer text is prose, which may be reworded without the game playing differently.
const MAX_VALUE_CHARS: usize = 32;

pub fn checks_for(output: &RunOutput, schemas: &EventSchemas) -> String {
    let span = output.span(Scope::Row);
    let indices =
        (span.start.event..span.end.event).filter(|&it| !LOOP_EVENTS.contains(&&*output.name(it)));
    let distinct = |indices: &mut dyn Iterator<Item = usize>, count, checks: &IndexSet<String>| {
        let (mut seen, mut found) = (HashSet::new(), IndexSet::new());
        for index in indices.filter(|&index| seen.insert(output.json(index))) {
            let name = output.name(index);
            let check = check(
                &format!("event: {name}"),
                &name,
                &output.event(index),
                schemas,
            );
            found.extend(Some(check).filter(|it| !checks.contains(it)));
            if found.len() == count {
                break;
            }
        }
        found
    };
    let mut checks = distinct(&mut indices.clone(), FIRST_EVENTS, &IndexSet::new());
    let last = distinct(&mut indices.rev(), LAST_EVENTS, &checks);
    checks.extend(last.into_iter().rev());
    if span.end.event > 0 {
        // Every kind that there is today is named, so one that a later version adds is let be.
        let kinds = schemas.names().filter(|name| !LOOP_EVENTS.contains(name));
        let counts = kinds.map(|name| (name, output.named(name, &span).count()));
        let (none, some): (Vec<_>, Vec<_>) = counts.partition(|&(_, count)| count == 0);
        for counts in [some, none].into_iter().filter(|it| !it.is_empty()) {
            let counts = counts
                .iter()
                .map(|(name, count)| format!(" {name}={count}"));
            checks.insert(format!("count:{}", String::from_iter(counts)));
        }
    }
    let state = last_state(output).map(|state| check("state:", STATE, &state, schemas));
    checks.extend(state.filter(|check| check.contains('=')));
    if output.exit != 0 || checks.is_empty() {
        checks.insert(format!("exit: {}", output.exit));
    }
    Vec::from_iter(checks).join("\n")
}

fn check(start: &str, name: &str, event: &Value, schemas: &EventSchemas) -> String {
    let mut fields = Vec::new();
    flatten("", event, &mut fields);
    // The event's own figures go before what is nested in it.
    fields.sort_by_key(|field| field.split('=').next().is_some_and(|it| it.contains('.')));
    let is_valid = |field: &Field| {
        schemas
            .get(name)
            .is_some_and(|it| field.validate(name, it).is_ok())
    };
    let mut check = start.to_owned();
    for field in fields {
        // A name with odd characters in it may not read back as it was written.
        let holds = Field::read_all(&field)
            .is_ok_and(|it| it.iter().all(|it| it.holds(event) && is_valid(it)));
        if holds && check.len() + field.len() < MAX_CHECK_BYTES {
            check.extend([" ", &field]);
        }
    }
    check
}

fn flatten(path: &str, value: &Value, fields: &mut Vec<String>) {
    let mut descend = |step: &str, inner| {
        let words: Vec<&str> = step.split(|c: char| !c.is_alphanumeric()).collect();
        let path = format!("{path}.{}", words.join("_"));
        flatten(path.trim_start_matches('.'), inner, fields);
    };
    match value {
        Value::Object(inner) => inner.iter().for_each(|(name, it)| descend(name, it)),
        Value::Array(items) => (1..)
            .zip(items)
            .for_each(|(n, it)| descend(&n.to_string(), it)),
        Value::String(text) => {
            fields.extend(quoted_if_needed(text).map(|text| format!("{path}={text}")))
        }
        scalar => fields.push(format!("{path}={scalar}")),
    }
}

fn quoted_if_needed(text: &str) -> Option<String> {
    if text.chars().count() > MAX_VALUE_CHARS || text.contains(is_unprintable) {
        return None;
    }
    let is_word = !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || c == '_');
    Some(match is_word {
        true => text.to_owned(),
        false => format!("\"{}\"", text.replace(is_quote, "'")),
    })
}
