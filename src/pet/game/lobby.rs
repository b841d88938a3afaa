//! Before and after a visit: the title, the egg, the name and the farewell.

use strum::IntoEnumIterator;

use super::{Choice, menus::clock_offer};
use crate::{
    engine::{Listing, Name, Offer, Prompt, phrase, text::fold},
    pet::{
        LONGEST_NAME,
        data::Kind,
        rules::{Clock, Epitaph},
    },
};

/// Answers that mean something else at the title, so a pet called one is offered as `visit ...`.
const TAKEN_WORDS: [&str; 3] = ["options", "o", "enter"];

/// What the command line has already answered.
#[derive(Clone, Debug, Default)]
pub struct Wishes {
    pub name: Option<Name>,
    pub kind: Option<Kind>,
    pub clock: Option<Clock>,
}

/// What the saves hold, since the rules cannot read them.
#[derive(Clone, Debug, Default)]
pub struct Roster {
    /// Each living pet, with a few words about it.
    pub pets: Vec<(Name, String)>,
    pub memorial: Vec<Epitaph>,
}

impl Roster {
    pub(super) fn bury(&mut self, epitaph: &Epitaph) {
        let listed = self.pets.len();
        let key = epitaph.name.key();
        self.pets.retain(|(name, _)| name.key() != key);
        if self.pets.len() < listed || !self.memorial.contains(epitaph) {
            self.memorial.push(epitaph.clone());
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Title,
    Kind,
    Naming,
    Claiming(Name),
    Farewell,
    Closed,
}

pub(super) struct Lobby {
    pub wishes: Wishes,
    pub roster: Roster,
    pub step: Step,
    pub hatchling: Option<Kind>,
}

impl Lobby {
    pub fn new(wishes: Wishes, roster: Roster) -> Self {
        Self {
            step: wishes.name.clone().map_or(Step::Title, Step::Claiming),
            wishes,
            roster,
            hatchling: None,
        }
    }

    pub fn prompt(&self) -> Option<Prompt<Choice>> {
        Some(match self.step {
            Step::Title => self.title(),
            Step::Kind => self.kinds(),
            Step::Naming => {
                let question = format!("What is its name? (1 to {LONGEST_NAME} characters)");
                Prompt::text("name", question)
            }
            Step::Farewell => {
                let egg = Offer::new("new egg", Choice::NewEgg).aka(["egg"]);
                let exit = Offer::new("exit", Choice::Quit);
                let question = "Would you like a new egg?";
                Prompt::confirm("farewell", question, Choice::NewEgg, Choice::Quit)
                    .offer([egg, exit].map(|offer| offer.listing(Listing::Unlisted)))
            }
            Step::Claiming(_) | Step::Closed => return None,
        })
    }

    /// The pets come last, so that the other entries keep their numbers.
    fn title(&self) -> Prompt<Choice> {
        let fixed = [
            Offer::new("New egg", Choice::NewEgg).aka(["egg"]),
            Offer::new("Memorial", Choice::Memorial),
            Offer::new("Credits", Choice::Credits),
            Offer::new("Quit", Choice::Quit).aka(["exit"]),
        ];
        let taken: Vec<String> = fixed.iter().flat_map(Offer::spellings).map(fold).collect();
        let pets = self.roster.pets.iter().map(|(name, note)| {
            let (long, call) = (format!("visit {name}"), Choice::Call(name.clone()));
            match is_mistakable(name.as_str(), &taken) {
                true => Offer::new(long, call).note(note),
                false => Offer::new(name, call).note(note),
            }
        });
        let prompt = Prompt::choice("title", "Welcome! Who shall we look after?");
        prompt.numbered(fixed).numbered(pets)
    }

    fn kinds(&self) -> Prompt<Choice> {
        let kinds = Kind::iter().map(|kind| {
            Offer::new(kind, Choice::Hatch(kind)).note(match kind {
                Kind::Blob => "soft, cheerful and hardy",
                Kind::Cat => "proud, with a delicate stomach",
            })
        });
        let clock = clock_offer(self.wishes.clock.unwrap_or_default(), Choice::SetClock);
        Prompt::choice("kind", "What is in the egg?")
            .numbered(kinds.chain([clock]))
            .offer([Offer::new("back", Choice::Title)])
    }
}

/// Whether typing this name alone could be taken for a command, a number or a comment.
fn is_mistakable(name: &str, entries: &[String]) -> bool {
    let first_word = fold(phrase::split_verb(name).0);
    first_word.is_empty()
        || name.starts_with('#')
        || name.parse::<u8>().is_ok_and(|number| number < 100)
        || phrase::starts_with_loop_verb(name)
        || TAKEN_WORDS.contains(&first_word.as_str())
        || entries.contains(&fold(name))
}
