//! Plays one case, and checks it.

use std::{
    collections::HashMap,
    panic::{self, AssertUnwindSafe},
    rc::Rc,
};

use serde::Serialize;

use super::{
    Case, Player, Verdict, bless,
    case::unread_doubt,
    check::{Checks, Findings},
    columns::BugColumn,
    run_output::RunOutput,
    text::clipped,
};
use crate::runtime::Capture;

/// In the Actual Result of every row that was checked, which tells it from one that a tester wrote.
pub(super) const LAST_WORDS: &str = "The game said last:\n";
/// Patterns are slow to compile and large to keep.
const MAX_CHECKS_KEPT: usize = 64;
/// Of each kind, in Actual Result.
const MAX_LINES_SHOWN: usize = 10;
/// A broken pack can have more problems than a cell holds.
const MAX_ERROR_CHARS: usize = 4000;

#[derive(Clone, Debug, Serialize)]
pub struct Outcome {
    #[serde(rename = "status")]
    pub verdict: Verdict,
    pub actual: String,
    /// Why the checks that held may prove nothing.
    pub doubts: Vec<String>,
    /// A command line that plays a failed row again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repeat: Option<String>,
    /// The checks that were written for a row that had none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blessed: Option<String>,
}

impl Outcome {
    fn new(verdict: Verdict, actual: String) -> Self {
        Self {
            verdict,
            actual,
            doubts: Vec::new(),
            repeat: None,
            blessed: None,
        }
    }

    pub(super) fn error(reason: String) -> Self {
        Self::new(Verdict::Error, clipped(&reason, MAX_ERROR_CHARS))
    }
}

/// One thread's player, and the checks that it has read lately.
pub(super) struct RowChecker<P> {
    player: P,
    bless: bool,
    strict: bool,
    checks: HashMap<String, Rc<Checks>>,
}

impl<P: Player> RowChecker<P> {
    pub fn new(player: P, bless: bool, strict: bool) -> Self {
        Self {
            player,
            bless,
            strict,
            checks: HashMap::new(),
        }
    }

    /// An error is why the row could not be checked.
    pub fn check(&mut self, case: &Case, expected: &str) -> Result<Outcome, String> {
        let mut checks = self.checks_in(expected)?;
        let is_known_bug = case.is_known_bug || checks.is_known_bug;
        // What a known bug does today is just what should not be expected of it.
        let blessing = self.bless && checks.is_empty() && !is_known_bug;
        let with_events = blessing || checks.need_events();
        let schemas = with_events.then(|| self.player.schemas(case)).transpose()?;
        schemas
            .iter()
            .try_for_each(|schemas| checks.validate(schemas))?;
        let capture = Capture {
            events: with_events.then(Vec::new),
            ..Capture::default()
        };
        let output = play(&mut self.player, case, capture)?;
        let blessed = schemas
            .filter(|_| blessing)
            .map(|it| bless::checks_for(&output, &it));
        if let Some(blessed) = &blessed {
            checks = Rc::new(Checks::read(blessed)?);
        }
        if checks.is_empty() {
            return Ok(Outcome::new(Verdict::Manual, output.last_lines));
        }
        let mut findings = checks.run(case, &output);
        findings.doubts.extend_from_slice(&case.doubts);
        let command = case
            .possible_commands
            .iter()
            .find(|it| self.player.is_other_command(it.1, case));
        findings
            .doubts
            .extend(command.map(|it| unread_doubt(it.0, BugColumn::Command)));

        let (verdict, actual) = self.verdict(&findings, is_known_bug);
        Ok(Outcome {
            verdict,
            actual: [&actual, LAST_WORDS, &output.last_lines].concat(),
            doubts: findings.doubts,
            repeat: matches!(verdict, Verdict::Fail | Verdict::Known)
                .then(|| self.player.command_line(case)),
            blessed,
        })
    }

    fn verdict(&self, findings: &Findings, is_known_bug: bool) -> (Verdict, String) {
        let doubts = lines("Doubt", &findings.doubts);
        if !findings.failed.is_empty() {
            let verdict = if is_known_bug {
                Verdict::Known
            } else {
                Verdict::Fail
            };
            return (verdict, lines("Failed", &findings.failed) + &doubts);
        }
        let held = doubts + &lines("Passed", &findings.passed);
        let fixed = "the known bug did not show: if it is fixed, take off its mark";
        match (self.strict, is_known_bug) {
            (true, true) => (Verdict::Fail, format!("Failed: {fixed}\n{held}")),
            (false, true) => (Verdict::Fixed, format!("Fixed: {fixed}\n{held}")),
            (true, false) if !findings.doubts.is_empty() => (
                Verdict::Fail,
                format!("Failed: --strict allows no doubt\n{held}"),
            ),
            _ => (Verdict::Pass, held),
        }
    }

    fn checks_in(&mut self, cell: &str) -> Result<Rc<Checks>, String> {
        if let Some(known) = self.checks.get(cell) {
            return Ok(known.clone());
        }
        if self.checks.len() >= MAX_CHECKS_KEPT {
            self.checks.clear();
        }
        let checks = Rc::new(Checks::read(cell)?);
        self.checks.insert(cell.to_owned(), checks.clone());
        Ok(checks)
    }
}

pub(super) fn play(
    player: &mut impl Player,
    case: &Case,
    mut capture: Capture,
) -> Result<RunOutput, String> {
    // Finding bugs is what a sheet is for, so even a crash costs only its own row.
    let play = AssertUnwindSafe(|| player.play(case, &mut capture));
    let exit = panic::catch_unwind(play).map_err(|_| {
        format!(
            "The game crashed. This repeats it: {}",
            player.command_line(case)
        )
    })??;
    Ok(RunOutput::new(case, capture, exit))
}

fn lines(label: &str, all: &[String]) -> String {
    let shown = if all.len() > MAX_LINES_SHOWN + 1 {
        MAX_LINES_SHOWN
    } else {
        all.len()
    };
    let more = (shown < all.len()).then(|| format!("{} more checks", all.len() - shown));
    all[..shown]
        .iter()
        .chain(&more)
        .map(|line| format!("{label}: {line}\n"))
        .collect()
}
