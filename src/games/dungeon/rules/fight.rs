//! A fight, round by round, from the first taunt to the spoils.

use serde::{Deserialize, Serialize};

use super::{
    Now, Turn,
    duel::{Condition, Duel, Fighter},
};
use crate::{
    content::Id,
    engine::{Dice, MAX_TURNS, Side},
    games::dungeon::{
        event::{Contender, Event, Matchup, Outcome},
        world::{Ability, Figures, Monster, Refill},
    },
};

/// Against the monster that is here.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Fight {
    pub foe_hp: u32,
    pub turns: u32,
    pub revived: bool,
    pub hero: Condition,
    pub foe: Condition,
}

#[derive(Clone, Copy)]
pub enum Move<'a> {
    Attack,
    Ability(&'a Id<Ability>),
    /// The turn went on something else, such as a potion.
    Spent,
}

impl Now<'_> {
    pub(super) fn figures_of(self, monster: &Monster) -> Figures {
        monster.figures(self.floor_number(), &self.world.depths)
    }

    pub fn matchup(self) -> Option<Matchup> {
        let (fight, (id, monster)) = (self.tale.fight?, self.monster()?);
        let [hero, foe] = self
            .fighters(fight, monster)
            .map(|fighter| fighter.swayed());
        Some(Matchup {
            monster: id.clone(),
            turns: fight.turns,
            hero,
            foe,
        })
    }

    fn fighters(self, fight: Fight, monster: &Monster) -> [Fighter; 2] {
        let (sheet, foe) = (self.sheet(), self.figures_of(monster));
        let fighter = |hp, max_hp, damage, protection, condition| Fighter {
            base: Contender {
                hp,
                max_hp,
                damage,
                protection,
            },
            condition,
        };
        [
            fighter(
                sheet.hp,
                sheet.max_hp,
                sheet.damage,
                sheet.protection,
                fight.hero,
            ),
            fighter(fight.foe_hp, foe.hp, foe.damage, foe.protection, fight.foe),
        ]
    }
}

impl Turn<'_> {
    pub(super) fn engage(&mut self) {
        let now = self.now();
        self.tale.fight = now.monster().map(|(_, monster)| Fight {
            foe_hp: now.figures_of(monster).hp,
            ..Fight::default()
        });
        self.size_up();
    }

    pub(super) fn size_up(&mut self) {
        self.events
            .extend(self.now().matchup().map(Event::FightStart));
        self.warn();
    }

    /// Does nothing outside a fight.
    pub(super) fn round(&mut self, chosen: Move) {
        let (Some(mut fight), Some((_, monster))) = (self.tale.fight, self.now().monster()) else {
            return;
        };
        fight.turns += 1;
        let [hero, foe] = self.now().fighters(fight, monster);
        let (dice, events) = (&mut *self.dice, &mut self.events);
        let mut duel = Duel {
            hero,
            foe,
            dice,
            events,
        };
        match chosen {
            Move::Attack => duel.attack(Side::Player),
            Move::Ability(id) => {
                let (name, ability) = self.world.abilities.entry(id).expect("it was offered");
                self.tale.hero.pool -= ability.cost.get();
                let (side, name, text) = (Side::Player, name.as_str(), &ability.text);
                duel.events.push(Event::Ability { side, name, text });
                duel.perform(side, &ability.does);
            }
            Move::Spent => {}
        }
        let hp_before = duel.hero.base.hp;
        retaliate(&mut duel, monster, &mut fight);

        self.tale.hero.hp = duel.hero.base.hp;
        fight.foe_hp = duel.foe.base.hp;
        (fight.hero, fight.foe) = (duel.hero.condition, duel.foe.condition);
        self.tale.fight = Some(fight);
        self.refill_if(Refill::Attacking, u32::from(matches!(chosen, Move::Attack)));
        self.refill_if(Refill::Hurting, u32::from(self.tale.hero.hp < hp_before));
        match (self.tale.hero.hp, fight.foe_hp) {
            (0, _) => self.lose(),
            (_, 0) => self.win(monster),
            _ if fight.turns >= MAX_TURNS => self.end(Outcome::Draw, 0, 0),
            _ => self.warn(),
        }
    }

    pub(super) fn run(&mut self) {
        self.end(Outcome::Fled, 0, 0);
    }

    fn warn(&mut self) {
        if let (Some(fight), Some((_, monster))) = (self.tale.fight, self.now().monster())
            && let Some(trick) = monster.trick_on(fight.turns + 1)
        {
            self.emit(Event::Warning {
                text: &trick.warning,
            });
        }
    }

    fn refill_if(&mut self, refill: Refill, points: u32) {
        if self.world.classes[&self.tale.hero.class].pool.refill == refill {
            self.tale.hero.refill(self.world, points);
        }
    }

    fn win(&mut self, monster: &Monster) {
        let Figures { xp, gold, .. } = self.now().figures_of(monster);
        self.end(Outcome::Win, xp, gold);
        let id = self.now().monster().map(|(id, _)| id.clone());
        match &mut self.tale.floor {
            Some(floor) => floor.room_mut().monster = None,
            None if monster.returns => {}
            None => self.tale.defeated.extend(id),
        }
        let (world, hero) = (self.world, &mut self.tale.hero);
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
        self.tale.hero.restore(self.world);
        self.emit(Event::KnockedOut {
            text: &story.knocked_out,
        });
        self.enter(&story.home);
    }

    fn end(&mut self, result: Outcome, xp: u32, gold: u32) {
        if let (Some(Fight { turns, .. }), Some((id, _))) =
            (self.tale.fight.take(), self.now().monster())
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
        self.refill_if(Refill::Always, self.tale.hero.max_pool(self.world));
    }
}

/// The monster's half of a round.
fn retaliate(duel: &mut Duel<impl Dice>, monster: &'static Monster, fight: &mut Fight) {
    duel.smoulder(Side::Foe);
    if let Some(text) = monster
        .extra_life
        .as_deref()
        .filter(|_| duel.foe.is_down() && !fight.revived)
    {
        fight.revived = true;
        let hp = duel.foe.base.max_hp;
        (duel.foe.base.hp, duel.foe.condition) = (hp, Condition::default());
        return duel.events.push(Event::Revived { text, hp });
    }
    if duel.is_decided() || duel.loses_turn(Side::Foe) {
        return duel.smoulder(Side::Player);
    }
    match monster.trick_on(fight.turns) {
        Some(trick) => {
            let (side, name, text) = (Side::Foe, &trick.name, &trick.text);
            duel.events.push(Event::Ability { side, name, text });
            duel.perform(side, &trick.does);
        }
        None => duel.attack(Side::Foe),
    }
    // A prompt with nothing to choose would be a waste of an answer.
    if duel.loses_turn(Side::Player) {
        duel.attack(Side::Foe);
    }
    duel.smoulder(Side::Player);
}
