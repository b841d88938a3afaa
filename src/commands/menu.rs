//! `pocket` alone: on a terminal, a menu of the games.

use std::{
    io::{self, BufRead, Write},
    ops::ControlFlow,
};

use anyhow::Result;

use crate::{
    engine::{Colour, MenuItem, Prompt},
    runtime::{self, Launcher, Registry, Role, Status, signals},
    ui::{RenderOptions, choices, layout, widgets},
};

type Words = &'static [&'static str];

const LOGO: &str = "P O C K E T   A R C A D E";

/// The command line that each entry stands for.
fn games(registry: Registry) -> Prompt<Words> {
    let items = registry
        .commands()
        .filter_map(|command| match command.role {
            Role::Game { title, blurb, .. } => {
                Some(MenuItem::new(title, command.words).note(blurb))
            }
            Role::Report | Role::Tool => None,
        });
    Prompt::choice("game", "What would you like to play?").numbered(items)
}

/// The arguments of the game picked, or the status to leave with.
pub fn pick(registry: Registry, launcher: &Launcher) -> Result<ControlFlow<Status, Words>> {
    let prompt = games(registry);
    if !launcher.has_screen() {
        return pick_by_line(&prompt, launcher.look());
    }
    signals::catch()?;
    let bare = RenderOptions::scrolling(false, false);
    let labels: Vec<String> = prompt.listed().map(|it| choices::label(it, bare)).collect();
    let heading = |look: RenderOptions| {
        let inside = look.width.min(LOGO.len() + 20).saturating_sub(2);
        let logo =
            ["", LOGO, ""].map(|row| layout::centre(&look.shout(Colour::Yellow, row), inside));
        let mut rows = widgets::frame(look, Colour::Red, &logo, inside);
        let question = look.bold(&prompt.question) + &look.dim("  Arrows, Enter; Esc leaves");
        rows.extend([String::new(), question]);
        rows
    };
    let picked = runtime::menu(heading, &labels, launcher.look().colour)?;
    Ok(picked.map_continue(|index| prompt.items[index].choice))
}

fn pick_by_line(prompt: &Prompt<Words>, look: RenderOptions) -> Result<ControlFlow<Status, Words>> {
    let mut lines = io::stdin().lock().lines();
    loop {
        write!(
            io::stdout(),
            "{}\n> ",
            choices::draw(prompt, look).join("\n")
        )?;
        io::stdout().flush()?;
        let answer = lines.next().transpose()?;
        let Some(answer) = answer.filter(|it| !it.trim().eq_ignore_ascii_case("quit")) else {
            return Ok(ControlFlow::Break(Status::Done));
        };
        match prompt.read(&answer) {
            Ok(command) => return Ok(ControlFlow::Continue(command)),
            Err(rejection) => writeln!(io::stdout(), "{}", rejection.reason)?,
        }
    }
}
