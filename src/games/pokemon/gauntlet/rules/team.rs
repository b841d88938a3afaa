//! The team between fights.

use super::house::scaled;
use crate::{
    content::{Bounded, Id},
    games::pokemon::{
        battle::{FighterState, Scaling},
        data::{Charm, Species},
        gauntlet::{
            data::GauntletData,
            state::{Member, Run},
        },
        open::{Entrant, MemberInfo, draft::Team},
    },
};

impl Member {
    pub fn fresh(data: &'static GauntletData, entrant: Entrant) -> Self {
        let state: FighterState = entrant.fighter(&data.battle).fresh();
        Self {
            entrant,
            state,
            lessons: 0,
        }
    }

    /// The same Pokémon, changed and healed.
    pub fn renewed(&self, data: &'static GauntletData, entrant: Entrant) -> Self {
        Self {
            lessons: self.lessons,
            ..Self::fresh(data, entrant)
        }
    }

    pub fn info(&self, data: &'static GauntletData) -> MemberInfo {
        MemberInfo::of(&self.entrant.fighter(&data.battle), &self.state)
    }
}

impl Run {
    pub fn newcomer(&self, data: &'static GauntletData, species: &Species) -> Member {
        let hp = scaled(100, self.house_rules(data).filter_map(|it| it.hp));
        let scaling = Scaling {
            hp: Bounded::new(hp.cast_signed()),
            ..Scaling::default()
        };
        Member::fresh(data, Entrant::new(&data.battle, species, scaling))
    }

    pub fn species(&self, data: &'static GauntletData) -> Team {
        self.team
            .iter()
            .map(|it| data.battle.species(&it.entrant.species))
            .collect()
    }

    pub fn team_info(&self, data: &'static GauntletData) -> Vec<MemberInfo> {
        self.team.iter().map(|it| it.info(data)).collect()
    }

    /// The team's HP, as a percentage.
    pub fn health(&self, data: &'static GauntletData) -> u32 {
        let sums = |(hp, full): (u64, u64), it: MemberInfo| {
            (hp + u64::from(it.hp), full + u64::from(it.max_hp))
        };
        let (hp, full) = self.team_info(data).into_iter().fold((0, 0), sums);
        (100 * hp / full.max(1)) as u32
    }
}

pub fn charm_names(data: &'static GauntletData, ids: &[Id<Charm>]) -> Vec<&'static str> {
    let entries = ids.iter().filter_map(|id| data.battle.charms.entry(id));
    entries.map(|(id, _)| id.as_str()).collect()
}
