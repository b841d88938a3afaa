//! What each verb makes of its nouns.

use super::{
    Reading,
    sentence::{Sentence, Verb},
};
use crate::{
    engine::{Rejection, phrase, pick},
    games::pokemon::adventure::{
        Adventure, Choice, Show,
        data::{ItemEffect, Tile},
        state::Question,
    },
};

const MAX_COUNT: u32 = 99;

impl Adventure {
    pub(super) fn command(&self, sentence: &Sentence) -> Reading {
        let (is_fighting, object) = (self.state.is_fighting(), || sentence.object());
        let verb = match sentence.verb {
            Verb::Attack if !is_fighting => Verb::Challenge,
            Verb::Switch if !is_fighting => Verb::Box,
            verb => verb,
        };
        if sentence.nouns.is_empty() {
            return self.unless_pointless(self.alone(verb)?);
        }
        match verb {
            Verb::Party => return Ok(Choice::Show(Show::Member(self.member_named(&object()?)?))),
            Verb::Dex => return Ok(Choice::Show(Show::Species(self.species_named(&object()?)?))),
            Verb::Look => return self.look_at(&object()?),
            Verb::Go => return self.go(sentence),
            Verb::Give => return self.give_named(sentence),
            Verb::Take => return self.take_named(sentence),
            // Against a trainer the bag is shut, but a move can be used.
            Verb::Use if is_fighting => {
                let name = sentence.nouns[0].join(" ");
                let is_move = self.world.battle.moves.find(&name).is_some();
                let may_be_item =
                    self.state.wild_battle().is_some() || self.ware_named(&name).is_ok();
                return self
                    .attack_with(sentence)
                    .or_else(|why| match may_be_item && !is_move {
                        true => self.alone(verb).and_then(|_| self.use_item_named(sentence)),
                        false => Err(why),
                    });
            }
            // The prompt after a faint is this very question.
            Verb::Switch => return self.for_member(&Question::Switch, &object()?),
            _ => {}
        }
        let alone = self.alone(verb)?;
        match verb {
            Verb::Challenge => self.trainer_named(&object()?).map(Choice::Challenge),
            Verb::Talk => Ok(Choice::Show(Show::Trainer(self.trainer_named(&object()?)?))),
            Verb::Attack => self.attack_with(sentence),
            Verb::Use => self.use_item_named(sentence),
            Verb::Throw => self.throw_named(sentence),
            Verb::Lead => self.for_member(&Question::Lead, &object()?),
            Verb::Fly => self.prompt_for(Some(&Question::Fly)).read(&object()?),
            Verb::Box => self.swap_named(sentence),
            Verb::Shop => {
                let (name, count) = sentence.counted();
                let count = count.map_or(Ok(1), |it| phrase::count(&it, 1..=MAX_COUNT))?;
                self.buying(self.ware_named(&name)?, count)
            }
            Verb::Run if self.is_foe(&object()?) => Ok(alone),
            _ => Err(Rejection::stray_word(&sentence.nouns[0][0])),
        }
    }

    /// What the verb does with no noun, if this is the time and place for it.
    pub(super) fn alone(&self, verb: Verb) -> Reading {
        let word = match verb {
            Verb::Party if !self.state.party.is_empty() => return Ok(Choice::Show(Show::Party)),
            Verb::Dex if !self.state.party.is_empty() => return Ok(Choice::Show(Show::Dex)),
            Verb::Look if !self.state.is_fighting() => "map".to_owned(),
            verb => verb.to_string(),
        };
        let prompt = self.prompt_for(None);
        let item = prompt
            .items
            .iter()
            .find(|it| it.spellings().any(|it| it == word));
        item.map(|it| it.choice.clone())
            .ok_or_else(|| self.why_not_now(verb))
    }

    pub(super) fn for_member(&self, question: &Question, name: &str) -> Reading {
        self.pick_member(question, self.member_named(name)?)
            .map_err(Rejection::new)
    }

