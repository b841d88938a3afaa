//! The Input cell, to and from the lines of a script.

use std::{sync::LazyLock, time::Duration};

use regex::Regex;

use super::{
    instruction,
    text::{
        inside_quotes, is_quote, shown, split_step_number, straighten, unquoted, without_bullet,
    },
};
use crate::{
    engine::phrase::{duration, split_verb},
    runtime::{EMPTY_ANSWER, script_line},
    spreadsheet::whole_number,
};

const SEPARATORS: [&str; 5] = ["|", "->", "→", ";", ","];
const EMPTY_SPELLINGS: [&str; 7] = [
    EMPTY_ANSWER,
    "<return>",
    "<empty>",
    "<blank>",
    "[enter]",
    "(enter)",
    "press enter",
];
/// In one cell.
const MAX_REPEATS: usize = 10_000;

/// How a sentence starts that quotes its answers: `I enter "mew"`, `then "y"`.
static SENTENCE: LazyLock<Regex> = LazyLock::new(|| {
    let subject = "and|then|when|i|we|you|the|user|player|tester";
    let verb = "enter|type|input|press|answer|reply|choose|select|pick";
    let pattern =
        format!("(?i-u)^(?:(?:(?:{subject}) +)*(?:{verb})(?:s|es|d|ed)?[ :]|(?:and|then) )");
    Regex::new(&pattern).expect("the pattern is valid")
});

