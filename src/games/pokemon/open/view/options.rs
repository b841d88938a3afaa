//! The words of a decision: each move with its damage, the guard, the benches and the threat.

use super::{Decision, OpenArena};
use crate::{
    content::Id,
    engine::{Colour, text::counted},
    games::pokemon::{
        battle::{BenchMember, GUARD_NUMBER, MoveOption, Position, Side},
        data::{Ailment, Multiplier},
    },
    ui::{RenderOptions, layout, widgets},
};

/// A move is running out at this many PP.
const FEW_PP: u8 = 5;
/// How much of a name is left, however little room there is.
const SHORTEST_NAME: usize = 3;
const BRIEF_WORDS: [(&str, &str); 11] = [
    (",", ""),
    ("costs ", "-"),
    ("attack ", "atk"),
    ("defence ", "def"),
    ("speed ", "spd"),
    ("die ", "die"),
    (" a turn", ""),
    (" turns", ""),
    ("1 turn", "1"),
    ("loses this turn", "stopped"),
    ("cannot guard", "no guard"),
];
/// Each is used only if the row is still too long.
const LAST_RESORTS: [(&str, &str); 3] = [("paralysis", "para"), ("then ", ""), ("hits ", "")];

impl Decision {
    fn number(&self, side: Side, number: u32, look: RenderOptions) -> String {
        let is_barred = number > GUARD_NUMBER && !self.sides[side].can_switch;
        match side == self.side && !is_barred {
            true => look.shout(Colour::Cyan, number) + " ",
            false => String::new(),
        }
    }

    /// The most that the other side could deal to the one being asked.
    fn threat(&self) -> u32 {
        let foe = &self.sides[self.side.other()];
        let most = foe.moves.iter().map(|it| it.damage).max();
        most.filter(|_| !foe.stopped).unwrap_or(0) + self.head_start(self.side.other())
    }

    pub(super) fn threat_line(&self, look: RenderOptions) -> String {
        match self.threat() {
            0 => "No hit is coming".to_owned(),
            most if most >= self.sides[self.side].hp => {
                look.shout(Colour::Red, format!("Danger: {most} is a KO"))
            }
            most => format!("Incoming: up to {}", look.bold(most)),
        }
    }

    pub(super) fn speed_line(&self) -> &'static str {
        let rank = |side: Side| (self.sides[side].goes_first, self.sides[side].speed);
        match rank(self.side).cmp(&rank(self.side.other())) {
            std::cmp::Ordering::Greater => "You move first",
            std::cmp::Ordering::Less => "You move second",
            std::cmp::Ordering::Equal => "Order: coin toss",
        }
    }

    /// Each who could come in, with the number that does it. Where names are cut to so many
    /// `letters`, full HP goes without saying.
    fn bench(&self, side: Side, letters: Option<usize>, look: RenderOptions) -> Vec<String> {
        let cell = |it: &BenchMember| {
            let name = layout::clip(&it.name, letters.unwrap_or(usize::MAX));
            let mut parts = vec![self.number(side, it.number, look) + &name];
            if letters.is_none() || it.hp < it.max_hp {
                let share = (100 * u64::from(it.hp)).div_ceil(it.max_hp.into());
                let colour = widgets::health_colour(it.hp, it.max_hp);
                parts.push(look.paint(colour, format!("{share}%")));
            }
            let letters = letters.map_or(usize::MAX, |_| SHORTEST_NAME);
            parts.extend(it.status.map(|it| layout::clip(&it.to_string(), letters)));
            parts.join(" ")
        };
        self.sides[side].bench.iter().map(cell).collect()
    }

    pub(super) fn bench_row(&self, side: Side, columns: usize, look: RenderOptions) -> String {
        let mut row = self.bench(side, None, look).join("  ");
        if (side != self.side || !self.sides[side].can_switch) && !row.is_empty() {
            row = format!("{} {row}", look.dim("Bench:"));
        }
        for letters in (SHORTEST_NAME..=10).rev() {
            if !layout::fits(&row, columns) {
                row = self.bench(side, Some(letters), look).join(" ");
            }
        }
        row
    }
}

