//! JUnit XML, for CI.

use std::collections::HashMap;

use anyhow::Result;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use crate::{
    bugtest::{Suite, Verdict, result::RowResult},
    engine::text::printable,
};

pub fn junit(suites: &[Suite]) -> Result<Vec<u8>> {
    let mut report = Report::new("pocket test");
    for Suite { location, rows } in suites {
        let location = xml_safe(location);
        let mut suite = TestSuite::new(&location);
        let mut copies = HashMap::new();
        for result in rows {
            let mut name = xml_safe(&result.name());
            if let copy @ 2.. = *copies
                .entry(name.clone())
                .and_modify(|it| *it += 1)
                .or_insert(1)
            {
                name += &format!(" ({copy})");
            }
            suite.add_test_case(case(&location, name, result));
        }
        report.add_test_suite(suite);
    }
    Ok(report.to_string()?.into_bytes())
}

fn case(location: &str, name: String, result: &RowResult) -> TestCase {
    let outcome = &result.outcome;
    let mut status = match outcome.verdict {
        Verdict::Pass | Verdict::Fixed => TestCaseStatus::success(),
        Verdict::Fail => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Verdict::Error => TestCaseStatus::non_success(NonSuccessKind::Error),
        Verdict::Manual | Verdict::Known => TestCaseStatus::skipped(),
    };
    let lines = outcome.actual.lines().chain(outcome.repeat.as_deref());
    let lines: Vec<String> = lines.map(xml_safe).collect();
    let description = format!("Row {}\n{}", result.row, lines.join("\n"));
    status
        .set_description(&description)
        .set_message(match outcome.verdict {
            Verdict::Manual => "There is nothing to check.",
            Verdict::Known => "A known bug.",
            _ => lines.first().map_or("", String::as_str),
        });
    let mut case = TestCase::new(name, status);
    case.set_classname(location);
    if outcome.verdict == Verdict::Fixed
        || (outcome.verdict == Verdict::Pass && !outcome.doubts.is_empty())
    {
        case.set_system_out(description);
    }
    case
}

/// XML has no way to write these characters.
fn xml_safe(line: &str) -> String {
    printable(line).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")
}
