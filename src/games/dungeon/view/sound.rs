//! Which music and effects go with which events.

use crate::{
    engine::{Cue, Effect, Jingle, Track},
    games::dungeon::{
        data::{EncounterKind, Region, World},
        event::{Event, Outcome},
        state::StateView,
    },
};

/// A blow that sounds like a big one.
const HEAVY_BLOW: u32 = 6;

pub fn cues(world: &World, state: Option<StateView>, event: &Event) -> Vec<Cue> {
    let here = Cue::Music(state.map_or(Track::Title, music_of));
    match event {
        Event::Title | Event::Races { .. } | Event::Classes { .. } | Event::Place(_) => vec![here],
        Event::FightStart(status) if world.monsters[&status.monster].boss => {
            vec![Cue::Music(Track::Boss)]
        }
        Event::FightStart(_) => vec![Cue::Music(world.setting.music.unwrap_or(Track::Battle))],
        Event::Defended | Event::Foiled { .. } => vec![Cue::Effect(Effect::Guard)],
        Event::Encounter(it) if it.kind == EncounterKind::Trap => vec![Cue::Effect(Effect::Trap)],
        Event::Chose { lucky: Some(_), .. } => vec![Cue::Effect(Effect::Dice)],
        Event::Bought { .. } | Event::Sold { .. } => vec![Cue::Effect(Effect::Coin)],
        Event::DelveEnd(end) if end.won => {
            vec![Cue::Jingle(Jingle::Clear), Cue::Music(Track::Title)]
        }
        Event::Blow {
            damage: HEAVY_BLOW..,
            ..
        } => vec![Cue::Effect(Effect::SuperHit)],
        Event::Blow { damage: 1.., .. } | Event::Burned { .. } => vec![Cue::Effect(Effect::Hit)],
        Event::Felled { .. } => vec![Cue::Effect(Effect::Faint)],
        Event::Drank { .. } => vec![Cue::Effect(Effect::Eat)],
        Event::FightEnd { result, .. } => match result {
            Outcome::Win => vec![
                Cue::Effect(Effect::Faint),
                Cue::Jingle(Jingle::Victory),
                here,
            ],
            Outcome::Lose => vec![Cue::Effect(Effect::Faint), Cue::Jingle(Jingle::Defeat)],
            Outcome::Draw | Outcome::Fled => vec![here],
        },
        Event::LevelUp { .. } => vec![Cue::Jingle(Jingle::Level)],
        Event::QuestDone(_) | Event::Solved { .. } | Event::Treasure { .. } => {
            vec![Cue::Jingle(Jingle::Catch)]
        }
        Event::Ending { .. } => vec![Cue::Jingle(Jingle::Evolution), Cue::Music(Track::Title)],
        _ => Vec::new(),
    }
}

fn music_of(state: StateView) -> Track {
    match state.place().map(|place| place.region) {
        Some(Region::Town) => Track::Town,
        Some(Region::Wilds) => Track::Route,
        Some(Region::Dungeon) => Track::Dungeon,
        None => state.world.setting.music.unwrap_or(Track::Dungeon),
    }
}
