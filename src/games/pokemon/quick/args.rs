//! `pocket battle`, with no subcommand.

use anyhow::Result;
use clap::ArgMatches;

use super::{QuickBattle, Request, picks, view::QuickView};
use crate::{
    games::pokemon::{
        POKEMON,
        args::BattleArgs,
        data::BattleData,
        lookup::{find, species},
        trainer,
    },
    runtime::{Launch, Launcher, MenuEntry, MenuQuestion, Role, Schemas, Shelf, Start, Status},
};

const RULES: MenuQuestion = MenuQuestion {
    text: "Under which rules?",
    flag: "--rules",
    values: &[
        ("open", "see both dice, then decide"),
        ("classic", "pick a move, and roll"),
        ("full", "speed, misses, PP and ailments"),
    ],
};
const DIFFICULTY: MenuQuestion = MenuQuestion {
    text: "How hard?",
    flag: "--difficulty",
    values: &[
        ("normal", "a fair fight"),
        ("easy", "a weaker foe"),
        ("hard", "a stronger foe"),
        ("boss", "Mewtwo"),
    ],
};

impl Launch for BattleArgs {
    const WORDS: &[&str] = &["battle"];
    const ROLE: Role = Role::game::<QuickBattle>("Battle", "a Pokémon fight, over in a minute");
    const SHELF: Shelf = POKEMON;
    const MENU_ENTRIES: &[MenuEntry] = &[
        MenuEntry {
            title: "Open dice",
            blurb: "a quick fight: see both dice, then decide",
            shelf: Shelf::Lead(2),
            args: &["--rules", "open"],
            questions: &[],
        },
        MenuEntry {
            title: "Custom battle",
            blurb: "choose the rules and the foe's strength",
            shelf: POKEMON,
            args: &[],
            questions: &[RULES, DIFFICULTY],
        },
    ];

    fn schemas() -> Schemas {
        Schemas::of_game::<QuickBattle>()
    }

    fn launch(self, _: &ArgMatches, launcher: Launcher) -> Result<Status> {
        let data = launcher.data_cache.get::<BattleData>()?;
        let pokemon = self.pokemon.as_ref();
        let request = Request {
            pokemon: pokemon
                .map(|name| find(&picks(data, |pick| pick), name))
                .transpose()?,
            foe: self
                .foe
                .as_ref()
                .map(|name| species(data, name))
                .transpose()?,
            difficulty: self.difficulty.unwrap_or_default(),
            rules: self.rules.unwrap_or_default(),
            auto: self.auto,
            ai: self.ai,
        };
        let name = trainer::named(self.name, &launcher);
        let direct = pokemon.is_some() || self.auto || name.is_some();
        trainer::remember(name.as_ref(), &launcher);
        let game = QuickBattle::new(data, request, launcher.seed);
        launcher.play(game, QuickView::new(data), Start { name, direct })
    }
}
