//! What the pet owns, and who has come to see it, as they show in its room.

use super::{
    canvas::{FLOOR, WIDTH, size},
    room::Room,
};
use crate::engine::Colour;
use crate::games::pet::{
    data::{Product, ProductKind, Spot},
    state::{Sleep, Visit},
};

/// The left edge of whatever is set before the pet: a toy, a visitor, a dish.
pub(super) const BEFORE_PET: i32 = 19;
const LAMP: i32 = WIDTH - 6;
/// The lowest row of what hangs on the wall.
const WALL: i32 = 0;

impl Room {
    /// The lamp and, where the screen has room for them, the window and the furniture.
    pub fn furnish(&mut self, visit: &Visit) {
        let is_dark = visit.save.pet.sleep == Sleep::LightOff;
        let has_wall = self.canvas.top() < 0;
        self.lamp(!is_dark);
        if has_wall {
            self.window(is_dark);
        }
        for id in &visit.save.owned.placed {
            let product = &self.data.market[id];
            let (x, bottom) = match product.kind {
                ProductKind::Furniture(Spot::Left) => (-11, FLOOR),
                ProductKind::Furniture(Spot::Right) => (WIDTH + 1, FLOOR),
                ProductKind::Furniture(Spot::LeftWall) if has_wall => (-1, WALL),
                ProductKind::Furniture(Spot::MiddleWall) if has_wall => (18, WALL),
                ProductKind::Furniture(Spot::RightWall) if has_wall => (WIDTH + 2, WALL),
                _ => continue,
            };
            let picture = product.frame(self.cycle(6, 60) as usize);
            // What hangs starts at the ceiling, however short it is.
            let bottom = match bottom {
                WALL => self.canvas.top() + size(picture).1 - 1,
                floor => floor,
            };
            let colour = if is_dark {
                Colour::Grey
            } else {
                product.colour
            };
            self.canvas.stamp(x, bottom, colour, picture);
            self.clickable(x, bottom, picture, "Room");
        }
    }

    fn window(&mut self, is_dark: bool) {
        self.canvas
            .stamp(-11, WALL, Colour::Grey, &self.scenery.window);
        if is_dark {
            return self.canvas.put(-9, WALL - 1, Colour::Yellow, "C  .");
        }
        let sun = ["-O-", "=O="][self.cycle(8, 2) as usize];
        self.canvas.put(-10, WALL - 1, Colour::Yellow, sun);
        let passing = ["~~", " ~~", "~~", "\\/", " /\\", ""][self.cycle(16, 6) as usize];
        self.canvas.put(-6, WALL - 1, Colour::Sky, passing);
    }

    fn lamp(&mut self, is_on: bool) {
        let (lamp, bottom) = (&self.scenery.lamp, self.canvas.top() + 1);
        let colour = if is_on { Colour::Yellow } else { Colour::Grey };
        self.canvas.stamp(LAMP, bottom, colour, lamp);
        if is_on && bottom < 0 {
            let rays = ["/ | \\", "' | '"][self.cycle(10, 2) as usize];
            self.canvas.put(LAMP, bottom + 1, colour, rays);
        }
        self.clickable(LAMP, bottom, lamp, "Light");
    }

    /// The feeder, or a flower in its place; the tray; and the droppings.
    pub fn aids(&mut self, visit: &Visit) {
        let pet = &visit.save.pet;
        let owned = |kind| self.owned(visit, kind).next();
        let (feeder, tray) = (owned(ProductKind::Feeder), owned(ProductKind::Tray));
        if let Some((feeder, meals)) = feeder.zip(pet.aids.feeder) {
            let picture = feeder.frame((meals.get() == 0).into());
            self.canvas.stamp(0, FLOOR, feeder.colour, picture);
            self.clickable(0, FLOOR, picture, "Food");
        } else if pet.sleep != Sleep::LightOff {
            self.flower();
        }
        let tray = tray.zip(pet.aids.tray);
        if let Some((tray, held)) = tray {
            let picture = tray.frame((held.get() > 0).into());
            self.canvas.stamp(WIDTH - 6, FLOOR, tray.colour, picture);
            self.clickable(WIDTH - 6, FLOOR, picture, "clean");
        }
        self.droppings(pet.poops.get(), 0, tray.is_some().into());
    }

    /// Draws a visitor, a birthday cake or a toy, and says whether the pet has one to attend to.
    pub fn company(&mut self, visit: &Visit, is_playful: bool) -> bool {
        if let Some(id) = &visit.save.diary.visitor {
            let visitor = &self.data.visitors[id];
            let bottom = FLOOR - i32::from(self.cycle(3, 8) == 7);
            self.canvas
                .stamp(BEFORE_PET - 1, bottom, visitor.colour, &visitor.art);
            self.clickable(BEFORE_PET - 1, bottom, &visitor.art, "Greet");
            return true;
        }
        // Each turn lasts as long as a walk, and every other one is spent on the next toy.
        let toys = Vec::from_iter(self.owned(visit, ProductKind::Toy));
        let turn = self.cycle(96, 2 * toys.len().max(1) as i32) as usize;
        let toy = toys.get(turn / 2);
        if let Some(toy) = toy.filter(|_| is_playful && turn.is_multiple_of(2)) {
            let picture = toy.frame(self.cycle(3, 60) as usize);
            self.canvas.stamp(BEFORE_PET, FLOOR, toy.colour, picture);
            return true;
        }
        if visit.birthday().is_some() {
            let cake = &self.scenery.birthday_cake;
            self.canvas.stamp(BEFORE_PET, FLOOR, Colour::Pink, cake);
            return true;
        }
        if let Some(toy) = toy {
            self.canvas
                .stamp(BEFORE_PET + 4, FLOOR, toy.colour, toy.frame(0).trim_end());
        }
        false
    }

    fn owned(&self, visit: &Visit, kind: ProductKind) -> impl Iterator<Item = &'static Product> {
        let (market, owned) = (&self.data.market, visit.save.owned.products.iter());
        owned
            .map(|(id, _)| &market[id])
            .filter(move |it| it.kind == kind)
    }
}
