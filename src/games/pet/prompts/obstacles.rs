//! Why an action cannot be taken now.

use crate::games::pet::{
    data::{Product, Stage, Stock},
    state::{Action, Clock, Guess, Menu, Puzzle, Screen, ShopItem, Sleep, Visit},
};
use crate::{
    content::Id,
    engine::{Rejection, text::counted},
};

impl Visit {
    pub fn obstacle(&self, action: &Action) -> Option<Rejection> {
        let quiet = match action {
            Action::Stats | Action::Light(_) => true,
            Action::Wait(_) | Action::Tick(_) | Action::Date(_) => true,
            Action::Exit | Action::ExitWithSitter | Action::Open(Menu::Door) => true,
            Action::Open(Menu::Main) => matches!(self.screen, Screen::Menu(Menu::Door)),
            _ => false,
        };
        if let Some(obstacle) = self.obstacle_of_darkness().filter(|_| !quiet) {
            return Some(obstacle);
        }
        let (pet, owned, diary) = (&self.save.pet, &self.save.owned, &self.save.diary);
        let reason = match (action, &self.screen) {
            (Action::Feed(id), _) if owned.portions(id, &self.data.foods[id]) == Some(0) => {
                "There is none of that at home. The shop has some.".to_owned()
            }
            (Action::Play(id), _) if !owned.can_play(&self.data.games[id]) => {
                let toy = self.data.games[id].toy.as_ref()?;
                format!("That game needs the {}, from the shop.", toy.name)
            }
            (Action::Buy(item, count), _) => self.obstacle_to_buying(item, *count)?,
            (Action::BuyProduct(id, count), _) => self.obstacle_at_market(id, *count)?,
            (Action::Treat(id), _) if !owned.products.has(id) => {
                "There is none of that at home. Try the market.".to_owned()
            }
            (Action::Open(Menu::Hours) | Action::SetHour(..), _) if pet.clock != Clock::Always => {
                "Only a pet on the always clock keeps hours. Try: sleep.".to_owned()
            }
            (Action::Greet, _) if diary.visitor.is_none() => "Nobody is visiting.".to_owned(),
            (Action::Practise(_), _) if pet.sick => format!("{} is too sick for tricks.", pet.name),
            (Action::Practise(id), _)
                if pet.countdowns.lesson > 0 && !diary.has_learnt(id, &self.data.tricks[id]) =>
            {
                let wait = counted(pet.countdowns.lesson.div_ceil(60), "hour");
                format!(
                    "{} has learnt enough for now. Try again in {wait}.",
                    pet.name
                )
            }
            (Action::AskToRetire, _) if pet.stage != Stage::Adult => {
                "Only an adult may retire.".to_owned()
            }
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
            _ if cost > money => too_dear(cost, money),
            _ => return None,
        })
    }

    fn obstacle_at_market(&self, id: &Id<Product>, count: u32) -> Option<String> {
        let (pet, product) = (&self.save.pet, &self.data.market[id]);
        let limit = if product.is_treat() {
            Stock::highest().get()
        } else {
            1
        };
        let ((cost, stars), money) = (product.cost(count), pet.money.get());
        Some(
            match limit.saturating_sub(self.save.owned.products.count(id)) {
                0 if product.is_treat() => "The pantry is full of those.".to_owned(),
                0 => "You have that already.".to_owned(),
                room if count > room => format!("There is only room for {room}."),
                _ if cost > money => too_dear(cost, money),
                _ if stars > pet.stars.get() => {
                    let (stars, have) = (counted(stars, "star"), pet.stars);
                    format!("That costs {stars}, and you have {have}. Wishes earn more.")
                }
                _ => return None,
            },
        )
    }

    pub fn obstacle_of_darkness(&self) -> Option<Rejection> {
        let pet = &self.save.pet;
        (pet.sleep == Sleep::LightOff).then(|| {
            let why = match pet.restless {
                true => "It is too dark".to_owned(),
                false => format!("Shh, {} is asleep", pet.name),
            };
            Rejection::new(format!("{why}. Turn the light on first: light."))
        })
    }
}

fn too_dear(cost: u32, money: u32) -> String {
    format!("That costs ${cost}, and you have ${money}. Games earn more.")
}
