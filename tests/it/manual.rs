//! The manual is true: its commands run, its links lead somewhere, and its sheet passes.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use pocket_arcade::{games::GAMES, runtime::Role};
use regex::Regex;

use crate::support::{Sandbox, pocket};

fn project(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir(project("docs")).unwrap();
    let paths = docs
        .map(|entry| entry.unwrap().path())
        .chain([project("README.md")]);
    let pages = paths.filter(|path| path.extension().is_some_and(|it| it == "md"));
    let read = |path: PathBuf| {
        (
            path.clone(),
            fs::read_to_string(path).unwrap().replace('\r', ""),
        )
    };
    pages.map(read).collect()
}

fn captures<'a>(pattern: &str, text: &'a str) -> Vec<&'a str> {
    let pattern = Regex::new(pattern).unwrap();
    let found = pattern.captures_iter(text);
    found.map(|it| it.get(1).unwrap().as_str()).collect()
}

/// A page's `sh` blocks run in order in one folder. A `yaml` block that opens with a comment
/// naming a file is written there first.
#[cfg(unix)]
#[test]
fn the_commands_that_the_pages_show_all_run() {
    let mut blocks_run = 0;
    for (path, text) in pages() {
        let sandbox = Sandbox::new();
        for sheet in ["docs/bug-tests.csv", "docs/creatures.csv"] {
            sandbox.write(sheet, fs::read(project(sheet)).unwrap());
        }
        for yaml in captures(r"(?s)```yaml\n# (\S+\.yaml\n.*?)```", &text) {
            let (file, contents) = yaml.split_once('\n').unwrap();
            sandbox.write(file, contents);
        }
        for block in captures(r"(?s)```sh\n(.*?)```", &text) {
            let run = sandbox.shell(block);
            assert_eq!(run.code, 0, "{}:\n{block}{}", path.display(), run.stderr);
            blocks_run += 1;
        }
    }
    assert!(blocks_run > 10);
}

#[test]
fn every_link_leads_to_a_file() {
    for (path, text) in pages() {
        for link in captures(r"\]\(([\w./-]+)[)#]", &text) {
            assert!(
                path.with_file_name(link).exists(),
                "{link} in {}",
                path.display()
            );
        }
    }
}

#[test]
fn the_projects_own_sheet_passes() {
    let sandbox = Sandbox::new();
    sandbox.write("own.csv", include_str!("../../docs/bug-tests.csv"));
    let run = sandbox
        .run("test own.csv --strict --out filled.csv", "")
        .ok();
    assert!(
        !sandbox.read("filled.csv").contains("MANUAL"),
        "{}",
        run.stdout
    );
}

#[test]
fn every_help_has_examples() {
    let mut commands = vec![String::new()];
    let mut seen = 0;
    while let Some(command) = commands.pop() {
        let help = pocket(&format!("{command} --help"), "").ok().stdout;
        assert!(help.contains("Examples:\n  "), "pocket{command}");
        for list in captures(r"(?s)Commands:\n(.*?)\n\n", &help) {
            let names = captures(r"(?m)^  (\w+)", list).into_iter();
            commands.extend(
                names
                    .filter(|&it| it != "help")
                    .map(|it| format!("{command} {it}")),
            );
        }
        seen += 1;
    }
    assert!(seen >= 20, "{seen}");
}

#[test]
fn a_games_help_names_its_modes_however_it_is_asked_for() {
    for args in [
        "battle help",
        "battle -h",
        "battle pikachu --help",
        "help battle",
    ] {
        let help = pocket(args, "").ok().stdout;
        assert!(
            help.contains("\n  gauntlet ") && help.contains("\n  dex "),
            "{args}"
        );
    }
    let help = pocket("battle help dex", "").ok().stdout;
    assert!(help.contains("Usage: pocket battle dex"), "{help}");
}

#[test]
fn without_a_terminal_pocket_alone_prints_the_help() {
    assert!(pocket("", "").ok().stdout.contains("Usage: pocket"));
}

#[test]
fn each_shell_gets_a_completion_script() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = pocket(&format!("completions {shell}"), "").ok().stdout;
        assert!(
            script.contains("adventure") && script.contains("difficulty"),
            "{shell}"
        );
    }
}

#[test]
fn the_credits_hold_each_licence_whole() {
    let credits = pocket("credits --json", "").ok().events();
    for (credit, file) in credits[1..].iter().zip(["pokeapi", "showdown"]) {
        let text = fs::read_to_string(project(&format!("docs/licences/{file}.txt"))).unwrap();
        assert_eq!(credit["licence"], text);
    }
    let shown = pocket("credits", "").ok().stdout;
    assert!(shown.contains("Paul Hallett") && shown.contains("Guangcong Luo"));
}

#[test]
fn there_is_a_man_page_for_every_command() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run("man", "").ok().stdout.contains(".TH pocket 1"));
    sandbox.run("man pages", "").ok();
    assert!(
        sandbox
            .read("pages/pocket-battle-gauntlet.1")
            .contains("rank")
    );
}

/// Both ways: nothing that a game can print is missing from the page, and the page invents nothing.
#[test]
fn the_page_of_events_agrees_with_the_games_own_types() {
    let page = fs::read_to_string(project("docs/events.md")).unwrap();
    let tables = page.split("\n\n").filter(|it| it.starts_with("| event"));
    let first_cells = tables.flat_map(|table| captures(r"(?m)^\| ([^|]*)\|", table));
    let listed: BTreeSet<_> = first_cells
        .flat_map(|cell| captures(r"`(\w+)`", cell))
        .collect();
    let mut declared = BTreeSet::from(["today".to_owned()]);
    let mut missing = BTreeSet::new();
    for command in GAMES
        .commands()
        .filter(|it| matches!(it.role, Role::Game { .. }))
    {
        let args = format!("test --fields '{}' --json", command.words.join(" "));
        for event in pocket(&args, "").ok().events() {
            let [name, fields] = ["name", "fields"].map(|it| event[it].as_str().unwrap());
            let fields = captures(r"(?:^|[ {])([a-z_]+)", fields).into_iter();
            let unnamed = fields.filter(|field| !page.contains(&format!("`{field}`")));
            missing.extend(unnamed.map(|field| format!("{name}.{field}")));
            declared.insert(name.to_owned());
        }
    }
    let declared: BTreeSet<_> = declared.iter().map(String::as_str).collect();
    missing.extend(
        declared
            .symmetric_difference(&listed)
            .map(|it| it.to_string()),
    );
    assert!(missing.is_empty(), "{missing:?}");
}
