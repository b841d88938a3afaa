//! The commands. No ability may take one's name.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::Ability;
use crate::{
    content::Id,
    engine::{Direction, GlobalVerb, MenuItem, phrase, text::fold},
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
    Defend,
    Verb(Verb),
    Show(Page),
    Run,
    /// The loop answers this one. It is listed here so that players find it.
    Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Look,
    Exits,
    Hint,
    Map,
    Quests,
    Player,
    Inventory,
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
        word("look", &["l"], Show(Page::Look)),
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
            .parse::<GlobalVerb>()
            .is_ok()
        || COMMANDS
            .iter()
            .flat_map(|item| item.spellings())
            .any(|word| word == folded)
}
