//! Reads the adventure's answers: a verb with its object.

mod explain;

use super::{
    Adventure, Choice, EncounterAction, Show,
    data::{Item, ItemEffect, Trainer},
    state::Question,
};
use crate::{
    content::Id,
    engine::{
        MenuItem, Prompt, Rejection,
        phrase::{self, Phrase},
        pick,
        text::fold,
    },
    games::pokemon::data::{MAX_MOVES, Move},
};

/// What the view answers when the `--timer` runs out.
pub(super) const TIMEOUT: &str = "timeout";
const MAX_STEPS: u32 = 99;

impl Adventure {
    pub(super) fn read_answer(
        &self,
        question: Option<&Question>,
        prompt: &Prompt<Choice>,
        answer: &str,
    ) -> Result<Choice, Rejection> {
        let (verb, object) = phrase::split_verb(answer);
        let has_party = !self.state.party.is_empty();
        // The pages can be seen at every prompt.
        let show = match (fold(verb).as_str(), object) {
            ("party", "") if has_party => Show::Party,
            ("dex" | "pokedex", "") if has_party => Show::Dex,
            ("party", _) => Show::Member(self.member_named(object)?),
            ("dex" | "pokedex", name) if !name.is_empty() => {
                let all = Vec::from_iter(self.world.battle.items(|species| species.id));
                let unknown = |why: Rejection| why.or_because("There is no such Pokémon.");
                Show::Species(pick(&all, name).map_err(unknown)?.choice)
            }
            ("go", place) if !place.is_empty() => return self.read(question, prompt, place),
            ("give", object) if question.is_none() && !object.is_empty() => {
                let (member, item) = phrase::split_verb(object);
                let using = |object: &str| self.read(None, prompt, &format!("use {object}"));
                return using(object)
                    .or_else(|_| using(&format!("{item} on {member}")))
                    .or_else(|_| self.read(None, prompt, answer));
            }
            ("attack" | "use", known) if self.state.is_fighting() && !known.is_empty() => {
                // A wild battle's numbers are its verbs'; a trainer's battle asks for the move itself.
                let as_move = || match self.state.encounter {
                    Some(_) => self.read(question, prompt, &format!("attack {known}")).ok(),
                    None => prompt
                        .read(known)
                        .ok()
                        .filter(|it| !matches!(it, Choice::GiveUp)),
                };
                return self
                    .read(question, prompt, answer)
                    .or_else(|why| as_move().ok_or(why));
            }
            _ => return self.read(question, prompt, answer),
        };
        Ok(Choice::Show(show))
    }

    fn read(
        &self,
        question: Option<&Question>,
        prompt: &Prompt<Choice>,
        answer: &str,
    ) -> Result<Choice, Rejection> {
        if answer == TIMEOUT && self.state.encounter.is_some() {
            return Ok(Choice::Act(EncounterAction::Timeout));
        }
        if prompt.read(answer).is_err()
            && let Some(choice) = question.and_then(|it| self.read_several(it, answer))
        {
            return choice;
        }
        let unknown = |rejection| self.explain(question, answer, rejection);
        let Phrase { verb, object } = phrase::parse(&prompt.items, answer).map_err(unknown)?;
        match verb {
            choice if object.is_empty() => self.unless_pointless(choice),
            Choice::Step(direction, _) => Ok(Choice::Step(
                direction,
                phrase::count(object, 1..=MAX_STEPS)?,
            )),
            Choice::Ask(Some(next)) if question.is_none() => {
                self.read(Some(&next), &self.prompt_for(Some(&next)), object)
            }
            Choice::Challenge(_) => self.trainer_named(object).map(Choice::Challenge),
            Choice::Show(Show::Trainer(_)) => {
                Ok(Choice::Show(Show::Trainer(self.trainer_named(object)?)))
            }
            _ => prompt.read(answer).map_err(unknown),
        }
    }

