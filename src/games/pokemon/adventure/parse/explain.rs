//! Why an answer is of no use just now.

use super::{
    Reading,
    grammar::GRAMMAR,
    questions::is_known,
    sentence::{Verb, in_figures},
};
use crate::{
    content::Id,
    engine::{Prompt, Rejection, pick, sentence::words},
    games::pokemon::adventure::{
        Adventure, Choice, Ware,
        data::{Item, ItemEffect, TrainerRole},
        prompts::THROW_KEY,
        state::{MAX_OF_AN_ITEM, Question},
    },
};

impl Adventure {
    /// A better reason for an answer that is not one of the prompt's.
    pub(super) fn explain(
        &self,
        question: Option<&Question>,
        answer: &str,
        why: Rejection,
    ) -> Rejection {
        let Some(fight) = self.state.battle.as_ref().map(|it| &it.fight) else {
            return why;
        };
        let data = &self.world.battle;
        match (question, self.why_no_throw()) {
            (Some(Question::Move), _) => {
                let why = fight.setup(data).explain_spent(&fight.battle, answer, why);
                why.or_because("Type a number from the screen, a move's name, or help.")
            }
            (None, _)
                if (!answer.trim().contains(' ') || data.moves.find(answer).is_some())
                    && self.item_in_bag(answer).is_err()
                    && answer != THROW_KEY =>
            {
                fight.explain(data, answer, why)
            }
            (None, Some(reason)) if answer == THROW_KEY => Rejection::new(reason),
            _ => why,
        }
    }

    /// Whether another reading's reason would say more.
    pub(super) fn is_vague(&self, why: &Rejection) -> bool {
        let of_nonsense = self.explain(None, "\0", pick::<()>(&[], "").unwrap_err());
        why.is_about_words() || why.reason == of_nonsense.reason
    }

    /// The first word that means nothing in the game, or else one without which the rest is good.
    pub(super) fn name_the_word(
        &self,
        prompt: &Prompt<Choice>,
        answer: &str,
        why: Rejection,
    ) -> Rejection {
        let words = words(answer);
        let is_doubt = |word: &&String| GRAMMAR.doubts.words().any(|it| it == *word);
        if let Some(word) = words.iter().find(is_doubt) {
            let reason = "That does not sound like an order, so nothing was done.".to_owned();
            return Rejection {
                reason,
                ..Rejection::unknown_word(word)
            };
        }
        if words.len() < 2 {
            return why;
        }
        let vocabulary = self.vocabulary();
        let is_stray = |&at: &usize| {
            let rest = [&words[..at], &words[at + 1..]].concat();
            in_figures(&words[at]).is_none() && self.read(prompt, &rest.join(" ")).is_ok()
        };
        match words.iter().find(|word| !is_known(word, &vocabulary)) {
            Some(word) if self.is_vague(&why) => Rejection {
                suggestion: why.suggestion,
                ..Rejection::unknown_word(word)
            },
            Some(word) => why.about(word),
            None if why.about.is_some() => why,
            None => match (1..words.len()).find(is_stray) {
                Some(at) if why.is_about_words() => Rejection::stray_word(&words[at]),
                Some(at) => why.about(&words[at]),
                None => why,
            },
        }
    }

    pub(super) fn unless_pointless(&self, choice: Choice) -> Reading {
        match &choice {
            Choice::Ask(Some(next)) => self
                .why_pointless(next)
                .map(Rejection::new)
                .map_or(Ok(choice), Err),
            _ => Ok(choice),
        }
    }

    pub fn buying(&self, ware: Ware, count: u32) -> Reading {
        let coins = self.state.coins;
        let reason = match (ware, self.price_of(ware).map(|it| it * count)) {
            (Ware::Charm(id), _) if self.state.charms.contains(id) => {
                "You have it already.".to_owned()
            }
            (_, None) => "This room's shop does not sell that.".to_owned(),
            (Ware::Charm(_), _) if count > 1 => "There is only one of each charm.".to_owned(),
            (Ware::Item(id), _) if self.state.bag.count(id) + count > MAX_OF_AN_ITEM => {
                format!("The bag holds {MAX_OF_AN_ITEM} of each.")
            }
            (_, Some(price)) if price > coins => {
                format!("That costs {price} coins, and you have {coins}.")
            }
            _ => return Ok(Choice::Buy(ware, count)),
        };
        Err(Rejection::new(reason))
    }

    pub(super) fn why_no_throw(&self) -> Option<String> {
        match self.state.wild_battle() {
            None => Some("A ball is for a wild Pokémon.".to_owned()),
            Some(battle) if self.is_too_strong(battle) => Some(format!(
                "No ball holds one over level {} until you win another badge.",
                self.level_cap()
            )),
            Some(battle) => self
                .best_ball(battle)
                .is_none()
                .then(|| "There are no balls in the bag.".to_owned()),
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
            ItemEffect::Evolve if self.state.is_fighting() => (false, "Not during a battle."),
            ItemEffect::Evolve => (
                self.stone_makes(item, member).is_some(),
                "It would do nothing.",
            ),
        };
        (!useful).then_some(otherwise)
    }

    /// For a verb that belongs to another time or place.
    pub(super) fn why_not_now(&self, verb: Verb) -> Rejection {
        let state = &self.state;
        let is_replacing = state
            .battle
            .as_ref()
            .is_some_and(|it| it.fight.battle.is_replacing());
        Rejection::new(match verb {
            _ if state.party.is_empty() => "Choose your first Pokémon first.",
            Verb::Sell => "The shop sells, but does not buy.",
            Verb::Drop => {
                "The bag and the box have room for everything, so nothing is left behind."
            }
            _ if is_replacing => "Say who comes in first.",
            Verb::Bag | Verb::Use | Verb::Throw | Verb::Heal
                if state.is_fighting() && state.wild_battle().is_none() =>
            {
                "The bag stays shut against a trainer."
            }
            Verb::Guard if state.is_fighting() => "It cannot guard just now.",
            Verb::Train if state.is_fighting() => {
                "A battle does not wait. To sit a turn out, guard."
            }
            _ if state.is_fighting() => "Finish this battle first, or run.",
            Verb::Throw => "A ball is for a wild Pokémon.",
            _ if state.is_in_league() => {
                "Not inside the League. Type leave to give up this attempt."
            }
            Verb::Challenge | Verb::Talk => return Rejection::new(self.why_nobody_is_here()),
            Verb::Go => "Go where? Try onward, or n, s, e or w.",
            Verb::Take => "Nothing is lying here.",
            _ => "That is for a battle.",
        })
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
