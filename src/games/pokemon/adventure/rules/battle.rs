//! A battle, wild or a trainer's: a [`Fight`], with balls and items as turns of their own.

use crate::{
    content::Id,
    engine::{Dice, SeededDice, Sink},
    games::pokemon::{
        self, Outcome,
        adventure::{
            Adventure, Creature, Event, State,
            data::{AdventureData, Trainer},
            state::{Battle, Foe},
        },
        battle::{
            Action, BattleSetup, BattleState, Side, Sides,
            ai::{Ai, Greedy, Person},
        },
        data::{AiKind, Difficulty},
        open::{Fight, FightChoice, Roster},
    },
};

/// The player in the wild, whose first healthy Pokémon comes in unasked after a faint.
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

impl Battle {
    /// The party enters as it is.
    fn new(world: &'static AdventureData, state: &State, against: Foe, foe: Roster) -> Self {
        let player = Roster {
            members: state.party.iter().map(|it| it.entrant(world)).collect(),
            charms: Vec::new(),
        };
        let ai = match &against {
            Foe::Trainer(id) => world.trainers[id].ai,
            Foe::Wild { boss: true } => world.battle.open_rules.difficulty(Difficulty::Boss).ai,
            Foe::Wild { .. } => AiKind::Greedy,
        };
        let mut fight = Fight::new(&world.battle, Sides { player, foe }, Some(ai));
        fight.carry_over(state.party.iter().map(|it| it.vitals));
        let luck = u64::from(state.dice.clone().roll(0..=u32::MAX));
        let dice = SeededDice::new(luck << 32 | u64::from(state.battles));
        Self {
            against,
            fight,
            dice,
        }
    }

    pub fn wild_one(
        world: &'static AdventureData,
        state: &State,
        foe: &Creature,
        boss: bool,
    ) -> Self {
        let foe = Roster {
            members: vec![foe.entrant(world)],
            charms: Vec::new(),
        };
        Self::new(world, state, Foe::Wild { boss }, foe)
    }
}

impl State {
    /// From the battle to the party.
    pub fn copy_vitals(&mut self) {
        let fought = self
            .battle
            .iter()
            .flat_map(|it| it.fight.battle.teams.player.members.iter());
        for (creature, &vitals) in self.party.iter_mut().zip(fought) {
            creature.vitals = vitals;
        }
    }
}

impl Adventure {
    pub fn meet(&mut self, foe: &Creature, boss: bool, events: &mut impl Sink<Event>) {
        self.begin(Battle::wild_one(self.world, &self.state, foe, boss), events);
    }

    /// The party is rested first, except inside the League.
    pub fn challenge(&mut self, id: &Id<Trainer>, events: &mut impl Sink<Event>) {
        if !self.state.is_in_league() {
            self.restore_party();
        }
        let against = Foe::Trainer(id.clone());
        self.begin(
            Battle::new(self.world, &self.state, against, self.roster(id)),
            events,
        );
    }

    fn begin(&mut self, mut battle: Battle, events: &mut impl Sink<Event>) {
        let foes = battle.fight.rosters.foe.members.iter();
        self.state.seen.extend(foes.map(|it| it.species.clone()));
        self.state.battles = self.state.battles.saturating_add(1);
        events.emit(self.introduction(&battle));
        let data = &self.world.battle;
        battle
            .fight
            .begin(data, &mut battle.dice, &mut events.through(Event::Battle));
        self.report_odds(&battle, events);
        self.state.battle = Some(Box::new(battle));
    }

    pub fn resume_battle(&self, battle: &Battle, events: &mut impl Sink<Event>) {
        events.emit(self.introduction(battle));
        battle
            .fight
            .resume(&self.world.battle, &mut events.through(Event::Battle));
        self.report_odds(battle, events);
    }

    fn introduction(&self, battle: &Battle) -> Event {
        match battle.trainer() {
            Some(id) => Event::Challenge(self.trainer_info(id, &battle.fight.rosters.foe)),
            None => Event::Encounter {
                name: battle.wild().name(self.world),
                level: battle.wild().level(),
                boss: battle.is_boss(),
            },
        }
    }

    /// A wild battle is too short for a review, and its `auto` takes the biggest hit.
    pub fn fight(&mut self, choice: FightChoice, events: &mut impl Sink<Event>) {
        let Some(battle) = self.state.battle.as_deref_mut() else {
            return;
        };
        let (data, is_wild) = (&self.world.battle, battle.trainer().is_none());
        let Battle { fight, dice, .. } = battle;
        let outcome = {
            let relay = &mut Event::relay(is_wild, events);
            match choice {
                FightChoice::Act(action) if is_wild => {
                    fight.play(data, Player(Person(Some(action))), dice, relay)
                }
                FightChoice::Auto if is_wild => fight.play(data, Greedy, dice, relay),
                choice => fight.apply(data, choice, dice, relay),
            }
        };
        self.state.copy_vitals();
        match (outcome, &self.state.battle) {
            (None, Some(battle)) => self.report_odds(battle, events),
            (Some(outcome), _) => self.end_battle(outcome, events),
            (None, None) => {}
        }
    }

    /// In the wild, whatever is no move takes a turn, and is done before the foe moves.
    pub fn begin_turn(&mut self, events: &mut impl Sink<Event>) {
        if let Some(battle) = self
            .state
            .battle
            .as_mut()
            .filter(|it| it.trainer().is_none())
        {
            battle
                .fight
                .battle
                .begin_turn(&mut events.through(Event::Battle));
        }
    }

    pub fn pass_turn(&mut self, events: &mut impl Sink<Event>) {
        self.fight(FightChoice::Act(Action::Pass), events);
    }

    pub fn run(&mut self, events: &mut impl Sink<Event>) {
        if !self.state.is_fighting() {
            return self.leave_league(events);
        }
        self.begin_turn(events);
        self.break_off(Outcome::Fled, events);
    }

    pub fn time_out(&mut self, events: &mut impl Sink<Event>) {
        if let Some(name) = self
            .state
            .wild_battle()
            .map(|it| it.wild().name(self.world))
        {
            self.begin_turn(events);
            events.emit(Event::FoeFled { name });
            self.break_off(Outcome::Fled, events);
        }
    }

    /// Ends a battle in which both sides still stand.
    pub fn break_off(&mut self, result: Outcome, events: &mut impl Sink<Event>) {
        let turns = self
            .state
            .battle
            .as_ref()
            .map_or(0, |it| it.fight.battle.turns);
        events.emit(Event::Battle(pokemon::Event::battle_end(result, turns)));
        self.end_battle(result, events);
    }
}
