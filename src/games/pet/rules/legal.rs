//! Why an action cannot be taken now.

use crate::engine::Rejection;
use crate::games::pet::state::{Action, Guess, Puzzle, Screen, ShopItem, Sleep, Visit};

impl Visit {
    pub fn obstacle(&self, action: &Action) -> Option<Rejection> {
        let quiet = matches!(
            action,
            Action::Stats | Action::Light(_) | Action::Exit | Action::Wait(_)
        );
        if let Some(light_is_off) = self.light_is_off().filter(|_| !quiet) {
            return Some(light_is_off);
        }
        let owned = &self.save.owned;
        let reason = match (action, &self.screen) {
            (Action::Feed(id), _) if owned.portions(id, &self.data.foods[id]) == Some(0) => {
                "There is none of that at home. The shop has some.".to_owned()
            }
            (Action::Play(id), _) if !owned.can_play(&self.data.games[id]) => {
                let toy = self.data.games[id].toy.as_ref()?;
                format!("That game needs the {}, from the shop.", toy.name)
            }
            (Action::Buy(item, count), _) => self.obstacle_to_buying(item, *count)?,
            (Action::Guess(Guess::Second), Screen::Playing(mini_game)) => match mini_game.puzzle {
                Puzzle::Berries { berries: 1, .. } => "Only one is left.".to_owned(),
                _ => return None,
            },
            _ => return None,
        };
        Some(Rejection::new(reason))
    }

    fn obstacle_to_buying(&self, item: &ShopItem, count: u32) -> Option<String> {
        let (cost, money) = (item.price * count, self.save.pet.money.get());
        Some(match item.room() {
            _ if item.sold_out => "Sold Out: you have that already.".to_owned(),
            0 => "The pantry is full of those.".to_owned(),
            room if count > room => format!("There is only room for {room}."),
            _ if cost > money => {
                format!("That costs ${cost}, and you have ${money}. Games earn more.")
            }
            _ => return None,
        })
    }

    pub fn light_is_off(&self) -> Option<Rejection> {
        let pet = &self.save.pet;
        (pet.sleep == Sleep::LightOff).then(|| {
            let name = &pet.name;
            Rejection::new(format!(
                "Shh, {name} is asleep. Turn the light on first: light."
            ))
        })
    }
}
