//! Counts the antinodes on lines across a board of any size.
//!
//! Pairs on the same line are gathered, and each becomes a progression along it. The lines are
//! then added one by one: each brings the union of its progressions, less the cells where it
//! crosses an earlier line and both have an antinode.

use super::rule::unit;
use super::union::{self, Progression};
use super::{Antennas, Rule};
use crate::cell::Offset;
use crate::{Cell, Control, Size, Undecided};

pub(super) struct Line {
    /// Its first cell on the board, in reading order.
    pub first: Cell,
    pub step: Offset,
    pub length: u64,
    pub progressions: Vec<Progression>,
}

impl Line {
    fn holds(&self, place: i128) -> bool {
        (0..self.length.into()).contains(&place)
            && self.progressions.iter().any(|progression| progression.holds(place as u64))
    }
}

/// How many steps fit between a cell and the edge.
fn room(size: Size, cell: Cell, (down, right): Offset) -> i64 {
    let along = |line: u32, last: u32, step: i64| match step {
        0 => i64::MAX,
        1.. => i64::from(last - line) / step,
        _ => i64::from(line) / -step,
    };
    along(cell.row, size.last().row, down).min(along(cell.col, size.last().col, right))
}

pub(super) fn of(antennas: &Antennas, rule: Rule, control: &Control) -> Result<Vec<Line>, Undecided> {
    control.check_memory(antennas.pair_count().saturating_mul(200))?;
    let size = antennas.size();
    let mut pairs = Vec::new();
    for [a, b] in antennas.pairs() {
        if pairs.len() % 4096 == 0 {
            control.check()?;
        }
        let (step, steps) = unit(a.offset_to(b));
        let behind = room(size, a, (-step.0, -step.1));
        let first = size.moved(a, (-step.0 * behind, -step.1 * behind)).unwrap_or(a);
        let stride = if rule == Rule::Line { 1 } else { steps as u64 };
        pairs.push((first, step, Progression { stride, first: behind as u64 % stride }));
    }
    pairs.sort_unstable();
    let lines = pairs.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)).map(|same| {
        let (first, step, _) = same[0];
        let progressions = union::simplified(same.iter().map(|pair| pair.2).collect());
        Line { first, step, length: room(size, first, step) as u64 + 1, progressions }
    });
    Ok(lines.collect())
}

pub(super) fn count(lines: &[Line], control: &Control) -> Result<u64, Undecided> {
    // Coordinates are below 2^32, so these products are far below 2^127.
    let cross = |a: Offset, b: Offset| i128::from(a.0) * i128::from(b.1) - i128::from(a.1) * i128::from(b.0);
    let mut total = 0;
    for (index, line) in lines.iter().enumerate() {
        control.check()?;
        control.report((index as f64 / lines.len() as f64).powi(2));
        let crossing = |earlier: &Line| {
            let turn = cross(line.step, earlier.step);
            let apart = line.first.offset_to(earlier.first);
            let scaled = cross(apart, earlier.step);
            let place = scaled.checked_div(turn).filter(|place| place * turn == scaled)?;
            (line.holds(place) && earlier.holds(cross(apart, line.step) / turn)).then_some(place)
        };
        let mut shared: Vec<i128> = lines[..index].iter().filter_map(crossing).collect();
        shared.sort_unstable();
        shared.dedup();
        total += union::count(&line.progressions, line.length, control)? - shared.len() as u64;
    }
    Ok(total)
}
