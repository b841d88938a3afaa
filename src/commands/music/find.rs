//! What the words after `music play` or `music export` name.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, bail};

use crate::{
    audio::{MusicFolder, PreviewSource, builtin_scores, score::Score, title_of},
    engine::{
        Cue,
        text::{fold, list, nearest, printable},
    },
};

const MAX_CANDIDATES_NAMED: usize = 5;

pub enum Found {
    Piece(PreviewSource),
    /// For the jukebox. `None` is the built-in loops.
    Folder(Option<PathBuf>),
    Files(Vec<PathBuf>),
}

pub fn anything(track: &Path, music: Option<&Path>) -> Result<Found> {
    let cue = |cue| Ok(Found::Piece(PreviewSource::Cue(cue)));
    // `./town` and `town/` are paths.
    let name = Some(shown(track)).filter(|name| !name.contains(path::is_separator));
    if let Some(named) = name.as_deref().and_then(builtin_scores::find_cue) {
        return cue(named);
    }
    if track.is_file() {
        return file(track);
    }
    let folder = music.map(MusicFolder::scan).unwrap_or_default();
    if let Some(song) = in_folder(track, &folder, |name, wanted| name == wanted)? {
        return file(song);
    }
    if let Some(titled) = by_title(track)? {
        return cue(titled);
    }
    let places = [Some(track.to_owned()), music.map(|it| it.join(track))];
    if let Some(album) = places.into_iter().flatten().find(|it| it.is_dir()) {
        return Ok(Found::Folder(Some(album)));
    }
    if Score::is_score_file(track) {
        return file(track);
    }
    match in_folder(track, &folder, |name, wanted| name.contains(wanted))? {
        Some(song) => file(song),
        None => Err(unknown(track, &folder, "a file, a folder")),
    }
}

pub fn score(track: &Path) -> Result<Score> {
    if Score::is_score_file(track) {
        return Score::read(track).with_context(|| shown(track));
    }
    match builtin_scores::find_cue(&shown(track)).or(by_title(track)?) {
        Some(cue) => Ok(builtin_scores::score(cue)?),
        None => Err(unknown(track, &MusicFolder::default(), "a .score file")),
    }
}

fn file(path: &Path) -> Result<Found> {
    Ok(Found::Piece(match Score::is_score_file(path) {
        true => PreviewSource::Score(score(path)?),
        false => PreviewSource::Recording(path.to_owned()),
    }))
}

/// By its name as listed, or that without its ending, or its title: first as spelt, then loosely.
fn in_folder<'a>(
    track: &Path,
    folder: &'a MusicFolder,
    is_match: fn(&str, &str) -> bool,
) -> Result<Option<&'a Path>> {
    let spellings = |file: &Path| {
        let name = folder.name_of(file);
        [shown(name), shown(&name.with_extension("")), title_of(file)]
    };
    let files = Vec::from_iter(folder.files().map(|(_, file)| (file, spellings(file))));
    let typed = shown(track);
    let forms: [fn(&str) -> String; 2] = [str::to_owned, fold];
    for form in forms {
        let wanted = form(&typed);
        for spelling in (0..3).filter(|_| !wanted.is_empty()) {
            let fits = files
                .iter()
                .filter(|it| is_match(&form(&it.1[spelling]), &wanted));
            match &Vec::from_iter(fits)[..] {
                [] => {}
                [(file, _)] => return Ok(Some(file)),
                several if several.len() > MAX_CANDIDATES_NAMED => bail!(
                    "{typed} fits {} tracks: give a whole name from `pocket music list`",
                    several.len()
                ),
                several => bail!(
                    "{typed} could be {}",
                    list(several.iter().map(|it| &it.1[0]), "or")
                ),
            }
        }
    }
    Ok(None)
}

fn by_title(track: &Path) -> Result<Option<Cue>> {
    let wanted = fold(&shown(track));
    for cue in builtin_scores::cues() {
        if fold(&builtin_scores::score(cue)?.title) == wanted {
            return Ok(Some(cue));
        }
    }
    Ok(None)
}

fn unknown(track: &Path, folder: &MusicFolder, paths: &str) -> Error {
    let name = shown(track);
    let names = Vec::from_iter(builtin_scores::cues().map(builtin_scores::name));
    let scores = builtin_scores::cues().flat_map(builtin_scores::score);
    let own = folder.files().map(|(_, file)| title_of(file));
    let titles = Vec::from_iter(own.chain(scores.map(|score| score.title)));
    let advice = match nearest(&name, names.iter().chain(&titles).map(String::as_str)) {
        Some(near) => format!("did you mean {near}?"),
        None if folder.is_empty() => format!("name {paths}, or one of {}", names.join(", ")),
        None => format!("name {paths}, or a track that `pocket music list` shows"),
    };
    anyhow!("there is no track called {name}: {advice}")
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
