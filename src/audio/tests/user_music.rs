//! Each "song" here is one steady level, so that what is heard names the file that it came from.

use std::{
    fs,
    sync::Arc,
    sync::mpsc::{self, Receiver},
    time::Instant,
};

use hound::{SampleFormat, WavSpec, WavWriter};
use tempfile::TempDir;

use crate::{
    audio::library::MusicLibrary,
    audio::mixer::{Mixer, MixerCommand},
    audio::{MusicFolder, Repeat, Synth, builtin_scores},
    audio::{format::Sound, programme::Programme},
    engine::{Cue, Jingle, Track},
};

const TITLE: Cue = Cue::Music(Track::Title);
const BATTLE: Cue = Cue::Music(Track::Battle);
const STEREO: WavSpec = WavSpec {
    channels: 2,
    sample_rate: 44_100,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};
/// Of both channels, at 44.1 kHz: a tenth of a second.
const SONG_SAMPLES: usize = 8820;

struct MusicDir(TempDir);

impl MusicDir {
    fn of(songs: &[(&str, i16)]) -> Self {
        let dir = Self(TempDir::new().unwrap());
        for &(name, mark) in songs {
            dir.add(name, &wav(STEREO, mark));
        }
        dir
    }

    fn add(&self, name: &str, bytes: &[u8]) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn library(&self) -> (Arc<MusicLibrary>, Receiver<String>) {
        let (notice_sender, notices) = mpsc::channel();
        (
            MusicLibrary::new(Some(self.0.path()), notice_sender),
            notices,
        )
    }
}

fn wav(spec: WavSpec, mark: i16) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut bytes, spec).unwrap();
    for _ in 0..spec.sample_rate / 10 * u32::from(spec.channels) {
        writer.write_sample(mark * 1024).unwrap();
    }
    writer.finalize().unwrap();
    bytes.into_inner()
}

/// Leaves out the gaps in which the decoder had not caught up.
fn audible(sound: impl Iterator<Item = f32>) -> impl Iterator<Item = f32> {
    sound.filter(|&sample| sample != 0.0)
}

fn mark_of(sample: f32) -> i16 {
    (sample * 64.0).round() as i16
}

/// What a game that has just begun plays for this cue.
fn in_a_game(library: &Arc<MusicLibrary>, cue: Cue) -> Sound {
    let Cue::Music(scene) = cue else {
        return library.sound(cue, Repeat::Once);
    };
    let programme = Programme::new(Arc::clone(library));
    programme.enter(scene, Instant::now()).unwrap()
}

fn songs_heard(library: &Arc<MusicLibrary>, cue: Cue, count: usize) -> Vec<i16> {
    let sound = audible(in_a_game(library, cue));
    sound
        .step_by(SONG_SAMPLES)
        .take(count)
        .map(mark_of)
        .collect()
}

fn plays_builtin(library: &Arc<MusicLibrary>, cue: Cue) -> bool {
    let builtin = Synth::new(builtin_scores::score(cue).unwrap(), Repeat::Forever);
    audible(in_a_game(library, cue))
        .take(1000)
        .eq(audible(builtin).take(1000))
}

#[test]
fn a_file_with_a_tracks_name_loops_in_place_of_that_track_alone() {
    let dir = MusicDir::of(&[("Battle.WAV", 7)]);
    let (library, notices) = dir.library();
    assert_eq!(songs_heard(&library, BATTLE, 3), [7, 7, 7]);
    assert!(plays_builtin(&library, TITLE));
    assert_eq!(notices.try_iter().count(), 0);
}

#[test]
fn other_files_are_a_playlist_in_the_order_of_their_names() {
    let songs = [
        ("B.wav", 2),
        ("a.wav", 1),
        ("c/town.wav", 3),
        ("._a.wav", 8),
        ("battle.wav", 7),
    ];
    let dir = MusicDir::of(&songs);
    dir.add("cover.jpg", b"not music");
    let (library, notices) = dir.library();
    assert_eq!(
        songs_heard(&library, Cue::Music(Track::Town), 4),
        [1, 2, 3, 1]
    );
    assert_eq!(songs_heard(&library, BATTLE, 1), [7]);
    assert!(plays_builtin(&library, Cue::Jingle(Jingle::Victory)));
    assert_eq!(notices.try_iter().count(), 0);
}

