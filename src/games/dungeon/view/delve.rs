//! The delve as words: intents, encounters, and how it ends.

use super::pages::{class_bonus, item_stats, perks};
use crate::{
    engine::Colour,
    games::dungeon::{
        data::{EncounterKind, ItemKind, Perk},
        event::{EncounterInfo, OptionInfo, PayoffInfo, Record},
        mode::Setting,
        state::StateView,
    },
    ui::{RenderOptions, layout, widgets},
};

pub fn payoff(payoff: &PayoffInfo) -> String {
    let change = |amount: i32, of| (amount != 0).then(|| format!("{amount:+} {of}"));
    let item = payoff.item.as_ref().map(|info| info.item.to_string());
    let parts = [
        change(payoff.hp, "HP"),
        change(payoff.gold, "gold"),
        perks(&payoff.perks),
        item,
    ];
    let parts = Vec::from_iter(parts.into_iter().flatten());
    if parts.is_empty() {
        "nothing".to_owned()
    } else {
        parts.join(", ")
    }
}

pub fn colour_of(kind: EncounterKind) -> Colour {
    match kind {
        EncounterKind::Chest => Colour::Yellow,
        EncounterKind::Shrine => Colour::Cyan,
        EncounterKind::Trap => Colour::Red,
    }
}

pub fn encounter(encounter: &EncounterInfo, state: StateView, look: RenderOptions) -> Vec<String> {
    let is_chest = encounter.kind == EncounterKind::Chest;
    let worth = |option: &OptionInfo| match (&option.gives.item, &option.otherwise) {
        (Some(gear), _) if is_chest => {
            let facts = [
                item_stats(state.world, gear),
                class_bonus(&state.world.items[&gear.item]),
            ];
            Vec::from_iter(facts.into_iter().flatten()).join(", ")
        }
        (_, Some(bad)) => format!(
            "{}% for {}; or else {}",
            option.chance,
            payoff(&option.gives),
            payoff(bad)
        ),
        _ => payoff(&option.gives),
    };
    let mut rows = Vec::new();
    if is_chest {
        let offered = |kind| {
            encounter
                .options
                .iter()
                .any(|it| it.gives.item.as_ref().is_some_and(|gear| gear.kind == kind))
        };
        let worn = [
            (ItemKind::Weapon, &state.hero.weapon),
            (ItemKind::Armour, &state.hero.armour),
        ];
        rows.extend(
            worn.into_iter()
                .filter(|&(kind, _)| offered(kind))
                .map(|(_, id)| {
                    look.dim(format!(
                        "Yours: {}",
                        item_stats(state.world, &state.item_info(id, 1)).unwrap_or_default()
                    ))
                }),
        );
    } else {
        let colour = colour_of(encounter.kind);
        rows.push(format!(
            "{} {}",
            look.shout(colour, format!("{}.", encounter.name)),
            encounter.text
        ));
    }
    let options = (1u32..).zip(&encounter.options);
    for (number, option) in options {
        let relic = option
            .gives
            .item
            .as_ref()
            .and_then(|it| state.world.items[&it.item].relic.as_ref());
        let family = relic.and_then(|it| it.family.as_ref()).filter(|_| is_chest);
        let family = family
            .map(|it| look.dim(format!(" ({it})")))
            .unwrap_or_default();
        rows.push(format!(
            "{number} {}{family}: {}",
            look.bold(&option.name),
            worth(option)
        ));
    }
    let mut perks = encounter
        .options
        .iter()
        .flat_map(|it| it.gives.perks.iter());
    if perks.any(|(&perk, _)| perk == Perk::Riposte) {
        rows.push(look.dim(Perk::RIPOSTE_TEXT));
    }
    // A name alone says nothing of a relic or a gadget.
    let gifts = encounter
        .options
        .iter()
        .filter_map(|it| it.gives.item.as_ref());
    let mut gifts = Vec::from_iter(gifts.filter(|it| !is_chest && it.heals.is_none()));
    gifts.dedup_by_key(|it| &it.item);
    rows.extend(gifts.into_iter().filter_map(|gift| {
        Some(look.dim(format!("{}: {}", gift.item, item_stats(state.world, gift)?)))
    }));
    rows
}

/// From the fullest to the barest.
pub fn banners(record: &Record, setting: &Setting, look: RenderOptions) -> Vec<Vec<String>> {
    let (colour, art, words) = match record.won {
        true => (Colour::Yellow, &setting.won_banner, "VICTORY"),
        false => (Colour::Red, &setting.lost_banner, "YOU ARE DEAD"),
    };
    let big = layout::centre_block(&look.art(colour, art), look.width.min(80));
    vec![big, vec![look.shout(colour, words)]]
}

pub fn epitaph(record: &Record, look: RenderOptions) -> Vec<String> {
    let Record {
        name,
        race,
        class,
        level,
        floor,
        score,
        epitaph,
        ..
    } = record;
    let hero = format!("{}, level {level} {race} {class}", look.bold(name));
    let fate = match &record.killer {
        Some(killer) => format!(
            "{} {hero}, fell to {killer} on floor {floor}.",
            look.shout(Colour::Red, "YOU ARE DEAD.")
        ),
        None => format!(
            "{} {hero}, beat all {floor} floors.",
            look.shout(Colour::Yellow, "VICTORY!")
        ),
    };
    vec![
        fate,
        format!(
            "\"{epitaph}\"  {}",
            look.shout(Colour::Yellow, format!("Score {score}"))
        ),
    ]
}

/// `latest` is picked out.
pub fn heroes(records: &[Record], latest: Option<&Record>, look: RenderOptions) -> Vec<String> {
    let widest =
        |cell: fn(&Record) -> String| layout::widest(&Vec::from_iter(records.iter().map(cell)));
    let (names, classes) = (
        widest(|it| it.name.to_string()),
        widest(|it| it.class.to_string()),
    );
    let row = |record: &Record| {
        let fate = record.killer.as_ref().map_or("won".to_owned(), |killer| {
            format!("floor {}, {killer}", record.floor)
        });
        if look.is_plain() {
            return format!(
                "{} the {}: {}, {fate}.",
                record.name, record.class, record.score
            );
        }
        let (name, class) = (
            layout::pad(record.name.as_str(), names),
            layout::pad(record.class.as_str(), classes),
        );
        let mut row = format!("{:>6}  {name}  {class}  {fate}", record.score);
        if !layout::fits(&row, look.width) {
            row = format!(
                "{:>6}  {name}  {class}  floor {}",
                record.score, record.floor
            );
        }
        let row = layout::clip(&row, look.width);
        if latest == Some(record) {
            look.shout(Colour::Yellow, row)
        } else {
            row
        }
    };
    std::iter::once(widgets::heading(look, "Past heroes", ""))
        .chain(records.iter().map(row))
        .collect()
}
