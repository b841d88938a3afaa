//! The battle as one of its two people sees it: with themselves as the player.

use std::mem::swap;

use super::super::state::{Draft, Phase};
use crate::games::pokemon::{Event, Hit, Outcome, battle::Side, data::AiKind};

pub(super) fn phase(phase: &Phase, viewer: Side) -> Phase {
    match phase {
        Phase::Drafting(it) => Phase::Drafting(Draft {
            teams: it.teams.clone().seen_by(viewer),
            sizes: it.sizes.seen_by(viewer),
            budgets: it.budgets.seen_by(viewer),
            foe: Some(AiKind::Search),
            shortlist: Vec::new(),
        }),
        Phase::Fighting(fight) => Phase::Fighting(Box::new(fight.seen_by(viewer))),
        Phase::Again => Phase::Again,
        Phase::Over => Phase::Over,
    }
}

pub(super) fn event(mut event: Event, viewer: Side) -> Event {
    if viewer == Side::Player {
        return event;
    }
    match &mut event {
        Event::BattleStart { player, foe, .. } => swap(player, foe),
        Event::Dice { player, foe } => swap(player, foe),
        Event::Position { side, player, foe } => {
            swap(player, foe);
            *side = side.other();
        }
        Event::Hit(Hit { side, .. })
        | Event::Use { side, .. }
        | Event::Miss { side, .. }
        | Event::NothingHappened { side }
        | Event::Skip { side, .. }
        | Event::Stat { side, .. }
        | Event::PartySpeed { side, .. }
        | Event::Block { side, .. }
        | Event::Heal { side, .. }
        | Event::Sap { side, .. }
        | Event::Status { side, .. }
        | Event::StatusEnd { side, .. }
        | Event::Switch { side, .. }
        | Event::Immune { side, .. }
        | Event::Seeded { side, .. }
        | Event::Transform { side, .. }
        | Event::Guard { side, .. }
        | Event::Charm { side, .. }
        | Event::Rule { side, .. }
        | Event::Review { side, .. }
        | Event::Drafted { side, .. }
        | Event::Faint { side, .. } => *side = side.other(),
        Event::BattleEnd { result, .. } => {
            *result = match *result {
                Outcome::Win => Outcome::Lose,
                Outcome::Lose => Outcome::Win,
                other => other,
            }
        }
        // Each side keeps a tally of its own.
        Event::Tally { .. }
        | Event::Turn { .. }
        | Event::Hint { .. }
        | Event::Experience { .. }
        | Event::LevelUp { .. } => {}
    }
    event
}
