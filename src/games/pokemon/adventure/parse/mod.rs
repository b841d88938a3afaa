//! Reads the adventure's answers. Every word is accounted for, or nothing happens.

mod commands;
mod descriptions;
mod explain;
mod grammar;
mod idioms;
mod names;
mod questions;
mod sentence;
mod slots;

pub use names::Mentioned;

use self::{
    grammar::Matcher,
    sentence::{Sentence, Verb},
};
use super::{Adventure, Choice, state::Question};
use crate::{
    content::Id,
    engine::{
        GlobalVerb, Name, Prompt, Rejection, chain::Aside, phrase, pick, sentence::words,
        text::fold,
    },
    games::pokemon::data::{MAX_MOVES, Move},
};

/// What the view answers when the `--timer` runs out.
pub(super) const TIMEOUT: &str = "timeout";
/// As much as the board shows of a name.
const LONGEST_NICKNAME: usize = 10;

type Reading = Result<Choice, Rejection>;

impl Adventure {
    pub(super) fn read_answer(&self, prompt: &Prompt<Choice>, answer: &str) -> Reading {
        if answer == TIMEOUT && self.state.wild_battle().is_some() {
            return Ok(Choice::Timeout);
        }
        // The session has its own use for `try again`, and a very long line is no sentence.
        let is_plain = prompt.read(answer).is_ok() && !answer.contains([' ', '?']);
        if is_plain || Aside::read(answer).is_some() || words(answer).is_empty() {
            return self.read(prompt, answer);
        }
        let mut matcher = Matcher::new(self, answer);
        let order = self.read_order(prompt, &mut matcher, answer);
        self.unless_asked(&mut matcher, answer, order)
            .or_else(|why| match self.respelt(answer) {
                Some(mended) => self.read_answer(prompt, &mended).map_err(|_| why),
                None => Err(why),
            })
    }

    /// As it was typed, or else without the words around it that add nothing.
    fn read_order(&self, prompt: &Prompt<Choice>, matcher: &mut Matcher, answer: &str) -> Reading {
        if let (Ok(_), Ok(choice)) = (prompt.read(answer), self.read(prompt, answer)) {
            return Ok(choice);
        }
        let cores = matcher.cores();
        let idiom = cores.iter().find_map(|it| self.read_idiom(matcher, it));
        if let Some(reading) =
            idiom.or_else(|| cores.iter().find_map(|it| idioms::retort(matcher, it)))
        {
            return reading.or_else(|why| self.read(prompt, answer).map_err(|_| why));
        }
        let (mut text, mut reading) = (answer.to_owned(), self.read(prompt, answer));
        for core in cores.iter().filter(|&it| *it != matcher.whole()) {
            if reading.is_err() {
                text = matcher.text(core);
                reading = self.read(prompt, &text);
            }
        }
        reading.or_else(|why| {
            let loose = cores.iter().find_map(|it| self.read_loosely(matcher, it));
            loose.unwrap_or_else(|| Err(self.name_the_word(prompt, &text, why)))
        })
    }

    fn read(&self, prompt: &Prompt<Choice>, answer: &str) -> Reading {
        let question = self.state.question.as_ref();
        let (first, rest) = phrase::split_verb(answer);
        let unlisted = match prompt.read(answer) {
            // `w e s` is not the start of `west`.
            Ok(_) if first.len() == 1 && !rest.is_empty() => Rejection::stray_word(rest),
            Ok(choice) => return self.unless_pointless(choice),
            Err(why) => self.explain(question, answer, why),
        };
        let words = self.without_pronouns(words(answer))?;
        let in_reply = match question {
            Some(Question::Moves { member, picked }) => {
                Some(self.read_moves(*member, picked, answer))
            }
            Some(question) => Some(self.reply(question, prompt, &words)),
            None => None,
        };
        // A move that it lacks, such as Withdraw, is not the verb of that name.
        let expects_move =
            self.state.is_fighting() || matches!(question, Some(Question::Moves { .. }));
        let is_move = expects_move && self.world.battle.moves.find(answer).is_some();
        let command = Sentence::read(&words)
            .filter(|_| !is_move)
            .map(|it| match it.verb {
                Verb::Moves if !it.nouns.is_empty() => self.choose_moves(&it, answer),
                Verb::Nickname => self.read_nickname(answer),
                _ => self.command(&it),
            });
        // A whole command leaves the question, and has the better reason to be refused.
        let in_reply = in_reply.filter(|it| it.is_ok() || command.is_none());
        let bare = || {
            question
                .is_none()
                .then(|| self.without_verb(prompt, &words))
                .flatten()
        };
        let mut why = unlisted;
        for reading in in_reply.into_iter().chain(bare()).chain(command) {
            match reading {
                Ok(choice) => return Ok(choice),
                Err(other) if self.is_vague(&why) => why = other,
                Err(_) => {}
            }
        }
        Err(why)
    }

    /// `the squirtle, please`, `s 5`, `potion on pidgey`
    fn without_verb(&self, prompt: &Prompt<Choice>, words: &[String]) -> Option<Reading> {
        let noun = sentence::noun(words).join(" ");
        if let (Ok(choice), false) = (
            prompt.read(&noun),
            words.len() > 1 && words[0].len() == 1 && words[0] != "a",
        ) {
            return Some(self.unless_pointless(choice));
        }
        match prompt.read(words.first()?).ok()? {
            Choice::Step(..) => Some(self.command(&Sentence::with(Verb::Go, words))),
            Choice::Use(..) | Choice::Ask(Some(Question::Target(_))) => {
                Some(self.command(&Sentence::with(Verb::Use, words)))
            }
            _ => None,
        }
    }

