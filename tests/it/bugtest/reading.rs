//! Sheets as people save them.

use std::io::{Cursor, Write};

use super::{cells, column, csv, fixture, statuses, test, xlsx};
use crate::support::Run;

type Rows = Vec<Vec<String>>;

/// A label that ends in `[FAIL]`, `[ERROR]` or `[MANUAL]` names its status. Other rows pass.
#[track_caller]
fn assert_as_labelled(run: &Run, rows: usize) {
    let labelled = column(run, "label").into_iter().map(|label| {
        let status = label.rsplit_once('[').map(|(_, status)| status);
        status.unwrap_or("PASS").trim_end_matches(']').to_owned()
    });
    assert_eq!(statuses(run), Vec::from_iter(labelled), "{}", run.stdout);
    assert_eq!(statuses(run).len(), rows, "{}", run.stderr);
}

fn row_numbers(run: &Run) -> Vec<u64> {
    let rows = run.named("row");
    rows.iter()
        .map(|row| row["row"].as_u64().unwrap())
        .collect()
}

fn clean_with(separator: u8, change: impl Fn(&mut Rows)) -> String {
    let mut rows = cells(&String::from_utf8(fixture("clean.csv")).unwrap());
    change(&mut rows);
    let rows = rows
        .iter()
        .map(|row| Vec::from_iter(row.iter().map(String::as_str)));
    csv(rows, separator)
}

#[test]
fn the_samples_get_the_statuses_on_their_labels() {
    assert_as_labelled(&test(fixture("clean.csv")), 11);

    let run = test(fixture("excel-semicolons.csv")).ok();
    assert_as_labelled(&run, 3);
    assert_eq!(row_numbers(&run), [5, 6, 9]);
    assert_eq!(column(&run, "id"), ["1", "2", "3"]);
    assert!(run.stderr.contains("\"Acutal Result\" as Actual Result"));
    assert!(run.stderr.contains("Windows-1252"));

    for workbook in ["workbook.xlsx", "workbook.ods"] {
        let run = test(fixture(workbook));
        assert_as_labelled(&run, 3);
        assert_eq!(row_numbers(&run), [4, 5, 6]);
        assert!(run.stderr.contains("[Features]: passed over"));
    }
}

#[test]
fn separators_and_encodings_make_no_difference() {
    for separator in *b",;\t" {
        let text = clean_with(separator, |_| ());
        let marked = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
        for bytes in [
            format!("sep={}\n{text}", char::from(separator)).into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into_bytes(),
        ] {
            assert_as_labelled(&test(bytes), 11);
        }
    }
}

#[test]
fn layout_makes_no_difference() {
    let row = |cells: &[&str]| cells.iter().map(ToString::to_string).collect::<Vec<_>>();
    let changes: [&dyn Fn(&mut Rows); 7] = [
        &|rows| rows.iter_mut().for_each(|row| row.reverse()),
        &|rows| rows.iter_mut().for_each(|row| row.insert(0, String::new())),
        &|rows| rows[1..].iter_mut().for_each(|row| row.truncate(6)),
        &|rows| {
            rows.iter_mut()
                .flatten()
                .for_each(|it| *it = format!(" {it}\u{A0}"))
        },
        &|rows| {
            rows[0]
                .iter_mut()
                .for_each(|it| *it = it.to_uppercase().replace(' ', "_"))
        },
        &|rows| drop(rows.splice(0..0, [row(&["Plan; input; a, b"]), row(&["Name", "Input"])])),
        &|rows| {
            rows.insert(4, rows[0].clone());
            rows.insert(4, row(&["Fighting", ""]));
        },
    ];
    for change in changes {
        assert_as_labelled(&test(clean_with(b',', change)), 11);
    }
}

#[test]
fn a_sheet_typed_by_hand_is_read_as_meant() {
    let run =
        test("ID, Input, Expected\n\n1, \"mew, auto\" , fainted\n\n2,\"mew\" | \"auto\",fainted");
    assert_eq!(statuses(&run), ["PASS", "PASS"]);
    assert_eq!(row_numbers(&run), [3, 5]);
}

#[test]
fn the_best_heading_wins() {
    for header in [
        "Steps,Test Data",
        "Test Dtaa,Steps",
        "Test Date,Test Steps",
        "Notes,Answer",
    ] {
        test(format!(
            "{header},Expected\nmew,eevee,event: battle_start player.name=Eevee"
        ))
        .ok();
    }
    test("Test Date,Expected\nmew,Mew").fails(2, "no row is a header");
    let run = test("Input,Input,Sead,Expected\nmew,eevee,,Mew").ok();
    assert!(run.stderr.contains("two columns are headed \"Input\""));
    assert!(run.stderr.contains("\"Sead\" was not read as Seed"));
}

#[test]
fn a_missing_header_says_what_was_looked_for_and_seen() {
    let run = test("My plan\nID;Keys;Expected\n1;mew;Mew\n");
    let run = run.fails(
        2,
        "looked for: Input, Test Data, Inputs, Input Data, Test Input, User Input, Answers",
    );
    run.fails(2, "saw, in row 2: \"ID\", \"Keys\" and \"Expected\"");
}