    fn go(&self, sentence: &Sentence) -> Reading {
        if self.state.is_fighting() {
            return self
                .for_member(&Question::Switch, &sentence.object()?)
                .map_err(|_| self.why_not_now(Verb::Go));
        }
        let (prompt, place) = (self.prompt_for(None), sentence.nouns.concat().join(" "));
        self.alone(Verb::Onward)?;
        match (place.as_str(), sentence.counted()) {
            ("back", _) => return Ok(Choice::HeadFor(Tile::Entrance)),
            ("exit" | "next room" | "forward", _) => return self.alone(Verb::Onward),
            (_, (word, Some(number))) if word == "room" => {
                return self.prompt_for(Some(&Question::Fly)).read(&number);
            }
            (_, (word, Some(count))) => {
                if let Ok(Choice::Step(direction, _)) = prompt.read(&word) {
                    return Ok(Choice::Step(
                        direction,
                        phrase::count(&count, 1..=MAX_COUNT)?,
                    ));
                }
            }
            _ => {}
        }
        match prompt.read(&place) {
            Ok(_) if place.contains(' ') => Err(Rejection::stray_word(&sentence.nouns.concat()[1])),
            Ok(choice) => self.unless_pointless(choice),
            Err(why) if place.parse::<u32>().is_ok() => Err(why),
            Err(why) => {
                let room = pick(&self.rooms_visited(), &place).map(|it| it.choice.clone());
                let trainer = || {
                    self.trainer_named(&place)
                        .map(|it| Choice::Show(Show::Trainer(it)))
                };
                room.or_else(|_| trainer()).map_err(|_| why)
            }
        }
    }

    /// The foe goes before one of the party of the same name.
    fn look_at(&self, name: &str) -> Reading {
        if let Some(battle) = self.state.wild_battle().filter(|_| self.is_foe(name)) {
            return Ok(Choice::Show(Show::Species(
                self.world.battle.species(&battle.wild().species).id,
            )));
        }
        let page = Sentence::read(&[name.to_owned()]).map(|it| it.verb);
        if let Some(
            verb @ (Verb::Party
            | Verb::Dex
            | Verb::Bag
            | Verb::Look
            | Verb::Exits
            | Verb::Shop
            | Verb::Box
            | Verb::Moves),
        ) = page
        {
            return self.unless_pointless(self.alone(verb)?);
        }
        let trainer = || {
            self.trainer_named(name)
                .ok()
                .filter(|_| !self.state.is_fighting())
        };
        let show = (self.member_named(name).ok().map(Show::Member))
            .or_else(|| trainer().map(Show::Trainer))
            .or_else(|| self.species_named(name).ok().map(Show::Species));
        match (show, self.ware_named(name)) {
            (Some(show), _) => Ok(Choice::Show(show)),
            (_, Ok(_)) if self.item_in_bag(name).is_ok() || self.charm_named(name).is_ok() => {
                Ok(Choice::Show(Show::Bag))
            }
            _ => Err(Rejection::new("There is nothing of that name to look at.")),
        }
    }

    /// The sentence's one noun that is not the foe, if it has one.
    fn besides_foe(&self, sentence: &Sentence) -> Result<Option<String>, Rejection> {
        let other =
            sentence
                .pairs()
                .into_iter()
                .find_map(|(first, second)| match self.is_foe(&first) {
                    true => Some(second),
                    false => self.is_foe(&second).then_some(first),
                });
        match other {
            Some(noun) => Ok(Some(noun)),
            None => sentence
                .object()
                .map(|it| Some(it).filter(|it| !self.is_foe(it))),
        }
    }

    /// `attack ember`, `attack the rattata with ember`, `use ember on it`
    fn attack_with(&self, sentence: &Sentence) -> Reading {
        let asking = self.alone(Verb::Attack)?;
        let Some(name) = self.besides_foe(sentence)? else {
            return Some(asking)
                .filter(|_| sentence.verb == Verb::Attack)
                .ok_or_else(|| Rejection::stray_word(&sentence.nouns[0][0]));
        };
        let read = self.prompt_for(Some(&Question::Move)).read(&name);
        read.map_err(|why| {
            let is_move = self.world.battle.moves.find(&name).is_some();
            match self.explain(None, &name, why.clone()) {
                same if is_move && self.is_vague(&same) => {
                    Rejection::new("The one who is out does not know that move.")
                }
                _ => self.explain(Some(&Question::Move), &name, why),
            }
        })
    }

    /// `throw ball`, `catch it with a great ball`
    fn throw_named(&self, sentence: &Sentence) -> Reading {
        let name = self.besides_foe(sentence)?;
        let best = self.state.wild_battle().and_then(|it| self.best_ball(it));
        let ball = match name {
            Some(name) if name.parse::<u32>().is_ok() => {
                return self.prompt_for(Some(&Question::Item)).read(&name);
            }
            Some(name) => self.item_in_bag(&name)?,
            None => best.ok_or(Rejection::new("There are no balls in the bag."))?,
        };
        match (self.world.items[ball].does, self.why_no_throw()) {
            (ItemEffect::Ball(_), None) => Ok(Choice::Throw(ball)),
            (ItemEffect::Ball(_), Some(why)) => Err(Rejection::new(why)),
            _ => Err(Rejection::new(
                "Only a ball is thrown. Type use for anything else.",
            )),
        }
    }

