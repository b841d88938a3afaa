//! The pet at home while nothing is happening. Every movement is a function of the clock alone.

use std::time::Duration;

use super::canvas::{Canvas, FLOOR, WIDTH, size};
use crate::games::pet::{
    data::{Face, Form, PetData, Portrait, Scenery},
    game::PetGame,
    state::{Menu, Mood, Pet, Screen, Sleep},
};
use crate::{content::Id, engine::Colour};

pub(super) const MIDDLE: i32 = WIDTH / 2 - 1;
/// Where the pet stands when something is set before it.
pub(super) const LEFT_SPOT: i32 = 9;
/// Steps from the middle, half a second each.
const WALK: [i32; 48] = [
    0, 0, 0, 0, -1, -2, -3, -4, -5, -6, -7, -7, -7, -7, -7, -6, -5, -4, -3, -3, -3, -2, -1, 0, 1,
    2, 3, 4, 4, 4, 4, 4, 3, 2, 1, 1, 1, 2, 3, 3, 3, 2, 1, 0, 0, 0, 0, 0,
];

/// A canvas, with what is needed to draw one moment on it.
pub(super) struct Room {
    pub canvas: Canvas,
    pub data: &'static PetData,
    pub scenery: &'static Scenery,
    /// Eighths of a second since the screen opened.
    eighths: u128,
}

impl Room {
    pub fn new(data: &'static PetData, clock: Duration) -> Self {
        Self {
            canvas: Canvas::new(),
            data,
            scenery: &data.scenery,
            eighths: clock.as_millis() / 125,
        }
    }

    /// Counts from 0 to just under `steps` and starts again, at a step every so many eighths.
    pub fn cycle(&self, every: u128, steps: i32) -> i32 {
        (self.eighths / every % steps as u128) as i32
    }

    pub fn idle(&mut self, game: &PetGame) {
        match (game.visit(), game.hatchling()) {
            (Some(visit), _) => match &visit.screen {
                Screen::Playing(mini_game) => self.puzzle(&visit.save.pet, mini_game.puzzle),
                Screen::Menu(Menu::Food) => self.at_counter(&visit.save.pet, Colour::Sky, "-.-v"),
                Screen::Menu(Menu::Shop) => self.at_counter(&visit.save.pet, Colour::Red, "\\__/"),
                _ => self.home(&visit.save.pet),
            },
            (None, Some(kind)) => {
                self.sky();
                let baby = self.data.biology.baby(kind);
                self.body(baby, None, MIDDLE, self.cycle(4, 2));
            }
            (None, None) if game.is_at_farewell() => self.grave(),
            (None, None) => {
                self.sky();
                let rock = [0, 0, 0, 0, 0, 0, -1, 1, -1, 1, 0, 0][self.cycle(2, 12) as usize];
                self.canvas
                    .stand(MIDDLE + rock, Colour::Sand, &self.scenery.egg);
            }
        }
    }

    /// Draws a form with its own face or another, `lift` rows up, and gives the row above its head.
    pub fn body(&mut self, form: &Id<Form>, face: Option<&Face>, x: i32, lift: i32) -> i32 {
        let portrait = self.data.portrait(form);
        self.figure(
            portrait,
            face.unwrap_or(&portrait.face),
            portrait.colour,
            (x, lift),
            4,
        )
    }

    fn figure(
        &mut self,
        portrait: &Portrait,
        face: &Face,
        colour: Colour,
        (x, lift): (i32, i32),
        frame_lasts: u128,
    ) -> i32 {
        let picture = portrait.draw((self.eighths / frame_lasts) as usize, face);
        // By the first frame's width, so that a wagging tail does not shift the body.
        let left = x - size(&portrait.frames[0]).0 / 2;
        self.canvas.stamp(left, FLOOR - lift, colour, &picture);
        (FLOOR - lift - size(&picture).1).max(0)
    }

