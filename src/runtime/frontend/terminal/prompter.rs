//! Gets one answer: from a typed line, a menu, or single keys.

use std::io;

use super::{
    dialog::{Dialog, Outcome, can_search},
    editor::{CARET, LineEditor},
    keys::Keystroke,
    question::Question,
    screen::Footer,
    window::{POLL_INTERVAL, Window},
};
use crate::{
    engine::PromptKind,
    runtime::{
        frontend::tty,
        global_command::{GlobalCommand, Venue, bug_note},
        signals,
    },
    ui::{Controls, Key, RenderOptions, choices, layout},
};

/// What the choices leave for the reply to a wrong answer.
const ROWS_FOR_A_REPLY: usize = 3;
const TIP: &str = "  Enter: menu   Tab: complete   help   quit";
const SECRET_TIP: &str = "  What you type is hidden. Enter sends it.";

pub(super) enum Reply {
    /// No key came.
    Idle,
    Edited,
    /// A key or a click for the view.
    Press(Key),
    Answer(String),
    MenuClosed,
    EndOfInput,
    Suspend,
}

#[derive(Default, PartialEq, Eq)]
enum Mode {
    /// As the controls say.
    #[default]
    Usual,
    /// Opened with `:`.
    Line,
    /// With its answers.
    Menu(Vec<String>),
}

/// What is half typed stays while the clock gives answers of its own.
#[derive(Default)]
pub(super) struct Prompter {
    editor: LineEditor,
    mode: Mode,
    dialog: Option<Dialog>,
    /// Only arrows have come since one walked, so Up is not a wish for the history.
    is_walking: bool,
    /// No choice spends anything, so a menu may open with its first entry highlighted.
    is_browsing: bool,
}

impl Prompter {
    pub fn for_browsing() -> Self {
        Self {
            is_browsing: true,
            ..Self::default()
        }
    }

    pub fn is_typing(&self) -> bool {
        self.dialog.is_some() || self.mode != Mode::Usual || !self.editor.text().is_empty()
    }

    /// A line opened with `:` is whole, whatever came before it.
    pub fn is_typing_bare(&self) -> bool {
        self.mode == Mode::Usual && self.is_typing()
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    /// Opens the menu of the choices, if there can be one.
    pub fn open_menu(&mut self, question: &Question) {
        let answers = question.listed();
        let is_wanted = question.controls.shows_prompt() && !question.is_secret();
        let fits = layout::width(self.editor.text()) < question.look.width / 2;
        if is_wanted && fits && !answers.is_empty() && question.has_room_for_dialog() {
            self.mode = Mode::Menu(answers);
        }
    }

    /// What was typed into it goes to the editor.
    pub fn close_dialog(&mut self, window: &mut Window) {
        if let Some(mut dialog) = self.dialog.take_if(|it| it.can_close()) {
            self.editor.set_text(dialog.close());
            window.screen.invalidate();
        }
    }

    /// The question and its choices, which get their rows before the scene does.
    pub fn choice_rows(&self, question: &Question) -> Vec<String> {
        let look = question.look;
        if !question.controls.shows_prompt() {
            return Vec::new();
        }
        let room = look.height.saturating_sub(ROWS_FOR_A_REPLY);
        choices::draw(&question.prompt, look.with_height(room))
    }

    /// `compose` makes the page that ends in the rows given, and the tip if there is room.
    pub fn draw(
        &mut self,
        window: &mut Window,
        question: &Question,
        compose: &mut dyn FnMut(Vec<String>, Option<String>) -> Vec<String>,
    ) -> io::Result<()> {
        let look = question.look;
        if let Mode::Menu(answers) = &self.mode
            && (*answers != question.listed() || !question.has_room_for_dialog())
        {
            self.close_dialog(window);
            self.mode = Mode::Usual;
        }
        let is_menu = matches!(self.mode, Mode::Menu(_));
        let rows = if is_menu {
            let free = question.menu_rows() + 1;
            let mut rows = compose(
                [question.heading(), vec![String::new(); free]].concat(),
                None,
            );
            rows.truncate(rows.len().saturating_sub(free));
            rows
        } else {
            let tip = self.tip(question).map(|tip| look.dim(tip));
            compose(self.choice_rows(question), tip)
        };

        window.take_over()?;
        if !window.screen.can_draw_in_place(&rows, tty::size()) {
            self.close_dialog(window);
        }
        if self.dialog.is_some() {
            return window.draw(&rows, Footer::Dialog);
        }
        // A key that has been put back is one for the editor.
        let can_open = !window.keyboard.has_unread() && signals::caught().is_none();
        let is_dialog_line = question.controls == Controls::Dialoguer
            && question.has_room_for_dialog()
            && self.editor.text().is_empty();
        let is_dialog_menu = is_menu && can_search(&labels(window, question), self.editor.text());
        if !can_open || !(is_dialog_menu || is_dialog_line) {
            return window.draw(&rows, self.footer(question));
        }
        let text = String::new();
        window.draw(&rows, Footer::Line { text, cursor: 0 })?;
        window.set_mouse(false);
        self.dialog = Some(self.open_dialog(window, question, is_menu)?);
        Ok(())
    }

    fn tip(&self, question: &Question) -> Option<&'static str> {
        match question.prompt.kind {
            _ if question.is_secret() => Some(SECRET_TIP),
            _ if !question.controls.shows_prompt() => None,
            PromptKind::Text => None,
            PromptKind::Choice | PromptKind::Confirm => Some(TIP),
        }
    }

