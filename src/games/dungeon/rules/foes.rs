//! The monsters here: their figures on this floor, and what each has planned.

use super::{
    combat::{Combat, Fighter},
    round::Plan,
};
use crate::{
    engine::Dice,
    games::dungeon::{
        data::{IntentKind, Monster, MonsterMove, Perk, Trick},
        event::{FightStatus, FighterStats, Partner},
        state::{Foe, StateView},
    },
};

impl Foe {
    /// Its moves for this round and the next.
    pub fn moves(self, monster: &Monster) -> Option<[&MonsterMove; 2]> {
        let now = self.intent?;
        let next = self
            .next
            .unwrap_or(now + 1)
            .checked_rem(monster.moves.len())?;
        Some([monster.moves.get(now)?, &monster.moves[next]])
    }

    /// Moves on a round. A move is not drawn again while it is on show, if there are enough.
    pub fn draw_move(&mut self, monster: &Monster, dice: &mut impl Dice) {
        let (count, last) = (monster.moves.len(), self.intent);
        self.intent = self.next.or(last.map(|index| (index + 1) % count));
        let is_fresh =
            |&index: &usize| Some(index) != self.intent && (count < 4 || Some(index) != last);
        let fresh = Vec::from_iter((0..count).filter(is_fresh));
        self.next = dice.pick(&fresh).copied();
    }
}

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

    /// The experience and the gold for beating all that is here.
    pub fn spoils(self) -> (u32, u32) {
        let total = |figure: fn(&Monster) -> u32| -> u32 {
            self.monsters()
                .map(|(_, it)| self.grown(it, figure(it)))
                .sum()
        };
        let (xp, gold) = (total(|it| it.xp.get()), total(|it| it.gold.get()));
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

    /// Whether the fight is against monsters that show their moves.
    pub fn shows_moves(self) -> bool {
        self.fight.is_some_and(|fight| fight.first.intent.is_some())
    }

    /// The trick that falls due in the coming round.
    pub fn trick(self) -> Option<&'static Trick> {
        let (turn, trick) = (self.fight?.turns + 1, self.monster()?.1.trick.as_ref());
        trick.filter(|trick| turn.is_multiple_of(trick.every.get()))
    }

    /// The percent added to the monsters' blows, so many rounds after the coming one.
    pub fn anger(self, later: u32) -> u32 {
        let (setting, grudge) = (&self.world.setting, self.room().map_or(0, |it| it.grudge));
        let turn = grudge + self.fight.map_or(0, |fight| fight.turns) + 1 + later;
        turn.saturating_sub(setting.patience) * setting.anger
    }

    pub fn plan_of(self, monster: &Monster, shown: &'static MonsterMove) -> Plan {
        Plan {
            kind: shown.kind,
            is_shown: true,
            told: shown.name.as_deref().map(|name| (name, "")),
            effects: shown.does.as_deref(),
            is_shared: shown.shared,
            poise: self.grown(monster, monster.poise),
        }
    }

    fn plan(self, monster: &'static Monster, foe: Foe) -> Plan {
        let shown = foe
            .moves(monster)
            .map(|[now, _]| self.plan_of(monster, now));
        let trick = self.trick().map(|trick| Plan {
            kind: IntentKind::Heavy,
            told: Some((&trick.name, &trick.text)),
            effects: Some(&trick.does),
            ..Plan::default()
        });
        shown.or(trick).unwrap_or_default()
    }

    /// How each monster stands, in a fight or before one.
    pub fn foes(self) -> Vec<Foe> {
        let fresh = |(_, monster)| Foe {
            hp: self.unhurt(monster).hp,
            ..Foe::default()
        };
        match self.fight {
            Some(fight) => fight.foes().collect(),
            None => self.monsters().map(fresh).collect(),
        }
    }

    pub fn foe_fighters(self) -> Vec<Fighter> {
        let foes = self.foes();
        let fighters = self.monsters().zip(&foes).map(|((id, monster), &foe)| {
            let stats = FighterStats {
                hp: foe.hp,
                ..self.unhurt(monster)
            };
            Fighter {
                name: (foes.len() > 1).then(|| id.clone()),
                extra_life: monster.extra_life.as_deref().filter(|_| !foe.revived),
                plan: self.plan(monster, foe),
                power: 100 + self.anger(0),
                ..Fighter::new(stats, foe.condition)
            }
        });
        fighters.collect()
    }

    pub fn hero_fighter(self) -> Fighter {
        let (world, hero) = (self.world, &self.state.hero);
        let stats = FighterStats {
            hp: hero.hp,
            max_hp: hero.max_hp(world),
            damage: hero.damage(world),
            protection: hero.protection(world),
        };
        Fighter::new(stats, self.fight.unwrap_or_default().hero)
    }

    /// The coming round, ready to be played.
    pub fn combat<D>(self, dice: &mut D) -> Combat<'_, D> {
        Combat {
            hero: self.hero_fighter(),
            pool: self.hero.pool,
            max_pool: self.hero.max_pool(self.world),
            relics: self.relics(),
            foes: self.foe_fighters(),
            facing: 0,
            dice,
            events: Vec::new(),
        }
    }

    pub fn status(self) -> Option<FightStatus> {
        let turns = self.fight?.turns;
        let mut foes = self
            .monsters()
            .zip(self.foe_fighters())
            .map(|((id, _), it)| Partner {
                monster: id.clone(),
                foe: it.modified(),
            });
        let Partner { monster, foe } = foes.next()?;
        Some(FightStatus {
            monster,
            turns,
            hero: self.hero_fighter().modified(),
            foe,
            partner: foes.next(),
        })
    }
}
