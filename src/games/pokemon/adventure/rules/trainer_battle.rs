//! A trainer's battle under the open rules, and what comes of it.

use crate::{
    content::Id,
    engine::{Dice, SeededDice, Sink},
    games::pokemon::{
        self, Outcome,
        adventure::{
            Adventure, Creature, Event,
            data::{Trainer, TrainerRole},
            state::TrainerBattle,
        },
        battle::{Fighter, FighterState, Scaling, Sides},
        open::{Entrant, Fight, FightChoice, Roster},
    },
};

impl Adventure {
    /// The party is rested first, except inside the League.
    pub fn challenge(&mut self, id: &Id<Trainer>, events: &mut impl Sink<Event>) {
        let (world, data) = (self.world, &self.world.battle);
        if !self.state.is_in_league() {
            self.restore_party();
        }
        let entrant = |it: &Creature| Entrant {
            species: it.species.clone(),
            moves: it.moves.clone(),
            scaling: Scaling::at_level(it.level(), &world.rules.levels),
            nickname: None,
            charm: None,
        };
        let player = Roster {
            members: self.state.party.iter().map(entrant).collect(),
            charms: Vec::new(),
        };
        let entering = self.state.party.iter().zip(&player.members);
        let vitals: Vec<_> = entering
            .map(|(it, entrant)| {
                rescale(
                    it.vitals,
                    &it.fighter(world),
                    &entrant.fighter(data),
                    u64::div_ceil,
                )
            })
            .collect();
        let foe = self.roster(id);
        events.emit(Event::Challenge(self.trainer_info(id, &foe)));

        let state = &mut self.state;
        state
            .seen
            .extend(foe.members.iter().map(|it| it.species.clone()));
        state.battles = state.battles.saturating_add(1);
        let luck = u64::from(state.dice.clone().roll(0..=u32::MAX));
        let mut dice = SeededDice::new(luck << 32 | u64::from(state.battles));
        let mut fight = Fight::new(data, Sides { player, foe }, Some(world.trainers[id].ai));
        fight.carry_over(vitals);
        fight.begin(data, &mut dice, &mut events.through(Event::Battle));
        let trainer = id.clone();
        state.trainer_battle = Some(Box::new(TrainerBattle {
            trainer,
            fight,
            dice,
        }));
    }

    pub fn resume_trainer_battle(&self, challenge: &TrainerBattle, events: &mut impl Sink<Event>) {
        let info = self.trainer_info(&challenge.trainer, &challenge.fight.rosters.foe);
        events.emit(Event::Challenge(info));
        challenge
            .fight
            .resume(&self.world.battle, &mut events.through(Event::Battle));
    }

    pub fn play_trainer_battle(&mut self, choice: FightChoice, events: &mut impl Sink<Event>) {
        let (world, data) = (self.world, &self.world.battle);
        let Some(mut challenge) = self.state.trainer_battle.take() else {
            return;
        };
        let outcome = challenge.fight.apply(
            data,
            choice,
            &mut challenge.dice,
            &mut events.through(Event::Battle),
        );
        let Fight {
            rosters, battle, ..
        } = &challenge.fight;
        let fought = rosters
            .player
            .members
            .iter()
            .zip(battle.teams.player.members.iter());
        for (it, (entrant, &vitals)) in self.state.party.iter_mut().zip(fought) {
            it.vitals = rescale(
                vitals,
                &entrant.fighter(data),
                &it.fighter(world),
                |a, b| a / b,
            );
        }
        match outcome {
            Some(outcome) => self.end_trainer_battle(&challenge, outcome, events),
            None => self.state.trainer_battle = Some(challenge),
        }
    }

    pub fn give_up(&mut self, events: &mut impl Sink<Event>) {
        if let Some(challenge) = self.state.trainer_battle.take() {
            let (result, turns) = (Outcome::Fled, challenge.fight.battle.turns);
            events.emit(Event::Battle(pokemon::Event::battle_end(result, turns)));
            return self.end_trainer_battle(&challenge, result, events);
        }
        self.state.league_wins = 0;
        self.restore_party();
        events.emit(Event::LeagueLeft);
        self.say_who_is_next(events);
    }

    fn end_trainer_battle(
        &mut self,
        challenge: &TrainerBattle,
        outcome: Outcome,
        events: &mut impl Sink<Event>,
    ) {
        let world = self.world;
        let (id, trainer) = world
            .trainers
            .entry(&challenge.trainer)
            .expect("a checked id");
        let (won, is_league) = (outcome == Outcome::Win, trainer.role == TrainerRole::League);
        let rounds = world.trainers_in(TrainerRole::League).count();
        let goes_on = won && is_league && self.state.league_wins + 1 < rounds;
        if goes_on {
            // A new level would heal, so experience waits for the end.
            self.state.league_wins += 1;
        } else {
            self.state.league_wins = 0;
            self.restore_party();
            self.learn_from(challenge, outcome, events);
        }
        events.emit(Event::ChallengeEnd {
            trainer: id.as_str(),
            name: &trainer.name,
            won,
        });
        match (won && !goes_on, is_league) {
            (false, _) => {}
            (true, false) => self.reward(id, events),
            (true, true) => {
                for member in world.trainers_in(TrainerRole::League) {
                    self.reward(member, events);
                }
                let battles = self.state.battles;
                events.emit(Event::Champion { battles });
            }
        }
        self.say_who_is_next(events);
    }

    /// A defeat teaches something too, so that nobody is stuck.
    fn learn_from(
        &mut self,
        challenge: &TrainerBattle,
        outcome: Outcome,
        events: &mut impl Sink<Event>,
    ) {
        let rules = &self.world.rules;
        let share = match outcome {
            Outcome::Win => 100,
            Outcome::Fled => return,
            _ => rules.consolation.get(),
        };
        let foes = challenge.fight.rosters.foe.members.iter();
        let level = foes.filter_map(|it| it.scaling.level).max().unwrap_or(1);
        for creature in &mut self.state.party {
            let earned = rules.experience.earned(creature.level(), level);
            creature.earn(self.world, earned * share / 100, events);
        }
    }

    fn reward(&mut self, id: &Id<Trainer>, events: &mut impl Sink<Event>) {
        let (world, trainer) = (self.world, &self.world.trainers[id]);
        if !self.state.beaten.insert(id.clone()) {
            return;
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

/// HP and PP have other maximums under the open rules, so they cross over as shares. Rounding up
/// on the way in and down on the way out makes a round trip gain nothing.
fn rescale(
    vitals: FighterState,
    from: &Fighter,
    to: &Fighter,
    divide: fn(u64, u64) -> u64,
) -> FighterState {
    let share = |left: u32, old: u32, new: u32| {
        divide(u64::from(left) * u64::from(new), old.max(1).into()).min(new.into()) as u32
    };
    let (old, new, mut vitals) = (from.fresh(), to.fresh(), vitals.withdrawn());
    vitals.hp = share(vitals.hp, old.hp, new.hp).max(vitals.hp.min(1));
    for ((pp, old), new) in vitals.pp.iter_mut().zip(old.pp).zip(new.pp) {
        *pp = share((*pp).into(), old.into(), new.into()) as u8;
    }
    vitals
}