    /// The object alone, as the answer to a verb's question.
    fn reply(&self, question: &Question, prompt: &Prompt<Choice>, words: &[String]) -> Reading {
        let as_object = |verb| {
            let sentence = Sentence::with(verb, words);
            match sentence.nouns.is_empty() {
                true => prompt.read(""),
                false => self.command(&sentence),
            }
        };
        let noun = |verb| Sentence::with(verb, words).object();
        match question {
            Question::Move => as_object(Verb::Attack),
            Question::Item => self.use_item_named(&Sentence::with(Verb::Use, words)),
            Question::Switch => as_object(Verb::Switch),
            Question::Lead => as_object(Verb::Lead),
            Question::Box => as_object(Verb::Box),
            Question::Fly => as_object(Verb::Fly),
            Question::Charm => as_object(Verb::Give),
            Question::Shop => match noun(Verb::Shop)?
                .parse()
                .ok()
                .and_then(|n: usize| self.wares().get(n.checked_sub(1)?).copied())
            {
                Some((ware, _)) => self.buying(ware, 1),
                None => as_object(Verb::Shop),
            },
            _ => self.for_member(question, &noun(Verb::Give)?),
        }
    }

    /// `moves pikachu`, `moves pikachu 1 2`, `moves mr. mime: psychic, barrier`
    fn choose_moves(&self, sentence: &Sentence, answer: &str) -> Reading {
        self.alone(Verb::Moves)?;
        let whole = sentence
            .object()
            .and_then(|it| self.for_member(&Question::WhoseMoves, &it));
        let rest = phrase::split_verb(answer).1;
        let (name, moves) = rest.split_once(':').unwrap_or(phrase::split_verb(rest));
        match (whole, self.member_named(name)) {
            (Err(_), Ok(member)) if fold(moves) == "auto" => {
                Ok(Choice::SetMoves(member, Vec::new()))
            }
            (Err(_), Ok(member)) => self.read_moves(member, &[], moves),
            (whole, _) => whole,
        }
    }

    /// Names with commas between them, or numbers, after those already picked.
    fn read_moves(&self, member: usize, picked: &[Id<Move>], answer: &str) -> Reading {
        let (items, mut picked) = (self.learnt_items(member), picked.to_vec());
        let has_names = answer.contains(char::is_alphabetic);
        let parts = answer.split(|c: char| c == ',' || (c.is_whitespace() && !has_names));
        for part in parts.filter(|part| !part.trim().is_empty()) {
            let unknown =
                |why: Rejection| why.or_because("It has not learnt that move. Type back to leave.");
            let id = pick(&items, part).map_err(unknown)?.choice;
            if picked.contains(id) {
                return Err(Rejection::new(format!("{id} is picked already.")));
            }
            picked.push(id.clone());
        }
        match picked.len() {
            1..=MAX_MOVES => Ok(self.pick_moves(member, picked)),
            _ => Err(Rejection::new(format!("Pick 1 to {MAX_MOVES} moves."))),
        }
    }

    /// The last word, as it was typed, is the new name.
    fn read_nickname(&self, answer: &str) -> Reading {
        let usage = || Rejection::new("Say whose, and then one word, as in: nickname 1 Biscuit");
        let (rest, name) = answer
            .trim()
            .rsplit_once(char::is_whitespace)
            .ok_or_else(usage)?;
        let sentence = Sentence::read(&self.without_pronouns(words(rest))?).ok_or_else(usage)?;
        let whose = sentence.object().map_err(|_| usage())?;
        let member = self
            .member_named(&whose)
            .map_err(|why| match whose.contains(' ') {
                true => usage(),
                false => why,
            })?;
        self.nickname_for(member, name)
    }

    /// A nickname must never be taken for another answer.
    fn nickname_for(&self, member: usize, name: &str) -> Reading {
        if self.state.is_fighting() {
            return Err(Rejection::new("Finish this battle first, or run."));
        }
        let name = name.trim_matches(['"', '\'', '!', '.']);
        let (creature, key) = (&self.state.party[member], fold(name));
        let is_own =
            key == fold(creature.species.as_str()) || key == fold(creature.name(self.world));
        let is_word =
            name.starts_with(char::is_alphabetic) && name.chars().all(char::is_alphanumeric);
        let is_taken = key.chars().count() < 2
            || self.vocabulary().contains(&key)
            || self.world.battle.moves.find(name).is_some()
            || name.parse::<GlobalVerb>().is_ok()
            || RESERVED.contains(&key.as_str())
            || sentence::in_figures(&key).is_some()
            || words(&format!("{key} x")).len() < 2;
        match (is_own, is_word, is_taken) {
            (false, false, _) => Err(Rejection::new(
                "A nickname is letters and digits, and starts with a letter.",
            )),
            (false, _, true) => Err(Rejection::new(
                "That word already means something here. Pick another.",
            )),
            _ => Ok(Choice::Nickname(member, Name::new(name, LONGEST_NICKNAME)?)),
        }
    }
}

/// Words that the session takes before the game sees them, or after.
const RESERVED: [&str; 7] = ["and", "again", "repeat", "save", "bug", "forfeit", TIMEOUT];
