//! Plays one case, and checks it.

use std::{
    cell::RefCell,
    collections::HashMap,
    panic::{self, AssertUnwindSafe},
    rc::Rc,
};

use serde::Serialize;

use super::{
    Case, Player, Verdict, answers, bless,
    case::unread_doubt,
    check::{Checks, Findings, Trial},
    columns::BugColumn,
    control,
    instruction::{self, Unplayed},
    repertoire::Repertoires,
    run_output::RunOutput,
    schema::EventSchemas,
    text::{clipped, shown},
};
use crate::runtime::Capture;

/// In the Actual Result of every row that was played, which tells it from one that a tester wrote.
const LAST_WORDS: &str = "The game said last:\n";
const TO_JUDGE: &str = "To judge";
/// Patterns are slow to compile and large to keep.
const MAX_CHECKS_KEPT: usize = 64;
/// Of each kind, in Actual Result.
const MAX_LINES_SHOWN: usize = 10;
/// A broken pack can have more problems than a cell holds.
const MAX_ERROR_CHARS: usize = 4000;
/// A workbook's cell holds 32,767 units of UTF-16.
const MAX_FINDINGS_CHARS: usize = 15_000;

#[derive(Clone, Debug, Serialize)]
pub struct Outcome {
    #[serde(rename = "status")]
    pub verdict: Verdict,
    /// Its first line is the verdict.
    pub actual: String,
    /// Why the checks that held may prove nothing.
    pub doubts: Vec<String>,
    /// A command line that plays a failed row again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repeat: Option<String>,
    /// The Expected cell, where the run wrote it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blessed: Option<String>,
    /// The blessed checks that an update took out (`-`) and put in (`+`).
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<String>,
}

impl Outcome {
    fn new(verdict: Verdict, details: &str, doubts: Vec<String>) -> Self {
        let remark = match verdict {
            Verdict::Pass if !doubts.is_empty() => ", with a doubt",
            _ => "",
        };
        Self {
            verdict,
            actual: format!("{verdict}{remark}\n{details}"),
            doubts,
            repeat: None,
            blessed: None,
            changes: Vec::new(),
        }
    }

    pub(super) fn error(reason: String) -> Self {
        Self::new(
            Verdict::Error,
            &clipped(&reason, MAX_ERROR_CHARS),
            Vec::new(),
        )
    }

    pub(super) fn skipped(mark: &str) -> Self {
        let reason = format!("Its Skip cell says: {}", shown(mark));
        Self::new(Verdict::Skip, &reason, Vec::new())
    }

    /// The lines of Actual Result after the verdict.
    pub(super) fn details(&self) -> impl Iterator<Item = &str> {
        self.actual.lines().skip(1)
    }

    /// Whether it was left to a person, though it has checks or steps.
    pub(super) fn needs_judging(&self) -> bool {
        self.verdict == Verdict::Manual && self.details().any(|it| it.starts_with(TO_JUDGE))
    }
}

/// The verdict with which a run began this Actual Result. `None` is for a tester's own words.
pub(super) fn verdict_in(actual: &str) -> Option<Verdict> {
    let (first, details) = actual.split_once('\n')?;
    let verdict = first.trim().trim_end_matches(", with a doubt").parse().ok();
    let is_unplayed = |it: &Verdict| matches!(it, Verdict::Error | Verdict::Skip);
    match details.contains(LAST_WORDS.trim()) {
        true => verdict.or(Some(Verdict::Pass)),
        false => verdict.filter(is_unplayed),
    }
}

/// One thread's player, and what it has worked out lately.
pub(super) struct RowChecker<'a, P> {
    player: P,
    repertoires: &'a Repertoires,
    bless: bool,
    strict: bool,
    checks: HashMap<String, Rc<Checks>>,
    /// By a command and its checks: whether some control run fails them.
    can_fail: HashMap<[String; 2], bool>,
}

impl<'a, P: Player> RowChecker<'a, P> {
    pub fn new(player: P, repertoires: &'a Repertoires, bless: bool, strict: bool) -> Self {
        Self {
            player,
            repertoires,
            bless,
            strict,
            checks: HashMap::new(),
            can_fail: HashMap::new(),
        }
    }

    /// An error is why the row could not be checked.
    pub fn check(&mut self, mut case: Case) -> Result<Outcome, String> {
        let mut checks = self.checks_in(&case.expected)?;
        let is_known_bug = case.is_known_bug || checks.is_known_bug;
        // What a known bug does today is just what should not be expected of it.
        let blessing = self.bless && checks.is_empty() && !is_known_bug;
        let (output, schemas) = self.play_as_meant(&mut case, &checks, blessing)?;
        let last_words = [LAST_WORDS, &output.last_lines].concat();
        if blessing && let Some(why) = bless::refusal_in(&case, &output) {
            let details = lines(TO_JUDGE, &[why]) + &last_words;
            return Ok(Outcome::new(Verdict::Manual, &details, Vec::new()));
        }
        let blessed = (schemas.as_ref())
            .filter(|_| blessing && case.vague_steps.is_empty())
            .map(|it| bless::checks_for(&output, it));
        if let Some(blessed) = &blessed {
            checks = Rc::new(Checks::read(blessed)?);
        }
        if checks.is_empty() {
            return Ok(Outcome::new(Verdict::Manual, &last_words, Vec::new()));
        }
        let mut findings = checks.run(&Trial {
            case: &case,
            output: &output,
            schemas: schemas.as_deref(),
            player: RefCell::new(&mut self.player),
            repertoires: self.repertoires,
        });
        self.account_for_cells(&case, &output, &mut findings);
        let is_settled = findings.could_fail || blessed.is_some() || case.answers.is_empty();
        if !is_settled && findings.is_clean() && !self.can_fail(&case, &checks) {
            let doubt = "the checks hold with other answers and other dice too";
            (findings.doubts).push(format!("{doubt}: check what these answers bring"));
        }
        let (verdict, details) = self.verdict(&findings, is_known_bug);
        let details = clipped(&details, MAX_FINDINGS_CHARS) + &last_words;
        if verdict == Verdict::Manual {
            findings.doubts.clear();
        }
        Ok(Outcome {
            repeat: matches!(verdict, Verdict::Fail | Verdict::Known)
                .then(|| self.player.command_line(&case)),
            blessed,
            ..Outcome::new(verdict, &details, findings.doubts)
        })
    }

