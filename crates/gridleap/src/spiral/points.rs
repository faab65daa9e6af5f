//! Points in spiral order: an addition for each, and a little more at each bend.

use std::iter::FusedIterator;

use super::rings::Leg;
use super::{Point, Spiral};

/// The points of a spiral in order, from [`Spiral::points`] or [`Spiral::rings`].
///
/// `nth`, `nth_back` and `last` take constant time. `len` is exact, and panics only for the one
/// range that has 2^64 points: all of a spiral that starts from 0.
#[derive(Clone, Debug)]
pub struct Points {
    spiral: Spiral,
    /// What is left of the present leg.
    leg: Leg,
    /// The indices after that.
    from: i128,
    to: i128,
    /// The ring of `from`, or the one before.
    ring: Option<i64>,
}

impl Points {
    pub(super) fn new(spiral: Spiral, from: i128, to: i128) -> Self {
        let (from, limit) = (from.max(0), (1 << 64) - i128::from(spiral.first));
        Self { spiral, leg: Leg::default(), from, to: to.min(limit).max(from), ring: None }
    }

    /// The number of the next point, from which [`Spiral::points`] can resume.
    pub fn next_number(&self) -> Option<u64> {
        (self.front() < self.to).then(|| self.front() as u64 + self.spiral.first)
    }

    fn front(&self) -> i128 {
        self.from - i128::from(self.leg.length)
    }
}

/// The rest of the leg that holds an index, and its ring. This takes no `self`, so that a loop can keep the leg in registers.
#[inline(never)]
fn leg_from(spiral: Spiral, index: i128, ring: Option<i64>) -> (Leg, i64) {
    let shape = spiral.shape;
    let mut ring = ring.unwrap_or_else(|| shape.ring_of(index) as i64);
    let mut skip = (index - shape.before(i128::from(ring))) as u64;
    loop {
        for leg in shape.legs(ring) {
            if skip < leg.length {
                let Leg { start, step, length } = leg.skip(skip);
                return (Leg { start: spiral.frame.apply(start), step: spiral.frame.apply(step), length }, ring);
            }
            skip -= leg.length;
        }
        ring += 1;
    }
}

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        if self.leg.length == 0 {
            if self.from == self.to {
                return None;
            }
            let (leg, ring) = leg_from(self.spiral, self.from, self.ring);
            self.leg = Leg { length: i128::from(leg.length).min(self.to - self.from) as u64, ..leg };
            self.from += i128::from(self.leg.length);
            self.ring = Some(ring);
        }
        let [x, y] = self.leg.start;
        self.leg.start = self.leg.at(1);
        self.leg.length -= 1;
        Some(Point { x, y })
    }

    fn nth(&mut self, n: usize) -> Option<Point> {
        *self = Self::new(self.spiral, (self.front() + n as i128).min(self.to), self.to);
        self.next()
    }

    fn last(mut self) -> Option<Point> {
        self.next_back()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = usize::try_from(self.to - self.front()).ok();
        (left.unwrap_or(usize::MAX), left)
    }
}

impl DoubleEndedIterator for Points {
    fn next_back(&mut self) -> Option<Point> {
        self.nth_back(0)
    }

    fn nth_back(&mut self, n: usize) -> Option<Point> {
        let (front, index) = (self.front(), self.to - 1 - n as i128);
        *self = Self::new(self.spiral, front, index);
        (index >= front).then(|| self.spiral.point(index as u64 + self.spiral.first))?
    }
}

impl ExactSizeIterator for Points {}

impl FusedIterator for Points {}
