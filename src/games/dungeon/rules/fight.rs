//! A fight, round by round, from the first taunt to the spoils.

use super::{
    Turn,
    combat::{Combat, Fighter},
    round::Move,
};
use crate::{
    engine::{Dice, MAX_TURNS, Side},
    games::dungeon::{
        data::{IntentKind, Monster, Perk, Refill},
        event::{Event, FightStatus, FighterStats, Outcome},
        state::{Fight, StateView},
    },
};

impl StateView<'_> {
    /// The percent of its figures that a monster has here: it grows on each floor below its first.
    fn size_of(self, monster: &Monster) -> u32 {
        let floor = self.floor_number();
        let below = monster
            .depth
            .map_or(0, |first| floor.saturating_sub(first.get()));
        100 + below * self.world.setting.growth
    }

    fn grown(self, monster: &Monster, figure: u32) -> u32 {
        figure.saturating_mul(self.size_of(monster)) / 100
    }

    /// The experience and the gold for beating it.
    fn spoils(self, monster: &Monster) -> (u32, u32) {
        let [xp, gold] = [monster.xp, monster.gold].map(|figure| self.grown(monster, figure.get()));
        let greed = self.hero.perk(self.world, Perk::Greed);
        let extra = gold.cast_signed().saturating_mul(greed) / 100;
        (xp, gold.saturating_add_signed(extra))
    }

    /// Its figures as a fight begins.
    pub fn unhurt(self, monster: &Monster) -> FighterStats {
        let hp = self.grown(monster, monster.hp.get());
        FighterStats {
            hp,
            max_hp: hp,
            damage: monster.damage.scaled(self.size_of(monster)),
            protection: monster.protection,
        }
    }

    /// The monster's figures, in a fight or before one.
    pub fn foe(self) -> Option<FighterStats> {
        let unhurt = self.unhurt(self.monster()?.1);
        Some(self.status().map_or(unhurt, |status| status.foe))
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
        let (world, hero) = (self.world, &self.state.hero);
        let hero = FighterStats {
            hp: hero.hp,
            max_hp: hero.max_hp(world),
            damage: hero.damage(world),
            protection: hero.protection(world),
        };
        let foe = FighterStats {
            hp: fight.foe_hp,
            ..self.unhurt(monster)
        };
        [Fighter::new(hero, fight.hero), Fighter::new(foe, fight.foe)]
    }
}

impl Turn<'_> {
    pub fn start_fight(&mut self) {
        let state = self.view();
        self.state.fight = state.monster().map(|(_, monster)| Fight {
            foe_hp: state.unhurt(monster).hp,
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
        // Only a monster that has shown its move gets to make it.
        if matches!(chosen, Move::Flee) && state.shown_move().is_none() {
            return self.end(Outcome::Fled);
        }
        let (world, plan) = (self.world, state.plan().unwrap_or_default());
        let [hero, mut foe] = state.fighters(fight, monster);
        foe.extra_life = monster.extra_life.as_deref().filter(|_| !fight.revived);
        fight.turns += 1;
        let (dice, events) = (&mut *self.dice, &mut self.events);
        let mut combat = Combat {
            hero,
            foe,
            dice,
            events,
        };
        let plan_left = combat.hero_turn(chosen, plan, world, &self.state.hero);
        let hp_before = combat.hero.base.hp;
        combat.monster_turn(plan_left);
        if let (Move::Defend, IntentKind::Heavy) = (chosen, plan.kind) {
            let bonus = self.state.hero.perk(world, Perk::Riposte);
            combat.riposte(bonus);
        }

        let hero = &mut self.state.hero;
        hero.hp = combat.hero.base.hp;
        fight.revived |= monster.extra_life.is_some() && combat.foe.extra_life.is_none();
        fight.foe_hp = combat.foe.base.hp;
        (fight.hero, fight.foe) = (combat.hero.condition, combat.foe.condition);
        self.state.fight = Some(fight);
        match (chosen, plan.kind) {
            (Move::Attack, _) => hero.refill_if(world, Refill::Attacking, 1),
            (Move::Ability(id), _) => hero.pool -= world.abilities[id].cost.get(),
            (Move::Defend, IntentKind::Counter) => hero.refill(world, 1),
            _ => {}
        }
        hero.refill_if(world, Refill::Hurting, u32::from(hero.hp < hp_before));
        match (hero.hp, fight.foe_hp, chosen) {
            (0, ..) => self.end(Outcome::Lose),
            (_, 0, _) => self.end(Outcome::Win),
            (.., Move::Flee) => self.end(Outcome::Fled),
            _ if fight.turns >= MAX_TURNS => self.end(Outcome::Draw),
            _ => {
                self.draw_intent();
                self.warn();
            }
        }
    }

    /// Any of the monster's moves but the last one made.
    fn draw_intent(&mut self) {
        if let (Some((_, monster)), Some(fight)) = (self.view().monster(), &mut self.state.fight) {
            let moves = 0..monster.moves.len();
            let others = Vec::from_iter(moves.filter(|&index| Some(index) != fight.intent));
            fight.intent = self.dice.pick(&others).copied().or(fight.intent);
        }
    }

    fn warn(&mut self) {
        if let Some(intent) = self.view().intent() {
            self.emit(Event::Intent(intent));
        } else if let Some(trick) = self.view().trick() {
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

    fn end(&mut self, result: Outcome) {
        let state = self.view();
        let (Some(fight), Some((id, monster))) = (state.fight, state.monster()) else {
            return;
        };
        let (xp, gold) = match result {
            Outcome::Win => state.spoils(monster),
            _ => (0, 0),
        };
        self.state.fight = None;
        self.emit(Event::FightEnd {
            result,
            monster: id.clone(),
            turns: fight.turns,
            xp,
            gold,
        });
        if result == Outcome::Win {
            match &mut self.state.floor {
                Some(floor) => floor.room_mut().monster = None,
                None if monster.returns => {}
                None => _ = self.state.defeated.insert(id.clone()),
            }
            self.recover();
            let loot = monster.roll_loot(self.dice);
            self.reward(xp, gold, loot);
            self.open_chest();
        }
        self.world.mode.after_fight(self, result);
    }

    /// What a victory gives back.
    fn recover(&mut self) {
        let (world, hero) = (self.world, &mut self.state.hero);
        let pool = hero.max_pool(world);
        hero.refill_if(world, Refill::Always, pool);
        hero.refill_if(world, Refill::Winning, pool.div_ceil(2));
        let recovery = world.races[&hero.race].recovery.get();
        let recovery = recovery.saturating_add_signed(hero.perk(world, Perk::Recovery));
        self.heal(recovery);
    }
}
