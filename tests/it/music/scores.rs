//! The notation: what a score means, and how a bad one is refused.

use pocket_arcade::audio::{Repeat, Synth, builtin_scores, score::Score};
use proptest::prelude::*;

/// Each note as its start and length in beats, and its MIDI key.
fn notes(body: &str) -> Vec<(f64, f64, u8)> {
    let score: Score = format!("tempo 60\nbeats 2\nvoice v sine hold=100\n{body}")
        .parse()
        .unwrap();
    let round = |seconds: f64| (seconds * 100.0).round() / 100.0;
    score
        .notes
        .iter()
        .map(|note| (round(note.start), round(note.seconds), note.pitch.0))
        .collect()
}

fn keys(body: &str) -> Vec<u8> {
    notes(body).into_iter().map(|(.., key)| key).collect()
}

#[test]
fn steps_are_struck_held_split_and_rested() {
    assert_eq!(
        notes("part A\nv | c4 . f#4,bb4 a4+c5 | - - . . |\nonce A"),
        [
            (0.0, 0.5, 60),
            (1.0, 0.25, 66),
            (1.25, 0.25, 70),
            (1.5, 1.5, 69),
            (1.5, 1.5, 72)
        ]
    );
}

#[test]
fn swing_lengthens_the_first_half_of_each_beat() {
    assert_eq!(
        notes("swing 60\npart A\nv | c4 c4 c4 - |\nonce A"),
        [(0.0, 0.6, 60), (0.6, 0.4, 60), (1.0, 1.0, 60)]
    );
}

#[test]
fn numbers_follow_the_chords_and_a_short_line_repeats() {
    assert_eq!(
        keys("part A\nchords | C | Am G7 |\nv | 1 3 1 4 |\nonce A"),
        [60, 67, 60, 72, 60, 69, 62, 71]
    );
}

#[test]
fn a_variation_replaces_only_what_it_writes() {
    let parts = "part A\nchords | C |\nv | 1 - 2 - |\npart B like A\nchords | D |\nonce A B A";
    assert_eq!(keys(parts), [60, 64, 62, 66, 60, 64]);
}

#[test]
fn a_malformed_score_is_refused_with_its_line() {
    let long = format!("v {}|\nonce A", "| c4 . . . ".repeat(700));
    for (ending, line, cause) in [
        (
            "v | c4 . . . | c4 . . |",
            5,
            "bar 2 has 3 steps, but a bar takes 4",
        ),
        ("v | c4 . . . || c4 . . . |", 5, "bar 2 is empty"),
        ("v | c9 . . . |", 5, "`c9` is not a note"),
        ("v | 0 . . . |", 5, "from 1 to 9"),
        ("v | 1+1+1+1+1+1+1+1+1 . . . |", 5, "8 notes"),
        ("d | k . x . |", 5, "`x` is not a drum"),
        ("w | c4 . . . |", 5, "`w` is neither a voice"),
        ("chords | Cwat |", 5, "`Cwat` is not a chord"),
        ("voice v pulse", 5, "`v` is taken"),
        ("voice w saw", 5, "`saw` is not a wave"),
        ("voice w sine level=101", 5, "from 0 to 100"),
        ("voice w sine loud=1", 5, "`loud` is not a setting"),
        ("tempo 90", 5, "before the first part"),
        ("title \x1b[2J", 5, "control character"),
        ("part A", 5, "already a part"),
        ("part B like C", 5, "no part `C`"),
        ("once A", 5, "has no bars"),
        ("v | c4 . . . |", 5, "must end with `loop` or `once`"),
        ("v | . - . . |\nonce A", 5, "no note before it"),
        ("v | 1 . . . |\nonce A", 5, "needs a `chords` line"),
        ("v | c4 . . . |\nonce A\nonce A", 7, "nothing can follow"),
        (
            "chords | C | D | E |\nv | 1 . . . | 1 . . . |\nonce A",
            6,
            "2 bars cannot repeat",
        ),
        (&long, 6, "limited to 10 minutes"),
    ] {
        let text = format!("beats 2\nvoice v sine\nvoice d kit\npart A\n{ending}");
        let error = text.parse::<Score>().unwrap_err();
        assert!(
            error.line == line && error.problem.contains(cause),
            "{ending}: {error}"
        );
    }
}

#[test]
fn the_manuals_example_is_a_score() {
    let manual = include_str!("../../../docs/music.md");
    let example = manual
        .split("```score")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    assert!(example.parse::<Score>().unwrap().loops);
}

#[test]
fn only_the_loops_loop_and_each_lasts_half_a_minute() {
    for cue in builtin_scores::cues() {
        let score = builtin_scores::score(cue).unwrap();
        let is_loop = matches!(cue, pocket_arcade::engine::Cue::Music(_));
        assert_eq!(score.loops, is_loop, "{cue:?}");
        assert!(
            if is_loop {
                score.seconds >= 30.0
            } else {
                score.seconds < 5.0
            },
            "{cue:?}"
        );
    }
}

proptest! {
    #[test]
    fn a_mangled_score_is_refused_or_plays(
        index in any::<prop::sample::Index>(),
        word in "[-.,+|=#0-9a-hkms é\n]{0,4}|slide=-?500|width=5|tone=16000|c8|part B like change",
    ) {
        let mut words: Vec<_> = include_str!("../../../music/jingles/evolution.score").split(' ').collect();
        *index.get_mut(&mut words) = &word;
        let text = words.join(" ");
        match text.parse::<Score>() {
            Ok(score) => prop_assert!(Synth::new(score, Repeat::Once).take(4000).all(f32::is_finite)),
            Err(error) => prop_assert!((1..=text.lines().count()).contains(&error.line)),
        }
    }
}
