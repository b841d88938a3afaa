//! The adventure's pictures: the porch, a room, the battle room, a throw, an evolution.

use super::{AdventureView, Showing};
use crate::{
    content::Id,
    engine::Colour,
    games::pokemon::{
        adventure::{
            Adventure, Creature,
            data::{AdventureData, Room, Spot, Tile},
        },
        battle::Side,
        view::{SPRITE_ROWS, portrait},
    },
    ui::{RenderOptions, layout, widgets},
};

const MAP_COLUMNS: usize = 38;

/// A room as it was when last seen, which a walk through the door must not change too early.
#[derive(Default)]
pub(super) struct RoomPicture {
    room: Option<Id<Room>>,
    at: Spot,
    items: Vec<Spot>,
}

impl RoomPicture {
    pub fn of(game: &Adventure) -> Self {
        let state = &game.state;
        Self {
            room: Some(state.room.clone()),
            at: state.at,
            items: state.lying.iter().map(|&(spot, _)| spot).collect(),
        }
    }

    pub fn rows(&self, world: &AdventureData, at: Spot, look: RenderOptions) -> Vec<String> {
        let Some(room) = self.room.as_ref().map(|id| &world.rooms[id]) else {
            return Vec::new();
        };
        let map = room.map();
        let glyph = |spot: Spot, drawn: u8| match map.tile(spot) {
            _ if spot == at => ('@', None),
            _ if self.items.contains(&spot) => ('*', Some(Colour::Yellow)),
            Tile::Entrance => ('^', Some(Colour::Yellow)),
            Tile::Exit => ('v', Some(Colour::Yellow)),
            Tile::Healing => ('+', Some(Colour::Red)),
            Tile::Floor => (drawn.into(), Some(room.floor_colour)),
            Tile::Solid => (drawn.into(), Some(room.colour)),
        };
        let row = |(y, row): (u8, &&[u8])| {
            let glyphs: Vec<_> = (0..)
                .zip(*row)
                .map(|(x, &it)| glyph(Spot { x, y }, it))
                .collect();
            let runs = glyphs.chunk_by(|a, b| a.1 == b.1).map(|run| {
                let text: String = run.iter().map(|&(glyph, _)| glyph).collect();
                match run[0].1 {
                    Some(colour) => look.paint(colour, text),
                    None => look.shout(Colour::Pink, text),
                }
            });
            runs.collect()
        };
        (0..).zip(&map.rows).map(row).collect()
    }
}

pub(super) fn draw(
    view: &AdventureView,
    game: &Adventure,
    look: RenderOptions,
    progress: f32,
) -> Vec<String> {
    let world = view.world;
    match view.showing {
        Showing::Porch => porch(world, look),
        Showing::Room => room(view, game, view.room.at, look),
        Showing::Walk(ref path) => {
            let step = widgets::between(0, path.len() as u32 - 1, progress);
            room(view, game, path[step as usize], look)
        }
        Showing::Battle => battle(view, game, look, progress, None),
        Showing::Throw { caught } => {
            let ball = (caught || progress < 1.0).then(|| ball(world, look, progress));
            battle(view, game, look, 1.0, ball)
        }
        Showing::Evolution { from, into } => {
            // It flickers between the two, faster and faster.
            let settled = progress >= 1.0 || (progress * progress * 14.0) as u32 % 2 == 1;
            let shown = Id::new(if settled { into } else { from });
            poster(
                "What's this?",
                portrait(&world.battle, &shown, look, look.width),
                look,
            )
        }
        Showing::Ending => {
            let art = look.art(Colour::Yellow, &world.rules.ending_art);
            poster("Champion!", layout::centre_block(&art, look.width), look)
        }
    }
}

fn poster(title: &str, picture: Vec<String>, look: RenderOptions) -> Vec<String> {
    let mut rows = vec![widgets::heading(look, title, "")];
    if picture.len() < look.height && layout::widest(&picture) <= look.width {
        rows.extend(layout::on_floor(picture, SPRITE_ROWS.min(look.height - 1)));
    }
    rows
}

/// As many of the starters as can stand side by side.
fn porch(world: &AdventureData, look: RenderOptions) -> Vec<String> {
    let mut picture = Vec::new();
    for id in &world.rules.starters {
        let sprite = layout::on_floor(portrait(&world.battle, id, look, 0), SPRITE_ROWS);
        let offset = layout::widest(&picture) + usize::from(!picture.is_empty()) * 2;
        if offset + layout::widest(&sprite) <= look.width {
            picture = layout::beside(&picture, &sprite, offset);
        }
    }
    let title = format!("Room 1: {}", world.rules.first_room);
    poster(&title, layout::centre_block(&picture, look.width), look)
}

