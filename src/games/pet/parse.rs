//! Reads an answer during a visit.

use std::time::Duration;

use humantime::DurationError;
use jiff::civil::Time;

use super::{
    prompts::MENU_VERBS,
    state::{Action, Ambiguity, Hour, MAX_WAIT, Menu, Screen, TimeOfDay, Visit},
};
use crate::engine::{
    MenuItem, Rejection,
    phrase::{self, Phrase},
    pick,
    text::fold,
};

const MAIN: Screen = Screen::Menu(Menu::Main);

#[derive(Clone, Copy)]
enum Verb {
    Wait,
    Tick,
    Date,
    Hour(Hour),
    /// A food, or whatever else can be given, such as medicine or a hug.
    Give,
    Light,
    Sitter,
    Clock,
    /// Its object is an entry of this menu.
    Choose(Menu),
}

/// Taken only in full, since their first letters also begin entries of the menus.
fn verbs() -> Vec<MenuItem<Verb>> {
    let own = [
        ("wait", Verb::Wait),
        ("tick", Verb::Tick),
        ("date", Verb::Date),
        ("bedtime", Verb::Hour(Hour::Bedtime)),
        ("wake", Verb::Hour(Hour::Waking)),
        ("give", Verb::Give),
        ("eat", Verb::Choose(Menu::Food)),
        ("light", Verb::Light),
        ("lights", Verb::Light),
        ("sitter", Verb::Sitter),
        ("clock", Verb::Clock),
        ("wear", Verb::Choose(Menu::Room)),
        ("place", Verb::Choose(Menu::Room)),
        ("teach", Verb::Choose(Menu::Tricks)),
        ("trick", Verb::Choose(Menu::Tricks)),
    ];
    let all = own
        .into_iter()
        .chain(MENU_VERBS.map(|(word, menu)| (word, Verb::Choose(menu))));
    all.map(|(word, verb)| MenuItem::new(word, verb).only_as_spelt())
        .collect()
}

impl Visit {
    pub(super) fn read(&self, answer: &str) -> Result<Action, Rejection> {
        let action = match (phrase::parse(&verbs(), answer), self.reading_screen()) {
            (Ok(phrase), _) if matches!(phrase.verb, Verb::Wait | Verb::Tick | Verb::Date) => {
                return self.read_phrase(phrase);
            }
            (Ok(phrase), screen @ (Screen::Menu(_) | Screen::Which(_)))
                if !phrase.object.is_empty() =>
            {
                // An entry may begin with a verb: `play dead`, `wake up`.
                let entry = || {
                    self.pick_at(screen, answer)
                        .or_else(|_| self.pick_at(&MAIN, answer))
                };
                self.read_phrase(phrase)
                    .or_else(|rejection| entry().map_err(|_| rejection))
            }
            _ => self.read_entry(answer),
        };
        let action = action.map_err(|rejection| match self.obstacle_of_darkness() {
            Some(obstacle) => Rejection {
                reason: obstacle.reason,
                ..rejection
            },
            None => rejection,
        })?;
        self.obstacle(&action).map_or(Ok(action), Err)
    }

    fn reading_screen(&self) -> &Screen {
        match &self.screen {
            Screen::Clocks => &MAIN,
            screen => screen,
        }
    }

    /// An entry of the open menu, or any word of the main one. A word spelt in full goes before
    /// one that is only part of an entry, so that `clock` never buys the Wall Clock.
    fn read_entry(&self, answer: &str) -> Result<Action, Rejection> {
        let here = match *self.reading_screen() {
            _ if !answer.trim().starts_with(char::is_alphabetic) => None,
            Screen::Menu(Menu::Main) => None,
            Screen::Menu(menu) => Some(self.read_object(&[menu], answer)),
            Screen::Which(_) => Some(self.pick_at(&self.screen, answer)),
            _ => None,
        };
        let Some(here) = here else {
            return self.pick_at(self.reading_screen(), answer);
        };
        let is_verb = || pick(&verbs(), answer).is_ok();
        if !self.is_spelt_at(&self.screen, answer) && (is_verb() || self.is_spelt_at(&MAIN, answer))
        {
            return self.pick_at(&MAIN, answer);
        }
        here.or_else(|rejection| self.pick_at(&MAIN, answer).map_err(|_| rejection))
    }

