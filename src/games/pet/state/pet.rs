//! A pet's state, and what can be read from it.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::hours::{Hours, MINUTES_A_DAY, TimeOfDay};
use crate::games::pet::data::{
    Biology, Care, Form, Gauge, Hearts, Kind, Money, Product, Rules, Stage, Weight,
};
use crate::{
    content::{Bounded, Id},
    engine::{InvalidSave, Name},
};

/// Ten years, with their leap days.
pub const MAX_WAIT: Duration = Duration::from_hours(3_653 * 24);
/// Some thirty thousand years, at which the age stops rather than overflow.
pub const MAX_AGE_MS: u64 = 1_000_000_000_000_000;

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
    pub energy: Gauge,
    pub health: Gauge,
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
    /// Minutes slept in the dark, less those since spent otherwise.
    pub night_slept: u32,
    /// It has had its night's sleep, and lies awake in the dark.
    pub restless: bool,
    pub aids: Aids,
    pub stars: Money,
    pub generation: Bounded<1, 9_999>,
    pub hat: Option<Id<Product>>,
    /// The form whose colour it has, in place of its own.
    pub coat: Option<Id<Form>>,
    pub hours: Hours,
    /// What the keeper's clock would have shown at age 0. Only an `always` pet has this.
    pub time_at_hatching: Option<TimeOfDay>,
}

/// Kept with the pet, so that time can pass without the market's data.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aids {
    /// The meals left in it.
    pub feeder: Option<Bounded<0, 99>>,
    /// The droppings in it.
    pub tray: Option<Bounded<0, 99>>,
    pub toys: u32,
    /// How often it has played with them.
    pub plays: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Countdowns {
    pub hunger: Timer,
    pub happiness: Timer,
    pub health: Timer,
    pub review: Timer,
    /// The rest are minutes left: of a call for nothing,
    #[serde(rename = "whim")]
    pub false_call: u32,
    /// until a game or a bedtime counts as care again,
    pub game_praise: u32,
    pub bedtime_praise: u32,
    /// until neglect can kill,
    pub grace: u32,
    /// until a stroke cheers it again, or it can take a lesson,
    pub cuddle: u32,
    pub lesson: u32,
    /// until it will go to bed,
    pub stays_up: u32,
    /// and until it comes down.
    pub floating: u32,
}

/// How near a meter is to its next fall, in sleeping minutes. A waking minute is worth several.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer(pub u32);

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
    /// It went to bed by itself, with the light on, and will wake in the morning.
    Abed,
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
    /// It was hungry or sick for too long.
    Neglect,
    /// Only in the memorial: it left an egg, and is at the seaside.
    Retired,
}

impl Pet {
    pub fn hatch(name: Name, kind: Kind, clock: Clock, biology: &Biology) -> Self {
        let start = &biology.rules.hatchling;
        let o_clock = |hour: Bounded<0, 23>| TimeOfDay::new(i64::from(hour.get()) * 60);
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
            health: Gauge::new(start.health.signed()),
            weight: start.weight,
            money: start.money,
            poops: Bounded::new(0),
            sick: false,
            sleep: Sleep::Awake,
            care: Care::new(0),
            mistakes: Bounded::new(0),
            stale_mess: false,
            countdowns: Countdowns {
                stays_up: biology.rules.stays_up.get(),
                ..Countdowns::default()
            },
            death: None,
            night_slept: 0,
            restless: false,
            aids: Aids::default(),
            stars: Money::new(0),
            generation: Bounded::new(1),
            hat: None,
            coat: None,
            hours: Hours {
                bedtime: o_clock(biology.rules.bedtime),
                waking: o_clock(biology.rules.wakes_at),
            },
            time_at_hatching: None,
        }
    }

    /// Its meters were checked as they were read.
    pub fn validate(&self, biology: &Biology) -> Result<(), InvalidSave> {
        let form = biology.forms.validate(&self.form)?;
        let fits = (form.kind, form.stage) == (self.kind, self.stage);
        InvalidSave::unless(fits, "its form is not one of its kind and stage")?;
        let explained = self.health.get() > 0 || !self.is_alive();
        InvalidSave::unless(explained, "it is alive with no health")?;
        let is_dark = self.sleep == Sleep::LightOff;
        InvalidSave::unless(
            is_dark || !self.restless,
            "it is restless with the light on",
        )?;
        InvalidSave::unless_within("lived_ms", self.lived_ms, 0..=MAX_AGE_MS)
    }

    pub fn is_alive(&self) -> bool {
        self.death.is_none()
    }

    pub fn is_asleep(&self) -> bool {
        self.sleep != Sleep::Awake && !self.restless
    }

    /// Whether time passes for it while the game is closed.
    pub fn ages_while_closed(&self) -> bool {
        self.clock == Clock::Always && !self.sitter && self.is_alive()
    }

    pub fn age_minutes(&self) -> u64 {
        Duration::from_millis(self.lived_ms).as_secs() / 60
    }

    pub fn age_days(&self) -> u64 {
        self.age_minutes() / u64::from(MINUTES_A_DAY)
    }

    /// The keeper's, as far as it knows.
    pub fn time_of_day(&self) -> Option<TimeOfDay> {
        Some(
            self.time_at_hatching?
                .plus(self.age_minutes().cast_signed()),
        )
    }

    pub fn is_night(&self) -> bool {
        self.time_of_day().is_some_and(|it| self.hours.is_night(it))
    }

    /// Left much longer, it would come to harm.
    pub fn needs_its_keeper(&self, rules: &Rules) -> bool {
        self.sick || self.need(rules).is_some() || self.poops.get() + 1 >= rules.filthy_at.get()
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
        let false_call = (self.countdowns.false_call > 0).then_some(Call::Nothing);
        let able = self.is_alive() && !self.is_asleep();
        self.need(rules).or(false_call).filter(|_| able)
    }

    pub fn need(&self, rules: &Rules) -> Option<Call> {
        if self.hunger <= rules.needy_at {
            Some(Call::Hungry)
        } else {
            (self.happiness <= rules.needy_at).then_some(Call::Unhappy)
        }
    }
}

/// Meters are [`Bounded`]s, so none can leave its range, in play or in a save.
pub trait Meter {
    fn shift(&mut self, change: i32);
}

impl<const LOW: i32, const HIGH: i32> Meter for Bounded<LOW, HIGH> {
    fn shift(&mut self, change: i32) {
        *self = Self::new(self.signed().saturating_add(change));
    }
}
