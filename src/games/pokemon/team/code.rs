//! A team battle's code: how it is kept and written, and how the battle is set up again from it.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::{Choice, Event, Request, TeamBattle, state::Phase};
use crate::{
    content::{Bounded, Id},
    engine::{Dice, Game, MAX_SEED, NullSink, SeededDice},
    games::pokemon::{
        self, Outcome,
        battle::{MAX_TEAM, Scaling, Side, Sides},
        code::{self, BattleCard, Bits, Card, Code, History, Move, Play, Reader},
        data::{AiKind, BattleData, MAX_MOVES, SpeciesData},
        open::{Entrant, FightChoice, Roster},
    },
};

const SEED_BITS: u32 = 29;
const SHARE_BITS: u32 = 7;
const CODES_KEPT: usize = 10;

/// How the battle under way began, and what has been answered since.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Log {
    seed: u64,
    named: Sides<Vec<Id<SpeciesData>>>,
    size: usize,
    foe: Option<AiKind>,
    pub rival: Option<Roster>,
    hinted: bool,
    history: Option<History>,
}

impl Move for Choice {
    fn is_move(&self) -> bool {
        match self {
            Self::Draft(_) | Self::DraftRandom => true,
            Self::Fight(choice) => choice.is_move(),
            Self::DraftHint | Self::ShowTeam | Self::LookUp(_) | Self::Back | Self::Again(_) => {
                false
            }
        }
    }
}

impl Log {
    fn play(&self, data: &BattleData) -> Option<Play> {
        let mut setup = Bits::default();
        setup
            .number(self.seed, SEED_BITS)
            .number(self.size as u64, 2);
        let ai = |ai| {
            AiKind::value_variants()
                .iter()
                .take_while(|&&it| it != ai)
                .count() as u32
        };
        setup.option(self.foe.map(ai), 1);
        for side in Side::BOTH {
            setup.ids(&self.named[side], &data.pokemon)?;
        }
        setup.flag(self.rival.is_some());
        if let Some(rival) = &self.rival {
            setup.ids(&rival.charms, &data.charms)?;
            for Entrant { moves, scaling, .. } in &rival.members {
                setup.ids(moves, &data.moves)?;
                for share in [scaling.hp, scaling.attack, scaling.speed] {
                    setup.number(share.get(), SHARE_BITS);
                }
            }
        }
        let history = self.history.clone()?;
        Some(Play { history, setup })
    }
}

fn read_rival(
    data: &'static BattleData,
    team: &[Id<SpeciesData>],
    bits: &mut Reader,
) -> Option<Roster> {
    let charms = bits.ids(data.charms.len(), &data.charms)?;
    let members = team.iter().map(|species| {
        let moves = bits.ids(MAX_MOVES, &data.moves)?;
        let mut share = || bits.number(SHARE_BITS).map(Bounded::new);
        let scaling = Scaling {
            hp: share()?,
            attack: share()?,
            speed: share()?,
            level: None,
        };
        Some(Entrant {
            moves,
            ..Entrant::new(data, data.species(species), scaling)
        })
    });
    let members = members.collect::<Option<_>>()?;
    Some(Roster { members, charms }).filter(|it| it.validate(data).is_ok())
}

impl TeamBattle {
    /// The battle of a code, from its start. `None` unless one could have begun so.
    pub fn of_code(data: &'static BattleData, card: &BattleCard, setup: &Bits) -> Option<Self> {
        let bits = &mut setup.reader();
        let seed = bits.number(SEED_BITS)?;
        let size = bits.number(2).filter(|it| (1..=MAX_TEAM).contains(it))?;
        let foe = match bits.option(1)? {
            Some(at) => Some(*AiKind::value_variants().get(at as usize)?),
            None => None,
        };
        let ids = Sides {
            player: bits.ids(size, &data.pokemon)?,
            foe: bits.ids(MAX_TEAM, &data.pokemon)?,
        };
        let rival = match bits.flag()? {
            true => Some(read_rival(data, &ids.foe, bits)?),
            false => None,
        };
        let named = Sides::each(|side| ids[side].iter().map(|id| data.species(id)).collect());
        let mut game = Self::new(data, Request { named, size, foe }, seed).against(rival);
        game.begin(&mut NullSink);
        game.state.log.as_mut()?.hinted = card.hinted;
        Some(game)
    }

