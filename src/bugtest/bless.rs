//! Writes the checks that say what happened, and finds them again in a cell.

use std::{cmp::Reverse, iter, ops::Range};

use indexmap::IndexMap;
use serde_json::Value;

use super::{
    Case,
    answers::Answer,
    check::{Field, LOOP_EVENTS, OTHERS, SIZE, last_state},
    keyword::Scope,
    run_output::RunOutput,
    schema::{EventSchemas, STATE},
    text::{is_quote, shown},
};
use crate::{engine::text::is_unprintable, overwrite::checksum, runtime::AnswerStatus};

/// Starts the line after the checks, which ends in their checksum. An edited check is a tester's.
const SEAL: &str = "blessed: ";
const MAX_EVENTS: usize = 5;
/// With the counts, the state and the exit status.
const MAX_LINES: usize = MAX_EVENTS + 3;
/// For all of a cell's fields together, besides the sizes of its lists.
const FIELD_BYTES: usize = 180;
/// Longer text is prose, which may be reworded without the game playing differently.
const MAX_VALUE_CHARS: usize = 32;

/// A check, with all the fields that it might have.
struct Line {
    start: String,
    fields: Vec<Candidate>,
}

struct Candidate {
    text: String,
    /// The lowest are taken first, and 0 always.
    rank: usize,
}

/// A cell with its blessed checks written anew.
pub struct Update {
    pub cell: String,
    /// The checks that went, each after a `-`, and those that came, after a `+`.
    pub changes: Vec<String>,
}

pub fn checks_for(output: &RunOutput, schemas: &EventSchemas) -> String {
    let span = output.span(Scope::Row);
    // The last of a kind has the totals that all before it led to.
    let (mut last, mut counts) = (IndexMap::new(), IndexMap::new());
    for index in span.start.event..span.end.event {
        let name = output.name(index);
        if !LOOP_EVENTS.contains(&&*name) {
            let side = output.event(index)["side"].to_string();
            *counts.entry(name.clone()).or_insert(0_usize) += 1;
            last.insert((name, side), index);
        }
    }
    let mut events = Vec::from_iter(last.into_values().map(|index| {
        let (name, event) = (output.name(index), output.event(index));
        (
            index,
            Line::of(format!("event: {name}"), &name, &event, schemas),
        )
    }));
    events.sort_by_key(|(index, line)| Reverse((line.weight(), *index)));
    events.truncate(MAX_EVENTS);
    events.sort_by_key(|&(index, _)| index);
    let mut lines = Vec::from_iter(events.into_iter().map(|(_, line)| line));
    let state = last_state(output).map(|it| Line::of("state:".to_owned(), STATE, &it, schemas));
    lines.extend(state);

    let mut checks = within_budget(&lines);
    checks.retain(|check| check.contains('='));
    if span.end.event > 0 {
        let counts = counts
            .iter()
            .map(|(name, count)| format!("{name}={count} "));
        checks.push(format!("count: {}{OTHERS}=0", String::from_iter(counts)));
    }
    if output.exit != 0 || checks.is_empty() {
        checks.push(format!("exit: {}", output.exit));
    }
    checks.push(seal(&checks));
    checks.join("\n")
}

/// Why a person must write this row's checks: only they can tell a typo from a test of bad input.
pub fn refusal_in(case: &Case, output: &RunOutput) -> Option<String> {
    let mut replies = output.replies.iter();
    let rejected = replies.find(|it| matches!(it.2, AnswerStatus::Rejected { .. }));
    let (what, check) = match (output.exit, rejected) {
        (0, None) => return None,
        (0, Some(&(index, ..))) => {
            let answer = case.answers.get(index).and_then(Answer::line);
            let what = format!("\"{}\" was rejected", shown(answer.unwrap_or_default()));
            (what, "event: rejected".to_owned())
        }
        (exit, _) => ("the command failed".to_owned(), format!("exit: {exit}")),
    };
    Some(format!(
        "{what}, so the row is not blessed. Mend it, or if that is the test, expect `{check}`"
    ))
}

/// Whether the new blessed checks expect more rejections than the old, or a new failure.
pub fn refuses_more(old: &str, new: &str) -> bool {
    let rejections = |checks: &str| {
        let counts = checks
            .lines()
            .find_map(|it| it.trim().strip_prefix("count: "))?;
        let mut counts = counts.split(' ');
        counts.find_map(|it| it.strip_prefix("rejected=")?.parse::<usize>().ok())
    };
    let fails = |checks: &str| {
        let mut statuses = checks
            .lines()
            .filter_map(|it| it.trim().strip_prefix("exit: "));
        statuses.any(|it| it != "0")
    };
    rejections(new) > rejections(old) || (fails(new) && !fails(old))
}

pub fn is_seal(line: &str) -> bool {
    let is_sum = |sum: &str| sum.len() == 8 && sum.bytes().all(|it| it.is_ascii_hexdigit());
    line.strip_prefix(SEAL).is_some_and(is_sum)
}

/// The lines of a cell that are just as they were blessed, with their seal.
pub fn sealed_in(lines: &[&str]) -> Option<Range<usize>> {
    let mut seals = (0..lines.len()).filter(|&at| is_seal(lines[at].trim()));
    seals.find_map(|at| {
        let mut starts = at.saturating_sub(MAX_LINES)..at;
        let start = starts.find(|&start| seal(&lines[start..at]) == lines[at].trim())?;
        Some(start..at + 1)
    })
}

