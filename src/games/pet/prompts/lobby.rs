//! What is asked before and after a visit.

use strum::IntoEnumIterator;

use super::menus::clock_item;
use crate::engine::{Listing, MenuItem, Prompt, save_picker, text::fold};
use crate::games::pet::{
    data::Kind,
    state::{Choice, Lobby, MAX_NAME_LENGTH, Step},
};

impl Lobby {
    pub fn prompt(&self) -> Option<Prompt<Choice>> {
        Some(match self.step {
            Step::Title => self.title(),
            Step::Kind => self.kinds(),
            Step::Naming => {
                let question = format!("What is its name? (1 to {MAX_NAME_LENGTH} characters)");
                Prompt::text("name", question)
            }
            Step::Farewell => {
                let egg = MenuItem::new("new egg", Choice::NewEgg).aliases(["egg"]);
                let exit = MenuItem::new("exit", Choice::Quit);
                let question = "Would you like a new egg?";
                Prompt::confirm("farewell", question, Choice::NewEgg, Choice::Quit)
                    .with_items([egg, exit].map(|item| item.listing(Listing::Unlisted)))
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
            .flat_map(|item| item.spellings())
            .chain(["enter", "a", "s", "d"])
            .map(fold)
            .collect();
        let pets = self.saved_pets.pets.iter().map(|(name, note)| {
            save_picker::item(name, "visit", &taken, Choice::Load(name.clone())).note(note)
        });
        let prompt = Prompt::choice("title", "Welcome! Who shall we look after?");
        // After the pets, so that one called Cat is still found.
        let kinds = Kind::iter().map(|kind| {
            MenuItem::new(kind, Choice::Hatch(kind))
                .listing(Listing::Unlisted)
                .only_as_spelt()
        });
        prompt.numbered(fixed).numbered(pets).with_items(kinds)
    }

    fn kinds(&self) -> Prompt<Choice> {
        let kinds = Kind::iter().map(|kind| {
            MenuItem::new(kind, Choice::Hatch(kind)).note(match kind {
                Kind::Blob => "soft, cheerful and hardy",
                Kind::Cat => "proud, with a delicate stomach",
            })
        });
        let clock = clock_item(self.options.clock.unwrap_or_default(), Choice::SetClock);
        Prompt::choice("kind", "What is in the egg?")
            .numbered(kinds.chain([clock]))
            .with_items([MenuItem::new("back", Choice::Title)])
    }
}
