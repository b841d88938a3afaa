//! Answers as people type them: `please buy two big potions`, `pick the key up`.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use super::{Rejection, rejection::NO_SUCH_CHOICE, text::fold};

/// Anything longer is no command, and is not read as one.
const MAX_WORDS: usize = 24;

#[derive(Deserialize)]
struct English {
    openers: Vec<String>,
    ignored: Vec<String>,
    prepositions: Vec<String>,
    counts: BTreeMap<String, u32>,
    all: Vec<String>,
    verbs: BTreeMap<String, Vec<String>>,
    common: String,
}

static ENGLISH: LazyLock<English> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("words.yaml")).expect("a test reads it"));

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Count {
    /// In figures, and not yet checked: `-1` is a count too.
    Number(String),
    All,
}

/// What follows a verb.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Object {
    /// The words between prepositions, without articles or the count. None is empty.
    pub nouns: Vec<Vec<String>>,
    pub count: Option<Count>,
}

impl Object {
    pub fn new(words: &[String]) -> Self {
        let mut object = Self::default();
        for phrase in words.split(|word| ENGLISH.prepositions.contains(word)) {
            let mut noun = Vec::new();
            for word in phrase.iter().filter(|word| !ENGLISH.ignored.contains(word)) {
                match (as_count(word), &object.count) {
                    (Some(count), None | Some(Count::All)) => object.count = Some(count),
                    _ if word == "x" => {}
                    _ => noun.push(word.clone()),
                }
            }
            object.nouns.extend((!noun.is_empty()).then_some(noun));
        }
        object
    }
}

pub fn as_count(word: &str) -> Option<Count> {
    let figures = word.trim_matches('x');
    match ENGLISH.counts.get(word) {
        Some(count) => Some(Count::Number(count.to_string())),
        None if ENGLISH.all.iter().any(|all| all == word) => Some(Count::All),
        None if figures.is_empty() || figures.contains(char::is_alphabetic) => None,
        None => Some(Count::Number(figures.to_owned())),
    }
}

/// Each word of a text, folded.
pub fn split(text: &str) -> Vec<String> {
    let words = text.split_whitespace().map(fold);
    words.filter(|word| !word.is_empty()).collect()
}

/// The words of an answer, from its verb on.
pub fn words(answer: &str) -> Vec<String> {
    let mut words = split(answer);
    if words.len() > MAX_WORDS {
        return Vec::new();
    }
    loop {
        let openers = ENGLISH.openers.iter().map(|opener| split(opener));
        let found =
            openers.filter(|opener| opener.len() < words.len() && words.starts_with(opener));
        match found.map(|opener| opener.len()).max() {
            Some(length) => drop(words.drain(..length)),
            None => return words,
        }
    }
}

/// The words that may go before any order, and add nothing.
pub fn openers<'a>() -> impl Iterator<Item = &'a str> {
    ENGLISH.openers.iter().map(String::as_str)
}

/// Whether it is an everyday word, which a game need not know for a question to hold it.
pub fn is_common(word: &str) -> bool {
    ENGLISH.common.split(' ').any(|it| it == word)
}

/// A common verb, and the other ways to say it.
pub fn synonyms(verb: &str) -> impl Iterator<Item = &str> {
    let others = ENGLISH.verbs.get(verb).into_iter().flatten();
    std::iter::once(verb).chain(others.map(String::as_str))
}

/// The verbs with the longest spelling that fits the sentence, each with the words left over.
pub fn find_verbs<'s, V>(
    words: &[String],
    spellings: impl IntoIterator<Item = (V, &'s str)>,
) -> Vec<(V, Vec<String>)> {
    let fit = |(verb, spelling)| {
        let rest = match (&split(spelling)[..], words) {
            (spelling, _) if words.starts_with(spelling) => &words[spelling.len()..],
            ([head, tail], [first, middle @ .., last]) if head == first && tail == last => middle,
            _ => return None,
        };
        (rest.len() < words.len()).then(|| (verb, rest.to_vec()))
    };
    let mut found: Vec<_> = spellings.into_iter().filter_map(fit).collect();
    let fewest = found.iter().map(|(_, rest)| rest.len()).min();
    found.retain(|(_, rest)| Some(rest.len()) == fewest);
    found
}

