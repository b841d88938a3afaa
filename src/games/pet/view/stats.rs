//! The pet's figures: as a card, as sentences, and as one line for a status bar.

use crate::games::pet::{
    names::{inert, with_generation},
    state::{Mood, Stats},
};
use crate::{
    engine::{Colour, text::counted},
    ui::{RenderOptions, layout, widgets},
};

pub(super) fn hearts(look: RenderOptions, colour: Colour, count: u32) -> String {
    let full = count as usize;
    look.paint(colour, "♥".repeat(full)) + &look.dim("·".repeat(5 - full))
}

/// Six rows, to fill the pet's screen.
pub(super) fn card(stats: &Stats, look: RenderOptions) -> Vec<String> {
    let row = |label: &str, meter: String, aside: String| {
        format!(" {label:<11}{}{aside}", layout::pad(&meter, 7))
    };
    let bar = |label: &str, colour, value| {
        format!(
            " {label:<11}{} {value}",
            widgets::bar(look, colour, value, 100, 16)
        )
    };
    let heart = |colour, count| hearts(look, colour, count);
    let age = counted(stats.age_days, "day");
    let (form, stage, kind) = (&stats.form, stats.stage, stats.kind);
    vec![
        format!(" {form}: {stage} {kind}, {}", look.bold(stats.mood)),
        row(
            "Hunger",
            heart(Colour::Orange, stats.hunger),
            format!("Age {age}"),
        ),
        row(
            "Happiness",
            heart(Colour::Pink, stats.happiness),
            format!("Weight {}", stats.weight),
        ),
        row(
            "Discipline",
            heart(Colour::Sky, stats.discipline),
            format!("Money ${}", stats.money),
        ),
        bar("Energy", Colour::Yellow, stats.energy),
        bar(
            "Health",
            widgets::health_colour(stats.health, 100),
            stats.health,
        ),
    ]
}

pub(super) fn sentences(stats: &Stats) -> Vec<String> {
    let (name, form, stage, kind) = (&stats.name, &stats.form, stats.stage, stats.kind);
    let (hunger, happiness, discipline) = (stats.hunger, stats.happiness, stats.discipline);
    let (energy, health, weight) = (stats.energy, stats.health, stats.weight);
    let (mood, money, clock) = (stats.mood, stats.money, stats.clock);
    let (age, poops) = (
        counted(stats.age_days, "day"),
        counted(stats.poops, "dropping"),
    );
    let (name, stars) = (
        with_generation(name.as_str(), stats.generation),
        counted(stats.stars, "star"),
    );
    vec![
        format!("{name} the {form} ({stage} {kind}). Mood: {mood}."),
        format!(
            "Hunger {hunger}/5 (5 is full), happiness {happiness}/5, discipline {discipline}/5."
        ),
        format!("Energy {energy}/100, health {health}/100, weight {weight}."),
        format!("Age {age}, money ${money}, {stars}, {poops}, clock {clock}."),
    ]
}

pub(super) fn face_and_mood(stats: &Stats) -> (&'static str, Colour, &'static str) {
    match stats.mood {
        _ if !stats.alive => ("(-_-)", Colour::Grey, "gone"),
        _ if stats.sitter => ("(^_^)", Colour::Sky, "with the sitter"),
        Mood::Sick => ("(x~x)", Colour::Red, "sick"),
        _ if stats.asleep => ("(-.-)", Colour::Sky, "asleep"),
        Mood::Hungry => ("(OoO)", Colour::Orange, "hungry"),
        Mood::Bored => ("(._.)", Colour::Yellow, "bored"),
        Mood::Sleepy => ("(uou)", Colour::Sky, "sleepy"),
        Mood::Content => ("(^v^)", Colour::Green, "content"),
    }
}

pub fn state_in_words(stats: &Stats) -> &'static str {
    face_and_mood(stats).2
}

pub fn death_line(stats: &Stats, look: RenderOptions) -> String {
    let (name, age) = (inert(&stats.name), counted(stats.age_days, "day"));
    look.paint(Colour::Orange, format!("{name} has died, aged {age}."))
}

/// One `@` for each dropping, up to four.
pub(super) fn mess(stats: &Stats) -> String {
    "@".repeat(if stats.alive {
        stats.poops.min(4) as usize
    } else {
        0
    })
}

/// `Tom (OoO) hungry ! @@`; in plain words, `Tom: hungry, calling, 2 droppings`.
pub fn status_line(stats: &Stats, look: RenderOptions) -> String {
    let (face, colour, state) = face_and_mood(stats);
    let (name, poops) = (
        inert(&stats.name),
        if stats.alive { stats.poops } else { 0 },
    );
    let (mut parts, separator) = match look.is_plain() {
        true => (vec![format!("{name}: {state}")], ", "),
        false => (
            vec![format!("{name} {} {state}", look.paint(colour, face))],
            " ",
        ),
    };
    let (call, mess) = match look.is_plain() {
        true => ("calling".to_owned(), counted(poops, "dropping")),
        false => ("!".to_owned(), mess(stats)),
    };
    parts.extend(stats.calling.then_some(call));
    parts.extend((poops > 0).then_some(mess));
    parts.join(separator)
}
