//! Reads an answer during a visit.

use std::time::Duration;

use humantime::DurationError;

use super::{
    prompts::MENU_VERBS,
    state::{Action, MAX_WAIT, Menu, Screen, Visit},
};
use crate::engine::{
    MenuItem, Rejection,
    phrase::{self, Phrase},
    pick,
};

#[derive(Clone, Copy)]
enum Verb {
    Wait,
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
        ("light", Verb::Light),
        ("lights", Verb::Light),
        ("sitter", Verb::Sitter),
        ("clock", Verb::Clock),
    ];
    let all = own
        .into_iter()
        .chain(MENU_VERBS.map(|(word, menu)| (word, Verb::Choose(menu))));
    all.map(|(word, verb)| MenuItem {
        exact: true,
        ..MenuItem::new(word, verb)
    })
    .collect()
}

impl Visit {
    pub(super) fn read(&self, answer: &str) -> Result<Action, Rejection> {
        let action = match (phrase::parse(&verbs(), answer), &self.screen) {
            (
                Ok(Phrase {
                    verb: Verb::Wait,
                    object,
                }),
                _,
            ) => return duration(object).map(Action::Wait),
            (Ok(phrase), Screen::Menu(_)) if !phrase.object.is_empty() => self.read_phrase(phrase),
            _ => self.read_entry(answer),
        };
        let action = action.map_err(|rejection| match self.light_is_off() {
            Some(light_is_off) => Rejection {
                reason: light_is_off.reason,
                ..rejection
            },
            None => rejection,
        })?;
        self.obstacle(&action).map_or(Ok(action), Err)
    }

    /// An entry of the open menu, or else any word of the main one.
    fn read_entry(&self, answer: &str) -> Result<Action, Rejection> {
        let is_word = answer.trim().starts_with(char::is_alphabetic);
        match self.screen {
            Screen::Menu(menu) if menu != Menu::Main && is_word => {
                let main = || self.pick_at(&Screen::Menu(Menu::Main), answer);
                let here = self.read_object(menu, answer);
                here.or_else(|rejection| main().map_err(|_| rejection))
            }
            _ => self.pick_at(&self.screen, answer),
        }
    }

    fn read_phrase(&self, Phrase { verb, object }: Phrase<Verb>) -> Result<Action, Rejection> {
        let switch = || match object.to_lowercase().as_str() {
            "on" => Ok(true),
            "off" => Ok(false),
            _ => Err(Rejection::new("It is either on or off.")),
        };
        let no_clock = |_| Rejection::new("The clock is playing or always.");
        match verb {
            Verb::Wait => duration(object).map(Action::Wait),
            Verb::Light => switch().map(Action::Light),
            Verb::Sitter => switch().map(Action::Sitter),
            Verb::Clock => object.parse().map(Action::Clock).map_err(no_clock),
            Verb::Choose(menu) => self.read_object(menu, object),
        }
    }

    /// An entry of a menu; in the shop, with a count if one follows.
    fn read_object(&self, menu: Menu, object: &str) -> Result<Action, Rejection> {
        let screen = Screen::Menu(menu);
        let whole = self.pick_at(&screen, object);
        let (Menu::Shop, Err(_), (name, Some(count))) = (menu, &whole, phrase::split_count(object))
        else {
            return whole;
        };
        match self.pick_at(&screen, name)? {
            Action::Buy(item, _) => Ok(Action::Buy(item, phrase::count(count, 1..=99)?)),
            _ => whole,
        }
    }

    fn pick_at(&self, screen: &Screen, answer: &str) -> Result<Action, Rejection> {
        let items = self.items(screen);
        let item = pick(&items, answer).map_err(|rejection| match screen {
            Screen::Menu(Menu::Food) => rejection.or_because("There is no such food."),
            Screen::Menu(Menu::Shop) => rejection.or_because("The shop does not sell that."),
            Screen::Menu(Menu::Games) => rejection.or_because("There is no such game."),
            _ => rejection,
        })?;
        Ok(item.choice.clone())
    }
}

fn duration(text: &str) -> Result<Duration, Rejection> {
    // In lower case, since `M` would be months.
    match sum_of_terms(&text.to_lowercase()) {
        Ok(time) if time <= MAX_WAIT => Ok(time),
        Ok(_) | Err(DurationError::NumberOverflow) => {
            Err(Rejection::new("The limit for one wait is 10 years."))
        }
        Err(_) => Err(Rejection::new(
            "Say how long, as in: wait 90m, wait 8h, wait 2d.",
        )),
    }
}

/// `1h 30m` a term at a time, because humantime can panic when its own sum overflows.
fn sum_of_terms(mut text: &str) -> Result<Duration, DurationError> {
    let mut sum = Duration::ZERO;
    loop {
        let unit = text.trim_start_matches(|c: char| !c.is_alphabetic());
        let rest = unit.trim_start_matches(char::is_alphabetic);
        let term = humantime::parse_duration(&text[..text.len() - rest.len()])?;
        (sum, text) = (sum.saturating_add(term), rest);
        if text.trim().is_empty() {
            return Ok(sum);
        }
    }
}
