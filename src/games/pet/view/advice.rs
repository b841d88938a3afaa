//! The few answers that matter now, which lead the help.

use crate::games::pet::{
    data::ProductKind,
    state::{Call, Screen, Sleep, Visit},
};

const MOST: usize = 3;

/// Each is an answer as it can be typed, and why. The most pressing comes first.
pub(super) fn advice(visit: &Visit) -> Vec<(String, &'static str)> {
    let (pet, diary, rules) = (&visit.save.pet, &visit.save.diary, visit.rules());
    if !matches!(visit.screen, Screen::Menu(_)) {
        return Vec::new();
    } else if pet.sleep == Sleep::LightOff {
        return vec![
            ("light".to_owned(), "to wake it"),
            ("exit".to_owned(), "to let it be"),
        ];
    }
    let is_wanted = |it: &ProductKind| match it {
        ProductKind::Toy => pet.aids.toys == 0,
        it => matches!(it, ProductKind::Feeder | ProductKind::Tray),
    };
    let mut aids = visit
        .market()
        .into_iter()
        .filter(|it| it.price <= pet.money.get());
    let aid = aids.find(|it| is_wanted(&visit.data.market[&it.name].kind));
    let buy = aid.map(|it| format!("buy {}", it.name.as_str().to_lowercase()));
    let is_whim = pet.call(rules) == Some(Call::Nothing);
    let all = [
        (pet.sitter, "sitter off", "to let time pass"),
        (pet.sick, "medicine", "it is sick"),
        (
            pet.hunger < rules.satisfied_at,
            "feed rice bowl",
            "it could eat",
        ),
        (pet.poops.get() > 0, "clean", "there is a mess"),
        (is_whim, "discipline", "it calls for nothing"),
        (
            pet.is_night() && !pet.is_asleep(),
            "sleep",
            "it is past bedtime",
        ),
        (diary.visitor.is_some(), "greet", "you have a visitor"),
        (
            pet.happiness < rules.satisfied_at,
            "play left or right",
            "for fun and money",
        ),
        (
            buy.is_some(),
            buy.as_deref().unwrap_or_default(),
            "to help while you are out",
        ),
        (diary.wish.is_some(), "wish", "granting it earns a star"),
        (true, "hug", "all is well"),
    ];
    // A pack may have taken an answer away.
    let due = all
        .into_iter()
        .filter(|&(is_due, answer, _)| is_due && visit.read(answer).is_ok());
    due.take(MOST)
        .map(|(_, answer, why)| (answer.to_owned(), why))
        .collect()
}
