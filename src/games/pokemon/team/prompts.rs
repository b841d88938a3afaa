//! What the team battle asks, and why an answer was not taken.

use super::{
    Choice,
    state::{Draft, Phase},
};
use crate::{
    engine::{Listing, MenuItem, Prompt, Rejection, pick},
    games::pokemon::{
        battle::Side,
        data::BattleData,
        open::{draft, view::player_name},
    },
};

pub(super) fn pages() -> [MenuItem<Choice>; 2] {
    let pages = [
        MenuItem::new("team", Choice::ShowTeam),
        MenuItem::new("back", Choice::Back).aliases(["look"]),
    ];
    pages.map(|item| item.listing(Listing::Unlisted))
}

pub(super) fn prompt(data: &'static BattleData, phase: &Phase) -> Option<Prompt<Choice>> {
    let pages = pages();
    Some(match phase {
        Phase::Drafting(it) => drafting(data, it, it.picker()?).with_items(pages),
        Phase::Fighting(fight) => fight.prompt(data).map(Choice::Fight).with_items(pages),
        Phase::Again => Prompt::confirm(
            "again",
            "Play again?",
            Choice::Again(true),
            Choice::Again(false),
        ),
        Phase::Over => return None,
    })
}

fn drafting(data: &'static BattleData, it: &Draft, side: Side) -> Prompt<Choice> {
    let is_versus = it.foe.is_none();
    let who = if is_versus {
        format!("{}, pick", player_name(side))
    } else {
        "Pick".to_owned()
    };
    let (nth, size, left) = (
        it.teams[side].len() + 1,
        it.sizes[side],
        it.budget_left(data, side),
    );
    let question = format!("{who} {nth} of {size}, with {left} to spend. Any name will do:");
    let item = |species| draft::item(species, Choice::Draft(species));
    let others = it
        .options(data, side)
        .into_iter()
        .filter(|species| !it.shortlist.contains(species.id));
    let mut prompt = Prompt::choice("draft", question)
        .numbered(it.shortlist.iter().map(|id| item(data.species(id))))
        .with_items(others.map(|species| item(species).listing(Listing::InMenu)))
        .with_items([
            MenuItem::new("random", Choice::DraftRandom),
            MenuItem::new("hint", Choice::DraftHint),
        ]);
    prompt.side = is_versus.then_some(side);
    prompt
}

/// Comes before the prompt's own reading, or `mew` would be taken for a start of another name.
pub(super) fn unless_barred(
    data: &'static BattleData,
    phase: &Phase,
    answer: &str,
) -> Result<(), Rejection> {
    let Phase::Drafting(it) = phase else {
        return Ok(());
    };
    let side = it.picker().unwrap_or(Side::Player);
    let all: Vec<_> = data
        .all_species()
        .iter()
        .map(|it| MenuItem::new(it.name(), it))
        .collect();
    let Ok(species) = pick(&all, answer).map(|it| it.choice) else {
        return Ok(());
    };
    let options = it.options(data, side);
    let most = options.iter().map(|it| it.cost()).max().unwrap_or(0);
    match species.cost() {
        _ if options.iter().any(|it| it.id == species.id) => Ok(()),
        _ if it.teams[side].contains(species.id) => {
            Err(Rejection::new("It is in the team already."))
        }
        cost => Err(Rejection::new(format!(
            "It costs {cost}, and you can spend at most {most} on this pick."
        ))),
    }
}

pub(super) fn explain(
    data: &'static BattleData,
    phase: &Phase,
    answer: &str,
    why: Rejection,
) -> Rejection {
    match phase {
        Phase::Fighting(fight) => fight.explain(data, answer, why),
        Phase::Drafting(_) if answer.eq_ignore_ascii_case("auto") => {
            Rejection::new("The fight has not begun. To have a pick made for you, type random.")
        }
        _ => why.or_because("There is no such Pokémon."),
    }
}
