//! What is asked of trainers: on the map, in their battles, and inside the League.

use super::{Question, listings};
use crate::{
    engine::{Listing, MenuItem, Prompt},
    games::pokemon::adventure::{Adventure, Choice, Show, state::TrainerBattle},
};

impl Adventure {
    /// Each is for the first trainer here, unless another is named.
    pub(super) fn trainer_items(&self) -> Vec<MenuItem<Choice>> {
        let Some(&first) = self.trainers_here().first() else {
            return Vec::new();
        };
        vec![
            MenuItem::new("challenge", Choice::Challenge(first)).aliases(["fight", "battle"]),
            MenuItem::new("talk", Choice::Show(Show::Trainer(first))),
        ]
    }

    pub(super) fn trainer_battle_prompt(&self, challenge: &TrainerBattle) -> Prompt<Choice> {
        let [party, dex, _] = listings(Listing::InMenu);
        let give_up = MenuItem::new("run", Choice::GiveUp).aliases(["give up", "forfeit"]);
        // It asks again, which gives the board back the rows that a page took.
        let back = MenuItem::new("back", Choice::Ask(None)).aliases(["look"]);
        let prompt = challenge
            .fight
            .prompt(&self.world.battle)
            .map(Choice::Fight);
        prompt.with_items([
            party,
            dex,
            give_up.listing(Listing::InMenu),
            back.listing(Listing::Unlisted),
        ])
    }

    pub(super) fn league_prompt(&self) -> Prompt<Choice> {
        let [party, dex, _] = listings(Listing::Shown);
        Prompt::choice("league", "No rest in the League.")
            .with_items(self.trainer_items())
            .with_items([
                self.verb("lead", Question::Lead),
                party,
                dex.listing(Listing::InMenu),
            ])
            .with_items([
                MenuItem::new("leave", Choice::GiveUp).aliases(["run", "give up"]),
                MenuItem::new("hint", Choice::Hint).listing(Listing::InMenu),
            ])
    }
}
