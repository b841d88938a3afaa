//! One of a team, as `team` shows it.

use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    games::pokemon::{
        battle::{Fighter, FighterState},
        data::Ailment,
    },
    ui::{RenderOptions, layout},
};

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct MemberInfo {
    pub name: &'static str,
    pub types: Vec<String>,
    pub hp: u32,
    pub max_hp: u32,
    pub status: Option<Ailment>,
    pub moves: Vec<&'static str>,
    pub pp: Vec<u8>,
}

impl MemberInfo {
    pub fn of(fighter: &Fighter, state: &FighterState) -> Self {
        Self {
            name: fighter.name,
            types: fighter.species.types(),
            hp: state.hp,
            max_hp: fighter.max_hp,
            status: state.ailment(),
            moves: fighter.moves.iter().map(|it| it.name).collect(),
            pp: state.pp[..fighter.moves.len()].to_vec(),
        }
    }

    /// Its HP, and each move with its PP.
    pub fn in_words(&self, look: RenderOptions) -> Vec<String> {
        let moves = self.moves.iter().zip(&self.pp);
        let moves = Vec::from_iter(moves.map(|(name, pp)| format!("{name} {pp}"))).join(", ");
        let status = self.status.map(|it| format!(" {it}")).unwrap_or_default();
        let (name, types) = (look.bold(self.name), self.types.join("/"));
        let line = format!(
            "{name} ({types}) {}/{}{status}: {moves}",
            self.hp, self.max_hp
        );
        layout::wrap_hanging(&line, look.width)
    }
}
