//! What a fight asks, and why an answer was not taken.

use crate::{
    engine::{Listing, MenuItem, Prompt, Rejection, phrase, pick},
    games::pokemon::battle::{Action, BattleSetup, BattleState, GUARD_NUMBER, Side},
};

pub(super) const REROLL: &str = "reroll";
pub(super) const SWAP: &str = "swap";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FightChoice {
    Act(Action),
    Reroll,
    /// The two dice change hands.
    Swap,
    Hint,
    Auto,
}

impl FightChoice {
    /// Whether it changes the fight.
    pub fn is_move(self) -> bool {
        self != Self::Hint
    }
}

pub fn player_name(side: Side) -> &'static str {
    match side {
        Side::Player => "Player 1",
        Side::Foe => "Player 2",
    }
}

/// The whole answer that plays an action.
pub(super) fn answer(
    setup: &BattleSetup,
    state: &BattleState,
    side: Side,
    action: Action,
) -> String {
    match (action, setup.aimed_move(state, side, action)) {
        (_, Some(aimed)) => aimed.known.name.to_owned(),
        (Action::Switch(member), _) if state.is_replacing() => setup.member_name(side, member),
        (Action::Switch(member), _) => format!("switch {}", setup.member_name(side, member)),
        _ => "guard".to_owned(),
    }
}

pub(super) fn can_reroll(state: &BattleState, side: Side) -> bool {
    state.teams[side].rerolls > 0 && !state.is_replacing()
}

pub(super) fn can_swap(state: &BattleState, side: Side) -> bool {
    let teams = &state.teams;
    teams[side].swaps > 0 && teams.player.roll != teams.foe.roll && !state.is_replacing()
}

/// The screen shows the actions with their figures, so the question is one line.
pub(super) fn prompt(
    setup: &BattleSetup,
    state: &BattleState,
    side: Side,
    is_versus: bool,
) -> Prompt<FightChoice> {
    let (replacing, team) = (state.is_replacing(), &state.teams[side]);
    let mut listed = 1..;
    let items = setup.actions(state, side).map(|action| {
        let item = MenuItem::new(answer(setup, state, side, action), FightChoice::Act(action));
        let item = match action {
            Action::Switch(member) => {
                let (name, at) = (setup.member_name(side, member), usize::from(member));
                let fighter = &setup.teams[side][at];
                let types = fighter.species.types().join("/");
                let own = team.switch_number(member);
                item.aliases([format!("switch {name}"), format!("switch to {name}"), name])
                    // After a faint, `1` is the first listed too. No number on the board is so low.
                    .aliases(listed.next().filter(|_| replacing))
                    .number(own)
                    .note(format!(
                        "{types}, {}/{}",
                        team.members[at].hp, fighter.max_hp
                    ))
            }
            Action::Guard => item.aliases(["g", "defend", "block"]).number(GUARD_NUMBER),
            Action::Move(slot) => {
                let aliases = &setup.moves(state, side)[usize::from(slot)]
                    .known
                    .does
                    .aliases;
                item.aliases(aliases).number(u32::from(slot) + 1)
            }
            _ => item.number(1),
        };
        item.listing(if replacing {
            Listing::Shown
        } else {
            Listing::InMenu
        })
    });
    let items: Vec<_> = items.collect();
    let (id, question) = match (replacing, is_versus) {
        (true, false) => ("replace", "Who comes in?".to_owned()),
        (true, true) => ("replace", format!("{}: who comes in?", player_name(side))),
        (false, false) => ("action", "Your move, by number:".to_owned()),
        (false, true) if side == Side::Player => (
            "action",
            "Player 1, your move (it stays hidden):".to_owned(),
        ),
        (false, true) => ("action", "Player 2, your move:".to_owned()),
    };
    let reroll = MenuItem::new(REROLL, FightChoice::Reroll).aliases(["r"]);
    let swap = MenuItem::new(SWAP, FightChoice::Swap).aliases(["swap dice"]);
    let mut prompt = Prompt::choice(id, question)
        .with_items(items)
        .with_items(can_reroll(state, side).then_some(reroll))
        .with_items(can_swap(state, side).then_some(swap))
        .with_items([
            MenuItem::new("hint", FightChoice::Hint).aliases(["h"]),
            MenuItem::new("auto", FightChoice::Auto),
        ]);
    prompt.side = is_versus.then_some(side);
    prompt
}

pub(super) fn explain(
    setup: &BattleSetup,
    state: &BattleState,
    side: Side,
    answer: &str,
    why: Rejection,
) -> Rejection {
    const BARRED: &str = "A rule of this fight forbids switching.";
    let team = &state.teams[side];
    let members = (0..)
        .zip(team.members.iter())
        .filter_map(|(place, member)| {
            let reason = match member.hp {
                0 => "It has fainted.",
                _ if place == team.active => "It is already out.",
                _ if !setup.can_switch(state, side) => BARRED,
                _ => return None,
            };
            let name = setup.member_name(side, place);
            let item = MenuItem::new(format!("switch {name}"), reason).aliases([name]);
            Some(item.number(team.switch_number(place)))
        });
    let mut barred: Vec<_> = members.collect();
    if !state.is_replacing() {
        let moves = (0..).zip(setup.moves(state, side));
        let spent = moves.filter(|&(slot, _)| !setup.has_pp(state.active(side), slot));
        barred.extend(spent.map(|(slot, aimed)| {
            MenuItem::new(aimed.known.name, "That move has no PP left.").number(u32::from(slot) + 1)
        }));
        let guard = match team.guarding {
            true => "It guarded last turn, and cannot twice running.",
            false => "It cannot guard just now.",
        };
        barred.push(
            MenuItem::new("guard", guard)
                .aliases(["g"])
                .number(GUARD_NUMBER),
        );
    }
    let (verb, object) = phrase::split_verb(answer);
    if verb.eq_ignore_ascii_case(SWAP) && !state.is_replacing() && !can_swap(state, side) {
        return Rejection::new(match team.swaps {
            0 => "You have no swap of the dice to spend.",
            _ => "The dice are the same, so your swap is kept.",
        });
    }
    let is_switch = verb.eq_ignore_ascii_case("switch");
    match pick(&barred, answer) {
        _ if is_switch && team.bench().next().is_none() => {
            Rejection::new("Nobody is on the bench.")
        }
        Ok(item) if !is_switch || !object.is_empty() => Rejection::new(item.choice),
        _ if is_switch || state.is_replacing() => {
            why.or_because("Nobody of that name is on the bench.")
        }
        _ => why.or_because("Type a number from the screen, a move's name, or help."),
    }
}