    /// For somebody else to play.
    pub fn forget_hints(&mut self) {
        self.state.log.iter_mut().for_each(|log| log.hinted = false);
    }

    /// The foes that the request names fight as these: with their training, moves and charms.
    pub fn against(self, rival: Option<Roster>) -> Self {
        Self { rival, ..self }
    }

    /// Of the battle under way.
    pub fn own_seed(&self) -> u64 {
        self.state.log.as_ref().map_or(0, |log| log.seed)
    }

    /// Each battle has a seed of its own, so that its code need not hold those before it.
    pub(super) fn open_log(&mut self) {
        let (request, dice) = (&self.request, &mut self.state.dice);
        let seed = self.first_seed.take();
        let seed = seed.unwrap_or_else(|| dice.roll(0..=MAX_SEED).into());
        *dice = SeededDice::new(seed);
        self.state.log = Some(Log {
            seed,
            named: Sides::each(|side| request.named[side].iter().map(|it| it.id.clone()).collect()),
            size: request.size,
            foe: request.foe,
            rival: self.rival.clone(),
            hinted: false,
            history: Some(History::default()),
        });
    }

    /// Plays a choice, and adds it to the log. The last one's `battle_end` gets the code.
    pub fn play(&mut self, choice: Choice) -> Vec<Event> {
        let prompt = choice.is_move().then(|| self.prompt()).flatten();
        let (team, versus) = match &self.state.phase {
            Phase::Fighting(fight) => {
                let own = fight.rosters.player.members.iter();
                (code::names(own.map(|it| &it.species)), fight.is_versus())
            }
            _ => (Vec::new(), false),
        };
        let mut told = Vec::new();
        self.play_unlogged(choice, &mut told);
        if let Some(log) = &mut self.state.log {
            log.hinted |= matches!(
                choice,
                Choice::DraftHint | Choice::Fight(FightChoice::Hint | FightChoice::Auto)
            );
            if let Some(prompt) = prompt {
                let own = told.iter().filter(|it| !it.is_tally());
                let history = log.history.take();
                log.history = history.and_then(|it| it.after(choice.place_in(&prompt), own));
            }
        }
        for event in &mut told {
            if let Event::Battle(pokemon::Event::BattleEnd {
                result,
                turns,
                code,
            }) = event
            {
                *code = Some(self.close_log(*result, *turns, team, versus));
                break;
            }
        }
        told
    }

    fn close_log(
        &mut self,
        result: Outcome,
        turns: u32,
        team: Vec<String>,
        versus: bool,
    ) -> String {
        let log = self.state.log.take();
        let card = Card::Team(BattleCard {
            result,
            turns,
            hinted: log.as_ref().is_some_and(|it| it.hinted),
            versus,
            team,
        });
        let play = log.and_then(|it| it.play(self.data));
        let code = Code::new(self.data.edition(), card, play).to_string();
        self.state.codes.insert(0, code.clone());
        self.state.codes.truncate(CODES_KEPT);
        code
    }
}

impl Event {
    /// It tells of the trainer's record, and not of the battle.
    pub fn is_tally(&self) -> bool {
        matches!(self, Self::Battle(pokemon::Event::Tally { .. }))
    }
}

/// The text to paste, for a `battle_end`'s code.
pub fn share(code: &str) -> Option<String> {
    let code = Code::find(code).ok()?;
    let (result, team) = (code.card.result(), code.card.team_in_words());
    Some(format!(
        "Pocket Arcade team battle: {result}\n{team}\n{}",
        code.command()
    ))
}
