//! The slots of the dungeon's patterns.

use strum::EnumString;

pub type Pattern = crate::engine::pattern::Pattern<Slot>;

/// Where a sentence names something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Slot {
    /// With its count.
    Item,
    /// Anything that can be looked at.
    Thing,
    /// A second such thing, which has only to be here.
    Other,
    Person,
    Monster,
    Ability,
    Place,
    Landmark,
    Way,
    /// Any words at all.
    Words,
}
