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
    let rules = Vec::from_iter(
        run.rule_infos(data)
            .iter()
            .map(|it| offers::rule_line(it, look)),
    );
    let (rules, charms) = (
        layout::wrap_all(&rules, look.width),
        charm_names(data, &run.charms),
    );
    let mut team = offers::team(&run.team_info(data), look);
    let names = charms.iter().map(|it| look.paint(Colour::Violet, it));
    team.extend(layout::flow(&Vec::from_iter(names), ", ", look.width));
    let (offer, mut known) = match &run.phase {
        Phase::Draft(_) => {
            let gifts = charms.iter().map(|name| offers::charm(data, name, look));
            let lines = Vec::from_iter(gifts.chain(last_boss(data, run, look)));
            (
                offers::draft(data, run, look),
                [rules, layout::wrap_all(&lines, look.width)].concat(),
            )
        }
        Phase::Route(_) => (
            offers::routes(data, &run.route_infos(data), look),
            [team, rules].concat(),
        ),
        Phase::Reward(rewards) => {
            let infos = Vec::from_iter(rewards.iter().map(|it| run.reward_info(data, it)));
            let boss = layout::wrap_all(last_boss(data, run, look).as_slice(), look.width);
            (offers::rewards(&infos, look), [team, rules, boss].concat())
        }
        Phase::Fight { .. } | Phase::Over => (Vec::new(), team),
    };
    known.truncate(look.height.saturating_sub(1 + offer.len()));
    let mut room = look.height.saturating_sub(1 + known.len() + offer.len());
    let mut art = picture(data, run, look.with_height(room));
    if art.len() > room || layout::widest(&art) > look.width {
        art.clear();
    }
    room -= art.len();
    let mut rows = vec![heading];
    for block in [art, known, offer]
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

pub fn last_boss(data: &'static GauntletData, run: &Run, look: RenderOptions) -> Option<String> {
    let boss = run.last_boss(data)?;
    let rule = data
        .boss_rule(&boss.name)
        .map(|it| format!(". {}", it.about));
    Some(format!(
        "Last boss: {}{}",
        look.paint(Colour::Red, &boss.name),
        rule.unwrap_or_default()
    ))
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
        let Some(at) = at.filter(|&at| at < data.rules.fights.len()) else {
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
            Some(RouteKind::Stop) => look.shout(Colour::Sky, '$'),
            None if at == run.won.len() => look.shout(Colour::Yellow, '@'),
            None if run.is_boss(data, at) => look.shout(Colour::Red, '!'),
            None => " ".to_owned(),
        }
    };
    data.rules
        .map
        .lines()
        .map(|row| row.chars().map(paint).collect())
        .collect()
}
