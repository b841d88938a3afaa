//! `pocket` alone: on a terminal, a menu of everything.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::Result;

use crate::{
    engine::{Colour, MenuItem, Prompt},
    runtime::{self, Launcher, MenuEntry, MenuQuestion, Registry, Role, Status},
    ui::{RenderOptions, layout, widgets},
};

const LOGO: &str = "P O C K E T   A R C A D E";
/// These come first, so that they keep the numbers that people have learnt.
const FIRST: [&str; 4] = ["Battle", "Adventure", "Dungeon", "Pet"];

const JUKEBOX: [&str; 2] = ["music", "play"];

/// What follows `pocket`.
type Words = Vec<String>;

#[derive(Clone)]
enum Choice {
    Run(Words, &'static [MenuQuestion]),
    Continue(Prompt<Words>),
}

/// The arguments of what was picked, or the status to leave with.
pub fn pick(registry: Registry, launcher: &Launcher) -> Result<ControlFlow<Status, Words>> {
    loop {
        let picked = match runtime::menu(launcher, logo, &main_menu(registry, launcher))? {
            Break(status) => return Ok(Break(status)),
            Continue(Choice::Continue(saves)) => runtime::menu(launcher, logo, &saves)?,
            Continue(Choice::Run(words, questions)) => ask(words, questions, launcher)?,
        };
        // Leaving a question goes back to the menu.
        if picked != Break(Status::Done) {
            return Ok(picked);
        }
    }
}

fn owned(parts: &[&[&str]]) -> Words {
    parts.concat().into_iter().map(String::from).collect()
}

fn main_menu(registry: Registry, launcher: &Launcher) -> Prompt<Choice> {
    let mut items = Vec::new();
    for command in registry.commands() {
        let item = |it: &MenuEntry| {
            MenuItem::new(
                it.title,
                Choice::Run(owned(&[command.words, it.args]), it.questions),
            )
            .note(it.blurb)
        };
        if let Role::Game { title, blurb, .. } = command.role {
            let own = item(&MenuEntry {
                title,
                blurb,
                args: &[],
                questions: &[],
            });
            items.push(own.note((command.menu_note)(launcher).unwrap_or(blurb.to_owned())));
        }
        items.extend(command.menu_entries.iter().map(item));
    }
    items.sort_by_key(|item| {
        FIRST
            .iter()
            .position(|&title| title == item.name)
            .unwrap_or(FIRST.len())
    });
    if !launcher.options.mute {
        items
            .push(MenuItem::new("Music", Choice::Run(owned(&[&JUKEBOX]), &[])).note("the jukebox"));
    }
    let saves = saved_games(registry, launcher);
    if !saves.items.is_empty() {
        items.push(MenuItem::new("Continue", Choice::Continue(saves)).note("a saved game"));
    }
    Prompt::choice("game", "What would you like to play?").numbered(items)
}

/// The latest first.
fn saved_games(registry: Registry, launcher: &Launcher) -> Prompt<Words> {
    let mut saves = Vec::new();
    for command in registry.commands() {
        if let Role::Game { id, title, .. } = command.role {
            let mut listed = launcher.store.list(id);
            listed.retain(|save| (command.can_continue)(&save.name, launcher));
            saves.extend(listed.into_iter().map(|save| {
                let words = owned(&[command.words, &[&format!("--name={}", save.name)]]);
                let when = save.saved_at.map(|time| launcher.clock.show(time));
                (
                    save.saved_at,
                    MenuItem::new(format!("{title}: {}", save.name), words)
                        .note(when.unwrap_or_default()),
                )
            }));
        }
    }
    saves.sort_by_key(|(saved_at, _)| std::cmp::Reverse(*saved_at));
    Prompt::choice("save", "Go on with which?").numbered(saves.into_iter().map(|(_, item)| item))
}

fn ask(
    mut words: Words,
    questions: &[MenuQuestion],
    launcher: &Launcher,
) -> Result<ControlFlow<Status, Words>> {
    for question in questions {
        let items = question
            .values
            .iter()
            .map(|&(value, note)| MenuItem::new(value, value).note(note));
        match runtime::menu(
            launcher,
            logo,
            &Prompt::choice("option", question.text).numbered(items),
        )? {
            Continue(value) => words.extend(owned(&[&[question.flag, value]])),
            Break(status) => return Ok(Break(status)),
        }
    }
    Ok(Continue(words))
}

/// Framed where there is room.
fn logo(look: RenderOptions) -> Vec<String> {
    let inside = look.width.min(LOGO.len() + 20).saturating_sub(2);
    let sign = [layout::centre(&look.shout(Colour::Yellow, LOGO), inside)];
    let mut rows = match look.height > 3 {
        true => widgets::frame(look, Colour::Red, &sign, inside),
        false => sign.to_vec(),
    };
    rows.extend([
        look.dim("Type a number or a name, or use the arrows. Esc leaves."),
        String::new(),
    ]);
    layout::crop(rows, look)
}
