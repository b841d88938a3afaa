//! The rules of a battle between two Pokémon, under either rule set.
//!
//! A [`Duel`] is what never changes during it, and a [`Bout`] is what does: small, `Copy`, and
//! part of a save. The quick battle, the adventure and the simulator all play [`Duel::play_turn`].
//! A classic turn is inlined whole, which doubles the simulator's speed.

mod ailments;
mod bout;
mod effects;
pub mod event;
mod fighter;
mod notes;
mod sides;
mod strike;
mod tactics;
mod turn;

pub use bout::{Bout, Vitals};
pub use fighter::{Fighter, Level};
pub use notes::effects_in_words;
pub use sides::{Side, Sides};

use self::turn::Turn;
use super::{
    Card, Event, Outcome,
    data::{BattleData, FullOnly, Known, Multiplier, RuleSet, Stat},
};
use crate::engine::{Dice, MAX_TURNS, Sink};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// By its place among the fighter's moves.
    Move(usize),
    /// The move of a fighter with no PP left.
    Fallback,
    /// No move: the turn was passed, or spent on an item or a switch.
    Nothing,
}

pub struct Duel {
    data: &'static BattleData,
    pub rules: RuleSet,
    pub fighters: Sides<Fighter>,
    /// Each side's moves, with how they fare against the other.
    aimed: Sides<Vec<Aimed>>,
    /// `None` under the classic rules.
    full: Option<&'static FullOnly>,
}

#[derive(Clone, Copy, Debug)]
struct Aimed {
    known: Known,
    effectiveness: Multiplier,
}

impl Duel {
    pub fn new(data: &'static BattleData, rules: RuleSet, fighters: Sides<Fighter>) -> Self {
        let aim = |side: Side| {
            let aimed = |&known: &Known| Aimed {
                known,
                effectiveness: data.effectiveness(rules, &known, fighters[side.other()].kit),
            };
            fighters[side].moves.iter().map(aimed).collect()
        };
        Self {
            data,
            rules,
            aimed: Sides::each(aim),
            fighters,
            full: (rules == RuleSet::Full).then_some(&data.rules.full_only),
        }
    }

    /// Both sides fresh.
    pub fn bout(&self) -> Bout {
        Bout::new(Sides::each(|side| self.fighters[side].fresh()))
    }

    /// Plays out a turn that [`Bout::begin_turn`] began. Items and switches go between the two.
    #[inline(always)]
    pub fn play_turn(
        &self,
        bout: &mut Bout,
        orders: Sides<Order>,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        let mut turn = Turn {
            duel: self,
            bout,
            dice,
            events,
        };
        turn.play(orders);
    }

    /// `None` while the battle goes on.
    #[inline(always)]
    pub fn outcome(&self, bout: &Bout) -> Option<Outcome> {
        match (bout.vitals[Side::Player].hp, bout.vitals[Side::Foe].hp) {
            (0, 0) => Some(Outcome::Draw),
            (_, 0) => Some(Outcome::Win),
            (0, _) => Some(Outcome::Lose),
            _ => (bout.turns >= MAX_TURNS).then_some(Outcome::Draw),
        }
    }

    pub fn start_event(&self, bout: &Bout) -> Event {
        Event::BattleStart {
            rules: self.rules,
            player: self.card(bout, Side::Player),
            foe: self.card(bout, Side::Foe),
            turns: bout.turns,
        }
    }

    pub fn card(&self, bout: &Bout, side: Side) -> Box<Card> {
        let (fighter, vitals) = (&self.fighters[side], &bout.vitals[side]);
        let types = fighter.kit.type_names.iter();
        Box::new(Card {
            name: fighter.name,
            hp: vitals.hp,
            max_hp: fighter.max_hp,
            types: types.map(|name| name.to_lowercase()).collect(),
            attack: self.stat(bout, side, Stat::Attack),
            defence: self.stat(bout, side, Stat::Defence),
            speed: self.stat(bout, side, Stat::Speed),
            moves: fighter.moves.iter().map(|known| known.name).collect(),
            level: fighter.level,
            status: vitals.ailment(),
        })
    }

    /// A stat as it stands now, after steps and any ailment.
    #[inline(always)]
    fn stat(&self, bout: &Bout, side: Side, stat: Stat) -> u32 {
        let (fighter, vitals) = (&self.fighters[side], &bout.vitals[side]);
        let species = fighter.kit.species;
        let steps = vitals.steps[stat];
        let ailment = vitals.ailment().map(|it| self.data.rules.ailment(it));
        match stat {
            Stat::Attack => {
                let attack = fighter.attack(steps);
                ailment.map_or(attack, |rule| share(attack, rule.attack.get()))
            }
            Stat::Defence => self.stepped(species.defence.get(), steps),
            Stat::Accuracy => self.stepped(species.accuracy.get(), steps),
            Stat::Speed => {
                let speed = self.stepped(fighter.speed, steps + bout.party_speed[side]);
                ailment.map_or(speed, |rule| share(speed, rule.speed.get()))
            }
        }
    }

    /// A step down undoes a step up, and no number of them reaches zero.
    fn stepped(&self, value: u32, steps: i32) -> u32 {
        let factor = 100 + self.data.rules.full_only.step.get() * steps.unsigned_abs();
        match steps {
            0.. => (value * factor).div_ceil(100),
            _ => value * 100 / factor,
        }
    }
}

/// A percentage, to the nearest point, and at least 1.
#[inline(always)]
pub fn share(value: u32, percent: u32) -> u32 {
    ((value * percent + 50) / 100).max(1)
}
