//! Every name and list of words in a world, made ready for matching when a sentence first needs it.

use std::collections::{BTreeSet, HashMap};

use strum::IntoEnumIterator;

use super::{
    Ability, Description, Item, ItemKind, Meaning, Monster, Pattern, Person, Place, World,
};
use crate::{
    content::Id,
    engine::sentence::{split, synonyms},
};

/// They stand in names, and tell none from another.
const GLUE: [&str; 4] = ["the", "a", "an", "of"];
/// A name's own noun comes before these: Hammer of Sunshine, Cabin in the Woods.
const LINKS: [&str; 4] = ["of", "on", "in", "the"];
const MAX_ADJECTIVES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Named {
    Item(Id<Item>),
    /// By its place among the `things` of a description.
    Scenery(Id<Description>, usize),
    Monster(Id<Monster>),
    Person(Id<Person>),
    Place(Id<Place>),
    Ability(Id<Ability>),
}

/// How well some words pick out a noun, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// `rusty`
    Part,
    /// `chestplate`
    Head,
    Alias,
    Name,
}

/// All its words are stems.
pub struct Noun {
    pub named: Named,
    name: Vec<String>,
    aliases: Vec<Vec<String>>,
    heads: Vec<String>,
    /// Other words that mean it even alone.
    parts: Vec<String>,
    /// Words that may only go with those.
    modifiers: Vec<String>,
}

/// A typed word's stem, and that of the word that it may stand for.
pub type Stem = (String, Option<String>);

pub struct Lexicon {
    pub nouns: Vec<Noun>,
    /// The lists of `words.yaml`, by the names that patterns know them by.
    pub phrases: HashMap<String, Pattern>,
    /// As spelt.
    pub words: BTreeSet<String>,
}

/// The same for a word, its plural and its possessive.
pub fn stem(word: &str) -> String {
    let endings = [("ies", "y"), ("ves", "f"), ("xes", "x"), ("sses", "")];
    let singular = endings.iter().find_map(|(plural, singular)| {
        Some(format!("{}{singular}", word.strip_suffix(plural)?)).filter(|it| it.len() > 2)
    });
    match singular {
        Some(singular) => singular,
        None if word.len() > 3 => word.trim_end_matches('s').to_owned(),
        None => word.to_owned(),
    }
}

pub fn stems(text: &str) -> Vec<String> {
    let words = split(text).into_iter();
    let telling = words.filter(|word| !GLUE.contains(&word.as_str()));
    telling.map(|word| stem(&word)).collect()
}

impl Noun {
    fn new(named: Named, name: &str) -> Self {
        let mut noun = Self {
            named,
            name: stems(name),
            aliases: Vec::new(),
            heads: Vec::new(),
            parts: Vec::new(),
            modifiers: Vec::new(),
        };
        noun.call(name);
        noun
    }

    fn call(&mut self, name: &str) {
        let words = split(name);
        let is_link = |word: &String| LINKS.contains(&word.as_str());
        let first = words.split(is_link).find(|words| !words.is_empty());
        self.heads
            .extend(first.and_then(<[_]>::last).map(|head| stem(head)));
        let (links, parts): (Vec<_>, _) = stems(name).into_iter().partition(is_link);
        self.parts.extend(parts);
        self.modifiers.extend(links);
    }

    fn alias(&mut self, name: &str) {
        self.call(name);
        self.aliases.push(stems(name));
    }

    /// `None` unless every typed word is one of its own.
    pub fn fit(&self, typed: &[Stem]) -> Option<Fit> {
        let is_in = |(word, meaning): &Stem, list: &[String]| {
            list.contains(word) || meaning.as_ref().is_some_and(|it| list.contains(it))
        };
        let lists = [&self.heads, &self.parts, &self.modifiers];
        let is_own = |word| lists.iter().any(|list| is_in(word, list));
        let is_all_of = |name: &Vec<String>| {
            let is_typed = |part| typed.iter().any(|it| is_in(it, std::slice::from_ref(part)));
            typed.iter().all(|word| is_in(word, name)) && name.iter().all(is_typed)
        };
        match typed {
            _ if typed.is_empty() || !typed.iter().all(is_own) => None,
            _ if is_all_of(&self.name) => Some(Fit::Name),
            _ if self.aliases.iter().any(is_all_of) => Some(Fit::Alias),
            _ if typed.iter().any(|word| is_in(word, &self.heads)) => Some(Fit::Head),
            _ if typed.iter().any(|(word, _)| self.parts.contains(word)) => Some(Fit::Part),
            _ => None,
        }
    }
}

