//! What a script can count on in every game: encodings, events, limits and exit statuses.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::Stdio,
};

use serde_json::{Value, json};

use crate::support::{Run, Sandbox, pocket};

const BATTLE: &str = "battle --seed 1";
const SCRIPT: &str = "pikachu\ny\ntackle\nauto\nn\n";
const GAMES: [&str; 4] = ["battle", "battle adventure", "dungeon", "pet"];

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    marked.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn a_script_reads_the_same_however_it_was_saved() {
    let sandbox = Sandbox::new();
    let expected = sandbox.run(BATTLE, SCRIPT).ok().stdout;
    let windows = SCRIPT.replace('\n', "\r\n");
    for bytes in [
        format!("\u{feff}{SCRIPT}").into_bytes(),
        utf16(&windows, u16::to_le_bytes),
        utf16(SCRIPT, u16::to_be_bytes),
        windows.into_bytes(),
        SCRIPT.replace('\n', "\r").into_bytes(),
        SCRIPT.replace('\n', " \t\n\n  # a remark\n ").into_bytes(),
        SCRIPT.trim_end().into(),
    ] {
        assert_eq!(sandbox.run(BATTLE, &bytes).ok().stdout, expected);
        sandbox.write("answers.txt", bytes);
        let from_file = sandbox.run(&format!("{BATTLE} --script answers.txt"), "quit");
        assert_eq!(from_file.ok().stdout, expected);
    }
}

#[test]
fn rejected_answers_change_nothing_not_even_the_dice() {
    let played = |script: &[u8]| {
        let run = pocket("battle --seed 1 --json", script).ok();
        (run.named("hit"), run.named("rejected"))
    };
    let (hits, rejected) = played(b"pikechu\n\xff\xfe\xfd\npikachu\n<enter>\ny\n5\ntackle\nauto\n");
    assert_eq!(hits, played(SCRIPT.as_bytes()).0);
    assert_eq!(rejected.len(), 4);
    assert_eq!(
        [&rejected[0]["answer"], &rejected[0]["suggestion"]],
        ["pikechu", "Pikachu"]
    );
    assert!(rejected[1]["reason"].to_string().contains("not valid text"));
    assert_eq!(rejected[2]["answer"], "");
}

#[test]
fn every_game_has_a_banner_help_and_quit_and_opens_and_closes_its_events() {
    for game in GAMES {
        let text = pocket(game, "").ok().stdout;
        assert!(
            text.contains("12+") && text.ends_with("The input ended.\n"),
            "{text}"
        );
        let run = pocket(&format!("--json {game} --strict"), "?\nHELP\nquit\n").ok();
        let start = run.events().remove(0);
        assert_eq!(
            [&start["event"], &start["version"]],
            ["start", env!("CARGO_PKG_VERSION")]
        );
        assert!(game.ends_with(start["game"].as_str().unwrap()));
        assert_eq!(
            (run.named("help").len(), &run.named("end")[0]["reason"]),
            (2, &json!("quit"))
        );
        run.state();
    }
}

#[test]
fn a_drawn_seed_is_printed_and_repeats_the_run() {
    let first = pocket("battle --auto", "").ok().stdout;
    let (_, after) = first.split_once("--seed ").unwrap();
    let seed: u64 = after.split(' ').next().unwrap().parse().unwrap();
    assert!(seed < 1_000_000_000);
    assert_eq!(
        pocket(&format!("battle --auto --seed {seed}"), "").stdout,
        first
    );
}

#[test]
fn a_transcript_has_escape_codes_only_when_colour_is_forced() {
    let has_codes = |flags: &str, variables: &[(&str, &str)]| {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(&format!("{BATTLE} {flags}"));
        command.envs(variables.iter().copied());
        Run::of(command, "\x1b[2J\npikachu\n")
            .ok()
            .stdout
            .contains('\x1b')
    };
    assert!(!has_codes("", &[]));
    assert!(has_codes("--color always", &[("NO_COLOR", "1")]));
    assert!(has_codes("", &[("CLICOLOR_FORCE", "1")]));
    assert!(!has_codes("--color never", &[("CLICOLOR_FORCE", "1")]));
    assert!(!has_codes("--json --color always", &[]));
}

#[test]
fn strict_fails_on_a_rejected_or_a_left_over_answer_with_its_line() {
    let strict = "battle --seed 1 --strict";
    pocket(strict, format!("{SCRIPT}\n# done\n")).ok();
    pocket(strict, "# choose\n\npikechu\n").fails(1, "line 3: \"pikechu\" was rejected");
    pocket(strict, format!("{SCRIPT}y\n")).fails(1, "line 6: \"y\" is left over");
    pocket(BATTLE, format!("{SCRIPT}y\n")).ok();
}

#[test]
fn an_answer_may_be_4_kib_and_no_more() {
    let json = "battle --json";
    assert_eq!(
        pocket(json, "x".repeat(4096) + "\n")
            .ok()
            .named("rejected")
            .len(),
        1
    );
    let refused = pocket(json, "x".repeat(4097) + "\n");
    refused
        .fails(2, "line 1 is longer than the limit of 4 KiB")
        .state();
}

#[cfg(unix)]
#[test]
fn endless_input_ends() {
    let sandbox = Sandbox::new();
    sandbox
        .shell("yes | pocket battle")
        .fails(1, "100 rejected answers");
    sandbox
        .shell("pocket battle < /dev/zero")
        .fails(2, "limit of 4 KiB");
}

