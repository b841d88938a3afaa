//! What the pet's game reports. `docs/events.md` lists the fields.

use schemars::JsonSchema;
use serde::Serialize;

use super::{
    data::{Food, Form, Kind, MiniGame, Product, Stage, Trick, Visitor, Wish},
    state::{
        AlbumPage, Call, Clock, MarketItem, MemorialEntry, Outlook, Puzzle, RoundResult, ShopItem,
        Stats,
    },
};
use crate::{content::Id, engine::Name};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Title,
    Credits,
    Memorial {
        pets: Vec<MemorialEntry>,
    },
    Hatched {
        kind: Kind,
        form: Id<Form>,
    },
    Named {
        name: Name,
        clock: Clock,
    },
    Resumed {
        name: Name,
        kind: Kind,
        form: Id<Form>,
    },
    Returned {
        seconds: u64,
        before: Stats,
        after: Stats,
    },
    Waited {
        seconds: u64,
    },
    Pooped {
        count: u32,
    },
    Called {
        reason: Call,
    },
    FellSick,
    FellAsleep,
    Woke {
        rested: bool,
    },
    Evolved {
        from: Id<Form>,
        to: Id<Form>,
        stage: Stage,
        secret: bool,
    },
    Died(MemorialEntry),
    Stats(Stats),
    Ate {
        food: Id<Food>,
        hunger: u32,
        health_change: i32,
        energy_change: i32,
    },
    Refused {
        food: Id<Food>,
    },
    Shop {
        money: u32,
        wares: Vec<ShopItem>,
    },
    Bought {
        item: Id<ShopItem>,
        count: u32,
        cost: u32,
        stars: u32,
        money: u32,
    },
    Cleaned {
        count: u32,
    },
    Medicine {
        cured: bool,
    },
    Disciplined {
        call: Option<Call>,
    },
    Light {
        on: bool,
    },
    Sitter {
        on: bool,
    },
    Clock {
        clock: Clock,
    },
    GameStart {
        game: Id<MiniGame>,
    },
    Turn {
        round: u32,
        #[serde(flatten)]
        puzzle: Puzzle,
    },
    Picked {
        you: u32,
        pet: u32,
        left: u32,
    },
    RoundEnd {
        round: u32,
        won: bool,
        points: u32,
        #[serde(flatten)]
        outcome: RoundResult,
    },
    GameEnd {
        game: Id<MiniGame>,
        points: u32,
        earned: u32,
        cheered: bool,
    },
    Goodbye {
        asleep: bool,
        #[serde(flatten)]
        outlook: Outlook,
    },
    Restless,
    Bedtime,
    Hours {
        bedtime: String,
        waking: String,
    },
    Helped {
        meals: u32,
        droppings: u32,
        plays: u32,
    },
    Refilled,
    Stroked {
        count: u32,
        cheered: bool,
    },
    Market {
        money: u32,
        stars: u32,
        products: Vec<MarketItem>,
    },
    Treated {
        treat: Id<Product>,
    },
    Wore {
        hat: Option<Id<Product>>,
    },
    Placed {
        furniture: Id<Product>,
    },
    Taught {
        trick: Id<Trick>,
        lessons_left: u32,
    },
    Performed {
        trick: Id<Trick>,
        cheered: bool,
    },
    NewDay {
        day: u32,
        products: Vec<Id<Product>>,
        tricks: Vec<Id<Trick>>,
    },
    Wish {
        wish: Option<Id<Wish>>,
    },
    WishGranted {
        wish: Id<Wish>,
        stars: u32,
    },
    Visitor {
        visitor: Id<Visitor>,
    },
    Greeted {
        visitor: Id<Visitor>,
        calls: u32,
        gift: Option<Id<Product>>,
    },
    Birthday {
        weeks: u32,
        stars: u32,
        gift: Option<Id<Product>>,
    },
    Album {
        pages: Vec<AlbumPage>,
    },
    AlbumPage(AlbumPage),
    Retired(MemorialEntry),
}
