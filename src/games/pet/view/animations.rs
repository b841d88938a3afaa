//! Each event as a short animation.

use std::time::Duration;

use super::{
    canvas::{FLOOR, WIDTH, size},
    room::{LEFT_SPOT, MIDDLE, Room},
};
use crate::games::pet::{
    data::{Food, Form},
    event::Event,
    game::PetGame,
    state::{Call, Outcome, Pet, Puzzle, Screen},
};
use crate::{
    content::Id,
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
        Event::RoundEnd { .. } | Event::Goodbye { asleep: false } => Pacing::NONE.animated(900),
        Event::Named { .. } | Event::Bought { .. } => Pacing::NONE.animated(600),
        Event::Picked { .. } => Pacing::NONE.animated(400),
        Event::GameStart { .. } | Event::Stats(_) | Event::Title => Pacing::FRESH_PAGE,
        _ => Pacing::NONE,
    }
}

/// The picture that a transcript shows with an event, if any.
pub(super) fn transcript_art(game: &PetGame, event: &Event, look: RenderOptions) -> Vec<String> {
    let (form, face) = match (event, game.pet()) {
        (Event::Died(_), _) => return look.art(Colour::Grey, &game.data.scenery.stone),
        (Event::Hatched { form, .. } | Event::Evolved { to: form, .. }, _) => (form, None),
        (Event::Stats(_) | Event::Resumed { .. }, Some(pet)) if pet.is_alive() => {
            let face = Room::new(game.data, Duration::ZERO).face(pet);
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
        _ => return false,
    }
    true
}

struct Animation<'a> {
    room: &'a mut Room,
    progress: f32,
}

