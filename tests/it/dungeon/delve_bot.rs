//! Players of the delve that see only prompts and events. They differ only in how they fight.

use std::collections::{BTreeMap, VecDeque};

use pocket_arcade::{
    engine::{Game, Prompt},
    games::dungeon::{DelveWorld, Dungeon},
};
use serde_json::Value;

use super::{
    delve_tactics::{Potion, by_the_table, figure, list, looking_ahead},
    number, only, text,
};
use crate::support::Driver;

pub type Delve = Driver<Dungeon<DelveWorld>>;

const MAX_ANSWERS: u32 = 3000;
const POTIONS_CARRIED: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Has one reply to each kind of move.
    Table,
    /// Weighs every pair of replies to this turn and the next.
    Planner,
}

pub struct DelveBot {
    pub game: Delve,
    style: Style,
    /// Kept for the whole step, since it is slow to build.
    prompt: Prompt<<Dungeon as Game>::Choice>,
    /// Not counting the pages that stand in for the screen.
    pub answers: u32,
    /// The turns of fights, and those in which the table would have answered otherwise.
    pub turns: u32,
    pub departures: u32,
    /// The latest event of each name.
    pub seen: BTreeMap<String, Value>,
}

/// In points of damage a blow.
fn perks_worth(perks: &Value) -> f64 {
    let weights = [
        ("damage", 1.0),
        ("protection", 1.0),
        ("hp", 0.12),
        ("pool", 0.6),
        ("focus", 0.5),
        ("riposte", 0.2),
        ("drain", 1.0),
        ("recovery", 0.3),
        ("greed", 0.01),
    ];
    weights
        .iter()
        .map(|(perk, weight)| figure(&perks[perk]) * weight)
        .sum()
}

fn gear_worth(item: &Value) -> f64 {
    (figure(&item["range"][0]) + figure(&item["range"][1])) / 2.0 + perks_worth(&item["perks"])
}

impl DelveBot {
    pub fn new(game: Delve, style: Style) -> Self {
        let prompt = game.game.prompt().unwrap();
        let mut bot = Self {
            prompt,
            game,
            style,
            answers: 0,
            turns: 0,
            departures: 0,
            seen: BTreeMap::new(),
        };
        bot.notice();
        bot
    }

    pub fn until(mut self, is_done: impl Fn(&Self) -> bool) -> Self {
        while !is_done(&self) && !self.seen.contains_key("delve_end") {
            assert!(self.answers < MAX_ANSWERS, "stuck at {}", self.game.save());
            self.step();
        }
        self
    }

    pub fn step(&mut self) {
        let answer = match self.prompt.id {
            "fight" => self.fight(),
            "chest" | "shrine" | "trap" => self.choose(),
            "buy" => self.shop(),
            _ => self.explore(),
        };
        self.say(&answer);
        self.prompt = self.game.game.prompt().unwrap();
        self.answers += 1;
        self.notice();
    }

    fn notice(&mut self) {
        for event in self.game.events() {
            if event["event"] == "descended" {
                self.seen.remove("wares");
            }
            self.seen.insert(text(&event["event"]).to_owned(), event);
        }
    }

    fn say(&mut self, answer: &str) {
        let Driver { game, last } = &mut self.game;
        last.clear();
        game.apply(game.parse(&self.prompt, answer).expect(answer), last);
    }

    fn page(&mut self, name: &str) -> Value {
        self.say(name);
        only(&self.game.events(), name)
    }

    fn offers(&self, answer: &str) -> bool {
        self.prompt.listed().any(|item| item.name == answer)
    }

    /// The largest that would not be wasted.
    fn potion(&self, hero: &Value) -> Option<Potion> {
        let missing = figure(&hero["max_hp"]) - figure(&hero["hp"]);
        let potions = [("drink dragon tea", 35.0), ("drink healing potion", 15.0)];
        let mut potions = potions.into_iter();
        potions.find(|&(answer, heals)| heals <= missing && self.offers(answer))
    }

    fn fight(&mut self) -> String {
        let board = &self.seen["board"];
        let potion = self.potion(&board["hero"]);
        let by_rote = by_the_table(board, potion);
        let answer = match self.style {
            Style::Table => by_rote.clone(),
            Style::Planner => looking_ahead(board, potion),
        };
        self.turns += 1;
        self.departures += u32::from(answer != by_rote);
        answer
    }

