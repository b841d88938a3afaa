//! The battle's YAML, and the checks that make it safe to play.

mod charm;
mod house_rule;
mod moves;
mod open;
mod rules;
mod species;
mod species_data;
mod types;

use std::{collections::HashMap, sync::OnceLock};

pub use charm::{Barred, Charm, Trigger};
pub use house_rule::{Factor, HouseRule, RewardKind};
pub use moves::{Move, Stat, StatChanges};
pub use open::{OpenRules, OpenSet};
pub use rules::DamageScale;
pub use rules::{AiKind, Ailment, AilmentRule, Difficulty, FullRules, Growth, RuleSet, RulesData};
use serde::Deserialize;
pub use species::{KnownMove, Species};
pub use species_data::{MAX_MOVES, SpeciesData, Sprite};
pub use types::{Matchups, Multiplier, Type};

use self::types::Chart;
use super::edition::Edition;
use crate::{
    content::{Art, GameData, Id, Loader, Pack, Single, Table},
    engine::{Colour, Listing, MenuItem},
};

#[derive(Debug)]
pub struct BattleData {
    pub types: Table<Type>,
    pub moves: Table<Move>,
    pub pokemon: Table<SpeciesData>,
    pub rules: Single<RulesData>,
    pub title: Single<Title>,
    pub open_rules: Single<OpenRules>,
    pub charms: Table<Charm>,
    pub house_rules: Table<HouseRule>,
    open_moves: Table<Move>,
    open_sets: Table<OpenSet>,
    sprites: Table<Sprite>,
    silhouettes: Table<Sprite>,
    chart: Chart,
    all_species: OnceLock<Vec<Species>>,
    pack: Pack,
    edition: OnceLock<Edition>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Title {
    pub art: Art<56, 10>,
    pub credits: String,
    pub help: String,
    pub full_help: String,
}

impl GameData for BattleData {
    const FOLDER: &'static str = "battle";
    const TABLES: &'static [&'static str] = &[
        "pokemon",
        "moves",
        "types",
        "rules",
        "title",
        "sprites",
        "silhouettes",
        "growth",
        "items",
        "rooms",
        "adventure",
        "trainers",
        "open_rules",
        "open_moves",
        "open_sets",
        "charms",
        "feats",
        "gauntlet",
        "house_rules",
        "stops",
    ];

    fn read(loader: &Loader) -> Option<Self> {
        let types = loader.table("types");
        let data = Self {
            chart: Chart::check(&types, loader),
            types,
            moves: loader.table("moves"),
            pokemon: loader.table("pokemon"),
            rules: loader.single("rules")?,
            title: loader.single("title")?,
            open_rules: loader.single("open_rules")?,
            charms: loader.table("charms"),
            house_rules: loader.table("house_rules"),
            open_moves: loader.table("open_moves"),
            open_sets: loader.table("open_sets"),
            sprites: loader.table("sprites"),
            silhouettes: loader.table("silhouettes"),
            all_species: OnceLock::new(),
            pack: loader.pack().clone(),
            edition: OnceLock::new(),
        };
        if loader.is_checking() {
            data.check(loader);
        }
        Some(data)
    }
}

impl BattleData {
    fn check(&self, loader: &Loader) {
        for (_, entry, place) in self.moves.places(loader) {
            entry.check(place, self);
        }
        for (id, entry, place) in self.open_moves.places(loader) {
            place.refer("", id, &self.moves);
            entry.check(place, self);
        }
        for (id, set, place) in self.open_sets.places(loader) {
            place.refer("", &id.cast(), &self.pokemon);
            species_data::check_moves(place, &set.moves, self);
        }
        for (_, charm, place) in self.charms.places(loader) {
            if charm.about.is_none() {
                place.report("", "it has no `about`: say what it does");
            }
        }
        let mut numbers = HashMap::new();
        for (id, species, place) in self.pokemon.places(loader) {
            species.check(place, self);
            if let Some(number) = species.number
                && let Some(owner) = numbers.insert(number.get(), id)
            {
                let hint = "give it another, or leave the number out";
                place.report("number", format!("{number} is also {owner}'s: {hint}"));
            }
        }
        for (id, _, place) in self.sprites.places(loader) {
            place.refer("", &id.cast(), &self.pokemon);
        }
        for (id, _, place) in self.silhouettes.places(loader) {
            place.refer("", &id.cast(), &self.types);
        }
        let (rules, place) = (&self.rules, self.rules.place(loader));
        place.refer("full_only.fallback", &rules.full_only.fallback, &self.moves);
        place.refer("boss", &rules.boss, &self.pokemon);
        for favourite in &rules.favourites {
            place.refer("favourites", favourite, &self.pokemon);
        }
    }

    /// Worked out when it is first wanted, since it reads all the data.
    pub fn edition(&self) -> Edition {
        *self.edition.get_or_init(|| Edition::of(&self.pack))
    }

    /// Its own picture, else the silhouette of its first type.
    pub fn sprite(&self, id: &Id<SpeciesData>) -> &str {
        let species = &self.pokemon[id];
        let silhouette = || self.silhouettes.get(&species.types.first()?.cast());
        let own = species.sprite.as_ref().or(self.sprites.get(&id.cast()));
        own.or_else(silhouette).map_or("", |sprite| sprite)
    }

    pub fn scale(&self, rules: RuleSet) -> &DamageScale {
        match rules {
            RuleSet::Classic => &self.rules.classic,
            RuleSet::Full => &self.rules.full,
            RuleSet::Open => &self.open_rules.scale,
        }
    }

    pub fn type_colour(&self, id: &Id<Type>) -> Colour {
        self.types
            .get(id)
            .map(|kind| kind.colour)
            .unwrap_or_default()
    }

    /// Every Pokémon, by name or number.
    pub fn items<C>(
        &'static self,
        choice: impl Fn(&'static Species) -> C,
    ) -> impl Iterator<Item = MenuItem<C>> {
        let item = move |species: &'static Species| {
            MenuItem::named(species.name().into(), choice(species))
                .number(species.data.number.map(|number| number.get()))
                .listing(match species.is_favourite {
                    true => Listing::Shown,
                    false => Listing::InMenu,
                })
        };
        self.all_species().iter().map(item)
    }
}
