//! `pocket` alone: on a terminal, a menu of the games.

use std::{
    io::{self, BufRead, Write},
    ops::ControlFlow,
};

use anyhow::Result;

use super::host::Host;
use crate::{
    engine::{Colour, Offer, Prompt},
    play::{self, Status, signals},
    ui::{Look, choices, layout, widgets},
};

const SIGN: &str = "P O C K E T   A R C A D E";

/// The command line that each entry stands for.
fn games() -> Prompt<&'static str> {
    let offers = [
        ("Battle", "battle", "a Pokémon fight, over in a minute"),
        (
            "Adventure",
            "battle adventure",
            "catch them, and beat the boss",
        ),
        ("Dungeon", "dungeon", "a text RPG, with goblins"),
        ("Pet", "pet", "hatch one, and keep it happy"),
    ];
    let offers = offers.map(|(name, command, note)| Offer::new(name, command).note(note));
    Prompt::choice("game", "What would you like to play?").numbered(offers)
}

/// The arguments of the game picked, or the status to leave with.
pub fn pick(host: &Host) -> Result<ControlFlow<Status, &'static str>> {
    let prompt = games();
    if !host.has_screen() {
        return ask_in_words(&prompt, host.look());
    }
    signals::catch()?;
    let bare = Look::scrolling(false, false);
    let labels: Vec<String> = prompt.listed().map(|it| choices::label(it, bare)).collect();
    let heading = |look: Look| {
        let inside = look.width.min(SIGN.len() + 20).saturating_sub(2);
        let sign =
            ["", SIGN, ""].map(|row| layout::centre(&look.shout(Colour::Yellow, row), inside));
        let mut rows = widgets::frame(look, Colour::Red, &sign, inside);
        let question = look.bold(&prompt.question) + &look.dim("  Arrows, Enter; Esc leaves");
        rows.extend([String::new(), question]);
        rows
    };
    let picked = play::menu(heading, &labels, host.look().colour)?;
    Ok(picked.map_continue(|index| prompt.offers[index].choice))
}

fn ask_in_words(
    prompt: &Prompt<&'static str>,
    look: Look,
) -> Result<ControlFlow<Status, &'static str>> {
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
