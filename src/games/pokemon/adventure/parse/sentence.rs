//! Cuts a sentence into a verb and its nouns. No word is passed over unless it adds nothing.

use crate::engine::{
    Rejection,
    sentence::{self, Count},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Verb {
    Go,
    Onward,
    Heal,
    Train,
    Fly,
    Take,
    Exits,
    Look,
    Party,
    Dex,
    Bag,
    Hint,
    Talk,
    Challenge,
    Attack,
    Guard,
    Switch,
    Throw,
    Run,
    Use,
    Give,
    Shop,
    Sell,
    Drop,
    Lead,
    Box,
    Moves,
    Nickname,
}

/// Each with its spellings besides the common English, and the small words that may follow it.
#[rustfmt::skip]
const VERBS: [(Verb, &[&str], &[&str]); 28] = [
    (Verb::Go, &[], &["to", "towards", "for", "step", "steps"]),
    (Verb::Onward, &["onwards", "forward", "go on", "carry on", "keep going", "move on", "continue"], &[]),
    (Verb::Heal, &["rest", "sleep", "heal up"], &["party", "team", "everyone", "pokemon"]),
    (Verb::Train, &["wait", "z", "hunt", "search"], &["for", "wild", "pokemon", "party", "team", "here"]),
    (Verb::Fly, &["fly back"], &["to", "room"]),
    (Verb::Take, &["remove"], &["all", "everything", "items", "from", "off"]),
    (Verb::Exits, &["where can i go", "ways out"], &[]),
    (Verb::Look, &["map", "where am i", "show", "show me", "check", "view", "open"], &["at", "in", "around", "room"]),
    (Verb::Party, &["team", "pokemon", "status", "stats", "who am i"], &[]),
    (Verb::Dex, &["pokedex", "look up"], &[]),
    (Verb::Bag, &["i", "inventory", "inv", "items", "backpack", "coins", "money", "charms"], &[]),
    (Verb::Hint, &["give me a hint"], &[]),
    (Verb::Talk, &[], &["to", "with"]),
    (Verb::Challenge, &["rematch"], &[]),
    (Verb::Attack, &[], &["with", "using", "on", "at", "against", "wild"]),
    (Verb::Guard, &["defend", "block"], &[]),
    (Verb::Switch, &["swap", "change", "send out", "send in", "bring in"], &["to", "in", "for", "with"]),
    (Verb::Throw, &["catch", "capture", "toss"], &["at", "on", "with", "using", "wild"]),
    (Verb::Run, &["leave", "give up"], &["from", "wild"]),
    (Verb::Use, &[], &["on", "at", "against", "wild"]),
    (Verb::Give, &["equip"], &["to", "on", "with"]),
    (Verb::Shop, &["buy", "purchase", "store"], &["for"]),
    (Verb::Sell, &[], &["all"]),
    (Verb::Drop, &["release"], &["all"]),
    (Verb::Lead, &[], &["with"]),
    (Verb::Box, &[], &["for"]),
    (Verb::Moves, &[], &["for"]),
    (Verb::Nickname, &["name", "rename", "call"], &["as", "to"]),
];
pub(super) const ARTICLES: [&str; 13] = [
    "those", "your", "our", "the", "a", "an", "some", "my", "this", "that", "another", "please",
    "now",
];
pub(super) const PRONOUNS: [&str; 4] = ["it", "him", "her", "them"];

pub(super) struct Sentence {
    pub verb: Verb,
    /// The words between the small ones, with numbers in figures.
    pub nouns: Vec<Vec<String>>,
}

/// The adventure's own go first, so they win over the common ones.
fn spellings() -> impl Iterator<Item = (Verb, String)> {
    let own = VERBS
        .iter()
        .flat_map(|&(verb, own, _)| own.iter().map(move |it| (verb, it.to_string())));
    let common = VERBS.iter().flat_map(|&(verb, ..)| {
        Vec::from_iter(sentence::synonyms(&verb.to_string()).map(|it| (verb, it.to_owned())))
    });
    own.chain(common)
}

/// The verbs' own names, and the pages'.
pub(super) fn verbs() -> impl Iterator<Item = String> {
    let others = ["inventory", "pokedex", "pokemon", "catch"].map(str::to_owned);
    VERBS.iter().map(|it| it.0.to_string()).chain(others)
}

/// Every word that is not a name.
pub(super) fn grammar() -> impl Iterator<Item = String> {
    let small = VERBS
        .iter()
        .flat_map(|it| it.2)
        .chain(&ARTICLES)
        .chain(&PRONOUNS);
    spellings()
        .map(|(_, it)| it)
        .chain(small.map(|it| it.to_string()))
}

impl Sentence {
    pub fn read(words: &[String]) -> Option<Self> {
        let all = Vec::from_iter(spellings());
        let found = sentence::find_verbs(words, all.iter().map(|(verb, it)| (*verb, it.as_str())));
        found.first().map(|(verb, rest)| Self::with(*verb, rest))
    }

    pub fn with(verb: Verb, rest: &[String]) -> Self {
        let small = VERBS
            .iter()
            .find(|it| it.0 == verb)
            .map_or(&[][..], |it| it.2);
        let phrases = rest.split(|word| small.contains(&word.as_str()));
        let nouns = phrases.map(noun).filter(|it| !it.is_empty()).collect();
        Self { verb, nouns }
    }

    /// Its only noun.
    pub fn object(&self) -> Result<String, Rejection> {
        match &self.nouns[..] {
            [noun] => Ok(noun.join(" ")),
            nouns => Err(Rejection::stray_word(nouns.get(1).map_or("", |it| &it[0]))),
        }
    }

    /// Each way in which it could be two nouns.
    pub fn pairs(&self) -> Vec<(String, String)> {
        match &self.nouns[..] {
            [first, second] => vec![(first.join(" "), second.join(" "))],
            [all] => {
                Vec::from_iter((1..all.len()).map(|at| (all[..at].join(" "), all[at..].join(" "))))
            }
            _ => Vec::new(),
        }
    }

    /// Its only noun without the number at either end, and that number.
    pub fn counted(&self) -> (String, Option<String>) {
        let mut words = self.nouns.concat();
        let ends = [0, words.len().saturating_sub(1)].into_iter();
        let at = ends
            .filter(|_| words.len() > 1)
            .find(|&at| in_figures(&words[at]).is_some());
        let count = at.map(|at| words.remove(at));
        (words.join(" "), count)
    }
}

/// Without its articles.
pub(super) fn noun(words: &[String]) -> Vec<String> {
    let kept = words.iter().filter(|it| !ARTICLES.contains(&it.as_str()));
    kept.map(|it| in_figures(it).unwrap_or_else(|| it.clone()))
        .collect()
}

pub(super) fn in_figures(word: &str) -> Option<String> {
    match sentence::as_count(word)? {
        Count::Number(figures) => Some(figures),
        Count::All => None,
    }
}
