//! Blows and effects between two fighters, the same in both directions.

use super::{relics::Relics, round::Plan};
use crate::{
    engine::{Dice, Side},
    games::dungeon::{
        data::{Effect, IntentKind, Span, Strike},
        event::{Change, Event, FighterStats, OneOfTwo, Text},
        state::Condition,
    },
};

/// How far effects can push damage or protection, either way.
pub const MAX_MODIFIER: i32 = 5;
pub const MAX_BURN: u32 = 99;

#[derive(Clone)]
pub struct Fighter {
    pub name: OneOfTwo,
    /// Its figures before any effect.
    pub base: FighterStats,
    pub condition: Condition,
    /// The words to which it will get up again.
    pub extra_life: Option<Text>,
    /// Its fall has been told.
    pub is_out: bool,

    // The rest is for this round alone.
    pub plan: Plan,
    /// The percent of its blows' force, and what is then added to each.
    pub power: u32,
    pub bonus: i32,
    /// No effect sticks to it.
    pub is_braced: bool,
    /// The hero has set off its counter or its mirror.
    pub is_provoked: bool,
    pub blows_taken: u32,
    pub harm_taken: u32,
}

impl Fighter {
    pub fn new(base: FighterStats, condition: Condition) -> Self {
        Self {
            name: None,
            base,
            condition,
            extra_life: None,
            is_out: base.hp == 0,
            plan: Plan::default(),
            power: 100,
            bonus: 0,
            is_braced: false,
            is_provoked: false,
            blows_taken: 0,
            harm_taken: 0,
        }
    }

    pub fn modified(&self) -> FighterStats {
        FighterStats {
            damage: self.base.damage.shifted(self.condition.might),
            protection: self.base.protection.shifted(self.condition.guard),
            ..self.base
        }
    }

    pub fn is_down(&self) -> bool {
        self.base.hp == 0
    }

    fn share(&self, percent: u32) -> u32 {
        self.base.max_hp.saturating_mul(percent).div_ceil(100)
    }

    fn lose(&mut self, damage: u32) -> u32 {
        self.harm_taken = self.harm_taken.saturating_add(damage);
        self.base.hp = self.base.hp.saturating_sub(damage);
        self.base.hp
    }
}

/// Everything happens between the hero and the one monster that is being faced.
pub struct Combat<'a, D> {
    pub hero: Fighter,
    pub pool: u32,
    pub max_pool: u32,
    pub relics: Relics,
    pub foes: Vec<Fighter>,
    pub facing: usize,
    pub dice: &'a mut D,
    pub events: Vec<Event>,
}