    pub fn home(&mut self, pet: &Pet) {
        if pet.sleep == Sleep::LightOff {
            self.night();
        } else {
            self.sky();
        }
        if pet.is_asleep() {
            self.sleeping_pet(pet);
        } else if pet.sitter {
            self.body(&pet.form, Some(&self.face(pet)), MIDDLE + 2, 0);
        } else {
            self.awake_pet(pet);
        }
        if pet.sitter {
            let sitter = &self.scenery.sitter[self.cycle(6, 2) as usize];
            self.canvas.stamp(3, FLOOR, Colour::Sand, sitter);
        }
        self.droppings(pet.poops.get(), 0);
    }

    fn awake_pet(&mut self, pet: &Pet) {
        let rules = &self.data.biology.rules;
        let (mood, step) = (pet.mood(rules), self.cycle(4, WALK.len() as i32));
        let (x, lift) = match mood {
            Mood::Sick => (self.cycle(1, 2) * self.cycle(8, 2), 0),
            Mood::Content if step >= 44 => (0, self.cycle(2, 2)),
            Mood::Content | Mood::Hungry => (WALK[step as usize], 0),
            Mood::Bored | Mood::Sleepy => (WALK[step as usize] / 4, 0),
        };
        let (x, portrait) = (MIDDLE + x, self.data.portrait(&pet.form));
        let colour = if pet.sick {
            Colour::Green
        } else {
            portrait.colour
        };
        let above = self.figure(portrait, &self.face(pet), colour, (x, lift), 4);
        if pet.call(rules).is_some() {
            let colour = [Colour::Red, Colour::Yellow][self.cycle(4, 2) as usize];
            self.canvas.put(x, above, colour, "!");
        }
        let (colour, thought) = match mood {
            Mood::Sick => return self.canvas.put(x + 3, above, Colour::Purple, "X"),
            Mood::Content if step >= 42 => (Colour::Pink, "<3"),
            Mood::Hungry => (Colour::Sand, "o(\\_/)"),
            Mood::Bored => (Colour::Grey, &"..."[..self.cycle(4, 4) as usize]),
            Mood::Sleepy if step % 8 < 3 => (Colour::Sky, "yawn"),
            _ => return,
        };
        self.canvas.put(x + 4, above, colour, thought);
    }

    fn sleeping_pet(&mut self, pet: &Pet) {
        let portrait = self.data.portrait(&pet.form);
        let colour = match pet.sleep {
            Sleep::LightOff => Colour::Violet,
            _ => portrait.colour,
        };
        let above = self.figure(portrait, &self.scenery.asleep, colour, (MIDDLE, 0), 14);
        let right = MIDDLE + size(&portrait.frames[0]).0 / 2;
        for (n, z) in (0..=self.cycle(7, 3)).zip(["z", "z", "Z"]) {
            self.canvas
                .put(right + 1 + 2 * n, above.max(2) - n, Colour::Sky, z);
        }
        if pet.sick {
            self.canvas.put(MIDDLE + 3, above, Colour::Purple, "X");
        }
    }

    /// The face of its mood, with a blink now and then.
    pub fn face(&self, pet: &Pet) -> Face {
        let mut face = match pet.mood(&self.data.biology.rules) {
            Mood::Sick => return self.scenery.sick.clone(),
            Mood::Hungry => &self.scenery.hungry,
            Mood::Bored => &self.scenery.bored,
            Mood::Sleepy => &self.scenery.sleepy,
            Mood::Content => &self.data.portrait(&pet.form).face,
        }
        .clone();
        if self.cycle(2, 15) == 14 {
            face.eye = self.scenery.asleep.eye.clone();
        }
        face
    }

    /// Under the kitchen's bunting or the shop's awning, made of `trim`.
    fn at_counter(&mut self, pet: &Pet, colour: Colour, trim: &str) {
        self.canvas.put(-1, 0, colour, &trim.repeat(9));
        let face = match pet.is_asleep() {
            true => self.scenery.asleep.clone(),
            false => self.face(pet),
        };
        self.body(&pet.form, Some(&face), LEFT_SPOT, 0);
    }
}
