//! What a visit offers. An entry that cannot be taken now keeps its number, and is not listed.

use std::time::Duration;

use super::outlook_text;
use crate::engine::{Listing, MenuItem, Prompt, PromptKind};
use crate::games::pet::state::{
    Action, Choice, Clock, Guess, Menu, MiniGameState, Puzzle, Screen, Visit,
};

/// The verbs that reach into a menu from anywhere: `feed rice bowl`.
pub const MENU_VERBS: [(&str, Menu); 3] = [
    ("feed", Menu::Food),
    ("buy", Menu::Shop),
    ("play", Menu::Games),
];

impl Visit {
    pub fn prompt(&self) -> Option<Prompt<Choice>> {
        let (id, question) = match &self.screen {
            Screen::Menu(menu) => self.heading(*menu),
            Screen::Playing(mini_game) => self.puzzle_question(mini_game),
            Screen::Which(ambiguity) => ("which", format!("Which {}?", ambiguity.word)),
            Screen::Retiring => (
                "retire",
                format!("Shall {} retire, and leave you an egg?", self.save.pet.name),
            ),
            Screen::Clocks => (
                "clock",
                format!("When should time pass for {}?", self.save.pet.name),
            ),
            Screen::Left => return None,
        };
        let offer = |item: MenuItem<Action>| match self.obstacle(&item.choice) {
            Some(_) => item.listing(Listing::Unlisted).map(Choice::Act),
            None => item.map(Choice::Act),
        };
        let items = self.items(&self.screen).into_iter().map(offer);
        let mut prompt = Prompt::choice(id, question).with_items(items);
        if let Screen::Retiring = self.screen {
            prompt.kind = PromptKind::Confirm;
        }
        Some(prompt)
    }

    pub fn items(&self, screen: &Screen) -> Vec<MenuItem<Action>> {
        let back = MenuItem::new("back", Action::Open(Menu::Main));
        let (entries, others) = match screen {
            Screen::Menu(Menu::Main) => (self.entries(Menu::Main), self.shortcuts(back)),
            Screen::Menu(menu) => (
                self.entries(*menu),
                [vec![back], self.out_of_reach(*menu)].concat(),
            ),
            Screen::Which(ambiguity) => {
                let meanings = ambiguity.meanings.iter();
                let items = meanings.map(|(name, action)| MenuItem::new(name, action.clone()));
                (items.collect(), vec![back])
            }
            Screen::Retiring => {
                let no = MenuItem::no(Action::Open(Menu::Main)).aliases(["back"]);
                return vec![MenuItem::yes(Action::Retire), no];
            }
            Screen::Playing(mini_game) => {
                let exit = MenuItem::new("exit", Action::Exit).listing(Listing::Unlisted);
                (guesses(mini_game.puzzle), vec![back.aliases(["d"]), exit])
            }
            Screen::Clocks => return clocks().into(),
            Screen::Left => return Vec::new(),
        };
        let numbered = (1..).zip(entries).map(|(n, item)| item.number(n));
        numbered.chain(others).collect()
    }

    /// Names that are no entries now, but are understood so that they can be refused with a reason.
    fn out_of_reach(&self, menu: Menu) -> Vec<MenuItem<Action>> {
        let items = self.data.market.iter().filter_map(|(id, product)| {
            let action = match (menu, product.is_treat(), self.save.owned.products.has(id)) {
                (Menu::Food, true, false) => Action::Treat(id.clone()),
                (Menu::Market, false, true) => Action::BuyProduct(id.clone(), 1),
                _ => return None,
            };
            Some(MenuItem::new(id, action).only_as_spelt())
        });
        items.collect()
    }

    fn heading(&self, menu: Menu) -> (&'static str, String) {
        let pet = &self.save.pet;
        match menu {
            Menu::Main => ("pet", self.headline()),
            Menu::Food => ("food", format!("What shall {} eat?", pet.name)),
            Menu::Shop => ("shop", format!("You have ${}. What will it be?", pet.money)),
            Menu::Games => ("games", "Which game?".to_owned()),
            Menu::Care => ("care", format!("What does {} need?", pet.name)),
            Menu::Market => ("market", "Most days bring something new.".to_owned()),
            Menu::Tricks => ("tricks", "Which trick?".to_owned()),
            Menu::Room => ("room", "What to wear, and what to put out?".to_owned()),
            Menu::Hours => {
                let (name, bedtime, waking) = (&pet.name, pet.hours.bedtime, pet.hours.waking);
                (
                    "bedtime",
                    format!("{name} sleeps from {bedtime} to {waking}."),
                )
            }
            Menu::Door => ("goodbye", outlook_text(&pet.name, self.outlook())),
            Menu::Album => {
                let forms = &self.data.biology.forms;
                let raised = forms
                    .ids()
                    .filter(|id| self.save.album.contains(id))
                    .count();
                (
                    "album",
                    format!("You have raised {raised} of {} forms.", forms.len()),
                )
            }
        }
    }

