//! A prompt, and how it is to be asked.

use super::display::render_options;
use crate::{
    engine::{GlobalVerb, Prompt, PromptKind},
    runtime::running_game::RunningGame,
    ui::{Controls, Keys, RenderOptions, View, layout},
};

/// dialoguer panics in a window much smaller than this.
const MIN_DIALOG_WIDTH: usize = 20;
const MIN_DIALOG_HEIGHT: usize = 6;

pub(super) struct Question<'a> {
    pub prompt: Prompt<()>,
    pub look: RenderOptions,
    pub controls: Controls,
    pub keys: Keys,
    /// Whether some text is an answer as it stands.
    pub accepts: &'a dyn Fn(&str) -> bool,
}

impl<'a> Question<'a> {
    /// One that no view has a say in.
    pub fn typed<C>(
        prompt: &Prompt<C>,
        look: RenderOptions,
        accepts: &'a dyn Fn(&str) -> bool,
    ) -> Self {
        Self {
            prompt: prompt.without_choices(),
            look,
            controls: Controls::Typed,
            keys: Keys::Words,
            accepts,
        }
    }

    pub fn of_game<V: View, C>(
        running: &RunningGame<V>,
        prompt: &Prompt<C>,
        accepts: &'a dyn Fn(&str) -> bool,
    ) -> Self {
        Self {
            controls: running.controls(),
            keys: running.settings().keys,
            ..Self::typed(prompt, render_options(running), accepts)
        }
    }

    pub fn is_secret(&self) -> bool {
        self.controls == Controls::Secret
    }

    /// Where text is asked for, every letter is a letter.
    pub fn is_button(&self, letter: char) -> bool {
        self.keys == Keys::Buttons
            && self.prompt.kind != PromptKind::Text
            && "asdASD".contains(letter)
    }

    pub fn listed(&self) -> Vec<String> {
        self.prompt.listed().map(|it| it.name.to_string()).collect()
    }

    pub fn completions(&self) -> Vec<String> {
        let names = self.prompt.items.iter().map(|item| item.name.to_string());
        let global = GlobalVerb::whole_answers().map(String::from);
        names.chain(global).collect()
    }

    pub fn has_room_for_dialog(&self) -> bool {
        self.look.width >= MIN_DIALOG_WIDTH && self.look.height >= MIN_DIALOG_HEIGHT
    }

    pub fn heading(&self) -> Vec<String> {
        layout::wrap(&self.look.bold(&self.prompt.question), self.look.width)
    }

    /// All of them if they can fit. A longer list scrolls in half of the screen.
    pub fn menu_rows(&self) -> usize {
        let (count, height) = (self.prompt.listed().count(), self.look.height);
        match self.heading().len() + 1 + count <= height {
            true => count,
            false => height / 2,
        }
    }
}
