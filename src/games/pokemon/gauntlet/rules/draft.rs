//! The start of a run.

use jiff::civil::Date;

use super::{Stream, Turn, dice_for};
use crate::{
    content::Id,
    engine::{Dice, SeededDice, Sink},
    games::pokemon::{
        self,
        battle::Side,
        code::History,
        data::{BattleData, HouseRule, Species},
        gauntlet::{
            Event,
            data::{DraftRule, GauntletData},
            state::{Phase, Run, Source},
        },
        open::draft::{self, Team},
    },
};

/// An offer with fewer teams in it than this is no choice, and is drawn again.
const MIN_TEAMS: usize = 10;
/// A pack's offer may never have so many.
const MAX_DRAWS: usize = 200;

/// What a seed offers, the dearest first.
pub fn offer(battle: &'static BattleData, rule: DraftRule, seed: u64) -> Team {
    let (offered, all) = (rule.offered.get() as usize, battle.all_species().iter());
    let mut pool = Team::from_iter(
        all.clone()
            .filter(|it| rule.costs.range().contains(&it.cost())),
    );
    if pool.len() < offered {
        pool = all.collect();
    }
    let mut pools = Vec::new();
    for kind in battle.types.ids().filter(|_| rule.one_type) {
        let kin = Team::from_iter(
            pool.iter()
                .copied()
                .filter(|it| it.data.types.contains(kind)),
        );
        pools.extend((kin.len() >= offered).then_some(kin));
    }
    let (dice, mut offer) = (&mut dice_for(seed, Stream::Draft, 0), Team::new());
    for _ in 0..MAX_DRAWS {
        offer = draft::any(dice.pick(&pools).unwrap_or(&pool), offered, dice);
        if teams_within(&offer, rule.size.get(), rule.budget.get()) >= MIN_TEAMS {
            break;
        }
    }
    offer.sort_by_key(|it| std::cmp::Reverse(it.cost()));
    offer
}

fn teams_within(offer: &[&Species], size: u32, budget: u32) -> usize {
    let starting_at = |at: usize| {
        let left = budget.checked_sub(offer[at].cost())?;
        Some(teams_within(&offer[at + 1..], size - 1, left))
    };
    match size {
        0 => 1,
        _ => (0..offer.len()).filter_map(starting_at).sum(),
    }
}

impl Run {
    pub fn new(
        data: &'static GauntletData,
        seed: u64,
        rank: u32,
        date: Option<Date>,
        practice: bool,
    ) -> Self {
        Self {
            source: Source::BuiltIn,
            seed,
            rank,
            date,
            rules: Vec::new(),
            pacts: Vec::new(),
            practice,
            hinted: false,
            team: Vec::new(),
            charms: Vec::new(),
            won: Vec::new(),
            score: 0,
            phase: Phase::Over,
            dice: SeededDice::new(seed),
            carried: None,
            history: Some(History::default()),
        }
        .under(
            data,
            date.map(|it| data.rules.of_day(it)).unwrap_or_default(),
        )
    }

    /// Deals the draft and the first charms of a run that has not begun.
    pub fn under(mut self, data: &'static GauntletData, rules: Vec<Id<HouseRule>>) -> Self {
        (self.rules, self.charms) = (rules, Vec::new());
        let (rule, dice) = (
            self.draft_rule(data),
            &mut dice_for(self.seed, Stream::Draft, 1),
        );
        self.charms = draft::any(&self.charms_to_find(data), rule.charms.get() as usize, dice);
        let offer = offer(&data.battle, rule, self.seed);
        self.phase = Phase::Draft(offer.iter().map(|it| it.id.clone()).collect());
        self
    }

    pub fn places_after_next(&self, data: &GauntletData) -> usize {
        (self.draft_rule(data).size.get() as usize).saturating_sub(self.team.len() + 1)
    }

    pub fn budget_left(&self, data: &'static GauntletData) -> u32 {
        self.draft_rule(data)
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
            self.draft_rule(data).budget.get(),
            self.places_after_next(data),
        )
    }
}

impl<S: Sink<Event>> Turn<'_, S> {
    pub(super) fn draft(&mut self, species: &'static Species) {
        let is_last = self.run.places_after_next(self.data) == 0;
        self.run.team.push(self.run.newcomer(self.data, species));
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
