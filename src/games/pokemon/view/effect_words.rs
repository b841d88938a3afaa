//! A move's effects, in a word or two each.

use crate::games::pokemon::data::{Ailment, BattleData, Move, RuleSet, Stat};

/// Those that apply under these rules, the weightiest first. A `?` marks one that has a chance.
pub fn effects_in_words(data: &BattleData, does: &Move, rules: RuleSet) -> Vec<String> {
    let (full, open) = (rules != RuleSet::Classic, rules == RuleSet::Open);
    let flags = [
        (full && does.faints, "user faints"),
        (full && does.charge, "charges"),
        (full && does.recharge, "then rests"),
        (full && does.copy, "copies"),
        (full && does.transforms, "becomes the foe"),
        (full && !does.calls.is_empty(), "a random move"),
        (full && does.clears, "resets stats"),
        (full && does.builds_up, "builds up"),
        (full && !open && does.hits.is_some(), "multi-hit"),
        (does.recoil.get() > 0, "recoil"),
        (does.drain.get() > 0, "drains"),
        (!open && does.heal.get() > 0, "heals"),
        (
            full && does.priority.signed() > 0 && (!open || does.power.get() > 0),
            "first",
        ),
        (open && does.pierces, "beats guard"),
        (full && !open && does.high_critical, "critical"),
        (full && does.party_speed.get() > 0, "party speed"),
    ];
    let flagged = flags.into_iter().filter(|&(applies, _)| applies);
    let mut words: Vec<String> = flagged.map(|(_, word)| word.to_owned()).collect();
    words.extend((open && does.heal.get() > 0).then(|| format!("heals {}%", does.heal)));
    words.extend((full && does.sleeps).then(|| "naps".to_owned()));

    let counts = |&(stat, _): &(Stat, i32)| full || stat == Stat::Attack;
    let name = |stat| match stat {
        Stat::Accuracy if open => "die".to_owned(),
        stat => stat.to_string(),
    };
    words.extend(
        does.raise
            .iter()
            .filter(counts)
            .map(|(stat, n)| format!("{} +{n}", name(stat))),
    );

    let open_rules = &data.open_rules;
    let when = match (does.chance.get(), rules) {
        (100, _) => Some(String::new()),
        (_, RuleSet::Full) => Some("?".to_owned()),
        (chance, RuleSet::Open) if chance >= open_rules.side_effects_from.get() => {
            Some(format!(" on {}", open_rules.scale.roll.high()))
        }
        _ => None,
    };
    if let Some(when) = when {
        let lowered = does.lower.iter().filter(counts);
        let mut on_foe: Vec<_> = lowered
            .map(|(stat, n)| format!("foe {} -{n}", name(stat)))
            .collect();
        if full {
            on_foe.extend(does.inflicts.as_ref().map(Ailment::to_string));
            on_foe.extend(
                does.blocks
                    .then(|| if open { "trips the foe" } else { "blocks" }.to_owned()),
            );
            on_foe.extend((does.seeds.get() > 0).then(|| format!("drains {}% a turn", does.seeds)));
        }
        words.extend(on_foe.into_iter().map(|word| word + &when));
    }
    if words.is_empty() && does.power.get() == 0 {
        words.push("does nothing".to_owned());
    }
    words
}

/// One of those words for a player, who cannot be expected to know the shorthand.
pub fn spelt_out(word: &str) -> String {
    match (word, word.strip_suffix('?')) {
        ("blocks", _) => "trips the foe".to_owned(),
        (_, Some("blocks")) => "may trip the foe".to_owned(),
        (_, Some(effect)) => format!("maybe {effect}"),
        _ => word.to_owned(),
    }
}