impl<D: Dice> Combat<'_, D> {
    pub fn is_decided(&self) -> bool {
        self.hero.is_down() || self.foes.iter().all(Fighter::is_down)
    }

    pub fn foe(&mut self) -> &mut Fighter {
        &mut self.foes[self.facing]
    }

    pub fn named(&self) -> OneOfTwo {
        self.foes[self.facing].name.clone()
    }

    /// Turns from a fallen monster to one that stands.
    pub fn face_the_living(&mut self) {
        if self.foe().is_down() {
            let standing = self.foes.iter().position(|foe| !foe.is_down());
            self.facing = standing.unwrap_or(self.facing);
        }
    }

    /// Blows that are left over when a monster falls go to its partner.
    pub fn perform(&mut self, side: Side, effects: &[Effect]) {
        for &effect in effects {
            if let Effect::Strike(_) = effect {
                self.face_the_living();
            }
            self.apply(side, effect);
        }
    }

    pub fn apply(&mut self, side: Side, effect: Effect) {
        let target = side.other();
        let receiver = if effect.is_boon() { side } else { target };
        match effect {
            _ if self.is_decided() || self.fighter(receiver).is_down() => {}
            Effect::Strike(strike) => self.strike(side, strike),
            Effect::Heal(share) => {
                let most = self.fighter(side).share(share.get());
                self.restore(side, most);
            }
            Effect::Shield(share) => {
                let user = self.fighter(side);
                let (more, most) = (user.share(share.get()), user.base.max_hp);
                let raise = |c: &mut Condition| c.shield = c.shield.saturating_add(more).min(most);
                self.affect(side, Change::Shielded, raise);
            }
            Effect::Stun(odds)
                if !self.fighter(target).condition.alert && self.dice.chance(odds.get()) =>
            {
                self.affect(target, Change::Stunned, |c| c.stunned = true);
            }
            Effect::Stun(_) => self.affect(target, Change::Unmoved, |_| {}),
            Effect::Burn(heat) => {
                self.affect(target, Change::Burning, |c| c.burn = c.burn.max(heat.get()))
            }
            Effect::Kindle(heat) => self.affect(target, Change::Burning, |c| c.burn += heat.get()),
            Effect::Rally(by) => self.affect(side, Change::Stronger, |c| c.might += by.signed()),
            Effect::Guard(by) => self.affect(side, Change::Guarded, |c| c.guard += by.signed()),
            Effect::Weaken(by) => self.affect(target, Change::Weaker, |c| c.might -= by.signed()),
            Effect::Expose(by) => self.affect(target, Change::Exposed, |c| c.guard -= by.signed()),
            Effect::Refill(points) if side == Side::Player => self.change_pool(points.signed()),
            Effect::Sap(points) if side == Side::Foe && !self.hero.is_braced => {
                self.change_pool(-points.signed());
            }
            Effect::Refill(_) | Effect::Sap(_) => {}
        }
    }

    pub fn attack(&mut self, side: Side) {
        self.perform(side, &[Effect::Strike(Strike::default())]);
    }

    /// Whether a stun costs this side its turn, which also ends the stun.
    pub fn loses_turn(&mut self, side: Side) -> bool {
        let stunned = std::mem::take(&mut self.fighter(side).condition.stunned);
        if stunned {
            let monster = self.named();
            self.events.push(Event::TurnLost { side, monster });
        }
        stunned
    }

    pub fn burn(&mut self, side: Side) {
        let damage = self.fighter(side).condition.burn;
        if damage > 0 && !self.is_decided() && !self.fighter(side).is_down() {
            let fighter = self.fighter(side);
            fighter.condition.burn -= 1;
            let (hp, monster) = (fighter.lose(damage), self.named());
            self.events.push(Event::Burned {
                side,
                damage,
                hp,
                monster,
            });
        }
    }

    pub fn fighter(&mut self, side: Side) -> &mut Fighter {
        match side {
            Side::Player => &mut self.hero,
            Side::Foe => self.foe(),
        }
    }

    fn strike(&mut self, side: Side, strike: Strike) {
        let power = match side {
            Side::Player if self.foe().plan.kind == IntentKind::Open => 2 * self.force(),
            Side::Player => self.force(),
            Side::Foe => self.foe().power,
        };
        let attacker = self.fighter(side);
        let force = strike
            .force(attacker.modified().damage)
            .shifted(attacker.bonus);
        let damage_roll = force.scaled(power).roll(self.dice);
        let cover: Span = self.fighter(side.other()).modified().protection;
        let protection_roll = if strike.pierce {
            0
        } else {
            cover.roll(self.dice)
        };
        let (monster, target) = (self.named(), self.fighter(side.other()));
        let through = damage_roll.saturating_sub(protection_roll);
        let absorbed = through.min(target.condition.shield);
        target.condition.shield -= absorbed;
        target.blows_taken += 1;
        let damage = through - absorbed;
        let hp = target.lose(damage);
        self.events.push(Event::Blow {
            side,
            damage_roll,
            protection_roll,
            absorbed,
            damage,
            hp,
            monster,
        });
    }

    pub fn restore(&mut self, side: Side, most: u32) {
        let stats = &mut self.fighter(side).base;
        let healed = most.min(stats.max_hp - stats.hp);
        stats.hp += healed;
        let (hp, monster) = (stats.hp, self.named());
        if healed > 0 {
            self.events.push(Event::Healed {
                side,
                healed,
                hp,
                monster,
            });
        }
    }

    pub fn change_pool(&mut self, by: i32) {
        let pool = self.pool.saturating_add_signed(by).min(self.max_pool);
        let by = pool.cast_signed() - std::mem::replace(&mut self.pool, pool).cast_signed();
        if by != 0 {
            self.events.push(Event::PoolChanged { by, pool });
        }
    }

    fn affect(&mut self, side: Side, change: Change, alter: impl FnOnce(&mut Condition)) {
        if self.fighter(side).is_braced {
            return;
        }
        let condition = &mut self.fighter(side).condition;
        alter(condition);
        condition.might = condition.might.clamp(-MAX_MODIFIER, MAX_MODIFIER);
        condition.guard = condition.guard.clamp(-MAX_MODIFIER, MAX_MODIFIER);
        condition.burn = condition.burn.min(MAX_BURN);
        let monster = self.named();
        self.events.push(Event::Affected {
            side,
            change,
            monster,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{content::Bounded, engine::FixedDice};

    /// Both fighters have 10 of 20 HP, damage 2-6 and protection 1-3.
    fn after(rolls: &[u32], play: impl FnOnce(&mut Combat<FixedDice>)) -> [FighterStats; 2] {
        let fighter = || {
            Fighter::new(
                FighterStats {
                    hp: 10,
                    max_hp: 20,
                    damage: Span { low: 2, high: 6 },
                    protection: Span { low: 1, high: 3 },
                },
                Condition::default(),
            )
        };
        let mut combat = Combat {
            hero: fighter(),
            pool: 0,
            max_pool: 0,
            relics: Vec::new(),
            foes: vec![fighter()],
            facing: 0,
            dice: &mut FixedDice::new(rolls),
            events: Vec::new(),
        };
        play(&mut combat);
        [combat.hero.modified(), combat.foes[0].modified()]
    }

    fn hp_after(rolls: &[u32], effects: &[Effect]) -> [u32; 2] {
        after(rolls, |combat| combat.perform(Side::Player, effects)).map(|fighter| fighter.hp)
    }

    fn strike(power: i32, bonus: i32, pierce: bool) -> Effect {
        Effect::Strike(Strike {
            power: Bounded::new(power),
            bonus: Bounded::new(bonus),
            pierce,
        })
    }

    #[test]
    fn a_blow_is_damage_less_protection_and_never_below_zero() {
        assert_eq!(hp_after(&[6, 1], &[strike(100, 0, false)]), [10, 5]);
        assert_eq!(hp_after(&[2, 3], &[strike(100, 0, false)]), [10, 10]);
    }

    #[test]
    fn power_and_bonus_move_the_range_and_piercing_rolls_no_protection() {
        assert_eq!(hp_after(&[4], &[strike(50, 1, true)]), [10, 6]);
    }

    #[test]
    fn nothing_more_happens_once_a_fighter_is_down() {
        let double = strike(200, 0, false);
        assert_eq!(hp_after(&[12, 1], &[double, double]), [10, 0]);
    }

    #[test]
    fn healing_rounds_up_and_stops_at_full() {
        assert_eq!(hp_after(&[], &[Effect::Heal(Bounded::new(7))]), [12, 10]);
        assert_eq!(hp_after(&[], &[Effect::Heal(Bounded::new(90))]), [20, 10]);
    }

    #[test]
    fn lasting_effects_add_up_to_a_limit() {
        let by = Bounded::new(2);
        let effects = [
            Effect::Rally(by),
            Effect::Guard(by),
            Effect::Weaken(by),
            Effect::Expose(by),
        ]
        .repeat(3);
        let fighters = after(&[], |combat| combat.perform(Side::Player, &effects));
        let ranges = fighters.map(|fighter| format!("{} {}", fighter.damage, fighter.protection));
        assert_eq!(ranges, ["7-11 6-8", "0-1 0-0"]);
    }

    #[test]
    fn a_burn_dies_down() {
        let [_, foe] = after(&[], |combat| {
            combat.perform(Side::Player, &[Effect::Burn(Bounded::new(3))]);
            (0..5).for_each(|_| combat.burn(Side::Foe));
        });
        assert_eq!(foe.hp, 10 - 3 - 2 - 1);
    }

    #[test]
    fn a_stun_that_lands_costs_one_turn() {
        for (roll, lost) in [(75, [true, false]), (76, [false, false])] {
            after(&[roll], |combat| {
                combat.perform(Side::Player, &[Effect::Stun(Bounded::new(75))]);
                assert_eq!([(); 2].map(|()| combat.loses_turn(Side::Foe)), lost);
            });
        }
    }
}
