//! A trainer's record as text.

use jiff::civil::Date;

use super::calendar;
use crate::{
    engine::{
        Colour,
        text::{counted, printable},
    },
    games::pokemon::gauntlet::career::{
        logbook::LoggedRun,
        report::{Battle, Day, FeatInfo, Report},
    },
    ui::{RenderOptions, layout, widgets},
};

const RUNS_SHOWN: usize = 5;
/// In plain words, where there is no calendar.
const DAYS_LISTED: usize = 7;

pub fn record(report: &Report, today: Date, look: RenderOptions) -> Vec<String> {
    let Report {
        name,
        streak,
        best_streak,
        best_score,
        ranks_cleared,
        ..
    } = report;
    let who = format!("{name} {}", report.title.unwrap_or_default());
    let played = counted(report.dailies.len() as u64, "day") + " played";
    let mut lines = vec![
        widgets::heading(look, who.trim_end(), &played),
        format!(
            "Streak {streak}, and {best_streak} at best. Best score {best_score}. {} cleared.",
            counted(*ranks_cleared, "rank")
        ),
    ];
    match look.is_plain() {
        true => lines.extend(report.dailies.iter().rev().take(DAYS_LISTED).map(day)),
        false => lines.extend(calendar::draw(&report.dailies, today, look)),
    }
    let mut section = |title: &str, count: String, body: Vec<String>, otherwise: &str| {
        lines.extend([String::new(), widgets::heading(look, title, &count)]);
        lines.extend(body.is_empty().then(|| look.dim(otherwise)));
        lines.extend(body);
    };
    let listed = |names: Vec<String>| layout::flow(&names, ", ", look.width);
    let painted =
        |colour, names: &[&str]| listed(names.iter().map(|it| look.paint(colour, it)).collect());

    let runs = report
        .runs
        .iter()
        .take(RUNS_SHOWN)
        .flat_map(|it| run(it, look));
    section(
        "Recent runs",
        String::new(),
        runs.collect(),
        "None yet: pocket battle daily starts one.",
    );
    if !report.battles.is_empty() {
        let battles = report.battles.iter().take(RUNS_SHOWN).flat_map(battle);
        section("Team battles", String::new(), battles.collect(), "");
    }
    let found = format!("{} of {}", report.charms.len(), report.charms_total);
    section(
        "Charms found",
        found,
        painted(Colour::Violet, &report.charms),
        "None yet.",
    );
    let ribbons = report
        .ribbons
        .iter()
        .map(|(id, rank)| format!("{id} (rank {rank})"));
    let count = report.ribbons.len().to_string();
    section(
        "Ribbons",
        count,
        listed(ribbons.collect()),
        "A clear gives each of the team one.",
    );
    let (count, shinies) = (
        report.shinies.len().to_string(),
        painted(Colour::Yellow, &report.shinies),
    );
    section(
        "Shiny Pokémon",
        count,
        shinies,
        "Now and then one is on offer.",
    );
    let earned = report.feats.iter().filter(|it| it.earned).count();
    let feats = report.feats.iter().flat_map(|it| feat(it, look));
    section(
        "Feats",
        format!("{earned} of {}", report.feats.len()),
        feats
            .chain([look.dim("Runs with hint or auto count towards no feat.")])
            .collect(),
        "",
    );
    lines
}

fn result(cleared: bool, won: usize, score: u32, par: Option<u32>, hinted: bool) -> String {
    let won = if cleared {
        "cleared".to_owned()
    } else {
        format!("{won} won")
    };
    let mut parts = vec![won, counted(score, "point")];
    parts.extend(par.map(|par| format!("par {par}")));
    parts.extend(hinted.then(|| "with hints".to_owned()));
    parts.join(", ")
}

fn day(it: &Day) -> String {
    let result = result(it.cleared, it.won as usize, it.score, it.par, it.hinted);
    format!("{}: {result}.", it.date)
}

fn run(it: &LoggedRun, look: RenderOptions) -> Vec<String> {
    let what = match it.date {
        Some(date) => format!("Daily {date}"),
        None => format!("Rank {}, seed {}", it.rank, it.seed),
    };
    let result = result(it.cleared, it.won, it.score, it.par, it.hinted);
    let practice = if it.practice { ", practice" } else { "" };
    let team = Vec::from_iter(it.team.iter().map(|id| id.as_str())).join(", ");
    let mut rows = layout::wrap_hanging(
        &format!("{}: {result}{practice}", look.bold(what)),
        look.width,
    );
    let rules = Vec::from_iter(it.rules.iter().map(|id| look.paint(Colour::Orange, id)));
    let under = (!rules.is_empty()).then(|| format!("; {}", rules.join(", ")));
    let line = format!("  {team}{}", under.unwrap_or_default());
    rows.extend(layout::wrap(&line, look.width));
    rows.extend(it.code.iter().map(|code| printable(code)));
    rows
}

fn battle(it: &Battle) -> [String; 2] {
    let (team, result) = (it.card.team().join(", "), it.card.result());
    [format!("{team}: {result}"), it.code.clone()]
}

fn feat(it: &FeatInfo, look: RenderOptions) -> Vec<String> {
    let (mark, name) = match it.earned {
        true => ("done".to_owned(), look.shout(Colour::Green, it.name)),
        false => (format!("{}/{}", it.progress, it.goal), it.name.to_owned()),
    };
    let charm = it.charm.map(|it| look.paint(Colour::Violet, it));
    let prizes = Vec::from_iter(
        charm
            .into_iter()
            .chain(it.title.map(|it| format!("\"{it}\""))),
    );
    let line = format!(
        "{} {name}: {} {}",
        look.dim(format!("{mark:>7}")),
        it.about,
        prizes.join(", ")
    );
    let mut rows = layout::wrap(&line, look.width);
    rows.iter_mut()
        .skip(1)
        .for_each(|row| *row = format!("        {}", row.trim_start()));
    rows
}
