//! Time passes a minute at a time, so that one long wait is exactly many short ones.

use std::time::Duration;

use crate::engine::{Dice, NullSink, Sink};
use crate::games::pet::{
    data::{Biology, Minutes, Needs, Rules},
    event::Event,
    state::{Cause, MAX_AGE_MS, MAX_WAIT, Meter, Pet, Save, Sleep, Timer},
};

const MINUTE_MS: u64 = 60_000;
/// In minutes. Only a pack's pet is safe for longer.
const FARTHEST_FORESEEN: u64 = 30 * 24 * 60;

impl Timer {
    fn is_due(&mut self, every: Minutes, asleep: bool, rules: &Rules) -> bool {
        let waking = rules.sleep_slows.get();
        self.0 = self.0.saturating_add(if asleep { 1 } else { waking });
        let due = self.0 >= every.get() * waking;
        if due {
            self.0 %= every.get() * waking;
        }
        due
    }
}

impl Pet {
    /// Reports only growing and falling sick. The rest shows in the pet afterwards.
    pub fn live(
        &mut self,
        time: Duration,
        biology: &Biology,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        if self.sitter {
            return;
        }
        let end = (self.lived_ms + time.min(MAX_WAIT).as_millis() as u64).min(MAX_AGE_MS);
        while self.is_alive() && self.lived_ms < end {
            self.lived_ms = ((self.age_minutes() + 1) * MINUTE_MS).min(end);
            if self.lived_ms.is_multiple_of(MINUTE_MS) {
                self.live_a_minute(biology, dice, events);
            }
        }
    }

    fn live_a_minute(
        &mut self,
        biology: &Biology,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        let rules = &biology.rules;
        self.count_the_night(rules);
        self.count_down(rules);
        self.keep_hours(
            self.time_of_day()
                .is_some_and(|it| self.hours.is_night(it.plus(-1))),
        );
        self.lower_meters(rules);
        self.use_aids(rules);
        self.tire_or_rest(rules);
        if self.is_alive() && self.age_minutes().is_multiple_of(60) {
            self.risk_sickness(rules, dice, events);
            self.risk_false_call(rules, dice);
            self.risk_death(rules, dice);
        }
        if self.is_alive() {
            self.grow(biology, events);
        }
    }

    /// Darkness gives a night's sleep and no more. Then the pet lies awake for as long again, so
    /// a light left off, or flicked on and off, is worth no more than one put out each night.
    fn count_the_night(&mut self, rules: &Rules) {
        let is_dark = self.sleep == Sleep::LightOff;
        let has_slept_enough = self.night_slept >= rules.night.get();
        let has_had_enough = has_slept_enough || (self.restless && self.night_slept > 0);
        self.restless = is_dark && has_had_enough && !self.is_night();
        self.night_slept = match (is_dark && !self.restless) || self.sleep == Sleep::Abed {
            // However short its own night is, that is all it needs.
            true if self.is_night() => rules.night.get(),
            true => self.night_slept.saturating_add(1),
            false => self.night_slept.min(rules.night.get()).saturating_sub(1),
        };
    }

    fn count_down(&mut self, rules: &Rules) {
        let satisfied = self.hunger.min(self.happiness) >= rules.satisfied_at;
        let thriving = satisfied && !self.sick && self.poops.get() == 0;
        let is_busy = self.is_asleep() || self.need(rules).is_some();
        let left = &mut self.countdowns;
        for minutes in [
            &mut left.game_praise,
            &mut left.bedtime_praise,
            &mut left.cuddle,
            &mut left.lesson,
            &mut left.stays_up,
            &mut left.floating,
        ] {
            *minutes = minutes.saturating_sub(1);
        }
        left.false_call = match is_busy {
            true => 0,
            false => left.false_call.saturating_sub(1),
        };
        left.grace = match thriving {
            true => rules.grace.get(),
            false => left.grace.saturating_sub(1),
        };
    }

    fn lower_meters(&mut self, rules: &Rules) {
        let (pace, asleep, ailing) = (
            rules.pace(self.stage),
            self.is_asleep(),
            self.ailments() > 0,
        );
        let due = |timer: &mut Timer, every| timer.is_due(every, asleep, rules);
        // Before the meters fall, so that the review sees how the last hours were spent.
        if due(&mut self.countdowns.review, rules.review_every) {
            self.review(rules);
        }
        if due(&mut self.countdowns.hunger, pace.hunger) {
            if self.is_starving() {
                self.weight.shift(-1);
            } else {
                self.hunger.shift(-1);
                self.leave_dropping(rules);
            }
        }
        if due(&mut self.countdowns.happiness, pace.happiness) {
            self.happiness.shift(-1);
        }
        if ailing && due(&mut self.countdowns.health, rules.weakens_every) {
            self.shift_health(-1, Cause::Weakness);
        }
    }

