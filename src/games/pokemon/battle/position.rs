//! All that a decision under the open rules needs, as one event.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Action, BattleSetup, BattleState, Side, percent_of, setup::AimedMove};
use crate::games::pokemon::{
    data::{Ailment, Multiplier, Stat, Trigger},
    lookup::told_apart,
    view::effects_in_words,
};

type Text = &'static str;

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Position {
    pub name: Text,
    /// Whose shape it has taken.
    pub form: Option<Text>,
    pub types: Vec<String>,
    pub hp: u32,
    pub max_hp: u32,
    pub roll: u8,
    /// Of a die whose faces come up in order, unless this turn shifts it, as a guard does.
    pub next_roll: Option<u8>,
    pub speed: u32,
    /// A charm lets it move before a faster foe.
    pub goes_first: bool,
    pub status: Option<Ailment>,
    /// For a status that ends by itself.
    pub status_turns: Option<u8>,
    /// The HP that its status takes each turn.
    pub status_costs: u32,
    pub seeded: bool,
    /// The HP that seeds take each turn.
    pub seeds_cost: u32,
    /// It will lose its move this turn.
    pub stopped: bool,
    pub stages: Stages,
    pub can_guard: bool,
    pub can_switch: bool,
    pub charms: Vec<DueCharm>,
    pub bench: Vec<BenchMember>,
    pub moves: Vec<MoveOption>,
}

/// A charm or a house rule that this turn sets off, beyond what a move's `damage` shows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
pub struct DueCharm {
    pub name: Text,
    /// The HP that it takes before the moves. Without any, it acts after them.
    pub first: Option<u32>,
    /// The HP that it takes from its holder.
    pub costs: u32,
    /// Only if its holder attacks.
    pub on_attack: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Stages {
    pub attack: i32,
    pub defence: i32,
    pub speed: i32,
    pub die: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct BenchMember {
    /// As `switch` takes it: a second Pidgey is `Pidgey 2`.
    pub name: String,
    /// The answer that sends it out, which is the same for the whole battle.
    pub number: u32,
    pub types: Vec<String>,
    pub hp: u32,
    pub max_hp: u32,
    pub status: Option<Ailment>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct MoveOption {
    pub name: Text,
    #[serde(rename = "type")]
    pub kind: Text,
    pub power: u32,
    pub pp: u8,
    pub accuracy: u32,
    pub effectiveness: Multiplier,
    /// What it would deal now, if it lands and meets no guard.
    pub damage: u32,
    /// The HP that this damage would cost its user, in recoil and confusion.
    pub costs: u32,
    pub effects: Vec<String>,
    /// False for a tool that would change nothing now.
    pub works: bool,
}

impl BattleSetup {
    pub fn position(&self, state: &BattleState, side: Side) -> Box<Position> {
        let (fighter, form) = (self.fighter(state, side), self.form(state, side));
        let (team, now) = (&state.teams[side], state.active(side));
        let stage = |stat| now.stat_stages.get(stat);
        let benched = |member: u8| {
            let at = usize::from(member);
            BenchMember {
                name: self.member_name(side, member),
                number: team.switch_number(member),
                types: self.teams[side][at].species.types(),
                hp: team.members[at].hp,
                max_hp: self.teams[side][at].max_hp,
                status: team.members[at].ailment(),
            }
        };
        let lands_now = |action, aimed: &AimedMove, pp| match self.forced_action(state, side) {
            Some(forced) => forced == action,
            None => pp > 0 && !aimed.known.does.charge,
        };
        let damage = |action, aimed: &AimedMove, pp| match lands_now(action, aimed, pp) {
            true => self.damage_now(state, side, action),
            false => 0,
        };
        let (charms, ailment) = (
            self.due_charms(state, side),
            now.ailment().map(|it| self.ailment(it)),
        );
        let head_start = charms.iter().filter_map(|it| it.first).sum();
        let target_hp = state.active(side.other()).hp.saturating_sub(head_start);
        let costs = |aimed: &AimedMove, damage: u32| {
            let taken = damage.min(target_hp);
            share(taken, aimed.known.does.recoil.get())
                + share(taken, ailment.map_or(0, |it| it.recoil.get()))
        };
        let option = |action, aimed: &AimedMove, pp| MoveOption {
            name: aimed.known.name,
            kind: aimed.known.type_name,
            power: aimed.known.does.power.get(),
            pp,
            accuracy: aimed.known.does.accuracy.get(),
            effectiveness: aimed.effectiveness,
            damage: damage(action, aimed, pp),
            costs: costs(aimed, damage(action, aimed, pp)),
            effects: effects_in_words(self.data, aimed.known.does, self.rules),
            works: self.would_work(state, side, aimed),
        };
        let known = (0..).zip(self.moves(state, side)).zip(now.current_pp());
        let moves = match self.move_actions(state, side).next() {
            Some(Action::Fallback) => vec![option(Action::Fallback, &self.fallback(), 1)],
            _ => known
                .map(|((slot, aimed), pp)| option(Action::Move(slot), aimed, pp))
                .collect(),
        };
        Box::new(Position {
            name: fighter.name,
            form: now.borrowed.map(|_| form.species.name()),
            types: form.species.types(),
            hp: now.hp,
            max_hp: fighter.max_hp,
            roll: team.roll,
            next_roll: self.next_roll(state, side),
            speed: self.stat(state, side, Stat::Speed),
            goes_first: self.goes_first(state, side),
            status: now.ailment(),
            status_turns: now.condition.and_then(|it| it.turns_left),
            status_costs: share(fighter.max_hp, ailment.map_or(0, |it| it.saps.get())),
            seeded: now.seeded > 0,
            seeds_cost: share(fighter.max_hp, now.seeded.into()),
            stopped: self.is_stopped(state, side),
            stages: Stages {
                attack: stage(Stat::Attack),
                defence: stage(Stat::Defence),
                speed: stage(Stat::Speed) + team.speed_stages,
                die: stage(Stat::Accuracy),
            },
            can_guard: self.can_guard(state, side),
            can_switch: self.can_switch(state, side),
            charms,
            bench: team.bench().map(benched).collect(),
            moves,
        })
    }

    fn due_charms(&self, state: &BattleState, side: Side) -> Vec<DueCharm> {
        let holds = |it: Trigger| !it.is_of_action() && self.holds(it, state, side);
        let target = self.fighter(state, side.other()).max_hp;
        let (hp, max_hp) = (state.active(side).hp, self.fighter(state, side).max_hp);
        let due = self.charms_in_play(state, side).filter_map(|held| {
            let (charm, on_attack) = (held.does, held.does.and == Trigger::Attack);
            let first = charm
                .strikes_first()
                .then(|| percent_of(target, charm.saps.get()));
            let is_due = holds(charm.when) && (on_attack || holds(charm.and));
            (is_due && (first.is_some() || charm.acts_last())).then_some(DueCharm {
                name: held.name,
                first,
                costs: share(max_hp, charm.costs.get()).min(hp.saturating_sub(1)),
                on_attack,
            })
        });
        due.collect()
    }

    /// As an answer names it.
    pub fn member_name(&self, side: Side, member: u8) -> String {
        let mut names = told_apart(self.teams[side].iter().map(|it| it.name));
        names.nth(member.into()).expect("a member of the team")
    }
}

/// As a turn reckons it: nothing of nothing, and otherwise at least 1.
fn share(hp: u32, percent: u32) -> u32 {
    match hp.min(percent) {
        0 => 0,
        _ => percent_of(hp, percent),
    }
}
