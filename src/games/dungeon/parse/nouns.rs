//! What the words in a slot could name. Every one of them has to belong to that name.

use strum::IntoEnumIterator;

use crate::{
    engine::{
        Direction,
        sentence::{Count, as_count},
    },
    games::dungeon::{
        data::{Fit, Named, Slot, Stem, stem},
        state::StateView,
    },
};

const DETERMINERS: [&str; 17] = [
    "the", "a", "an", "of", "my", "our", "your", "his", "her", "its", "their", "some", "any",
    "this", "that", "these", "those",
];
const PRONOUNS: [&str; 6] = ["it", "them", "this", "that", "these", "those"];
/// `buy another`, `buy two more`: these too stand for the last thing named.
const MORE: [&str; 3] = ["more", "another", "one"];

/// A noun with what stands around it.
pub struct NounPhrase {
    /// Empty where a pronoun stands for them.
    pub words: Vec<String>,
    pub count: Option<Count>,
}

impl NounPhrase {
    /// `None` for what is no noun phrase, such as `two the`.
    pub fn read(typed: &[String], slot: Slot) -> Option<Self> {
        let (mut words, mut count) = (Vec::new(), None);
        let is_counted = slot == Slot::Item;
        for word in typed {
            let is_small = DETERMINERS.contains(&&**word)
                || is_counted && ["more", "another", "x"].contains(&&**word);
            match (as_count(word).filter(|_| is_counted), &count) {
                (Some(_), None) if word == "both" => count = Some(Count::Number("2".to_owned())),
                (Some(new), None | Some(Count::All)) => count = Some(new),
                (Some(_), Some(_)) => return None,
                (None, _) if is_small => {}
                (None, _) => words.push(word.clone()),
            }
        }
        let last = typed
            .last()
            .filter(|_| !["of", "x"].contains(&&*typed[0]))?
            .as_str();
        let is_pronoun = PRONOUNS.contains(&last) || is_counted && MORE.contains(&last);
        if is_pronoun && words.iter().all(|word| word == last) {
            words.clear();
        } else if words.is_empty() || DETERMINERS.contains(&last) {
            return None;
        }
        Some(Self { words, count })
    }

    pub fn is_pronoun(&self) -> bool {
        self.words.is_empty()
    }
}

pub fn is_small_word(word: &str) -> bool {
    [&DETERMINERS[..], &PRONOUNS, &MORE]
        .concat()
        .contains(&word)
        || as_count(word).is_some()
        || way(&[word.to_owned()]).is_some()
}

pub fn stems_of(state: StateView, words: &[String]) -> Vec<Stem> {
    let nouns = &state.world.words.nouns;
    let meaning = |word: &String| nouns.get(word).or_else(|| nouns.get(&stem(word)));
    let both = |word: &String| (stem(word), meaning(word).map(|it| stem(it)));
    words.iter().map(both).collect()
}

/// Everything of the slot's kind that the words could mean, here or elsewhere.
pub fn fitting(state: StateView, slot: Slot, words: &[String]) -> Vec<(Fit, &'static Named)> {
    let (typed, nouns) = (stems_of(state, words), &state.world.lexicon().nouns);
    let fits = nouns
        .iter()
        .filter_map(|it| Some((it.fit(&typed)?, &it.named)));
    let mut found = Vec::from_iter(fits);
    // A goblin is not its ear, nor the cabin its key.
    let is_other_noun = found.iter().any(|(fit, named)| match named {
        Named::Item(_) | Named::Ability(_) => false,
        Named::Monster(_) => true,
        _ => *fit > Fit::Part,
    });
    found.retain(|&(fit, named)| match (slot, named) {
        (Slot::Item, Named::Item(_)) => fit > Fit::Part || !is_other_noun,
        (Slot::Thing | Slot::Other, Named::Item(_)) => fit > Fit::Part,
        (Slot::Thing | Slot::Other, named) => !matches!(named, Named::Ability(_)),
        (Slot::Person, Named::Person(_))
        | (Slot::Monster, Named::Monster(_))
        | (Slot::Place, Named::Place(_))
        | (Slot::Ability, Named::Ability(_)) => true,
        _ => false,
    });
    found
}

/// Whether the words fit it as they are spelt, and not only by a synonym.
pub fn is_called(state: StateView, named: &Named, words: &[String]) -> bool {
    let typed = Vec::from_iter(words.iter().map(|word| (stem(word), None)));
    let mut nouns = state.world.lexicon().nouns.iter();
    nouns.any(|it| it.named == *named && it.fit(&typed).is_some())
}

/// Those that fit best.
pub fn best<T>(mut found: Vec<(Fit, T)>) -> Vec<T> {
    let top = found.iter().map(|(fit, _)| *fit).max();
    found.retain(|(fit, _)| Some(*fit) == top);
    found.into_iter().map(|(_, it)| it).collect()
}

pub fn way(words: &[String]) -> Option<Direction> {
    let ends = ["", "ward", "wards", "ern", "erly"];
    let is_named = |way: &Direction, word: &String| {
        let end = word.strip_prefix(&way.to_string());
        word == way.letter() || end.is_some_and(|end| ends.contains(&end))
    };
    Direction::iter().find(|way| matches!(words, [word] if is_named(way, word)))
}

pub fn landmark(state: StateView, words: &[String]) -> Option<usize> {
    let [(word, meaning)] = &stems_of(state, words)[..] else {
        return None;
    };
    let is_named = |name: &str| stem(name) == *word || Some(stem(name)) == *meaning;
    let mut landmarks = state.landmarks().into_iter();
    landmarks.find_map(|(name, room)| is_named(name).then_some(room))
}

pub fn could_fill(state: StateView, slot: Slot, typed: &[String]) -> bool {
    match (slot, NounPhrase::read(typed, slot)) {
        (Slot::Words, _) => true,
        (_, None) => false,
        (Slot::Way, Some(noun)) => way(&noun.words).is_some(),
        (Slot::Landmark, Some(noun)) => landmark(state, &noun.words).is_some(),
        (Slot::Item | Slot::Thing | Slot::Monster, Some(noun)) if noun.is_pronoun() => true,
        (_, Some(noun)) => !fitting(state, slot, &noun.words).is_empty(),
    }
}
