//! JUnit XML, for CI.

use std::{collections::HashMap, io};

use quick_xml::{
    Writer,
    events::{BytesDecl, BytesText, Event},
};

use crate::{
    bugtest::{Suite, Verdict, result::RowResult},
    engine::text::printable,
};

/// How every report starts.
pub const JUNIT_START: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"pocket test\"";

type Xml = Writer<Vec<u8>>;

pub fn junit(suites: &[Suite]) -> io::Result<Vec<u8>> {
    let mut xml = Writer::new_with_indent(Vec::new(), b' ', 4);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let rows = Vec::from_iter(suites.iter().flat_map(|suite| &suite.rows));
    group(&mut xml, "testsuites", "pocket test", &rows, &|xml| {
        suites.iter().try_for_each(|it| {
            let rows = Vec::from_iter(&it.rows);
            group(xml, "testsuite", &it.location, &rows, &|xml| cases(xml, it))
        })
    })?;
    Ok([xml.into_inner(), vec![b'\n']].concat())
}

fn group(
    xml: &mut Xml,
    tag: &str,
    name: &str,
    rows: &[&RowResult],
    content: &dyn Fn(&mut Xml) -> io::Result<()>,
) -> io::Result<()> {
    let count = |tag| rows.iter().filter(|it| tag_of(it) == Some(tag)).count();
    let element = xml.create_element(tag).with_attributes([
        ("name", &*xml_safe(name)),
        ("tests", &rows.len().to_string()),
        ("skipped", &count("skipped").to_string()),
        ("failures", &count("failure").to_string()),
        ("errors", &count("error").to_string()),
    ]);
    element.write_inner_content(content).map(drop)
}

fn cases(xml: &mut Xml, suite: &Suite) -> io::Result<()> {
    // Jenkins takes what is before the last dot for a package, and the rest for a class in it.
    let class = xml_safe(&format!("{}.{}", suite.file, suite.tab.replace('.', "_")));
    // GitLab shows only one of the tests that share a class and a name.
    let mut copies = HashMap::new();
    for result in &suite.rows {
        let mut name = xml_safe(&result.name());
        let copy = copies.entry(name.clone()).or_insert(0);
        *copy += 1;
        if *copy > 1 {
            name += &format!(" ({copy})");
        }
        let case = xml.create_element("testcase");
        let case = case.with_attributes([("name", &*name), ("classname", &class)]);
        match tag_of(result) {
            Some(tag) => case.write_inner_content(|xml| details(xml, tag, result))?,
            None => case.write_empty()?,
        };
    }
    Ok(())
}

/// The element that tells of a row. A clean pass has none.
fn tag_of(result: &RowResult) -> Option<&'static str> {
    match result.outcome.verdict {
        Verdict::Pass if result.outcome.doubts.is_empty() => None,
        Verdict::Pass | Verdict::Fixed => Some("system-out"),
        Verdict::Fail => Some("failure"),
        Verdict::Error => Some("error"),
        Verdict::Manual | Verdict::Known | Verdict::Skip => Some("skipped"),
    }
}

fn details(xml: &mut Xml, tag: &str, result: &RowResult) -> io::Result<()> {
    let outcome = &result.outcome;
    let lines = outcome.details().chain(outcome.repeat.as_deref());
    let lines: Vec<String> = lines.map(xml_safe).collect();
    let message = match outcome.verdict {
        Verdict::Pass | Verdict::Fixed => None,
        Verdict::Manual if !outcome.needs_judging() => Some("There is nothing to check."),
        Verdict::Known => Some("A known bug."),
        _ => lines.first().map(String::as_str),
    };
    let text = format!("Row {}\n{}", result.row, lines.join("\n"));
    xml.create_element(tag)
        .with_attributes(message.map(|it| ("message", it)))
        .write_text_content(BytesText::new(&text))
        .map(drop)
}

/// XML has no way to write these characters.
fn xml_safe(line: &str) -> String {
    printable(line).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")
}
