//! Plays one accepted answer.

use super::round::Move;
use crate::{
    content::Id,
    engine::{Direction, Name, SeededDice},
    games::dungeon::{
        data::{Item, Page, Place, Verb, World},
        event::{Event, OptionInfo},
        state::{Question, State, StateView},
    },
};

/// Something that the rules allow right now.
#[derive(Clone, Debug)]
pub enum Action {
    Walk(Direction),
    Travel(Id<Place>),
    GoToRoom(usize),
    Descend,
    Choose(Box<OptionInfo>),
    Talk,
    Accept,
    Decline,
    Rest,
    StartFight,
    Round(Move),
    Equip(Id<Item>),
    Drink(Id<Item>),
    Wear(Id<Item>),
    Examine(Id<Item>),
    /// Scenery, a person or a monster: its name and its description.
    Describe(&'static str, &'static str),
    Drop(Id<Item>, u32),
    Take(Vec<(Id<Item>, u32)>),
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
        let (world, menu) = (self.world, self.view().asked_which());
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
            Action::Round(chosen) => self.round(chosen),
            Action::GoToRoom(room) => self.go_to_room(room),
            Action::Choose(option) => self.choose(*option),
            Action::Wear(item) => self.wear(item),
            Action::Describe(name, text) => self.describe(name, text),
            Action::Equip(item) => self.equip(item),
            Action::Drink(item) => self.drink(item),
            Action::Examine(item) => self.examine(&item),
            Action::Drop(item, count) => self.drop(item, count),
            Action::Take(lots) => self.take(lots),
            Action::Buy(item, count) => {
                self.buy(item.clone(), count);
                world.mode.after_deal(self, Some(item), menu);
            }
            Action::Sell(lots) => {
                self.sell(lots);
                world.mode.after_deal(self, None, menu);
            }
            Action::Ask(verb) => self.ask(verb),
            Action::Show(page) => self.show(page),
            Action::Back => {}
        }
        self.events
            .extend(self.view().encounter().map(Event::Encounter));
    }

    /// Tells again whatever leads up to the prompt, for a game just begun or resumed.
    pub fn recap(&mut self) {
        self.show(Page::Look);
        self.play(match self.state.question {
            Some(Question::Offer) => Action::Talk,
            Some(Question::Which(verb)) => Action::Ask(verb),
            None => Action::Back,
        });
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

    pub fn ask(&mut self, verb: Verb) {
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