    /// How much better a piece of gear is than what is equipped.
    fn gain(carried: &Value, item: &Value) -> f64 {
        let worn = list(&carried["items"])
            .iter()
            .find(|it| it["equipped"] == true && it["kind"] == item["kind"]);
        match text(&item["kind"]) {
            // It takes the first that is offered, and so knows nothing of builds.
            "relic" => 2.5,
            "gadget" => 0.7,
            _ => worn.map_or(1.0, |worn| gear_worth(item) - gear_worth(worn)),
        }
    }

    fn choose(&mut self) -> String {
        let (hero, carried) = (self.page("player"), self.page("inventory"));
        let missing = figure(&hero["max_hp"]) - figure(&hero["hp"]);
        let per_hp = if missing > figure(&hero["hp"]) {
            0.15
        } else {
            0.06
        };
        let worth = |payoff: &Value| {
            let item = Some(&payoff["item"]).filter(|item| !item.is_null());
            figure(&payoff["hp"]).min(missing) * per_hp
                + figure(&payoff["gold"]) * 0.015
                + perks_worth(&payoff["perks"])
                + item.map_or(0.0, |item| Self::gain(&carried, item))
        };
        let expected = |option: &Value| {
            let chance = figure(&option["chance"]) / 100.0;
            chance * worth(&option["gives"]) + (1.0 - chance) * worth(&option["otherwise"])
        };
        let options = list(&self.seen["encounter"]["options"]).iter().rev();
        text(
            &options
                .max_by(|a, b| expected(a).total_cmp(&expected(b)))
                .unwrap()["name"],
        )
        .to_owned()
    }

    /// Relics and better gear first, then potions.
    fn shop(&mut self) -> String {
        let carried = self.page("inventory");
        self.say("buy");

        let potions = list(&carried["items"])
            .iter()
            .filter(|it| it["kind"] == "potion");
        let is_short = potions.map(|it| number(&it["count"])).sum::<u64>() < POTIONS_CARRIED;
        let is_wanted = |item: &&Value| match item["kind"] == "potion" {
            true => is_short,
            false => Self::gain(&carried, item) >= 1.0,
        };
        let wares = list(&self.seen["wares"]["items"]).iter();
        let mut affordable = wares.filter(|item| self.offers(text(&item["item"])));
        affordable
            .rfind(is_wanted)
            .map_or("back", |item| text(&item["item"]))
            .to_owned()
    }

    /// Sees every room and fights whatever is in it, then shops, and goes down.
    fn explore(&mut self) -> String {
        if self.offers("fight") {
            let hero = self.page("player");
            let (hp, full) = (figure(&hero["hp"]), figure(&hero["max_hp"]));
            let potion = self.potion(&hero).filter(|_| hp < full * 0.6);
            return potion.map_or("fight", |(answer, _)| answer).to_owned();
        }
        let has_shopped = self.seen.contains_key("wares");
        let next = ["go merchant", "buy"]
            .into_iter()
            .filter(|_| !has_shopped)
            .chain(["go stairs", "down"]);
        let way = self.way_to_the_unexplored();
        way.or_else(|| {
            next.into_iter()
                .find(|it| self.offers(it))
                .map(str::to_owned)
        })
        .unwrap()
    }

    fn way_to_the_unexplored(&mut self) -> Option<String> {
        let map = self.page("map");
        let rooms = list(&map["places"]);
        let spot = |room: &Value| {
            (
                room["spot"][0].as_i64().unwrap(),
                room["spot"][1].as_i64().unwrap(),
            )
        };
        let mut queue = VecDeque::from([(rooms.iter().find(|room| room["mark"] == "here")?, None)]);
        let mut passed = Vec::new();
        while let Some((room, first)) = queue.pop_front() {
            if room["mark"] == "unvisited" {
                return first;
            }
            let (x, y) = spot(room);
            passed.push((x, y));
            for way in list(&room["exits"]).iter().map(text) {
                let to = match way {
                    "north" => (x, y - 1),
                    "south" => (x, y + 1),
                    "east" => (x + 1, y),
                    _ => (x - 1, y),
                };
                let next = rooms
                    .iter()
                    .find(|room| spot(room) == to && !passed.contains(&to));
                queue.extend(next.map(|next| (next, first.clone().or(Some(way.to_owned())))));
            }
        }
        None
    }
}
