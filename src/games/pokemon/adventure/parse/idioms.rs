//! What the sentences of `grammar.yaml` ask for.

use serde::Deserialize;

use super::{
    Reading,
    grammar::{GRAMMAR, Matcher, Slot},
    sentence::{Sentence, Verb},
};
use crate::{
    engine::{Rejection, pick, sentence::words},
    games::pokemon::adventure::{Adventure, Choice, Show, Ware, data::ItemEffect, state::Question},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Act {
    Starter,
    Fetch,
    Reorder,
    Lead,
    Heal,
    Train,
    Shop,
    Onward,
    Box,
    Teach,
    Moves,
    Attack,
    Guard,
    Throw,
    Switch,
    Use,
    /// Heals one of the party from the bag.
    Mend,
    Foe,
    /// The page of the one who is out.
    Out,
    Member,
    Party,
    Bag,
    Species,
    Hint,
}

impl Adventure {
    /// `None` where no pattern fits.
    pub(super) fn read_idiom(&self, answer: &str) -> Option<Reading> {
        let here = match &self.state.battle {
            Some(_) => &GRAMMAR.battle,
            None if self.state.party.is_empty() => &GRAMMAR.porch,
            None => &GRAMMAR.map,
        };
        let (mut matcher, mut refusal) = (Matcher::new(self, words(answer)), None);
        // `choose rattata` must not leave a question that it could be meant to answer.
        let asks_whom = matches!(
            self.state.question,
            Some(
                Question::Target(_)
                    | Question::Holder(_)
                    | Question::Box
                    | Question::Swap(_)
                    | Question::WhoseMoves
            )
        );
        for (&act, pattern) in here.iter().chain(&GRAMMAR.anywhere) {
            if asks_whom && matches!(act, Act::Lead | Act::Switch | Act::Mend) {
                continue;
            }
            for names in matcher.matches(pattern) {
                match self.act_on(act, &names) {
                    Ok(choice) => return Some(Ok(choice)),
                    Err(why) => _ = refusal.get_or_insert(why),
                }
            }
        }
        let retort = || {
            let mut retorts = GRAMMAR.retorts.iter();
            let (reply, _) = retorts.find(|(_, pattern)| !matcher.matches(pattern).is_empty())?;
            Some(Rejection::new(reply))
        };
        refusal.or_else(retort).map(Err)
    }

    /// What the words name, if the slot takes them. A member is given by its number.
    pub(super) fn fill(&self, slot: Slot, name: &str) -> Option<String> {
        let number = |member: usize| (member + 1).to_string();
        let is_move = || self.world.battle.moves.find(name).is_some();
        let fits = match slot {
            Slot::Member => return self.member_meant(name).map(number),
            Slot::Owner => return self.owner_meant(name).map(number),
            // A number in a battle is the board's.
            Slot::Active => {
                name.starts_with(char::is_alphabetic)
                    && self
                        .active()
                        .is_some_and(|it| self.member_named(name) == Ok(it))
            }
            Slot::Foe => self.is_foe(name.trim_start_matches("wild ")) || name == "it",
            Slot::Move => is_move(),
            Slot::Item => match self.ware_named(name) {
                Ok(Ware::Item(id)) => {
                    !is_move() && !matches!(self.world.items[id].does, ItemEffect::Ball(_))
                }
                _ => false,
            },
            Slot::Ware => self.ware_named(name).is_ok(),
            Slot::Species => self.species_named(name).is_ok(),
        };
        fits.then(|| name.to_owned())
    }

    fn act_on(&self, act: Act, names: &[(Slot, String)]) -> Reading {
        let all = |slot: Slot| names.iter().filter(move |it| it.0 == slot).map(|it| &it.1);
        let name = |slot: Slot| all(slot).next().map_or("", String::as_str);
        let plain = |verb: Verb, slots: &[Slot]| {
            let nouns = slots.iter().flat_map(|&slot| all(slot));
            let nouns = nouns.map(|it| vec![it.clone()]).collect();
            self.command(&Sentence { verb, nouns })
        };
        let mut members = (all(Slot::Member).chain(all(Slot::Owner)))
            .filter_map(|it| self.member_named(it).ok())
            .chain(self.active());
        let mut member = || {
            members
                .next()
                .ok_or_else(|| Rejection::new("Say which of the party."))
        };
        match act {
            Act::Starter => self.prompt_for(None).read(name(Slot::Species)),
            Act::Fetch => self.alone(Verb::Take).map(|_| Choice::Gather(1)),
            Act::Reorder => match (member()?, member()?) {
                (one, other) if one == other => Err(Rejection::new("Name two of the party.")),
                (one, other) => Ok(Choice::Reorder(one, other)),
            },
            Act::Lead => plain(Verb::Lead, &[Slot::Member]),
            Act::Heal => plain(Verb::Heal, &[]),
            Act::Train => plain(Verb::Train, &[]),
            Act::Shop => plain(Verb::Shop, &[]),
            Act::Onward => plain(Verb::Onward, &[]),
            Act::Box => plain(Verb::Box, &[]),
            Act::Teach => self.teach(member()?, name(Slot::Move)),
            Act::Moves => {
                self.alone(Verb::Moves)?;
                Ok(self.pick_moves(member()?, Vec::new()))
            }
            Act::Attack => plain(Verb::Attack, &[Slot::Move]),
            Act::Guard => plain(Verb::Guard, &[]),
            Act::Throw => match self.why_no_throw() {
                Some(why) => Err(Rejection::new(why)),
                None => self.command(&Sentence::with(Verb::Throw, &["foe".to_owned()])),
            },
            Act::Switch => plain(Verb::Switch, &[Slot::Member]),
            Act::Use => plain(Verb::Use, &[Slot::Item, Slot::Member]),
            Act::Mend => self.mend(member()?),
            Act::Foe => self.command(&Sentence::with(Verb::Look, &["foe".to_owned()])),
            Act::Member | Act::Out => Ok(Choice::Show(Show::Member(member()?))),
            Act::Party => plain(Verb::Party, &[]),
            // In a battle `bag` is a question, which has no coins.
            Act::Bag => self.alone(Verb::Party).map(|_| Choice::Show(Show::Bag)),
            Act::Species => plain(Verb::Dex, &[Slot::Species]),
            Act::Hint => plain(Verb::Hint, &[]),
        }
    }

    /// With the cheapest item in the bag that gives it HP.
    fn mend(&self, member: usize) -> Reading {
        self.alone(Verb::Use)?;
        let creature = &self.state.party[member];
        let helpful = self.world.items.iter().filter(|&(id, item)| {
            matches!(item.does, ItemEffect::Heal(_) | ItemEffect::Revive(_))
                && self.state.bag.has(id)
                && self.why_useless(id, member).is_none()
        });
        let is_full = creature.vitals.hp >= creature.fighter(self.world).fresh().hp;
        match helpful.min_by_key(|&(id, _)| self.price_of(Ware::Item(id)).unwrap_or(u32::MAX)) {
            Some((id, _)) => Ok(Choice::Use(id, member)),
            None if is_full => Err(Rejection::new("Its HP is already full.")),
            None => Err(Rejection::new(
                "Nothing in the bag would heal it. On the map, heal restores everyone.",
            )),
        }
    }

    /// The move is the first pick of a new set.
    fn teach(&self, member: usize, name: &str) -> Reading {
        self.alone(Verb::Moves)?;
        let learnt = self.learnt_items(member);
        let Ok(id) = pick(&learnt, name).map(|it| it.choice) else {
            return Err(Rejection::new(
                "It has not learnt that move. Its dex page says what it learns, and when.",
            ));
        };
        let known = self.state.party[member].member(self.world).moves;
        match known.contains(&self.move_info(id).name) {
            true => Err(Rejection::new("It knows that move already.")),
            false => Ok(self.pick_moves(member, vec![id.clone()])),
        }
    }
}
