//! What is on offer, and the team, as rows for the screen or a transcript.

use crate::{
    content::Id,
    engine::Colour,
    games::pokemon::{
        data::AiKind,
        gauntlet::{
            data::GauntletData,
            event::{MemberInfo, RewardInfo, RewardKind, RouteInfo},
            state::{Member, Phase, RouteKind, Run},
        },
        view::type_badges,
    },
    ui::{RenderOptions, layout, widgets},
};

const MEMBER_COLUMNS: usize = 29;

fn number(nth: usize, look: RenderOptions) -> String {
    look.shout(Colour::Cyan, nth + 1)
}

pub fn charm(data: &GauntletData, name: &str, look: RenderOptions) -> String {
    format!(
        "{}: {}",
        look.paint(Colour::Violet, name),
        data.battle.charms[&Id::new(name)].about
    )
}

/// One a row, with its moves where they fit. Those that cannot be picked are dim.
pub fn draft(data: &'static GauntletData, run: &Run, look: RenderOptions) -> Vec<String> {
    let (Phase::Draft(offer), options) = (&run.phase, run.draft_options(data)) else {
        return Vec::new();
    };
    let row = |(nth, id)| {
        let species = data.battle.species(id);
        let (it, cost) = (Member::new(data, species).info(data), species.cost());
        let name = layout::pad(it.name, 10);
        if run.team.iter().any(|member| member.entrant.species == *id) {
            return look.paint(Colour::Green, format!("  {name} in your team"));
        }
        if options.iter().all(|option| option.id != id) {
            return look.dim(format!("  {name} cost {cost:<2} is too much now"));
        }
        let types = layout::pad(&type_badges(&data.battle, &it.types, look), 15);
        let start = format!(
            "{} {} cost {cost:<2} {types}",
            number(nth, look),
            look.bold(name)
        );
        let moves = layout::flow(
            &Vec::from_iter(it.moves.iter().map(|it| it.to_string())),
            ", ",
            look.width.saturating_sub(layout::width(&start) + 2),
        );
        format!(
            "{start} {}",
            look.dim(moves[0].trim_end_matches([',', ' ']))
        )
    };
    offer.iter().enumerate().map(row).collect()
}

pub fn routes(data: &GauntletData, routes: &[RouteInfo], look: RenderOptions) -> Vec<String> {
    let card = |(nth, it): (usize, &RouteInfo)| {
        let heading = |[charm, thinks]: [&str; 2]| {
            let (colour, pay) = match it.kind {
                RouteKind::Easy => (Colour::Green, format!("easy, {} points", it.points)),
                RouteKind::Hard => (Colour::Red, format!("hard, {} {charm}", it.points)),
            };
            let thinks = if it.ai == AiKind::Search { thinks } else { "" };
            let (name, pay) = (look.bold(&it.name), look.paint(colour, pay));
            format!("{} {name} ({pay}{thinks})", number(nth, look))
        };
        let mut rows = vec![heading(["points and a charm", ", thinks ahead"])];
        if layout::width(&rows[0]) > look.width {
            rows[0] = heading(["+ charm", ", thinks"]);
        }
        let foes = it.team.iter().map(|foe| {
            format!(
                "{} {}",
                foe.name,
                type_badges(&data.battle, &foe.types, look)
            )
        });
        let charms = it
            .charms
            .iter()
            .map(|name| look.paint(Colour::Violet, name));
        let details = layout::flow(
            &Vec::from_iter(foes.chain(charms)),
            ", ",
            look.width.saturating_sub(2),
        );
        rows.extend(details.iter().map(|row| format!("  {row}")));
        rows
    };
    routes.iter().enumerate().flat_map(card).collect()
}

pub fn rewards(rewards: &[RewardInfo], look: RenderOptions) -> Vec<String> {
    let card = |(nth, it): (usize, &RewardInfo)| {
        let name = match it.kind {
            RewardKind::Charm => look.shout(Colour::Violet, &it.name) + " (charm)",
            _ => look.bold(&it.name),
        };
        let rows = layout::wrap(&format!("  {name}: {}", it.about), look.width);
        let mut rows = rows.into_iter();
        let first = rows
            .next()
            .map(|row| format!("{} {}", number(nth, look), row.trim_start()));
        first.into_iter().chain(rows)
    };
    rewards.iter().enumerate().flat_map(card).collect()
}

/// A name and a bar each, in as many columns as fit.
pub fn team(members: &[MemberInfo], look: RenderOptions) -> Vec<String> {
    let cell = |it: &MemberInfo| {
        let hp = match (it.hp, it.status) {
            (0, _) => look.dim("fainted"),
            (hp, Some(status)) => {
                format!("{hp}/{} {}", it.max_hp, look.paint(Colour::Orange, status))
            }
            (hp, None) if look.is_plain() => format!("{hp}/{}", it.max_hp),
            (hp, None) => {
                let bar = widgets::bar(
                    look,
                    widgets::health_colour(hp, it.max_hp),
                    hp,
                    it.max_hp,
                    10,
                );
                format!("{bar} {hp}/{}", it.max_hp)
            }
        };
        format!("{} {hp}", layout::pad(it.name, 10))
    };
    let cells: Vec<_> = members.iter().map(cell).collect();
    match look.is_plain() {
        true => cells,
        false => layout::grid(
            &Vec::from_iter(cells.iter().map(|it| layout::pad(it, MEMBER_COLUMNS))),
            look.width,
        ),
    }
}
