//! What the tests of every game share.

mod driver;
pub mod properties;
#[cfg(unix)]
pub mod pty;
mod sandbox;

pub use driver::{Driver, named};
pub use sandbox::{NOW, Run, Sandbox, pocket};
