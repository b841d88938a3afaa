//! A fighter's moves as offers, each with what a player needs to choose it.

use super::{Aimed, Bout, Duel, Order, Side};
use crate::{
    engine::{Listing, MenuItem, Prompt, Rejection, pick},
    games::pokemon::data::{Move, RuleSet, Stat},
};

impl Duel {
    /// The player's usable moves, numbered by their places; or else the fallback.
    pub fn move_offers<C>(&self, bout: &Bout, choice: impl Fn(Order) -> C) -> Vec<MenuItem<C>> {
        let mut items = Vec::new();
        for (slot, aimed) in self.aimed.player.iter().enumerate() {
            if self.can_use(bout, Side::Player, slot) {
                let pp = self.full.map(|_| bout.vitals.player.pp[slot]);
                let offer = self.offer(aimed, pp, choice(Order::Move(slot)));
                items.push(offer.number(slot as u32 + 1));
            }
        }
        if items.is_empty() {
            let fallback = self.offer(&self.fallback(), None, choice(Order::Fallback));
            items.push(fallback.number(1));
        }
        items
    }

    /// Another y takes the move in the place `repeat`, or else the first.
    pub fn move_prompt<C: Clone>(
        &self,
        bout: &Bout,
        repeat: usize,
        choice: impl Fn(Order) -> C,
    ) -> Prompt<C> {
        let moves = self.move_offers(bout, choice);
        let is_last = |offer: &&MenuItem<C>| offer.number.map(|n| n as usize - 1) == Some(repeat);
        let repeated = moves.iter().find(is_last).unwrap_or(&moves[0]);
        let question = format!("Which move? (y: {})", repeated.name);
        let again = MenuItem::yes(repeated.choice.clone()).listing(Listing::Unlisted);
        Prompt::choice("move", question)
            .with_items(moves)
            .with_items([again])
    }

    /// Explains a rejected answer that names a move with no PP.
    pub fn explain_spent(&self, bout: &Bout, answer: &str, rejection: Rejection) -> Rejection {
        let moves = self.aimed.player.iter().enumerate();
        let spent = moves.filter(|&(slot, _)| !self.can_use(bout, Side::Player, slot));
        let offer = |(slot, aimed)| self.offer(aimed, None, ()).number(slot as u32 + 1);
        let items: Vec<_> = spent.map(offer).collect();
        match pick(&items, answer) {
            Ok(_) => Rejection::new("That move has no PP left."),
            Err(_) => rejection,
        }
    }

    fn offer<C>(&self, aimed: &Aimed, pp: Option<u32>, choice: C) -> MenuItem<C> {
        let does = aimed.known.does;
        let mut parts = vec![aimed.known.type_name.to_owned()];
        if does.power.get() > 0 {
            parts.push(format!("power {}, ×{}", does.power, aimed.effectiveness));
        }
        parts.extend(effects_in_words(does, self.rules).into_iter().take(1));
        parts.extend(pp.map(|pp| format!("PP {pp}")));
        let offer = MenuItem::new(aimed.known.name, choice).aliases(&does.aliases);
        offer.note(parts.join(", "))
    }
}

/// A word or two for each effect that applies under these rules, the weightiest first.
pub fn effects_in_words(does: &Move, rules: RuleSet) -> Vec<String> {
    let full = rules == RuleSet::Full;
    let sure = does.chance.get() == 100;
    let maybe = if sure { "" } else { "?" };
    let counts = |&(stat, _): &(Stat, i32)| full || stat == Stat::Attack;
    let flags = [
        (full && does.charge, "charges"),
        (full && does.recharge, "then rests"),
        (full && does.copy, "copies"),
        (full && does.builds_up, "builds up"),
        (full && does.hits.is_some(), "multi-hit"),
        (does.recoil.get() > 0, "recoil"),
        (does.drain.get() > 0, "drains"),
        (does.heal.get() > 0, "heals"),
        (full && does.priority.signed() > 0, "first"),
        (full && does.high_critical, "critical"),
        (full && does.party_speed.get() > 0, "party speed"),
    ];
    let flagged = flags.into_iter().filter(|&(applies, _)| applies);
    let mut words: Vec<String> = flagged.map(|(_, word)| word.to_owned()).collect();
    let (raised, lowered) = (does.raise.iter(), does.lower.iter());
    words.extend(
        raised
            .filter(counts)
            .map(|(stat, n)| format!("{stat} +{n}")),
    );
    if full || sure {
        let lowered = lowered.filter(counts);
        words.extend(lowered.map(|(stat, n)| format!("foe {stat} -{n}{maybe}")));
    }
    if full {
        words.extend(does.inflicts.map(|ailment| format!("{ailment}{maybe}")));
        words.extend(does.blocks.then(|| format!("blocks{maybe}")));
    }
    if words.is_empty() && does.power.get() == 0 {
        words.push("does nothing".to_owned());
    }
    words
}
