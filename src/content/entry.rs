//! Turns one entry's tree into its type, finding all of its faults rather than the first.

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;

use crate::engine::text::nearest;

/// Enough for any honest entry, and keeps the retries from taking long on a dishonest one.
const MAX_FAULTS: usize = 20;

pub(super) struct Fault {
    pub path: Vec<String>,
    pub message: String,
}

/// Serde stops at the first fault, so each is patched over and the entry read again. The
/// patched entry is returned where possible, so that its references get checked too.
pub(super) fn read<T: DeserializeOwned>(tree: Value) -> (Option<T>, Vec<Fault>) {
    let mut entry = None;
    let faults = find_faults(tree, &mut |tree| {
        serde_path_to_error::deserialize(tree).map(|read| entry = Some(read))
    });
    (entry, faults)
}

type Attempt = Result<(), serde_path_to_error::Error<serde_json::Error>>;

fn find_faults(mut tree: Value, try_reading: &mut dyn FnMut(&Value) -> Attempt) -> Vec<Fault> {
    let (mut faults, mut removed) = (Vec::<Fault>::new(), false);
    for _ in 0..2 * MAX_FAULTS {
        let Err(error) = try_reading(&tree) else {
            break;
        };
        let mut path: Vec<String> = error.path().iter().filter_map(step).collect();
        let message = error.into_inner().to_string();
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

fn step(segment: &Segment) -> Option<String> {
    match segment {
        Segment::Seq { index } => Some(index.to_string()),
        Segment::Map { key } | Segment::Enum { variant: key } => Some(key.clone()),
        Segment::Unknown => None,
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
    let message = match message.split_once("expected struct ") {
        Some((found, _)) => format!("{found}expected fields, each as `name: value`"),
        None => message.to_owned(),
    };
    let message = message.replace("invalid type: ", "found ");
    message
        .replace("sequence", "list")
        .replace("string", "text")
}
