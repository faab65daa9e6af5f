//! Marks antinodes one by one, a bit to a cell, for boards that fit in memory.
//!
//! Each pair sends a ray out in both directions. The length of a ray cannot be predicted, so a
//! loop for each would mostly be spent on the processor's wrong guesses. Instead all rays take one
//! step together, and those that are done are dropped without a branch.

use fixedbitset::FixedBitSet;

use super::rule::unit;
use super::{Antennas, Rule};
use crate::{Cell, Control, Size, Undecided};

/// With no more cells than this, a step off the board can never wrap round onto it.
pub(super) const MOST_CELLS: u64 = 1 << 30;
const BATCH: usize = 1024;

/// A cell's index times 2^32 plus its column, so that one addition moves both. Past the left edge
/// the column borrows from the index, but it is then too large itself.
type Place = u64;
/// A place, and the step to the next modulo 2^64.
type Ray = [Place; 2];

fn place(size: Size, cell: Cell) -> Place {
    (size.index(cell) as u64) << 32 | u64::from(cell.col)
}

fn index(place: Place) -> usize {
    (place >> 32) as usize
}

/// A bit for each cell, in reading order.
pub(super) struct Marks(pub FixedBitSet);

impl Marks {
    fn new(size: Size) -> Self {
        Self(FixedBitSet::with_capacity(size.area() as usize))
    }

    #[inline(always)]
    pub(super) fn count(&self) -> u64 {
        self.0.as_slice().iter().map(|word| u64::from(word.count_ones())).sum()
    }

    /// The hot loop: moves every ray one step, and marks and keeps those that are still on the board.
    #[inline(always)]
    fn advance(&mut self, rays: &mut &mut [Ray], cols: u32) {
        let end = (self.0.len() as u64) << 32;
        let mut kept = 0;
        for next in 0..rays.len() {
            let [place, step] = rays[next];
            let place = place.wrapping_add(step);
            rays[kept] = [place, step];
            kept += usize::from((place < end) & ((place as u32) < cols));
        }
        *rays = &mut std::mem::take(rays)[..kept];
        self.mark(rays);
    }

    #[inline(always)]
    fn mark(&mut self, rays: &[Ray]) {
        const BITS: usize = usize::BITS as usize;
        let words = self.0.as_mut_slice();
        for ray in rays {
            words[index(ray[0]) / BITS] |= 1 << (index(ray[0]) % BITS);
        }
    }

    #[inline(always)]
    fn run_out(&mut self, mut rays: &mut [Ray], cols: u32, control: &Control) -> Result<(), Undecided> {
        for round in 1u32.. {
            if rays.is_empty() {
                break;
            } else if round % 256 == 0 {
                control.check()?;
            }
            self.advance(&mut rays, cols);
        }
        Ok(())
    }
}

/// Hands over the rays of all pairs, in batches; each begins on one antenna and leads away from the other.
#[inline(always)]
fn rays(
    antennas: &Antennas,
    control: &Control,
    mut follow: impl FnMut(&mut [Ray]) -> Result<(), Undecided>,
) -> Result<(), Undecided> {
    let size = antennas.size();
    // Each place is worked out once here; by way of `Antennas::pairs` a large map takes half as long again.
    let places: Vec<Place> = antennas.iter().map(|(_, cell)| place(size, cell)).collect();
    let mut batch = vec![[[0; 2]; 2]; (2 * places.len()).min(2 * BATCH)];
    let mut filled = 0;
    let mut rest = &places[..];
    for group in antennas.groups() {
        let own;
        (own, rest) = rest.split_at(group.len());
        for (index, &a) in own.iter().enumerate() {
            for &b in &own[..index] {
                batch[filled] = [[b, b.wrapping_sub(a)], [a, a.wrapping_sub(b)]];
                filled += 1;
                if filled == batch.len() {
                    control.check()?;
                    follow(batch[..std::mem::take(&mut filled)].as_flattened_mut())?;
                }
            }
        }
    }
    follow(batch[..filled].as_flattened_mut())
}

pub(super) fn mark(antennas: &Antennas, rule: Rule, control: &Control) -> Result<Marks, Undecided> {
    let size = antennas.size();
    let mut marks = Marks::new(antennas.size());
    let pair = |rays: &[Ray; 2]| rays.map(|ray| size.cell(index(ray[0])));
    rays(antennas, control, |mut rays| {
        match rule {
            Rule::Mirror => marks.advance(&mut rays, size.cols()),
            Rule::Thirds => {
                for rays in rays.as_chunks().0 {
                    for cell in rule.spots(size, pair(rays)) {
                        marks.0.insert(size.index(cell));
                    }
                }
            }
            Rule::Stride | Rule::Line => {
                if rule == Rule::Line {
                    for rays in rays.as_chunks_mut().0 {
                        *rays = unit_rays(pair(rays), size);
                    }
                }
                marks.mark(rays);
                marks.run_out(rays, size.cols(), control)?;
            }
        }
        Ok(())
    })?;
    Ok(marks)
}

/// Both ways from one antenna, by the shortest step.
fn unit_rays([a, b]: [Cell; 2], size: Size) -> [Ray; 2] {
    let ((down, right), _) = unit(a.offset_to(b));
    let step = ((down * i64::from(size.cols()) + right) << 32) + right;
    [step, -step].map(|step| [place(size, a), step as u64])
}

/// The mirror rule's marks are the first step of the stride rule's, so one pass counts both.
#[inline(always)]
pub(super) fn mirror_and_stride(antennas: &Antennas, control: &Control) -> Result<(u64, u64), Undecided> {
    let cols = antennas.size().cols();
    let [mut mirror, mut stride] = [(); 2].map(|()| Marks::new(antennas.size()));
    for (_, cell) in antennas.groups().filter(|group| group.len() > 1).flatten() {
        stride.0.insert(antennas.size().index(*cell));
    }
    rays(
        antennas,
        control,
        #[inline(always)]
        |mut rays| {
            mirror.advance(&mut rays, cols);
            stride.run_out(rays, cols, control)
        },
    )?;
    stride.0.union_with(&mirror.0);
    Ok((mirror.count(), stride.count()))
}
