//! Questions asked outside any game, such as which one to play.

use std::{
    cell::Cell,
    io::{self, Write},
    ops::ControlFlow,
};

use anyhow::Result;

use super::{
    Status,
    frontend::{lines::Line, terminal::pick_from_menu, typed_lines::TypedLines},
    launcher::Launcher,
    signals,
};
use crate::{
    engine::{GlobalVerb, MenuItem, Prompt, Rejection},
    ui::{RenderOptions, choices, layout},
};

/// Asks by arrows, number or name, under `heading` where that fits. Leaving gives the run's status.
pub fn menu<C: Clone>(
    launcher: &Launcher,
    heading: impl Fn(RenderOptions) -> Vec<String>,
    prompt: &Prompt<C>,
) -> Result<ControlFlow<Status, C>> {
    if !launcher.has_screen() {
        return ask_line(launcher, prompt);
    }
    with_signals_caught(|| Ok(pick_from_menu(heading, prompt, launcher.settings())?))
}

/// Shows a text a screenful at a time.
pub fn page_through(
    launcher: &Launcher,
    text: impl Fn(RenderOptions) -> Vec<String>,
) -> Result<Status> {
    let rows = |look: RenderOptions| layout::wrap_all(&text(look), look.width);
    if !launcher.has_screen() {
        let mut out = launcher.appearance().writer(io::stdout());
        writeln!(out, "{}", rows(launcher.look()).join("\n"))?;
        return Ok(Status::Done);
    }
    let prompt = Prompt::choice("page", "Enter goes on, and Esc goes back.")
        .with_items([MenuItem::new("on", ())]);
    // Only the drawing knows how much fits.
    let (mut first, next) = (0, Cell::new(None));
    loop {
        let page = |look: RenderOptions| {
            let rows = rows(look);
            next.set(Some(first + look.height.max(1)).filter(|&next| next < rows.len()));
            rows.into_iter().skip(first).take(look.height).collect()
        };
        match (menu(launcher, page, &prompt)?, next.get()) {
            (ControlFlow::Continue(()), Some(next)) => first = next,
            (ControlFlow::Continue(()), None) => return Ok(Status::Done),
            (ControlFlow::Break(status), _) => return Ok(status),
        }
    }
}

/// Asks on the ordinary screen.
pub fn ask_line<C: Clone>(
    launcher: &Launcher,
    prompt: &Prompt<C>,
) -> Result<ControlFlow<Status, C>> {
    ask_line_with(launcher, prompt, &|answer| prompt.read(answer))
}

/// For an answer that is not one of a list.
pub(super) fn ask_line_with<C>(
    launcher: &Launcher,
    prompt: &Prompt<C>,
    read: &dyn Fn(&str) -> Result<C, Rejection>,
) -> Result<ControlFlow<Status, C>> {
    let look = launcher.look();
    let mut out = launcher.appearance().writer(io::stdout());
    let rows = layout::wrap_all(&choices::draw(prompt, look), look.width);
    with_signals_caught(|| {
        let mut lines = TypedLines::new()?;
        lines.prepare(false)?;
        loop {
            write!(out, "{}\n> ", rows.join("\n"))?;
            out.flush()?;
            let answer = loop {
                match lines.next(false)? {
                    Line::Pending if signals::caught().is_none() => {}
                    Line::Text(line) if line.parse() != Ok(GlobalVerb::Quit) => break line,
                    _ => return Ok(None),
                }
            };
            match read(&answer) {
                Ok(choice) => return Ok(Some(choice)),
                Err(rejection) => writeln!(out, "{}", rejection.reason)?,
            }
        }
    })
}

/// So that `ask` can put the terminal back.
pub(super) fn with_signals_caught<C>(
    ask: impl FnOnce() -> Result<Option<C>>,
) -> Result<ControlFlow<Status, C>> {
    signals::catch()?;
    let picked = ask();
    signals::release();
    Ok(match signals::caught() {
        Some(signal) => ControlFlow::Break(Status::Signal(signal)),
        None => picked?.map_or(ControlFlow::Break(Status::Done), ControlFlow::Continue),
    })
}
