//! The quick battle's view.

use std::time::Duration;

use super::QuickBattle;
use crate::{
    engine::{Cue, Track},
    games::pokemon::{
        Event,
        data::{BattleData, RuleSet},
        open::view::OpenArena,
        view::{self, Arena, posters},
    },
    ui::{Controls, FrameTime, Medium, Pacing, RenderOptions, View, layout, widgets},
};

/// How long each pair of favourites shows off while the player chooses.
const PARADE_STEP: Duration = Duration::from_secs(3);

pub struct QuickView {
    data: &'static BattleData,
    arena: Arena,
    open: OpenArena,
    /// The battle last started is under the open rules.
    is_open: bool,
    battles: u32,
}

impl QuickView {
    pub fn new(data: &'static BattleData) -> Self {
        Self {
            data,
            arena: Arena::new(data),
            open: OpenArena::new(data),
            is_open: false,
            battles: 0,
        }
    }

    fn favourites_banner(&self, look: RenderOptions, clock: Duration) -> Vec<String> {
        let mut rows = vec![widgets::heading(look, "Pocket Battle", "")];
        let step = (clock.as_secs() / PARADE_STEP.as_secs()) as usize;
        let favourites = self.data.rules.favourites.iter().cycle();
        let captioned = favourites.skip(2 * step).take(2).map(|id| {
            let number = self.data.pokemon[id].number.map(|n| format!("{n} "));
            (id, look.dim(number.unwrap_or_default()) + &look.bold(id))
        });
        let room = look.with_height(look.height.saturating_sub(1));
        rows.extend(posters(self.data, &Vec::from_iter(captioned), room));
        rows
    }
}

impl View for QuickView {
    type Game = QuickBattle;

    fn controls(&self, _: &QuickBattle) -> Controls {
        Controls::Dialoguer
    }

    fn title(&self, look: RenderOptions) -> Vec<String> {
        view::title(self.data, "Pick one. Pick a move. Don't faint.", look)
    }

    fn help(&self, game: &QuickBattle) -> String {
        match game.rules() {
            RuleSet::Classic => self.data.title.help.trim_end().to_owned(),
            RuleSet::Full => self.data.title.full_help.trim_end().to_owned(),
            RuleSet::Open => self.open.help(),
        }
    }

    fn tell(&self, _: &QuickBattle, event: &Event, look: RenderOptions) -> Vec<String> {
        if self.is_open {
            return self.open.tell(event, look);
        }
        let mut lines = self.arena.tell(event, look);
        if matches!(event, Event::Tally { .. }) && self.battles == 1 {
            lines.push(look.dim(&self.data.open_rules.invitation));
        }
        if let Event::BattleStart { player, foe, .. } = event {
            let call = format!("Go, {}! {} wants to battle.", player.name, foe.name);
            let at = if look.medium == Medium::Screen {
                lines.len()
            } else {
                0
            };
            lines.insert(at, call);
        }
        lines
    }

    fn cues(&self, game: &QuickBattle, event: &Event) -> Vec<Cue> {
        match game.rules() == RuleSet::Open {
            true => self.open.cues(event, Track::Duel, Track::Title),
            false => view::cues(self.data, event, Track::Title),
        }
    }

    fn follow(&mut self, _: &QuickBattle, event: &Event) -> Pacing {
        if let Event::BattleStart { rules, .. } = *event {
            (self.is_open, self.battles) = (rules == RuleSet::Open, self.battles + 1);
        }
        match self.is_open {
            true => self.open.follow(event),
            false => self.arena.follow(event),
        }
    }

    fn scene(&self, game: &QuickBattle, look: RenderOptions, time: FrameTime) -> Vec<String> {
        let rows = match self.battles > 0 && !game.is_choosing() {
            true if self.is_open => self.open.draw(look, time.progress, "Open dice"),
            true => {
                let turn = Some(self.arena.turn()).filter(|&turn| turn > 0);
                let aside = turn.map(|turn| format!("turn {turn}")).unwrap_or_default();
                self.arena
                    .draw(look, time.progress, "Pocket Battle", &aside, None)
            }
            false => self.favourites_banner(look, time.clock),
        };
        layout::crop(rows, look)
    }
}
