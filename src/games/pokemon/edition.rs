//! Whether two programs play the same game: their versions, and their battle data.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::data::BattleData;
use crate::content::{GameData, Pack};

/// It holds no text, so one that came from a friend is safe to show.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Edition {
    pub version: Version,
    /// A digest of all the battle's data, with the pack on top.
    pub data: u32,
    /// Only to explain a difference: a pack that changes nothing makes none.
    pub has_pack: bool,
}

/// Major, minor and patch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version(pub [u16; 3]);

/// How another's edition differs from ours. Each reads on from "it was made with" or "they have".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Difference {
    #[error("version {theirs} of Pocket Arcade, and this is {ours}")]
    Version { theirs: Version, ours: Version },
    #[error("a pack")]
    TheirPack,
    #[error("no pack")]
    OurPack,
    #[error("another pack")]
    OtherPack,
    #[error("another build of Pocket Arcade, whose battle data differs")]
    BuiltInData,
}

impl Difference {
    /// What would mend it on our side. It reads on from the difference.
    pub fn advice(&self) -> &'static str {
        match self {
            Self::TheirPack | Self::OtherPack => ": give the same one with --data",
            Self::OurPack => ": leave out --data",
            Self::Version { .. } | Self::BuiltInData => "",
        }
    }
}

impl Edition {
    /// For [`BattleData::edition`].
    pub(super) fn of(pack: &Pack) -> Self {
        let parts = [
            env!("CARGO_PKG_VERSION_MAJOR"),
            env!("CARGO_PKG_VERSION_MINOR"),
            env!("CARGO_PKG_VERSION_PATCH"),
        ];
        Self {
            version: Version(parts.map(|part| part.parse().unwrap_or(u16::MAX))),
            data: pack.digest::<BattleData>().short(),
            has_pack: pack.changes(BattleData::FOLDER),
        }
    }

    pub fn check(self, theirs: Self) -> Result<(), Difference> {
        if self.version != theirs.version {
            let (theirs, ours) = (theirs.version, self.version);
            return Err(Difference::Version { theirs, ours });
        }
        match (theirs.has_pack, self.has_pack) {
            _ if self.data == theirs.data => Ok(()),
            (true, false) => Err(Difference::TheirPack),
            (false, true) => Err(Difference::OurPack),
            (true, true) => Err(Difference::OtherPack),
            (false, false) => Err(Difference::BuiltInData),
        }
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [major, minor, patch] = self.0;
        write!(f, "{major}.{minor}.{patch}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::built_in_files;

    fn with(files: &[(&str, &str)]) -> Edition {
        Edition::of(&Pack::of(files))
    }

    #[test]
    fn an_export_with_windows_line_endings_is_the_built_in_edition() {
        let as_on_windows = |yaml| String::from_utf8_lossy(yaml).replace('\n', "\r\n");
        let pack = built_in_files()
            .into_iter()
            .fold(Pack::default(), |pack, (path, yaml)| {
                pack.with_file(path, &as_on_windows(yaml))
            });
        assert_eq!(with(&[]).check(Edition::of(&pack)), Ok(()));
        assert_eq!(with(&[]).check(with(&[("pet/rules.yaml", "a: 1")])), Ok(()));
    }

    #[test]
    fn each_difference_is_named() {
        let boss = |name| with(&[("battle/rules.yaml", &format!("boss: {name}"))]);
        let (plain, onix) = (with(&[]), boss("Onix"));
        assert_eq!(plain.check(onix), Err(Difference::TheirPack));
        assert_eq!(onix.check(plain), Err(Difference::OurPack));
        assert_eq!(onix.check(boss("Mew")), Err(Difference::OtherPack));
        assert_eq!(onix.check(boss("'Onix' # the same")), Ok(()));
        let version = Version([9, 0, 1]);
        let refusal = plain.check(Edition { version, ..plain }).unwrap_err();
        assert!(refusal.to_string().starts_with("version 9.0.1 of"));
    }
}
