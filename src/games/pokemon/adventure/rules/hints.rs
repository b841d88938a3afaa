//! A good answer on the map or in a wild battle. A trainer's battle has the search's.

use crate::{
    content::Id,
    engine::Sink,
    games::pokemon::{
        self, TOP_LEVEL,
        adventure::{
            Adventure, Creature, Event, Ware,
            data::{Item, ItemEffect, Trainer, TrainerRole},
            state::{Battle, PARTY_SIZE},
        },
        battle::{
            Action, BattleSetup, Side,
            ai::{Ai, search::ByHabit},
        },
    },
};

/// How much stronger, as a percentage, one must be to deserve another's place.
const WORTH_A_SWAP: u32 = 120;
/// The chance at which a ball is worth a turn, even at a foe that could be weakened further.
const GOOD_CHANCE: u32 = 50;
/// A wild Pokémon this many levels over the party is one to run from.
const OUT_OF_REACH: u32 = 10;
const BALLS_TO_CARRY: u32 = 4;
const POTIONS_FOR_THE_LEAGUE: u32 = 8;

impl Adventure {
    pub fn hint(&self, events: &mut impl Sink<Event>) {
        let (answer, training_for) = match &self.state.battle {
            Some(battle) => (self.battle_hint(battle), None),
            None if self.state.is_in_league() => {
                let mending = (0..self.state.party.len()).find_map(|at| self.mending(at, 65));
                (mending.unwrap_or("challenge".to_owned()), None)
            }
            None => match self.party_hint().or_else(|| self.shop_hint()) {
                Some(answer) => (answer, None),
                None => self.route_hint(),
            },
        };
        let chance = None;
        events.emit(Event::Battle(pokemon::Event::Hint { answer, chance }));
        if let Some(Trainer { name, .. }) = training_for {
            events.emit(Event::NeedsTraining { name });
        }
    }

    fn battle_hint(&self, battle: &Battle) -> String {
        let (state, setup) = (&battle.fight.battle, battle.fight.setup(&self.world.battle));
        if !battle.is_boss() && battle.wild().level() > self.state.best_level() + OUT_OF_REACH {
            return "run".to_owned();
        }
        let ball = self
            .best_ball(battle)
            .filter(|it| self.catch_chance(it, battle) > 0);
        let action = match ball.filter(|_| self.is_wanted(&battle.wild())) {
            Some(ball) => match self.before_a_throw(&setup, battle, ball) {
                None => return format!("throw {ball}"),
                action => action,
            },
            None => ByHabit.choose(&setup, state, Side::Player, &mut battle.dice.clone()),
        };
        let aimed = action.and_then(|it| setup.aimed_move(state, Side::Player, it));
        let played = aimed.map_or("guard".to_owned(), |it| format!("attack {}", it.known.name));
        self.mending(battle.active(), 25).unwrap_or(played)
    }

    /// The biggest hit that leaves the foe standing, or a guard for a better die.
    fn before_a_throw(
        &self,
        setup: &BattleSetup,
        battle: &Battle,
        ball: &Id<Item>,
    ) -> Option<Action> {
        let (state, side) = (&battle.fight.battle, Side::Player);
        let damage = |&action: &Action| setup.damage_now(state, side, action);
        let spares = |action: &Action| (1..state.active(Side::Foe).hp).contains(&damage(action));
        let gentle = setup
            .move_actions(state, side)
            .filter(spares)
            .max_by_key(damage);
        let is_waiting = state.teams.player.roll == 1 && setup.can_guard(state, side);
        let action = gentle.or(is_waiting.then_some(Action::Guard));
        action.filter(|_| self.catch_chance(ball, battle) < GOOD_CHANCE)
    }

    /// An item for one who has less than this percentage of its HP.
    fn mending(&self, member: usize, below: u32) -> Option<String> {
        let it = self.state.party[member].member(self.world);
        let suits = |(id, item): &(&Id<Item>, &Item)| {
            let is_due = match item.does {
                ItemEffect::Heal(_) => 100 * it.hp < below * it.max_hp,
                ItemEffect::Cure => self.state.is_in_league(),
                _ => false,
            };
            is_due && self.state.bag.has(id) && self.why_useless(id, member).is_none()
        };
        let (item, _) = self.world.items.iter().find(suits)?;
        Some(format!(
            "use {item} on {}",
            self.name_in(&self.state.party, member)
        ))
    }