#[test]
fn the_playlist_goes_on_through_a_change_of_scene() {
    let dir = MusicDir::of(&[("a.wav", 9)]);
    let (commands, receiver) = mpsc::channel();
    let mut mixer = Mixer::new(receiver, Programme::new(dir.library().0), 1.0);
    commands
        .send(MixerCommand::Play {
            cue: TITLE,
            sent_at: Instant::now(),
        })
        .unwrap();
    mixer.find(|&sample| sample == 9.0 / 64.0).unwrap();
    commands
        .send(MixerCommand::Play {
            cue: BATTLE,
            sent_at: Instant::now(),
        })
        .unwrap();
    assert!(
        audible(mixer)
            .take(SONG_SAMPLES)
            .all(|sample| sample == 9.0 / 64.0)
    );
}

#[test]
fn any_rate_and_number_of_channels_keeps_its_length_and_level() {
    for (channels, sample_rate) in [(1, 8000), (2, 48_000), (6, 96_000)] {
        let dir = MusicDir::of(&[]);
        dir.add(
            "title.wav",
            &wav(
                WavSpec {
                    channels,
                    sample_rate,
                    ..STEREO
                },
                5,
            ),
        );
        let heard: Vec<_> = audible(dir.library().0.sound(TITLE, Repeat::Once)).collect();
        assert!(
            heard.len().abs_diff(SONG_SAMPLES) < 20,
            "{sample_rate} Hz: {}",
            heard.len()
        );
        assert!(heard.into_iter().all(|sample| mark_of(sample) == 5));
    }
}

#[test]
fn compressed_formats_keep_their_pitch_and_length() {
    // Each is a quarter of a second at 440 Hz: 110 cycles, give or take a lossy ending.
    let files: [(&str, &[u8]); 3] = [
        ("title.flac", include_bytes!("tone.flac")),
        ("title.mp3", include_bytes!("tone.mp3")),
        ("title.ogg", include_bytes!("tone.ogg")),
    ];
    for (name, bytes) in files {
        let dir = MusicDir::of(&[]);
        dir.add(name, bytes);
        let heard: Vec<_> = audible(dir.library().0.sound(TITLE, Repeat::Once)).collect();
        let cycles = heard
            .windows(2)
            .filter(|pair| pair[0] < 0.1 && pair[1] >= 0.1)
            .count();
        assert!(cycles.abs_diff(110) <= 3, "{name}: {cycles}");
        assert!(
            heard.len().abs_diff(22_050) < 1000,
            "{name}: {}",
            heard.len()
        );
    }
}

#[test]
fn an_unplayable_file_gets_one_message_and_the_built_in_track() {
    let good = wav(STEREO, 1);
    let mut no_rate = good.clone();
    no_rate[24..32].fill(0);
    let files: [(&str, &[u8], &str); 6] = [
        (
            "battle.ogg",
            b"",
            "it is not FLAC, MP3, Ogg Vorbis or PCM WAV",
        ),
        (
            "battle.mp3",
            b"<html>Not found</html>",
            "it is not FLAC, MP3, Ogg Vorbis or PCM WAV",
        ),
        ("battle.wav", &good[..44], "it holds no sound"),
        ("battle.wav", &good[..30], "it is damaged or cut short"),
        ("battle.wav", &no_rate, "it is damaged"),
        (
            "battle.score",
            b"\ntempo fast",
            "line 2: `tempo` takes a whole number from 30 to 600, not `fast`",
        ),
    ];
    for (name, bytes, problem) in files {
        let dir = MusicDir::of(&[("song.wav", 1)]);
        dir.add(name, bytes);
        let (library, notices) = dir.library();
        assert!(
            plays_builtin(&library, BATTLE) && plays_builtin(&library, BATTLE),
            "{problem}"
        );
        assert_eq!(
            notices.try_iter().collect::<Vec<_>>(),
            [format!("Skipping {name}: {problem}.")]
        );
    }
}