    fn review(&mut self, rules: &Rules) {
        let messy = self.poops.get() > 0;
        let verdicts = [
            (self.hunger >= rules.satisfied_at && !self.restless, 1),
            (self.happiness >= rules.satisfied_at && !self.restless, 1),
            (self.is_starving(), -1),
            (self.happiness <= rules.needy_at, -1),
            (self.sick, -1),
            (messy && self.stale_mess, -1),
        ];
        for (_, change) in verdicts.into_iter().filter(|&(holds, _)| holds) {
            self.care.shift(change);
        }
        self.stale_mess = messy;
    }

    fn tire_or_rest(&mut self, rules: &Rules) {
        let (every, change) = match self.is_asleep() {
            true => (rules.rests_every, 1),
            false => (rules.tires_every, -1),
        };
        if self.is_time_for(every) {
            self.energy.shift(change);
        }
        self.sleep = match (self.sleep, self.energy.get()) {
            (Sleep::Awake, 0) => Sleep::Napping,
            (Sleep::Napping, 100) => Sleep::Awake,
            (unchanged, _) => unchanged,
        };
    }

    fn risk_sickness(
        &mut self,
        rules: &Rules,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        if !self.sick && self.is_exposed(rules) && dice.chance(rules.sick_chance.get()) {
            self.sick = true;
            self.care.shift(-1);
            events.emit(Event::FellSick);
        }
    }

    fn risk_false_call(&mut self, rules: &Rules, dice: &mut impl Dice) {
        let idle = !self.is_asleep() && !self.sick && self.call(rules).is_none();
        if idle && dice.chance(rules.false_call_chance.get()) {
            self.countdowns.false_call = rules.false_call_lasts.get();
        }
    }

    fn risk_death(&mut self, rules: &Rules, dice: &mut impl Dice) {
        if self.ailments() == 0 {
            let hours = u64::from(rules.mistake_fades_every.get().div_ceil(60));
            let fades = (self.age_minutes() / 60).is_multiple_of(hours);
            return self.mistakes.shift(-i32::from(fades));
        }
        self.mistakes.shift(self.ailments());
        let (made, allowed) = (self.mistakes.get(), rules.mistakes_allowed.get());
        if self.countdowns.grace == 0 && dice.chance(made.saturating_sub(allowed)) {
            self.death = Some(Cause::Neglect);
        }
    }

    fn grow(&mut self, biology: &Biology, events: &mut impl Sink<Event>) {
        let next = biology.rules.after(self.stage);
        let Some((stage, _)) = next.filter(|(_, age)| self.age_minutes() >= age.get().into())
        else {
            return;
        };
        let to = biology.form(self.kind, stage, |needs| self.meets(needs));
        self.stage = stage;
        events.emit(Event::Evolved {
            from: std::mem::replace(&mut self.form, to.clone()),
            to: to.clone(),
            stage,
            secret: biology.forms[to].secret,
        });
    }

    fn meets(&self, needs: &Needs) -> bool {
        needs.from.as_ref().is_none_or(|from| *from == self.form)
            && needs.care.is_none_or(|least| self.care >= least)
            && needs
                .discipline
                .is_none_or(|least| self.discipline >= least)
            && needs.weight.is_none_or(|least| self.weight >= least)
            && needs.weight_up_to.is_none_or(|most| self.weight <= most)
    }

    fn is_time_for(&self, every: Minutes) -> bool {
        self.age_minutes().is_multiple_of(every.get().into())
    }

    /// Whether it could fall sick.
    fn is_exposed(&self, rules: &Rules) -> bool {
        let filthy = self.poops.get() >= rules.filthy_at.get();
        self.is_starving() || self.happiness.get() == 0 || filthy
    }

    fn is_starving(&self) -> bool {
        self.hunger.get() == 0
    }

    fn ailments(&self) -> i32 {
        i32::from(self.is_starving()) + i32::from(self.sick)
    }
}

impl Save {
    /// Lives through the time that the game was closed, if its clock runs then.
    pub fn catch_up(&mut self, away: Duration, biology: &Biology, events: &mut impl Sink<Event>) {
        if self.pet.ages_while_closed() {
            self.pet.live(away, biology, &mut self.dice, events);
        }
    }

    /// How long the pet can be left before anything can harm it, if its time runs. Until then no
    /// die moves a meter, so living it through once is exact.
    pub fn safe_time(&self, biology: &Biology) -> Option<Duration> {
        let (mut pet, mut dice) = (self.pet.clone(), self.dice.clone());
        pet.ages_while_closed().then(|| {
            let lived = (0..=FARTHEST_FORESEEN).take_while(|_| {
                let is_safe = !pet.sick && !pet.is_exposed(&biology.rules);
                pet.live(Duration::from_mins(1), biology, &mut dice, &mut NullSink);
                is_safe
            });
            Duration::from_mins(lived.last().unwrap_or(0))
        })
    }
}
