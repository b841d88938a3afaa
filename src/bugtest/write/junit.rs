//! JUnit XML, for CI.

use anyhow::Result;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use crate::{
    bugtest::{Suite, Verdict, run::Tested},
    engine::text::printable,
};

pub fn junit(suites: &[Suite]) -> Result<Vec<u8>> {
    let mut report = Report::new("pocket test");
    for Suite { place, rows } in suites {
        let place = legal(place);
        let mut suite = TestSuite::new(&place);
        suite.add_test_cases(rows.iter().map(|tested| case(&place, tested)));
        report.add_test_suite(suite);
    }
    Ok(report.to_string()?.into_bytes())
}

fn case(place: &str, tested: &Tested) -> TestCase {
    let outcome = &tested.outcome;
    let mut status = match outcome.verdict {
        Verdict::Pass => TestCaseStatus::success(),
        Verdict::Fail => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Verdict::Error => TestCaseStatus::non_success(NonSuccessKind::Error),
        Verdict::Manual => TestCaseStatus::skipped(),
    };
    if outcome.verdict == Verdict::Manual {
        status.set_message("There is nothing to check.");
    } else {
        let lines = outcome.actual.lines().chain(outcome.repeat.as_deref());
        let lines: Vec<String> = lines.map(legal).collect();
        status.set_message(lines.first().cloned().unwrap_or_default());
        status.set_description(lines.join("\n"));
    }
    let mut case = TestCase::new(legal(&tested.title()), status);
    case.set_classname(place);
    case
}

/// XML has no way to write these characters.
fn legal(line: &str) -> String {
    printable(line).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")
}
