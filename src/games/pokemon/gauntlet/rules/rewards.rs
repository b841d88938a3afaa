//! The three rewards after each fight, and what taking one does.

use std::collections::BTreeMap;

use super::{Stream, Turn, dice_for, house::scaled};
use crate::{
    content::{Bounded, Id},
    engine::{Dice, Sink},
    games::pokemon::{
        battle::{MAX_TEAM, Side, percent_of},
        data::{BattleData, Factor, Move, RewardKind, SpeciesData},
        gauntlet::{
            data::{GAMBLE_FACES, GauntletData, Term},
            event::Event,
            state::{Member, Phase, Reward, RouteKind, Run},
        },
        open::{Entrant, draft},
    },
};

const OFFERED: usize = 3;

impl Run {
    fn rewards(&self, data: &'static GauntletData, route: RouteKind) -> Vec<Reward> {
        let (rules, fight) = (&data.rules, self.won.len() - 1);
        let dice = &mut dice_for(self.seed, Stream::Rewards, fight);
        let needs_rest =
            self.health(data) < rules.rest_offered_below.get() || self.is_at_boss(data);
        let earned_charm = route == RouteKind::Hard || self.is_boss(data, fight);
        let share = match route {
            RouteKind::Hard => rules.hard.cost.signed(),
            _ => 100,
        };
        let terms = [
            (Term::Charm, rules.rewards.charm),
            (Term::Evolution, rules.rewards.evolution),
            (Term::Recruit(Factor::new(share)), rules.rewards.recruit),
            (Term::Move, rules.rewards.tutor),
            (Term::Rest, rules.rewards.rest),
        ];
        let sure = [
            earned_charm.then_some(0),
            needs_rest.then_some(terms.len() - 1),
        ];
        let mut sure = sure.into_iter().flatten();
        let mut left = Vec::from_iter(terms.iter().map(|(_, weight)| weight.get()).enumerate());
        let mut rewards = BTreeMap::new();
        while rewards.len() < OFFERED
            && let Some(at) = sure.next().or_else(|| dice.pick_weighted(&left).copied())
        {
            left.retain(|&(other, _)| other != at);
            let options = self.options(data, &terms[at].0, fight, dice);
            rewards.extend(dice.pick(&options).map(|reward| (at, reward.clone())));
        }
        match rewards.is_empty() {
            true => vec![Reward::nothing()],
            false => rewards.into_values().collect(),
        }
    }

    /// All that a term could come to for this team, at a fork. There may be nothing.
    pub(super) fn options(
        &self,
        data: &'static GauntletData,
        term: &Term,
        fork: usize,
        dice: &mut impl Dice,
    ) -> Vec<Reward> {
        let (battle, team) = (&data.battle, self.species(data));
        let (members, may) = (self.team.iter().enumerate(), |kind| {
            self.can_gain(data, kind)
        });
        let mut stranger = |cost| {
            draft::opponents(battle, &team, 1, cost, dice)
                .pop()
                .map(|it| it.id.clone())
        };
        match *term {
            Term::Rest if may(RewardKind::Rest) => vec![Reward::Rest],
            Term::Charm if may(RewardKind::Charm) => self
                .charms_to_find(data)
                .into_iter()
                .map(Reward::Charm)
                .collect(),
            Term::Recruit(share) if may(RewardKind::Recruit) && team.len() < MAX_TEAM => {
                let factors = self.house_rules(data).filter_map(|it| it.recruit_cost);
                let cost = scaled(
                    data.rules.fights[fork].recruit.get(),
                    factors.chain([share]),
                );
                Vec::from_iter(stranger(cost).map(Reward::Recruit))
            }
            Term::Evolution if may(RewardKind::Evolution) => {
                let of = |(member, it): (usize, &Member)| {
                    let growth = data.growth.get(&it.entrant.species.cast());
                    let all = growth.into_iter().flat_map(|growth| &growth.evolves);
                    all.map(move |it| Reward::Evolution {
                        member,
                        into: it.into.clone(),
                    })
                };
                members.flat_map(of).collect()
            }
            Term::Move if may(RewardKind::Move) => members
                .filter(|(_, it)| it.lessons < data.rules.lessons.get())
                .flat_map(|(at, it)| moves_to_teach(data, at, &it.entrant))
                .collect(),
            Term::Trade(share) => {
                let trade = |member: usize| {
                    let into = stranger(percent_of(team[member].cost(), share.get()))?;
                    Some(Reward::Trade { member, into })
                };
                (0..team.len()).filter_map(trade).collect()
            }
            Term::Forfeit => self.charms.iter().cloned().map(Reward::Forfeit).collect(),
            Term::Wound(share) => vec![Reward::Wound(share)],
            Term::Points(points) if self.score.checked_add_signed(points.signed()).is_some() => {
                vec![Reward::Points(points)]
            }
            Term::Pact(ref id) if self.rule_ids().all(|it| it != id) => {
                vec![Reward::Pact(id.clone())]
            }
            _ => Vec::new(),
        }
    }

    pub fn rest_heals(&self, data: &GauntletData) -> u32 {
        let mut twists = data.rules.twists(self.rank).iter().rev();
        twists
            .find_map(|it| it.rest)
            .map_or(100, |share| share.get())
    }
}

