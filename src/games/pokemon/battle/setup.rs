//! What never changes during a battle: the rules, the teams, and how each move fares.

use super::{
    Action, BattleState, Fighter, Side, Sides, TeamState,
    event::{Event, FighterInfo},
};
use crate::{
    content::Id,
    engine::{InvalidSave, MAX_TURNS},
    games::pokemon::data::{
        Ailment, AilmentRule, BattleData, Charm, DamageScale, FullRules, HouseRule, KnownMove,
        Matchups, Multiplier, OpenRules, RuleSet, Stat,
    },
};

type MoveSet = Box<[AimedMove]>;

#[derive(Debug)]
pub struct BattleSetup {
    pub data: &'static BattleData,
    pub rules: RuleSet,
    pub teams: Sides<Vec<Fighter>>,
    /// By the attacker's form, then the defender's: see [`Self::form_index`].
    aimed: Sides<Box<[Box<[MoveSet]>]>>,
    /// `None` under the classic rules.
    pub(super) full: Option<&'static FullRules>,
    /// Under the open rules, which change the full ones.
    pub(super) open: Option<&'static OpenRules>,
    pub(super) scale: &'static DamageScale,
    matchups: Matchups,
    pub(super) charms: Sides<Vec<HeldCharm>>,
}

#[derive(Debug)]
pub(super) struct HeldCharm {
    pub name: &'static str,
    pub does: &'static Charm,
    /// It is part of a house rule.
    pub is_rule: bool,
    /// The member who holds it, where it is not the whole team's.
    holder: Option<u8>,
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
        let setup = Self {
            data,
            rules,
            aimed: Sides::default(),
            teams,
            full: (rules != RuleSet::Classic).then_some(&data.rules.full_only),
            open: (rules == RuleSet::Open).then_some(&*data.open_rules),
            scale: data.scale(rules),
            matchups: data.scale(rules).into(),
            charms: Sides::default(),
        };
        setup.with_moves_aimed()
    }

    fn with_moves_aimed(mut self) -> Self {
        self.aimed = Sides::each(|side| {
            let against_each = |attacker: &Fighter| {
                let aim = |target| {
                    attacker
                        .moves
                        .iter()
                        .map(|&known| self.aim(known, target))
                        .collect()
                };
                self.forms(side.other()).map(aim).collect()
            };
            self.forms(side).map(against_each).collect()
        });
        self
    }

    pub fn one_on_one(data: &'static BattleData, rules: RuleSet, fighters: Sides<Fighter>) -> Self {
        Self::new(data, rules, fighters.map(|fighter| vec![fighter]))
    }

    pub fn with_charms(mut self, ids: Sides<&[Id<Charm>]>) -> Self {
        let held = |id| {
            let (id, does) = self.data.charms.entry(id)?;
            Some(HeldCharm {
                name: id.as_str(),
                does,
                is_rule: false,
                holder: None,
            })
        };
        self.charms = ids.map(|ids| ids.iter().filter_map(held).collect());
        self
    }

    /// A charm that works only while that member is out.
    pub fn give_charm(&mut self, side: Side, member: u8, id: &Id<Charm>) {
        let (id, does) = self.data.charms.entry(id).expect("a checked id");
        self.charms[side].push(HeldCharm {
            name: id.as_str(),
            does,
            is_rule: false,
            holder: Some(member),
        });
    }

    /// The team's charms, and that of the one who is out.
    pub(super) fn charms_in_play(
        &self,
        state: &BattleState,
        side: Side,
    ) -> impl Iterator<Item = &HeldCharm> + use<'_> {
        let active = state.teams[side].active;
        let all = self.charms[side].iter();
        all.filter(move |it| it.holder.is_none_or(|holder| holder == active))
    }

    /// After the teams' own charms.
    pub fn with_rules(mut self, ids: &[Id<HouseRule>]) -> Self {
        let data = self.data;
        for (id, rule) in ids.iter().filter_map(|id| data.house_rules.entry(id)) {
            for side in Side::BOTH {
                self.charms[side].extend(rule.charms(side).map(|does| HeldCharm {
                    name: id.as_str(),
                    does,
                    is_rule: true,
                    holder: None,
                }));
            }
            if let Some(matchups) = rule.types {
                self = Self { matchups, ..self }.with_moves_aimed();
            }
        }
        self
    }

    /// The shapes that a side can have: its members', and the other team's if it can transform.
    fn forms(&self, side: Side) -> impl Iterator<Item = &Fighter> {
        let mut moves = self.teams[side].iter().flat_map(|it| &it.moves);
        let transforms = moves.any(|known| known.does.transforms);
        let others = self.teams[side.other()].iter().filter(move |_| transforms);
        self.teams[side].iter().chain(others)
    }

    #[inline(always)]
    fn form_index(&self, state: &BattleState, side: Side) -> usize {
        match state.active(side).borrowed {
            None => state.teams[side].active.into(),
            Some(borrowed) => self.teams[side].len() + usize::from(borrowed.member),
        }
    }

    /// Whose types, figures and moves the one who is out has: its own, unless it has transformed.
    #[inline(always)]
    pub fn form(&self, state: &BattleState, side: Side) -> &Fighter {
        match state.active(side).borrowed {
            None => self.fighter(state, side),
            Some(borrowed) => &self.teams[side.other()][usize::from(borrowed.member)],
        }
    }

    /// Whether that member's shape is one that this side can take.
    pub(super) fn can_borrow(&self, side: Side, member: u8) -> bool {
        self.teams[side].len() + usize::from(member) < self.aimed[side].len()
    }

    #[inline(always)]
    pub fn aimed_move(&self, state: &BattleState, side: Side, action: Action) -> Option<AimedMove> {
        match action {
            Action::Move(slot) => self.moves(state, side).get(usize::from(slot)).copied(),
            Action::Fallback => Some(self.fallback()),
            _ => None,
        }
    }

    /// In proportion to the hardest hit that one member has for one of the other team.
    pub(super) fn best_hit(&self, side: Side, member: u8, target: u8) -> u64 {
        let moves = self.aimed[side][usize::from(member)][usize::from(target)].iter();
        let powers = moves.map(|it| it.effectiveness.of(it.known.does.average_power().into()));
        powers.max().unwrap_or(0) * u64::from(self.teams[side][usize::from(member)].attack)
    }

    pub(super) fn ailment(&self, ailment: Ailment) -> &'static AilmentRule {
        self.open
            .map_or_else(|| &self.data.rules.ailments, |open| &open.ailments)
            .rule(ailment)
    }

    pub(super) fn aim(&self, known: KnownMove, target: &Fighter) -> AimedMove {
        let effectiveness = self
            .data
            .effectiveness_by(self.matchups, &known, target.species);
        AimedMove {
            known,
            effectiveness,
        }
    }

    /// Both teams fresh.
    pub fn start(&self) -> BattleState {
        BattleState::new(Sides::each(|side| {
            let mut team = TeamState::new(self.teams[side].iter().map(Fighter::fresh), 0);
            for HeldCharm { does, .. } in &self.charms[side] {
                team.rerolls = team.rerolls.saturating_add(does.rerolls.get() as u8);
                team.swaps = team.swaps.saturating_add(does.swaps.get() as u8);
            }
            team
        }))
    }

    /// The one who is out.
    #[inline(always)]
    pub fn fighter(&self, state: &BattleState, side: Side) -> &Fighter {
        &self.teams[side][usize::from(state.teams[side].active)]
    }

    /// The moves of the one who is out, aimed at its opponent.
    #[inline(always)]
    pub fn moves(&self, state: &BattleState, side: Side) -> &[AimedMove] {
        &self.aimed[side][self.form_index(state, side)][self.form_index(state, side.other())]
    }

    /// It ignores types, so that even a ghost and its foe can finish a battle without PP.
    pub(super) fn fallback(&self) -> AimedMove {
        let known = self.data.known(&self.data.rules.full_only.fallback);
        AimedMove {
            known,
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
        Box::new(FighterInfo {
            name: fighter.name,
            species: Some(fighter.species.name()).filter(|&it| it != fighter.name),
            hp: vitals.hp,
            max_hp: fighter.max_hp,
            types: fighter.species.types(),
            attack: self.stat(state, side, Stat::Attack),
            defence: self.stat(state, side, Stat::Defence),
            speed: self.stat(state, side, Stat::Speed),
            moves: fighter.moves.iter().map(|known| known.name).collect(),
            level: fighter.level,
            status: vitals.ailment(),
        })
    }

    /// For a save: that this is a battle still going on between these teams.
    pub fn validate(&self, state: &BattleState) -> Result<(), InvalidSave> {
        InvalidSave::unless_within("the turn", state.turns, 0..=MAX_TURNS - 1)?;
        for side in Side::BOTH {
            state.teams[side].validate(&self.teams[side])?;
            for member in state.teams[side].members.iter() {
                let is_sound = member.borrowed.is_none_or(|it| {
                    let moves = || self.teams[side.other()][usize::from(it.member)].moves.len();
                    self.can_borrow(side, it.member) && member.last_slot() < Some(moves() as u8)
                });
                InvalidSave::unless(is_sound, "it has a shape that it could not have taken")?;
            }
        }
        Ok(())
    }
}
