//! A line of Expected Result in a tester's own words, which the game did not say as it stands.

use std::sync::LazyLock;

use regex::Regex;

use super::{
    assertion::Assertion,
    evidence::Trial,
    single::{Check, CheckResult},
};
use crate::bugtest::{
    comparable::comparable,
    keyword::{Keyword, Prefix, is_frame, split_prefix},
    repertoire::Names,
    run_output::Span,
    text::straighten,
    wording::WORDING,
};

/// A line with more, or a clause with more, is left to a person.
const MAX_CLAUSES: usize = 12;
const MAX_WORDS: usize = 16;
const HELPING_VERBS: [&str; 5] = ["should", "must", "will", "does", "did"];

/// A quotation is matched too, so that nothing inside it is taken for a joint.
static JOINT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?i)"[^"]*"|[,;.]? (?:and then|and|then|but|without) |[,;.] "#)
        .expect("the pattern is valid")
});

pub enum Clause {
    Checked(Box<Check>, CheckResult),
    /// Only a person can tell.
    Unchecked(String),
}

/// `None` if the line quotes the game, and so has failed.
pub fn read(line: &str, trial: &Trial, span: &Span) -> Option<Vec<Clause>> {
    let line: String = line.chars().map(straighten).collect();
    let reader = Reader {
        trial,
        span,
        is_description: is_description(&line),
    };
    let clauses = match (reader.clause(&line), clauses(&line)) {
        (Clause::Unchecked(_), parts) if (2..=MAX_CLAUSES).contains(&parts.len()) => {
            parts.iter().map(|it| reader.clause(it)).collect()
        }
        (whole, _) => vec![whole],
    };
    (reader.is_description || clauses.iter().all(Clause::holds)).then_some(clauses)
}

fn is_description(line: &str) -> bool {
    // `Hunger rises`, `Pikachu uses Tackle`
    let words = Vec::from_iter(line.trim_end_matches('.').split(' ').take(3));
    let has_verb = words.windows(2).any(|pair| {
        pair[0].starts_with(char::is_alphabetic)
            && pair[1].ends_with('s')
            && !pair[1].ends_with("ss")
    });
    (has_verb || WORDING.describing.is_in(line)) && !WORDING.speaking.is_in(line)
}

fn clauses(line: &str) -> Vec<String> {
    let (mut clauses, mut start, mut denial) = (Vec::new(), 0, "");
    for joint in JOINT
        .find_iter(line)
        .filter(|it| !it.as_str().starts_with('"'))
    {
        clauses.push(format!("{denial}{}", &line[start..joint.start()]));
        let is_denial = joint.as_str().to_lowercase().contains("without");
        (start, denial) = (joint.end(), if is_denial { "no " } else { "" });
    }
    clauses.push(format!("{denial}{}", &line[start..]));
    clauses
}

struct Reader<'a, 't> {
    trial: &'a Trial<'t>,
    span: &'a Span,
    is_description: bool,
}

impl Reader<'_, '_> {
    fn clause(&self, text: &str) -> Clause {
        let text = text.trim().trim_end_matches('.');
        let plain = comparable(text);
        let words = Vec::from_iter(plain.split(' '));
        let checked = (self.quotation(text))
            .or_else(|| self.meaning(text, &words))
            .or_else(|| self.phrase(text, &words));
        checked.unwrap_or_else(|| Clause::Unchecked(text.to_owned()))
    }

    fn quotation(&self, text: &str) -> Option<Clause> {
        let (prefix, quoted) = split_prefix(text);
        let check = Check::new(text, prefix, quoted).ok();
        let check =
            check.filter(|it| !it.may_be_prose && matches!(it.assertion, Assertion::Text(_)));
        Some(self.checked(check?))
    }

    /// `The battle starts` is an event.
    fn meaning(&self, text: &str, words: &[&str]) -> Option<Clause> {
        let (denials, words): (Vec<&str>, Vec<&str>) =
            words.iter().partition(|it| WORDING.denying.has(it));
        let gist = Vec::from_iter(words.into_iter().filter(|it| !WORDING.filler.has(it))).join(" ");
        let negated = !denials.is_empty();
        let run = |meant: String| {
            let (prefix, rest) = split_prefix(&meant);
            let check = Check::new(text, Prefix { negated, ..prefix }, rest).ok()?;
            check.assertion.validate(self.trial.schemas?).ok()?;
            Some(self.checked(check))
        };
        let mut meanings = WORDING.meanings.iter();
        let Some((pattern, checks)) = meanings.find(|it| it.0.read(&gist).is_some()) else {
            let asked = WORDING.questions.rewrite(&gist, "last event: prompt id=$1");
            return run(asked.filter(|_| !negated)?).filter(Clause::holds);
        };
        let all = checks
            .iter()
            .filter_map(|it| run(pattern.rewrite(&gist, it)?));
        // One that happened settles it, either way.
        all.min_by_key(|it| it.holds() == negated)
    }

