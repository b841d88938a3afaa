//! The built-in scores, one for each cue.

use strum::IntoEnumIterator;

use super::score::{Score, ScoreError};
use crate::engine::{Cue, Effect, Jingle, Track, text::fold};

pub fn cues() -> impl Iterator<Item = Cue> {
    let loops = Track::iter().map(Cue::Music);
    loops
        .chain(Jingle::iter().map(Cue::Jingle))
        .chain(Effect::iter().map(Cue::Effect))
}

pub fn name(cue: Cue) -> String {
    match cue {
        Cue::Music(track) => track.to_string(),
        Cue::Jingle(jingle) => jingle.to_string(),
        Cue::Effect(effect) => effect.to_string(),
    }
}

/// Letter case, spaces and punctuation do not matter.
pub fn find_cue(text: &str) -> Option<Cue> {
    let folded = fold(text);
    cues().find(|&cue| fold(&name(cue)) == folded)
}

pub fn score(cue: Cue) -> Result<Score, ScoreError> {
    match cue {
        Cue::Music(Track::Title) => include_str!("../../music/title.score"),
        Cue::Music(Track::Battle) => include_str!("../../music/battle.score"),
        Cue::Music(Track::Boss) => include_str!("../../music/boss.score"),
        Cue::Music(Track::Route) => include_str!("../../music/route.score"),
        Cue::Music(Track::Town) => include_str!("../../music/town.score"),
        Cue::Music(Track::Dungeon) => include_str!("../../music/dungeon.score"),
        Cue::Music(Track::Pet) => include_str!("../../music/pet.score"),
        Cue::Music(Track::Lullaby) => include_str!("../../music/lullaby.score"),
        Cue::Music(Track::Duel) => include_str!("../../music/duel.score"),
        Cue::Music(Track::Draft) => include_str!("../../music/draft.score"),
        Cue::Music(Track::Gauntlet) => include_str!("../../music/gauntlet.score"),
        Cue::Music(Track::League) => include_str!("../../music/league.score"),
        Cue::Music(Track::Delve) => include_str!("../../music/delve.score"),
        Cue::Jingle(Jingle::Victory) => include_str!("../../music/jingles/victory.score"),
        Cue::Jingle(Jingle::Defeat) => include_str!("../../music/jingles/defeat.score"),
        Cue::Jingle(Jingle::Level) => include_str!("../../music/jingles/level.score"),
        Cue::Jingle(Jingle::Catch) => include_str!("../../music/jingles/catch.score"),
        Cue::Jingle(Jingle::Evolution) => include_str!("../../music/jingles/evolution.score"),
        Cue::Jingle(Jingle::Badge) => include_str!("../../music/jingles/badge.score"),
        Cue::Jingle(Jingle::Clear) => include_str!("../../music/jingles/clear.score"),
        Cue::Jingle(Jingle::Birthday) => include_str!("../../music/jingles/birthday.score"),
        Cue::Effect(Effect::Click) => include_str!("../../music/effects/click.score"),
        Cue::Effect(Effect::Hit) => include_str!("../../music/effects/hit.score"),
        Cue::Effect(Effect::SuperHit) => include_str!("../../music/effects/super-hit.score"),
        Cue::Effect(Effect::Faint) => include_str!("../../music/effects/faint.score"),
        Cue::Effect(Effect::Eat) => include_str!("../../music/effects/eat.score"),
        Cue::Effect(Effect::Call) => include_str!("../../music/effects/call.score"),
        Cue::Effect(Effect::Dice) => include_str!("../../music/effects/dice.score"),
        Cue::Effect(Effect::Guard) => include_str!("../../music/effects/guard.score"),
        Cue::Effect(Effect::Switch) => include_str!("../../music/effects/switch.score"),
        Cue::Effect(Effect::Coin) => include_str!("../../music/effects/coin.score"),
        Cue::Effect(Effect::Trap) => include_str!("../../music/effects/trap.score"),
    }
    .parse()
}
