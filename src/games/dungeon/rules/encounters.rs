//! The delve's chests, shrines and traps: each is one choice, made on the spot.

use super::Turn;
use crate::{
    engine::Dice,
    games::dungeon::{
        data::{EncounterKind, ItemKind, Payoff},
        event::{EncounterInfo, Event, OptionInfo, PayoffInfo},
        state::{Feature, StateView},
    },
};

/// The chest's option that is no gear.
const GOLD: &str = "Gold";

impl StateView<'_> {
    /// The choice that must be made before anything else.
    pub fn encounter(self) -> Option<EncounterInfo> {
        let delve = self
            .world
            .delve
            .as_ref()
            .filter(|_| self.result.is_none())?;
        let room = self.room().filter(|room| room.monster.is_none())?;
        let gold = |gold| delve.rules.gold_on(self.floor_number(), gold);
        match room.feature.as_ref()? {
            Feature::Merchant => None,
            Feature::Prizes(prizes) => {
                let sure = |name: &str, gives| OptionInfo {
                    name: name.to_owned(),
                    chance: 100,
                    gives,
                    otherwise: None,
                };
                let gear = prizes.iter().map(|id| {
                    sure(
                        id.as_str(),
                        PayoffInfo {
                            item: Some(self.item_info(id, 1)),
                            ..PayoffInfo::default()
                        },
                    )
                });
                let gold = gold(2 * delve.rules.chest_gold.signed());
                let coins = sure(
                    GOLD,
                    PayoffInfo {
                        gold,
                        ..PayoffInfo::default()
                    },
                );
                Some(EncounterInfo {
                    kind: EncounterKind::Chest,
                    name: "Chest",
                    text: "",
                    options: gear.chain([coins]).collect(),
                })
            }
            Feature::Encounter(id) => {
                let (id, encounter) = delve.encounters.entry(id)?;
                let info = |payoff: &Payoff| PayoffInfo {
                    hp: self.hero.max_hp(self.world).cast_signed() * payoff.heal.signed() / 100,
                    gold: gold(payoff.gold.signed()),
                    perks: payoff.perks.clone(),
                    item: payoff.item.as_ref().map(|item| self.item_info(item, 1)),
                };
                let options = encounter.options.iter().map(|(name, option)| OptionInfo {
                    name: name.to_string(),
                    chance: option.chance.map_or(100, |chance| chance.get()),
                    gives: info(&option.gives),
                    otherwise: option.chance.map(|_| info(&option.otherwise)),
                });
                let mut options: Vec<_> = options.collect();
                let is_affordable = |it: &OptionInfo| {
                    self.hero
                        .gold
                        .checked_add_signed(it.gives.gold.min(0))
                        .is_some()
                };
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
    }
}

impl Turn<'_> {
    pub fn choose(&mut self, option: OptionInfo) {
        if let Some(floor) = &mut self.state.floor {
            floor.room_mut().feature = None;
        }
        let lucky = option
            .otherwise
            .is_some()
            .then(|| self.dice.chance(option.chance));
        let payoff = option
            .otherwise
            .filter(|_| lucky == Some(false))
            .unwrap_or(option.gives);
        let (world, hero) = (self.world, &mut self.state.hero);
        hero.gain_perks(world, &payoff.perks);
        hero.gold = hero.gold.saturating_add_signed(payoff.gold);
        hero.hp = hero
            .hp
            .saturating_add_signed(payoff.hp)
            .clamp(1, hero.max_hp(world));
        let (hp, item) = (hero.hp, payoff.item.clone());
        self.emit(Event::Chose {
            option: option.name,
            lucky,
            payoff,
            hp,
        });
        if let Some(info) = item {
            self.add_item(&info.item, 1);
            if matches!(info.kind, ItemKind::Weapon | ItemKind::Armour) {
                self.equip(info.item);
            }
        }
    }
}
