//! Plays one accepted answer.

use super::{Now, Tale, Verb, fight::Move, tale::Question};
use crate::{
    content::Id,
    engine::{Direction, Name, SeededDice},
    games::dungeon::{
        event::Event,
        world::{Ability, Item, Place, World},
    },
};

/// Something that the rules allow right now.
#[derive(Clone, Debug)]
pub enum Action {
    Walk(Direction),
    Travel(Id<Place>),
    Descend,
    Talk,
    Accept,
    Decline,
    Rest,
    Engage,
    Attack,
    Use(Id<Ability>),
    Run,
    Equip(Id<Item>),
    Drink(Id<Item>),
    Examine(Id<Item>),
    Drop(Id<Item>, u32),
    Take(Id<Item>, u32),
    Buy(Id<Item>, u32),
    Sell(Vec<(Id<Item>, u32)>),
    /// A verb without its object.
    Ask(Verb),
    Show(Page),
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Surroundings,
    Map,
    Quests,
    Player,
    Inventory,
}

pub struct Turn<'a> {
    pub world: &'static World,
    pub name: &'a Name,
    pub seed: u64,
    pub tale: &'a mut Tale,
    pub dice: &'a mut SeededDice,
    pub events: Vec<Event>,
}

impl Turn<'_> {
    pub fn play(&mut self, action: Action) {
        self.tale.question = None;
        let moves_the_story = action.moves_the_story() || self.tale.fight.is_some();
        match action {
            Action::Walk(direction) => self.walk(direction),
            Action::Travel(place) => self.enter(&place),
            Action::Descend => self.descend(),
            Action::Talk => self.talk(),
            Action::Accept => self.accept(),
            Action::Decline => self.decline(),
            Action::Rest => self.rest(),
            Action::Engage => self.engage(),
            Action::Attack => self.round(Move::Attack),
            Action::Use(ability) => self.round(Move::Ability(&ability)),
            Action::Run => self.run(),
            Action::Equip(item) => self.equip(item),
            Action::Drink(item) => self.drink(item),
            Action::Examine(item) => self.examine(&item),
            Action::Drop(item, count) => self.drop(item, count),
            Action::Take(item, count) => self.take(&item, count),
            Action::Buy(item, count) => self.buy(item, count),
            Action::Sell(lots) => self.sell(lots),
            Action::Ask(verb) => self.ask(verb),
            Action::Show(page) => self.show(page),
            Action::Back => {}
        }
        if moves_the_story {
            self.point_the_way();
        }
    }

    /// Tells again whatever leads up to the prompt, for a tale just begun or resumed.
    pub fn recap(&mut self) {
        self.show(Page::Surroundings);
        match self.tale.question {
            Some(Question::MenuItem) => self.talk(),
            Some(Question::Which(verb)) => self.ask(verb),
            None => self.point_the_way(),
        }
    }

    pub(super) fn now(&self) -> Now<'_> {
        Now {
            world: self.world,
            name: self.name,
            tale: self.tale,
        }
    }

    pub(super) fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    pub(super) fn show(&mut self, page: Page) {
        let now = self.now();
        let event = match page {
            Page::Surroundings if now.tale.fight.is_some() => return self.size_up(),
            Page::Surroundings => Event::Place(now.surroundings()),
            Page::Map => Event::Map(now.chart()),
            Page::Quests => now.quest_book(),
            Page::Player => Event::Player(now.sheet()),
            Page::Inventory => now.inventory(),
        };
        self.emit(event);
    }

    fn ask(&mut self, verb: Verb) {
        self.tale.question = Some(Question::Which(verb));
        let now = self.now();
        match verb {
            Verb::Buy => self.emit(Event::Wares { items: now.wares() }),
            Verb::Sell => self.emit(Event::Bids { items: now.bids() }),
            _ => {}
        }
    }

    fn point_the_way(&mut self) {
        if self.tale.fight.is_none() && self.tale.question.is_none() {
            self.emit(Event::Lead(self.now().lead()));
        }
    }
}

impl Action {
    /// Whether what to do next may be different afterwards.
    fn moves_the_story(&self) -> bool {
        match self {
            Self::Show(page) => *page == Page::Surroundings,
            Self::Examine(_) | Self::Back => false,
            _ => true,
        }
    }
}
