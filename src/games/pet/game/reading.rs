//! Reads an answer during a visit, and says what stands in its way.

use std::time::Duration;

use humantime::DurationError;

use super::{Action, Menu, Place, Visit, menus::VERBS};
use crate::{
    engine::{Rejection, phrase, pick},
    games::pet::rules::{LONGEST_WAIT, Puzzle, Side, Sleep, Ware},
};

impl Visit {
    pub(super) fn read(&self, answer: &str) -> Result<Action, Rejection> {
        let (verb, rest) = phrase::split_verb(answer);
        let verb = verb.to_lowercase();
        if verb == "wait" {
            return duration(rest).map(Action::Wait);
        }
        let action = match self.place {
            Place::Menu(_) => self.read_phrase(&verb, rest),
            _ => None,
        };
        let action = action.unwrap_or_else(|| self.read_entry(answer));
        let action = action.map_err(|rejection| match self.darkness() {
            Some(darkness) => Rejection {
                reason: darkness.reason,
                ..rejection
            },
            None => rejection,
        })?;
        self.objection(&action).map_or(Ok(action), Err)
    }

    /// An entry of the open menu, or else any word of the main one.
    fn read_entry(&self, answer: &str) -> Result<Action, Rejection> {
        let is_word = answer.trim().starts_with(char::is_alphabetic);
        match self.place {
            Place::Menu(menu) if menu != Menu::Main && is_word => {
                let main = || self.pick_at(&Place::Menu(Menu::Main), answer);
                let here = self.read_object(menu, answer);
                here.or_else(|rejection| main().map_err(|_| rejection))
            }
            _ => self.pick_at(&self.place, answer),
        }
    }

    fn read_phrase(&self, verb: &str, rest: &str) -> Option<Result<Action, Rejection>> {
        let switch = || match rest.to_lowercase().as_str() {
            "on" => Ok(true),
            "off" => Ok(false),
            _ => Err(Rejection::new("It is either on or off.")),
        };
        let clock = |_| Rejection::new("The clock is playing or always.");
        match verb {
            _ if rest.is_empty() => None,
            "light" | "lights" => Some(switch().map(Action::Light)),
            "sitter" => Some(switch().map(Action::Sitter)),
            "clock" => Some(rest.parse().map(Action::Clock).map_err(clock)),
            _ => {
                let (_, menu) = VERBS.into_iter().find(|&(known, _)| known == verb)?;
                Some(self.read_object(menu, rest))
            }
        }
    }

    /// An entry of a menu; in the shop, with a count if one follows.
    fn read_object(&self, menu: Menu, object: &str) -> Result<Action, Rejection> {
        let place = Place::Menu(menu);
        let whole = self.pick_at(&place, object);
        let (Menu::Shop, Err(_), (name, Some(count))) = (menu, &whole, phrase::split_count(object))
        else {
            return whole;
        };
        match self.pick_at(&place, name)? {
            Action::Buy(ware, _) => Ok(Action::Buy(ware, phrase::count(count, 1..=99)?)),
            _ => whole,
        }
    }

    fn pick_at(&self, place: &Place, answer: &str) -> Result<Action, Rejection> {
        let items = self.items(place);
        let offer = pick(&items, answer).map_err(|rejection| match place {
            Place::Menu(Menu::Food) => rejection.or_because("There is no such food."),
            Place::Menu(Menu::Shop) => rejection.or_because("The shop does not sell that."),
            Place::Menu(Menu::Games) => rejection.or_because("There is no such game."),
            _ => rejection,
        })?;
        Ok(offer.choice.clone())
    }

    pub(super) fn objection(&self, action: &Action) -> Option<Rejection> {
        let quiet = matches!(
            action,
            Action::Stats | Action::Light(_) | Action::Exit | Action::Wait(_)
        );
        if let Some(darkness) = self.darkness().filter(|_| !quiet) {
            return Some(darkness);
        }
        let belongings = &self.save.belongings;
        let reason = match (action, &self.place) {
            (Action::Feed(id), _) if belongings.portions(id, &self.data.foods[id]) == Some(0) => {
                "There is none of that at home. The shop has some.".to_owned()
            }
            (Action::Play(id), _) if !belongings.can_play(&self.data.games[id]) => {
                let toy = self.data.games[id].toy.as_ref()?;
                format!("That game needs the {}, from the shop.", toy.name)
            }
            (Action::Buy(ware, count), _) => self.objection_to_buying(ware, *count)?,
            (Action::Guess(Side::Second), Place::Playing(bout)) => match bout.puzzle {
                Puzzle::Berries { berries: 1, .. } => "Only one is left.".to_owned(),
                _ => return None,
            },
            _ => return None,
        };
        Some(Rejection::new(reason))
    }

    fn objection_to_buying(&self, ware: &Ware, count: u32) -> Option<String> {
        let (cost, money) = (ware.price * count, self.save.pet.money.get());
        Some(match ware.room() {
            _ if ware.sold_out => "Sold Out: you have that already.".to_owned(),
            0 => "The pantry is full of those.".to_owned(),
            room if count > room => format!("There is only room for {room}."),
            _ if cost > money => {
                format!("That costs ${cost}, and you have ${money}. Games earn more.")
            }
            _ => return None,
        })
    }

    fn darkness(&self) -> Option<Rejection> {
        let pet = &self.save.pet;
        (pet.sleep == Sleep::LightOff).then(|| {
            let name = &pet.name;
            Rejection::new(format!(
                "Shh, {name} is asleep. Turn the light on first: light."
            ))
        })
    }
}

fn duration(text: &str) -> Result<Duration, Rejection> {
    // In lower case, since `M` would be months.
    match sum_of_terms(&text.to_lowercase()) {
        Ok(time) if time <= LONGEST_WAIT => Ok(time),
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
