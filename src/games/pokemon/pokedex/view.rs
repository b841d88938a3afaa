//! The Pokédex as text.

use indexmap::IndexMap;

use crate::{
    content::Id,
    engine::{Colour, text::list as in_words},
    games::pokemon::{
        data::{BattleData, Multiplier},
        pokedex::{Card, Entry, Link, MoveEntry},
        view::spelt_out,
        view::{portrait, type_badges},
    },
    ui::{RenderOptions, layout, widgets},
};

const SPRITE_COLUMNS: usize = 30;

pub fn list(data: &BattleData, entries: &[Entry], look: RenderOptions) -> Vec<String> {
    let row = |entry: &Entry| {
        let types = layout::pad(&type_badges(data, &entry.types, look), 17);
        let name = layout::pad(&look.bold(entry.name), 11);
        let honours = look.shout(Colour::Yellow, honours(entry));
        let Entry {
            hp, attack, cost, ..
        } = entry;
        format!(
            "{:>3} {name} {types} HP {hp:<4} attack {attack:<3} cost {cost:<2}  {honours}",
            number(entry)
        )
    };
    entries.iter().map(row).collect()
}

pub fn entry(data: &BattleData, entry: &Entry, look: RenderOptions) -> Vec<String> {
    let title = format!("{} {}", number(entry), entry.name);
    let types = type_badges(data, &entry.types, look);
    let mut lines = vec![widgets::heading(look, title.trim(), &types)];
    let mut figures = vec![
        format!("HP        {}", entry.hp),
        format!("attack    {}", entry.attack),
        format!("defence   {}", entry.defence),
        format!("speed     {}", entry.speed),
        format!("accuracy  {}%", entry.accuracy),
        format!("critical  {}%", entry.critical),
    ];
    figures.extend(entry.habitat.map(|habitat| format!("habitat   {habitat}")));
    figures.extend(
        entry
            .ribbon
            .map(|rank| look.shout(Colour::Yellow, format!("ribbon    gauntlet rank {rank}"))),
    );
    let id = Id::new(entry.name);
    let mut sprite = portrait(data, &id, look, SPRITE_COLUMNS);
    if entry.shiny {
        figures.push(look.shout(Colour::Pink, "★ shiny ★"));
        sprite = layout::centre_block(&look.art(Colour::Pink, data.sprite(&id)), SPRITE_COLUMNS);
    }
    if look.is_plain() || SPRITE_COLUMNS + 2 + layout::widest(&figures) > look.width {
        lines.extend(figures);
    } else {
        figures.insert(0, String::new());
        lines.extend(layout::beside(&sprite, &figures, SPRITE_COLUMNS + 2));
    }
    lines.push(look.bold("Moves"));
    lines.extend(entry.moves.iter().map(|it| move_line(data, it, look)));
    lines.push(look.bold("Under the open rules") + &format!(" (cost {})", entry.cost));
    lines.extend(entry.open_moves.iter().map(|it| move_line(data, it, look)));

    let immunities = entry
        .resistances
        .iter()
        .filter(|(_, it)| **it == Multiplier::ZERO);
    let multipliers = |table: &IndexMap<&str, Multiplier>| {
        let felt = table.iter().filter(|(_, it)| **it > Multiplier::ZERO);
        let each = felt.map(|(kind, it)| format!("{kind} ×{it}"));
        each.collect::<Vec<_>>().join(", ")
    };
    let moves_learnt = entry.learns.iter().map(|(name, at)| format!("{name} {at}"));
    let facts = [
        ("Weak to", multipliers(&entry.weaknesses)),
        ("Resists", multipliers(&entry.resistances)),
        (
            "Immune to",
            in_words(immunities.map(|(kind, _)| kind), "and"),
        ),
        (
            "Evolves from",
            in_words(entry.evolves_from.iter().map(link), "or"),
        ),
        (
            "Evolves into",
            in_words(entry.evolves_into.iter().map(link), "or"),
        ),
        ("Learns", moves_learnt.collect::<Vec<_>>().join(", ")),
    ];
    let known = facts.into_iter().filter(|(_, fact)| !fact.is_empty());
    lines.extend(known.map(|(label, fact)| format!("{} {fact}.", look.bold(label))));
    lines
}

/// Few enough rows to stand under the board.
pub fn card(data: &BattleData, card: &Card, aside: &str, look: RenderOptions) -> Vec<String> {
    let Card {
        name, speed, cost, ..
    } = card;
    let title = format!(
        "{name}, {}, speed {speed}, cost {cost}",
        card.types.join("/")
    );
    let mut lines = vec![widgets::heading(look, &title, aside)];
    lines.extend(card.open_moves.iter().map(|it| move_line(data, it, look)));
    let facts = [
        ("Weak to", &card.weak_to),
        ("Resists", &card.resists),
        ("Immune to", &card.immune_to),
    ];
    let known = facts.into_iter().filter(|(_, types)| !types.is_empty());
    let told = known.map(|(label, types)| format!("{} {}.", look.bold(label), types.join(", ")));
    lines.push(Vec::from_iter(told).join(" "));
    lines
}

pub fn honours(entry: &Entry) -> String {
    let ribbon = entry.ribbon.map(|rank| format!("ribbon {rank}"));
    let shiny = entry.shiny.then(|| "shiny".to_owned());
    Vec::from_iter(ribbon.into_iter().chain(shiny)).join(", ")
}

fn number(entry: &Entry) -> String {
    entry.number.map(|it| it.to_string()).unwrap_or_default()
}

fn move_line(data: &BattleData, it: &MoveEntry, look: RenderOptions) -> String {
    let kind = layout::pad(&type_badges(data, &[it.kind], look), 9);
    let power = (it.power > 0).then(|| format!("power {}", it.power));
    let details: Vec<String> = power
        .into_iter()
        .chain(it.effects.iter().map(|it| spelt_out(it)))
        .collect();
    format!(
        "  {} {kind} {}",
        layout::pad(it.name, 15),
        details.join(", ")
    )
}

fn link(link: &Link) -> String {
    match (link.level, link.item) {
        (Some(level), _) => format!("{} (level {level})", link.name),
        (_, item) => format!("{} ({})", link.name, item.unwrap_or_default()),
    }
}
