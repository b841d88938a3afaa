//! Every event in words.

use super::{
    news, stats,
    summaries::{absence_summary, farewell, goodbye, memorial_line, unavailable_items},
};
use crate::games::pet::{
    data::{GameRules, Stage},
    event::Event,
    game::PetGame,
    prompts::{duration_text, price_text},
    state::{Call, Clock, RoundResult},
};
use crate::{
    engine::{Colour, text::counted},
    ui::{Medium, RenderOptions},
};

pub(super) fn tell(game: &PetGame, event: &Event, look: RenderOptions) -> Vec<String> {
    if let Some(lines) = game
        .pet()
        .and_then(|pet| news::tell(game.data, pet, event, look))
    {
        return lines;
    }
    let name = game.pet().map_or("It", |pet| pet.name.as_str());
    let on_screen = look.medium == Medium::Screen;
    let about = |form| &game.data.portrait(form).about;
    let line = match event {
        Event::Title | Event::Turn { .. } => return Vec::new(),
        // The scene shows these for as long as they are true.
        Event::Stats(_) | Event::Shop { .. } | Event::Called { .. } if on_screen => {
            return Vec::new();
        }
        Event::Credits => {
            return game
                .data
                .scenery
                .credits
                .lines()
                .map(String::from)
                .collect();
        }
        Event::Memorial { pets } if pets.is_empty() => {
            "The memorial is empty. Long may it stay so.".into()
        }
        Event::Memorial { pets } => return pets.iter().map(memorial_line).collect(),
        Event::Stats(figures) => return stats::sentences(figures),
        Event::Shop { wares, money } => return unavailable_items(wares, *money),
        Event::Returned {
            seconds,
            before,
            after,
        } => return absence_summary(*seconds, before, after),
        Event::Died(pet) => return farewell(pet),
        Event::Hatched { kind, form } => {
            format!(
                "The egg wobbles, cracks and hatches: a baby {kind}! {}",
                about(form)
            )
        }
        Event::Named { name, .. } => format!(
            "Hello, {}! A first meal would go down well.",
            look.bold(name)
        ),
        Event::Resumed { name, form, .. } => {
            // As it is drawn, which is after any growing.
            let form = game.pet().map_or(form, |pet| &pet.form);
            format!("Here is {} the {form}.", look.bold(name))
        }
        Event::Waited { seconds: 0 } if game.pet().is_some_and(|pet| pet.sitter) => {
            "No time passes while the sitter is here.".into()
        }
        Event::Waited { seconds } => format!("Time passes: {}.", duration_text(*seconds)),
        Event::Evolved {
            to, stage, secret, ..
        } => {
            let rank = match (stage, secret) {
                (_, true) => "a secret form",
                (Stage::Adult, _) => "an adult",
                (Stage::Teen, _) => "a teen",
                _ => "a child",
            };
            let form = look.shout(game.data.portrait(to).colour, to);
            format!("{name} grew into {rank}: {form}! {}", about(to))
        }
        Event::Ate {
            food,
            health_change,
            energy_change,
            ..
        } => {
            let changes = [("Health", health_change), ("Energy", energy_change)].into_iter();
            let changes = changes.filter(|(_, by)| **by != 0);
            let changes: String = changes
                .map(|(meter, by)| format!(" {meter} {by:+}."))
                .collect();
            format!(
                "{name} eats the {food}. {}{changes}",
                game.data.foods[food].remark
            )
        }
        Event::GameStart { game: id } => instructions(name, game.data.games[id].rules),
        Event::RoundEnd { won, outcome, .. } => {
            let verdict = match won {
                true => look.paint(Colour::Green, "A point for you!"),
                false => "No point.".into(),
            };
            format!("{} {verdict}", round(name, *outcome))
        }
        Event::Bought {
            item,
            count,
            cost,
            stars,
            money,
        } => {
            let many = if *count > 1 {
                format!(" x{count}")
            } else {
                String::new()
            };
            let product = game
                .data
                .market
                .get(&item.cast())
                .filter(|it| !it.is_treat());
            let remark = product.map_or("", |it| &it.remark);
            let line = match stars {
                0 => format!(
                    "You bought the {item}{many} for ${cost}, and have ${money} left. {remark}"
                ),
                _ => format!(
                    "You bought the {item}{many} for {}. {remark}",
                    price_text(*cost, *stars)
                ),
            };
            line.trim_end().to_owned()
        }
        Event::Light { on: true } if game.pet().is_some_and(|pet| pet.is_night()) => {
            format!("The light is on. {name} blinks: it is the middle of the night.")
        }
        Event::Light { on: false } if game.pet().is_some_and(|pet| pet.restless) => {
            format!("The light is off, but {name} has had its night's sleep, and lies awake.")
        }
        Event::Goodbye { outlook, .. } => {
            return game
                .pet()
                .map_or_else(Vec::new, |pet| goodbye(pet, *outlook));
        }
        Event::Clock {
            clock: Clock::Always,
        } if let Some(pet) = game.visit().map(|it| &it.save.pet) => format!(
            "Clock: always. Time is real, and passes while the game is closed. {name} sleeps \
             from {} to {}; Bedtime, under Care, changes that.",
            pet.hours.bedtime, pet.hours.waking
        ),
        other => simple(name, other),
    };
    vec![line]
}