    /// A stone to use, a charm to hand out, or someone better in the box.
    fn party_hint(&self) -> Option<String> {
        let (party, boxed) = (&self.state.party, &self.state.boxed);
        for (item, _) in self.state.bag.iter() {
            let suits =
                |&at: &usize| party[at].is_healthy() && self.stone_makes(item, at).is_some();
            if let Some(member) = (0..party.len()).find(suits) {
                return Some(format!("use {item} on {}", self.name_in(party, member)));
            }
        }
        let spare = self
            .state
            .charms
            .iter()
            .find(|it| self.holder_of(it).is_none());
        if let Some((charm, member)) = spare.zip(self.empty_handed()) {
            return Some(format!("give {charm} to {}", self.name_in(party, member)));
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

    /// Balls when they run low, a charm for everyone, a stone that suits, and potions for the League.
    fn shop_hint(&self) -> Option<String> {
        let (world, state) = (self.world, &self.state);
        let held = |is_like: fn(ItemEffect) -> bool| -> u32 {
            let like = state
                .bag
                .iter()
                .filter(|(id, _)| is_like(world.items[*id].does));
            like.map(|(_, count)| count).sum()
        };
        let next = self.next_trainer().map(|id| world.trainers[id].role);
        let worth = |ware| match ware {
            Ware::Charm(id) => self
                .empty_handed()
                .map(|_| (2, world.battle.charms[id].worth.get())),
            Ware::Item(id) => match world.items[id].does {
                ItemEffect::Ball(grip) => (held(|it| matches!(it, ItemEffect::Ball(_)))
                    < BALLS_TO_CARRY)
                    .then_some((1, grip.get())),
                ItemEffect::Heal(share) if next == Some(TrainerRole::League) => {
                    (held(|it| matches!(it, ItemEffect::Heal(_))) < POTIONS_FOR_THE_LEAGUE)
                        .then_some((0, share.get()))
                }
                ItemEffect::Evolve if !state.bag.has(id) => (0..state.party.len())
                    .find_map(|at| self.stone_makes(id, at))
                    .map(|_| (3, 0)),
                _ => None,
            },
        };
        let affordable = self
            .wares()
            .into_iter()
            .filter(|&(_, price)| price <= state.coins);
        let wanted = affordable.filter_map(|(ware, _)| Some((worth(ware)?, ware.name())));
        wanted.max().map(|(_, name)| format!("buy {name}"))
    }

    /// With the trainer that it is training for, if it is.
    fn route_hint(&self) -> (String, Option<&'static Trainer>) {
        let (world, state) = (self.world, &self.state);
        let (here, furthest) = (self.room_number(), world.room_number(&state.furthest));
        let goal = self
            .next_opponent()
            .map_or(here, |it| it.room)
            .min(furthest);
        if goal != here {
            return (format!("fly {goal}"), None);
        }
        let members = self.members(&state.party);
        let is_worn = members.iter().map(|it| 2 * it.hp).sum::<u32>()
            < members.iter().map(|it| it.max_hp).sum();
        let unless_worn = |answer: &str| if is_worn { "heal" } else { answer }.to_owned();
        let next = self.next_trainer().map(|id| &world.trainers[id]);
        let Some(next) = next.filter(|it| it.room == state.room) else {
            return (unless_worn("onward"), None);
        };
        // Each defeat asks for another level, up to where the trainer's team would grow too.
        let extra = state.setbacks.min(world.rules.trainer_leeway.get());
        let level = members.iter().map(|it| it.level).sum::<u32>() / members.len() as u32;
        if level >= (next.expects.get() + extra).min(self.level_cap()) {
            return ("challenge".to_owned(), None);
        }
        let mut others = self
            .trainers_here()
            .into_iter()
            .map(|id| &world.trainers[id]);
        let is_fair = |it: &Trainer| it.expects.get() + state.setbacks.min(TOP_LEVEL) <= level;
        match others.find(|it| it.role == TrainerRole::Ordinary && is_fair(it)) {
            Some(other) => (format!("challenge {}", other.name), Some(next)),
            None => (unless_worn("train"), Some(next).filter(|_| !is_worn)),
        }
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
