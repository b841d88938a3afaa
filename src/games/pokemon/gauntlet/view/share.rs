//! The result to paste.

use crate::{
    engine::text::counted,
    games::pokemon::gauntlet::{
        data::GauntletData,
        state::{RouteKind, Run},
    },
};

impl Run {
    /// It names no foe, draft or charm, and so spoils nothing.
    pub fn share(&self, data: &GauntletData, streak: Option<u32>) -> String {
        let fights = &data.rules.fights;
        let title = match self.date {
            Some(date) => format!("Pocket Arcade daily {date}"),
            None => format!(
                "Pocket Arcade gauntlet, rank {}, seed {}{}",
                self.rank,
                self.seed,
                String::from_iter(self.rules.iter().map(|id| format!(", {id}")))
            ),
        };
        let marks = (0..fights.len()).map(|at| match self.won.get(at) {
            Some(RouteKind::Easy) => "o",
            Some(RouteKind::Hard) => "^",
            Some(RouteKind::Stop) => "$",
            None if at == self.won.len() => "x",
            None => ".",
        });
        let trail = marks.enumerate().map(|(at, mark)| {
            if self.is_boss(data, at) {
                format!("[{mark}]")
            } else {
                mark.to_owned()
            }
        });
        let result = match self.won.len() {
            won if won == fights.len() => "Cleared".to_owned(),
            won => format!("{won} of {}", fights.len()),
        };
        let mut notes = vec![result, counted(self.score, "point")];
        notes.extend(streak.map(|days| format!("streak {days}")));
        notes.extend(self.practice.then(|| "practice".to_owned()));
        notes.extend(self.hinted.then(|| "with hints".to_owned()));
        [title, Vec::from_iter(trail).join(" "), notes.join(", ")].join("\n")
    }
}