static REPEAT: LazyLock<Regex> = LazyLock::new(|| {
    let (count, times) = ("([1-9][0-9]*)", "[xX×]");
    let pattern =
        format!("^(?:(.*[^ ]) +(?:{times} ?{count}|{count} times)|{count} ?{times} +(.+))$");
    Regex::new(&pattern).expect("the pattern is valid")
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A line of a script.
    Line(String),
    /// A line of several words without quotes, which may turn out to be an instruction.
    Words(String),
    /// The game is closed, and opened again with the saves that it made.
    Restart {
        after: Duration,
        /// In place of the row's own.
        command: Option<String>,
    },
}

impl Answer {
    pub fn line(&self) -> Option<&str> {
        match self {
            Self::Line(line) | Self::Words(line) => Some(line),
            Self::Restart { .. } => None,
        }
    }
}

pub fn read(cell: &str) -> Result<Vec<Answer>, String> {
    of_steps(&split(whole_number(cell.trim())))
}

pub fn of_steps(steps: &[impl AsRef<str>]) -> Result<Vec<Answer>, String> {
    let (mut answers, mut repeats, mut previous) = (Vec::new(), 0_usize, "");
    for piece in steps.iter().map(AsRef::as_ref) {
        let piece = without_bullet(piece);
        let piece = split_step_number(piece).map_or(piece, |(_, rest)| rest);
        // It only sends what the step before has typed.
        if is_enter_key(piece) && previous.contains(' ') && SENTENCE.is_match(previous) {
            previous = "";
            continue;
        }
        previous = if is_enter_key(piece) { "" } else { piece };
        let (piece, times) = split_repeat(piece);
        let once = answers_in(piece)?;
        repeats = repeats.saturating_add((times - 1).saturating_mul(once.len()));
        if repeats > MAX_REPEATS {
            return Err("The Input passes the limit of 10,000 repeated answers.".to_owned());
        }
        answers.extend(once.iter().cycle().take(times * once.len()).cloned());
    }
    Ok(answers)
}

/// A cell that plays as exactly these lines do.
pub fn write(lines: &[String]) -> String {
    let plays_as = |cell: &str, lines: &[String]| {
        let is_plain = |it: &Answer| !matches!(it, Answer::Words(it) if !instruction::is_plain(it));
        read(cell).is_ok_and(|read| {
            let lines = lines.iter().map(|it| Some(it.as_str()));
            read.iter().all(is_plain) && read.iter().map(Answer::line).eq(lines)
        })
    };
    // Only a cell of one line is split, and comments are skipped.
    let unsplit = |cell: &str| format!("{cell}\n# one answer");
    let spelt = lines.iter().map(|line| {
        let is_plain =
            plays_as(&unsplit(line), std::slice::from_ref(line)) && whole_number(line) == line;
        if is_plain {
            line.clone()
        } else {
            format!("\"{line}\"")
        }
    });
    let cell = spelt.collect::<Vec<_>>().join("\n");
    if plays_as(&cell, lines) {
        cell
    } else {
        unsplit(&cell)
    }
}

/// At line breaks or, on one line, at the first of the separators that stands outside quotes.
fn split(cell: &str) -> Vec<&str> {
    let mut pieces = Vec::from_iter(cell.lines());
    if pieces.len() == 1 && unquoted(cell).is_none() {
        let quotes = cell.char_indices().filter(|&(_, c)| straighten(c) == '"');
        let quotes: Vec<usize> = quotes.map(|(at, _)| at).collect();
        let is_outside =
            |at: &usize| quotes.len() % 2 == 1 || quotes.partition_point(|it| it < at) % 2 == 0;
        let places = |separator| {
            cell.match_indices(separator)
                .map(|(at, _)| at)
                .filter(is_outside)
        };
        let mut all = SEPARATORS
            .into_iter()
            .map(|it| (it, Vec::from_iter(places(it))));
        if let Some((separator, places)) = all.find(|(_, places)| !places.is_empty()) {
            let starts = [0]
                .into_iter()
                .chain(places.iter().map(|at| at + separator.len()));
            let ends = places.iter().copied().chain([cell.len()]);
            pieces = starts
                .zip(ends)
                .map(|(start, end)| &cell[start..end])
                .collect();
        }
    }
    pieces
        .into_iter()
        .map(str::trim)
        .filter(|it| !it.is_empty())
        .collect()
}

/// `tackle x3`, `tackle 3 times`, `3 × tackle`
fn split_repeat(piece: &str) -> (&str, usize) {
    let may_repeat = piece.contains(' ') && piece.contains(|c: char| c.is_ascii_digit());
    let Some(found) = may_repeat.then(|| REPEAT.captures(piece)).flatten() else {
        return (piece, 1);
    };
    let first_of = |groups: &[usize]| {
        groups
            .iter()
            .find_map(|&it| found.get(it))
            .map_or("", |it| it.as_str())
    };
    (
        first_of(&[1, 5]),
        first_of(&[2, 3, 4]).parse().unwrap_or(usize::MAX),
    )
}

fn answers_in(piece: &str) -> Result<Vec<Answer>, String> {
    let lines = if let Some(inside) = inside_quotes(piece) {
        vec![inside]
    } else if let Some(restart) = restart_in(piece) {
        return Ok(vec![restart?]);
    } else if EMPTY_SPELLINGS
        .iter()
        .any(|it| piece.eq_ignore_ascii_case(it))
    {
        vec![""]
    } else if let Some(number) = dex_number(piece) {
        vec![number]
    } else if let Some(quoted) = quoted_in_sentence(piece) {
        quoted
    } else if piece.contains(char::is_whitespace) && !piece.starts_with('#') {
        return Ok(vec![Answer::Words(piece.to_owned())]);
    } else {
        vec![piece]
    };
    let lines = lines
        .into_iter()
        .map(str::trim)
        .filter(|line| !line.starts_with('#'));
    let lines = lines.map(|line| if line.is_empty() { EMPTY_ANSWER } else { line });
    Ok(lines.map(|line| Answer::Line(line.to_owned())).collect())
}

/// `#25`
fn dex_number(text: &str) -> Option<&str> {
    let is_number = |text: &&str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    text.strip_prefix('#').filter(is_number)
}

/// The line of a script for what an instruction says to type.
pub fn as_line(answer: &str) -> String {
    match answer {
        EMPTY_ANSWER => answer.to_owned(),
        _ => script_line(dex_number(answer).unwrap_or(answer)),
    }
}

fn is_enter_key(step: &str) -> bool {
    let step = step.trim_end_matches('.').to_ascii_lowercase();
    let step = step.trim_start_matches("and ").trim_start_matches("then ");
    matches!(step, "press enter" | "hit enter" | "press return")
}

fn quoted_in_sentence(piece: &str) -> Option<Vec<&str>> {
    let pieces = |quote| Vec::from_iter(piece.split(move |c| straighten(c) == quote));
    let is_paired = |parts: &Vec<&str>| {
        parts.len() > 1 && parts.len() % 2 == 1 && parts[0].ends_with([' ', ':'])
    };
    let parts = piece.contains(is_quote).then(|| ['"', '\''].map(pieces))?;
    let parts = parts
        .into_iter()
        .find(is_paired)
        .filter(|_| SENTENCE.is_match(piece))?;
    Some(parts.into_iter().skip(1).step_by(2).collect())
}

/// `<restart>`, `<restart after 8h>`, `<restart after 8h: pet status>`
fn restart_in(piece: &str) -> Option<Result<Answer, String>> {
    let inside = piece.strip_prefix('<')?.strip_suffix('>')?;
    let (head, command) = inside
        .split_once(':')
        .map_or((inside, None), |(head, rest)| (head, Some(rest.trim())));
    let (word, wait) = split_verb(head);
    let after = match split_verb(wait) {
        _ if !word.eq_ignore_ascii_case("restart") => return None,
        ("", _) => Some(Duration::ZERO),
        ("after", time) => duration(time).ok(),
        _ => None,
    };
    let hint = || {
        format!(
            "{} is not <restart>, <restart after 8h> or <restart: COMMAND>.",
            shown(piece)
        )
    };
    let command = command.map(str::to_owned);
    Some(
        after
            .map(|after| Answer::Restart { after, command })
            .ok_or_else(hint),
    )
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::runtime::script_line;

    fn read(cell: &str) -> Vec<String> {
        let line = |answer| match answer {
            Answer::Line(line) | Answer::Words(line) => line,
            restart => format!("{restart:?}"),
        };
        super::read(cell).unwrap().into_iter().map(line).collect()
    }

    #[test]
    fn answers_are_found_in_lists_and_sentences() {
        for cell in [
            "- a\n• b",
            "Step 1: a\nstep 2 - b",
            "I enter \"a\", then “b”.",
            "The user types 'a' and then 'b'",
            "a | # why | b",
        ] {
            assert_eq!(read(cell), ["a", "b"], "{cell}");
        }
        assert_eq!(read("Type \"Tom, Jr\""), ["Tom, Jr"]);
        assert_eq!(read("buy \"potion\" 2"), ["buy \"potion\" 2"]);
        assert_eq!(
            read("<Enter> | #25 | step 2"),
            [EMPTY_ANSWER, "25", "step 2"]
        );
    }

    #[test]
    fn an_answer_repeats_within_a_limit() {
        assert_eq!(read("a x2 | “b c” × 2"), ["a", "a", "b c", "b c"]);
        assert_eq!(read("2x a | b 2 times"), ["a", "a", "b", "b"]);
        assert_eq!(
            read("onix2 | x2 | a x | \"a x2\""),
            ["onix2", "x2", "a x", "a x2"]
        );
        assert!(super::read("a x99999999999999999999999").is_err());
    }

    #[test]
    fn one_line_is_split_at_the_first_separator_of_the_list() {
        for cell in ["a | b", "a->b", "a → b", "a; b;", "a, b", "a\n\nb\n"] {
            assert_eq!(read(cell), ["a", "b"], "{cell}");
        }
        assert_eq!(read("a, b | c; d"), ["a, b", "c; d"]);
        assert_eq!(read("a, b\nc | d"), ["a, b", "c | d"]);
        assert_eq!(read("“Tom, Jr”"), ["Tom, Jr"]);
    }

    #[test]
    fn step_numbers_and_quotes_are_dropped() {
        let cell = "1. pikachu\n2) y\n3.“body slam”\n4. 25\n'n'\n\"\"";
        let answers = ["pikachu", "y", "body slam", "25", "n", EMPTY_ANSWER];
        assert_eq!(read(cell), answers);
        assert_eq!(read(r#""y", "tackle""#), ["y", "tackle"]);
    }

    #[test]
    fn numbers_are_answers() {
        assert_eq!(read("1 | 1.5h | -1 | 2."), ["1", "1.5h", "-1", "2."]);
        assert_eq!(read("25.0"), ["25"]);
    }

    proptest! {
            #[test]
            fn any_answers_come_back_from_their_cell(
                answers in prop::collection::vec(r#"([10.)a ,;|"'“”#→\\]|->|<enter>|<Enter>|<restart>| x2|2x |type |- ){0,5}"#, 0..3)
            ) {
                let lines: Vec<String> = answers.iter().map(|it| script_line(it)).collect();
                let cell = write(&lines);
    prop_assert_eq!(read(&cell), lines);
            }
        }
}
