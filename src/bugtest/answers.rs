//! The Input cell, to and from the lines of a script.

use super::text::{inside_quotes, is_quote};
use crate::{runtime::EMPTY_ANSWER, spreadsheet::whole_number};

const SEPARATORS: [&str; 5] = ["|", "->", "→", ";", ","];

pub fn read(cell: &str) -> Vec<&str> {
    let cell = whole_number(cell.trim());
    let is_one_quotation = inside_quotes(cell).is_some_and(|inside| !inside.contains(is_quote));
    let separator = SEPARATORS.into_iter().find(|it| cell.contains(it));
    let separator = separator.filter(|_| !cell.contains('\n') && !is_one_quotation);
    let pieces = cell.split(separator.unwrap_or("\n")).map(str::trim);
    let pieces = pieces.filter(|piece| !piece.is_empty());
    pieces.map(answer_in).collect()
}

/// A cell that plays as exactly these lines do.
pub fn write(lines: &[String]) -> String {
    let quoted_if_needed =
        lines.iter().map(
            |line| match answer_in(line) == line && whole_number(line) == line {
                true => line.clone(),
                false => format!("\"{line}\""),
            },
        );
    let cell = quoted_if_needed.collect::<Vec<_>>().join("\n");
    match read(&cell) == lines {
        true => cell,
        // Only a cell of one line is split, and a script skips comments.
        false => cell + "\n# one answer",
    }
}

fn answer_in(piece: &str) -> &str {
    let answer = without_step_number(piece);
    match inside_quotes(answer).map(str::trim) {
        Some("") => EMPTY_ANSWER,
        inside => inside.unwrap_or(answer),
    }
}

/// `1. y` and `2) y` are numbered steps; `1` and `1.5h` are answers.
fn without_step_number(piece: &str) -> &str {
    let is_digit = |c: char| c.is_ascii_digit();
    let after_number = piece.trim_start_matches(is_digit);
    let after_dot = after_number.strip_prefix('.');
    let after_dot = after_dot.filter(|rest| !rest.starts_with(is_digit));
    match after_dot.or(after_number.strip_prefix(')')).map(str::trim) {
        Some(answer) if piece.starts_with(is_digit) && !answer.is_empty() => answer,
        _ => piece,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::runtime::script_line;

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
            answers in prop::collection::vec(r#"([10.)a ,;|"'“”#→\\]|->|<enter>){0,5}"#, 0..3)
        ) {
            let lines: Vec<String> = answers.iter().map(|it| script_line(it)).collect();
            let cell = write(&lines);
            let mut played = read(&cell);
            played.retain(|line| !line.starts_with('#'));
            prop_assert_eq!(played, lines);
        }
    }
}
