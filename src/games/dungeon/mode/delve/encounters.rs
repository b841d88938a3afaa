//! What the delve's chests, shrines and traps offer.

use crate::{
    content::Id,
    games::dungeon::{
        data::{Delve, Encounter, EncounterKind, Item, Payoff},
        event::{EncounterInfo, OptionInfo, PayoffInfo},
        state::StateView,
    },
};

impl Delve {
    /// A sum of gold as it is on this floor.
    pub(super) fn gold_here(&self, state: StateView, gold: i32) -> i32 {
        let below = state.floor_number().cast_signed() - 1;
        gold * (100 + self.rules.gold_growth.signed() * below) / 100
    }

    pub(super) fn chest(&self, state: StateView, prizes: &[Id<Item>]) -> EncounterInfo {
        let option = |name: &str, item, gold| OptionInfo {
            name: name.to_owned(),
            chance: 100,
            gives: PayoffInfo {
                item,
                gold,
                ..PayoffInfo::default()
            },
            otherwise: None,
        };
        let gear = |id: &Id<Item>| option(id.as_str(), Some(state.item_info(id, 1)), 0);
        let gold = self.gold_here(state, 2 * self.rules.chest_gold.signed());
        let coins = option("Gold", None, gold);
        EncounterInfo {
            kind: EncounterKind::Chest,
            name: "Chest",
            text: "",
            options: prizes.iter().map(gear).chain([coins]).collect(),
        }
    }

    /// A shrine or a trap.
    pub(super) fn bargain(
        &'static self,
        state: StateView,
        id: &Id<Encounter>,
    ) -> Option<EncounterInfo> {
        let (hero, (id, encounter)) = (&state.hero, self.encounters.entry(id)?);
        let relic = state.room().and_then(|room| room.relics.first());
        let info = |payoff: &Payoff| PayoffInfo {
            hp: hero.max_hp(state.world).cast_signed() * payoff.heal.signed() / 100,
            gold: self.gold_here(state, payoff.gold.signed()),
            perks: payoff.perks.clone(),
            item: (relic.filter(|_| payoff.relic).or(payoff.item.as_ref()))
                .map(|item| state.item_info(item, 1)),
        };
        let options = encounter.options.iter().map(|(name, option)| OptionInfo {
            name: name.to_string(),
            chance: option.chance.map_or(100, |chance| chance.get()),
            gives: info(&option.gives),
            otherwise: option.chance.map(|_| info(&option.otherwise)),
        });
        let mut options: Vec<_> = options.collect();
        let is_affordable = |it: &OptionInfo| it.gives.gold.min(0).unsigned_abs() <= hero.gold;
        if options.iter().any(is_affordable) {
            options.retain(is_affordable);
        }
        Some(EncounterInfo {
            kind: encounter.kind,
            name: id.as_str(),
            text: &encounter.text,
            options,
        })
    }
}
