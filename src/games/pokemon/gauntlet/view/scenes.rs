//! The screen between fights: the mountain, the team, and what is on offer.

use super::offers;
use crate::{
    engine::{Colour, text::counted},
    games::pokemon::{
        gauntlet::{
            data::GauntletData,
            rules::charm_names,
            state::{Phase, RouteKind, Run},
        },
        view::posters,
    },
    ui::{RenderOptions, layout, widgets},
};

/// What a decision needs comes first, and the art takes the rows that are left.
pub fn draw(data: &'static GauntletData, run: &Run, look: RenderOptions) -> Vec<String> {
    let title = match run.date {
        Some(date) => format!("Daily {date}"),
        None => format!(
            "Gauntlet, rank {}: {}",
            run.rank,
            data.rules.rank(run.rank).name
        ),
    };
    let progress = format!(
        "{} of {} won, {}",
        run.won.len(),
        data.rules.fights.len(),
        counted(run.score, "point")
    );
    let heading = widgets::heading(look, &title, &progress);
    let mut team = offers::team(&run.team_info(data), look);
    let charms = charm_names(data, &run.charms)
        .into_iter()
        .map(|it| look.paint(Colour::Violet, it));
    team.extend(layout::flow(&Vec::from_iter(charms), ", ", look.width));
    let offer = match &run.phase {
        Phase::Draft(_) => {
            let gifts = run
                .charms
                .iter()
                .map(|id| format!("You carry the {}", offers::charm(data, id.as_str(), look)));
            team = layout::wrap_all(&Vec::from_iter(gifts), look.width);
            offers::draft(data, run, look)
        }
        Phase::Route(routes) => offers::routes(
            data,
            &Vec::from_iter(routes.iter().map(|it| run.route_info(data, it))),
            look,
        ),
        Phase::Reward(rewards) => offers::rewards(
            &Vec::from_iter(rewards.iter().map(|it| run.reward_info(data, it))),
            look,
        ),
        Phase::Fight { .. } | Phase::Over => Vec::new(),
    };
    team.truncate(look.height.saturating_sub(1 + offer.len()));
    let mut room = look.height.saturating_sub(1 + team.len() + offer.len());
    let mut art = picture(data, run, look.with_height(room));
    if art.len() > room || layout::widest(&art) > look.width {
        art.clear();
    }
    room -= art.len();
    let mut rows = vec![heading];
    for block in [art, team, offer]
        .into_iter()
        .filter(|block| !block.is_empty())
    {
        if rows.len() > 1 && room > 0 {
            rows.push(String::new());
            room -= 1;
        }
        rows.extend(block);
    }
    rows
}

pub fn picture(data: &'static GauntletData, run: &Run, look: RenderOptions) -> Vec<String> {
    let rules = &data.rules;
    let art = match &run.phase {
        Phase::Over if run.won.len() == rules.fights.len() => {
            look.art(Colour::Yellow, &rules.summit)
        }
        Phase::Over => look.art(Colour::Orange, &rules.campfire),
        Phase::Draft(_) if !run.team.is_empty() => {
            let team = run
                .team
                .iter()
                .map(|it| (&it.entrant.species, look.bold(&it.entrant.species)));
            let posters = posters(&data.battle, &Vec::from_iter(team), look);
            if posters.is_empty() {
                map(data, run, look)
            } else {
                posters
            }
        }
        _ => map(data, run, look),
    };
    layout::centre_block(&art, look.width.min(80))
}

/// Each fight's letter becomes its mark: how it was won, where the team stands, or a boss ahead.
fn map(data: &GauntletData, run: &Run, look: RenderOptions) -> Vec<String> {
    let paint = |letter: char| {
        let at = letter
            .is_ascii_uppercase()
            .then(|| usize::from(letter as u8 - b'A'));
        let Some((at, fight)) = at.and_then(|at| Some((at, data.rules.fights.get(at)?))) else {
            return look.paint(
                if "[]_.".contains(letter) {
                    Colour::Sand
                } else {
                    Colour::Grey
                },
                letter,
            );
        };
        match run.won.get(at) {
            Some(RouteKind::Easy) => look.shout(Colour::Green, 'o'),
            Some(RouteKind::Hard) => look.shout(Colour::Green, '^'),
            None if at == run.won.len() => look.shout(Colour::Yellow, '@'),
            None if fight.boss => look.shout(Colour::Red, '!'),
            None => " ".to_owned(),
        }
    };
    data.rules
        .map
        .lines()
        .map(|row| row.chars().map(paint).collect())
        .collect()
}
