//! Cell → step: in the middle of each run, the step is linear in the number of periods gone by.
//!
//! ```text
//! step = base + i * down + j * across      for period i of the rows and period j of the columns
//! ```
//!
//! Each axis is cut into zones: the periodic middles, and the irregular lines between, which are
//! zones of a single period. The table has an entry for each line of one period of each zone.
//! Building it writes every entry exactly once, which proves that every cell has exactly one step.

use num_integer::Integer;

use super::plan::Plan;
use super::program::{Lattice, Program};
use super::starts::Starts;
use super::{Axis, Flaw};
use crate::Cell;
use crate::divisor::Divisor;

const MOST_ENTRIES: usize = 1 << 25;
/// A period that no zone is longer than.
const IRREGULAR: u64 = u64::MAX;

/// Arithmetic on these is modulo 2^64, so a step may also fall from one period to the next.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub base: u64,
    pub down: u64,
    pub across: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Zone {
    pub start: u32,
    pub end: u32,
    pub period: Divisor,
    /// The zone's first line has this line of the table.
    pub first: usize,
}

pub(super) struct Zones {
    starts: Starts,
    zones: Vec<Zone>,
    pub lines: usize,
}

impl Zones {
    fn new(axis: &Axis, which: usize, program: &Program) -> Self {
        // For each run: the lines on which every progression through it is regular, and their period.
        let mut middles: Vec<(i64, i64, u64)> =
            axis.runs.iter().map(|run| (run.start.into(), run.end().into(), 1)).collect();
        for lattice in program.lattices() {
            let along = Progression::of(&lattice, which);
            for cell in lattice.cells {
                let line = [cell.row, cell.col][which];
                let index = axis.run_of(line);
                let run = axis.runs[index];
                let (low, high, period) = &mut middles[index];
                if along.count > 1 {
                    let first = along.lowest(line);
                    *low = (first - along.stride + 1).max(*low);
                    *high = (first + along.stride * along.count).min(*high);
                    *period = period.lcm(&(along.stride as u64)).min(u32::MAX.into());
                } else if line - run.start < run.end() - line {
                    *low = (i64::from(line) + 1).max(*low);
                } else {
                    *high = i64::from(line).min(*high);
                }
            }
        }
        let mut zones: Vec<Zone> = Vec::new();
        let mut lines = 0usize;
        let mut extend_to = |end: u32, period: u64| {
            let start = zones.last().map_or(0, |zone| zone.end);
            if start < end {
                let period = period.min((end - start).into());
                zones.push(Zone { start, end, period: Divisor::new(period), first: lines });
                lines = lines.saturating_add(period as usize);
            }
        };
        for (low, high, period) in middles.into_iter().filter(|&(low, high, period)| high - low > period as i64) {
            extend_to(low as u32, IRREGULAR);
            extend_to(high as u32, period);
        }
        extend_to(axis.len(), IRREGULAR);
        Self {
            starts: Starts::new(zones.iter().map(|zone| zone.start.into()).collect(), axis.len().into()),
            zones,
            lines,
        }
    }

    /// The zones from the one that holds this line.
    #[inline]
    pub(super) fn from(&self, line: u32) -> &[Zone] {
        &self.zones[self.starts.locate(line.into()).0..]
    }

    /// The table's line for a line of the board, and the number of periods before it in its zone.
    #[inline(always)]
    pub(super) fn locate(&self, line: u32) -> (usize, u64) {
        let (index, offset) = self.starts.locate(line.into());
        let zone = &self.zones[index];
        let (periods, rest) = zone.period.div_rem(offset);
        (zone.first + rest as usize, periods)
    }