    /// `use potion`, `use potion on pidgey`, `use 2`
    pub(super) fn use_item_named(&self, sentence: &Sentence) -> Reading {
        let is_ball = |name: &str| {
            self.item_in_bag(name)
                .is_ok_and(|it| matches!(self.world.items[it].does, ItemEffect::Ball(_)))
        };
        if self
            .besides_foe(sentence)
            .is_ok_and(|it| it.is_some_and(|it| is_ball(&it)))
        {
            return self.throw_named(sentence);
        }
        let asking = self.prompt_for(Some(&Question::Item));
        let whole = sentence.object().and_then(|name| {
            let useless = || {
                Err(Rejection::new(
                    "Nobody in the party can use that right now.",
                ))
            };
            asking
                .read(&name)
                .or_else(|_| self.item_in_bag(&name).and_then(|_| useless()))
        });
        let mut pairs = sentence.pairs().into_iter().rev();
        let is_split = sentence.nouns.len() == 2;
        match pairs.find(|(item, member)| {
            is_split || (self.ware_named(item).is_ok() && self.member_named(member).is_ok())
        }) {
            Some((item, member)) if whole.is_err() => {
                self.for_member(&Question::Target(self.item_in_bag(&item)?.clone()), &member)
            }
            _ => whole,
        }
    }

    /// A charm to hold or an item to use, before or after whom it is for.
    fn give_named(&self, sentence: &Sentence) -> Reading {
        let pairs = sentence.pairs().into_iter().rev();
        let mut orders =
            pairs.flat_map(|(first, second)| [(first.clone(), second.clone()), (second, first)]);
        let found = orders.find(|(thing, member)| {
            self.ware_named(thing).is_ok() && self.member_named(member).is_ok()
        });
        let (thing, member) = match (found, &sentence.nouns[..]) {
            (Some((thing, member)), _) => (thing, Some(member)),
            (None, [thing, member]) => (thing.join(" "), Some(member.join(" "))),
            (None, _) => (sentence.object()?, None),
        };
        let Ok(charm) = self.charm_named(&thing) else {
            self.alone(Verb::Use)?;
            let nouns = [thing]
                .into_iter()
                .chain(member)
                .map(|it| vec![it])
                .collect();
            return self.use_item_named(&Sentence {
                verb: Verb::Use,
                nouns,
            });
        };
        self.alone(Verb::Give)?;
        let question = Question::Holder(charm);
        member.map_or(Ok(Choice::Ask(Some(question.clone()))), |it| {
            self.for_member(&question, &it)
        })
    }

    /// `take heavy pip`, `take heavy pip from pidgey`
    fn take_named(&self, sentence: &Sentence) -> Reading {
        let name = sentence.nouns[0].join(" ");
        let stray = |_| Rejection::stray_word(&sentence.nouns[0][0]);
        let charm = (self.charm_named(&name))
            .or_else(|why| self.ware_named(&name).map_err(stray).and(Err(why)))?;
        self.alone(Verb::Give)?;
        let holder = self
            .holder_of(&charm)
            .ok_or(Rejection::new("Nobody holds it."))?;
        match &sentence.nouns[1..] {
            [] => Ok(Choice::Give(charm, None)),
            [from] if self.member_named(&from.join(" "))? == holder => {
                Ok(Choice::Give(charm, None))
            }
            _ => Err(Rejection::new("Another of the party holds it.")),
        }
    }

    /// `box lapras`, `box lapras for pidgey`
    fn swap_named(&self, sentence: &Sentence) -> Reading {
        let all = self.creatures(&self.state.boxed, Some);
        let absent =
            |why: Rejection| why.or_because("Nobody of that name or number is in the box.");
        let in_box = |name: &str| pick(&all, name).map(|it| it.choice).map_err(absent);
        let [first, second] = &sentence.nouns[..] else {
            return Ok(Choice::Ask(Some(Question::Swap(in_box(
                &sentence.object()?,
            )?))));
        };
        let swap = |coming: &[String], going: &[String]| {
            self.for_member(
                &Question::Swap(in_box(&coming.join(" "))?),
                &going.join(" "),
            )
        };
        let has_numbers = [first, second]
            .iter()
            .any(|it| it[0].parse::<u32>().is_ok());
        swap(first, second)
            .or_else(|why| swap(second, first).ok().filter(|_| !has_numbers).ok_or(why))
    }
}
