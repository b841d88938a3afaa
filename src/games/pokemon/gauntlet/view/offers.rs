//! What is on offer, and the team, as rows for the screen or a transcript.

use crate::{
    content::Id,
    engine::Colour,
    games::pokemon::{
        data::{AiKind, RewardKind},
        gauntlet::{
            data::GauntletData,
            event::{RewardInfo, RouteInfo, RuleInfo},
            state::{Phase, RouteKind, Run},
        },
        open::MemberInfo,
    },
    ui::{RenderOptions, layout, widgets},
};

const MEMBER_COLUMNS: usize = 29;
/// Of a type or a move, on a narrow screen.
const FEWEST_LETTERS: usize = 3;

fn number(nth: usize, look: RenderOptions) -> String {
    look.shout(Colour::Cyan, nth + 1)
}

pub fn charm(data: &GauntletData, name: &str, look: RenderOptions) -> String {
    format!(
        "{}: {}",
        look.paint(Colour::Violet, name),
        data.battle.charms[&Id::new(name)].about()
    )
}

/// In full and by name, marked so that it is not taken for one of the rules beside it.
pub fn starting_charm(data: &GauntletData, name: &str, look: RenderOptions) -> (String, String) {
    let marked = format!("Your charm: {}", look.paint(Colour::Violet, name));
    let about = data.battle.charms[&Id::new(name)].about();
    (format!("{marked}. {about}"), marked)
}

pub fn rule_line(rule: &RuleInfo, look: RenderOptions) -> String {
    let whose = rule
        .boss
        .map(|name| format!("{name}, "))
        .unwrap_or_default();
    format!(
        "{whose}{}: {}",
        look.paint(Colour::Orange, rule.name),
        rule.about
    )
}

/// Its words run together. Over so many letters, the start of its last word is kept, so that
/// Thunder Wave never reads as Thunder.
fn squeezed(name: &str, letters: usize) -> String {
    let (head, last) = name.rsplit_once(' ').unwrap_or(("", name));
    let spare = letters.saturating_sub(last.chars().count().min(FEWEST_LETTERS));
    let head = head.chars().filter(|&it| it != ' ').take(spare);
    head.chain(last.chars()).take(letters).collect()
}

/// A row each, after its own start: the name, types and every move. Where that is too wide the
/// types are cut short, and then the longest moves.
fn table(
    data: &'static GauntletData,
    members: &[(String, &MemberInfo)],
    look: RenderOptions,
) -> Vec<String> {
    let columns = if look.is_plain() {
        usize::MAX
    } else {
        look.width
    };
    let paint =
        |kind: &str, text: String| look.paint(data.battle.type_colour(&Id::new(kind)), text);
    let moves = |it: &MemberInfo, letters: Option<usize>| {
        let each = it.moves.iter().map(|&name| {
            let text = letters.map_or(name.to_owned(), |it| squeezed(name, it));
            paint(data.battle.known_in_open(&Id::new(name)).type_name, text)
        });
        Vec::from_iter(each).join(if letters.is_some() { " " } else { ", " })
    };
    let heads = |letters| {
        let name = |(start, it): &(String, &MemberInfo)| format!("{start}{}", look.bold(it.name));
        let kind = |it: &String| paint(it, it.chars().take(letters).collect());
        let types = |it: &MemberInfo| Vec::from_iter(it.types.iter().map(kind)).join("/");
        let names = Vec::from_iter(members.iter().map(name));
        let types = Vec::from_iter(members.iter().map(|(_, it)| types(it)));
        layout::beside(&names, &types, layout::widest(&names) + 1)
    };
    let mut rows = heads(usize::MAX);
    let in_full = Vec::from_iter(members.iter().map(|(_, it)| moves(it, None)));
    if layout::widest(&rows) + 1 + layout::widest(&in_full) > columns {
        rows = heads(FEWEST_LETTERS);
    }
    let offset = layout::widest(&rows) + 1;
    let fits = |row: &String| offset + layout::width(row) <= columns;
    let fitted = |it: &MemberInfo| {
        let longest = it.moves.iter().map(|it| it.len()).max().unwrap_or(0);
        let ever_shorter = (FEWEST_LETTERS..=longest).rev();
        let found = ever_shorter
            .map(|letters| moves(it, Some(letters)))
            .find(fits);
        found.unwrap_or_else(|| moves(it, Some(FEWEST_LETTERS)))
    };
    let cells = match in_full.iter().all(fits) {
        true => in_full,
        false => members.iter().map(|(_, it)| fitted(it)).collect(),
    };
    layout::beside(&rows, &cells, offset)
}

