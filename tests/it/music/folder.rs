//! A folder of one's own music: listed, named and remembered, with no sound device.

use hound::{SampleFormat, WavSpec, WavWriter};
use serde_json::{Value, json};

use crate::support::Sandbox;

const FIGHT: &str = "battle mewtwo --foe magikarp --seed 1 --json";
pub const NUMBERED: [(&str, i16); 4] = [("1", 1), ("10", 10), ("11", 11), ("2", 2)];

/// Each song is one steady level, its mark, so that what is heard names its file.
pub fn write_songs(sandbox: &Sandbox, songs: &[(&str, i16)], seconds: u32) {
    let spec = WavSpec {
        channels: 1,
        sample_rate: 1000,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    for (name, mark) in songs {
        let name = format!("tunes/{name}.wav");
        sandbox.write(&name, "");
        let mut wav = WavWriter::create(sandbox.path(&name), spec).unwrap();
        (0..seconds * spec.sample_rate).for_each(|_| wav.write_sample(mark * 1024).unwrap());
    }
}

fn field(events: Vec<Value>, name: &str) -> Value {
    events.iter().map(|event| event[name].clone()).collect()
}

#[test]
fn the_list_is_the_folder_in_the_order_of_play() {
    let sandbox = Sandbox::new();
    write_songs(&sandbox, &NUMBERED, 65);
    write_songs(&sandbox, &[("hit", 1), ("town", 1), ("Live/1", 1)], 2);
    sandbox.write("tunes/3.m4a", "");
    let text = sandbox.run("music list --music tunes", "").ok().stdout;
    let expected = "\
loop     0:02  town.wav
song     1:05  1.wav
song     1:05  2.wav
song           3.m4a (cannot be played: it is not FLAC, MP3, Ogg Vorbis or PCM WAV)
song     1:05  10.wav
song     1:05  11.wav
song     0:02  Live/1.wav
effect   0:02  hit.wav
";
    assert_eq!(text.replace('\\', "/"), expected);
    let tracks = sandbox.run("music list --music tunes --json", "").ok();
    assert_eq!(
        tracks.named("track")[1],
        json!({"event": "track", "name": "1.wav", "kind": "song", "title": "1", "about": "", "seconds": 65.0})
    );
}

#[test]
fn a_name_that_fits_no_one_file_is_refused_with_the_cause() {
    let sandbox = Sandbox::new();
    write_songs(
        &sandbox,
        &[("a/Intro", 1), ("b/Intro", 2), ("Morning", 3)],
        1,
    );
    sandbox.write("notes.txt", "not music");
    for (args, cause) in [
        ("play intro --music tunes", "intro could be a"),
        ("play mornign --music tunes", "did you mean Morning?"),
        ("play NTR --music tunes", "NTR could be a"),
        ("play tunes/Morning.wav notes.txt", "cannot play notes.txt"),
        ("play absent.mp3", "no track called absent.mp3"),
        ("play notes.txt", "cannot play notes.txt: it is not FLAC"),
        ("list --music nowhere", "music folder nowhere"),
    ] {
        sandbox.run(&format!("music {args}"), "").fails(2, cause);
    }
}

#[cfg(unix)]
#[test]
fn a_files_name_stays_text() {
    let sandbox = Sandbox::new();
    write_songs(&sandbox, &[("1", 1), ("\x1b[2J\n2", 2)], 600);
    let list = sandbox.run("music list --music tunes", "").ok().stdout;
    let game = "battle mewtwo --sound --music tunes";
    let game = sandbox.run(game, "next track\nnext track\n").ok().stdout;
    for text in [list, game] {
        assert!(
            text.contains(r"\u{1b}[2J\n2") && !text.contains('\x1b'),
            "{text}"
        );
    }
}

#[test]
fn the_folder_is_remembered_until_it_is_forgotten() {
    let sandbox = Sandbox::new();
    write_songs(&sandbox, &[("My Songs/1", 1)], 1);
    let folder = |flags: &str, answers: &str| {
        let run = sandbox.run(&format!("{FIGHT} {flags}"), answers).ok();
        run.named("options").last().unwrap()["music"].clone()
    };
    assert_eq!(folder("--music tunes", "volume 30\n"), "tunes");
    assert_eq!(folder("", "options\n"), Value::Null);
    let chosen = folder("", "Music 'tunes/My Songs'\n");
    let path = std::path::Path::new(chosen.as_str().unwrap());
    assert!(path.is_absolute() && path.ends_with("tunes/My Songs"));
    assert_eq!(folder("", "music nowhere\nvolume 40\n"), chosen);
    assert_eq!(folder("--music tunes", "music\n"), "tunes");
    let tracks = sandbox.run("music list --json", "").ok().named("track");
    assert!(tracks[0]["name"] == "title" && tracks.last().unwrap()["name"] == "1.wav");

    std::fs::remove_dir_all(path).unwrap();
    assert_eq!(folder("--sound", "options\n"), chosen);
    let list = sandbox.run("music list", "").ok();
    assert!(list.stderr.contains("No music was found"));
    let told = sandbox.run("battle mewtwo", "music built-in\n").stdout;
    assert!(told.contains("Music built in.") && !told.contains("volume"));
    assert_eq!(folder("", "options\n"), Value::Null);
    let strict = sandbox.run(&format!("{FIGHT} --strict"), "music nowhere\n");
    strict.fails(1, "No folder can be read at nowhere");
}

#[test]
fn next_track_says_what_is_playing_in_every_game() {
    let sandbox = Sandbox::new();
    write_songs(&sandbox, &NUMBERED, 600);
    let titles = |args: &str| {
        let run = sandbox.run(args, "next track\nNext  Track\nmute\nnext track\n");
        field(run.ok().named("now_playing"), "title")
    };
    for game in ["battle mewtwo", "dungeon --name Tom", "pet --name Tom"] {
        let args = format!("{game} --json --sound --music tunes");
        assert_eq!(titles(&args), json!(["2", "10", null]), "{game}");
    }
    let builtin = json!(["The Thing in the Tank", "Long Grass", null]);
    assert_eq!(titles(&format!("{FIGHT} --sound")), builtin);
    assert_eq!(titles(FIGHT), json!([null, null, null]));
}
