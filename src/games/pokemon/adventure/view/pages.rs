//! The pages that are always at hand: the party, its moves, the bag and the Pokédex.

use std::collections::BTreeMap;

use crate::{
    content::Id,
    engine::text::list,
    games::pokemon::{
        adventure::{
            Adventure, Event, Member,
            data::AdventureData,
            event::{EvolutionInfo, MoveInfo},
        },
        view::spelt_out,
        view::type_badges,
    },
    ui::{Medium, RenderOptions, layout, widgets},
};

pub(super) fn tell(game: &Adventure, event: &Event, look: RenderOptions) -> Vec<String> {
    let world = game.world;
    let mut lines = match event {
        Event::Party { party, boxed } => party_page(world, party, *boxed, look),
        Event::Member {
            member,
            attack,
            speed,
            chosen,
            details,
        } => {
            let figures = format!("Attack {attack}, speed {speed}, {}% of a level.", member.xp);
            let mut lines = vec![member_line(world, member, look), figures];
            lines.extend(
                details
                    .iter()
                    .map(|it| format!("  {}", move_line(world, it, look))),
            );
            lines.extend(evolves(&member.evolves).map(|how| format!("It evolves into {how}.")));
            lines.extend(chosen.then(|| look.dim("You chose these moves, and they will stay.")));
            lines
        }
        Event::Moves {
            name,
            known,
            picked,
            learnt,
        } => match picked.is_empty() {
            true => moves_page(world, name, (known, "known now"), learnt, look),
            false => moves_page(world, name, (picked, "picked"), learnt, look),
        },
        Event::Bag { bag } => bag_page(world, bag, look),
        Event::Dex { seen, caught } => {
            let only_seen = seen.iter().filter(|name| !caught.contains(name));
            let only_seen: Vec<&str> = only_seen.copied().collect();
            let (count, all) = (caught.len(), world.battle.pokemon.len());
            let mut lines = vec![format!("Caught {count} of {all}: {}.", caught.join(", "))];
            lines.extend(
                (!only_seen.is_empty()).then(|| format!("Seen: {}.", only_seen.join(", "))),
            );
            lines
        }
        Event::Species {
            name,
            types,
            caught,
            weak_to,
            rooms,
            evolves_from,
            evolves: into,
            learns,
        } => {
            let types = type_badges(&world.battle, types, look);
            let note = if *caught { "caught" } else { "not caught yet" };
            let learns: Vec<_> = learns
                .iter()
                .map(|(known, at)| format!("{known} {at}"))
                .collect();
            let facts = [
                ("Weak to", list(weak_to, "and")),
                (
                    "Lives in",
                    list(rooms.iter().map(|it| format!("room {it}")), "and"),
                ),
                ("Evolves from", list(evolves_from, "or")),
                ("Evolves into", evolves(into).unwrap_or_default()),
                ("Learns", learns.join(", ")),
            ];
            let facts = facts.into_iter().filter(|(_, fact)| !fact.is_empty());
            let mut lines = vec![format!("{}, {types}, {note}.", look.bold(name))];
            lines.extend(facts.map(|(label, fact)| format!("{} {fact}.", look.bold(label))));
            lines
        }
        _ => Vec::new(),
    };
    let hides_board = game.state.trainer_battle.is_some() && look.medium == Medium::Screen;
    lines.extend(hides_board.then(|| look.dim("Type back for the board.")));
    lines
}

fn party_page(
    world: &AdventureData,
    party: &[Member],
    boxed: usize,
    look: RenderOptions,
) -> Vec<String> {
    let mut lines = Vec::new();
    for (number, it) in (1..).zip(party) {
        lines.push(format!("{number} {}", member_line(world, it, look)));
        let moves = format!("  {}", it.moves.join(", "));
        let when = list(it.evolves.iter().map(condition), "or");
        let both = format!("{moves}; evolves {when}");
        let fits = look.medium != Medium::Screen || layout::width(&both) <= look.width;
        lines.push(look.dim(if fits && !when.is_empty() {
            both
        } else {
            moves
        }));
    }
    let boxed = (boxed > 0).then(|| format!("In the box: {boxed}. "));
    lines.push(boxed.unwrap_or_default() + &look.dim("party 1 says more of the first."));
    lines
}

