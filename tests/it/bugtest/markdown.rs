//! Test plans that are kept as Markdown.

use super::{cells, column, fixture, sandbox_with, statuses, writing::part_of};
use crate::support::{Run, Sandbox};

const PLAN: &str = r"# Release checks

Run these | before each release.

| Setting | Value |
|---------|-------|
| Terminal | 80×24 |

## Choosing

| **ID** | **Input** | **Expected Result** |
|-------:|:----------|:-------------------:|
| 1 | `mew`<br/>auto | **Go, Mew!**<br>`event: battle_end` |
<!-- | 9 | mew | Zapdos | -->
| 2 | mew \| auto | fainted |
| 3 | `mew | auto` | fainted |

```markdown
| ID | Input | Expected |
| -- | ----- | -------- |
| 9  | mew   | Zapdos   |
```

    | ID | Input | Expected |
    | -- | ----- | -------- |
    | 9  | mew   | Zapdos   |

Mistakes
--------

# | Input | Expected | Status
--|-------|----------|-------
4 | pikechu | Did you mean Pikachu? | old
5 | eevee | Go, Zapdos!

1. In a list:

    | ID | Input | Expected |
    | - | - | - |
    | 6 | eevee | Go, Eevee! |

> | ID | Input | Expected |
> | - | - | - |
> | 7 | eevee | Go, Eevee! |

The end.
";

fn with_plan(text: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("plan.md", text);
    sandbox
}

fn results(run: &Run) -> [Vec<String>; 3] {
    ["id", "status", "actual"].map(|field| column(run, field))
}

#[test]
fn a_plan_is_read_whatever_its_ending() {
    let run = with_plan(fixture("plan.md")).run("test plan.md --json --strict", "");
    assert_eq!(statuses(&run.ok()), ["PASS"; 2]);
    let run = sandbox_with(fixture("plan.md")).run("test bugs.csv --json", "");
    assert_eq!(statuses(&run), ["PASS"; 2]);
}

#[test]
fn each_table_of_cases_is_played_and_nothing_else() {
    let sandbox = with_plan(PLAN);
    let run = sandbox.run("test plan.md --json", "");
    assert_eq!(column(&run, "id").concat(), "1234567");
    assert_eq!(
        statuses(&run).join(" "),
        "PASS PASS PASS PASS FAIL PASS PASS"
    );
    let failed = &run.named("row")[4];
    assert_eq!(failed["sheet"], "plan.md [Mistakes]");
    let line = PLAN.lines().position(|it| it.starts_with("5 |")).unwrap();
    assert_eq!(failed["row"], line + 1);
    sandbox.run("test plan.md --skip-tab mistakes", "").ok();
}

#[test]
fn no_case_is_dropped_or_misread_in_silence() {
    let head = "| Input | Expected | Status |\n|---|---|---|\n| mew | Go, Mew! | |\n";
    for (more, status) in [
        ("\n| mew | Go, Zapdos! | |\n", "FAIL"),
        (
            "|   |   |   |\n| mew | Go, Zapdos! | |\n|---|---|---|\n",
            "FAIL",
        ),
        (
            "\nMore:\n\n| Expected | Input |\n| Go, Zapdos! | mew |\n",
            "FAIL",
        ),
        ("| mew | auto | fainted | |\n", "ERROR"),
        (
            "\n| Keys | Expected |\n|---|---|\n| mew | Go, Zapdos! |\n",
            "ERROR",
        ),
    ] {
        let sandbox = with_plan(format!("{head}{more}"));
        let run = sandbox.run("test plan.md --json --out out.md", "");
        assert_eq!(statuses(&run), ["PASS", status], "{more}");
        assert_eq!(
            statuses(&sandbox.run("test out.md --json", "")),
            ["PASS", status]
        );
    }
    let prose = with_plan("# Notes\n\nInput, Expected\nmew, Mew\n");
    prose.run("test plan.md", "").fails(2, "no Markdown table");
}

