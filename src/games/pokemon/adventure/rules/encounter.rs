//! An encounter: the battle engine's turns, with balls, items and switches between them.

use crate::{
    content::Id,
    engine::{Dice, Sink},
    games::pokemon::{
        self, Outcome,
        adventure::{
            Adventure, Creature, EncounterAction, Event,
            data::{Item, ItemEffect, SpeciesGrowth, Tile},
            state::Encounter,
        },
        battle::{
            Action, BattleSetup, BattleState, Side, Sides, TeamState,
            ai::{Ai, Greedy, Person},
        },
        data::{AiKind, Difficulty},
    },
};

/// The player, whose first healthy Pokémon comes in unasked after a faint.
struct Player(Person);

impl Ai for Player {
    fn choose(
        &mut self,
        setup: &BattleSetup,
        battle: &BattleState,
        side: Side,
        dice: &mut impl Dice,
    ) -> Option<Action> {
        match battle.is_replacing() {
            true => setup.actions(battle, side).next(),
            false => self.0.choose(setup, battle, side, dice),
        }
    }
}

impl Adventure {
    pub fn meet(&mut self, foe: Creature, boss: bool, events: &mut impl Sink<Event>) {
        let state = &mut self.state;
        let active = state
            .party
            .iter()
            .position(Creature::is_healthy)
            .unwrap_or(0);
        state.seen.insert(foe.species.clone());
        state.battles = state.battles.saturating_add(1);
        let battle = BattleState::new(Sides {
            player: TeamState::new(state.party.iter().map(|it| it.vitals), active as u8),
            foe: TeamState::new([foe.vitals], 0),
        });
        let encounter = Encounter {
            foe,
            boss,
            repeat: 0,
            battle,
        };
        self.announce(&encounter, events);
        self.state.encounter = Some(encounter);
    }

    pub fn announce(&self, encounter: &Encounter, events: &mut impl Sink<Event>) {
        let setup = encounter.setup(self.world, &self.state.party);
        events.emit(Event::Encounter {
            name: setup.teams.foe[0].name,
            level: encounter.foe.level(),
            boss: encounter.boss,
        });
        events.emit(Event::Battle(setup.start_event(&encounter.battle)));
    }

    pub fn play_encounter(&mut self, action: EncounterAction, events: &mut impl Sink<Event>) {
        let Some(mut encounter) = self.state.encounter.take() else {
            return;
        };
        match self.take_turn(&mut encounter, action, events) {
            Some(outcome) => self.end_encounter(encounter, outcome, events),
            None => self.state.encounter = Some(encounter),
        }
    }

    pub fn fight_to_the_end(&mut self, events: &mut impl Sink<Event>) {
        while let Some(encounter) = &self.state.encounter {
            self.play_encounter(EncounterAction::Attack(self.biggest_hit(encounter)), events);
        }
    }

    pub fn biggest_hit(&self, encounter: &Encounter) -> Action {
        let setup = encounter.setup(self.world, &self.state.party);
        let unused_dice = &mut self.state.dice.clone();
        let action = Greedy.choose(&setup, &encounter.battle, Side::Player, unused_dice);
        action.unwrap_or(Action::Pass)
    }

