//! `pocket` alone: on a terminal, a menu of the games.

use std::ops::ControlFlow;

use anyhow::Result;

use crate::{
    engine::{Colour, MenuItem, Prompt},
    runtime::{self, Launcher, Registry, Role, Status},
    ui::{RenderOptions, layout, widgets},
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
    runtime::menu(launcher, logo, &games(registry))
}

fn logo(look: RenderOptions) -> Vec<String> {
    let inside = look.width.min(LOGO.len() + 20).saturating_sub(2);
    let lines = ["", LOGO, ""].map(|row| layout::centre(&look.shout(Colour::Yellow, row), inside));
    let mut rows = widgets::frame(look, Colour::Red, &lines, inside);
    rows.extend([look.dim("Enter plays, and Esc leaves."), String::new()]);
    rows
}
