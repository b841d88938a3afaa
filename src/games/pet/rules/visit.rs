//! What each action of a visit does.

use std::time::Duration;

use crate::engine::{NullSink, Resumed, Sink};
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
        visit.update_album();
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
        if !visit.begin_days(events) && alive {
            visit.report_today(events);
        }
        if let Some(clock) = clock.filter(|&clock| alive && clock != before.clock) {
            visit.apply(Action::Clock(clock), events);
        }
        visit
    }

    pub fn apply(&mut self, action: Action, events: &mut impl Sink<Event>) {
        let mut happened = Vec::new();
        self.prepare_for(&action, &mut happened);
        self.act(action, &mut happened);
        if self.save.pet.is_alive() {
            let granted = self.grant_wish(&happened);
            happened.extend(granted);
        }
        happened.into_iter().for_each(|event| events.emit(event));
    }

    fn act(&mut self, action: Action, events: &mut Vec<Event>) {
        let (data, rules) = (self.data, self.rules());
        let Save {
            pet,
            owned,
            dice,
            diary,
            ..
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
                events.emit(pet.feed(&id, &data.foods[&id], rules));
                let refilled = pet.refill_feeder(rules);
                return events.extend(refilled.filter(|_| pet.is_alive()));
            }
            Action::Buy(item, count) => {
                let cost = item.price * count;
                owned.add(&item, count);
                pet.money.shift(-cost.cast_signed());
                events.emit(Event::Bought {
                    item: item.name,
                    count,
                    cost,
                    stars: 0,
                    money: pet.money.get(),
                });
                return self.show_contents(events);
            }
            Action::Clean => pet.clean(),
            Action::Medicine => pet.give_medicine(),
            Action::Discipline => pet.discipline(rules),
            Action::Light(on) => pet.switch_light(on, rules),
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
            Action::Stroke => {
                diary.strokes = diary.strokes.saturating_add(1);
                let (count, cheered) = (diary.strokes, pet.cuddle(rules));
                Event::Stroked { count, cheered }
            }
            Action::Greet => return events.extend(self.greet()),
            Action::ShowWish => Event::Wish {
                wish: diary.wish.clone(),
            },
            Action::BuyProduct(id, count) => {
                self.buy_product(&id, count, events);
                return self.show_contents(events);
            }
            Action::Treat(id) => self.give_treat(id),
            Action::Wear(hat) => {
                pet.hat.clone_from(&hat);
                Event::Wore { hat }
            }
            Action::Place(furniture) => {
                self.place(&furniture);
                Event::Placed { furniture }
            }
            Action::Practise(id) => self.practise(id),
            Action::ShowPage(index) => Event::AlbumPage(self.album().swap_remove(index)),
            Action::Ask(ambiguity) => return self.screen = Screen::Which(ambiguity),
            Action::AskToRetire => return self.screen = Screen::Retiring,
            Action::Retire => return self.retire(events),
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
            Action::Feed(_)
                | Action::Play(_)
                | Action::Guess(_)
                | Action::Discipline
                | Action::Treat(_)
                | Action::Practise(_)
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
        self.show_contents(events);
    }

    /// What the open menu holds, where that is more than its choices say.
    fn show_contents(&self, events: &mut impl Sink<Event>) {
        let (money, stars) = (self.save.pet.money.get(), self.save.pet.stars.get());
        events.emit(match self.screen {
            Screen::Menu(Menu::Shop) => Event::Shop {
                money,
                wares: self.save.owned.shop(self.data),
            },
            Screen::Menu(Menu::Market) => Event::Market {
                money,
                stars,
                products: self.market(),
            },
            Screen::Menu(Menu::Album) => Event::Album {
                pages: self.album(),
            },
            _ => return,
        });
    }

    fn guess(&mut self, guess: Guess, events: &mut impl Sink<Event>) {
        let (rules, Save { pet, dice, .. }) = (self.rules(), &mut self.save);
        if let Screen::Playing(mini_game) = &mut self.screen
            && !mini_game.play(guess, pet, rules, dice, events)
        {
            self.return_to_main(events);
        }
    }

    /// Whether the pet would be gone by the end of this wait.
    pub fn would_die_within(&self, time: Duration) -> bool {
        let (mut pet, mut dice) = (self.save.pet.clone(), self.save.dice.clone());
        pet.live(time, &self.data.biology, &mut dice, &mut NullSink);
        !pet.is_alive()
    }

    fn wait(&mut self, time: Duration, events: &mut impl Sink<Event>) {
        let Save { pet, dice, .. } = &mut self.save;
        let (before, mut milestones) = (pet.clone(), Vec::new());
        pet.live(time, &self.data.biology, dice, &mut milestones);
        let seconds = Duration::from_millis(pet.lived_ms - before.lived_ms).as_secs();
        events.emit(Event::Waited { seconds });
        self.report_time(&before, milestones, events);
        self.begin_days(events);
    }

    /// The milestones, then only what differs now, so that a week takes no longer to tell than
    /// an hour.
    fn report_time(&mut self, before: &Pet, milestones: Vec<Event>, events: &mut impl Sink<Event>) {
        for event in milestones {
            if let Event::Evolved { to, .. } = &event {
                self.save.album.insert(to.clone());
            }
            events.emit(event);
        }
        let now = &self.save.pet;
        if !now.is_alive() {
            return;
        }
        if let Some(helped) = now.aids.help_since(&before.aids) {
            events.emit(helped);
        }
        if now.restless && !before.restless {
            events.emit(Event::Restless);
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
