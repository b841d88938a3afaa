//! Run codes: any game's code gives that game again, and no code gives another.

mod commands;
mod reader;
#[cfg(unix)]
mod terminal;

use std::{sync::LazyLock, time::Duration};

use jiff::{ToSpan, civil::date};
use pocket_arcade::{
    content::{self, Id, Pack},
    engine::{Dice, Game, Saveable, SeededDice},
    games::pokemon::{
        battle::Sides,
        code::Code,
        data::AiKind,
        friends::{
            Checked, Motion, Race, Replay, Unplayable,
            view::{RaceView, ReplayView},
        },
        gauntlet::{
            Gauntlet, Mode,
            career::{Career, data::CareerData},
            daily_seed,
        },
        team::{Request, TeamBattle},
    },
    ui::View,
};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::support::{Driver, clock, named, properties::check_view};

/// Feeble foes and a short search, so that careless play gets far, and quickly.
const EASY: [(&str, &str); 2] = [
    ("battle/open_rules.yaml", "search: {steps: 1, depth: 2}"),
    (
        "battle/gauntlet.yaml",
        "fights: [{foes: 1, cost: 4, hp: 40, ai: greedy, recruit: 9}, {foes: 2, cost: 4, hp: 20, ai: search, recruit: 9},
  {foes: 1, cost: 4, hp: 20, ai: random, recruit: 9}, {foes: 1, cost: 4, hp: 20, ai: greedy, recruit: 9},
  {foes: 1, cost: 4, hp: 30, ai: greedy, recruit: 9, boss: true}]",
    ),
];
/// Answers that no menu lists.
const UNLISTED: [&str; 5] = ["team", "rules", "back", "dex onix", "carry"];
/// Events that a page, a hint or a resume adds or repeats, or that tell of a record.
const NOT_OF_THE_PLAY: [&str; 15] = [
    "gauntlet_start",
    "battle_start",
    "position",
    "routes",
    "rewards",
    "team",
    "rules",
    "dex",
    "hint",
    "feat",
    "shiny",
    "carry",
    "starting_charms",
    "tally",
    "code",
];

fn easy() -> &'static CareerData {
    static DATA: LazyLock<CareerData> = LazyLock::new(|| content::load(&Pack::of(&EASY)).unwrap());
    &DATA
}

fn check(code: &Code) -> Result<Checked, Unplayable> {
    Checked::new(easy(), code, clock().today())
}

fn code_of(events: &[Value]) -> Code {
    let code = events.iter().rev().find_map(|it| it["code"].as_str());
    Code::find(code.unwrap()).unwrap()
}

fn of_the_play(events: &[Value]) -> Vec<&Value> {
    let is_own = |event: &&Value| NOT_OF_THE_PLAY.iter().all(|name| event["event"] != *name);
    events.iter().filter(is_own).collect()
}

/// Plays one game with any answers, and now and then goes on from its save. Returns its events,
/// and adds the answers' first words to `used`.
fn play_anyhow<G: Saveable>(
    driver: &mut Driver<G>,
    afresh: &dyn Fn() -> G,
    dice: &mut SeededDice,
    used: &mut Vec<String>,
) -> Vec<Value> {
    let mut events = Vec::new();
    while driver.prompt_id().is_some_and(|it| it != "again") {
        if dice.chance(10) && driver.game.save().is_some() {
            *driver = Driver::resume(afresh(), &driver.save(), Duration::ZERO);
            // A daily that is done offers the practice that waits.
            if driver.prompt_id() == Some("again") {
                driver.answer("y");
            }
        }
        let prompt = driver.game.prompt().unwrap();
        let names = prompt.items.iter().map(|it| it.name.to_string());
        let mut answers = Vec::from_iter(names.chain(UNLISTED.map(String::from)));
        answers.retain(|it| it != "give up" || dice.chance(15));
        answers.retain(|it| it != "auto" || dice.chance(30));
        let answer = dice.pick(&answers).unwrap();
        if let Ok(told) = driver.try_answer(answer) {
            events.extend(told);
            used.extend(answer.split(' ').next().map(String::from));
        }
    }
    events
}

/// All of its events, each drawn at some size.
fn replay(code: &Code) -> Vec<Value> {
    let mut driver = Driver::new(Replay::new(check(code).unwrap(), Motion::Paused));
    let (mut view, mut events) = (ReplayView::new(&easy().gauntlet, clock()), driver.events());
    for step in 0.. {
        check_view(&mut view, &driver, step);
        if driver.prompt_id().is_none() {
            break;
        }
        events.extend(driver.answer("step"));
    }
    events
}

