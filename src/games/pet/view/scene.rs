//! The whole scene: the framed screen, the menu, a line of news and the keys.

use super::{
    PetView, animations,
    canvas::{self, FLOOR},
    controls::{self, Entry},
    room::Room,
    stats,
};
use crate::games::pet::{
    event::Event,
    game::PetGame,
    state::{Menu, Pet, Screen},
};
use crate::{
    content::Id,
    engine::{Colour, Game, PromptKind},
    ui::{FrameTime, RenderOptions, layout, widgets},
};

const INSIDE: usize = canvas::WIDTH as usize;
const WIDTH: usize = INSIDE + 2;
const SCREEN_ROWS: usize = canvas::HEIGHT as usize + 2;
/// One of the menu, and the news.
const MIN_PANEL_ROWS: usize = 2;

pub(super) fn draw(
    view: &PetView,
    game: &PetGame,
    look: RenderOptions,
    time: FrameTime,
) -> Vec<String> {
    let has_screen = look.width >= WIDTH && look.height >= SCREEN_ROWS + MIN_PANEL_ROWS;
    let room = look
        .height
        .saturating_sub(if has_screen { SCREEN_ROWS } else { 1 });
    let below = RenderOptions {
        width: look.width.min(WIDTH),
        ..look.with_height(room)
    };
    let (panel, selected) = match is_announcing_death(view, game, time) {
        true => Default::default(),
        false => panel(view, game, below),
    };
    let stats = match &view.showing {
        Some(Event::Stats(_)) => game.pet().map(|pet| pet.stats(&game.data.biology.rules)),
        _ => None,
    };
    let mut rows = match (has_screen, stats) {
        (true, Some(stats)) => {
            let keys = vec![look.dim(" Any key goes back.")];
            [frame(game, look, &stats::card(&stats, look)), keys].concat()
        }
        (true, None) => {
            let picture = picture(view, game, selected, time).canvas.rows(look);
            [frame(game, look, &picture), panel].concat()
        }
        (false, Some(stats)) => stats::card(&stats, look),
        (false, None) => {
            let glance = |pet: &Pet| stats::status_line(&pet.stats(&game.data.biology.rules), look);
            game.pet().map(glance).into_iter().chain(panel).collect()
        }
    };
    rows.truncate(look.height);
    rows.iter()
        .map(|row| layout::clip(row, look.width))
        .collect()
}

/// The rules know of a death before its story is told, and the screen must not give it away.
fn is_announcing_death(view: &PetView, game: &PetGame, time: FrameTime) -> bool {
    let is_told = |event: &Event| matches!(event, Event::Died(_)) && time.progress >= 1.0;
    game.is_at_farewell() && !view.showing.as_ref().is_none_or(is_told)
}

fn picture(view: &PetView, game: &PetGame, selected: Option<String>, time: FrameTime) -> Room {
    let mut room = Room::new(game.data, time.clock);
    let playing = view.showing.as_ref().filter(|_| time.progress < 1.0);
    if playing.is_some_and(|event| animations::draw(&mut room, game, event, time.progress)) {
        return room;
    }
    match (&view.showing, game.pet()) {
        (_, Some(pet)) if is_announcing_death(view, game, time) => room.home(pet),
        (Some(Event::Memorial { pets }), _) if !pets.is_empty() => room.grave(),
        _ => room.idle(game),
    }
    if let Some(Screen::Menu(Menu::Food | Menu::Shop)) = game.visit().map(|visit| &visit.screen) {
        let id = Id::new(&selected.unwrap_or_default());
        let food = game.data.foods.get(&id).map(|f| (f.colour, &f.bites[0]));
        let mut toys = game.data.games.iter().filter_map(|(_, g)| g.toy.as_ref());
        let toy = toys.find(|toy| toy.name == id.cast());
        if let Some((colour, art)) = food.or(toy.map(|toy| (Colour::Sand, &toy.art))) {
            room.canvas.stamp(21, FLOOR, colour, art);
        }
    }
    room
}

