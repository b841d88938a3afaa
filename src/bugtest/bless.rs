//! Writes the checks that say what happened, for `--bless` and `--record`.

use indexmap::IndexSet;
use serde_json::Value;

use super::{
    check::{Field, STATE},
    run_output::RunOutput,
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

pub fn checks_for(output: &RunOutput) -> String {
    let game_events = output.events.iter().filter_map(|event| {
        let name = event["event"].as_str()?;
        (!LOOP_EVENTS.contains(&name)).then(|| check(&format!("event: {name}"), event))
    });
    let mut checks = Vec::from_iter(game_events.collect::<IndexSet<String>>());
    if checks.len() > FIRST_EVENTS + LAST_EVENTS {
        checks.drain(FIRST_EVENTS..checks.len() - LAST_EVENTS);
    }
    if let Some(state) = output.named(STATE).next_back() {
        if output.named("rejected").next().is_none() {
            checks.push("not event: rejected".to_owned());
        }
        checks.extend(Some(check("state:", state)).filter(|check| check.contains('=')));
    }
    if output.exit != 0 || checks.is_empty() {
        checks.push(format!("exit: {}", output.exit));
    }
    checks.join("\n")
}

fn check(start: &str, event: &Value) -> String {
    let mut fields = Vec::new();
    flatten("", event, &mut fields);
    // The event's own figures go before what is nested in it.
    fields.sort_by_key(|field| field.split('=').next().is_some_and(|it| it.contains('.')));
    let mut check = start.to_owned();
    for field in fields {
        // A name with odd characters in it may not read back as it was written.
        let holds = Field::read_all(&field).is_ok_and(|it| it.iter().all(|it| it.holds(event)));
        if holds && !field.starts_with("event=") && check.len() + field.len() < MAX_CHECK_BYTES {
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
