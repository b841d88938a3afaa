//! The gauntlet's view, with the record's own news and pages.

mod calendar;
mod record;

pub(super) use self::record::record;
use super::{Career, Choice, Event, Stage, report};
use crate::{
    clock::WallClock,
    content::Id,
    engine::{Colour, Cue, Effect, Jingle, Track, text::list},
    games::pokemon::code::share_lines,
    games::pokemon::gauntlet::{
        self,
        data::GauntletData,
        event::Ending,
        view::{GauntletView, charm, next_daily},
    },
    ui::{FrameTime, Medium, Pacing, RenderOptions, View, layout, widgets},
};

pub struct CareerView {
    data: &'static GauntletData,
    clock: WallClock,
    run: GauntletView,
    /// The latest text to paste.
    share: Option<String>,
}

impl CareerView {
    pub fn new(data: &'static GauntletData, clock: WallClock) -> Self {
        let run = GauntletView::new(data, clock);
        Self {
            data,
            clock,
            run,
            share: None,
        }
    }

    /// With what each does, where they all fit.
    fn charm_rows(&self, game: &Career, look: RenderOptions) -> Vec<String> {
        let numbered = |text: &dyn Fn(&str) -> String| {
            let row = |(nth, id): (u32, &Id<_>)| {
                format!("{} {}", look.shout(Colour::Cyan, nth), text(id.as_str()))
            };
            Vec::from_iter((1..).zip(game.starting_charms()).map(row))
        };
        let rows = layout::wrap_all(&numbered(&|name| charm(self.data, name, look)), look.width);
        match rows.len() < look.height {
            true => rows,
            false => layout::grid(
                &numbered(&|name| look.paint(Colour::Violet, name)),
                look.width,
            ),
        }
    }
}

/// To one who has something to show for earlier runs.
fn greeting(game: &Career, look: RenderOptions) -> Option<String> {
    let name = game.gauntlet.trainer.as_ref()?;
    let who = format!(
        "{name} {}",
        game.logbook().title(game.data).unwrap_or_default()
    );
    let line = format!("{}: type carry to choose your charm.", who.trim_end());
    (!game.starting_charms().is_empty()).then(|| look.paint(Colour::Violet, line))
}

impl View for CareerView {
    type Game = Career;

    fn title(&self, look: RenderOptions) -> Vec<String> {
        self.run.title(look)
    }

    fn help(&self, game: &Career) -> String {
        self.run.help(&game.gauntlet)
    }

    fn tell(&self, game: &Career, event: &Event, look: RenderOptions) -> Vec<String> {
        match event {
            Event::Run(event) => {
                let mut lines = self.run.tell(&game.gauntlet, event, look);
                let is_start = matches!(event, gauntlet::Event::GauntletStart { .. });
                lines.extend(is_start.then(|| greeting(game, look)).flatten());
                lines
            }
            Event::DailyResult { share, .. } => {
                let next = game
                    .gauntlet
                    .mode
                    .today()
                    .map(|it| next_daily(it.ends, self.clock));
                let share = share_lines(share, look).into_iter();
                share.chain(next.map(|line| look.dim(line))).collect()
            }
            Event::Feat {
                name, charm, title, ..
            } => {
                let charm = charm.map(|it| format!("{it} for the gauntlet"));
                let title = title.map(|it| format!("the title \"{it}\""));
                let prizes = list(charm.into_iter().chain(title), "and");
                let prizes = (!prizes.is_empty()).then(|| format!(" You earn {prizes}."));
                vec![
                    look.shout(Colour::Yellow, format!("A feat: {name}!"))
                        + &prizes.unwrap_or_default(),
                ]
            }
            Event::Shiny { name, kept } => {
                let news = match kept {
                    true => format!("The shiny {name} is in your Pokédex for good."),
                    false => format!("That {name} is shiny! Win a fight with it to keep it."),
                };
                vec![look.shout(Colour::Yellow, news)]
            }
            Event::Carry { .. } if look.medium == Medium::Screen => Vec::new(),
            Event::Carry { name } => {
                vec![format!("You carry the {}", charm(self.data, name, look))]
            }
            Event::StartingCharms { .. } if look.medium == Medium::Screen => Vec::new(),
            Event::StartingCharms { .. } => self.charm_rows(game, look),
        }
    }

    fn cues(&self, game: &Career, event: &Event) -> Vec<Cue> {
        vec![match event {
            Event::Run(event) => return self.run.cues(&game.gauntlet, event),
            Event::DailyResult { .. } => Cue::Music(Track::Gauntlet),
            Event::Feat { .. } => Cue::Jingle(Jingle::Badge),
            Event::Shiny { kept: true, .. } => Cue::Jingle(Jingle::Catch),
            _ => Cue::Effect(Effect::Coin),
        }]
    }

    fn follow(&mut self, game: &Career, event: &Event) -> Pacing {
        if let Event::Run(gauntlet::Event::GauntletEnd(Ending { share, .. }))
        | Event::DailyResult { share, .. } = event
        {
            self.share = Some(share.clone());
        }
        match event {
            Event::Run(event) => self.run.follow(&game.gauntlet, event),
            Event::StartingCharms { .. } | Event::Carry { .. } => Pacing::FRESH_PAGE,
            _ => Pacing::NONE,
        }
    }

    fn warning(&self, game: &Career, choice: &Choice) -> Option<String> {
        match choice {
            Choice::Run(choice) => self.run.warning(&game.gauntlet, choice),
            _ => None,
        }
    }

    fn keepsake(&self) -> Option<&str> {
        self.share.as_deref()
    }

    fn scene(&self, game: &Career, look: RenderOptions, time: FrameTime) -> Vec<String> {
        let (title, rows) = match (game.stage, game.gauntlet.mode.today()) {
            (Stage::Charms, _) => ("Your starting charms", self.charm_rows(game, look)),
            (Stage::Result | Stage::Left, Some(today)) => {
                let days = report::days(game.data, &game.gauntlet.state.profile, today);
                (
                    "Today's daily is done",
                    calendar::draw(&days, today.date(), look),
                )
            }
            _ => return self.run.scene(&game.gauntlet, look, time),
        };
        layout::crop(
            [vec![widgets::heading(look, title, "")], rows].concat(),
            look,
        )
    }
}
