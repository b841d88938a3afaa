//! Simulated keepers with a daily routine, on the `always` clock. They close the game between
//! visits, and see only what a script sees. `docs/pet.md` quotes what the sweep prints.

use std::{collections::BTreeSet, time::Duration};

use pocket_arcade::games::pet::data::{Kind, PetData};
use serde_json::Value;

use super::{PetDriver, hatch, play_to_end, reopened};
use crate::support::{built_in, named};

/// Pets in a quick test, and in the sweep.
const FEW: u64 = 2;
const MANY: u64 = 20;
const GAMES_A_VISIT: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Light {
    Never,
    /// Out at the day's last visit.
    ByDay,
    Always,
}

#[derive(Clone, Copy)]
struct Routine {
    /// From each visit to the next; they add up to a day.
    gaps: &'static [u64],
    light: Light,
    buys_aids: bool,
    /// Buys one more thing at the market each visit, if it can afford one.
    shops: bool,
}

/// At 8:00 and 18:00.
const WORKER: Routine = Routine {
    gaps: &[10, 14],
    light: Light::ByDay,
    buys_aids: true,
    shops: false,
};

#[derive(Default)]
struct Life {
    /// Each with the day on which the keeper saw it.
    events: Vec<(usize, Value)>,
    state: Value,
    care: i64,
}

impl Routine {
    fn visit(self, tom: &mut PetDriver, is_last: bool) -> Vec<Value> {
        let mut seen = tom.events();
        let mut say = |tom: &mut PetDriver, answer: &str| {
            seen.extend(tom.try_answer(answer).unwrap_or_default())
        };
        say(tom, "light on");
        if tom.state()["sick"] == true {
            say(tom, "medicine");
        }
        for aid in ["feeder", "tray", "ball"].iter().filter(|_| self.buys_aids) {
            say(tom, &format!("buy {aid}"));
        }
        say(tom, "clean");
        say(tom, "greet");
        while tom.state()["hunger"] != 5 {
            tom.answer("feed rice bowl");
        }
        for _ in 0..GAMES_A_VISIT {
            play_to_end(tom, "left or right");
        }
        tom.answer("tricks");
        for trick in tom.choices() {
            say(tom, &trick);
        }
        if self.shops {
            let market = named(&tom.answer("market"), "market").remove(0);
            let first = market["products"][0]["name"].as_str().unwrap().to_owned();
            say(tom, &first);
        }
        if self.light == Light::Never || (self.light == Light::ByDay && is_last) {
            say(tom, "light off");
        }
        say(tom, "exit");
        seen
    }

    fn live(self, seed: u64, days: usize) -> Life {
        let mut tom = hatch([Kind::Blob, Kind::Cat][seed as usize % 2], seed);
        let mut life = Life::default();
        life.events
            .extend(tom.events().into_iter().map(|event| (0, event)));
        tom.answer("clock always");
        'days: for day in 0..days {
            for (n, &gap) in self.gaps.iter().enumerate() {
                if tom.state()["alive"] == false {
                    break 'days;
                }
                let seen = self.visit(&mut tom, n + 1 == self.gaps.len());
                life.events
                    .extend(seen.into_iter().map(|event| (day, event)));
                tom = reopened(&tom.save(), Duration::from_hours(gap));
            }
        }
        life.state = tom.state();
        life.care = tom.save()["pet"]["care"].as_i64().unwrap();
        life
    }

    fn lives(self, pets: u64, days: usize) -> Vec<Life> {
        (0..pets).map(|seed| self.live(seed, days)).collect()
    }
}

impl Life {
    fn fell_sick(&self) -> bool {
        self.events
            .iter()
            .any(|(_, event)| event["event"] == "fell_sick")
    }

    /// Days with a first: a form, a visitor, a birthday, a trick learnt or a thing bought.
    /// The daily wish does not count, nor does the market's new stock.
    fn days_with_a_first(&self) -> usize {
        let mut known = BTreeSet::new();
        let firsts = self.events.iter().filter(|(_, event)| {
            let subject = match event["event"].as_str().unwrap() {
                "hatched" => &event["form"],
                "evolved" => &event["to"],
                "greeted" => &event["visitor"],
                "birthday" => &event["weeks"],
                "taught" if event["lessons_left"] == 0 => &event["trick"],
                "bought" => &event["item"],
                _ => return false,
            };
            known.insert(subject.to_string())
        });
        BTreeSet::from_iter(firsts.map(|(day, _)| day)).len()
    }
}

