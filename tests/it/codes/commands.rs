//! `replay`, `race` and `team --foe`, from a pipe.

use std::{collections::BTreeMap, fs, path::PathBuf};

use serde_json::{Value, json};

use super::EASY;
use crate::support::{Run, Sandbox, pocket};

pub const TO_THE_FIRST_FIGHT: &str = "random\nrandom\nrandom\nrandom\nrandom\nrandom\n1\n";

/// A code of some later version. Whatever changes, this one must still be read.
const FOREIGN: &str = "PKA16UGRQMRTRPC7UA4KP8PHE0726DHGMRGT9RDMRDK0CA8I5";

pub fn with_easy_pack() -> Sandbox {
    let sandbox = Sandbox::new();
    for (path, text) in EASY {
        sandbox.write(&format!("easy/{path}"), text);
    }
    sandbox
}

/// Takes the first of every offer, and leaves the fights to `auto`.
pub fn to_the_end() -> String {
    "1\nrandom\nauto\n".repeat(25)
}

fn end_of(run: &Run) -> Value {
    let mut ends = run
        .named("gauntlet_end")
        .into_iter()
        .chain(run.named("battle_end"));
    ends.next().unwrap()
}

pub fn code_in(run: &Run) -> String {
    end_of(run)["code"].as_str().unwrap().to_owned()
}

/// A counted daily of one fight, under the built-in data.
pub fn daily(sandbox: &Sandbox, flags: &str) -> Run {
    let answers = format!("{TO_THE_FIRST_FIGHT}1\ngive up\nn\n");
    sandbox
        .run(&format!("battle daily --json {flags}"), answers)
        .ok()
}

fn saves(sandbox: &Sandbox) -> BTreeMap<PathBuf, Vec<u8>> {
    let files = walkdir::WalkDir::new(sandbox.path("saves"))
        .into_iter()
        .flatten();
    let read = |it: walkdir::DirEntry| Some((it.path().to_owned(), fs::read(it.path()).ok()?));
    files.filter_map(read).collect()
}

#[test]
fn a_daily_has_its_code_in_its_end_its_text_and_the_record() {
    let sandbox = Sandbox::new();
    let run = daily(&sandbox, "--name Sam");
    let (code, end) = (code_in(&run), end_of(&run));
    let share = end["share"].as_str().unwrap();
    assert!(share.ends_with(&format!("\npocket battle race {code}")));
    let again = sandbox.run("battle daily --name Sam --json", "n").ok();
    assert_eq!(again.named("daily_result")[0]["code"], code);
    let record = sandbox.run("battle trainer --json", "").ok();
    assert_eq!(record.events()[0]["runs"][0]["code"], code);
    assert!(
        sandbox
            .run("battle trainer", "")
            .ok()
            .stdout
            .contains(&code)
    );

    // In quotes, or as the many words that a shell makes of it.
    for pasted in [format!("'{share}'"), share.replace("PKA", "PKA ")] {
        let replay = pocket(&format!("battle replay {pasted} --json"), "").ok();
        assert_eq!(
            (end_of(&replay), replay.named("prompt").len()),
            (end.clone(), 0)
        );
    }
}

#[test]
fn a_team_battle_has_its_code_in_its_end_its_text_and_the_record() {
    let sandbox = with_easy_pack();
    let args = "battle team pikachu,onix --seed 3 --data easy";
    let run = sandbox
        .run(&format!("{args} --name Sam --json"), "1\nauto\nn")
        .ok();
    let code = code_in(&run);
    let text = sandbox.run(args, "1\nauto\nn").ok().stdout;
    assert!(text.replace('\n', "").contains(&code));
    let record = sandbox.run("battle trainer --name Sam --json", "").ok();
    assert_eq!(record.events()[0]["battles"][0]["code"], code);
    let replay = sandbox.run(&format!("battle replay {code} --data easy --json"), "");
    assert_eq!(end_of(&replay.ok()), end_of(&run));
    let race = sandbox.run(&format!("battle race {code} --data easy --json"), "1\nauto");
    assert_eq!(race.ok().named("race_end")[0]["result"], "draw");
}

#[test]
fn neither_a_replay_nor_a_race_of_todays_daily_touches_a_save() {
    let (code, sandbox) = (
        code_in(&daily(&Sandbox::new(), "--name Ash")),
        Sandbox::new(),
    );
    sandbox.run("battle daily --name Sam", "random").ok();
    let before = saves(&sandbox);
    sandbox.run(&format!("battle replay {code}"), "").ok();
    let answers = format!("{TO_THE_FIRST_FIGHT}give up");
    let race = sandbox
        .run(&format!("battle race {code} --json"), answers)
        .ok();
    let end = race.named("race_end").remove(0);
    assert_eq!(
        [&end["you"]["practice"], &end["friend"]["practice"]],
        [true, false]
    );
    assert_eq!(saves(&sandbox), before);
}

