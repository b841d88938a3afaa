//! Starting a match, and what comes of it.

use super::{
    Choice, Pick, QuickBattle, Request, fair_foe,
    hidden::{self, HiddenMatch},
    open::OpenMatch,
    state::Phase,
};
use crate::{
    engine::{Dice, Sink},
    games::pokemon::{
        Event, Outcome,
        battle::{Scaling, Sides},
        data::{BattleData, Difficulty, RuleSet, Species},
    },
};

impl QuickBattle {
    /// Does what the command line asked, unless a saved battle has to be finished first.
    pub(super) fn begin(&mut self, events: &mut impl Sink<Event>) {
        let Request { pokemon, auto, .. } = self.request;
        match (self.state.phase.game(), &self.state.phase) {
            (Some(game), _) => game.resume(self.data, events),
            (_, Phase::Again { last })
                if !auto && !asks_for_another(pokemon, self.data.species(last)) => {}
            _ => match pokemon.or(auto.then_some(Pick::Random)) {
                Some(pick) => self.choose(pick, events),
                None => self.state.phase = Phase::Choosing,
            },
        }
        if auto {
            self.play(Choice::Auto, events);
            self.state.phase = Phase::Over;
        }
    }

    pub(super) fn choose(&mut self, pick: Pick, events: &mut impl Sink<Event>) {
        let (data, request) = (self.data, &self.request);
        let player = match pick {
            Pick::Pokemon(species) => species,
            Pick::Random => self
                .state
                .dice
                .pick(data.all_species())
                .expect("the built-in ones remain"),
        };
        let level = self
            .trainer
            .as_ref()
            .map(|_| self.state.level_of(player.id));
        let (difficulty, dice) = (request.difficulty, &mut self.state.dice);
        let boss = (difficulty == Difficulty::Boss).then(|| data.species(&data.rules.boss));
        let given = request.foe.or(boss);
        self.state.phase = match request.rules {
            RuleSet::Classic | RuleSet::Full => {
                let foe =
                    given.unwrap_or_else(|| hidden::foe::draw(data, player, difficulty, dice));
                let pair = Sides { player, foe };
                Phase::Hidden(HiddenMatch::begin(data, pair, request, level, events).into())
            }
            RuleSet::Open => {
                let foe = given.unwrap_or_else(|| fair_foe::draw(data, player, difficulty, dice));
                let pair = Sides { player, foe };
                Phase::Open(OpenMatch::begin(data, pair, request, level, dice, events).into())
            }
        };
    }

    pub(super) fn play(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        if let Some(game) = self.state.phase.game_mut()
            && let Some(result) = game.play(self.data, choice, &mut self.state.dice, events)
        {
            let (player, difficulty) = game.stakes();
            let player = self.data.species(player);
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

/// Only a trainer's battles have a level.
pub(super) fn scaling(data: &BattleData, level: Option<u32>) -> Scaling {
    let at_level = |level| Scaling::at_level(level, &data.rules.trainer_levels);
    level.map(at_level).unwrap_or_default()
}
