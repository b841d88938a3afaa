//! The gear, relics and gadgets that a floor has to give.

use crate::{
    content::Id,
    engine::{Dice, SeededDice},
    games::dungeon::{
        data::{Item, ItemKind},
        state::StateView,
    },
};

const PRIZES_PER_CHEST: usize = 3;

/// Takes any one out of the list.
pub fn draw<T>(dice: &mut impl Dice, list: &mut Vec<T>) -> Option<T> {
    let last = u32::try_from(list.len().checked_sub(1)?).ok()?;
    Some(list.remove(dice.roll(0..=last) as usize))
}

pub fn gadgets(state: StateView) -> Vec<&'static Id<Item>> {
    let items = state.world.items.iter();
    let found = items.filter(|(_, it)| it.gadget.is_some() && it.turns_up_on(state.deepest));
    found.map(|(id, _)| id).collect()
}

/// What the hero has never had. Nothing is given out twice on a floor.
pub struct Hoard<'a> {
    state: StateView<'a>,
    left: Vec<(&'static Id<Item>, &'static Item)>,
    dice: SeededDice,
}

impl<'a> Hoard<'a> {
    pub fn new(state: StateView<'a>, floor: u32, dice: SeededDice) -> Self {
        let items = state.world.items.iter();
        let left = items.filter(|(id, item)| {
            item.sold_by.is_empty() && item.turns_up_on(floor) && !state.found.contains(id)
        });
        let left = left.collect();
        Self { state, left, dice }
    }

    fn take(&mut self, fits: &dyn Fn(&Item) -> bool) -> Option<Id<Item>> {
        let fitting = self.left.iter().filter(|(_, item)| fits(item));
        let &(id, _) = draw(&mut self.dice, &mut fitting.collect())?;
        self.left.retain(|&(other, _)| other != id);
        Some(id.clone())
    }

    /// A weapon, made for the class if there is one; an armour; and anything.
    pub fn gear(&mut self) -> Vec<Id<Item>> {
        let class = self.state.hero.class.clone();
        let weapon = self.take(&|item| item.bonus_for(&class) > 0);
        let weapon = weapon.or_else(|| self.take(&|item| item.kind() == ItemKind::Weapon));
        let armour = self.take(&|item| item.kind() == ItemKind::Armour);
        let other = self.take(&|item| item.relic.is_none() && item.gadget.is_none());
        [weapon, armour, other].into_iter().flatten().collect()
    }

    pub fn relic(&mut self, fits: impl Fn(&Item) -> bool) -> Option<Id<Item>> {
        self.take(&|item| item.relic.is_some() && fits(item))
    }

    pub fn for_sale(&mut self, count: usize) -> Vec<Id<Item>> {
        let priced = std::iter::from_fn(|| self.relic(|item| item.price.is_some()));
        priced.take(count).collect()
    }

    /// Relics, of which the first is of a family that the hero has begun.
    pub fn choice(&mut self) -> Vec<Id<Item>> {
        let held = self.state.relics();
        let is_kin = |item: &Item| {
            let family = item.relic.as_ref().and_then(|relic| relic.family.as_ref());
            family.is_some() && held.iter().any(|(_, it)| it.family.as_ref() == family)
        };
        let kin = self.relic(is_kin);
        let others = std::iter::from_fn(|| self.relic(|_| true));
        let all = kin.into_iter().chain(others);
        all.take(PRIZES_PER_CHEST).collect()
    }
}
