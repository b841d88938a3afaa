//! Plays one case, and judges it.

use std::{
    collections::HashMap,
    panic::{self, AssertUnwindSafe},
    rc::Rc,
};

use serde::Serialize;

use super::{Case, Player, Verdict, bless, check::Checks, run_output::RunOutput};
use crate::runtime::Capture;

/// Patterns are slow to compile and large to keep.
const MAX_CHECKS_KEPT: usize = 64;

#[derive(Clone, Debug, Serialize)]
pub struct Outcome {
    #[serde(rename = "status")]
    pub verdict: Verdict,
    pub actual: String,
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
            repeat: None,
            blessed: None,
        }
    }

    pub(super) fn error(reason: String) -> Self {
        Self::new(Verdict::Error, reason)
    }
}

/// One thread's player, and the checks that it has read lately.
pub(super) struct RowChecker<P> {
    player: P,
    bless: bool,
    checks: HashMap<String, Rc<Checks>>,
}

impl<P: Player> RowChecker<P> {
    pub fn new(player: P, bless: bool) -> Self {
        Self {
            player,
            bless,
            checks: HashMap::new(),
        }
    }

    /// An error is why the row could not be judged.
    pub fn check(&mut self, case: &Case, expected: &str) -> Result<Outcome, String> {
        let mut checks = self.checks_in(expected)?;
        let blessing = self.bless && checks.is_empty();
        let output = self.play(case, blessing || checks.need_events())?;
        let blessed = blessing.then(|| bless::checks_for(&output));
        if let Some(blessed) = &blessed {
            checks = Rc::new(Checks::read(blessed)?);
        }
        if checks.is_empty() {
            return Ok(Outcome::new(Verdict::Manual, output.last_lines));
        }
        let failures = checks.failures(&output).join("\n");
        let outcome = if failures.is_empty() {
            Outcome::new(Verdict::Pass, output.last_lines)
        } else {
            let actual = format!("{failures}\nThe game said last:\n{}", output.last_lines);
            Outcome {
                repeat: Some(self.player.command_line(case)),
                ..Outcome::new(Verdict::Fail, actual)
            }
        };
        Ok(Outcome { blessed, ..outcome })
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

    fn play(&mut self, case: &Case, with_events: bool) -> Result<RunOutput, String> {
        let mut capture = Capture {
            events: with_events.then(Vec::new),
            ..Capture::default()
        };
        // Finding bugs is what a sheet is for, so even a crash costs only its own row.
        let play = AssertUnwindSafe(|| self.player.play(case, &mut capture));
        let exit = panic::catch_unwind(play).map_err(|_| {
            let repeat = self.player.command_line(case);
            format!("The game crashed. This repeats it: {repeat}")
        })??;
        Ok(RunOutput::new(case, capture, &exit))
    }
}
