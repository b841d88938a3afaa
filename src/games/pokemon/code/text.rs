//! A code as text: `PKA`, its length, its bits in base 32, and a checksum.
//!
//! It is all capitals and digits, which no chat window takes for formatting. So everything else
//! can be dropped in reading, and case does not matter.

use super::Bits;

const MARK: &str = "PKA";
const DIGIT_BITS: u32 = 5;
const BASE: u32 = 1 << DIGIT_BITS;
/// Letters past the base's are read too, so that the checksum is what refuses them.
const LETTERS_AND_DIGITS: u32 = 36;
const LENGTH_DIGITS: u32 = 2;
const SUM_DIGITS: u32 = 6;
/// The greatest prime that the checksum's digits hold.
const PRIME: u64 = (1 << 30) - 35;
const MULTIPLIER: u64 = 742_938_285;
const MAX_TEXT_BYTES: usize = 16_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("there is no run code in that: one starts with {MARK}")]
    Absent,
    #[error(
        "a character of the code is wrong or missing: copy it again, from {MARK} to its end, \
         in quotes if it takes several lines"
    )]
    Damaged,
    #[error("that is over the limit of {MAX_TEXT_BYTES} bytes: give the code with less around it")]
    TooLong,
    #[error("the code is whole, but is not one that this program makes")]
    Foreign,
}

pub(super) fn can_hold(bits: &Bits) -> bool {
    bits.as_slice().len() < (BASE.pow(LENGTH_DIGITS) - 1) as usize * DIGIT_BITS as usize
}

pub(super) fn spell(bits: &Bits) -> String {
    let digit = |chunk: &[bool]| {
        let bit = |at| u32::from(chunk.get(at) == Some(&true));
        (0..DIGIT_BITS as usize).fold(0, |digit, at| 2 * digit + bit(at))
    };
    let body = bits.as_slice().chunks(DIGIT_BITS as usize).map(digit);
    let mut digits = Vec::from_iter(in_digits(body.len() as u32, LENGTH_DIGITS).chain(body));
    digits.extend(in_digits(checksum(&digits), SUM_DIGITS));
    let letters = digits.iter().filter_map(|&it| char::from_digit(it, BASE));
    MARK.to_owned() + &String::from_iter(letters).to_ascii_uppercase()
}

pub(super) fn find(text: &str) -> Result<Bits, Unreadable> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Unreadable::TooLong);
    }
    let read =
        |text: &str| Vec::from_iter(text.chars().filter_map(|c| c.to_digit(LETTERS_AND_DIGITS)));
    let (digits, mark) = (read(&console::strip_ansi_codes(text)), read(MARK));
    let (marked, unmarked): (Vec<_>, Vec<_>) =
        (0..=digits.len()).partition(|&at| digits[..at].ends_with(&mark));
    let first_body = |starts: &[usize]| starts.iter().find_map(|&at| body(&digits[at..]));
    let Some(body) = first_body(&marked) else {
        // The wrong character may be in the mark itself.
        return Err(match marked.is_empty() && first_body(&unmarked).is_none() {
            true => Unreadable::Absent,
            false => Unreadable::Damaged,
        });
    };
    let mut bits = Bits::default();
    for &digit in body {
        bits.fixed(digit, DIGIT_BITS);
    }
    Ok(bits)
}

/// Of the code that starts here, after its mark, if it is whole.
fn body(digits: &[u32]) -> Option<&[u32]> {
    let (length, _) = digits.split_at_checked(LENGTH_DIGITS as usize)?;
    let count = length.iter().fold(0, |count, digit| count * BASE + digit);
    let (summed, rest) = digits.split_at_checked((LENGTH_DIGITS + count) as usize)?;
    let sum = rest.iter().copied().take(SUM_DIGITS as usize);
    let is_whole =
        summed.iter().all(|&it| it < BASE) && sum.eq(in_digits(checksum(summed), SUM_DIGITS));
    is_whole.then(|| &summed[length.len()..])
}

/// A polynomial modulo a prime, which any one wrong digit must change.
fn checksum(digits: &[u32]) -> u32 {
    let step = |sum, &digit| (sum + u64::from(digit)) * MULTIPLIER % PRIME;
    digits.iter().fold(1, step) as u32
}

fn in_digits(number: u32, count: u32) -> impl Iterator<Item = u32> {
    let digit = move |at| (number >> (at * DIGIT_BITS)) % BASE;
    (0..count).rev().map(digit)
}
