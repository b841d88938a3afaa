//! The front end for a person at a terminal: a scene, the latest words and a prompt, redrawn.

mod asking;
mod dialog;
mod guard;
mod keyboard;
mod pacing;
mod page;
mod screen;

use std::{
    collections::VecDeque,
    io::{self, Write},
    ops::ControlFlow,
    time::Instant,
};

use anyhow::Result;

pub(super) use self::screen::size;
use self::{
    asking::OpenDialog,
    guard::TerminalGuard,
    keyboard::Keyboard,
    page::Page,
    screen::{Footer, Screen},
};
use super::{FrontEnd, Input, ticker::Ticker};
use crate::{
    engine::{Colour, Cue, Track, text::printable},
    runtime::{
        Status,
        report::{EndReason, Report},
        running_game::{EventOf, PromptOf, RunningGame},
        signals,
    },
    ui::{FrameTime, Key, Medium, RenderOptions, View, banner, layout},
};

/// Prose is hard to read on longer lines, and no scene needs more.
const MAX_WIDTH: usize = 80;

pub struct Terminal {
    /// `None` until the game opens, so that an early error is printed on the ordinary screen.
    guard: Option<TerminalGuard>,
    keyboard: Keyboard,
    screen: Screen,
    page: Page,
    dialog: OpenDialog,
    /// Keys pressed during an animation, which belong to the next prompt.
    typed_ahead: VecDeque<Key>,
    /// A key has asked to skip what is left of this answer's animations.
    skipping: bool,
    ticker: Ticker,
    opened_at: Instant,
    /// Warnings waiting to be shown, and the last that was.
    warnings: Vec<String>,
    last_warning: String,
    /// Printed on the ordinary screen at the end.
    seed_line: Vec<String>,
}

impl Terminal {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            guard: None,
            keyboard: Keyboard::start()?,
            screen: Screen::default(),
            page: Page::default(),
            dialog: OpenDialog::Closed,
            typed_ahead: VecDeque::new(),
            skipping: false,
            ticker: Ticker::start(),
            opened_at: Instant::now(),
            warnings: Vec::new(),
            last_warning: String::new(),
            seed_line: Vec::new(),
        })
    }

    /// The page with `footer` at its end, `progress` of the way through the last animation.
    fn compose<V: View>(
        &self,
        running: &RunningGame<V>,
        look: RenderOptions,
        progress: f32,
        footer: Vec<String>,
        tip: Option<String>,
    ) -> Vec<String> {
        let clock = self.opened_at.elapsed();
        let scene = |room| {
            running
                .view
                .scene(&running.game, room, FrameTime { progress, clock })
        };
        let controls = running.view.controls(&running.game);
        self.page.compose(look, controls, scene, footer, tip)
    }

    /// Draws rows above whatever line or menu is open, or else above `footer`.
    fn draw(&mut self, rows: &[String], footer: Footer) -> io::Result<()> {
        let footer = match self.dialog {
            OpenDialog::Closed => footer,
            _ => Footer::Open(self.keyboard.echo.so_far()),
        };
        let drawn = self.screen.draw(rows, size(), footer);
        drawn.inspect_err(|_| signals::raise(signals::HANG_UP))
    }

    fn show_warnings(&mut self, look: RenderOptions) {
        let painted = self.warnings.drain(..).map(|warning| {
            let rows = layout::wrap(&warning, look.width).into_iter();
            rows.map(|row| look.paint(Colour::Orange, row))
        });
        self.page.tell(painted.flatten().collect());
    }
}

/// The terminal as it is now, less the row that is typed on.
fn look<V: View>(running: &RunningGame<V>) -> RenderOptions {
    let size = size();
    RenderOptions {
        medium: Medium::Screen,
        colour: running.settings().colour,
        width: size.width.min(MAX_WIDTH),
        height: size.height.saturating_sub(1),
    }
}

impl FrontEnd for Terminal {
    const LIVE: bool = true;

