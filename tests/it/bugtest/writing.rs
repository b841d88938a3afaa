//! The filled-in sheet, and the JUnit report.

use std::{fs::File, io};

use calamine::{Data, Reader, Xlsx};

use super::{cells, csv, fixture, sandbox_with, sheet, statuses};
use crate::support::Sandbox;

const FORMULAS: [&str; 5] = ["=1+1", "@x", "-2+3", "+1", " =A1"];

pub fn part_of(sandbox: &Sandbox, workbook: &str, part: &str) -> String {
    let mut archive = zip::ZipArchive::new(File::open(sandbox.path(workbook)).unwrap()).unwrap();
    io::read_to_string(archive.by_name(part).unwrap()).unwrap()
}

#[test]
fn only_the_results_are_filled_in() {
    let sandbox = sandbox_with(fixture("clean.csv"));
    let run = sandbox.run("test bugs.csv --out out.csv --json", "");
    assert_eq!(sandbox.read("bugs.csv").as_bytes(), fixture("clean.csv"));
    let mut filled = cells(&sandbox.read("out.csv"));
    for (row, status) in filled[1..].iter_mut().zip(statuses(&run)) {
        assert_ne!(std::mem::take(&mut row[6]), "");
        assert_eq!(std::mem::take(&mut row[7]), status);
    }
    assert_eq!(filled, cells(&sandbox.read("bugs.csv")));
}

#[test]
fn the_output_runs_again_with_the_same_results() {
    let sandbox = Sandbox::new();
    let names = ["clean.csv", "excel-semicolons.csv", "workbook.xlsx"];
    names
        .iter()
        .for_each(|name| sandbox.write(name, fixture(name)));
    let results = |args: String| {
        let rows = sandbox.run(&format!("test --json {args}"), "").named("row");
        let result = |row: serde_json::Value| ["id", "status", "actual"].map(|it| row[it].clone());
        Vec::from_iter(rows.into_iter().map(result))
    };
    for out in ["out.csv", "out.tsv", "out.xlsx", "out.md"] {
        let first = results(format!("{} --out {out}", names.join(" ")));
        assert_eq!(first.len(), 17);
        assert_eq!(results(out.to_owned()), first, "{out}");
    }
}

#[test]
fn missing_columns_are_added_and_rows_keep_their_numbers() {
    let sandbox = sandbox_with("Plan\n\nInput,Expected\nChoosing\n\nmew,Mew\nmew,auto,Mew\n");
    let first = sandbox.run("test bugs.csv --json --out out.csv", "");
    let rows = cells(&sandbox.read("out.csv"));
    assert_eq!(rows[2], ["Input", "Expected", "Actual Result", "Status"]);
    assert_eq!((&*rows[3][0], &*rows[5][3]), ("Choosing", "PASS"));
    assert_eq!(rows[6][3..], ["ERROR", "Mew"]);
    let again = sandbox.run("test out.csv --json --out again.csv", "");
    assert_eq!(statuses(&again), statuses(&first));
    assert_eq!(sandbox.read("again.csv"), sandbox.read("out.csv"));
    sandbox.run("test bugs.csv --out out.md", "");
    assert_eq!(
        statuses(&sandbox.run("test out.md --json", "")),
        statuses(&first)
    );
}

