//! A tester's own workbook: read as it is displayed, and handed back whole.

use std::io::Cursor;

use calamine::{Reader, Xlsx};

use super::{
    column, fixture, grades,
    reading::{ods, zipped},
    sandbox_with, statuses, test,
    writing::part_of,
    xlsx::{merged, rows, workbook_of},
};
use crate::support::Sandbox;

fn row_of(sandbox: &Sandbox, file: &str, index: usize) -> Vec<String> {
    let mut workbook: Xlsx<_> = calamine::open_workbook(sandbox.path(file)).unwrap();
    let cells = workbook.worksheet_range_at(0).unwrap().unwrap();
    cells[index].iter().map(ToString::to_string).collect()
}

#[test]
fn only_the_result_cells_change() {
    let bytes = fixture("pitfalls/workbook.xlsx");
    let sandbox = sandbox_with(&bytes);
    let run = sandbox.run("test bugs.csv --out out.xlsx --json", "").ok();
    assert_eq!(statuses(&run), ["PASS", "MANUAL"]);
    let archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    // An empty element has two spellings, and the size of the sheet is left unsaid.
    let unimportant = r#"(?s)<c r="[DE]3".*?</c>|<dimension.*?>|</\w+>| ?/?>"#;
    let unimportant = regex::Regex::new(unimportant).unwrap();
    for part in archive.file_names().map(Result::unwrap) {
        let [before, after] = ["bugs.csv", "out.xlsx"].map(|file| part_of(&sandbox, file, &part));
        match &*part {
            "xl/worksheets/sheet1.xml" | "xl/workbook.xml" => {
                let [before, after] =
                    [before, after].map(|it| unimportant.replace_all(&it, "").replace(' ', ""));
                assert_eq!(before, after);
            }
            _ => assert_eq!(before, after, "{part}"),
        }
    }
    assert_eq!(
        row_of(&sandbox, "out.xlsx", 2)[3..5],
        [&column(&run, "actual")[0], "PASS"]
    );
    assert_eq!(
        row_of(&sandbox, "out.xlsx", 3)[3..5],
        ["Art is cut off", "minor"]
    );
}

#[test]
fn a_conversion_says_what_it_loses() {
    let sandbox = sandbox_with(fixture("pitfalls/workbook.xlsx"));
    let notes = sandbox.run("test bugs.csv --out out.csv", "").ok().stderr;
    assert!(notes.contains("formulas, comments or links, and leaves out [Summary] and [Scratch]"));
    assert!(sandbox.read("out.csv").contains("Art is cut off,minor"));
}

