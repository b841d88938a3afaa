//! Each new day: its wish, its visitor and perhaps a birthday.
//!
//! Nothing here moves the pet's meters or money, or rolls its dice, so a script that knows
//! nothing of wishes and visitors plays the same with them as without.

use std::time::Duration;

use jiff::civil::Date;

use crate::games::pet::{
    data::{Day, Product, Visitor, Want, Wish},
    event::Event,
    state::{MAX_WAIT, Meter, Visit},
};
use crate::{
    content::Id,
    engine::{Dice, Sink},
};

const DAY_MS: u64 = 86_400_000;
const MAX_DAYS_AT_ONCE: u64 = MAX_WAIT.as_millis() as u64 / DAY_MS + 1;
/// No two clocks on Earth are further apart, in dates.
const FARTHEST_TRAVEL: i64 = 2;
/// For a pet whose time stands still, a longer gap is as likely a wrong clock, and counts as one.
const LONGEST_GAP: u64 = 31;

impl Visit {
    /// The days that the keeper's calendar has brought. No date brings one twice.
    pub(super) fn days_until(&mut self, today: Date) -> u64 {
        let latest = self.save.diary.date.get_or_insert(today);
        let days = today.duration_since(*latest).as_hours() / 24;
        if (-FARTHEST_TRAVEL..=0).contains(&days) {
            return 0;
        }
        // Further back, one of the two clocks was wrong, and the days go on from this one.
        *latest = today;
        match u64::try_from(days).unwrap_or(0) {
            days if days > LONGEST_GAP && !self.save.pet.ages_while_closed() => 1,
            days => days,
        }
    }

    /// The days that skipping ahead brings: one for every 24 hours.
    pub(super) fn days_in(&mut self, skipped: Duration) -> u64 {
        let waited = &mut self.save.diary.waited_ms;
        let total = *waited % DAY_MS + skipped.as_millis() as u64;
        *waited = total % DAY_MS;
        total / DAY_MS
    }

    /// Begins so many days, and a new home's first. Says whether there was any.
    pub(super) fn begin_days(&mut self, days: u64, events: &mut impl Sink<Event>) -> bool {
        let last_seen = self.save.diary.day;
        let days = (days + u64::from(last_seen == 0)).min(MAX_DAYS_AT_ONCE);
        let mut birthdays = Vec::new();
        for _ in 0..days {
            let diary = &mut self.save.diary;
            diary.day = diary.day.saturating_add(1);
            diary.pet_day = diary.pet_day.saturating_add(1);
            birthdays.extend(self.celebrate());
            self.save.diary.visitor = self.roll_visitor();
            self.save.diary.wish = self.roll_wish();
        }
        if days > 0 && self.save.pet.is_alive() {
            events.emit(self.news_since(last_seen));
            birthdays.into_iter().for_each(|event| events.emit(event));
            self.report_today(events);
        }
        days > 0
    }

    /// What is still waiting for the keeper.
    pub(super) fn report_today(&self, events: &mut impl Sink<Event>) {
        if let Some(visitor) = self.save.diary.visitor.clone() {
            events.emit(Event::Visitor { visitor });
        }
        if let wish @ Some(_) = self.save.diary.wish.clone() {
            events.emit(Event::Wish { wish });
        }
    }

    fn news_since(&self, last_seen: u32) -> Event {
        let (data, day) = (self.data, self.save.diary.day);
        let is_new = |from: Day| last_seen < from.get() && from.get() <= day;
        let products = data
            .market
            .iter()
            .filter(|(_, it)| it.is_on_sale(day) && is_new(it.from_day));
        let tricks = data.tricks.iter().filter(|(_, it)| is_new(it.from_day));
        Event::NewDay {
            day,
            products: products.map(|(id, _)| id.clone()).collect(),
            tricks: tricks.map(|(id, _)| id.clone()).collect(),
        }
    }

    fn celebrate(&mut self) -> Option<Event> {
        let weeks = self.birthday()?;
        let stars = self.rules().birthday_stars;
        self.save.pet.stars.shift(stars.signed());
        let is_due = |product: &Product| product.birthday.is_some_and(|due| due.get() <= weeks);
        let mut presents = self.data.market.iter().filter(|(_, it)| is_due(it));
        let gift = presents.find(|(id, _)| !self.save.owned.products.has(id));
        let gift = gift.map(|(id, _)| id.clone());
        if let Some(gift) = &gift {
            self.receive(gift, 1);
        }
        let stars = stars.get();
        Some(Event::Birthday { weeks, stars, gift })
    }

