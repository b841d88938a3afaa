//! `pocket music`, with no sound device.

#[cfg(all(target_os = "linux", not(feature = "alsa")))]
mod device;
mod folder;
#[cfg(all(target_os = "linux", not(feature = "alsa")))]
mod jukebox;
#[cfg(all(target_os = "linux", not(feature = "alsa")))]
mod own_music;
#[cfg(all(target_os = "linux", not(feature = "alsa")))]
mod playback;
mod scores;
mod synth;

use std::collections::HashMap;

use hound::WavReader;
use pocket_arcade::engine::text::fold;

use crate::support::{Sandbox, pocket};

const SKETCH: &str =
    "title Sketch\nvoice lead pulse\npart A\nlead | c5 - e5 - g5 - . . |\nloop A\n";

#[test]
fn the_list_has_every_loop_jingle_and_effect() {
    let tracks = pocket("music list --json", "").ok().named("track");
    let names = |kind: &str| {
        let of_kind = tracks.iter().filter(|track| track["kind"] == kind);
        of_kind
            .map(|track| track["name"].as_str().unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        names("loop"),
        "title battle boss route town dungeon pet lullaby duel draft gauntlet league delve"
    );
    assert_eq!(
        names("jingle"),
        "victory defeat level catch evolution badge clear birthday"
    );
    assert_eq!(
        names("effect"),
        "click hit super-hit faint eat call dice guard switch coin trap"
    );
    let text = pocket("music list", "").ok().stdout;
    assert_eq!(text.lines().count(), tracks.len(), "{text}");
}

#[test]
fn export_writes_one_loop_in_16_bits() {
    let sandbox = Sandbox::new();
    sandbox.write("sketch.score", SKETCH);
    sandbox.run("music export sketch.score out.wav", "").ok();
    let wav = WavReader::open(sandbox.path("out.wav")).unwrap();
    let spec = wav.spec();
    assert_eq!(
        (spec.channels, spec.sample_rate, spec.bits_per_sample),
        (2, 44_100, 16)
    );
    // Four beats at 120 a minute.
    assert!(
        wav.duration().abs_diff(2 * 44_100) < 32,
        "{}",
        wav.duration()
    );
}

#[test]
fn a_track_is_named_in_any_case() {
    let sandbox = Sandbox::new();
    sandbox.run("music export 'Super Hit' hit.WAV", "").ok();
    let mut wav = WavReader::open(sandbox.path("hit.WAV")).unwrap();
    assert!(wav.samples::<i16>().any(|sample| sample.unwrap() > 5000));
}

#[test]
fn a_track_is_also_named_by_its_title_with_or_without_quotes() {
    let sandbox = Sandbox::new();
    let export = |track: &str| {
        sandbox
            .run(&format!("music export {track} out.wav"), "")
            .ok();
        std::fs::read(sandbox.path("out.wav")).unwrap()
    };
    let badge = export("badge");
    assert!(export("'Pinned On'") == badge && export("pinned on") == badge);
    assert!(export("Caught") != badge);
}

#[test]
fn no_name_or_title_belongs_to_two_tracks() {
    let mut owners = HashMap::new();
    for track in pocket("music list --json", "").ok().named("track") {
        for word in [&track["name"], &track["title"]] {
            let earlier = owners.insert(fold(word.as_str().unwrap()), track["name"].clone());
            assert!(earlier.is_none_or(|name| name == track["name"]), "{word}");
        }
    }
}

#[test]
fn a_score_reads_the_same_however_an_editor_saved_it() {
    let utf16 = format!("\u{feff}{SKETCH}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let saved: [Vec<u8>; 5] = [
        SKETCH.into(),
        format!("\u{feff}{}", SKETCH.replace('\n', "\r\n")).into(),
        SKETCH.replace('\n', "\r").into(),
        SKETCH.replace(' ', "\t ").trim_end().into(),
        utf16,
    ];
    let sandbox = Sandbox::new();
    let sounds = saved.map(|bytes| {
        sandbox.write("sketch.score", bytes);
        sandbox.run("music export sketch.score out.wav", "").ok();
        std::fs::read(sandbox.path("out.wav")).unwrap()
    });
    assert!(sounds.iter().all(|sound| *sound == sounds[0]));
}

#[test]
fn mistakes_are_refused_with_their_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.score", SKETCH.replace("e5", "h5"));
    for (args, cause) in [
        ("music play batle", "did you mean battle?"),
        ("music play Sparks Fli", "did you mean Sparks Fly?"),
        ("music play --mute", "--mute"),
        ("music play polka", "one of title, battle"),
        (
            "music play bad.score",
            "bad.score: line 4: `h5` is not a note",
        ),
        ("music play absent.score", "absent.score: "),
        ("music play hit --mute", "--mute"),
        ("music play hit --volume 0", "the volume is 0"),
        ("music play hit --music nowhere", "music folder nowhere"),
        ("music export hit hit.mp3", "ends in .wav"),
        (
            "music export hit nowhere/hit.wav",
            "cannot write nowhere/hit.wav",
        ),
    ] {
        sandbox.run(args, "").fails(2, cause);
    }
}

#[cfg(all(target_os = "linux", not(feature = "alsa")))]
#[test]
fn play_says_when_there_is_no_sound_server() {
    for args in ["music play title", "music play Insert Coin", "music play"] {
        pocket(args, "").fails(2, "no PulseAudio or PipeWire server");
    }
}
