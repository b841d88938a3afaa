//! What a reward is called, and what it does.

use crate::games::pokemon::gauntlet::{
    data::GauntletData,
    event::{RewardInfo, RewardKind},
    state::{Member, Reward, Run},
};

impl Run {
    pub fn reward_info(&self, data: &'static GauntletData, reward: &Reward) -> RewardInfo {
        let battle = &data.battle;
        let described = |id| {
            let it = Member::new(data, battle.species(id)).info(data);
            format!(
                "{}, {} HP, with {}",
                it.types.join("/"),
                it.max_hp,
                it.moves.join(", ")
            )
        };
        let name_of = |member: &usize| &self.team[*member].entrant.species;
        let (kind, name, about) = match reward {
            Reward::Charm(id) => (
                RewardKind::Charm,
                battle.charms.name(id).to_owned(),
                battle.charms[id].about.clone(),
            ),
            Reward::Recruit(id) => (
                RewardKind::Recruit,
                format!("recruit {id}"),
                format!("{}.", described(id)),
            ),
            Reward::Evolution { member, into } => {
                let about = format!("Becomes {into}, and is healed: {}.", described(into));
                (
                    RewardKind::Evolution,
                    format!("evolve {}", name_of(member)),
                    about,
                )
            }
            Reward::Move {
                member,
                slot,
                taught,
            } => {
                let (new, old) = (
                    battle.known_in_open(taught),
                    &self.team[*member].entrant.moves[*slot],
                );
                let (who, kind, power) = (name_of(member), new.type_name, new.does.power);
                let about =
                    format!("{who} is healed, and swaps {old} for it: {kind}, power {power}.");
                (RewardKind::Move, format!("teach {}", new.name), about)
            }
            Reward::Rest => {
                let about = format!(
                    "Everyone wakes, heals {}%, is cured and regains all PP.",
                    self.rest_heals(data)
                );
                (RewardKind::Rest, "rest".to_owned(), about)
            }
        };
        RewardInfo { name, kind, about }
    }
}
