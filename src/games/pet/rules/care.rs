//! What a keeper does to a pet, and what each deed does to the hidden care level.

use crate::content::{Bounded, Id};
use crate::games::pet::{
    data::{Course, Food, Hearts, Rules},
    event::Event,
    state::{Call, Cause, Meter, Outlook, Pet, Sleep},
};

impl Pet {
    pub fn is_full(&self) -> bool {
        self.hunger == Hearts::highest()
    }

    pub fn feed(&mut self, id: &Id<Food>, food: &Food, rules: &Rules) -> Event {
        if self.is_full() {
            self.care.shift(-1);
            return Event::Refused { food: id.clone() };
        }
        let course_effect = rules.course_effect(food.course);
        let care = match food.course {
            Course::Meal => 1,
            Course::Snack => -1,
        };
        let (health, energy) = (self.health.signed(), self.energy.signed());
        self.care.shift(care);
        self.hunger.shift(course_effect.hunger.signed());
        self.happiness.shift(course_effect.happiness.signed());
        self.weight.shift(course_effect.weight.signed());
        self.energy.shift(food.energy.signed());
        self.shift_health(food.health(self.kind), Cause::Diet);
        Event::Ate {
            food: id.clone(),
            hunger: self.hunger.get(),
            health_change: self.health.signed() - health,
            energy_change: self.energy.signed() - energy,
        }
    }

    pub fn clean(&mut self) -> Event {
        let count = std::mem::replace(&mut self.poops, Bounded::new(0)).get() + self.empty_tray();
        self.stale_mess = false;
        self.care.shift((count > 0).into());
        Event::Cleaned { count }
    }

    pub fn give_medicine(&mut self) -> Event {
        let cured = std::mem::take(&mut self.sick);
        self.care.shift(if cured { 1 } else { -1 });
        Event::Medicine { cured }
    }

    pub fn discipline(&mut self, rules: &Rules) -> Event {
        let call = self.call(rules);
        match call {
            Some(Call::Nothing) => {
                self.countdowns.false_call = 0;
                self.discipline.shift(1);
                self.care.shift(1);
            }
            Some(Call::Hungry | Call::Unhappy) => self.care.shift(-1),
            None => {}
        }
        Event::Disciplined { call }
    }

    /// Whether a stroke or a trick cheered it, which they do only now and then.
    pub(super) fn cuddle(&mut self, rules: &Rules) -> bool {
        let cheers = self.countdowns.cuddle == 0 && self.happiness < Hearts::highest();
        if cheers {
            self.countdowns.cuddle = rules.cuddle_every.get();
            self.happiness.shift(1);
        }
        cheers
    }

    pub fn switch_light(&mut self, on: bool, rules: &Rules) -> Event {
        let has_had_enough = self.restless || self.night_slept >= rules.night.get();
        self.restless = !on && has_had_enough && !self.is_night();
        if on {
            self.countdowns.stays_up = rules.stays_up.get();
        }
        self.sleep = if on { Sleep::Awake } else { Sleep::LightOff };
        Event::Light { on }
    }

    /// Sleep with the light on gives way to food, a game or a telling-off.
    pub fn rouse(&mut self, rules: &Rules) -> Option<Event> {
        self.countdowns.stays_up = rules.stays_up.get();
        matches!(self.sleep, Sleep::Napping | Sleep::Abed).then(|| {
            self.sleep = Sleep::Awake;
            Event::Woke { rested: false }
        })
    }

    pub fn say_goodbye(&mut self, outlook: Outlook, rules: &Rules) -> Event {
        let asleep = self.is_asleep();
        if asleep {
            let earned = claim_praise(&mut self.countdowns.bedtime_praise, rules);
            self.care.shift(earned.into());
        } else if outlook.kept_up {
            self.care.shift(-1);
        }
        Event::Goodbye { asleep, outlook }
    }

    pub(super) fn cheer_up(&mut self, rules: &Rules) {
        self.happiness.shift(1);
        let earned = claim_praise(&mut self.countdowns.game_praise, rules);
        self.care.shift(earned.into());
    }

    pub(super) fn shift_health(&mut self, change: i32, cause: Cause) {
        self.health.shift(change);
        if self.health.get() == 0 {
            self.death = Some(cause);
        }
    }
}

/// What costs nothing to repeat counts as care only once in a while.
fn claim_praise(countdown: &mut u32, rules: &Rules) -> bool {
    let earned = *countdown == 0;
    if earned {
        *countdown = rules.praise_every.get();
    }
    earned
}
