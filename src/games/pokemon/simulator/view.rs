//! A simulation's result: the rates, and a histogram of the turns.

use crate::{
    engine::{Colour, text::counted},
    games::pokemon::{
        data::{AiKind, RuleSet},
        simulator::{Choices, Odds, Rate},
    },
    ui::RenderOptions,
};

const MAX_BARS: usize = 14;

pub fn report(odds: &Odds, look: RenderOptions) -> Vec<String> {
    let Odds {
        player,
        foe,
        rules,
        seed,
        ..
    } = odds;
    let battles = counted(odds.battles, "battle");
    let players = match (odds.ai, odds.foe_ai) {
        (AiKind::Random, AiKind::Random) => "random moves".to_owned(),
        (ai, foe_ai) => format!("{ai} against {foe_ai}"),
    };
    let line = |label: &str, colour, Rate { rate, low, high }| {
        let [rate, low, high] = [rate, low, high].map(|share: f64| share * 100.0);
        let label = look.paint(colour, format!("{label:<6}"));
        format!("{label} {rate:6.2} %  (95 % interval: {low:.2} to {high:.2})")
    };
    let mut lines = vec![
        look.bold(if odds.is_drawn {
            "Drawn teams of equal cost, from each side".to_owned()
        } else {
            format!("{player} against {foe}")
        }),
        format!("{battles}, {rules} rules, {players}, seed {seed}"),
        String::new(),
        line("wins", Colour::Green, odds.win_rate),
        line("losses", Colour::Red, odds.loss_rate),
        line("draws", Colour::Yellow, odds.draw_rate),
        String::new(),
    ];
    if *rules == RuleSet::Open {
        let Choices {
            attack,
            tool,
            guard,
            switch,
        } = odds.choices;
        let all = (attack + tool + guard + switch).max(1) as f64;
        let [attack, tool, guard, switch] =
            [attack, tool, guard, switch].map(|it| 100.0 * it as f64 / all);
        lines.push(format!("Its turns: {attack:.0} % attacks, {tool:.0} % tools, {guard:.0} % guards, {switch:.0} % switches."));
        lines.push(format!(
            "The median battle took {} turns, and {} reached the limit.",
            odds.median_turns, odds.at_limit
        ));
    }
    lines.push(format!("Turns, {:.2} on average:", odds.mean_turns));
    lines.extend(histogram(odds, look));
    lines
}

/// Lengths are grouped where there are too many for a row each.
fn histogram(odds: &Odds, look: RenderOptions) -> Vec<String> {
    let (Some(&(shortest, _)), Some(&(longest, _))) =
        (odds.histogram.first(), odds.histogram.last())
    else {
        return Vec::new();
    };
    let group = (longest - shortest) / MAX_BARS + 1;
    let mut counts = vec![0; (longest - shortest) / group + 1];
    for &(turns, count) in &odds.histogram {
        counts[(turns - shortest) / group] += count;
    }
    let tallest = counts.iter().copied().max().unwrap_or(1);
    let room = look.width.min(64).saturating_sub(20) as u64;
    let row = |(index, &count): (usize, &u64)| {
        let from = shortest + index * group;
        let label = match (from + group - 1).min(longest) {
            to if to == from => from.to_string(),
            to => format!("{from}-{to}"),
        };
        let percent = 100.0 * count as f64 / odds.battles as f64;
        let length = if look.is_plain() {
            0
        } else {
            count * room / tallest
        };
        let bar = look.paint(Colour::Sky, "█".repeat(length as usize));
        format!("{label:>7} {percent:6.2} %  {bar}")
    };
    counts.iter().enumerate().map(row).collect()
}
