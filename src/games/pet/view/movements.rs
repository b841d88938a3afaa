//! The frames of each animation.

use super::{
    canvas::{FLOOR, WIDTH, size},
    furnishings::BEFORE_PET,
    room::{LEFT_SPOT, MIDDLE, Room},
};
use crate::games::pet::{
    data::{Food, Form, Product, Trick, Visitor},
    game::PetGame,
    state::{Call, Pet, Puzzle, RoundResult, Screen},
};
use crate::{content::Id, engine::Colour};

pub(super) struct Animation<'a> {
    pub room: &'a mut Room,
    pub progress: f32,
}

impl Animation<'_> {
    /// Which of so many equal steps the animation is at.
    pub fn step(&self, steps: i32) -> i32 {
        ((self.progress * steps as f32) as i32).min(steps - 1)
    }

    pub fn cheer(&mut self, form: &Id<Form>, x: i32, cry: &str) {
        let (face, hop) = (&self.room.scenery.delighted, self.step(6) % 2);
        self.room.body(form, Some(face), x, hop);
        self.room
            .canvas
            .put(x + 8, 2 - self.step(3), Colour::Pink, cry);
    }

    pub fn hatch(&mut self, baby: &Id<Form>) {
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
        self.room
            .canvas
            .stand(MIDDLE + rock, self.room.coat.unwrap_or(Colour::Sand), egg);
    }

    /// The old form and the new flicker in turn, faster and faster.
    pub fn evolve(&mut self, from: &Id<Form>, to: &Id<Form>) {
        let step = self.step(26);
        self.sparkle(if step < 20 { 7 - step % 5 } else { step - 16 });
        let is_new = step >= 20 || step * step / 30 % 2 == 1;
        let face = (step >= 20).then_some(&self.room.scenery.delighted);
        self.room
            .body(if is_new { to } else { from }, face, MIDDLE, 0);
    }

    pub fn sparkle(&mut self, radius: i32) {
        for (x, y, spark) in [
            (2 * radius, 3, "*"),
            (radius + 3, 0, "+"),
            (radius + 5, 5, "."),
        ] {
            self.room.canvas.put(MIDDLE - x, y, Colour::Yellow, spark);
            self.room.canvas.put(MIDDLE + x, y, Colour::Yellow, spark);
        }
    }

    pub fn die(&mut self, pet: &Pet) {
        let (face, lift) = (&self.room.scenery.asleep, (self.step(10) - 2).max(0));
        self.sparkle(4 + lift % 2);
        self.room.body(&pet.form, Some(face), MIDDLE, lift);
    }

    pub fn eat(&mut self, pet: &Pet, food: &Food) {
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

    pub fn refuse(&mut self, pet: &Pet, food: &Food) {
        let (face, shake) = (&self.room.scenery.bored, self.step(8) % 2);
        self.room.body(&pet.form, Some(face), LEFT_SPOT - shake, 0);
        self.room
            .canvas
            .stamp(21 + self.step(4), FLOOR, food.colour, &food.bites[0]);
        self.room.canvas.put(18, 1, Colour::Grey, "no more!");
    }

    pub fn sweep(&mut self, pet: &Pet, count: u32) {
        let broom = self.step(WIDTH + 4) - 3;
        let jump = i32::from((broom - MIDDLE).abs() < 8);
        self.room.droppings(count, (broom + 11 - WIDTH).max(0), 0);
        self.room
            .body(&pet.form, Some(&self.room.scenery.delighted), MIDDLE, jump);
        for x in (1..broom - 1).step_by(5) {
            self.room.canvas.put(x, FLOOR - x % 2, Colour::Cyan, "+");
        }
        self.room
            .canvas
            .stamp(broom, FLOOR, Colour::Sand, "\\\n \\\n ###");
    }

    pub fn medicine(&mut self, pet: &Pet, cured: bool) {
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

    pub fn discipline(&mut self, pet: &Pet, call: Option<Call>) {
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

    pub fn treat(&mut self, pet: &Pet, treat: &Product) {
        let step = self.step(8);
        if step >= 4 {
            self.sparkle(step);
            return self.cheer(&pet.form, MIDDLE, "ooh!");
        }
        self.room.body(
            &pet.form,
            Some(&self.room.scenery.gaping),
            LEFT_SPOT + step,
            0,
        );
        self.room
            .canvas
            .stamp(BEFORE_PET + 2, FLOOR, treat.colour, treat.frame(0));
    }

    /// A pupil gets half way, and loses the thread.
    pub fn trick(&mut self, pet: &Pet, trick: &Trick, succeeds: bool) {
        let gives_up = !succeeds && self.progress >= 0.5;
        let [x, lift] = trick.steps[self.step(trick.steps.len() as i32) as usize];
        let (face, x, lift, cry) = match gives_up {
            true => (&self.room.scenery.bored, 0, 0, "?"),
            false => (&trick.face, x.signed(), lift.signed(), &*trick.cry),
        };
        self.room.body(&pet.form, Some(face), MIDDLE + x, lift);
        self.room.canvas.put(WIDTH - 10, 1, Colour::Yellow, cry);
    }

    pub fn greet(&mut self, pet: &Pet, visitor: &Visitor) {
        let leaving = 3 * (self.step(20) - 10).max(0);
        self.cheer(&pet.form, LEFT_SPOT + 2, "");
        self.room.canvas.stamp(
            BEFORE_PET - 1 + leaving,
            FLOOR - self.step(10) % 2,
            visitor.colour,
            &visitor.art,
        );
    }

    pub fn birthday(&mut self, pet: &Pet) {
        let colours = [Colour::Pink, Colour::Yellow, Colour::Cyan, Colour::Lime];
        for (n, colour) in (0..WIDTH).step_by(3).zip(colours.into_iter().cycle()) {
            let y = (n * 5 + self.step(16)) % 8 - 2;
            self.room
                .canvas
                .put(n, y, colour, ["*", "'", ",", "+"][n as usize % 4]);
        }
        self.cheer(&pet.form, LEFT_SPOT + 2, "");
        self.room.canvas.stamp(
            BEFORE_PET,
            FLOOR,
            Colour::Pink,
            &self.room.scenery.birthday_cake,
        );
    }

    /// It walks off with its suitcase, and there is the egg.
    pub fn retire(&mut self, parent: &Id<Form>) {
        let (scenery, x) = (self.room.scenery, MIDDLE + 2 * (self.step(24) - 4).max(0));
        let colour = self.room.coat.unwrap_or(Colour::Sand);
        if x > MIDDLE {
            self.room.canvas.stand(MIDDLE, colour, &scenery.egg);
        }
        self.room.body(parent, Some(&scenery.delighted), x, 0);
        self.room
            .canvas
            .stamp(x + 8, FLOOR, Colour::Brown, &scenery.suitcase);
    }

    pub fn take_berries(&mut self, game: &PetGame, pet: &Pet, left: u32) {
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

    pub fn round_end(&mut self, pet: &Pet, outcome: RoundResult, won: bool) {
        let scenery = self.room.scenery;
        let (face, colour, verdict) = match won {
            true => (&scenery.delighted, Colour::Green, "Yes!"),
            false => (&scenery.bored, Colour::Red, "Oh no"),
        };
        let x = match outcome {
            RoundResult::Pointed { left } => {
                let (way, arrow) = if left { (-1, "<==") } else { (1, "==>") };
                let reach = size(&self.room.data.portrait(&pet.form).frames[0]).0 / 2;
                let x = MIDDLE + way * (reach + 4 + self.step(3)) - 1;
                self.room.canvas.put(x, 3, colour, arrow);
                MIDDLE + way
            }
            RoundResult::Drew { number } => {
                self.room
                    .card(26 - (self.step(16) - 8).max(0), colour, &number.to_string());
                LEFT_SPOT
            }
            RoundResult::LastBerry { .. } => {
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
