//! What stands under the picture: the menu, a line of news, and the buttons.

use strum::IntoEnumIterator;

use super::{
    buttons::Button,
    controls::{self, Entry},
    hotspot::{Block, Target},
};
use crate::games::pet::{
    game::PetGame,
    state::{Choice, Menu, MiniGameState, Screen},
};
use crate::{
    engine::{Colour, Prompt},
    ui::{Keys, RenderOptions, layout},
};

const MAX_ACROSS: usize = 6;

pub(super) struct Panel<'a> {
    pub game: &'a PetGame,
    pub prompt: Prompt<Choice>,
    pub entries: Vec<Entry>,
    pub cursor: usize,
    pub highlighted: Option<usize>,
    pub keys: Keys,
    /// Another A would choose the entry under the cursor.
    pub is_marked: bool,
    pub is_paused: bool,
    pub look: RenderOptions,
}

impl Panel<'_> {
    /// How many entries stand in a row.
    pub fn across(&self) -> usize {
        let widest = self.entries.iter().map(|it| layout::width(&it.label)).max();
        (self.look.width.saturating_sub(1) / (widest.unwrap_or(0) + 2)).clamp(1, MAX_ACROSS)
    }

    pub fn draw(&self) -> Block {
        let (look, screen) = (self.look, self.game.visit().map(|visit| &visit.screen));
        let question = format!(" {}", look.bold(&self.prompt.question));
        if let Some(Screen::Playing(mini_game)) = screen {
            return self.guesses(question, mini_game);
        }
        let has_notes = self.entries.iter().any(|entry| !entry.note.is_empty());
        let note = match self.highlighted {
            Some(at) => &self.entries[at].note,
            None if has_notes => "An arrow shows the cursor.",
            None => "",
        };
        let mut news = match note {
            _ if self.is_paused => vec![" Paused, so no harm comes. Press a key.".to_owned()],
            _ if self.is_marked
                && let Some(entry) = self.entries.get(self.cursor) =>
            {
                let line = format!(" Press A again for {}.", entry.label);
                vec![look.paint(Colour::Yellow, line)]
            }
            "" if !has_notes => vec![question.clone()],
            note => layout::wrap(&format!(" {note}"), look.width),
        };
        match screen {
            Some(Screen::Menu(Menu::Main)) => news.extend(self.wish()),
            // So that the menu keeps its size as the cursor moves.
            Some(Screen::Menu(Menu::Album)) => news.resize(2, String::new()),
            _ => {}
        }
        news.truncate(look.height.saturating_sub(2).clamp(1, 2));

        let room = look.height.saturating_sub(news.len() + 1).max(1);
        let (grid, next_page) = self.grid(room);
        let is_headed = has_notes && grid.rows.len() < room;
        if !is_headed && note.is_empty() && has_notes && !self.is_paused && !self.is_marked {
            news[0].clone_from(&question);
        }
        let mut block = Block::of(Vec::from_iter(is_headed.then_some(question)));
        block.append(grid);
        block.rows.extend(news);
        block.push_row(self.buttons(next_page));
        // Only where it leaves a row for what was last said.
        let has_room = block.rows.len() + 1 < look.height;
        block.rows.extend(self.tip().filter(|_| has_room));
        block
    }

    fn wish(&self) -> Option<String> {
        let save = &self.game.visit()?.save;
        let says = &self.game.data.wishes[save.diary.wish.as_ref()?].says;
        let star = self.look.paint(Colour::Yellow, '*');
        Some(format!(" {star} {} {says}.", save.pet.name))
    }

    fn guesses(&self, question: String, mini_game: &MiniGameState) -> Block {
        let mut block = Block::of(vec![question]);
        let guesses = self.entries.iter().enumerate().flat_map(|(at, entry)| {
            let label = match at {
                0 => format!("< {}", entry.label),
                _ => format!("{} >", entry.label),
            };
            self.button(&label, Target::Entry(at))
        });
        block.push_row(guesses);
        let score = format!(" {}: {} won", mini_game.game, mini_game.points);
        block.rows.push(self.look.dim(score));
        // In a short window the score gives way to the buttons.
        block
            .rows
            .truncate(self.look.height.saturating_sub(1).max(2));
        block.push_row(self.buttons(None));
        block
    }

    /// The three buttons, and as many of their words and neighbours as fit.
    fn buttons(&self, next_page: Option<usize>) -> Vec<(String, Option<Target>)> {
        let deed = |button: Button| match (button, button.guess(&self.prompt)) {
            (Button::D, Some(_)) => "leave",
            (_, Some(guess)) => guess,
            (Button::A, _) if self.is_marked => "again!",
            (Button::A, _) => "choose",
            (Button::S, _) => "next",
            (Button::D, _) if controls::can_go_back(&self.prompt) => "back",
            (Button::D, _) => "top",
        };
        let row = |has_words: bool, has_help: bool| {
            let three = Button::iter().map(|button| match has_words {
                true => (format!("{button} {}", deed(button)), Target::Button(button)),
                false => (button.to_string(), Target::Button(button)),
            });
            let more = next_page.map(|at| ("More".to_owned(), Target::Page(at)));
            let help = has_help.then(|| ("Help".to_owned(), Target::Answer("help".to_owned())));
            let all = three.chain(more).chain(help);
            let all = all.flat_map(|(label, target)| self.button(&label, target));
            let switch = self.look.dim(format!("Tab: {}", self.keys.other()));
            Vec::from_iter(all.chain([(switch, Some(Target::Answer(self.keys.switch())))]))
        };
        let fits = |row: &Vec<(String, _)>| {
            row.iter()
                .map(|(text, _)| layout::width(text))
                .sum::<usize>()
                < self.look.width
        };
        let mut rows = [true, false]
            .into_iter()
            .map(|has_words| row(has_words, true));
        rows.find(fits).unwrap_or_else(|| row(false, false))
    }

    fn tip(&self) -> Option<String> {
        let tip = match (self.prompt.id, self.keys) {
            ("market", _) => " Click to look, and again to buy.",
            (_, Keys::Words) => " Click, type, or use the arrows. a, s and d wait for Enter.",
            (_, Keys::Buttons) => return None,
        };
        layout::fits(tip, self.look.width).then(|| self.look.dim(tip))
    }

    fn button(&self, label: &str, target: Target) -> [(String, Option<Target>); 2] {
        let text = self.look.paint(Colour::Cyan, format!("[{label}]"));
        [(text, Some(target)), (" ".to_owned(), None)]
    }

    /// The page that the cursor is on, and the first entry of the next if there are several.
    fn grid(&self, rows: usize) -> (Block, Option<usize>) {
        let (look, across) = (self.look, self.across());
        let cell = |(at, entry): &(usize, &Entry)| {
            let label = match (Some(*at) == self.highlighted, entry.available) {
                (true, _) => look.shout(Colour::Cyan, format!(">{}", entry.label)),
                // Where A would choose, though Enter would not.
                (false, _) if *at == self.cursor => look.dim('·') + &entry.label,
                (false, true) => format!(" {}", entry.label),
                (false, false) => look.dim(format!(" {}", entry.label)),
            };
            let width = look.width.saturating_sub(1) / across;
            (layout::pad(&label, width), Some(Target::Entry(*at)))
        };
        let (per_page, count) = (rows * across, self.entries.len());
        let first = self.cursor / per_page * per_page;
        let shown = Vec::from_iter(self.entries.iter().enumerate().skip(first).take(per_page));
        let mut block = Block::default();
        shown
            .chunks(across)
            .for_each(|row| block.push_row(row.iter().map(cell)));
        if count <= per_page {
            return (block, None);
        }
        // A short last page keeps the buttons where they were.
        block.rows.resize(rows, String::new());
        let next = first + per_page;
        (block, Some(if next < count { next } else { 0 }))
    }
}
