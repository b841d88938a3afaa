//! An encounter: the battle engine's turns, with balls, items and switches between them.

use super::{
    Action, Adventure, Creature, Event,
    state::{Encounter, PARTY_SIZE},
    world::{Does, Item, Tile, Upbringing},
};
use crate::{
    content::Id,
    engine::{Dice, MAX_TURNS, Sink},
    games::pokemon::{
        self, Outcome,
        battle::{Bout, Order, Side, Sides},
        data::{Difficulty, Tactics},
    },
};

impl Adventure {
    pub(super) fn meet(&mut self, foe: Creature, boss: bool, events: &mut impl Sink<Event>) {
        let journey = &mut self.journey;
        let active = journey
            .party
            .iter()
            .position(Creature::is_healthy)
            .unwrap_or(0);
        journey.seen.insert(foe.species.clone());
        journey.battles = journey.battles.saturating_add(1);
        let bout = Bout::new(Sides {
            player: journey.party[active].vitals,
            foe: foe.vitals,
        });
        let encounter = Encounter {
            foe,
            boss,
            active,
            repeat: 0,
            bout,
        };
        self.announce(&encounter, events);
        self.journey.encounter = Some(encounter);
    }

    pub(super) fn announce(&self, encounter: &Encounter, events: &mut impl Sink<Event>) {
        let duel = encounter.duel(self.world, &self.journey.party);
        events.emit(Event::Encounter {
            name: duel.fighters.foe.name,
            level: encounter.foe.level(),
            boss: encounter.boss,
        });
        events.emit(Event::Battle(duel.start_event(&encounter.bout)));
    }

    pub(super) fn fight(&mut self, mut action: Action, events: &mut impl Sink<Event>) {
        let Some(mut encounter) = self.journey.encounter.take() else {
            return;
        };
        loop {
            if let Some(outcome) = self.take_turn(&mut encounter, action, events) {
                return self.conclude(encounter, outcome, events);
            }
            // Charging or recharging leaves nothing to ask.
            match encounter.bout.vitals.player.committed_order() {
                Some(order) => action = Action::Attack(order),
                None => return self.journey.encounter = Some(encounter),
            }
        }
    }

    fn take_turn(
        &mut self,
        encounter: &mut Encounter,
        action: Action,
        events: &mut impl Sink<Event>,
    ) -> Option<Outcome> {
        encounter.bout.begin_turn(&mut Event::relay(events));
        let mut player = Order::Nothing;
        match action {
            Action::Attack(order) => player = order,
            Action::Run => return Some(Outcome::Fled),
            Action::Timeout => {
                let name = self.world.battle.kit(&encounter.foe.species).name();
                events.emit(Event::FoeFled { name });
                return Some(Outcome::Fled);
            }
            Action::Throw(ball) if self.throw(ball, encounter, events) => {
                return Some(Outcome::Caught);
            }
            Action::Throw(_) => {}
            Action::Switch(member) => self.send_out(member, encounter, events),
            Action::Use(item, member) => {
                self.apply_item(item, member, member == encounter.active, events);
                encounter.bout.vitals.player = self.journey.party[encounter.active].vitals;
            }
        }
        if let Order::Move(slot) = player {
            encounter.repeat = slot;
        }

        let (journey, rules) = (&mut self.journey, &self.world.battle.rules);
        let duel = encounter.duel(self.world, &journey.party);
        let tactics = match encounter.boss {
            true => rules.challenge(Difficulty::Boss).tactics,
            false => Tactics::Random,
        };
        let (bout, dice) = (&mut encounter.bout, &mut journey.dice);
        let foe = duel.order_by(tactics, bout, Side::Foe, dice);
        duel.play_turn(bout, Sides { player, foe }, dice, &mut Event::relay(events));
        journey.party[encounter.active].vitals = bout.vitals.player;
        self.judge(encounter, events)
    }

    /// The battle is the whole party's: it goes on while anyone can take the field.
    fn judge(
        &mut self,
        encounter: &mut Encounter,
        events: &mut impl Sink<Event>,
    ) -> Option<Outcome> {
        let next = self.journey.party.iter().position(Creature::is_healthy);
        match (next, encounter.bout.vitals.foe.hp) {
            (None, 0) => Some(Outcome::Draw),
            (None, _) => Some(Outcome::Lose),
            (_, 0) => Some(Outcome::Win),
            _ if encounter.bout.turns >= MAX_TURNS => Some(Outcome::Draw),
            (Some(next), _) => {
                if encounter.bout.vitals.player.hp == 0 {
                    self.send_out(next, encounter, events);
                }
                None
            }
        }
    }

