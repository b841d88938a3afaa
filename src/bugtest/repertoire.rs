//! What a game is able to say, learnt from control runs. All the rows of a run share it.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
};

use indexmap::IndexSet;
use regex::Regex;
use serde_json::Value;

use super::{
    Case, Player,
    check::plain,
    comparable::{comparable, is_bar},
    control,
    run_output::RunOutput,
    wording::WORDING,
};

/// Most questions are settled by the first so many answers of a game's tours.
const FIRST_ANSWERS: usize = 150;
const MAX_TOURS: u64 = 150;
const ANSWERS_A_TOUR: usize = 120;
/// In a shape, for any name and for any number.
const NAME: char = '\u{E000}';
const NUMBER: char = '\u{E001}';

type GameWords = &'static [&'static str];
type Shared = Arc<OnceLock<Repertoire>>;

/// A game is toured when a row first needs it.
#[derive(Default)]
pub struct Repertoires(Mutex<HashMap<(GameWords, usize), Shared>>);

pub struct Repertoire {
    said: String,
    /// `said`, with its names and numbers left open.
    shapes: String,
    pub names: Names,
    /// The texts in its events, in the form in which a field compares them.
    values: HashSet<String>,
    /// Thousands of rows may ask the same.
    answered: Mutex<HashMap<String, bool>>,
}

/// The words that a text gives a capital in mid-sentence, and never writes without one.
#[derive(Default)]
pub struct Names(HashSet<String>);

impl Repertoires {
    /// Whether the answer is ever yes.
    pub fn ask(
        &self,
        player: &mut dyn Player,
        game: GameWords,
        question: &dyn Fn(&Repertoire) -> bool,
    ) -> bool {
        let all = WORDING.tour_answers(&game.join(" "));
        [FIRST_ANSWERS.min(all), all].into_iter().any(|length| {
            let place = locked(&self.0).entry((game, length)).or_default().clone();
            question(place.get_or_init(|| Repertoire::of(player, game, length)))
        })
    }
}

impl Repertoire {
    fn of(player: &mut dyn Player, game: GameWords, length: usize) -> Self {
        let bare = game.join(" ");
        let mut commands = vec![bare.as_str()];
        commands.extend(WORDING.tours.iter().map(String::as_str).filter(|command| {
            let games = player.games(&Case {
                command,
                ..Case::default()
            });
            games.is_ok_and(|it| it[0].words == game)
        }));
        let (mut paragraphs, mut values, mut answers) = (IndexSet::new(), HashSet::new(), 0);
        for (number, command) in (1..=MAX_TOURS).zip(commands.iter().cycle()) {
            let most = ANSWERS_A_TOUR.min(length - answers);
            if let Some(tour) = control::run(player, command, number, most) {
                paragraphs.extend(tour.text.split("\n\n").map(str::to_owned));
                values.extend(values_in(&tour));
                answers += tour.statuses.len();
            }
            if answers >= length {
                break;
            }
        }
        let said = Vec::from_iter(paragraphs).join("\n\n");
        let names = Names::of(&said);
        Self {
            shapes: Vec::from_iter(
                said.split("\n\n")
                    .map(|it| shape(it, &|word| names.has(word))),
            )
            .join("\n"),
            said,
            names,
            values,
            answered: Mutex::default(),
        }
    }

    /// Whether it has said these words, of any name and with any number.
    pub fn has_words(&self, words: &str, is_name: &dyn Fn(&str) -> bool) -> bool {
        let wanted = shape(words, &|word| self.names.has(word) || is_name(word));
        let starts_word = |at: usize| !self.shapes[..at].ends_with(char::is_alphanumeric);
        let is_there = || {
            self.shapes
                .match_indices(&wanted)
                .any(|it| starts_word(it.0))
        };
        self.remembered(wanted.clone(), is_there)
    }

    pub fn has_match(&self, pattern: &Regex) -> bool {
        self.remembered(format!("\n{pattern}"), || pattern.is_match(&self.said))
    }

    pub fn has_value(&self, value: &str) -> bool {
        self.values.contains(value)
    }

    fn remembered(&self, question: String, answer: impl FnOnce() -> bool) -> bool {
        *locked(&self.answered)
            .entry(question)
            .or_insert_with(answer)
    }
}

impl Names {
    pub fn of(text: &str) -> Self {
        let (mut capitals, mut others) = (HashSet::new(), HashSet::new());
        let mut is_mid_sentence = false;
        for piece in text.split_inclusive(|c: char| !c.is_alphanumeric()) {
            let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
            if word.starts_with(char::is_lowercase) {
                others.insert(word);
            } else if is_mid_sentence && word.contains(char::is_lowercase) {
                capitals.insert(word);
            }
            is_mid_sentence = piece.ends_with([' ', ',', '-'])
                && (word.starts_with(char::is_alphabetic) || (word.is_empty() && is_mid_sentence));
        }
        let others: HashSet<String> = others.into_iter().map(comparable).collect();
        let capitals = capitals.into_iter().map(comparable);
        Self(capitals.filter(|it| !others.contains(it)).collect())
    }

    /// `word` is in comparable form.
    pub fn has(&self, word: &str) -> bool {
        self.0.contains(word)
    }
}

/// Every text in a run's events, and every name in their tables.
pub fn values_in(output: &RunOutput) -> HashSet<String> {
    fn collect(value: &Value, texts: &mut HashSet<String>) {
        match value {
            Value::String(text) if !texts.contains(text) => _ = texts.insert(text.clone()),
            Value::Array(items) => items.iter().for_each(|it| collect(it, texts)),
            Value::Object(fields) => fields.iter().for_each(|(name, it)| {
                texts.insert(name.clone());
                collect(it, texts);
            }),
            _ => {}
        }
    }
    let (mut texts, mut seen) = (HashSet::new(), HashSet::new());
    let distinct = (0..output.whole().end.event).filter(|&it| seen.insert(output.json(it)));
    distinct.for_each(|index| collect(&output.event(index), &mut texts));
    texts.iter().map(|it| plain(it)).collect()
}

/// The comparable form, with one mark for each name, however many its words, and each number.
fn shape(text: &str, is_name: &dyn Fn(&str) -> bool) -> String {
    let mut shape = String::new();
    let text = comparable(&text.replace(is_bar, " "));
    for piece in text.split_inclusive(|c: char| !c.is_alphanumeric()) {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
        let (mark, joints): (_, &[char]) = match word {
            _ if word.starts_with(|c: char| c.is_ascii_digit()) => (NUMBER, &['.', ',']),
            _ if is_name(word) => (NAME, &[' ', '-']),
            _ => {
                shape.push_str(piece);
                continue;
            }
        };
        match shape.strip_suffix(joints).filter(|it| it.ends_with(mark)) {
            Some(_) => _ = shape.pop(),
            None => shape.push(mark),
        }
        shape.push_str(&piece[word.len()..]);
    }
    shape
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
