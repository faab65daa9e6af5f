//! Cell → step for many cells at once. The zones are few, so every cell is compared with each, in vector code.

use fearless_simd::{Level, dispatch};

use super::table::{Table, Zone, Zones};
use crate::Cell;

const BLOCK: usize = 64;
/// With more zones along an axis, single look-ups are quicker.
const MOST_ZONES: usize = 24;
/// Adding this rounds a float to a whole number, which is left in its low bits.
const ROUNDING: f64 = (3u64 << 51) as f64;

/// Where a zone starts, and by how much its start, its period and its first line differ from those of the zone before.
type Change = (u32, [u32; 3]);

pub(super) fn steps_at(table: &Table, cells: &[Cell], out: &mut [u64]) {
    let is_worthwhile = [&table.rows, &table.cols].iter().all(|zones| zones.from(0).len() <= MOST_ZONES);
    let in_blocks = if is_worthwhile { cells.len() / BLOCK * BLOCK } else { 0 };
    let (blocks, rest) = out.split_at_mut(in_blocks);
    if in_blocks > 0 {
        let changes = [&table.rows, &table.cols].map(changes);
        dispatch!(Level::new(), _ => {
            for (cells, out) in cells.as_chunks().0.iter().zip(blocks.as_chunks_mut().0) {
                block(table, &changes, cells, out);
            }
        });
    }
    for (slot, &cell) in rest.iter_mut().zip(&cells[in_blocks..]) {
        *slot = table.step_at(cell);
    }
}

fn changes(zones: &Zones) -> Vec<Change> {
    let mut before = [0; 3];
    let change = |zone: &Zone| {
        let values = [zone.start, zone.period.get() as u32, zone.first as u32];
        let before = std::mem::replace(&mut before, values);
        (zone.start, std::array::from_fn(|which| values[which].wrapping_sub(before[which])))
    };
    zones.from(0).iter().map(change).collect()
}

#[inline(always)]
fn block(table: &Table, [down, across]: &[Vec<Change>; 2], cells: &[Cell; BLOCK], out: &mut [u64; BLOCK]) {
    let [rows, above] = locate(down, |lane| cells[lane].row);
    let [cols, beside] = locate(across, |lane| cells[lane].col);
    for lane in 0..BLOCK {
        out[lane] =
            table.step_in([rows[lane] as usize, cols[lane] as usize], [above[lane].into(), beside[lane].into()]);
    }
}

/// Does what [`Zones::locate`] does, in each lane.
#[inline(always)]
fn locate(changes: &[Change], line_in: impl Fn(usize) -> u32) -> [[u32; BLOCK]; 2] {
    let [mut lines, mut starts, mut periods, mut firsts] = [[0u32; BLOCK]; 4];
    for (lane, line) in lines.iter_mut().enumerate() {
        *line = line_in(lane);
    }
    for &(from, [start, period, first]) in changes {
        for lane in 0..BLOCK {
            let mask = u32::from(lines[lane] >= from).wrapping_neg();
            starts[lane] = starts[lane].wrapping_add(start & mask);
            periods[lane] = periods[lane].wrapping_add(period & mask);
            firsts[lane] = firsts[lane].wrapping_add(first & mask);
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
