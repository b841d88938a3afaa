//! The front end for a person at a terminal: a scene, the latest words and a prompt, redrawn.

mod dialog;
mod display;
mod editor;
mod keys;
mod lead;
mod menu;
mod page;
mod prompter;
mod question;
mod remote;
mod repeats;
mod screen;
mod window;

use std::{
    io::{self, Write},
    ops::Range,
};

use anyhow::Result;

pub(in crate::runtime) use self::menu::pick_from_menu;
pub use self::remote::Remote;
use self::{
    display::{Display, compose, render_options},
    lead::Lead,
    prompter::{Prompter, Reply},
    question::Question,
};
use super::{FrontEnd, Input, ticker::Ticker};
use crate::{
    engine::{Colour, Cue, Effect, Game, Prompt, Track, text::printable},
    runtime::{
        global_command::Venue,
        plan,
        report::Report,
        running_game::{EventOf, PromptOf, RunningGame},
        signals,
    },
    ui::{Controls, Key, Press, View, banner, layout},
};

pub struct Terminal {
    /// Before `display`, so that dialoguer has stopped by the time the terminal is given back.
    prompter: Prompter,
    display: Display,
    /// The rows of the screen that the scene was last drawn on.
    scene_rows: Range<usize>,
    lead: Lead,
    ticker: Ticker,
    /// Warnings waiting to be shown, and the last that was.
    warnings: Vec<String>,
    last_warning: String,
    /// The page holds the reply to a wrong answer, which must not seem to be the next one's.
    shows_rejection: bool,
    /// Printed on the ordinary screen at the end.
    seed_line: Vec<String>,
}

impl Terminal {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            prompter: Prompter::default(),
            display: Display::new()?,
            scene_rows: 0..0,
            lead: Lead::default(),
            ticker: Ticker::start(),
            warnings: Vec::new(),
            last_warning: String::new(),
            shows_rejection: false,
            seed_line: Vec::new(),
        })
    }

    /// Draws the page with its question, and waits a short while for one key.
    fn ask<V: View>(&mut self, running: &RunningGame<V>, question: &Question) -> io::Result<Reply> {
        let time = self.display.frame_time();
        let Display { window, page, .. } = &mut self.display;
        self.prompter.draw(window, question, &mut |footer, tip| {
            let composed = compose(page, running, time, footer, tip);
            self.scene_rows = composed.scene;
            composed.rows
        })?;
        if !self.prompter.has_dialog() {
            self.display.update_mouse(running);
        }
        let reply = self.prompter.poll(&mut self.display.window, question);
        if !matches!(reply, Reply::Idle) {
            self.ticker.note_key();
        }
        Ok(match reply {
            Reply::Press(Key::Click { column, row }) => self.locate_click(column, row, question),
            reply => reply,
        })
    }

    /// A click is for the scene, or else on the name of a choice below it.
    fn locate_click(&self, column: usize, row: usize, question: &Question) -> Reply {
        if self.scene_rows.contains(&row) {
            let row = row - self.scene_rows.start;
            return Reply::Press(Key::Click { column, row });
        }
        let are_choices_shown = question.controls != Controls::Keys && !self.prompter.is_typing();
        let is_choice = |word: &String| question.prompt.listed().any(|item| item.name == *word);
        let word = self.display.window.screen.word_at(column, row);
        let answer = word.filter(|word| are_choices_shown && is_choice(word));
        answer.map_or(Reply::Idle, Reply::Answer)
    }

    fn input_of<V: View>(&mut self, running: &mut RunningGame<V>, reply: Reply) -> Input {
        match reply {
            Reply::Answer(answer) => {
                running.play(Cue::Effect(Effect::Click));
                return self.answered(answer);
            }
            Reply::EndOfInput => return Input::End,
            Reply::Suspend => self.display.suspend(running),
            Reply::Idle | Reply::Edited | Reply::MenuClosed | Reply::Press(_) => {}
        }
        Input::Nothing
    }

    fn answered(&mut self, answer: String) -> Input {
        self.display.page.header = None;
        if std::mem::take(&mut self.shows_rejection) {
            self.display.page.clear();
        }
        self.display.page.turn();
        Input::Answer(answer)
    }

    fn press<V: View>(&mut self, running: &mut RunningGame<V>, key: Key) -> Input {
        if running.controls() == Controls::Arrows {
            let way = key.direction();
            return way.map_or(Input::Nothing, |way| self.answered(way.to_string()));
        }
        let live = running.view.live();
        let press = live.map_or(Press::Ignored, |it| it.press(&running.game, key));
        // A held arrow may run along a menu, but not play round after round.
        let is_held = self.display.window.is_key_held && key.direction().is_some();
        if is_held && matches!(press, Press::Answer(_)) {
            return Input::Nothing;
        }
        if press != Press::Ignored {
            running.play(Cue::Effect(Effect::Click));
            // Turning the page may move the scene, and with it a button that is being clicked.
            if !matches!((&press, key), (Press::Stepped(_), Key::Click { .. })) {
                self.display.page.turn();
            }
        }
        match press {
            Press::Answer(answer) => self.answered(answer),
            Press::Stepped(_) => {
                self.display.window.forget_last_key();
                Input::Nothing
            }
            Press::Moved | Press::Ignored => Input::Nothing,
        }
    }

    fn show_warnings<V: View>(&mut self, running: &RunningGame<V>) {
        let look = render_options(running);
        let painted = self.warnings.drain(..).map(|warning| {
            let rows = layout::wrap(&warning, look.width).into_iter();
            rows.map(|row| look.paint(Colour::Orange, row))
        });
        self.display.page.tell(painted.flatten().collect());
    }

    /// Words that would not fit above the prompt are shown a screenful at a time.
    fn page_through<V: View>(
        &mut self,
        running: &mut RunningGame<V>,
        footer_rows: usize,
    ) -> io::Result<()> {
        let look = render_options(running);
        while !self.prompter.is_typing()
            && let Some(mut rows) = self.display.page.overflow(look, footer_rows)
        {
            rows.push(look.dim("Press Enter for more."));
            self.display.await_enter(running, |_, _| rows.clone())?;
        }
        Ok(())
    }
}

