//! What the sentences of `grammar.yaml` ask for.

use std::ops::Range;

use serde::Deserialize;

use super::{
    Reading,
    grammar::{GRAMMAR, Matcher, Names, Slot},
    sentence::{Sentence, Verb},
};
use crate::{
    engine::{Rejection, pick, text::fold},
    games::pokemon::adventure::{
        Adventure, Choice, Show, Ware,
        data::{ItemEffect, Tile},
        state::Question,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Act {
    /// One of the prompt's own answers.
    Reply,
    Back,
    Done,
    Starter,
    Fetch,
    Gather,
    Reorder,
    Lead,
    Heal,
    Train,
    Challenge,
    Talk,
    Buy,
    Shop,
    Step,
    Onward,
    Retrace,
    Box,
    Give,
    Teach,
    Moves,
    Nickname,
    Attack,
    /// A move by its number.
    Slot,
    Guard,
    Run,
    Throw,
    Switch,
    Auto,
    Use,
    /// Each of these three picks its item from the bag.
    Mend,
    Revive,
    Cure,
    // The pages.
    Foe,
    Matchup,
    /// Without a name, that of the one who is out.
    Member,
    Party,
    Bag,
    Dex,
    Badges,
    /// A move's.
    About,
    Species,
    Trainer,
    Exits,
    Map,
    Hint,
}

const MEMBERS: [Slot; 3] = [Slot::Member, Slot::Named, Slot::Owner];

/// The reply to what is understood, but cannot be done in this game.
pub(super) fn retort(matcher: &mut Matcher, span: &Range<usize>) -> Option<Reading> {
    let mut retorts = GRAMMAR.retorts.iter();
    let (reply, _) = retorts.find(|it| !matcher.matches(it.1, span).is_empty())?;
    Some(Err(Rejection::new(reply)))
}

impl Adventure {
    /// `None` where no pattern fits.
    pub(super) fn read_idiom(&self, matcher: &mut Matcher, span: &Range<usize>) -> Option<Reading> {
        let (question, grammar) = (self.state.question.as_ref(), &*GRAMMAR);
        let here = match &self.state.battle {
            Some(_) => &grammar.battle,
            None if self.state.party.is_empty() => &grammar.porch,
            None => &grammar.map,
        };
        let sections = [
            (question == Some(&Question::Shop)).then_some(&grammar.shop),
            question.map(|_| &grammar.question),
            Some(here),
            Some(&grammar.anywhere),
        ];
        // `choose rattata` must not leave a question that it could be meant to answer.
        let asks_whom = matches!(
            question,
            Some(
                Question::Target(_)
                    | Question::Holder(_)
                    | Question::Box
                    | Question::Swap(_)
                    | Question::WhoseMoves
            )
        );
        let mut readings = Vec::new();
        for (&act, pattern) in sections.into_iter().flatten().flatten() {
            if !(asks_whom && matches!(act, Act::Lead | Act::Switch | Act::Mend)) {
                let found = matcher.matches(pattern, span);
                readings.extend(found.iter().map(|names| self.act_on(act, names)));
            }
            if readings.iter().any(Result::is_ok) {
                return readings.into_iter().find(Result::is_ok);
            }
        }
        // A move's name is no description: `psychic` is never another psychic move.
        if readings.is_empty() && self.state.is_fighting() {
            for (&effect, pattern) in &grammar.effects {
                if let Some(names) = matcher.matches(pattern, span).first() {
                    return Some(self.move_described(effect, names));
                }
            }
        }
        readings.into_iter().next()
    }

    /// The last resort. Words that fit two different orders are taken for neither.
    pub(super) fn read_loosely(
        &self,
        matcher: &mut Matcher,
        span: &Range<usize>,
    ) -> Option<Reading> {
        let here = match &self.state.battle {
            Some(_) => &GRAMMAR.loose_battle,
            None if self.state.party.is_empty() => &GRAMMAR.loose_porch,
            None => &GRAMMAR.loose_map,
        };
        let mut found =
            (here.iter()).filter_map(|(&act, it)| Some((act, matcher.matches(it, span).pop()?)));
        let (act, names) = found.next().filter(|_| found.next().is_none())?;
        Some(self.act_on(act, &names))
    }

    pub(super) fn act_on(&self, act: Act, names: &Names) -> Reading {
        let name = |slot| names.get(slot).unwrap_or_default();
        let plain = |verb: Verb, slots: &[Slot]| {
            let nouns = names.all(slots).map(|it| vec![it.to_owned()]).collect();
            self.command(&Sentence { verb, nouns })
        };
        let mut members =
            (names.all(&MEMBERS).map(|it| self.member_named(it))).chain(self.active().map(Ok));
        let mut member = || {
            members
                .next()
                .unwrap_or_else(|| Err(Rejection::new("Say which of the party.")))
        };
        let prompt = || self.prompt_for(self.state.question.as_ref());
        let page = |page| self.alone(Verb::Party).map(|_| Choice::Show(page));
        let in_battle = |choice: Reading| match self.state.is_fighting() {
            true => choice,
            false => Err(self.why_not_now(Verb::Attack)),
        };
        match act {
            Act::Reply => self.read(
                &prompt(),
                &String::from_iter(names.all(&[Slot::Count, Slot::Ordinal, Slot::Rest])),
            ),
            Act::Back => Ok(Choice::Ask(None)),
            Act::Done => prompt().read("done").or(Ok(Choice::Ask(None))),
            Act::Starter => prompt().read(names.get(Slot::Type).unwrap_or(name(Slot::Species))),
            Act::Fetch => self.alone(Verb::Take).map(|_| Choice::Gather(1)),
            Act::Gather => plain(Verb::Take, &[]),
            Act::Reorder => match (member()?, member()?) {
                (one, other) if one == other => Err(Rejection::new("Name two of the party.")),
                (one, other) => Ok(Choice::Reorder(one, other)),
            },
            Act::Lead => plain(Verb::Lead, &MEMBERS),
            Act::Heal => plain(Verb::Heal, &[]),
            Act::Train => plain(Verb::Train, &[]),
            Act::Challenge => self.with_trainer(Verb::Challenge, names),
            Act::Talk | Act::Trainer => self.with_trainer(Verb::Talk, names),
            Act::Buy => plain(Verb::Shop, &[Slot::Ware, Slot::Count]),
            Act::Shop => plain(Verb::Shop, &[]),
            Act::Step => plain(Verb::Go, &[Slot::Way, Slot::Count]),
            Act::Onward => plain(Verb::Onward, &[]),
            Act::Retrace => self
                .alone(Verb::Onward)
                .map(|_| Choice::HeadFor(Tile::Entrance)),
            Act::Box => plain(Verb::Box, &[]),
            Act::Give => plain(Verb::Give, &[Slot::Ware, Slot::Member]),
            Act::Teach => self.teach(
                member().or_else(|why| self.only_member().ok_or(why))?,
                name(Slot::Move),
                names.get(Slot::Other),
            ),
            Act::Moves => {
                let asking = self.alone(Verb::Moves)?;
                Ok(member().map_or(asking, |it| self.pick_moves(it, Vec::new())))
            }
            Act::Nickname => self.nickname_for(member()?, name(Slot::Name)),
            Act::Attack => plain(Verb::Attack, &[Slot::Move]),
            Act::Slot => plain(Verb::Attack, &[Slot::Count, Slot::Ordinal]),
            Act::Guard => plain(Verb::Guard, &[]),
            Act::Run => plain(Verb::Run, &[]),
            Act::Throw => match self.why_no_throw() {
                Some(why) => Err(Rejection::new(why)),
                None => self.command(&Sentence::with(
                    Verb::Throw,
                    &[names.get(Slot::Ball).unwrap_or("foe").to_owned()],
                )),
            },
            Act::Switch => plain(Verb::Switch, &MEMBERS),
            Act::Auto => self.prompt_for(None).read("auto"),
            Act::Use if names.get(Slot::Count).is_some_and(|it| it != "1") => {
                Err(Rejection::new("Items are used one at a time."))
            }
            Act::Use => plain(Verb::Use, &[Slot::Item, Slot::Member, Slot::Named]),
            Act::Mend => self.mend(member()?, |it| {
                matches!(it, ItemEffect::Heal(_) | ItemEffect::Revive(_))
            }),
            Act::Revive => self.mend(member()?, |it| matches!(it, ItemEffect::Revive(_))),
            Act::Cure => self.mend(member()?, |it| matches!(it, ItemEffect::Cure)),
            Act::Foe => (self.foe_species().map(|it| Choice::Show(Show::Species(it))))
                .ok_or_else(|| self.why_not_now(Verb::Attack)),
            Act::Matchup => in_battle(page(Show::Matchup)),
            Act::Member => page(Show::Member(member()?)),
            Act::Party => page(Show::Party),
            // In a battle `bag` is a question, which has no coins.
            Act::Bag => page(Show::Bag),
            Act::Dex => page(Show::Dex),
            Act::Badges => page(Show::Badges),
            Act::About => {
                let found = self.world.battle.moves.find(name(Slot::Move));
                let (id, _) = found.ok_or(Rejection::new("There is no such move."))?;
                Ok(Choice::Show(Show::Move(id)))
            }
            Act::Species => plain(Verb::Dex, &[Slot::Species]),
            Act::Exits => plain(Verb::Exits, &[]),
            Act::Map if self.state.is_fighting() => Err(self.why_not_now(Verb::Go)),
            Act::Map => plain(Verb::Look, &[]),
            Act::Hint => plain(Verb::Hint, &[]),
        }
    }

    fn only_member(&self) -> Option<usize> {
        match self.state.question {
            Some(Question::Moves { member, .. }) => Some(member),
            _ => (self.state.party.len() == 1).then_some(0),
        }
    }

    /// Without a name, it is whoever was last spoken of.
    fn with_trainer(&self, verb: Verb, names: &Names) -> Reading {
        self.alone(verb)?;
        let name = names.all(&[Slot::Trainer]).last().unwrap_or("her");
        self.command(&Sentence::with(
            verb,
            &self.without_pronouns(vec![name.to_owned()])?,
        ))
    }

    /// With the cheapest item of that kind in the bag.
    fn mend(&self, member: usize, is_suited: fn(ItemEffect) -> bool) -> Reading {
        self.alone(Verb::Use)?;
        let suited = self.world.items.iter().filter(|it| is_suited(it.1.does));
        let (useful, useless): (Vec<_>, Vec<_>) =
            (suited.map(|it| it.0)).partition(|id| self.why_useless(id, member).is_none());
        let needless = useless.first().filter(|_| useful.is_empty());
        let held = useful.into_iter().filter(|id| self.state.bag.has(id));
        match held.min_by_key(|id| self.price_of(Ware::Item(id)).unwrap_or(u32::MAX)) {
            Some(id) => Ok(Choice::Use(id, member)),
            None => Err(Rejection::new(
                (needless.and_then(|id| self.why_useless(id, member))).unwrap_or(
                    "Nothing in the bag would heal it. On the map, heal restores everyone.",
                ),
            )),
        }
    }

    /// The move takes the place of `old`, or else is the next pick of a new set.
    fn teach(&self, member: usize, name: &str, old: Option<&str>) -> Reading {
        self.alone(Verb::Moves)?;
        let learnt = self.learnt_items(member);
        let Ok(id) = pick(&learnt, name).map(|it| it.choice) else {
            return Err(Rejection::new(
                "It has not learnt that move. Its dex page says what it learns, and when.",
            ));
        };
        let mut known = self.state.party[member].moves.clone();
        let place = old.map(|old| known.iter().position(|it| fold(it.as_str()) == fold(old)));
        match (place, &self.state.question) {
            (
                None,
                Some(Question::Moves {
                    member: whose,
                    picked,
                }),
            ) if *whose == member => self.read_moves(member, picked, name),
            _ if known.contains(id) => Err(Rejection::new("It knows that move already.")),
            (None, _) => Ok(self.pick_moves(member, vec![id.clone()])),
            (Some(None), _) => Err(Rejection::new("It does not know the move to be replaced.")),
            (Some(Some(at)), _) => {
                known[at] = id.clone();
                Ok(Choice::SetMoves(member, known))
            }
        }
    }
}
