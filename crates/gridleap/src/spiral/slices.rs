//! Look-ups for whole slices. A block in which every value is near the centre takes vector code,
//! chosen for the processor at run time; any other block goes one by one.

use fearless_simd::{Level, dispatch};

use super::{Point, Shape, Spiral, square};
use crate::Error;

const BLOCK: usize = 256;

impl Spiral {
    /// [`point`](Self::point) for each number, several times as fast.
    ///
    /// # Errors
    /// If the slices differ in length, or a number is below the first.
    pub fn fill_points(&self, numbers: &[u64], out: &mut [Point]) -> Result<(), Error> {
        Error::require_room(numbers.len(), out.len())?;
        let level = Level::new();
        for (numbers, out) in numbers.chunks(BLOCK).zip(out.chunks_mut(BLOCK)) {
            if !(self.suits_vectors() && dispatch!(level, _ => near_points(*self, numbers, out))) {
                for (&number, slot) in numbers.iter().zip(out) {
                    let missing = || {
                        Error::out_of_range(format!("{number} is not on the spiral, which starts from {}", self.first))
                    };
                    *slot = self.point(number).ok_or_else(missing)?;
                }
            }
        }
        Ok(())
    }

    /// [`number`](Self::number) for each point, several times as fast.
    ///
    /// # Errors
    /// If the slices differ in length, or a point has no number within 64 bits.
    pub fn fill_numbers(&self, points: &[Point], out: &mut [u64]) -> Result<(), Error> {
        Error::require_room(points.len(), out.len())?;
        let level = Level::new();
        for (points, out) in points.chunks(BLOCK).zip(out.chunks_mut(BLOCK)) {
            if !(self.suits_vectors() && dispatch!(level, _ => near_numbers(*self, points, out))) {
                for (&point, slot) in points.iter().zip(out) {
                    let missing =
                        || Error::out_of_range(format!("{point} is off the spiral, or its number passes 64 bits"));
                    *slot = self.number(point).ok_or_else(missing)?;
                }
            }
        }
        Ok(())
    }

    /// Vector code needs a square spiral, and a first number to which any near index can be added without wrapping.
    fn suits_vectors(&self) -> bool {
        self.shape == Shape::Square && self.first <= 1 << 63
    }
}

/// The hot loop; false if some number was not near, and so `out` is worthless.
#[inline(always)]
fn near_points(spiral: Spiral, numbers: &[u64], out: &mut [Point]) -> bool {
    let mut spread = 0;
    for (number, slot) in numbers.iter().zip(out) {
        let index = number.wrapping_sub(spiral.first);
        spread |= index;
        *slot = spiral.near_point(index % square::NEAR_INDEX);
    }
    spread < square::NEAR_INDEX
}

#[inline(always)]
fn near_numbers(spiral: Spiral, points: &[Point], out: &mut [u64]) -> bool {
    let mut spread = 0;
    for (point, slot) in points.iter().zip(out) {
        spread |= point.spread(square::NEAR);
        *slot = spiral.near_index(*point).wrapping_add(spiral.first);
    }
    spread < 2 * square::NEAR
}
