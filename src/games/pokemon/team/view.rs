//! The team battle's view.

use super::{
    Event, TeamBattle, code,
    state::{Draft, Phase},
};
use crate::{
    engine::{Cue, Track},
    games::pokemon::{
        self,
        battle::Side,
        code::share_lines,
        data::BattleData,
        open::view::{OpenArena, player_name},
        pokedex,
        view::{self, posters},
    },
    ui::{Controls, FrameTime, Medium, Pacing, RenderOptions, View, layout, widgets},
};

const PAGES: &str = "team shows your team's moves, and dex NAME any Pokémon's.";

pub struct TeamView {
    data: &'static BattleData,
    arena: OpenArena,
    pub(super) heading: String,
    /// The text to paste, of the latest battle.
    pub(super) share: Option<String>,
}

impl TeamView {
    pub fn new(data: &'static BattleData) -> Self {
        Self {
            data,
            arena: OpenArena::new(data),
            heading: "Team battle".to_owned(),
            share: None,
        }
    }

    pub(super) fn share_lines(&self, look: RenderOptions) -> impl Iterator<Item = String> {
        self.share.iter().flat_map(move |it| share_lines(it, look))
    }

    /// The teams so far, over the first of the shortlist.
    fn draft_scene(&self, it: &Draft, look: RenderOptions) -> Vec<String> {
        let mut rows = vec![widgets::heading(look, &self.heading, "the draft")];
        for side in Side::BOTH.into_iter().filter(|&side| it.sizes[side] > 0) {
            let label = match (it.foe, side) {
                (None, _) => player_name(side),
                (_, Side::Player) => "Your team",
                (_, Side::Foe) => "Their team",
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
            Phase::Drafting(_) => format!("{} {PAGES}", self.data.open_rules.draft_help.trim_end()),
            _ => format!("{} {PAGES}", self.arena.help()),
        }
    }

    fn tell(&self, _: &TeamBattle, event: &Event, look: RenderOptions) -> Vec<String> {
        let aside = if look.medium == Medium::Screen {
            "type back"
        } else {
            ""
        };
        match event {
            Event::Battle(inner) => {
                let share = self.share_lines(look).filter(|_| event.is_tally());
                self.arena
                    .tell(inner, look)
                    .into_iter()
                    .chain(share)
                    .collect()
            }
            Event::Team { team } if team.is_empty() => vec!["Nobody is drafted yet.".to_owned()],
            Event::Team { team } => [widgets::heading(look, "The team's HP and PP", aside)]
                .into_iter()
                .chain(team.iter().flat_map(|it| it.in_words(look)))
                .collect(),
            Event::Dex(card) => pokedex::view::card(self.data, card, aside, look),
        }
    }

    fn cues(&self, game: &TeamBattle, event: &Event) -> Vec<Cue> {
        let Event::Battle(event) = event else {
            return Vec::new();
        };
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
        if let Event::Battle(pokemon::Event::BattleEnd {
            code: Some(code), ..
        }) = event
        {
            self.share = code::share(code);
        }
        match event {
            Event::Battle(event) => self.arena.follow(event),
            Event::Team { .. } | Event::Dex(_) => Pacing::FRESH_PAGE,
        }
    }

    fn scene(&self, game: &TeamBattle, look: RenderOptions, time: FrameTime) -> Vec<String> {
        let rows = match &game.state.phase {
            Phase::Drafting(it) => self.draft_scene(it, look),
            _ if self.arena.is_set() => self.arena.draw(look, time.progress, &self.heading),
            _ => vec![widgets::heading(look, &self.heading, "")],
        };
        layout::crop(rows, look)
    }

    fn keepsake(&self) -> Option<&str> {
        self.share.as_deref()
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
