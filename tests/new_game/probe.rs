//! Roll again, with a view that uses every hook of a terminal.

use anyhow::Result;
use clap::{ArgMatches, Args};
use pocket_arcade::{
    engine::Cue,
    runtime::{GameCommand, GameEntry, Launch, Launcher, Role, Schemas, Start, Status},
    ui::{Controls, FrameTime, Key, Live, Pacing, Press, RenderOptions, View},
};

use crate::roll::{Data, Event, Roll, RollView, Throw};

pub const ENTRY: GameEntry = GameEntry::new::<Data>(&[GameCommand::of::<Probe>()]);

#[derive(Args, Clone)]
struct Probe {
    #[arg(long)]
    keys: bool,
    #[arg(long)]
    secret: bool,
    #[arg(long)]
    warn: bool,
    /// Play a second game in the same process
    #[arg(long)]
    twice: bool,
}

impl Launch for Probe {
    const WORDS: &[&str] = &["probe"];
    const ROLE: Role = Role::game::<Roll>("Probe", "every hook");

    fn schemas() -> Schemas {
        Schemas::of_game::<Roll>()
    }

    fn launch(self, _: &ArgMatches, launcher: Launcher) -> Result<Status> {
        let play = |launcher: Launcher| {
            let game = Roll::new(launcher.data_cache.get()?, launcher.seed);
            let (name, direct) = (None, true);
            launcher.play(game, self.clone(), Start { name, direct })
        };
        if self.twice {
            play(Launcher::of_process(launcher.options, launcher.data_cache)?)?;
            println!("Between games");
            std::io::stdin().read_line(&mut String::new())?;
        }
        play(launcher)
    }
}

impl View for Probe {
    type Game = Roll;

    fn rating(&self) -> &'static str {
        "games of chance"
    }

    fn controls(&self, _: &Roll) -> Controls {
        match (self.keys, self.secret) {
            (true, _) => Controls::Keys,
            (_, true) => Controls::Secret,
            _ => Controls::Typed,
        }
    }

    fn warning(&self, _: &Roll, _: &Throw) -> Option<String> {
        self.warn.then(|| "Really throw?".to_owned())
    }

    fn live(&mut self) -> Option<&mut dyn Live<Roll>> {
        Some(self)
    }

    fn scene(&self, _: &Roll, _: RenderOptions, _: FrameTime) -> Vec<String> {
        vec!["Which die?".to_owned(), "   [die] [panic]".to_owned()]
    }

    fn title(&self, look: RenderOptions) -> Vec<String> {
        RollView.title(look)
    }

    fn help(&self, game: &Roll) -> String {
        RollView.help(game)
    }

    fn tell(&self, game: &Roll, event: &Event, look: RenderOptions) -> Vec<String> {
        RollView.tell(game, event, look)
    }

    fn cues(&self, game: &Roll, event: &Event) -> Vec<Cue> {
        RollView.cues(game, event)
    }

    fn follow(&mut self, game: &Roll, event: &Event) -> Pacing {
        RollView.follow(game, event)
    }
}

impl Live<Roll> for Probe {
    fn press(&mut self, _: &Roll, key: Key) -> Press {
        match key {
            Key::Click { column: 3, row: 1 } => Press::Answer("cube".to_owned()),
            Key::Click { column: 9, row: 1 } => panic!("asked to"),
            _ => Press::Ignored,
        }
    }
}
