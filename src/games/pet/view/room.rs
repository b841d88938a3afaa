//! The pet at home while nothing is happening. Every movement is a function of the clock alone.

use std::time::Duration;

use super::{
    canvas::{Canvas, FLOOR, WIDTH, size},
    hotspot::{Hotspot, Target},
};
use crate::games::pet::{
    data::{Face, Form, PetData, Portrait, Product, Scenery},
    game::PetGame,
    state::{Menu, Mood, Pet, Screen, Sleep, Visit},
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
    pub hotspots: Vec<Hotspot>,
    /// What every body is drawn with: a hat, a colour in place of its own, and rows of floating.
    pub hat: Option<&'static Product>,
    pub coat: Option<Colour>,
    float: i32,
    /// Eighths of a second since the screen opened.
    eighths: u128,
}

impl Room {
    pub fn new(data: &'static PetData, clock: Duration, canvas: Canvas) -> Self {
        Self {
            canvas,
            hotspots: Vec::new(),
            hat: None,
            coat: None,
            float: 0,
            data,
            scenery: &data.scenery,
            eighths: clock.as_millis() / 125,
        }
    }

    /// Counts from 0 to just under `steps` and starts again, at a step every so many eighths.
    pub fn cycle(&self, every: u128, steps: i32) -> i32 {
        (self.eighths / every % steps as u128) as i32
    }

    pub fn dress(&mut self, pet: &Pet) {
        self.hat = pet.hat.as_ref().map(|hat| &self.data.market[hat]);
        self.coat = pet
            .coat
            .as_ref()
            .map(|form| self.data.portrait(form).colour);
        self.float = i32::from(pet.countdowns.floating > 0)
            * (1 + self.cycle(8, 2)).min(1 - self.canvas.top());
    }

    /// Makes a click on a picture, placed as for a stamp, give an answer.
    pub fn clickable(&mut self, left: i32, bottom: i32, picture: &str, answer: &str) {
        let (width, height) = size(picture);
        self.hotspots.push(Hotspot {
            columns: left..left + width,
            rows: bottom + 1 - height..(bottom + 1).min(FLOOR + 1),
            target: Target::Answer(answer.to_owned()),
        });
    }

