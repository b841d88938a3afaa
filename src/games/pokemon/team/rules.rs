//! What each choice of the team battle does.

use super::{
    Choice, TeamBattle,
    state::{Draft, Phase},
};
use crate::{
    content::Bounded,
    engine::{Dice, Sink},
    games::pokemon::{
        Event,
        battle::{Scaling, Side, Sides, percent_of},
        open::{Entrant, Fight, FightChoice, MemberInfo, Roster, draft},
    },
};

impl TeamBattle {
    pub(super) fn begin(&mut self, events: &mut impl Sink<Event>) {
        self.open_log();
        let (request, each) = (&self.request, self.data.open_rules.budget_each.get());
        let drafts =
            |side| side == Side::Player || (request.foe.is_none() && request.named.foe.is_empty());
        let sizes = Sides::each(|side| if drafts(side) { request.size } else { 0 });
        let budget = |side: Side| {
            let named = &request.named[side];
            draft::cost(named) + each * sizes[side].saturating_sub(named.len()) as u32
        };
        let draft = Draft {
            teams: Sides::each(|side| request.named[side].iter().map(|it| it.id.clone()).collect()),
            sizes,
            budgets: Sides::each(budget),
            foe: request.foe,
            shortlist: Vec::new(),
        };
        self.go_on(draft, events);
    }

    pub(super) fn draft(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        let (data, dice) = (self.data, &mut self.state.dice);
        let Phase::Drafting(mut it) = std::mem::replace(&mut self.state.phase, Phase::Over) else {
            return;
        };
        let side = it.picker().unwrap_or(Side::Player);
        let options = it.options(data, side);
        let picked = match choice {
            Choice::Draft(species) => Some(species),
            Choice::DraftRandom => dice.pick(&options).copied(),
            _ => None,
        };
        let Some(species) = picked else {
            let shown: Vec<_> = it.shortlist.iter().map(|id| data.species(id)).collect();
            let best = draft::advise(
                &shown,
                &it.team(data, side),
                it.budgets[side],
                it.places_after_next(side),
            );
            let answer = best.map_or("random", |it| it.name()).to_owned();
            events.emit(Event::Hint {
                answer,
                chance: None,
            });
            return self.state.phase = Phase::Drafting(it);
        };
        it.teams[side].push(species.id.clone());
        events.emit(Event::Drafted {
            side,
            name: species.name(),
            cost: species.cost(),
            budget_left: it.budget_left(data, side),
        });
        self.go_on(it, events);
    }

    /// To the next pick, or else into the fight, against a team that costs the same.
    fn go_on(&mut self, mut it: Draft, events: &mut impl Sink<Event>) {
        let rival = self.state.rival().cloned();
        let (data, dice) = (self.data, &mut self.state.dice);
        if let Some(side) = it.picker() {
            it.suggest(data, side, dice);
            return self.state.phase = Phase::Drafting(it);
        }
        let mut teams = Sides::each(|side| it.team(data, side));
        if teams.foe.is_empty() {
            let own = &teams.player;
            teams.foe = draft::opponents(data, own, own.len(), draft::cost(own), dice);
        }
        let mut rosters = Roster::pair(data, &teams, Scaling::default());
        if let Some(mut rival) = rival {
            // One against one, both have more HP.
            let usual = rosters
                .foe
                .members
                .first()
                .map_or(100, |it| it.scaling.hp.get());
            for Entrant { scaling, .. } in &mut rival.members {
                scaling.hp = Bounded::new(percent_of(scaling.hp.get(), usual).cast_signed());
            }
            rosters.foe = rival;
        }
        let mut fight = Box::new(Fight::new(data, rosters, it.foe));
        fight.begin(data, dice, events);
        self.state.phase = Phase::Fighting(fight);
    }

    /// Of whoever is asked.
    pub(super) fn team(&self) -> Vec<MemberInfo> {
        let data = self.data;
        match &self.state.phase {
            Phase::Fighting(fight) => {
                let setup = fight.setup(data);
                let side = fight.asked(&setup);
                let members = setup.teams[side]
                    .iter()
                    .zip(fight.battle.teams[side].members.iter());
                members
                    .map(|(it, state)| MemberInfo::of(it, state))
                    .collect()
            }
            Phase::Drafting(it) => {
                let fresh = |species| {
                    let fighter = Entrant::new(data, species, Scaling::default()).fighter(data);
                    MemberInfo::of(&fighter, &fighter.fresh())
                };
                let picked = it.team(data, it.picker().unwrap_or(Side::Player));
                picked.into_iter().map(fresh).collect()
            }
            Phase::Again | Phase::Over => Vec::new(),
        }
    }

    pub(super) fn fight(&mut self, choice: FightChoice, events: &mut impl Sink<Event>) {
        if let Phase::Fighting(fight) = &mut self.state.phase
            && let Some(result) = fight.apply(self.data, choice, &mut self.state.dice, events)
        {
            let is_versus = fight.is_versus();
            self.state.count(is_versus, result);
            events.emit(self.state.record(is_versus).tally(self.trainer.clone()));
            self.state.phase = Phase::Again;
        }
    }
}
