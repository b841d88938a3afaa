//! Whole sentences, for answers that are no exact command: finds the verb, and hands on the rest.

use strum::IntoEnumIterator;

use super::request::{Reading, Request, first_accepted};
use crate::{
    engine::sentence::{self, find_verbs, synonyms},
    games::dungeon::{
        data::{Command, Meaning, Verb},
        rules::refuse,
        state::StateView,
    },
};

/// `None` where nothing in the answer is understood.
pub fn read(state: StateView, answer: &str) -> Option<Reading> {
    let (words, known) = (sentence::words(answer), &state.world.words);
    let spellings = Meaning::iter().flat_map(|meaning| {
        let own = known
            .verbs
            .get(&meaning)
            .into_iter()
            .flatten()
            .map(String::as_str);
        synonyms(meaning.into())
            .chain(own)
            .map(move |spelling| (meaning, spelling))
    });
    let whole = Request::new(state, words.clone());
    if let Some(outcome) = whole.ability_at_start() {
        return Some(outcome);
    }
    let readings = find_verbs(&words, spellings);
    if readings.is_empty() {
        return whole.without_verb();
    }
    // A word with two meanings, such as `leave`, has whichever makes sense here.
    let outcomes = readings
        .into_iter()
        .filter_map(|(meaning, rest)| Request::new(state, rest).act(meaning));
    first_accepted(outcomes)
}

/// The answer to "which?", as a noun with its articles and its count.
pub fn read_which(state: StateView, verb: Verb, answer: &str) -> Option<Reading> {
    let request = Request::new(state, sentence::words(answer));
    match verb {
        _ if request.is_bare() => None,
        Verb::Go => request.go(),
        Verb::Examine => request.examine(),
        _ => request.use_item(verb),
    }
}

impl Request<'_> {
    fn act(&self, meaning: Meaning) -> Option<Reading> {
        let state = self.state;
        match meaning {
            Meaning::Go if self.is_bare() => Some(state.can_act(Command::Verb(Verb::Go))),
            Meaning::Go if self.mentions(&self.known.outside) => self.go().or_else(|| self.leave()),
            Meaning::Go => self.go(),
            Meaning::Enter => self.go().or_else(|| self.unlock()),
            Meaning::Back => self.go().or_else(|| self.leave()),
            Meaning::Leave => self.leave(),
            Meaning::Look => self
                .examine()
                .or_else(|| self.show())
                .or_else(|| Some(self.unseen())),
            Meaning::Show => self.show_or_examine(),
            Meaning::Talk => Some(self.talk()),
            Meaning::Give => Some(self.give()),
            Meaning::Attack => self.ability().or_else(|| Some(self.attack())),
            Meaning::Defend => Some(state.can_act(Command::Defend)),
            Meaning::Run if self.is_bare() || state.fight.is_some() => {
                Some(state.can_act(Command::Run))
            }
            Meaning::Run => None,
            Meaning::Rest => Some(state.can_act(Command::Rest)),
            Meaning::Browse => Some(state.can_act(Command::Verb(Verb::Buy))),
            Meaning::Buy => self.use_item(Verb::Buy),
            Meaning::Sell => self.use_item(Verb::Sell),
            Meaning::Take => self.take(),
            Meaning::Drop => self.use_item(Verb::Drop),
            Meaning::Drink => self.use_item(Verb::Drink),
            Meaning::Equip => self.use_item(Verb::Equip),
            Meaning::Unequip => Some(refuse("Equip something else instead.")),
            Meaning::Use => self.ability().or_else(|| Some(self.use_anything())),
            Meaning::Cast => self.ability().or_else(|| {
                Some(refuse(
                    "You know no such ability. Type player to see yours.",
                ))
            }),
            Meaning::Open => Some(self.open()),
        }
    }

    /// `hp`, `north`, `tavern`.
    fn without_verb(&self) -> Option<Reading> {
        const LONGEST: usize = 3;
        let is_short = !self.is_bare() && self.words.len() <= LONGEST;
        let page = || self.show().filter(|_| self.is_only_topics());
        is_short.then(|| {
            page()
                .or_else(|| self.go_if_named())
                .or_else(|| self.ability())
        })?
    }
}