    fn open<V: View>(
        &mut self,
        running: &mut RunningGame<V>,
        start: &Report,
        direct: bool,
    ) -> Result<()> {
        self.guard = Some(TerminalGuard::begin()?);
        self.seed_line = start.words(look(running));
        if direct {
            self.page.header = Some(banner::one_line(look(running), running.view.rating()));
            return Ok(());
        }
        running.play(Cue::Music(Track::Title));
        Ok(self.await_enter(|_| title_screen(running))?)
    }

    fn present<V: View>(
        &mut self,
        running: &mut RunningGame<V>,
        events: &[EventOf<V>],
    ) -> Result<()> {
        Ok(self.show_events(running, events)?)
    }

    fn report<V: View>(&mut self, running: &RunningGame<V>, report: &Report) -> Result<()> {
        let look = look(running);
        if let Report::Rejected { answer, .. } = report {
            let echo = look.dim(format!("> {}", printable(answer)));
            self.page.tell(vec![layout::clip(&echo, look.width)]);
        }
        self.page.tell(report.words(look));
        Ok(())
    }

    fn warn(&mut self, warning: &str) {
        if warning != self.last_warning {
            warning.clone_into(&mut self.last_warning);
            self.warnings.push(printable(warning));
        }
    }

    fn read_input<V: View>(
        &mut self,
        running: &mut RunningGame<V>,
        prompt: &PromptOf<V>,
    ) -> Result<Input> {
        self.show_warnings(look(running));
        let input = self.ask(running, prompt)?;
        if matches!(input, Input::Answer(_)) {
            self.page.header = None;
            self.page.turn();
            return Ok(input);
        }
        Ok(match (input, signals::caught()) {
            (Input::Nothing, None) => self.ticker.tick(running).map_or(Input::Nothing, |answer| {
                self.page.turn();
                Input::Timed(answer)
            }),
            (input, _) => input,
        })
    }

    /// A game that ran to its end leaves its last page behind on the ordinary screen.
    fn close<V: View>(&mut self, running: &RunningGame<V>, end: &Report) -> Result<()> {
        let look = look(running);
        self.guard = None;
        let mut rows = Vec::new();
        if matches!(end, Report::End { reason, .. } if *reason == EndReason::GameOver) {
            rows = self.compose(running, look, 1.0, Vec::new(), None);
        }
        rows.append(&mut self.warnings);
        rows.extend(end.words(look));
        rows.append(&mut self.seed_line);
        let mut out = io::stdout().lock();
        let rows = layout::wrap_all(&rows, look.width);
        Ok(rows.iter().try_for_each(|row| writeln!(out, "{row}"))?)
    }
}

fn title_screen<V: View>(running: &RunningGame<V>) -> Vec<String> {
    const ROWS_AROUND_TITLE: usize = 7;
    let look = look(running);
    let room = look.with_height(look.height.saturating_sub(ROWS_AROUND_TITLE));
    let mut rows = banner::full(
        look,
        running.view.rating(),
        running.view.title(room),
        "Press Ctrl-C",
    );
    let invitation = look.shout(Colour::Cyan, "Press Enter to start");
    rows.extend([String::new(), layout::centre(&invitation, look.width)]);
    let centred_height = (look.height + rows.len()) / 2;
    layout::on_floor(rows, centred_height)
}

/// An arrow-key menu on its own, outside any game. Leaving it gives the run's status.
pub fn menu(
    heading: impl Fn(RenderOptions) -> Vec<String>,
    labels: &[String],
    colour: bool,
) -> Result<ControlFlow<Status, usize>> {
    let mut terminal = Terminal::new()?;
    terminal.guard = Some(TerminalGuard::begin()?);
    let picked = terminal.pick_from_menu(heading, labels, colour)?;
    let left = signals::caught().map_or(Status::Done, Status::Signal);
    Ok(picked.map_or(ControlFlow::Break(left), ControlFlow::Continue))
}
