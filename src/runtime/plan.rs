//! What a line asks for: one answer or, in a [`Chained`] game, several.

use super::{
    global_command::{GlobalCommand, Venue},
    running_game::{PromptOf, RunningGame},
};
use crate::{
    engine::{
        Chained, Game, Rejection,
        chain::{Aside, Chain},
    },
    ui::View,
};

type ChoiceOf<V> = <<V as View>::Game as Game>::Choice;

pub(super) enum Step<C> {
    Global(GlobalCommand),
    Save,
    Play(C, Played),
}

/// An answer that a game took, for `again`.
#[derive(Clone)]
pub(super) struct Played {
    prompt: &'static str,
    answer: String,
}

/// Every step has been found good, so a line is played or refused as a whole.
pub(super) struct Plan<C> {
    pub steps: Vec<Step<C>>,
    /// What a person must say yes to first.
    pub warnings: Vec<String>,
    /// The parts that come after something has happened, and are not played.
    pub left: Vec<String>,
}

pub(super) fn read<V: View>(
    running: &RunningGame<V>,
    prompt: &PromptOf<V>,
    line: &str,
    last: Option<&Played>,
    venue: Venue,
) -> Result<Plan<ChoiceOf<V>>, Rejection> {
    let mut planner = Planner {
        view: &running.view,
        venue,
        last: last.cloned(),
        plan: Plan {
            steps: Vec::new(),
            warnings: Vec::new(),
            left: Vec::new(),
        },
    };
    let line = running
        .game
        .chained()
        .map_or(line, |_| Chain::without_outcry(line));
    if let Some(chained) = running.game.chained()
        && !GlobalCommand::may_hold_path(line)
        && let Some(chain) = Chain::split(line)?
    {
        planner.rehearse(chained, &chain)?;
    } else {
        let step = planner.step(&running.game, prompt, line)?;
        planner.add(&running.game, step);
    }
    Ok(planner.plan)
}

struct Planner<'a, V: View> {
    view: &'a V,
    venue: Venue,
    last: Option<Played>,
    plan: Plan<ChoiceOf<V>>,
}

impl<V: View> Planner<'_, V> {
    /// The answers that work everywhere go before the game's own, and those before `again` and `save`.
    fn step(
        &self,
        game: &V::Game,
        prompt: &PromptOf<V>,
        answer: &str,
    ) -> Result<Step<ChoiceOf<V>>, Rejection> {
        if let Some(global) = GlobalCommand::read(answer, prompt, self.venue) {
            return global.map(Step::Global);
        }
        let play = |answer: &str| {
            let played = Played {
                prompt: prompt.id,
                answer: answer.to_owned(),
            };
            Ok(Step::Play(game.parse(prompt, answer)?, played))
        };
        play(answer).or_else(|why| {
            let aside = game.chained().and_then(|_| Aside::read(answer));
            match (aside.ok_or(why)?, &self.last) {
                (Aside::Save, _) => Ok(Step::Save),
                (Aside::Help, _) => Ok(Step::Global(GlobalCommand::Help)),
                (Aside::Quit, _) => Ok(Step::Global(GlobalCommand::Quit)),
                // At another prompt the same words, such as `1`, may mean something else.
                (Aside::Again, Some(last)) if last.prompt == prompt.id => play(&last.answer),
                (Aside::Again, _) => Err(Rejection::new("There is nothing to repeat here.")),
            }
        })
    }

    fn add(&mut self, game: &V::Game, step: Step<ChoiceOf<V>>) {
        if let Step::Play(choice, played) = &step {
            self.plan.warnings.extend(self.view.warning(game, choice));
            self.last = Some(played.clone());
        }
        self.plan.steps.push(step);
    }

    /// Goes through the whole chain on a copy, but keeps only the steps up to an interruption.
    fn rehearse(&mut self, chained: &dyn Chained<V::Game>, chain: &Chain) -> Result<(), Rejection> {
        let (mut game, mut at, mut before) = (chained.rehearsal(), 0, String::new());
        let mut is_stopped = false;
        while let Some(part) = chain.rest(at).next() {
            let Some(prompt) = game.prompt().filter(|_| game.chained().is_some()) else {
                self.plan.left.extend(chain.rest(at).map(str::to_owned));
                break;
            };
            let command = match self.command(&game, &prompt, chain, at, &before) {
                Ok(command) => Some(command),
                Err(why) if is_stopped && !why.is_unknown_word => None,
                Err(why) if at == 0 || why.is_unknown_word => return Err(why),
                Err(why) => return Err(why.of_part(part)),
            };
            let Some((step, text, next)) = command else {
                self.plan.left.push(part.to_owned());
                at += 1;
                continue;
            };
            if is_stopped {
                self.plan.left.push(text.clone());
            } else {
                let choice = match &step {
                    Step::Play(choice, _) => Some(choice.clone()),
                    _ => None,
                };
                self.add(&game, step);
                let mut events = Vec::new();
                if let Some(choice) = choice {
                    game.apply(choice, &mut events);
                }
                is_stopped = events.iter().any(|event| chained.interrupts(event));
            }
            (before, at) = (text, next);
        }
        Ok(())
    }

    /// The longest command that starts at this part, with its words and the part that follows it.
    fn command(
        &self,
        game: &V::Game,
        prompt: &PromptOf<V>,
        chain: &Chain,
        at: usize,
        before: &str,
    ) -> Result<(Step<ChoiceOf<V>>, String, usize), Rejection> {
        let read = |text: &str, next| Ok((self.step(game, prompt, text)?, text.to_owned(), next));
        let with_verb = chain.with_verb_of(before, at);
        let is_name = |part| game.chained().is_some_and(|it| it.is_name(part));
        if let Some(text) = &with_verb
            && chain.rest(at).next().is_some_and(is_name)
        {
            return read(text, at + 1);
        }
        // `look. north` is two commands, although `look north` is one.
        let is_apart = chain.rest(at).take(2).all(|part| read(part, at).is_ok());
        // `squirtle, use ember` is refused for the order, and not for the name before it.
        let is_address = chain
            .rest(at)
            .next()
            .is_some_and(|it| !it.contains(' ') && is_name(it));
        let mut outcome = Err(None);
        for (text, next) in chain.commands(at) {
            if !is_apart || next == at + 1 || game.chained().is_some_and(|it| it.is_one(text)) {
                outcome = outcome.or_else(|longer: Option<Rejection>| {
                    read(text, next).map_err(|why| longer.filter(|_| is_address).or(Some(why)))
                });
            }
        }
        let outcome = outcome.map_err(|why| why.expect("the part alone was read"));
        outcome.or_else(|why| match with_verb {
            Some(text) => read(&text, at + 1).map_err(|other| match why.is_about_words() {
                true if !other.is_about_words() => other,
                _ => why,
            }),
            None => Err(why),
        })
    }
}