    fn footer(&self, question: &Question) -> Footer {
        if !question.controls.shows_prompt() && !self.is_typing() {
            Footer::Empty
        } else if question.is_secret() {
            let (text, cursor) = (CARET.to_owned(), CARET.len());
            Footer::Line { text, cursor }
        } else {
            self.editor.footer(tty::size().width)
        }
    }

    fn open_dialog(
        &mut self,
        window: &Window,
        question: &Question,
        is_menu: bool,
    ) -> io::Result<Dialog> {
        let (look, appearance) = (question.look, window.screen.appearance);
        if !is_menu {
            let mut answers = question.completions();
            answers.retain(|answer| appearance.apply(answer) == **answer);
            return Dialog::line(answers, self.editor.history(), look.width);
        }
        Dialog::menu(
            labels(window, question),
            question.menu_rows(),
            self.editor.take_text(),
            self.is_browsing,
        )
    }

    /// Waits a short while for one key.
    pub fn poll(&mut self, window: &mut Window, question: &Question) -> Reply {
        let Some(dialog) = &mut self.dialog else {
            let keystroke = window.next_key(POLL_INTERVAL);
            return keystroke.map_or(Reply::Idle, |it| self.on_key(it, question));
        };
        let reply = match dialog.poll(&mut window.keyboard) {
            Outcome::Idle => return Reply::Idle,
            Outcome::Edited => return Reply::Edited,
            Outcome::UnknownKey => {
                self.close_dialog(window);
                return Reply::Edited;
            }
            Outcome::Typed(line) => self.submit(&line, question),
            Outcome::Picked { index, typed } => self.pick(index, &typed, question),
            Outcome::Cancelled => {
                self.mode = Mode::Usual;
                Reply::MenuClosed
            }
        };
        self.dialog = None;
        window.screen.invalidate();
        reply
    }

    fn on_key(&mut self, keystroke: Keystroke, question: &Question) -> Reply {
        let controls = question.controls;
        let is_on_line =
            (controls.shows_prompt() && controls != Controls::Arrows) || self.is_typing();
        self.is_walking &= keystroke.is_arrow();
        match keystroke {
            Keystroke::Suspend => return Reply::Suspend,
            Keystroke::EndOfInput if self.editor.text().is_empty() => return Reply::EndOfInput,
            Keystroke::Paste(_) => {
                self.mode = Mode::Usual;
                self.editor.edit(keystroke, &Vec::new);
            }
            Keystroke::Key(key)
                if !is_on_line && controls == Controls::Playback && key != Key::Char(':') =>
            {
                return Reply::Press(key);
            }
            Keystroke::Key(click @ Key::Click { .. }) => return Reply::Press(click),
            Keystroke::Key(Key::Char(':')) if !is_on_line => self.mode = Mode::Line,
            Keystroke::Key(Key::Char('?')) if !is_on_line && controls == Controls::Keys => {
                return Reply::Answer("help".to_owned());
            }
            Keystroke::Tab if !is_on_line && controls == Controls::Keys => {
                return Reply::Answer(question.keys.switch());
            }
            Keystroke::Key(Key::Char(c))
                if !is_on_line
                    && controls == Controls::Keys
                    && c != ' '
                    && !question.is_button(c) =>
            {
                self.editor.edit(keystroke, &|| question.completions());
            }
            Keystroke::Key(key)
                if !is_on_line
                    && (controls == Controls::Keys
                        || !matches!(key, Key::Char(_) | Key::Enter)) =>
            {
                self.is_walking = controls == Controls::Arrows && keystroke.is_arrow();
                return Reply::Press(key);
            }
            Keystroke::Key(Key::Enter) => {
                let line = self.editor.take_text();
                return self.submit(&line, question);
            }
            Keystroke::Key(Key::Escape) => {
                self.editor.take_text();
                self.mode = Mode::Usual;
            }
            _ if self.is_walking || (!is_on_line && controls == Controls::Keys) => {}
            _ => self.editor.edit(keystroke, &|| question.completions()),
        }
        Reply::Edited
    }

    fn submit(&mut self, line: &str, question: &Question) -> Reply {
        let line = line.trim();
        self.mode = Mode::Usual;
        if line.is_empty() && question.prompt.kind != PromptKind::Text {
            self.open_menu(question);
            return Reply::Edited;
        }
        if !line.is_empty() && !question.is_secret() {
            self.editor.add_to_history(line);
        }
        Reply::Answer(line.to_owned())
    }

    /// What was typed goes before what it happens to resemble: `quit` is not Squirtle.
    fn pick(&mut self, index: usize, typed: &str, question: &Question) -> Reply {
        let typed = typed.trim();
        let is_answer = typed.bytes().all(|byte| byte.is_ascii_digit())
            || GlobalCommand::read(typed, &question.prompt, Venue::Process).is_some()
            || bug_note(typed, &question.prompt).is_some()
            || (question.accepts)(typed);
        if !typed.is_empty() && is_answer {
            return self.submit(typed, question);
        }
        match std::mem::take(&mut self.mode) {
            Mode::Menu(mut answers) => Reply::Answer(answers.swap_remove(index)),
            Mode::Usual | Mode::Line => Reply::MenuClosed,
        }
    }
}

/// Without colour, because dialoguer measures and searches the labels as they are.
fn labels(window: &Window, question: &Question) -> Vec<String> {
    let (look, colour) = (question.look, false);
    let labels = question.prompt.listed().map(|item| {
        let label = choices::label(item, RenderOptions { colour, ..look });
        layout::clip(&window.screen.appearance.apply(&label), look.width - 3)
    });
    labels.collect()
}