fn count(lives: &[Life], holds: impl Fn(&Life) -> bool) -> usize {
    lives.iter().filter(|life| holds(life)).count()
}

fn check_firsts(pets: u64) {
    for shops in [false, true] {
        let lives = Routine { shops, ..WORKER }.lives(pets, 30);
        let mut days = Vec::from_iter(lives.iter().map(Life::days_with_a_first));
        days.sort_unstable();
        println!("days with a first, shopping {shops}: {days:?}");
        assert!(days[0] >= 25);
    }
}

fn check_aids(pets: u64, days: usize) {
    let ill = |routine: Routine| {
        let lives = routine.lives(pets, days);
        count(&lives, |life| {
            life.fell_sick() || life.state["alive"] == false
        })
    };
    let unaided = ill(Routine {
        buys_aids: false,
        ..WORKER
    });
    let aided = [
        WORKER,
        Routine {
            gaps: &[12, 12],
            ..WORKER
        },
        Routine {
            gaps: &[15, 9],
            ..WORKER
        },
        Routine {
            light: Light::Always,
            ..WORKER
        },
    ]
    .map(ill);
    println!("of {pets}, sick without aids: {unaided}; with: {aided:?}");
    assert_eq!(aided, [0; 4]);
    assert!(unaided > 0);
}

fn check_darkness(pets: u64) {
    let outcome = |gaps, light| {
        let lives = Routine {
            gaps,
            light,
            buys_aids: false,
            shops: false,
        }
        .lives(pets, 5);
        let best = count(&lives, |life| {
            ["Blossom", "Duchess"]
                .iter()
                .any(|it| life.state["form"] == *it)
        });
        let care = lives.iter().map(|life| life.care).sum::<i64>() / pets.cast_signed();
        println!(
            "of {pets}, visited after {gaps:?} hours, lit {light:?}: {best} best, mean care {care}"
        );
        (best, care)
    };
    assert_eq!(outcome(&[24], Light::Never).0, 0);
    let [dark, lit] = [Light::Never, Light::ByDay].map(|light| outcome(&[12, 12], light));
    assert!(dark.0 <= lit.0 && dark.1 <= lit.1);
}

#[test]
fn visited_twice_a_day_it_shows_something_new_on_25_of_its_first_30_days() {
    check_firsts(FEW);
}

#[test]
fn with_the_aids_that_its_first_money_buys_two_visits_a_day_keep_it_well() {
    check_aids(FEW, 7);
}

#[test]
fn a_light_left_off_is_no_way_to_raise_a_pet() {
    check_darkness(6);
}

#[test]
#[ignore = "a long sweep"]
fn many_pets_see_something_new() {
    check_firsts(MANY);
}

#[test]
#[ignore = "a long sweep"]
fn many_pets_stay_well_and_gain_nothing_from_the_dark() {
    check_darkness(MANY);
    check_aids(MANY, 30);
}

#[test]
#[ignore = "a long sweep"]
fn after_a_year_of_prizes_there_is_still_something_to_save_for() {
    let life = Routine {
        shops: true,
        ..WORKER
    }
    .live(1, 365);
    let bought = life
        .events
        .iter()
        .filter(|(_, event)| event["event"] == "bought");
    let spent: u64 = bought
        .map(|(_, event)| event["cost"].as_u64().unwrap())
        .sum();
    println!("spent ${spent}, and has ${}", life.state["money"]);
    let market = built_in::<PetData>().market.iter();
    let for_sale = market
        .filter(|(_, it)| !it.is_treat())
        .map(|(_, it)| u64::from(it.cost(1).0));
    assert!(life.state["alive"] == true && spent > 15_000);
    assert!(spent + life.state["money"].as_u64().unwrap() < for_sale.sum());
}