#[test]
fn a_race_played_the_same_way_is_level_after_every_fight() {
    let sandbox = with_easy_pack();
    let run = sandbox.run("battle gauntlet --seed 4 --data easy --json", to_the_end());
    let args = format!("battle race {} --data easy --json", code_in(&run));
    let race = sandbox.run(&args, to_the_end()).ok();
    assert!(race.named("race").len() > 2);
    for it in race.named("race") {
        assert_eq!(
            [&it["score"], &it["team"]],
            [&it["friend_score"], &it["friend_team"]]
        );
    }
    assert_eq!(race.state()["result"], "draw");
    let quitter = sandbox.run(&args, "give up").ok();
    assert_eq!(quitter.state()["result"], "lose");
}

#[test]
fn a_friends_team_is_fought_as_it_finished() {
    let sandbox = with_easy_pack();
    let run = sandbox.run("battle gauntlet --seed 4 --data easy --json", to_the_end());
    let (code, share) = (code_in(&run), end_of(&run)["share"].take());
    let (head, tail) = code.split_at(20);
    let team = "mew,onix,abra";
    let spellings = [
        format!("{team} --foe {code}"),
        format!("--foe {code} {team}"),
        format!("{team} --foe {head} {tail}"),
        format!("{team} --foe {}", share.as_str().unwrap()),
    ];
    for (name, foe) in ["a", "b", "c", "d"].into_iter().zip(spellings) {
        let args = format!("battle team {foe} --name {name} --data easy --json");
        let position = sandbox.run(&args, "").ok().named("position").remove(0);
        assert_eq!(position["player"]["name"], "Mew");
        let save: Value = sandbox
            .read(&format!("saves/team/{name}.json"))
            .parse()
            .unwrap();
        let rival = &save["state"]["phase"]["fighting"]["rosters"]["foe"];
        assert_eq!(rival["charms"], end_of(&run)["charms"]);
        let team = run.state()["team"].take();
        for (at, it) in team.as_array().unwrap().iter().enumerate() {
            let member = &rival["members"][at];
            assert_eq!(
                [&member["species"], &member["moves"]],
                [&it["name"], &it["moves"]]
            );
        }
        assert_eq!(position["foe"]["hp"], team[0]["max_hp"]);
    }
    let drafting = sandbox.run(
        &format!("battle team --foe {head} {tail} --data easy --json"),
        "",
    );
    assert_eq!(drafting.ok().named("prompt")[0]["id"], "draft");
    sandbox
        .run(&format!("battle team --foe {head}"), "")
        .fails(2, "wrong or missing");
    sandbox.run("battle team mew onix", "").fails(2, "commas");
}

#[test]
fn under_other_data_a_code_gives_its_card_and_the_reason() {
    let sandbox = with_easy_pack();
    let run = daily(&sandbox, "--data easy");
    let first = run.state()["team"][0]["name"].take();
    for command in ["replay", "race", "team --foe"] {
        let refused = pocket(&format!("battle {command} {}", code_in(&run)), "");
        let refused = refused
            .fails(2, "made with a pack")
            .fails(2, "the daily of 2030-01-01");
        assert_eq!(refused.fails(2, first.as_str().unwrap()).stdout, "");
    }
}

#[test]
fn a_code_of_another_version_gives_its_card_and_the_reason() {
    let run = pocket(&format!("battle replay {FOREIGN} --json"), "").fails(2, "version 9.0.0");
    let card = json!({
        "event": "code", "game": "gauntlet", "date": "2030-01-31", "seed": 20_300_131, "rank": 1,
        "cleared": true, "won": 10, "score": 2345, "hinted": false, "practice": false,
        "team": ["Pikachu", "Mew", "Flamé"],
    });
    assert_eq!(run.events(), [card]);
}

#[test]
fn a_game_under_way_in_a_released_save_ends_with_a_code_that_says_it_cannot_be_played() {
    for (game, save, answers) in [
        (
            "gauntlet",
            include_str!("../../fixtures/saves/gauntlet-format-1.json"),
            "give up",
        ),
        (
            "team",
            include_str!("../../fixtures/saves/team-format-1.json"),
            "auto",
        ),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("saves/{game}/sam.json"), save);
        let run = sandbox
            .run(&format!("battle {game} --name Sam --json"), answers)
            .ok();
        let refused = pocket(&format!("battle replay {} --json", code_in(&run)), "");
        let card = refused
            .fails(2, "begun in an earlier version")
            .events()
            .remove(0);
        for field in ["score", "turns"] {
            assert_eq!(card[field], end_of(&run)[field]);
        }
    }
}

#[test]
fn a_code_or_nothing_in_place_of_a_pokemon_is_explained() {
    pocket(&format!("battle {FOREIGN}"), "").fails(2, "pocket battle replay PKA");
    pocket("battle team --foe ''", "").fails(2, "--foe: a team has");
}
