//! Effects, gadgets and relics in a few words, made from their figures so that they cannot lie.

use crate::games::dungeon::data::{Circumstance, Effect, Gadget, Moment, Reach, Relic};

/// As done by the hero, or to the hero: the words suit both.
fn effect(effect: Effect) -> String {
    match effect {
        Effect::Strike(strike) => {
            let bonus = (strike.bonus.get() > 0).then(|| format!(" +{}", strike.bonus));
            let kind = if strike.pierce { "pierce" } else { "blow" };
            format!("{}% {kind}{}", strike.power, bonus.unwrap_or_default())
        }
        Effect::Heal(share) => format!("heal {share}%"),
        Effect::Shield(share) => format!("shield {share}%"),
        Effect::Stun(odds) if odds.get() == 100 => "stun".to_owned(),
        Effect::Stun(odds) => format!("stun {odds}%"),
        Effect::Burn(heat) => format!("burn {heat}"),
        Effect::Kindle(heat) => format!("burn +{heat}"),
        Effect::Rally(by) => format!("rally {by}"),
        Effect::Guard(by) => format!("guard {by}"),
        Effect::Weaken(by) => format!("weaken {by}"),
        Effect::Expose(by) => format!("expose {by}"),
        Effect::Refill(points) => format!("pool +{points}"),
        Effect::Sap(points) => format!("pool -{points}"),
    }
}

/// All but the blows, for where those have their figures beside them.
pub fn besides_blows(effects: &[Effect]) -> impl Iterator<Item = String> {
    let others = effects.iter().filter(|it| !matches!(it, Effect::Strike(_)));
    others.copied().map(effect)
}

fn deed(reach: Reach, effects: &[Effect]) -> String {
    let all = Vec::from_iter(effects.iter().copied().map(effect)).join(", ");
    match reach {
        Reach::Target => all,
        Reach::Other => format!("{all} to the other"),
        Reach::All => format!("{all} to all"),
    }
}

pub fn gadget(gadget: &Gadget) -> String {
    deed(gadget.at, &gadget.does)
}

/// Nothing, for one that has only perks.
pub fn relic(relic: &Relic) -> Option<String> {
    let during = relic.during.map_or("", |during| match during {
        Circumstance::Burning => " if it burns",
        Circumstance::Weakened => " if it is weakened",
        Circumstance::Wounded => " at half HP or less",
        Circumstance::Shielded => " while shielded",
        Circumstance::Outnumbered => " against two",
        Circumstance::Full => " with a full pool",
        Circumstance::Empty => " with an empty pool",
    });
    let trigger = relic.when.map(|moment| {
        let when = match moment {
            Moment::Start => "as a fight starts",
            Moment::Attack => "on attack",
            Moment::Ability => "on ability",
            Moment::Defend => "on defend",
            Moment::Use => "on gadget or potion",
            Moment::Struck => "when struck",
            Moment::Foil => "on stun or spell break",
            Moment::Fall => "when one of two falls",
        };
        format!("{when}{during}: {}", deed(relic.at, &relic.does))
    });
    let force = (relic.force.get() > 0).then(|| format!("blows +{}%{during}", relic.force));
    let parts = trigger.into_iter().chain(force);
    parts.reduce(|all, one| format!("{all}; {one}"))
}
