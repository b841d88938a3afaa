//! What looks after a pet while its keeper is out. No aid rolls a die.

use crate::content::Bounded;
use crate::games::pet::{
    data::Rules,
    event::Event,
    state::{Aids, Meter, Pet},
};

impl Pet {
    pub(super) fn use_aids(&mut self, rules: &Rules) {
        if self.is_asleep() {
            return;
        }
        if self.hunger <= rules.aids_step_in_at
            && let Some(meals) = self.aids.feeder.as_mut().filter(|meals| meals.get() > 0)
        {
            meals.shift(-1);
            self.hunger.shift(1);
        }
        let bored_at = self.aids.toys.min(rules.aids_step_in_at.get());
        if self.aids.toys > 0 && self.happiness.get() <= bored_at {
            self.aids.plays = self.aids.plays.saturating_add(1);
            self.happiness.shift(1);
        }
    }

    pub(super) fn leave_dropping(&mut self, rules: &Rules) {
        match &mut self.aids.tray {
            Some(held) if *held < rules.tray_holds => held.shift(1),
            _ => self.poops.shift(1),
        }
    }

    pub(super) fn refill_feeder(&mut self, rules: &Rules) -> Option<Event> {
        let meals = self.aids.feeder.as_mut()?;
        let before = std::mem::replace(meals, rules.feeder_meals);
        (before < rules.feeder_meals).then_some(Event::Refilled)
    }

    /// How many droppings it held.
    pub(super) fn empty_tray(&mut self) -> u32 {
        let tray = self.aids.tray.as_mut();
        tray.map_or(0, |held| std::mem::replace(held, Bounded::new(0)).get())
    }
}

impl Aids {
    /// What they have done over a wait, if anything.
    pub(super) fn help_since(&self, before: &Self) -> Option<Event> {
        let count = |aid: Option<Bounded<0, 99>>| aid.map_or(0, Bounded::get);
        (self != before).then(|| Event::Helped {
            meals: count(before.feeder) - count(self.feeder),
            droppings: count(self.tray) - count(before.tray),
            plays: self.plays - before.plays,
        })
    }
}
