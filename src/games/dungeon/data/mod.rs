//! The world as its YAML describes it, checked so that whatever loads can be won.

mod checks;
mod combat;
mod commands;
mod heroes;
mod items;
mod monsters;
mod place_graph;
mod places;
mod story;
mod walkthrough;

pub use combat::{Effect, Span, Strike};
pub use commands::{COMMANDS, Command, Page, Verb, is_command};
pub use heroes::{Ability, Class, Race, Refill};
pub use items::{Bag, Item, ItemKind};
pub use monsters::{Monster, MonsterStats};
pub use place_graph::{PlaceGraph, Position, route};
pub use places::{Chamber, Person, Place, Quest, Region};
pub use story::{Depths, Story};

use crate::content::{Art, Bounded, GameData, Id, Loader, Single, Table};

pub const PORTRAIT_WIDTH: usize = 26;
pub type Portrait = Art<PORTRAIT_WIDTH, 8>;
pub const DEEPEST_FLOOR: u32 = 9999;
pub type FloorNumber = Bounded<1, { DEEPEST_FLOOR as i32 }>;
/// Gold or experience.
pub type Amount = Bounded<0, 1_000_000>;
pub type Count = Bounded<1, 99>;

pub struct World {
    pub story: Single<Story>,
    pub depths: Single<Depths>,
    pub races: Table<Race>,
    pub classes: Table<Class>,
    pub abilities: Table<Ability>,
    pub items: Table<Item>,
    pub monsters: Table<Monster>,
    pub places: Table<Place>,
    pub chambers: Table<Chamber>,
    pub people: Table<Person>,
    pub quests: Table<Quest>,
    pub graph: PlaceGraph,
}

impl GameData for World {
    const FOLDER: &'static str = "dungeon";
    const TABLES: &'static [&'static str] = &[
        "story",
        "depths",
        "races",
        "classes",
        "abilities",
        "items",
        "monsters",
        "places",
        "chambers",
        "people",
        "quests",
    ];

    fn read(loader: &Loader) -> Option<Self> {
        let story: Single<Story> = loader.single("story")?;
        let places = loader.table("places");
        let world = Self {
            graph: PlaceGraph::build(&places, &story.home, loader),
            story,
            depths: loader.single("depths")?,
            races: loader.table("races"),
            classes: loader.table("classes"),
            abilities: loader.table("abilities"),
            items: loader.table("items"),
            monsters: loader.table("monsters"),
            places,
            chambers: loader.table("chambers"),
            people: loader.table("people"),
            quests: loader.table("quests"),
        };
        checks::check(&world, loader);
        if loader.has_no_problems() {
            walkthrough::check(&world, loader);
        }
        Some(world)
    }
}

impl World {
    pub fn monster_at(&self, place: &Id<Place>) -> Option<(&Id<Monster>, &Monster)> {
        let mut monsters = self.monsters.iter();
        monsters.find(|(_, monster)| monster.place.as_ref() == Some(place))
    }

    pub fn person_at(&self, place: &Id<Place>) -> Option<(&Id<Person>, &Person)> {
        self.people
            .iter()
            .find(|(_, person)| person.place == *place)
    }

    pub fn quest_of(&self, person: &Id<Person>) -> Option<(&Id<Quest>, &Quest)> {
        self.quests.iter().find(|(_, quest)| quest.giver == *person)
    }
}
