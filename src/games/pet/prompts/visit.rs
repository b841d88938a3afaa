//! What a visit offers. An entry that cannot be taken now keeps its number, and is not listed.

use std::time::Duration;

use crate::engine::{Listing, MenuItem, Prompt};
use crate::games::pet::{
    data::Food,
    state::{
        Action, Choice, Clock, Guess, Menu, MiniGameState, Puzzle, Screen, ShopItem, Sleep, Visit,
    },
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
            Screen::Left => return None,
        };
        let items = self.items(&self.screen).into_iter().map(|item| MenuItem {
            listing: match self.obstacle(&item.choice) {
                Some(_) => Listing::Unlisted,
                None => item.listing,
            },
            name: item.name,
            aliases: item.aliases,
            number: item.number,
            note: item.note,
            exact: item.exact,
            choice: Choice::Act(item.choice),
        });
        Some(Prompt::choice(id, question).with_items(items))
    }

    pub fn items(&self, screen: &Screen) -> Vec<MenuItem<Action>> {
        let back = MenuItem::new("back", Action::Open(Menu::Main));
        let (entries, others) = match screen {
            Screen::Menu(Menu::Main) => (self.entries(Menu::Main), self.shortcuts(back)),
            Screen::Menu(menu) => (self.entries(*menu), vec![back]),
            Screen::Playing(mini_game) => {
                let exit = MenuItem::new("exit", Action::Exit).listing(Listing::Unlisted);
                (guesses(mini_game.puzzle), vec![back.aliases(["d"]), exit])
            }
            Screen::Left => return Vec::new(),
        };
        let numbered = (1..).zip(entries).map(|(n, item)| item.number(n));
        numbered.chain(others).collect()
    }

    fn heading(&self, menu: Menu) -> (&'static str, String) {
        let pet = &self.save.pet;
        match menu {
            Menu::Main => ("pet", self.headline()),
            Menu::Food => ("food", format!("What shall {} eat?", pet.name)),
            Menu::Shop => ("shop", format!("You have ${}. What will it be?", pet.money)),
            Menu::Games => ("games", "Which game?".to_owned()),
            Menu::Care => ("care", format!("What does {} need?", pet.name)),
        }
    }

    /// How the pet is, in one line.
    pub fn headline(&self) -> String {
        let pet = &self.save.pet;
        let (name, mood) = (&pet.name, pet.mood(self.rules()));
        match pet.call(self.rules()) {
            _ if pet.sitter => format!("{name} is with the sitter."),
            _ if pet.is_asleep() && pet.sick => format!("{name} is sick, and asleep."),
            _ if pet.is_asleep() => format!("{name} is asleep."),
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

    fn entries(&self, menu: Menu) -> Vec<MenuItem<Action>> {
        let (pet, owned) = (&self.save.pet, &self.save.owned);
        match menu {
            Menu::Main => vec![
                MenuItem::new("Stats", Action::Stats),
                MenuItem::new("Food", Action::Open(Menu::Food)).aliases(["feed"]),
                MenuItem::new("Shop", Action::Open(Menu::Shop)).aliases(["buy"]),
                MenuItem::new("Games", Action::Open(Menu::Games)).aliases(["play"]),
                MenuItem::new("Care", Action::Open(Menu::Care)),
                MenuItem::new("Light", Action::Light(pet.sleep == Sleep::LightOff)),
                MenuItem::new("Exit", Action::Exit),
            ],
            Menu::Food => Vec::from_iter(self.data.foods.iter().map(|(id, food)| {
                let note = match owned.portions(id, food) {
                    Some(0) => "none at home".to_owned(),
                    Some(count) => format!("x{count}, {}", self.effects(food)),
                    None => self.effects(food),
                };
                MenuItem::new(id, Action::Feed(id.clone())).note(note)
            })),
            Menu::Shop => Vec::from_iter(owned.shop(self.data).into_iter().map(|item| {
                let note = self.shop_note(&item);
                MenuItem::new(item.name.clone(), Action::Buy(item, 1)).note(note)
            })),
            Menu::Games => Vec::from_iter(self.data.games.iter().map(|(id, game)| {
                let lacking = game.toy.as_ref().filter(|_| !owned.can_play(game));
                let lacking = lacking.map(|toy| format!("needs the shop's {}", toy.name));
                let note = lacking.unwrap_or_else(|| game.about.to_string());
                MenuItem::new(id, Action::Play(id.clone())).note(note)
            })),
            Menu::Care => vec![
                MenuItem::new("Clean", Action::Clean).note("sweep up the droppings"),
                MenuItem::new("Medicine", Action::Medicine).note("cures sickness"),
                MenuItem::new("Discipline", Action::Discipline).note("for a call about nothing"),
                MenuItem::new("Sitter", Action::Sitter(!pet.sitter)).note(match pet.sitter {
                    true => "send the sitter home",
                    false => "stop time, for a holiday",
                }),
                clock_item(pet.clock, Action::Clock),
            ],
        }
    }

    /// Every entry of every menu, as a whole answer at the main one.
    fn shortcuts(&self, back: MenuItem<Action>) -> Vec<MenuItem<Action>> {
        let with_verbs = MENU_VERBS.into_iter().flat_map(|(verb, menu)| {
            let entries = self.entries(menu).into_iter();
            entries.map(move |entry| MenuItem::new(format!("{verb} {}", entry.name), entry.choice))
        });
        let wait = MenuItem::new("wait 1h", Action::Wait(Duration::from_hours(1)));
        let all = with_verbs.chain(self.entries(Menu::Care)).chain([wait]);
        let all = all.map(|item| MenuItem::new(item.name.to_lowercase(), item.choice));
        let mut items = Vec::from_iter(all.map(|item| item.listing(Listing::InMenu)));
        items.push(back.listing(Listing::Unlisted));
        items
    }

    fn effects(&self, food: &Food) -> String {
        let kind = self.save.pet.kind;
        if let Some(warning) = food.warning.get(&kind) {
            return warning.to_string();
        }
        let fun = self.rules().course_effect(food.course).happiness.signed();
        let changes = [("fun", fun), ("health", food.health(kind))].into_iter();
        let changes = changes.filter(|&(_, by)| by != 0);
        let changes: String = changes
            .map(|(meter, by)| format!(", {meter} {by:+}"))
            .collect();
        format!("{}{changes}", food.course)
    }

    fn shop_note(&self, item: &ShopItem) -> String {
        if item.sold_out {
            return "Sold Out".to_owned();
        }
        let unlocked = self.data.games.iter().find_map(|(id, game)| {
            let toy = game.toy.as_ref()?;
            (toy.name == item.name.cast()).then(|| format!("for {id}"))
        });
        let food = self.data.foods.get(&item.name.cast());
        let about = food.map(|food| self.effects(food)).or(unlocked);
        format!("${}, {}", item.price, about.unwrap_or_default())
    }
}

/// Changes to the clock that is not the `current` one.
pub(super) fn clock_item<C>(current: Clock, choice: impl Fn(Clock) -> C) -> MenuItem<C> {
    let (other, note) = match current {
        Clock::Playing => (Clock::Always, "live in real time, even closed"),
        Clock::Always => (Clock::Playing, "live only while the game is open"),
    };
    MenuItem::new(format!("Clock {other}"), choice(other)).note(note)
}

fn guesses(puzzle: Puzzle) -> Vec<MenuItem<Action>> {
    let [first, second] = match puzzle {
        Puzzle::Pointing {} => [["left", "l", "a"], ["right", "r", "s"]],
        Puzzle::Number { .. } => [["lower", "l", "a"], ["higher", "h", "s"]],
        Puzzle::Berries { .. } => [["one", "take one", "a"], ["two", "take two", "s"]],
    };
    let item = |[name, aliases @ ..]: [&str; 3], guess| {
        MenuItem::new(name, Action::Guess(guess)).aliases(aliases)
    };
    vec![item(first, Guess::First), item(second, Guess::Second)]
}
