//! A player that sees only prompts and events. It finds its way by the `hint` event alone.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{Game, number, only, text};

const POTIONS_CARRIED: u64 = 3;
/// Far more than any game takes, so that a dead end fails the test rather than hanging it.
const MAX_ANSWERS: u32 = 20_000;

/// The choices that "uses abilities when it can" and "carries three potions" leave open.
#[derive(Clone, Copy, Debug)]
pub struct Strategy {
    pub ability: AbilityChoice,
    pub potion: &'static str,
    pub rests_before_viktor: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum AbilityChoice {
    Oldest,
    Newest,
    EachInTurn,
}

pub const DEFAULT_STRATEGY: Strategy = Strategy {
    ability: AbilityChoice::EachInTurn,
    potion: "Big Healing Potion",
    rests_before_viktor: true,
};

pub struct Bot {
    pub game: Game,
    pub strategy: Strategy,
    pub answers: u32,
    pub finished: bool,
    /// Whether each fight with Viktor was won.
    pub tries_at_viktor: Vec<bool>,
    pub knock_outs: u32,
    pub floor: u64,
    pub gained: BTreeSet<String>,
    pub quests_paid: Vec<String>,
    hint: Value,
    hp: (u64, u64),
    has_upgrade: bool,
    is_prepared: bool,
    abilities_used: usize,
}

impl Bot {
    pub fn new(game: Game, strategy: Strategy) -> Self {
        let mut bot = Self {
            game,
            strategy,
            answers: 0,
            finished: false,
            tries_at_viktor: Vec::new(),
            knock_outs: 0,
            floor: 0,
            gained: BTreeSet::new(),
            quests_paid: Vec::new(),
            hint: Value::Null,
            hp: (1, 1),
            has_upgrade: true,
            is_prepared: false,
            abilities_used: 0,
        };
        while !matches!(bot.game.prompt_id(), Some("explore" | "fight")) {
            bot.say(&bot.game.choices().pop().unwrap());
        }
        bot.say("look");
        bot
    }

    pub fn finish(self) -> Self {
        self.until(|bot| bot.finished)
    }

    pub fn until(mut self, is_done: impl Fn(&Self) -> bool) -> Self {
        while !is_done(&self) {
            assert!(self.answers < MAX_ANSWERS, "stuck at {}", self.game.save());
            self.step();
        }
        self
    }

    pub fn is_about_to(&self, aim: &str) -> bool {
        self.hint["aim"]
            .as_str()
            .is_some_and(|next| next.contains(aim))
    }

    pub fn step(&mut self) {
        match self.game.prompt_id() {
            Some("offer") => drop(self.say("y")),
            Some("fight") => self.fight(),
            _ if self.has_upgrade => self.equip_upgrades(),
            _ if !self.is_prepared && (self.is_about_to("Toe") || self.is_about_to("Depths")) => {
                self.prepare()
            }
            _ => self.follow_the_hint(),
        }
    }

    pub fn say(&mut self, answer: &str) -> Vec<Value> {
        let events = self.game.answer(answer);
        self.answers += 1;
        events.iter().for_each(|event| self.notice(event));
        events
    }

    fn follow_the_hint(&mut self) {
        let answer = text(&self.hint["answer"]).to_owned();
        self.say(&answer);
    }

    fn notice(&mut self, event: &Value) {
        let is_ours = event["side"] == "player";
        match text(&event["event"]) {
            "lead" => self.hint = event.clone(),
            "place" => self.floor = number(&event["floor"]),
            "fight_start" => {
                self.hp = (
                    number(&event["hero"]["hp"]),
                    number(&event["hero"]["max_hp"]),
                )
            }
            "blow" if !is_ours => self.hp.0 = number(&event["hp"]),
            "healed" | "burned" if is_ours => self.hp.0 = number(&event["hp"]),
            "drank" => self.hp.0 = number(&event["hp"]),
            "fight_end" if event["monster"] == "Viktor One Foot" => {
                self.tries_at_viktor.push(event["result"] == "win")
            }
            "knocked_out" => (self.knock_outs, self.is_prepared) = (self.knock_outs + 1, false),
            "quest_done" => self.quests_paid.push(text(&event["quest"]).to_owned()),
            "ending" => (self.finished, self.is_prepared) = (true, false),
            "gained" => {
                for item in event["items"].as_array().unwrap() {
                    self.has_upgrade |= item["upgrade"] == true;
                    self.gained.insert(text(&item["item"]).to_owned());
                }
            }
            _ => {}
        }
    }

    fn fight(&mut self) {
        let choices = self.game.choices();
        let potion = format!("drink {}", self.strategy.potion.to_lowercase());
        let any_potion = || choices.iter().find(|choice| choice.starts_with("drink "));
        let potion = choices
            .iter()
            .find(|&choice| *choice == potion)
            .or_else(any_potion);
        let abilities: Vec<_> = choices
            .iter()
            .filter(|choice| choice.starts_with(char::is_uppercase))
            .collect();
        let ability = match self.strategy.ability {
            AbilityChoice::Oldest => abilities.first(),
            AbilityChoice::Newest => abilities.last(),
            AbilityChoice::EachInTurn => {
                abilities.get(self.abilities_used % abilities.len().max(1))
            }
        };
        self.abilities_used += usize::from(ability.is_some());
        let answer = potion
            .filter(|_| self.hp.0 * 3 < self.hp.1)
            .or(ability.copied());
        self.say(answer.map_or("attack", String::as_str));
    }

    fn carried(&mut self) -> Vec<Value> {
        let inventory = only(&self.say("inventory"), "inventory");
        inventory["items"].as_array().unwrap().clone()
    }

    fn equip_upgrades(&mut self) {
        while let Some(better) = self.carried().iter().find(|item| item["upgrade"] == true) {
            self.say(&format!("equip {}", text(&better["item"])));
        }
        self.has_upgrade = false;
    }

    /// Buys the best gear that it can afford, and exactly three potions.
    fn prepare(&mut self) {
        self.is_prepared = true;
        if self
            .game
            .choices()
            .iter()
            .any(|choice| choice == "go nerd shrine")
        {
            self.say("go nerd shrine");
        }
        for kind in ["weapon", "armour"] {
            self.buy_best(kind);
        }
        let mut held = 0;
        for item in self
            .carried()
            .iter()
            .filter(|item| item["kind"] == "potion")
        {
            match text(&item["item"]) {
                name if name == self.strategy.potion => held = number(&item["count"]),
                name if !self.finished => drop(self.say(&format!("sell {name} {}", item["count"]))),
                _ => {}
            }
        }
        for _ in held..POTIONS_CARRIED {
            let buy = format!("buy {}", self.strategy.potion.to_lowercase());
            if self.game.choices().contains(&buy) {
                self.say(&buy);
            }
        }
        if self.strategy.rests_before_viktor {
            self.say("go home");
            self.say("rest");
        }
        self.say("look");
    }

    fn buy_best(&mut self, kind: &str) {
        let wares = only(&self.say("buy"), "wares");
        let affordable = self.game.choices();
        let wares = wares["items"].as_array().unwrap().iter();
        let best = wares
            .filter(|item| item["kind"] == kind && item["upgrade"] == true)
            .filter(|item| affordable.iter().any(|choice| item["item"] == **choice))
            .max_by_key(|item| number(&item["range"][1]));
        self.say(best.map_or("back", |item| text(&item["item"])));
        self.equip_upgrades();
    }
}
