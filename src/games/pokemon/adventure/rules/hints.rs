//! A good answer on the map or in a wild battle. A trainer's battle has the search's.

use crate::{
    engine::Sink,
    games::pokemon::{
        self, TOP_LEVEL,
        adventure::{
            Adventure, Creature, Event,
            data::{ItemEffect, Tile, Trainer},
            state::{Encounter, PARTY_SIZE},
        },
        battle::Side,
    },
};

/// How much stronger, as a percentage, one must be to deserve another's place.
const WORTH_A_SWAP: u32 = 120;
/// The chance at which a ball is worth a turn, even at a foe that is little hurt.
const GOOD_CHANCE: u32 = 45;

enum Advice {
    Say(String),
    TrainFor(&'static Trainer),
}

impl Adventure {
    pub fn hint(&self, events: &mut impl Sink<Event>) {
        let advice = match &self.state.encounter {
            Some(encounter) => Advice::Say(self.battle_hint(encounter)),
            None if self.state.is_in_league() => Advice::Say("challenge".to_owned()),
            None => self
                .party_hint()
                .map_or_else(|| self.route_hint(), Advice::Say),
        };
        let hint = |answer| {
            Event::Battle(pokemon::Event::Hint {
                answer,
                chance: None,
            })
        };
        match advice {
            Advice::Say(answer) => events.emit(hint(answer)),
            Advice::TrainFor(trainer) => {
                // The trainer stands by the healing place, and the walk there is training.
                events.emit(hint("heal".to_owned()));
                events.emit(Event::NeedsTraining {
                    name: &trainer.name,
                });
            }
        }
    }

    fn battle_hint(&self, encounter: &Encounter) -> String {
        let (battle, active) = (&encounter.battle, encounter.active());
        let setup = encounter.setup(self.world, &self.state.party);
        let left = |side| 100 * battle.active(side).hp / setup.fighter(battle, side).max_hp;
        let bag = || self.state.bag.iter().map(|(item, _)| item);

        let balls = bag().map(|item| (self.catch_chance(item, encounter), item));
        if let Some((chance @ 1.., ball)) = balls.max_by_key(|&(chance, _)| chance)
            && (chance >= GOOD_CHANCE || left(Side::Foe) <= 60)
            && self.is_wanted(&encounter.foe)
        {
            return format!("throw {ball}");
        }
        let potion = bag().find(|item| matches!(self.world.items[*item].does, ItemEffect::Heal(_)));
        if let Some(potion) = potion.filter(|_| left(Side::Player) < 25) {
            return format!(
                "use {potion} on {}",
                self.name_in(&self.state.party, active)
            );
        }
        let aimed = setup.aimed_move(battle, Side::Player, self.biggest_hit(encounter));
        aimed.map_or("run".to_owned(), |it| format!("attack {}", it.known.name))
    }

    /// A stone to use, or someone better in the box.
    fn party_hint(&self) -> Option<String> {
        let (party, boxed) = (&self.state.party, &self.state.boxed);
        for (item, _) in self.state.bag.iter() {
            let suits =
                |&at: &usize| party[at].is_healthy() && self.stone_makes(item, at).is_some();
            if let Some(member) = (0..party.len()).find(suits) {
                return Some(format!("use {item} on {}", self.name_in(party, member)));
            }
        }
        let wanted = (0..boxed.len()).filter(|&at| self.is_wanted(&boxed[at]));
        let best = wanted.max_by_key(|&at| self.strength(&boxed[at]))?;
        let (coming, going) = (
            self.name_in(boxed, best),
            self.name_in(party, self.weakest()),
        );
        self.outdoes_weakest(&boxed[best])
            .then(|| format!("box {coming} for {going}"))
    }

    fn route_hint(&self) -> Advice {
        let (world, state) = (self.world, &self.state);
        let (here, furthest) = (self.room_number(), world.room_number(&state.furthest));
        let goal = self
            .next_opponent()
            .map_or(here, |it| it.room)
            .min(furthest);
        if goal != here {
            return Advice::Say(format!("fly {goal}"));
        }
        let at_healing = world.rooms[&state.room].map().tile(state.at) == Tile::Healing;
        let members = self.members(&state.party);
        let is_worn = members.iter().map(|it| 2 * it.hp).sum::<u32>()
            < members.iter().map(|it| it.max_hp).sum();
        let trainer = self.next_trainer().map(|id| &world.trainers[id]);
        let answer = match trainer.filter(|it| it.room == state.room) {
            Some(it) if at_healing || state.best_level() >= it.expects.get() => "challenge",
            Some(it) => return Advice::TrainFor(it),
            None if is_worn => "heal",
            None => "onward",
        };
        Advice::Say(answer.to_owned())
    }

    fn is_wanted(&self, creature: &Creature) -> bool {
        let party = &self.state.party;
        let is_new = party.iter().all(|it| it.species != creature.species);
        is_new && (party.len() < PARTY_SIZE || self.outdoes_weakest(creature))
    }

    fn outdoes_weakest(&self, creature: &Creature) -> bool {
        let weakest = &self.state.party[self.weakest()];
        100 * self.strength(creature) > WORTH_A_SWAP * self.strength(weakest)
    }

    fn weakest(&self) -> usize {
        let party = &self.state.party;
        (0..party.len())
            .min_by_key(|&at| self.strength(&party[at]))
            .unwrap_or(0)
    }

    /// By its level, and what it and its last form would cost in a draft.
    fn strength(&self, creature: &Creature) -> u32 {
        let cost = |id| self.world.battle.species(id).cost();
        let last_form = self.world.form_at(&creature.species, TOP_LEVEL);
        (cost(&creature.species) + cost(last_form)) * (creature.level() + 10)
    }
}
