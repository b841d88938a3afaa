//! The team battle's view.

use super::{
    TeamBattle,
    state::{Draft, Phase},
};
use crate::{
    engine::{Cue, Track},
    games::pokemon::{
        Event,
        battle::Side,
        data::BattleData,
        open::view::{OpenArena, player_name},
        view::{self, posters},
    },
    ui::{Controls, FrameTime, Pacing, RenderOptions, View, layout, widgets},
};

const TITLE: &str = "Team battle";

pub struct TeamView {
    data: &'static BattleData,
    arena: OpenArena,
}

impl TeamView {
    pub fn new(data: &'static BattleData) -> Self {
        Self {
            data,
            arena: OpenArena::new(data),
        }
    }

    /// The teams so far, over the first of the shortlist.
    fn draft_scene(&self, it: &Draft, look: RenderOptions) -> Vec<String> {
        let mut rows = vec![widgets::heading(look, TITLE, "the draft")];
        for side in Side::BOTH.into_iter().filter(|&side| it.sizes[side] > 0) {
            let label = if it.foe.is_none() {
                player_name(side)
            } else {
                "Your team"
            };
            let place = |nth: usize| {
                it.teams[side]
                    .get(nth)
                    .map_or(look.dim("___"), |id| look.bold(id))
            };
            let places: Vec<_> = (0..it.sizes[side]).map(place).collect();
            rows.extend(layout::wrap(
                &format!("{label}: {}", places.join("  ")),
                look.width,
            ));
        }
        let captioned = (1..)
            .zip(&it.shortlist)
            .map(|(nth, id)| (id, format!("{nth} {}", look.bold(id))));
        let room = look.with_height(look.height.saturating_sub(rows.len()));
        rows.extend(posters(self.data, &Vec::from_iter(captioned), room));
        rows
    }
}

impl View for TeamView {
    type Game = TeamBattle;

    fn title(&self, look: RenderOptions) -> Vec<String> {
        view::title(
            self.data,
            "Teams: draft, read the dice, and out-think the foe.",
            look,
        )
    }

    fn help(&self, game: &TeamBattle) -> String {
        match game.state.phase {
            Phase::Drafting(_) => self.data.open_rules.draft_help.trim_end().to_owned(),
            _ => self.arena.help(),
        }
    }

    fn tell(&self, _: &TeamBattle, event: &Event, look: RenderOptions) -> Vec<String> {
        self.arena.tell(event, look)
    }

    fn cues(&self, game: &TeamBattle, event: &Event) -> Vec<Cue> {
        let mut cues = self.arena.cues(event, Track::Duel, Track::Draft);
        cues.extend(
            matches!(game.state.phase, Phase::Drafting(_)).then_some(Cue::Music(Track::Draft)),
        );
        cues
    }

    fn follow(&mut self, game: &TeamBattle, event: &Event) -> Pacing {
        match &game.state.phase {
            Phase::Fighting(fight) => self.arena.set_versus(fight.is_versus()),
            Phase::Drafting(it) => self.arena.set_versus(it.foe.is_none()),
            Phase::Again | Phase::Over => {}
        }
        self.arena.follow(event)
    }

    fn scene(&self, game: &TeamBattle, look: RenderOptions, time: FrameTime) -> Vec<String> {
        let rows = match &game.state.phase {
            Phase::Drafting(it) => self.draft_scene(it, look),
            _ if self.arena.is_set() => self.arena.draw(look, time.progress, TITLE),
            _ => vec![widgets::heading(look, TITLE, "")],
        };
        layout::crop(rows, look)
    }

    fn controls(&self, game: &TeamBattle) -> Controls {
        match &game.state.phase {
            Phase::Fighting(fight) if fight.is_secret() => Controls::Secret,
            _ => Controls::Typed,
        }
    }

    fn holds_secret(&self, game: &TeamBattle) -> bool {
        matches!(&game.state.phase, Phase::Fighting(fight) if fight.holds_secret())
    }
}
