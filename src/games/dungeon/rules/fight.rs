//! A fight, round by round, from the first taunt to the spoils.

use super::{
    Turn,
    combat::{Combat, Fighter},
    round::Move,
};
use crate::{
    engine::{Dice, MAX_TURNS, Side},
    games::dungeon::{
        data::{IntentKind, Monster, MonsterStats, Perk, Refill},
        event::{Event, FightStatus, FighterStats, Outcome},
        state::{Fight, StateView},
    },
};

impl StateView<'_> {
    /// Of `monster`, which is the one here.
    pub fn monster_stats(self, monster: &Monster) -> MonsterStats {
        match (&self.world.delve, self.monster()) {
            (Some(delve), Some((id, _))) => {
                delve.monsters[&id.cast()].stats(self.floor_number(), &delve.rules)
            }
            _ => monster.stats(self.floor_number(), &self.world.depths),
        }
    }

    /// The monster's figures, in a fight or before one.
    pub fn foe(self) -> Option<FighterStats> {
        let MonsterStats {
            hp,
            damage,
            protection,
            ..
        } = self.monster_stats(self.monster()?.1);
        let fresh = FighterStats {
            hp,
            max_hp: hp,
            damage,
            protection,
        };
        Some(self.status().map_or(fresh, |status| status.foe))
    }

    pub fn status(self) -> Option<FightStatus> {
        let (fight, (id, monster)) = (self.state.fight?, self.monster()?);
        let [hero, foe] = self
            .fighters(fight, monster)
            .map(|fighter| fighter.modified());
        Some(FightStatus {
            monster: id.clone(),
            turns: fight.turns,
            hero,
            foe,
        })
    }

    fn fighters(self, fight: Fight, monster: &Monster) -> [Fighter; 2] {
        let (stats, foe) = (self.stats(), self.monster_stats(monster));
        let fighter = |hp, max_hp, damage, protection, condition| {
            Fighter::new(
                FighterStats {
                    hp,
                    max_hp,
                    damage,
                    protection,
                },
                condition,
            )
        };
        [
            fighter(
                stats.hp,
                stats.max_hp,
                stats.damage,
                stats.protection,
                fight.hero,
            ),
            fighter(fight.foe_hp, foe.hp, foe.damage, foe.protection, fight.foe),
        ]
    }
}

