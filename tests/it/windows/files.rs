//! Sheets and saves, in a folder whose name has spaces and accents.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use jiff::{Timestamp, tz::TimeZone};

use super::{windows_path, wine};
use crate::support::{Run, Sandbox};

const FOLDER: &str = "Jeux d'été de Zoë";
const TOM: &str = "pet --name Tom --clock playing --seed 1 --json";

/// Works in the folder, and saves there.
fn command(sandbox: &Sandbox, role: &[&str], args: &str) -> Command {
    let folder = sandbox.path(FOLDER);
    fs::create_dir_all(&folder).unwrap();
    let mut linux = sandbox.command(args);
    wine(role, linux.env("POCKET_HOME", &folder).current_dir(&folder))
}

fn play(sandbox: &Sandbox, args: &str, input: &str) -> Run {
    Run::of(command(sandbox, &[], args), input)
}

#[test]
#[ignore = "needs Wine"]
fn the_projects_sheet_passes_and_is_written_back() {
    let sandbox = Sandbox::new();
    let sheet = include_str!("../../../docs/bug-tests.csv");
    sandbox.write(&format!("{FOLDER}/les bogues.csv"), sheet);
    sandbox.write("own.csv", sheet);
    let expected = sandbox.run("test own.csv --strict", "").ok().stdout;
    assert!(expected.contains("passed, 0 failed"), "{expected}");
    for args in ["'les bogues.csv' --out résumé.xlsx", "résumé.xlsx"] {
        let run = play(&sandbox, &format!("test {args} --strict"), "").ok();
        assert!(run.stdout.contains(&expected), "{}", run.stdout);
    }
}

#[test]
#[ignore = "needs Wine"]
fn a_save_is_resumed_listed_recovered_and_deleted() {
    let (sandbox, save) = (Sandbox::new(), format!("{FOLDER}/pet/tom.json"));
    let fed = play(&sandbox, TOM, "feed cake\n").ok().state();
    let resumed = play(&sandbox, TOM, "").ok();
    assert_eq!(resumed.events()[0]["resumed"], true);
    assert_eq!(resumed.state()["weight"], fed["weight"]);
    assert!(play(&sandbox, "saves list", "").ok().stdout.contains("Tom"));

    sandbox.write(&save, "{");
    let recovered = play(&sandbox, TOM, "").ok();
    assert_eq!(recovered.state()["weight"], fed["weight"]);
    assert_eq!(sandbox.read(&format!("{save}.damaged-1")), "{");
    play(&sandbox, "saves delete pet Tom", "").ok();
    assert!(!sandbox.path(&save).exists());
}

#[test]
#[ignore = "needs Wine"]
fn a_game_that_is_open_is_locked_until_it_ends() {
    let sandbox = Sandbox::new();
    play(&sandbox, TOM, "feed cake\n").ok();
    let mut first = command(&sandbox, &[], TOM);
    let first = first.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut first = first.spawn().unwrap();
    let mut events = BufReader::new(first.stdout.take().unwrap()).lines();
    events.next().unwrap().unwrap();
    play(&sandbox, TOM, "").fails(2, "open elsewhere");
    play(&sandbox, "pet status --name Tom", "").ok();
    assert!(first.wait().unwrap().success());
    play(&sandbox, TOM, "").ok();
}

#[test]
#[ignore = "needs Wine"]
fn a_save_waits_for_a_scanner_to_let_go() {
    let sandbox = Sandbox::new();
    play(&sandbox, TOM, "feed cake\n").ok();
    let scanner = ["scanner", r"pet\tom.json", r"pet\.tom.json.pocket-draft-*"];
    let run = Run::of(command(&sandbox, &scanner, TOM), "light\n").ok();
    assert_eq!(run.stderr, "");
    let saved = play(&sandbox, "pet status --json", "").ok().state();
    assert_eq!(saved["light"], false);
}

#[test]
#[ignore = "needs Wine"]
fn released_saves_are_upgraded_as_on_linux() {
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/released");
    let mut upgraded = 0;
    for (game, folder, fixture) in [
        ("battle adventure", "adventure", "saved-in-battle"),
        ("dungeon", "dungeon", "saved-in-battle"),
        ("dungeon delve", "delve", "saved-in-a-fight"),
        ("pet", "pet", "saved-and-left-a-day"),
    ] {
        let old = fs::read(format!("{released}/{folder}/{fixture}.json")).unwrap();
        let (sandbox, args) = (Sandbox::new(), format!("{game} --name Sam --json"));
        for home in ["saves", FOLDER] {
            sandbox.write(&format!("{home}/{folder}/sam.json"), &old);
        }
        let run = play(&sandbox, &args, "").ok();
        assert_eq!(run.events()[0]["resumed"], true);
        assert_eq!(run.stdout, sandbox.run(&args, "").ok().stdout);
        for file in fs::read_dir(sandbox.path("saves").join(folder)).unwrap() {
            let name = file.unwrap().file_name().into_string().unwrap();
            let read = |home| sandbox.read(&format!("{home}/{folder}/{name}"));
            assert_eq!(read(FOLDER), read("saves"), "{name}");
            upgraded += usize::from(name.contains(".format-"));
        }
    }
    assert!(upgraded > 1);
}

#[test]
#[ignore = "needs Wine"]
fn saves_go_under_appdata_by_default() {
    let sandbox = Sandbox::new();
    let mut command = command(&sandbox, &[], "saves list");
    command.env_remove("POCKET_HOME");
    let said = Run::of(command, "").ok().stdout;
    assert!(
        said.contains(r"\AppData\Roaming\pocket-arcade\data"),
        "{said}"
    );
    let said = play(&sandbox, "saves list", "").ok().stdout;
    assert!(said.contains(&windows_path(sandbox.path(FOLDER))), "{said}");
}

#[test]
#[ignore = "needs Wine"]
fn the_day_is_that_of_the_systems_time_zone() {
    let sandbox = Sandbox::new();
    // At any hour, one of these has another date than Greenwich.
    for (zone, midnight) in [
        ("Pacific/Tongatapu", "T00:00:00+13:00"),
        ("Pacific/Pago_Pago", "T00:00:00-11:00"),
    ] {
        let mut command = command(&sandbox, &["without-tz"], "today --json");
        command.env_remove("POCKET_NOW").env("TZ", zone);
        let date = || {
            Timestamp::now()
                .to_zoned_datetime(TimeZone::get(zone).unwrap())
                .date()
        };
        let (before, run, after) = (date(), Run::of(command, "").ok(), date());
        let today = run.events().remove(0);
        assert!(
            [before, after]
                .iter()
                .any(|it| today["date"] == it.to_string()),
            "{today}"
        );
        assert!(
            today["next"].as_str().unwrap().ends_with(midnight),
            "{today}"
        );
    }
}
