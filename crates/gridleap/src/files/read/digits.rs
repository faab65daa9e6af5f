//! Reads a number eight digits at a time, in one word (Lemire, 2018).

use super::table::Field;

/// So many digits always fit a field.
const MOST_DIGITS: usize = 9;
const EVERY_BYTE: u64 = u64::MAX / 0xff;

/// The hot loop of `check`: adds the numbers that the bytes begin with, as long as each is followed by the
/// separator. Gives the length that it has used.
#[inline]
pub(super) fn push_numbers(bytes: &[u8], separator: u8, fields: &mut Vec<Field>) -> usize {
    let mut used = 0;
    loop {
        while bytes.get(used) == Some(&b' ') {
            used += 1;
        }
        let (value, digits) = leading_number(&bytes[used..]);
        if digits == 0 || bytes.get(used + digits) != Some(&separator) {
            return used;
        }
        fields.push(Field(value));
        used += digits + 1;
    }
}

/// The value of the digits that the bytes begin with, up to nine, and how many they are.
#[inline(always)]
pub(super) fn leading_number(bytes: &[u8]) -> (u32, usize) {
    let Some([first @ .., ninth]) = bytes.first_chunk::<MOST_DIGITS>() else { return one_by_one(bytes) };
    let word = u64::from_le_bytes(*first) ^ (EVERY_BYTE * u64::from(b'0'));
    // A byte above 9 has its top bit set, or gets it. What it carries spoils only later bytes.
    let others = (word | word.wrapping_add(EVERY_BYTE * (0x80 - 10))) & (EVERY_BYTE * 0x80);
    if others != 0 {
        let digits = others.trailing_zeros() / 8;
        (value_of(word.unbounded_shl(64 - 8 * digits)), digits as usize)
    } else if ninth.is_ascii_digit() {
        (10 * value_of(word) + u32::from(ninth - b'0'), MOST_DIGITS)
    } else {
        (value_of(word), MOST_DIGITS - 1)
    }
}

/// For a digit in each byte, with the highest first. Each product joins neighbours: into pairs, fours and eights.
#[inline(always)]
fn value_of(digits: u64) -> u32 {
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32
}

fn one_by_one(bytes: &[u8]) -> (u32, usize) {
    let digits = bytes.iter().take(MOST_DIGITS).take_while(|byte| byte.is_ascii_digit());
    digits.fold((0, 0), |(value, count), digit| (10 * value + u32::from(digit - b'0'), count + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_at_a_time_is_the_same_as_one_by_one() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let bytes = [(); 11].map(|()| if rng.u8(..6) == 0 { rng.u8(..) } else { rng.u8(b'0'..=b'9') });
            assert_eq!(leading_number(&bytes), one_by_one(&bytes), "{bytes:?}");
        }
    }
}
