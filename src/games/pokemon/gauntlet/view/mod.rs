//! How the gauntlet looks and sounds.

mod offers;
mod rewards;
mod scenes;
mod share;
mod words;

pub use self::{
    offers::{charm, rule_line},
    words::next_daily,
};
use super::{
    Choice, Event, Gauntlet,
    data::GauntletData,
    event::RuleInfo,
    state::{Phase, Run},
};
use crate::{
    clock::WallClock,
    engine::{Cue, Effect, Jingle, Side, Track},
    games::pokemon::{
        self,
        open::{Fight, view::OpenArena},
        view,
    },
    ui::{FrameTime, Pacing, RenderOptions, View, layout},
};

const MIN_SCENE_ROWS: usize = 13;

pub struct GauntletView {
    data: &'static GauntletData,
    /// For how long it is until the next daily, which is asked at the end of a run.
    clock: WallClock,
    arena: OpenArena,
    /// The heading of the fight on the screen, while there is one.
    fight_title: Option<String>,
    is_showing_page: bool,
}

impl GauntletView {
    pub fn new(data: &'static GauntletData, clock: WallClock) -> Self {
        Self {
            data,
            clock,
            arena: OpenArena::new(&data.battle),
            fight_title: None,
            is_showing_page: false,
        }
    }

    fn follow_run(&mut self, game: &Gauntlet, event: &Event) -> Pacing {
        match event {
            Event::Battle(event) => {
                if let (pokemon::Event::BattleStart { .. }, Some(run)) = (event, game.run())
                    && let Phase::Fight { trainer, .. } = &run.phase
                {
                    self.fight_title = Some(format!("Fight {}: {trainer}", run.won.len() + 1));
                    let logbook = &game.state.logbook;
                    self.arena
                        .set_experienced(!run.won.is_empty() || !logbook.runs.is_empty());
                }
                if let Some(Phase::Fight { fight, .. }) = game.run().map(|run| &run.phase) {
                    self.show_rules(fight);
                }
                let pacing = self.arena.follow(event);
                match event {
                    // The trainer's line stays, and the last blow is read before the map is back.
                    pokemon::Event::BattleStart { .. } => Pacing {
                        fresh_page: false,
                        ..pacing
                    },
                    pokemon::Event::BattleEnd { .. } => Pacing::PAUSE,
                    _ => pacing,
                }
            }
            Event::FightWon { .. } => {
                self.fight_title = None;
                Pacing::FRESH_PAGE
            }
            Event::GauntletEnd(_) => {
                let was_fighting = self.fight_title.take().is_some();
                if was_fighting {
                    Pacing::NONE
                } else {
                    Pacing::FRESH_PAGE
                }
            }
            _ => Pacing::NONE,
        }
    }

    fn show_rules(&mut self, fight: &Fight) {
        let battle = &self.data.battle;
        let rules = fight
            .rules
            .iter()
            .rev()
            .map(|id| (id, &battle.house_rules[id]));
        self.arena.is_advice_wrong = rules.clone().any(|(_, it)| it.voids_advice());
        let felt = rules.filter(|(_, it)| it.changes_fights());
        let told = felt.map(|(id, rule)| {
            let RuleInfo { name, about, .. } = RuleInfo::of(battle, id);
            let is_spent = fight.battle.teams.player.swaps == 0
                && rule.charms(Side::Player).any(|it| it.swaps.get() > 0);
            (
                name,
                if is_spent {
                    "Used, for this fight."
                } else {
                    about
                },
            )
        });
        self.arena.set_rules(told.collect());
    }

    fn fight_track(&self, run: Option<&Run>) -> Track {
        match run.is_some_and(|run| run.is_at_boss(self.data)) {
            true => Track::Boss,
            false => Track::Duel,
        }
    }
}

impl View for GauntletView {
    type Game = Gauntlet;

    fn title(&self, look: RenderOptions) -> Vec<String> {
        view::title(
            &self.data.battle,
            "The Gauntlet: ten fights, one life.",
            look,
        )
    }

    fn help(&self, game: &Gauntlet) -> String {
        match game.run().map(|run| &run.phase) {
            Some(Phase::Fight { .. }) => self.arena.help(),
            _ => self.data.rules.help.trim_end().to_owned(),
        }
    }

    fn tell(&self, game: &Gauntlet, event: &Event, look: RenderOptions) -> Vec<String> {
        words::tell(self, game, event, look)
    }

    fn cues(&self, game: &Gauntlet, event: &Event) -> Vec<Cue> {
        vec![match event {
            Event::Battle(event) => {
                return self
                    .arena
                    .cues(event, self.fight_track(game.run()), Track::Gauntlet);
            }
            Event::GauntletStart { .. } => match game.run().map(|run| &run.phase) {
                Some(Phase::Draft(_)) => Cue::Music(Track::Draft),
                _ => Cue::Music(Track::Gauntlet),
            },
            Event::Routes { .. } => Cue::Music(Track::Gauntlet),
            Event::Gamble { .. } => Cue::Effect(Effect::Dice),
            Event::Reward(_) => Cue::Effect(Effect::Coin),
            Event::GauntletEnd(ending) if ending.cleared => Cue::Jingle(Jingle::Clear),
            _ => return Vec::new(),
        }]
    }

    fn follow(&mut self, game: &Gauntlet, event: &Event) -> Pacing {
        let is_page = matches!(
            event,
            Event::Team { .. } | Event::Rules { .. } | Event::Dex(_)
        );
        let was_page = std::mem::replace(&mut self.is_showing_page, is_page);
        let mut pacing = self.follow_run(game, event);
        pacing.fresh_page |= was_page;
        pacing
    }

    fn warning(&self, _: &Gauntlet, choice: &Choice) -> Option<String> {
        matches!(choice, Choice::GiveUp).then(|| "End this run, for good?".to_owned())
    }

    fn scene(&self, game: &Gauntlet, look: RenderOptions, time: FrameTime) -> Vec<String> {
        // Half a scene above a page is worse than none.
        if self.is_showing_page && look.height < MIN_SCENE_ROWS {
            return Vec::new();
        }
        let rows = match (&self.fight_title, game.run()) {
            (Some(title), _) => self.arena.draw(look, time.progress, title),
            (None, Some(run)) => scenes::draw(self.data, run, look),
            (None, None) => Vec::new(),
        };
        layout::crop(rows, look)
    }
}
