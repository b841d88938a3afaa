//! A shop's two tables: what it sells, and what it pays.

use super::{
    pages::{item_stats, with_count},
    scene::{gold_text, stacked},
};
use crate::{
    engine::Colour,
    games::dungeon::{data::World, event::ItemInfo, state::StateView},
    ui::{RenderOptions, choices::MORE_CHOICES, layout, widgets},
};

/// What a cell of the bids takes besides the name: its number, its price and a gap.
const AROUND_A_NAME: usize = 11;

pub fn wares(world: &World, items: &[ItemInfo], gold: u32, look: RenderOptions) -> Vec<String> {
    let names = Vec::from_iter(items.iter().map(|info| info.item.to_string()));
    let row = |(number, info): (u32, &ItemInfo)| {
        let (name, price) = (info.item.as_str(), info.price.unwrap_or(0));
        let stats = item_stats(world, info).unwrap_or_default();
        let better = match info.upgrade {
            true if stats.contains(',') => "; better",
            true => " better",
            false => "",
        };
        if look.is_plain() {
            return format!("{number} {name}: {price} gold, {stats}{better}");
        }
        let row = format!(
            "{} {stats}",
            priced(number, name, layout::widest(&names), price)
        );
        let better = if layout::width(&row) + better.len() <= look.width {
            better
        } else {
            ""
        };
        match price <= gold {
            true => row + &look.paint(Colour::Green, better),
            false => look.dim(row + better),
        }
    };
    let rows = (1..).zip(items).map(row);
    match look.is_plain() {
        true => rows.collect(),
        false => rows
            .flat_map(|row| layout::wrap_hanging(&row, look.width))
            .collect(),
    }
}

/// In two columns, since a hero's bag soon outgrows the screen.
pub fn sellable(items: &[ItemInfo], look: RenderOptions) -> Vec<String> {
    let names = Vec::from_iter(items.iter().map(|lot| with_count(&lot.item, lot.count)));
    let room = layout::widest(&names).min((look.width / 2).saturating_sub(AROUND_A_NAME));
    let cell = |(number, (name, lot)): (u32, (&String, &ItemInfo))| {
        let price = lot.sells_for.unwrap_or(0);
        match look.is_plain() {
            true => format!("{number} {name}: {price} gold"),
            false => priced(number, name, room, price),
        }
    };
    let cells: Vec<_> = (1..).zip(names.iter().zip(items)).map(cell).collect();
    match look.is_plain() {
        true => cells,
        false => layout::grid(&cells, look.width),
    }
}

fn priced(number: u32, name: &str, columns: usize, price: u32) -> String {
    let name = layout::pad(&layout::clip(name, columns), columns);
    format!("{number:>2} {name} {price:>4}g")
}

pub fn buying(state: StateView, look: RenderOptions) -> Vec<Vec<String>> {
    let table = wares(state.world, &state.wares(), state.hero.gold, look);
    shop_layouts("For sale", table, state, look)
}

pub fn selling(state: StateView, look: RenderOptions) -> Vec<Vec<String>> {
    shop_layouts(
        "The shop pays, for each",
        sellable(&state.sellable(), look),
        state,
        look,
    )
}

/// A table stays on screen while the hero chooses, however many answers that takes.
fn shop_layouts(
    title: &str,
    table: Vec<String>,
    state: StateView,
    look: RenderOptions,
) -> Vec<Vec<String>> {
    let heading = widgets::heading(look, title, &gold_text(state.hero.gold, look));
    let mut first = table.clone();
    first.truncate(look.height.saturating_sub(2));
    let more = look.dim(MORE_CHOICES);
    let example = look.dim("For example: 2, or 3 potions.");
    vec![
        stacked(&heading, table.clone(), [example]),
        stacked(&heading, table, []),
        stacked(&heading, first, [more]),
    ]
}