/// Those that cannot be picked are dim.
pub fn draft(data: &'static GauntletData, run: &Run, look: RenderOptions) -> Vec<String> {
    let (Phase::Draft(offer), options) = (&run.phase, run.draft_options(data)) else {
        return Vec::new();
    };
    let species = Vec::from_iter(offer.iter().map(|id| data.battle.species(id)));
    let infos = Vec::from_iter(species.iter().map(|it| run.newcomer(data, it).info(data)));
    let (digits, unit) = (
        offer.len().to_string().len(),
        if look.is_plain() { "cost " } else { "$" },
    );
    let price = |nth: usize| format!("{unit}{:<2} ", species[nth].cost());
    let start = |nth| format!("{} {}", layout::pad(&number(nth, look), digits), price(nth));
    let rows = table(
        data,
        &Vec::from_iter((0..infos.len()).map(start).zip(&infos)),
        look,
    );
    let row = |(nth, row): (usize, String)| {
        let (id, start) = (
            &offer[nth],
            format!("{:digits$} {}{}", "", price(nth), infos[nth].name),
        );
        if run.team.iter().any(|member| member.entrant.species == *id) {
            look.paint(Colour::Green, start + " is in your team")
        } else if options.iter().all(|option| option.id != id) {
            look.dim(start + " costs too much now")
        } else {
            row
        }
    };
    rows.into_iter().enumerate().map(row).collect()
}

pub fn routes(
    data: &'static GauntletData,
    routes: &[RouteInfo],
    look: RenderOptions,
) -> Vec<String> {
    let foes = routes
        .iter()
        .flat_map(|it| &it.team)
        .map(|it| ("  ".to_owned(), it));
    let mut foes = table(data, &Vec::from_iter(foes), look).into_iter();
    let mut rows = Vec::new();
    for (nth, it) in routes.iter().enumerate() {
        rows.push(route_heading(nth, it, look));
        let rule = it
            .rule
            .map(|rule| rule_line(&RuleInfo { boss: None, ..rule }, look));
        let charms = it.charms.iter().map(|name| charm(data, name, look));
        for line in rule
            .into_iter()
            .chain(it.about.map(str::to_owned))
            .chain(charms)
        {
            rows.extend(layout::wrap(&format!("  {line}"), look.width));
        }
        rows.extend(foes.by_ref().take(it.team.len()));
    }
    rows
}

/// With as many of its notes as fit.
fn route_heading(nth: usize, it: &RouteInfo, look: RenderOptions) -> String {
    let (colour, mut notes) = match it.kind {
        RouteKind::Easy => (Colour::Green, vec![format!("easy, {} points", it.points)]),
        RouteKind::Hard => (Colour::Red, vec![format!("hard, {} points", it.points)]),
        RouteKind::Stop => (Colour::Sky, vec!["a stop: no fight, no points".to_owned()]),
    };
    notes[0] = look.paint(colour, &notes[0]);
    notes.extend(match it.trophy {
        Some(name) => Some(format!("wins {}", look.paint(Colour::Violet, name))),
        None => it.offers_charm.then(|| "a charm".to_owned()),
    });
    notes.extend((it.ai == AiKind::Search).then(|| "thinks".to_owned()));
    let start = format!("{} {}", number(nth, look), look.bold(&it.name));
    let room = look.width.saturating_sub(layout::width(&start) + 3);
    format!("{start} ({})", layout::flow(&notes, ", ", room)[0])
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

/// Everyone, in so many rows: without bars if need be, and then with ever shorter names.
pub fn team_within(members: &[MemberInfo], rows: usize, look: RenderOptions) -> Vec<String> {
    let mut told = team(members, look);
    for letters in (FEWEST_LETTERS..=10).rev() {
        let cell = |it: &MemberInfo| {
            let share = (100 * u64::from(it.hp)).div_ceil(it.max_hp.into());
            let share = look.paint(
                widgets::health_colour(it.hp, it.max_hp),
                format!("{share}%"),
            );
            let mut parts = vec![layout::clip(it.name, letters), share];
            parts.extend(
                it.status
                    .map(|it| layout::clip(&it.to_string(), FEWEST_LETTERS)),
            );
            parts.join(" ")
        };
        if told.len() > rows {
            told = layout::flow(&Vec::from_iter(members.iter().map(cell)), "  ", look.width);
        }
    }
    told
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
