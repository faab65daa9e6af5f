//! Rows of the grid at the speed of memory.
//!
//! Along a periodic zone, each step is the one a whole number of periods to its left plus a
//! constant. So only the first few are looked up, and the rest are one vector add after another.

use fearless_simd::{Level, dispatch};

use super::stream::{LANES, Stream};
use super::table::{Entry, Table};
use crate::Cell;

/// A word is a `u32` or a `u64`, with arithmetic that wraps.
pub(crate) trait Word: Copy + Default + Into<u64> + Send {
    fn wrap(value: u64) -> Self;
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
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

            #[inline(always)]
            fn times(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }
        }
    )*};
}
words!(u32 u64);

/// The shortest stretch that is worth a vector loop.
const STRIDE: usize = 96;
/// An output of this many bytes would not stay in a cache, so it is written past them.
const UNCACHED: usize = 64 << 20;

/// What is kept from one row to the next.
struct Scratch<T> {
    gains: Vec<T>,
    stream: Option<Stream>,
}

pub(super) fn rows<T: Word>(table: &Table, corner: Cell, width: usize, out: &mut [T]) {
    let stream = (size_of_val(out) >= UNCACHED).then(|| Stream);
    let mut scratch = Scratch { gains: Vec::new(), stream };
    for (down, mut row) in (0..).zip(out.chunks_mut(width)) {
        let (line, periods_above) = table.rows.locate(corner.row + down);
        let entries = &table.entries[line * table.cols.lines..];
        for zone in table.cols.from(corner.col) {
            let first = zone.start.max(corner.col);
            let Some(part) = row.split_off_mut(..row.len().min((zone.end - first) as usize)) else { break };
            let entries = &entries[zone.first..][..zone.period.get() as usize];
            let (periods_before, skip) = zone.period.div_rem((first - zone.start).into());
            zone_of_row(entries, skip as usize, [periods_above, periods_before], part, &mut scratch);
        }
    }
}

/// Fills `out` from entry `skip` of period `j`, in period `i` of the rows.
fn zone_of_row<T: Word>(entries: &[Entry], skip: usize, [i, j]: [u64; 2], out: &mut [T], scratch: &mut Scratch<T>) {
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
    let Scratch { gains, stream } = scratch;
    gains.clear();
    gains.extend(later.iter().chain(earlier).map(|entry| T::wrap(entry.across)));
    dispatch!(Level::new(), _ => {
        lengthen(out, gains, if stream.is_some() { LANES } else { 1 });
        match stream {
            Some(stream) if out.len() > 2 * gains.len() => stream_along(out, gains, stream),
            _ => add_along(out, gains),
        }
    });
}

/// Twice the periods gain twice as much, so a short period soon becomes a long one, and a `multiple`.
#[inline(always)]
fn lengthen<T: Word>(out: &mut [T], gains: &mut Vec<T>, multiple: usize) {
    while (gains.len() < STRIDE || !gains.len().is_multiple_of(multiple)) && 2 * gains.len() < out.len() {
        let (known, next) = out.split_at_mut(gains.len());
        for ((slot, &before), gain) in next.iter_mut().zip(&*known).zip(&mut *gains) {
            (*slot, *gain) = (before.plus(*gain), gain.plus(*gain));
        }
        gains.extend_from_within(..);
    }
}

/// The hot loop: `out[k] = out[k - n] + gains[k % n]`, where n is the number of gains.
#[inline(always)]
fn add_along<T: Word>(out: &mut [T], gains: &[T]) {
    let (mut previous, rest) = out.split_at_mut(gains.len());
    for chunk in rest.chunks_mut(gains.len()) {
        for ((slot, &before), &gain) in chunk.iter_mut().zip(&*previous).zip(gains) {
            *slot = before.plus(gain);
        }
        previous = chunk;
    }
}

/// Does what `add_along` does, but from the first n steps alone, since what is streamed cannot be read back.
#[inline(always)]
fn stream_along<T: Word>(out: &mut [T], gains: &mut [T], stream: &mut Stream) {
    // Streaming begins on a cache line.
    let lead = out[gains.len()..].as_ptr().align_offset(64).min(gains.len());
    let (known, rest) = out.split_at_mut(gains.len() + lead);
    add_along(known, gains);
    gains.rotate_left(lead);
    let firsts = known[lead..].as_chunks::<LANES>().0;
    let gains = gains.as_chunks::<LANES>().0;
    let steps = |times: usize, first: &[T; LANES], gain: &[T; LANES]| -> [T; LANES] {
        std::array::from_fn(|lane| first[lane].plus(gain[lane].times(T::wrap(times as u64 + 1))))
    };
    let (lines, tail) = rest.as_chunks_mut::<LANES>();
    for (times, chunk) in lines.chunks_mut(gains.len()).enumerate() {
        for ((line, first), gain) in chunk.iter_mut().zip(firsts).zip(gains) {
            stream.store(steps(times, first, gain), line);
        }
    }
    let times = lines.len() / gains.len();
    let line = lines.len() % gains.len();
    tail.copy_from_slice(&steps(times, &firsts[line], &gains[line])[..tail.len()]);
}
