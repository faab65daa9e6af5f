//! A rectangle in spiral order, outward or inward.
//!
//! ```text
//! · · · · · ·     A ring's legs are cut to the rectangle, and a formula gives the cells that the
//! ·|5 0 1|· ·     rings before it have on the rectangle. So what lies off the board costs nothing,
//! ·|4 3 2|· ·     and a search over rings finds any number.
//! ```

use std::iter::FusedIterator;
use std::ops::Range;

use super::rings::Leg;
use super::{Shape, Spiral};
use crate::message::message;
use crate::{Cell, Error, Size};

/// The cells of a rectangle, numbered without gaps along a spiral. From [`Spiral::outward`] or
/// [`Spiral::inward`]. A look-up either way takes at most some dozens of steps at any size.
///
/// ```
/// use gridleap::spiral::{Direction, Shape, Spiral, Turn};
/// use gridleap::{Cell, Size};
/// //  1  2  3  4
/// // 10 11 12  5
/// //  9  8  7  6
/// let order = Spiral::new(Shape::Square, Direction::Right, Turn::Right)?.inward(Size::new(3, 4)?)?;
/// assert_eq!(order.number_at(Cell::new(1, 1)), Some(11));
/// assert_eq!(order.cell_at(5), Some(Cell::new(1, 3)));
/// # Ok::<(), gridleap::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order {
    pub(super) spiral: Spiral,
    size: Size,
    origin: Cell,
    /// The rectangle as the spiral sees it that moves right and turns left: X, then Y, both inclusive.
    pub(super) bounds: [[i64; 2]; 2],
    pub(super) inward: bool,
}

impl Spiral {
    /// Numbers a rectangle outward from a cell, passing over what is off the board. With no cell it
    /// starts in the middle; on an even side the spare row or column lies where the spiral first
    /// moves along that axis. A corner spiral starts in its corner.
    ///
    /// # Errors
    /// For hexagons; if the centre is off the board, or not a corner spiral's corner; if the last
    /// number would pass `u64::MAX`.
    pub fn outward(&self, size: Size, centre: Option<Cell>) -> Result<Order, Error> {
        if self.shape == Shape::Hex {
            let message = "a hex spiral cannot number a board of square cells; square, diamond and corner can";
            return Err(Error::invalid(message));
        }
        let corner = self.start(size, |_| 0);
        let usual = if self.shape == Shape::Corner { corner } else { self.start(size, |last| last / 2) };
        let origin = size.require(centre.unwrap_or(usual))?;
        if self.shape == Shape::Corner && origin != corner {
            let message =
                message!("this corner spiral covers the board only from its corner {}, not from {}", corner, origin);
            return Err(Error::invalid(message));
        }
        Order::new(*self, size, origin, false)
    }

    /// Numbers a rectangle inward, from the corner that the first move and the turn imply: right
    /// and clockwise is from the top left.
    ///
    /// # Errors
    /// For any shape but the square, and if the last number would pass `u64::MAX`.
    pub fn inward(&self, size: Size) -> Result<Order, Error> {
        if self.shape != Shape::Square {
            let message = format!("a {} spiral cannot run inward over a rectangle; only the square can", self.shape);
            return Err(Error::invalid(message));
        }
        Order::new(*self, size, self.start(size, |_| 0), true)
    }

    /// The cell that has `behind(last line)` lines on the side that the spiral first moves away from.
    fn start(&self, size: Size, behind: impl Fn(u32) -> u32) -> Cell {
        let [right, up] = self.frame.apply([1i64, 1]);
        let last = size.last();
        let line = |last: u32, rising: bool| if rising { behind(last) } else { last - behind(last) };
        Cell::new(line(last.row, up < 0), line(last.col, right > 0))
    }
}

impl Order {
    fn new(spiral: Spiral, size: Size, origin: Cell, inward: bool) -> Result<Self, Error> {
        if spiral.first.checked_add(size.area() - 1).is_none() {
            return Err(Error::limit(format!("numbering {size} from {} would pass {}", spiral.first, u64::MAX)));
        }
        let mut order = Self { spiral, size, origin, bounds: [[0; 2]; 2], inward };
        let a = order.point_of(Cell::default());
        let b = order.point_of(size.last());
        order.bounds = [0, 1].map(|axis| [a[axis].min(b[axis]), a[axis].max(b[axis])]);
        Ok(order)
    }

    /// The rectangle.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of a cell; `None` off the board.
    pub fn number_at(&self, cell: Cell) -> Option<u64> {
        let point = self.size.contains(cell).then(|| self.point_of(cell))?;
        let margin = |axis: usize| (point[axis] - self.bounds[axis][0]).min(self.bounds[axis][1] - point[axis]);
        let ring = if self.inward {
            margin(0).min(margin(1))
        } else {
            self.spiral.shape.locate(point.map(i128::from))?.0 as i64
        };
        let mut number = self.spiral.first + self.before(ring);
        for leg in self.legs(ring) {
            let moves = (0..2).map(|axis| point[axis].abs_diff(leg.start[axis])).max()?;
            if moves < leg.length && leg.at(moves) == point {
                return Some(number + moves);
            }
            number += leg.length;
        }
        None
    }

    /// The cell of a number; `None` if the board has no such number.
    pub fn cell_at(&self, number: u64) -> Option<Cell> {
        let index = number.checked_sub(self.spiral.first).filter(|&index| index < self.size.area())?;
        Some(self.cell_of(self.leg_from(index, self.ring_of(index)).0.start))
    }

    /// The cells in order.
    pub fn cells(&self) -> Cells {
        Cells { order: *self, indices: 0..self.size.area(), leg: Leg::default(), ring: 0 }
    }

