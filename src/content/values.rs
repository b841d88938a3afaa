//! Values that check themselves as they are read, so that the rules and views need not.

use std::{
    fmt,
    ops::{Deref, RangeInclusive},
};

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::engine::text::is_unprintable;

/// A whole number from `LOW` to `HIGH`. The bounds are what keeps the rules from overflowing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
pub struct Bounded<const LOW: i32, const HIGH: i32>(i32);

pub type Percent = Bounded<0, 100>;

impl<const LOW: i32, const HIGH: i32> Bounded<LOW, HIGH> {
    /// The nearest figure in range.
    pub fn new(value: i32) -> Self {
        Self(value.clamp(LOW, HIGH))
    }

    pub fn highest() -> Self {
        Self(HIGH)
    }

    #[inline]
    pub fn get(self) -> u32 {
        const { assert!(LOW >= 0, "this figure can be negative: use `signed`") };
        self.0.cast_unsigned()
    }

    #[inline]
    pub fn signed(self) -> i32 {
        self.0
    }
}

/// Zero, or the nearest to it.
impl<const LOW: i32, const HIGH: i32> Default for Bounded<LOW, HIGH> {
    fn default() -> Self {
        Self::new(0)
    }
}

impl<const LOW: i32, const HIGH: i32> fmt::Display for Bounded<LOW, HIGH> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'de, const LOW: i32, const HIGH: i32> Deserialize<'de> for Bounded<LOW, HIGH> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = serde_json::Value::deserialize(deserializer)?;
        within(&value, LOW, HIGH)
            .map(Self)
            .map_err(D::Error::custom)
    }
}

/// Apart from [`Bounded`], so that it is compiled once and not for each pair of bounds.
fn within(value: &serde_json::Value, low: i32, high: i32) -> Result<i32, String> {
    let range = f64::from(low)..=f64::from(high);
    let cause = match value.as_f64() {
        Some(n) if n.fract() == 0.0 && range.contains(&n) => return Ok(n as i32),
        Some(_) => "out of range",
        None if value.is_string() => "text",
        None => "not a number",
    };
    Err(format!(
        "{value} is {cause}: use a whole number from {low} to {high}"
    ))
}

/// `[low, high]`, both included, within `LOW` to `HIGH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "[Bounded<LOW, HIGH>; 2]")]
pub struct Span<const LOW: i32, const HIGH: i32>([Bounded<LOW, HIGH>; 2]);

impl<const LOW: i32, const HIGH: i32> Span<LOW, HIGH> {
    #[inline]
    pub fn low(self) -> u32 {
        self.0[0].get()
    }

    #[inline]
    pub fn high(self) -> u32 {
        self.0[1].get()
    }

    #[inline]
    pub fn range(self) -> RangeInclusive<u32> {
        self.low()..=self.high()
    }

    /// The value `part` of `whole` of the way from low to high.
    pub fn along(self, part: u32, whole: u32) -> u32 {
        self.low() + (self.high() - self.low()) * part.min(whole) / whole.max(1)
    }
}

impl<const LOW: i32, const HIGH: i32> TryFrom<[Bounded<LOW, HIGH>; 2]> for Span<LOW, HIGH> {
    type Error = String;

    fn try_from([low, high]: [Bounded<LOW, HIGH>; 2]) -> Result<Self, String> {
        if low > high {
            return Err(format!("this range runs backwards: write [{high}, {low}]"));
        }
        Ok(Self([low, high]))
    }
}

/// A name to show: one short line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Label(String);

impl Label {
    const LONGEST: usize = 40;

    pub(super) fn check(text: &str) -> Result<&str, String> {
        let text = text.trim();
        let is_short = text.len() <= Self::LONGEST || text.chars().count() <= Self::LONGEST;
        if is_short && !text.is_empty() && !text.contains(is_unprintable) {
            Ok(text)
        } else {
            let longest = Self::LONGEST;
            Err(format!("a name is one line of 1 to {longest} characters"))
        }
    }
}

impl TryFrom<String> for Label {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Ok(Self(Self::check(&text)?.to_owned()))
    }
}

impl Deref for Label {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A picture in plain ASCII, at most `WIDTH` by `HEIGHT`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Art<const WIDTH: usize, const HEIGHT: usize>(String);

impl<const WIDTH: usize, const HEIGHT: usize> TryFrom<String> for Art<WIDTH, HEIGHT> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if let Some(stray) = text.chars().find(|c| !c.is_ascii()) {
            return Err(format!("{stray:?} is not plain ASCII"));
        }
        let width = text.lines().map(str::len).max().unwrap_or(0);
        let height = text.lines().count();
        if width > WIDTH || height > HEIGHT {
            return Err(format!(
                "the picture is {width} by {height}: the most is {WIDTH} by {HEIGHT}"
            ));
        }
        Ok(Self(text))
    }
}

impl<const WIDTH: usize, const HEIGHT: usize> Deref for Art<WIDTH, HEIGHT> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}
