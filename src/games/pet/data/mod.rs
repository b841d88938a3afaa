//! The pet's YAML, checked so that every pet can grow up and be drawn.

mod art;
mod biology;
mod days;
mod items;
mod market;
mod text;

pub use art::{Face, Portrait, Scenery};
pub use biology::{
    Biology, Care, Form, Gauge, Hearts, Kind, Minutes, Money, Needs, Rules, Stage, Weight,
};
pub use days::{Trick, Visitor, Want, Wish};
pub use items::{Course, Food, GameRules, MiniGame, Stock, Supply};
pub use market::{Day, Product, ProductKind, Spot, TreatEffect};
pub use text::{Text, nth_line};

use crate::content::{GameData, Id, Loader, Single, Table};

pub struct PetData {
    pub biology: Biology,
    pub foods: Table<Food>,
    pub games: Table<MiniGame>,
    portraits: Table<Portrait>,
    pub scenery: Single<Scenery>,
    pub market: Table<Product>,
    pub wishes: Table<Wish>,
    pub visitors: Table<Visitor>,
    pub tricks: Table<Trick>,
    pub text: Single<Text>,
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

    fn check_market(&self, loader: &Loader) {
        for (_, product, place) in self.market.places(loader) {
            if product.frames.is_empty() {
                place.report("frames", "there is no picture: draw at least one");
            }
            if let ProductKind::Treat(TreatEffect::Dye(form)) = &product.kind {
                place.refer("kind.treat.dye", form, &self.biology.forms);
            }
            // A birthday comes in the middle of a wait, which must not change how the rest goes.
            let is_for_show = matches!(product.kind, ProductKind::Hat | ProductKind::Furniture(_));
            if product.birthday.is_some() && !is_for_show {
                place.report(
                    "birthday",
                    "this cannot be a present: make it a hat or furniture",
                );
            }
        }
    }

    fn check_days(&self, loader: &Loader) {
        for (_, wish, place) in self.wishes.places(loader) {
            match &wish.wants {
                Want::Eat(id) => _ = place.refer("wants.eat", id, &self.foods),
                Want::Treat(id) => _ = place.refer("wants.treat", id, &self.market),
                Want::Play(id) => _ = place.refer("wants.play", id, &self.games),
                Want::Wear(id) => _ = place.refer("wants.wear", id, &self.market),
                Want::Perform(id) => _ = place.refer("wants.perform", id, &self.tricks),
                Want::Stroke | Want::Bedtime | Want::Clean | Want::Lesson => {}
            }
        }
        for (_, visitor, place) in self.visitors.places(loader) {
            if let Some(gift) = &visitor.gift {
                place.refer("gift", gift, &self.market);
            }
            if visitor.lines.is_empty() {
                place.report("lines", "it has nothing to say: write at least one line");
            }
        }
        for (_, trick, place) in self.tricks.places(loader) {
            if trick.steps.is_empty() {
                place.report("steps", "there is no movement: give at least one step");
            }
        }
    }
}

impl GameData for PetData {
    const FOLDER: &'static str = "pet";
    const TABLES: &'static [&'static str] = &[
        "rules",
        "forms",
        "portraits",
        "foods",
        "games",
        "scenery",
        "market",
        "wishes",
        "visitors",
        "tricks",
        "text",
    ];

    fn read(loader: &Loader) -> Option<Self> {
        let (biology, scenery) = (Biology::read(loader), loader.single("scenery"));
        let text = loader.single("text");
        let data = Self {
            market: loader.table("market"),
            wishes: loader.table("wishes"),
            visitors: loader.table("visitors"),
            tricks: loader.table("tricks"),

            foods: loader.table("foods"),
            games: loader.table("games"),
            portraits: loader.table("portraits"),
            biology: biology?,
            scenery: scenery?,
            text: text?,
        };
        data.check(loader);
        data.check_market(loader);
        data.check_days(loader);
        Some(data)
    }
}
