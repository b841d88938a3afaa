//! The gauntlet's YAML.

use serde::Deserialize;

use crate::{
    content::{Art, Bounded, GameData, Id, Label, Loader, Percent, Single, Span, Table},
    games::pokemon::{
        adventure::data::SpeciesGrowth,
        data::{AiKind, BattleData, Charm, Move, Type},
    },
};

type Share = Bounded<1, 1000>;
type Cost = Bounded<1, 999>;
type Points = Bounded<0, 10_000>;

/// The map has a letter for each.
const MAX_FIGHTS: usize = 26;

pub struct GauntletData {
    pub battle: BattleData,
    pub rules: Single<Rules>,
    /// For what each Pokémon evolves into.
    pub growth: Table<SpeciesGrowth>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub draft: DraftRule,
    pub fights: Vec<FightRule>,
    pub hard: HardRule,
    pub rewards: RewardWeights,
    pub rest_offered_below: Percent,
    pub tutor: Vec<Id<Move>>,
    pub score: ScoreRule,
    pub ranks: Vec<Rank>,
    pub trainers: Vec<Trainer>,
    pub bosses: Vec<Trainer>,
    pub map: Art<60, 6>,
    pub summit: Art<60, 8>,
    pub campfire: Art<60, 8>,
    pub cleared: String,
    pub lost: String,
    pub help: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DraftRule {
    pub size: Bounded<1, 6>,
    pub offered: Bounded<6, 20>,
    pub budget: Bounded<1, 9999>,
    pub costs: Span<1, 999>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FightRule {
    pub foes: Bounded<1, 6>,
    pub cost: Cost,
    pub hp: Share,
    pub ai: AiKind,
    pub recruit: Cost,
    #[serde(default)]
    pub boss: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HardRule {
    pub cost: Share,
    pub ai: AiKind,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RewardWeights {
    pub charm: Percent,
    pub evolution: Percent,
    pub recruit: Percent,
    #[serde(rename = "move")]
    pub tutor: Percent,
    pub rest: Percent,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoreRule {
    pub fight: Points,
    pub hard: Points,
    pub boss: Points,
    pub clear: Points,
    pub par: Percent,
    pub turn_saved: Percent,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rank {
    pub name: Label,
    pub twist: String,
    pub score: Share,
    pub ai: Option<AiKind>,
    pub rest: Option<Bounded<1, 100>>,
    pub foe_hp: Option<Bounded<1, 400>>,
    #[serde(default)]
    pub foe_charms: Vec<Id<Charm>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trainer {
    pub name: Label,
    pub types: Vec<Id<Type>>,
    pub line: String,
    pub charm: Option<Id<Charm>>,
}

impl GameData for GauntletData {
    const FOLDER: &'static str = BattleData::FOLDER;
    const TABLES: &'static [&'static str] = BattleData::TABLES;

    fn read(loader: &Loader) -> Option<Self> {
        let (battle, growth) = (
            BattleData::read(loader)?,
            loader.table::<SpeciesGrowth>("growth"),
        );
        for (_, it, place) in growth.places(loader) {
            for evolution in &it.evolves {
                place.refer("evolves", &evolution.into, &battle.pokemon);
            }
        }
        let rules = Rules::read(loader, &battle)?;
        Some(Self {
            battle,
            rules,
            growth,
        })
    }
}

impl Rules {
    pub fn read(loader: &Loader, battle: &BattleData) -> Option<Single<Self>> {
        let rules: Single<Self> = loader.single("gauntlet")?;
        let place = rules.place(loader);
        for (field, count, allowed) in [
            ("fights", rules.fights.len(), 1..=MAX_FIGHTS),
            ("ranks", rules.ranks.len(), 1..=99),
            ("trainers", rules.trainers.len(), 2..=999),
            ("bosses", rules.bosses.len(), 2..=999),
        ] {
            if !allowed.contains(&count) {
                place.report(
                    field,
                    format!(
                        "there are {count}: give {} to {}",
                        allowed.start(),
                        allowed.end()
                    ),
                );
            }
        }
        for (field, trainers) in [("trainers", &rules.trainers), ("bosses", &rules.bosses)] {
            for trainer in trainers {
                trainer
                    .types
                    .iter()
                    .for_each(|id| _ = place.refer(field, id, &battle.types));
                trainer
                    .charm
                    .iter()
                    .for_each(|id| _ = place.refer(field, id, &battle.charms));
            }
        }
        for id in rules.ranks.iter().flat_map(|rank| &rank.foe_charms) {
            place.refer("ranks", id, &battle.charms);
        }
        rules
            .tutor
            .iter()
            .for_each(|id| _ = place.refer("tutor", id, &battle.moves));
        Some(rules)
    }

    /// The twists in force at a rank, which counts from 1; the latest last.
    pub fn twists(&self, rank: u32) -> &[Rank] {
        &self.ranks[..rank as usize]
    }

    pub fn rank(&self, rank: u32) -> &Rank {
        &self.ranks[rank as usize - 1]
    }

    pub fn top_rank(&self) -> u32 {
        self.ranks.len() as u32
    }
}
