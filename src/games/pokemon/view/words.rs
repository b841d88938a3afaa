//! A battle's events in words. Pokémon faint; nothing worse ever happens to them.

use crate::{
    content::Id,
    engine::{Colour, text::counted},
    games::pokemon::{
        Cause, Event, Hit, Outcome,
        battle::Side,
        data::{Ailment, BattleData, Multiplier, RuleSet, Stat},
    },
    ui::{Medium, RenderOptions, layout},
};

const ROOMY_COLUMNS: usize = 80;
/// An advantage and a disadvantage cancel out to within this percentage.
const ABOUT_EVEN: u32 = 10;

/// Tells the two apart, even when they are the same species.
pub fn who(side: Side, name: &str) -> String {
    match side {
        Side::Player => name.to_owned(),
        Side::Foe => format!("Foe {name}"),
    }
}

pub fn tell(data: &BattleData, rules: RuleSet, event: &Event, look: RenderOptions) -> Vec<String> {
    let line = match *event {
        Event::BattleStart { .. } | Event::Dice { .. } | Event::Position { .. } => {
            return Vec::new();
        }
        Event::Turn { .. } if look.medium == Medium::Screen => return Vec::new(),
        Event::Turn { number } => look.dim(format_args!("Turn {number}")),
        Event::Hit(hit) => return tell_hit(data, rules, &hit, look),
        Event::Use { side, name, used } => uses(data, side, name, used, look),
        Event::Miss {
            side,
            attacker,
            used,
        } => uses(data, side, attacker, used, look) + " It missed.",
        Event::NothingHappened { .. } => "  But nothing happened.".to_owned(),
        Event::Skip { side, name, cause } => format!("{} {}", who(side, name), skips(cause)),
        Event::Stat {
            side,
            name,
            stat,
            change,
            value,
        } => {
            let verb = if change > 0 { "rose" } else { "fell" };
            let unit = if stat == Stat::Accuracy { "%" } else { "" };
            let who = who(side, name);
            match (rules, stat) {
                (RuleSet::Open, Stat::Accuracy) => {
                    format!("  {who}'s die {verb} by 1, while it stays out.")
                }
                (RuleSet::Open, _) => format!(
                    "  {who}'s {stat} {verb} by {}.",
                    counted(change.unsigned_abs(), "stage")
                ),
                _ => format!("  {who}'s {stat} {verb} to {value}{unit}."),
            }
        }
        Event::PartySpeed {
            side: Side::Player, ..
        } => "  Your whole party sped up.".to_owned(),
        Event::PartySpeed { .. } => "  The foe sped up.".to_owned(),
        Event::Block { side, name } => format!("  {} lost its footing.", who(side, name)),
        Event::Immune { side, name } => format!("  It has no effect on {}.", who(side, name)),
        Event::Seeded { side, name } => format!("  {} was seeded!", who(side, name)),
        Event::Transform { side, name, into } => format!("  {} became {into}!", who(side, name)),
        Event::Guard { side, name } => {
            look.paint(Colour::Sky, format!("{} guards.", who(side, name)))
        }
        Event::Charm { side, name } => {
            let whose = if side == Side::Player {
                "Your"
            } else {
                "The foe's"
            };
            format!("{whose} {} glows.", look.paint(Colour::Violet, name))
        }
        Event::Rule { name, .. } => format!("{} takes effect.", look.paint(Colour::Orange, name)),
        Event::Hint { ref answer, chance } => {
            let odds = chance.map(|chance| format!(" About {chance}% to win."));
            format!("Hint: {}.{}", look.bold(answer), odds.unwrap_or_default())
        }
        Event::Review {
            turn: Some(turn),
            played: Some(ref played),
            better: Some(ref better),
            cost,
            ..
        } => {
            let gain = match cost {
                0 => "saved HP".to_owned(),
                _ => format!("added {cost}% to your odds"),
            };
            format!("Turn {turn} cost the most: {better}, not {played}, would have {gain}.")
        }
        Event::Review { .. } => "No one turn cost you much.".to_owned(),
        Event::Drafted {
            name,
            cost,
            budget_left,
            ..
        } => {
            format!(
                "{} joins, for {cost}. {budget_left} left to spend.",
                look.bold(name)
            )
        }
        Event::Heal {
            side,
            name,
            cause,
            amount,
            ..
        } => {
            let (who, amount) = (who(side, name), look.paint(Colour::Green, amount));
            match cause {
                Cause::Potion => format!("{who} drank up and regained {amount} HP."),
                Cause::Drain => format!("  {who} drained {amount} HP."),
                _ => format!("  {who} regained {amount} HP."),
            }
        }
        Event::Sap {
            side,
            name,
            cause,
            amount,
            ..
        } => match cause {
            Cause::Ailment(it) => format!("{} lost {amount} HP to the {it}.", who(side, name)),
            Cause::Seeds => format!("{} lost {amount} HP to the seeds.", who(side, name)),
            Cause::Charm => format!("  {} lost {amount} HP.", who(side, name)),
            _ => format!("  {} lost {amount} HP to the recoil.", who(side, name)),
        },
        Event::Status {
            side, name, status, ..
        } => {
            let news = format!("  {} {}!", who(side, name), falls_ill(status));
            look.paint(Colour::Orange, news)
        }
        Event::StatusEnd {
            side, name, status, ..
        } => {
            format!("{} {}.", who(side, name), gets_better(status))
        }
        Event::Switch {
            side: Side::Player,
            ref pokemon,
        } => format!("Go, {}!", pokemon.name),
        Event::Switch { ref pokemon, .. } => format!("The foe sent out {}!", pokemon.name),
        Event::Faint { side, name } => look.bold(format!("{} fainted!", who(side, name))),
        Event::BattleEnd { result, turns, .. } => {
            return Vec::from_iter(ending(result, turns, look));
        }
        Event::Experience { name, gained } => format!("{name} gained {gained} experience."),
        Event::LevelUp { name, level } => {
            look.shout(Colour::Cyan, format!("{name} grew to level {level}!"))
        }
        Event::Tally {
            ref name,
            wins,
            losses,
            draws,
            streak,
        } => {
            let whose = name
                .as_ref()
                .map_or("So far".to_owned(), |it| format!("{it}'s record"));
            let mut counts = vec![counted(wins, "win"), counted(losses, "loss")];
            counts.extend((draws > 0).then(|| counted(draws, "draw")));
            counts.extend((streak > 1).then(|| format!("{streak} in a row")));
            format!("{whose}: {}.", counts.join(", "))
        }
    };
    vec![line]
}

