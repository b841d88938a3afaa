//! Sentences that look at something, or ask about it.

use super::request::{Reading, Request, key_words};
use crate::{
    content::Id,
    engine::sentence,
    games::dungeon::{
        data::{Command, Description, Page, Topic, Verb},
        rules::{Action, refuse},
    },
};

/// Something to examine: the words that it answers to, its name and what there is to say.
type Thing = (Vec<String>, &'static str, &'static str);

impl Request<'_> {
    /// The monster and the person, then what their words and the room's name.
    fn things(&self) -> Vec<Thing> {
        let state = self.state;
        let description = |name: &str| state.world.descriptions.get(&Id::<Description>::new(name));
        let monster = state
            .monster()
            .map(|(id, it)| (id.as_str(), &it.text, &self.known.foes));
        let person = state
            .person()
            .map(|(id, it)| (id.as_str(), &it.text, &self.known.people));
        let (mut beings, mut scenery) = (Vec::new(), Vec::new());
        for (name, text, general) in monster.into_iter().chain(person) {
            let text = description(name)
                .and_then(|it| it.text.as_ref())
                .unwrap_or(text);
            let mut words = self.names_of(&Id::<Description>::new(name));
            words.extend(
                general
                    .iter()
                    .filter(|word| !self.known.vague.contains(word))
                    .cloned(),
            );
            beings.push((words, name, text.as_str()));
            scenery.extend(description(name));
        }
        scenery.extend(description(&state.place_name()));
        let scenery = scenery
            .into_iter()
            .flat_map(|it| &it.things)
            .map(|(words, text)| {
                (
                    sentence::split(words),
                    words.split(' ').next().unwrap_or_default(),
                    text.as_str(),
                )
            });
        // Viktor's foot is not Viktor.
        scenery.chain(beings).collect()
    }

    /// By the last word of a noun if possible, so that `the crimson lake` is the lake.
    pub fn thing(&self) -> Option<(&'static str, &'static str)> {
        let things = self.things();
        let is_whole_name = |name: &&str| self.noun_words().cloned().eq(key_words(name));
        let whole = things.iter().find(|(_, name, _)| is_whole_name(name));
        let mut typed = self.object.nouns.iter().flat_map(|noun| noun.iter().rev());
        let by_word =
            || typed.find_map(|word| things.iter().find(|(words, ..)| self.is_among(word, words)));
        whole.or_else(by_word).map(|&(_, name, text)| (name, text))
    }

    /// An item goes before the scenery only if it is named by its own noun: `the throne` is no key.
    pub fn examine(&self) -> Option<Reading> {
        let state = self.state;
        let items = self.items_among(&state.candidates(Verb::Examine));
        let is_meant = |item: &&&Id<_>| {
            let name = key_words(item.as_str());
            let noun = self.object.nouns.first().map_or(&[][..], Vec::as_slice);
            noun.len() > 1 && self.mentions(&name)
                || self.mentions(&name[name.len().saturating_sub(1)..])
        };
        let examine = |item: &&Id<_>| Ok(Action::Examine((*item).clone()));
        let describe = || {
            self.thing()
                .map(|(name, text)| Ok(Action::Describe(name, text)))
        };
        items
            .iter()
            .find(is_meant)
            .map(examine)
            .or_else(describe)
            .or_else(|| items.first().map(examine))
    }

    fn topic(&self) -> Option<Topic> {
        let fits = |(topic, words): &(&Topic, &Vec<String>)| match topic {
            Topic::PlayerIfAlone => {
                self.is_bare() && self.words.last().is_some_and(|word| words.contains(word))
            }
            _ => self.mentions(words),
        };
        self.known.topics.iter().find(fits).map(|(&topic, _)| topic)
    }

    pub fn is_only_topics(&self) -> bool {
        let is_topic = |word: &String| {
            self.known
                .topics
                .values()
                .any(|words| self.is_among(word, words))
        };
        self.noun_words().all(is_topic)
    }

    /// The page that the words are about.
    pub fn show(&self) -> Option<Reading> {
        Some(self.show_page(self.topic()?))
    }

    fn show_page(&self, topic: Topic) -> Reading {
        self.state.can_act(match topic {
            Topic::Shop => Command::Verb(Verb::Buy),
            Topic::Quests => Command::Show(Page::Quests),
            Topic::Inventory => Command::Show(Page::Inventory),
            Topic::Map => Command::Show(Page::Map),
            Topic::Player | Topic::PlayerIfAlone => Command::Show(Page::Player),
            Topic::Look => Command::Show(Page::Look),
        })
    }

    /// `check my bag`, `what is the hook`, `what do I have`, `where am I`.
    pub fn show_or_examine(&self) -> Option<Reading> {
        let otherwise = || {
            let is_said = |any: &Vec<String>| self.words.iter().any(|word| any.contains(word));
            let mut questions = self.known.questions.iter();
            let topic = match questions.find(|(_, lists)| lists.iter().all(is_said)) {
                Some((&topic, _)) => topic,
                None if self.words.is_empty() && !self.state.stock().is_empty() => Topic::Shop,
                None if self.is_bare() => Topic::Look,
                None => return None,
            };
            Some(self.show_page(topic))
        };
        self.show().or_else(|| self.examine()).or_else(otherwise)
    }

    /// What to make of a look at nothing that can be examined.
    pub fn unseen(&self) -> Reading {
        let state = self.state;
        let mut view = self.names_of(&Id::<Description>::new(&state.place_name()));
        let name_if = |is_here, words: &[String]| words.first().filter(|_| is_here).cloned();
        view.extend_from_slice(&self.known.bearings);
        view.extend(name_if(state.has_stairs(), &self.known.stairs));
        view.extend(name_if(state.has_guarded_chest(), &self.known.chests));
        match self.is_bare() || self.mentions(&view) {
            true => state.can_act(Command::Show(Page::Look)),
            false => refuse("You see no such thing here."),
        }
    }
}
