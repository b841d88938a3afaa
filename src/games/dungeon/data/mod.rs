//! The world as its YAML describes it, checked so that whatever loads can be won.

mod checks;
mod combat;
mod commands;
mod delve;
mod delve_checks;
mod heroes;
mod items;
mod lexicon;
mod monsters;
mod pattern;
mod place_graph;
mod places;
mod relics;
mod story;
mod walkthrough;
mod words;

use std::sync::OnceLock;

pub use combat::{Effect, Span, Strike};
pub use commands::{COMMANDS, Command, Page, Verb, is_command};
pub use delve::{
    Delve, DelveMonster, DelveRules, Encounter, EncounterKind, IntentKind, MonsterMove, Payoff,
    RoomKind, Sign, StartingGear,
};
pub use delve_checks::check as check_delve;
pub use heroes::{Ability, Class, Race, Refill};
pub use items::{Bag, Item, ItemKind, Perk, Perks};
pub use lexicon::{Fit, Lexicon, Named, Stem, stem, stems};
pub use monsters::{Monster, Trick};
pub use pattern::{Pattern, Slot};
pub use place_graph::{PlaceGraph, Position, route};
pub use places::{Chamber, Person, Place, Puzzle, Quest, Region};
pub use relics::{Circumstance, Gadget, Moment, Reach, Relic};
pub use story::{Depths, Help, Lines, Story};
pub use words::{Description, Meaning, Words};

use super::mode::{Mode, Setting, StoryMode};
use crate::content::{Art, Bounded, GameData, Id, Loader, Single, Table};

pub const PORTRAIT_WIDTH: usize = 26;
pub type Portrait = Art<PORTRAIT_WIDTH, 8>;
pub type Banner = Art<58, 5>;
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
    pub words: Single<Words>,
    pub descriptions: Table<Description>,
    pub setting: Setting,
    pub mode: Box<dyn Mode>,
    lexicon: OnceLock<Lexicon>,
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
        "words",
        "descriptions",
        "delve",
        "delve-items",
        "delve-monsters",
        "delve-encounters",
    ];

    fn read(loader: &Loader) -> Option<Self> {
        let world = Self::read_tables(loader)?;
        checks::check(&world, loader);
        if loader.has_no_problems() {
            walkthrough::check(&world, loader);
        }
        Some(world)
    }
}

impl World {
    fn read_tables(loader: &Loader) -> Option<Self> {
        let story: Single<Story> = loader.single("story")?;
        let places = loader.table("places");
        let graph = PlaceGraph::build(&places, &story.home, loader);
        let depths: Single<Depths> = loader.single("depths")?;
        Some(Self {
            setting: StoryMode::setting(&story, &depths),
            mode: Box::new(StoryMode),
            lexicon: OnceLock::new(),
            graph,
            story,
            depths,
            races: loader.table("races"),
            classes: loader.table("classes"),
            abilities: loader.table("abilities"),
            items: loader.table("items"),
            monsters: loader.table("monsters"),
            places,
            chambers: loader.table("chambers"),
            people: loader.table("people"),
            quests: loader.table("quests"),
            words: loader.single("words")?,
            descriptions: loader.table("descriptions"),
        })
    }

    pub fn lexicon(&self) -> &Lexicon {
        self.lexicon.get_or_init(|| Lexicon::new(self))
    }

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