#[test]
fn what_cannot_be_read_for_sure_is_named() {
    test("Input,Expected\nmew,\"Mew\neevee,Eevee\n").fails(2, "on line 2 is not closed");
    test("Input,Expected\nmew,\"Mew\neevee,\"Eevee\"\n").fails(2, "on line 2 is not closed");
    test(b"\xEF\xBB\xBFInput,Expected\nmew,Mew\nmew,Pok\xE9\n").fails(2, "line 3 is not valid");
    test(b"\x89PNG\r\n\0\0\0").fails(2, "not CSV, TSV, Markdown, XLSX or ODS");
    test(b"\xD0\xCF\x11\xE0\xA1\xB1").fails(2, "old .xls");
    test(&fixture("workbook.xlsx")[..3000]).fails(2, "damaged");

    let run =
        test("Seed,Input,Expected\n1,mew,auto,Mew\n1.2E+11,mew,Mew\n7.000,mew,Mew\n1,#NAME?,Mew\n");
    assert_eq!(statuses(&run), ["ERROR"; 4]);
    let causes = ["more cells", "1.2E+11", "7.000", "broken formula"];
    for (actual, cause) in column(&run, "actual").iter().zip(causes) {
        assert!(actual.contains(cause), "{actual}");
    }
}

#[test]
fn a_lone_cell_is_a_section_unless_it_can_only_be_a_case() {
    let run = test("Input,Expected,ID\nChoosing,,\n,Rated 12+,\n,,Fighting\n");
    assert_eq!(row_numbers(&run), [3]);
    let run = test("Input,Expected\nChoosing\nmew,\n");
    assert_eq!(row_numbers(&run), [3]);
    let run = test("Expected,Input,ID\nChoosing,,\nevent: faint,,\n");
    assert_eq!(row_numbers(&run), [3]);
}

#[test]
fn a_row_of_totals_is_no_case() {
    let cases = "ID,Input,Expected\n1,mew,Mew\nSubtotal,,1\n2,25,Pikachu\n";
    let run = test(format!(
        "{cases}TOTAL:,2 cases,,by hand\n,Tests passed,2\nPass rate,,100%\n"
    ))
    .ok();
    assert_eq!(row_numbers(&run), [2, 4]);
    assert!(run.stderr.contains("row 5: passed over as a row of totals"));
    let run = test(format!(
        "{cases}Total,mew,Mew\nTotal damage,25,25\n,total,Did you mean\n"
    ));
    assert_eq!(row_numbers(&run), [2, 4, 5, 6, 7]);
}

#[test]
fn a_cell_merged_downwards_counts_for_each_of_its_rows() {
    let rows = xlsx::rows([
        ["Command", "Input", "Expected"],
        ["battle mew", "auto", "fainted"],
        ["", "auto", "fainted"],
    ]);
    let stray = r#"<row r="1000001"><c r="WQK1000001"><v>1</v></c></row></sheetData>"#;
    let tab = rows.replace("</sheetData>", stray) + &xlsx::merged("A2:A3");
    let run = test(xlsx::workbook(&tab));
    assert_eq!(statuses(&run), ["PASS", "PASS"]);
}

pub fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        let options = zip::write::SimpleFileOptions::default();
        archive.start_file(*name, options).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Under a header, rows of XML attributes and cells, each of which has attributes and text.
pub fn ods(rows: &[(&str, &[(&str, &str)])]) -> Vec<u8> {
    let header = [("", "Command"), ("", "Input"), ("", "Expected")];
    let mut xml = r#"<table:table table:name="Cases">"#.to_owned();
    for (attributes, cells) in [("", &header[..])].iter().chain(rows) {
        xml += &format!("<table:table-row {attributes}>");
        for (attributes, text) in *cells {
            xml += &format!(r#"<table:table-cell {attributes} office:value-type="string">"#);
            xml += &format!("<text:p>{text}</text:p></table:table-cell>");
        }
        xml += "</table:table-row>";
    }
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &(xml + "</table:table>")),
    ])
}

#[test]
fn an_ods_cell_may_be_merged_or_repeated_within_the_limit() {
    let merged = (r#"table:number-rows-spanned="3""#, "battle mew");
    let rest = [("", ""), ("", "auto"), ("", "fainted")];
    let twice = r#"table:number-rows-repeated="2""#;
    let run = test(ods(&[("", &[merged, rest[1], rest[2]]), (twice, &rest)]));
    assert_eq!(statuses(&run), ["PASS"; 3]);

    let wide = (r#"table:number-columns-repeated="900""#, "x");
    let long = r#"table:number-rows-repeated="100000""#;
    test(ods(&[(long, &[wide])])).fails(2, "limit of 512 MiB");
}

#[test]
fn the_limits_are_named() {
    let rows = |count| format!("Input,Expected\n{}", "x\n".repeat(count));
    test(rows(200_000)).fails(1, "no rows");
    test(rows(200_001)).fails(2, "limit of 200,000 rows");
    test(vec![b' '; (64 << 20) + 1]).fails(2, "limit of 64 MiB");

    let mut bytes = zipped(&[("content.xml", "small")]);
    let entry = bytes.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    let unpacked_size = entry + 24..entry + 28;
    bytes[unpacked_size].copy_from_slice(&(513_u32 << 20).to_le_bytes());
    test(bytes).fails(2, "limit of 512 MiB");
}

#[test]
fn a_few_western_letters_are_not_taken_for_another_alphabet() {
    for label in [
        "é",
        "Fée",
        "Señor",
        "¿Qué?",
        "£5",
        "5 €",
        "3 × 2",
        "½",
        "it’s",
        "“Mew”",
        "a – b",
        "…",
        "• a",
        "Größe",
        "très",
        "à",
        "Åsa",
        "smørrebrød",
        "ação",
        "naïve",
        "ÉÈÀ",
        "20°",
        "a\u{A0}b",
        "œuf",
    ] {
        let text = format!("Name,Input,Expected\n{label},mew,Mew\n");
        let run = test(encoding_rs::WINDOWS_1252.encode(&text).0);
        assert_eq!(column(&run, "label"), [label]);
    }
}
