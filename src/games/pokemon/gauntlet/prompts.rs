//! What the gauntlet asks, and why an answer was not taken.

use super::{
    Gauntlet,
    data::GauntletData,
    state::{Phase, Run},
};
use crate::{
    engine::{Listing, MenuItem, Prompt, Rejection, pick, text::list},
    games::pokemon::{data::Species, lookup::told_apart, open::FightChoice},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Draft(&'static Species),
    DraftRandom,
    /// By its place among those on offer.
    Route(usize),
    Reward(usize),
    Fight(FightChoice),
    Lead(usize),
    ShowTeam,
    ShowRules,
    LookUp(&'static Species),
    /// From any page.
    Back,
    Hint,
    GiveUp,
    Again(bool),
}

/// The screen shows what is on offer, so each question is short.
pub(super) fn prompt(game: &Gauntlet, run: &Run) -> Prompt<Choice> {
    let data = game.data;
    let in_menu = |item: MenuItem<Choice>| item.listing(Listing::InMenu);
    let unlisted = |name: &str, choice| MenuItem::new(name, choice).listing(Listing::Unlisted);
    let is_between = matches!(run.phase, Phase::Route(_) | Phase::Reward(_));
    let team = unlisted("team", Choice::ShowTeam).aliases(["charms"]);
    let always = [
        if is_between {
            team.listing(Listing::Shown)
        } else {
            team
        },
        unlisted("rules", Choice::ShowRules).aliases(["boss"]),
        unlisted("back", Choice::Back).aliases(["look"]),
        unlisted("give up", Choice::GiveUp),
    ];
    let hint = MenuItem::new("hint", Choice::Hint).aliases(["h"]);
    let prompt = match &run.phase {
        Phase::Over => {
            let question = match game.mode.today() {
                None if run.date.is_some() => "Try it again, for practice?",
                None => "Another run?",
                Some(today) if run.date != Some(today.date()) => "Play today's daily?",
                Some(today) => match game.state.profile.result_of(today.date(), today) {
                    None if !run.practice => "Draft again? The try is not spent.",
                    _ => "Try it again, for practice?",
                },
            };
            return Prompt::confirm("again", question, Choice::Again(true), Choice::Again(false));
        }
        Phase::Fight { fight, .. } => {
            return fight
                .prompt(&data.battle)
                .map(Choice::Fight)
                .with_items(always);
        }
        Phase::Draft(offer) => {
            let options = run.draft_options(data);
            let numbered = (1..)
                .zip(offer)
                .map(|(number, id)| (number, data.battle.species(id)));
            let open = numbered.filter(|(_, species)| options.iter().any(|it| it.id == species.id));
            let items =
                open.map(|(number, it)| MenuItem::new(it.name(), Choice::Draft(it)).number(number));
            let (nth, size, left) = (
                run.team.len() + 1,
                run.draft_rule(data).size,
                run.budget_left(data),
            );
            Prompt::choice(
                "draft",
                format!("Pick {nth} of {size}, with {left} to spend:"),
            )
            .with_items(items.map(in_menu))
            .with_items([MenuItem::new("random", Choice::DraftRandom)])
        }
        Phase::Route(routes) => {
            let items = run
                .route_infos(data)
                .into_iter()
                .enumerate()
                .map(|(at, route)| {
                    let given_name = route.name.rsplit(' ').next().unwrap_or_default();
                    MenuItem::new(&route.name, Choice::Route(at))
                        .aliases([given_name, &route.kind.to_string()])
                });
            let standing = (0..run.team.len()).filter(|&at| run.team[at].state.hp > 0);
            let leads = standing.map(|at| {
                unlisted(&lead_answer(run, at), Choice::Lead(at))
                    .aliases([format!("lead {}", at + 1)])
            });
            let numbers = list(1..=routes.len(), "or");
            Prompt::choice(
                "route",
                format!("Which way, {numbers}? (lead NAME reorders)"),
            )
            .numbered(items.map(in_menu))
            .with_items(leads)
        }
        Phase::Reward(rewards) => {
            let items = rewards.iter().enumerate().map(|(at, reward)| {
                let info = run.reward_info(data, reward);
                let object = info
                    .name
                    .split_once(' ')
                    .map(|(_, object)| object.to_owned());
                MenuItem::new(info.name, Choice::Reward(at)).aliases(object)
            });
            Prompt::choice("reward", "Take which, by number?").numbered(items.map(in_menu))
        }
    };
    prompt.with_items([hint]).with_items(always)
}

pub(super) fn lead_answer(run: &Run, member: usize) -> String {
    let mut names = told_apart(run.team.iter().map(|it| it.entrant.species.as_str()));
    format!("lead {}", names.nth(member).unwrap_or_default())
}

pub(super) fn explain(
    data: &'static GauntletData,
    run: &Run,
    answer: &str,
    why: Rejection,
) -> Rejection {
    match &run.phase {
        Phase::Fight { fight, .. } => fight.explain(&data.battle, answer, why),
        Phase::Draft(offer) => {
            let all: Vec<_> = (1..)
                .zip(offer)
                .map(|(number, id)| MenuItem::new(id, id).number(number))
                .collect();
            let is_taken = |id| run.team.iter().any(|it| it.entrant.species == id);
            match pick(&all, answer) {
                Ok(item) if is_taken(item.choice.clone()) => {
                    Rejection::new("It is in the team already.")
                }
                Ok(_) => {
                    Rejection::new("It costs too much: the rest of the team must be paid for too.")
                }
                Err(_) => why.or_because("Only those on offer can be drafted."),
            }
        }
        _ => why,
    }
}
