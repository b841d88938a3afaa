//! What each choice of the quick battle does.

use super::{
    Choice, Pick, QuickBattle, Request, foe,
    state::{Match, Phase, Step},
};
use crate::{
    engine::{Dice, Sink},
    games::pokemon::{
        Cause, Event, Outcome,
        battle::{
            Action, BattleSetup, Scaling, Side, Sides,
            ai::{Person, Random},
            percent_of,
        },
        data::{Difficulty, RuleSet, Species},
        open::{Fight, FightChoice, Roster},
    },
};

impl QuickBattle {
    /// Does what the command line asked, unless a saved battle has to be finished first.
    pub(super) fn begin(&mut self, events: &mut impl Sink<Event>) {
        let Request { pokemon, auto, .. } = self.request;
        match &self.state.phase {
            Phase::Fighting(game) => events.emit(game.setup(self.data).start_event(&game.battle)),
            Phase::Open { fight, .. } => fight.resume(self.data, events),
            Phase::Again { last }
                if !auto && !asks_for_another(pokemon, self.data.species(last)) => {}
            _ => match pokemon.or(auto.then_some(Pick::Random)) {
                Some(pick) => self.choose(pick, events),
                None => self.state.phase = Phase::Choosing,
            },
        }
        if auto {
            match self.rules() {
                RuleSet::Open => self.fight_open(FightChoice::Auto, events),
                _ => self.fight(Choice::Auto, events),
            }
            self.state.phase = Phase::Over;
        }
    }

    pub(super) fn choose(&mut self, pick: Pick, events: &mut impl Sink<Event>) {
        let (data, dice) = (self.data, &mut self.state.dice);
        let player = match pick {
            Pick::Pokemon(species) => species,
            Pick::Random => dice
                .pick(data.all_species())
                .expect("the built-in ones remain"),
        };
        let Request {
            foe,
            difficulty,
            rules,
            ..
        } = self.request;
        let foe = foe.unwrap_or_else(|| foe::draw(data, player, difficulty, rules, dice));
        let level = self
            .trainer
            .is_some()
            .then(|| self.state.level_of(player.id));
        if rules == RuleSet::Open {
            return self.begin_open(Sides { player, foe }, level, events);
        }
        let game = Match::new(data, Sides { player, foe }, &self.request, level);
        events.emit(game.setup(data).start_event(&game.battle));
        self.state.phase = Phase::Fighting(Box::new(game));
    }

    pub(super) fn fight(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        let Phase::Fighting(game) = &mut self.state.phase else {
            return;
        };
        if let Choice::Go(step) = choice {
            game.step = step;
            return;
        }
        let setup = game.setup(self.data);
        let ai = game
            .ai
            .unwrap_or(self.data.rules.difficulty(game.difficulty).ai);
        let dice = &mut self.state.dice;
        let outcome = match choice {
            Choice::Run => {
                game.battle.begin_turn(events);
                Some(Outcome::Fled)
            }
            Choice::Auto => setup.run(&mut game.battle, Random, ai, dice, events),
            _ => {
                let action = match choice {
                    Choice::Attack(action) => game.remember(action),
                    _ => spend_turn(&setup, game, choice, events),
                };
                setup.run(&mut game.battle, Person(Some(action)), ai, dice, events)
            }
        };
        let Some(result) = outcome else {
            return game.step = Step::Attack;
        };
        let turns = game.battle.turns;
        events.emit(Event::BattleEnd { result, turns });
        let (player, difficulty) = (self.data.species(&game.pokemon.player), game.difficulty);
        self.finish(result, player, difficulty, events);
    }

    fn begin_open(
        &mut self,
        pair: Sides<&'static Species>,
        level: Option<u32>,
        events: &mut impl Sink<Event>,
    ) {
        let (data, difficulty) = (self.data, self.request.difficulty);
        let (rule, dice) = (data.open_rules.difficulty(difficulty), &mut self.state.dice);
        let scaling = level.map(|level| Scaling::at_level(level, &data.rules.trainer_levels));
        let teams = pair.map(|it| vec![it]);
        let rosters = Roster::pair(data, &teams, scaling.unwrap_or_default());
        let mut fight = Box::new(Fight::new(data, rosters, self.request.ai.or(Some(rule.ai))));
        fight.begin(data, dice, events);
        self.state.phase = Phase::Open { fight, difficulty };
    }

    pub(super) fn fight_open(&mut self, choice: FightChoice, events: &mut impl Sink<Event>) {
        if let Phase::Open { fight, difficulty } = &mut self.state.phase
            && let Some(result) = fight.apply(self.data, choice, &mut self.state.dice, events)
        {
            let player = self.data.species(&fight.rosters.player.members[0].species);
            let difficulty = *difficulty;
            self.finish(result, player, difficulty, events);
        }
    }

    fn finish(
        &mut self,
        result: Outcome,
        player: &Species,
        difficulty: Difficulty,
        events: &mut impl Sink<Event>,
    ) {
        self.state.record.count(result);
        if self.trainer.is_some() && result != Outcome::Fled {
            let rules = &self.data.rules;
            let earned = match result {
                Outcome::Win => rules.difficulty(difficulty).experience,
                _ => rules.consolation_experience,
            };
            self.state.train(player, earned.get(), events);
        }
        events.emit(self.state.record.tally(self.trainer.clone()));
        self.state.phase = Phase::Again {
            last: player.id.clone(),
        };
    }
}

fn asks_for_another(pick: Option<Pick>, last: &Species) -> bool {
    pick.is_some_and(|pick| !matches!(pick, Pick::Pokemon(species) if species.id == last.id))
}

/// A turn without a move: a potion, or waiting.
fn spend_turn(
    setup: &BattleSetup,
    game: &mut Match,
    choice: Choice,
    events: &mut impl Sink<Event>,
) -> Action {
    let (side, fighter) = (Side::Player, setup.fighter(&game.battle, Side::Player));
    game.battle.begin_turn(events);
    let name = fighter.name;
    if matches!(choice, Choice::Potion) {
        game.potions -= 1;
        let vitals = game.battle.active_mut(side);
        let dose = percent_of(
            fighter.max_hp,
            setup.data.rules.full_only.potion_heals.get(),
        );
        events.emit(Event::Heal {
            side,
            name,
            cause: Cause::Potion,
            amount: vitals.heal(dose, fighter.max_hp),
            hp: vitals.hp,
        });
    } else {
        let cause = Cause::Waiting;
        events.emit(Event::Skip { side, name, cause });
    }
    Action::Pass
}