    /// The table's lines that a progression fills: each with the steps gained up to its first
    /// period, and from one period to the next.
    fn cover(&self, line: u32, along: Progression, lines: &mut Vec<(usize, u64, u64)>) -> Result<(), Flaw> {
        lines.clear();
        if along.count == 1 {
            // A lone cell is never in a periodic zone.
            lines.push((self.locate(line).0, 0, 0));
            return Ok(());
        }
        let mut turn = 0;
        while turn < along.count {
            let at = along.lowest(line) + turn * along.stride;
            let zone = self.from(at as u32)[0];
            let period = zone.period.get() as i64;
            let offset = at - i64::from(zone.start);
            let in_zone = (i64::from(zone.end) - at - 1) / along.stride + 1;
            let whole = offset < along.stride && turn + in_zone <= along.count && period % along.stride == 0;
            if period < i64::from(zone.end - zone.start) && !whole {
                return Err(Flaw("its repeats do not line up"));
            }
            let per_period = along.gain.wrapping_mul((period / along.stride) as u64);
            let distinct = ((period - offset - 1) / along.stride + 1).min(along.count - turn);
            lines.extend((0..distinct).map(|more| {
                (zone.first + (offset + more * along.stride) as usize, along.gained(turn + more), per_period)
            }));
            turn += in_zone;
        }
        Ok(())
    }
}

/// The copies of one cell along one axis, lowest line first.
#[derive(Clone, Copy)]
struct Progression {
    count: i64,
    stride: i64,
    /// Whether the tour meets the copies from the highest line down.
    falling: bool,
    /// The step grows by this from one copy to the next.
    gain: u64,
}

impl Progression {
    fn of(lattice: &Lattice, axis: usize) -> Self {
        let Some(repeat) = lattice.loops.iter().find(|repeat| repeat.shift[axis] != 0) else {
            return Self { count: 1, stride: 1, falling: false, gain: 0 };
        };
        let falling = repeat.shift[axis] < 0;
        let length = repeat.length.get();
        let gain = if falling { length.wrapping_neg() } else { length };
        Self { count: repeat.count.into(), stride: repeat.shift[axis].abs(), falling, gain }
    }

    fn lowest(self, line: u32) -> i64 {
        i64::from(line) - if self.falling { (self.count - 1) * self.stride } else { 0 }
    }

    fn gained(self, turn: i64) -> u64 {
        self.gain.wrapping_mul((turn - if self.falling { self.count - 1 } else { 0 }) as u64)
    }
}

pub(super) struct Table {
    pub rows: Zones,
    pub cols: Zones,
    pub entries: Vec<Entry>,
}

impl Table {
    pub(super) fn new(plan: &Plan, program: &Program) -> Result<Self, Flaw> {
        let rows = Zones::new(&plan.rows, 0, program);
        let cols = Zones::new(&plan.cols, 1, program);
        let count = rows.lines.checked_mul(cols.lines).filter(|&count| count <= MOST_ENTRIES);
        let mut entries = vec![Entry::default(); count.ok_or(Flaw("too little of it repeats"))?];
        let mut row_lines = Vec::new();
        let mut col_lines = Vec::new();
        for lattice in program.lattices() {
            let downward = Progression::of(&lattice, 0);
            let sideways = Progression::of(&lattice, 1);
            for (step, cell) in (lattice.index + 1..=u64::MAX).zip(lattice.cells) {
                rows.cover(cell.row, downward, &mut row_lines)?;
                cols.cover(cell.col, sideways, &mut col_lines)?;
                for &(row, above, down) in &row_lines {
                    for &(col, beside, across) in &col_lines {
                        let entry = Entry { base: step.wrapping_add(above).wrapping_add(beside), down, across };
                        if std::mem::replace(&mut entries[row * cols.lines + col], entry).base != 0 {
                            return Err(Flaw("it visits a cell twice"));
                        }
                    }
                }
            }
        }
        if entries.iter().any(|entry| entry.base == 0) {
            return Err(Flaw("it misses a cell"));
        }
        Ok(Self { rows, cols, entries })
    }

    #[inline(always)]
    pub(super) fn step_at(&self, cell: Cell) -> u64 {
        let (row, i) = self.rows.locate(cell.row);
        let (col, j) = self.cols.locate(cell.col);
        self.step_in([row, col], [i, j])
    }

    /// Returns the step for a line of the table along each axis, with so many periods before it.
    #[inline(always)]
    pub(super) fn step_in(&self, [row, col]: [usize; 2], [i, j]: [u64; 2]) -> u64 {
        let entry = self.entries[row * self.cols.lines + col];
        entry.base.wrapping_add(i.wrapping_mul(entry.down)).wrapping_add(j.wrapping_mul(entry.across))
    }
}
