//! A run's code: how it is kept and written, and how the run is set up again from it.

use super::{
    Choice, Event, Gauntlet, Mode, career::data::CareerData, event::Ending, rules::Turn, state::Run,
};
use crate::{
    clock::Today,
    content::Id,
    engine::{Game, Sink},
    games::pokemon::{
        code::{self, Bits, Card, Code, Move, Play, Reader, RunCard},
        data::Charm,
        open::Roster,
    },
};

impl Move for Choice {
    fn is_move(&self) -> bool {
        match self {
            Self::Draft(_) | Self::DraftRandom | Self::Route(_) | Self::Reward(_) => true,
            Self::Lead(_) | Self::GiveUp => true,
            Self::Fight(choice) => choice.is_move(),
            Self::ShowTeam
            | Self::ShowRules
            | Self::LookUp(_)
            | Self::Back
            | Self::Hint
            | Self::Again(_) => false,
        }
    }
}

/// What an ending owes to its trainer's record, and so no replay can work out.
#[derive(Clone, Copy, Default)]
struct Honours {
    streak: Option<u32>,
    par: Option<u32>,
    rank_opened: Option<u32>,
    is_best: bool,
    tells_next: bool,
}

impl Honours {
    fn write(ending: &Ending, bits: &mut Bits) {
        bits.option(ending.streak, 3).option(ending.par, 11);
        bits.option(ending.rank_opened, 2);
        bits.flag(ending.is_best).flag(ending.next.is_some());
    }

    fn read(bits: &mut Reader) -> Option<Self> {
        Some(Self {
            streak: bits.option(3)?,
            par: bits.option(11)?,
            rank_opened: bits.option(2)?,
            is_best: bits.flag()?,
            tells_next: bits.flag()?,
        })
    }
}

impl Gauntlet {
    /// Plays a choice of the run, and adds it to the run's history.
    pub(super) fn play(&mut self, choice: Choice) -> Vec<Event> {
        let prompt = choice.is_move().then(|| self.prompt()).flatten();
        let mut told = Vec::new();
        self.turn(&mut told)
            .iter_mut()
            .for_each(|it| it.play(choice));
        if let (Some(prompt), Some(run)) = (prompt, self.state.runs.get_mut(self.current)) {
            let own = told
                .iter()
                .filter(|it| !matches!(it, Event::GauntletEnd(_)));
            let history = run.history.take();
            run.history = history.and_then(|it| it.after(choice.place_in(&prompt), own));
        }
        told
    }

    /// Gives an ending that is otherwise whole its code, and the last of its text to paste.
    pub(super) fn sign(&self, ending: &mut Ending) {
        let Some(run) = self.run() else {
            return;
        };
        let card = Card::Gauntlet(RunCard {
            date: run.date,
            seed: run.seed,
            rank: run.rank,
            cleared: ending.cleared,
            won: ending.won,
            score: ending.score,
            hinted: run.hinted,
            practice: run.practice,
            team: code::names(run.team.iter().map(|it| &it.entrant.species)),
        });
        let battle = &self.data.battle;
        let play = run.history.clone().and_then(|history| {
            let mut setup = Bits::default();
            Honours::write(ending, &mut setup);
            if run.date.is_none() {
                setup.ids(&run.rules, &battle.house_rules)?;
                setup.ids(run.carried.as_slice(), &battle.charms)?;
            }
            Some(Play { history, setup })
        });
        let code = Code::new(battle.edition(), card, play);
        let par = ending.par.map(|par| format!(", par {par}"));
        ending.share += &format!("{}\n{}", par.unwrap_or_default(), code.command());
        ending.code = code.to_string();
    }
}

impl Run {
    /// In place of the first charm that was dealt.
    pub(super) fn carry(&mut self, id: &Id<Charm>) {
        if !self.charms.contains(id)
            && let Some(first) = self.charms.first_mut()
        {
            *first = id.clone();
            self.carried = Some(id.clone());
        }
    }
}

/// The run of a code, from its start, with no trainer and no record.
pub struct Rerun {
    pub game: Gauntlet,
    honours: Honours,
    today: Today,
}

/// How far a run has come.
#[derive(Clone, Debug)]
pub struct Standing {
    pub won: usize,
    pub score: u32,
    pub roster: Roster,
}

impl Rerun {
    /// `None` unless a run could have begun so.
    pub fn new(
        career: &'static CareerData,
        card: &RunCard,
        setup: &Bits,
        today: Today,
    ) -> Option<Self> {
        let (data, bits) = (&career.gauntlet, &mut setup.reader());
        let honours = Honours::read(bits)?;
        let is_rank = |rank| (1..=data.rules.top_rank()).contains(&rank);
        if !is_rank(card.rank) || !honours.rank_opened.is_none_or(is_rank) {
            return None;
        }
        let mut run = Run::new(data, card.seed, card.rank, card.date, card.practice);
        if card.date.is_none() {
            let table = &data.battle.house_rules;
            let rules = bits.ids(table.len(), table)?;
            let goes_with_earlier = |(at, id)| {
                let mut earlier = rules[..at].iter();
                earlier.all(|other| other != id && !data.rules.clash([id, other]))
            };
            rules
                .iter()
                .enumerate()
                .all(goes_with_earlier)
                .then_some(())?;
            run = run.under(data, rules);
            for id in bits.ids(1, &data.battle.charms)? {
                let mut feats = career.feats.iter();
                feats.find(|(_, feat)| feat.charm.as_ref() == Some(&id))?;
                run.carry(&id);
            }
        }
        run.hinted = card.hinted;
        let rank = Some(card.rank);
        let mut game = Gauntlet::new(
            data,
            card.date.map_or(Mode::Free { rank }, Mode::Past),
            card.seed,
        );
        game.state.runs.push(run);
        Some(Self {
            game,
            honours,
            today,
        })
    }

    /// For somebody else to play. They know too much of it for it to count.
    pub fn make_practice(&mut self) {
        self.honours = Honours::default();
        for run in &mut self.game.state.runs {
            (run.practice, run.hinted) = (true, false);
        }
    }

    pub fn open(&mut self, events: &mut impl Sink<Event>) {
        self.game.turn(events).iter_mut().for_each(Turn::describe);
    }

    pub fn play(&mut self, choice: Choice) -> Vec<Event> {
        let mut told = self.game.play(choice);
        if let (Some(Event::GauntletEnd(ending)), Some(run)) = (told.last_mut(), self.game.run()) {
            let it = self.honours;
            (ending.streak, ending.par) = (it.streak, it.par);
            (ending.is_best, ending.rank_opened) = (it.is_best, it.rank_opened);
            ending.next = it.tells_next.then(|| self.today.ends.to_string());
            ending.share = run.share(self.game.data, it.streak);
            self.game.sign(ending);
        }
        told
    }

    pub fn seed(&self) -> u64 {
        self.game.seed
    }

    pub fn standing(&self) -> Option<Standing> {
        self.game.run().map(|run| Standing {
            won: run.won.len(),
            score: run.score,
            roster: run.roster(),
        })
    }
}
