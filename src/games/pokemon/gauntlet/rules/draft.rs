//! The start of a run.

use jiff::civil::Date;

use super::{Stream, Turn, dice_for};
use crate::{
    engine::{Dice, SeededDice, Sink},
    games::pokemon::{
        self,
        battle::Side,
        data::{BattleData, Species},
        gauntlet::{
            Event,
            data::{GauntletData, Rules},
            state::{Member, Phase, Run, Source},
        },
        open::draft::{self, Team},
    },
};

/// What a seed offers, the dearest first.
pub fn offer(battle: &'static BattleData, rules: &Rules, seed: u64) -> Team {
    // By id, so that `pocket today` reads no more of the others than their costs.
    let (rule, all) = (&rules.draft, battle.pokemon.ids());
    let is_in_range = |id: &_| rule.costs.range().contains(&battle.cost(id));
    let mut pool: Vec<_> = all.clone().filter(|id| is_in_range(id)).collect();
    if pool.len() < rule.offered.get() as usize {
        pool = all.collect();
    }
    let dice = &mut dice_for(seed, Stream::Draft, 0);
    let drawn = draft::any(&pool, rule.offered.get() as usize, dice);
    let mut offer = Team::from_iter(drawn.into_iter().map(|id| battle.species(id)));
    offer.sort_by_key(|it| std::cmp::Reverse(it.cost()));
    offer
}

impl Run {
    pub fn new(
        data: &'static GauntletData,
        seed: u64,
        rank: u32,
        date: Option<Date>,
        practice: bool,
    ) -> Self {
        let offer = offer(&data.battle, &data.rules, seed);
        let charms: Vec<_> = data.battle.charms.ids().collect();
        let gift = dice_for(seed, Stream::Draft, 1).pick(&charms);
        Self {
            source: Source::BuiltIn,
            seed,
            rank,
            date,
            practice,
            hinted: false,
            team: Vec::new(),
            charms: Vec::from_iter(gift.cloned().cloned()),
            won: Vec::new(),
            score: 0,
            phase: Phase::Draft(offer.iter().map(|it| it.id.clone()).collect()),
            dice: SeededDice::new(seed),
        }
    }

    pub fn places_after_next(&self, data: &GauntletData) -> usize {
        (data.rules.draft.size.get() as usize).saturating_sub(self.team.len() + 1)
    }

    pub fn budget_left(&self, data: &'static GauntletData) -> u32 {
        data.rules
            .draft
            .budget
            .get()
            .saturating_sub(draft::cost(&self.species(data)))
    }

    pub fn draft_options(&self, data: &'static GauntletData) -> Team {
        let Phase::Draft(offer) = &self.phase else {
            return Team::new();
        };
        let pool: Team = offer.iter().map(|id| data.battle.species(id)).collect();
        draft::affordable(
            &pool,
            &self.species(data),
            data.rules.draft.budget.get(),
            self.places_after_next(data),
        )
    }
}

impl<S: Sink<Event>> Turn<'_, S> {
    pub(super) fn draft(&mut self, species: &'static Species) {
        let is_last = self.run.places_after_next(self.data) == 0;
        self.run.team.push(Member::new(self.data, species));
        self.events.emit(Event::Battle(pokemon::Event::Drafted {
            side: Side::Player,
            name: species.name(),
            cost: species.cost(),
            budget_left: self.run.budget_left(self.data),
        }));
        if is_last || self.run.draft_options(self.data).is_empty() {
            self.offer_routes();
        }
    }
}
