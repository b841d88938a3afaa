//! Players that see only prompts and events, and how far each gets.

use std::{collections::BTreeMap, env};

use jiff::{
    ToSpan,
    civil::{Date, date},
};
use pocket_arcade::{
    engine::{Dice, SeededDice},
    games::pokemon::gauntlet::{Gauntlet, Mode, daily_seed, data::GauntletData},
};
use rayon::prelude::*;
use serde_json::Value;

use crate::support::{Driver, named, on_trial};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bot {
    Random,
    /// The biggest hit, and the first of every offer.
    Greedy,
    /// It drafts by `hint`, strikes on a 3, guards against a 3, goes the easy way, and takes a rest
    /// when under 60 % and otherwise the first reward.
    Habit,
    Hinted,
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

fn each(value: &Value) -> impl DoubleEndedIterator<Item = &Value> {
    value.as_array().unwrap().iter()
}

impl Bot {
    pub fn answer(self, driver: &mut Driver<Gauntlet>, dice: &mut SeededDice) -> String {
        let mut choices = driver.choices();
        choices.retain(|it| !["hint", "auto", "team"].contains(&it.as_str()));
        let offers = |answer: &str| choices.iter().any(|it| it == answer);
        match (self, driver.prompt_id().unwrap()) {
            (Self::Random, _) => dice.pick(&choices).unwrap().clone(),
            (Self::Hinted, _) | (Self::Habit, "draft") => {
                text(&named(&driver.answer("hint"), "hint")[0]["answer"])
            }
            (_, "action") => {
                let position = named(&driver.events(), "position").pop().unwrap();
                let is_high = |side: &str| position[side]["roll"].as_u64() >= Some(3);
                if self == Self::Habit && !is_high("player") && is_high("foe") && offers("guard") {
                    return "guard".to_owned();
                }
                let usable = each(&position["player"]["moves"]).filter(|it| it["pp"] != 0);
                text(&usable.rev().max_by_key(|it| it["damage"].as_u64()).unwrap()["name"])
            }
            (Self::Habit, "reward") if offers("rest") => {
                let team = named(&driver.events(), "rewards").remove(0)["team"].take();
                let sum = |key: &str| each(&team).filter_map(|it| it[key].as_u64()).sum::<u64>();
                match 100 * sum("hp") < 60 * sum("max_hp") {
                    true => "rest".to_owned(),
                    false => choices.remove(0),
                }
            }
            _ => choices.remove(0),
        }
    }

    /// The `gauntlet_end` event, and the answers given, hints apart.
    pub fn play(self, driver: &mut Driver<Gauntlet>, seed: u64) -> (Value, Vec<String>) {
        let run = self.climb(driver, seed);
        (run.last("gauntlet_end"), run.answers)
    }

    fn climb(self, driver: &mut Driver<Gauntlet>, seed: u64) -> Climb {
        const KEPT: [&str; 5] = [
            "gauntlet_start",
            "route_taken",
            "rewards",
            "reward",
            "gauntlet_end",
        ];
        let (mut dice, mut answers, mut events) =
            (SeededDice::new(seed), Vec::new(), driver.events());
        while driver.prompt_id() != Some("again") {
            answers.push(self.answer(driver, &mut dice));
            let told = driver.answer(answers.last().unwrap()).into_iter();
            events.extend(told.filter(|it| KEPT.iter().any(|name| it["event"] == *name)));
        }
        Climb { answers, events }
    }

    /// One a day, from the first of 2027, with the day's seed.
    fn climbs(self, data: &'static GauntletData, mode: fn(Date) -> Mode, days: i32) -> Vec<Climb> {
        let play = |nth: i32| {
            let day = date(2027, 1, 1) + nth.days();
            let seed = daily_seed(day);
            self.climb(&mut Driver::new(Gauntlet::new(data, mode(day), seed)), seed)
        };
        (0..days).into_par_iter().map(play).collect()
    }
}

struct Climb {
    answers: Vec<String>,
    events: Vec<Value>,
}

impl Climb {
    fn last(&self, event: &str) -> Value {
        named(&self.events, event).pop().unwrap()
    }

    fn is_clear(&self) -> bool {
        self.last("gauntlet_end")["cleared"] == true
    }
}

/// How many of so many.
#[derive(Clone, Copy, Default)]
struct Share(usize, usize);

impl Share {
    fn of(all: impl Iterator<Item = bool>) -> Self {
        all.fold(Self::default(), |Self(some, all), it| {
            Self(some + usize::from(it), all + 1)
        })
    }

    fn percent(self) -> usize {
        100 * self.0 / self.1.max(1)
    }
}

/// Prints, for each key, how often it went with a yes.
fn table(title: &str, rows: impl Iterator<Item = (String, bool)>) -> Vec<Share> {
    let mut all = BTreeMap::<_, Vec<bool>>::new();
    rows.for_each(|(key, is_yes)| all.entry(key).or_default().push(is_yes));
    let shares = Vec::from_iter(all.values().map(|it| Share::of(it.iter().copied())));
    let cells = all
        .keys()
        .zip(&shares)
        .map(|(key, it)| format!("{key} {}/{}", it.0, it.1));
    println!("  {title}: {}", Vec::from_iter(cells).join(", "));
    shares
}

/// The figures of docs/balance.md. `DAYS` shortens it, and `BOTS` names the only bots to play.
#[test]
#[ignore = "a long sweep"]
fn a_year_of_dailies_rewards_thought() {
    let (data, days) = (
        on_trial(),
        env::var("DAYS").map_or(365, |it| it.parse().unwrap()),
    );
    let is_wanted = |bot: &Bot| {
        env::var("BOTS")
            .ok()
            .is_none_or(|it| it.contains(&format!("{bot:?}")))
    };
    let mut misses = Vec::new();
    for bot in [Bot::Random, Bot::Greedy, Bot::Habit, Bot::Hinted]
        .into_iter()
        .filter(is_wanted)
    {
        let runs = bot.climbs(data, Mode::Past, days);
        let lost = || runs.iter().filter(|it| !it.is_clear());
        let mut check = |figure: &str, value: usize, reach: std::ops::RangeInclusive<usize>| {
            println!("{bot:?}, {figure}: {value}");
            misses.extend((!reach.contains(&value)).then(|| format!("{bot:?}, {figure}: {value}")));
        };
        let reach = match bot {
            Bot::Random => 0..=1,
            Bot::Greedy => 0..=7,
            Bot::Habit => 0..=24,
            Bot::Hinted => 55..=85,
        };
        check(
            "% cleared",
            Share::of(runs.iter().map(Climb::is_clear)).percent(),
            reach,
        );
        let at_fork = |it: &Climb| {
            let won = it.last("gauntlet_end")["won"].as_u64().unwrap();
            (1..=10)
                .take(won as usize + 1)
                .map(move |fork| (format!("{fork:2}:"), fork > won))
        };
        table("lost at fight", runs.iter().flat_map(at_fork));
        if bot == Bot::Habit {
            let not_to_a_boss = Share::of(lost().map(|it| it.last("route_taken")["boss"] == false));
            check(
                "% of losses not to a boss",
                not_to_a_boss.percent(),
                40..=100,
            );
        }
        let under = |it: &Climb| {
            Vec::from_iter(each(&it.events[0]["rules"]).map(|rule| (text(rule), it.is_clear())))
        };
        let by_rule = table("cleared under", runs.iter().flat_map(under));
        if bot != Bot::Hinted {
            continue;
        }
        let percents = || by_rule.iter().map(|it| it.percent());
        check(
            "% under the hardest rule",
            percents().min().unwrap(),
            35..=95,
        );
        check(
            "% under the easiest rule",
            percents().max().unwrap(),
            35..=95,
        );
        let met = |it: &Climb| {
            let (mut taken, last) = (named(&it.events, "route_taken"), it.last("route_taken"));
            taken.retain(|it| it["boss"] == true);
            Vec::from_iter(
                taken
                    .iter()
                    .map(|boss| (text(&boss["name"]), !it.is_clear() && *boss == last)),
            )
        };
        table("lost to", runs.iter().flat_map(met));
        let tops = table(
            "cleared with the last boss",
            runs.iter()
                .map(|it| (text(&it.events[0]["boss"]), it.is_clear())),
        );
        let commonest = tops.iter().map(|it| it.1).max().unwrap();
        check(
            "% of days with one last boss",
            Share(commonest, runs.len()).percent(),
            0..=25,
        );
        let offered = |it: &Climb| {
            let (offers, taken) = (named(&it.events, "rewards"), named(&it.events, "reward"));
            let pairs = offers.iter().zip(&taken).flat_map(|(offer, taken)| {
                let key =
                    |it: &Value| text(&it[if it["kind"] == "deal" { "name" } else { "kind" }]);
                each(&offer["rewards"]).map(move |it| (key(it), it["name"] == taken["name"]))
            });
            Vec::from_iter(pairs)
        };
        table("taken when offered", runs.iter().flat_map(offered));
        let mut lengths = Vec::from_iter(
            runs.iter()
                .filter(|it| it.is_clear())
                .map(|it| it.answers.len()),
        );
        lengths.sort_unstable();
        check(
            "answers in the median clear",
            lengths[lengths.len() / 2],
            0..=150,
        );
    }
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
#[ignore = "a long sweep"]
fn hints_sometimes_clear_the_fifth_rank() {
    let runs = Bot::Hinted.climbs(on_trial(), |_| Mode::Free { rank: Some(5) }, 60);
    let cleared = Share::of(runs.iter().map(Climb::is_clear)).percent();
    println!("{cleared} % cleared");
    assert!((5..=40).contains(&cleared));
}
