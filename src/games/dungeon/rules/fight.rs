//! A fight, round by round, from the first taunt to the spoils.

use super::{
    Turn,
    combat::{Combat, Fighter},
};
use crate::{
    content::Id,
    engine::{Dice, MAX_TURNS, Side},
    games::dungeon::{
        data::{Ability, Monster, MonsterStats, Refill},
        event::{Event, FightStatus, FighterStats, Outcome},
        state::{Condition, Fight, StateView},
    },
};

#[derive(Clone, Copy)]
pub enum Move<'a> {
    Attack,
    Ability(&'a Id<Ability>),
    /// The turn went on something else, such as a potion.
    Spent,
}

impl StateView<'_> {
    pub fn monster_stats(self, monster: &Monster) -> MonsterStats {
        monster.stats(self.floor_number(), &self.world.depths)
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
        let fighter = |hp, max_hp, damage, protection, condition| Fighter {
            base: FighterStats {
                hp,
                max_hp,
                damage,
                protection,
            },
            condition,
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
        self.show_fight();
    }

    pub fn show_fight(&mut self) {
        self.events
            .extend(self.view().status().map(Event::FightStart));
        self.warn();
    }

    /// Does nothing outside a fight.
    pub fn round(&mut self, chosen: Move) {
        let (Some(mut fight), Some((_, monster))) = (self.state.fight, self.view().monster())
        else {
            return;
        };
        fight.turns += 1;
        let [hero, foe] = self.view().fighters(fight, monster);
        let (dice, events) = (&mut *self.dice, &mut self.events);
        let mut combat = Combat {
            hero,
            foe,
            dice,
            events,
        };
        match chosen {
            Move::Attack => combat.attack(Side::Player),
            Move::Ability(id) => {
                let (name, ability) = self.world.abilities.entry(id).expect("it was offered");
                self.state.hero.pool -= ability.cost.get();
                let (side, name, text) = (Side::Player, name.as_str(), &ability.text);
                combat.events.push(Event::Ability { side, name, text });
                combat.perform(side, &ability.does);
            }
            Move::Spent => {}
        }
        let hp_before = combat.hero.base.hp;
        monster_turn(&mut combat, monster, &mut fight);

        self.state.hero.hp = combat.hero.base.hp;
        fight.foe_hp = combat.foe.base.hp;
        (fight.hero, fight.foe) = (combat.hero.condition, combat.foe.condition);
        self.state.fight = Some(fight);
        self.refill_if(Refill::Attacking, u32::from(matches!(chosen, Move::Attack)));
        self.refill_if(Refill::Hurting, u32::from(self.state.hero.hp < hp_before));
        match (self.state.hero.hp, fight.foe_hp) {
            (0, _) => self.lose(),
            (_, 0) => self.win(monster),
            _ if fight.turns >= MAX_TURNS => self.end(Outcome::Draw, 0, 0),
            _ => self.warn(),
        }
    }

    pub fn run(&mut self) {
        self.end(Outcome::Fled, 0, 0);
    }

    fn warn(&mut self) {
        if let (Some(fight), Some((_, monster))) = (self.state.fight, self.view().monster())
            && let Some(trick) = monster.trick_on(fight.turns + 1)
        {
            self.emit(Event::Warning {
                text: &trick.warning,
            });
        }
    }

    fn refill_if(&mut self, refill: Refill, points: u32) {
        if self.world.classes[&self.state.hero.class].pool.refill == refill {
            self.state.hero.refill(self.world, points);
        }
    }

    fn win(&mut self, monster: &Monster) {
        let MonsterStats { xp, gold, .. } = self.view().monster_stats(monster);
        self.end(Outcome::Win, xp, gold);
        let id = self.view().monster().map(|(id, _)| id.clone());
        match &mut self.state.floor {
            Some(floor) => floor.room_mut().monster = None,
            None if monster.returns => {}
            None => self.state.defeated.extend(id),
        }
        let (world, hero) = (self.world, &mut self.state.hero);
        let healed = hero.heal(world, world.races[&hero.race].recovery.get());
        let (hp, half_pool) = (hero.hp, hero.max_pool(world).div_ceil(2));
        if healed > 0 {
            self.emit(Event::Healed {
                side: Side::Player,
                healed,
                hp,
            });
        }
        self.refill_if(Refill::Winning, half_pool);
        let loot = monster.roll_loot(self.dice);
        self.reward(xp, gold, loot);
        self.open_chest();
    }

    fn lose(&mut self) {
        let story = &self.world.story;
        self.end(Outcome::Lose, 0, 0);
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
        self.refill_if(Refill::Always, self.state.hero.max_pool(self.world));
    }
}

/// The monster's half of a round.
fn monster_turn(combat: &mut Combat<impl Dice>, monster: &'static Monster, fight: &mut Fight) {
    combat.burn(Side::Foe);
    if let Some(text) = monster
        .extra_life
        .as_deref()
        .filter(|_| combat.foe.is_down() && !fight.revived)
    {
        fight.revived = true;
        let hp = combat.foe.base.max_hp;
        (combat.foe.base.hp, combat.foe.condition) = (hp, Condition::default());
        return combat.events.push(Event::Revived { text, hp });
    }
    if combat.is_decided() || combat.loses_turn(Side::Foe) {
        return combat.burn(Side::Player);
    }
    match monster.trick_on(fight.turns) {
        Some(trick) => {
            let (side, name, text) = (Side::Foe, &trick.name, &trick.text);
            combat.events.push(Event::Ability { side, name, text });
            combat.perform(side, &trick.does);
        }
        None => combat.attack(Side::Foe),
    }
    // A prompt with nothing to choose would be a waste of an answer.
    if combat.loses_turn(Side::Player) {
        combat.attack(Side::Foe);
    }
    combat.burn(Side::Player);
}
