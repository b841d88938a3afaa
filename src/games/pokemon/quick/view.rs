//! The quick battle's view.

use std::time::Duration;

use crate::games::pokemon::view;
use crate::{
    content::Id,
    engine::{Cue, Track},
    games::pokemon::{
        Event,
        data::{BattleData, SpeciesData},
        quick::QuickBattle,
        view::{Arena, SPRITE_ROWS, portrait},
    },
    ui::{FrameTime, Medium, Pacing, RenderOptions, View, layout, widgets},
};

/// How long each pair of favourites shows off while the player chooses.
const PARADE_STEP: Duration = Duration::from_secs(3);

pub struct QuickView {
    data: &'static BattleData,
    arena: Arena,
}

impl QuickView {
    pub fn new(data: &'static BattleData) -> Self {
        Self {
            data,
            arena: Arena::new(data),
        }
    }

    fn favourites_banner(&self, look: RenderOptions, clock: Duration) -> Vec<String> {
        let mut rows = vec![widgets::heading(look, "Pocket Battle", "")];
        let step = (clock.as_secs() / PARADE_STEP.as_secs()) as usize;
        let favourites = self.data.rules.favourites.iter().cycle();
        let columns = look.width / 2;
        let poster = |id: &Id<SpeciesData>| {
            let number = self.data.pokemon[id].number.map(|n| format!("{n} "));
            let caption = look.dim(number.unwrap_or_default()) + &look.bold(id);
            let mut rows = layout::on_floor(portrait(self.data, id, look, columns), SPRITE_ROWS);
            rows.push(layout::clip(&layout::centre(&caption, columns), columns));
            rows
        };
        let mut posters = favourites.skip(2 * step).take(2).map(poster);
        if let (Some(left), Some(right)) = (posters.next(), posters.next())
            && columns >= 28
            && left.len() < look.height
        {
            rows.extend(layout::beside(&left, &right, columns));
        }
        rows
    }
}

impl View for QuickView {
    type Game = QuickBattle;

    fn title(&self, look: RenderOptions) -> Vec<String> {
        view::title(self.data, "Pick one. Pick a move. Don't faint.", look)
    }

    fn help(&self, _: &QuickBattle) -> String {
        self.data.title.help.trim_end().to_owned()
    }

    fn tell(&self, _: &QuickBattle, event: &Event, look: RenderOptions) -> Vec<String> {
        let mut lines = self.arena.tell(event, look);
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

    fn cues(&self, _: &QuickBattle, event: &Event) -> Vec<Cue> {
        view::cues(self.data, event, Track::Title)
    }

    fn follow(&mut self, _: &QuickBattle, event: &Event) -> Pacing {
        self.arena.follow(event)
    }

    fn scene(&self, game: &QuickBattle, look: RenderOptions, time: FrameTime) -> Vec<String> {
        let rows = match self.arena.is_set() && !game.is_choosing() {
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
