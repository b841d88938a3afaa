//! What a row's checks may look at: the game's words and events, and never the tester's own.

use std::cell::OnceCell;

use serde_json::Value;

use super::{
    Case, Exit, command,
    text::{clipped, comparable},
};
use crate::{engine::text::printable, runtime::Capture};

const LAST_LINES: usize = 6;
const MAX_LINE_CHARS: usize = 200;
/// Stands where a message quoted the tester.
const BLANK: &str = "\u{FFFC}";

pub struct RunOutput {
    pub text: String,
    pub events: Vec<Value>,
    pub exit: u8,
    /// What the game said last, for a person to read.
    pub last_lines: String,
    comparable: OnceCell<String>,
}

impl RunOutput {
    pub fn new(case: &Case, capture: Capture, exit: &Exit) -> Self {
        let mut last_lines = last_lines(&capture);
        let mut text = capture.said;
        if text.contains('\x1b') {
            text = console::strip_ansi_codes(&text).into_owned();
        }
        if let Some(message) = &exit.message {
            let first_paragraph = message.lines().take_while(|line| !line.is_empty());
            last_lines.extend(first_paragraph.map(tidied));
            text += &without_own_words(message, case);
        }
        Self {
            text,
            events: capture.events.unwrap_or_default(),
            exit: exit.status.code(),
            last_lines: last_lines.join("\n"),
            comparable: OnceCell::new(),
        }
    }

    pub fn mentions(&self, comparable_text: &str) -> bool {
        let text = self.comparable.get_or_init(|| comparable(&self.text));
        text.contains(comparable_text)
    }

    pub fn named<'a>(&'a self, name: &'a str) -> impl DoubleEndedIterator<Item = &'a Value> {
        let events = self.events.iter();
        events.filter(move |event| event["event"] == name)
    }
}

/// The reply to the last answer, and the question that the game was left asking.
fn last_lines(capture: &Capture) -> Vec<String> {
    let text = capture.said.as_str();
    let (before, unanswered) = text.split_at(capture.unanswered_at.unwrap_or(text.len()));
    let reply = match &before[capture.reply_at..] {
        "" if unanswered.is_empty() => before,
        // With no answer yet, all but the last paragraph is the banner.
        all if capture.reply_at == 0 => all.trim_end().rsplit("\n\n").next().unwrap_or(all),
        reply => reply,
    };
    let mut lines: Vec<String> = prose(reply).rev().take(LAST_LINES).collect();
    lines.reverse();
    lines.extend(prose(unanswered).next());
    lines
}

fn prose(text: &str) -> impl DoubleEndedIterator<Item = String> {
    let lines = text.lines().map(console::strip_ansi_codes);
    lines
        .filter(|line| is_prose(line))
        .map(|line| tidied(&line))
}

/// Art is mostly punctuation.
fn is_prose(line: &str) -> bool {
    let letters = line.chars().filter(|c| c.is_alphanumeric()).count();
    let marks = line.chars().filter(|c| !c.is_whitespace()).count();
    letters >= 3 && letters * 2 > marks
}

fn tidied(line: &str) -> String {
    let words: Vec<&str> = line.split_whitespace().collect();
    printable(&clipped(&words.join(" "), MAX_LINE_CHARS))
}

/// An error message quotes answers in double quotes, and arguments in any way it likes.
fn without_own_words(message: &str, case: &Case) -> String {
    let arguments = command::split(case.command).unwrap_or_default();
    let values = arguments.iter().flat_map(|word| word.splitn(2, '='));
    let answers = case.answers.iter().map(|answer| format!("\"{answer}\""));
    let own = values.map(|value| value.trim().to_owned()).chain(answers);
    let escaped = |text: String| [printable(&text), text.escape_debug().to_string(), text];
    let mut own: Vec<String> = own.filter(|it| !it.is_empty()).flat_map(escaped).collect();
    own.sort_by_key(|text| std::cmp::Reverse(text.len()));
    own.dedup();
    let blank_out = |message: String, words: &String| blank_out(&message, words);
    own.iter().fold(message.to_owned(), blank_out)
}

/// Only where `words` stand by themselves, so that the argument `a` leaves other words whole.
fn blank_out(message: &str, words: &str) -> String {
    let (lower, words) = (message.to_ascii_lowercase(), words.to_ascii_lowercase());
    let (mut kept, mut from) = (String::new(), 0);
    for (start, _) in lower.match_indices(&words) {
        let end = start + words.len();
        let joined = message[..start].ends_with(char::is_alphanumeric)
            || message[end..].starts_with(char::is_alphanumeric);
        if !joined {
            kept.extend([&message[from..start], BLANK]);
            from = end;
        }
    }
    kept + &message[from..]
}
