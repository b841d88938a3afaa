//! The record: what is kept, what is earned, and what may not touch it.

use std::{sync::LazyLock, time::Duration};

use pocket_arcade::{
    content::{self, Pack},
    games::pokemon::gauntlet::{
        Gauntlet, Mode,
        career::{Career, data::CareerData, view::CareerView},
    },
};
use serde_json::{Value, json};

use super::{EASY, bots::Bot, daily::GIVE_UP};
use crate::support::{Driver, NOW, Sandbox, clock, named, pocket, properties::Subject};

const FREE: Mode = Mode::Free { rank: Some(1) };

fn data() -> &'static CareerData {
    static DATA: LazyLock<CareerData> = LazyLock::new(|| content::load(&Pack::of(&EASY)).unwrap());
    &DATA
}

fn gauntlet(mode: Mode, seed: u64) -> Gauntlet {
    Gauntlet::new(&data().gauntlet, mode, seed)
}

fn career(mode: Mode, seed: u64) -> Career {
    Career::new(data(), gauntlet(mode, seed))
}

fn daily() -> Mode {
    Mode::Daily(clock().today())
}

/// Sam gives `first`, and then the answers that the bot gives the bare game. Returns all the events.
fn played(mode: Mode, seed: u64, first: &[&str]) -> (Driver<Career>, Vec<Value>) {
    let (_, answers) = Bot::Greedy.play(&mut Driver::new(gauntlet(mode, seed)), seed);
    let mut driver = Driver::named(career(mode, seed), "Sam");
    let mut events = driver.events();
    for answer in first
        .iter()
        .copied()
        .chain(answers.iter().map(String::as_str))
    {
        events.extend(driver.answer(answer));
    }
    (driver, events)
}

fn with_save(save: &Value) -> Sandbox {
    let sandbox = Sandbox::new();
    let file = json!({"version": 2, "game": "gauntlet", "name": "Sam", "seed": 2, "saved_at": NOW, "state": save});
    sandbox.write("saves/gauntlet/sam.json", file.to_string());
    sandbox
}

fn record(sandbox: &Sandbox) -> Value {
    sandbox
        .run("battle trainer --json", "")
        .ok()
        .named("trainer")
        .remove(0)
}

#[test]
fn a_run_is_logged_with_its_team_charms_and_feats() {
    let (driver, events) = played(FREE, 2, &[]);
    let (end, record) = (
        &named(&events, "gauntlet_end")[0],
        record(&with_save(&driver.save())),
    );
    let run = &record["runs"][0];
    assert_eq!([&run["score"], &record["best_score"]], [&end["score"]; 2]);
    assert_eq!(
        [&run["team"], &run["charms"]],
        [&end["ribbons"], &end["charms"]]
    );
    assert!(
        record["charms"]
            .as_array()
            .unwrap()
            .contains(&end["charms"][0])
    );
    let feats = Vec::from_iter(
        named(&events, "feat")
            .into_iter()
            .map(|it| it["name"].clone()),
    );
    assert!(feats.contains(&json!("Gatecrasher")) && feats.contains(&json!("Thin Air")));
    assert_eq!(record["title"], "the Climber");
}

#[test]
fn a_run_with_hints_is_marked_and_sets_no_best() {
    let (driver, events) = played(FREE, 2, &["hint"]);
    assert_eq!(named(&events, "gauntlet_end")[0]["is_best"], false);
    assert!(
        named(&events, "feat")
            .iter()
            .all(|it| it["name"] != "Gatecrasher")
    );
    let record = record(&with_save(&driver.save()));
    assert_eq!(
        [&record["runs"][0]["hinted"], &record["best_score"]],
        [&json!(true), &json!(0)]
    );
}

#[test]
fn an_unlocked_charm_starts_an_ordinary_run_and_never_the_daily() {
    let save = played(FREE, 2, &[]).0.save();
    let mut free = Driver::resume(career(FREE, 3), &save, Duration::ZERO);
    assert!(free.try_answer("carry black cat").is_err());
    free.answer("carry");
    free.answer("crown pip");
    assert_eq!(free.state()["charms"], json!(["Crown Pip"]));
    assert_eq!(free.prompt_id(), Some("draft"));

    let mut veteran = Driver::resume(career(daily(), 3), &save, Duration::ZERO);
    let newcomer = Driver::new(career(daily(), 3));
    assert_eq!(
        (veteran.events(), veteran.choices()),
        (newcomer.events(), newcomer.choices())
    );
    assert!(veteran.try_answer("carry crown pip").is_err());
}

