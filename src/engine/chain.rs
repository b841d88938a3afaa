//! Several commands on one line: `e then s`, `go east and talk to james`, `e. s`.

use std::ops::Range;

use super::{Game, Rejection, sentence, text::fold};

/// More is no line that a person typed.
const MAX_PARTS: usize = 16;

/// A game of typed commands. The session loop gives it chains, `again` and `save`, and its `parse`
/// sees one command at a time.
///
/// `parse` must refuse what it reads only in part, or `go east and talk` would never be split.
/// With [`Rejection::unknown_word`] it also refuses a chain for a part that would not be reached.
pub trait Chained<G: Game> {
    /// A copy, dice included. A chain is tried on it first, so that a refusal costs nothing.
    fn rehearsal(&self) -> G;

    /// Whether the player should see this before going on. Whatever hidden dice decide must be
    /// such an event, or a refused chain would give them away.
    fn interrupts(&self, event: &G::Event) -> bool;

    /// Whether these words are a name, although alone they may do for a command. After `and`, a
    /// name belongs to the verb before it: `examine compass and tavern` walks nowhere.
    fn is_name(&self, _words: &str) -> bool {
        false
    }

    /// Whether these parts say one thing, although each is a command: `yes, I accept`.
    fn is_one(&self, _parts: &str) -> bool {
        false
    }
}

/// A line, cut wherever one command could end and another begin.
pub struct Chain<'a> {
    line: &'a str,
    parts: Vec<Part>,
}

struct Part {
    span: Range<usize>,
    /// `and` also joins two nouns, and a full stop also ends `Mr.` Only `then` and `;` are sure.
    may_continue: bool,
}

impl<'a> Chain<'a> {
    /// `wait, where am I?` does not wait, although `wait, then look` does.
    pub fn without_outcry(line: &str) -> &str {
        let goes_on = |rest: &str| matches!(sentence::split(rest).first(), Some(word) if word != "then" && word != "and" && word != "wait");
        match line.split_once([',', '!']) {
            Some((first, rest)) if fold(first) == "wait" && goes_on(rest) => rest.trim(),
            _ => line,
        }
    }

    /// `None` where the line has one part at most.
    pub fn split(line: &'a str) -> Result<Option<Self>, Rejection> {
        let mut parts = Vec::<Part>::new();
        let (mut at, mut is_open, mut may_continue) = (0, false, false);
        for token in line.split_inclusive([' ', '\t', ',', ';', '.']) {
            let text = token.trim_end_matches([' ', '\t', ',', ';', '.']);
            let (span, mark) = (at..at + text.len(), &token[text.len()..]);
            at += token.len();
            match (text.to_lowercase().as_str(), parts.last_mut()) {
                ("then", _) => (is_open, may_continue) = (false, false),
                ("and" | "&", _) => is_open = false,
                ("", _) => {}
                (_, Some(part)) if is_open => part.span.end = span.end,
                _ => {
                    parts.push(Part { span, may_continue });
                    (is_open, may_continue) = (true, true);
                }
            }
            let is_in_number = line[at..].starts_with(|c: char| c.is_ascii_digit());
            match mark {
                ";" => (is_open, may_continue) = (false, false),
                "," | "." if !is_in_number => is_open = false,
                _ => {}
            }
            if parts.len() > MAX_PARTS {
                let reason = format!("A line holds {MAX_PARTS} commands at most.");
                return Err(Rejection::new(reason));
            }
        }
        Ok((parts.len() > 1).then_some(Self { line, parts }))
    }

    /// The parts from this one on.
    pub fn rest(&self, from: usize) -> impl Iterator<Item = &'a str> {
        let parts = self.parts.iter().skip(from);
        parts.map(|part| &self.line[part.span.clone()])
    }

    /// What the command that starts at this part could be, the longest first, each with the part
    /// that follows it. The last is the part alone.
    pub fn commands(&self, from: usize) -> impl Iterator<Item = (&'a str, usize)> {
        // `w, e, s` is not the start of `west`.
        let is_word = |part: &Part| part.span.len() > 1;
        // `swap 1 and 2` is one command.
        let is_second_object = |pair: &[Part]| {
            self.line[pair[0].span.clone()].contains(' ')
                && self.line[pair[1].span.clone()].parse::<u8>().is_ok()
        };
        let joined = self.parts[from..].windows(2).take_while(|pair| {
            pair[1].may_continue && (pair.iter().all(is_word) || is_second_object(pair))
        });
        let start = self.parts[from].span.start;
        (from..=from + joined.count())
            .rev()
            .map(move |last| (&self.line[start..self.parts[last].span.end], last + 1))
    }

    /// In `take sword and shield`, the second part is `take shield`.
    pub fn with_verb_of(&self, before: &str, at: usize) -> Option<String> {
        let part = self.parts.get(at).filter(|part| part.may_continue)?;
        match sentence::words(before).as_slice() {
            [verb, _, ..] => Some(format!("{verb} {}", &self.line[part.span.clone()])),
            _ => None,
        }
    }
}

/// What a player says about the game, and not in it.
#[derive(Clone, Copy)]
pub enum Aside {
    Again,
    Save,
    Help,
    Quit,
}

impl Aside {
    const WAYS: [(Self, &str); 4] = [
        (
            Self::Again,
            "again, g, repeat, repeat that, repeat last command, do it again, do that again, \
             try again, same again, once more, one more time",
        ),
        (
            Self::Save,
            "save, save game, save the game, save my game, save progress, save my progress",
        ),
        (
            Self::Help,
            "help, h, help me, need help, commands, list commands, show commands, show help, verbs, \
             instructions, how do i play, how to play, what can i do, what can i do here, \
             what can i type, what are the commands, what are my options",
        ),
        (
            Self::Quit,
            "quit, q, quit game, quit the game, exit game, exit the game, stop playing",
        ),
    ];

    pub fn read(answer: &str) -> Option<Self> {
        let said = sentence::words(answer).concat();
        let said = said.trim_end_matches("please").trim_end_matches("now");
        let is_said = |ways: &str| ways.split(',').any(|way| fold(way) == said);
        let (aside, _) = Self::WAYS.into_iter().find(|(_, ways)| is_said(ways))?;
        Some(aside)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parts(line: &str) -> Vec<&str> {
        let chain = Chain::split(line).unwrap();
        chain.map_or_else(Vec::new, |chain| chain.rest(0).collect())
    }

    #[test]
    fn a_line_is_cut_at_words_and_marks_but_not_in_a_number() {
        for line in ["e then s", "e. s.", "e,s", "e; s", "e, AND Then s", "e & s"] {
            assert_eq!(parts(line), ["e", "s"], "{line}");
        }
        assert_eq!(parts("buy 2.5 pies and go é"), ["buy 2.5 pies", "go é"]);
        for line in ["look.", "then look", "", "...", "hand thenar", "buy 1,000"] {
            assert!(parts(line).is_empty(), "{line}");
        }
        assert!(Chain::split(&"e. ".repeat(17)).is_err());
    }

    #[test]
    fn only_a_sure_cut_or_a_letter_ends_a_command() {
        let first = |line| Vec::from_iter(Chain::split(line).unwrap().unwrap().commands(0));
        let name = [("switch Mr. Mime", 2), ("switch Mr", 1)];
        assert_eq!(first("switch Mr. Mime then run"), name);
        assert_eq!(first("w, e, s"), [("w", 1)]);
        assert_eq!(first("swap 1 and 2"), [("swap 1 and 2", 2), ("swap 1", 1)]);
    }
}