    /// An answer that also answers the question after it, if it has that form.
    fn read_several(&self, question: &Question, answer: &str) -> Option<Result<Choice, Rejection>> {
        Some(match question {
            Question::Item => {
                // A sentence that was made plain has lost its preposition.
                let plain = answer
                    .rsplit_once(' ')
                    .filter(|(_, last)| self.is_a_target(last));
                let (item, target) = split_at(answer, "on")
                    .or(split_at(answer, "at"))
                    .or(plain)?;
                self.read_target(item, target)
            }
            Question::Box => {
                let (coming, going) = split_at(answer, "for")?;
                self.read_swap(coming, going)
            }
            Question::WhoseMoves => {
                let (name, moves) = answer.split_once(':').unwrap_or(phrase::split_verb(answer));
                let member = self.member_named(name).ok()?;
                let picked = Vec::new();
                let next = Question::Moves { member, picked };
                self.read(Some(&next), &self.prompt_for(Some(&next)), moves)
            }
            Question::Moves { member, picked } => self.read_moves(*member, picked, answer),
            _ => return None,
        })
    }

    fn read_swap(&self, coming: &str, going: &str) -> Result<Choice, Rejection> {
        let boxed = pick(&self.creatures(&self.state.boxed, Some), coming)?.choice;
        let member = self.member_named(going)?;
        Ok(Choice::Swap { boxed, member })
    }

    fn unless_pointless(&self, choice: Choice) -> Result<Choice, Rejection> {
        match &choice {
            Choice::Ask(Some(next)) => self
                .why_pointless(next)
                .map(Rejection::new)
                .map_or(Ok(choice), Err),
            _ => Ok(choice),
        }
    }

    /// `potion on pidgey`
    fn read_target(&self, item: &str, member: &str) -> Result<Choice, Rejection> {
        let item = self.item_in_bag(item)?;
        if self.state.encounter.is_some()
            && matches!(self.world.items[item].does, ItemEffect::Ball(_))
        {
            return Ok(Choice::Act(EncounterAction::Throw(item)));
        }
        let (question, member) = (Question::Target(item.clone()), self.member_named(member)?);
        self.pick_member(&question, member).map_err(Rejection::new)
    }

    fn item_in_bag(&self, answer: &str) -> Result<&'static Id<Item>, Rejection> {
        let items = self.world.items.iter();
        let items: Vec<_> = items
            .map(|(id, it)| MenuItem::new(id, id).aliases(&it.aliases))
            .collect();
        let item = pick(&items, answer)?.choice;
        match self.state.bag.has(item) {
            true => Ok(item),
            false => Err(Rejection::new("There are none in the bag.")),
        }
    }

    fn member_named(&self, answer: &str) -> Result<usize, Rejection> {
        let members = self.creatures(&self.state.party, Some);
        let member = pick(&members, answer).map(|it| it.choice);
        member.map_err(|why| why.or_because("Nobody of that name or number is in the party."))
    }

    fn is_a_target(&self, name: &str) -> bool {
        let foe = self.state.encounter.as_ref().map(|it| &it.foe.species);
        self.member_named(name).is_ok() || foe.is_some_and(|id| fold(id.as_str()) == fold(name))
    }

    fn trainer_named(&self, answer: &str) -> Result<&'static Id<Trainer>, Rejection> {
        let item = |id: &'static Id<Trainer>| {
            let trainer = &self.world.trainers[id];
            let item = MenuItem::new(&trainer.name, id).aliases(trainer.name.split(' '));
            item.aliases([trainer.role.to_string(), trainer.title.to_string()])
        };
        let items: Vec<_> = self.trainers_here().into_iter().map(item).collect();
        let trainer = pick(&items, answer).map(|it| it.choice);
        trainer.map_err(|why| why.or_because("Nobody of that name is here."))
    }

    /// Names with commas between them, or numbers, after those already picked.
    fn read_moves(
        &self,
        member: usize,
        picked: &[Id<Move>],
        answer: &str,
    ) -> Result<Choice, Rejection> {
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
}

/// The two things of `potion on pidgey`.
fn split_at<'a>(answer: &'a str, word: &str) -> Option<(&'a str, &'a str)> {
    let at = answer.to_ascii_lowercase().find(&format!(" {word} "))?;
    Some((&answer[..at], &answer[at + word.len() + 2..]))
}
