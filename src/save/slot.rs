//! One save, held open for playing.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use super::{
    Occasion, SaveFile, Store,
    file::{Candidates, Good, MAX_BYTES, backup_of, read_candidates},
    lock::Lock,
    timeline::{self, OtherTime, Stamp},
};
use crate::{
    engine::{InvalidSave, Name, Resumed, SaveState},
    files,
};

pub struct Slot {
    pub name: Name,
    /// The seed that the game began with.
    pub seed: u64,
    occasion: Occasion,
    /// `None` where the store keeps nothing.
    path: Option<PathBuf>,
    lock: Option<Lock>,
    /// The last good save, which becomes the backup at the next write.
    previous: Option<Vec<u8>>,
    /// A file of an older format, with its version, which the first write keeps for good.
    before_upgrade: Option<(u64, Vec<u8>)>,
    /// The state that play goes on from.
    last: Option<LastState>,
    other_times: Vec<OtherTime>,
    /// The clock found another state than the one last written.
    has_jumped: bool,
}

struct LastState {
    stamp: Stamp,
    follows_clock: bool,
    save: String,
}

pub struct Opened<S> {
    pub slot: Slot,
    pub found: Option<Resumed<S>>,
    /// What the player should know about the save that was found.
    pub warnings: Vec<String>,
}

impl Slot {
    /// `seed` is that of a new game.
    pub fn open<S: SaveState>(
        store: &Store,
        name: &Name,
        seed: u64,
        occasion: Occasion,
        validate: impl Fn(&S) -> Result<(), InvalidSave>,
    ) -> Result<Opened<S>> {
        let path = store.path(S::GAME, name);
        let mut opened = Opened {
            slot: Self {
                name: name.clone(),
                seed,
                occasion,
                path: path.clone().filter(|_| store.is_on_disk()),
                lock: None,
                previous: None,
                before_upgrade: None,
                last: None,
                other_times: Vec::new(),
                has_jumped: false,
            },
            found: None,
            warnings: Vec::new(),
        };
        let (Some(path), slot) = (path, &mut opened.slot) else {
            return Ok(opened);
        };
        if store.is_on_disk() {
            slot.lock = Some(Lock::take(&path, name)?);
        }
        let Candidates { good, damaged } = read_candidates(&path, &slot.occasion, validate)?;
        let is_backup = !damaged.is_empty() || !path.exists();
        for (file, reason) in &damaged {
            let warning = report_damage(file, reason, store.is_on_disk())?;
            opened.warnings.push(warning);
        }
        let outcome = match good {
            Some(_) if is_backup => Some("The previous save was loaded."),
            None if !damaged.is_empty() => {
                Some("There is no earlier save to go back to, so this is a new game.")
            }
            _ => None,
        };
        opened.warnings.extend(outcome.map(String::from));
        if let Some(good) = good {
            opened.warnings.extend(good.clock_warning());
            opened.found = Some(slot.resume(good)?);
        }
        Ok(opened)
    }

    fn resume<S: SaveState>(&mut self, good: Good<S>) -> Result<Resumed<S>> {
        let (mut file, bytes) = (good.file, good.bytes);
        (self.name, self.seed) = (file.name.clone(), file.seed);
        self.other_times = std::mem::take(&mut file.other_times);
        self.has_jumped = good.passed_over.is_some();
        self.before_upgrade = good.old_format.map(|version| (version, bytes.clone()));
        self.previous = Some(bytes);
        self.last = Some(LastState {
            stamp: file.stamp(),
            follows_clock: file.state.follows_clock(),
            save: serde_json::to_string(&self.file_of(&file.state, file.stamp()))?,
        });
        file.resume(self.occasion.clock)
    }

