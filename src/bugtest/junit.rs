//! JUnit XML, for CI.

use anyhow::Result;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use crate::{
    bugtest::{Suite, Verdict, run::RowResult},
    engine::text::printable,
};

pub fn junit(suites: &[Suite]) -> Result<Vec<u8>> {
    let mut report = Report::new("pocket test");
    for Suite { location, rows } in suites {
        let location = xml_safe(location);
        let mut suite = TestSuite::new(&location);
        suite.add_test_cases(rows.iter().map(|result| case(&location, result)));
        report.add_test_suite(suite);
    }
    Ok(report.to_string()?.into_bytes())
}

fn case(location: &str, result: &RowResult) -> TestCase {
    let outcome = &result.outcome;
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
        let lines: Vec<String> = lines.map(xml_safe).collect();
        status.set_message(lines.first().cloned().unwrap_or_default());
        status.set_description(lines.join("\n"));
    }
    let mut case = TestCase::new(xml_safe(&result.title()), status);
    case.set_classname(location);
    case
}

/// XML has no way to write these characters.
fn xml_safe(line: &str) -> String {
    printable(line).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")
}
