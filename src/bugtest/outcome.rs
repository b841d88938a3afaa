//! Plays one case, and judges it.

use std::{
    collections::HashMap,
    panic::{self, AssertUnwindSafe},
    rc::Rc,
};

use serde::Serialize;

use super::{Case, Player, bless, check::Checks, evidence::Evidence};
use crate::runtime::Capture;

/// Patterns are slow to compile and large to keep.
const MAX_CHECKS_KEPT: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "UPPERCASE")]
#[strum(serialize_all = "UPPERCASE")]
pub enum Verdict {
    Pass,
    Fail,
    Error,
    /// There is nothing to check.
    Manual,
}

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
pub(super) struct Judge<P> {
    player: P,
    bless: bool,
    checks: HashMap<String, Rc<Checks>>,
}

impl<P: Player> Judge<P> {
    pub fn new(player: P, bless: bool) -> Self {
        Self {
            player,
            bless,
            checks: HashMap::new(),
        }
    }

    /// An error is why the row could not be judged.
    pub fn judge(&mut self, case: &Case, expected: &str) -> Result<Outcome, String> {
        let mut checks = self.checks_in(expected)?;
        let blessing = self.bless && checks.is_empty();
        let evidence = self.play(case, blessing || checks.need_events())?;
        let blessed = blessing.then(|| bless::checks_for(&evidence));
        if let Some(blessed) = &blessed {
            checks = Rc::new(Checks::read(blessed)?);
        }
        if checks.is_empty() {
            return Ok(Outcome::new(Verdict::Manual, evidence.last_words));
        }
        let failures = checks.failures(&evidence).join("\n");
        let outcome = if failures.is_empty() {
            Outcome::new(Verdict::Pass, evidence.last_words)
        } else {
            let actual = format!("{failures}\nThe game said last:\n{}", evidence.last_words);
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

    fn play(&mut self, case: &Case, with_events: bool) -> Result<Evidence, String> {
        let mut capture = Capture {
            events: with_events.then(Vec::new),
            ..Capture::default()
        };
        // Finding bugs is what a sheet is for, so even a crash costs only its own row.
        let play = AssertUnwindSafe(|| self.player.play(case, &mut capture));
        let ending = panic::catch_unwind(play).map_err(|_| {
            let repeat = self.player.command_line(case);
            format!("The game crashed. This repeats it: {repeat}")
        })??;
        Ok(Evidence::new(case, capture, &ending))
    }
}
