//! The gauntlet, the daily and `pocket today`.

mod bots;
mod calendar;
mod career;
mod daily;
mod house;
mod packs;
mod stops;

use std::{sync::LazyLock, time::Duration};

use pocket_arcade::{
    content::{self, Pack},
    games::pokemon::gauntlet::{Gauntlet, Mode, data::GauntletData, view::GauntletView},
};
use serde_json::{Value, json};

use self::bots::Bot;
use crate::support::{Driver, NOW, Sandbox, clock, named, pocket, properties::Subject};

/// Three feeble foes and a short search, for runs that are cleared at once.
const EASY: [(&str, &str); 2] = [
    ("battle/open_rules.yaml", "search: {steps: 1, depth: 2}"),
    (
        "battle/gauntlet.yaml",
        "fights: [{foes: 1, cost: 4, hp: 60, ai: greedy, recruit: 9}, {foes: 2, cost: 4, hp: 9, ai: greedy, recruit: 9},
  {foes: 1, cost: 4, hp: 9, ai: greedy, recruit: 9, boss: true}]",
    ),
];

fn easy() -> &'static GauntletData {
    static DATA: LazyLock<GauntletData> =
        LazyLock::new(|| content::load(&Pack::of(&EASY)).unwrap());
    &DATA
}

/// A code changes with any of the battle's data.
fn without_code(text: &str) -> String {
    let code = regex::Regex::new(r"\npocket battle race(\s[0-9A-Z]+)+\b").unwrap();
    code.replace_all(text, "").into_owned()
}

/// The text to paste, of the event that holds it.
fn result_in(event: &Value) -> String {
    without_code(event["share"].as_str().unwrap())
}

fn easy_game(rank: Option<u32>, seed: u64) -> Gauntlet {
    Gauntlet::new(easy(), Mode::Free { rank }, seed)
}

fn play_until(driver: &mut Driver<Gauntlet>, prompt: &str) {
    let mut dice = pocket_arcade::engine::SeededDice::new(1);
    while driver.prompt_id() != Some(prompt) {
        let answer = Bot::Greedy.answer(driver, &mut dice);
        driver.answer(&answer);
    }
}

#[test]
fn the_opening_reads_well() {
    insta::assert_snapshot!(without_code(
        &pocket(
            "battle gauntlet --seed 1",
            "1\n1\n4\nrandom\nteam\nhint\n1\nauto\n1\ngive up\nn\n"
        )
        .ok()
        .stdout
    ));
}

#[test]
fn a_leader_is_chosen_by_name_or_by_number() {
    let mut driver = Driver::new(easy_game(None, 1));
    play_until(&mut driver, "route");
    let mut names_after = |answer: &str| {
        driver.answer(answer);
        let team = driver.answer("team").remove(0);
        driver.answer("back");
        [0, 1].map(|at| team["team"][at]["name"].as_str().unwrap().to_owned())
    };
    let [first, second] = names_after("lead 1");
    assert_eq!(names_after("lead 2"), [&*second, &first]);
    assert_eq!(names_after(&format!("lead {first}")), [first, second]);
}

#[test]
fn hp_and_pp_carry_over_into_the_next_fight() {
    let mut driver = Driver::new(easy_game(None, 1));
    play_until(&mut driver, "reward");
    let mut after = named(&driver.events(), "rewards")[0]["team"][0].clone();
    let mut save = driver.save();
    let hp = &mut save["runs"][0]["team"][0]["state"]["hp"];
    assert_eq!(*hp, after["hp"]);
    (*hp, after["hp"]) = (json!(17), json!(17));
    save["runs"][0]["phase"]["reward"] = json!([{"charm": "Crown Pip"}, "rest"]);
    let next_fight = |reward| {
        let mut driver = Driver::resume(easy_game(None, 1), &save, Duration::ZERO);
        driver.answer(reward);
        let own = named(&driver.answer("easy"), "position")[0]["player"].clone();
        let pp = own["moves"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["pp"].clone());
        (own["hp"].clone(), Value::from_iter(pp))
    };
    assert_eq!(
        next_fight("crown pip"),
        (after["hp"].clone(), after["pp"].clone())
    );
    let rested = next_fight("rest");
    assert!(rested.0 == after["max_hp"] && rested.1 != after["pp"]);
}

#[test]
fn a_clear_opens_the_next_rank_and_gives_ribbons_but_practice_does_not() {
    let mut driver = Driver::new(easy_game(None, 1));
    let (end, _) = Bot::Greedy.play(&mut driver, 1);
    assert_eq!(
        (&end["cleared"], &end["won"], &end["rank_opened"]),
        (&json!(true), &json!(3), &json!(2))
    );
    assert_eq!(
        end["ribbons"].as_array().unwrap().len(),
        driver.state()["team"].as_array().unwrap().len()
    );
    assert_eq!(named(&driver.answer("y"), "gauntlet_start")[0]["rank"], 2);

    let mut driver = Driver::new(easy_game(Some(3), 1));
    let (end, _) = Bot::Greedy.play(&mut driver, 1);
    assert_eq!(
        (&end["cleared"], &end["ribbons"]),
        (&json!(true), &json!([]))
    );
    assert_eq!(driver.state()["ranks_cleared"], 0);
}

