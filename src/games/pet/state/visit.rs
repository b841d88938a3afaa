//! Time spent with a living pet: which menu is open, and what can be asked for.

use std::time::Duration;

use super::{
    items::ShopItem,
    mini_game::{Guess, MiniGameState},
    pet::Clock,
    save::Save,
};
use crate::content::Id;
use crate::games::pet::data::{Food, MiniGame, PetData, Product, Rules, Trick};

pub struct Visit {
    pub data: &'static PetData,
    pub save: Save,
    pub screen: Screen,
}

#[derive(Clone, Debug)]
pub enum Screen {
    Menu(Menu),
    Playing(MiniGameState),
    Which(Ambiguity),
    /// Asking whether to retire.
    Retiring,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Main,
    Food,
    Shop,
    Games,
    Care,
    Market,
    Tricks,
    Room,
    Album,
}

/// A word that is part of several names, such as the fish of `feed fish`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ambiguity {
    pub word: String,
    pub meanings: Vec<(String, Action)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Open(Menu),
    Stats,
    Feed(Id<Food>),
    Buy(ShopItem, u32),
    Play(Id<MiniGame>),
    Guess(Guess),
    Clean,
    Medicine,
    Discipline,
    Light(bool),
    Sitter(bool),
    Clock(Clock),
    Wait(Duration),
    Exit,
    Ask(Ambiguity),
    Stroke,
    Greet,
    ShowWish,
    BuyProduct(Id<Product>, u32),
    Treat(Id<Product>),
    Wear(Option<Id<Product>>),
    Place(Id<Product>),
    Practise(Id<Trick>),
    /// The album's page of this index.
    ShowPage(usize),
    AskToRetire,
    Retire,
}

impl Action {
    /// The menu that lists it. Given from any other, it leads back to the main one.
    pub fn menu(&self) -> Option<Menu> {
        Some(match self {
            Self::Wait(_) | Self::Guess(_) | Self::Stroke => return None,
            Self::ShowWish | Self::Ask(_) | Self::Greet | Self::AskToRetire | Self::Retire => {
                Menu::Main
            }
            Self::BuyProduct(..) => Menu::Market,
            Self::Wear(_) | Self::Place(_) => Menu::Room,
            Self::Practise(_) => Menu::Tricks,
            Self::ShowPage(_) => Menu::Album,
            Self::Open(_) | Self::Stats | Self::Light(_) | Self::Exit => Menu::Main,
            Self::Feed(_) | Self::Treat(_) => Menu::Food,
            Self::Buy(..) => Menu::Shop,
            Self::Play(_) => Menu::Games,
            Self::Clean | Self::Medicine | Self::Discipline => Menu::Care,
            Self::Sitter(_) | Self::Clock(_) => Menu::Care,
        })
    }
}

impl Visit {
    pub fn new(data: &'static PetData, save: Save) -> Self {
        let screen = Screen::Menu(Menu::Main);
        Self { data, save, screen }
    }

    pub fn rules(&self) -> &'static Rules {
        &self.data.biology.rules
    }
}