#[test]
fn the_playlist_skips_what_it_cannot_play() {
    let dir = MusicDir::of(&[("a.wav", 1), ("c.wav", 3)]);
    dir.add("b.m4a", b"");
    let (library, notices) = dir.library();
    assert_eq!(songs_heard(&library, TITLE, 4), [1, 3, 1, 3]);
    assert_eq!(notices.try_iter().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_files_name_cannot_send_escape_sequences() {
    let dir = MusicDir::of(&[]);
    dir.add("\x1b[2J.mp3", b"");
    let (library, notices) = dir.library();
    assert!(plays_builtin(&library, TITLE));
    assert!(
        notices
            .try_recv()
            .unwrap()
            .starts_with(r"Skipping \u{1b}[2J.mp3")
    );
}

#[test]
fn a_folder_without_music_is_mentioned() {
    let dir = MusicDir::of(&[]);
    let (library, notices) = dir.library();
    assert!(plays_builtin(&library, TITLE));
    assert!(notices.try_recv().unwrap().contains("built-in music plays"));
}

#[test]
fn what_is_not_a_folder_is_refused_by_name() {
    let dir = MusicDir::of(&[("song.wav", 1)]);
    for name in ["song.wav", "missing"] {
        let error = MusicFolder::check(&dir.0.path().join(name)).unwrap_err();
        assert!(error.to_string().ends_with(name), "{error}");
    }
}

#[test]
fn names_are_sorted_as_people_sort_them() {
    let huge = format!("{}.wav", "9".repeat(50));
    let names = [
        "1.wav",
        "2.wav",
        "03.wav",
        "10.wav",
        "11.wav",
        &huge,
        "Disc 2/9.wav",
        "Disc 2/10.wav",
        "disc 10/1.wav",
        "Étude.wav",
        "song.wav",
        "Song 2.wav",
        "song 10.wav",
        "Zoo.wav",
    ];
    let dir = MusicDir::of(&[]);
    names.iter().rev().for_each(|name| dir.add(name, b""));
    let folder = MusicFolder::scan(dir.0.path());
    let sorted = Vec::from_iter(folder.songs().map(|file| folder.name_of(file)));
    assert_eq!(sorted, names.map(std::path::Path::new));
}

#[test]
fn a_skip_names_and_plays_the_next_song_that_opens() {
    let dir = MusicDir::of(&[("1.wav", 1), ("2.wav", 2), ("10.wav", 10)]);
    dir.add("3.ogg", b"not music");
    let programme = Programme::new(dir.library().0);
    // The decoder runs songs ahead of what is heard, and a skip counts from what is heard.
    let skip = || {
        let (title, sound) = programme.skip(Track::Town);
        (title, mark_of(audible(sound).next().unwrap()))
    };
    for mark in [2, 10, 1] {
        assert_eq!(skip(), (mark.to_string(), mark));
    }
    let (_, second) = programme.skip(Track::Town);
    audible(second).find(|&sample| mark_of(sample) == 10);
    assert_eq!(skip().1, 1);
}

#[test]
fn a_skip_among_the_loops_lasts_until_the_scene_changes() {
    let programme = Programme::new(MusicLibrary::new(None, mpsc::channel().0));
    let before = Instant::now() - std::time::Duration::from_millis(1);
    assert_eq!(programme.skip(Track::League).0, "No Way Back");
    assert_eq!(programme.skip(Track::League).0, "Insert Coin");
    assert!(programme.enter(Track::Town, before).is_none());
    assert!(programme.enter(Track::League, Instant::now()).is_none());
    assert!(programme.enter(Track::Town, Instant::now()).is_some());
}
