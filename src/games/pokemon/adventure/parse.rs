//! Reads the adventure's answers: a verb with its object, and the reason when one is of no use.

use super::{
    Adventure, Choice, EncounterAction,
    data::{Item, ItemEffect},
    state::Question,
};
use crate::{
    content::Id,
    engine::{
        MenuItem, Prompt, Rejection,
        phrase::{self, Phrase},
        pick,
    },
};

/// What the view answers when the `--timer` runs out.
pub(super) const TIMEOUT: &str = "timeout";
const MAX_STEPS: u32 = 99;

impl Adventure {
    pub(super) fn read(
        &self,
        question: Option<&Question>,
        prompt: &Prompt<Choice>,
        answer: &str,
    ) -> Result<Choice, Rejection> {
        if answer == TIMEOUT && self.state.encounter.is_some() {
            return Ok(Choice::Act(EncounterAction::Timeout));
        }
        if let (Some(Question::Item), Some((item, member))) = (question, split_on(answer))
            && prompt.read(answer).is_err()
        {
            return self.read_target(item, member);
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
            _ => prompt.read(answer).map_err(unknown),
        }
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
        let question = Question::Target(item.clone());
        let members = self.creatures(&self.state.party, Some);
        let member = pick(&members, member)?.choice;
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

    fn explain(
        &self,
        question: Option<&Question>,
        answer: &str,
        rejection: Rejection,
    ) -> Rejection {
        let encounter = self.state.encounter.as_ref();
        let reason = match question {
            Some(Question::Item) => match self.item_in_bag(answer) {
                Ok(item) if matches!(self.world.items[item].does, ItemEffect::Ball(_)) => {
                    self.why_useless(item, 0)
                }
                Ok(_) => Some("Nobody in the party can use that right now."),
                Err(why) => return why,
            },
            Some(question @ (Question::Target(_) | Question::Switch)) => {
                let members = self.creatures(&self.state.party, Some);
                let member = pick(&members, answer).ok();
                member.and_then(|offer| self.pick_member(question, offer.choice).err())
            }
            _ => None,
        };
        match (reason, encounter) {
            (Some(reason), _) => Rejection::new(reason),
            (None, Some(it)) => {
                let setup = it.setup(self.world, &self.state.party);
                setup.explain_spent(&it.battle, answer, rejection)
            }
            (None, None) => rejection,
        }
    }
}

fn split_on(answer: &str) -> Option<(&str, &str)> {
    let at = answer.to_ascii_lowercase().find(" on ")?;
    Some((&answer[..at], &answer[at + " on ".len()..]))
}
