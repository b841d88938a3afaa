//! Where one hero's story stands.

mod fight;
mod floor;
mod hero;
mod save;

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Deref,
};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::{
    fight::{Condition, Fight, Foe, is_default},
    floor::{Feature, Floor, Room},
    hero::Hero,
    save::{Campaign, Phase, Save, Summary},
};
use super::{
    data::{Bag, Chamber, Class, Item, Monster, Person, Place, Quest, Race, Verb, World},
    event::{HeroStats, Record},
};
use crate::{
    content::Id,
    engine::{Direction, Name},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    pub hero: Hero,
    /// In the Depths, the place above them.
    pub place: Id<Place>,
    pub floor: Option<Floor>,
    pub deepest: u32,
    pub visited: BTreeSet<Id<Place>>,
    pub defeated: BTreeSet<Id<Monster>>,
    pub quests: BTreeMap<Id<Quest>, Progress>,
    /// Every item that the hero has ever held, so that the Depths can offer the rest.
    pub found: BTreeSet<Id<Item>>,
    pub heaps: BTreeMap<Id<Place>, Bag>,
    pub fight: Option<Fight>,
    pub question: Option<Question>,
    /// The chests of the Depths that have paid, by floor and room.
    pub looted: BTreeSet<(u32, usize)>,
    /// The way back, after a step.
    pub came_from: Option<Direction>,
    /// The name of what `it` means.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub it: Option<String>,
    /// How the delve ended.
    pub result: Option<Record>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Open,
    Done,
}

/// What must be answered before exploring or fighting goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Offer,
    Which(Verb),
}

impl State {
    pub fn new(world: &World, race: Id<Race>, class: Id<Class>) -> Self {
        let hero = Hero::new(world, race, class);
        let home = world.places.spelt(&world.story.home).clone();
        let mut heaps = BTreeMap::<_, Bag>::new();
        for (id, item) in world.items.iter() {
            if let Some(place) = &item.place {
                heaps.entry(place.clone()).or_default().add(id, 1);
            }
        }
        Self {
            found: hero.bag.iter().map(|(item, _)| item.clone()).collect(),
            hero,
            visited: BTreeSet::from([home.clone()]),
            place: home,
            floor: None,
            deepest: 0,
            defeated: BTreeSet::new(),
            quests: BTreeMap::new(),
            heaps,
            fight: None,
            question: None,
            looted: BTreeSet::new(),
            came_from: None,
            it: None,
            result: None,
        }
    }

    pub fn heap_mut(&mut self) -> &mut Bag {
        match &mut self.floor {
            Some(floor) => &mut floor.room_mut().heap,
            None => self.heaps.entry(self.place.clone()).or_default(),
        }
    }
}

/// The state with its world, to be read but not changed.
#[derive(Clone, Copy)]
pub struct StateView<'a> {
    pub world: &'static World,
    pub name: &'a Name,
    pub state: &'a State,
}

impl Deref for StateView<'_> {
    type Target = State;

    fn deref(&self) -> &State {
        self.state
    }
}

impl<'a> StateView<'a> {
    pub fn is_done(self, quest: &Id<Quest>) -> bool {
        self.state.quests.get(quest) == Some(&Progress::Done)
    }

    pub fn is_finished(self) -> bool {
        self.is_done(&self.world.story.finale) || self.result.as_ref().is_some_and(|end| end.won)
    }

    pub fn asked_which(self) -> Option<Verb> {
        match self.state.question {
            Some(Question::Which(verb)) => Some(verb),
            _ => None,
        }
    }

    /// 0 outside the Depths.
    pub fn floor_number(self) -> u32 {
        self.state.floor.as_ref().map_or(0, |floor| floor.number)
    }

    /// `None` in the Depths.
    pub fn place(self) -> Option<&'static Place> {
        let above = self.state.floor.is_none();
        above.then(|| &self.world.places[&self.state.place])
    }

    pub fn room(self) -> Option<&'a Room> {
        self.state.floor.as_ref().map(Floor::room)
    }

    /// `None` outside the Depths.
    pub fn chamber(self) -> Option<&'static Chamber> {
        self.room().map(|room| &self.world.chambers[&room.chamber])
    }

    pub fn place_name(self) -> String {
        let room = self.room();
        room.map_or_else(
            || self.state.place.to_string(),
            |room| room.chamber.to_string(),
        )
    }

    pub fn person(self) -> Option<(&'static Id<Person>, &'static Person)> {
        let Some(room) = self.room() else {
            return self.world.person_at(&self.state.place);
        };
        let merchant = self.world.setting.merchant.as_ref();
        let merchant = merchant.filter(|_| room.feature == Some(Feature::Merchant))?;
        self.world.people.entry(merchant)
    }

    pub fn monster(self) -> Option<(&'static Id<Monster>, &'static Monster)> {
        match self.room() {
            Some(room) => self.world.monsters.entry(room.monster.as_ref()?),
            None => {
                let resident = self.world.monster_at(&self.state.place);
                resident.filter(|(id, _)| !self.state.defeated.contains(id))
            }
        }
    }

    /// The monster, and then its partner.
    pub fn monsters(self) -> impl Iterator<Item = (&'static Id<Monster>, &'static Monster)> {
        let partner = self.room().and_then(|room| room.partner.as_ref());
        let partner = partner.and_then(|id| self.world.monsters.entry(id));
        self.monster().into_iter().chain(partner)
    }

    pub fn heap(self) -> Option<&'a Bag> {
        match self.room() {
            Some(room) => Some(&room.heap),
            None => self.state.heaps.get(&self.state.place),
        }
    }

    pub fn carried(self, item: &Id<Item>) -> u32 {
        self.state.hero.bag.count(item)
    }

    pub fn pool_name(self) -> &'static str {
        &self.world.classes[&self.state.hero.class].pool.name
    }

    pub fn stats(self) -> HeroStats {
        let (world, hero) = (self.world, &self.state.hero);
        HeroStats {
            name: self.name.clone(),
            race: hero.race.clone(),
            class: hero.class.clone(),
            level: hero.level(world),
            xp: hero.xp,
            next_level_at: world.story.next_level_at(hero.xp),
            hp: hero.hp,
            max_hp: hero.max_hp(world),
            pool: hero.pool,
            max_pool: hero.max_pool(world),
            gold: hero.gold,
            weapon: hero.weapon.clone(),
            armour: hero.armour.clone(),
            damage: hero.damage(world),
            protection: hero.protection(world),
            deepest: self.state.deepest,
        }
    }
}
