//! Turns one entry's tree into its type, finding all of its faults rather than the first.

use serde_json::{Value, json};

use crate::{engine::text::nearest, json};

/// Enough for any honest entry, and keeps the retries from taking long on a dishonest one.
const MAX_FAULTS: usize = 20;

pub(super) struct Fault {
    pub path: Vec<String>,
    pub message: String,
}

/// Reads an entry from its JSON and keeps it. Packs and the built-in data share it.
pub(super) type Reader<'a> = dyn FnMut(&str) -> serde_json::Result<()> + 'a;

/// Serde stops at the first fault, so each is patched over and the entry read again. The
/// patched entry is read where possible, so that its references get checked too.
pub(super) fn read(mut tree: Value, reader: &mut Reader) -> Vec<Fault> {
    let (mut faults, mut removed) = (Vec::<Fault>::new(), false);
    for _ in 0..2 * MAX_FAULTS {
        let json = tree.to_string();
        let Err(error) = reader(&json) else {
            break;
        };
        let mut fails_by = |end: usize| reader(&json[..end]).is_err_and(|it| !it.is_eof());
        let mut path = path_to_fault(&tree, 0, &mut fails_by);
        let message = json::without_place(&error);
        if let Some(field) = quoted(&message, "missing field") {
            path.push(field.to_owned());
        }
        let known = faults.iter().any(|fault| fault.path == path);
        // What is left of a list or a mapping after a removal is our doing, not the author's.
        let ours = removed && faults.iter().any(|fault| fault.path.starts_with(&path));
        let patched = patch(&mut tree, &path, known);
        removed |= known;
        if !known && !ours {
            let message = reword(&message);
            faults.push(Fault { path, message });
        }
        if !patched {
            break;
        }
    }
    faults
}

/// The fault is in the first value that the text cannot be read up to the end of. `start` is where
/// `tree` stands in that text.
fn path_to_fault(
    tree: &Value,
    start: usize,
    fails_by: &mut dyn FnMut(usize) -> bool,
) -> Vec<String> {
    let (mut children, mut end) = (Vec::new(), start);
    let mut add = |step: String, label: usize, child| {
        let start = end + 1 + label;
        end = start + Value::to_string(child).len();
        children.push((step, child, start..end));
    };
    match tree {
        Value::Array(_) | Value::Object(_) if fails_by(start + 1) => {}
        Value::Array(list) => (0..)
            .zip(list)
            .for_each(|(at, it)| add(at.to_string(), 0, it)),
        Value::Object(map) => {
            for (key, it) in map {
                add(key.clone(), json!(key).to_string().len() + 1, it);
            }
        }
        _ => {}
    }
    let first = children.partition_point(|(_, _, span)| !fails_by(span.end));
    match children.into_iter().nth(first) {
        Some((step, child, span)) => {
            [vec![step], path_to_fault(child, span.start, fails_by)].concat()
        }
        None => Vec::new(),
    }
}

/// First stands a 1 in for the value, which suits most figures; failing that, takes it out.
fn patch(tree: &mut Value, path: &[String], tried_before: bool) -> bool {
    let Some((last, parents)) = path.split_last() else {
        return false;
    };
    let parent = parents.iter().try_fold(tree, |node, key| match node {
        Value::Array(list) => list.get_mut(key.parse::<usize>().ok()?),
        other => other.get_mut(key),
    });
    match (parent, last.parse::<usize>()) {
        (Some(Value::Object(map)), _) if tried_before => map.shift_remove(last).is_some(),
        (Some(Value::Object(map)), _) => {
            map.insert(last.clone(), 1.into());
            true
        }
        (Some(Value::Array(list)), Ok(index)) if index < list.len() => {
            if tried_before {
                list.remove(index);
            } else {
                list[index] = 1.into();
            }
            true
        }
        _ => false,
    }
}

/// The first `word` in backticks, if the message starts with `opening`.
fn quoted<'a>(message: &'a str, opening: &str) -> Option<&'a str> {
    message.strip_prefix(opening)?.split('`').nth(1)
}

/// Serde's words are for programmers.
fn reword(message: &str) -> String {
    if let Some(field) = quoted(message, "missing field") {
        return format!("missing field: add `{field}:`");
    }
    for (opening, noun) in [("unknown field", "field"), ("unknown variant", "word")] {
        let Some(word) = quoted(message, opening) else {
            continue;
        };
        let known: Vec<&str> = message.split('`').skip(3).step_by(2).collect();
        return match nearest(word, known.iter().copied()) {
            Some(meant) => format!("unknown {noun} `{word}`: did you mean `{meant}`?"),
            None => format!("unknown {noun} `{word}`: use one of {}", known.join(", ")),
        };
    }
    match message {
        "trailing characters" => return "the list is too long: take this out".to_owned(),
        "expected value" => return "expected one word, or one `name: value`".to_owned(),
        _ => {}
    }
    let message = match message.split_once("expected struct ") {
        Some((found, _)) => format!("{found}expected fields, each as `name: value`"),
        None => message.to_owned(),
    };
    let message = message.replace("invalid type: ", "found ");
    message
        .replace("sequence", "list")
        .replace("string", "text")
}
