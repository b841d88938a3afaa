//! A fighter's moves as items, each with what a player needs to choose it.

use super::{
    Action, BattleSetup, BattleState, Side, effects_in_words, setup::AimedMove, spelt_out,
};
use crate::engine::{Listing, MenuItem, Prompt, Rejection, pick};

impl BattleSetup {
    /// The player's usable moves, numbered by their places; or else the fallback.
    pub fn move_items<C>(
        &self,
        battle: &BattleState,
        choice: impl Fn(Action) -> C,
    ) -> Vec<MenuItem<C>> {
        let item = |action| match action {
            Action::Move(slot) => {
                let at = usize::from(slot);
                let pp = self.full.map(|_| battle.active(Side::Player).pp[at]);
                let aimed = &self.moves(battle, Side::Player)[at];
                self.item(aimed, pp, choice(action))
                    .number(u32::from(slot) + 1)
            }
            _ => self.item(&self.fallback(), None, choice(action)).number(1),
        };
        self.move_actions(battle, Side::Player).map(item).collect()
    }

    /// The same, with only each one's power and effectiveness, or else its effect.
    pub fn brief_move_items<C>(
        &self,
        battle: &BattleState,
        choice: impl Fn(Action) -> C,
    ) -> Vec<MenuItem<C>> {
        let items = self
            .move_items(battle, |action| action)
            .into_iter()
            .map(|item| {
                let aimed = self.aimed_move(battle, Side::Player, item.choice);
                let note =
                    aimed.and_then(|it| power_in_words(&it).or_else(|| self.first_effect(&it)));
                item.note(note.unwrap_or_default()).map(&choice)
            });
        items.collect()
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
        let item = |(slot, aimed)| self.item(aimed, None, ()).number(slot as u32 + 1);
        let items: Vec<_> = spent.map(item).collect();
        match pick(&items, answer) {
            Ok(_) => Rejection::new("That move has no PP left."),
            Err(_) => rejection,
        }
    }

    fn item<C>(&self, aimed: &AimedMove, pp: Option<u8>, choice: C) -> MenuItem<C> {
        let does = aimed.known.does;
        let mut parts = vec![aimed.known.type_name.to_owned()];
        parts.extend(
            power_in_words(aimed)
                .into_iter()
                .chain(self.first_effect(aimed)),
        );
        parts.extend(pp.map(|pp| format!("PP {pp}")));
        let item = MenuItem::new(aimed.known.name, choice).aliases(&does.aliases);
        item.note(parts.join(", "))
    }
}

fn power_in_words(aimed: &AimedMove) -> Option<String> {
    let power = aimed.known.does.power;
    (power.get() > 0).then(|| format!("power {power}, ×{}", aimed.effectiveness))
}
