//! What relics and gadgets do in a round.

use super::combat::Combat;
use crate::{
    content::Id,
    engine::{Dice, Side},
    games::dungeon::{
        data::{Circumstance, Effect, Gadget, Item, Moment, Reach, Relic},
        event::Event,
        state::StateView,
    },
};

pub type Relics = Vec<(&'static Id<Item>, &'static Relic)>;

impl StateView<'_> {
    fn carried_items(self) -> impl Iterator<Item = (&'static Id<Item>, &'static Item)> {
        let bag = self.state.hero.bag.iter();
        bag.filter_map(move |(id, _)| self.world.items.entry(id))
    }

    pub fn relics(self) -> Relics {
        let items = self.carried_items();
        Vec::from_iter(items.filter_map(|(id, item)| Some((id, item.relic.as_ref()?))))
    }

    pub fn gadgets(self) -> Vec<(&'static Id<Item>, &'static Gadget)> {
        let items = self.carried_items();
        Vec::from_iter(items.filter_map(|(id, item)| Some((id, item.gadget.as_ref()?))))
    }
}

impl<D: Dice> Combat<'_, D> {
    /// The percent of their force that the hero's blows have against this monster.
    pub fn force(&self) -> u32 {
        let working = self.relics.iter().filter(|(_, relic)| self.allows(relic));
        100 + working.map(|(_, relic)| relic.force.get()).sum::<u32>()
    }

    /// No relic sets off another, so there is no loop to guard against.
    pub fn set_off(&mut self, moment: Moment) {
        for index in 0..self.relics.len() {
            let (id, relic) = self.relics[index];
            if relic.when == Some(moment) && self.allows(relic) {
                let told = self.events.len();
                self.spread(relic.at, &relic.does);
                if self.events.len() > told {
                    self.events.insert(told, Event::Relic { item: id.clone() });
                }
            }
        }
    }

    /// The hero's effects on each monster within reach, and the boons among them once.
    pub fn spread(&mut self, reach: Reach, effects: &[Effect]) {
        let target = self.facing;
        for &effect in effects {
            for index in 0..self.foes.len() {
                let is_reached = match reach {
                    Reach::All if !effect.is_boon() => true,
                    Reach::Other if !effect.is_boon() => index != target,
                    _ => index == target,
                };
                if is_reached {
                    self.facing = index;
                    self.apply(Side::Player, effect);
                }
            }
        }
        self.facing = target;
    }

    fn allows(&self, relic: &Relic) -> bool {
        let (hero, foe) = (&self.hero, &self.foes[self.facing]);
        relic.during.is_none_or(|circumstance| match circumstance {
            Circumstance::Burning => foe.condition.burn > 0,
            Circumstance::Weakened => foe.condition.might < 0,
            Circumstance::Wounded => hero.base.hp <= hero.base.max_hp / 2,
            Circumstance::Shielded => hero.condition.shield > 0,
            Circumstance::Outnumbered => self.foes.iter().filter(|foe| !foe.is_out).count() > 1,
            Circumstance::Full => self.pool == self.max_pool,
            Circumstance::Empty => self.pool == 0,
        })
    }
}