#[test]
fn a_plan_comes_back_with_all_that_is_around_its_tables() {
    let sandbox = with_plan(PLAN.replace('\n', "\r\n"));
    let first = sandbox.run("test plan.md --json --out out.md", "");
    let filled = sandbox.read("out.md");
    assert_eq!(filled.matches('\n').count(), filled.matches("\r\n").count());
    let changed = PLAN
        .lines()
        .zip(filled.lines())
        .filter(|(old, new)| old != new);
    let changed = Vec::from_iter(changed);
    // Four headers, their rules, and seven cases.
    assert_eq!(changed.len(), 15, "{filled}");
    for (old, new) in changed {
        assert!(new.starts_with(old.trim_end_matches("old")), "{new}");
    }
    assert!(filled.contains("\n# | Input | Expected | Status | Actual Result\r\n"));
    assert!(filled.contains("|:-------------------:| --- | --- |\r\n"));

    let again = sandbox.run("test out.md --json --out again.md", "");
    assert_eq!(results(&again), results(&first));
    assert_eq!(sandbox.read("again.md"), filled);
    sandbox.run("test plan.md --only 1 --out out.md", "").ok();
}

#[test]
fn a_plan_becomes_a_sheet_without_gaps() {
    let sandbox = with_plan(PLAN);
    for out in ["out.csv", "out.xlsx"] {
        let first = sandbox.run(&format!("test plan.md --json --out {out}"), "");
        assert!(first.stderr.contains("without its prose"));
        assert_eq!(
            results(&sandbox.run(&format!("test {out} --json"), "")),
            results(&first)
        );
    }
    let rows = cells(&sandbox.read("out.csv"));
    assert_eq!([&rows[0][0], &rows[1][1]], ["ID", "mew\nauto"]);
    assert!(part_of(&sandbox, "out.xlsx", "xl/workbook.xml").contains(r#"name="Choosing""#));
}

#[test]
fn a_game_is_recorded_under_the_last_table() {
    let (top, bottom) = (
        "# Plan\n\n| Input | Expected |\n|-|-|\n| mew | Go, Mew! |\n",
        "\nThe end.\n",
    );
    let sandbox = with_plan(format!("{top}{bottom}"));
    for answers in ["*a* | `b`\nmew", "eevee\nauto"] {
        for file in ["plan.md", "new.md"] {
            sandbox
                .run(&format!("battle --record {file}"), answers)
                .ok();
        }
    }
    let run = sandbox.run("test plan.md new.md --json --strict", "").ok();
    assert_eq!(column(&run, "id"), ["", "1", "2", "1", "2"]);
    let plan = sandbox.read("plan.md");
    let added = plan
        .strip_prefix(top)
        .unwrap()
        .strip_suffix(bottom)
        .unwrap();
    assert!(
        added.starts_with("\n| ID | Test Case |") && added.lines().count() == 5,
        "{added}"
    );
}

#[test]
fn nothing_is_recorded_in_a_document_without_cases() {
    for text in [
        "# Notes\n\nMine.\n",
        "| Setting | Value |\n|-|-|\n| a | b |\n",
        "```\n| Input | Expected |\n|-|-|\n```\n",
    ] {
        let sandbox = with_plan(text);
        let run = sandbox.run("battle --record plan.md", "mew");
        assert_eq!(run.fails(2, "cannot add a row to plan.md").stdout, "");
        assert_eq!(sandbox.read("plan.md"), text);
    }
}

#[test]
fn a_plan_too_wide_to_fill_in_is_refused() {
    let (header, rows) = ("|x".repeat(10_000), "|2|mew|Mew|\n".repeat(1000));
    let sandbox = with_plan(format!(
        "|ID|Input|Expected{header}|\n|-|-|\n|1|mew|Mew|\n{rows}"
    ));
    let run = sandbox.run("test plan.md --only 1 --out out.md", "");
    run.fails(2, "limit of 10 million cells");
}
