//! The calendar's promises, and what the rules make of the draft and the road.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use jiff::{
    ToSpan,
    civil::{Date, date},
};
use pocket_arcade::{
    content::Id,
    games::pokemon::gauntlet::{
        Gauntlet, Mode, daily_seed, data::GauntletData, view::GauntletView,
    },
    ui::{FrameTime, View},
};
use serde_json::{Value, json};

use crate::support::{Driver, built_in, clock, named, pocket, screen};

pub fn data() -> &'static GauntletData {
    built_in()
}

fn days(count: usize) -> impl Iterator<Item = Date> {
    date(2027, 1, 1).series(1.day()).take(count)
}

fn game(rules: &[&str], seed: u64) -> Gauntlet {
    let rules = rules.iter().map(|name| Id::new(name)).collect();
    Gauntlet::new(data(), Mode::Free { rank: None }, seed).under(rules)
}

fn drafted(rules: &[&str], seed: u64) -> Driver<Gauntlet> {
    let mut driver = Driver::new(game(rules, seed));
    while driver.prompt_id() == Some("draft") {
        driver.answer("random");
    }
    driver
}

/// A run that is past its draft, with these fields changed.
pub fn staged(rules: &[&str], seed: u64, changes: Value) -> Driver<Gauntlet> {
    let mut save = drafted(rules, seed).save();
    for (field, value) in changes.as_object().unwrap() {
        save["runs"][0][field] = value.clone();
    }
    Driver::resume(game(rules, seed), &save, Duration::ZERO)
}

/// At the routes of this fight, from the second on.
fn at_fork(rules: &[&str], seed: u64, fight: usize) -> Driver<Gauntlet> {
    let changes =
        json!({"won": vec!["easy"; fight - 1], "score": 500, "phase": {"reward": ["rest"]}});
    let mut driver = staged(rules, seed, changes);
    driver.answer("rest");
    driver
}

fn routes(driver: &Driver<Gauntlet>) -> Vec<Value> {
    let routes = named(&driver.events(), "routes").remove(0)["routes"].take();
    serde_json::from_value(routes).unwrap()
}

fn count(list: &Value) -> usize {
    list.as_array().unwrap().len()
}

#[test]
fn no_rule_holds_two_days_running_and_no_pair_comes_back_within_two_months() {
    let (mut last_seen, mut all) = (BTreeMap::new(), BTreeSet::new());
    // The three wheels come round in 1,287 days.
    for (nth, day) in days(1400).enumerate() {
        let rules = data().rules.of_day(day);
        assert!((2..=3).contains(&rules.len()), "{day}");
        for (one, other) in rules.iter().flat_map(|a| rules.iter().map(move |b| (a, b))) {
            let before = last_seen.insert((one.clone(), other.clone()), nth);
            let least = if one == other { 2 } else { 63 };
            assert!(before.is_none_or(|it| nth - it >= least), "{day}");
        }
        all.extend(rules);
    }
    assert!(all.len() >= 24);
}

#[test]
fn every_draft_of_a_year_has_ten_teams_and_no_boss_ends_a_quarter_of_it() {
    fn teams(costs: &[u32], size: u32, budget: u32) -> usize {
        match costs {
            _ if size == 0 => 1,
            [] => 0,
            [cost, rest @ ..] => {
                let with = budget
                    .checked_sub(*cost)
                    .map(|it| teams(rest, size - 1, it));
                with.unwrap_or(0) + teams(rest, size, budget)
            }
        }
    }
    let (battle, mut bosses) = (&data().battle, BTreeMap::<_, usize>::new());
    for day in days(365) {
        let driver = Driver::new(Gauntlet::new(data(), Mode::Past(day), daily_seed(day)));
        let cost = |name: &String| {
            battle
                .pokemon
                .find(name)
                .map(|(id, _)| battle.species(id).cost())
        };
        let costs = Vec::from_iter(driver.choices().iter().filter_map(cost));
        let rules = data().rules.of_day(day);
        let rule = data()
            .rules
            .draft
            .under(rules.iter().map(|id| &battle.house_rules[id]));
        assert!(
            teams(&costs, rule.size.get(), rule.budget.get()) >= 10,
            "{day}"
        );
        *bosses
            .entry(driver.events()[0]["boss"].to_string())
            .or_default() += 1;
    }
    assert!(bosses.len() >= 10 && bosses.values().all(|&days| 4 * days <= 365));
}

#[test]
fn there_are_forty_trainers_and_each_boss_has_a_rule_of_its_own() {
    let rules = &data().rules;
    let names = BTreeSet::from_iter(rules.trainers.iter().map(|it| &*it.name));
    let own = BTreeSet::from_iter(rules.bosses.iter().filter_map(|it| it.rule.as_ref()));
    assert!(names.len() >= 40 && own.len() == rules.bosses.len());
}

