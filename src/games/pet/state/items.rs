//! The pantry, the things bought once, and the shop that sells both.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::pet::Meter;
use crate::games::pet::data::{Food, MiniGame, PetData, Stock, Supply};
use crate::{content::Id, engine::InvalidSave};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnedItems {
    /// A food that was never touched is not listed, and stands at its starting count.
    pantry: BTreeMap<Id<Food>, Stock>,
    bought: BTreeSet<Id<ShopItem>>,
}

/// A line of the shop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct ShopItem {
    pub name: Id<ShopItem>,
    pub price: u32,
    pub sold_out: bool,
    /// How many are at home, for what is bought again and again.
    pub owned: Option<u32>,
}

impl ShopItem {
    /// How many more there is room for.
    pub fn room(&self) -> u32 {
        match self.owned {
            Some(owned) => Stock::highest().get() - owned,
            None => (!self.sold_out).into(),
        }
    }
}

impl OwnedItems {
    pub fn validate(&self, data: &PetData) -> Result<(), InvalidSave> {
        for food in self.pantry.keys() {
            data.foods.validate(food)?;
        }
        let wares = self.shop(data);
        let is_unknown = |id: &&Id<ShopItem>| wares.iter().all(|item| item.name != **id);
        let unknown = self.bought.iter().find(is_unknown);
        unknown.map_or(Ok(()), |id| Err(InvalidSave::UnknownId(id.to_string())))
    }

    /// `None` for a food that never runs out.
    pub fn portions(&self, id: &Id<Food>, food: &Food) -> Option<u32> {
        match food.supply {
            Supply::Home => None,
            Supply::Once { .. } => (!self.bought.contains(&id.cast())).then_some(0),
            Supply::Pantry { start, .. } => Some(self.pantry.get(id).unwrap_or(&start).get()),
        }
    }

    pub fn can_play(&self, game: &MiniGame) -> bool {
        let toy = game.toy.as_ref();
        toy.is_none_or(|toy| self.bought.contains(&toy.name.cast()))
    }

    pub fn use_up(&mut self, id: &Id<Food>, food: &Food) {
        if let Supply::Pantry { start, .. } = food.supply {
            self.pantry.entry(id.clone()).or_insert(start).shift(-1);
        }
    }

    /// What is bought once comes first.
    pub fn shop(&self, data: &PetData) -> Vec<ShopItem> {
        let item = |name: Id<ShopItem>, price, owned: Option<u32>| ShopItem {
            sold_out: owned.is_none() && self.bought.contains(&name),
            name,
            price,
            owned,
        };
        let foods = data
            .foods
            .iter()
            .filter_map(|(id, food)| match food.supply {
                Supply::Home => None,
                Supply::Once { price } => Some(item(id.cast(), price.get(), None)),
                Supply::Pantry { price, .. } => {
                    Some(item(id.cast(), price.get(), self.portions(id, food)))
                }
            });
        let toys = data.games.iter().filter_map(|(_, game)| game.toy.as_ref());
        let toys = toys.map(|toy| item(toy.name.cast(), toy.price.get(), None));
        let mut wares: Vec<ShopItem> = foods.chain(toys).collect();
        wares.sort_by_key(|item| item.owned.is_some());
        wares
    }

    /// There must be room for `count`.
    pub fn add(&mut self, item: &ShopItem, count: u32) {
        if let Some(owned) = item.owned {
            let stock = Stock::new((owned + count).cast_signed());
            self.pantry.insert(item.name.cast(), stock);
        } else {
            self.bought.insert(item.name.clone());
        }
    }
}
