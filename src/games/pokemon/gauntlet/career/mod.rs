//! The gauntlet as a trainer plays it, with a record that grows from run to run.
//!
//! [`Career`] stands around the game and listens to its events. The rules do not know of it.

pub mod args;
pub mod data;
mod event;
mod listening;
mod logbook;
mod par;
mod report;
pub mod view;

use self::data::CareerData;
pub use self::{event::Event, logbook::Logbook};
use super::{
    Gauntlet, State, Summary,
    state::{DailyResult, Source},
};
use crate::{
    clock::Today,
    content::Id,
    engine::{
        Game, InvalidSave, Listing, MenuItem, Name, Prompt, Rejection, Resumed, Saveable,
        SeedSource, Sink, text::counted,
    },
    games::pokemon::data::Charm,
};

pub struct Career {
    data: &'static CareerData,
    gauntlet: Gauntlet,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    Run,
    /// Today's daily is done, and no run is open.
    Result,
    Charms,
    Left,
}

#[derive(Clone, Copy, Debug)]
pub enum Choice {
    Run(super::Choice),
    Practise(bool),
    ShowCharms,
    Carry(Option<&'static Id<Charm>>),
}

impl Career {
    /// The gauntlet must be of the same data.
    pub fn new(data: &'static CareerData, gauntlet: Gauntlet) -> Self {
        Self {
            data,
            gauntlet,
            stage: Stage::Run,
        }
    }

    fn logbook(&self) -> &Logbook {
        &self.gauntlet.state.logbook
    }

    /// With a pack, nothing is written in the record.
    fn is_on_record(&self) -> bool {
        self.gauntlet.source == Source::BuiltIn
    }

    /// Those that feats have unlocked, while an ordinary run can still take one.
    fn starting_charms(&self) -> Vec<&'static Id<Charm>> {
        let run = self.gauntlet.run();
        let is_open =
            run.is_some_and(|it| it.date.is_none() && it.is_at_draft() && !it.charms.is_empty());
        let earned = self.logbook().earned(self.data).filter(|_| is_open);
        earned.filter_map(|feat| feat.charm.as_ref()).collect()
    }

    fn finished_daily(&self) -> Option<(DailyResult, Today)> {
        let (state, today) = (&self.gauntlet.state, self.gauntlet.mode.today()?);
        let result = state.profile.result_of(today.date(), today)?;
        let is_done = self.is_on_record() && state.daily_under_way(today).is_none();
        is_done.then_some((*result, today))
    }

    fn tell_result(&self, result: DailyResult, today: Today) -> Event {
        let DailyResult {
            date,
            won,
            score,
            par,
            streak,
            hinted,
            ..
        } = result;
        let mut runs = self.logbook().runs.iter();
        let logged = runs.find(|it| it.date == Some(date) && !it.practice);
        // Of a run that the logbook does not hold, the route is not known.
        let without_route = || {
            let (points, hints) = (
                counted(score, "point"),
                if hinted { ", with hints" } else { "" },
            );
            format!("Pocket Arcade daily {date}\n{won} won, {points}, streak {streak}{hints}")
        };
        Event::DailyResult {
            date,
            won,
            score,
            par,
            streak,
            hinted,
            share: logged.map_or_else(without_route, |it| it.share.clone()),
            code: logged.and_then(|it| it.code.clone()),
            next: today.ends.to_string(),
        }
    }

    fn open_run(&mut self, events: &mut impl Sink<Event>) {
        let mut told = Vec::new();
        self.stage = Stage::Run;
        self.gauntlet.open(&mut told);
        self.relay(told, false, events);
    }
}

impl Game for Career {
    type Choice = Choice;
    type Event = Event;
    type Summary = Summary;

    fn open(&mut self, events: &mut impl Sink<Event>) {
        let Some((result, today)) = self.finished_daily() else {
            return self.open_run(events);
        };
        (self.stage, self.gauntlet.current) = (Stage::Result, usize::MAX);
        events.emit(self.tell_result(result, today));
    }

    fn prompt(&self) -> Option<Prompt<Choice>> {
        let charms = self.starting_charms();
        let carry = |name: String, id| MenuItem::new(name, Choice::Carry(Some(id)));
        Some(match self.stage {
            Stage::Left => return None,
            Stage::Result => {
                let [yes, no] = [true, false].map(Choice::Practise);
                Prompt::confirm("again", "Try it again, for practice?", yes, no)
            }
            Stage::Charms => {
                let item =
                    |id: &'static Id<Charm>| carry(id.to_string(), id).listing(Listing::InMenu);
                Prompt::choice("charm", "Carry which, by number?")
                    .numbered(charms.into_iter().map(item))
                    .with_items([MenuItem::new("back", Choice::Carry(None))])
            }
            Stage::Run => {
                let by_name = |&id| carry(format!("carry {id}"), id).listing(Listing::Unlisted);
                let list = (!charms.is_empty()).then(|| MenuItem::new("carry", Choice::ShowCharms));
                let prompt = self.gauntlet.prompt()?.map(Choice::Run);
                prompt
                    .with_items(list)
                    .with_items(charms.iter().map(by_name))
            }
        })
    }

    fn parse(&self, prompt: &Prompt<Choice>, answer: &str) -> Result<Choice, Rejection> {
        match (prompt.read(answer), self.stage) {
            (read @ (Ok(Choice::Run(_)) | Err(_)), Stage::Run) => match self.gauntlet.prompt() {
                Some(own) => self.gauntlet.parse(&own, answer).map(Choice::Run),
                None => read,
            },
            (read, _) => read,
        }
    }

    fn apply(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        match choice {
            Choice::Run(choice) => {
                let (run, mut told) = (self.gauntlet.run(), Vec::new());
                let has_set_out = run.is_some_and(|it| !it.is_at_draft() && !it.is_over());
                self.gauntlet.apply(choice, &mut told);
                self.relay(told, has_set_out, events);
            }
            Choice::Practise(true) => self.open_run(events),
            Choice::Practise(false) => self.stage = Stage::Left,
            Choice::ShowCharms => {
                self.stage = Stage::Charms;
                let charms = self.starting_charms().into_iter().map(Id::as_str).collect();
                events.emit(Event::StartingCharms { charms });
            }
            Choice::Carry(charm) => {
                self.stage = Stage::Run;
                let run = self.gauntlet.state.runs.get_mut(self.gauntlet.current);
                if let (Some(run), Some(id)) = (run, charm) {
                    run.carry(id);
                    events.emit(Event::Carry { name: id.as_str() });
                }
            }
        }
    }

    fn summary(&self) -> Summary {
        let mut summary = self.gauntlet.summary();
        if let (None, Some((result, _))) = (self.gauntlet.run(), self.finished_daily()) {
            (summary.won, summary.score) = (result.won as usize, result.score);
        }
        summary
    }
}

impl Saveable for Career {
    type Save = State;

    fn validate(&self, save: &State) -> Result<(), InvalidSave> {
        self.gauntlet.validate(save)
    }

    fn load(&mut self, name: Name, found: Option<Resumed<State>>, events: &mut impl Sink<Event>) {
        self.gauntlet.trainer = Some(name);
        self.gauntlet.state = found.map(|it| it.save).unwrap_or_default();
        // What was done before there was a logbook counts too.
        self.award();
        self.open(events);
    }

    fn save(&self) -> Option<&State> {
        self.gauntlet.save()
    }

    fn seed(&self) -> SeedSource {
        self.gauntlet.seed()
    }
}
