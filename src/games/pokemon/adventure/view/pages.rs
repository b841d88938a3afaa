//! The pages that are always at hand: the party, its moves, the bag and the Pokédex.

use std::{cmp::Ordering, collections::BTreeMap};

use super::{trainers, words};
use crate::{
    content::Id,
    engine::text::{counted, list},
    games::pokemon::{
        adventure::{
            Adventure, Event, Member,
            data::{AdventureData, TrainerRole},
            event::{EvolutionInfo, MoveInfo},
        },
        battle::Position,
        data::Multiplier,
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
            defence,
            speed,
            pp,
            chosen,
            details,
        } => {
            let halving = world.battle.rules.full_only.halving_defence.get();
            let figures = format!(
                "Attack {attack}, defence {defence} (takes {}%), speed {speed}, {}% of a level.",
                100 * halving / (halving + defence),
                member.xp
            );
            let mut lines = vec![member_line(world, member, look), figures];
            let own_type = Multiplier::percent(world.battle.open_rules.same_type.get());
            lines.extend(details.iter().zip(pp).map(|(it, pp)| {
                let is_own = it.power > 0 && member.types.contains(&it.kind.to_lowercase());
                let bonus = if is_own {
                    format!(", own type ×{own_type}")
                } else {
                    String::new()
                };
                format!(
                    "  {}{bonus}, PP {pp}/{}",
                    move_line(world, it, look),
                    it.max_pp
                )
            }));
            lines.extend(
                member
                    .charm
                    .map(|it| format!("{it}: {}", about_charm(world, it))),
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
        Event::Bag { bag, coins, charms } => {
            let mut lines = bag_page(world, bag, *coins, look);
            lines.extend(charms.iter().map(|(charm, holder)| {
                let label = holder.map_or(charm.to_string(), |it| format!("{charm} ({it})"));
                format!(
                    "{} {}",
                    layout::pad(&label, 18),
                    look.dim(about_charm(world, charm))
                )
            }));
            lines
        }
        Event::Shop { coins, wares } => {
            let rows = (1..).zip(wares).map(|(number, it)| {
                let label = format!("{number:>2} {} {:>4}", layout::pad(it.name, 15), it.price);
                let label = if it.price > *coins {
                    look.dim(label)
                } else {
                    label
                };
                format!("{label}  {}", look.dim(&it.about))
            });
            let heading = format!(
                "{} You have {}. Try buy 3 potions.",
                look.bold("Shop."),
                counted(*coins, "coin")
            );
            [heading].into_iter().chain(rows).collect()
        }
        Event::MovePage(it) => vec![format!("{}, PP {}", move_line(world, it, look), it.max_pp)],
        Event::Matchup { player, foe, odds } => {
            let lead = |it: &Position| (it.goes_first, it.speed);
            let order = match lead(player).cmp(&lead(foe)) {
                Ordering::Greater => "You move first.",
                Ordering::Less => "The foe moves first.",
                Ordering::Equal => "Neither is faster.",
            };
            let throw = odds.iter().map(|it| format!(" {}.", words::odds(game, it)));
            let last = order.to_owned() + &String::from_iter(throw);
            vec![standing("", player), standing("Foe ", foe), last]
        }
        Event::Badges {
            badges,
            level_cap,
            next,
        } => {
            let all = world.trainers_in(TrainerRole::Leader).count();
            let names = String::from_iter(badges.iter().map(|it| format!(" {it}.")));
            let held = format!(
                "Badges: {} of {all}.{names} Levels reach {level_cap}.",
                badges.len()
            );
            let next = next.iter().map(|it| trainers::say_next(game, it, look));
            [held].into_iter().chain(next).collect()
        }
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
    let hides_board = game.state.is_fighting() && look.medium == Medium::Screen;
    lines.extend(hides_board.then(|| look.dim("Type back for the board.")));
    lines
}

/// One side of a battle, with what each of its attacks would deal.
fn standing(whose: &str, it: &Position) -> String {
    let status = it.status.map(|it| format!(", {it}")).unwrap_or_default();
    let hits = it.moves.iter().map(|it| match it.power {
        0 => it.name.to_owned(),
        _ => format!("{} deals {}", it.name, it.damage),
    });
    let bench = it.bench.iter().filter(|it| it.hp > 0).count();
    let bench = if bench > 0 {
        format!(" {bench} more to come.")
    } else {
        String::new()
    };
    format!(
        "{whose}{}: HP {}/{}{status}, speed {}, die {}. {}.{bench}",
        it.name,
        it.hp,
        it.max_hp,
        it.speed,
        it.roll,
        Vec::from_iter(hits).join(", ")
    )
}

pub(super) fn about_charm<'a>(world: &'a AdventureData, name: &str) -> &'a str {
    world.battle.charms[&Id::new(name)].about()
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
        let species = (it.species != it.name).then(|| format!("{}: ", it.species));
        let moves = format!("  {}{}", species.unwrap_or_default(), it.moves.join(", "));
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
    lines.push(boxed.unwrap_or_default() + &look.dim("Try party 1, or nickname 1 Biscuit."));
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
    details.extend((it.accuracy < 100).then(|| format!("hits {}%", it.accuracy)));
    details.extend_from_slice(&it.effects);
    format!("{} {}", layout::pad(it.name, 14), details.join(", "))
}

fn power(it: &MoveInfo) -> Option<u32> {
    Some(it.power).filter(|&power| power > 0)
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
    let legend = look.dim(format!("* {meaning}."));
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

fn bag_page(
    world: &AdventureData,
    bag: &BTreeMap<&str, u32>,
    coins: u32,
    look: RenderOptions,
) -> Vec<String> {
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
    [format!("{} {}.", look.bold("Bag."), counted(coins, "coin"))]
        .into_iter()
        .chain(held)
        .collect()
}
