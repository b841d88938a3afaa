//! The front end for a person whose terminal is not to be redrawn: `--plain`, or `TERM=dumb`.
//! Lines only ever scroll by, and the terminal's own line editing stays on.

use std::io::{self, Write};

use anyhow::Result;

use super::{
    FrontEnd, Input,
    lines::{Line, Lines},
    terminal,
    ticker::Ticker,
};
use crate::{
    engine::{Cue, PromptKind, Track, text::printable},
    runtime::{
        Pace,
        report::Report,
        running_game::{EventOf, PromptOf, RunningGame},
        signals,
    },
    ui::{RenderOptions, View, banner, choices, layout},
};

pub struct PlainTerminal {
    lines: Lines,
    plain: bool,
    ticker: Ticker,
    /// The question is on screen, and the cursor stands after its `> `.
    asking: bool,
    last_warning: String,
}

impl PlainTerminal {
    pub fn new(plain: bool) -> io::Result<Self> {
        Ok(Self {
            lines: Lines::from_reader(io::stdin())?,
            plain,
            ticker: Ticker::start(),
            asking: false,
            last_warning: String::new(),
        })
    }

    fn look<V: View>(&self, running: &RunningGame<V>) -> RenderOptions {
        RenderOptions {
            width: terminal::size().width.min(80),
            ..RenderOptions::scrolling(self.plain, running.settings().colour)
        }
    }

    fn say(&mut self, words: &[String]) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if !words.is_empty() && std::mem::take(&mut self.asking) {
            writeln!(out)?;
        }
        let rows = layout::wrap_all(words, terminal::size().width);
        rows.iter().try_for_each(|row| writeln!(out, "{row}"))
    }

    fn show_caret(&mut self, caret: &str) -> io::Result<()> {
        self.asking = true;
        write!(io::stdout(), "{caret}")?;
        io::stdout().flush()
    }

    fn await_enter(&mut self) -> Result<()> {
        self.show_caret("Press Enter. ")?;
        while matches!(self.lines.next()?, Line::Pending) && signals::caught().is_none() {}
        self.asking = false;
        Ok(())
    }
}

impl FrontEnd for PlainTerminal {
    const LIVE: bool = true;

    fn open<V: View>(
        &mut self,
        running: &mut RunningGame<V>,
        start: &Report,
        direct: bool,
    ) -> Result<()> {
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

    fn present<V: View>(
        &mut self,
        running: &mut RunningGame<V>,
        events: &[EventOf<V>],
    ) -> Result<()> {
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

    fn report<V: View>(&mut self, running: &RunningGame<V>, report: &Report) -> Result<()> {
        Ok(self.say(&report.words(self.look(running)))?)
    }

    fn warn(&mut self, warning: &str) {
        if warning != self.last_warning {
            warning.clone_into(&mut self.last_warning);
            let _ = self.say(&[printable(warning)]);
        }
    }

    fn read_input<V: View>(
        &mut self,
        running: &mut RunningGame<V>,
        prompt: &PromptOf<V>,
    ) -> Result<Input> {
        if !self.asking {
            self.say(&choices::draw(prompt, self.look(running)))?;
            self.show_caret("> ")?;
        }
        let line = match self.lines.next()? {
            Line::Text(line) => line,
            Line::End => return Ok(Input::EndOfInput),
            Line::Pending => {
                return Ok(self
                    .ticker
                    .tick(running)
                    .map_or(Input::Nothing, Input::Timed));
            }
        };
        self.asking = false;
        self.ticker.note_key();
        // There is no arrow-key menu here, so an empty Enter lists the choices in words.
        if line.is_empty() && prompt.kind != PromptKind::Text {
            return Ok(Input::Answer("help".to_owned()));
        }
        Ok(Input::from_line(line))
    }

    fn close<V: View>(&mut self, running: &RunningGame<V>, end: &Report) -> Result<()> {
        if std::mem::take(&mut self.asking) {
            writeln!(io::stdout())?;
        }
        self.report(running, end)
    }
}
