//! What each action of a visit does.

use std::time::Duration;

use crate::engine::{Resumed, Sink};
use crate::games::pet::{
    data::PetData,
    event::Event,
    state::{Action, Clock, Guess, Menu, Meter, MiniGameState, Pet, Save, Screen, Sleep, Visit},
};

impl Visit {
    pub fn resume(
        data: &'static PetData,
        Resumed { save, away }: Resumed<Save>,
        clock: Option<Clock>,
        events: &mut impl Sink<Event>,
    ) -> Self {
        let mut visit = Self::new(data, save);
        let before = visit.save.pet.clone();
        if before.is_alive() {
            events.emit(Event::Resumed {
                name: before.name.clone(),
                kind: before.kind,
                form: before.form.clone(),
            });
        }
        let mut milestones = Vec::new();
        visit.save.catch_up(away, &data.biology, &mut milestones);
        if before.ages_while_closed() && away >= Duration::from_mins(1) {
            events.emit(Event::Returned {
                seconds: away.as_secs(),
                before: before.stats(visit.rules()),
                after: visit.save.pet.stats(visit.rules()),
            });
        }
        visit.report_time(&before, milestones, events);
        let alive = visit.save.pet.is_alive();
        if let Some(clock) = clock.filter(|&clock| alive && clock != before.clock) {
            visit.apply(Action::Clock(clock), events);
        }
        visit
    }

    pub fn apply(&mut self, action: Action, events: &mut impl Sink<Event>) {
        self.prepare_for(&action, events);
        let (data, rules) = (self.data, self.rules());
        let Save {
            pet, owned, dice, ..
        } = &mut self.save;
        let event = match action {
            Action::Open(menu) => return self.open(menu, events),
            Action::Wait(time) => return self.wait(time, events),
            Action::Guess(guess) => return self.guess(guess, events),
            Action::Play(id) => {
                let mini_game =
                    MiniGameState::begin((&id, &data.games[&id]), pet, rules, dice, events);
                return self.screen = Screen::Playing(mini_game);
            }
            Action::Stats => Event::Stats(pet.stats(rules)),
            Action::Feed(id) => {
                if !pet.is_full() {
                    owned.use_up(&id, &data.foods[&id]);
                }
                pet.feed(&id, &data.foods[&id], rules)
            }
            Action::Buy(item, count) => {
                let cost = item.price * count;
                owned.add(&item, count);
                pet.money.shift(-cost.cast_signed());
                events.emit(Event::Bought {
                    item: item.name,
                    count,
                    cost,
                    money: pet.money.get(),
                });
                return self.show_shop(events);
            }
            Action::Clean => pet.clean(),
            Action::Medicine => pet.give_medicine(),
            Action::Discipline => pet.discipline(rules),
            Action::Light(on) => pet.switch_light(on),
            Action::Sitter(on) => {
                pet.sitter = on;
                Event::Sitter { on }
            }
            Action::Clock(clock) => {
                pet.clock = clock;
                Event::Clock { clock }
            }
            Action::Exit => {
                self.screen = Screen::Left;
                pet.say_goodbye(rules)
            }
        };
        events.emit(event);
    }

    /// Leaves a menu or a game that the action is no part of, and ends a nap that is in its way.
    fn prepare_for(&mut self, action: &Action, events: &mut impl Sink<Event>) {
        match (&self.screen, action.menu()) {
            (_, None) => {}
            (Screen::Menu(open), Some(menu)) if *open == menu => {}
            _ => self.return_to_main(events),
        }
        let needs_it_awake = matches!(
            action,
            Action::Feed(_) | Action::Play(_) | Action::Guess(_) | Action::Discipline
        );
        if needs_it_awake && let Some(woke) = self.save.pet.wake_from_nap() {
            events.emit(woke);
        }
    }

    fn return_to_main(&mut self, events: &mut impl Sink<Event>) {
        if let Screen::Playing(mini_game) = &self.screen {
            events.emit(mini_game.end(self.rules()));
        }
        self.screen = Screen::Menu(Menu::Main);
    }

    fn open(&mut self, menu: Menu, events: &mut impl Sink<Event>) {
        self.screen = Screen::Menu(menu);
        self.show_shop(events);
    }

    fn show_shop(&self, events: &mut impl Sink<Event>) {
        if let Screen::Menu(Menu::Shop) = self.screen {
            events.emit(Event::Shop {
                money: self.save.pet.money.get(),
                wares: self.save.owned.shop(self.data),
            });
        }
    }

    fn guess(&mut self, guess: Guess, events: &mut impl Sink<Event>) {
        let (rules, Save { pet, dice, .. }) = (self.rules(), &mut self.save);
        if let Screen::Playing(mini_game) = &mut self.screen
            && !mini_game.play(guess, pet, rules, dice, events)
        {
            self.return_to_main(events);
        }
    }

    fn wait(&mut self, time: Duration, events: &mut impl Sink<Event>) {
        let Save { pet, dice, .. } = &mut self.save;
        let (before, mut milestones) = (pet.clone(), Vec::new());
        pet.live(time, &self.data.biology, dice, &mut milestones);
        let seconds = Duration::from_millis(pet.lived_ms - before.lived_ms).as_secs();
        events.emit(Event::Waited { seconds });
        self.report_time(&before, milestones, events);
    }

    /// The milestones, then only what differs now, so that a week takes no longer to tell than
    /// an hour.
    fn report_time(&self, before: &Pet, milestones: Vec<Event>, events: &mut impl Sink<Event>) {
        milestones.into_iter().for_each(|event| events.emit(event));
        let now = &self.save.pet;
        if !now.is_alive() {
            return;
        }
        if let count @ 1.. = now.poops.get() - before.poops.get() {
            events.emit(Event::Pooped { count });
        }
        match (before.sleep, now.sleep) {
            (Sleep::Awake, Sleep::Napping) => events.emit(Event::FellAsleep),
            (Sleep::Napping, Sleep::Awake) => events.emit(Event::Woke { rested: true }),
            _ => {}
        }
        let call = now.call(self.rules());
        if let Some(reason) = call.filter(|_| call != before.call(self.rules())) {
            events.emit(Event::Called { reason });
        }
    }
}
