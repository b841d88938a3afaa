//! A tester's own workbook: read as it is displayed, and handed back whole.

use std::io::Cursor;

use calamine::{Reader, Xlsx};

use super::{
    column, fixture, grades,
    reading::{ods, zipped},
    sandbox_with, statuses, test,
    writing::part_of,
    xlsx::{changed, merged, rows, workbook, workbook_of},
};
use crate::support::Sandbox;

const TAB: &str = "xl/worksheets/sheet1.xml";
const TABLE: &str = "xl/tables/table1.xml";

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
    // An empty element has two spellings, and the sizes of the sheet, its rows and its columns change.
    let unimportant =
        r#"(?s)<c r="[DE]3".*?</c>|<(dimension|\?xml|row |col |cols).*?>|</\w+>| ?/?>"#;
    let unimportant = regex::Regex::new(unimportant).unwrap();
    let added_style = regex::Regex::new(
        r#"<cellXfs.*?>|<xf[^>]*"1"><alignment wrapText="1" vertical="top"/></xf>"#,
    )
    .unwrap();
    for part in archive.file_names().map(Result::unwrap) {
        let [before, after] = ["bugs.csv", "out.xlsx"].map(|file| part_of(&sandbox, file, &part));
        match &*part {
            TAB | "xl/workbook.xml" | "xl/styles.xml" => {
                let [before, after] = [before, after].map(|it| {
                    let kept = added_style.replace_all(&it, "");
                    unimportant.replace_all(&kept, "").replace(' ', "")
                });
                assert_eq!(before, after);
            }
            "xl/worksheets/sheet2.xml" => {
                assert_eq!(found(&before, "<f>(.*?)<"), found(&after, "<f>(.*?)<"))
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
    let tab = part_of(&sandbox, "out.xlsx", TAB);
    assert!(tab.contains("<f>1+1</f>") && tab.contains(r#"<c r="C3" s="1" t="inlineStr">"#));
    assert!(
        part_of(&sandbox, "out.xlsx", "xl/workbook.xml")
            .contains(r#"</sheets><calcPr fullCalcOnLoad="1"/>"#)
    );
}

#[test]
fn no_count_of_the_results_keeps_its_old_value() {
    let formula = |text: &str| {
        format!(
            r#"<c t="str"><f>{text}</f><v>{}</v></c>"#,
            if text == "A9" { "mew" } else { "99" }
        )
    };
    let cases = rows([
        ["Input", "Expected", "Status"],
        [&formula("A9"), "Go, Mew!", ""],
        ["Passed", &formula(r#"COUNTIF(C2:C2,"PASS")"#), ""],
    ]);
    let [sums, report, other] =
        ["'My cases'!B3", "Sums!A1*2", "98+1"].map(|it| rows([[&*formula(it)]]));
    let tabs = [
        ("My cases", &*cases),
        ("Report", &report),
        ("Sums", &sums),
        ("Other", &other),
    ];
    let sandbox = filled_in(&workbook_of(&tabs, &[]));
    let has_value = |tab| {
        part_of(
            &sandbox,
            "out.xlsx",
            &format!("xl/worksheets/sheet{tab}.xml"),
        )
        .contains("<v>99")
    };
    assert_eq!([1, 2, 3, 4].map(has_value), [false, false, false, true]);
    assert_eq!(statuses(&sandbox.run("test out.xlsx --json", "")), ["PASS"]);
}

#[test]
fn what_an_array_formula_fills_is_left_alone() {
    let tab = rows([
        ["Input", "Expected", "Status"],
        [
            "mew",
            "Mew",
            r#"<c><f t="array" ref="C2:C3">ROW(A2:A3)</f><v>2</v></c>"#,
        ],
        ["mew", "Mew", "<c><v>3</v></c>"],
        ["mew", "Mew", "<c><v>4</v></c>"],
    ]);
    let sandbox = sandbox_with(workbook(&tab));
    sandbox.run("test bugs.csv --out out.xlsx", "").ok();
    assert_eq!(
        [1, 2, 3].map(|y| row_of(&sandbox, "out.xlsx", y).remove(2)),
        ["2", "3", "PASS"]
    );
}

fn filled_in(bytes: &[u8]) -> Sandbox {
    let sandbox = sandbox_with(bytes);
    sandbox
        .run("test bugs.csv --out out.xlsx --strict", "")
        .ok();
    sandbox
}

/// The text of each match's group.
fn found(xml: &str, pattern: &str) -> Vec<String> {
    let pattern = regex::Regex::new(pattern).unwrap();
    Vec::from_iter(pattern.captures_iter(xml).map(|it| it[1].to_owned()))
}

#[test]
fn results_go_beside_merged_cells() {
    let sandbox = filled_in(&fixture("pitfalls/merged-last-column.xlsx"));
    assert_eq!(
        row_of(&sandbox, "out.xlsx", 0)[3..],
        ["Notes", "", "", "Actual Result", "Status"]
    );

    let tab = rows([
        ["ID", "Input", "Expected"],
        ["Choosing", "", ""],
        ["1", "mew", "Go, Mew!"],
    ]);
    for (area, width) in [("A2:Z2", 5), ("C3:M3", 15)] {
        let sandbox = filled_in(&workbook(&(tab.clone() + &merged(area))));
        assert_eq!(row_of(&sandbox, "out.xlsx", 0).len(), width, "{area}");
    }
}

#[test]
fn results_are_shown_wrapped_in_columns_and_rows_that_fit_them() {
    let sandbox = filled_in(&fixture("pitfalls/hidden-columns.xlsx"));
    let tab = part_of(&sandbox, "out.xlsx", TAB);
    let columns = found(&tab, "<col (.*?)/>");
    let hidden = columns.iter().map(|it| it.contains("hidden"));
    assert_eq!(Vec::from_iter(hidden), [false, false, true]);
    assert_eq!(
        found(&tab, r#"min="(\d+" max="\d+)"#),
        [r#"4" max="4"#, r#"5" max="5"#, r#"6" max="6"#]
    );

    let number = |xml, pattern| found(xml, pattern)[0].parse::<usize>().unwrap();
    let actual = row_of(&sandbox, "out.xlsx", 1).remove(3);
    let longest = actual.lines().map(|it| it.chars().count()).max().unwrap();
    assert!(number(&columns[0], r#"\bwidth="(\d+)"#) >= longest.min(60));
    assert!(number(&tab, r#" ht="(\d+)"#) >= 15 * actual.lines().count());
    let styles = part_of(&sandbox, "out.xlsx", "xl/styles.xml");
    let styles = styles.split_once("<cellXfs").unwrap().1.split("<xf ");
    let style = Vec::from_iter(styles)[1 + number(&tab, r#"r="D2" s="(\d+)"#)];
    assert!(style.contains(r#"wrapText="1" vertical="top""#), "{style}");
}

#[test]
fn a_table_takes_in_the_results_and_its_totals_are_no_case() {
    let english = fixture("pitfalls/table-with-totals.xlsx");
    for bytes in [changed(&english, TAB, "Total", "Ergebnis"), english] {
        let sandbox = filled_in(&bytes);
        assert_eq!(
            statuses(&sandbox.run("test out.xlsx --json", "")),
            ["PASS"; 2]
        );
        let table = part_of(&sandbox, "out.xlsx", TABLE);
        assert_eq!(found(&table, r#"ref="(.*?)""#), ["A1:E4"; 2]);
        assert_eq!(
            found(&table, r#"id="[45]" name="(.*?)""#),
            ["Actual Result", "Status"]
        );
        assert!(table.contains(r#"<tableColumns count="5">"#));
        sandbox.run("test bugs.csv --out out.csv", "").ok();
        assert!(sandbox.read("out.csv").ends_with(",,2\n"));
    }
}

#[test]
fn a_filter_takes_in_the_results_and_a_table_a_recorded_row() {
    let tab = rows([["Input", "Expected"], ["mew", "Go, Mew!"]]) + r#"<autoFilter ref="A1:B2"/>"#;
    assert!(part_of(&filled_in(&workbook(&tab)), "out.xlsx", TAB).contains(r#"ref="A1:D2""#));

    let plain = changed(
        &fixture("pitfalls/table-with-totals.xlsx"),
        TABLE,
        r#"totalsRowCount="1""#,
        "",
    );
    let sandbox = Sandbox::new();
    sandbox.write("plan.xlsx", changed(&plain, TAB, ">ID<", ">Command<"));
    sandbox.run("battle --record plan.xlsx", "mew").ok();
    assert_eq!(
        found(&part_of(&sandbox, "plan.xlsx", TABLE), r#"ref="(.*?)""#),
        ["A1:C5"; 2]
    );
}

#[test]
fn words_round_a_value_are_read_with_it() {
    assert_eq!(
        column(&test(fixture("pitfalls/id-format.xlsx")), "id"),
        ["TC-7"]
    );
    for (format, value, shown) in [
        (r#"\T\C\-General" (a)""#, "><v>7.5</v>", "TC-7.5 (a)"),
        (r#""General "0"#, "><v>7</v>", "General 7"),
        ("[Red]General", "><v>-7</v>", "-7"),
        (r#""No "General;(General)"#, "><v>-7</v>", "(7)"),
        (r#""TC-"@"#, "><v>7</v>", "TC-7"),
        (r#""TC-"@"#, r#" t="str"><v>7b</v>"#, "TC-7b"),
        (r#""TC-"General"#, r#" t="str"><v>7b</v>"#, "7b"),
    ] {
        let id = format!(r#"<c s="1"{value}</c>"#);
        let tab = rows([["ID", "Input", "Expected"], [&id, "mew", "Mew"]]);
        let run = test(workbook_of(&[("Cases", &tab)], &[format]));
        assert_eq!(column(&run, "id"), [shown], "{format}");
    }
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
