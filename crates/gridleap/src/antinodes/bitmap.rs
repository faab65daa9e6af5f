//! Marks antinodes one by one, for boards that fit in memory.
//!
//! Each pair sends a ray out in both directions. How far a ray gets cannot be predicted, so a loop
//! for each would mostly be spent on wrong guesses by the processor. Instead all rays take one step
//! together, and those that have left the board are dropped without a branch.

use fixedbitset::FixedBitSet;

use super::antennas::unit;
use super::{Antennas, Rule};
use crate::{Cell, Control, Size, Undecided};

/// With sides up to 2^31, a step off the board can never wrap round onto it.
pub(super) const MOST_CELLS: u64 = 1 << 31;
const BATCH: usize = 2048;

/// A row and a column, then the step to the next, all modulo 2^32.
type Ray = [u32; 4];

pub(super) fn mark(antennas: &Antennas, rule: Rule, control: &Control) -> Result<FixedBitSet, Undecided> {
    let size = antennas.size();
    let mut marks = FixedBitSet::with_capacity(size.area() as usize);
    let mut rays: Vec<Ray> = Vec::with_capacity(BATCH.min(4 * antennas.all().len()));
    let mut first_of_group = 0;
    for (index, &(frequency, b)) in antennas.all().iter().enumerate() {
        first_of_group = if antennas.all()[first_of_group].0 == frequency { first_of_group } else { index };
        for &(_, a) in &antennas.all()[first_of_group..index] {
            match rule {
                Rule::Thirds => rule.spots(size, [a, b]).for_each(|cell| marks.insert(size.index(cell))),
                Rule::Line => rays.extend([ray(a, unit(b.offset_to(a)).0), ray(a, unit(a.offset_to(b)).0)]),
                _ => rays.extend([ray(a, b.offset_to(a)), ray(b, a.offset_to(b))]),
            }
            if rule.runs_to_the_edge() {
                marks.insert(size.index(a));
                marks.insert(size.index(b));
            }
            if rays.len() >= BATCH {
                follow(&mut rays, size, rule, &mut marks, control)?;
            }
        }
        if index - first_of_group > 256 {
            control.check()?;
        }
    }
    follow(&mut rays, size, rule, &mut marks, control)?;
    Ok(marks)
}

#[inline(always)]
fn ray(from: Cell, (down, right): (i64, i64)) -> Ray {
    [from.row, from.col, down as u32, right as u32]
}

/// The hot loop: marks where the rays land, and uses them up.
fn follow(
    rays: &mut Vec<Ray>,
    size: Size,
    rule: Rule,
    marks: &mut FixedBitSet,
    control: &Control,
) -> Result<(), Undecided> {
    const BITS: usize = usize::BITS as usize;
    let words = marks.as_mut_slice();
    for round in 1u32.. {
        let mut kept = 0;
        for index in 0..rays.len() {
            let [row, col, down, right] = rays[index];
            let (row, col) = (row.wrapping_add(down), col.wrapping_add(right));
            rays[kept] = [row, col, down, right];
            kept += usize::from((row < size.rows()) & (col < size.cols()));
        }
        rays.truncate(kept);
        for &[row, col, ..] in rays.iter() {
            let cell = size.index(Cell::new(row, col));
            words[cell / BITS] |= 1 << (cell % BITS);
        }
        if rays.is_empty() || !rule.runs_to_the_edge() {
            break;
        }
        if round % 256 == 0 {
            control.check()?;
        }
    }
    rays.clear();
    Ok(())
}
