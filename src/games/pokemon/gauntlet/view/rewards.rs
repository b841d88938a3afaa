//! What a reward is called, and what it does.

use crate::{
    engine::text::{counted, list},
    games::pokemon::{
        data::RewardKind,
        gauntlet::{
            data::{GAMBLE_FACES, GauntletData},
            event::RewardInfo,
            state::{Member, Reward, Run},
        },
    },
};

impl Run {
    pub fn reward_info(&self, data: &'static GauntletData, reward: &Reward) -> RewardInfo {
        let battle = &data.battle;
        let (kind, name) = match reward {
            Reward::Charm(id) => {
                return RewardInfo {
                    name: battle.charms.name(id).to_owned(),
                    kind: RewardKind::Charm,
                    about: battle.charms[id].about().to_owned(),
                };
            }
            Reward::Recruit(id) => (RewardKind::Recruit, format!("recruit {id}")),
            Reward::Evolution { member, .. } => {
                let name = &self.team[*member].entrant.species;
                (RewardKind::Evolution, format!("evolve {name}"))
            }
            Reward::Move { taught, .. } => (
                RewardKind::Move,
                format!("teach {}", battle.moves.name(taught)),
            ),
            Reward::Rest => (RewardKind::Rest, "rest".to_owned()),
            Reward::Deal(deal) => (RewardKind::Deal, deal.name.to_string()),
            _ => (RewardKind::Deal, "agree".to_owned()),
        };
        let about = self.in_words(data, reward);
        RewardInfo { name, kind, about }
    }

    fn in_words(&self, data: &'static GauntletData, reward: &Reward) -> String {
        let battle = &data.battle;
        let described = |member: Member| {
            let it = member.info(data);
            format!(
                "{}, {} HP, with {}",
                it.types.join("/"),
                it.max_hp,
                it.moves.join(", ")
            )
        };
        let stranger = |id| described(self.newcomer(data, battle.species(id)));
        let name_of = |member: &usize| &self.team[*member].entrant.species;
        let all = |terms: &[Reward]| {
            Vec::from_iter(terms.iter().map(|it| self.in_words(data, it))).join(" ")
        };
        match reward {
            Reward::Charm(id) => format!("Gain {id}: {}", battle.charms[id].about()),
            Reward::Forfeit(id) => format!("Lose {id}."),
            Reward::Recruit(id) => format!("{id} joins: {}.", stranger(id)),
            Reward::Trade { member, into } => {
                format!("{} for {into}: {}.", name_of(member), stranger(into))
            }
            Reward::Evolution { member, into } => {
                let after = described(self.team[*member].evolved(data, into));
                format!("{} heals, and becomes {into}: {after}.", name_of(member))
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
                let (who, gain) = (name_of(member), data.rules.training);
                let (kind, power) = (new.type_name, new.does.power);
                format!(
                    "{who} heals, gains {gain}% HP and attack, and swaps {old} for {taught} ({kind}, power {power})."
                )
            }
            Reward::Rest => format!(
                "Everyone wakes, heals {}%, is cured and regains all PP.",
                self.rest_heals(data)
            ),
            Reward::Wound(share) => format!("All lose {share}% of their HP."),
            Reward::Points(points) => {
                let verb = if points.signed() < 0 { "Pay" } else { "Score" };
                format!(
                    "{verb} {}.",
                    counted(points.signed().unsigned_abs(), "point")
                )
            }
            Reward::Pact(id) => {
                format!("For the rest of the run: {}", battle.house_rules[id].about)
            }
            Reward::Deal(deal) if !deal.prize.is_empty() => {
                let faces = list(deal.needs.get()..=GAMBLE_FACES, "or");
                let words = format!(
                    "{} Roll a die; on a {faces}: {}",
                    all(&deal.terms),
                    all(&deal.prize)
                );
                words.trim_start().to_owned()
            }
            Reward::Deal(deal) if deal.terms.is_empty() => {
                "Nothing gained, nothing lost.".to_owned()
            }
            Reward::Deal(deal) => all(&deal.terms),
        }
    }
}