    pub fn idle(&mut self, game: &PetGame) {
        match (game.visit(), game.hatchling()) {
            (Some(visit), _) => match &visit.screen {
                Screen::Playing(mini_game) => self.puzzle(&visit.save.pet, mini_game.puzzle),
                Screen::Menu(Menu::Food) => self.at_counter(&visit.save.pet, Colour::Sky, "-.-v"),
                Screen::Menu(Menu::Shop) => self.at_counter(&visit.save.pet, Colour::Red, "\\__/"),
                Screen::Menu(Menu::Market) => {
                    self.at_counter(&visit.save.pet, Colour::Lime, "\\/\\/")
                }
                Screen::Menu(Menu::Album) => {}
                _ => self.home(visit),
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
        let face = face.unwrap_or(&portrait.face);
        self.figure(
            portrait,
            face,
            self.coat.unwrap_or(portrait.colour),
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
        let frame = (self.eighths / frame_lasts) as usize;
        let picture = portrait.draw(frame, face);
        // By the first frame's width, so that a wagging tail does not shift the body.
        let (left, bottom) = (
            x - size(&portrait.frames[0]).0 / 2,
            FLOOR - lift - self.float,
        );
        self.canvas.stamp(left, bottom, colour, &picture);
        self.clickable(left, bottom, &picture, "stroke");
        let mut above = bottom - size(&picture).1;
        if let Some(hat) = self.hat {
            let (picture, half) = (hat.frame(frame), size(hat.frame(0)).0 / 2);
            self.canvas.stamp(
                left + portrait.face_column(frame) - half,
                above,
                hat.colour,
                picture,
            );
            above -= size(picture).1;
        }
        above.max(self.canvas.top())
    }

    fn home(&mut self, visit: &Visit) {
        let pet = &visit.save.pet;
        let is_lit = pet.sleep != Sleep::LightOff;
        if !is_lit {
            self.stars();
        }
        self.aids(visit);
        if pet.sitter {
            let sitter = &self.scenery.sitter[self.cycle(6, 2) as usize];
            self.body(&pet.form, Some(&self.face(pet)), MIDDLE + 2, 0);
            self.canvas.stamp(4, FLOOR, Colour::Sand, sitter);
            return self.clickable(4, FLOOR, sitter, "sitter off");
        }
        let is_playful = !pet.is_asleep() && !pet.sick;
        let has_company = is_lit && self.company(visit, is_playful);
        let x = if has_company { LEFT_SPOT + 2 } else { MIDDLE };
        match pet.is_asleep() {
            true => self.sleeping_pet(pet, x),
            false => self.awake_pet(pet, has_company),
        }
    }

    /// The pet as it was, until its death has been told.
    pub fn last_moments(&mut self, pet: &Pet) {
        self.body(&pet.form, Some(&self.face(pet)), MIDDLE, 0);
        self.hotspots.clear();
    }

    /// A form that has not been raised shows as its shadow.
    pub fn album_page(&mut self, visit: &Visit, index: usize) {
        let Some((id, form)) = self.data.biology.forms.iter().nth(index) else {
            return;
        };
        (self.hat, self.coat, self.float) = (None, None, 0);
        let caption = format!("{} {}", form.stage, form.kind);
        self.canvas.put(
            self.canvas.left() + 1,
            self.canvas.top(),
            Colour::Grey,
            &caption,
        );
        if visit.save.album.contains(id) {
            self.body(id, None, MIDDLE, 0);
            return self.hotspots.clear();
        }
        let shade = |row: &str| {
            let body = row.trim_start();
            " ".repeat(row.len() - body.len()) + &":".repeat(body.trim_end().len()) + "\n"
        };
        let shadow: String = self.data.portrait(id).frames[0]
            .lines()
            .map(shade)
            .collect();
        self.canvas.stand(MIDDLE, Colour::Grey, &shadow);
    }

    fn awake_pet(&mut self, pet: &Pet, has_company: bool) {
        let rules = &self.data.biology.rules;
        let (mood, step) = (pet.mood(rules), self.cycle(4, WALK.len() as i32));
        let (x, lift) = match mood {
            Mood::Content if has_company => {
                (LEFT_SPOT + 2 - MIDDLE, i32::from(self.cycle(3, 4) == 0))
            }
            _ if has_company => (LEFT_SPOT + 2 - MIDDLE, 0),
            Mood::Sick => (self.cycle(1, 2) * self.cycle(8, 2), 0),
            Mood::Content if step >= 44 => (0, self.cycle(2, 2)),
            Mood::Content | Mood::Hungry => (WALK[step as usize], 0),
            Mood::Bored | Mood::Sleepy => (WALK[step as usize] / 4, 0),
        };
        let (x, portrait) = (MIDDLE + x, self.data.portrait(&pet.form));
        let colour = if pet.sick {
            Colour::Green
        } else {
            self.coat.unwrap_or(portrait.colour)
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

    fn sleeping_pet(&mut self, pet: &Pet, x: i32) {
        let portrait = self.data.portrait(&pet.form);
        let colour = match pet.sleep {
            Sleep::LightOff => Colour::Violet,
            _ => self.coat.unwrap_or(portrait.colour),
        };
        let above = self.figure(portrait, &self.scenery.asleep, colour, (x, 0), 14);
        let right = x + size(&portrait.frames[0]).0 / 2;
        for (n, z) in (0..=self.cycle(7, 3)).zip(["z", "z", "Z"]) {
            self.canvas
                .put(right + 1 + 2 * n, above.max(2) - n, Colour::Sky, z);
        }
        if pet.sick {
            self.canvas.put(x + 3, above, Colour::Purple, "X");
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
        let (left, top) = (self.canvas.left(), self.canvas.top());
        self.canvas.put(left - 1, top, colour, &trim.repeat(15));
        let face = match pet.is_asleep() {
            true => self.scenery.asleep.clone(),
            false => self.face(pet),
        };
        self.body(&pet.form, Some(&face), LEFT_SPOT, 0);
    }
}
