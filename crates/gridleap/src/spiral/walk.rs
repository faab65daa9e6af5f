//! The trapped leaper: from the first cell, always leap to the lowest number not yet visited.

use std::iter::FusedIterator;

use rustc_hash::FxHashMap;

use super::{Point, Shape, Spiral};
use crate::{Error, Piece};

impl Spiral {
    /// The walk of a piece that starts on the first number and always leaps to the lowest that it
    /// has not visited. It ends when the piece is trapped, which for some pieces is never, so
    /// `take` what you need. Memory grows with the steps taken.
    ///
    /// ```
    /// let walk = gridleap::spiral::Spiral::default().walk(&gridleap::Piece::knight())?;
    /// assert_eq!(walk.last().map(|(number, _)| number), Some(2084));
    /// # Ok::<(), gridleap::Error>(())
    /// ```
    ///
    /// # Errors
    /// For hexagons, and if the first number is above 2^63, which would leave the walk too few.
    pub fn walk(&self, piece: &Piece) -> Result<Walk, Error> {
        if self.shape == Shape::Hex {
            let message = "pieces leap on square cells, so a hex spiral has no walk; square, diamond and corner do";
            return Err(Error::invalid(message));
        }
        if self.first > 1 << 63 {
            return Err(Error::limit(format!("a walk starts from at most {}, not {}", 1u64 << 63, self.first)));
        }
        let next = Some((self.first, Point::default()));
        Ok(Walk { spiral: *self, piece: piece.clone(), next, visited: FxHashMap::default() })
    }
}

/// The numbers and points that a trapped leaper visits, from [`Spiral::walk`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Walk {
    spiral: Spiral,
    piece: Piece,
    next: Option<(u64, Point)>,
    /// A bit for each number, in words of 64. A piece with long leaps leaves most words out.
    visited: FxHashMap<u64, u64>,
}

impl Iterator for Walk {
    type Item = (u64, Point);

    fn next(&mut self) -> Option<(u64, Point)> {
        let (number, here) = self.next?;
        *self.visited.entry(number / 64).or_default() |= 1 << (number % 64);
        let points = self.piece.moves().iter().map(|&(right, up)| Point::new(here.x + right, here.y + up));
        let numbered = points.filter_map(|point| Some((self.spiral.number(point)?, point)));
        self.next = numbered
            .filter(|(number, _)| self.visited.get(&(number / 64)).is_none_or(|word| word >> (number % 64) & 1 == 0))
            .min();
        Some((number, here))
    }
}

impl FusedIterator for Walk {}
