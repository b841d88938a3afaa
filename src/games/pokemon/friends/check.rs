//! Plays a code through with nobody watching, before any of it is shown.

use super::played::Played;
use crate::{
    clock::Today,
    engine::NullSink,
    games::pokemon::{
        battle::Scaling,
        code::{Card, Code, Play},
        edition::Difference,
        gauntlet::{career::data::CareerData, code::Standing, data::GauntletData},
        lookup,
        open::Roster,
    },
};

/// A code that gives here just what it gave to its player.
pub struct Checked {
    data: &'static CareerData,
    today: Today,
    pub card: Card,
    pub(super) play: Play,
    /// Of a gauntlet: at the start, after each fork, and at the end.
    pub(super) standings: Vec<Standing>,
    /// How many its replay takes.
    pub(super) steps: usize,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Unplayable {
    #[error("it was made with {}{}", .0, .0.advice())]
    Edition(#[from] Difference),
    #[error("it holds no answers, since its game was begun in an earlier version, or was too long")]
    NoAnswers,
    #[error("its answers lead elsewhere here, so it was played under other rules, or was edited")]
    OtherRules,
    #[error("its answers give another result: {}, with {}", .0.result(), .0.team_in_words())]
    FalseBoast(Card),
}

impl Checked {
    pub fn new(data: &'static CareerData, code: &Code, today: Today) -> Result<Self, Unplayable> {
        data.gauntlet.battle.edition().check(code.edition)?;
        let mut checked = Self {
            data,
            today,
            card: code.card.clone(),
            play: code.play.clone().ok_or(Unplayable::NoAnswers)?,
            standings: Vec::new(),
            steps: 0,
        };
        let own = checked.play_through().ok_or(Unplayable::OtherRules)?;
        if own.play.is_none_or(|it| it.history != checked.play.history) {
            return Err(Unplayable::OtherRules);
        }
        match own.card == code.card {
            true => Ok(checked),
            false => Err(Unplayable::FalseBoast(own.card)),
        }
    }

    pub fn data(&self) -> &'static GauntletData {
        &self.data.gauntlet
    }

    /// Returns the code that the game ends with.
    fn play_through(&mut self) -> Option<Code> {
        let mut played = self.set_up()?;
        played.open(&mut NullSink);
        self.standings.extend(played.standing());
        for &place in &self.play.history.moves {
            self.steps += played.follow(place)?.len();
            let won = self.standings.last().map(|it| it.won);
            let is_news = |it: &Standing| Some(it.won) != won || played.code.is_some();
            self.standings.extend(played.standing().filter(is_news));
        }
        played.code
    }

    fn set_up(&self) -> Option<Played> {
        Played::new(self.data, &self.card, &self.play.setup, self.today)
    }

    /// The same game, yet to be opened.
    pub(super) fn afresh(&self) -> Played {
        self.set_up().expect("it has been set up once")
    }

    /// The team as it finished, rested. `None` if nobody was drafted.
    pub fn roster(&self) -> Option<Roster> {
        let battle = &self.data.gauntlet.battle;
        let roster = match self.standings.last() {
            Some(last) => last.roster.clone(),
            None => {
                let names = self.card.team().iter();
                let team = names.map(|name| lookup::species(battle, name).ok());
                Roster::of(
                    battle,
                    &team.collect::<Option<Vec<_>>>()?,
                    Scaling::default(),
                )
            }
        };
        (!roster.members.is_empty()).then_some(roster)
    }
}
