//! Draws a map: with names for `map`, and in miniature for the scene.

use std::ops::RangeInclusive;

use crate::{
    engine::{Colour, Direction, text::list},
    games::dungeon::{
        data::World,
        event::{Map, MapCell, Mark},
    },
    ui::{RenderOptions, layout, widgets},
};

const LABEL_WIDTH: usize = 9;
/// A label, its brackets, and the path to the next.
const SQUARE_WIDTH: usize = LABEL_WIDTH + 3;
const MAX_SQUARES_DOWN: usize = 9;
const MINIATURE_SQUARES_ACROSS: usize = 5;

pub fn page(map: &Map, world: &World, look: RenderOptions) -> Vec<String> {
    if look.is_plain() {
        return in_words(map);
    }
    let size = ((look.width + 1) / SQUARE_WIDTH, MAX_SQUARES_DOWN);
    let legend = [
        (Mark::Here, "you"),
        (Mark::Visited, "been"),
        (Mark::Unvisited, "not yet"),
        (Mark::Locked, "locked"),
    ];
    let legend = legend.map(|(mark, meaning)| bracketed(mark, meaning, look));
    let mut rows = vec![widgets::heading(look, "Map", &legend.join(" "))];
    rows.extend(draw(map, size, SQUARE_WIDTH - 1, look, |cell| {
        bracketed(
            cell.mark,
            &layout::clip(label(cell, map, world), LABEL_WIDTH),
            look,
        )
    }));
    rows
}

fn label<'a>(cell: &'a MapCell, map: &Map, world: &'a World) -> &'a str {
    let own = || world.places.find(&cell.name)?.1.label.as_deref();
    match cell.mark {
        _ if map.floor == 0 => own().unwrap_or(&cell.name),
        Mark::Stairs => "Stairs",
        Mark::Merchant => "Merchant",
        Mark::Unvisited => "?",
        _ => cell.name.rsplit(' ').next().unwrap_or_default(),
    }
}

pub fn miniature(map: &Map, rows: usize, look: RenderOptions) -> Vec<String> {
    draw(
        map,
        (MINIATURE_SQUARES_ACROSS, rows.div_ceil(2)),
        1,
        look,
        |cell| {
            let (symbol, _, colour) = style(cell.mark);
            look.shout(colour, symbol)
        },
    )
}

fn style(mark: Mark) -> (char, [char; 2], Colour) {
    match mark {
        Mark::Here => ('@', ['>', '<'], Colour::Yellow),
        Mark::Visited => ('o', ['[', ']'], Colour::Green),
        Mark::Stairs => ('>', ['[', ']'], Colour::Cyan),
        Mark::Merchant => ('$', ['[', ']'], Colour::Yellow),
        Mark::Unvisited => ('?', ['(', ')'], Colour::Grey),
        Mark::Locked => ('#', ['#', '#'], Colour::Red),
    }
}

fn bracketed(mark: Mark, label: &str, look: RenderOptions) -> String {
    let (_, [open, close], colour) = style(mark);
    look.paint(colour, format!("{open}{label}{close}"))
}

/// The squares nearest the hero, at most `size` of them, each `width` columns wide.
fn draw(
    map: &Map,
    size: (usize, usize),
    width: usize,
    look: RenderOptions,
    face: impl Fn(&MapCell) -> String,
) -> Vec<String> {
    let mut rows = Vec::new();
    let columns = window(map, size.0, |cell| cell.spot.0);
    for y in window(map, size.1, |cell| cell.spot.1) {
        let (mut row, mut below) = (String::new(), String::new());
        for x in columns.clone() {
            let cell = map.places.iter().find(|cell| cell.spot == (x, y));
            let path = |way, line: &str, columns| match cell.is_some_and(|s| s.exits.contains(&way))
            {
                true => look.dim(line.repeat(columns)),
                false => " ".repeat(columns),
            };
            let face = cell.map(&face).unwrap_or_default();
            let spare = width.saturating_sub(layout::width(&face));
            row += &path(Direction::West, "-", spare / 2);
            row += &face;
            row += &path(Direction::East, "-", spare - spare / 2 + 1);
            below += &layout::centre(&path(Direction::South, "|", 1), width);
            below.push(' ');
        }
        rows.extend([row, below].map(|row| row.trim_end().to_owned()));
    }
    rows.pop();
    rows
}

fn window(map: &Map, most: usize, axis: impl Fn(&MapCell) -> i32) -> RangeInclusive<i32> {
    let all = || map.places.iter().map(&axis);
    let (low, high) = (all().min().unwrap_or(0), all().max().unwrap_or(0));
    let here = map.places.iter().find(|cell| cell.mark == Mark::Here);
    let span = (most.max(1) as i32 - 1).min(high - low);
    let first = (here.map_or(low, &axis) - span / 2).clamp(low, high - span);
    first..=first + span
}

fn in_words(map: &Map) -> Vec<String> {
    let line = |cell: &MapCell| {
        let standing = match cell.mark {
            Mark::Here => "you are here",
            Mark::Visited => "visited",
            Mark::Stairs => "the stairs",
            Mark::Merchant => "the merchant",
            Mark::Unvisited => "not visited",
            Mark::Locked => "locked",
        };
        let exits = cell.exits.iter().filter_map(|way| {
            let to = map
                .places
                .iter()
                .find(|to| to.spot == way.step(cell.spot))?;
            Some(format!("{way} to {}", to.name))
        });
        format!("{} ({standing}): {}.", cell.name, list(exits, "and"))
    };
    map.places.iter().map(line).collect()
}
