//! What comes of a battle: experience, coins, prizes, and the way through the League.

use crate::{
    content::Id,
    engine::Sink,
    games::pokemon::{
        Outcome, TOP_LEVEL,
        adventure::{
            Adventure, Creature, Event,
            data::{Tile, Trainer, TrainerRole},
            state::Battle,
        },
    },
};

impl Adventure {
    /// Nobody is caught above it, or grows past it.
    pub fn level_cap(&self) -> u32 {
        let cap = self.world.rules.level_caps.get(self.badges().len());
        cap.filter(|_| self.state.is_capped)
            .map_or(TOP_LEVEL, |it| it.get())
    }

    pub fn end_battle(&mut self, outcome: Outcome, events: &mut impl Sink<Event>) {
        let Some(battle) = self.state.battle.take() else {
            return;
        };
        for creature in &mut self.state.party {
            creature.vitals = creature.vitals.withdrawn();
        }
        match battle.trainer() {
            Some(id) => self.end_challenge(id, &battle, outcome, events),
            None => self.end_encounter(&battle, outcome, events),
        }
    }

    fn end_encounter(&mut self, battle: &Battle, outcome: Outcome, events: &mut impl Sink<Event>) {
        let (world, mut wild) = (self.world, battle.wild());
        self.state.calm = world.rules.calm_steps.get();
        let won = matches!(outcome, Outcome::Win | Outcome::Caught);
        if outcome == Outcome::Caught {
            wild.vitals = wild.vitals.withdrawn();
            let (name, boxed) = (wild.name(world), self.take_in(wild));
            self.mentioned.thing = Some(name);
            events.emit(Event::Caught { name, boxed });
        }
        if won {
            self.learn_from(battle, 100, events);
        }
        if won && battle.is_boss() {
            self.state.finished = true;
            let battles = self.state.battles;
            events.emit(Event::Ending { battles });
        } else if self.state.party.iter().any(Creature::is_healthy) {
            let room = self.room_number();
            events.emit(Event::Back { room });
        } else {
            self.restore_party();
            events.emit(Event::Wake);
            self.pay_for_defeat(events);
            self.enter(world.first_room(), Tile::Entrance, events);
        }
    }

    fn end_challenge(
        &mut self,
        id: &Id<Trainer>,
        battle: &Battle,
        outcome: Outcome,
        events: &mut impl Sink<Event>,
    ) {
        let (world, rules) = (self.world, &self.world.rules);
        let (id, trainer) = world.trainers.entry(id).expect("a checked id");
        let league = world.trainers_in(TrainerRole::League);
        let (won, is_league) = (outcome == Outcome::Win, trainer.role == TrainerRole::League);
        let goes_on = won && is_league && self.state.league_wins + 1 < league.clone().count();
        let pay = self.pay_of(id);
        // Before the experience, which a new badge makes room for.
        let mut beaten = if is_league {
            league.collect()
        } else {
            vec![id]
        };
        beaten.retain(|&it| won && !goes_on && self.state.beaten.insert(it.clone()));
        if goes_on {
            // A new level would heal, so experience waits for the end.
            self.state.league_wins += 1;
            for creature in &mut self.state.party {
                creature.heal_share(world, rules.league_rest.get());
            }
        } else {
            self.state.league_wins = 0;
            self.restore_party();
            match outcome {
                Outcome::Win => self.learn_from(battle, 100, events),
                Outcome::Fled => {}
                _ => self.learn_from(battle, rules.consolation.get(), events),
            }
        }
        events.emit(Event::ChallengeEnd {
            trainer: id.as_str(),
            name: &trainer.name,
            won,
        });
        if !won {
            self.state.setbacks = self.state.setbacks.saturating_add(1);
            self.pay_for_defeat(events);
        } else if !goes_on {
            self.add_coins(pay.into(), events);
        }
        for id in beaten {
            self.reward(id, events);
        }
        if won && is_league && !goes_on {
            let battles = self.state.battles;
            events.emit(Event::Champion { battles });
        }
        self.say_who_is_next(events);
    }

    pub fn leave_league(&mut self, events: &mut impl Sink<Event>) {
        self.state.league_wins = 0;
        self.restore_party();
        events.emit(Event::LeagueLeft);
        self.say_who_is_next(events);
    }

    /// The bench learns by watching, fainted or not, so that nobody ever needs grinding.
    fn learn_from(&mut self, battle: &Battle, share: u32, events: &mut impl Sink<Event>) {
        let (world, rule, cap) = (self.world, &self.world.rules.experience, self.level_cap());
        let rosters = &battle.fight.rosters;
        let levels = rosters.foe.members.iter().filter_map(|it| it.scaling.level);
        let level = levels.max().unwrap_or(1).min(TOP_LEVEL);
        let (mut party, mut is_capped) = (Vec::new(), false);
        let fought = self.state.party[..rosters.player.members.len()].iter_mut();
        for (at, creature) in fought.enumerate() {
            let before = creature.level();
            let mut earned = rule.earned(before, level) * share / 100;
            if battle.trainer().is_none() && at != battle.active() {
                earned = earned * rule.bench_share.get() / 100;
            }
            let room = creature.experience.short_of(cap);
            is_capped |= earned > room && cap < TOP_LEVEL;
            creature.earn(world, earned.min(room), events);
            party.extend((creature.level() > before).then(|| creature.member(world)));
        }
        if !party.is_empty() {
            events.emit(Event::Grew { party });
        }
        if is_capped {
            events.emit(Event::Capped { level: cap });
        }
    }

    fn reward(&mut self, id: &Id<Trainer>, events: &mut impl Sink<Event>) {
        let (world, trainer) = (self.world, &self.world.trainers[id]);
        if trainer.role != TrainerRole::Ordinary {
            self.state.setbacks = 0;
        }
        if let Some(badge) = trainer.badge.as_deref() {
            let badges = self.badges().len();
            events.emit(Event::Badge { badge, badges });
        }
        for (item, count) in &trainer.prize.items {
            self.state.stock(item, count.get());
            let (item, count) = (self.item_name(item), count.get());
            events.emit(Event::PrizeItem { item, count });
        }
        if let Some(taught) = &trainer.prize.taught {
            let taught = world.battle.moves.name(taught);
            events.emit(Event::PrizeMove { taught });
        }
        if let Some(species) = &trainer.prize.pokemon {
            let (name, level) = (world.battle.pokemon.name(species), self.state.best_level());
            let boxed = self.take_in(Creature::new(world, species, level));
            self.state.update_dex();
            events.emit(Event::PrizePokemon { name, level, boxed });
        }
    }
}
