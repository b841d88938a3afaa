//! Sentences about whoever is here: asking, giving and fighting.

use super::{
    nouns::{self, NounPhrase},
    request::{Reading, Request, UNCLEAR},
};
use crate::{
    content::Id,
    engine::{
        Rejection,
        sentence::{self, Count},
        text::list,
    },
    games::dungeon::{
        data::{Ability, Command, Effect, ItemKind, Named, Slot, Verb, stems},
        rules::{Action, refuse, retort},
    },
};

const THEMSELVES: [&str; 5] = ["you", "yourself", "himself", "herself", "life"];

impl Request<'_> {
    /// Handing in a quest is talking, with the right thing in hand.
    pub fn give(&self) -> Reading {
        let state = self.state;
        let (talk, Some((person, _))) = (state.can_act(Command::Talk)?, state.person()) else {
            return refuse("There is nobody here to take it.");
        };
        let (gifts, count) = (self.items(Verb::Drop)?, self.noun(Slot::Item));
        match (state.quest_here(), count.and_then(|it| it.count)) {
            (Some((_, quest)), Some(Count::Number(count)))
                if gifts.contains(&&quest.bring) && count != quest.count.to_string() =>
            {
                refuse(format!("{person} wants {}, all at once.", quest.count))
            }
            (Some((_, quest)), _) if gifts.contains(&&quest.bring) => Ok(talk),
            _ => refuse(format!("{person} has no use for that.")),
        }
    }

    /// The topic's words must all be its own, or together name something that it is about.
    pub fn ask(&self) -> Reading {
        let state = self.state;
        let (talk, Some((id, person))) = (state.can_act(Command::Talk)?, state.person()) else {
            return refuse("There is nobody here to ask.");
        };
        if person.topics.is_empty() {
            return refuse(format!("{id} has only the one thing to say: type talk."));
        }
        let typed = self.typed(Slot::Thing).or(self.typed(Slot::Words));
        let typed = typed.unwrap_or_default();
        let words = match NounPhrase::read(typed, Slot::Words) {
            _ if matches!(typed, [word] if THEMSELVES.contains(&word.as_str())) => {
                sentence::split(id.as_str())
            }
            _ if matches!(typed, [word] if word == "him" || word == "her") => self.last_being()?,
            Some(noun) if noun.is_pronoun() => self.it(),
            noun => noun.map_or_else(|| typed.to_vec(), |noun| noun.words),
        };
        let asked = nouns::stems_of(state, &words);
        let is_noun = !nouns::fitting(state, Slot::Thing, &words).is_empty();
        // Which of the words a topic has. The last counts for most, as in `troll eyes`.
        let shared = |key: &str| {
            let key = stems(key);
            let has = |(word, meaning): &(_, Option<_>)| {
                key.contains(word) || meaning.as_ref().is_some_and(|it| key.contains(it))
            };
            Vec::from_iter(asked.iter().rev().map(has))
        };
        let is_all = |has: &[bool]| !has.is_empty() && !has.contains(&false);
        let topics = person.topics.iter().map(|(key, text)| (shared(key), text));
        let topics = topics.filter(|(has, _)| is_all(has) || is_noun && has.contains(&true));
        match topics.rev().max_by_key(|(has, _)| has.clone()) {
            Some((_, text)) => Ok(Action::Hear(words.join(" "), text)),
            None if (state.quest_here()).is_some_and(|(it, _)| is_all(&shared(it.as_str()))) => {
                Ok(talk)
            }
            None if is_noun && !person.shrug.is_empty() => {
                Ok(Action::Hear(words.join(" "), &person.shrug))
            }
            None => {
                let topics = list(person.chief_topics(), "or");
                let reason = format!("{id} knows nothing of that. Try {topics}.");
                Err(Rejection::new(reason).about(&typed.join(" ")))
            }
        }
    }

    /// The last thing named, if that was somebody.
    fn last_being(&self) -> Result<Vec<String>, Rejection> {
        let it = self.it();
        let fits = |slot| !nouns::fitting(self.state, slot, &it).is_empty();
        match fits(Slot::Person) || fits(Slot::Monster) {
            true => Ok(it),
            false => refuse(UNCLEAR),
        }
    }

    pub fn ask_monster(&self) -> Reading {
        match self.state.monster() {
            Some((id, _)) => retort(&self.state.world.words.talk_to_monster, id),
            None => refuse(UNCLEAR),
        }
    }

    /// Starts the fight, or strikes in it.
    pub fn attack(&self) -> Reading {
        let state = self.state;
        let action = state.can_act(match state.fight {
            Some(_) => Command::Attack,
            None => Command::Fight,
        })?;
        let Some(noun) = self.noun(Slot::Item) else {
            return Ok(action);
        };
        let weapon = Named::Item(state.hero.weapon.clone());
        if noun.count.is_none() && self.fitting(Slot::Item).iter().any(|it| *it.1 == weapon) {
            return Ok(action);
        }
        match state.world.items[self.items(Verb::Drop)?[0]].kind() {
            ItemKind::Weapon => refuse(format!("You are wielding {}.", state.hero.weapon)),
            _ => refuse("That is no weapon."),
        }
    }

    pub fn attack_person(&self) -> Reading {
        match self.state.person() {
            Some((person, _)) => retort(&self.state.world.words.attack_person, person),
            None => refuse("There is no such monster here."),
        }
    }

    pub fn learnt(&self) -> Vec<&'static Id<Ability>> {
        let (hero, world) = (&self.state.hero, self.state.world);
        let all = hero.abilities(world).into_iter();
        let learnt = all.filter(|(_, it)| it.level <= hero.level(world));
        learnt.map(|(id, _)| id).collect()
    }

    /// `use magic` names none, which will do for a hero who knows only one.
    pub fn ability(&self) -> Reading {
        let (state, named) = (self.state, self.fitting(Slot::Ability));
        if self.typed(Slot::Ability).is_none() {
            return match self.learnt()[..] {
                [] => refuse("You know no such ability. Type player to see yours."),
                [id] => state.can_act(Command::Use(id)),
                ref several => refuse(format!("Say which: {}.", list(several, "or"))),
            };
        }
        let mut own = state.hero.abilities(state.world).into_iter();
        let is_named = |id| {
            named
                .iter()
                .any(|it| matches!(it.1, Named::Ability(it) if it == id))
        };
        let Some((id, info)) = own.find(|(id, _)| is_named(*id)) else {
            return refuse("You know no such ability. Type player to see yours.");
        };
        let is_kind =
            |it: &Effect| matches!(it, Effect::Heal(_) | Effect::Guard(_) | Effect::Rally(_));
        let is_on_self = ["me", "myself", "self"].iter().any(|word| self.says(word));
        if is_on_self && !state.world.abilities[id].does.iter().any(is_kind) {
            return refuse("That is one to use on a monster.");
        }
        match info.level <= state.hero.level(state.world) {
            true => state.can_act(Command::Use(id)),
            false => refuse(format!("You learn {id} at level {}.", info.level)),
        }
    }
}
