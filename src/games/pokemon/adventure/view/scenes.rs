//! The adventure's pictures: the porch, a battle, a throw, an evolution.

use super::{AdventureView, Showing, room, trainers};
use crate::{
    content::Id,
    engine::Colour,
    games::pokemon::{
        adventure::{Adventure, data::AdventureData},
        data::SpeciesData,
        view::{SPRITE_ROWS, portrait},
    },
    ui::{RenderOptions, layout, widgets},
};

pub(super) fn draw(
    view: &AdventureView,
    game: &Adventure,
    look: RenderOptions,
    progress: f32,
) -> Vec<String> {
    let world = view.world;
    match view.showing {
        Showing::Porch => porch(world, look),
        Showing::Room => room::draw(view, game, view.room.at, look),
        Showing::Walk(ref path) => {
            let step = widgets::between(0, path.len() as u32 - 1, progress);
            room::draw(view, game, path[step as usize], look)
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
            poster(
                "The last exit",
                layout::centre_block(&art, look.width),
                look,
            )
        }
        Showing::Champion => {
            let art = look.art(Colour::Yellow, &world.rules.league_art);
            poster("Champion!", layout::centre_block(&art, look.width), look)
        }
        Showing::Species(name) => poster(
            name,
            portrait(&world.battle, &Id::new(name), look, look.width),
            look,
        ),
        Showing::Trainer(ref info) => trainers::draw(game, info, look),
    }
}

fn poster(title: &str, picture: Vec<String>, look: RenderOptions) -> Vec<String> {
    let mut rows = vec![widgets::heading(look, title, "")];
    if picture.len() < look.height && layout::widest(&picture) <= look.width {
        rows.extend(layout::on_floor(picture, SPRITE_ROWS.min(look.height - 1)));
    }
    rows
}

/// The starters side by side: their sprites if all of those fit, and else small pictures.
fn porch(world: &AdventureData, look: RenderOptions) -> Vec<String> {
    let (data, rules) = (&world.battle, &world.rules);
    let sprite = |id: &Id<SpeciesData>| portrait(data, id, look, 0);
    let small = |id: &Id<SpeciesData>| {
        let art = rules
            .small_starters
            .get(id)
            .map_or(&*rules.ball_art, |art| art);
        look.art(data.type_colour(&data.pokemon[id].types[0]), art)
    };
    let line_up = |pictures: Vec<Vec<String>>| {
        let height = pictures.iter().map(Vec::len).max().unwrap_or(0);
        pictures.into_iter().fold(Vec::new(), |left, picture| {
            let offset = layout::widest(&left) + usize::from(!left.is_empty()) * 2;
            layout::beside(&left, &layout::on_floor(picture, height), offset)
        })
    };
    let mut picture = line_up(rules.starters.iter().map(sprite).collect());
    if layout::widest(&picture) > look.width || picture.len() >= look.height {
        picture = line_up(rules.starters.iter().map(small).collect());
    }
    let title = format!("Room 1: {}", rules.first_room);
    poster(&title, layout::centre_block(&picture, look.width), look)
}

/// The icon, the name, and the level of the best Pokémon.
pub(super) fn trainer(game: &Adventure) -> String {
    format!(
        "{} {} L{}",
        &*game.world.rules.icon,
        game.trainer,
        game.state.best_level()
    )
}

fn battle(
    view: &AdventureView,
    game: &Adventure,
    look: RenderOptions,
    progress: f32,
    ball: Option<Vec<String>>,
) -> Vec<String> {
    let (place, timer) = match &view.opponent {
        Some(it) => (format!("against {}", it.name), None),
        None => ("in the wild".to_owned(), view.timer),
    };
    let title = format!("{} {} {place}", &*game.world.rules.icon, game.trainer);
    let left = timer.map(|it| it.saturating_sub(view.elapsed).as_secs());
    let clock = left.map(|it| format!(", {}:{:02} left", it / 60, it % 60));
    let heading = (title.as_str(), clock.as_deref().unwrap_or_default());
    view.arena
        .draw_with(look, progress, heading, ball.as_deref())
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
