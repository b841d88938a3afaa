//! The entries of each menu. New ones go last, so that the others keep their numbers.

use crate::engine::{MenuItem, text::counted};
use crate::games::pet::{
    data::{Food, ProductKind},
    state::{Action, Clock, Hour, Hours, Menu, ShopItem, Sleep, Visit},
};

impl Visit {
    pub fn entries(&self, menu: Menu) -> Vec<MenuItem<Action>> {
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
                MenuItem::new("Market", Action::Open(Menu::Market)),
                MenuItem::new("Tricks", Action::Open(Menu::Tricks)).aliases(["teach", "trick"]),
                MenuItem::new("Room", Action::Open(Menu::Room)).aliases(["wear", "place"]),
                MenuItem::new("Album", Action::Open(Menu::Album)),
                MenuItem::new("Greet", Action::Greet).aliases(["hello"]),
            ],
            Menu::Food => self.food_entries(),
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
                MenuItem::new("Stroke", Action::Stroke)
                    .aliases(["pet", "hug"])
                    .note("a little fuss"),
                MenuItem::new("Retire", Action::AskToRetire).note("an adult leaves you an egg"),
                MenuItem::new("Bedtime", Action::Open(Menu::Hours)).note("set the hours it sleeps"),
            ],
            Menu::Hours => {
                let Hours { bedtime, waking } = pet.hours;
                let steps = [
                    ("Bed earlier", Hour::Bedtime, bedtime.plus(-30)),
                    ("Bed later", Hour::Bedtime, bedtime.plus(30)),
                    ("Up earlier", Hour::Waking, waking.plus(-30)),
                    ("Up later", Hour::Waking, waking.plus(30)),
                ];
                Vec::from(steps.map(|(name, hour, to)| {
                    MenuItem::new(name, Action::SetHour(hour, to)).note(format!("at {to}"))
                }))
            }
            Menu::Door => vec![
                MenuItem::new("Exit", Action::Exit).note(
                    match pet.is_night() && !pet.is_asleep() {
                        true => "It is past bedtime: put the light out first.",
                        false => "Its time goes on while you are out.",
                    },
                ),
                MenuItem::new("Exit with sitter", Action::ExitWithSitter)
                    .note("For longer: time stops until the sitter goes home."),
            ],
            Menu::Market => Vec::from_iter(self.market().into_iter().map(|item| {
                let note = format!(
                    "{}, {}",
                    price_text(item.price, item.stars),
                    self.data.market[&item.name].about
                );
                MenuItem::new(item.name.clone(), Action::BuyProduct(item.name, 1)).note(note)
            })),
            Menu::Tricks => Vec::from_iter(self.tricks().map(|(id, trick)| {
                let note = match self.save.diary.lessons.count(id) {
                    _ if self.save.diary.has_learnt(id, trick) => "learnt: show it off".to_owned(),
                    had => format!(
                        "teach it: {had} of {}",
                        counted(trick.lessons.get(), "lesson")
                    ),
                };
                MenuItem::new(id, Action::Practise(id.clone())).note(note)
            })),
            Menu::Room => self.room_entries(),
            Menu::Album => {
                Vec::from_iter(self.album().into_iter().enumerate().map(|(index, page)| {
                    let name = page
                        .form
                        .map_or_else(|| format!("No. {}", index + 1), |it| it.to_string());
                    MenuItem::new(name, Action::ShowPage(index))
                }))
            }
        }
    }

    fn food_entries(&self) -> Vec<MenuItem<Action>> {
        let owned = &self.save.owned;
        let foods = self.data.foods.iter().map(|(id, food)| {
            let note = match owned.portions(id, food) {
                Some(0) => "none at home".to_owned(),
                Some(count) => format!("x{count}, {}", self.effects(food)),
                None => self.effects(food),
            };
            MenuItem::new(id, Action::Feed(id.clone())).note(note)
        });
        let treats = self
            .data
            .market
            .iter()
            .filter(|(id, it)| it.is_treat() && owned.products.has(id));
        let treats = treats.map(|(id, treat)| {
            let note = format!("x{}, {}", owned.products.count(id), treat.about);
            MenuItem::new(id, Action::Treat(id.clone())).note(note)
        });
        foods.chain(treats).collect()
    }

    fn room_entries(&self) -> Vec<MenuItem<Action>> {
        let (pet, owned) = (&self.save.pet, &self.save.owned);
        let products = self
            .data
            .market
            .iter()
            .filter(|(id, _)| owned.products.has(id));
        let entries = products.filter_map(|(id, product)| {
            let (action, note) = match product.kind {
                ProductKind::Hat if pet.hat.as_ref() == Some(id) => {
                    (Action::Wear(Some(id.clone())), "wearing it")
                }
                ProductKind::Hat => (Action::Wear(Some(id.clone())), "put it on"),
                ProductKind::Furniture(_) if owned.placed.contains(id) => {
                    (Action::Place(id.clone()), "in the room")
                }
                ProductKind::Furniture(_) => (Action::Place(id.clone()), "bring it out"),
                _ => return None,
            };
            Some(MenuItem::new(id, action).note(note))
        });
        let bare = MenuItem::new("Bare head", Action::Wear(None)).aliases(["no hat", "nothing"]);
        let bare = bare.note("the market has hats and furniture");
        [bare].into_iter().chain(entries).collect()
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

/// `$30`, or `5*` in stars.
pub fn price_text(money: u32, stars: u32) -> String {
    match (money, stars) {
        (_, 0) => format!("${money}"),
        (0, _) => format!("{stars}*"),
        _ => format!("${money} {stars}*"),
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