/// The frame, with the pet's name and meters set into it.
fn frame(game: &PetGame, look: RenderOptions, picture: &[String]) -> Vec<String> {
    let mut rows = widgets::frame(look, Colour::Grey, picture, INSIDE);
    let edge = |corner: char, left: &str, right: &str| {
        let left = layout::clip(left, INSIDE.saturating_sub(layout::width(right) + 6));
        let gap = INSIDE.saturating_sub(layout::width(&left) + layout::width(right) + 6);
        let (open, close) = (
            look.dim(format!("{corner}-")),
            look.dim(format!("-{corner}")),
        );
        format!(
            "{open} {left} {} {right} {close}",
            look.dim("-".repeat(gap))
        )
    };
    if let Some(pet) = game.visit().map(|visit| &visit.save.pet) {
        let hunger = stats::hearts(look, Colour::Orange, pet.hunger.get());
        let happiness = stats::hearts(look, Colour::Pink, pet.happiness.get());
        // Terminals disagree about the width of an emoji, so such a name stays outside the frame.
        let name = Some(pet.name.as_str()).filter(|name| name.is_ascii());
        let name = name.unwrap_or(pet.form.as_str());
        let title = format!("{name}, day {}", pet.age_days() + 1);
        rows[0] = edge(
            '.',
            &title,
            &look.paint(Colour::Yellow, format!("${}", pet.money)),
        );
        rows[SCREEN_ROWS - 1] = edge('\'', &format!("food {hunger}"), &format!("fun {happiness}"));
    }
    rows
}

/// What stands under the screen, and the entry that the cursor is on.
fn panel(view: &PetView, game: &PetGame, look: RenderOptions) -> (Vec<String>, Option<String>) {
    let Some(prompt) = game.prompt().filter(|p| p.kind != PromptKind::Text) else {
        return (Vec::new(), None);
    };
    let entries = controls::entries(&prompt);
    let key =
        |key: char, does: &str| format!("{} {does}", look.shout(Colour::Cyan, format!("({key})")));
    let question = format!(" {}", look.bold(&prompt.question));
    if let Some(Screen::Playing(mini_game)) = game.visit().map(|visit| &visit.screen) {
        let keys = ['A', 'S']
            .into_iter()
            .zip(&entries)
            .map(|(k, e)| key(k, &e.label));
        let keys: Vec<String> = keys.chain([key('D', "back")]).collect();
        let score = look.dim(format!(" {}: {} won", mini_game.game, mini_game.points));
        return (vec![question, format!(" {}", keys.join("  ")), score], None);
    }
    let cursor = view.cursors.cursor(&prompt, &entries);
    let selected = entries.get(cursor);
    let mut rows = grid(
        &entries,
        cursor,
        look.with_height(look.height.saturating_sub(2).max(1)),
    );
    // Notes take the question's line, so it moves above the menu if there is a row to spare.
    let has_notes = entries.iter().any(|entry| !entry.note.is_empty());
    let is_headed = has_notes && rows.len() + 3 <= look.height;
    if is_headed {
        rows.insert(0, question.clone());
    }
    let headline = match selected.filter(|entry| is_headed || !entry.note.is_empty()) {
        _ if view.auto_tick.paused => " Paused until you press a key.".to_owned(),
        Some(entry) => format!(" {}", entry.note),
        None => question,
    };
    let keys = [
        key('A', "ok"),
        key('S', "next"),
        key('D', "back"),
        look.dim("? help"),
    ];
    rows.extend([headline, format!(" {}", keys.join(" "))]);
    (rows, selected.map(|entry| entry.answer.clone()))
}

/// Up to four across. Where the rows do not all fit, those around the cursor, and a mark.
fn grid(entries: &[Entry], cursor: usize, look: RenderOptions) -> Vec<String> {
    let widest = entries
        .iter()
        .map(|e| layout::width(&e.label))
        .max()
        .unwrap_or(0);
    let across = (look.width.saturating_sub(1) / (widest + 2)).clamp(1, 4);
    let cell = |(at, entry): (usize, &Entry)| {
        let label = match (at == cursor, entry.available) {
            (true, _) => look.shout(Colour::Cyan, format!(">{}", entry.label)),
            (false, true) => format!(" {}", entry.label),
            (false, false) => look.dim(format!(" {}", entry.label)),
        };
        layout::pad(&label, look.width.saturating_sub(2) / across)
    };
    let cells: Vec<String> = entries.iter().enumerate().map(cell).collect();
    let all = cells.chunks(across).map(|row| format!(" {}", row.concat()));
    let first = cursor / across / look.height * look.height;
    let mut rows: Vec<String> = all.skip(first).take(look.height).collect();
    let more_below = (first + rows.len()) * across < entries.len();
    if let Some(row) = rows.last_mut().filter(|_| more_below) {
        row.push_str(&look.dim('v'));
    }
    if let Some(row) = rows.first_mut().filter(|_| first > 0) {
        *row = layout::pad(row.trim_end(), look.width.saturating_sub(1)) + &look.dim('^');
    }
    rows
}
