//! Memory follows the cells that are filled.

use super::{sandbox_with, xlsx};
use crate::support::{Run, Sandbox};

fn capped(sandbox: &Sandbox, mebibytes: u32, args: &str) -> Run {
    sandbox.shell(&format!(
        "ulimit -d {}; RAYON_NUM_THREADS=1 pocket {args}",
        mebibytes << 10
    ))
}

#[test]
fn a_note_in_the_last_column_costs_nothing() {
    let rows = (1..=1000).map(|y| {
        let id = format!("<c><v>{y}</v></c>");
        let note = format!(r#"<c r="XFD{y}" t="str"><v>note</v></c>"#);
        [id, note]
    });
    let rows = Vec::from_iter(rows);
    let rows = rows.iter().enumerate().map(|(at, [id, note])| match at {
        0 => ["ID", "Input", "Expected", note],
        _ => [id, "mew", "Mew", note],
    });
    let sandbox = sandbox_with(xlsx::workbook(&xlsx::rows(rows)));
    for out in ["out.xlsx", "out.md"] {
        capped(
            &sandbox,
            100,
            &format!("test bugs.csv --only 7 --out {out}"),
        )
        .ok();
    }
    assert!(
        sandbox
            .read("out.md")
            .contains("| Expected | Actual Result | Status | note |")
    );
}

#[test]
fn empty_cells_of_a_csv_cost_nothing() {
    let commas = ",".repeat(3_000_000);
    let rows = "1,mew,Mew\n".repeat(50);
    let sandbox = sandbox_with(format!("ID,Input,Expected{commas}\n{commas}\n{rows}"));
    capped(&sandbox, 100, "test bugs.csv --out out.csv").ok();
    assert!(sandbox.read("out.csv").len() < 50_000);
}

#[test]
fn a_row_of_countless_cells_is_refused() {
    let sandbox = sandbox_with(format!("Input,Expected{}\nmew,Mew\n", ",x".repeat(100_000)));
    capped(&sandbox, 100, "test bugs.csv").fails(2, "row 1 fills more than the limit of 16,384");
}

#[test]
#[ignore = "a long sweep"]
fn a_hundred_thousand_answers_are_recorded_and_played_again() {
    let sandbox = Sandbox::new();
    sandbox.write("long.txt", "mew\ny\ny\nauto\ny\n".repeat(20_000));
    capped(
        &sandbox,
        500,
        "battle --seed 1 --script long.txt --record bugs.csv > /dev/null",
    )
    .ok();
    capped(&sandbox, 500, "test bugs.csv").ok();
}