/// The word, and whatever it could be the plural of.
fn singulars(word: &str) -> impl Iterator<Item = String> {
    let endings = [("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f")];
    endings.into_iter().filter_map(move |(plural, singular)| {
        let stem = word.strip_suffix(plural)?;
        (plural.is_empty() || stem.len() > 1).then(|| format!("{stem}{singular}"))
    })
}

/// Whether two folded words differ in number at most.
pub fn is_same_noun(one: &str, other: &str) -> bool {
    singulars(one).any(|word| word == other) || singulars(other).any(|word| word == one)
}

/// Lets a parser of `VERB NOUN COUNT` take whole sentences. The answer is tried as typed first,
/// so nothing that `read` accepts changes its meaning.
pub fn understand<T>(
    answer: &str,
    read: impl Fn(&str) -> Result<T, Rejection>,
) -> Result<T, Rejection> {
    let mut rejection = match read(answer) {
        Ok(choice) => return Ok(choice),
        Err(rejection) => rejection,
    };
    // What the game says to nonsense is the least helpful thing that it can say.
    let nonsense = read("\u{0}").err().map(|why| why.reason);
    let is_vague =
        |why: &Rejection| why.reason == NO_SUCH_CHOICE || Some(&why.reason) == nonsense.as_ref();
    for plain in plain_forms(answer) {
        match read(&plain) {
            Ok(choice) => return Ok(choice),
            Err(why) if is_vague(&rejection) && !is_vague(&why) => rejection = why,
            Err(_) => {}
        }
    }
    Err(rejection)
}

fn plain_forms(answer: &str) -> Vec<String> {
    let words = words(answer);
    let Some((first, rest)) = words.split_first() else {
        return Vec::new();
    };
    let verbs = ENGLISH.verbs.keys().map(String::as_str);
    let spellings = verbs.flat_map(|verb| synonyms(verb).map(move |spelling| (verb, spelling)));
    let mut readings = vec![(first.as_str(), rest.to_vec())];
    readings.extend(find_verbs(&words, spellings));
    // At a menu the noun comes alone.
    readings.push(("", words.clone()));
    let mut forms = Vec::new();
    for (verb, rest) in readings {
        let Object { nouns, count } = Object::new(&rest);
        let count = match count {
            Some(Count::Number(figures)) => figures,
            Some(Count::All) => "all".to_owned(),
            None => String::new(),
        };
        for noun in singulars(&nouns.concat().join(" ")) {
            // A count alone would be taken for a menu's number.
            if !noun.is_empty() || !verb.is_empty() {
                let parts = [verb, &noun, &count]
                    .into_iter()
                    .filter(|part| !part.is_empty());
                forms.push(Vec::from_iter(parts).join(" "));
            }
        }
    }
    forms
}

#[cfg(test)]
mod tests {
    use super::*;

    fn understood(answer: &str) -> Result<String, String> {
        let known = [
            "buy berry 2",
            "buy big potion",
            "take key",
            "go north",
            "run",
            "the cat",
        ];
        let read = |plain: &str| match plain {
            "buy gem" => Err(Rejection::new("Too dear.")),
            _ if known.contains(&plain) => Ok(plain.to_owned()),
            _ => Err(Rejection::new("What?")),
        };
        understand(answer, read).map_err(|why| why.reason)
    }

    #[test]
    fn a_sentence_comes_down_to_verb_noun_and_count() {
        for (typed, plain) in [
            ("I'd like to purchase two berries, please", "buy berry 2"),
            ("buy berries x2", "buy berry 2"),
            ("buy a big potion", "buy big potion"),
            ("pick the key up", "take key"),
            ("Head to the north.", "go north"),
            ("run away!", "run"),
            ("the cat", "the cat"),
        ] {
            assert_eq!(understood(typed).as_deref(), Ok(plain));
        }
    }

    #[test]
    fn a_bad_count_stays_bad_and_the_best_reason_is_given() {
        for typed in ["buy -2 berries", "buy 2.5 berries", "buy all big potions"] {
            assert!(understood(typed).is_err(), "{typed}");
        }
        assert_eq!(understood("purchase a gem"), Err("Too dear.".to_owned()));
    }
}