impl OpenArena {
    /// One a row. What a move does is always told; its PP and its type, where they fit.
    pub(super) fn move_rows(
        &self,
        decision: &Decision,
        side: Side,
        columns: usize,
        look: RenderOptions,
    ) -> Vec<String> {
        let (own, target) = (&decision.sides[side], &decision.sides[side.other()]);
        let target_hp = target.hp.saturating_sub(decision.head_start(side));
        let widest = own.moves.iter().map(|it| layout::width(it.name)).max();
        let row = |(number, option): (u32, &MoveOption)| {
            let is_usable = option.pp > 0 && option.works && !own.stopped;
            let (colour, mut does) = match option.pp {
                _ if is_usable => (
                    self.data.type_colour(&Id::new(option.kind)),
                    outcome(option, target_hp, look),
                ),
                _ if own.stopped => (Colour::Grey, look.dim("not this turn")),
                0 => (Colour::Grey, look.dim("no PP left")),
                _ => (Colour::Grey, look.dim("no effect now")),
            };
            if side != decision.side {
                does = does.replace("trips the foe", "trips you");
                does = does.replace("becomes the foe", "becomes you");
                does = does.replace("foe ", "your ");
            }
            let number = decision.number(side, number, look);
            let name = look.paint(colour, option.name);
            let padded = layout::pad(&name, widest.unwrap_or(0));
            let mut row = format!("{number}{padded}  {does}");
            let mut tight = format!("{number}{name} {}", briefly(&does));
            if !layout::fits(&row, columns) {
                let mut does = briefly(&does);
                for (long, short) in LAST_RESORTS {
                    if layout::width(&number) + SHORTEST_NAME + 1 + layout::width(&does) > columns {
                        does = does.replace(long, short);
                    }
                }
                let room =
                    columns.saturating_sub(layout::width(&number) + layout::width(&does) + 1);
                row = format!(
                    "{number}{} {does}",
                    layout::clip(&name, room.max(SHORTEST_NAME))
                );
            }
            for aside in asides(option).filter(|_| is_usable && !does.is_empty()) {
                let (aside, short) = (look.dim(&aside), look.dim(aside.replace("type ", "")));
                let forms = [
                    format!("{row}, {aside}"),
                    format!("{tight} {aside}"),
                    format!("{tight} {short}"),
                ];
                if let Some(longer) = forms.into_iter().find(|it| layout::fits(it, columns)) {
                    (row, tight) = (longer, format!("{tight} {aside}"));
                }
            }
            row
        };
        (1..).zip(&own.moves).map(row).collect()
    }

    /// Of the side that is asked.
    pub(super) fn guard_cell(&self, decision: &Decision, look: RenderOptions) -> String {
        if !decision.sides[decision.side].can_guard {
            return look.dim("(cannot guard now)");
        }
        let rule = &self.data.open_rules.guard;
        let blocked = 100 - rule.lets_through.get();
        let note = look.dim(format!("blocks {blocked}%, next die +{}", rule.next_roll));
        let number = decision.number(decision.side, GUARD_NUMBER, look);
        format!("{number}guard  {note}")
    }

