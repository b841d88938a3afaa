//! A pet's state, and what can be read from it.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::time::{Countdowns, MINUTES_A_DAY, OLDEST};
use crate::{
    content::{Bounded, Id},
    engine::{InvalidSave, Name},
    games::pet::data::{Biology, Care, Form, Hearts, Kind, Money, Rules, Stage, Vigour, Weight},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pet {
    pub name: Name,
    pub kind: Kind,
    pub stage: Stage,
    pub form: Id<Form>,
    pub clock: Clock,
    pub sitter: bool,
    pub lived_ms: u64,
    pub hunger: Hearts,
    pub happiness: Hearts,
    pub discipline: Hearts,
    pub energy: Vigour,
    pub health: Vigour,
    pub weight: Weight,
    pub money: Money,
    pub poops: Bounded<0, 99>,
    pub sick: bool,
    pub sleep: Sleep,
    pub care: Care,
    pub mistakes: Bounded<0, 9_999>,
    /// The droppings were already there at the last review.
    pub stale_mess: bool,
    pub countdowns: Countdowns,
    pub death: Option<Cause>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    JsonSchema,
    Deserialize,
    Display,
    EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Clock {
    #[default]
    Playing,
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sleep {
    Awake,
    /// It dropped off with the light on, and will wake when rested.
    Napping,
    LightOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Mood {
    Sick,
    Hungry,
    Bored,
    Sleepy,
    Content,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Call {
    Hungry,
    Unhappy,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    /// Food took the last of its health.
    Diet,
    /// Hunger or sickness did.
    Weakness,
    /// Too many death mistakes.
    Neglect,
}

/// A line of the memorial.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema, Deserialize)]
pub struct Epitaph {
    pub name: Name,
    pub kind: Kind,
    pub form: Id<Form>,
    pub age_days: u64,
    pub cause: Cause,
}

/// All that a keeper may know; the care level and the mistakes stay hidden.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Stats {
    pub name: Name,
    pub kind: Kind,
    pub stage: Stage,
    pub form: Id<Form>,
    pub alive: bool,
    pub age_days: u64,
    pub hunger: u32,
    pub happiness: u32,
    pub discipline: u32,
    pub energy: u32,
    pub health: u32,
    pub weight: u32,
    pub money: u32,
    pub poops: u32,
    pub sick: bool,
    pub asleep: bool,
    pub mood: Mood,
    pub calling: bool,
    pub light: bool,
    pub clock: Clock,
    pub sitter: bool,
}

impl Pet {
    pub fn hatch(name: Name, kind: Kind, clock: Clock, biology: &Biology) -> Self {
        let start = &biology.rules.hatchling;
        Self {
            name,
            kind,
            stage: Stage::Baby,
            form: biology.baby(kind).clone(),
            clock,
            sitter: false,
            lived_ms: 0,
            hunger: start.hunger,
            happiness: start.happiness,
            discipline: start.discipline,
            energy: start.energy,
            health: Vigour::new(start.health.signed()),
            weight: start.weight,
            money: start.money,
            poops: Bounded::new(0),
            sick: false,
            sleep: Sleep::Awake,
            care: Care::new(0),
            mistakes: Bounded::new(0),
            stale_mess: false,
            countdowns: Countdowns::default(),
            death: None,
        }
    }

    /// Its meters were checked as they were read.
    pub fn validate(&self, biology: &Biology) -> Result<(), InvalidSave> {
        let form = biology.forms.validate(&self.form)?;
        let fits = (form.kind, form.stage) == (self.kind, self.stage);
        InvalidSave::unless(fits, "its form is not one of its kind and stage")?;
        let explained = self.health.get() > 0 || !self.is_alive();
        InvalidSave::unless(explained, "it is alive with no health")?;
        InvalidSave::unless_within("lived_ms", self.lived_ms, 0..=OLDEST)
    }

    pub fn is_alive(&self) -> bool {
        self.death.is_none()
    }

    pub fn is_asleep(&self) -> bool {
        self.sleep != Sleep::Awake
    }

    /// Whether time passes for it while the game is closed.
    pub fn lives_unwatched(&self) -> bool {
        self.clock == Clock::Always && !self.sitter && self.is_alive()
    }

    pub fn age_minutes(&self) -> u64 {
        Duration::from_millis(self.lived_ms).as_secs() / 60
    }

    pub fn age_days(&self) -> u64 {
        self.age_minutes() / MINUTES_A_DAY
    }

    pub fn mood(&self, rules: &Rules) -> Mood {
        match self.need(rules) {
            _ if self.sick => Mood::Sick,
            Some(Call::Hungry) => Mood::Hungry,
            Some(_) => Mood::Bored,
            None if self.is_asleep() || self.energy <= rules.sleepy_at => Mood::Sleepy,
            None => Mood::Content,
        }
    }

    pub fn call(&self, rules: &Rules) -> Option<Call> {
        let whim = (self.countdowns.whim > 0).then_some(Call::Nothing);
        let able = self.is_alive() && !self.is_asleep();
        self.need(rules).or(whim).filter(|_| able)
    }

    pub(super) fn need(&self, rules: &Rules) -> Option<Call> {
        if self.hunger <= rules.needy_at {
            Some(Call::Hungry)
        } else {
            (self.happiness <= rules.needy_at).then_some(Call::Unhappy)
        }
    }

    pub fn epitaph(&self) -> Option<Epitaph> {
        Some(Epitaph {
            cause: self.death?,
            name: self.name.clone(),
            kind: self.kind,
            form: self.form.clone(),
            age_days: self.age_days(),
        })
    }

    pub fn stats(&self, rules: &Rules) -> Stats {
        Stats {
            name: self.name.clone(),
            kind: self.kind,
            stage: self.stage,
            form: self.form.clone(),
            alive: self.is_alive(),
            age_days: self.age_days(),
            hunger: self.hunger.get(),
            happiness: self.happiness.get(),
            discipline: self.discipline.get(),
            energy: self.energy.get(),
            health: self.health.get(),
            weight: self.weight.get(),
            money: self.money.get(),
            poops: self.poops.get(),
            sick: self.sick,
            asleep: self.is_asleep(),
            mood: self.mood(rules),
            calling: self.call(rules).is_some(),
            light: self.sleep != Sleep::LightOff,
            clock: self.clock,
            sitter: self.sitter,
        }
    }
}