#[test]
fn the_boss_that_is_named_at_the_start_waits_at_the_top_under_its_rule() {
    let boss = Driver::new(game(&[], 3)).events()[0]["boss"].take();
    assert!(
        routes(&at_fork(&[], 3, 5))
            .iter()
            .all(|it| it["name"] != boss)
    );
    let mut driver = at_fork(&[], 3, 10);
    let rule = routes(&driver)[0]["rule"].take();
    assert_eq!(rule["boss"], boss);
    driver.answer("hard");
    assert_eq!(driver.answer("rules")[0]["rules"], json!([rule]));
    let fight = &driver.save()["runs"][0]["phase"]["fight"]["fight"];
    assert_eq!(fight["rules"], json!([rule["name"]]));
}

#[test]
fn a_rule_shapes_the_draft() {
    for (rule, team, charms) in [
        ("One Giant", 1, 1),
        ("Double Act", 2, 1),
        ("School Trip", 5, 1),
        ("Heirlooms", 3, 4),
    ] {
        let state = drafted(&[rule], 1).state();
        assert_eq!(
            (count(&state["team"]), count(&state["charms"])),
            (team, charms)
        );
    }
    let mut offer = Driver::new(game(&["Family Outing"], 1)).choices();
    offer.retain(|it| !["random", "hint"].contains(&it.as_str()));
    let is_of = |name: &String, kind| {
        data()
            .battle
            .species(&Id::new(name))
            .data
            .types
            .contains(kind)
    };
    assert!(
        data()
            .battle
            .types
            .ids()
            .any(|kind| offer.iter().all(|it| is_of(it, kind)))
    );
}

#[test]
fn a_rule_shapes_the_road() {
    for (rule, foes) in [("Swarms", 4), ("Goliaths", 1)] {
        assert_eq!(count(&routes(&drafted(&[rule], 1))[0]["team"]), foes);
    }
    let forks_with = |rules: &[&str], field: &str| {
        let has = |&fight: &usize| {
            routes(&at_fork(rules, 1, fight))
                .iter()
                .any(|it| !it[field].is_null())
        };
        Vec::from_iter((2..=10).filter(has))
    };
    assert_eq!(forks_with(&[], "rule"), [5, 10]);
    assert_eq!(forks_with(&["Rush Hour"], "rule"), [3, 5, 10]);
    assert_eq!(forks_with(&[], "about").len(), 3);
    assert_eq!(forks_with(&["Market Day"], "about"), [2, 3, 4, 6, 7, 8, 9]);
}

#[test]
fn a_reward_that_a_rule_withholds_is_not_offered() {
    let offered = |rules: &[&str]| {
        let mut save = at_fork(rules, 1, 4).save();
        save["runs"][0]["phase"]["route"][1]["ai"] = json!("greedy");
        for foe in save["runs"][0]["phase"]["route"][1]["roster"]["members"]
            .as_array_mut()
            .unwrap()
        {
            foe["scaling"]["hp"] = json!(1);
        }
        let mut driver = Driver::resume(game(rules, 1), &save, Duration::ZERO);
        driver.answer("hard");
        let rewards = named(&driver.answer("auto"), "rewards").remove(0)["rewards"].take();
        let has = |kind| {
            rewards
                .as_array()
                .unwrap()
                .iter()
                .any(|it| it["kind"] == kind)
        };
        (has("charm"), has("rest"))
    };
    assert_eq!(offered(&[]), (true, true));
    assert_eq!(offered(&["Heirlooms"]), (false, true));
    assert_eq!(offered(&["No Vacancy"]), (true, false));
}

#[test]
fn a_challenge_is_named_in_the_result_and_the_record_and_a_wrong_one_is_refused() {
    let sandbox = crate::support::Sandbox::new();
    let args = "battle gauntlet --name Sam --json --rule clockwork --rule 'one giant'";
    let run = sandbox.run(args, "random\ngive up\n").ok();
    let rules = json!(["Clockwork", "One Giant"]);
    assert_eq!(run.named("gauntlet_start")[0]["rules"], rules);
    let logged = sandbox.run("trainer --json", "").ok().events()[0]["runs"][0].take();
    assert_eq!(logged["rules"], rules);
    assert!(
        logged["share"]
            .as_str()
            .unwrap()
            .contains("Clockwork, One Giant")
    );
    pocket("battle gauntlet --rule nonesuch", "").fails(2, "Fourth Face");
    pocket("battle gauntlet --rule snap --rule clockwork", "").fails(2, "do not go together");
}