#[track_caller]
fn assert_replays(events: &[Value]) {
    assert_eq!(of_the_play(&replay(&code_of(events))), of_the_play(events));
}

fn career(seed: u64) -> Career {
    let data = &easy().gauntlet;
    let day = date(2027, 1, 1) + (seed as i32).days();
    let game = match seed % 4 {
        0 => Gauntlet::new(data, Mode::Daily(clock().today()), 0),
        1 => Gauntlet::new(data, Mode::Past(day), daily_seed(day)),
        2 => Gauntlet::new(data, Mode::Free { rank: None }, u64::MAX - seed),
        _ => {
            let rank = Some(seed as u32 % data.rules.top_rank() + 1);
            let rule = ["Light Fingers", "Second Thoughts"][seed as usize / 4 % 2];
            Gauntlet::new(data, Mode::Free { rank }, seed).under(vec![Id::new(rule)])
        }
    };
    Career::new(easy(), game)
}

/// Of a trainer who has every feat, and so every charm to carry.
fn any_run(seed: u64, used: &mut Vec<String>) -> (Driver<Career>, Vec<Value>) {
    let mut save = Driver::named(career(seed), "Sam").save();
    save["logbook"]["feats"] = json!(Vec::from_iter(easy().feats.ids()));
    let mut driver = Driver::resume(career(seed), &save, Duration::ZERO);
    let events = play_anyhow(
        &mut driver,
        &|| career(seed),
        &mut SeededDice::new(seed),
        used,
    );
    (driver, events)
}

fn team_battle(seed: u64) -> TeamBattle {
    let (data, at) = (&easy().gauntlet.battle, seed as usize);
    let some = |count| data.all_species().iter().skip(at).take(count).collect();
    let rival = seed
        .is_multiple_of(5)
        .then(|| check(&code_of(&any_run(seed, &mut Vec::new()).1)));
    let rival = rival.and_then(|it| it.unwrap().roster());
    let foe = match &rival {
        Some(rival) => rival
            .members
            .iter()
            .map(|it| data.species(&it.species))
            .collect(),
        None => some(at % 3),
    };
    let request = Request {
        named: Sides {
            player: some(at % 2),
            foe,
        },
        size: [1, 3, 2, 6][at % 4],
        foe: [
            Some(AiKind::Search),
            None,
            Some(AiKind::Random),
            Some(AiKind::Greedy),
        ][at / 3 % 4],
    };
    TeamBattle::new(data, request, seed).against(rival)
}

#[test]
fn any_run_replays_to_the_same_end_and_so_does_the_next() {
    let (mut used, mut cleared) = (Vec::new(), 0);
    for seed in 0..16 {
        let (mut driver, events) = any_run(seed, &mut used);
        assert_replays(&events);
        cleared += usize::from(named(&events, "gauntlet_end")[0]["cleared"] == true);
        driver.answer("y");
        let dice = &mut SeededDice::new(!seed);
        assert_replays(&play_anyhow(&mut driver, &|| career(seed), dice, &mut used));
    }
    assert!(cleared > 0);
    for answer in [
        "hint", "auto", "lead", "back", "carry", "swap", "reroll", "give", "random", "switch",
    ] {
        assert!(
            used.iter().any(|it| it == answer),
            "{answer} was never tried"
        );
    }
}

#[test]
fn any_team_battle_replays_to_the_same_end_and_so_does_a_rematch() {
    for seed in 0..12 {
        let (mut driver, dice) = (Driver::new(team_battle(seed)), &mut SeededDice::new(seed));
        // The save knows what was asked for, whatever the command line that resumes it.
        let other = || team_battle(2);
        for _ in 0..2 {
            assert_replays(&play_anyhow(&mut driver, &other, dice, &mut Vec::new()));
            driver.answer("y");
        }
    }
}

