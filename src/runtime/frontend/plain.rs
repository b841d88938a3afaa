//! The front end for a person whose terminal is not to be redrawn: `--plain`, or `TERM=dumb`.
//! Lines only ever scroll by, and the terminal's own line editing stays on.

use std::io::{self, Write};

use anyhow::Result;

use super::{FrontEnd, Input, lines::Line, ticker::Ticker, tty, typed_lines::TypedLines};
use crate::{
    engine::{Cue, Prompt, PromptKind, Track, text::printable},
    runtime::{
        Pace,
        report::Report,
        running_game::{EventOf, PromptOf, RunningGame},
        signals,
    },
    ui::{Appearance, Controls, RenderOptions, View, banner, choices, layout},
};

pub struct PlainTerminal {
    lines: TypedLines,
    /// An answer that was typed at a pause.
    typed_ahead: Option<String>,
    plain: bool,
    appearance: Appearance,
    ticker: Ticker,
    /// The question is on screen, and the cursor stands after its `> `.
    asking: bool,
    last_warning: String,
}

impl PlainTerminal {
    pub fn new(plain: bool) -> io::Result<Self> {
        Ok(Self {
            lines: TypedLines::new()?,
            typed_ahead: None,
            plain,
            appearance: Appearance::default(),
            ticker: Ticker::start(),
            asking: false,
            last_warning: String::new(),
        })
    }

    fn look<V: View>(&self, running: &RunningGame<V>) -> RenderOptions {
        RenderOptions {
            width: tty::size().width.min(80),
            ..RenderOptions::scrolling(self.plain, running.settings().colour)
        }
    }

    fn say(&mut self, words: &[String]) -> io::Result<()> {
        let mut out = self.appearance.writer(io::stdout().lock());
        if !words.is_empty() && std::mem::take(&mut self.asking) {
            writeln!(out)?;
        }
        let rows = layout::wrap_but_commands(words, tty::size().width);
        rows.iter().try_for_each(|row| writeln!(out, "{row}"))
    }

    fn show_caret(&mut self, caret: &str) -> io::Result<()> {
        self.asking = true;
        write!(io::stdout(), "{caret}")?;
        io::stdout().flush()
    }

    fn await_enter(&mut self) -> Result<()> {
        if self.typed_ahead.is_some() {
            return Ok(());
        }
        self.lines.prepare(false)?;
        self.show_caret("Press Enter. ")?;
        while signals::caught().is_none() {
            match self.lines.next(false)? {
                Line::Pending => continue,
                Line::Text(line) if !line.is_empty() => self.typed_ahead = Some(line),
                Line::Text(_) | Line::End => {}
            }
            break;
        }
        self.asking = false;
        Ok(())
    }

    /// Asks, unless this prompt is already being asked, and waits a short while.
    fn ask<C>(
        &mut self,
        prompt: &Prompt<C>,
        look: RenderOptions,
        is_secret: bool,
    ) -> Result<Input> {
        if !self.asking {
            self.lines.prepare(is_secret)?;
            self.say(&choices::draw(prompt, look))?;
            self.show_caret(if is_secret { "(hidden) > " } else { "> " })?;
        }
        let line = match self.typed_ahead.take() {
            Some(line) => writeln!(io::stdout()).map(|()| line)?,
            None => match self.lines.next(is_secret)? {
                Line::Text(line) => line,
                Line::End => return Ok(Input::End),
                Line::Pending => return Ok(Input::Nothing),
            },
        };
        self.asking = false;
        self.ticker.note_key();
        Ok(Input::from_line(line))
    }
}

impl<V: View> FrontEnd<V> for PlainTerminal {
    fn is_live(&self) -> bool {
        true
    }

    fn open(&mut self, running: &mut RunningGame<V>, start: &Report, direct: bool) -> Result<()> {
        self.appearance = running.settings().appearance();
        let look = self.look(running);
        if direct {
            self.say(&[banner::one_line(look, running.view.rating())])?;
        } else {
            running.play(Cue::Music(Track::Title));
            self.say(&banner::full(
                look,
                running.view.rating(),
                running.view.title(look),
                "Press Ctrl-C",
            ))?;
            self.await_enter()?;
        }
        self.report(running, start)
    }

    fn present(&mut self, running: &mut RunningGame<V>, events: &[EventOf<V>]) -> Result<()> {
        let mut pause = false;
        for event in events {
            let pacing = running.view.follow(&running.game, event);
            let words = running.view.tell(&running.game, event, self.look(running));
            if !words.is_empty() && std::mem::take(&mut pause) {
                self.await_enter()?;
            }
            running.sound(event);
            self.say(&words)?;
            pause |= pacing.pause && running.settings().pace == Pace::Manual;
        }
        Ok(())
    }

    fn report(&mut self, running: &RunningGame<V>, report: &Report) -> Result<()> {
        if let Report::Options { settings, .. } = report {
            self.appearance = settings.appearance();
        }
        Ok(self.say(&report.words(self.look(running)))?)
    }

    fn warn(&mut self, warning: &str) {
        if warning != self.last_warning {
            warning.clone_into(&mut self.last_warning);
            let _ = self.say(&[printable(warning)]);
        }
    }

    fn read_input(&mut self, running: &mut RunningGame<V>, prompt: &PromptOf<V>) -> Result<Input> {
        let is_secret = running.controls() == Controls::Secret;
        Ok(match self.ask(prompt, self.look(running), is_secret)? {
            Input::Nothing => self
                .ticker
                .tick(running)
                .map_or(Input::Nothing, Input::Timed),
            // There is no arrow-key menu here, so an empty Enter lists the choices in words.
            Input::Answer(line) if line.is_empty() && prompt.kind != PromptKind::Text => {
                Input::Answer("help".to_owned())
            }
            input => input,
        })
    }

    fn read_confirmation(
        &mut self,
        running: &mut RunningGame<V>,
        prompt: &Prompt<bool>,
    ) -> Result<Input> {
        self.ask(prompt, self.look(running), false)
    }

    fn close(&mut self, running: &RunningGame<V>, end: &Report) -> Result<()> {
        if std::mem::take(&mut self.asking) {
            writeln!(io::stdout())?;
        }
        self.report(running, end)
    }
}