#[test]
fn a_shiny_is_rare_and_is_kept_in_the_pokedex_once_it_wins() {
    let sighted = |seed| {
        Some((
            seed,
            named(&Driver::new(career(FREE, seed)).events(), "shiny").pop()?,
        ))
    };
    let sightings = Vec::from_iter((0..300).filter_map(sighted));
    assert!((8..=35).contains(&sightings.len()), "{}", sightings.len());
    let (seed, shiny) = &sightings[0];
    let (name, mut driver) = (
        shiny["name"].as_str().unwrap(),
        Driver::named(career(FREE, *seed), "Sam"),
    );
    let is_kept = |driver: &Driver<Career>| {
        let run = with_save(&driver.save()).run(&format!("dex '{name}' --json"), "");
        run.ok().events()[0]["shiny"] == true
    };
    driver.answer(name);
    while driver.prompt_id() == Some("draft") {
        driver.answer("random");
    }
    assert!(!is_kept(&driver));
    driver.answer("easy");
    assert_eq!(named(&driver.answer("auto"), "shiny")[0]["kept"], true);
    assert!(is_kept(&driver));
}

#[test]
fn par_is_what_hint_scores_and_a_finished_daily_shows_its_result_again() {
    let (hinted, _) = Bot::Hinted.play(&mut Driver::new(gauntlet(daily(), 1)), 1);
    let (driver, events) = played(daily(), 1, &[]);
    let end = &named(&events, "gauntlet_end")[0];
    assert!(end["par"] == hinted["score"] && end["par"] != 0);
    assert!(super::result_in(end).ends_with(&format!("par {}", end["par"])));

    let mut again = Driver::resume(career(daily(), 1), &driver.save(), Duration::ZERO);
    let result = again.events().remove(0);
    assert_eq!(
        [&result["share"], &result["par"]],
        [&end["share"], &end["par"]]
    );
    assert_eq!(again.save(), driver.save());
    assert_eq!(
        named(&again.answer("y"), "gauntlet_start")[0]["practice"],
        true
    );
}

#[test]
fn an_earlier_day_is_the_same_mountain_as_practice_and_leaves_its_paused_try() {
    let sandbox = Sandbox::new();
    let sam = |args: &str, script| sandbox.run(&format!("daily --name Sam --json {args}"), script);
    let paused = sam("--now 2029-12-31T12:00Z", "random\nrandom\nrandom\n").ok();
    let before = record(&sandbox);
    let past = sam("--date 2029-12-31", GIVE_UP).ok();
    assert_eq!(past.named("gauntlet_start")[0]["practice"], true);
    assert_eq!(past.named("routes")[0], paused.named("routes")[0]);
    let after = record(&sandbox);
    assert_eq!(
        [&after["dailies"], &after["charms"]],
        [&before["dailies"], &before["charms"]]
    );
    assert_eq!(sam("", "").ok().named("prompt")[0]["id"], "route");
    sam("--date 2030-01-02", "").fails(2, "has not come yet");
    sam("--date 2029-02-30", "").fails(2, "year-month-day");
}

#[test]
fn neither_a_pack_nor_a_wrong_clock_takes_from_the_record() {
    let sandbox = with_save(&played(daily(), 1, &[]).0.save());
    let before = record(&sandbox);
    let feat = "Freebie: {about: Be., counts: days, goal: 1, title: the Cheat}";
    sandbox.write("pack/battle/feats.yaml", feat);
    sandbox
        .run("battle gauntlet --name Sam --data pack", GIVE_UP)
        .ok();
    assert_eq!(record(&sandbox), before);
    sandbox
        .run("daily --name Sam --now 2035-01-01T09:00Z", GIVE_UP)
        .ok();
    for field in ["dailies", "streak", "best_streak", "best_score", "ribbons"] {
        assert_eq!(record(&sandbox)[field], before[field], "{field}");
    }
}

#[test]
fn the_record_reads_well() {
    let mut save = played(FREE, 2, &[]).0.save();
    let day = |date, won, streak, hinted| json!({"date": date, "won": won, "score": 900, "streak": streak, "hinted": hinted, "is_finished": true});
    save["profile"]["dailies"] = json!([
        day("2029-11-30", 4, 12, false),
        day("2029-12-31", 10, 1, true),
        day("2030-01-01", 7, 2, false),
    ]);
    let text = with_save(&save).run("battle trainer", "").ok().stdout;
    let calendar = &text[..text.find("── Recent runs").unwrap()];
    insta::assert_snapshot!(calendar);
}

#[test]
fn a_subcommand_can_stand_alone() {
    assert_eq!(
        pocket("--plain dex 25", "").ok().stdout,
        pocket("battle dex 25 --plain", "").stdout
    );
    pocket("saves daily", "").fails(2, "'daily'");
}

#[test]
fn any_answers_leave_a_veterans_game_whole() {
    const SUBJECT: Subject<CareerView> = Subject {
        start: &|seed| {
            (
                career(FREE, seed),
                CareerView::new(&data().gauntlet, clock()),
            )
        },
        extra_answers: &["carry", "carry crown pip", "auto", "back"],
        cases: 8,
        steps: 60,
    };
    SUBJECT.survives_any_answers(|state, _| assert!(state["team"].as_array().unwrap().len() <= 6));
}
