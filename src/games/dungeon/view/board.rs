//! The board: what each monster will do now and next, and what each reply would do to it.

use super::effects;
use crate::{
    engine::Colour,
    games::dungeon::{
        data::IntentKind,
        event::{Board, Intent, Threat},
        state::Condition,
    },
    ui::{RenderOptions, layout, widgets},
};

const NAME_WIDTH: usize = 24;
const BAR_WIDTH: usize = 22;

fn colour_of(kind: IntentKind) -> Colour {
    match kind {
        IntentKind::Attack => Colour::Sand,
        IntentKind::Heavy => Colour::Red,
        IntentKind::Spell => Colour::Violet,
        IntentKind::Counter => Colour::Orange,
        IntentKind::Mirror => Colour::Sky,
        IntentKind::Open => Colour::Green,
    }
}

/// `HEAVY 18-30`: the harm that gets through the hero's protection.
fn tag(intent: &Intent, look: RenderOptions) -> String {
    let harm = intent.otherwise.or(intent.harm).map(|it| format!(" {it}"));
    let kind = intent.kind.to_string().to_uppercase();
    look.shout(colour_of(intent.kind), kind + &harm.unwrap_or_default())
}

/// What will happen, and never what to do about it.
fn forecast(intent: &Intent, look: RenderOptions) -> String {
    let mut parts = Vec::from_iter(effects::besides_blows(intent.does));
    if let Some(last) = parts.last_mut().filter(|_| intent.shared) {
        last.push_str(" for both");
    }
    parts.extend(match intent.kind {
        IntentKind::Attack | IntentKind::Heavy => None,
        IntentKind::Spell => intent
            .breaks_at
            .map(|harm| format!("{harm} harm breaks it")),
        IntentKind::Counter => Some("only if you strike it".to_owned()),
        IntentKind::Mirror => Some(match intent.harm {
            Some(harm) => format!("reflects abilities for {harm}"),
            None => "reflects abilities".to_owned(),
        }),
        IntentKind::Open => Some("takes double".to_owned()),
    });
    parts.insert(0, tag(intent, look));
    parts.join(", ")
}

/// What is left of a blow that `defend` would lessen.
fn defended(threat: &Threat) -> Option<String> {
    use IntentKind::{Attack, Heavy, Mirror};
    let is_blow = matches!(threat.now.kind, Attack | Heavy | Mirror) && threat.now.harm.is_some();
    (is_blow && !threat.condition.stunned).then(|| format!("(defend: {})", threat.defended))
}

/// `1b:3-8`, `2b:7-12`, and then each gadget that does harm. What the pool cannot pay for is dim.
fn replies(board: &Board, threat: &Threat, look: RenderOptions) -> Vec<String> {
    let letter = threat.letter.map(String::from).unwrap_or_default();
    let figures = board.replies.iter().zip(&threat.takes);
    let cells = figures.filter_map(|(reply, harm)| {
        let key = match reply.number {
            Some(number) => format!("{number}{letter}:"),
            None if harm.high == 0 => return None,
            None => format!("{}:", reply.answer.trim_start_matches("use ")),
        };
        let harm = if harm.high == 0 {
            "0".to_owned()
        } else {
            harm.to_string()
        };
        Some(match reply.cost <= board.pool {
            true => look.paint(Colour::Cyan, key) + &harm,
            false => look.dim(key + &harm),
        })
    });
    cells.collect()
}

/// `burn 3, stunned`, or nothing.
pub fn condition(condition: Condition, look: RenderOptions) -> String {
    let Condition {
        might,
        guard,
        burn,
        stunned,
        shield,
        alert,
    } = condition;
    let parts = [
        (shield > 0, Colour::Sky, format!("shield {shield}")),
        (burn > 0, Colour::Orange, format!("burn {burn}")),
        (stunned, Colour::Yellow, "stunned".to_owned()),
        (alert, Colour::Yellow, "stun-proof".to_owned()),
        (might > 0, Colour::Pink, format!("rally {might}")),
        (might < 0, Colour::Violet, format!("weak {}", -might)),
        (guard > 0, Colour::Sky, format!("guard {guard}")),
        (guard < 0, Colour::Violet, format!("exposed {}", -guard)),
    ];
    let shown = parts.into_iter().filter(|(holds, ..)| *holds);
    Vec::from_iter(shown.map(|(_, colour, text)| look.paint(colour, text))).join(", ")
}

