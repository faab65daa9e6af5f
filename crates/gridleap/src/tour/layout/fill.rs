//! Rows of the grid at the speed of memory.
//!
//! Along a periodic zone, each step is the one a whole number of periods to its left plus a
//! constant. So only the first few are looked up, and the rest are one vector add after another.

use fearless_simd::{Level, dispatch};

use super::table::{Entry, Table};
use crate::Cell;

/// `u32` or `u64`, with arithmetic that wraps.
pub(crate) trait Word: Copy + Default + Into<u64> + Send {
    fn wrap(value: u64) -> Self;
    fn plus(self, other: Self) -> Self;
}

macro_rules! words {
    ($($int:ty)*) => {$(
        impl Word for $int {
            #[inline(always)]
            fn wrap(value: u64) -> Self {
                value as Self
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
        }
    )*};
}
words!(u32 u64);

/// The shortest stretch that is worth a vector loop.
const STRIDE: usize = 96;

pub(super) fn rows<T: Word>(table: &Table, corner: Cell, width: usize, out: &mut [T]) {
    let mut gains = Vec::new();
    for (down, mut row) in (0..).zip(out.chunks_mut(width)) {
        let (line, periods_above) = table.rows.locate(corner.row + down);
        let entries = &table.entries[line * table.cols.lines..];
        for zone in table.cols.from(corner.col) {
            let first = zone.start.max(corner.col);
            let Some(part) = row.split_off_mut(..row.len().min((zone.end - first) as usize)) else { break };
            let entries = &entries[zone.first..][..zone.period.get() as usize];
            let (periods_before, skip) = zone.period.div_rem((first - zone.start).into());
            zone_of_row(entries, skip as usize, [periods_above, periods_before], part, &mut gains);
        }
    }
}

/// Fills `out` from entry `skip` of period `j`, in period `i` of the rows.
fn zone_of_row<T: Word>(entries: &[Entry], skip: usize, [i, j]: [u64; 2], out: &mut [T], gains: &mut Vec<T>) {
    let (earlier, later) = entries.split_at(skip);
    let (head, rest) = out.split_at_mut(later.len().min(out.len()));
    for (slots, entries, j) in [(head, later, j), (rest, earlier, j + 1)] {
        for (slot, entry) in slots.iter_mut().zip(entries) {
            *slot =
                T::wrap(entry.base.wrapping_add(i.wrapping_mul(entry.down)).wrapping_add(j.wrapping_mul(entry.across)));
        }
    }
    if out.len() <= entries.len() {
        return;
    }
    gains.clear();
    gains.extend(later.iter().chain(earlier).map(|entry| T::wrap(entry.across)));
    dispatch!(Level::new(), _ => add_along(out, gains));
}

/// The hot loop: `out[k] = out[k - n] + gains[k % n]`, where n is the number of gains.
#[inline(always)]
fn add_along<T: Word>(out: &mut [T], gains: &mut Vec<T>) {
    // Twice the periods gain twice as much, so a short period soon becomes a long one.
    while gains.len() < STRIDE && 2 * gains.len() < out.len() {
        let (known, next) = out.split_at_mut(gains.len());
        for ((slot, &before), gain) in next.iter_mut().zip(&*known).zip(&mut *gains) {
            (*slot, *gain) = (before.plus(*gain), gain.plus(*gain));
        }
        gains.extend_from_within(..);
    }
    let (mut previous, rest) = out.split_at_mut(gains.len());
    for chunk in rest.chunks_mut(gains.len()) {
        prefetch(chunk);
        for ((slot, &before), &gain) in chunk.iter_mut().zip(&*previous).zip(&*gains) {
            *slot = before.plus(gain);
        }
        previous = chunk;
    }
}

/// Asks for the memory a few kilobytes on, since the processor's own guessing stops at each page.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
fn prefetch<T>(chunk: &[T]) {
    #[cfg(target_arch = "x86_64")]
    for offset in (0..size_of_val(chunk)).step_by(64) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: a prefetch never faults, whatever the address, and every x86-64 has SSE.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(chunk.as_ptr().cast::<i8>().wrapping_add(offset + 8192)) }
    }
}
