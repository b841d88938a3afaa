//! The pet's YAML, checked so that every pet can grow up and be drawn.

mod art;
mod biology;
mod items;

pub use art::{Face, Portrait, Scenery};
pub use biology::{
    Biology, Care, Form, Gauge, Hearts, Kind, Minutes, Money, Needs, Rules, Stage, Weight,
};
pub use items::{Course, Food, GameRules, MiniGame, Stock, Supply, Toy};

use crate::content::{GameData, Id, Loader, Single, Table};

pub struct PetData {
    pub biology: Biology,
    pub foods: Table<Food>,
    pub games: Table<MiniGame>,
    portraits: Table<Portrait>,
    pub scenery: Single<Scenery>,
}

impl PetData {
    pub fn portrait(&self, form: &Id<Form>) -> &Portrait {
        &self.portraits[&form.cast()]
    }

    fn check(&self, loader: &Loader) {
        for (id, _, place) in self.biology.forms.places(loader) {
            place.refer("", &id.cast(), &self.portraits);
        }
        for (id, portrait, place) in self.portraits.places(loader) {
            place.refer("", &id.cast(), &self.biology.forms);
            if portrait.frames.is_empty() {
                place.report("frames", "there is no picture: draw at least one");
            }
        }
        for (_, food, place) in self.foods.places(loader) {
            if food.bites.is_empty() {
                place.report("bites", "there is no picture: draw at least one");
            }
        }
        let mut wares: Vec<Id<Food>> = self.foods.ids().cloned().collect();
        for (_, game, place) in self.games.places(loader) {
            let Some(toy) = &game.toy else { continue };
            if wares.contains(&toy.name.cast()) {
                place.report("toy.name", "the shop already sells that: pick another name");
            }
            wares.push(toy.name.cast());
        }
    }
}

impl GameData for PetData {
    const FOLDER: &'static str = "pet";
    const TABLES: &'static [&'static str] =
        &["rules", "forms", "portraits", "foods", "games", "scenery"];

    fn read(loader: &Loader) -> Option<Self> {
        let (biology, scenery) = (Biology::read(loader), loader.single("scenery"));
        let data = Self {
            foods: loader.table("foods"),
            games: loader.table("games"),
            portraits: loader.table("portraits"),
            biology: biology?,
            scenery: scenery?,
        };
        data.check(loader);
        Some(data)
    }
}
