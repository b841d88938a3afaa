//! FNV-1a, spelt out because file names and run codes must never change with a dependency.

/// The same on every platform. It catches accidents, and is no defence against a forger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digest(pub u64);

impl Digest {
    pub const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    pub fn and(self, bytes: impl AsRef<[u8]>) -> Self {
        let step = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Self(bytes.as_ref().iter().fold(self.0, step))
    }

    pub fn short(self) -> u32 {
        (self.0 ^ (self.0 >> 32)) as u32
    }
}