    /// For a transcript, or a screen reader.
    pub(super) fn decision_in_lines(
        &self,
        decision: &Decision,
        look: RenderOptions,
    ) -> Vec<String> {
        let (side, mut lines) = (decision.side, vec![String::new()]);
        for side in Side::BOTH {
            let it = &decision.sides[side];
            let mut parts = vec![
                format!("die {}", look.bold(it.roll)),
                format!("HP {}/{}", it.hp, it.max_hp),
            ];
            parts.extend(conditions(it));
            lines.push(format!(
                "{}: {}, {}.",
                self.label(side),
                it.name,
                parts.join(", ")
            ));
        }
        let mut own = self.move_rows(decision, side, usize::MAX, look);
        own.push(self.guard_cell(decision, look));
        own.extend(decision.bench(side, None, look));
        lines.extend(own.iter().map(|row| format!("  {row}")));
        lines.push(format!(
            "{}. {}.",
            decision.threat_line(look),
            decision.speed_line()
        ));
        let notes = decision.notes();
        lines.extend((!notes.is_empty()).then(|| notes.join(" ")));
        let theirs = self.move_rows(decision, side.other(), usize::MAX, look);
        let unpadded = |row: &String| Vec::from_iter(row.split_whitespace()).join(" ");
        let theirs = Vec::from_iter(theirs.iter().map(unpadded));
        lines.push(format!("Its moves: {}.", theirs.join("; ")));
        let bench = decision.bench(side.other(), None, look);
        lines
            .extend((!bench.is_empty()).then(|| format!("The other bench: {}.", bench.join(", "))));
        lines
    }
}

fn outcome(option: &MoveOption, target_hp: u32, look: RenderOptions) -> String {
    let mut parts = Vec::from_iter(match option.damage {
        0 => None,
        damage if damage >= target_hp => Some(look.shout(Colour::Green, format!("{damage} KO!"))),
        damage => Some(look.bold(damage)),
    });
    let mut effects = option.effects.clone();
    if option.costs > 0 {
        let recoil = effects.iter().position(|it| it == "recoil");
        let word = recoil.map_or("costs".to_owned(), |at| effects.remove(at));
        parts.push(look.paint(Colour::Orange, format!("{word} {}", option.costs)));
    }
    parts.extend(effects);
    parts.extend((option.accuracy < 100).then(|| format!("hits {}%", option.accuracy)));
    parts.join(", ")
}

fn asides(option: &MoveOption) -> impl Iterator<Item = String> {
    let is_typed = option.power > 0 && option.effectiveness != Multiplier::ONE;
    let pp = (option.pp <= FEW_PP).then(|| format!("{} PP", option.pp));
    let kind = is_typed.then(|| format!("type ×{}", option.effectiveness));
    pp.into_iter().chain(kind)
}

/// For a row that is too short for the words in full.
pub(super) fn briefly(words: &str) -> String {
    let shorten = |words: String, &(long, short): &(&str, &str)| words.replace(long, short);
    BRIEF_WORDS.iter().fold(words.to_owned(), shorten)
}

pub(super) fn ailment_in_words(ailment: Ailment) -> &'static str {
    match ailment {
        Ailment::Burn => "burned",
        Ailment::Poison => "poisoned",
        Ailment::Paralysis => "paralysed",
        Ailment::Sleep => "asleep",
        Ailment::Freeze => "frozen",
        Ailment::Confusion => "confused",
    }
}

/// Its ailment and stages, in words.
pub(super) fn conditions(it: &Position) -> Vec<String> {
    let ailment = it.status.map(ailment_in_words);
    let lasting = it
        .status_turns
        .map(|turns| format!(" {}", counted(turns, "turn")));
    let toll = |hp| match hp {
        0 => String::new(),
        _ => format!(" -{hp} a turn"),
    };
    let figures = lasting.unwrap_or_default() + &toll(it.status_costs);
    let mut words = Vec::from_iter(ailment.map(|word| word.to_owned() + &figures));
    let is_out_cold = matches!(it.status, Some(Ailment::Sleep | Ailment::Freeze));
    words.extend((it.stopped && !is_out_cold).then(|| "loses this turn".to_owned()));
    words.extend(it.seeded.then(|| format!("seeded{}", toll(it.seeds_cost))));
    let stages = it.stages;
    let all = [
        ("attack", stages.attack),
        ("defence", stages.defence),
        ("die", stages.die),
        ("speed", stages.speed),
    ];
    words.extend(
        all.iter()
            .filter(|(_, n)| *n != 0)
            .map(|(stat, n)| format!("{stat} {n:+}")),
    );
    words
}