    /// Returns the cell that has the first number.
    #[cfg(feature = "draw")]
    pub(crate) fn origin(&self) -> Cell {
        self.origin
    }

    fn point_of(&self, cell: Cell) -> [i64; 2] {
        let (down, right) = self.origin.offset_to(cell);
        self.spiral.unframe.apply([right, -down])
    }

    pub(super) fn cell_of(&self, point: [i64; 2]) -> Cell {
        let [right, up] = self.spiral.frame.apply(point);
        Cell::new((i64::from(self.origin.row) - up) as u32, (i64::from(self.origin.col) + right) as u32)
    }

    /// The cells of the board in the rings before this one.
    fn before(&self, ring: i64) -> u64 {
        if self.inward {
            return self.size.area()
                - self.bounds.iter().map(|[low, high]| (high - low + 1 - 2 * ring).max(0) as u64).product::<u64>();
        }
        let reach = ring - 1;
        let [xs, ys] = self.bounds.map(|[low, high]| [low.max(-reach), high.min(reach)]);
        let [width, height] = [xs, ys].map(|[low, high]| (high - low + 1).max(0));
        // A shape without a corner on some diagonal loses a triangle there, itself cut to the box.
        let triangle = |side: i64| i128::from(side.max(0)) * i128::from(side + 1) / 2;
        let diagonals = [[1, 1], [1, -1], [-1, 1], [-1, -1]]
            .into_iter()
            .filter(|diagonal| !self.spiral.shape.corners().contains(diagonal));
        let cut = diagonals.filter(|_| ring > 0).map(|[right, up]| {
            let over = right * xs[usize::from(right > 0)] + up * ys[usize::from(up > 0)] - reach;
            triangle(over) - triangle(over - width) - triangle(over - height) + triangle(over - width - height)
        });
        (i128::from(width) * i128::from(height) - cut.sum::<i128>()) as u64
    }

    fn ring_of(&self, index: u64) -> i64 {
        let mut low = 0;
        let mut high = i64::from(self.size.rows()) + i64::from(self.size.cols());
        while high - low > 1 {
            let middle = (low + high) / 2;
            if self.before(middle) <= index {
                low = middle;
            } else {
                high = middle;
            }
        }
        low
    }

    fn legs(&self, ring: i64) -> impl Iterator<Item = Leg> {
        let outward = (!self.inward).then(|| self.spiral.shape.legs(ring).map(|leg| self.clip(leg)));
        let inward = self.inward.then(|| {
            let [[left, right], [bottom, top]] = self.bounds.map(|[low, high]| [low + ring, high - ring]);
            let wide = right - left;
            let high = top - bottom;
            let leg = |start, step, length: i64| Leg { start, step, length: length.max(0) as u64 };
            // A last ring of one row or column has no way back.
            [
                leg([left, bottom], [1, 0], wide + 1),
                leg([right, bottom + 1], [0, 1], high),
                leg([right - 1, top], [-1, 0], if high > 0 { wide } else { 0 }),
                leg([left, top - 1], [0, -1], if wide > 0 { high - 1 } else { 0 }),
            ]
        });
        outward.into_iter().flatten().chain(inward.into_iter().flatten())
    }

    fn clip(&self, leg: Leg) -> Leg {
        let mut first = 0;
        let mut after = leg.length as i64;
        for axis in 0..2 {
            let [low, high] = self.bounds[axis].map(|bound| bound - leg.start[axis]);
            let (from, to) = match leg.step[axis] {
                1 => (low, high),
                -1 => (-high, -low),
                _ => (0, if low <= 0 && 0 <= high { after } else { -1 }),
            };
            (first, after) = (first.max(from), after.min(to + 1));
        }
        Leg { length: after.max(0) as u64, ..leg }.skip(first as u64)
    }

    /// The rest of the leg that holds an index, and its ring, which is `ring` or soon after.
    fn leg_from(&self, index: u64, mut ring: i64) -> (Leg, i64) {
        let mut skip = index - self.before(ring);
        loop {
            for leg in self.legs(ring) {
                if skip < leg.length {
                    return (leg.skip(skip), ring);
                }
                skip -= leg.length;
            }
            ring += 1;
        }
    }
}

/// The cells of an [`Order`]. `nth` and `nth_back` cost one look-up.
#[derive(Clone, Debug)]
#[must_use]
pub struct Cells {
    order: Order,
    indices: Range<u64>,
    leg: Leg,
    ring: i64,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let index = self.indices.next()?;
        if self.leg.length == 0 {
            (self.leg, self.ring) = self.order.leg_from(index, self.ring);
        }
        let cell = self.order.cell_of(self.leg.start);
        self.leg = self.leg.skip(1);
        Some(cell)
    }

    fn nth(&mut self, n: usize) -> Option<Cell> {
        self.indices.start = self.indices.nth(n)?;
        (self.leg.length, self.ring) = (0, self.order.ring_of(self.indices.start));
        self.next()
    }

    fn last(mut self) -> Option<Cell> {
        self.next_back()
    }

    fn count(self) -> usize {
        self.size_hint().0
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl DoubleEndedIterator for Cells {
    fn next_back(&mut self) -> Option<Cell> {
        self.nth_back(0)
    }

    fn nth_back(&mut self, n: usize) -> Option<Cell> {
        self.order.cell_at(self.indices.nth_back(n)? + self.order.spiral.first)
    }
}

#[cfg(target_pointer_width = "64")]
impl ExactSizeIterator for Cells {}

impl FusedIterator for Cells {}