#[test]
fn a_text_file_comes_back_as_it_was_saved() {
    let written = |bytes: &[u8], out: &str| {
        let sandbox = sandbox_with(bytes);
        sandbox.run(&format!("test bugs.csv --out {out}"), "").ok();
        std::fs::read(sandbox.path(out)).unwrap()
    };
    let back = String::from_utf8(written(&fixture("pitfalls/semicolons.csv"), "out.csv")).unwrap();
    let header = "ID;Input;Expected Result;Actual Result;Status\r\n1;mew;Go, Mew!;";
    assert!(
        back.contains(header) && back.ends_with(";PASS\r\n"),
        "{back}"
    );

    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{FEFF}{text}").into(),
        |text| encoding_rs::WINDOWS_1252.encode(text).0.into(),
        |text| {
            format!("\u{FEFF}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
    ];
    let dialects = [
        ("", ";", "\r\n"),
        ("sep=|\n", "|", "\n"),
        ("", ",", "\r"),
        ("", "\t", "\r\n"),
    ];
    for (encode, (top, s, end)) in encodings.into_iter().zip(dialects) {
        let old = encode(&format!(
            "{top}Name{s}Input{s}Expected{end}Fée{s}mew{s}Mew{end}"
        ));
        let new = format!("{top}Name{s}Input{s}Expected{s}Actual Result{s}Status{end}Fée{s}mew{s}");
        assert!(written(&old, "out.csv").starts_with(&encode(&new)), "{new}");
        assert!(written(&old, "out.tsv").starts_with("\u{FEFF}Name\tInput".as_bytes()));
    }
}

#[test]
fn an_encoding_that_lacks_a_character_gives_way_to_utf8() {
    let sandbox = sandbox_with(b"Name;Input;Expected\nF\xe9e;29;Nidoran\n");
    let run = sandbox.run("test bugs.csv --out out.csv", "");
    assert!(run.stderr.contains("out.csv: it is UTF-8"));
    let text = sandbox.read("out.csv");
    assert!(text.starts_with("\u{FEFF}Name;") && text.contains("Fée;") && text.contains('♀'));
}

#[test]
fn a_tab_is_named_within_what_excel_counts() {
    let sandbox = Sandbox::new();
    let name = format!("{}.csv", "🐛".repeat(20));
    sandbox.write(&name, sheet(&[["", "mew", "Mew"]]));
    sandbox
        .run(&format!("test {name} {name} --out out.xlsx"), "")
        .ok();
    let workbook: Xlsx<_> = calamine::open_workbook(sandbox.path("out.xlsx")).unwrap();
    assert_eq!(
        workbook.sheet_names(),
        ["🐛".repeat(15), "🐛".repeat(14) + " 2"]
    );
}

#[test]
fn formulas_come_out_as_text() {
    let checks = FORMULAS.map(|it| format!("event: rejected answer=\"{}\"", it.trim()));
    let rows = FORMULAS
        .iter()
        .zip(&checks)
        .map(|(it, check)| [*it, check, it]);
    let sandbox = sandbox_with(csv(
        [["Input", "Expected", "Notes"]].into_iter().chain(rows),
        b',',
    ));
    sandbox.run("test bugs.csv --out out.csv", "").ok();
    for (row, formula) in cells(&sandbox.read("out.csv"))[1..].iter().zip(FORMULAS) {
        assert_eq!([&row[0], &row[2]], [&format!("'{formula}"); 2]);
    }
    sandbox.run("test out.csv --out out.xlsx", "").ok();
    let mut workbook: Xlsx<_> = calamine::open_workbook(sandbox.path("out.xlsx")).unwrap();
    let written = workbook.worksheet_range("out").unwrap();
    for (row, formula) in written.rows().skip(1).zip(FORMULAS) {
        assert_eq!(row[2], Data::String(formula.to_owned()));
    }
    assert!(workbook.worksheet_formula("out").unwrap().is_empty());
    assert!(part_of(&sandbox, "out.xlsx", "xl/styles.xml").contains(r#"quotePrefix="1""#));
}

#[test]
fn a_new_workbook_is_coloured_wrapped_and_frozen_and_keeps_its_other_tabs() {
    let sandbox = sandbox_with(fixture("workbook.ods"));
    let run = sandbox.run("test bugs.csv --out out.xlsx", "");
    assert!(run.stderr.contains("without its formatting, formulas"));
    let part = |name| part_of(&sandbox, "out.xlsx", name);
    assert!(part("xl/worksheets/sheet1.xml").contains("Choose a Pokémon"));
    assert!(part("xl/worksheets/sheet2.xml").contains(r#"<pane ySplit="3""#));
    for style in ["wrapText=\"1\"", "FFC6EFCE", "FFFFC7CE"] {
        assert!(part("xl/styles.xml").contains(style), "{style}");
    }
}

#[test]
fn markdown_keeps_a_cell_in_its_cell() {
    let sandbox = sandbox_with(sheet(&[["", "mew | <enter>", "Mew\nnot: [a](b)"]]));
    sandbox.run("test bugs.csv --out out.md", "").ok();
    let text = sandbox.read("out.md");
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!(
        lines[2],
        "| Command | Input | Expected | Actual Result | Status |"
    );
    assert!(lines[4].starts_with(r"|  | mew \| &lt;enter> | Mew<br>not: \[a](b) | "));
    assert!(lines[4].ends_with("| PASS |") && lines[5].is_empty());
}

#[test]
fn junit_counts_each_status() {
    let sandbox = sandbox_with(fixture("clean.csv"));
    sandbox.run("test bugs.csv --junit report.xml", "");
    let report = sandbox.read("report.xml");
    let tags = ["<testcase ", "<failure ", "<error ", "<skipped "];
    assert_eq!(tags.map(|tag| report.matches(tag).count()), [11, 1, 1, 1]);
    assert!(report.contains(r#"name="7: Own input is no evidence [FAIL]""#));
    assert!(report.contains(r#"tests="11" skipped="1" failures="1" errors="1""#));
}

#[test]
fn junit_has_a_package_for_each_file_and_a_class_for_each_tab() {
    let sandbox = Sandbox::new();
    sandbox.write("v1.2.csv", sheet(&[["", "mew", "Mew"]]));
    sandbox.write("plan.xlsx", fixture("workbook.xlsx"));
    sandbox.run("test v1.2.csv plan.xlsx --junit report.xml", "");
    let report = sandbox.read("report.xml");
    for class in ["v1.2.csv.v1_2", "plan.xlsx.Test Cases"] {
        assert!(
            report.contains(&format!("classname=\"{class}\"")),
            "{report}"
        );
    }
}

#[test]
fn junit_names_are_distinct_and_survive_an_inserted_row() {
    let names = |rows: &str| {
        let sandbox = sandbox_with(format!("ID,Input,Expected\n{rows}"));
        sandbox.run("test bugs.csv --junit report.xml", "").ok();
        let report = sandbox.read("report.xml");
        let names = report.split("<testcase name=\"").skip(1);
        Vec::from_iter(names.map(|it| it.split('"').next().unwrap().to_owned()))
    };
    let rows = "1,mew,Mew\n1,mew,Mew\n,mew,Mew\n";
    assert_eq!(names(rows), ["1", "1 (2)", "mew → Mew"]);
    assert_eq!(names(&format!(",eevee,Eevee\n{rows}"))[1..], names(rows));
}

#[test]
fn a_cell_too_long_for_xlsx_costs_no_other_output() {
    let sandbox = sandbox_with(format!(
        "Input,Expected,Notes\nmew,Mew,{}\n",
        "x".repeat(40_000)
    ));
    let run = sandbox.run("test bugs.csv --out out.xlsx --junit report.xml", "");
    assert!(
        run.fails(2, "row 2 does not fit in XLSX")
            .stdout
            .contains("1 passed")
    );
    assert!(sandbox.read("report.xml").contains("<testcase "));
}

#[test]
fn the_sheet_being_read_is_never_the_output() {
    let sandbox = sandbox_with(fixture("clean.csv"));
    std::fs::create_dir(sandbox.path("sub")).unwrap();
    std::fs::hard_link(sandbox.path("bugs.csv"), sandbox.path("link.csv")).unwrap();
    for output in [
        "--out bugs.csv",
        "--out sub/../bugs.csv",
        "--out link.csv",
        "--junit ./bugs.csv",
    ] {
        let run = sandbox.run(&format!("test bugs.csv {output}"), "");
        run.fails(2, "is the sheet being read");
    }
    assert_eq!(sandbox.read("bugs.csv").as_bytes(), fixture("clean.csv"));
}

#[test]
fn an_output_with_nowhere_to_go_is_refused_before_the_run() {
    let sandbox = sandbox_with(fixture("clean.csv"));
    for (output, cause) in [
        ("--out out.pdf", "must end in .csv, .tsv, .xlsx or .md"),
        ("--out gone/out.csv", "there is no folder gone"),
        ("--out a.csv --junit a.csv", "both name a.csv"),
    ] {
        let run = sandbox.run(&format!("test bugs.csv {output}"), "");
        assert_eq!(run.fails(2, cause).stdout, "");
    }
}

#[cfg(unix)]
#[test]
fn a_file_keeps_its_permissions_and_its_neighbours() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = sandbox_with(sheet(&[["", "mew", "Mew"]]));
    sandbox.write("old.csv.tmp", "mine");
    let line = "umask 022; touch old.csv; chmod 600 old.csv
        pocket test bugs.csv --out old.csv --junit new.xml";
    sandbox.shell(line).ok();
    let mode = |name| sandbox.path(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(["old.csv", "new.xml"].map(mode), [0o600, 0o644]);
    assert_eq!(sandbox.read("old.csv.tmp"), "mine");
}

#[cfg(unix)]
#[test]
fn a_link_to_a_file_that_is_not_there_yet_is_written_through() {
    let sandbox = Sandbox::new();
    sandbox.write("in.csv", "Input,Expected\npikachu,Pikachu\n");
    std::os::unix::fs::symlink("real.csv", sandbox.path("link.csv")).unwrap();
    sandbox.run("test in.csv --out link.csv", "").ok();
    assert!(sandbox.read("real.csv").contains("PASS"));
}