impl Turn<'_> {
    pub fn start_fight(&mut self) {
        let state = self.view();
        self.state.fight = state.monster().map(|(_, monster)| Fight {
            foe_hp: state.monster_stats(monster).hp,
            ..Fight::default()
        });
        self.draw_intent();
        self.show_fight();
    }

    pub fn show_fight(&mut self) {
        self.events
            .extend(self.view().status().map(Event::FightStart));
        self.warn();
    }

    /// Does nothing outside a fight.
    pub fn round(&mut self, chosen: Move) {
        let state = self.view();
        let (Some(mut fight), Some((_, monster))) = (state.fight, state.monster()) else {
            return;
        };
        let (plan, bonuses) = (state.plan(fight).unwrap_or_default(), state.bonuses());
        let [hero, foe] = state.fighters(fight, monster);
        fight.turns += 1;
        let (dice, events) = (&mut *self.dice, &mut self.events);
        let mut combat = Combat {
            hero,
            foe,
            dice,
            events,
        };
        let plan_left = combat.hero_turn(chosen, plan, &bonuses);
        let hp_before = combat.hero.base.hp;
        combat.monster_turn(plan_left, monster, &mut fight);
        if let (Move::Defend, IntentKind::Heavy) = (chosen, plan.kind) {
            combat.riposte(&bonuses, monster, &mut fight);
        }

        self.state.hero.hp = combat.hero.base.hp;
        fight.foe_hp = combat.foe.base.hp;
        (fight.hero, fight.foe) = (combat.hero.condition, combat.foe.condition);
        self.state.fight = Some(fight);
        match (chosen, plan.kind) {
            (Move::Attack, _) => self.refill_if(Refill::Attacking, 1),
            (Move::Ability(_, ability), _) => self.state.hero.pool -= ability.cost.get(),
            (Move::Defend, IntentKind::Counter) => self.state.hero.refill(self.world, 1),
            _ => {}
        }
        self.refill_if(Refill::Hurting, u32::from(self.state.hero.hp < hp_before));
        match (self.state.hero.hp, fight.foe_hp, chosen) {
            (0, ..) => self.lose(),
            (_, 0, _) => self.win(monster),
            (.., Move::Flee) => self.end(Outcome::Fled, 0, 0),
            _ if fight.turns >= MAX_TURNS => self.end(Outcome::Draw, 0, 0),
            _ => {
                self.draw_intent();
                self.warn();
            }
        }
    }

    /// In the delve the monster makes its move first.
    pub fn run(&mut self) {
        match self.world.delve {
            Some(_) => self.round(Move::Flee),
            None => self.end(Outcome::Fled, 0, 0),
        }
    }

    /// Any of the monster's moves but the last one made.
    fn draw_intent(&mut self) {
        if let (Some(delve), Some((id, _))) = (&self.world.delve, self.view().monster())
            && let Some(fight) = &mut self.state.fight
        {
            let moves = 0..delve.monsters[&id.cast()].moves.len();
            let others = Vec::from_iter(moves.filter(|&index| Some(index) != fight.intent));
            fight.intent = self.dice.pick(&others).copied().or(fight.intent);
        }
    }

    fn warn(&mut self) {
        if let Some(intent) = self.view().intent() {
            self.emit(Event::Intent(intent));
        } else if let (Some(fight), Some((_, monster))) = (self.state.fight, self.view().monster())
            && let Some(trick) = monster.trick_on(fight.turns + 1)
        {
            self.emit(Event::Warning {
                text: &trick.warning,
            });
        }
    }

    pub fn heal(&mut self, most: u32) {
        let healed = self.state.hero.heal(self.world, most);
        if healed > 0 {
            let (side, hp) = (Side::Player, self.state.hero.hp);
            self.emit(Event::Healed { side, healed, hp });
        }
    }

    fn refill_if(&mut self, refill: Refill, points: u32) {
        if self.world.classes[&self.state.hero.class].pool.refill == refill {
            self.state.hero.refill(self.world, points);
        }
    }

    fn win(&mut self, monster: &Monster) {
        let MonsterStats { xp, gold, .. } = self.view().monster_stats(monster);
        let (world, hero) = (self.world, &self.state.hero);
        let gold = gold.saturating_add_signed(
            gold.cast_signed()
                .saturating_mul(hero.perk(world, Perk::Greed))
                / 100,
        );
        let recovery = world.races[&hero.race]
            .recovery
            .get()
            .saturating_add_signed(hero.perk(world, Perk::Recovery));
        self.end(Outcome::Win, xp, gold);
        let id = self.view().monster().map(|(id, _)| id.clone());
        match &mut self.state.floor {
            Some(floor) => floor.room_mut().monster = None,
            None if monster.returns => {}
            None => self.state.defeated.extend(id),
        }
        self.heal(recovery);
        self.refill_if(Refill::Winning, self.state.hero.max_pool(world).div_ceil(2));
        let loot = match world.delve {
            Some(_) => Vec::new(),
            None => monster.roll_loot(self.dice),
        };
        self.reward(xp, gold, loot);
        self.open_chest();
        if let (Some(delve), Some(floor)) = (&world.delve, &self.state.floor)
            && (floor.number, floor.here) == (delve.rules.floors.get(), floor.stairs)
        {
            self.end_delve(delve, true);
        }
    }

    fn lose(&mut self) {
        let story = &self.world.story;
        self.end(Outcome::Lose, 0, 0);
        if let Some(delve) = &self.world.delve {
            return self.end_delve(delve, false);
        }
        self.state.hero.restore(self.world);
        self.emit(Event::KnockedOut {
            text: &story.knocked_out,
        });
        self.enter(&story.home);
    }

    fn end(&mut self, result: Outcome, xp: u32, gold: u32) {
        if let (Some(Fight { turns, .. }), Some((id, _))) =
            (self.state.fight.take(), self.view().monster())
        {
            let monster = id.clone();
            self.emit(Event::FightEnd {
                result,
                monster,
                turns,
                xp,
                gold,
            });
        }
        // Or a Bard could heal for ever, by running from one fight into the next.
        if result == Outcome::Win || !self.view().is_delve() {
            self.refill_if(Refill::Always, self.state.hero.max_pool(self.world));
        }
    }
}
