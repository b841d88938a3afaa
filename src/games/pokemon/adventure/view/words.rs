//! The adventure's events in words.

use super::{AdventureView, scenes};
use crate::{
    content::Id,
    engine::{Colour, text::counted},
    games::pokemon::{
        self, Outcome,
        adventure::{
            Adventure, Event, Member,
            data::{ItemEffect, Spot, Tile},
        },
    },
    ui::{Medium, RenderOptions, layout, widgets},
};

const WAKING: &str =
    "Everyone has fainted. You wake where you began, all healed, with nothing lost.";

pub(super) fn tell(
    view: &AdventureView,
    game: &Adventure,
    event: &Event,
    look: RenderOptions,
) -> Vec<String> {
    let (world, on_screen) = (view.world, look.medium == Medium::Screen);
    let good = |news: String| look.shout(Colour::Green, news);
    let line = match *event {
        Event::Battle(ref event) => return tell_battle(view, game, event, look),
        Event::Porch if on_screen => world.rules.opening.clone(),
        Event::Porch => format!(
            "Room 1: {}.\n{}",
            world.rules.first_room, world.rules.opening
        ),
        Event::Starter { name, .. } => {
            format!(
                "{} {}",
                good(format!("{name} joins you!")),
                world.rules.setting_out
            )
        }
        Event::Room { room, name, at } => return tell_room(view, game, (room, name, at), look),
        Event::Walk { .. } | Event::Back { .. } if on_screen => return Vec::new(),
        Event::Walk { ref path } => format!("You take {}.", counted(path.len() as u64, "step")),
        Event::Back { room } => format!("You are in room {room}."),
        Event::Bump { direction } => format!("The way {direction} is blocked."),
        Event::Found { item } => format!("You found: {}.", look.shout(Colour::Yellow, item)),
        Event::Healed => good("Everyone is rested and well.".to_owned()),
        Event::Gift { item, count } => format!("Someone has left you spares: {item} ×{count}."),
        Event::Encounter {
            name,
            level,
            boss: true,
        } => look.shout(
            Colour::Pink,
            format!("{name}, level {level}, bars the way!"),
        ),
        Event::Encounter { name, level, .. } => {
            let new = !game.state.caught.contains(&Id::new(name));
            let note = look.dim(if new { " Not caught yet." } else { "" });
            format!(
                "A wild {}, level {level}, jumps out!{note}",
                look.bold(name)
            )
        }
        Event::SendOut { ref player } => format!("Go, {}!", player.name),
        Event::Throw { ball, chance, .. } => format!("You throw the {ball} ({chance}% to hold)..."),
        Event::BrokeFree { name } => format!("  {name} broke free!"),
        Event::Caught { name, boxed } => {
            let home = if boxed {
                "waits in the box"
            } else {
                "joins the party"
            };
            format!("{} It {home}.", good(format!("You caught {name}!")))
        }
        Event::ItemUsed { item, name, hp, .. } => match world.items[&Id::new(item)].does {
            ItemEffect::Heal(_) | ItemEffect::Revive(_) => {
                format!("You use the {item}. {name} has {hp} HP.")
            }
            _ => format!("You use the {item} on {name}."),
        },
        Event::FoeFled { name } => format!("Time's up. {name} got bored and fled."),
        Event::Learn {
            name,
            learnt,
            forgot,
        } => {
            let forgot = forgot.map(|old| format!(", in place of {old}"));
            format!(
                "{name} learnt {}{}.",
                look.bold(learnt),
                forgot.unwrap_or_default()
            )
        }
        Event::Evolve { name, into } => good(format!("{name} evolved into {into}!")),
        Event::Wake if game.rooms_visited().is_empty() => WAKING.to_owned(),
        Event::Wake => format!("{WAKING} Type fly to go back."),
        Event::Ending { battles } => {
            format!(
                "{} It took you {}.",
                world.rules.ending,
                counted(battles, "battle")
            )
        }
        Event::Party { ref party, boxed } => return tell_party(party, boxed, look),
        Event::Bag { ref bag } if bag.is_empty() => "The bag is empty.".to_owned(),
        Event::Bag { ref bag } => {
            let items: Vec<_> = bag.iter().map(|(item, n)| format!("{item} ×{n}")).collect();
            return [vec![look.bold("Bag")], layout::grid(&items, look.width)].concat();
        }
        Event::Dex {
            ref seen,
            ref caught,
        } => {
            let only_seen = seen.iter().filter(|name| !caught.contains(name));
            let only_seen: Vec<&str> = only_seen.copied().collect();
            let (count, all) = (caught.len(), world.battle.pokemon.len());
            let mut lines = vec![format!("Caught {count} of {all}: {}.", caught.join(", "))];
            lines.extend(
                (!only_seen.is_empty()).then(|| format!("Seen: {}.", only_seen.join(", "))),
            );
            return lines;
        }
    };
    vec![line]
}