/// The events that need nothing but the pet's name.
fn simple(name: &str, event: &Event) -> String {
    match event {
        Event::Pooped { count } => format!("{name} left {}.", counted(*count, "dropping")),
        Event::Called {
            reason: Call::Hungry,
        } => format!("{name} is calling for food."),
        Event::Called {
            reason: Call::Unhappy,
        } => format!("{name} is calling for some fun."),
        Event::Called {
            reason: Call::Nothing,
        } => format!("{name} is calling, yet lacks nothing."),
        Event::FellSick => format!("{name} fell sick, and needs medicine."),
        Event::FellAsleep => format!("{name} is worn out, and falls asleep."),
        Event::Woke { rested: true } => format!("{name} wakes up, rested."),
        Event::Woke { rested: false } => format!("{name} wakes up, blinking."),
        Event::Refused { food } => format!("{name} is full, and refuses the {food}."),
        Event::Cleaned { count: 0 } => "The floor was clean already.".into(),
        Event::Cleaned { count } => {
            format!("You swept up {}. Spotless!", counted(*count, "dropping"))
        }
        Event::Medicine { cured: true } => format!("{name} swallows the medicine, and is cured."),
        Event::Medicine { cured: false } => format!("{name} was well already. Yuck!"),
        Event::Disciplined {
            call: Some(Call::Nothing),
        } => format!("{name} hushes, and learns some manners."),
        Event::Disciplined { call: Some(_) } => format!("{name} really did need you, and is hurt."),
        Event::Disciplined { call: None } => {
            format!("{name} did nothing wrong, and looks puzzled.")
        }
        Event::Light { on: true } => format!("The light is on. Good morning, {name}!"),
        Event::Light { on: false } => format!("The light is off. Sleep well, {name}."),
        Event::Sitter { on: true } => {
            "The sitter is here. Time stands still until you choose Sitter again.".into()
        }
        Event::Sitter { on: false } => "The sitter goes home, and time moves again.".into(),
        Event::Clock {
            clock: Clock::Always,
        } => "Clock: always. Time is real, and passes while the game is closed.".into(),
        Event::Clock {
            clock: Clock::Playing,
        } => "Clock: playing. Time is quick, and passes only while the game is open.".into(),
        Event::Picked { you, pet: 0, .. } => format!("You take {you}."),
        Event::Picked { you, pet, .. } => format!("You take {you}, and {name} takes {pet}."),
        Event::GameEnd {
            points,
            earned,
            cheered,
            ..
        } => {
            let cheer = if *cheered {
                format!(" {name} loved that!")
            } else {
                String::new()
            };
            format!(
                "You scored {}, and earned ${earned}.{cheer}",
                counted(*points, "point")
            )
        }
        _ => String::new(),
    }
}

fn instructions(name: &str, rules: GameRules) -> String {
    match rules {
        GameRules::Pointing => format!("Guess which way {name} will point."),
        GameRules::Numbers => "Guess the next number, from 1 to 9. It is never the same.".into(),
        GameRules::Berries => format!(
            "You and {name} take one berry or two, in turn. \
             Get the last if it is sweet (*); leave it if it is sour (x)."
        ),
    }
}

fn round(name: &str, outcome: RoundResult) -> String {
    match outcome {
        RoundResult::Pointed { left: true } => format!("{name} points left."),
        RoundResult::Pointed { left: false } => format!("{name} points right."),
        RoundResult::Drew { number } => format!("It is {number}."),
        RoundResult::LastBerry { yours, sour } => {
            let taste = if sour { "sour" } else { "sweet" };
            format!(
                "The {taste} one goes to {}.",
                if yours { "you" } else { name }
            )
        }
    }
}
