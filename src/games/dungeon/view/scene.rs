//! The picture at the top of the screen, in layouts from the fullest to the barest.

use super::{map, pages, shop};
use crate::{
    engine::{Colour, Saveable},
    games::dungeon::{
        Dungeon,
        rules::{Now, Verb},
        save::Chapter,
        world::{PORTRAIT_WIDTH, Portrait},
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

/// The title, or the classes lined up to be chosen from.
pub fn lobby(game: &Dungeon, title: Vec<String>, look: RenderOptions) -> Vec<Vec<String>> {
    let mut rows = title;
    if matches!(
        game.save().map(|save| &save.chapter),
        Some(Chapter::Class { .. })
    ) {
        rows.clear();
        for (index, (id, class)) in game
            .world
            .classes
            .iter()
            .take(look.width / CLASS_WIDTH)
            .enumerate()
        {
            let mut figure = look.art(class.colour, &class.art);
            figure.push(look.shout(class.colour, layout::centre(id.as_str(), CLASS_WIDTH - 3)));
            rows = layout::beside(&rows, &figure, index * CLASS_WIDTH);
        }
    }
    vec![layout::centre_block(&rows, look.width.min(80))]
}

pub fn exploring(now: Now, look: RenderOptions) -> Vec<Vec<String>> {
    let sheet = now.sheet();
    match now.asked_which() {
        Some(Verb::Buy) => return shop::buying(now, look),
        Some(Verb::Sell) => return shop::selling(now, look),
        _ => {}
    }
    let aside = match now.floor_number() {
        0 => String::new(),
        floor => format!("The Depths, floor {floor}"),
    };
    let heading = widgets::heading(look, &now.place_name(), &aside);
    let mut lead = Vec::new();
    if now.tale.question.is_none() {
        lead = pages::lead(&now.lead(), now, look);
    }
    let height = match look.height.saturating_sub(1 + lead.len()) {
        // The whole map is not worth the blank rows that keep the words apart.
        room if room >= TALLEST_BODY + 2 => TALLEST_BODY,
        room => room.clamp(SHORTEST_BODY, USUAL_BODY),
    };
    let (colour, art) = picture(now);
    let mut art = look.art(colour, art);
    art.resize(height, String::new());
    let mut card = card(now, look);
    card.truncate(height);
    let two = layout::beside(&art, &card, CARD_COLUMN);
    let margin = (look.width.min(80).saturating_sub(60) / 2).max(2);
    let three = layout::beside(
        &two,
        &map::miniature(&now.chart(), height, look),
        CARD_COLUMN + CARD_WIDTH + margin,
    );
    let health = widgets::health_bar(look, sheet.hp, sheet.max_hp, CARD_WIDTH);
    let line = format!("{health}  {}  {}", pool(now, look), purse(sheet.gold, look));
    vec![
        stacked(&heading, three, lead.clone()),
        stacked(&heading, two, lead.clone()),
        stacked(&heading, vec![line.clone()], lead),
        vec![heading, line.clone()],
        vec![line],
    ]
}

/// Whoever is here, or else the place itself.
fn picture(now: Now) -> (Colour, &'static Portrait) {
    let world = now.world;
    match (now.monster(), now.person(), now.place()) {
        (Some((_, monster)), ..) => (monster.colour, &monster.art),
        (_, Some((_, person)), _) => (person.colour, &person.art),
        _ if now.has_stairs() => (Colour::Sand, &world.depths.stairs_art),
        (.., Some(place)) => (place.colour, &place.art),
        (.., None) => match now.chamber().filter(|chamber| !chamber.art.is_empty()) {
            Some(chamber) => (chamber.colour, &chamber.art),
            None => (Colour::Violet, &world.depths.art),
        },
    }
}

fn card(now: Now, look: RenderOptions) -> Vec<String> {
    let sheet = now.sheet();
    let rows = [
        look.bold(&sheet.name),
        format!(
            "{} {} {}",
            sheet.race,
            sheet.class,
            look.dim(format!("L{}", sheet.level))
        ),
        widgets::health_bar(look, sheet.hp, sheet.max_hp, CARD_WIDTH),
        pool(now, look),
        purse(sheet.gold, look),
        look.dim(pages::experience(&sheet)),
    ];
    rows.iter()
        .map(|row| layout::clip(row, CARD_WIDTH + 1))
        .collect()
}

pub fn pool(now: Now, look: RenderOptions) -> String {
    const MAX_PIPS: u32 = 12;
    let (hero, name) = (&now.tale.hero, now.pool_name());
    let (points, most) = (hero.pool, hero.max_pool(now.world));
    if most > MAX_PIPS {
        return format!("{name} {points}/{most}");
    }
    let colour = now.world.classes[&hero.class].colour;
    let (full, spent) = (
        "●".repeat(points as usize),
        "·".repeat((most - points) as usize),
    );
    format!("{name} {}{}", look.paint(colour, full), look.dim(spent))
}

pub fn purse(gold: u32, look: RenderOptions) -> String {
    look.paint(Colour::Yellow, format!("{gold} gold"))
}
