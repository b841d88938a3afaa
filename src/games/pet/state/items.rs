//! The pantry, the other things owned, and the lines of the shop and the market.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::games::pet::data::{Food, MiniGame, PetData, Product, Stock, Supply};
use crate::{
    content::Id,
    engine::{InvalidSave, Inventory},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnedItems {
    pantry: Inventory<Id<Food>>,
    /// The foods that `pantry` counts. The others still stand at their starting count.
    counted: BTreeSet<Id<Food>>,
    bought: BTreeSet<Id<ShopItem>>,
    pub products: Inventory<Id<Product>>,
    /// The furniture on show.
    pub placed: BTreeSet<Id<Product>>,
}

/// A line of the market.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct MarketItem {
    pub name: Id<Product>,
    pub price: u32,
    pub stars: u32,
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
        let check_count =
            |count| InvalidSave::unless_within("a count", count, 0..=Stock::highest().get());
        for (food, count) in self.pantry.iter() {
            data.foods.validate(food)?;
            check_count(count)?;
        }
        for (product, count) in self.products.iter() {
            data.market.validate(product)?;
            check_count(count)?;
        }
        let is_owned = self.placed.iter().all(|id| self.products.has(id));
        InvalidSave::unless(is_owned, "its room has furniture that it does not own")?;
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
            Supply::Pantry { .. } if self.counted.contains(id) => Some(self.pantry.count(id)),
            Supply::Pantry { start, .. } => Some(start.get()),
        }
    }

    pub fn can_play(&self, game: &MiniGame) -> bool {
        let toy = game.toy.as_ref();
        toy.is_none_or(|toy| self.bought.contains(&toy.name.cast()))
    }

    /// Whether it is at home, or is one of the pantry's everyday foods.
    pub fn has_or_restocks(&self, id: &Id<Food>, food: &Food) -> bool {
        matches!(food.supply, Supply::Pantry { .. }) || self.portions(id, food) != Some(0)
    }

    pub fn use_up(&mut self, id: &Id<Food>, food: &Food) {
        if let Some(portions @ 1..) = self.portions(id, food) {
            self.set_portions(id, portions - 1);
        }
    }

    fn set_portions(&mut self, id: &Id<Food>, portions: u32) {
        self.counted.insert(id.clone());
        self.pantry.set(id, portions);
    }

    pub fn add_product(&mut self, id: &Id<Product>, count: u32) {
        let total = self.products.count(id) + count;
        self.products.set(id, total.min(Stock::highest().get()));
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
            self.set_portions(&item.name.cast(), owned + count);
        } else {
            self.bought.insert(item.name.clone());
        }
    }
}
