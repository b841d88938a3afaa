//! Questions asked outside any game, such as which one to play.

use std::{
    io::{self, Write},
    ops::ControlFlow,
};

use anyhow::Result;

use super::{Status, frontend::terminal::pick_from_menu, launcher::Launcher, signals};
use crate::{
    engine::{GlobalVerb, Prompt},
    ui::{RenderOptions, choices, layout},
};

/// Asks by arrows, number or name, under `heading` where that fits. Leaving gives the run's status.
pub fn menu<C: Clone>(
    launcher: &Launcher,
    heading: impl Fn(RenderOptions) -> Vec<String>,
    prompt: &Prompt<C>,
) -> Result<ControlFlow<Status, C>> {
    let picked = if launcher.has_screen() {
        signals::catch()?;
        let picked = pick_from_menu(heading, prompt, launcher.settings());
        signals::release();
        if let Some(signal) = signals::caught() {
            return Ok(ControlFlow::Break(Status::Signal(signal)));
        }
        picked?
    } else {
        ask_line(launcher, prompt)?
    };
    Ok(picked.map_or(ControlFlow::Break(Status::Done), ControlFlow::Continue))
}

/// Asks on the ordinary screen. `None` after `quit` or Ctrl-D.
pub fn ask_line<C: Clone>(launcher: &Launcher, prompt: &Prompt<C>) -> Result<Option<C>> {
    let look = launcher.look();
    let mut out = launcher.settings().appearance().writer(io::stdout());
    loop {
        let rows = layout::wrap_all(&choices::draw(prompt, look), look.width);
        write!(out, "{}\n> ", rows.join("\n"))?;
        out.flush()?;
        let mut answer = String::new();
        let has_ended = io::stdin().read_line(&mut answer)? == 0;
        if has_ended || answer.trim().parse() == Ok(GlobalVerb::Quit) {
            return Ok(None);
        }
        match prompt.read(&answer) {
            Ok(choice) => return Ok(Some(choice)),
            Err(rejection) => writeln!(out, "{}", rejection.reason)?,
        }
    }
}
