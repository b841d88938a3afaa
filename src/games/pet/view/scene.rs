//! The whole scene: the framed picture, and the panel under it.

use super::{
    animations,
    canvas::{Canvas, FLOOR},
    controls::{self, Cursors},
    furnishings::BEFORE_PET,
    hotspot::Block,
    panel::Panel,
    room::Room,
    stats,
};
use crate::games::pet::{
    data::ProductKind,
    event::Event,
    game::PetGame,
    names::with_generation,
    state::{Action, Choice, Menu, Pet, Save, Screen, Visit},
};
use crate::{
    engine::{Colour, Game},
    ui::{FrameTime, RenderOptions, layout, widgets},
};

/// One of the menu, and the news.
const MIN_PANEL_ROWS: usize = 2;
/// The picture grows taller only if it leaves the panel this many.
const GOOD_PANEL_ROWS: usize = 4;
const BORDERS: usize = 2;

pub(super) struct Scene<'a> {
    pub game: &'a PetGame,
    pub cursors: &'a Cursors,
    pub showing: Option<&'a Event>,
    pub is_paused: bool,
    pub time: FrameTime,
}

impl Scene<'_> {
    /// The scene, and how many entries its menu has in a row.
    pub fn draw(&self, look: RenderOptions) -> (Block, usize) {
        let canvas = Canvas::within(
            look.width.saturating_sub(BORDERS),
            look.height.saturating_sub(BORDERS + GOOD_PANEL_ROWS),
        );
        let (width, height) = (canvas.width() + BORDERS, canvas.height() + BORDERS);
        let has_picture = look.width >= width && look.height >= height + MIN_PANEL_ROWS;
        let panel = self.panel(RenderOptions {
            width: look.width.min(width),
            ..look.with_height(
                look.height
                    .saturating_sub(if has_picture { height } else { 1 }),
            )
        });
        let stats = self
            .game
            .pet()
            .map(|pet| pet.stats(&self.game.data.biology.rules));
        let mut block = match (self.showing, stats) {
            (Some(Event::Stats(_)), Some(stats)) if has_picture => {
                let indent = " ".repeat(-canvas.left() as usize);
                let card = stats::card(&stats, look)
                    .into_iter()
                    .map(|row| indent.clone() + &row);
                let mut rows = layout::on_floor(card.collect(), canvas.height().min(7));
                rows.resize(canvas.height(), String::new());
                let mut rows = frame(self.game, look, &rows, canvas.width());
                rows.push(look.dim(" A key or a click goes back."));
                Block::of(rows)
            }
            (Some(Event::Stats(_)), Some(stats)) => Block::of(stats::card(&stats, look)),
            (_, stats) => {
                let selected = panel
                    .as_ref()
                    .and_then(|it| it.entries.get(it.highlighted?)?.choice.as_ref());
                let mut block = match has_picture {
                    true => self.framed(self.picture(canvas, selected), look),
                    false => Block::of(Vec::from_iter(
                        stats.map(|it| stats::status_line(&it, look)),
                    )),
                };
                block.append(panel.as_ref().map(Panel::draw).unwrap_or_default());
                block
            }
        };
        block.rows = layout::crop(block.rows, look);
        (block, panel.map_or(1, |panel| panel.across()))
    }

    fn panel(&self, look: RenderOptions) -> Option<Panel<'_>> {
        let prompt = self.game.prompt().filter(|_| !self.is_announcing_death())?;
        let entries = controls::entries(self.game, &prompt);
        Some(Panel {
            game: self.game,
            cursor: self.cursors.cursor(&prompt, &entries),
            highlighted: self.cursors.lit(&prompt, &entries),
            keys: self.cursors.keys,
            is_marked: self.cursors.marked.is_some(),
            is_paused: self.is_paused,
            prompt,
            entries,
            look,
        })
    }

    /// The rules know of a death before its story is told, and the screen must not give it away.
    fn is_announcing_death(&self) -> bool {
        let is_told = |event: &Event| matches!(event, Event::Died(_)) && self.time.progress >= 1.0;
        self.game.is_at_farewell() && !self.showing.is_none_or(is_told)
    }

    fn picture(&self, canvas: Canvas, selected: Option<&Choice>) -> Room {
        let (game, progress) = (self.game, self.time.progress);
        let mut room = Room::new(game.data, self.time.clock, canvas);
        if let Some(visit) = game.visit() {
            room.dress(&visit.save.pet);
            if !matches!(
                visit.screen,
                Screen::Menu(Menu::Food | Menu::Shop | Menu::Market | Menu::Album)
                    | Screen::Playing(_)
            ) {
                room.furnish(visit);
            }
        }
        let playing = self.showing.filter(|_| progress < 1.0);
        if playing.is_some_and(|event| animations::draw(&mut room, game, event, progress)) {
            return room;
        }
        match (self.showing, game.pet(), game.visit()) {
            (_, Some(pet), _) if self.is_announcing_death() => room.last_moments(pet),
            (Some(Event::Memorial { pets }), ..) if !pets.is_empty() => room.grave(),
            (_, _, Some(visit)) => {
                if let Some(Choice::Act(action)) = selected {
                    preview(&mut room, visit, action);
                }
                room.idle(game);
            }
            _ => room.idle(game),
        }
        room
    }

    fn framed(&self, room: Room, look: RenderOptions) -> Block {
        let (right, down) = (1 - room.canvas.left(), 1 - room.canvas.top());
        let hotspots = room.hotspots.into_iter().map(|it| it.moved(right, down));
        Block {
            rows: frame(
                self.game,
                look,
                &room.canvas.rows(look),
                room.canvas.width(),
            ),
            hotspots: hotspots.collect(),
        }
    }
}

