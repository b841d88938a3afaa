//! Why an answer is of no use just now.

use crate::{
    content::Id,
    engine::{MenuItem, Rejection, phrase, pick},
    games::pokemon::adventure::{
        Adventure,
        data::{Item, ItemEffect, TrainerRole},
        state::Question,
    },
};

impl Adventure {
    pub(super) fn explain(
        &self,
        question: Option<&Question>,
        answer: &str,
        rejection: Rejection,
    ) -> Rejection {
        if let Some(reason) = self.why_not_here(answer).filter(|_| question.is_none()) {
            return Rejection::new(reason);
        }
        if let Some(challenge) = &self.state.trainer_battle {
            return challenge
                .fight
                .explain(&self.world.battle, answer, rejection);
        }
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

    /// Why an item would be wasted on one of the party, if it would.
    pub fn why_useless(&self, item: &Id<Item>, member: usize) -> Option<&'static str> {
        let creature = &self.state.party[member];
        let (vitals, fresh) = (creature.vitals, creature.fighter(self.world).fresh());
        let (useful, otherwise) = match self.world.items[item].does {
            ItemEffect::Ball(_) => (false, "A ball is for a wild Pokémon."),
            ItemEffect::Revive(_) => (!creature.is_healthy(), "It has not fainted."),
            _ if !creature.is_healthy() => (false, "It has fainted: only reviving will help."),
            ItemEffect::Heal(_) => (vitals.hp < fresh.hp, "Its HP is already full."),
            ItemEffect::Cure => (vitals.ailment().is_some(), "There is nothing to cure."),
            ItemEffect::RestorePp => (vitals.pp != fresh.pp, "Its PP is already full."),
            ItemEffect::Evolve if self.state.encounter.is_some() => (false, "Not during a battle."),
            ItemEffect::Evolve => (
                self.stone_makes(item, member).is_some(),
                "It would do nothing.",
            ),
        };
        (!useful).then_some(otherwise)
    }

    /// For a verb that belongs to another time or place.
    fn why_not_here(&self, answer: &str) -> Option<String> {
        let state = &self.state;
        let (verbs, reason): (&[&str], String) = if state.trainer_battle.is_some() {
            let verbs = &["bag", "use", "throw", "catch", "potion", "heal"];
            (verbs, "The bag stays shut against a trainer.".to_owned())
        } else if state.encounter.is_some() {
            let verbs = &["challenge", "talk", "moves", "onward", "lead"];
            (verbs, "Finish this battle first, or run.".to_owned())
        } else if state.is_in_league() {
            let verbs = &["heal", "bag", "use", "box", "moves", "fly", "onward"];
            (
                verbs,
                "Not inside the League. Type leave to give up this attempt.".to_owned(),
            )
        } else if !state.party.is_empty() {
            (&["challenge", "talk"], self.why_nobody_is_here())
        } else {
            return None;
        };
        let verbs: Vec<_> = verbs.iter().map(|verb| MenuItem::new(verb, ())).collect();
        pick(&verbs, phrase::split_verb(answer).0)
            .ok()
            .map(|_| reason)
    }

    fn why_nobody_is_here(&self) -> String {
        let world = self.world;
        let mut league = world.trainers_in(TrainerRole::League);
        let reason = match league.any(|id| world.trainers[id].room == self.state.room) {
            true => {
                let (held, all) = (
                    self.badges().len(),
                    world.trainers_in(TrainerRole::Leader).count(),
                );
                format!("The League wants {all} badges, and you have {held}.")
            }
            false => "No trainer is here.".to_owned(),
        };
        match self.next_opponent() {
            Some(next) => format!("{reason} {} is in room {}.", next.name, next.room),
            None => reason,
        }
    }
}
