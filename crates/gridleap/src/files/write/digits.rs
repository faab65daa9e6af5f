//! Numbers to decimal digits without a branch or a table, so that a loop over them becomes vector code.

use fearless_simd::{Level, dispatch};

/// The four digits of a number below 10,000, one to a byte, the first in the lowest.
#[inline(always)]
pub(super) fn four(number: u32) -> u32 {
    let hundreds = (number * 5243) >> 19;
    two_each(hundreds | (number - 100 * hundreds) << 16)
}

/// The digits of two numbers below 100, which are the halves of a word.
#[inline(always)]
fn two_each(pairs: u32) -> u32 {
    let tens = (pairs * 103) >> 10 & 0x000f_000f;
    tens | (pairs - 10 * tens) << 8
}

/// Four digits as text, with blanks for leading zeros unless there are digits before them.
#[inline(always)]
fn text(digits: u32, has_more: bool) -> u32 {
    let nonzero = (digits + 0x0f0f_0f0f) & 0x1010_1010 | u32::from(has_more) << 4;
    let shown = nonzero | nonzero << 8;
    digits | shown | shown << 16 | 0x2020_2020
}

/// A number below 10^8 as eight characters of [`text`], with `#` for no digits at all.
#[inline(always)]
fn eight(number: u32, has_more: bool) -> [[u8; 4]; 2] {
    let above = number / 10_000;
    let hole = if number == 0 && !has_more { u32::from(b'#') << 24 } else { 0 };
    [text(four(above), has_more), text(four(number - 10_000 * above), has_more | (above > 0)) | hole]
        .map(u32::to_le_bytes)
}

/// Writes each number at the end of a field that is wider than any of them, and 0 as `#`.
pub(super) fn right_aligned<T: Copy + Into<u64>>(numbers: &[T], field: usize, out: &mut [u8]) {
    // A width that is known when compiling makes each copy two plain stores.
    macro_rules! by_width {
        ($($width:literal)*) => {
            match field {
                $($width if size_of::<T>() == 4 => dispatch!(Level::new(), _ => narrow::<T, $width>(numbers, out.as_chunks_mut().0)),)*
                _ => one_by_one(numbers, field, out),
            }
        };
    }
    by_width!(6 7 8 9 10 11);
}

fn one_by_one<T: Copy + Into<u64>>(numbers: &[T], field: usize, out: &mut [u8]) {
    out.fill(b' ');
    for (slot, &number) in out.chunks_mut(field).zip(numbers) {
        let mut digits = itoa::Buffer::new();
        let digits = if number.into() == 0 { "#" } else { digits.format(number.into()) };
        slot[field - digits.len()..].copy_from_slice(digits.as_bytes());
    }
}

/// The hot loop for grids, for numbers that fit 32 bits.
#[inline(always)]
fn narrow<T: Copy + Into<u64>, const FIELD: usize>(numbers: &[T], out: &mut [[u8; FIELD]]) {
    const BLOCK: usize = 256;
    let mut heads = [0u32; BLOCK];
    let mut tails = [[[0u8; 4]; 2]; BLOCK];
    for (numbers, out) in numbers.chunks(BLOCK).zip(out.chunks_mut(BLOCK)) {
        let values = || numbers.iter().map(|&number| number.into() as u32);
        // Steps that lie close together nearly always share their first two digits.
        let top = values().fold(0, u32::max) / 100_000_000;
        if values().fold(u32::MAX, u32::min) >= 100_000_000 * top {
            heads.fill(text(two_each(top << 16), false));
            tails
                .iter_mut()
                .zip(values())
                .for_each(|(tail, number)| *tail = eight(number - 100_000_000 * top, top > 0));
        } else {
            for ((head, tail), number) in heads.iter_mut().zip(&mut tails).zip(values()) {
                let top = number / 100_000_000;
                (*head, *tail) = (text(two_each(top << 16), false), eight(number - 100_000_000 * top, top > 0));
            }
        }
        for ((field, head), tail) in out.iter_mut().zip(&heads).zip(&tails) {
            let (start, end) = field.split_at_mut(FIELD.saturating_sub(8));
            start.copy_from_slice(&head.to_le_bytes()[4 - start.len()..]);
            end.copy_from_slice(&tail.as_flattened()[8 - end.len()..]);
        }
    }
}