impl Lexicon {
    pub fn new(world: &World) -> Self {
        let mut lexicon = Self {
            nouns: Vec::new(),
            phrases: phrases(world),
            words: BTreeSet::new(),
        };
        let listed = lexicon.phrases.values().flat_map(Pattern::words);
        lexicon.words.extend(listed.map(str::to_owned));
        let loose = world.words.nouns.keys().chain(&world.words.vague);
        let topics = world.people.iter().flat_map(|(_, it)| it.topics.keys());
        lexicon
            .words
            .extend(loose.chain(topics).flat_map(|it| split(it)));

        for (id, item) in world.items.iter() {
            let noun = lexicon.add(world, Named::Item(id.clone()), id.as_str());
            item.aliases.iter().for_each(|alias| noun.alias(alias));
            if let kind @ (ItemKind::Weapon | ItemKind::Armour) = item.kind() {
                noun.call(kind.into());
            }
            noun.modifiers.extend(stems(&world.words.vague.join(" ")));
        }
        for (id, description) in world.descriptions.iter() {
            lexicon.add_scenery(world, id, description);
        }
        for id in world.monsters.ids() {
            lexicon.add(world, Named::Monster(id.clone()), id.as_str());
        }
        for id in world.people.ids() {
            lexicon.add(world, Named::Person(id.clone()), id.as_str());
        }
        for (id, place) in world.places.iter() {
            let noun = lexicon.add(world, Named::Place(id.clone()), id.as_str());
            place.label.iter().for_each(|label| noun.alias(label));
            noun.modifiers.extend(resident(world, id.as_str()));
        }
        for id in world.abilities.ids() {
            // `stand` is not Stand Firm.
            let noun = lexicon.add(world, Named::Ability(id.clone()), id.as_str());
            noun.modifiers.append(&mut noun.parts);
        }
        lexicon
    }

    fn add(&mut self, world: &World, named: Named, name: &str) -> &mut Noun {
        let mut noun = Noun::new(named, name);
        self.words.extend(split(name));
        for other in called(world, name) {
            noun.call(other);
            self.words.extend(split(other));
        }
        let at = self.nouns.len();
        self.nouns.push(noun);
        &mut self.nouns[at]
    }

    /// A thing may be called by its owner's name, and by whatever the owner's text calls it.
    fn add_scenery(&mut self, world: &World, id: &Id<Description>, description: &Description) {
        let texts = [
            world.places.get(&id.cast()).map(|it| &it.text),
            world.chambers.get(&id.cast()).map(|it| &it.text),
            world.people.get(&id.cast()).map(|it| &it.text),
            world.monsters.get(&id.cast()).map(|it| &it.text),
        ];
        let text = Vec::from_iter(texts.into_iter().flatten().flat_map(|text| split(text)));
        let owner = [
            stems(id.as_str()),
            stems(&description.called.join(" ")),
            resident(world, id.as_str()),
        ];
        for (index, key) in description.things.keys().enumerate() {
            let mut noun = Noun::new(Named::Scenery(id.clone(), index), "");
            (noun.heads, noun.modifiers) = (stems(key), owner.concat());
            for at in (0..text.len()).filter(|&at| noun.heads.contains(&stem(&text[at]))) {
                let before = &text[at.saturating_sub(MAX_ADJECTIVES + 1)..at];
                let article = before.iter().rposition(|word| GLUE.contains(&&**word));
                let adjectives = article.map_or(&[][..], |it| &before[it + 1..]);
                // A longer run has a clause in it: `a hook where a hero`, `the horse on the sign`.
                if adjectives.iter().all(|word| word.len() > 2) {
                    noun.modifiers.extend(adjectives.iter().map(|it| stem(it)));
                }
            }
            self.words.extend(split(key));
            self.nouns.push(noun);
        }
    }
}

fn called<'w>(world: &'w World, name: &str) -> &'w [String] {
    let description = world.descriptions.get(&Id::new(name));
    description.map_or(&[], |it| &it.called)
}

/// The names of whoever lives at this place, for `ian's house`.
fn resident(world: &World, place: &str) -> Vec<String> {
    let person = world.person_at(&Id::new(place));
    person.map_or_else(Vec::new, |(id, _)| {
        stems(&format!("{id} {}", called(world, id.as_str()).join(" ")))
    })
}

fn phrases(world: &World) -> HashMap<String, Pattern> {
    let words = &world.words;
    let any = |list: &mut dyn Iterator<Item = &str>| {
        let worded = list.filter(|text| !split(text).is_empty());
        Pattern::Any(worded.map(Pattern::literal).collect())
    };
    let of = |list: &[String]| any(&mut list.iter().map(String::as_str));
    let verbs = Meaning::iter().map(|meaning| {
        let (name, own) = (<&str>::from(meaning), words.verbs.get(&meaning));
        let own = own.into_iter().flatten().map(String::as_str);
        (name.to_owned(), any(&mut synonyms(name).chain(own)))
    });
    let topics = words.topics.iter();
    let pages = topics.map(|(topic, list)| (format!("{}_page", <&str>::from(topic)), of(list)));
    let lists = [
        ("junk", &words.junk),
        ("foes", &words.foes),
        ("people", &words.people),
        ("doors", &words.doors),
        ("stairs", &words.stairs),
        ("down", &words.down),
        ("up", &words.up),
    ];
    let lists = lists.map(|(name, list)| (name.to_owned(), of(list)));
    verbs.chain(pages).chain(lists).collect()
}
