//! Files as encoders, taggers and failing disks leave them. Each holds a generated tone.

use std::{fs, sync::Arc, time::Duration};

use proptest::{prelude::*, test_runner::RngSeed};
use tempfile::TempDir;

use crate::audio::{Repeat, decode, format::duration_of};

const TONE_FLAC: &[u8] = include_bytes!("tone.flac");
const TONE_MP3: &[u8] = include_bytes!("tone.mp3");
const TONE_OGG: &[u8] = include_bytes!("tone.ogg");
const CHAINED_OGG: &[u8] = include_bytes!("chained.ogg");

/// How long the file plays, or why it is skipped.
fn play(name: &str, bytes: &[u8]) -> Result<Duration, String> {
    let dir = TempDir::new().unwrap();
    let path = dir.path().join(name);
    fs::write(&path, bytes).unwrap();
    let (outcome, received) = std::sync::mpsc::channel();
    let sound = decode::spawn(move |sender| {
        outcome.send(sender.send_file(&path, Repeat::Once)).unwrap();
    });
    sound.unwrap().for_each(drop);
    match received.recv().unwrap() {
        Ok(decode::Sent::Samples(samples)) => Ok(duration_of(samples)),
        Ok(decode::Sent::Cancelled) => panic!("the listener stayed to the end"),
        Err(problem) => Err(problem.to_string()),
    }
}

/// An MP3's padding cannot always be trimmed, so a little more will do.
#[track_caller]
fn assert_plays_for(seconds: f64, name: &str, bytes: &[u8]) {
    let played = play(name, bytes).unwrap().as_secs_f64();
    assert!(
        (seconds - 0.02..seconds + 0.2).contains(&played),
        "{name}: {played} s"
    );
}

/// Where the length of the first comment stands, given where that of the vendor's name does.
fn first_comment(bytes: &[u8], vendor: usize) -> usize {
    vendor + 4 + usize::from(bytes[vendor]) + 4
}

#[test]
fn an_mp3_that_misstates_its_length_plays_to_its_end() {
    assert_plays_for(8.0, "a.mp3", include_bytes!("variable-rate.mp3"));
    assert_plays_for(0.5, "joined.mp3", &TONE_MP3.repeat(2));
}

#[test]
fn every_link_of_a_chained_ogg_plays() {
    assert_plays_for(4.0, "a.ogg", CHAINED_OGG);
    assert_plays_for(
        4.5,
        "joined.ogg",
        &[TONE_OGG, CHAINED_OGG, TONE_OGG].concat(),
    );
}

#[test]
fn an_odd_tag_does_not_stop_the_music() {
    assert_plays_for(2.0, "a.mp3", include_bytes!("compressed-tag.mp3"));
    let nonsense = b"ID3\x09\0\0\0\0\0\x04\xff\xfb\xff\xfb".repeat(2);
    for (name, tone) in [
        ("b.mp3", TONE_MP3),
        ("b.flac", TONE_FLAC),
        ("b.ogg", TONE_OGG),
    ] {
        assert_plays_for(0.25, name, &[&nonsense, tone].concat());
    }
    // A block of comments, and one with a picture, whose every length is 4 GiB.
    let (stream_info, rest) = TONE_FLAC.split_at(42);
    let blocks = [4, 6].map(|kind| [&[kind, 0, 0, 32][..], &[0xff; 32]].concat());
    assert_plays_for(
        0.25,
        "c.flac",
        &[stream_info, &blocks.concat(), rest].concat(),
    );
}

#[test]
fn a_damaged_file_is_skipped_with_the_reason() {
    let mut ogg = TONE_OGG.to_vec();
    let vendor = ogg.windows(7).position(|id| id == b"\x03vorbis").unwrap() + 7;
    let comment = first_comment(&ogg, vendor);
    ogg[comment - 4..comment + 4].fill(0xfa);
    let files: [(&str, &[u8]); 3] = [
        ("a.flac", include_bytes!("bad-comment-length.flac")),
        ("b.flac", &TONE_FLAC[..20]),
        ("a.ogg", &ogg),
    ];
    for (name, bytes) in files {
        assert_eq!(
            play(name, bytes),
            Err("it is damaged or cut short".into()),
            "{name}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_file_with_a_wrong_byte_plays_no_longer_or_is_skipped(
        (name, tone) in prop::sample::select(vec![("a.flac", TONE_FLAC), ("a.mp3", TONE_MP3), ("a.ogg", TONE_OGG)]),
        index in 0..200_usize,
        byte: u8,
    ) {
        let mut bytes = tone.to_vec();
        bytes[index] = byte;
        match play(name, &bytes) {
            // A wrong sample rate may slow a quarter of a second down, but only so far.
            Ok(length) => prop_assert!(length < Duration::from_secs(15)),
            Err(problem) => prop_assert!(problem.starts_with("it"), "{}", problem),
        }
    }
}

#[test]
fn every_format_has_its_length_found() {
    let files: [(&str, &[u8], f64); 6] = [
        ("a.flac", TONE_FLAC, 0.25),
        ("a.mp3", TONE_MP3, 0.25),
        ("a.ogg", TONE_OGG, 0.25),
        ("chained.ogg", CHAINED_OGG, 4.0),
        ("joined.mp3", &TONE_MP3.repeat(4), 1.1),
        ("unstated.mp3", include_bytes!("variable-rate.mp3"), 8.0),
    ];
    let dir = TempDir::new().unwrap();
    for (name, bytes, seconds) in files {
        let path = dir.path().join(name);
        fs::write(&path, bytes).unwrap();
        let length = Arc::default();
        decode::measure(path, Arc::downgrade(&length)).unwrap();
        while Arc::weak_count(&length) > 0 {
            std::thread::yield_now();
        }
        let found = length.get().unwrap().as_secs_f64();
        assert!((found - seconds).abs() < 0.2, "{name}: {found} s");
    }
}