    fn file_of<'s, S: SaveState>(&self, state: &'s S, stamp: Stamp) -> SaveFile<&'s S> {
        SaveFile {
            version: S::FORMAT,
            game: S::GAME.to_string(),
            name: self.name.clone(),
            seed: self.seed,
            saved_at: stamp.at,
            is_clock_set: stamp.is_clock_set,
            pack: self.occasion.pack.clone(),
            state,
            other_times: Vec::new(),
        }
    }

    pub fn write<S: SaveState>(&mut self, state: &S) -> Result<()> {
        if self.path.is_none() {
            return Ok(());
        }
        let now = Stamp::now(self.occasion.clock);
        let last = self.last.as_ref();
        let stamp = last.map_or(now, |last| last.stamp.followed_by(now));
        let mut file = self.file_of(state, stamp);
        let written = LastState {
            stamp,
            follows_clock: state.follows_clock(),
            save: serde_json::to_string(&file)?,
        };
        file.other_times = self.other_times_at(now, written.follows_clock);
        self.write_bytes(serde_json::to_vec_pretty(&file)?)?;
        (self.last, self.other_times, self.has_jumped) = (Some(written), file.other_times, false);
        Ok(())
    }

    fn other_times_at(&self, now: Stamp, follows_clock: bool) -> Vec<OtherTime> {
        let mut others = self.other_times.clone();
        let left_behind = self.last.as_ref().filter(|last| {
            let has_followed = last.follows_clock || !others.is_empty();
            (follows_clock || has_followed) && last.stamp.jumps_to(now)
        });
        others.extend(left_behind.map(|it| OtherTime::new(it.stamp, it.save.clone(), now)));
        if left_behind.is_some() || self.has_jumped {
            timeline::note_jump(&mut others, now);
        }
        others
    }

    fn write_bytes(&mut self, mut bytes: Vec<u8>) -> Result<()> {
        let Some(path) = &self.path else {
            return Ok(());
        };
        bytes.push(b'\n');
        let fits = bytes.len() as u64 <= MAX_BYTES;
        ensure!(fits, "the save would pass the limit of 8 MiB");
        if !self.lock.as_ref().is_some_and(Lock::is_held) {
            let lock = Lock::for_writing(path, &self.name)?;
            let stored = files::read(path, MAX_BYTES).ok();
            ensure!(
                stored.is_none() || stored == self.previous,
                "{} was changed by another game while it could not be locked",
                path.display()
            );
            self.lock = Some(lock);
        }
        // A first save is its own backup, so that there is always one to go back to.
        let previous = self.previous.as_ref().unwrap_or(&bytes);
        let write = |role: &str, path: &Path, bytes| {
            files::write_atomically(path, bytes)
                .with_context(|| format!("cannot write {role}{}", path.display()))
        };
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        folder.with_context(|| format!("cannot write {}", path.display()))?;
        if let Some((version, old)) = &self.before_upgrade
            && let Some(home) = home_for_old_format(path, *version, old)
        {
            write("the copy in the old format ", &home, old)?;
        }
        write("the backup ", &backup_of(path), previous)?;
        write("", path, &bytes)?;
        (self.previous, self.before_upgrade) = (Some(bytes), None);
        Ok(())
    }
}

/// The first name that is free, unless these very bytes are kept already.
fn home_for_old_format(path: &Path, version: u64, old: &[u8]) -> Option<PathBuf> {
    let homes = (1..).map(|n| match n {
        1 => files::with_suffix(path, &format!(".format-{version}")),
        _ => files::with_suffix(path, &format!(".format-{version}-{n}")),
    });
    let holds_it =
        |home: &Path| home.is_file() && files::read(home, MAX_BYTES).is_ok_and(|kept| kept == old);
    homes
        .take_while(|home| !holds_it(home))
        .find(|home| !home.exists())
}

fn report_damage(path: &Path, reason: &str, set_aside: bool) -> Result<String> {
    let damage = format!("The save {} is damaged: {reason}.", path.display());
    if !set_aside {
        return Ok(damage);
    }
    let mut homes = (1..).map(|n| files::with_suffix(path, &format!(".damaged-{n}")));
    let home = homes.find(|home| !home.exists()).unwrap_or_default();
    files::patiently(|| fs::rename(path, &home))
        .with_context(|| format!("{damage} It cannot be set aside"))?;
    Ok(format!("{damage} It was set aside as {}.", home.display()))
}
