//! The adventure's events in words.

use super::{AdventureView, pages, room::RoomPicture, scenes, trainers};
use crate::{
    content::Id,
    engine::{Colour, text::counted},
    games::pokemon::{
        self, Outcome,
        adventure::{
            Adventure, Event,
            data::{ItemEffect, Spot, Tile, TrainerRole},
        },
    },
    ui::{Medium, RenderOptions},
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
        Event::Throw {
            ball,
            name,
            chance: 0,
            ..
        } => {
            format!("You throw the {ball}, but {name} must be worn down first...")
        }
        Event::Throw { ball, chance, .. } => format!("You throw the {ball} ({chance}% to hold)..."),
        Event::BrokeFree { name } => format!("  {name} broke free!"),
        Event::Caught { name, boxed } => {
            format!(
                "{} It {}.",
                good(format!("You caught {name}!")),
                home(boxed)
            )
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
        Event::Cured { name, .. } => format!("{name} is well again."),
        Event::CanLearn { name, learnt } => format!("{name} can now pick {}.", look.bold(learnt)),
        Event::NeedsTraining { name } => look.dim(format!(
            "That walks to the +. Battles on the way will train you for {name}."
        )),
        Event::Next(_) if on_screen => return Vec::new(),
        Event::Next(ref next) => trainers::say_next(game, next, look),
        Event::Trainer(ref info) => {
            return [
                trainers::greet(game, info, look),
                Vec::from_iter(trainers::stakes(game, info)),
            ]
            .concat();
        }
        Event::Challenge(ref info) => return trainers::greet(game, info, look),
        Event::ChallengeEnd { trainer, won, .. } => {
            return trainers::parting(game, trainer, won, look);
        }
        Event::Badge { badge, badges } => {
            let news = match world
                .trainers_in(TrainerRole::Leader)
                .count()
                .saturating_sub(badges)
            {
                0 => "The League is open!".to_owned(),
                left => format!("{left} to go."),
            };
            look.shout(Colour::Yellow, format!("You won the {badge}! {news}"))
        }
        Event::PrizeItem { item, count } => good(format!("You are given: {item} ×{count}.")),
        Event::PrizeMove { taught } => good(format!("Anyone can now pick {taught}: type moves.")),
        Event::PrizePokemon { name, level, boxed } => {
            format!(
                "{} It {}.",
                good(format!("{name}, level {level}, is yours!")),
                home(boxed)
            )
        }
        Event::LeagueLeft => "You leave the League, and everyone rests.".to_owned(),
        Event::Champion { battles } => {
            format!(
                "{} It took you {}.",
                world.rules.league_ending,
                counted(battles, "battle")
            )
        }
        Event::Party { .. }
        | Event::Member { .. }
        | Event::Moves { .. }
        | Event::Bag { .. }
        | Event::Dex { .. }
        | Event::Species { .. } => return pages::tell(game, event, look),
    };
    vec![line]
}

fn home(boxed: bool) -> &'static str {
    match boxed {
        true => "waits in the box",
        false => "joins the party",
    }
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
        } if view.foe_fled || view.opponent.is_some() => Vec::new(),
        // Six lines after every win would bury the news; the side panel has the bench's levels.
        pokemon::Event::Experience { name, .. } if !view.is_out(name) => Vec::new(),
        pokemon::Event::Experience { .. } if look.medium == Medium::Screen => Vec::new(),
        pokemon::Event::LevelUp { name, .. }
            if !view.is_out(name) && look.medium == Medium::Screen =>
        {
            Vec::new()
        }
        _ if view.opponent.is_some() => view.open_arena.tell(event, look),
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
    let picture = RoomPicture::of(game);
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