/// Shows what the cursor is on: a dish or a ware on the counter, a hat on the pet.
fn preview(room: &mut Room, visit: &Visit, action: &Action) {
    let data = visit.data;
    let food = |id| {
        data.foods
            .get(id)
            .map(|food| (food.colour, &*food.bites[0]))
    };
    let shown = match (action, &visit.screen) {
        (Action::ShowPage(index), _) => return room.album_page(visit, *index),
        (Action::Wear(hat), _) => return room.hat = hat.as_ref().map(|id| &data.market[id]),
        (Action::BuyProduct(id, _), _) if data.market[id].kind == ProductKind::Hat => {
            return room.hat = Some(&data.market[id]);
        }
        (_, Screen::Which(_)) => None,
        (Action::BuyProduct(id, _) | Action::Treat(id), _) => {
            let product = &data.market[id];
            Some((product.colour, product.frame(0).trim_end()))
        }
        (Action::Feed(id), _) => food(id),
        (Action::Buy(item, _), _) => {
            let mut toys = data.games.iter().filter_map(|(_, game)| game.toy.as_ref());
            let toy = toys.find(|toy| toy.name == item.name.cast());
            let food = data.foods.get(&item.name.cast());
            let food = food.map(|food| (food.colour, &*food.bites[0]));
            food.or(toy.map(|toy| (Colour::Sand, &*toy.art)))
        }
        _ => None,
    };
    if let Some((colour, art)) = shown {
        room.canvas.stamp(BEFORE_PET + 2, FLOOR, colour, art);
    }
}

/// The frame, with the pet's name and meters set into it.
fn frame(game: &PetGame, look: RenderOptions, picture: &[String], inside: usize) -> Vec<String> {
    let mut rows = widgets::frame(look, Colour::Grey, picture, inside);
    let edge = |corner: char, left: &str, right: &str| {
        let left = layout::clip(left, inside.saturating_sub(layout::width(right) + 6));
        let gap = inside.saturating_sub(layout::width(&left) + layout::width(right) + 6);
        let [open, line, close] =
            [format!("{corner}-"), "-".repeat(gap), format!("-{corner}")].map(|it| look.dim(it));
        format!("{open} {left} {line} {right} {close}")
    };
    if let Some(Save { pet, diary, .. }) = game.visit().map(|visit| &visit.save) {
        let hunger = stats::hearts(look, Colour::Orange, pet.hunger.get());
        let happiness = stats::hearts(look, Colour::Pink, pet.happiness.get());
        let purse = match pet.stars.get() {
            0 => format!("${}", pet.money),
            stars => format!("${} {stars}*", pet.money),
        };
        rows[0] = edge(
            '.',
            &title(pet, diary.pet_day),
            &look.paint(Colour::Yellow, purse),
        );
        rows[picture.len() + 1] =
            edge('\'', &format!("food {hunger}"), &format!("fun {happiness}"));
    }
    rows
}

fn title(pet: &Pet, day: u64) -> String {
    // Terminals disagree about the width of an emoji, so such a name stays outside the frame.
    let is_plain = |c: char| c.is_ascii() || c.is_lowercase() || c.is_uppercase();
    let name = Some(pet.name.as_str()).filter(|name| name.chars().all(is_plain));
    let name = with_generation(name.unwrap_or(pet.form.as_str()), pet.generation.get());
    format!("{name}, day {day}")
}
