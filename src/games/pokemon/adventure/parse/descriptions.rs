//! A move or a member by what it is: `the strongest move`, `my other one`. Two that fit are never
//! chosen between.

use serde::Deserialize;

use super::{
    Reading,
    grammar::{GRAMMAR, Matcher, Names, Slot},
    sentence::Verb,
};
use crate::{
    engine::{
        Rejection,
        text::{fold, list},
    },
    games::pokemon::{
        adventure::{Adventure, Choice},
        battle::{Action, Side},
        data::{Ailment, Multiplier, Stat, StatChanges},
        open::FightChoice,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Role {
    Other,
    Lead,
    Second,
    Third,
    Last,
    Out,
    Starter,
    /// Any but the starter.
    Caught,
    Healthiest,
    Strongest,
    Weakest,
    Fastest,
    Hurt,
    Fainted,
    OfType,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Effect {
    Strongest,
    Gentlest,
    Effective,
    AttackOfType,
    OfType,
    Tool,
    Last,
    Sleep,
    Poison,
    Paralysis,
    Burn,
    Freeze,
    Confusion,
    LowerAttack,
    LowerDefence,
    LowerSpeed,
    LowerAccuracy,
    RaiseAttack,
    RaiseDefence,
    RaiseSpeed,
    Recovery,
}

/// All that share the highest score. One without a score does not fit at all.
fn best<T: Copy>(all: &[T], score: &dyn Fn(T) -> Option<i64>) -> Vec<T> {
    let top = all.iter().filter_map(|&it| score(it)).max();
    Vec::from_iter(
        all.iter()
            .copied()
            .filter(|&it| top.is_some() && score(it) == top),
    )
}

fn only<T: Copy>(found: &[T], name: &dyn Fn(T) -> String, none: String) -> Result<T, Rejection> {
    match *found {
        [] => Err(Rejection::new(none)),
        [one] => Ok(one),
        _ => {
            let names = list(found.iter().map(|&it| name(it)), "or");
            Err(Rejection::new(format!("That could be {names}. Say which.")))
        }
    }
}

impl Adventure {
    /// `None` where the words are no description.
    pub(super) fn member_described(&self, words: &str) -> Option<Result<usize, Rejection>> {
        let mut matcher = Matcher::new(self, words);
        let whole = matcher.whole();
        let (role, names) = (GRAMMAR.roles.iter())
            .find_map(|(&role, it)| Some((role, matcher.matches(it, &whole).pop()?)))?;
        let name = |at| self.name_in(&self.state.party, at);
        let none = "Nobody in the party fits that.".to_owned();
        Some(only(&self.in_role(role, &names), &name, none))
    }

    fn in_role(&self, role: Role, names: &Names) -> Vec<usize> {
        let (world, party) = (self.world, &self.state.party);
        let (members, all) = (self.members(party), Vec::from_iter(0..party.len()));
        let those = |fits: &dyn Fn(usize) -> bool| best(&all, &|at| fits(at).then_some(0));
        let most = |figure: &dyn Fn(usize) -> i64| best(&all, &|at| Some(figure(at)));
        let either = |one: Vec<usize>, other: Vec<usize>| {
            those(&|at| one.contains(&at) || other.contains(&at))
        };
        let (hp, level) = (
            |at: usize| i64::from(members[at].hp),
            |at: usize| i64::from(members[at].level),
        );
        let share = |at: usize| 1000 * hp(at) / i64::from(members[at].max_hp);
        let is_starter = |at: usize| {
            let lineage = world.lineage(&party[at].species);
            lineage
                .iter()
                .any(|&it| Some(it) == self.state.starter.as_ref())
        };
        let out = self.active().unwrap_or(0);
        match role {
            Role::Other => best(&all, &|at| {
                (at != out).then_some(i64::from(self.state.is_fighting() && hp(at) > 0))
            }),
            Role::Lead => those(&|at| at == 0),
            Role::Second => those(&|at| at == 1),
            Role::Third => those(&|at| at == 2),
            // The last in the list, or the last one standing.
            Role::Last if self.state.is_fighting() && those(&|at| hp(at) > 0).len() == 1 => {
                most(&hp)
            }
            Role::Last => those(&|at| at + 1 == all.len()),
            Role::Out => those(&|at| at == out),
            Role::Starter => those(&is_starter),
            Role::Caught => those(&|at| !is_starter(at)),
            Role::Healthiest => either(most(&share), most(&hp)),
            Role::Strongest => best(&all, &|at| (hp(at) > 0).then(|| level(at))),
            Role::Weakest => either(most(&|at| -level(at)), most(&|at| -hp(at))),
            Role::Fastest => most(&|at| party[at].fighter(world).speed.into()),
            Role::Hurt => those(&|at| (1..1000).contains(&share(at))),
            Role::Fainted => those(&|at| hp(at) == 0),
            Role::OfType => those(&|at| {
                let mut types = members[at].types.iter();
                types.any(|it| Some(&*fold(it)) == names.get(Slot::Type))
            }),
        }
    }

    /// Of the moves with PP left. One that is sure to have the effect goes before one that may.
    pub(super) fn move_described(&self, effect: Effect, names: &Names) -> Reading {
        self.alone(Verb::Attack)?;
        let fight = self.state.battle.as_ref().map(|it| &it.fight);
        let fight = fight.ok_or_else(|| self.why_not_now(Verb::Attack))?;
        let (setup, state, side) = (fight.setup(&self.world.battle), &fight.battle, Side::Player);
        let score = |action: Action| {
            let aimed = setup.aimed_move(state, side, action)?;
            let (does, damage) = (
                aimed.known.does,
                i64::from(setup.damage_now(state, side, action)),
            );
            let is_sure = i64::from(does.chance.get() == 100);
            let inflicts = |ailment| (does.inflicts == Some(ailment)).then_some(is_sure);
            let changes =
                |all: StatChanges, stat| all.iter().any(|it| it.0 == stat).then_some(is_sure);
            let is_of_type = Some(&*fold(aimed.known.type_name)) == names.get(Slot::Type);
            let is_attack = does.power.get() > 0;
            match effect {
                Effect::Strongest => (damage > 0).then_some(damage),
                Effect::Gentlest => (damage > 0).then_some(-damage),
                Effect::Effective => {
                    (is_attack && aimed.effectiveness > Multiplier::ONE).then_some(0)
                }
                Effect::AttackOfType => (is_of_type && is_attack).then_some(0),
                Effect::OfType => is_of_type.then_some(0),
                Effect::Tool => (!is_attack).then_some(0),
                Effect::Last => {
                    (state.active(side).last_slot().map(Action::Move) == Some(action)).then_some(0)
                }
                Effect::Sleep => inflicts(Ailment::Sleep),
                Effect::Poison => inflicts(Ailment::Poison),
                Effect::Paralysis => inflicts(Ailment::Paralysis),
                Effect::Burn => inflicts(Ailment::Burn),
                Effect::Freeze => inflicts(Ailment::Freeze),
                Effect::Confusion => inflicts(Ailment::Confusion),
                Effect::LowerAttack => changes(does.lower, Stat::Attack),
                Effect::LowerDefence => changes(does.lower, Stat::Defence),
                Effect::LowerSpeed => changes(does.lower, Stat::Speed),
                Effect::LowerAccuracy => changes(does.lower, Stat::Accuracy),
                Effect::RaiseAttack => changes(does.raise, Stat::Attack),
                Effect::RaiseDefence => changes(does.raise, Stat::Defence),
                Effect::RaiseSpeed => changes(does.raise, Stat::Speed),
                Effect::Recovery => (does.heal.get() + does.drain.get() > 0).then_some(0),
            }
        };
        let name = |action| {
            let aimed = setup.aimed_move(state, side, action);
            aimed.map_or_else(String::new, |it| it.known.name.to_owned())
        };
        let usable = Vec::from_iter(setup.move_actions(state, side));
        let all = list(usable.iter().map(|&it| name(it)), "or");
        let none = format!("No move of its fits that. It can use {all}.");
        only(&best(&usable, &score), &name, none).map(|it| Choice::Fight(FightChoice::Act(it)))
    }
}
