//! Who stands where, who is next, and what team they bring.

use crate::{
    content::Id,
    engine::Sink,
    games::pokemon::{
        TOP_LEVEL,
        adventure::{
            Adventure, Event, Opponent,
            data::{Spot, Trainer, TrainerRole},
            event::{TrainerInfo, TrainerPokemon},
        },
        battle::Scaling,
        data::SpeciesData,
        open::{Entrant, Roster},
    },
};

type TrainerId = &'static Id<Trainer>;

impl Adventure {
    pub fn has_beaten(&self, id: &Id<Trainer>) -> bool {
        self.state.beaten.contains(id)
    }

    pub fn badges(&self) -> Vec<&'static str> {
        let beaten = self
            .world
            .trainers
            .iter()
            .filter(|(id, _)| self.has_beaten(id));
        beaten.filter_map(|(_, it)| it.badge.as_deref()).collect()
    }

    pub fn is_champion(&self) -> bool {
        let champion = self.world.trainers_in(TrainerRole::League).last();
        champion.is_some_and(|id| self.has_beaten(id))
    }

    fn first_unbeaten(&self, role: TrainerRole) -> Option<TrainerId> {
        self.world.trainers_in(role).find(|id| !self.has_beaten(id))
    }

    /// Whose turn it is in the League, once that is open.
    fn league_member(&self) -> Option<TrainerId> {
        let is_open =
            self.state.is_in_league() || self.first_unbeaten(TrainerRole::Leader).is_none();
        let member = self
            .world
            .trainers_in(TrainerRole::League)
            .nth(self.state.league_wins);
        member.filter(|_| is_open)
    }

    /// Leaders and the League stay for rematches; the others move on.
    fn standing(&self) -> impl Iterator<Item = TrainerId> {
        let (rival, league) = (
            self.first_unbeaten(TrainerRole::Rival),
            self.league_member(),
        );
        let stands = move |(id, it): (TrainerId, &Trainer)| match it.role {
            TrainerRole::Leader => Some(id),
            TrainerRole::Ordinary => Some(id).filter(|id| !self.has_beaten(id)),
            TrainerRole::Rival => rival.filter(|&rival| rival == id),
            TrainerRole::League => league.filter(|&member| member == id),
        };
        self.world.trainers.iter().filter_map(stands)
    }

    /// Those who can be challenged now, the unbeaten first.
    pub fn trainers_here(&self) -> Vec<TrainerId> {
        if self.state.is_in_league() {
            return Vec::from_iter(self.league_member());
        }
        let is_here = |id: &TrainerId| self.world.trainers[*id].room == self.state.room;
        let mut here: Vec<_> = self.standing().filter(is_here).collect();
        here.sort_by_key(|id| (self.has_beaten(id), self.is_ordinary(id)));
        here
    }

    pub fn is_ordinary(&self, id: &Id<Trainer>) -> bool {
        self.world.trainers[id].role == TrainerRole::Ordinary
    }

    /// They are only drawn there: a walk goes through them.
    pub fn trainer_spots(&self) -> Vec<(Spot, TrainerId)> {
        let (world, room) = (self.world, &self.state.room);
        let spots = world.rooms[room].waiting_spots();
        let free = spots
            .iter()
            .filter(|&spot| self.state.lying.iter().all(|(at, _)| at != spot));
        let mut here = self.trainers_here();
        here.retain(|id| !self.is_ordinary(id));
        here.sort_by_key(|id| world.trainers[*id].role == TrainerRole::Rival);
        // The ordinary ones are spread through the room, and each keeps its place.
        let ordinary = world
            .trainers_in(TrainerRole::Ordinary)
            .filter(|id| world.trainers[*id].room == *room);
        let spread = spots
            .iter()
            .rev()
            .step_by(spots.len() / 4 + 1)
            .zip(ordinary);
        let all = free
            .zip(here)
            .chain(spread.filter(|(_, id)| !self.has_beaten(id)));
        all.map(|(&spot, id)| (spot, id)).collect()
    }

    /// Someone in this room whom the badges allow a fair fight, else the League, else the first
    /// who was passed by or lies ahead. Ordinary trainers are never in the way.
    pub fn next_trainer(&self) -> Option<TrainerId> {
        let (state, cap) = (&self.state, self.level_cap());
        let is_fair = |id: &TrainerId| self.world.trainers[*id].expects.get() <= cap;
        let here = self.trainers_here().into_iter().filter(is_fair);
        let mut all = here.chain(self.league_member()).chain(self.standing());
        all.find(|id| state.is_in_league() || !(self.has_beaten(id) || self.is_ordinary(id)))
    }

    pub fn next_opponent(&self) -> Option<Opponent> {
        let world = self.world;
        let Some(id) = self.next_trainer() else {
            let last_room = world.rooms.ids().next_back()?;
            return (!self.state.finished).then(|| Opponent {
                name: world.battle.pokemon.name(&world.battle.rules.boss),
                title: None,
                room: world.room_number(last_room),
                level: world.rules.boss_level.get(),
            });
        };
        let trainer = &world.trainers[id];
        let levels = self
            .roster(id)
            .members
            .into_iter()
            .filter_map(|it| it.scaling.level);
        Some(Opponent {
            name: &trainer.name,
            title: Some(&trainer.title),
            room: world.room_number(&trainer.room),
            level: levels.max()?,
        })
    }

    pub fn say_who_is_next(&self, events: &mut impl Sink<Event>) {
        if let Some(opponent) = self.next_opponent() {
            events.emit(Event::Next(opponent));
        }
    }

    /// A team grows with a party that has outgrown it, so that coming back is still a battle.
    pub fn roster(&self, id: &Id<Trainer>) -> Roster {
        let (world, trainer) = (self.world, &self.world.trainers[id]);
        let allowed = trainer.expects.get() + world.rules.trainer_leeway.get();
        let extra_levels = self.state.best_level().saturating_sub(allowed);
        let members = trainer.team.iter().map(|member| {
            let level = TOP_LEVEL.min(member.level.get() + extra_levels);
            let written = member
                .pokemon
                .as_ref()
                .unwrap_or_else(|| self.rivals_starter());
            let species = world.battle.species(world.form_at(written, level));
            let scaling = Scaling::at_level(level, &world.rules.levels);
            let mut entrant = Entrant::new(&world.battle, species, scaling);
            if species.id == written && !member.moves.is_empty() {
                entrant.moves.clone_from(&member.moves);
            }
            entrant
        });
        Roster {
            members: members.collect(),
            charms: trainer.charms.clone(),
        }
    }

    fn rivals_starter(&self) -> &'static Id<SpeciesData> {
        let (starters, state) = (&self.world.rules.starters, &self.state);
        let own = starters.iter().position(|id| match &state.starter {
            Some(starter) => id == starter,
            None => state.caught.contains(id),
        });
        &starters[own.map_or(0, |at| (at + 1) % starters.len())]
    }

    pub fn trainer_info(&self, id: &Id<Trainer>, roster: &Roster) -> TrainerInfo {
        let (id, trainer) = self.world.trainers.entry(id).expect("a checked id");
        let pokemon = roster.members.iter().map(|entrant| {
            let species = self.world.battle.species(&entrant.species);
            TrainerPokemon {
                name: species.name(),
                level: entrant.scaling.level.unwrap_or(TOP_LEVEL),
                types: species.types(),
            }
        });
        TrainerInfo {
            trainer: id.as_str(),
            name: &trainer.name,
            badge: trainer.badge.as_deref(),
            pokemon: pokemon.collect(),
        }
    }
}
