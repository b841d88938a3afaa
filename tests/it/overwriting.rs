//! No output replaces a user's file.

use std::{fs, io::Cursor};

use crate::{
    bugtest::{files, sandbox_with},
    support::Sandbox,
};

const CASES: &str = "ID,Input,Expected\n1,mew,Mew\n2,onix,Raichu\n3,eevee,\n4,mew,regex: (\n";
const CREATURES: &str = "Name,Type,HP,Attack,Moves\nZed,fire,50,4,Ember\n";

/// Each command that writes, and a file that it writes.
const WRITERS: [(&str, &str); 10] = [
    ("test bugs.csv --out out.csv", "out.csv"),
    ("test bugs.csv --only 1 --out out.tsv", "out.tsv"),
    ("test bugs.csv --bless --out out.xlsx", "out.xlsx"),
    ("test bugs.csv --out out.md", "out.md"),
    ("test bugs.csv --junit report.xml", "report.xml"),
    ("battle --auto --record game.txt", "game.txt"),
    (
        "data import class.csv pack",
        "pack/battle/pokemon/imported.yaml",
    ),
    ("data export all", "all/battle/moves.yaml"),
    ("music export hit hit.wav", "hit.wav"),
    ("man pages", "pages/pocket-test.1"),
];

fn sandbox() -> Sandbox {
    let sandbox = sandbox_with(CASES);
    sandbox.write("class.csv", CREATURES);
    sandbox
}

#[track_caller]
fn writes(sandbox: &Sandbox, args: &str) {
    let run = sandbox.run(args, "");
    assert!(run.code < 2, "{args}: {}", run.stderr);
}

#[track_caller]
fn refuses(sandbox: &Sandbox, args: &str) {
    let before = files(sandbox);
    let run = sandbox.run(args, "").fails(2, "is not overwritten");
    assert_eq!(run.stdout, "", "{args}");
    assert!(files(sandbox) == before, "{args}");
}

#[test]
fn an_empty_file_and_an_earlier_output_are_replaced() {
    let sandbox = sandbox();
    for (args, file) in WRITERS {
        sandbox.write(file, "");
        writes(&sandbox, args);
        assert!(sandbox.path(file).metadata().unwrap().len() > 0, "{args}");
        writes(&sandbox, args);
    }
}

#[test]
fn a_document_a_sheet_and_another_commands_output_are_refused() {
    let made = sandbox();
    writes(&made, "test bugs.csv --junit report.xml");
    writes(&made, "battle --auto --record game.txt");
    for (args, file) in WRITERS {
        let other = if file == "game.txt" {
            "report.xml"
        } else {
            "game.txt"
        };
        for contents in ["# My plan\n", CASES, &made.read(other)] {
            let sandbox = sandbox();
            sandbox.write(file, contents);
            refuses(&sandbox, args);
        }
    }
}

#[test]
fn an_output_that_was_edited_is_the_users_but_new_line_endings_are_no_edit() {
    let is_sealed = |file: &str| {
        [".md", ".csv", ".tsv", ".txt", "imported.yaml"]
            .iter()
            .any(|it| file.ends_with(it))
    };
    for (args, file) in WRITERS.into_iter().filter(|it| is_sealed(it.1)) {
        let sandbox = sandbox();
        writes(&sandbox, args);
        let text = sandbox.read(file);
        for edited in [text.replacen('e', "a", 1), format!("{text}# more\n")] {
            sandbox.write(file, edited);
            refuses(&sandbox, args);
        }
        sandbox.write(file, text.replace('\n', "\r\n"));
        writes(&sandbox, args);
    }
}

#[test]
fn a_workbook_is_the_users_once_another_program_has_saved_it() {
    let (sandbox, args) = (sandbox(), "test bugs.csv --out out.xlsx");
    writes(&sandbox, args);
    let file = fs::File::open(sandbox.path("out.xlsx")).unwrap();
    let mut saved = zip::ZipWriter::new(Cursor::new(Vec::new()));
    saved
        .merge_archive(zip::ZipArchive::new(file).unwrap())
        .unwrap();
    sandbox.write("out.xlsx", saved.finish().unwrap().into_inner());
    refuses(&sandbox, args);
}

#[test]
fn a_first_sheet_is_no_earlier_result() {
    let sandbox = sandbox();
    writes(&sandbox, "test --init plan.md");
    refuses(&sandbox, "test bugs.csv --out plan.md");
}

#[test]
fn a_wav_is_whole_and_is_the_users_once_a_sample_changes() {
    let sandbox = Sandbox::new();
    writes(&sandbox, "music export hit hit.wav");
    let mut wav = fs::read(sandbox.path("hit.wav")).unwrap();
    assert_eq!(wav[4..8], (wav.len() as u32 - 8).to_le_bytes());
    assert_eq!(wav.len() % 2, 0);
    wav[100] ^= 0x40;
    sandbox.write("hit.wav", wav);
    refuses(&sandbox, "music export hit hit.wav");
}

#[test]
fn a_testers_own_results_are_kept() {
    for row in [
        "mew,Mew,,",
        "mew,Mew,As expected,PASS",
        "mew,Mew,Fine,",
        "mew,Mew,,MANUAL",
    ] {
        let sandbox = sandbox();
        sandbox.write(
            "out.csv",
            format!("ID,Input,Expected,Actual,Result\n1,{row}\n"),
        );
        refuses(&sandbox, "test bugs.csv --out out.csv");
    }
}

#[test]
fn results_are_kept_once_they_hold_a_new_case_or_a_testers_verdict() {
    let args = "test bugs.csv --out out.csv";
    let sandbox = sandbox();
    writes(&sandbox, args);
    let filled = sandbox.read("out.csv");
    writes(&sandbox, "battle --auto --record out.csv");
    refuses(&sandbox, args);
    sandbox.write("out.csv", filled.replace("MANUAL", "PASS"));
    refuses(&sandbox, args);
}

#[test]
fn results_are_replaced_whatever_becomes_of_the_sheet() {
    for out in ["out.csv", "out.xlsx"] {
        let sandbox = sandbox();
        let manual = "Input,Expected,Status\nmew,,Not run\n";
        writes(
            &sandbox,
            &format!("test bugs.csv --only nothing --out {out}"),
        );
        for cases in [CASES, "Input,Expected\nabra,Abra\n", manual, manual] {
            sandbox.write("bugs.csv", cases);
            writes(&sandbox, &format!("test bugs.csv --out {out}"));
        }
    }
}

#[test]
fn a_report_whose_name_was_forgotten_costs_no_sheet() {
    let sandbox = sandbox();
    sandbox.write("a.csv", CASES);
    refuses(&sandbox, "test --junit a.csv bugs.csv");
}

#[cfg(unix)]
#[test]
fn a_link_is_taken_for_the_file_that_it_leads_to() {
    use std::os::unix::fs::symlink;

    let sandbox = sandbox();
    symlink("class.csv", sandbox.path("mine.wav")).unwrap();
    refuses(&sandbox, "music export hit mine.wav");
    symlink("real.wav", sandbox.path("link.wav")).unwrap();
    writes(&sandbox, "music export hit link.wav");
    writes(&sandbox, "music export hit link.wav");
    assert!(sandbox.path("link.wav").is_symlink() && sandbox.path("real.wav").is_file());

    symlink("new.csv", sandbox.path("link.xml")).unwrap();
    fs::create_dir(sandbox.path("sub")).unwrap();
    for junit in ["link.xml", "sub/../new.csv"] {
        let run = sandbox.run(&format!("test bugs.csv --out new.csv --junit {junit}"), "");
        run.fails(2, "both name new.csv");
    }
}
