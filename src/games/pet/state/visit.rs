//! Time spent with a living pet: which menu is open, and what can be asked for.

use std::time::Duration;

use jiff::civil::DateTime;

use super::{
    hours::{Hour, TimeOfDay},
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
    /// The keeper's date and time, as last told.
    pub now: Option<DateTime>,
}

#[derive(Clone, Debug)]
pub enum Screen {
    Menu(Menu),
    Playing(MiniGameState),
    Which(Ambiguity),
    /// Asking whether to retire.
    Retiring,
    /// Asking which clock. It reads answers as the main menu does, so a recording needs no question.
    Clocks,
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
    Hours,
    /// On the way out.
    Door,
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
    /// Skips ahead: the pet's time passes, and the home's days with it.
    Wait(Duration),
    /// The pet's time alone passes, as it does while a terminal is open.
    Tick(Duration),
    /// What the keeper's clock shows.
    Date(DateTime),
    SetHour(Hour, TimeOfDay),
    Exit,
    ExitWithSitter,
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
            Self::Wait(_) | Self::Tick(_) | Self::Date(_) => return None,
            Self::Guess(_) | Self::Stroke => return None,
            Self::SetHour(..) => Menu::Hours,
            Self::ExitWithSitter => Menu::Main,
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
        Self {
            data,
            save,
            screen,
            now: None,
        }
    }

    pub fn rules(&self) -> &'static Rules {
        &self.data.biology.rules
    }
}
