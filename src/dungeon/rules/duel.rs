//! Blows and effects between two fighters, the same in both directions.

use serde::{Deserialize, Serialize};

use crate::{
    dungeon::{
        event::{Change, Contender, Event},
        world::{Effect, Span, Strike},
    },
    engine::Dice,
};

/// How far effects can push damage or protection, either way.
pub const MOST_SWAY: i32 = 5;
pub const MOST_BURN: u32 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Player,
    Foe,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Player => Self::Foe,
            Self::Foe => Self::Player,
        }
    }
}

/// What effects have done to a fighter. It lasts until the fight ends.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Condition {
    pub might: i32,
    pub guard: i32,
    pub burn: u32,
    pub stunned: bool,
}

pub struct Fighter {
    /// Its figures before any effect.
    pub base: Contender,
    pub condition: Condition,
}

impl Fighter {
    pub fn swayed(&self) -> Contender {
        Contender {
            damage: self.base.damage.shifted(self.condition.might),
            protection: self.base.protection.shifted(self.condition.guard),
            ..self.base
        }
    }

    pub fn is_down(&self) -> bool {
        self.base.hp == 0
    }

    fn lose(&mut self, damage: u32) -> u32 {
        self.base.hp = self.base.hp.saturating_sub(damage);
        self.base.hp
    }
}

pub struct Duel<'a, D> {
    pub hero: Fighter,
    pub foe: Fighter,
    pub dice: &'a mut D,
    pub events: &'a mut Vec<Event>,
}

impl<D: Dice> Duel<'_, D> {
    pub fn is_decided(&self) -> bool {
        self.hero.is_down() || self.foe.is_down()
    }

    pub fn perform(&mut self, side: Side, effects: &[Effect]) {
        for &effect in effects {
            let target = side.other();
            match effect {
                _ if self.is_decided() => break,
                Effect::Strike(strike) => self.strike(side, strike),
                Effect::Heal(share) => self.heal(side, share.get()),
                Effect::Stun(odds) if self.dice.chance(odds.get()) => {
                    self.affect(target, Change::Stunned, |c| c.stunned = true);
                }
                Effect::Stun(_) => self.affect(target, Change::Unmoved, |_| {}),
                Effect::Burn(heat) => {
                    self.affect(target, Change::Burning, |c| c.burn = c.burn.max(heat.get()))
                }
                Effect::Rally(by) => {
                    self.affect(side, Change::Stronger, |c| c.might += by.signed())
                }
                Effect::Guard(by) => self.affect(side, Change::Guarded, |c| c.guard += by.signed()),
                Effect::Weaken(by) => {
                    self.affect(target, Change::Weaker, |c| c.might -= by.signed())
                }
                Effect::Expose(by) => {
                    self.affect(target, Change::Exposed, |c| c.guard -= by.signed())
                }
            }
        }
    }

    pub fn attack(&mut self, side: Side) {
        self.perform(side, &[Effect::Strike(Strike::default())]);
    }

    /// Whether a stun costs this side its turn, which also ends the stun.
    pub fn loses_turn(&mut self, side: Side) -> bool {
        let stunned = std::mem::take(&mut self.fighter(side).condition.stunned);
        if stunned {
            self.events.push(Event::TurnLost { side });
        }
        stunned
    }

    pub fn smoulder(&mut self, side: Side) {
        let damage = self.fighter(side).condition.burn;
        if damage > 0 && !self.is_decided() {
            let fighter = self.fighter(side);
            fighter.condition.burn -= 1;
            let hp = fighter.lose(damage);
            self.events.push(Event::Burned { side, damage, hp });
        }
    }

    fn fighter(&mut self, side: Side) -> &mut Fighter {
        match side {
            Side::Player => &mut self.hero,
            Side::Foe => &mut self.foe,
        }
    }

    fn strike(&mut self, side: Side, strike: Strike) {
        let force = self
            .fighter(side)
            .swayed()
            .damage
            .scaled(strike.power.get());
        let damage_roll = force.shifted(strike.bonus.signed()).roll(self.dice);
        let cover: Span = self.fighter(side.other()).swayed().protection;
        let protection_roll = if strike.pierce {
            0
        } else {
            cover.roll(self.dice)
        };
        let damage = damage_roll.saturating_sub(protection_roll);
        let hp = self.fighter(side.other()).lose(damage);
        self.events.push(Event::Blow {
            side,
            damage_roll,
            protection_roll,
            damage,
            hp,
        });
    }

    fn heal(&mut self, side: Side, percent: u32) {
        let figures = &mut self.fighter(side).base;
        let share = figures.max_hp.saturating_mul(percent).div_ceil(100);
        let healed = share.min(figures.max_hp - figures.hp);
        figures.hp += healed;
        let hp = figures.hp;
        if healed > 0 {
            self.events.push(Event::Healed { side, healed, hp });
        }
    }

    fn affect(&mut self, side: Side, change: Change, alter: impl FnOnce(&mut Condition)) {
        let condition = &mut self.fighter(side).condition;
        alter(condition);
        condition.might = condition.might.clamp(-MOST_SWAY, MOST_SWAY);
        condition.guard = condition.guard.clamp(-MOST_SWAY, MOST_SWAY);
        self.events.push(Event::Affected { side, change });
    }
}
