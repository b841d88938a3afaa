//! Shares the terminal's rows among the scene, the words told and the prompt.

use std::{collections::BTreeMap, ops::Range};

use crate::ui::{Controls, RenderOptions, layout};

/// Rows that the scene leaves free even when they are empty, so that it keeps its size.
const RESERVED_ROWS: usize = 6;
const RESERVED_ROWS_WITHOUT_A_PROMPT: usize = 2;
const MAX_LINES_KEPT: usize = 200;

pub(super) struct Composed {
    pub rows: Vec<String>,
    /// Which of them are the scene.
    pub scene: Range<usize>,
}

#[derive(Default)]
pub(super) struct Page {
    /// Stands above the scene until the first answer.
    pub header: Option<String>,
    /// Words that the player has had time to read. They show where there is room.
    read: Vec<String>,
    /// Words that must be on screen, even at the scene's cost.
    unread: Vec<String>,
    /// Those of the words that are the last to be dropped, once read.
    vital: Vec<String>,
    /// Even vital words give way to the scene.
    is_scene_first: bool,
    /// An answer was given, so the next words start a clean page.
    stale: bool,
}

impl Page {
    pub fn tell(&mut self, words: Vec<String>) {
        if !words.is_empty() && self.stale {
            self.clear();
        }
        self.unread.extend(words);
    }

    pub fn tell_vital(&mut self, words: Vec<String>) {
        self.tell(words.clone());
        self.vital.extend(words);
    }

    pub fn put_scene_first(&mut self) {
        self.mark_read();
        self.is_scene_first = true;
    }

    /// Keeps only this answer's vital words.
    pub fn start_afresh(&mut self) {
        let (vital, is_old) = (std::mem::take(&mut self.vital), self.stale);
        self.clear();
        if !is_old {
            self.tell_vital(vital);
        }
    }

    pub fn clear(&mut self) {
        self.vital.clear();
        self.is_scene_first = false;
        self.read.clear();
        self.unread.clear();
        self.stale = false;
    }

    /// Takes out the lines that are in this text, or are its last word, whatever their colours.
    pub fn forget(&mut self, text: &str) {
        let known = || text.lines().chain(text.split_whitespace().next_back());
        for words in [&mut self.read, &mut self.unread] {
            words.retain(|line| known().all(|it| it != layout::uncoloured(line)));
        }
    }

    pub fn mark_read(&mut self) {
        self.read.append(&mut self.unread);
        let surplus = self.read.len().saturating_sub(MAX_LINES_KEPT);
        self.read.drain(..surplus);
    }

    pub fn turn(&mut self) {
        self.mark_read();
        self.stale = true;
    }

    /// Takes off a screenful of unread rows, if they cannot all fit above a footer this tall.
    pub fn overflow(&mut self, look: RenderOptions, footer_rows: usize) -> Option<Vec<String>> {
        let mut rows = layout::wrap_all(&self.unread, look.width);
        let screenful = look.height.saturating_sub(1);
        if rows.is_empty() || screenful == 0 || rows.len() + footer_rows <= look.height {
            return None;
        }
        self.unread = rows.split_off(screenful.min(rows.len()));
        self.read.clone_from(&rows);
        Some(rows)
    }

    /// `footer` ends the page; `tip` goes into it only if there is a row to spare.
    pub fn compose(
        &self,
        look: RenderOptions,
        controls: Controls,
        scene: impl FnOnce(RenderOptions) -> Vec<String>,
        footer: Vec<String>,
        tip: Option<String>,
    ) -> Composed {
        let header = layout::wrap_all(self.header.as_slice(), look.width);
        let unread = layout::wrap_all(&self.unread, look.width);
        let needed = header.len() + unread.len() + footer.len();
        let reserved = match controls {
            Controls::Keys => RESERVED_ROWS_WITHOUT_A_PROMPT,
            // Its scene has a row in place of the prompt.
            Controls::Playback => RESERVED_ROWS - 1,
            _ => RESERVED_ROWS,
        };
        let rows_of = |at: usize| layout::wrap(&self.read[at], look.width);
        let (vital, others): (Vec<_>, Vec<_>) = (0..self.read.len())
            .rev()
            .partition(|&at| self.vital.contains(&self.read[at]));
        let kept: usize = match self.is_scene_first {
            true => 0,
            false => vital.iter().map(|&at| rows_of(at).len()).sum(),
        };
        let room = look.height.saturating_sub((needed + kept).max(reserved));
        let mut scene = scene(look.with_height(room));
        if scene.len() > room {
            scene.clear();
        }

        let mut spare = look.height.saturating_sub(needed + scene.len());
        let mut read = BTreeMap::new();
        for at in vital.into_iter().chain(others) {
            let rows = rows_of(at);
            let Some(left) = spare.checked_sub(rows.len()) else {
                break;
            };
            spare = left;
            read.insert(at, rows);
        }
        let words: Vec<String> = read.into_values().flatten().chain(unread).collect();
        let mut if_spare = |row: Option<String>| {
            let row = row.filter(|_| spare > 0);
            spare -= usize::from(row.is_some());
            Vec::from_iter(row)
        };
        let below_scene = if_spare((!scene.is_empty()).then(String::new));
        let below_words = if_spare((!words.is_empty()).then(String::new));
        let tip = if_spare(tip);
        Composed {
            scene: header.len()..header.len() + scene.len(),
            rows: [header, scene, below_scene, words, below_words, footer, tip].concat(),
        }
    }
}
