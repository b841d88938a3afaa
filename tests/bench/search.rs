//! How long the foe that thinks takes over a decision.

use std::{hint::black_box, time::Instant};

use pocket_arcade::{
    engine::{NullSink, SeededDice},
    games::pokemon::{
        battle::{Scaling, Sides, ai::search},
        data::BattleData,
        open::{Roster, draft},
    },
};

use crate::{
    measure::{Unit::Milliseconds, median, report},
    programs::other_binary,
    support::built_in,
};

const BATTLES: u64 = 8;
const TARGET_MILLISECONDS: f64 = 20.0;

pub fn section() {
    if other_binary().is_some() {
        return eprintln!("The search was not measured: it is timed inside this build.");
    }
    let data = built_in::<BattleData>();
    let all: Vec<_> = data.all_species().iter().collect();
    for size in [3, 6] {
        let mut times = Vec::new();
        for seed in 1..=BATTLES {
            let mut dice = SeededDice::new(seed);
            let player = draft::any(&all, size, &mut dice);
            let foe = draft::opponents(data, &player, size, draft::cost(&player), &mut dice);
            let rosters = Roster::pair(data, &Sides { player, foe }, Scaling::default());
            let setup = Roster::setup(&rosters, data);
            let mut state = setup.start();
            setup.roll_dice(&mut state, &mut dice, &mut NullSink);
            while setup.outcome(&state).is_none() {
                let actions = Sides::each(|side| {
                    setup.forced_action(&state, side).unwrap_or_else(|| {
                        let start = Instant::now();
                        let ratings = black_box(search::rate(&setup, &state, side));
                        times.push(start.elapsed());
                        search::best(&ratings).action
                    })
                });
                setup.step(&mut state, actions, &mut dice, &mut NullSink);
            }
        }
        let slowest = times.iter().max().unwrap().as_secs_f64() * 1000.0;
        let label = format!("the slowest of {} decisions, {size} v {size}", times.len());
        let target = format!("≤ {TARGET_MILLISECONDS} ms");
        report(
            Milliseconds,
            (&label, slowest),
            ("the median", median(times)),
            &target,
        );
    }
}
