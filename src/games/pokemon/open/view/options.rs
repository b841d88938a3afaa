//! The words of a decision: each move with its damage, the guard, the benches and the threat.

use super::{super::prompts::GUARD_NUMBER, Decision, OpenArena};
use crate::{
    content::Id,
    engine::{Colour, text::counted},
    games::pokemon::{
        battle::{MoveOption, Position, Side},
        data::{Ailment, Multiplier},
    },
    ui::{RenderOptions, layout, widgets},
};

/// A move is running out at this many PP.
const FEW_PP: u8 = 5;

impl Decision {
    fn number(&self, side: Side, number: u32, look: RenderOptions) -> String {
        match side == self.side {
            true => look.shout(Colour::Cyan, number) + " ",
            false => String::new(),
        }
    }

    /// The most that the other side could deal to the one being asked.
    fn threat(&self) -> u32 {
        let foe = &self.sides[self.side.other()];
        let most = foe.moves.iter().map(|it| it.damage).max();
        most.filter(|_| !foe.stopped).unwrap_or(0)
    }

    pub(super) fn threat_line(&self, look: RenderOptions) -> String {
        match self.threat() {
            0 => "No hit is coming".to_owned(),
            most if most >= self.sides[self.side].hp => {
                look.shout(Colour::Red, format!("Danger: {most} is a KO"))
            }
            most => format!("You may take {}", look.bold(most)),
        }
    }

    /// Short enough to follow the threat on a screen of 60 columns.
    pub(super) fn speed_line(&self) -> &'static str {
        let rank = |side: Side| (self.sides[side].goes_first, self.sides[side].speed);
        match rank(self.side).cmp(&rank(self.side.other())) {
            std::cmp::Ordering::Greater => "You move first",
            std::cmp::Ordering::Less => "You move second",
            std::cmp::Ordering::Equal => "Order: coin toss",
        }
    }

    /// Each who could come in, with the number that does it.
    pub(super) fn bench(&self, side: Side, look: RenderOptions) -> Vec<String> {
        let members = (GUARD_NUMBER + 1..).zip(&self.sides[side].bench);
        let cells = members.map(|(number, it)| {
            let share = (100 * u64::from(it.hp)).div_ceil(it.max_hp.into());
            let hp = look.paint(
                widgets::health_colour(it.hp, it.max_hp),
                format!("{share}%"),
            );
            let status = it.status.map(|it| format!(" {it}")).unwrap_or_default();
            format!(
                "{}{} {hp}{status}",
                self.number(side, number, look),
                it.name
            )
        });
        cells.collect()
    }
}

impl OpenArena {
    /// One a row, each within `columns` if it can be.
    pub(super) fn move_rows(
        &self,
        decision: &Decision,
        side: Side,
        columns: usize,
        look: RenderOptions,
    ) -> Vec<String> {
        let (own, target) = (&decision.sides[side], &decision.sides[side.other()]);
        let widest = own
            .moves
            .iter()
            .map(|it| layout::width(it.name))
            .max()
            .unwrap_or(0);
        let row = |(number, option): (u32, &MoveOption)| {
            let usable = option.pp > 0 && option.works && !own.stopped;
            let colour = if usable {
                self.data.type_colour(&Id::new(option.kind))
            } else {
                Colour::Grey
            };
            let name = layout::pad(&look.paint(colour, option.name), widest);
            let mut row = format!("{}{name} ", decision.number(side, number, look));
            if own.stopped {
                return row + &look.dim(" not this turn");
            }
            // The weightiest first, and as many as fit.
            for (nth, part) in outcome(option, target.hp, look).into_iter().enumerate() {
                let longer = format!("{row}{}{part}", if nth == 0 { " " } else { ", " });
                if nth == 0 || layout::width(&longer) <= columns {
                    row = longer;
                }
            }
            row
        };
        (1..).zip(&own.moves).map(row).collect()
    }

    pub(super) fn guard_cell(
        &self,
        decision: &Decision,
        side: Side,
        look: RenderOptions,
    ) -> String {
        let rule = &self.data.open_rules.guard;
        match (decision.sides[side].can_guard, side == decision.side) {
            (false, _) => look.dim("(cannot guard now)"),
            (true, false) => String::new(),
            (true, true) => {
                let note = format!(
                    "blocks {}%, next die +{}",
                    100 - rule.lets_through.get(),
                    rule.next_roll
                );
                format!(
                    "{}guard  {}",
                    decision.number(side, GUARD_NUMBER, look),
                    look.dim(note)
                )
            }
        }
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
        own.push(self.guard_cell(decision, side, look));
        own.extend(decision.bench(side, look));
        lines.extend(own.iter().map(|row| format!("  {row}")));
        lines.push(format!(
            "{}. {}.",
            decision.threat_line(look),
            decision.speed_line()
        ));
        let bench = decision.bench(side.other(), look);
        lines
            .extend((!bench.is_empty()).then(|| format!("The other bench: {}.", bench.join(", "))));
        lines
    }
}

fn outcome(option: &MoveOption, target_hp: u32, look: RenderOptions) -> Vec<String> {
    if option.pp == 0 {
        return vec![look.dim("no PP left")];
    }
    if !option.works {
        return vec![look.dim("no effect now")];
    }
    let mut parts = Vec::from_iter(match option.damage {
        0 => None,
        damage if damage >= target_hp => Some(look.shout(Colour::Green, format!("{damage} KO!"))),
        damage => Some(look.bold(damage)),
    });
    let (first, rest) = option.effects.split_at(option.effects.len().min(1));
    parts.extend_from_slice(first);
    parts.extend((option.accuracy < 100).then(|| format!("hits {}%", option.accuracy)));
    parts.extend_from_slice(rest);
    parts.extend((option.pp <= FEW_PP).then(|| look.dim(format!("{} PP", option.pp))));
    let is_typed = option.power > 0 && option.effectiveness != Multiplier::ONE;
    parts.extend(is_typed.then(|| look.dim(format!("type ×{}", option.effectiveness))));
    parts
}

/// Its ailment and stages, in words.
pub(super) fn conditions(it: &Position) -> Vec<String> {
    let ailment = it.status.map(|status| match status {
        Ailment::Burn => "burned",
        Ailment::Poison => "poisoned",
        Ailment::Paralysis => "paralysed",
        Ailment::Sleep => "asleep",
        Ailment::Freeze => "frozen",
        Ailment::Confusion => "confused",
    });
    let lasting = it
        .status_turns
        .map(|turns| format!(" {}", counted(turns, "turn")));
    let mut words =
        Vec::from_iter(ailment.map(|word| word.to_owned() + &lasting.unwrap_or_default()));
    let is_out_cold = matches!(it.status, Some(Ailment::Sleep | Ailment::Freeze));
    words.extend((it.stopped && !is_out_cold).then(|| "loses this turn".to_owned()));
    words.extend(it.seeded.then(|| "seeded".to_owned()));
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