impl Update {
    pub fn new(lines: &[&str], sealed: Range<usize>, checks: &str) -> Self {
        let (old, new) = (&lines[sealed.clone()], Vec::from_iter(checks.lines()));
        let only_in = |these: &[&str], others: &[&str], sign: char| {
            let changed = these.iter().filter(|it| !others.contains(it));
            let changed = changed.filter(|it| !is_seal(it.trim()));
            Vec::from_iter(changed.map(|line| format!("{sign} {line}")))
        };
        let cell = [&lines[..sealed.start], &new[..], &lines[sealed.end..]];
        Self {
            cell: cell.concat().join("\n"),
            changes: [only_in(old, &new, '-'), only_in(&new, old, '+')].concat(),
        }
    }
}

fn seal(checks: &[impl AsRef<str>]) -> String {
    let bytes = checks.iter().flat_map(|it| it.as_ref().trim().bytes());
    format!("{SEAL}{:08x}", checksum(&Vec::from_iter(bytes)))
}

/// Each line with its fields of the lowest ranks, in their own order.
fn within_budget(lines: &[Line]) -> Vec<String> {
    let all = || lines.iter().flat_map(|line| &line.fields);
    let mut by_rank = Vec::from_iter(all().enumerate());
    by_rank.sort_by_key(|(_, field)| field.rank);
    let (mut is_taken, mut bytes) = (vec![false; by_rank.len()], 0);
    for (at, field) in by_rank {
        bytes += if field.rank == 0 {
            0
        } else {
            field.text.len() + 1
        };
        is_taken[at] = field.rank == 0 || bytes <= FIELD_BYTES;
    }
    let mut is_taken = is_taken.into_iter();
    let check = |line: &Line| {
        let taken = line.fields.iter().filter(|_| is_taken.next() == Some(true));
        let words = iter::once(&line.start).chain(taken.map(|it| &it.text));
        Vec::from_iter(words.map(String::as_str)).join(" ")
    };
    lines.iter().map(check).collect()
}

impl Line {
    fn of(start: String, name: &str, event: &Value, schemas: &EventSchemas) -> Self {
        let mut leaves = Vec::new();
        flatten(&[], event, &mut leaves);
        let is_valid = |field: &Field| {
            let shape = schemas.get(name);
            field.holds(event) && shape.is_some_and(|it| field.validate(name, it).is_ok())
        };
        // A name with odd characters in it may not read back as it was written.
        leaves.retain(|leaf| Field::read_all(&leaf.text).is_ok_and(|it| it.iter().all(is_valid)));
        // An event's first words say who, and its last numbers what came of it.
        let rank = |(at, leaf): (usize, &Leaf)| {
            let is_like = |it: &&Leaf| (it.kind, it.depth) == (leaf.kind, leaf.depth);
            let (before, after) = (leaves[..at].iter(), leaves[at + 1..].iter());
            let place = match leaf.kind {
                Kind::Size if !leaf.is_in_list => return 0,
                Kind::Size => 0,
                Kind::Nothing => 4,
                Kind::Number if name == STATE => 0,
                Kind::Number => after.filter(is_like).take(MAX_LINES).count(),
                Kind::Word => before.filter(is_like).take(MAX_LINES).count(),
            };
            place + leaf.depth
        };
        let candidate = |(at, leaf): (usize, &Leaf)| Candidate {
            text: leaf.text.clone(),
            rank: rank((at, leaf)),
        };
        let fields = leaves.iter().enumerate().map(candidate).collect();
        Self { start, fields }
    }

    /// A rejection is what a row is about, a list may grow, and more fields say more.
    fn weight(&self) -> (bool, bool, usize) {
        let has_list = self.fields.iter().any(|it| it.rank == 0);
        (self.start == "event: rejected", has_list, self.fields.len())
    }
}

struct Leaf {
    /// `foe.hp=12`
    text: String,
    kind: Kind,
    depth: usize,
    is_in_list: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Size,
    Word,
    Number,
    /// Null, false or 0.
    Nothing,
}

fn flatten(path: &[String], value: &Value, leaves: &mut Vec<Leaf>) {
    let with = |step: &str| {
        let words: Vec<&str> = step.split(|c: char| !c.is_alphanumeric()).collect();
        [path, &[words.join("_")]].concat()
    };
    let mut add = |path: &[String], kind, value: String| {
        leaves.push(Leaf {
            text: format!("{}={value}", path.join(".")),
            kind,
            depth: path.len(),
            is_in_list: path.iter().any(|step| step.parse::<usize>().is_ok()),
        });
    };
    match value {
        // Only a table of names, such as a bag, turns out to have a size.
        Value::Object(inner) => {
            add(&with(SIZE), Kind::Size, inner.len().to_string());
            for (name, it) in inner {
                flatten(&with(name), it, leaves);
            }
        }
        Value::Array(items) => {
            add(&with(SIZE), Kind::Size, items.len().to_string());
            for (place, it) in (1_usize..).zip(items) {
                flatten(&with(&place.to_string()), it, leaves);
            }
        }
        Value::String(text) => {
            if let Some(text) = quoted_if_needed(text) {
                add(path, Kind::Word, text);
            }
        }
        Value::Bool(true) => add(path, Kind::Word, value.to_string()),
        Value::Number(number) if number.as_u64() != Some(0) || path.len() == 1 => {
            add(path, Kind::Number, value.to_string());
        }
        _ => add(path, Kind::Nothing, value.to_string()),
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
