//! The gauntlet's YAML.

use jiff::civil::{Date, date};
use serde::Deserialize;

use crate::{
    content::{Art, Bounded, GameData, Id, Label, Loader, Percent, Single, Span, Table},
    games::pokemon::{
        adventure::data::SpeciesGrowth,
        data::{AiKind, BattleData, Charm, Factor, HouseRule, Move, Type},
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
    pub stops: Table<Stop>,
    /// For what each Pokémon evolves into.
    pub growth: Table<SpeciesGrowth>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// Wheels of house rules, which each turn one place a day. An empty place is no rule.
    pub calendar: Vec<Vec<Option<Id<HouseRule>>>>,
    pub draft: DraftRule,
    pub fights: Vec<FightRule>,
    /// How many forks of a run have one.
    pub stops: Bounded<0, 26>,
    pub hard: HardRule,
    pub rewards: RewardWeights,
    pub rest_offered_below: Percent,
    pub tutor: Vec<Id<Move>>,
    /// What a lesson adds to its pupil's HP and attack.
    pub training: Percent,
    /// The most that one Pokémon is offered.
    pub lessons: Bounded<0, 99>,
    pub score: ScoreRule,
    pub hint: HintRule,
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

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DraftRule {
    pub size: Bounded<1, 6>,
    pub offered: Bounded<6, 20>,
    pub budget: Bounded<1, 9999>,
    pub costs: Span<1, 999>,
    /// All on offer share a type.
    #[serde(default)]
    pub one_type: bool,
    /// How many a run starts with.
    #[serde(default = "one")]
    pub charms: Bounded<0, 9>,
}

fn one() -> Bounded<0, 9> {
    Bounded::new(1)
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

/// In points of the team's HP.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HintRule {
    /// What the hard route is worth, to a team that keeps `safe` after it.
    pub hard: Percent,
    pub safe: Percent,
    /// What a fight's points and reward are worth, beside a stop's deals.
    pub fight: Percent,
    /// What 100 points of score are worth.
    pub points: Percent,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rank {
    pub name: Label,
    pub twist: String,
    pub score: Share,
    pub ai: Option<AiKind>,
    pub rest: Option<Bounded<1, 100>>,
    pub foe_hp: Option<Factor>,
    #[serde(default)]
    pub foe_charms: Vec<Id<Charm>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trainer {
    pub name: Label,
    pub types: Vec<Id<Type>>,
    pub line: String,
    pub rule: Option<Id<HouseRule>>,
    /// It holds this one, and hands it over when beaten.
    pub charm: Option<Id<Charm>>,
    /// It only hands this one over.
    pub prize: Option<Id<Charm>>,
}

/// A route with no fight.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stop {
    pub about: String,
    pub line: String,
    pub deals: Vec<DealRule>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DealRule {
    pub name: Label,
    pub terms: Vec<Term>,
    /// A gamble's: it is given if a die shows at least `needs`.
    #[serde(default)]
    pub prize: Vec<Term>,
    #[serde(default)]
    pub needs: Needed,
}

pub type Needed = Bounded<1, { GAMBLE_FACES as i32 }>;
pub type Stake = Bounded<-10_000, 10_000>;
pub const GAMBLE_FACES: u32 = 3;

/// One thing that a deal gives or takes.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Term {
    Charm,
    Evolution,
    /// At this share of the usual recruit's cost.
    Recruit(Factor),
    Move,
    Rest,
    /// A member leaves, for one of this share of its cost.
    Trade(Factor),
    /// A charm is lost.
    Forfeit,
    /// Everyone loses this share of the HP that they have.
    Wound(Percent),
    Points(Stake),
    /// It holds for the rest of the run.
    Pact(Id<HouseRule>),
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
        for (_, rule, place) in battle.house_rules.places(loader) {
            for id in &rule.without_charms {
                place.refer("without_charms", id, &battle.charms);
            }
        }
        let stops = loader.table::<Stop>("stops");
        for (_, stop, place) in stops.places(loader) {
            for term in stop
                .deals
                .iter()
                .flat_map(|it| it.terms.iter().chain(&it.prize))
            {
                if let Term::Pact(id) = term {
                    place.refer("deals", id, &battle.house_rules);
                }
            }
        }
        let rules = Rules::read(loader, &battle)?;
        Some(Self {
            battle,
            rules,
            stops,
            growth,
        })
    }
}

impl Rules {
    pub fn read(loader: &Loader, battle: &BattleData) -> Option<Single<Self>> {
        let rules: Single<Self> = loader.single("gauntlet")?;
        if !loader.is_checking() {
            return Some(rules);
        }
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
                for id in trainer.charm.iter().chain(&trainer.prize) {
                    place.refer(field, id, &battle.charms);
                }
                if let Some(id) = &trainer.rule {
                    place.refer(field, id, &battle.house_rules);
                }
            }
        }
        for id in rules.calendar.iter().flatten().flatten() {
            place.refer("calendar", id, &battle.house_rules);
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

    /// Two wheels whose lengths have no common factor take their product, in days, to bring a
    /// pair round again.
    pub fn of_day(&self, day: Date) -> Vec<Id<HouseRule>> {
        let days = day.duration_since(date(2000, 1, 1)).as_hours() / 24;
        let turned = |wheel: &Vec<Option<Id<HouseRule>>>| {
            wheel[days.checked_rem_euclid(wheel.len() as i64)? as usize].clone()
        };
        self.calendar.iter().filter_map(turned).collect()
    }

    /// The rules of one wheel bend the same thing, each its own way.
    pub fn clash(&self, rules: [&Id<HouseRule>; 2]) -> bool {
        let mut wheels = self.calendar.iter();
        wheels.any(|wheel| {
            rules
                .iter()
                .all(|&id| wheel.iter().flatten().any(|it| it == id))
        })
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
