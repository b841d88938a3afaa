//! A bot that plays the adventure from prompts and events alone, straight to the ending.

use std::collections::HashMap;

use super::start;
use crate::support::Driver;
use pocket_arcade::games::pokemon::adventure::Adventure;
use serde_json::Value;

#[derive(Default)]
struct Bot {
    /// What each move has been seen to do: its power, and its effect on each foe.
    powers: HashMap<String, f64>,
    effects: HashMap<(String, String), f64>,
    foe: String,
    foe_hp: (u64, u64),
    own_hp: (u64, u64),
    party: usize,
    furthest: u64,
    room: u64,
    report: Report,
}

#[derive(Clone, Debug, Default)]
struct Report {
    battles: u64,
    turns: u64,
    wakings: u64,
    finished: bool,
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

fn gauge(card: &Value) -> (u64, u64) {
    (
        card["hp"].as_u64().unwrap(),
        card["max_hp"].as_u64().unwrap(),
    )
}

impl Bot {
    fn observe(&mut self, event: &Value) {
        let hp = event["hp"].as_u64().unwrap_or(0);
        match (event["event"].as_str().unwrap(), event["side"].as_str()) {
            ("starter" | "caught", _) => self.party += 1,
            ("room", _) => {
                self.room = event["room"].as_u64().unwrap();
                self.furthest = self.furthest.max(self.room);
            }
            ("battle_start", _) => {
                self.foe = text(&event["foe"]["name"]);
                (self.own_hp, self.foe_hp) = (gauge(&event["player"]), gauge(&event["foe"]));
                self.report.battles += 1;
            }
            ("send_out", _) => self.own_hp = gauge(&event["player"]),
            ("hit", Some("player")) => {
                let used = text(&event["move"]);
                self.powers
                    .insert(used.clone(), event["power"].as_f64().unwrap());
                let effect = event["effectiveness"].as_f64().unwrap();
                self.effects.insert((used, self.foe.clone()), effect);
                self.foe_hp.0 = hp;
            }
            ("use", Some("player")) => drop(self.powers.entry(text(&event["move"])).or_insert(0.0)),
            ("hit", _) | ("sap" | "heal", Some("player")) => self.own_hp.0 = hp,
            ("item_used", _) if event["active"] == true => self.own_hp.0 = hp,
            ("turn", _) => self.report.turns += 1,
            ("wake", _) => self.report.wakings += 1,
            ("ending", _) => self.report.finished = true,
            _ => {}
        }
    }

    /// A move never seen is worth a try.
    fn promise(&self, used: &str) -> f64 {
        let effect = self.effects.get(&(used.to_owned(), self.foe.clone()));
        self.powers.get(used).unwrap_or(&9.0) * effect.unwrap_or(&1.0)
    }

    fn answer(&self, prompt: &str, choices: &[String], driver: &mut Driver<Adventure>) -> String {
        let moves = choices.iter().filter(|choice| *choice != "back");
        match prompt {
            "walk" if self.room < self.furthest => format!("fly {}", self.furthest),
            "walk" => "onward".to_owned(),
            "action" => self.item(driver).unwrap_or("attack".to_owned()),
            "move" => moves
                .max_by(|a, b| self.promise(a).total_cmp(&self.promise(b)))
                .unwrap()
                .clone(),
            _ => choices[0].clone(),
        }
    }

    /// Looks in the bag, for a ball while the party is short or a potion when HP is low.
    fn item(&self, driver: &mut Driver<Adventure>) -> Option<String> {
        let wanted = match (self.foe_hp, self.own_hp) {
            ((hp, most), _) if self.party < 6 && hp * 2 < most => "Ball",
            (_, (hp, most)) if hp * 4 < most => "Potion",
            _ => return None,
        };
        driver.answer("bag");
        let found = driver
            .choices()
            .into_iter()
            .rfind(|item| item.ends_with(wanted));
        if found.is_none() {
            driver.answer("back");
        }
        found
    }
}

fn play(starter: &str, seed: u64) -> Report {
    let (mut driver, mut bot) = (Driver::named(start(seed).0, "Sam"), Bot::default());
    let mut answer = starter.to_owned();
    for _ in 0..5000 {
        driver
            .answer(&answer)
            .iter()
            .for_each(|event| bot.observe(event));
        if bot.report.finished {
            assert_eq!(driver.state()["finished"], true);
            driver.answer("onward");
            return bot.report;
        }
        answer = bot.answer(driver.prompt_id().unwrap(), &driver.choices(), &mut driver);
    }
    panic!(
        "{starter} did not finish with seed {seed}: {:?}",
        bot.report
    );
}

fn sweep(seeds: u64) {
    for starter in ["Bulbasaur", "Charmander", "Squirtle"] {
        let reports: Vec<Report> = (0..seeds).map(|seed| play(starter, seed)).collect();
        let spread = |figure: fn(&Report) -> u64| {
            let mut all: Vec<u64> = reports.iter().map(figure).collect();
            all.sort_unstable();
            [all[0], all[all.len() / 2], all[all.len() - 1]]
        };
        let (battles, turns) = (spread(|it| it.battles), spread(|it| it.turns));
        let wakings = spread(|it| it.wakings);
        println!("{starter}: battles {battles:?}, turns {turns:?}, wakings {wakings:?}");
        // At five seconds a turn, 600 turns are 50 minutes.
        assert!(turns[1] <= 600 && battles[1] <= 80 && wakings[1] <= 2);
    }
}

#[test]
fn each_starter_reaches_the_ending() {
    sweep(5);
}

#[test]
#[ignore = "a long sweep, which .ci/run includes"]
fn each_starter_reaches_the_ending_over_200_seeds() {
    sweep(200);
}
