//! A spiral over the endless plane, in 64 bits.

use std::ops::{Bound, RangeBounds};

use super::convention::Frame;
use super::{Direction, Point, Points, Shape, Turn, square};
use crate::Error;

/// No spiral reaches this far out within 64 bits.
pub(super) const FAR: u64 = 1 << 33;

/// A way to number the plane outward from (0, 0). The default is the square spiral that first
/// moves right, turns left and starts from 1.
///
/// Every look-up takes constant time and is exact; what does not fit 64 bits is `None`, never wrapped.
///
/// ```
/// use gridleap::spiral::{Direction, Point, Shape, Spiral, Turn};
/// let spiral = Spiral::new(Shape::Square, Direction::Up, Turn::Right)?.first_number(0);
/// let chunks: Vec<Point> = spiral.rings(..=1).collect();
/// assert_eq!(chunks.len(), 9);
/// assert_eq!(chunks[..3], [Point::new(0, 0), Point::new(0, 1), Point::new(1, 1)]);
/// # Ok::<(), gridleap::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spiral {
    pub(super) shape: Shape,
    /// From the spiral that moves right and turns left to this one, and back.
    pub(super) frame: Frame,
    pub(super) unframe: Frame,
    pub(super) first: u64,
}

impl Default for Spiral {
    fn default() -> Self {
        Self { shape: Shape::Square, frame: Frame::PLAIN, unframe: Frame::PLAIN, first: 1 }
    }
}

impl Spiral {
    /// The ring of a number, where the first number is ring 0. It is `None` below the first number.
    pub fn ring(&self, number: u64) -> Option<u64> {
        Some(self.shape.ring_of(i128::from(number.checked_sub(self.first)?)) as u64)
    }

    /// A spiral that starts from 1.
    ///
    /// # Errors
    /// If the shape has no such direction.
    pub fn new(shape: Shape, first: Direction, turn: Turn) -> Result<Self, Error> {
        let frame = Frame::new(shape, first, turn)?;
        Ok(Self { shape, frame, unframe: frame.inverse(), first: 1 })
    }

    /// The same spiral with this number at (0, 0).
    #[must_use]
    pub fn first_number(mut self, number: u64) -> Self {
        self.first = number;
        self
    }

    /// Where a number is; `None` if it is below the first.
    #[inline(always)]
    pub fn point(&self, number: u64) -> Option<Point> {
        let index = number.checked_sub(self.first)?;
        Some(if index < square::NEAR_INDEX && self.shape == Shape::Square {
            self.near_point(index)
        } else {
            self.any_point(index)
        })
    }

    #[inline(always)]
    pub(super) fn near_point(&self, index: u64) -> Point {
        let [x, y] = self.frame.apply_near(square::point(index)).map(i64::from);
        Point { x, y }
    }

    #[cold]
    fn any_point(&self, index: u64) -> Point {
        let [x, y] = self.frame.apply(match i64::try_from(index) {
            Ok(small) if small < 1 << 59 => self.shape.point(small),
            _ => self.shape.point(i128::from(index)).map(|coordinate| coordinate as i64),
        });
        Point { x, y }
    }

    /// The number at a point; `None` if it passes `u64::MAX`, or the point is outside a corner
    /// spiral's quadrant.
    #[inline(always)]
    pub fn number(&self, point: Point) -> Option<u64> {
        let is_near = point.spread(square::NEAR) < 2 * square::NEAR && self.shape == Shape::Square;
        (if is_near { self.near_index(point) } else { self.any_index(point)? }).checked_add(self.first)
    }

    #[inline(always)]
    pub(super) fn near_index(&self, point: Point) -> u64 {
        square::index(self.unframe.apply_near([point.x as i32, point.y as i32]))
    }

    #[cold]
    fn any_index(&self, point: Point) -> Option<u64> {
        let plain = (point.spread(FAR) < 2 * FAR).then(|| self.unframe.apply([point.x, point.y]))?;
        self.shape.locate(plain.map(i128::from))?.1.try_into().ok()
    }

    /// The points of a range of numbers, in order: `..` from the first, `n..` to resume at n.
    /// Numbers below the first are left out, and the last is `u64::MAX`.
    pub fn points(&self, numbers: impl RangeBounds<u64>) -> Points {
        let [from, to] = half_open(numbers).map(|number| number - i128::from(self.first));
        Points::new(*self, from, to)
    }

    /// The points of a range of rings, in order. Ring 0 is the first point alone. It ends, at the
    /// latest, with the number `u64::MAX`.
    pub fn rings(&self, rings: impl RangeBounds<u64>) -> Points {
        let [from, to] = half_open(rings).map(|ring| self.shape.before(ring.min(FAR.into())));
        Points::new(*self, from, to)
    }
}

pub(super) fn half_open(range: impl RangeBounds<u64>) -> [i128; 2] {
    let from = match range.start_bound() {
        Bound::Included(&first) => first.into(),
        Bound::Excluded(&before) => i128::from(before) + 1,
        Bound::Unbounded => 0,
    };
    let to = match range.end_bound() {
        Bound::Included(&last) => i128::from(last) + 1,
        Bound::Excluded(&after) => after.into(),
        Bound::Unbounded => 1 << 64,
    };
    [from, to]
}