#[test]
fn the_board_tells_what_is_due_and_the_rules_on_either_screen() {
    let mut driver = staged(&["Clockwork"], 1, json!({"charms": ["Pebble Sling"]}));
    let mut view = GauntletView::new(data(), clock());
    driver.answer("easy");
    driver
        .last
        .iter()
        .for_each(|it| _ = view.follow(&driver.game, it));
    for (width, height) in [(80, 17), (60, 13)] {
        let look = screen(width, height);
        let board = view.scene(&driver.game, look, FrameTime::STILL).join("\n");
        for words in ["First: Pebble Sling, for ", "Next die: 2, foe's 1."] {
            assert!(board.contains(words), "{board}");
        }
        assert_eq!(board.contains("Clockwork"), width == 80, "{board}");
    }
}

#[test]
fn a_giant_takes_three_lessons_and_no_more() {
    let (mut driver, mut lessons) = (drafted(&["One Giant"], 1), 0);
    for fight in (1..9).cycle().take(16) {
        let mut save = driver.save();
        let foe = &mut save["runs"][0]["phase"]["route"][0];
        foe["ai"] = json!("greedy");
        for member in foe["roster"]["members"].as_array_mut().unwrap() {
            member["scaling"]["hp"] = json!(1);
        }
        save["runs"][0]["won"] = json!(vec!["easy"; fight - 1]);
        driver = Driver::resume(game(&["One Giant"], 1), &save, Duration::ZERO);
        driver.answer("1");
        driver.answer("auto");
        let offer = driver.choices();
        let lesson = offer.iter().find(|it| it.starts_with("teach"));
        lessons += usize::from(lesson.is_some());
        let rest = offer.iter().find(|it| *it == "rest");
        driver.answer(lesson.or(rest).unwrap_or(&offer[0]));
    }
    assert_eq!(lessons, 3);
}

#[test]
fn equal_dice_are_not_swapped_and_a_spent_swap_is_not_advertised() {
    let mut driver = drafted(&["Light Fingers"], 1);
    driver.answer("easy");
    let facing = |foe: u8| {
        let mut save = driver.save();
        let teams = &mut save["runs"][0]["phase"]["fight"]["fight"]["battle"]["teams"];
        (teams["player"]["roll"], teams["foe"]["roll"]) = (json!(1), json!(foe));
        Driver::resume(game(&["Light Fingers"], 1), &save, Duration::ZERO)
    };
    assert!(!facing(1).choices().contains(&"swap".to_owned()));
    let (mut driver, mut view) = (facing(3), GauntletView::new(data(), clock()));
    let mut board = |driver: &Driver<Gauntlet>| {
        for event in &driver.last {
            view.follow(&driver.game, event);
        }
        view.scene(&driver.game, screen(80, 17), FrameTime::STILL)
            .join("\n")
    };
    assert!(board(&driver).contains("swap dice"));
    driver.answer("swap");
    assert!(board(&driver).contains("Light Fingers: Used"));
}

#[test]
fn snake_eyes_has_neither_the_usual_tip_nor_a_heavy_pip() {
    for (rule, is_usual) in [("Riposte", true), ("Snake Eyes", false)] {
        let deals = |seed| Driver::new(game(&[rule], seed)).state()["charms"][0] == "Heavy Pip";
        assert_eq!((0..150).any(deals), is_usual);
        let args = format!("battle gauntlet --seed 1 --rule '{rule}'");
        let text = pocket(&args, "random\nrandom\nrandom\n1\ndex onix\n")
            .ok()
            .stdout;
        assert_eq!(text.contains("Strike on a 3"), is_usual);
        assert!(text.contains("Onix"), "{text}");
    }
}

#[test]
fn help_gives_the_rule_and_no_advice_that_it_makes_wrong() {
    for (rule, is_usual) in [
        ("Riposte", true),
        ("Feast or Famine", false),
        ("Hot Dice", false),
        ("No Hiding", false),
    ] {
        let args = format!("battle gauntlet --seed 1 --json --rule '{rule}'");
        let run = pocket(&args, "random\nrandom\nrandom\n1\nhelp\n").ok();
        let help = run.stdout.lines().find(|it| it.contains("Right now"));
        let help = help.unwrap();
        assert_eq!(help.contains("trike on a 3"), is_usual, "{help}");
        assert!(help.contains(&format!("{rule}: ")), "{help}");
    }
}

#[test]
fn a_team_of_five_is_whole_in_the_rows_that_routes_leave() {
    let (driver, view) = (
        drafted(&["School Trip"], 1),
        GauntletView::new(data(), clock()),
    );
    for height in 8..14 {
        let scene = view
            .scene(&driver.game, screen(60, height), FrameTime::STILL)
            .join("\n");
        let team = scene.split("\n1 ").next().unwrap();
        for member in driver.state()["team"].as_array().unwrap() {
            assert!(
                team.contains(&member["name"].as_str().unwrap()[..3]),
                "{scene}"
            );
        }
    }
}
