//! What one command line has drawn lately. A long script meets the same few questions and pictures
//! again and again, and so do the rows of a sheet.

use foldhash::HashMap;
use serde::Serialize;

use crate::{
    engine::Prompt,
    ui::{RenderOptions, View, banner, choices, layout},
};

const MAX_KEPT: usize = 256;

/// Each is its wrapped lines, joined. The command line settles the view and how it is drawn.
#[derive(Default)]
pub struct Drawings {
    banner: Option<String>,
    /// A prompt by all that is shown of it, and a picture by its event.
    others: HashMap<Vec<u8>, String>,
    key: Vec<u8>,
}

impl Drawings {
    pub fn banner(&mut self, view: &impl View, look: RenderOptions) -> &str {
        let draw = || banner::full(look, view.rating(), view.title(look), "Type quit");
        self.banner.get_or_insert_with(|| joined(&draw(), look))
    }

    pub fn prompt<C>(&mut self, prompt: &Prompt<C>, look: RenderOptions) -> &str {
        self.key.clear();
        self.add_to_key(&prompt.question, None);
        for item in prompt.shown() {
            self.add_to_key(&item.name, item.number);
            self.add_to_key(&item.note, None);
        }
        self.by_key(&|| joined(&choices::draw(prompt, look), look))
    }

    pub fn picture(
        &mut self,
        event: &impl Serialize,
        look: RenderOptions,
        draw: &dyn Fn() -> Vec<String>,
    ) -> serde_json::Result<&str> {
        self.key.clear();
        serde_json::to_writer(&mut self.key, event)?;
        Ok(self.by_key(&|| joined(&draw(), look)))
    }

    fn add_to_key(&mut self, text: &str, number: Option<u32>) {
        // No UTF-8 has these, so they show where the text ends, and no JSON is a prompt's key.
        const END: u8 = 0xFF;
        const NUMBER: u8 = 0xFE;
        self.key.extend_from_slice(text.as_bytes());
        match number.map(u32::to_le_bytes) {
            Some([a, b, c, d]) => self.key.extend_from_slice(&[NUMBER, a, b, c, d]),
            None => self.key.push(END),
        }
    }

    fn by_key(&mut self, draw: &dyn Fn() -> String) -> &str {
        if self.others.len() >= MAX_KEPT {
            self.others.clear();
        }
        self.others.entry(self.key.clone()).or_insert_with(draw)
    }
}

fn joined(lines: &[String], look: RenderOptions) -> String {
    layout::wrap_all(lines, look.width).join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::MenuItem;

    #[test]
    fn whatever_is_shown_tells_two_prompts_apart() {
        let (mut drawings, item) = (Drawings::default(), |name| MenuItem::new(name, ()));
        let look = RenderOptions::scrolling(false, false);
        let items = [
            item("ab"),
            item("a"),
            item("a").note("b"),
            item("a").number(1),
            item("a").number(2),
        ];
        for (question, item) in items.iter().flat_map(|it| [("Who?", it), ("Why?", it)]) {
            let prompt = Prompt::choice("test", question).with_items([item.clone()]);
            let afresh = choices::draw(&prompt, look).join("\n");
            assert_eq!(drawings.prompt(&prompt, look), afresh);
        }
    }
}
