//! One line of the Expected cell, and whether a run bears it out.

use super::{
    assertion::{Assertion, Found},
    evidence::{Trial, Weakness},
    explain,
};
use crate::{
    bugtest::{
        keyword::{Keyword, Prefix, Scope},
        run_output::{RunOutput, Span},
        text::{quotation, uncut},
    },
    engine::text::counted,
    runtime::Moment,
};

/// Every run has these, whatever is typed.
const FIXTURES: [&str; 4] = ["start", "prompt", "end", "state"];

pub struct Check {
    pub line: String,
    pub prefix: Prefix,
    pub assertion: Assertion,
    /// It has no keyword and no quotes to say that these are the game's own words.
    pub may_be_prose: bool,
}

pub struct CheckResult {
    pub holds: bool,
    /// What it matched, or what there was instead.
    pub detail: String,
    /// The game's words, where it found some.
    pub matched: String,
    pub doubt: Option<String>,
    /// It is plain without a control run that it could have failed.
    pub could_fail: bool,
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
        Ok(Self {
            line: uncut(line),
            assertion: Assertion::read(keyword, text)?,
            may_be_prose: text == line && prefix.keyword.is_none() && quotation(text).is_none(),
            prefix,
        })
    }

    /// `in_order` asks for the earliest match, which a later check will go on from.
    pub fn run(&self, trial: &Trial, span: &Span, in_order: bool) -> CheckResult {
        let output = trial.output;
        let (count, found, weakness) = self.search(output, span, in_order);
        let is_so = self.is_met_by(count);
        let holds = is_so != self.prefix.negated;
        let detail = match &found {
            _ if self.prefix.times.is_some() => {
                format!("it happened {}", counted(count as u64, "time"))
            }
            Some(found) => explain::matched(&self.assertion, found, output, span),
            None if self.prefix.negated => "it never happened".to_owned(),
            None => explain::missed(&self.assertion, trial.case, output, span),
        };
        let doubt = match (weakness, &self.assertion) {
            _ if !holds => None,
            (Some(weakness), _) => Some(weakness.doubt(&self.line)),
            (_, Assertion::Text(needle)) if count > 0 && needle.is_bare_number() => Some(format!(
                "\"{}\" could be any number on the screen: add the words round it",
                self.line
            )),
            _ => trial.doubt_of_denial(self, count == 0),
        };
        let end = found.as_ref().and_then(|found| match found {
            Found::Text(range, _) => Some(output.after_text(range)),
            Found::Event(index) => Some(output.after_event(*index)),
            Found::Whole => None,
        });
        CheckResult {
            holds,
            detail,
            matched: match &found {
                Some(Found::Text(range, _)) => output.text[range.clone()].to_owned(),
                _ => String::new(),
            },
            doubt,
            could_fail: self.could_fail(found.as_ref(), output),
            end: end.filter(|_| !self.prefix.negated),
        }
    }

    /// Whether it holds of another run, with a match that counts.
    pub fn holds_in(&self, output: &RunOutput) -> bool {
        let (count, _, weakness) = self.search(output, &output.span(self.prefix.scope), false);
        self.is_met_by(count) != self.prefix.negated && weakness.is_none()
    }

    /// Whether it is about the rejection or the error whose words are `span`.
    pub fn expects(&self, output: &RunOutput, span: &Span) -> bool {
        !self.prefix.negated
            && match &self.assertion {
                Assertion::Count(fields) => fields
                    .iter()
                    .any(|it| it.name().eq_ignore_ascii_case("rejected")),
                Assertion::State(_) | Assertion::Exit(_) => false,
                other => other.find(output, span, true).next().is_some(),
            }
    }

    fn is_met_by(&self, count: usize) -> bool {
        let times = self.prefix.times.as_ref();
        times.map_or(count > 0, |times| times.contains(&count))
    }

    /// How many matches there are, as far as that matters, the one to show, and what is weak.
    fn search(
        &self,
        output: &RunOutput,
        span: &Span,
        in_order: bool,
    ) -> (usize, Option<Found>, Option<Weakness>) {
        let all = self.assertion.find(output, span, in_order);
        let mut all = all.map(|found| (Weakness::of(self, &found, output), found));
        if self.prefix.times.is_some() {
            let counted = all.filter(|(it, _)| it.is_none_or(|it| it > Weakness::Banner));
            return counted.fold((0, None, None), |(count, _, worst), (weakness, found)| {
                let weakness = weakness.filter(|it| !it.is_only_early());
                (count + 1, Some(found), worst.or(weakness))
            });
        }
        // Where order matters, what came before any answer may well be what is meant.
        let is_good = |(weakness, _): &(Option<Weakness>, Found)| {
            weakness.is_none_or(|it| in_order && it.is_only_early())
        };
        let best = match all.next() {
            Some(first) if !self.prefix.negated && !is_good(&first) => {
                all.find(is_good).or(Some(first))
            }
            first => first,
        };
        best.map_or((0, None, None), |(weakness, found)| {
            (1, Some(found), weakness)
        })
    }

    /// What only the answers brought would not have been there without them. A denial has
    /// evidence of its own, and `opening:` says that the answers do not matter.
    fn could_fail(&self, found: Option<&Found>, output: &RunOutput) -> bool {
        let is_new = || {
            let opening = output.span(Scope::Opening);
            self.assertion.find(output, &opening, true).next().is_none()
        };
        match (found, &self.prefix.times) {
            (_, Some(times)) if *times == (0..=usize::MAX) => false,
            _ if self.prefix.negated || self.prefix.scope == Scope::Opening => true,
            (None, _) => true,
            (Some(Found::Text(range, _)), _) => !output.is_in_closing(range) && is_new(),
            (Some(&Found::Event(at)), _) => !FIXTURES.contains(&&*output.name(at)) && is_new(),
            (Some(Found::Whole), _) => false,
        }
    }
}
