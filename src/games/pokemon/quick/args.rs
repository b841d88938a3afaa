//! `pocket battle`

use anyhow::{Result, bail};
use clap::{ArgMatches, Args, FromArgMatches};

use super::{QuickBattle, Request, picks, view::QuickView};
use crate::{
    engine::Name,
    games::pokemon::{
        data::{AiKind, BattleData, Difficulty, RuleSet},
        lookup::{find, species},
    },
    runtime::{
        Launch, Launcher, MenuEntry, MenuQuestion, Role, Schemas, Start, Status, parse_name,
    },
};

const EXAMPLES: &str = "\
Examples:
  pocket battle                            choose a Pokémon, and fight
  pocket battle pikachu --foe onix         straight into this match
  pocket battle pikachu --rules open       see both dice, then decide
  pocket battle gengar --difficulty boss   take on Mewtwo
  pocket battle --name Sam --rules full    keep a record, under the full rules
  printf 'pikachu\\ny\\ntackle\\nauto\\nn\\n' | pocket battle --seed 1";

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

/// A quick Pokémon battle; also teams, the gauntlet, the adventure and the Pokédex
#[derive(Args, Clone, Debug, Default)]
#[command(after_help = EXAMPLES)]
pub struct BattleArgs {
    /// Your Pokémon: a name, a Pokédex number, or `random`
    pokemon: Option<String>,
    /// The foe; without it, one that suits the difficulty
    #[arg(long, value_name = "POKEMON")]
    foe: Option<String>,
    /// How strong the foe is, and how well it chooses [default: normal]
    #[arg(long)]
    difficulty: Option<Difficulty>,
    /// open shows the dice before you choose; full adds defence, speed, PP and ailments [default: classic]
    #[arg(long)]
    rules: Option<RuleSet>,
    /// How the foe chooses, in place of the difficulty's way
    #[arg(long)]
    ai: Option<AiKind>,
    /// Play one battle with no input, and end
    #[arg(long)]
    auto: bool,
    /// Keep a record under this name, with Pokémon that grow
    #[arg(long, value_name = "TRAINER", value_parser = parse_name::<{ Name::LONGEST }>)]
    name: Option<Name>,
}

/// Refuses a quick battle's arguments before a subcommand, but hands on a `--name` if it is wanted.
pub fn outer_name(outer: &ArgMatches, takes_name: bool) -> Result<Option<Name>> {
    let args = BattleArgs::from_arg_matches(outer)?;
    let unused = [
        ("a Pokémon", args.pokemon.is_some()),
        ("--foe", args.foe.is_some()),
        ("--difficulty", args.difficulty.is_some()),
        ("--rules", args.rules.is_some()),
        ("--ai", args.ai.is_some()),
        ("--auto", args.auto),
        ("--name", args.name.is_some() && !takes_name),
    ];
    if let Some((what, _)) = unused.into_iter().find(|&(_, given)| given) {
        bail!("{what} before a subcommand is for a quick battle: see `pocket battle --help`");
    }
    Ok(args.name)
}

impl Launch for BattleArgs {
    const WORDS: &[&str] = &["battle"];
    const ROLE: Role = Role::game::<QuickBattle>("Battle", "a Pokémon fight, over in a minute");
    const MENU_ENTRIES: &[MenuEntry] = &[MenuEntry {
        title: "Custom battle",
        blurb: "open dice, and other rules",
        args: &[],
        questions: &[RULES, DIFFICULTY],
    }];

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
        let direct = pokemon.is_some() || self.auto || self.name.is_some();
        let game = QuickBattle::new(data, request, launcher.seed);
        launcher.play(
            game,
            QuickView::new(data),
            Start {
                name: self.name,
                direct,
            },
        )
    }
}
