//! What a check that holds must have behind it to count. Without that, it is doubted.

use std::{cell::RefCell, ops::Range};

use super::{
    assertion::{Assertion, Found},
    field::{Field, plain},
    single::Check,
};
use crate::{
    bugtest::{
        Case, Player,
        answers::Answer,
        keyword::Scope,
        repertoire::{Names, Repertoire, Repertoires, values_in},
        run_output::RunOutput,
        schema::{EventSchemas, STATE},
        search::{Cut, Needle},
        text::shown,
    },
    engine::text::nearest,
};

/// The fields that say whom an event is about.
const SUBJECTS: [&str; 3] = ["name", "attacker", "defender"];

/// A row that has been played, and the means to ask what else its game can do.
pub struct Trial<'a> {
    pub case: &'a Case<'a>,
    pub output: &'a RunOutput,
    /// There whenever the output has events.
    pub schemas: Option<&'a EventSchemas>,
    pub player: RefCell<&'a mut dyn Player>,
    pub repertoires: &'a Repertoires,
}

/// Why a match may not be what was meant, the worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weakness {
    InsideWord,
    Banner,
    Opening,
    Menu,
    /// A list or a story may have named it in passing.
    BareName,
    /// Words that change its sense were left off.
    PartOfSentence,
}

impl Weakness {
    /// A match counts where it is whole, and is the game's reply to the row.
    pub fn of(check: &Check, found: &Found, output: &RunOutput) -> Option<Self> {
        let Found::Text(range, cut) = found else {
            return None;
        };
        let is_placed = |scope| check.prefix.scope == scope;
        // With nothing to type, a quotation can only be of the opening.
        let is_opening_meant =
            is_placed(Scope::Opening) || (output.statuses.is_empty() && !check.may_be_prose);
        let is_in = |menu: &Range<usize>| {
            let mut earlier = check.assertion.find(output, &output.around(menu), true);
            earlier.next().is_some()
        };
        match cut {
            Some(Cut::Word) => Some(Self::InsideWord),
            _ if is_opening_meant => cut.map(|_| Self::PartOfSentence),
            _ if output.is_in_banner(range) => Some(Self::Banner),
            _ if output.is_in_opening(range) => Some(Self::Opening),
            _ if is_placed(Scope::Row) && output.is_only_offered(range, is_in) => Some(Self::Menu),
            _ if is_placed(Scope::Row) && output.is_passing_name(range) => Some(Self::BareName),
            cut => cut.map(|_| Self::PartOfSentence),
        }
    }

    /// It is no weakness where matches are counted, or follow each other.
    pub fn is_only_early(self) -> bool {
        matches!(self, Self::Opening | Self::BareName)
    }

    pub fn doubt(self, line: &str) -> String {
        let place = match self {
            Self::InsideWord => "inside a word",
            Self::Banner | Self::Opening => {
                "on the opening screen: if that is meant, put opening: before it"
            }
            Self::Menu => {
                "in a menu that was there before the last answer: if that is meant, put last: before it"
            }
            Self::BareName => {
                "as a name that the last answer did not bring: add the words round it"
            }
            Self::PartOfSentence => {
                "as part of a sentence that may say something else: quote more of it"
            }
        };
        format!("\"{line}\" matches only {place}")
    }
}

impl Trial<'_> {
    /// Why it proves nothing that the check found no match, or has a `!=` that holds.
    pub fn doubt_of_denial(&self, check: &Check, is_absent: bool) -> Option<String> {
        let why = match &check.assertion {
            Assertion::Text(needle) if is_absent => self.why_unsayable(needle)?,
            Assertion::Pattern(pattern) if is_absent => {
                let is_known = pattern.is_match(&self.output.text)
                    || self.has_seen(&|it| it.has_match(pattern));
                (!is_known).then(|| "the game was never seen to say such a thing".to_owned())?
            }
            Assertion::Event { name, fields } => self.unknown_value(name, fields, is_absent)?,
            Assertion::State(fields) => self.unknown_value(STATE, fields, is_absent)?,
            _ => return None,
        };
        Some(format!("\"{}\" may be unable to fail: {why}", check.line))
    }

    /// Whether the game has been seen to say this, if only of other names and numbers.
    pub fn can_say(&self, needle: &Needle, other_names: &Names) -> bool {
        let is_name = |word: &str| self.output.names().has(word) || other_names.has(word);
        let words = needle.text();
        self.has_said(needle)
            || self.has_seen(&|it| it.has_words(words, &|_| false) || it.has_words(words, &is_name))
    }

    pub fn is_name(&self, word: &str) -> bool {
        self.output.names().has(word) || self.has_seen(&|it| it.names.has(word))
    }

    fn why_unsayable(&self, needle: &Needle) -> Option<String> {
        if !self.can_say(needle, &Names::default()) {
            let advice = "use its own words, one check a line, or an event";
            return Some(format!("the game was never seen to say that; {advice}"));
        }
        // What is denied of somebody holds all too easily if they are not there.
        let mut words = needle.text().split(' ').filter(|it| *it != "foe");
        let (subject, verb) = (words.next()?, words.next()?);
        let is_absent =
            !self.has_said(&Needle::new(subject)?) && self.is_name(subject) && !self.is_name(verb);
        is_absent.then(|| format!("there is no \"{subject}\" in this run"))
    }

    /// A value that is misspelt, or is not there, is never matched whatever the game does.
    fn unknown_value(&self, event: &str, fields: &[Field], is_absent: bool) -> Option<String> {
        let shape = self.schemas?.get(event)?;
        let denied = fields.iter().flat_map(|field| {
            let names = field.names_denied(shape, is_absent);
            names.into_iter().map(move |name| (field, name))
        });
        let mut denied = denied.peekable();
        denied.peek()?;
        let own = values_in(self.output);
        let typed = self.case.answers.iter().filter_map(Answer::line);
        let typed = Vec::from_iter(typed.map(plain));
        let (_, name) = denied.find(|(field, name)| {
            let must_be_here = is_absent && SUBJECTS.contains(&field.name());
            let is_here = own.contains(name) || (event == "rejected" && typed.contains(name));
            !is_here && (must_be_here || !self.has_seen(&|it| it.has_value(name)))
        })?;
        let mut own = Vec::from_iter(own.iter().map(String::as_str));
        own.sort_unstable();
        let near = nearest(&name, own.into_iter()).map(|it| format!(", but there is \"{it}\""));
        let near = near.unwrap_or_default();
        Some(shown(&format!("there is no \"{name}\" in this run{near}")))
    }

    fn has_said(&self, needle: &Needle) -> bool {
        let mut found = self.output.find(needle, &self.output.whole());
        found.next().is_some()
    }

    fn has_seen(&self, question: &dyn Fn(&Repertoire) -> bool) -> bool {
        let player = &mut **self.player.borrow_mut();
        let games = player.games(self.case).unwrap_or_default();
        let mut games = games.into_iter();
        games.any(|game| self.repertoires.ask(player, game.words, question))
    }
}
