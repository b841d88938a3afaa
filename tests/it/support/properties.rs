//! The properties that every game must have, as seeded property tests.

use std::time::Duration;

use pocket_arcade::{
    engine::{Game, Saveable, text::is_unprintable},
    ui::{FrameTime, Medium, RenderOptions, View, choices, layout},
};
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed, TestRunner},
};
use serde_json::Value;

use super::Driver;

const SCREENS: [(usize, usize); 4] = [(80, 16), (60, 12), (40, 7), (12, 2)];

pub struct Subject<'a, V: View> {
    /// The game for a seed.
    pub start: &'a dyn Fn(u64) -> (V::Game, V),
    /// Answers worth trying that no prompt lists, good and bad.
    pub extra_answers: &'static [&'static str],
    pub cases: u32,
    pub steps: usize,
}

#[derive(Clone, Debug)]
enum Step {
    Listed(Index),
    Typed(String),
}

/// Runs a check over seeded cases, the same on every run.
pub fn for_all<S: Strategy>(cases: u32, strategy: S, check: impl Fn(S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&strategy, |value| {
        check(value);
        Ok(())
    });
    outcome.unwrap();
}

impl<V: View> Subject<'_, V> {
    fn for_all_plays(&self, check: impl Fn(u64, &[Step])) {
        let extras = [self.extra_answers, &["", "-1", "4294967296", "y", "back"]].concat();
        let step = prop_oneof![
            12 => any::<Index>().prop_map(Step::Listed),
            3 => select(extras).prop_map(|answer| Step::Typed(answer.to_owned())),
            1 => any::<String>().prop_map(Step::Typed),
        ];
        let plays = (any::<u64>(), prop::collection::vec(step, self.steps));
        for_all(self.cases, plays, |(seed, steps)| check(seed, &steps));
    }

    /// No panic; every listed choice is accepted; a rejection changes nothing; every save passes
    /// its own checks; every scene fits; and `invariant` holds of each state and its events.
    pub fn survives_any_answers(&self, invariant: impl Fn(&Value, &[Value])) {
        // Half of the plays begin under a name, and half at the game's own opening.
        let open = |game, seed| match seed % 2 {
            0 => Driver::named(game, "Sam"),
            _ => Driver::new(game),
        };
        self.survives_any_answers_from(open, invariant);
    }

    /// The same, where `open` begins each play from the game and its seed: with a save, say.
    pub fn survives_any_answers_from(
        &self,
        open: impl Fn(V::Game, u64) -> Driver<V::Game>,
        invariant: impl Fn(&Value, &[Value]),
    ) {
        self.for_all_plays(|seed, steps| {
            let (game, mut view) = (self.start)(seed);
            let mut driver = open(game, seed);
            check_view(&mut view, &driver, 0);
            for (number, step) in steps.iter().enumerate() {
                let Some(answer) = answer_for(&driver, step) else {
                    break;
                };
                let before = (driver.save(), driver.state(), driver.choices());
                match driver.try_answer(&answer) {
                    Ok(events) => invariant(&driver.state(), &events),
                    Err(why) => {
                        let listed = before.2.contains(&answer);
                        assert!(!listed, "{answer:?} is listed, but: {}", why.reason);
                        assert_eq!(before, (driver.save(), driver.state(), driver.choices()));
                        continue;
                    }
                }
                if let Some(save) = driver.game.save() {
                    driver.game.validate(save).unwrap();
                }
                check_view(&mut view, &driver, number);
            }
        });
    }

    /// Saving and loading at every prompt that `can_stop` equals playing straight through.
    pub fn resumes_exactly(&self, can_stop: impl Fn(&str) -> bool) {
        self.for_all_plays(|seed, steps| {
            let mut straight = Driver::named((self.start)(seed).0, "Sam");
            let mut stopping = Driver::named((self.start)(seed).0, "Sam");
            assert!(!straight.save().is_null(), "the game has nothing to save");
            for step in steps {
                let Some(answer) = answer_for(&straight, step) else {
                    break;
                };
                if straight.prompt_id().is_some_and(&can_stop) && !stopping.save().is_null() {
                    // Another seed, to show that the dice come from the save.
                    let (game, mut view) = (self.start)(!seed);
                    stopping = Driver::resume(game, &stopping.save(), Duration::ZERO);
                    check_view(&mut view, &stopping, 0);
                }
                assert_eq!(stopping.prompt_id(), straight.prompt_id());
                assert_eq!(stopping.try_answer(&answer), straight.try_answer(&answer));
                assert_eq!(stopping.save(), straight.save());
            }
        });
    }
}

fn answer_for<G: Saveable>(driver: &Driver<G>, step: &Step) -> Option<String> {
    driver.prompt_id()?;
    let choices = driver.choices();
    Some(match step {
        Step::Typed(text) => text.clone(),
        Step::Listed(_) if choices.is_empty() => "Sam".to_owned(),
        Step::Listed(index) => index.get(&choices).clone(),
    })
}

/// Draws the last answer's events, on a different screen at each step.
pub fn check_view<V: View>(view: &mut V, driver: &Driver<V::Game>, step: usize) {
    let (width, height) = SCREENS[step % SCREENS.len()];
    let screen = RenderOptions {
        medium: Medium::Screen,
        colour: true,
        width,
        height,
    };
    for event in &driver.last {
        view.follow(&driver.game, event);
        view.cues(&driver.game, event);
        view.tell(&driver.game, event, screen);
        let transcript = RenderOptions::scrolling(step.is_multiple_of(2), false);
        for line in view.tell(&driver.game, event, transcript) {
            assert!(!line.replace('\n', "").contains(is_unprintable), "{line:?}");
        }
    }
    let scene = view.scene(&driver.game, screen, FrameTime::STILL);
    let fits = scene.len() <= height && layout::widest(&scene) <= width;
    assert!(fits, "too big for {width}x{height}:\n{}", scene.join("\n"));
    if let Some(prompt) = driver.game.prompt() {
        assert!(!choices::draw(&prompt, screen).is_empty());
    }
}