    /// How the pet is, in one line.
    pub fn headline(&self) -> String {
        let pet = &self.save.pet;
        let (name, mood) = (&pet.name, pet.mood(self.rules()));
        match pet.call(self.rules()) {
            _ if pet.sitter => format!("{name} is with the sitter."),
            _ if pet.restless => format!("{name} is wide awake in the dark."),
            _ if pet.is_asleep() && pet.sick => format!("{name} is sick, and asleep."),
            _ if pet.is_asleep() => format!("{name} is asleep."),
            Some(_) if pet.is_night() => format!("{name} is {mood}, calling, and up past bedtime!"),
            None if pet.is_night() => format!("{name} is {mood}, and up past bedtime."),
            Some(_) => format!("{name} is {mood}, and calling!"),
            None => format!("{name} is {mood}."),
        }
    }

    fn puzzle_question(&self, mini_game: &MiniGameState) -> (&'static str, String) {
        let (id, question) = match mini_game.puzzle {
            Puzzle::Pointing {} => ("left_or_right", "Left or right?".to_owned()),
            Puzzle::Number { number } => {
                ("higher_or_lower", format!("Lower or higher than {number}?"))
            }
            Puzzle::Berries { berries, sour } => {
                let last = if sour { "sour" } else { "sweet" };
                ("last_berry", format!("{berries} left, the last is {last}."))
            }
        };
        let (round, rounds) = (mini_game.round, self.rules().rounds);
        (id, format!("{round}/{rounds}: {question}"))
    }

    /// The entries of the everyday menus, as whole answers at the main one.
    fn shortcuts(&self, back: MenuItem<Action>) -> Vec<MenuItem<Action>> {
        let with_verbs = MENU_VERBS.into_iter().flat_map(|(verb, menu)| {
            let entries = self.entries(menu).into_iter();
            entries.map(move |entry| MenuItem::new(format!("{verb} {}", entry.name), entry.choice))
        });
        let wait = MenuItem::new("wait 1h", Action::Wait(Duration::from_hours(1)));
        let wish = MenuItem::new("wish", Action::ShowWish);
        let all = with_verbs
            .chain(self.entries(Menu::Care))
            .chain([wish, wait]);
        let all = all.map(|mut item| {
            item.name = item.name.to_lowercase().into();
            item.bare()
        });
        let mut items = Vec::from_iter(all.map(|item| item.listing(Listing::InMenu)));
        let words = [
            MenuItem::new("sleep", Action::Light(false)).aliases([
                "rest",
                "good night",
                "goodnight",
            ]),
            MenuItem::new("wake", Action::Light(true)).aliases(["wake up", "good morning"]),
            MenuItem::new("goodbye", Action::Open(Menu::Door)).aliases(["bye"]),
            MenuItem::new("exit with sitter", Action::ExitWithSitter),
        ];
        let words = words.into_iter().chain(clocks());
        let words = words.map(MenuItem::only_as_spelt).chain([back]);
        items.extend(words.map(|item| item.listing(Listing::Unlisted)));
        items
    }
}

fn clocks() -> [MenuItem<Action>; 2] {
    [
        (Clock::Playing, "Quickly, and only while the game is open."),
        (
            Clock::Always,
            "In real time, even when closed. It sleeps at night.",
        ),
    ]
    .map(|(clock, note)| MenuItem::new(clock, Action::Clock(clock)).note(note))
}

fn guesses(puzzle: Puzzle) -> Vec<MenuItem<Action>> {
    let [first, second] = match puzzle {
        Puzzle::Pointing {} => [["left", "l", "a"], ["right", "r", "s"]],
        Puzzle::Number { .. } => [["lower", "l", "s"], ["higher", "h", "a"]],
        Puzzle::Berries { .. } => [["one", "take one", "a"], ["two", "take two", "s"]],
    };
    let item = |[name, aliases @ ..]: [&str; 3], guess| {
        MenuItem::new(name, Action::Guess(guess)).aliases(aliases)
    };
    vec![item(first, Guess::First), item(second, Guess::Second)]
}
