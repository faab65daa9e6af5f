//! Cell → step for many cells at once. The zones are few, so every cell is compared with each, in vector code.

use fearless_simd::{Level, dispatch};

use super::table::{Table, Zones};
use crate::Cell;

const BLOCK: usize = 64;
/// With more zones along an axis, single look-ups are quicker.
const MOST_ZONES: usize = 24;
/// Adding this rounds a float to a whole number, which is left in its low bits.
const ROUNDING: f64 = (3u64 << 51) as f64;

pub(super) fn steps_at(table: &Table, cells: &[Cell], out: &mut [u64]) {
    let is_worthwhile = [&table.rows, &table.cols].iter().all(|zones| zones.from(0).len() <= MOST_ZONES);
    let in_blocks = if is_worthwhile { cells.len() / BLOCK * BLOCK } else { 0 };
    let (blocks, rest) = out.split_at_mut(in_blocks);
    dispatch!(Level::new(), _ => {
        for (cells, out) in cells.as_chunks().0.iter().zip(blocks.as_chunks_mut().0) {
            block(table, cells, out);
        }
    });
    rest.iter_mut().zip(&cells[in_blocks..]).for_each(|(slot, &cell)| *slot = table.step_at(cell));
}

#[inline(always)]
fn block(table: &Table, cells: &[Cell; BLOCK], out: &mut [u64; BLOCK]) {
    let [rows, above] = locate(&table.rows, |lane| cells[lane].row);
    let [cols, beside] = locate(&table.cols, |lane| cells[lane].col);
    for lane in 0..BLOCK {
        out[lane] =
            table.step_in([rows[lane] as usize, cols[lane] as usize], [above[lane].into(), beside[lane].into()]);
    }
}

/// [`Zones::locate`] in each lane.
#[inline(always)]
fn locate(zones: &Zones, line_in: impl Fn(usize) -> u32) -> [[u32; BLOCK]; 2] {
    let [mut lines, mut starts, mut periods, mut firsts] = [[0; BLOCK]; 4];
    for (lane, line) in lines.iter_mut().enumerate() {
        *line = line_in(lane);
    }
    for zone in zones.from(0) {
        for lane in 0..BLOCK {
            let is_in = lines[lane] >= zone.start;
            starts[lane] = if is_in { zone.start } else { starts[lane] };
            periods[lane] = if is_in { zone.period.get() as u32 } else { periods[lane] };
            firsts[lane] = if is_in { zone.first as u32 } else { firsts[lane] };
        }
    }
    let [mut table_lines, mut passed] = [[0; BLOCK]; 2];
    for lane in 0..BLOCK {
        let offset = lines[lane].wrapping_sub(starts[lane]);
        // With the half, the quotient is further from any whole number than a float can err, so this is its floor.
        let quotient = (f64::from(offset) + 0.5) / f64::from(periods[lane]);
        passed[lane] = (quotient - 0.5 + ROUNDING).to_bits() as u32;
        table_lines[lane] = firsts[lane].wrapping_add(offset).wrapping_sub(passed[lane].wrapping_mul(periods[lane]));
    }
    [table_lines, passed]
}
