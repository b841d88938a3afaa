//! A room's map, with the party beside it.

use super::{AdventureView, scenes, trainers};
use crate::{
    content::Id,
    engine::Colour,
    games::pokemon::{
        TOP_LEVEL,
        adventure::{
            Adventure,
            data::{AdventureData, Room, Spot, Tile, TrainerRole},
        },
    },
    ui::{RenderOptions, layout, widgets},
};

const MAP_COLUMNS: usize = 38;

/// A room as it was when last seen, which a walk through the door must not change too early.
#[derive(Default)]
pub(super) struct RoomPicture {
    room: Option<Id<Room>>,
    pub at: Spot,
    items: Vec<Spot>,
    trainers: Vec<(Spot, TrainerRole)>,
}

impl RoomPicture {
    pub fn of(game: &Adventure) -> Self {
        let state = &game.state;
        Self {
            room: Some(state.room.clone()),
            at: state.at,
            items: state.lying.iter().map(|&(spot, _)| spot).collect(),
            trainers: game
                .trainer_spots()
                .into_iter()
                .map(|(spot, id)| (spot, game.world.trainers[id].role))
                .collect(),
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
            _ if self.trainers.contains(&(spot, TrainerRole::Rival)) => ('R', None),
            _ if self.trainers.contains(&(spot, TrainerRole::Ordinary)) => ('T', None),
            _ if self.trainers.iter().any(|&(at, _)| at == spot) => ('L', None),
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
    at: Spot,
    look: RenderOptions,
) -> Vec<String> {
    let world = view.world;
    let Some((id, room)) = view.room.room.as_ref().and_then(|id| world.rooms.entry(id)) else {
        return Vec::new();
    };
    let title = format!("Room {}: {id}", world.room_number(id));
    let levels = format!("L{}-{}", room.levels.low(), room.levels.high());
    let mut rows = vec![widgets::heading(look, &title, &levels)];
    let map = view.room.rows(world, at, look);
    let fits = map.len() + 2 <= look.height && MAP_COLUMNS <= look.width;
    if fits {
        let columns = look.width.saturating_sub(MAP_COLUMNS + 2);
        let panel: Vec<String> = side_panel(game, look, columns).take(map.len()).collect();
        rows.extend(layout::beside(&map, &panel, MAP_COLUMNS + 2));
    }
    rows.push(trainers::next_line(game, look));
    rows.extend(trainers::others_line(game, look));
    rows.extend(
        fits.then(|| look.dim("@ you  L leader  R rival  T trainer  v exit  + heal  * item")),
    );
    rows
}

fn side_panel(
    game: &Adventure,
    look: RenderOptions,
    columns: usize,
) -> impl Iterator<Item = String> {
    let members = game.members(&game.state.party).into_iter().map(move |it| {
        // Where no bar fits, the name gives way to the figures.
        let (room, level) = (columns.saturating_sub(16), format!(" L{}", it.level));
        let gauge = match room >= 18 {
            true => widgets::health_bar(look, it.hp, it.max_hp, room),
            false => look.paint(
                widgets::health_colour(it.hp, it.max_hp),
                format!("{}/{}", it.hp, it.max_hp),
            ),
        };
        let left = columns.saturating_sub(layout::width(&gauge)).min(16);
        let label = layout::clip(it.name, left.saturating_sub(level.len() + 1).min(10)) + &level;
        let label = match it.hp {
            0 => look.dim(label),
            _ if it.status.is_some() => look.paint(Colour::Orange, label),
            _ => label,
        };
        layout::pad(&label, left) + &gauge
    });
    let (caught, all) = (game.state.caught.len(), game.world.battle.pokemon.len());
    let (held, leaders) = (
        game.badges().len(),
        game.world.trainers_in(TrainerRole::Leader).count(),
    );
    let cap = Some(game.level_cap()).filter(|&it| it < TOP_LEVEL);
    let cap = cap.map(|level| format!(", max L{level}"));
    let footer = [
        look.dim(format!(
            "Badges {held}/{leaders}{}",
            cap.unwrap_or_default()
        )),
        look.dim(format!("Coins {}", game.state.coins)),
        look.dim(format!("Pokédex {caught}/{all}")),
    ];
    [look.bold(scenes::trainer(game))]
        .into_iter()
        .chain(members)
        .chain(footer)
}
