//! The jukebox's list as a menu: its highlight, a number being typed, and what is in view.

use std::ops::Range;

use crate::ui::Key;

#[derive(Default)]
pub struct Menu {
    /// Shown until the next key.
    pub notice: String,
    songs: usize,
    playing: usize,
    highlight: usize,
    typed: Option<usize>,
    in_view: Range<usize>,
    /// The row of the screen that shows the first song in view.
    first_row: usize,
}

impl Menu {
    pub fn highlight(&self) -> usize {
        self.highlight
    }

    /// A number that may yet get another digit.
    pub fn typed(&self) -> Option<usize> {
        self.typed
    }

    /// The highlight moves on with the music, unless it has been moved away.
    pub fn follow(&mut self, playing: usize, songs: usize) {
        if songs != self.songs || (self.highlight == self.playing && self.typed.is_none()) {
            self.highlight = playing;
        }
        (self.playing, self.songs) = (playing, songs);
    }

    /// The song that this key picks, if it picks one.
    pub fn press(&mut self, key: Key) -> Option<usize> {
        self.notice.clear();
        let typed = self.typed.take().unwrap_or(0);
        match key {
            Key::Up => self.highlight = (self.highlight + self.songs - 1) % self.songs,
            Key::Down => self.highlight = (self.highlight + 1) % self.songs,
            Key::Enter => return Some(self.highlight),
            Key::Backspace => return self.type_number(typed / 10),
            Key::Click { row, .. } => return self.click(row),
            // Whoever skips has stopped choosing.
            Key::Left | Key::Right | Key::Escape | Key::Char('n' | 'b') => {
                self.highlight = self.playing;
            }
            Key::Char(c) => return self.type_number(typed * 10 + c.to_digit(10)? as usize),
        }
        None
    }

    /// Picks as soon as no further digit could follow.
    fn type_number(&mut self, number: usize) -> Option<usize> {
        let song = number.checked_sub(1)?;
        if song >= self.songs {
            self.notice = format!("There is no track {number}.");
            return None;
        }
        self.highlight = song;
        self.typed = Some(number).filter(|number| number * 10 <= self.songs);
        self.typed.is_none().then_some(song)
    }

    /// The rows above and below the list turn its pages.
    fn click(&mut self, row: usize) -> Option<usize> {
        let (Range { start, end }, page) = (self.in_view.clone(), self.in_view.len());
        match (row + 1).checked_sub(self.first_row)? {
            0 if start > 0 => self.highlight = start.saturating_sub(page),
            place if (1..=page).contains(&place) => {
                self.highlight = start + place - 1;
                return Some(self.highlight);
            }
            place if place == page + 1 && end < self.songs => {
                self.highlight = (end + page).min(self.songs) - 1;
            }
            _ => {}
        }
        None
    }

    /// The songs to show from this row on. The list moves only to keep the highlight in view.
    pub fn scroll(&mut self, first_row: usize, room: usize) -> Range<usize> {
        let room = room.min(self.songs);
        let start = self.in_view.start.min(self.highlight);
        let start = start.max((self.highlight + 1).saturating_sub(room));
        let start = start.min(self.songs - room);
        (self.first_row, self.in_view) = (first_row, start..start + room);
        self.in_view.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn menu_of(songs: usize) -> Menu {
        let mut menu = Menu::default();
        menu.follow(0, songs);
        menu
    }

    #[test]
    fn a_number_picks_once_it_is_whole() {
        for (keys, picked) in [
            ("3", vec![2]),
            ("1", vec![]),
            ("1\r", vec![0]),
            ("012", vec![11]),
            ("25", vec![24]),
            ("26", vec![]),
            ("1x4", vec![3]),
        ] {
            let mut menu = menu_of(25);
            let key = |c| if c == '\r' { Key::Enter } else { Key::Char(c) };
            let picks = keys.chars().filter_map(|c| menu.press(key(c)));
            assert_eq!(Vec::from_iter(picks), picked, "{keys}");
        }
    }

    #[test]
    fn a_click_picks_the_song_on_its_row_or_turns_the_page() {
        let mut menu = menu_of(25);
        let mut click = |row| {
            menu.scroll(6, 10);
            (
                menu.press(Key::Click { column: 9, row }),
                menu.scroll(6, 10),
            )
        };
        assert_eq!(click(5), (None, 0..10));
        assert_eq!(click(15), (Some(9), 0..10));
        assert_eq!(click(16), (None, 10..20));
        assert_eq!(click(16), (None, 15..25));
        assert_eq!(click(6), (Some(15), 15..25));
        assert_eq!(click(5), (None, 5..15));
        assert_eq!(click(0), (None, 5..15));
    }

    #[test]
    fn the_music_does_not_take_the_highlight_from_someone_who_is_choosing() {
        let mut menu = menu_of(25);
        menu.follow(1, 25);
        assert_eq!(menu.highlight(), 1);
        menu.press(Key::Up);
        menu.press(Key::Up);
        menu.follow(2, 25);
        assert_eq!(menu.press(Key::Enter), Some(24));
    }
}
