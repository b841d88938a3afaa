//! Plays one accepted answer.

use std::collections::BTreeSet;

use super::round::Move;
use crate::{
    content::Id,
    engine::{Direction, Name, SeededDice},
    games::dungeon::{
        data::{Item, Page, Place, Verb, World},
        event::{Event, ItemInfo, Location, OptionInfo},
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
    Wait,
    Choose(Box<OptionInfo>),
    Talk,
    /// A subject, and what the person here says on it.
    Hear(String, &'static str),
    Locate(Location),
    Accept,
    Decline,
    Rest,
    StartFight,
    Round(Move),
    /// A round against one of two monsters, by its place among them.
    Aim(Move, usize),
    Equip(Id<Item>),
    Drink(Id<Item>),
    Wear(Id<Item>),
    Examine(Id<Item>),
    /// Scenery, a person or a monster: its name and its description.
    Describe(&'static str, &'static str),
    Drop(Vec<(Id<Item>, u32)>),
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
            Action::Wait => {
                self.emit(Event::Waited);
                self.round(Move::Spent, None);
            }
            Action::Hear(subject, text) => {
                self.say(Some(text));
                self.state.it = Some(subject);
            }
            Action::Locate(location) => self.emit(Event::Located(location)),
            Action::Descend => self.descend(),
            Action::Talk => self.talk(),
            Action::Accept => self.accept(),
            Action::Decline => self.decline(),
            Action::Rest => self.rest(),
            Action::StartFight => self.start_fight(),
            Action::Round(chosen) => self.round(chosen, None),
            Action::Aim(chosen, target) => self.round(chosen, Some(target)),
            Action::GoToRoom(room) => self.go_to_room(room),
            Action::Choose(option) => self.choose(*option),
            Action::Wear(item) => self.wear(item),
            Action::Describe(name, text) => self.describe(name, text),
            Action::Equip(item) => self.equip(item),
            Action::Drink(item) => self.drink(item),
            Action::Examine(item) => self.examine(&item),
            Action::Drop(lots) => self.drop(lots),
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
        self.note_it();
    }

    /// `it` is the one thing that the last turn to name any was about.
    fn note_it(&mut self) {
        let mut named = BTreeSet::new();
        for event in &self.events {
            match event {
                Event::Gained { items } => named.extend(items.iter().map(|it| it.item.as_str())),
                Event::Place(here) => named.extend(here.items.iter().map(|(it, _)| it.as_str())),
                Event::Equipped(ItemInfo { item, .. })
                | Event::Examined(ItemInfo { item, .. })
                | Event::Worn { item, .. }
                | Event::Drank { item, .. }
                | Event::Dropped { item, .. }
                | Event::Sold { item, .. } => named.extend([item.as_str()]),
                Event::Described { name, .. } => named.extend([*name]),
                Event::Located(it) => {
                    named.extend([it.name.as_deref().unwrap_or(it.place.as_str())]);
                }
                Event::FightStart(status) => {
                    named.insert(status.monster.as_str());
                    named.extend(status.partner.iter().map(|it| it.monster.as_str()));
                }
                _ => {}
            }
        }
        if let Some(&first) = named.first() {
            self.state.it = (named.len() == 1).then(|| first.to_owned());
        }
    }

    /// Tells again whatever leads up to the prompt, for a game just begun or resumed.
    pub fn recap(&mut self) {
        let it = self.state.it.clone();
        self.show(Page::Look);
        self.play(match self.state.question {
            Some(Question::Offer) => Action::Talk,
            Some(Question::Which(verb)) => Action::Ask(verb),
            None => Action::Back,
        });
        self.state.it = it;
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
            Page::Exits => Event::Exits {
                exits: state.exits(),
            },
            // Each has a hint in it, so `hints` reports it.
            Page::Quests | Page::Hint => return,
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
