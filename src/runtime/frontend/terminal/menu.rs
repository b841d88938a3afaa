//! A menu on its own, outside any game.

use std::io;

use super::{
    prompter::{Prompter, Reply},
    question::Question,
    window::{Window, render_options},
};
use crate::{
    engine::{Colour, GlobalVerb, Prompt},
    runtime::{settings::Settings, signals},
    ui::{RenderOptions, layout},
};

/// `None` if the player left it, or a signal came.
pub(in crate::runtime) fn pick_from_menu<C: Clone>(
    heading: impl Fn(RenderOptions) -> Vec<String>,
    prompt: &Prompt<C>,
    settings: Settings,
) -> io::Result<Option<C>> {
    let mut window = Window::new()?;
    window.adapt_to(settings);
    let mut prompter = Prompter::for_browsing();
    let mut complaint = Vec::new();
    while signals::caught().is_none() {
        let look = render_options(settings.colour);
        let accepts = |answer: &str| prompt.read(answer).is_ok();
        let question = Question::typed(prompt, look, &accepts);
        prompter.open_menu(&question);
        prompter.draw(&mut window, &question, &mut |footer, _| {
            let below = [layout::wrap_all(&complaint, look.width), footer].concat();
            let room = look.height.saturating_sub(below.len());
            let above = Some(heading(look.with_height(room))).filter(|rows| rows.len() <= room);
            [above.unwrap_or_default(), below].concat()
        })?;
        match prompter.poll(&mut window, &question) {
            Reply::Answer(answer) if answer.parse() == Ok(GlobalVerb::Quit) => break,
            Reply::Answer(answer) => match prompt.read(&answer) {
                Ok(choice) => return Ok(Some(choice)),
                Err(rejection) => complaint = vec![look.paint(Colour::Orange, rejection.reason)],
            },
            Reply::MenuClosed | Reply::EndOfInput => break,
            Reply::Suspend => window.suspend(),
            Reply::Idle | Reply::Edited | Reply::Press(_) => {}
        }
    }
    Ok(None)
}
