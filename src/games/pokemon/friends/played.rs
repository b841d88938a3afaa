//! Either kind of game that has a code, played once.

use std::collections::VecDeque;

use super::Event;
use crate::{
    clock::Today,
    engine::{Game, Prompt, Rejection, Sink},
    games::pokemon::{
        self,
        code::{Bits, Card, Code, Move},
        gauntlet::{
            self,
            career::data::CareerData,
            code::{Rerun, Standing},
        },
        team::{self, TeamBattle},
    },
};

pub struct Played {
    pub game: Kind,
    /// Its own, once it is over.
    pub code: Option<Code>,
}

pub enum Kind {
    Run(Box<Rerun>),
    Team(Box<TeamBattle>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Run(gauntlet::Choice),
    Team(team::Choice),
}

impl Move for Choice {
    fn is_move(&self) -> bool {
        match self {
            Self::Run(choice) => choice.is_move(),
            Self::Team(choice) => choice.is_move(),
        }
    }
}

impl Played {
    /// `None` unless a game could have begun so.
    pub fn new(data: &'static CareerData, card: &Card, setup: &Bits, today: Today) -> Option<Self> {
        let game = match card {
            Card::Gauntlet(card) => Kind::Run(Rerun::new(data, card, setup, today)?.into()),
            Card::Team(card) => {
                Kind::Team(TeamBattle::of_code(&data.gauntlet.battle, card, setup)?.into())
            }
        };
        Some(Self { game, code: None })
    }

    pub fn open(&mut self, events: &mut impl Sink<Event>) {
        match &mut self.game {
            Kind::Run(run) => run.open(&mut events.through(Event::Run)),
            Kind::Team(game) => game.open(&mut events.through(Event::Team)),
        }
    }

    pub fn prompt(&self) -> Option<Prompt<Choice>> {
        Some(match &self.game {
            _ if self.code.is_some() => return None,
            Kind::Run(run) => run.game.prompt()?.map(Choice::Run),
            Kind::Team(game) => game.prompt()?.map(Choice::Team),
        })
    }

    pub fn parse(&self, answer: &str) -> Option<Result<Choice, Rejection>> {
        Some(match &self.game {
            Kind::Run(run) => run.game.parse(&run.game.prompt()?, answer).map(Choice::Run),
            Kind::Team(game) => game.parse(&game.prompt()?, answer).map(Choice::Team),
        })
    }

    pub fn play(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        let told = match (&mut self.game, choice) {
            (Kind::Run(run), Choice::Run(it)) => {
                Vec::from_iter(run.play(it).into_iter().map(Event::Run))
            }
            (Kind::Team(game), Choice::Team(it)) => {
                let own = game.play(it).into_iter().filter(|it| !it.is_tally());
                own.map(Event::Team).collect()
            }
            _ => Vec::new(),
        };
        self.code = told.iter().find_map(|it| Code::find(it.code()?).ok());
        told.into_iter().for_each(|event| events.emit(event));
    }

    /// Plays one of a history's moves, if the game offers it. Its events come in steps of at most
    /// one turn, since `auto` plays many.
    pub fn follow(&mut self, place: usize) -> Option<VecDeque<Vec<Event>>> {
        let (choice, mut told) = (Choice::at(place, &self.prompt()?)?, Vec::new());
        self.play(choice, &mut told);
        let (mut steps, mut step, mut has_turn) = (VecDeque::new(), Vec::new(), false);
        for event in told {
            if matches!(event.of_battle(), Some(pokemon::Event::Turn { .. }))
                && std::mem::replace(&mut has_turn, true)
            {
                steps.push_back(std::mem::take(&mut step));
            }
            step.push(event);
        }
        steps.push_back(step);
        Some(steps)
    }

    /// Of a gauntlet.
    pub fn standing(&self) -> Option<Standing> {
        match &self.game {
            Kind::Run(run) => run.standing(),
            Kind::Team(_) => None,
        }
    }

    /// For somebody else to play.
    pub fn make_practice(&mut self) {
        match &mut self.game {
            Kind::Run(run) => run.make_practice(),
            Kind::Team(game) => game.forget_hints(),
        }
    }

    pub fn seed(&self) -> u64 {
        match &self.game {
            Kind::Run(run) => run.seed(),
            Kind::Team(game) => game.own_seed(),
        }
    }
}
