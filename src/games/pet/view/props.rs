//! What stands around the pet: the sky, its droppings, and the pieces of its games.

use super::{
    canvas::{FLOOR, WIDTH},
    hotspot::{Hotspot, Target},
    room::{LEFT_SPOT, MIDDLE, Room},
};
use crate::engine::Colour;
use crate::games::pet::state::{Pet, Puzzle};

const STARS: [(i32, i32); 7] = [(2, 1), (7, 0), (12, 0), (24, 1), (21, 0), (27, 3), (5, 2)];

impl Room {
    /// They pile up in the right-hand corner, and steam. `pushed` is how far a broom has got them,
    /// and `lift` the height of what they lie on.
    pub fn droppings(&mut self, count: u32, pushed: i32, lift: i32) {
        let count = count.min(9) as i32;
        for n in (0..count).rev() {
            let (x, y) = (WIDTH - 2 - 2 * (n % 3) + pushed, FLOOR - lift - n / 3);
            if n + 3 >= count {
                let steam = ["(", ")"][((self.cycle(5, 2) + n) % 2) as usize];
                self.canvas.put(x, y - 1, Colour::Grey, steam);
            }
            self.canvas.put(x, y, Colour::Brown, "@");
            // With its steam and a column each side, so that it is easy to hit.
            self.clickable(x - 1, y, " ( \n @ ", "clean");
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
        self.hotspots.clear();
        if let Puzzle::Pointing {} = puzzle {
            let (left, rows) = (self.canvas.left(), self.canvas.top()..FLOOR + 1);
            let halves = [left..MIDDLE, MIDDLE + 1..WIDTH - left]
                .into_iter()
                .enumerate();
            self.hotspots.extend(halves.map(|(at, columns)| Hotspot {
                columns,
                rows: rows.clone(),
                target: Target::Entry(at),
            }));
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
        let (left, top) = (self.canvas.left(), self.canvas.top());
        self.canvas.put(left + 1, top, Colour::Yellow, sun);
        let crossing = WIDTH - 2 * left + 16;
        let cloud = WIDTH - left - (self.cycle(12, crossing) + 10) % crossing;
        self.canvas.put(cloud, top, Colour::Grey, "(~~~)");
        // Once a minute a bird flies by.
        let flight = self.cycle(2, 240) - 100;
        let wings = ["\\/", "/\\"][self.cycle(2, 2) as usize];
        self.canvas
            .put(WIDTH - flight, top + self.cycle(10, 2), Colour::Sky, wings);
        self.flower();
    }

    pub fn flower(&mut self) {
        let flower = &self.scenery.flower[self.cycle(10, 2) as usize];
        self.canvas.stamp(0, FLOOR, Colour::Green, flower);
    }

    pub fn stars(&mut self) {
        for (n, (x, y)) in (0..).zip(STARS) {
            let star =
                [".", ".", "+", "*", "+", ".", "."][((self.cycle(4, 7) + 3 * n) % 7) as usize];
            self.canvas.put(x, y, Colour::Sand, star);
        }
    }

    pub fn grave(&mut self) {
        self.stars();
        self.canvas.put(WIDTH - 4, 0, Colour::Yellow, "C");
        self.canvas.stand(MIDDLE, Colour::Grey, &self.scenery.stone);
        let flower = &self.scenery.flower[self.cycle(10, 2) as usize];
        self.canvas.stand(MIDDLE - 8, Colour::Pink, flower);
        self.canvas.stand(MIDDLE + 8, Colour::Yellow, flower);
    }
}