pub fn clock(board: &Board, look: RenderOptions) -> String {
    match board.anger {
        0 => format!("Turn {}", board.turn),
        anger => look.paint(Colour::Red, format!("Turn {}, anger +{anger}%", board.turn)),
    }
}

fn lettered(threat: &Threat, look: RenderOptions) -> String {
    let letter = threat
        .letter
        .map(|it| look.shout(Colour::Cyan, format!("{it} ")));
    letter.unwrap_or_default() + &look.bold(layout::clip(threat.monster.as_str(), NAME_WIDTH))
}

/// A name and a bar that line up with the others.
pub fn bar(name: &str, hp: u32, max_hp: u32, look: RenderOptions) -> String {
    let name = layout::pad(&format!("{name} "), NAME_WIDTH);
    name + &widgets::health_bar(look, hp, max_hp, BAR_WIDTH)
}

/// `hp` is where its bar stands, which lags behind the blows.
pub fn card(board: &Board, threat: &Threat, hp: u32, look: RenderOptions) -> Vec<String> {
    let row = |label, text: &str| format!("  {} {text}", look.dim(label));
    // What the row has no room for is left out, so that it never costs the board its layout.
    let with = |row: String, more: String| {
        let longer = format!("{row} {more}");
        if layout::fits(&longer, look.width) {
            longer
        } else {
            row
        }
    };
    let mut moves = replies(board, threat, look);
    let gadgets = moves.split_off(board.replies.iter().filter_map(|it| it.number).count());
    let mut rows = vec![
        bar(&lettered(threat, look), hp, threat.foe.max_hp, look),
        defended(threat)
            .into_iter()
            .fold(row("now ", &forecast(&threat.now, look)), with),
        row("next", &forecast(&threat.next, look)),
        gadgets
            .into_iter()
            .fold(row("you ", &moves.join(" ")), with),
    ];
    let marks = condition(threat.condition, look);
    let has_room = |row: &&mut String| layout::fits(&format!("{row}  {marks}"), look.width);
    match rows.iter_mut().find(has_room) {
        _ if marks.is_empty() => {}
        Some(row) => *row = layout::spread(row, &marks, look.width),
        None => rows.push(row("    ", &marks)),
    }
    rows
}

/// For the smallest screens.
pub fn brief(threat: &Threat, hp: u32, look: RenderOptions) -> String {
    let letter = threat.letter.map(|it| format!("{it} ")).unwrap_or_default();
    let (now, next) = (tag(&threat.now, look), tag(&threat.next, look));
    format!("{letter}HP {hp} {now} > {next}")
}

/// Where there is no scene to show it.
pub fn words(board: &Board, pool: &str, look: RenderOptions) -> Vec<String> {
    let standing = |who: String, hp, max_hp, marks| match condition(marks, look).as_str() {
        "" => format!("{who}: {hp}/{max_hp} HP"),
        marks => format!("{who}: {hp}/{max_hp} HP, {marks}"),
    };
    let hero = standing(
        "You".to_owned(),
        board.hero.hp,
        board.hero.max_hp,
        board.condition,
    );
    let (clock, points) = (clock(board, look), board.pool);
    let mut rows = vec![format!("{clock}. {hero}, {points} {pool}.")];
    for it in &board.foes {
        let lessened = defended(it).map(|it| format!(" {it}")).unwrap_or_default();
        rows.extend([
            standing(lettered(it, look), it.foe.hp, it.foe.max_hp, it.condition) + ".",
            format!("  Now: {}{lessened}.", forecast(&it.now, look)),
            format!("  Next: {}.", forecast(&it.next, look)),
            format!(
                "  Your harm, by move: {}.",
                replies(board, it, look).join(" ")
            ),
        ]);
    }
    rows
}
