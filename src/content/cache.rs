//! Each game's data, loaded when it is first wanted and kept for the rest of the run.

use std::{
    any::{Any, TypeId},
    collections::HashMap,
    sync::{Mutex, PoisonError},
};

use super::{GameData, Pack, Problems, load};

type Loaded = Result<&'static (dyn Any + Send + Sync), Problems>;

#[derive(Default)]
pub struct DataCache {
    pack: Pack,
    loaded: Mutex<HashMap<TypeId, Loaded>>,
}

impl DataCache {
    pub fn new(pack: Pack) -> Self {
        Self {
            pack,
            loaded: Mutex::default(),
        }
    }

    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    /// The data is never freed, which spares every game, event and view a lifetime.
    pub fn get<D: GameData + Any + Send + Sync>(&self) -> Result<&'static D, Problems> {
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = loaded
            .entry(TypeId::of::<D>())
            .or_insert_with(|| Ok(Box::leak(Box::new(load::<D>(&self.pack)?))));
        let data: &'static dyn Any = entry.clone()?;
        Ok(data.downcast_ref().expect("it is filed under its own type"))
    }
}
