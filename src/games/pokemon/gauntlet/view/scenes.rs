//! The screen between fights: the mountain, the team, and what is on offer.

use super::offers;
use crate::{
    engine::{Colour, text::counted},
    games::pokemon::{
        gauntlet::{
            data::GauntletData,
            event::RuleInfo,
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
    let rule = |it: &RuleInfo| {
        (
            offers::rule_line(it, look),
            look.paint(Colour::Orange, it.name),
        )
    };
    let mut facts = Vec::from_iter(run.rule_infos(data).iter().map(rule));
    let charms = charm_names(data, &run.charms);
    let painted = |name: &&str| look.paint(Colour::Violet, name);
    let boss = last_boss(data, run, look);
    let offer = match &run.phase {
        Phase::Draft(_) => {
            facts.extend(
                charms
                    .iter()
                    .map(|it| offers::starting_charm(data, it, look)),
            );
            facts.extend(boss.filter(|_| !is_narrow(look)));
            offers::draft(data, run, look)
        }
        Phase::Route(_) => offers::routes(data, &run.route_infos(data), look),
        Phase::Reward(rewards) => {
            let infos = Vec::from_iter(rewards.iter().map(|it| run.reward_info(data, it)));
            facts.extend(boss);
            offers::rewards(&infos, look)
        }
        Phase::Fight { .. } | Phase::Over => {
            facts.clear();
            Vec::new()
        }
    };
    let spare = look.height.saturating_sub(1 + offer.len());
    let mut known = Vec::new();
    if !run.is_at_draft() {
        known = offers::team_within(&run.team_info(data), spare, look);
        let names = Vec::from_iter(charms.iter().map(painted));
        known.extend(layout::flow(&names, ", ", look.width));
    }
    known.extend(within(&facts, spare.saturating_sub(known.len()), look));
    known.truncate(spare);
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

/// A draft then fills the scene, and the last boss is told under it.
pub fn is_narrow(look: RenderOptions) -> bool {
    look.width < 80
}

/// Of things that are each given in full and by name, as many in full as the rows allow.
fn within(facts: &[(String, String)], rows: usize, look: RenderOptions) -> Vec<String> {
    let told = |in_full: usize| {
        let (whole, named) = facts.split_at(in_full);
        let whole = whole.iter().flat_map(|it| layout::wrap(&it.0, look.width));
        let names = Vec::from_iter(named.iter().map(|it| it.1.clone()));
        Vec::from_iter(whole.chain(layout::flow(&names, ", ", look.width)))
    };
    let fitting = (1..=facts.len())
        .rev()
        .map(told)
        .find(|it| it.len() <= rows);
    fitting.unwrap_or_else(|| told(0))
}

/// With its rule, and without.
pub fn last_boss(
    data: &'static GauntletData,
    run: &Run,
    look: RenderOptions,
) -> Option<(String, String)> {
    let boss = run.last_boss(data)?;
    let name = format!("Last boss: {}", look.paint(Colour::Red, &boss.name));
    let rule = data
        .boss_rule(&boss.name)
        .map(|it| format!(". {}", it.about));
    Some((name.clone() + &rule.unwrap_or_default(), name))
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
