//! Points by their true distance from the centre, with ties in the spiral's order.
//!
//! ```text
//! . . 2 . .     Ring k has the points that are further away than k - 1, and no further than k. A square root
//! . 2 1 2 .     finds where it crosses each row, and it is sorted when its turn comes. So only one ring
//! 2 1 0 1 2     is ever held.
//! ```

use std::cmp::Ordering;
use std::iter::FusedIterator;
use std::ops::{Range, RangeBounds};

use super::convention::Frame;
use super::plane::{FAR, half_open};
use super::{Point, Shape, Spiral};
use crate::Error;

/// The ring at this distance takes some 150 MB.
const FURTHEST_START: i128 = 1_000_000;

/// Points by their true distance from (0, 0), from [`Spiral::rings_nearest`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Nearest {
    shape: Shape,
    frame: Frame,
    /// The least and the greatest X, and then Y, before the frame is applied.
    bounds: [[i64; 2]; 2],
    /// The rings that are not yet begun.
    rings: Range<i64>,
    /// What is left of the present ring, with its next point last. Each point follows its distance, as `rank` gives it.
    waiting: Vec<(i64, [i64; 2])>,
}

impl Spiral {
    /// The points of a range of rings that are true circles, nearest first, and where two are as near, in this spiral's
    /// order. So `..=radius` has all the points within that radius. Only one ring is held at a time.
    ///
    /// ```
    /// use gridleap::spiral::{Point, Spiral};
    /// let chunks: Vec<Point> = Spiral::default().rings_nearest(..=2)?.collect();
    /// assert_eq!(chunks.len(), 13);
    /// assert_eq!(chunks[..3], [Point::new(0, 0), Point::new(1, 0), Point::new(0, 1)]);
    /// # Ok::<(), gridleap::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the first ring is beyond 1,000,000.
    pub fn rings_nearest(&self, rings: impl RangeBounds<u64>) -> Result<Nearest, Error> {
        let [first, after] = half_open(rings);
        if first > FURTHEST_START && first < after {
            return Err(Error::limit(format!(
                "nearest first, the rings begin at {FURTHEST_START} at most, not {first}"
            )));
        }
        let far = FAR as i64;
        let [first, after] = [first, after].map(|ring| ring.min(far.into()) as i64);
        let bounds = [[-far, far]; 2];
        Ok(Nearest { shape: self.shape, frame: self.frame, bounds, rings: first..after, waiting: Vec::new() })
    }
}

fn square(length: i64) -> i128 {
    i128::from(length).pow(2)
}

impl Nearest {
    /// The points of a rectangle of square cells, for the spiral that moves right and turns left.
    pub(super) fn within(shape: Shape, bounds: [[i64; 2]; 2]) -> Self {
        let [x, y] = bounds.map(|[low, high]| high.max(-low));
        let last = (square(x) + square(y)).isqrt() as i64 + 1;
        Self { shape, frame: Frame::PLAIN, bounds, rings: 0..last + 1, waiting: Vec::new() }
    }

    /// A point's distance squared is `x² + lean·xy + y²`, since the Y axis of hexagons leans to the right.
    fn lean(&self) -> i128 {
        (self.shape == Shape::Hex).into()
    }

    /// A point's distance squared, less that of its ring's outer edge, so that it fits 64 bits.
    fn rank(&self, ring: i64, [x, y]: [i64; 2]) -> i64 {
        (square(x) + self.lean() * i128::from(x) * i128::from(y) + square(y) - square(ring)) as i64
    }

    /// The first and the last X of a row that are within a radius.
    fn chord(&self, radius: i64, y: i64) -> Option<[i64; 2]> {
        let length = (4 * square(radius) - (4 - self.lean()) * square(y)).checked_isqrt().filter(|_| radius >= 0)?;
        let shift = self.lean() * i128::from(y);
        Some([(1 - length - shift).div_euclid(2) as i64, (length - shift).div_euclid(2) as i64])
    }

    /// The rows in which a ring may meet the bounds. A tall board costs no more for the rows that are already full.
    fn rows(&self, ring: i64) -> impl Iterator<Item = i64> + use<> {
        let [[left, right], [bottom, top]] = self.bounds;
        let outer = (4 * square(ring) / (4 - self.lean())).isqrt() as i64;
        let full = (square(ring - 1) - square(right.max(-left))).checked_isqrt().filter(|_| ring > 0);
        let inner = full.map_or(0, |full| full as i64 + 1);
        (bottom.max(-outer)..=-inner).chain(inner.max(1)..=top.min(outer))
    }

    fn begin(&mut self, ring: i64) {
        let [left, right] = self.bounds[0];
        let mut points = std::mem::take(&mut self.waiting);
        for y in self.rows(ring) {
            let Some([first, last]) = self.chord(ring, y) else { continue };
            let [inner_first, inner_last] = self.chord(ring - 1, y).unwrap_or([last + 1, last]);
            for x in (first.max(left)..inner_first.min(right + 1)).chain((inner_last + 1).max(left)..=last.min(right)) {
                if !self.shape.is_band() || x.min(y) >= 0 {
                    points.push((self.rank(ring, [x, y]), [x, y]));
                }
            }
        }
        points.sort_unstable_by(|a, b| b.0.cmp(&a.0).then_with(|| self.in_spiral_order(b.1, a.1)));
        self.waiting = points;
    }

    fn in_spiral_order(&self, a: [i64; 2], b: [i64; 2]) -> Ordering {
        let spiral = Spiral { shape: self.shape, ..Spiral::default() };
        match [a, b].map(|[x, y]| spiral.number(Point { x, y })) {
            [Some(a), Some(b)] => a.cmp(&b),
            // A long, thin board reaches beyond the numbers of 64 bits.
            _ => self.shape.locate(a.map(i128::from)).cmp(&self.shape.locate(b.map(i128::from))),
        }
    }
}

impl Iterator for Nearest {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        while self.waiting.is_empty() {
            let ring = self.rings.next()?;
            self.begin(ring);
        }
        let [x, y] = self.frame.apply(self.waiting.pop()?.1);
        Some(Point { x, y })
    }
}

impl FusedIterator for Nearest {}