    /// `Pikachu should not faint` is about `Pikachu fainted`, if the game is known to say that.
    fn phrase(&self, text: &str, words: &[&str]) -> Option<Clause> {
        let (negated, inside) = unframed(words)?;
        let is_framed = inside.len() < words.len();
        let checks = wordings(inside)
            .into_iter()
            .filter_map(|(denied, wording)| {
                let prefix = Prefix {
                    keyword: Some(Keyword::Text),
                    ..Prefix::default()
                };
                Some((negated != denied, Check::new(text, prefix, &wording).ok()?))
            });
        let mut checks = Vec::from_iter(checks);
        // One word is too easily met by chance, unless it is a heading or a name.
        let is_telling = |result: &CheckResult| {
            inside.len() > 1 || (is_framed && result.matched.starts_with(char::is_uppercase))
        };
        let mut is_said = false;
        let said = checks.iter().position(|(_, check)| {
            let result = check.run(self.trial, self.span, false);
            is_said |= result.holds;
            result.holds && result.doubt.is_none() && is_telling(&result)
        });
        let sayable = || {
            let is_judged = self.is_description && !is_said;
            let is_enough = || inside.len() > 1 || self.trial.is_name(inside[0]);
            let names = match inside.len() > 2 && !is_framed {
                true => Names::of(text),
                false => Names::default(),
            };
            checks.iter().position(|(_, check)| {
                matches!(&check.assertion, Assertion::Text(needle)
                    if is_judged && is_enough() && self.trial.can_say(needle, &names))
            })
        };
        let (negated, mut check) = checks.swap_remove(said.or_else(sayable)?);
        check.prefix.negated = negated;
        Some(self.checked(check))
    }

    fn checked(&self, check: Check) -> Clause {
        let result = check.run(self.trial, self.span, false);
        Clause::Checked(Box::new(check), result)
    }
}

impl Clause {
    fn holds(&self) -> bool {
        matches!(self, Self::Checked(_, result) if result.holds)
    }
}

/// What stands inside `The game shows …` or `… is not displayed`, and whether that denies it.
fn unframed<'a, 'w>(words: &'a [&'w str]) -> Option<(bool, &'a [&'w str])> {
    let is_inner = |word: &&str| {
        !WORDING.showing.has(word) && !WORDING.framing.has(word) && !WORDING.denying.has(word)
    };
    let (start, last) = (
        words.iter().position(is_inner)?,
        words.iter().rposition(is_inner)?,
    );
    // In `It says no effect` the denial is the game's.
    let shows = words[..start]
        .iter()
        .rposition(|it| WORDING.showing.has(it));
    let denial = shows.and_then(|at| (at..start).find(|&it| WORDING.denying.has(words[it])));
    let start = denial.unwrap_or(start);
    let frame = [&words[..start], &words[last + 1..]].concat();
    let (negated, inside) = match is_frame(&frame) {
        Some(negated) => (negated, &words[start..=last]),
        None => (false, words),
    };
    (inside.len() <= MAX_WORDS).then_some((negated, inside))
}

/// The words, and then the same with the game's punctuation and tenses. `true` is for a denial.
fn wordings(words: &[&str]) -> Vec<(bool, String)> {
    let mut all = vec![(false, words.join(" "))];
    // `Go Pikachu`, `HP: 20/20`
    if let [first, rest @ ..] = words {
        let (first, rest) = (first.trim_end_matches([',', ':']), rest.join(" "));
        let marks = ["", ",", ":"].into_iter().filter(|_| !rest.is_empty());
        all.extend(marks.map(|mark| (false, format!("{first}{mark} {rest}"))));
    }
    let (mut denied, mut bare) = (false, Vec::new());
    for &word in words {
        match word {
            _ if HELPING_VERBS.contains(&word) => {}
            "be" => bare.push("is"),
            _ if WORDING.denying.has(word) => denied = true,
            _ => bare.push(word),
        }
    }
    // `Should be super effective`
    let start = usize::from(bare.len() > 2 && bare[0] == "is");
    // In `Onix does not attack` the game would have to say `attacks`, or `attacked`.
    let needs_tense = bare.first() != Some(&"you")
        && !bare.contains(&"is")
        && (words.iter().skip(1)).any(|it| HELPING_VERBS.contains(it) || it.ends_with("n't"));
    if !needs_tense {
        all.push((denied, bare[start..].join(" ")));
    }
    for at in 1..bare.len().min(4) {
        let stem = ["es", "s", "e"]
            .iter()
            .find_map(|it| bare[at].strip_suffix(it));
        let stem = stem.unwrap_or(bare[at]);
        for ending in ["ed", "s", "es"].into_iter().filter(|_| stem.len() > 1) {
            let (mut tensed, verb) = (bare.clone(), format!("{stem}{ending}"));
            tensed[at] = &verb;
            all.push((denied, tensed.join(" ")));
        }
    }
    all
}
