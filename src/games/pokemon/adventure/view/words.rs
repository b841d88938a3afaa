//! The adventure's events in words.

use super::{AdventureView, pages, room::RoomPicture, trainers};
use crate::{
    content::Id,
    engine::{
        Colour,
        text::{counted, list},
    },
    games::pokemon::{
        self, Outcome, TOP_LEVEL,
        adventure::{
            Adventure, Event,
            data::{ItemEffect, Spot, Tile, TrainerRole},
            event::Odds,
            prompts::THROW_KEY,
        },
    },
    ui::{Medium, RenderOptions},
};

const WAKING: &str = "Everyone has fainted. You wake where you began, all healed.";
const AFTER_A_DEFEAT: &str = "One move seldom wins alone: take the biggest hit on the board, \
    guard the foe's 3, and heal between battles. hint gives a good answer.";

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
        Event::Room { room, name, at, .. } => return tell_room(view, game, (room, name, at), look),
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
        Event::Wake if game.rooms_visited().is_empty() => {
            format!("{WAKING} {}", look.dim(AFTER_A_DEFEAT))
        }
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
        Event::NeedsTraining { name } => look.dim(format!("That will train you for {name}.")),
        Event::Odds(_) if on_screen => return Vec::new(),
        Event::Odds(ref it) => format!("{}.", odds(game, it)),
        Event::Grew { .. } if !on_screen => return Vec::new(),
        Event::Grew { ref party } => {
            let each = party
                .iter()
                .map(|it| format!("{} to {}", it.name, it.level));
            look.shout(Colour::Cyan, format!("Level up! {}.", list(each, "and")))
        }
        Event::Capped { level } => look.dim(format!(
            "Nobody grows past level {level} until the next badge."
        )),
        Event::Coins { change, coins } => {
            let (verb, change) = (
                if change > 0 { "win" } else { "lose" },
                change.unsigned_abs(),
            );
            format!("You {verb} {}, and have {coins}.", counted(change, "coin"))
        }
        Event::Bought {
            name,
            count,
            price,
            coins,
        } => {
            format!(
                "You buy {} ×{count} for {price}, and have {} left.",
                look.bold(name),
                counted(coins, "coin")
            )
        }
        Event::Held {
            charm,
            name: Some(name),
        } => format!("{name} holds the {charm}."),
        Event::Held { charm, .. } => {
            format!("The {charm} is in the bag. Type give to hand it out.")
        }
        Event::Nicknamed { species, name } => {
            format!("{species} will answer to {}.", look.bold(name))
        }
        Event::Exits { onward, back } => {
            let (map, at) = (world.rooms[&game.state.room].map(), game.state.at);
            let to = onward.map_or("The last exit".to_owned(), |it| {
                format!("The way to room {it}")
            });
            let (from, advice) = match back {
                Some(room) => (format!("The way back to room {room}"), " Type go back."),
                None => ("The way in".to_owned(), " It does not lead back."),
            };
            return vec![
                bearing(&to, at, map.landmark(Tile::Exit)) + " Type onward.",
                bearing(&from, at, map.landmark(Tile::Entrance)) + advice,
            ];
        }
        Event::Next(_) if on_screen => return Vec::new(),
        Event::Next(ref next) => trainers::say_next(game, next, look),
        Event::Trainer(ref info) => {
            return [
                trainers::greet(game, info, look),
                vec![trainers::stakes(game, info)],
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
                left if game.level_cap() < TOP_LEVEL => {
                    format!("{left} to go. Levels now reach {}.", game.level_cap())
                }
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
        Event::Note { text } => text.to_owned(),
        Event::MovePage(_)
        | Event::Matchup { .. }
        | Event::Badges { .. }
        | Event::Party { .. }
        | Event::Member { .. }
        | Event::Moves { .. }
        | Event::Bag { .. }
        | Event::Shop { .. }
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

/// Short enough for the foe's half of the board.
pub(super) fn odds(game: &Adventure, odds: &Odds) -> String {
    let rules = &game.world.rules;
    let (top, chance) = (rules.throws.len(), odds.chance);
    match odds.ball {
        _ if odds.too_strong => "Too strong to catch without badges".to_owned(),
        None => "No ball to throw".to_owned(),
        _ if chance == 0 => format!("No ball holds it above {}% HP", rules.boss_caught_below),
        Some(ball) if chance == odds.best_chance => format!("{THROW_KEY} throw {ball}  {chance}%"),
        Some(ball) => format!(
            "{THROW_KEY} throw {ball}  {chance}%, {}% on a {top}",
            odds.best_chance
        ),
    }
}

fn tell_battle(
    view: &AdventureView,
    game: &Adventure,
    event: &pokemon::Event,
    look: RenderOptions,
) -> Vec<String> {
    use pokemon::Event::{BattleEnd, BattleStart, Experience, LevelUp};
    let mut lines = match *event {
        BattleEnd {
            result: Outcome::Fled,
            ..
        } if view.foe_fled || view.opponent.is_some() => return Vec::new(),
        // Six lines after every win would bury the news, so a screen has `Grew` in their place.
        Experience { .. } => return Vec::new(),
        LevelUp { .. } if look.medium == Medium::Screen => return Vec::new(),
        _ => view.arena.tell(event, look),
    };
    if matches!(event, pokemon::Event::Position { .. }) && !lines.is_empty() {
        let out = game
            .state
            .battle
            .as_ref()
            .map(|it| &game.state.party[it.active()]);
        let charm = out.and_then(|it| it.charm.as_ref());
        let held = |id: &Id<_>| {
            format!(
                "Your charm, {id}: {}",
                pages::about_charm(view.world, id.as_str())
            )
        };
        lines.extend(charm.map(held));
    }
    if matches!(event, BattleStart { turns: 0, .. }) && view.is_first_catch {
        lines.push(look.paint(Colour::Yellow, &view.world.rules.catching_tip));
    }
    lines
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
        Medium::Screen if !game.state.is_fighting() => vec![room.about.clone()],
        Medium::Screen | Medium::Transcript => [
            vec![heading, room.about.clone()],
            picture.rows(view.world, at, look),
            Vec::from_iter(trainers::others_line(game, look)),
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
                .chain(trainers::others_line(game, look))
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