impl<V: View> FrontEnd<V> for Terminal {
    fn is_live(&self) -> bool {
        true
    }

    fn has_menus(&self) -> bool {
        true
    }

    fn open(&mut self, running: &mut RunningGame<V>, start: &Report, direct: bool) -> Result<()> {
        let look = render_options(running);
        self.display.window.adapt_to(running.settings());
        self.seed_line = start.words(look);
        if direct {
            self.display.page.header = Some(banner::one_line(look, running.view.rating()));
            return Ok(());
        }
        running.play(Cue::Music(Track::Title));
        Ok(self
            .display
            .await_enter(running, |_, it| title_screen(it))?)
    }

    fn present(&mut self, running: &mut RunningGame<V>, events: &[EventOf<V>]) -> Result<()> {
        let is_typing = self.prompter.is_typing();
        Ok(self.display.show_events(running, events, is_typing)?)
    }

    fn report(&mut self, running: &RunningGame<V>, report: &Report) -> Result<()> {
        let look = render_options(running);
        self.shows_rejection = matches!(report, Report::Rejected { .. });
        match report {
            Report::Rejected { answer, .. } if !answer.is_empty() => {
                let echo = look.dim(format!("> {}", printable(answer)));
                self.display
                    .page
                    .tell(vec![layout::clip(&echo, look.width)]);
            }
            Report::Options { settings, .. } => self.display.window.adapt_to(*settings),
            _ => {}
        }
        self.display.page.tell(report.words(look));
        Ok(())
    }

    fn warn(&mut self, warning: &str) {
        if warning != self.last_warning {
            warning.clone_into(&mut self.last_warning);
            self.warnings.push(printable(warning));
        }
    }

    fn read_input(&mut self, running: &mut RunningGame<V>, prompt: &PromptOf<V>) -> Result<Input> {
        self.show_warnings(running);
        let choices = self
            .prompter
            .choice_rows(&Question::of_game(running, prompt, &|_| false));
        self.page_through(running, choices.len())?;
        let accepts =
            |answer: &str| plan::read(running, prompt, answer, None, Venue::Process).is_ok();
        let question = Question::of_game(running, prompt, &accepts);
        let mut reply = self.ask(running, &question)?;
        let is_bare = self.prompter.is_typing_bare();
        if let Some(advice) = self.lead.follow(&mut reply, &question, is_bare) {
            self.display.page.turn();
            self.warnings.push(advice);
        }
        if self.prompter.is_typing()
            && let Some(live) = running.view.live()
        {
            live.note_typing();
        }
        let input = match reply {
            Reply::Press(key) => self.press(running, key),
            reply => self.input_of(running, reply),
        };
        if matches!(input, Input::Nothing)
            && signals::caught().is_none()
            && let Some(answer) = self.ticker.tick(running)
        {
            self.display.page.turn();
            // A playback may never be given an answer by hand.
            self.display
                .page
                .header
                .take_if(|_| running.controls() == Controls::Playback);
            return Ok(Input::Timed(answer));
        }
        Ok(input)
    }

    fn read_confirmation(
        &mut self,
        running: &mut RunningGame<V>,
        prompt: &Prompt<bool>,
    ) -> Result<Input> {
        let accepts = |answer: &str| prompt.read(answer).is_ok();
        let question = Question::typed(prompt, render_options(running), &accepts);
        let reply = self.ask(running, &question)?;
        Ok(self.input_of(running, reply))
    }

    /// A game that ran to its end leaves its last page behind on the ordinary screen.
    fn close(&mut self, running: &RunningGame<V>, end: &Report) -> Result<()> {
        let (look, time) = (render_options(running), self.display.frame_time());
        self.prompter.close_dialog(&mut self.display.window);
        self.display.window.give_back();
        let keepsake = running.view.keepsake().unwrap_or_default();
        self.display.page.forget(keepsake);
        let mut rows = Vec::new();
        if running.game.prompt().is_none() {
            rows = compose(&self.display.page, running, time, Vec::new(), None).rows;
        }
        rows.append(&mut self.warnings);
        rows.extend(end.words(look));
        rows.append(&mut self.seed_line);
        let mut out = self.display.window.screen.appearance.writer(io::stdout());
        let mut rows = layout::wrap_all(&rows, look.width);
        // A line that the terminal itself has wrapped is copied as one.
        rows.extend(keepsake.lines().map(printable));
        Ok(rows.iter().try_for_each(|row| writeln!(out, "{row}"))?)
    }
}

fn title_screen<V: View>(running: &RunningGame<V>) -> Vec<String> {
    const ROWS_AROUND_TITLE: usize = 7;
    let look = render_options(running);
    let room = look.with_height(look.height.saturating_sub(ROWS_AROUND_TITLE));
    let (rating, title) = (running.view.rating(), running.view.title(room));
    let mut rows = banner::full(look, rating, title, "Press Ctrl-C");
    let invitation = look.shout(Colour::Cyan, "Press Enter to start");
    rows.extend([String::new(), layout::centre(&invitation, look.width)]);
    let centred_height = (look.height + rows.len()) / 2;
    layout::on_floor(rows, centred_height)
}
