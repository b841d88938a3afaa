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
    ui::{Controls, FrameTime, Pacing, RenderOptions, View, layout, widgets},
};

/// How long each pair of favourites shows off while the player chooses.
const PARADE_STEP: Duration = Duration::from_secs(3);

pub struct QuickView {
    data: &'static BattleData,
    stage: Box<dyn Stage>,
    /// Of the battle last started.
    last_rules: Option<RuleSet>,
}

/// How one match is shown.
trait Stage {
    fn follow(&mut self, event: &Event) -> Pacing;
    fn tell(&self, event: &Event, look: RenderOptions) -> Vec<String>;
    fn draw(&self, look: RenderOptions, progress: f32) -> Vec<String>;
}

struct HiddenStage {
    arena: Arena,
    /// To the open rules, after the first battle.
    invitation: Option<&'static str>,
}

impl Stage for HiddenStage {
    fn follow(&mut self, event: &Event) -> Pacing {
        self.arena.follow(event)
    }

    fn tell(&self, event: &Event, look: RenderOptions) -> Vec<String> {
        let mut lines = self.arena.tell(event, look);
        match event {
            Event::Tally { .. } => lines.extend(self.invitation.map(|it| look.dim(it))),
            Event::BattleStart { player, foe, .. } => {
                let call = format!("Go, {}! {} wants to battle.", player.name, foe.name);
                lines.insert(0, call);
            }
            _ => {}
        }
        lines
    }

    fn draw(&self, look: RenderOptions, progress: f32) -> Vec<String> {
        let turn = Some(self.arena.turn()).filter(|&turn| turn > 0);
        let aside = turn.map(|turn| format!("turn {turn}")).unwrap_or_default();
        self.arena.draw(look, progress, "Pocket Battle", &aside)
    }
}

impl Stage for OpenArena {
    fn follow(&mut self, event: &Event) -> Pacing {
        OpenArena::follow(self, event)
    }

    fn tell(&self, event: &Event, look: RenderOptions) -> Vec<String> {
        OpenArena::tell(self, event, look)
    }

    fn draw(&self, look: RenderOptions, progress: f32) -> Vec<String> {
        OpenArena::draw(self, look, progress, "Open dice")
    }
}

impl QuickView {
    pub fn new(data: &'static BattleData) -> Self {
        let (arena, invitation) = (Arena::new(data), None);
        Self {
            data,
            stage: Box::new(HiddenStage { arena, invitation }),
            last_rules: None,
        }
    }

    fn set_stage(&mut self, rules: RuleSet) {
        let (data, last) = (self.data, self.last_rules.replace(rules));
        self.stage = match rules {
            RuleSet::Classic | RuleSet::Full => Box::new(HiddenStage {
                arena: Arena::new(data),
                invitation: last.is_none().then_some(&data.open_rules.invitation),
            }),
            RuleSet::Open => {
                let mut arena = OpenArena::one_on_one(data);
                arena.set_experienced(last == Some(rules));
                Box::new(arena)
            }
        };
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
        let help = match game.rules() {
            RuleSet::Classic => &self.data.title.help,
            RuleSet::Full => &self.data.title.full_help,
            RuleSet::Open => return self.data.open_rules.usual_help(),
        };
        help.trim_end().to_owned()
    }

    fn tell(&self, _: &QuickBattle, event: &Event, look: RenderOptions) -> Vec<String> {
        self.stage.tell(event, look)
    }

    fn cues(&self, _: &QuickBattle, event: &Event) -> Vec<Cue> {
        match event {
            Event::BattleStart {
                rules: RuleSet::Open,
                ..
            } => vec![Cue::Music(Track::Duel)],
            _ => view::cues(self.data, event, Track::Title),
        }
    }

    fn follow(&mut self, _: &QuickBattle, event: &Event) -> Pacing {
        if let Event::BattleStart { rules, .. } = *event {
            self.set_stage(rules);
        }
        self.stage.follow(event)
    }

    fn scene(&self, game: &QuickBattle, look: RenderOptions, time: FrameTime) -> Vec<String> {
        let rows = match self.last_rules.is_some() && !game.is_choosing() {
            true => self.stage.draw(look, time.progress),
            false => self.favourites_banner(look, time.clock),
        };
        layout::crop(rows, look)
    }
}