fn uses(data: &BattleData, side: Side, name: &str, used: &str, look: RenderOptions) -> String {
    let colour = data.type_colour(&data.moves[&Id::new(used)].kind);
    format!("{} used {}!", who(side, name), look.shout(colour, used))
}

/// On one line if it fits, else with the working on a line of its own.
fn tell_hit(data: &BattleData, rules: RuleSet, hit: &Hit, look: RenderOptions) -> Vec<String> {
    let used = uses(data, hit.side, hit.attacker, hit.used, look);
    let damage = format!("{} damage.", look.bold(hit.damage));
    let (factors, remarks) = (factors(data, hit), remarks(hit, look));
    let brief = format!("{used} {damage}{remarks}");
    let on_screen = look.medium == Medium::Screen;
    // The board has shown this figure already, and has few rows to spare.
    if on_screen && rules == RuleSet::Open {
        return vec![brief];
    }
    let mut lines = vec![format!("{used} {factors} = {damage}{remarks}")];
    // A small screen has a row for each side's move, and a second would push the first off it.
    if on_screen && look.width < ROOMY_COLUMNS {
        lines.extend([brief, format!("{used} {factors} = {damage}")]);
    }
    match lines.into_iter().find(|it| layout::width(it) <= look.width) {
        Some(line) => vec![line],
        None => vec![used + &remarks, format!("  {factors} = {damage}")],
    }
}

fn factors(data: &BattleData, hit: &Hit) -> String {
    let critical = Multiplier::percent(data.rules.full_only.critical.get());
    let others = [
        ((hit.critical == Some(true)).then_some(critical), ""),
        (hit.same_type, " same type"),
        (hit.defence, " defence"),
        (hit.charms, " charms"),
        (hit.guarded, " guard"),
    ];
    let others = others.map(|(factor, name)| factor.map(|it| format!(" × {it}{name}")));
    let others: String = others.into_iter().flatten().collect();
    let (roll, power, attack, kind) = (hit.roll, hit.power, hit.attack, hit.effectiveness);
    format!("{roll} × {power} × {attack} × {kind}{others}")
}

pub fn is_super(hit: &Hit) -> bool {
    hit.effectiveness > Multiplier::percent(100 + ABOUT_EVEN)
}

fn remarks(hit: &Hit, look: RenderOptions) -> String {
    let critical = (hit.critical == Some(true)).then(|| look.shout(Colour::Yellow, " Critical!"));
    let guarded = hit.guarded.map(|_| look.paint(Colour::Sky, " Guarded."));
    let kind = match hit.effectiveness {
        Multiplier::ZERO => Some(look.dim(" It had no effect.")),
        _ if is_super(hit) => Some(look.shout(Colour::Green, " It's super effective!")),
        less if less < Multiplier::percent(100 - ABOUT_EVEN) => {
            Some(look.dim(" It's not very effective."))
        }
        _ => None,
    };
    [critical, guarded, kind].into_iter().flatten().collect()
}

/// A catch is told by the ball that made it.
fn ending(result: Outcome, turns: u32, look: RenderOptions) -> Option<String> {
    let turns = counted(turns, "turn");
    Some(match result {
        Outcome::Win => look.shout(Colour::Green, format!("You win, in {turns}!")),
        Outcome::Lose => look.shout(Colour::Red, format!("You lose, after {turns}.")),
        Outcome::Draw => look.shout(Colour::Yellow, format!("It's a draw, after {turns}.")),
        Outcome::Fled => "You got away safely.".to_owned(),
        Outcome::Caught => return None,
    })
}

fn skips(cause: Cause) -> &'static str {
    match cause {
        Cause::Charging => "is gathering its strength...",
        Cause::Recharging => "has to catch its breath.",
        Cause::Blocked => "stumbled, and its attack failed.",
        Cause::Ailment(Ailment::Sleep) => "is fast asleep.",
        Cause::Ailment(Ailment::Freeze) => "is frozen solid.",
        Cause::Ailment(Ailment::Confusion) => "is confused, and tripped over.",
        Cause::Ailment(_) => "can't move.",
        _ => "waits.",
    }
}

fn falls_ill(ailment: Ailment) -> &'static str {
    match ailment {
        Ailment::Burn => "was burned",
        Ailment::Poison => "was poisoned",
        Ailment::Paralysis => "was paralysed",
        Ailment::Sleep => "fell asleep",
        Ailment::Freeze => "was frozen",
        Ailment::Confusion => "became confused",
    }
}

fn gets_better(ailment: Ailment) -> &'static str {
    match ailment {
        Ailment::Sleep => "woke up",
        Ailment::Freeze => "thawed out",
        Ailment::Confusion => "came to its senses",
        Ailment::Burn | Ailment::Poison | Ailment::Paralysis => "is cured",
    }
}