    /// Strangers call in the order of their days, and call again until they are greeted.
    fn roll_visitor(&mut self) -> Option<Id<Visitor>> {
        let (rules, diary) = (self.rules(), &mut self.save.diary);
        let due = self
            .data
            .visitors
            .iter()
            .filter(|(_, it)| it.from_day.get() <= diary.day);
        let (friends, strangers): (Vec<_>, Vec<_>) =
            due.partition(|(id, _)| diary.greetings.has(id));
        let caller = match strangers.iter().min_by_key(|(_, it)| it.from_day) {
            Some(stranger) => stranger,
            None if diary.dice.chance(rules.visitor_chance.get()) => diary.dice.pick(&friends)?,
            None => return None,
        };
        Some(caller.0.clone())
    }

    pub(super) fn greet(&mut self) -> Option<Event> {
        let visitor = self.save.diary.visitor.take()?;
        self.save.diary.greetings.add(&visitor, 1);
        let calls = self.save.diary.greetings.count(&visitor);
        let gift = self.data.visitors[&visitor].gift.as_ref();
        let gift = gift.filter(|gift| calls == 1 && !self.save.owned.products.has(gift));
        let gift = gift.map(|gift| self.data.market.spelt(gift).clone());
        match &gift {
            Some(gift) => self.receive(gift, 1),
            None => self.save.pet.stars.shift(1),
        }
        Some(Event::Greeted {
            visitor,
            calls,
            gift,
        })
    }

    fn roll_wish(&mut self) -> Option<Id<Wish>> {
        let possible = self
            .data
            .wishes
            .iter()
            .filter(|(_, it)| self.can_grant(&it.wants));
        let mut possible: Vec<&Id<Wish>> = possible.map(|(id, _)| id).collect();
        let diary = &mut self.save.diary;
        if possible.iter().all(|id| diary.wished.contains(id)) {
            diary.wished.clear();
        }
        possible.retain(|id| !diary.wished.contains(id));
        let wish = (*diary.dice.pick(&possible)?).clone();
        diary.wished.insert(wish.clone());
        Some(wish)
    }

    fn can_grant(&self, want: &Want) -> bool {
        let (data, save) = (self.data, &self.save);
        match want {
            Want::Stroke | Want::Bedtime | Want::Clean => true,
            Want::Lesson => self.tricks().any(|(id, it)| !save.diary.has_learnt(id, it)),
            Want::Eat(id) => {
                let food = &data.foods[id];
                food.health(save.pet.kind) >= 0 && save.owned.has_or_restocks(id, food)
            }
            Want::Treat(id) => data.market[id].is_on_sale(save.diary.day),
            Want::Play(id) => save.owned.can_play(&data.games[id]),
            Want::Wear(id) => save.owned.products.has(id) && save.pet.hat.as_ref() != Some(id),
            Want::Perform(id) => save.diary.has_learnt(id, &data.tricks[id]),
        }
    }

    /// Grants today's wish, if one of these events is what it asked for.
    pub(super) fn grant_wish(&mut self, happened: &[Event]) -> Option<Event> {
        let wishes = &self.data.wishes;
        let is_granted =
            |id: &mut Id<Wish>| happened.iter().any(|it| grants(it, &wishes[id].wants));
        let wish = self.save.diary.wish.take_if(is_granted)?;
        self.save.pet.stars.shift(1);
        let stars = self.save.pet.stars.get();
        Some(Event::WishGranted { wish, stars })
    }

    /// A pet has one every week. If that is today, how many weeks it has been here.
    pub fn birthday(&self) -> Option<u32> {
        let days = self.save.diary.pet_day.checked_sub(1)?;
        let weeks = u32::try_from(days / 7).ok()?;
        (weeks > 0 && days.is_multiple_of(7)).then_some(weeks)
    }
}

fn grants(event: &Event, want: &Want) -> bool {
    match (want, event) {
        (Want::Stroke, Event::Stroked { .. })
        | (Want::Bedtime, Event::Light { on: false })
        | (Want::Clean, Event::Cleaned { .. })
        | (Want::Lesson, Event::Taught { .. }) => true,
        (Want::Eat(id), Event::Ate { food, .. }) => id == food,
        (Want::Treat(id), Event::Treated { treat }) => id == treat,
        (Want::Play(id), Event::GameEnd { game, points, .. }) => id == game && *points > 0,
        (Want::Wear(id), Event::Wore { hat }) => Some(id) == hat.as_ref(),
        (Want::Perform(id), Event::Performed { trick, .. }) => id == trick,
        _ => false,
    }
}
