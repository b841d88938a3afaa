//! Time spent with a living pet: which menu is open, and what each action does.

use std::time::Duration;

use super::Save;
use crate::{
    content::Id,
    engine::{Resumed, Sink},
    games::pet::{
        Event,
        data::{Food, Pastime, PetData, Rules},
        rules::{Bout, Clock, Pet, Side, Sleep, Ware},
    },
};

pub struct Visit {
    pub(super) data: &'static PetData,
    pub save: Save,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub enum Place {
    Menu(Menu),
    Playing(Bout),
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Main,
    Food,
    Shop,
    Games,
    Care,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Open(Menu),
    Stats,
    Feed(Id<Food>),
    Buy(Ware, u32),
    Play(Id<Pastime>),
    Guess(Side),
    Clean,
    Medicine,
    Discipline,
    Light(bool),
    Sitter(bool),
    Clock(Clock),
    Wait(Duration),
    Exit,
}

impl Action {
    /// The menu that lists it. Given from any other, it leads back to the main one.
    fn menu(&self) -> Option<Menu> {
        Some(match self {
            Self::Wait(_) | Self::Guess(_) => return None,
            Self::Open(_) | Self::Stats | Self::Light(_) | Self::Exit => Menu::Main,
            Self::Feed(_) => Menu::Food,
            Self::Buy(..) => Menu::Shop,
            Self::Play(_) => Menu::Games,
            Self::Clean | Self::Medicine | Self::Discipline => Menu::Care,
            Self::Sitter(_) | Self::Clock(_) => Menu::Care,
        })
    }
}

impl Visit {
    pub(super) fn new(data: &'static PetData, save: Save) -> Self {
        let place = Place::Menu(Menu::Main);
        Self { data, save, place }
    }

    pub(super) fn resume(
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
        if before.lives_unwatched() && away >= Duration::from_mins(1) {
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

    pub fn rules(&self) -> &'static Rules {
        &self.data.biology.rules
    }

    pub(super) fn apply(&mut self, action: Action, events: &mut impl Sink<Event>) {
        self.prepare_for(&action, events);
        let (data, rules) = (self.data, self.rules());
        let Save {
            pet,
            belongings,
            dice,
            ..
        } = &mut self.save;
        let event = match action {
            Action::Open(menu) => return self.open(menu, events),
            Action::Wait(time) => return self.wait(time, events),
            Action::Guess(side) => return self.guess(side, events),
            Action::Play(id) => {
                let bout = Bout::begin((&id, &data.games[&id]), pet, rules, dice, events);
                return self.place = Place::Playing(bout);
            }
            Action::Stats => Event::Stats(pet.stats(rules)),
            Action::Feed(id) => {
                if !pet.is_full() {
                    belongings.use_up(&id, &data.foods[&id]);
                }
                pet.feed(&id, &data.foods[&id], rules)
            }
            Action::Buy(ware, count) => {
                events.emit(belongings.buy(&ware, count, pet));
                return self.show_wares(events);
            }
            Action::Clean => pet.clean(),
            Action::Medicine => pet.give_medicine(),
            Action::Discipline => pet.scold(rules),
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
                self.place = Place::Left;
                pet.say_goodbye(rules)
            }
        };
        events.emit(event);
    }

    /// Leaves a menu or a game that the action is no part of, and ends a nap that is in its way.
    fn prepare_for(&mut self, action: &Action, events: &mut impl Sink<Event>) {
        match (&self.place, action.menu()) {
            (_, None) => {}
            (Place::Menu(open), Some(menu)) if *open == menu => {}
            _ => self.return_to_main(events),
        }
        let needs_it_awake = matches!(
            action,
            Action::Feed(_) | Action::Play(_) | Action::Guess(_) | Action::Discipline
        );
        if needs_it_awake && let Some(woke) = self.save.pet.rouse() {
            events.emit(woke);
        }
    }

    fn return_to_main(&mut self, events: &mut impl Sink<Event>) {
        if let Place::Playing(bout) = &self.place {
            events.emit(bout.end(self.rules()));
        }
        self.place = Place::Menu(Menu::Main);
    }

    fn open(&mut self, menu: Menu, events: &mut impl Sink<Event>) {
        self.place = Place::Menu(menu);
        self.show_wares(events);
    }

    fn show_wares(&self, events: &mut impl Sink<Event>) {
        if let Place::Menu(Menu::Shop) = self.place {
            events.emit(Event::Shop {
                money: self.save.pet.money.get(),
                wares: self.save.belongings.shop(self.data),
            });
        }
    }

    fn guess(&mut self, side: Side, events: &mut impl Sink<Event>) {
        let (rules, Save { pet, dice, .. }) = (self.rules(), &mut self.save);
        if let Place::Playing(bout) = &mut self.place
            && !bout.play(side, pet, rules, dice, events)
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
