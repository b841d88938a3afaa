//! What the tests of every game share.

mod driver;
pub mod properties;
#[cfg(unix)]
pub mod pty;
mod sandbox;
#[cfg(target_os = "linux")]
pub mod sound_server;

use std::sync::LazyLock;

use pocket_arcade::{
    content::{self, DataCache, GameData, Pack},
    ui::{Medium, RenderOptions},
};

pub use driver::{Driver, named, refuses};
pub use sandbox::{BINARY, NOW, Run, Sandbox, clock, pocket};

/// A game's built-in data, loaded once for all the tests.
pub fn built_in<D: GameData + Send + Sync + 'static>() -> &'static D {
    static DATA_CACHE: LazyLock<DataCache> = LazyLock::new(DataCache::default);
    DATA_CACHE
        .get()
        .unwrap_or_else(|problems| panic!("{problems}"))
}

/// For a sweep: the battle's data, under the pack that `PACK` names, to try figures without a build.
pub fn on_trial<D: GameData>() -> &'static D {
    let pack = std::env::var("PACK").map(|it| Pack::open(it.as_ref(), &["battle"]).unwrap());
    let data = content::load(&pack.unwrap_or_default());
    Box::leak(Box::new(data.unwrap_or_else(|it| panic!("{it}"))))
}

/// A screen of this size, without colour.
pub fn screen(width: usize, height: usize) -> RenderOptions {
    RenderOptions {
        medium: Medium::Screen,
        colour: false,
        width,
        height,
    }
}