    fn read_phrase(&self, Phrase { verb, object }: Phrase<Verb>) -> Result<Action, Rejection> {
        let switch = || match object.to_lowercase().as_str() {
            "on" => Ok(true),
            "off" => Ok(false),
            _ => Err(Rejection::new("It is either on or off.")),
        };
        let no_clock = |_| Rejection::new("The clock is playing or always.");
        let no_date = |_| Rejection::new("Give a date and time, as in: date 2030-01-31 09:00.");
        match verb {
            Verb::Wait => duration(object).map(Action::Wait),
            Verb::Tick => duration(object).map(Action::Tick),
            Verb::Date => object.parse().map(Action::Date).map_err(no_date),
            Verb::Hour(hour) => time_of_day(hour, object).map(|to| Action::SetHour(hour, to)),
            Verb::Give => {
                let gift = self.without_its_name(object);
                let care = |rejection| match self.find_entry(&[Menu::Care], &gift) {
                    Ok(action @ (Action::Medicine | Action::Stroke)) => Ok(action),
                    _ => Err(rejection),
                };
                self.read_object(&[Menu::Food], &gift).or_else(care)
            }
            Verb::Choose(Menu::Food) => self
                .read_object(&[Menu::Food], object)
                .or_else(|_| self.read_object(&[Menu::Food], &self.without_its_name(object))),
            Verb::Light => switch().map(Action::Light),
            Verb::Sitter => switch().map(Action::Sitter),
            Verb::Clock => object.parse().map(Action::Clock).map_err(no_clock),
            Verb::Choose(Menu::Shop) => match self.screen {
                // A number means the line of the menu that is open.
                Screen::Menu(Menu::Market) => self.read_object(&[Menu::Market, Menu::Shop], object),
                _ => self.read_object(&[Menu::Shop, Menu::Market], object),
            },
            Verb::Choose(menu) => self.read_object(&[menu], object),
        }
    }

    /// `give Tom apple`. A pet called Apple can still be given one.
    fn without_its_name(&self, object: &str) -> String {
        let (object, name) = (
            object.to_lowercase(),
            self.save.pet.name.as_str().to_lowercase(),
        );
        let rest = object.strip_prefix(&format!("{name} "));
        let rest = rest.or_else(|| object.strip_suffix(&format!(" {name}")));
        rest.unwrap_or(&object).to_owned()
    }

    /// An entry of one of these menus; of what is sold, with a count if one follows.
    fn read_object(&self, menus: &[Menu], object: &str) -> Result<Action, Rejection> {
        let whole = self.find_entry(menus, object);
        let (Err(_), (name, Some(count))) = (&whole, phrase::split_count(object)) else {
            return whole;
        };
        match menus[0] {
            Menu::Shop | Menu::Market => {
                with_count(self.find_entry(menus, name)?, count).unwrap_or(whole)
            }
            _ => whole,
        }
    }

    /// By its name or number, or else by one word of its name. If several have it, asks which.
    fn find_entry(&self, menus: &[Menu], name: &str) -> Result<Action, Rejection> {
        let first = Screen::Menu(menus[0]);
        // The games' names are made of their answers, and a stray `right` must not start one.
        if !name.trim().starts_with(char::is_alphabetic) || menus == [Menu::Games] {
            return self.pick_at(&first, name);
        }
        let screens = || menus.iter().map(|&menu| Screen::Menu(menu));
        if let Some(screen) = screens().find(|screen| self.is_spelt_at(screen, name)) {
            return self.pick_at(&screen, name);
        }
        let word = fold(name);
        let entries = menus.iter().flat_map(|&menu| self.entries(menu));
        let fitting = entries.filter(|it| it.name.split(' ').any(|part| fold(part) == word));
        let mut meanings = Vec::from_iter(fitting.map(|it| (it.name.to_string(), it.choice)));
        match meanings.len() {
            0 => {
                let picked = screens().find_map(|screen| self.pick_at(&screen, name).ok());
                picked.map_or_else(|| self.pick_at(&first, name), Ok)
            }
            1 => Ok(meanings.remove(0).1),
            _ => Ok(Action::Ask(Ambiguity { word, meanings })),
        }
    }

