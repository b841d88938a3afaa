//! `pocket battle`

use anyhow::{Result, anyhow, bail};
use clap::{Args, Subcommand};

use super::{
    adventure, dex,
    host::{Host, name_of},
    sim,
};
use crate::{
    battle::{
        data::{BattleData, Difficulty, Kit, RuleSet},
        quick::{QuickBattle, Request, picks},
        view::QuickView,
    },
    engine::{Name, Offer, pick},
    play::Status,
};

const EXAMPLES: &str = "\
Examples:
  pocket battle                            choose a Pokémon, and fight
  pocket battle pikachu --foe onix         straight into this match
  pocket battle gengar --difficulty boss   take on Mewtwo
  pocket battle --name Sam --rules full    keep a record, under the full rules
  printf 'pikachu\\ny\\ntackle\\nauto\\nn\\n' | pocket battle --seed 1";

#[derive(Args, Clone, Debug, Default)]
#[command(after_help = EXAMPLES)]
pub struct BattleArgs {
    #[command(subcommand)]
    pub mode: Option<Mode>,
    /// Your Pokémon: a name, a Pokédex number, or `random`
    pokemon: Option<String>,
    /// The foe; without it, one that suits the difficulty
    #[arg(long, value_name = "POKEMON")]
    foe: Option<String>,
    /// How strong the foe is, and how well it chooses [default: normal]
    #[arg(long)]
    difficulty: Option<Difficulty>,
    /// The full rules add defence, speed, misses, PP and ailments [default: classic]
    #[arg(long)]
    rules: Option<RuleSet>,
    /// Play one battle with no input, and end
    #[arg(long)]
    auto: bool,
    /// Keep a record under this name, with Pokémon that grow
    #[arg(long, value_name = "TRAINER", value_parser = name_of::<{ Name::LONGEST }>)]
    name: Option<Name>,
}

#[derive(Subcommand, Clone, Debug)]
pub enum Mode {
    /// Walk, catch, train, and beat the boss
    Adventure(adventure::AdventureArgs),
    /// The Pokédex: the list, or one entry
    Dex(dex::DexArgs),
    /// Play many battles at random, and report the odds
    Sim(sim::SimArgs),
}

pub fn run(args: &BattleArgs, host: Host) -> Result<Status> {
    let Some(mode) = &args.mode else {
        return quick(args, host);
    };
    let unused = [
        ("a Pokémon", args.pokemon.is_some()),
        ("--foe", args.foe.is_some()),
        ("--difficulty", args.difficulty.is_some()),
        ("--rules", args.rules.is_some()),
        ("--auto", args.auto),
        (
            "--name",
            args.name.is_some() && !matches!(mode, Mode::Adventure(_)),
        ),
    ];
    if let Some((what, _)) = unused.into_iter().find(|&(_, given)| given) {
        bail!("{what} before a subcommand is for a quick battle: see `pocket battle --help`");
    }
    match mode {
        Mode::Adventure(own) => adventure::run(own, args.name.as_ref(), host),
        Mode::Dex(args) => dex::run(args, host),
        Mode::Sim(args) => sim::run(args, host),
    }
}

fn quick(args: &BattleArgs, host: Host) -> Result<Status> {
    let data = host.library.get::<BattleData>()?;
    let pokemon = args.pokemon.as_ref();
    let request = Request {
        pokemon: pokemon
            .map(|name| find(&picks(data, |pick| pick), name))
            .transpose()?,
        foe: args.foe.as_ref().map(|name| kit(data, name)).transpose()?,
        difficulty: args.difficulty.unwrap_or_default(),
        rules: args.rules.unwrap_or_default(),
        auto: args.auto,
        trainer: args.name.clone(),
    };
    let direct = pokemon.is_some() || args.auto || args.name.is_some();
    let game = QuickBattle::new(data, request, host.seed);
    host.play(game, QuickView::new(data), direct)
}

/// A Pokémon named on the command line, matched as an answer would be.
pub fn kit(data: &'static BattleData, name: &str) -> Result<&'static Kit> {
    find(&data.offers(|kit| kit), name)
}

fn find<C: Copy>(offers: &[Offer<C>], name: &str) -> Result<C> {
    pick(offers, name).map(|offer| offer.choice).map_err(|why| {
        let why = why.or_because("`pocket battle dex` lists them all.");
        let hint = why.suggestion.map(|meant| format!("Did you mean {meant}?"));
        anyhow!(
            "there is no Pokémon \"{name}\". {}",
            hint.unwrap_or(why.reason)
        )
    })
}