#[test]
fn next_skips_a_fight_of_auto_unwatched_and_pauses_at_the_start_of_another() {
    let mut run = Driver::new(career(2));
    while run.prompt_id() != Some("again") {
        let mut answers = ["auto", "1", "random"].into_iter();
        assert!(answers.any(|it| run.try_answer(it).is_ok()));
    }
    let mut game = Replay::new(check(&code_of(&run.events())).unwrap(), Motion::Paused);
    let mut view = ReplayView::new(&easy().gauntlet, clock());
    for has_fought in [false, true] {
        let (mut choice, mut told) = (game.prompt().unwrap().read("next").ok(), Vec::new());
        while let Some(control) = choice {
            let mut events = Vec::new();
            game.apply(control, &mut events);
            for event in events {
                let pacing = view.follow(&game, &event);
                assert!(pacing.animation.is_zero() && !pacing.pause);
                told.push(json!(event)["event"].take());
            }
            choice = game.own_choice();
        }
        let mut since_start = told.rsplit(|it| it == "battle_start");
        assert!(since_start.next().unwrap().iter().all(|it| it != "turn"));
        assert_eq!(
            since_start.next().unwrap().contains(&json!("fight_won")),
            has_fought
        );
    }
}

#[test]
fn any_race_is_judged_by_the_score_and_has_a_code_of_its_own() {
    for seed in 0..8 {
        let theirs = any_run(seed, &mut Vec::new()).1;
        let race = || Race::new(check(&code_of(&theirs)).unwrap());
        let (mut driver, dice) = (Driver::new(race()), &mut SeededDice::new(!seed));
        let mut view = RaceView::new(&easy().gauntlet, clock());
        check_view(&mut view, &driver, 0);
        let own = play_anyhow(&mut driver, &race, dice, &mut Vec::new());
        check_view(&mut view, &driver, 1);
        let [end, their_end] = [&own, &theirs].map(|it| named(it, "gauntlet_end").remove(0));
        let merit = |it: &Value| (it["score"].as_u64(), it["won"].as_u64());
        let result =
            ["lose", "draw", "win"][(merit(&end).cmp(&merit(&their_end)) as i8 + 1) as usize];
        assert_eq!(named(&own, "race_end")[0]["result"], result);
        assert_eq!(named(&own, "race").len(), named(&own, "fight_won").len());
        assert!(end["share"].as_str().unwrap().contains("practice"));
        assert_eq!(named(&replay(&code_of(&own)), "gauntlet_end"), [end]);
    }
}

#[test]
fn changed_rules_give_no_replay_even_where_the_edition_cannot_tell() {
    let code = code_of(&any_run(1, &mut Vec::new()).1);
    let [search, (file, fights)] = EASY;
    let tougher = fights.replace("hp: 40", "hp: 44");
    let other = content::load::<CareerData>(&Pack::of(&[search, (file, &tougher)]));
    let other = Box::leak(Box::new(other.unwrap()));
    let edition = other.gauntlet.battle.edition();
    let refusal = Checked::new(other, &Code { edition, ..code }, clock().today()).err();
    assert_eq!(refusal, Some(Unplayable::OtherRules));
}

#[test]
fn a_game_too_long_for_a_code_still_has_its_card() {
    let mut driver = Driver::new(career(2));
    while driver.prompt_id() == Some("draft") {
        driver.answer("random");
    }
    let lead = format!(
        "lead {}",
        driver.state()["team"][0]["name"].as_str().unwrap()
    );
    let mut save = driver.save();
    save["runs"][0]["history"]["moves"] = json!(vec![9; 1000]);
    let mut driver = Driver::resume(career(2), &save, Duration::ZERO);
    driver.answer(&lead);
    let code = code_of(&driver.answer("give up"));
    assert_eq!(
        (code.card.team().len(), check(&code).err()),
        (3, Some(Unplayable::NoAnswers))
    );
}

#[test]
#[ignore = "a sweep"]
fn the_code_of_a_median_cleared_run_fits_in_160_characters() {
    let data = &*Box::leak(Box::new(
        content::load::<CareerData>(&Pack::default()).unwrap(),
    ));
    let length = |seed| {
        let game = Gauntlet::new(&data.gauntlet, Mode::Free { rank: None }, seed);
        let mut driver = Driver::new(Career::new(data, game));
        while driver.prompt_id() != Some("again") {
            let hint = named(&driver.answer("hint"), "hint").remove(0);
            driver.answer(hint["answer"].as_str().unwrap());
        }
        let end = named(&driver.events(), "gauntlet_end").remove(0);
        let code = end["code"].as_str().unwrap();
        (end["cleared"] == true).then_some(code.len())
    };
    let mut lengths: Vec<_> = (1..=20).into_par_iter().filter_map(length).collect();
    lengths.sort_unstable();
    println!("{} cleared: {lengths:?}", lengths.len());
    assert!(lengths.len() >= 5 && lengths[lengths.len() / 2] <= 160);
}
