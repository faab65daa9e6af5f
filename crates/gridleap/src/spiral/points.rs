//! Points in spiral order: an addition for each, and a little more at each bend.

use std::iter::FusedIterator;

use super::rings::Leg;
use super::{Point, Shape, Spiral};

/// The points of a spiral in order, from [`Spiral::points`] or [`Spiral::rings`].
///
/// `nth`, `nth_back`, `last` and `count` take constant time. `len`, on 64-bit targets, is exact. Where
/// there are more points than a `usize` holds, as in all of a spiral that starts from 0, `len` and
/// `count` give `usize::MAX`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Points {
    spiral: Spiral,
    /// This is what is left of the present leg.
    leg: Leg,
    /// The indices from `from` up to `to` come after that.
    from: i128,
    to: i128,
    /// The ring of the present leg, and its index there.
    place: Option<(i64, usize)>,
}

impl Points {
    pub(super) fn new(spiral: Spiral, from: i128, to: i128) -> Self {
        let (from, limit) = (from.max(0), (1 << 64) - i128::from(spiral.first));
        Self { spiral, leg: Leg::default(), from, to: to.min(limit).max(from), place: None }
    }

    /// The number of the next point, from which [`Spiral::points`] can resume.
    pub fn next_number(&self) -> Option<u64> {
        (self.front() < self.to).then(|| self.front() as u64 + self.spiral.first)
    }

    fn front(&self) -> i128 {
        self.from - i128::from(self.leg.length)
    }
}

/// The rest of the leg that holds an index, and its place.
#[cold]
fn leg_at(shape: Shape, index: i128) -> (Leg, (i64, usize)) {
    let ring = shape.ring_of(index);
    let mut skip = (index - shape.before(ring)) as u64;
    let mut place = 0;
    while let Some(rest) = skip.checked_sub(shape.leg(ring as i64, place).length) {
        (skip, place) = (rest, place + 1);
    }
    (shape.leg(ring as i64, place).skip(skip), (ring as i64, place))
}

#[inline]
fn leg_after(shape: Shape, (ring, index): (i64, usize)) -> (Leg, (i64, usize)) {
    let goes_on = ring > 0 && index + 1 < shape.corners().len();
    let (ring, index) = if goes_on { (ring, index + 1) } else { (ring + 1, usize::from(!shape.is_band())) };
    (shape.leg(ring, index), (ring, index))
}

impl Iterator for Points {
    type Item = Point;

    #[inline(always)]
    fn next(&mut self) -> Option<Point> {
        if self.leg.length == 0 {
            if self.from == self.to {
                return None;
            }
            let Spiral { shape, frame, .. } = self.spiral;
            let (leg, place) = self.place.map_or_else(|| leg_at(shape, self.from), |place| leg_after(shape, place));
            let length = i128::from(leg.length).min(self.to - self.from);
            self.leg = Leg { start: frame.apply(leg.start), step: frame.apply(leg.step), length: length as u64 };
            self.from += length;
            self.place = Some(place);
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

    fn count(self) -> usize {
        self.size_hint().0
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
        let front = self.front();
        let index = self.to - 1 - n as i128;
        *self = Self::new(self.spiral, front, index);
        (index >= front).then(|| self.spiral.point(index as u64 + self.spiral.first))?
    }
}

#[cfg(target_pointer_width = "64")]
impl ExactSizeIterator for Points {
    fn len(&self) -> usize {
        self.size_hint().0
    }
}

impl FusedIterator for Points {}
