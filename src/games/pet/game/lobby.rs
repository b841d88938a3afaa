//! Before and after a visit: the title, the egg, the name and the farewell.

use strum::IntoEnumIterator;

use super::{Choice, menus::clock_offer};
use crate::{
    engine::{Listing, MenuItem, Name, Prompt, save_picker, text::fold},
    games::pet::{
        LONGEST_NAME,
        data::Kind,
        rules::{Clock, Epitaph},
    },
};

/// What the command line has already answered.
#[derive(Clone, Debug, Default)]
pub struct Wishes {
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
            step: Step::Title,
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
                let egg = MenuItem::new("new egg", Choice::NewEgg).aliases(["egg"]);
                let exit = MenuItem::new("exit", Choice::Quit);
                let question = "Would you like a new egg?";
                Prompt::confirm("farewell", question, Choice::NewEgg, Choice::Quit)
                    .with_items([egg, exit].map(|offer| offer.listing(Listing::Unlisted)))
            }
            Step::Closed => return None,
        })
    }

    /// The pets come last, so that the other entries keep their numbers.
    fn title(&self) -> Prompt<Choice> {
        let fixed = [
            MenuItem::new("New egg", Choice::NewEgg).aliases(["egg"]),
            MenuItem::new("Memorial", Choice::Memorial),
            MenuItem::new("Credits", Choice::Credits),
            MenuItem::new("Quit", Choice::Quit).aliases(["exit"]),
        ];
        let taken: Vec<String> = fixed
            .iter()
            .flat_map(MenuItem::spellings)
            .chain(["enter"])
            .map(fold)
            .collect();
        let pets = self.roster.pets.iter().map(|(name, note)| {
            save_picker::item(name, "visit", &taken, Choice::Call(name.clone())).note(note)
        });
        let prompt = Prompt::choice("title", "Welcome! Who shall we look after?");
        prompt.numbered(fixed).numbered(pets)
    }

    fn kinds(&self) -> Prompt<Choice> {
        let kinds = Kind::iter().map(|kind| {
            MenuItem::new(kind, Choice::Hatch(kind)).note(match kind {
                Kind::Blob => "soft, cheerful and hardy",
                Kind::Cat => "proud, with a delicate stomach",
            })
        });
        let clock = clock_offer(self.wishes.clock.unwrap_or_default(), Choice::SetClock);
        Prompt::choice("kind", "What is in the egg?")
            .numbered(kinds.chain([clock]))
            .with_items([MenuItem::new("back", Choice::Title)])
    }
}
