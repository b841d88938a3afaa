//! What stands around the pet: the sky, its droppings, and the pieces of its games.

use super::{
    canvas::{FLOOR, WIDTH},
    room::{LEFT_SPOT, MIDDLE, Room},
};
use crate::engine::Colour;
use crate::games::pet::state::{Pet, Puzzle};

const STARS: [(i32, i32); 7] = [(2, 1), (7, 0), (12, 0), (24, 1), (21, 0), (32, 2), (4, 3)];

impl Room {
    /// They pile up in the right-hand corner, and steam. `pushed` is how far a broom has got them.
    pub fn droppings(&mut self, count: u32, pushed: i32) {
        for n in (0..count.min(9) as i32).rev() {
            let (x, y) = (WIDTH - 2 - 2 * (n % 3) + pushed, FLOOR - n / 3);
            if n + 3 >= count.min(9) as i32 {
                let steam = ["(", ")"][((self.cycle(5, 2) + n) % 2) as usize];
                self.canvas.put(x, y - 1, Colour::Grey, steam);
            }
            self.canvas.put(x, y, Colour::Brown, "@");
        }
    }

    pub fn puzzle(&mut self, pet: &Pet, puzzle: Puzzle) {
        match puzzle {
            Puzzle::Pointing {} => {
                self.body(&pet.form, None, MIDDLE, 0);
                let x = [3, WIDTH - 5][self.cycle(4, 2) as usize];
                self.canvas.put(x, 3, Colour::Yellow, "?");
            }
            Puzzle::Number { number } => {
                self.body(&pet.form, None, LEFT_SPOT, 0);
                self.card(19, Colour::Plain, &number.to_string());
                self.card(26, Colour::Yellow, "?");
            }
            Puzzle::Berries { berries, sour } => {
                self.body(&pet.form, None, LEFT_SPOT, 0);
                self.berries(berries, sour);
            }
        }
    }

    pub fn card(&mut self, x: i32, colour: Colour, figure: &str) {
        let card = format!(".---.\n| {figure} |\n'---'");
        self.canvas.stamp(x, FLOOR - 1, colour, &card);
    }

    /// In rows of three, which is a hint. The last to go is the sweet `*` or the sour `x`.
    pub fn berries(&mut self, count: u32, sour: bool) {
        for n in 0..count as i32 {
            let (colour, berry) = match (n, sour) {
                (0, true) => (Colour::Lime, "x"),
                (0, false) => (Colour::Yellow, "*"),
                _ => (Colour::Red, "o"),
            };
            self.canvas
                .put(23 + 2 * (n % 3), FLOOR - 1 - n / 3, colour, berry);
        }
        self.canvas.put(21, FLOOR, Colour::Sand, "\\#######/");
    }

    pub fn sky(&mut self) {
        let sun = ["-O-", "=O="][self.cycle(8, 2) as usize];
        self.canvas.put(1, 0, Colour::Yellow, sun);
        let cloud = WIDTH - (self.cycle(12, WIDTH + 16) + 10) % (WIDTH + 16);
        self.canvas.put(cloud, 0, Colour::Grey, "(~~~)");
        // Once a minute a bird flies by.
        let flight = self.cycle(2, 240) - 100;
        let wings = ["\\/", "/\\"][self.cycle(2, 2) as usize];
        self.canvas
            .put(WIDTH - flight, self.cycle(10, 2), Colour::Sky, wings);
        let flower = &self.scenery.flower[self.cycle(10, 2) as usize];
        self.canvas.stamp(0, FLOOR, Colour::Green, flower);
    }

    pub fn night(&mut self) {
        for (n, (x, y)) in (0..).zip(STARS) {
            let star =
                [".", ".", "+", "*", "+", ".", "."][((self.cycle(4, 7) + 3 * n) % 7) as usize];
            self.canvas.put(x, y, Colour::Sand, star);
        }
        self.canvas.put(WIDTH - 4, 0, Colour::Yellow, "C");
    }

    pub fn grave(&mut self) {
        self.night();
        self.canvas.stand(MIDDLE, Colour::Grey, &self.scenery.stone);
        let flower = &self.scenery.flower[self.cycle(10, 2) as usize];
        self.canvas.stand(MIDDLE - 8, Colour::Pink, flower);
        self.canvas.stand(MIDDLE + 8, Colour::Yellow, flower);
    }
}
