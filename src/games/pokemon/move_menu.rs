//! A fighter's moves as items, each with what a player needs to choose it.

use super::{
    battle::{Action, AimedMove, BattleSetup, BattleState, Side},
    data::RuleSet,
    view::{effects_in_words, spelt_out},
};
use crate::engine::{Listing, MenuItem, Prompt, Rejection, pick};

impl BattleSetup {
    /// The player's usable moves, numbered by their places; or else the fallback.
    pub fn move_items<C>(
        &self,
        battle: &BattleState,
        choice: impl Fn(Action) -> C,
    ) -> Vec<MenuItem<C>> {
        self.items(battle, choice, |aimed, pp| self.full_note(aimed, pp))
    }

    /// The same, with only each one's power and effectiveness, or else its effect.
    pub fn brief_move_items<C>(
        &self,
        battle: &BattleState,
        choice: impl Fn(Action) -> C,
    ) -> Vec<MenuItem<C>> {
        let brief = |aimed: &AimedMove, _| {
            power_in_words(aimed)
                .or_else(|| self.first_effect(aimed))
                .unwrap_or_default()
        };
        self.items(battle, choice, brief)
    }

    /// `note` is given the move, and its PP where that counts.
    fn items<C>(
        &self,
        battle: &BattleState,
        choice: impl Fn(Action) -> C,
        note: impl Fn(&AimedMove, Option<u8>) -> String,
    ) -> Vec<MenuItem<C>> {
        let item = |action| {
            let aimed = self.aimed_move(battle, Side::Player, action)?;
            let (slot, pp) = match action {
                Action::Move(slot) => (
                    slot,
                    Some(battle.active(Side::Player).pp[usize::from(slot)]),
                ),
                _ => (0, None),
            };
            let pp = pp.filter(|_| self.rules != RuleSet::Classic);
            Some(named(&aimed, slot, choice(action)).note(note(&aimed, pp)))
        };
        self.move_actions(battle, Side::Player)
            .filter_map(item)
            .collect()
    }

    fn first_effect(&self, aimed: &AimedMove) -> Option<String> {
        let words = effects_in_words(self.data, aimed.known.does, self.rules);
        words.first().map(|word| spelt_out(word))
    }

    /// Another y takes the move in the place `repeat`, or else the first.
    pub fn move_prompt<C: Clone>(
        &self,
        battle: &BattleState,
        repeat: usize,
        choice: impl Fn(Action) -> C,
    ) -> Prompt<C> {
        let moves = self.move_items(battle, choice);
        let is_last = |item: &&MenuItem<C>| item.number.map(|n| n as usize - 1) == Some(repeat);
        let repeated = moves.iter().find(is_last).unwrap_or(&moves[0]);
        let question = format!("Which move? (y: {})", repeated.name);
        let again = MenuItem::yes(repeated.choice.clone()).listing(Listing::Unlisted);
        Prompt::choice("move", question)
            .with_items(moves)
            .with_items([again])
    }

    /// Explains a rejected answer that names a move with no PP.
    pub fn explain_spent(
        &self,
        battle: &BattleState,
        answer: &str,
        rejection: Rejection,
    ) -> Rejection {
        let moves = (0..).zip(self.moves(battle, Side::Player));
        let spent = moves.filter(|&(slot, _)| !self.has_pp(battle.active(Side::Player), slot));
        let item = |(slot, aimed)| named(aimed, slot, ());
        let items: Vec<_> = spent.map(item).collect();
        match pick(&items, answer) {
            Ok(_) => Rejection::new("That move has no PP left."),
            Err(_) => rejection,
        }
    }

    fn full_note(&self, aimed: &AimedMove, pp: Option<u8>) -> String {
        let pp = pp.map(|pp| format!("PP {pp}"));
        let kind = Some(aimed.known.type_name.to_owned());
        let parts = [kind, power_in_words(aimed), self.first_effect(aimed), pp];
        Vec::from_iter(parts.into_iter().flatten()).join(", ")
    }
}

fn named<C>(aimed: &AimedMove, slot: u8, choice: C) -> MenuItem<C> {
    let item = MenuItem::named(aimed.known.name.into(), choice).number(u32::from(slot) + 1);
    item.aliases(&aimed.known.does.aliases)
}

fn power_in_words(aimed: &AimedMove) -> Option<String> {
    let power = aimed.known.does.power;
    (power.get() > 0).then(|| format!("power {power}, ×{}", aimed.effectiveness))
}