#[test]
fn the_hundredth_rejection_in_a_row_ends_the_run() {
    let nonsense = "what\n".repeat(99);
    pocket(BATTLE, format!("{nonsense}pikachu\n{nonsense}")).ok();
    pocket(BATTLE, nonsense + "what\n").fails(1, "line 100");
}

#[test]
fn another_program_can_play_turn_by_turn() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("battle --json");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = child.stdin.take().unwrap();
    let mut asked = Vec::new();
    for line in BufReader::new(child.stdout.take().unwrap()).lines() {
        let event: Value = serde_json::from_str(&line.unwrap()).unwrap();
        if event["event"] == "prompt" {
            let first = event["choices"][0].as_str().unwrap();
            writeln!(
                answers,
                "{}",
                if event["id"] == "again" { "n" } else { first }
            )
            .unwrap();
            asked.push(event["id"].clone());
        }
    }
    assert!(child.wait().unwrap().success());
    assert_eq!(asked[..4], ["choose", "attack", "move", "attack"]);
    assert_eq!(asked.last().unwrap(), "again");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let sandbox = Sandbox::new();
    sandbox.write("long.txt", "random\nauto\ny\n".repeat(5000));
    for args in [
        "battle --script long.txt",
        "battle --script long.txt --json",
        "battle dex --json",
    ] {
        let mut command = sandbox.command(args);
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), vec![]),
            "{args}"
        );
    }
}

#[test]
fn a_command_that_cannot_run_names_the_cause() {
    for (args, cause) in [
        ("batle", "battle"),
        ("battle --seed minus", "--seed"),
        ("battle --volume 101", "--volume"),
        ("battle --script nowhere.txt", "nowhere.txt"),
        ("battle --script .", "folder"),
        ("battle --data nowhere", "nowhere"),
        ("battle --name ''", "name"),
        ("battle --auto dex", "--auto"),
        ("pet --now tomorrow", "--now"),
    ] {
        assert_eq!(pocket(args, "").fails(2, cause).stdout, "");
    }
}

/// The peak would rise by more than is allowed if each answer left 16 bytes behind.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "a long sweep"]
fn an_endless_script_runs_in_constant_memory() {
    for (game, opening, answers) in [
        ("battle", "", "random\nauto\ny"),
        (
            "battle adventure",
            "squirtle",
            "onward\nrun\nn 3\nparty\ndex\nmap",
        ),
        ("dungeon", "elf\nbard", "look\nwest\neast\nmap"),
        ("pet --kind cat", "", "stats\nfeed cake\nclean\nwait 1s"),
    ] {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(&format!("{game} --name Sam --json --seed 1"));
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::null());
        let mut child = piped.spawn().unwrap();
        let (mut script, status) = (
            child.stdin.take().unwrap(),
            format!("/proc/{}/status", child.id()),
        );
        writeln!(script, "{opening}").unwrap();
        let mut peak_after = |count: usize| {
            for answer in answers.lines().cycle().take(count) {
                writeln!(script, "{answer}").unwrap();
            }
            let status = std::fs::read_to_string(&status).unwrap();
            let line = status.lines().find(|it| it.starts_with("VmHWM")).unwrap();
            line.split_whitespace()
                .nth(1)
                .unwrap()
                .parse::<u32>()
                .unwrap()
        };
        // The first of them include those that wait in the pipe.
        let kibibytes = [60_000, 132_000].map(&mut peak_after);
        assert!(kibibytes[1] <= kibibytes[0] + 2048, "{game}: {kibibytes:?}");
        drop(script);
        assert!(child.wait().unwrap().success(), "{game}");
    }
}

#[test]
fn a_pet_may_be_called_mouse_and_the_option_still_works() {
    let sandbox = Sandbox::new();
    sandbox.run("pet --name Mouse", "").ok();
    let run = sandbox
        .run("pet --json", "mouse\nmouse off\ntheme light\n")
        .ok();
    assert_eq!(run.state()["name"], "Mouse");
    let options = &sandbox.run("battle --json", "options\n").named("options")[0];
    assert_eq!(options["mouse"], false);
    assert_eq!(options["theme"], "light");
}

/// Only root can become a user whom the system knows no home for.
#[cfg(target_os = "linux")]
#[test]
fn only_saves_need_a_home_folder() {
    use std::os::unix::{fs::MetadataExt, process::CommandExt};

    use crate::support::{BINARY, Run};

    let sandbox = Sandbox::new();
    let is_root = sandbox.root().metadata().unwrap().uid() == 0;
    let run = |args: &str| {
        // By its own folder, since that user may not pass through those above it.
        let mut command = std::process::Command::new("./pocket");
        command.current_dir(std::path::Path::new(BINARY).parent().unwrap());
        command.args(args.split(' ')).env_clear();
        if is_root {
            command.uid(54_321);
        }
        Run::of(command, "")
    };
    for args in [
        "battle pikachu",
        "completions bash",
        "music list",
        "pet --name Tom --no-save",
    ] {
        run(args).ok();
    }
    if is_root {
        run("pet --name Tom").fails(2, "--save-dir");
        run("saves list").fails(2, "--save-dir");
    }
}

#[test]
fn a_picture_that_was_drawn_before_shows_the_level_of_today() {
    let script = "mewtwo\nauto\ny\n".repeat(6);
    let run = pocket("battle --name Sam --foe magikarp --seed 1", &script).ok();
    let (_, grown) = run.stdout.split_once("grew to level 2").unwrap();
    assert!(
        grown.contains("Mewtwo L2") && !grown.contains("Mewtwo L1"),
        "{grown}"
    );
}