    /// Whatever is not a move is done before the wild Pokémon chooses.
    fn take_turn(
        &mut self,
        encounter: &mut Encounter,
        action: EncounterAction,
        events: &mut impl Sink<Event>,
    ) -> Option<Outcome> {
        let setup = encounter.setup(self.world, &self.state.party);
        encounter.battle.begin_turn(&mut Event::relay(events));
        let mut player = Action::Pass;
        match action {
            EncounterAction::Attack(action) => player = action,
            EncounterAction::Run => return Some(Outcome::Fled),
            EncounterAction::Timeout => {
                let name = setup.teams.foe[0].name;
                events.emit(Event::FoeFled { name });
                return Some(Outcome::Fled);
            }
            EncounterAction::Throw(ball) if self.throw(ball, encounter, events) => {
                return Some(Outcome::Caught);
            }
            EncounterAction::Throw(_) => {}
            EncounterAction::Switch(member) => {
                let relay = &mut Event::relay(events);
                setup.switch(&mut encounter.battle, Side::Player, member as u8, relay);
                encounter.repeat = 0;
            }
            EncounterAction::Use(item, member) => {
                let ailment = encounter.battle.active(Side::Player).ailment();
                self.apply_item(item, member, member == encounter.active(), events);
                encounter.battle.teams.player.members[member] = self.state.party[member].vitals;
                let now = setup.info(&encounter.battle, Side::Player);
                if let Some(status) = ailment.filter(|_| now.status.is_none()) {
                    events.emit(Event::Cured {
                        name: now.name,
                        status,
                        attack: now.attack,
                        speed: now.speed,
                    });
                }
            }
        }
        if let Action::Move(slot) = player {
            encounter.repeat = slot.into();
        }

        let foe = match encounter.boss {
            true => setup.data.rules.difficulty(Difficulty::Boss).ai,
            false => AiKind::Random,
        };
        let (active, dice) = (encounter.active(), &mut self.state.dice);
        let person = Player(Person(Some(player)));
        let outcome = setup.run(
            &mut encounter.battle,
            person,
            foe,
            dice,
            &mut Event::relay(events),
        );
        if encounter.active() != active {
            encounter.repeat = 0;
        }
        let members = encounter.battle.teams.player.members.iter();
        for (creature, &vitals) in self.state.party.iter_mut().zip(members) {
            creature.vitals = vitals;
        }
        outcome
    }

    /// A percentage, which rises as the foe's HP falls, with an ailment, and with its catch rate.
    /// No ball holds the boss until it is worn down.
    pub fn catch_chance(&self, ball: &Id<Item>, encounter: &Encounter) -> u32 {
        let (world, vitals) = (self.world, encounter.battle.active(Side::Foe));
        let ItemEffect::Ball(grip) = world.items[ball].does else {
            return 0;
        };
        let species_growth = world.species_growth(&encounter.foe.species);
        let rate = species_growth.map_or(SpeciesGrowth::usual_catch_rate(), |it| it.catch_rate);
        let ease = world.rules.catching.ease.get() + rate.get() * 2 / 5;
        let status = vitals
            .ailment()
            .map_or(100, |_| world.rules.catching.status.get());
        let max_hp = encounter.foe.fighter(world).max_hp;
        if encounter.boss && vitals.hp * 100 > max_hp * world.rules.boss_caught_below.get() {
            return 0;
        }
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
        let caught = self.state.dice.chance(chance);
        self.state.bag.remove(ball, 1);
        let (ball, name) = (
            self.item_name(ball),
            self.world.battle.species(&encounter.foe.species).name(),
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

    fn end_encounter(
        &mut self,
        encounter: Encounter,
        result: Outcome,
        events: &mut impl Sink<Event>,
    ) {
        let turns = encounter.battle.turns;
        events.emit(Event::Battle(pokemon::Event::battle_end(result, turns)));
        let active = &mut self.state.party[encounter.active()].vitals;
        *active = active.withdrawn();
        self.state.calm = self.world.rules.calm_steps.get();

        let won = matches!(result, Outcome::Win | Outcome::Caught);
        let party_size_before = self.state.party.len();
        if result == Outcome::Caught {
            self.keep(&encounter, events);
        }
        if won {
            self.share_experience(&encounter, party_size_before, events);
        }
        if won && encounter.boss {
            self.state.finished = true;
            let battles = self.state.battles;
            events.emit(Event::Ending { battles });
        } else if self.state.party.iter().any(Creature::is_healthy) {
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
        party_size_before: usize,
        events: &mut impl Sink<Event>,
    ) {
        let rule = &self.world.rules.experience;
        for (member, creature) in self.state.party[..party_size_before].iter_mut().enumerate() {
            let mut earned = rule.earned(creature.level(), encounter.foe.level());
            if member != encounter.active() {
                earned = earned * rule.bench_share.get() / 100;
            }
            creature.earn(self.world, earned, events);
        }
    }

    fn keep(&mut self, encounter: &Encounter, events: &mut impl Sink<Event>) {
        let mut creature = encounter.foe.clone();
        creature.vitals = encounter.battle.active(Side::Foe).withdrawn();
        let name = self.world.battle.species(&creature.species).name();
        let boxed = self.take_in(creature);
        events.emit(Event::Caught { name, boxed });
    }
}
