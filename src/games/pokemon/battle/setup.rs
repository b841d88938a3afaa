//! What never changes during a battle: the rules, the teams, and how each move fares.

use super::{
    BattleState, Fighter, Side, Sides, TeamState,
    event::{Event, FighterInfo},
    percent_of,
};
use crate::{
    engine::{InvalidSave, MAX_TURNS},
    games::pokemon::data::{BattleData, FullRules, KnownMove, Multiplier, RuleSet, Stat},
};

pub struct BattleSetup {
    pub data: &'static BattleData,
    pub rules: RuleSet,
    pub teams: Sides<Vec<Fighter>>,
    /// By the attacker's place in its team, then the defender's in the other.
    aimed: Sides<Vec<Vec<Vec<AimedMove>>>>,
    /// `None` under the classic rules.
    pub(super) full: Option<&'static FullRules>,
}

/// A move, with how it fares against one Pokémon.
#[derive(Clone, Copy, Debug)]
pub struct AimedMove {
    pub known: KnownMove,
    pub effectiveness: Multiplier,
}

impl BattleSetup {
    /// Each team has one to [`super::MAX_TEAM`] members.
    pub fn new(data: &'static BattleData, rules: RuleSet, teams: Sides<Vec<Fighter>>) -> Self {
        let mut setup = Self {
            data,
            rules,
            aimed: Sides::default(),
            teams,
            full: (rules != RuleSet::Classic).then_some(&data.rules.full_only),
        };
        setup.aimed = Sides::each(|side| {
            let against_each = |attacker: &Fighter| {
                let aim = |target| {
                    attacker
                        .moves
                        .iter()
                        .map(|&known| setup.aim(known, target))
                        .collect()
                };
                setup.teams[side.other()].iter().map(aim).collect()
            };
            setup.teams[side].iter().map(against_each).collect()
        });
        setup
    }

    pub fn one_on_one(data: &'static BattleData, rules: RuleSet, fighters: Sides<Fighter>) -> Self {
        Self::new(data, rules, fighters.map(|fighter| vec![fighter]))
    }

    pub(super) fn aim(&self, known: KnownMove, target: &Fighter) -> AimedMove {
        let effectiveness = self.data.effectiveness(self.rules, &known, target.species);
        AimedMove {
            known,
            effectiveness,
        }
    }

    /// Both teams fresh.
    pub fn start(&self) -> BattleState {
        let fresh = |side| TeamState::new(self.teams[side].iter().map(Fighter::fresh), 0);
        BattleState::new(Sides::each(fresh))
    }

    /// The one who is out.
    #[inline(always)]
    pub fn fighter(&self, state: &BattleState, side: Side) -> &Fighter {
        &self.teams[side][usize::from(state.teams[side].active)]
    }

    /// The moves of the one who is out, aimed at its opponent.
    #[inline(always)]
    pub fn moves(&self, state: &BattleState, side: Side) -> &[AimedMove] {
        let out = |side: Side| usize::from(state.teams[side].active);
        &self.aimed[side][out(side)][out(side.other())]
    }

    /// It ignores types, so that even a ghost and its foe can finish a battle without PP.
    pub(super) fn fallback(&self) -> AimedMove {
        AimedMove {
            known: self.data.known(&self.data.rules.full_only.fallback),
            effectiveness: Multiplier::ONE,
        }
    }

    pub fn start_event(&self, state: &BattleState) -> Event {
        Event::BattleStart {
            rules: self.rules,
            player: self.info(state, Side::Player),
            foe: self.info(state, Side::Foe),
            turns: state.turns,
        }
    }

    pub fn info(&self, state: &BattleState, side: Side) -> Box<FighterInfo> {
        let (fighter, vitals) = (self.fighter(state, side), state.active(side));
        let types = fighter.species.type_names.iter();
        Box::new(FighterInfo {
            name: fighter.name,
            hp: vitals.hp,
            max_hp: fighter.max_hp,
            types: types.map(|name| name.to_lowercase()).collect(),
            attack: self.stat(state, side, Stat::Attack),
            defence: self.stat(state, side, Stat::Defence),
            speed: self.stat(state, side, Stat::Speed),
            moves: fighter.moves.iter().map(|known| known.name).collect(),
            level: fighter.level,
            status: vitals.ailment(),
        })
    }

    /// A stat as it stands now, after stages and any ailment.
    #[inline(always)]
    pub(super) fn stat(&self, state: &BattleState, side: Side, stat: Stat) -> u32 {
        let (fighter, vitals) = (self.fighter(state, side), state.active(side));
        let stages = vitals.stat_stages.get(stat);
        let ailment = vitals.ailment().map(|it| self.data.rules.ailment(it));
        match stat {
            Stat::Attack => {
                let attack = fighter.attack(stages);
                ailment.map_or(attack, |rule| percent_of(attack, rule.attack.get()))
            }
            Stat::Defence => self.staged(fighter.species.data.defence.get(), stages),
            Stat::Accuracy => self.staged(fighter.species.data.accuracy.get(), stages),
            Stat::Speed => {
                let speed = self.staged(fighter.speed, stages + state.teams[side].speed_stages);
                ailment.map_or(speed, |rule| percent_of(speed, rule.speed.get()))
            }
        }
    }

    /// A stage down undoes a stage up, and no number of them reaches zero.
    fn staged(&self, value: u32, stages: i32) -> u32 {
        let factor = 100 + self.data.rules.full_only.step.get() * stages.unsigned_abs();
        match stages {
            0.. => (value * factor).div_ceil(100),
            _ => value * 100 / factor,
        }
    }

    /// For a save: that this is a battle still going on between these teams.
    pub fn validate(&self, state: &BattleState) -> Result<(), InvalidSave> {
        InvalidSave::unless_within("the turn", state.turns, 0..=MAX_TURNS - 1)?;
        Side::BOTH
            .into_iter()
            .try_for_each(|side| state.teams[side].validate(&self.teams[side]))
    }
}
