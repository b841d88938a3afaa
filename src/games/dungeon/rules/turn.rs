//! Plays one accepted answer.

use super::fight::Move;
use crate::{
    content::Id,
    engine::{Direction, Name, SeededDice},
    games::dungeon::{
        data::{Ability, Item, Page, Place, Verb, World},
        event::Event,
        state::{Question, State, StateView},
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
    StartFight,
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

pub struct Turn<'a> {
    pub world: &'static World,
    pub name: &'a Name,
    pub seed: u64,
    pub state: &'a mut State,
    pub dice: &'a mut SeededDice,
    pub events: Vec<Event>,
}

impl Turn<'_> {
    pub fn play(&mut self, action: Action) {
        self.state.question = None;
        match action {
            Action::Walk(direction) => self.walk(direction),
            Action::Travel(place) => self.enter(&place),
            Action::Descend => self.descend(),
            Action::Talk => self.talk(),
            Action::Accept => self.accept(),
            Action::Decline => self.decline(),
            Action::Rest => self.rest(),
            Action::StartFight => self.start_fight(),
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
    }

    /// Tells again whatever leads up to the prompt, for a game just begun or resumed.
    pub fn recap(&mut self) {
        self.show(Page::Look);
        match self.state.question {
            Some(Question::Offer) => self.talk(),
            Some(Question::Which(verb)) => self.ask(verb),
            None => {}
        }
    }

    pub fn view(&self) -> StateView<'_> {
        StateView {
            world: self.world,
            name: self.name,
            state: self.state,
        }
    }

    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn show(&mut self, page: Page) {
        let state = self.view();
        let event = match page {
            Page::Look if state.fight.is_some() => return self.show_fight(),
            Page::Look => Event::Place(state.place_info()),
            Page::Map => Event::Map(state.map()),
            // It ends in a hint, so `hints` reports it.
            Page::Quests => return,
            Page::Player => Event::Player(state.stats()),
            Page::Inventory => state.inventory(),
        };
        self.emit(event);
    }

    fn ask(&mut self, verb: Verb) {
        self.state.question = Some(Question::Which(verb));
        let state = self.view();
        match verb {
            Verb::Buy => self.emit(Event::Wares {
                items: state.wares(),
            }),
            Verb::Sell => self.emit(Event::Bids {
                items: state.sellable(),
            }),
            _ => {}
        }
    }
}
