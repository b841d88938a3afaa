//! Holds the two sides' answers, and plays them together.

use super::{
    super::{Event as TeamEvent, prompts, state::Phase},
    Choice, Duel, Event, YES, mirror,
};
use crate::{
    engine::{Dice, Game, Rejection, Sink, pick},
    games::pokemon::{Event as BattleEvent, battle::Side, open::FightChoice},
};

fn of_battle(event: BattleEvent) -> Event {
    Event::Team(TeamEvent::Battle(event))
}

impl Duel {
    pub(super) fn owes_answer(&self, side: Side) -> bool {
        let is_asked = match &self.whole.state.phase {
            Phase::Fighting(fight) => fight.has_choice(self.whole.data, side),
            Phase::Drafting(_) | Phase::Again => true,
            Phase::Over => false,
        };
        is_asked && self.held[side].is_none()
    }

    /// The answer in full, or `None` for a choice that is no business of the friend's.
    pub(super) fn answer_for(&mut self, choice: Choice) -> Option<String> {
        let near = &mut self.near;
        match (choice, &mut near.state.phase) {
            (Choice::Draft(species), _) => Some(species.name().to_owned()),
            (Choice::DraftRandom, Phase::Drafting(it)) => {
                let options = it.options(near.data, Side::Player);
                Some(near.state.dice.pick(&options)?.name().to_owned())
            }
            (Choice::Fight(FightChoice::Auto), Phase::Fighting(fight)) => {
                Some(fight.advice(near.data))
            }
            (Choice::Fight(act @ FightChoice::Act(_)), Phase::Fighting(fight)) => {
                let prompt = fight.prompt(near.data);
                let item = prompt.items.iter().find(|it| it.choice == act)?;
                Some(item.name.to_string())
            }
            (Choice::Again(true), _) => Some(YES.to_owned()),
            _ => None,
        }
    }

    pub(super) fn give(&mut self, answer: String) {
        self.answers.to_send.push(answer.clone());
        self.held[self.side] = Some(answer);
    }

    /// Reads it at the friend's own prompt, and takes only what [`Self::answer_for`] could send.
    pub(super) fn check_friends(&self, answer: &str) -> Result<String, Rejection> {
        let refusal = || Rejection::new("That is no answer to send.");
        let theirs = mirror::phase(&self.whole.state.phase, self.side.other());
        let prompt = prompts::prompt(self.whole.data, &theirs).ok_or_else(refusal)?;
        let item = pick(&prompt.items, answer)?;
        match item.choice {
            Choice::Draft(_) | Choice::Fight(FightChoice::Act(_)) | Choice::Again(true) => {
                Ok(item.name.to_string())
            }
            _ => Err(refusal()),
        }
    }

    /// Until somebody has to answer.
    pub(super) fn play_on(&mut self, events: &mut dyn Sink<Event>) {
        while !self.is_over() && !self.owes_answer(self.side) {
            if self.owes_answer(self.side.other()) {
                let friend = self.friend.clone();
                return events.emit(Event::Waiting { friend });
            }
            if matches!(self.whole.state.phase, Phase::Again) {
                events.emit(Event::Rematch);
                // One keyboard is asked once.
                self.held.foe = None;
            }
            let held = std::mem::take(&mut self.held);
            for answer in [held.player, held.foe].into_iter().flatten() {
                self.play(answer, events);
            }
            self.look_again(events);
            if self.is_auto
                && self.owes_answer(self.side)
                && let Some(answer) = self.answer_for(Choice::Fight(FightChoice::Auto))
            {
                self.give(answer);
            }
        }
    }

    fn play(&mut self, answer: String, events: &mut dyn Sink<Event>) {
        let choice = self.whole.prompt().and_then(|it| it.read(&answer).ok());
        let mut told = Vec::new();
        let choice = choice.expect("an answer is held only if its prompt lists it");
        self.whole.apply(choice, &mut told);
        self.answers.played.push(answer);
        for event in told {
            let TeamEvent::Battle(event) = event else {
                continue;
            };
            match mirror::event(event, self.side) {
                BattleEvent::Position { .. } => {}
                BattleEvent::Review {
                    side: Side::Foe, ..
                } => {}
                BattleEvent::Tally { .. } => events.emit(self.score()),
                event => {
                    if let BattleEvent::BattleEnd { result, .. } = event {
                        self.near.state.count(false, result);
                        self.is_auto = false;
                    }
                    events.emit(of_battle(event));
                }
            }
        }
    }

    pub(super) fn score(&self) -> Event {
        of_battle(self.near.state.record(false).tally(None))
    }

    /// Brings `near` up to `whole`, and reports what this side has to decide.
    pub(super) fn look_again(&mut self, events: &mut dyn Sink<Event>) {
        let (data, is_asked) = (self.near.data, self.owes_answer(self.side));
        let state = &mut self.near.state;
        state.phase = mirror::phase(&self.whole.state.phase, self.side);
        let mut told = Vec::new();
        match &mut state.phase {
            Phase::Drafting(it) => it.suggest(data, Side::Player, &mut state.dice),
            Phase::Fighting(it) if is_asked => it.report_position(&it.setup(data), &mut told),
            _ => {}
        }
        told.into_iter().for_each(|it| events.emit(of_battle(it)));
    }
}