fn tell_battle(
    view: &AdventureView,
    game: &Adventure,
    event: &pokemon::Event,
    look: RenderOptions,
) -> Vec<String> {
    match *event {
        pokemon::Event::BattleEnd {
            result: Outcome::Fled,
            ..
        } if view.foe_fled => Vec::new(),
        // Six lines after every win would bury the news; the side panel has the bench's levels.
        pokemon::Event::Experience { name, .. } if !view.is_out(name) => Vec::new(),
        pokemon::Event::Experience { .. } if look.medium == Medium::Screen => Vec::new(),
        pokemon::Event::LevelUp { name, .. }
            if !view.is_out(name) && look.medium == Medium::Screen =>
        {
            Vec::new()
        }
        pokemon::Event::BattleStart { .. } if look.medium != Medium::Screen => {
            let trainer = match look.is_plain() {
                true => format!("{}'s battle.", game.trainer),
                false => scenes::trainer(game),
            };
            [vec![trainer], view.arena.tell(event, look)].concat()
        }
        _ => view.arena.tell(event, look),
    }
}

fn tell_room(
    view: &AdventureView,
    game: &Adventure,
    (number, name, at): (u32, &str, Spot),
    look: RenderOptions,
) -> Vec<String> {
    let room = &view.world.rooms[&Id::new(name)];
    let picture = scenes::RoomPicture::of(game);
    let heading = look.bold(format!("Room {number}: {name}."));
    match look.medium {
        Medium::Screen if game.state.encounter.is_none() => vec![room.about.clone()],
        Medium::Screen | Medium::Transcript => [
            vec![heading, room.about.clone()],
            picture.rows(view.world, at, look),
        ]
        .concat(),
        Medium::Plain => {
            let map = room.map();
            let items = game.state.lying.iter().map(|&(spot, _)| ("An item", spot));
            let places = [
                ("The exit", Tile::Exit),
                ("The healing place", Tile::Healing),
            ];
            let places = places.map(|(what, tile)| (what, map.landmark(tile)));
            let bearings = places
                .into_iter()
                .chain(items)
                .map(|(what, to)| bearing(what, at, to));
            [heading, room.about.clone()]
                .into_iter()
                .chain(bearings)
                .collect()
        }
    }
}

fn bearing(what: &str, from: Spot, to: Spot) -> String {
    let along = |from: u8, to: u8, less, more| {
        (from != to).then(|| {
            format!(
                "{} {}",
                from.abs_diff(to),
                if to < from { less } else { more }
            )
        })
    };
    let parts = [
        along(from.y, to.y, "north", "south"),
        along(from.x, to.x, "west", "east"),
    ];
    match parts.into_iter().flatten().collect::<Vec<_>>().join(", ") {
        here if here.is_empty() => format!("{what} is here."),
        way => format!("{what} is {way}."),
    }
}

fn tell_party(party: &[Member], boxed: usize, look: RenderOptions) -> Vec<String> {
    let mut lines = Vec::new();
    for (number, it) in (1..).zip(party) {
        let label = format!("{number} {} L{}", look.bold(it.name), it.level);
        let status = match it.hp {
            0 => Some("fainted".to_owned()),
            _ => it.status.map(|status| status.to_string()),
        };
        let bar = widgets::health_bar(look, it.hp, it.max_hp, 28);
        lines.push(format!(
            "{} {bar} {}",
            layout::pad(&label, 18),
            status.unwrap_or_default()
        ));
        lines.push(look.dim(format!("  {}", it.moves.join(", "))));
    }
    lines.extend((boxed > 0).then(|| format!("In the box: {boxed}.")));
    lines
}
