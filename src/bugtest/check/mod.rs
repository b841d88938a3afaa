//! The Expected cell: one check a line, all of which must hold.

mod assertion;
mod evidence;
mod explain;
mod field;
mod prose;
mod single;

use self::{
    assertion::Assertion,
    prose::Clause,
    single::{Check, CheckResult},
};
pub use self::{
    assertion::{LOOP_EVENTS, OTHERS, last_state},
    evidence::Trial,
    field::{Field, SIZE, plain},
};
use super::{
    Case,
    answers::Answer,
    bless::is_seal,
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
    /// What only a person can check.
    pub unchecked: Vec<String>,
    /// Steps that could not be played as they were meant, which leaves every check open.
    pub unplayed: Vec<String>,
    /// It is plain without a control run that some check could have failed.
    pub could_fail: bool,
}

impl Checks {
    pub fn read(cell: &str) -> Result<Self, String> {
        let (mut checks, mut next_number) = (Self::default(), 1);
        for line in whole_number(cell)
            .lines()
            .map(str::trim)
            .filter(|it| !is_placeholder(it) && !is_seal(it))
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

    /// Whether some line that the game did not say may be a description, which takes events.
    pub fn may_be_prose(&self, output: &RunOutput) -> bool {
        let is_unsaid = |check: &Check| {
            let mut found = check.assertion.find(output, &output.span(Scope::Row), true);
            found.next().is_none()
        };
        self.all.iter().any(|it| it.may_be_prose && is_unsaid(it))
    }

    /// Whether a control run bears them all out.
    pub fn hold_in(&self, output: &RunOutput) -> bool {
        self.all.iter().all(|check| check.holds_in(output))
    }

    pub fn run(&self, trial: &Trial) -> Findings {
        let (output, mut findings) = (trial.output, Findings::default());
        let in_order = self.all.iter().any(|check| check.prefix.follows);
        let (mut reached, mut meant) = (Moment::default(), Vec::new());
        for check in &self.all {
            let mut span = output.span(check.prefix.scope);
            if check.prefix.follows {
                span.start.text = span.start.text.max(reached.text);
                span.start.event = span.start.event.max(reached.event);
            }
            let result = check.run(trial, &span, in_order);
            let has_gap = matches!(&check.assertion, Assertion::Text(it) if it.has_gap());
            if has_gap && result.matched.is_empty() {
                findings.unchecked.push(check.line.clone());
                continue;
            }
            let is_unsaid = check.may_be_prose && !result.holds;
            let clauses = is_unsaid.then(|| prose::read(&check.line, trial, &span));
            let Some(clauses) = clauses.flatten() else {
                reached = findings.add(check, result).unwrap_or(reached);
                continue;
            };
            findings.could_fail = true;
            for clause in clauses {
                match clause {
                    Clause::Checked(check, result) => {
                        reached = findings.add(&check, result).unwrap_or(reached);
                        meant.push(*check);
                    }
                    Clause::Unchecked(text) => findings.unchecked.push(text),
                }
            }
        }
        let checks = Vec::from_iter(self.all.iter().chain(&meant));
        // A run that is cut short is checked by its status.
        match output.exit {
            0 => findings.account_for_answers(&checks, trial.case, output),
            _ => findings.account_for_error(&checks, output),
        }
        findings
    }
}

impl Findings {
    pub fn is_clean(&self) -> bool {
        let all = [&self.failed, &self.doubts, &self.unchecked, &self.unplayed];
        all.iter().all(|it| it.is_empty())
    }

    /// Gives the moment just past its match.
    fn add(&mut self, check: &Check, result: CheckResult) -> Option<Moment> {
        let line = format!("{} ({})", check.line, result.detail);
        match result.holds {
            true => self.passed.push(line),
            false => self.failed.push(line),
        }
        self.doubts.extend(result.doubt);
        self.could_fail |= result.could_fail;
        result.end
    }

    fn account_for_error(&mut self, checks: &[&Check], output: &RunOutput) {
        let message = output.around(&(output.message_at..output.text.len()));
        let is_expected = checks.iter().any(|check| match check.assertion {
            Assertion::Exit(_) => true,
            Assertion::Text(_) => check.expects(output, &message),
            _ => false,
        });
        self.could_fail = true;
        if !is_expected && self.unchecked.is_empty() {
            let failure = format!("the exit status was {}, not 0", output.exit);
            self.failed.insert(0, failure);
        }
    }

    /// Each answer was taken, or a check expects its rejection.
    fn account_for_answers(&mut self, checks: &[&Check], case: &Case, output: &RunOutput) {
        let answer = |index: usize| {
            let line = case.answers.get(index).and_then(Answer::line);
            shown(line.unwrap_or_default())
        };
        let (mut expected, mut doubts) = (Vec::new(), [None, None]);
        for &(index, start, status) in &output.replies {
            let doubt = |what: String| Some(format!("\"{}\" was {what}", answer(index)));
            match status {
                AnswerStatus::Rejected { text_end } => {
                    let end = Moment {
                        text: text_end,
                        event: (start.event + 1).min(output.whole().end.event),
                    };
                    if checks.iter().any(|it| it.expects(output, &(start..end))) {
                        expected.push(index);
                    } else if doubts[0].is_none() {
                        let reason = shown(&output.text[start.text..text_end]);
                        doubts[0] = doubt(format!("rejected, and no check expects that: {reason}"));
                    }
                }
                AnswerStatus::LeftOver if doubts[1].is_none() => {
                    let advice = "<restart> opens a game again";
                    doubts[1] = doubt(format!("left over when the game ended: {advice}"));
                }
                _ => {}
            }
        }
        for &index in &case.vague_steps {
            let line = format!(
                "\"{}\" was typed as it stands: give the answer itself, or put it in quotes",
                answer(index)
            );
            match expected.contains(&index) {
                true => self.doubts.push(line),
                false => self.unplayed.push(line),
            }
        }
        // The row above has answered for them.
        if !case.is_continuation && self.unplayed.is_empty() {
            self.doubts.extend(doubts.into_iter().flatten());
        }
    }
}
