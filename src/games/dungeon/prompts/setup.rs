//! The questions before the story: the title, and the hero's name, race and class.

use super::Choice;
use crate::{
    content::Id,
    engine::{MenuItem, Name, Prompt, save_picker, text::fold},
    games::dungeon::{
        data::{Race, World, is_command},
        state::Hero,
    },
};

const NEW_GAME: &str = "New Game";
const CREDITS: &str = "Credits";

pub fn title(saved_heroes: &[Name]) -> Prompt<Choice> {
    Prompt::choice("title", "What will it be?")
        .numbered([MenuItem::new(NEW_GAME, Choice::NewGame)])
        .numbered(saved_heroes.iter().map(saved_hero))
        .numbered([
            MenuItem::new(CREDITS, Choice::Credits),
            MenuItem::new("Quit", Choice::Quit),
        ])
}

/// A hero whose name would be taken for another answer is listed as `load NAME`.
fn saved_hero(name: &Name) -> MenuItem<Choice> {
    let mut taken = [NEW_GAME, CREDITS].map(fold).to_vec();
    taken.extend(is_command(name.as_str()).then(|| fold(name.as_str())));
    save_picker::item(name, "load", &taken, Choice::Load(name.clone())).note("saved hero")
}

pub fn name() -> Prompt<Choice> {
    Prompt::text("name", "What is your name, hero?")
}

pub fn confirm(name: &Name, saved_heroes: &[Name]) -> Prompt<Choice> {
    let question = match saved_heroes.iter().find(|saved| saved.key() == name.key()) {
        Some(saved) => format!("{saved} is already on an adventure. Go on with it?"),
        None => format!("{name}. Is that what the songs should call you?"),
    };
    let yes = Choice::Load(name.clone());
    Prompt::confirm("confirm_name", question, yes, Choice::NewGame)
}

pub fn race(world: &World) -> Prompt<Choice> {
    let races = world.races.iter();
    let items =
        races.map(|(id, race)| MenuItem::new(id, Choice::Race(id.clone())).note(&*race.perk));
    Prompt::choice("race", "Choose your race.").numbered(items)
}

pub fn class(world: &World, race: &Id<Race>) -> Prompt<Choice> {
    let items = world.classes.iter().map(|(id, class)| {
        let (hp, damage, protection) = (class.hp, class.damage, class.protection);
        let stats = if world.setting.kits.is_empty() {
            format!("HP {hp}, damage {damage}, protection {protection}")
        } else {
            // Its kit changes the figures.
            let hero = Hero::new(world, race.clone(), id.clone());
            format!("HP {}, {}", hero.max_hp(world), hero.weapon)
        };
        MenuItem::new(id, Choice::Class(id.clone())).note(stats)
    });
    Prompt::choice("class", "Choose your class.").numbered(items)
}
