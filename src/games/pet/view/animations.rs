//! Which animation each event has, and for how long.

use std::time::Duration;

use super::{
    canvas::Canvas,
    movements::Animation,
    room::{LEFT_SPOT, MIDDLE, Room},
};
use crate::games::pet::{event::Event, game::PetGame};
use crate::{
    engine::Colour,
    ui::{Pacing, RenderOptions},
};

pub(super) fn pacing(event: &Event) -> Pacing {
    match event {
        Event::Hatched { .. } => Pacing::FRESH_PAGE.animated(2200),
        Event::Evolved { .. } => Pacing::PAUSE.animated(2600),
        Event::Died(_) => Pacing::NONE.animated(3000),
        Event::Ate { .. } => Pacing::NONE.animated(1500),
        Event::Cleaned { .. } | Event::Medicine { .. } => Pacing::NONE.animated(1200),
        Event::Refused { .. } | Event::Disciplined { .. } => Pacing::NONE.animated(900),
        Event::RoundEnd { .. } | Event::Goodbye { asleep: false, .. } => Pacing::NONE.animated(900),
        Event::Named { .. } | Event::Bought { .. } => Pacing::NONE.animated(600),
        // No pause, which would show the heir before its egg has hatched.
        Event::Retired(_) => Pacing::NONE.animated(5500),
        Event::Birthday { .. } => Pacing::PAUSE.animated(2400),
        Event::Greeted { .. } | Event::Performed { .. } => Pacing::NONE.animated(1600),
        Event::Treated { .. } | Event::Taught { .. } => Pacing::NONE.animated(1200),
        Event::Stroked { .. } | Event::WishGranted { .. } => Pacing::NONE.animated(700),
        Event::Picked { .. } => Pacing::NONE.animated(400),
        Event::GameStart { .. } | Event::Stats(_) | Event::Title => Pacing::FRESH_PAGE,
        _ => Pacing::NONE,
    }
}

/// The picture that a transcript shows with an event, if any.
pub(super) fn transcript_art(game: &PetGame, event: &Event, look: RenderOptions) -> Vec<String> {
    let (form, face) = match (event, game.pet()) {
        (Event::Died(_), _) => return look.art(Colour::Grey, &game.data.scenery.stone),
        (Event::Visitor { visitor }, _) => {
            let visitor = &game.data.visitors[visitor];
            return look.art(visitor.colour, &visitor.art);
        }
        (Event::Hatched { form, .. } | Event::Evolved { to: form, .. }, _) => (form, None),
        (Event::Stats(_) | Event::Resumed { .. }, Some(pet)) if pet.is_alive() => {
            let face = Room::new(game.data, Duration::ZERO, Canvas::within(0, 0)).face(pet);
            (&pet.form, Some(face))
        }
        _ => return Vec::new(),
    };
    let portrait = game.data.portrait(form);
    let picture = portrait.draw(0, face.as_ref().unwrap_or(&portrait.face));
    let rows = look.art(portrait.colour, &picture).into_iter();
    rows.map(|row| format!("  {row}")).collect()
}

/// Draws an event `progress` (0 to 1) of the way through. False if it has no animation.
pub(super) fn draw(room: &mut Room, game: &PetGame, event: &Event, progress: f32) -> bool {
    let mut animation = Animation { room, progress };
    match (event, game.pet()) {
        (Event::Hatched { form, .. }, _) => animation.hatch(form),
        (Event::Evolved { from, to, .. }, _) => animation.evolve(from, to),
        (Event::Died(_), Some(pet)) => animation.die(pet),
        (Event::Ate { food, .. }, Some(pet)) => animation.eat(pet, &game.data.foods[food]),
        (Event::Refused { food }, Some(pet)) => animation.refuse(pet, &game.data.foods[food]),
        (Event::Cleaned { count }, Some(pet)) => animation.sweep(pet, *count),
        (Event::Medicine { cured }, Some(pet)) => animation.medicine(pet, *cured),
        (Event::Disciplined { call }, Some(pet)) => animation.discipline(pet, *call),
        (Event::RoundEnd { won, outcome, .. }, Some(pet)) => {
            animation.round_end(pet, *outcome, *won)
        }
        (Event::Picked { left, .. }, Some(pet)) => animation.take_berries(game, pet, *left),
        (Event::Named { .. }, Some(pet)) => animation.cheer(&pet.form, MIDDLE, "<3"),
        (Event::Bought { .. }, Some(pet)) => animation.cheer(&pet.form, LEFT_SPOT, "<3"),
        (Event::Goodbye { .. }, Some(pet)) => animation.cheer(&pet.form, MIDDLE, "bye!"),
        (Event::Stroked { .. }, Some(pet)) => animation.cheer(&pet.form, MIDDLE, "<3 <3"),
        (Event::WishGranted { .. }, Some(pet)) => {
            animation.sparkle(3 + animation.step(6));
            animation.cheer(&pet.form, MIDDLE, "*");
        }
        (Event::Treated { treat }, Some(pet)) => animation.treat(pet, &game.data.market[treat]),
        (
            Event::Taught {
                trick,
                lessons_left,
            },
            Some(pet),
        ) => animation.trick(pet, &game.data.tricks[trick], *lessons_left == 0),
        (Event::Performed { trick, .. }, Some(pet)) => {
            animation.trick(pet, &game.data.tricks[trick], true)
        }
        (Event::Greeted { visitor, .. }, Some(pet)) => {
            animation.greet(pet, &game.data.visitors[visitor])
        }
        (Event::Birthday { .. }, Some(pet)) => animation.birthday(pet),
        (Event::Retired(parent), _) => animation.retire(&parent.form),
        _ => return false,
    }
    true
}
