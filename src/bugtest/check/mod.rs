//! The Expected cell: one check a line, all of which must hold.

mod assertion;
mod explain;
mod field;
mod single;

use self::{assertion::Assertion, single::Check};
pub use self::{assertion::last_state, field::Field};
use super::{
    Case,
    answers::Answer,
    keyword::{Keyword, Scope, split_prefix},
    run_output::RunOutput,
    schema::EventSchemas,
    text::{is_placeholder, shown, split_step_number, without_bullet},
};
use crate::{
    runtime::{AnswerStatus, Moment},
    spreadsheet::whole_number,
};

#[derive(Default)]
pub struct Checks {
    all: Vec<Check>,
    pub is_known_bug: bool,
}

/// A line for each check, and for each reason to doubt a pass.
#[derive(Default)]
pub struct Findings {
    pub passed: Vec<String>,
    pub failed: Vec<String>,
    pub doubts: Vec<String>,
}

impl Checks {
    pub fn read(cell: &str) -> Result<Self, String> {
        let (mut checks, mut next_number) = (Self::default(), 1);
        for line in whole_number(cell)
            .lines()
            .map(str::trim)
            .filter(|it| !is_placeholder(it))
        {
            let mut line = without_bullet(line);
            // Only a list's own numbering: any other number is part of what the game should say.
            if let Some((_, rest)) = split_step_number(line).filter(|it| it.0 == next_number) {
                (line, next_number) = (rest, next_number + 1);
            }
            let (prefix, text) = split_prefix(line);
            if prefix.keyword == Some(Keyword::KnownBug) {
                checks.is_known_bug = true;
                continue;
            }
            let check = Check::new(line, prefix, text);
            checks
                .all
                .push(check.map_err(|why| format!("Malformed check: {} ({why})", shown(line)))?);
        }
        Ok(checks)
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn need_events(&self) -> bool {
        self.all.iter().any(|check| check.assertion.needs_events())
    }

    /// A check on what cannot occur would pass, or fail, whatever the game did.
    pub fn validate(&self, schemas: &EventSchemas) -> Result<(), String> {
        self.all.iter().try_for_each(|check| {
            let validated = check.assertion.validate(schemas);
            validated.map_err(|why| format!("Impossible check: {} ({why})", check.line))
        })
    }

    pub fn run(&self, case: &Case, output: &RunOutput) -> Findings {
        let mut findings = Findings::default();
        let checks_exit = self
            .all
            .iter()
            .any(|it| matches!(it.assertion, Assertion::Exit(_)));
        if output.exit != 0 && !checks_exit {
            findings
                .failed
                .push(format!("the exit status was {}, not 0", output.exit));
        }
        let in_order = self.all.iter().any(|check| check.prefix.follows);
        let mut reached = Moment::default();
        for check in &self.all {
            let mut span = output.span(check.prefix.scope);
            if check.prefix.follows {
                span.start.text = span.start.text.max(reached.text);
                span.start.event = span.start.event.max(reached.event);
            }
            let result = check.run(case, output, &span, in_order);
            reached = result.end.unwrap_or(reached);
            let line = [&check.line, " (", &result.detail, ")"].concat();
            if result.holds {
                findings.passed.push(line);
                findings.doubts.extend(result.doubt);
            } else {
                findings.failed.push(line);
            }
        }
        // A run that is cut short is checked by its status.
        if output.exit == 0 {
            findings.doubts.extend(self.unplayed_answers(case, output));
        }
        findings
    }

    /// The first answer that was rejected unexpectedly, and the first that was left over.
    fn unplayed_answers(
        &self,
        case: &Case,
        output: &RunOutput,
    ) -> impl Iterator<Item = String> + use<> {
        let answer = |index: usize| match case.answers.get(index) {
            Some(Answer::Line(line)) => shown(line),
            _ => String::new(),
        };
        let rejected = output.replies.iter().find_map(|&(index, start, status)| {
            let AnswerStatus::Rejected { text_end } = status else {
                return None;
            };
            let event = (start.event + 1).min(output.span(Scope::Row).end.event);
            let span = start..Moment {
                text: text_end,
                event,
            };
            let is_expected = self
                .all
                .iter()
                .any(|it| it.expects_rejection(output, &span));
            let reason = || shown(&output.text[start.text..text_end]);
            (!is_expected).then(|| {
                format!(
                    "\"{}\" was rejected, and no check expects that: {}",
                    answer(index),
                    reason()
                )
            })
        });
        let left_over = output
            .replies
            .iter()
            .find(|it| it.2 == AnswerStatus::LeftOver);
        let left_over = left_over.map(|it| {
            format!(
                "\"{}\" was left over when the game ended: <restart> opens a game again",
                answer(it.0)
            )
        });
        rejected.into_iter().chain(left_over)
    }
}