impl Animation<'_> {
    /// Which of so many equal steps the animation is at.
    fn step(&self, steps: i32) -> i32 {
        ((self.progress * steps as f32) as i32).min(steps - 1)
    }

    fn cheer(&mut self, form: &Id<Form>, x: i32, cry: &str) {
        let (face, hop) = (&self.room.scenery.delighted, self.step(6) % 2);
        self.room.body(form, Some(face), x, hop);
        self.room
            .canvas
            .put(x + 8, 2 - self.step(3), Colour::Pink, cry);
    }

    fn hatch(&mut self, baby: &Id<Form>) {
        let (scenery, step) = (self.room.scenery, self.step(20));
        let (egg, rock) = match step {
            0..8 => (&scenery.egg, [0, -1, 0, 1][step as usize % 4]),
            8..12 => (&scenery.cracked_egg, [-1, 1][step as usize % 2]),
            12..16 => (&scenery.open_egg, 0),
            _ => {
                self.sparkle(step - 13);
                self.room
                    .body(baby, Some(&scenery.delighted), MIDDLE, step % 2);
                return;
            }
        };
        self.room.canvas.stand(MIDDLE + rock, Colour::Sand, egg);
    }

    /// The old form and the new flicker in turn, faster and faster.
    fn evolve(&mut self, from: &Id<Form>, to: &Id<Form>) {
        let step = self.step(26);
        self.sparkle(if step < 20 { 7 - step % 5 } else { step - 16 });
        let is_new = step >= 20 || step * step / 30 % 2 == 1;
        let face = (step >= 20).then_some(&self.room.scenery.delighted);
        self.room
            .body(if is_new { to } else { from }, face, MIDDLE, 0);
    }

    fn sparkle(&mut self, radius: i32) {
        for (x, y, spark) in [
            (2 * radius, 3, "*"),
            (radius + 3, 0, "+"),
            (radius + 5, 5, "."),
        ] {
            self.room.canvas.put(MIDDLE - x, y, Colour::Yellow, spark);
            self.room.canvas.put(MIDDLE + x, y, Colour::Yellow, spark);
        }
    }

    fn die(&mut self, pet: &Pet) {
        let (face, lift) = (&self.room.scenery.asleep, (self.step(10) - 2).max(0));
        self.sparkle(4 + lift % 2);
        self.room.body(&pet.form, Some(face), MIDDLE, lift);
    }

    fn eat(&mut self, pet: &Pet, food: &Food) {
        let bites = food.bites.len() as i32;
        let (step, scenery) = (self.step(2 * bites), self.room.scenery);
        let face = match (step % 2 == 0, step / 2 + 1 == bites) {
            (true, false) => &scenery.gaping,
            (_, true) if food.health(pet.kind) < 0 => &scenery.sick,
            _ => &scenery.delighted,
        };
        self.room
            .body(&pet.form, Some(face), LEFT_SPOT + 2 + step % 2, 0);
        let plate = &food.bites[((step + 1) / 2).min(bites - 1) as usize];
        self.room.canvas.stamp(21, FLOOR, food.colour, plate);
        self.room
            .canvas
            .put(20 + step, 1 - step % 2, Colour::Grey, "nom");
    }

    fn refuse(&mut self, pet: &Pet, food: &Food) {
        let (face, shake) = (&self.room.scenery.bored, self.step(8) % 2);
        self.room.body(&pet.form, Some(face), LEFT_SPOT - shake, 0);
        self.room
            .canvas
            .stamp(21 + self.step(4), FLOOR, food.colour, &food.bites[0]);
        self.room.canvas.put(18, 1, Colour::Grey, "no more!");
    }

    fn sweep(&mut self, pet: &Pet, count: u32) {
        let broom = self.step(WIDTH + 4) - 3;
        let jump = i32::from((broom - MIDDLE).abs() < 8);
        self.room.droppings(count, (broom + 11 - WIDTH).max(0));
        self.room
            .body(&pet.form, Some(&self.room.scenery.delighted), MIDDLE, jump);
        for x in (1..broom - 1).step_by(5) {
            self.room.canvas.put(x, FLOOR - x % 2, Colour::Cyan, "+");
        }
        self.room
            .canvas
            .stamp(broom, FLOOR, Colour::Sand, "\\\n \\\n ###");
    }

    fn medicine(&mut self, pet: &Pet, cured: bool) {
        let (step, scenery) = (self.step(12), self.room.scenery);
        let face = match (step < 8, cured) {
            (true, true) => &scenery.sick,
            (true, false) => &scenery.bored,
            (false, true) => return self.cheer(&pet.form, MIDDLE, "<3"),
            (false, false) => &scenery.cross,
        };
        self.room.body(&pet.form, Some(face), MIDDLE, 0);
        let x = WIDTH - 4 - step.min(7);
        self.room.canvas.put(x, 3, Colour::Cyan, "(_)====");
    }

    fn discipline(&mut self, pet: &Pet, call: Option<Call>) {
        let scenery = self.room.scenery;
        let (face, reply) = match call {
            Some(Call::Nothing) => (&scenery.asleep, "sorry"),
            Some(_) => (&scenery.cross, "waah!"),
            None => (&scenery.bored, "?"),
        };
        self.room.body(&pet.form, Some(face), MIDDLE, 0);
        self.room
            .canvas
            .put(2 + self.step(6) % 2, 1, Colour::Red, "No!");
        self.room.canvas.put(MIDDLE + 9, 2, Colour::Grey, reply);
    }

    fn take_berries(&mut self, game: &PetGame, pet: &Pet, left: u32) {
        let puzzle = game.visit().and_then(|visit| match &visit.screen {
            Screen::Playing(mini_game) => Some(mini_game.puzzle),
            _ => None,
        });
        let sour = matches!(puzzle, Some(Puzzle::Berries { sour: true, .. }));
        self.room.berries(left, sour);
        self.room.body(
            &pet.form,
            Some(&self.room.scenery.gaping),
            LEFT_SPOT + self.step(3),
            0,
        );
    }

    fn round_end(&mut self, pet: &Pet, outcome: Outcome, won: bool) {
        let scenery = self.room.scenery;
        let (face, colour, verdict) = match won {
            true => (&scenery.delighted, Colour::Green, "Yes!"),
            false => (&scenery.bored, Colour::Red, "Oh no"),
        };
        let x = match outcome {
            Outcome::Pointed { left } => {
                let (way, arrow) = if left { (-1, "<==") } else { (1, "==>") };
                let reach = size(&self.room.data.portrait(&pet.form).frames[0]).0 / 2;
                let x = MIDDLE + way * (reach + 4 + self.step(3)) - 1;
                self.room.canvas.put(x, 3, colour, arrow);
                MIDDLE + way
            }
            Outcome::Drew { number } => {
                self.room
                    .card(26 - (self.step(16) - 8).max(0), colour, &number.to_string());
                LEFT_SPOT
            }
            Outcome::LastBerry { .. } => {
                self.room.berries(0, false);
                LEFT_SPOT
            }
        };
        self.room.body(
            &pet.form,
            Some(face),
            x,
            i32::from(won) * (self.step(4) % 2),
        );
        self.room.canvas.put(WIDTH - 7, 0, colour, verdict);
    }
}
