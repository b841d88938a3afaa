//! The three rewards after each fight.

use super::{Stream, Turn, dice_for};
use crate::{
    engine::{Dice, Sink},
    games::pokemon::{
        battle::{MAX_TEAM, percent_of},
        gauntlet::{
            data::GauntletData,
            event::{Event, RewardKind},
            state::{Member, Phase, Reward, RouteKind, Run},
        },
        open::draft,
    },
};

const OFFERED: usize = 3;

impl Run {
    fn rewards(&self, data: &'static GauntletData, route: RouteKind) -> Vec<Reward> {
        let (rules, fight) = (&data.rules, self.won.len() - 1);
        let dice = &mut dice_for(self.seed, Stream::Rewards, fight);
        let health = self.health(data);
        let needs_rest = health < rules.rest_offered_below.get() || self.is_at_boss(data);
        let earned_charm = route == RouteKind::Hard || rules.fights[fight].boss;
        let sure = [
            earned_charm.then_some(RewardKind::Charm),
            needs_rest.then_some(RewardKind::Rest),
        ];
        let mut sure = sure.into_iter().flatten();
        let weights = &rules.rewards;
        let mut kinds = vec![
            (RewardKind::Charm, weights.charm.get()),
            (RewardKind::Evolution, weights.evolution.get()),
            (RewardKind::Recruit, weights.recruit.get()),
            (RewardKind::Move, weights.tutor.get()),
            (RewardKind::Rest, weights.rest.get()),
        ];
        let mut rewards = Vec::new();
        while rewards.len() < OFFERED
            && let Some(kind) = sure.next().or_else(|| dice.pick_weighted(&kinds).copied())
        {
            kinds.retain(|&(other, _)| other != kind);
            rewards.extend(
                self.draw_reward(data, kind, route, dice)
                    .map(|reward| (kind, reward)),
            );
        }
        if rewards.is_empty() {
            rewards.push((RewardKind::Rest, Reward::Rest));
        }
        rewards.sort_by_key(|&(kind, _)| kind);
        rewards.into_iter().map(|(_, reward)| reward).collect()
    }

    /// `None` where there is nothing of that kind left to give.
    fn draw_reward(
        &self,
        data: &'static GauntletData,
        kind: RewardKind,
        route: RouteKind,
        dice: &mut impl Dice,
    ) -> Option<Reward> {
        let (battle, team) = (&data.battle, self.species(data));
        let members = || self.team.iter().enumerate();
        let options: Vec<Reward> = match kind {
            RewardKind::Rest => vec![Reward::Rest],
            RewardKind::Charm => {
                let unheld = battle.charms.ids().filter(|id| !self.charms.contains(id));
                unheld.cloned().map(Reward::Charm).collect()
            }
            RewardKind::Recruit if team.len() == MAX_TEAM => Vec::new(),
            RewardKind::Recruit => {
                let share = if route == RouteKind::Hard {
                    data.rules.hard.cost.get()
                } else {
                    100
                };
                let cost = percent_of(data.rules.fights[self.won.len() - 1].recruit.get(), share);
                let drawn = draft::opponents(battle, &team, 1, cost, dice);
                drawn
                    .iter()
                    .map(|it| Reward::Recruit(it.id.clone()))
                    .collect()
            }
            RewardKind::Evolution => {
                let of = |(member, it): (usize, &Member)| {
                    let growth = data.growth.get(&it.entrant.species.cast());
                    let all = growth.into_iter().flat_map(|growth| &growth.evolves);
                    all.map(move |it| Reward::Evolution {
                        member,
                        into: it.into.clone(),
                    })
                };
                members().flat_map(of).collect()
            }
            RewardKind::Move => members()
                .flat_map(|(at, it)| moves_to_teach(data, at, it))
                .collect(),
        };
        dice.pick(&options).cloned()
    }

    pub fn rest_heals(&self, data: &GauntletData) -> u32 {
        let mut twists = data.rules.twists(self.rank).iter().rev();
        twists
            .find_map(|it| it.rest)
            .map_or(100, |share| share.get())
    }
}

/// Those of a type that it lacks, each in place of its weakest attack.
fn moves_to_teach(data: &'static GauntletData, member: usize, it: &Member) -> Vec<Reward> {
    let known = it.entrant.fighter(&data.battle).moves;
    let attacks = known
        .iter()
        .enumerate()
        .filter(|(_, it)| it.does.power.get() > 0);
    let Some((slot, weakest)) = attacks.clone().rev().min_by_key(|(_, it)| it.does.power) else {
        return Vec::new();
    };
    let is_better = |id: &&_| {
        let new = data.battle.known_in_open(id);
        new.does.power > weakest.does.power
            && attacks.clone().all(|(_, it)| it.type_name != new.type_name)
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
        let charms = self
            .run
            .charms
            .iter()
            .map(|id| &self.data.battle.charms[id]);
        let share: u32 = charms.map(|it| it.heal_after_fight.get()).sum();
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
        let (data, run) = (self.data, &mut *self.run);
        let Phase::Reward(rewards) = &run.phase else {
            return;
        };
        let reward = rewards[at].clone();
        self.events
            .emit(Event::Reward(run.reward_info(data, &reward)));
        match reward {
            Reward::Charm(id) => run.charms.push(id),
            Reward::Recruit(id) => run.team.push(Member::new(data, data.battle.species(&id))),
            Reward::Evolution { member, into } => {
                run.team[member] = Member::new(data, data.battle.species(&into))
            }
            Reward::Move {
                member,
                slot,
                taught,
            } => {
                let mut entrant = run.team[member].entrant.clone();
                entrant.moves[slot] = taught;
                run.team[member] = Member::fresh(data, entrant);
            }
            Reward::Rest => {
                let share = run.rest_heals(data);
                for member in &mut run.team {
                    let hp = member.state.hp;
                    *member = Member::fresh(data, member.entrant.clone());
                    member.state.hp = member.state.hp.min(hp + percent_of(member.state.hp, share));
                }
            }
        }
        self.offer_routes();
    }
}
