//! The front end for a person whose terminal is not to be redrawn: `--plain`, or `TERM=dumb`.
//! Lines only ever scroll by, and the terminal's own line editing stays on.

use std::io::{self, Write};

use anyhow::Result;

use super::{
    Lines, Pace,
    front_end::{FrontEnd, Heard},
    lines::Line,
    report::Report,
    signals,
    stage::{EventOf, PromptOf, Stage},
    terminal,
    ticker::Ticker,
};
use crate::{
    engine::{Cue, PromptKind, Track, text::printable},
    ui::{Look, View, banner, choices, layout},
};

pub struct Teletype {
    lines: Lines,
    plain: bool,
    ticker: Ticker,
    /// The question is on screen, and the cursor stands after its `> `.
    asking: bool,
    last_warning: String,
}

impl Teletype {
    pub fn new(plain: bool) -> io::Result<Self> {
        Ok(Self {
            lines: Lines::from_reader(io::stdin())?,
            plain,
            ticker: Ticker::start(),
            asking: false,
            last_warning: String::new(),
        })
    }

    fn look<V: View>(&self, stage: &Stage<V>) -> Look {
        Look {
            width: terminal::size().width.min(80),
            ..Look::scrolling(self.plain, stage.settings().colour)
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

impl FrontEnd for Teletype {
    const LIVE: bool = true;

    fn open<V: View>(&mut self, stage: &mut Stage<V>, start: &Report, direct: bool) -> Result<()> {
        let look = self.look(stage);
        if direct {
            self.say(&[banner::one_line(look)])?;
        } else {
            stage.play(Cue::Music(Track::Title));
            self.say(&banner::full(look, stage.view.title(look), "Press Ctrl-C"))?;
            self.await_enter()?;
        }
        self.report(stage, start)
    }

    fn present<V: View>(&mut self, stage: &mut Stage<V>, events: &[EventOf<V>]) -> Result<()> {
        let mut pause = false;
        for event in events {
            let beat = stage.view.follow(&stage.game, event);
            let words = stage.view.tell(&stage.game, event, self.look(stage));
            if !words.is_empty() && std::mem::take(&mut pause) {
                self.await_enter()?;
            }
            stage.sound(event);
            self.say(&words)?;
            pause |= beat.pause && stage.settings().pace == Pace::Manual;
        }
        Ok(())
    }

    fn report<V: View>(&mut self, stage: &Stage<V>, report: &Report) -> Result<()> {
        Ok(self.say(&report.words(self.look(stage)))?)
    }

    fn warn(&mut self, warning: &str) {
        if warning != self.last_warning {
            warning.clone_into(&mut self.last_warning);
            let _ = self.say(&[printable(warning)]);
        }
    }

    fn listen<V: View>(&mut self, stage: &mut Stage<V>, prompt: &PromptOf<V>) -> Result<Heard> {
        if !self.asking {
            self.say(&choices::draw(prompt, self.look(stage)))?;
            self.show_caret("> ")?;
        }
        let line = match self.lines.next()? {
            Line::Text(line) => line,
            Line::End => return Ok(Heard::EndOfInput),
            Line::Pending => {
                return Ok(self.ticker.tick(stage).map_or(Heard::Nothing, Heard::Timed));
            }
        };
        self.asking = false;
        self.ticker.note_key();
        // There is no arrow-key menu here, so an empty Enter lists the choices in words.
        if line.is_empty() && prompt.kind != PromptKind::Text {
            return Ok(Heard::Answer("help".to_owned()));
        }
        Ok(Heard::from_line(line))
    }

    fn close<V: View>(&mut self, stage: &Stage<V>, end: &Report) -> Result<()> {
        if std::mem::take(&mut self.asking) {
            writeln!(io::stdout())?;
        }
        self.report(stage, end)
    }
}
