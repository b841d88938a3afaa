//! What each action of a visit does.

use std::time::Duration;

use jiff::civil::DateTime;

use crate::engine::{NullSink, Resumed, Sink};
use crate::games::pet::{
    data::PetData,
    event::Event,
    state::{
        Action, Guess, Menu, Meter, MiniGameState, Outlook, Pet, Save, Screen, Sleep, StartOptions,
        Visit,
    },
};

impl Visit {
    /// The first visit to a pet that has just hatched.
    pub fn begin(
        data: &'static PetData,
        save: Save,
        options: &StartOptions,
        events: &mut impl Sink<Event>,
    ) -> Self {
        let mut visit = Self::new(data, save);
        visit.update_album();
        let days = visit.set_date(options.now);
        visit.begin_days(days, events);
        if options.is_live && options.clock.is_none() {
            visit.screen = Screen::Clocks;
        }
        visit
    }

    pub fn resume(
        data: &'static PetData,
        Resumed { save, away }: Resumed<Save>,
        options: &StartOptions,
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
        // Without a date at both of its ends, only the absence's length can tell the days.
        let undated = match visit.save.diary.date.and(options.now) {
            Some(_) => 0,
            None => visit.days_in(visit.lived_since(&before)),
        };
        let days = undated + visit.set_date(options.now);
        if before.ages_while_closed() && away >= Duration::from_mins(1) {
            events.emit(Event::Returned {
                seconds: away.as_secs(),
                before: before.stats(visit.rules()),
                after: visit.save.pet.stats(visit.rules()),
            });
        }
        visit.report_time(&before, milestones, events);
        let alive = visit.save.pet.is_alive();
        if !visit.begin_days(days, events) && alive {
            visit.report_today(events);
        }
        if let Some(clock) = options
            .clock
            .filter(|&clock| alive && clock != before.clock)
        {
            visit.apply(Action::Clock(clock), events);
        }
        visit
    }

    /// Sets a living pet by the keeper's clock, and gives the days that are then due.
    fn set_date(&mut self, now: Option<DateTime>) -> u64 {
        let Some(now) = now.filter(|_| self.save.pet.is_alive()) else {
            return 0;
        };
        self.now = Some(now);
        self.save.pet.set_time_of_day(Some(now.time().into()));
        self.days_until(now.date())
    }

    pub fn outlook(&self) -> Outlook {
        let (pet, safe_time) = (&self.save.pet, self.save.safe_time(&self.data.biology));
        Outlook {
            safe_seconds: safe_time.map(|it| it.as_secs()),
            kept_up: pet.is_night() && !pet.is_asleep() && !pet.sitter,
        }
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
            Action::Wait(time) => return self.pass(time, Self::days_in, events),
            Action::Tick(time) => return self.pass(time, |_, _| 0, events),
            Action::Date(now) => return self.follow_date(now, events),
            Action::SetHour(hour, to) => pet.set_hour(hour, to, rules),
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
                let time = pet.time_of_day().or(self.now.map(|it| it.time().into()));
                pet.clock = clock;
                pet.set_time_of_day(time);
                Event::Clock { clock }
            }
            Action::Exit => self.say_goodbye(),
            Action::ExitWithSitter => {
                pet.sitter = true;
                events.emit(Event::Sitter { on: true });
                self.say_goodbye()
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
            (Screen::Clocks, _) => self.return_to_main(events),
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
        if needs_it_awake && let Some(woke) = self.save.pet.rouse(self.rules()) {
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

    /// `days` says how many of the home's begin, given the time that the pet lived through.
    fn pass(
        &mut self,
        time: Duration,
        days: fn(&mut Self, Duration) -> u64,
        events: &mut impl Sink<Event>,
    ) {
        let Save { pet, dice, .. } = &mut self.save;
        let (before, mut milestones) = (pet.clone(), Vec::new());
        pet.live(time, &self.data.biology, dice, &mut milestones);
        let lived = self.lived_since(&before);
        events.emit(Event::Waited {
            seconds: lived.as_secs(),
        });
        self.report_time(&before, milestones, events);
        let days = days(self, lived);
        self.begin_days(days, events);
    }

    fn lived_since(&self, before: &Pet) -> Duration {
        Duration::from_millis(self.save.pet.lived_ms - before.lived_ms)
    }

    fn follow_date(&mut self, now: DateTime, events: &mut impl Sink<Event>) {
        let before = self.save.pet.clone();
        let days = self.set_date(Some(now));
        self.report_time(&before, Vec::new(), events);
        self.begin_days(days, events);
    }

    fn say_goodbye(&mut self) -> Event {
        self.screen = Screen::Left;
        let (outlook, rules) = (self.outlook(), self.rules());
        self.save.pet.say_goodbye(outlook, rules)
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
            (Sleep::Awake | Sleep::Napping, Sleep::Abed) => events.emit(Event::Bedtime),
            (Sleep::Napping | Sleep::Abed | Sleep::LightOff, Sleep::Awake) => {
                events.emit(Event::Woke { rested: true })
            }
            _ => {}
        }
        let call = now.call(self.rules());
        if let Some(reason) = call.filter(|_| call != before.call(self.rules())) {
            events.emit(Event::Called { reason });
        }
    }
}