fn room(view: &AdventureView, game: &Adventure, at: Spot, look: RenderOptions) -> Vec<String> {
    let world = view.world;
    let Some((id, room)) = view.room.room.as_ref().and_then(|id| world.rooms.entry(id)) else {
        return Vec::new();
    };
    let title = format!("Room {}: {id}", world.room_number(id));
    let levels = format!("L{}-{}", room.levels.low(), room.levels.high());
    let mut rows = vec![widgets::heading(look, &title, &levels)];
    let map = view.room.rows(world, at, look);
    if map.len() < look.height && MAP_COLUMNS <= look.width {
        let columns = look.width.saturating_sub(MAP_COLUMNS + 2);
        let panel: Vec<String> = side_panel(game, look, columns).take(map.len()).collect();
        rows.extend(layout::beside(&map, &panel, MAP_COLUMNS + 2));
        rows.push(look.dim("@ you   v onward   + heal   * item   arrow keys walk"));
    }
    rows
}

fn side_panel(
    game: &Adventure,
    look: RenderOptions,
    columns: usize,
) -> impl Iterator<Item = String> {
    let members = game.members(&game.state.party).into_iter().map(move |it| {
        let label = format!("{} L{}", layout::clip(it.name, 10), it.level);
        let label = match it.hp {
            0 => look.dim(label),
            _ if it.status.is_some() => look.paint(Colour::Orange, label),
            _ => label,
        };
        let room = columns.saturating_sub(16);
        let gauge = match room >= 18 {
            true => widgets::health_bar(look, it.hp, it.max_hp, room),
            false => widgets::bar(
                look,
                widgets::health_colour(it.hp, it.max_hp),
                it.hp,
                it.max_hp,
                room,
            ),
        };
        layout::pad(&label, 16) + &gauge
    });
    let (caught, all) = (game.state.caught.len(), game.world.battle.pokemon.len());
    let footer = [String::new(), look.dim(format!("Pokédex {caught}/{all}"))];
    [look.bold(trainer(game))]
        .into_iter()
        .chain(members)
        .chain(footer)
}

/// The icon, the name, and the level of the best Pokémon.
pub(super) fn trainer(game: &Adventure) -> String {
    let best = game.state.party.iter().map(Creature::level).max();
    format!(
        "{} {} L{}",
        &*game.world.rules.icon,
        game.trainer,
        best.unwrap_or(0)
    )
}

fn battle(
    view: &AdventureView,
    game: &Adventure,
    look: RenderOptions,
    progress: f32,
    ball: Option<Vec<String>>,
) -> Vec<String> {
    let (turn, whose) = match view.acting {
        None => (view.arena.turn() + 1, "your move"),
        Some(Side::Player) => (view.arena.turn(), "your move"),
        Some(Side::Foe) => (view.arena.turn(), "foe's move"),
    };
    let (time, label) = match view.timer {
        Some(timer) => (timer.saturating_sub(view.elapsed), " left"),
        None => (view.elapsed, ""),
    };
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    let aside = format!("turn {turn}, {whose}, {minutes}:{seconds:02}{label}");
    let mut rows = view
        .arena
        .draw(look, progress, &trainer(game), &aside, ball);
    if let Some(card) = view
        .arena
        .card(Side::Player)
        .filter(|_| rows.len() < look.height)
    {
        rows.push(look.dim(card.moves.join(", ")));
    }
    rows
}

/// It rocks from side to side, and is still by the end.
fn ball(world: &AdventureData, look: RenderOptions, progress: f32) -> Vec<String> {
    const ROCKING: [usize; 8] = [2, 0, 2, 4, 2, 0, 2, 2];
    let lean = ROCKING[widgets::between(0, 7, progress) as usize];
    let rows = look.art(Colour::Red, &world.rules.ball_art).into_iter();
    let columns = world
        .rules
        .ball_art
        .lines()
        .map(str::len)
        .max()
        .unwrap_or(0)
        + 4;
    let leaning = |row: String| layout::pad(&format!("{:lean$}{row}", ""), columns);
    rows.map(leaning).collect()
}
