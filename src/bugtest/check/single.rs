//! One line of the Expected cell, and whether a run bears it out.

use super::{
    assertion::{Assertion, Found},
    explain,
};
use crate::{
    bugtest::{
        Case,
        keyword::{Keyword, Prefix, Scope},
        run_output::{RunOutput, Span},
        search::{Needle, Weakness},
        text::shown,
    },
    engine::text::counted,
    runtime::Moment,
};

pub struct Check {
    pub line: String,
    pub prefix: Prefix,
    pub assertion: Assertion,
    /// `not: a or b` is one text, which a game hardly says, though it may say `a`.
    alternatives: Vec<(String, Needle)>,
}

pub struct CheckResult {
    pub holds: bool,
    /// What it matched, or what there was instead.
    pub detail: String,
    pub doubt: Option<String>,
    /// Just past what it matched.
    pub end: Option<Moment>,
}

impl Check {
    pub fn new(line: &str, prefix: Prefix, text: &str) -> Result<Self, String> {
        let keyword = prefix.keyword.unwrap_or(Keyword::Text);
        let is_whole = matches!(keyword, Keyword::State | Keyword::Exit);
        if (is_whole && prefix.scope == Scope::Opening)
            || ((is_whole || keyword == Keyword::Count) && prefix.times.is_some())
        {
            return Err("only text, a regex or an event can be counted or placed".to_owned());
        }
        let parts = text
            .split('|')
            .flat_map(|part| part.split(" or "))
            .map(str::trim);
        let parts =
            parts.filter(|part| prefix.negated && keyword == Keyword::Text && *part != text);
        Ok(Self {
            line: shown(line),
            assertion: Assertion::read(keyword, text)?,
            alternatives: parts
                .filter_map(|it| Some((shown(it), Needle::new(it.trim_matches('"'))?)))
                .collect(),
            prefix,
        })
    }

    /// `in_order` asks for the earliest match, which a later check will go on from.
    pub fn run(&self, case: &Case, output: &RunOutput, span: &Span, in_order: bool) -> CheckResult {
        let mut all = self.assertion.find(output, span, in_order);
        let (is_so, found, detail, doubt);
        if let Some(times) = &self.prefix.times {
            let counts = |it: &Found| self.weakness(it, output).is_none_or(|it| it > Weak::Banner);
            let (count, last) = all
                .filter(counts)
                .fold((0, None), |(count, _), it| (count + 1, Some(it)));
            (is_so, found, doubt) = (times.contains(&count), last, None);
            detail = format!("it happened {}", counted(count as u64, "time"));
        } else {
            let first = all.next();
            // Where order matters, what came before any answer may well be what is meant.
            let is_good = |it: &Found| {
                self.weakness(it, output)
                    .is_none_or(|it| in_order && it > Weak::Banner)
            };
            found = match first {
                Some(first) if !self.prefix.negated && !is_good(&first) => {
                    all.find(is_good).or(Some(first))
                }
                first => first,
            };
            is_so = found.is_some();
            detail = match &found {
                Some(found) => explain::matched(&self.assertion, found, output, span),
                None if self.prefix.negated => "it never happened".to_owned(),
                None => explain::missed(&self.assertion, case, output, span),
            };
            doubt = self.doubt(found.as_ref(), output, span);
        }
        let end = found.and_then(|found| match found {
            Found::Text(range, _) => Some(output.after_text(&range)),
            Found::Event(index) => Some(output.after_event(index)),
            Found::Whole => None,
        });
        CheckResult {
            holds: is_so != self.prefix.negated,
            detail,
            doubt,
            end: end.filter(|_| !self.prefix.negated),
        }
    }

    /// Whether it is about this rejected answer, whose reply is `span`.
    pub fn expects_rejection(&self, output: &RunOutput, span: &Span) -> bool {
        !self.prefix.negated
            && match &self.assertion {
                Assertion::Count(fields) => fields
                    .iter()
                    .any(|it| it.name().eq_ignore_ascii_case("rejected")),
                Assertion::State(_) | Assertion::Exit(_) => false,
                other => other.find(output, span, true).next().is_some(),
            }
    }

    fn weakness(&self, found: &Found, output: &RunOutput) -> Option<Weak> {
        let is_meant = self.prefix.scope == Scope::Opening;
        match found {
            Found::Text(_, Some(Weakness::InsideWord)) => Some(Weak::InsideWord),
            Found::Text(range, _) if !is_meant && output.is_in_banner(range) => Some(Weak::Banner),
            Found::Text(range, _) if !is_meant && output.is_in_opening(range) => {
                Some(Weak::Opening)
            }
            Found::Text(_, Some(Weakness::AfterNot)) => Some(Weak::AfterNot),
            Found::Text(_, Some(Weakness::SentenceGoesOn)) => Some(Weak::SentenceGoesOn),
            _ => None,
        }
    }

    /// An event with a misspelt value never happens, whatever the game does.
    fn near_miss(&self, output: &RunOutput) -> Option<String> {
        let (Assertion::Event { name, fields }, true) = (&self.assertion, self.prefix.negated)
        else {
            return None;
        };
        let whole = output.whole();
        let events = || output.named(name, &whole).map(|index| output.event(index));
        fields.iter().find_map(|field| field.near_miss(events()))
    }

    fn doubt(&self, found: Option<&Found>, output: &RunOutput, span: &Span) -> Option<String> {
        let line = &self.line;
        let Some(found) = found else {
            if let Some(near) = self.near_miss(output) {
                return Some(format!(
                    "\"{line}\" may be misspelt: the run did have {}",
                    shown(&near)
                ));
            }
            let is_said =
                |(_, needle): &&(String, Needle)| output.find(needle, span).next().is_some();
            let (part, _) = self.alternatives.iter().find(is_said)?;
            return Some(format!(
                "\"{line}\" is looked for as one text, and the game did say \"{part}\": give each its own line"
            ));
        };
        Some(match self.weakness(found, output)? {
            Weak::InsideWord => format!("\"{line}\" matches only inside a word"),
            Weak::AfterNot => format!(
                "\"{line}\" matches just after \"not\", so the game may have said the opposite"
            ),
            Weak::SentenceGoesOn => format!("\"{line}\" matches only where the sentence goes on"),
            Weak::Banner | Weak::Opening => {
                format!(
                    "\"{line}\" matches only on the opening screen: if that is meant, put opening: before it"
                )
            }
        })
    }
}

/// Why a match may be hollow, the worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weak {
    InsideWord,
    Banner,
    Opening,
    AfterNot,
    SentenceGoesOn,
}