#[test]
fn the_hard_route_scores_more_and_offers_a_charm() {
    for seed in 1..8 {
        let mut driver = Driver::new(easy_game(None, seed));
        play_until(&mut driver, "route");
        let routes = named(&driver.events(), "routes")[0]["routes"].clone();
        assert!(routes[1]["points"].as_u64() > routes[0]["points"].as_u64());
        driver.answer("hard");
        play_until(&mut driver, "reward");
        let rewards = named(&driver.events(), "rewards")[0]["rewards"].clone();
        assert_eq!(
            (&rewards[0]["kind"], rewards.as_array().unwrap().len()),
            (&json!("charm"), 3)
        );
    }
}

#[test]
fn a_recorded_run_replays_to_the_same_score() {
    let (end, answers) = Bot::Greedy.play(&mut Driver::new(easy_game(None, 2)), 2);
    let sandbox = Sandbox::new();
    EASY.iter()
        .for_each(|(path, text)| sandbox.write(&format!("easy/{path}"), text));
    sandbox
        .run(
            "battle gauntlet --seed 2 --data easy --name Sam --record run.txt",
            answers.join("\n"),
        )
        .ok();
    let replay = sandbox
        .run(
            "battle gauntlet --seed 2 --data easy --script run.txt --strict --json",
            "",
        )
        .ok();
    let replayed = replay.named("gauntlet_end").remove(0);
    assert_eq!(
        [&replayed["won"], &replayed["score"]],
        [&end["won"], &end["score"]]
    );
}

#[test]
fn ribbons_show_in_the_pokedex() {
    let (mut driver, sandbox) = (Driver::new(easy_game(None, 2)), Sandbox::new());
    let (end, _) = Bot::Greedy.play(&mut driver, 2);
    let file = json!({
        "version": 2, "game": "gauntlet", "name": "Sam", "seed": 2, "saved_at": NOW,
        "state": driver.save(),
    });
    sandbox.write("saves/gauntlet/sam.json", file.to_string());
    let dex = sandbox
        .run("battle dex --name Sam --json", "")
        .ok()
        .events();
    assert_eq!(
        dex.iter().filter(|it| it["ribbon"] == 1).count(),
        end["ribbons"].as_array().unwrap().len()
    );
}

#[test]
fn a_save_of_format_1_resumes_in_mid_fight() {
    let save = include_str!("../../fixtures/saves/gauntlet-format-1.json");
    let run = Sandbox::new().reopen("battle gauntlet", "gauntlet", save);
    assert_eq!(
        (&run.named("prompt")[0]["id"], &run.state()["won"]),
        (&json!("action"), &json!(1))
    );
}

#[test]
fn a_start_names_the_seed_of_the_run_in_play() {
    let sandbox = Sandbox::new();
    for (seed, script, played) in [(1, "give up", 1), (2, "random", 2), (3, "", 2)] {
        let args = format!("battle gauntlet --name Sam --json --seed {seed}");
        assert_eq!(sandbox.run(&args, script).named("start")[0]["seed"], played);
    }
}

const SUBJECT: Subject<GauntletView> = Subject {
    start: &|seed| (easy_game(None, seed), GauntletView::new(easy(), clock())),
    extra_answers: &["team", "hard", "lead pikachu", "8", "rest"],
    cases: 24,
    steps: 60,
};

#[test]
fn any_answers_keep_the_team_whole() {
    SUBJECT.survives_any_answers(|state, _| {
        let team = state["team"].as_array().unwrap();
        assert!(
            team.len() <= 6
                && team
                    .iter()
                    .all(|it| it["hp"].as_u64() <= it["max_hp"].as_u64())
        );
    });
}

#[test]
fn saving_and_loading_at_every_prompt_changes_nothing() {
    // A run that is over is not resumed: the next one starts.
    SUBJECT.resumes_exactly(|prompt| prompt != "again");
}

#[test]
fn the_team_is_shown_as_it_is_in_mid_fight() {
    let answers = "random\nrandom\nrandom\n1\n1\n1\nteam\nback\n";
    let run = pocket("battle gauntlet --seed 1 --json --strict", answers).ok();
    let out = run.named("position").pop().unwrap()["player"].take();
    assert!(out["hp"].as_u64() < out["max_hp"].as_u64());
    assert_eq!(run.named("team")[0]["team"][0]["hp"], out["hp"]);
    let mut since = run
        .events()
        .into_iter()
        .skip_while(|it| it["event"] != "team");
    assert!(
        since.any(|it| it["event"] == "position"),
        "back shows the board"
    );
}
