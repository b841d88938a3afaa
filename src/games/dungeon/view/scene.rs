//! The picture at the top of the screen, in layouts from the fullest to the barest.

use super::{delve, map, pages, shop};
use crate::{
    engine::Colour,
    games::dungeon::{
        data::{PORTRAIT_WIDTH, Portrait, Verb, World},
        hints,
        state::StateView,
    },
    ui::{RenderOptions, layout, widgets},
};

pub const CARD_COLUMN: usize = PORTRAIT_WIDTH + 2;
pub const CARD_WIDTH: usize = 20;
const TALLEST_BODY: usize = 9;
const USUAL_BODY: usize = 7;
const SHORTEST_BODY: usize = 5;
const CLASS_WIDTH: usize = 14;

pub fn fits(rows: &[String], look: RenderOptions) -> bool {
    rows.len() <= look.height && layout::widest(rows) <= look.width
}

pub fn stacked(
    heading: &str,
    body: Vec<String>,
    foot: impl IntoIterator<Item = String>,
) -> Vec<String> {
    [heading.to_owned()]
        .into_iter()
        .chain(body)
        .chain(foot)
        .collect()
}

/// The classes, lined up to be chosen from.
pub fn classes(world: &World, look: RenderOptions) -> Vec<String> {
    let (mut rows, classes) = (Vec::new(), world.classes.iter());
    for (index, (id, class)) in classes.take(look.width / CLASS_WIDTH).enumerate() {
        let mut figure = look.art(class.colour, &class.art);
        figure.push(look.shout(class.colour, layout::centre(id.as_str(), CLASS_WIDTH - 3)));
        rows = layout::beside(&rows, &figure, index * CLASS_WIDTH);
    }
    rows
}

pub fn exploring(state: StateView, look: RenderOptions) -> Vec<Vec<String>> {
    let setting = &state.world.setting;
    if let Some(record) = &state.result {
        return delve::banners(record, setting, look);
    }
    let stats = state.stats();
    match state.asked_which() {
        Some(Verb::Buy) => return shop::buying(state, look),
        Some(Verb::Sell) => return shop::selling(state, look),
        _ => {}
    }
    let aside = match state.floor_number() {
        0 => String::new(),
        floor => (setting.lines.floor.replace("{floor}", &floor.to_string()))
            .replace("{floors}", &setting.last_floor.to_string()),
    };
    let heading = widgets::heading(look, &state.place_name(), &aside);
    let hint = state
        .question
        .is_none()
        .then(|| hints::hint(state))
        .flatten();
    let hint = hint.map_or_else(Vec::new, |hint| pages::lead(&hint, state, look));
    let height = match look.height.saturating_sub(1 + hint.len()) {
        // The whole map is not worth the blank rows that keep the words apart.
        room if room >= TALLEST_BODY + 2 => TALLEST_BODY,
        room => room.clamp(SHORTEST_BODY, USUAL_BODY),
    };
    let (colour, art) = picture(state);
    let mut art = look.art(colour, art);
    art.resize(height, String::new());
    let mut card = card(state, look);
    card.truncate(height);
    let two = layout::beside(&art, &card, CARD_COLUMN);
    let margin = (look.width.min(80).saturating_sub(60) / 2).max(2);
    let three = layout::beside(
        &two,
        &map::miniature(&state.map(), height, look),
        CARD_COLUMN + CARD_WIDTH + margin,
    );
    let health = widgets::health_bar(look, stats.hp, stats.max_hp, CARD_WIDTH);
    let line = format!(
        "{health}  {}  {}",
        pool(state, look),
        gold_text(stats.gold, look)
    );
    vec![
        stacked(&heading, three, hint.clone()),
        stacked(&heading, two, hint.clone()),
        stacked(&heading, vec![line.clone()], hint),
        vec![heading, line.clone()],
        vec![line],
    ]
}

/// Whoever is here, or else the place itself.
fn picture(state: StateView) -> (Colour, &'static Portrait) {
    let world = state.world;
    if let Some(encounter) = state.encounter()
        && let Some(art) = world.setting.encounter_art.get(&encounter.kind)
    {
        return (delve::colour_of(encounter.kind), art);
    }
    match (state.monster(), state.person(), state.place()) {
        (Some((_, monster)), ..) => (monster.colour, &monster.art),
        (_, Some((_, person)), _) => (person.colour, &person.art),
        _ if state.has_stairs() => (Colour::Sand, &world.depths.stairs_art),
        (.., Some(place)) => (place.colour, &place.art),
        (.., None) => match state.chamber().filter(|chamber| !chamber.art.is_empty()) {
            Some(chamber) => (chamber.colour, &chamber.art),
            None => (Colour::Violet, &world.depths.art),
        },
    }
}

fn card(state: StateView, look: RenderOptions) -> Vec<String> {
    let stats = state.stats();
    let rows = [
        look.bold(&stats.name),
        format!(
            "{} {} {}",
            stats.race,
            stats.class,
            look.dim(format!("L{}", stats.level))
        ),
        widgets::health_bar(look, stats.hp, stats.max_hp, CARD_WIDTH),
        pool(state, look),
        gold_text(stats.gold, look),
        look.dim(pages::experience(&stats)),
    ];
    rows.iter()
        .map(|row| layout::clip(row, CARD_WIDTH + 1))
        .collect()
}

pub fn pool(state: StateView, look: RenderOptions) -> String {
    const MAX_PIPS: u32 = 12;
    let (hero, name) = (&state.hero, state.pool_name());
    let (points, most) = (hero.pool, hero.max_pool(state.world));
    if most > MAX_PIPS {
        return format!("{name} {points}/{most}");
    }
    let colour = state.world.classes[&hero.class].colour;
    let (full, spent) = (
        "●".repeat(points as usize),
        "·".repeat((most - points) as usize),
    );
    format!("{name} {}{}", look.paint(colour, full), look.dim(spent))
}

pub fn gold_text(gold: u32, look: RenderOptions) -> String {
    look.paint(Colour::Yellow, format!("{gold} gold"))
}
