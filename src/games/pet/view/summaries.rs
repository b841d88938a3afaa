//! The tellings that take more than a sentence: the shop window, a homecoming, a farewell.

use crate::engine::text::{counted, list};
use crate::games::pet::{
    data::PetData,
    prompts::{duration_text, outlook_text},
    state::{AlbumPage, Cause, MemorialEntry, Outlook, Pet, ShopItem, Stats},
};

/// What the menu leaves out, because it cannot be bought.
pub(super) fn unavailable_items(wares: &[ShopItem], money: u32) -> Vec<String> {
    let sold_out = wares.iter().filter(|item| item.sold_out);
    let too_dear = wares
        .iter()
        .filter(|item| !item.sold_out && item.price > money);
    let lines = [
        ("Sold Out", list(sold_out.map(|item| &item.name), "and")),
        (
            "Save up for",
            list(
                too_dear.map(|w| format!("{} (${})", w.name, w.price)),
                "and",
            ),
        ),
    ];
    let lines = lines.into_iter().filter(|(_, names)| !names.is_empty());
    lines
        .map(|(label, names)| format!("{label}: {names}."))
        .collect()
}

pub(super) fn absence_summary(seconds: u64, before: &Stats, after: &Stats) -> Vec<String> {
    let meters = [
        ("hunger", before.hunger, after.hunger),
        ("happiness", before.happiness, after.happiness),
        ("health", before.health, after.health),
    ];
    let moved = meters
        .iter()
        .filter(|(_, from, to)| after.alive && from != to);
    let moved = list(
        moved.map(|(meter, from, to)| format!("{meter} from {from} to {to}")),
        "and",
    );
    let away = format!("You were away for {}.", duration_text(seconds));
    let meanwhile = (!moved.is_empty()).then(|| format!("That took {moved}."));
    [away].into_iter().chain(meanwhile).collect()
}

pub(super) fn goodbye(pet: &Pet, outlook: Outlook) -> Vec<String> {
    let name = &pet.name;
    let parting = if pet.restless {
        format!("{name} waves from the dark. It has slept enough, and wants the light on.")
    } else if pet.is_asleep() {
        format!("You tiptoe away. Sweet dreams, {name}.")
    } else if outlook.kept_up {
        format!("{name} is left up past its bedtime. At night, put the light out first.")
    } else {
        format!("{name} waves goodbye.")
    };
    let mut lines = vec![parting];
    lines.push(match pet.sitter {
        true => "Time stays stopped, until you send the sitter home.".to_owned(),
        false => outlook_text(name, outlook),
    });
    let offer = "Away for longer? The sitter stops time. Come back and type: exit with sitter";
    lines.extend(outlook.safe_seconds.map(|_| offer.to_owned()));
    lines
}

pub(super) fn farewell(pet: &MemorialEntry) -> Vec<String> {
    let why = match pet.cause {
        Cause::Diet => "Too much of the wrong food took the last of its health.",
        Cause::Weakness => "Hunger or sickness took the last of its health.",
        Cause::Neglect => "It was hungry or sick for too long.",
        Cause::Retired => "It had earned its rest.",
    };
    let name = &pet.name;
    vec![
        format!("{name} curled up, and has gone to live among the stars."),
        why.to_owned(),
        format!("The memorial will always keep a place for {name}."),
    ]
}

pub(super) fn memorial_line(pet: &MemorialEntry) -> String {
    let MemorialEntry {
        name, form, kind, ..
    } = pet;
    let age = counted(pet.age_days, "day");
    match pet.cause {
        Cause::Retired => format!("{name} the {form} retired to the seaside, aged {age}."),
        _ => format!("{name} the {form}, a dear {kind}, aged {age}."),
    }
}

/// What the album says of a form, or its hint at one.
pub(super) fn album_text(data: &PetData, page: &AlbumPage) -> String {
    match (&page.form, &page.hint) {
        (Some(form), _) => data.portrait(form).about.clone(),
        (None, Some(hint)) => hint.clone(),
        (None, None) => "Nobody knows how this one comes about.".to_owned(),
    }
}
