//! `pocket` alone: on a terminal, a menu of everything.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::Result;

use crate::{
    engine::{Colour, Listing, MenuItem, Prompt},
    runtime::{self, Launcher, MenuEntry, MenuQuestion, Registry, Role, Shelf, Status},
    ui::{RenderOptions, layout, widgets},
};

const LOGO: &str = "P O C K E T   A R C A D E";
const JUKEBOX: [&str; 2] = ["music", "play"];

/// What follows `pocket`.
type Words = Vec<String>;

#[derive(Clone)]
enum Choice {
    Run(Words, &'static [MenuQuestion]),
    Menu(Prompt<Choice>),
}

/// The arguments of what was picked, or the status to leave with.
pub fn pick(registry: Registry, launcher: &Launcher) -> Result<ControlFlow<Status, Words>> {
    choose(&main_menu(registry, launcher), launcher)
}

fn choose(menu: &Prompt<Choice>, launcher: &Launcher) -> Result<ControlFlow<Status, Words>> {
    loop {
        let picked = match runtime::menu(launcher, logo, menu)? {
            Break(status) => return Ok(Break(status)),
            Continue(Choice::Menu(inner)) => choose(&inner, launcher)?,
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

/// The leads, then the games, then what asks questions first or only prints.
fn entries(registry: Registry, launcher: &Launcher) -> Vec<(Shelf, MenuItem<Choice>)> {
    let mut entries = Vec::new();
    for command in registry.commands().filter(|it| it.shelf != Shelf::None) {
        let mut add = |it: &MenuEntry, note: Option<String>| {
            let choice = Choice::Run(owned(&[command.words, it.args]), it.questions);
            let item = MenuItem::new(it.title, choice).note(note.unwrap_or(it.blurb.to_owned()));
            let order = match (it.shelf, command.role) {
                (Shelf::Lead(place), _) => (0, place),
                (_, Role::Game { .. }) => (1, it.questions.len() as u8),
                _ => (2, 0),
            };
            entries.push((order, (it.shelf, item)));
        };
        if let Role::Game { title, blurb, .. } = command.role {
            let own = MenuEntry {
                title,
                blurb,
                shelf: command.shelf,
                args: &[],
                questions: &[],
            };
            add(&own, (command.menu_note)(launcher));
        }
        command.menu_entries.iter().for_each(|it| add(it, None));
    }
    entries.sort_by_key(|&(order, _)| order);
    entries.into_iter().map(|(_, entry)| entry).collect()
}

fn main_menu(registry: Registry, launcher: &Launcher) -> Prompt<Choice> {
    let entries = entries(registry, launcher);
    let (mut items, mut grouped) = (Vec::<MenuItem<Choice>>::new(), Vec::new());
    for (shelf, item) in &entries {
        let Shelf::Group { title, blurb } = *shelf else {
            items.push(item.clone());
            continue;
        };
        // Its name is taken without opening its group, but not the start of a name that they share.
        let mut unlisted = item.clone().listing(Listing::Unlisted);
        unlisted.exact = title.starts_with(&*item.name);
        grouped.push(unlisted);
        if items.iter().all(|it| it.name != title) {
            let members = entries.iter().filter(|it| it.0 == *shelf);
            let menu = Prompt::choice("group", format!("{title}: which?"));
            let menu = menu.numbered(members.map(|it| it.1.clone()));
            items.push(MenuItem::new(title, Choice::Menu(menu)).note(blurb));
        }
    }
    if !launcher.options.mute {
        items
            .push(MenuItem::new("Music", Choice::Run(owned(&[&JUKEBOX]), &[])).note("the jukebox"));
    }
    let saves = saved_games(registry, launcher);
    if !saves.items.is_empty() {
        items.push(MenuItem::new("Continue", Choice::Menu(saves)).note("a saved game"));
    }
    Prompt::choice("game", "What would you like to play?")
        .numbered(items)
        .with_items(grouped)
}

/// The latest first.
fn saved_games(registry: Registry, launcher: &Launcher) -> Prompt<Choice> {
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
                    MenuItem::new(format!("{title}: {}", save.name), Choice::Run(words, &[]))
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
