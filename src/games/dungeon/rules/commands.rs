//! The words that the game knows, and which of them an answer means.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::{Action, Now, turn::Page};
use crate::{
    content::Id,
    engine::{Direction, MenuItem, Rejection, phrase, pick, text::fold},
    games::dungeon::world::Ability,
};

/// A command that takes an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Verb {
    Buy,
    Sell,
    Take,
    Drink,
    Equip,
    Drop,
    Examine,
    Go,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Walk(Direction),
    Down,
    Up,
    Talk,
    Fight,
    Rest,
    Attack,
    Use(&'static Id<Ability>),
    Verb(Verb),
    Show(Page),
    Run,
    /// The loop answers this one. It is listed here so that players find it.
    Options,
}

/// In the order in which a prompt lists them.
pub static COMMANDS: LazyLock<Vec<MenuItem<Command>>> = LazyLock::new(|| {
    use Command::{Attack, Down, Fight, Options, Rest, Run, Show, Talk, Up, Walk};
    let word = |name, aliases: &[&str], command| MenuItem::new(name, command).aliases(aliases);
    let verb = |verb: Verb, aliases| word(verb.into(), aliases, Command::Verb(verb));
    let walks = Direction::iter().map(|way| MenuItem::new(way.letter(), Walk(way)).aliases([way]));
    let others = [
        word("down", &["descend"], Down),
        word("up", &["climb"], Up),
        word("talk", &["t", "speak"], Talk),
        word("fight", &["f", "engage"], Fight),
        word("attack", &["a"], Attack),
        word("rest", &["sleep"], Rest),
        verb(Verb::Buy, &["shop"]),
        verb(Verb::Sell, &[]),
        verb(Verb::Take, &["get"]),
        verb(Verb::Drink, &["d", "eat"]),
        verb(Verb::Equip, &["wear", "wield"]),
        verb(Verb::Drop, &[]),
        verb(Verb::Examine, &["x"]),
        verb(Verb::Go, &["walk"]),
        word("look", &["l"], Show(Page::Surroundings)),
        word("map", &["m"], Show(Page::Map)),
        word("quests", &["journal"], Show(Page::Quests)),
        word("player", &["p", "stats"], Show(Page::Player)),
        word("inventory", &["i"], Show(Page::Inventory)),
        word("run", &["r", "flee"], Run),
        word("options", &["o"], Options),
    ];
    walks.chain(others).collect()
});

/// Whether a name, given as an answer, would be taken for a number or a word of the game's own.
pub fn is_command(name: &str) -> bool {
    let folded = fold(name);
    folded.bytes().all(|byte| byte.is_ascii_digit())
        || fold(phrase::split_verb(name).0)
            .parse::<crate::engine::GlobalVerb>()
            .is_ok()
        || COMMANDS
            .iter()
            .flat_map(MenuItem::spellings)
            .any(|word| word == folded)
}

impl Now<'_> {
    pub fn read(self, answer: &str) -> Result<Action, Rejection> {
        let Some(verb) = self.asked_which() else {
            return self.read_command(answer);
        };
        // "Which?" is no trap: a command leaves it. A number never does, for it means an object.
        let starts_a_command = pick(&COMMANDS, phrase::split_verb(answer).0).is_ok();
        match self.read_which(verb, answer) {
            Err(_) if starts_a_command => self.read_command(answer),
            outcome => outcome,
        }
    }

    fn read_command(self, answer: &str) -> Result<Action, Rejection> {
        let vocabulary = self.vocabulary();
        let command = |words| pick(&vocabulary, words).map(|offer| offer.choice);
        let (first, object) = phrase::split_verb(answer);
        let unknown = match command(answer) {
            Ok(command) => return self.allow(command),
            Err(rejection) if object.is_empty() => return Err(self.puzzled(rejection)),
            Err(rejection) => rejection,
        };
        match (command(first), command(object)) {
            (
                Ok(Command::Verb(Verb::Go)),
                Ok(way @ (Command::Walk(_) | Command::Up | Command::Down)),
            ) if self.world.places.get(&Id::new(object)).is_none() => self.allow(way),
            (_, Ok(ability @ Command::Use(_)))
                if ["use", "cast"].contains(&fold(first).as_str()) =>
            {
                self.allow(ability)
            }
            (Ok(Command::Verb(verb)), _) => self.read_object(verb, object),
            (Ok(Command::Show(Page::Surroundings)), _) => self.read_object(Verb::Examine, object),
            (Ok(deed @ (Command::Talk | Command::Fight | Command::Attack)), _)
                if self.is_present(object) =>
            {
                self.allow(deed)
            }
            _ => Err(self.puzzled(unknown)),
        }
    }

    /// In a fight, attacking is 1 and the abilities follow it.
    pub(super) fn vocabulary(self) -> Vec<MenuItem<Command>> {
        let (hero, mut words) = (&self.tale.hero, COMMANDS.clone());
        let level = hero.level(self.world);
        let learnt = hero
            .syllabus(self.world)
            .into_iter()
            .filter(|(_, skill)| skill.level <= level);
        let abilities = learnt.map(|(id, skill)| {
            let note = format!("{} {}: {}", skill.cost, self.pool_name(), skill.note);
            MenuItem::new(id, Command::Use(id)).note(note)
        });
        let attack = words
            .iter()
            .position(|word| word.choice == Command::Attack)
            .unwrap_or(0);
        words.splice(attack + 1..attack + 1, abilities);
        let moves = words
            .iter_mut()
            .filter(|word| matches!(word.choice, Command::Attack | Command::Use(_)));
        for (number, word) in (1..).zip(moves.filter(|_| self.tale.fight.is_some())) {
            word.number = Some(number);
        }
        words
    }

    /// For `talk to james` and `fight goblin`.
    fn is_present(self, object: &str) -> bool {
        let named = fold(object.rsplit(' ').next().unwrap_or_default());
        let person = self.person().map(|(id, _)| id.as_str());
        let present = person
            .into_iter()
            .chain(self.monster().map(|(id, _)| id.as_str()));
        present
            .flat_map(str::split_whitespace)
            .any(|word| fold(word) == named)
    }

    fn puzzled(self, rejection: Rejection) -> Rejection {
        rejection.or_because("That is not something you can do (try help).")
    }
}