#[test]
fn formulas_stay_and_are_worked_out_again() {
    let tab = rows([
        &["Input", "Expected", "Status", "", "Notes"][..],
        &["mew", "Mew", "<c><f>1+1</f><v>2</v></c>"],
        &["mew", "Mew", r#"<c s="1"/>"#],
        &["mew", "Mew"],
    ]) + &merged("C3:C4");
    let sandbox = sandbox_with(workbook_of(&[("Sheet1", &tab)], &["@"]));
    let notes = sandbox.run("test bugs.csv --out out.xlsx", "").ok().stderr;
    assert!(
        notes.contains("a formula were not filled in, first in [Sheet1], row 2"),
        "{notes}"
    );
    assert!(notes.contains("merged cells hide what was written, first in [Sheet1], row 4"));
    assert_eq!(
        row_of(&sandbox, "out.xlsx", 0)[4..],
        ["Notes", "Actual Result"]
    );
    let tab = part_of(&sandbox, "out.xlsx", "xl/worksheets/sheet1.xml");
    assert!(tab.contains("<f>1+1</f>") && tab.contains(r#"<c r="C3" s="1" t="inlineStr">"#));
    assert!(part_of(&sandbox, "out.xlsx", "xl/workbook.xml").contains(r#"fullCalcOnLoad="1""#));
}

#[test]
fn cells_are_read_as_displayed() {
    let formats = ["#,##0", "0.00", "\"TC-\"000", "0%", "General", "d-mmm"];
    let ids = (2..).zip([1.1, 7.0, 0.95, 0.1 + 0.2, 47_485.0]);
    let ids = Vec::from_iter(ids.map(|(style, id)| format!(r#"<c s="{style}"><v>{id}</v></c>"#)));
    let seed = r#"<c s="1"><v>7000</v></c>"#;
    let cases = ids
        .iter()
        .map(|id| [id, seed, "", "event: start seed=7000"]);
    let tab = rows(
        [["ID", "Seed", "Input", "Expected"]]
            .into_iter()
            .chain(cases),
    );
    let sandbox = sandbox_with(workbook_of(&[("Sheet1", &tab)], &formats));
    let run = sandbox.run("test bugs.csv --json", "").ok();
    assert_eq!(
        column(&run, "id"),
        ["1.10", "TC-007", "95%", "0.3", "2-Jan"]
    );

    let shown = (r#"office:value="0.25""#, "2<text:span>5</text:span>");
    let remark =
        "Pik&#97;chu!</text:p><office:annotation><text:p>why?</text:p></office:annotation><text:p>";
    assert_eq!(
        grades(&test(ods(&[("", &[("", "battle"), shown, ("", remark)])]))),
        ["PASS"]
    );
}

#[test]
fn a_tab_of_cases_is_never_passed_over() {
    let cases = rows([["Input", "Expected"], ["mew", "Mew"]]);
    let pet = rows([["Keys", "Expected"], ["mew", "Zapdos!"]]);
    let legend = rows([
        ["Input", "what to type"],
        ["Expected", "what to see"],
        ["ID", "any"],
    ]);
    let tabs = [("Cases", &*cases), ("Pet", &pet), ("Legend", &legend)];
    let sandbox = sandbox_with(workbook_of(&tabs, &[]));
    let run = |options| sandbox.run(&format!("test bugs.csv --json {options}"), "");
    assert_eq!(
        (statuses(&run("")).join(" "), run("").code),
        ("PASS ERROR".to_owned(), 1)
    );
    assert_eq!(column(&run(""), "sheet")[1], "bugs.csv [Pet]");
    assert_eq!(statuses(&run("--column Keys=Input")), ["PASS", "FAIL"]);
    run("--skip-tab pet").ok();
    run("--skip-tab cat").fails(2, "which is no tab");
}

#[test]
fn a_numbers_document_is_named_and_left_alone() {
    let bytes = zipped(&[("Index/Document.iwa", "")]);
    test(&bytes).fails(2, "Numbers document: in Numbers, choose File > Export To");
    let sandbox = sandbox_with("Input,Expected\nmew,Mew\n");
    for (name, args, cause) in [
        ("cases.numbers", "battle --record", "Numbers document"),
        ("cases.docx", "battle --record", "not overwritten"),
        ("cases.zip", "test bugs.csv --junit", "not overwritten"),
    ] {
        sandbox.write(name, &bytes);
        sandbox
            .run(&format!("{args} {name}"), "mew")
            .fails(2, cause);
        assert_eq!(std::fs::read(sandbox.path(name)).unwrap(), bytes);
    }
}

#[test]
fn a_game_is_recorded_in_a_workbook() {
    let sandbox = Sandbox::new();
    sandbox.write("plan.xlsx", fixture("pitfalls/workbook.xlsx"));
    let comments = |sandbox| part_of(sandbox, "plan.xlsx", "xl/comments/comment1.xml");
    let before = comments(&sandbox);
    for answers in ["=a<b>&\u{1}_x0041_\nmew", "'=x"] {
        for file in ["plan.xlsx", "new.xlsx"] {
            sandbox
                .run(&format!("battle --record {file}"), answers)
                .ok();
        }
    }
    let run = sandbox
        .run("test plan.xlsx new.xlsx --json --strict", "")
        .ok();
    assert_eq!(column(&run, "id"), ["1", "2", "3", "4", "1", "2"]);
    assert_eq!(comments(&sandbox), before);
    assert_eq!(
        row_of(&sandbox, "plan.xlsx", 5)[4],
        "=a<b>&\u{1}_x0041_\nmew"
    );
}

#[test]
fn a_game_too_long_for_a_cell_is_kept_as_a_script() {
    let sandbox = Sandbox::new();
    let answers = format!("{}\nhelp\n", "x".repeat(4000)).repeat(9);
    let run = sandbox
        .run("battle --record new.xlsx", &answers)
        .fails(2, "does not fit in XLSX");
    let script = run.stderr.trim().rsplit(' ').next().unwrap();
    assert!(sandbox.read(script).contains(&answers));
}
