//! Simulated keepers with a daily routine. They close the game between visits, and see only what
//! a script sees. `docs/balance.md` quotes what the sweep prints.

use std::{collections::BTreeSet, time::Duration};

use pocket_arcade::{
    games::pet::{PetView, data::PetData, state::Clock},
    ui::Live,
};
use serde_json::Value;

use super::{PetDriver, hatch_at, january, play_to_end, reopened_at};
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
    clock: Clock,
    /// From each visit to the next; they add up to a day.
    gaps: &'static [u64],
    light: Light,
    buys_aids: bool,
    /// Buys one more thing at the market each visit, if it can afford one.
    shops: bool,
}

/// At 8:00 and 18:00.
const WORKER: Routine = Routine {
    clock: Clock::Always,
    gaps: &[10, 14],
    light: Light::ByDay,
    buys_aids: true,
    shops: false,
};

/// At 8:00, 13:00 and 19:00, on the default clock.
const DROPPER_IN: Routine = Routine {
    clock: Clock::Playing,
    gaps: &[5, 6, 13],
    light: Light::Always,
    ..WORKER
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
        if self.clock == Clock::Playing {
            // Two minutes at a terminal.
            say(tom, "tick 72m");
        }
        say(tom, "exit");
        seen
    }

    fn live(self, seed: u64, days: usize) -> Life {
        let mut now = january(1, 8);
        let mut tom = hatch_at(now, self.clock, seed);
        let mut life = Life::default();
        'days: for day in 0..days {
            for (n, &gap) in self.gaps.iter().enumerate() {
                if tom.state()["alive"] == false {
                    break 'days;
                }
                let seen = self.visit(&mut tom, n + 1 == self.gaps.len());
                life.events
                    .extend(seen.into_iter().map(|event| (day, event)));
                now += Duration::from_hours(gap);
                tom = reopened_at(&tom, Duration::from_hours(gap), now);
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

    /// How many different values this field of this event had.
    fn variety(&self, event: &str, field: &str) -> usize {
        let events = self.events.iter().filter(|(_, it)| it["event"] == event);
        BTreeSet::from_iter(events.map(|(_, it)| it[field].to_string())).len()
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
            ..WORKER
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

fn span(figures: impl IntoIterator<Item = usize>) -> [usize; 2] {
    let figures = BTreeSet::from_iter(figures);
    [figures.first(), figures.last()].map(|it| *it.unwrap())
}

fn check_short_visits(pets: u64) {
    let lives = DROPPER_IN.lives(pets, 30);
    let of = |event, field| span(lives.iter().map(|life| life.variety(event, field)));
    let (days, visitors) = (of("new_day", "day"), of("greeted", "visitor"));
    let (wishes, firsts) = (
        of("wish", "wish"),
        span(lives.iter().map(Life::days_with_a_first)),
    );
    let sick = count(&lives, Life::fell_sick);
    println!(
        "short visits: days {days:?}, visitors {visitors:?}, wishes {wishes:?}, firsts {firsts:?}, sick {sick}"
    );
    assert_eq!((days, visitors, sick), ([30; 2], [17; 2], 0));
}

/// Kept by the worker for so many days, and last visited on a Friday at 18:00.
fn left_on_friday(routine: Routine, seed: u64, days: i8) -> PetDriver {
    let mut tom = hatch_at(january(11 - days, 18), Clock::Always, seed);
    for day in 11 - days..11 {
        routine.visit(&mut tom, true);
        tom = reopened_at(&tom, Duration::from_hours(14), january(day + 1, 8));
        routine.visit(&mut tom, false);
        tom = reopened_at(&tom, Duration::from_hours(10), january(day + 1, 18));
    }
    routine.visit(&mut tom, true);
    tom
}

fn check_absences(pets: u64) {
    for buys_aids in [true, false] {
        let routine = Routine {
            buys_aids,
            ..WORKER
        };
        // Of every age from an hour to a week.
        let left =
            Vec::from_iter((0..pets).map(|seed| left_on_friday(routine, seed, (seed % 8) as i8)));
        let after = |tom, hours: usize| {
            let away = Duration::from_hours(hours as u64);
            reopened_at(tom, away, january(11, 18) + away).state()
        };
        let promised = span(left.iter().map(|tom| {
            let goodbye = named(&tom.events(), "goodbye").remove(0);
            goodbye["safe_seconds"].as_u64().unwrap() as usize / 3_600
        }));
        let mondays = left.iter().map(|tom| after(tom, 72));
        let ill = mondays
            .filter(|it| it["sick"] == true || it["alive"] == false)
            .count();
        let dead_by = |tom| (1..=14).find(|days| after(tom, days * 24)["alive"] == false);
        let days = span(left.iter().map(|tom| dead_by(tom).expect("neglect kills")));
        println!(
            "aids {buys_aids}: safe for {promised:?} hours, {ill} ill on Monday evening, dead by day {days:?}"
        );
        assert_eq!((promised[0] >= 72, ill == 0), (buys_aids, buys_aids));
    }
}

fn check_left_open(pets: u64) {
    let mut minutes = Vec::new();
    for (seed, is_cared_for) in (0..pets).flat_map(|seed| [(seed, false), (seed, true)]) {
        let mut tom = hatch_at(january(1, 8), Clock::Playing, seed);
        if is_cared_for {
            DROPPER_IN.visit(&mut tom, false);
            tom = reopened_at(&tom, Duration::ZERO, january(1, 8));
        }
        let (mut view, left, mut last_tick) = (PetView::new(built_in()), tom.state(), 0);
        for second in 0..3_600 {
            let idle = Duration::from_secs(second as u64);
            if let Some(answer) = view.tick(&tom.game, Duration::from_secs(1), idle) {
                tom.answer(&answer);
                last_tick = second;
            }
        }
        let state = tom.state();
        assert_eq!(
            (&state["sick"], &state["health"]),
            (&false.into(), &left["health"])
        );
        assert!(state["hunger"] != 0 && state["happiness"] != 0, "{state}");
        assert!(state["poops"].as_u64().unwrap() < 4, "{state}");
        minutes.push((is_cared_for, (last_tick + 30) / 60));
    }
    for is_cared_for in [false, true] {
        let minutes = span(
            minutes
                .iter()
                .filter(|it| it.0 == is_cared_for)
                .map(|it| it.1),
        );
        println!("left open, cared for first {is_cared_for}: pauses after {minutes:?} minutes");
    }
}

#[test]
fn three_short_visits_a_day_meet_every_visitor_of_the_first_month() {
    check_short_visits(1);
}

#[test]
fn with_the_aids_a_long_weekend_is_safe_and_neglect_still_kills() {
    check_absences(FEW);
}

#[test]
fn left_open_for_an_hour_it_pauses_before_any_harm() {
    check_left_open(FEW);
}

#[test]
#[ignore = "a long sweep"]
fn many_pets_bear_short_visits_weekends_and_being_left_open() {
    check_short_visits(MANY);
    check_absences(MANY);
    check_left_open(MANY);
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