    /// As [`Self::check`], after writing anew the blessed checks in `cell` if they fail.
    pub fn update<'c>(
        &mut self,
        read: &dyn Fn() -> Result<Case<'c>, String>,
        cell: &str,
    ) -> Result<Outcome, String> {
        let (mut case, lines) = (read()?, Vec::from_iter(cell.lines()));
        let is_known_bug = case.is_known_bug || self.checks_in(&case.expected)?.is_known_bug;
        let Some(sealed) = bless::sealed_in(&lines).filter(|_| !is_known_bug) else {
            return self.check(case);
        };
        let old_text = lines[sealed.clone()].join("\n");
        let old = Checks::read(&old_text)?;
        let (output, schemas) = self.play_as_meant(&mut case, &Checks::default(), true)?;
        let has_changed =
            |it: &Rc<EventSchemas>| old.validate(it).is_err() || !old.hold_in(&output);
        let Some(new) = schemas
            .filter(has_changed)
            .filter(|_| case.vague_steps.is_empty())
            .map(|it| bless::checks_for(&output, &it))
            .filter(|new| !bless::refuses_more(&old_text, new))
        else {
            return self.check(read()?);
        };
        let update = bless::Update::new(&lines, sealed, &new);
        let mut case = read()?;
        case.expected = case.expected.replacen(cell, &update.cell, 1);
        Ok(Outcome {
            blessed: Some(update.cell),
            changes: update.changes,
            ..self.check(case).unwrap_or_else(Outcome::error)
        })
    }

    /// Follows the case's instructions. Events are slow to keep, so they and their schemas come
    /// only where they are needed.
    fn play_as_meant(
        &mut self,
        case: &mut Case,
        checks: &Checks,
        blessing: bool,
    ) -> Result<(RunOutput, Option<Rc<EventSchemas>>), String> {
        let capture = |with_events: bool| Capture {
            events: with_events.then(Vec::new),
            ..Capture::default()
        };
        let mut with_events = blessing || checks.need_events();
        let mut output = play(&mut self.player, case, capture(with_events))?;
        if instruction::follow(&mut self.player, case, &output)?
            || (!with_events && checks.may_be_prose(&output))
        {
            with_events = true;
            output = play(&mut self.player, case, capture(with_events))?;
        }
        let schemas = with_events.then(|| self.player.schemas(case)).transpose()?;
        schemas.iter().try_for_each(|it| checks.validate(it))?;
        Ok((output, schemas))
    }

    fn account_for_cells(&mut self, case: &Case, output: &RunOutput, findings: &mut Findings) {
        findings.doubts.extend_from_slice(&case.doubts);
        (findings.unplayed).extend(instruction::taken_for_name(case, output));
        for (heading, cell) in &case.other_inputs {
            let line = |step| format!("\"{step}\", under \"{}\", was not played", shown(heading));
            match instruction::unplayed(&answers::read(cell).unwrap_or_default(), case) {
                Some(Unplayed::Instruction(step)) => findings.unplayed.push(line(step)),
                Some(Unplayed::Answer(step)) => findings.doubts.push(line(step)),
                None => {}
            }
        }
        let mut cells = case.possible_commands.iter();
        let command = cells.find(|it| self.player.is_other_command(it.1, case));
        (findings.doubts).extend(command.map(|it| unread_doubt(it.0, BugColumn::Command)));
    }

    fn can_fail(&mut self, case: &Case, checks: &Checks) -> bool {
        if self.can_fail.len() >= MAX_CHECKS_KEPT {
            self.can_fail.clear();
        }
        let key = [case.command.to_owned(), case.expected.clone()];
        let control = || control::can_fail(&mut self.player, case, |it| checks.hold_in(it));
        *self.can_fail.entry(key).or_insert_with(control)
    }

    fn verdict(&self, findings: &Findings, is_known_bug: bool) -> (Verdict, String) {
        let (doubts, passed) = (
            lines("Doubt", &findings.doubts),
            lines("Passed", &findings.passed),
        );
        let to_judge = lines(TO_JUDGE, &findings.unplayed) + &lines(TO_JUDGE, &findings.unchecked);
        let fixed = "the known bug did not show: if it is fixed, take off its mark";
        if !findings.unplayed.is_empty() {
            return (Verdict::Manual, to_judge);
        } else if !findings.failed.is_empty() {
            let verdict = if is_known_bug {
                Verdict::Known
            } else {
                Verdict::Fail
            };
            return (
                verdict,
                lines("Failed", &findings.failed) + &doubts + &to_judge,
            );
        } else if !findings.unchecked.is_empty() {
            return (Verdict::Manual, to_judge + &passed);
        }
        let held = doubts + &passed;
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
    player: &mut dyn Player,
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