impl Member {
    /// It keeps its training, and the moves that it was taught.
    pub fn evolved(&self, data: &'static GauntletData, into: &Id<SpeciesData>) -> Self {
        let (battle, old) = (&data.battle, &self.entrant);
        let mut new = Entrant::new(battle, battle.species(into), old.scaling);
        let inborn = battle.open_moves_of(battle.species(&old.species));
        let taught = Vec::from_iter(old.moves.iter().filter(|id| !inborn.contains(id)));
        for &id in &taught {
            if let Some(slot) =
                weakest_attack(battle, &new, &taught).filter(|_| !new.moves.contains(id))
            {
                new.moves[slot] = id.clone();
            }
        }
        self.renewed(data, new)
    }

    fn taught(&self, data: &'static GauntletData, slot: usize, id: &Id<Move>) -> Self {
        let (mut new, gain) = (self.entrant.clone(), 100 + data.rules.training.get());
        if let Some(known) = new.moves.get_mut(slot) {
            *known = id.clone();
        }
        for share in [&mut new.scaling.hp, &mut new.scaling.attack] {
            *share = Bounded::new(percent_of(share.get(), gain).cast_signed());
        }
        Self {
            lessons: self.lessons.saturating_add(1),
            ..Self::fresh(data, new)
        }
    }
}

/// Its slot. Of equals, the last.
fn weakest_attack(battle: &'static BattleData, it: &Entrant, kept: &[&Id<Move>]) -> Option<usize> {
    let power = |slot: &usize| battle.known_in_open(&it.moves[*slot]).does.power.get();
    let slots =
        (0..it.moves.len()).filter(|slot| power(slot) > 0 && !kept.contains(&&it.moves[*slot]));
    slots.rev().min_by_key(power)
}

/// Those of a type that it lacks, each in place of its weakest attack.
fn moves_to_teach(data: &'static GauntletData, member: usize, it: &Entrant) -> Vec<Reward> {
    let (battle, known) = (&data.battle, it.fighter(&data.battle).moves);
    let Some(slot) = weakest_attack(battle, it, &[]) else {
        return Vec::new();
    };
    let is_better = |id: &&_| {
        let new = battle.known_in_open(id);
        let mut attacks = known.iter().filter(|it| it.does.power.get() > 0);
        new.does.power >= known[slot].does.power && attacks.all(|it| it.type_name != new.type_name)
    };
    let better = data.rules.tutor.iter().filter(is_better);
    better
        .map(|id| Reward::Move {
            member,
            slot,
            taught: id.clone(),
        })
        .collect()
}

impl<S: Sink<Event>> Turn<'_, S> {
    pub(super) fn offer_rewards(&mut self, route: RouteKind) {
        let held = self
            .run
            .charms
            .iter()
            .map(|id| &self.data.battle.charms[id]);
        let laid_on = self
            .run
            .house_rules(self.data)
            .flat_map(|it| it.charms(Side::Player));
        let share: u32 = held
            .chain(laid_on)
            .map(|it| it.heal_after_fight.get())
            .sum();
        for member in self
            .run
            .team
            .iter_mut()
            .filter(|it| it.state.hp > 0 && share > 0)
        {
            let max_hp = member.info(self.data).max_hp;
            member
                .state
                .heal(percent_of(max_hp, share.min(100)), max_hp);
        }
        self.run.phase = Phase::Reward(self.run.rewards(self.data, route));
        self.report_rewards();
    }

    pub(super) fn report_rewards(&mut self) {
        if let Phase::Reward(rewards) = &self.run.phase {
            self.events.emit(Event::Rewards {
                team: self.run.team_info(self.data),
                rewards: rewards
                    .iter()
                    .map(|it| self.run.reward_info(self.data, it))
                    .collect(),
            });
        }
    }

    pub(super) fn take_reward(&mut self, at: usize) {
        let Phase::Reward(rewards) = &self.run.phase else {
            return;
        };
        let reward = rewards[at].clone();
        self.events
            .emit(Event::Reward(self.run.reward_info(self.data, &reward)));
        self.give(reward);
        self.offer_routes();
    }

    fn give(&mut self, reward: Reward) {
        let (data, run) = (self.data, &mut *self.run);
        match reward {
            Reward::Charm(id) => run.charms.push(id),
            Reward::Forfeit(id) => run.charms.retain(|it| *it != id),
            Reward::Pact(id) => run.pacts.push(id),
            Reward::Points(points) => run.score = run.score.saturating_add_signed(points.signed()),
            Reward::Recruit(id) => {
                run.team.push(run.newcomer(data, data.battle.species(&id)));
                run.team.truncate(MAX_TEAM);
            }
            Reward::Trade { member, into } => {
                run.team[member] = run.newcomer(data, data.battle.species(&into))
            }
            Reward::Evolution { member, into } => {
                run.team[member] = run.team[member].evolved(data, &into)
            }
            Reward::Move {
                member,
                slot,
                taught,
            } => run.team[member] = run.team[member].taught(data, slot, &taught),
            Reward::Rest => {
                let share = run.rest_heals(data);
                for member in &mut run.team {
                    let hp = member.state.hp;
                    *member = member.renewed(data, member.entrant.clone());
                    member.state.hp = member.state.hp.min(hp + percent_of(member.state.hp, share));
                }
            }
            Reward::Wound(share) => {
                for Member { state, .. } in &mut run.team {
                    state.lose(state.hp.saturating_sub(1) * share.get() / 100);
                }
            }
            Reward::Deal(deal) => {
                deal.terms.into_iter().for_each(|it| self.give(it));
                if !deal.prize.is_empty() {
                    let roll = self.run.dice.roll(1..=GAMBLE_FACES);
                    let won = roll >= deal.needs.get();
                    self.events.emit(Event::Gamble { roll, won });
                    deal.prize
                        .into_iter()
                        .filter(|_| won)
                        .for_each(|it| self.give(it));
                }
            }
        }
    }
}