    fn is_spelt_at(&self, screen: &Screen, answer: &str) -> bool {
        let (items, folded) = (self.items(screen), fold(answer));
        items
            .iter()
            .flat_map(|item| item.spellings())
            .any(|it| fold(it) == folded)
    }

    fn pick_at(&self, screen: &Screen, answer: &str) -> Result<Action, Rejection> {
        let items = self.items(screen);
        let item = pick(&items, answer).map_err(|rejection| match screen {
            Screen::Menu(Menu::Food) => rejection.or_because("There is no such food."),
            Screen::Menu(Menu::Shop) => rejection.or_because("The shop does not sell that."),
            Screen::Menu(Menu::Market) => rejection.or_because("That is not on sale today."),
            Screen::Menu(Menu::Room) => rejection.or_because("You have no such hat or furniture."),
            Screen::Menu(Menu::Tricks) => rejection.or_because("There is no such trick yet."),
            Screen::Retiring => rejection.or_because("Answer y or n."),
            Screen::Menu(Menu::Games) => rejection.or_because("There is no such game."),
            _ => rejection,
        })?;
        Ok(item.choice.clone())
    }
}

/// `None` if the action is not one that buys.
fn with_count(action: Action, word: &str) -> Option<Result<Action, Rejection>> {
    let count = phrase::count(word, 1..=99);
    Some(match action {
        Action::Buy(item, _) => count.map(|count| Action::Buy(item, count)),
        Action::BuyProduct(id, _) => count.map(|count| Action::BuyProduct(id, count)),
        Action::Ask(Ambiguity {
            word: asked,
            meanings,
        }) => {
            let counted = |(name, action)| Some(with_count(action, word)?.map(|it| (name, it)));
            let meanings: Result<_, _> = meanings.into_iter().filter_map(counted).collect();
            meanings.map(|meanings| {
                Action::Ask(Ambiguity {
                    word: asked,
                    meanings,
                })
            })
        }
        _ => return None,
    })
}

/// `7`, `22:30`, `10:30pm`, `noon`. A bedtime that could be either is in the evening.
fn time_of_day(hour: Hour, text: &str) -> Result<TimeOfDay, Rejection> {
    let text = text.to_lowercase().replace(' ', "").replace('.', ":");
    let text = match text.trim_start_matches("up").trim_start_matches("at") {
        "midnight" => "12am",
        "noon" | "midday" => "12pm",
        text => text,
    };
    let formats = ["%H:%M", "%H", "%I:%M%p", "%I%p"];
    let time = formats
        .iter()
        .find_map(|format| Time::strptime(format, text).ok());
    let time =
        time.ok_or_else(|| Rejection::new("Give a time, as in: bedtime 23:00, wake 7:30am."))?;
    let is_open = hour == Hour::Bedtime && !text.starts_with('0') && !text.ends_with('m');
    match time.hour() {
        6..=11 if is_open => Ok(TimeOfDay::from(time).plus(12 * 60)),
        1..=5 | 12 if is_open => Err(Rejection::new(format!(
            "That could be day or night: say bedtime {text}am, or bedtime {text}pm."
        ))),
        _ => Ok(time.into()),
    }
}

fn duration(text: &str) -> Result<Duration, Rejection> {
    match phrase::duration(text) {
        Ok(time) if time <= MAX_WAIT => Ok(time),
        Ok(_) | Err(DurationError::NumberOverflow) => {
            Err(Rejection::new("The limit for one wait is 10 years."))
        }
        Err(_) => Err(Rejection::new(
            "Say how long, as in: wait 90m, wait 8h, wait 2d.",
        )),
    }
}