    fn send_out(
        &mut self,
        member: usize,
        encounter: &mut Encounter,
        events: &mut impl Sink<Event>,
    ) {
        let party = &mut self.journey.party;
        party[encounter.active].vitals = party[encounter.active].vitals.withdrawn();
        (encounter.active, encounter.repeat) = (member, 0);
        encounter.bout.vitals.player = party[member].vitals;
        let player = encounter
            .duel(self.world, party)
            .card(&encounter.bout, Side::Player);
        events.emit(Event::SendOut { player });
    }

    /// A percentage, which rises as the foe's HP falls, with an ailment, and with its catch rate.
    pub(super) fn catch_chance(&self, ball: &Id<Item>, encounter: &Encounter) -> u32 {
        let (world, vitals) = (self.world, encounter.bout.vitals.foe);
        let Does::Ball(grip) = world.items[ball].does else {
            return 0;
        };
        let upbringing = world.upbringing(&encounter.foe.species);
        let rate = upbringing.map_or(Upbringing::usual_catch_rate(), |it| it.catch_rate);
        let ease = world.rules.catching.ease.get() + rate.get() * 2 / 5;
        let status = vitals
            .ailment()
            .map_or(100, |_| world.rules.catching.status.get());
        let max_hp = encounter.foe.fighter(world).max_hp;
        let tiredness = u64::from(3 * max_hp - 2 * vitals.hp);
        let chance = u64::from(ease * grip.get() * status) * tiredness / u64::from(3 * max_hp);
        (chance / (100 * 100)).clamp(1, 100) as u32
    }

    fn throw(
        &mut self,
        ball: &Id<Item>,
        encounter: &Encounter,
        events: &mut impl Sink<Event>,
    ) -> bool {
        let chance = self.catch_chance(ball, encounter);
        let caught = self.journey.dice.chance(chance);
        self.journey.spend(ball);
        let (ball, name) = (
            self.item_name(ball),
            self.world.battle.kit(&encounter.foe.species).name(),
        );
        events.emit(Event::Throw {
            ball,
            name,
            chance,
            caught,
        });
        if !caught {
            events.emit(Event::BrokeFree { name });
        }
        caught
    }

    fn conclude(&mut self, encounter: Encounter, result: Outcome, events: &mut impl Sink<Event>) {
        let turns = encounter.bout.turns;
        events.emit(Event::Battle(pokemon::Event::BattleEnd { result, turns }));
        let active = &mut self.journey.party[encounter.active].vitals;
        *active = active.withdrawn();
        self.journey.calm = self.world.rules.calm_steps.get();

        let won = matches!(result, Outcome::Win | Outcome::Caught);
        let veterans = self.journey.party.len();
        if result == Outcome::Caught {
            self.keep(&encounter, events);
        }
        if won {
            self.share_experience(&encounter, veterans, events);
        }
        if won && encounter.boss {
            self.journey.finished = true;
            let battles = self.journey.battles;
            events.emit(Event::Ending { battles });
        } else if self.journey.party.iter().any(Creature::is_healthy) {
            let room = self.room_number();
            events.emit(Event::Back { room });
        } else {
            self.restore_party();
            events.emit(Event::Wake);
            self.enter(self.world.first_room(), Tile::Entrance, events);
        }
    }

    /// The bench learns by watching, fainted or not, so that nobody ever needs grinding.
    fn share_experience(
        &mut self,
        encounter: &Encounter,
        veterans: usize,
        events: &mut impl Sink<Event>,
    ) {
        let winnings = &self.world.rules.experience;
        for (member, creature) in self.journey.party[..veterans].iter_mut().enumerate() {
            let mut earned = winnings.earned(creature.level(), encounter.foe.level());
            if member != encounter.active {
                earned = earned * winnings.bench_share.get() / 100;
            }
            creature.earn(self.world, earned, events);
        }
    }

    fn keep(&mut self, encounter: &Encounter, events: &mut impl Sink<Event>) {
        let mut creature = encounter.foe.clone();
        creature.vitals = encounter.bout.vitals.foe.withdrawn();
        let name = self.world.battle.kit(&creature.species).name();
        let boxed = self.journey.party.len() == PARTY_SIZE;
        if boxed {
            creature.restore(self.world);
            self.journey.boxed.push(creature);
        } else {
            self.journey.party.push(creature);
        }
        events.emit(Event::Caught { name, boxed });
    }
}
