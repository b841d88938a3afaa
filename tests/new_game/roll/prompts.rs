//! What is asked, and what may be answered.

use pocket_arcade::engine::{MenuItem, Prompt};

use super::data::Data;

#[derive(Clone)]
pub struct Throw {
    pub sides: u32,
}

pub fn which_die(data: &Data) -> Prompt<Throw> {
    let added = data.dice.iter().map(|(id, die)| {
        let sides = die.sides.get();
        MenuItem::new(id, Throw { sides })
    });
    Prompt::choice("die", "Which die?")
        .numbered([MenuItem::new("cube", Throw { sides: 6 })])
        .numbered(added)
}