fn member_line(world: &AdventureData, it: &Member, look: RenderOptions) -> String {
    let label = layout::pad(&format!("{} L{}", look.bold(it.name), it.level), 15);
    let types = layout::pad(&type_badges(&world.battle, &it.types, look), 15);
    let status = match it.hp {
        0 => Some("fainted".to_owned()),
        _ => it.status.map(|status| status.to_string()),
    };
    let bar = widgets::health_bar(
        look,
        it.hp,
        it.max_hp,
        look.width.saturating_sub(44).clamp(16, 28),
    );
    format!("{label} {types} {bar} {}", status.unwrap_or_default())
}

fn condition(it: &EvolutionInfo) -> String {
    match it.level {
        Some(level) => format!("at L{level}"),
        None => format!("by {}", it.item.unwrap_or_default()),
    }
}

fn evolves(all: &[EvolutionInfo]) -> Option<String> {
    let each = all
        .iter()
        .map(|it| format!("{} {}", it.into, condition(it)));
    (!all.is_empty()).then(|| list(each, "or"))
}

fn move_line(world: &AdventureData, it: &MoveInfo, look: RenderOptions) -> String {
    let mut details = vec![type_badges(&world.battle, &[it.kind], look)];
    details.extend(power(it).map(|power| format!("power {power}")));
    details.extend(it.effects.iter().map(|effect| spelt_out(effect)));
    format!("{} {}", layout::pad(it.name, 14), details.join(", "))
}

/// With its power against trainers, where that differs.
fn power(it: &MoveInfo) -> Option<String> {
    match (it.power, it.open_power) {
        (0, 0) => None,
        (wild, open) if wild == open => Some(wild.to_string()),
        (wild, open) => Some(format!("{wild}/{open}")),
    }
}

/// One to a row where they fit, and else in short, side by side.
fn moves_page(
    world: &AdventureData,
    name: &str,
    (starred, meaning): (&[&str], &str),
    learnt: &[MoveInfo],
    look: RenderOptions,
) -> Vec<String> {
    const OTHER_ROWS: usize = 6;
    let is_roomy = look.medium != Medium::Screen || learnt.len() + OTHER_ROWS <= look.height;
    let cells = (1..).zip(learnt).map(|(number, it)| {
        let label = format!(
            "{number:>2}{}",
            if starred.contains(&it.name) { '*' } else { ' ' }
        );
        if is_roomy {
            return format!("{label} {}", move_line(world, it, look));
        }
        let kind = type_badges(&world.battle, &[it.kind], look);
        let gist =
            power(it).map_or_else(|| it.effects.join(", "), |power| format!("{kind} {power}"));
        layout::clip(
            &format!("{label}{} {gist}", look.bold(it.name)),
            (look.width / 2).saturating_sub(2),
        )
    });
    let cells: Vec<_> = cells.collect();
    let legend = look.dim(match learnt.iter().any(|it| it.power != it.open_power) {
        true => format!("* {meaning}. Power: in the wild/at trainers."),
        false => format!("* {meaning}."),
    });
    let rows = if is_roomy {
        cells
    } else {
        layout::grid(&cells, look.width)
    };
    [
        vec![format!("{} {legend}", look.bold(format!("{name}:")))],
        rows,
    ]
    .concat()
}

fn bag_page(world: &AdventureData, bag: &BTreeMap<&str, u32>, look: RenderOptions) -> Vec<String> {
    if bag.is_empty() {
        return vec!["The bag is empty.".to_owned()];
    }
    let held = world.items.iter().filter_map(|(id, item)| {
        let label = layout::pad(&format!("{id} ×{}", bag.get(id.as_str())?), 18);
        let is_suited = |species: &&Id<_>| {
            world
                .evolutions(species)
                .iter()
                .any(|it| it.item.as_ref() == Some(id))
        };
        let suited = list(world.battle.pokemon.ids().filter(is_suited), "or");
        Some(format!(
            "{label} {}",
            look.dim(format!("{} {suited}", item.does).trim_end())
        ))
    });
    [look.bold("Bag")].into_iter().chain(held).collect()
}
