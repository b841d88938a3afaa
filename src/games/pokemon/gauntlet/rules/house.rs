//! What the house rules in force make of a run.

use crate::{
    content::Id,
    games::pokemon::{
        battle::{Side, percent_of},
        data::{Barred, BattleData, Charm, Factor, HouseRule, RewardKind, Trigger},
        gauntlet::{
            data::{DraftRule, GauntletData},
            event::RuleInfo,
            state::Run,
        },
    },
};

/// The most that a Pokémon's figures can be scaled to.
const MAX_SHARE: u32 = 4000;

/// A share, after each of these.
pub(super) fn scaled(share: u32, factors: impl Iterator<Item = Factor>) -> u32 {
    factors.fold(share, |share, it| {
        percent_of(share, it.get()).min(MAX_SHARE)
    })
}

impl DraftRule {
    pub fn under<'a>(self, rules: impl Iterator<Item = &'a HouseRule>) -> Self {
        rules.map(|it| &it.draft).fold(self, |usual, it| Self {
            size: it.size.unwrap_or(usual.size),
            offered: it.offered.unwrap_or(usual.offered),
            budget: it.budget.unwrap_or(usual.budget),
            costs: it.costs.unwrap_or(usual.costs),
            one_type: it.one_type.unwrap_or(usual.one_type),
            charms: it.charms.unwrap_or(usual.charms),
        })
    }
}

impl RuleInfo {
    pub fn of(battle: &'static BattleData, id: &Id<HouseRule>) -> Self {
        Self {
            name: battle.house_rules.spelt(id).as_str(),
            about: &battle.house_rules[id].about,
            boss: None,
        }
    }
}

impl Run {
    /// The latest last.
    pub fn rule_ids(&self) -> impl Iterator<Item = &Id<HouseRule>> {
        self.rules.iter().chain(&self.pacts)
    }

    pub fn house_rules<'a>(
        &'a self,
        data: &'a GauntletData,
    ) -> impl Iterator<Item = &'a HouseRule> {
        self.rule_ids().map(|id| &data.battle.house_rules[id])
    }

    pub fn rule_infos(&self, data: &'static GauntletData) -> Vec<RuleInfo> {
        self.rule_ids()
            .map(|id| RuleInfo::of(&data.battle, id))
            .collect()
    }

    pub fn draft_rule(&self, data: &GauntletData) -> DraftRule {
        data.rules.draft.under(self.house_rules(data))
    }

    /// `at` counts from 0.
    pub fn is_boss(&self, data: &GauntletData, at: usize) -> bool {
        let mut added = self.house_rules(data).flat_map(|it| &it.bosses);
        let is_boss = |usual| usual || added.any(|number| number.get() as usize == at + 1);
        data.rules
            .fights
            .get(at)
            .map(|it| it.boss)
            .is_some_and(is_boss)
    }

    pub fn can_gain(&self, data: &GauntletData, kind: RewardKind) -> bool {
        self.house_rules(data).all(|it| !it.without.contains(&kind))
    }

    /// Those that it lacks, less any that these rules bar, or would never set off.
    pub(super) fn charms_to_find(&self, data: &GauntletData) -> Vec<Id<Charm>> {
        let laid_on = |side| self.house_rules(data).flat_map(move |it| it.charms(side));
        let rolls = |side, face| {
            let die = laid_on(side).filter(|it| !it.faces.is_empty()).last();
            die.is_none_or(|it| it.faces.iter().any(|it| it.get() == face))
        };
        let may = |what| laid_on(Side::Player).all(|it| !it.bars.contains(&what));
        let is_of_use = |charm: &Charm| match charm.when {
            Trigger::One => rolls(Side::Player, 1),
            Trigger::Two => rolls(Side::Player, 2),
            Trigger::Three => rolls(Side::Player, 3),
            Trigger::FoeOne => rolls(Side::Foe, 1),
            Trigger::FoeThree => rolls(Side::Foe, 3),
            Trigger::Guard => may(Barred::Guard),
            Trigger::Switch => may(Barred::Switch) && self.draft_rule(data).size.get() > 1,
            _ => true,
        };
        let all = data.battle.charms.iter();
        let is_barred = |id| {
            self.house_rules(data)
                .any(|it| it.without_charms.contains(id))
        };
        let wanted = all
            .filter(|&(id, charm)| !self.charms.contains(id) && !is_barred(id) && is_of_use(charm));
        wanted.map(|(id, _)| id.clone()).collect()
    }
}
