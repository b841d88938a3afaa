//! Throwing a ball, and how likely it is to hold.

use crate::{
    content::Id,
    engine::{Dice, Sink},
    games::pokemon::{
        Outcome,
        adventure::{
            Adventure, Event,
            data::{Item, ItemEffect, SpeciesGrowth},
            event::Odds,
            state::Battle,
        },
    },
};

impl Adventure {
    pub fn is_too_strong(&self, battle: &Battle) -> bool {
        battle.wild().level() > self.level_cap()
    }

    /// With the die as it lies.
    pub fn catch_chance(&self, ball: &Id<Item>, battle: &Battle) -> u32 {
        self.chance_with(battle.fight.battle.teams.player.roll.into(), ball, battle)
    }

    /// A percentage, which rises with the die, as the foe's HP falls, with an ailment, and with its
    /// catch rate. No ball holds the boss until it is worn down.
    fn chance_with(&self, die: usize, ball: &Id<Item>, battle: &Battle) -> u32 {
        let (world, rules, foe) = (self.world, &self.world.rules, battle.wild());
        let (hp, max_hp) = (foe.vitals.hp, foe.fighter(world).max_hp);
        let is_fresh = battle.is_boss() && hp * 100 > max_hp * rules.boss_caught_below.get();
        let grip = match world.items[ball].does {
            ItemEffect::Ball(grip) if !is_fresh && !self.is_too_strong(battle) => grip.get(),
            _ => return 0,
        };
        let growth = world.species_growth(&foe.species);
        let rate = growth.map_or(SpeciesGrowth::usual_catch_rate(), |it| it.catch_rate);
        let ease = rules.catching.ease.get() + rate.get() * 2 / 5;
        let status = foe
            .vitals
            .ailment()
            .map_or(100, |_| rules.catching.status.get());
        let aim = rules
            .throws
            .iter()
            .take(die)
            .next_back()
            .map_or(100, |it| it.get());
        let factors = [ease, grip, status, aim]
            .map(u64::from)
            .iter()
            .product::<u64>();
        let chance = factors * u64::from(3 * max_hp - 2 * hp) / u64::from(3 * max_hp);
        (chance / (100 * 100 * 100)).clamp(1, 100) as u32
    }

    /// The likeliest to hold, and of those the humblest.
    pub fn best_ball(&self, battle: &Battle) -> Option<&'static Id<Item>> {
        let is_ball = |it: &Item| matches!(it.does, ItemEffect::Ball(_));
        let all = self.world.items.iter().rev();
        let held = all.filter(|(id, it)| is_ball(it) && self.state.bag.has(id));
        held.map(|(id, _)| id)
            .max_by_key(|id| self.catch_chance(id, battle))
    }

    /// `None` against a trainer.
    pub fn odds(&self, battle: &Battle) -> Option<Odds> {
        battle.trainer().is_none().then(|| {
            let ball = self.best_ball(battle);
            Odds {
                ball: ball.map(Id::as_str),
                chance: ball.map_or(0, |it| self.catch_chance(it, battle)),
                best_chance: ball.map_or(0, |it| self.chance_with(usize::MAX, it, battle)),
                too_strong: self.is_too_strong(battle),
            }
        })
    }

    pub fn report_odds(&self, battle: &Battle, events: &mut impl Sink<Event>) {
        if let Some(odds) = self.odds(battle) {
            events.emit(Event::Odds(odds));
        }
    }

    pub fn throw(&mut self, ball: &'static Id<Item>, events: &mut impl Sink<Event>) {
        let Some(battle) = self.state.wild_battle() else {
            return;
        };
        let (chance, name) = (
            self.catch_chance(ball, battle),
            battle.wild().name(self.world),
        );
        let caught = self
            .state
            .battle
            .as_mut()
            .is_some_and(|it| it.dice.chance(chance));
        self.begin_turn(events);
        self.state.bag.remove(ball, 1);
        let ball = ball.as_str();
        events.emit(Event::Throw {
            ball,
            name,
            chance,
            caught,
        });
        if caught {
            return self.break_off(Outcome::Caught, events);
        }
        events.emit(Event::BrokeFree { name });
        self.pass_turn(events);
    }
}
