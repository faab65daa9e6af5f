//! The choices that make one spiral differ from another.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use crate::Error;
use crate::message::listed;
use crate::names::named;

/// A cell of the endless plane. X grows to the right and Y upward; for hexagons, up and to the right.
///
/// ```
/// use gridleap::spiral::Point;
/// let player = Point::from((40, -7));
/// let chunk = player + Point::new(1, 2);
/// assert_eq!(<(i64, i64)>::from(chunk), (41, -5));
/// assert_eq!(chunk - player, Point::new(1, 2));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// Cells to the right of the first.
    pub x: i64,
    /// Cells above the first.
    pub y: i64,
}

impl Point {
    /// The point with these coordinates.
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// Below twice `reach`, a power of two, just if both coordinates are from `-reach` to `reach - 1`.
    #[inline(always)]
    pub(super) fn spread(self, reach: u64) -> u64 {
        reach.wrapping_add_signed(self.x) | reach.wrapping_add_signed(self.y)
    }
}

impl From<(i64, i64)> for Point {
    fn from((x, y): (i64, i64)) -> Self {
        Self { x, y }
    }
}

impl From<Point> for (i64, i64) {
    fn from(point: Point) -> Self {
        (point.x, point.y)
    }
}

/// Overflows as `i64` does.
impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

/// Overflows as `i64` does.
impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// The shape of the rings. In each, a ring begins one move from where the last one ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// Squares, as in the Ulam spiral.
    #[default]
    Square,
    /// Diamonds: the cells at one distance by rows plus columns.
    Diamond,
    /// Hexagons, in axial coordinates.
    Hex,
    /// L-shaped bands of alternating direction, which fill one quadrant.
    Corner,
}

/// The first move. `Up` and `Down` are not for hexagons, and the slanting ones are for them alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Direction {
    #[default]
    Right,
    Up,
    Left,
    Down,
    UpRight,
    UpLeft,
    DownLeft,
    DownRight,
}

/// The way that a spiral turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Turn {
    /// Anticlockwise.
    #[default]
    Left,
    /// Clockwise.
    Right,
}

named!(Shape, "shape": Square "square", Diamond "diamond", Hex "hex", Corner "corner");
named!(Turn, "turn": Left "left", Right "right");
named!(Direction, "direction": Right "right", Up "up", Left "left", Down "down", UpRight "up-right", UpLeft "up-left", DownLeft "down-left", DownRight "down-right");

/// A turn or mirror image of the plane: where it takes (1, 0) and (0, 1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Frame(pub [[i64; 2]; 2]);

impl Frame {
    pub(super) const PLAIN: Self = Self([[1, 0], [0, 1]]);

    pub(super) fn new(shape: Shape, first: Direction, turn: Turn) -> Result<Self, Error> {
        use Direction::*;
        let compass: &[(Direction, [i64; 2])] = match shape {
            Shape::Hex => &[
                (Right, [1, 0]),
                (UpRight, [0, 1]),
                (UpLeft, [-1, 1]),
                (Left, [-1, 0]),
                (DownLeft, [0, -1]),
                (DownRight, [1, -1]),
            ],
            _ => &[(Right, [1, 0]), (Up, [0, 1]), (Left, [-1, 0]), (Down, [0, -1])],
        };
        let index = compass.iter().position(|entry| entry.0 == first).ok_or_else(|| {
            let allowed = listed(compass.iter().map(|entry| entry.0.to_string()));
            Error::invalid(format!("a {shape} spiral cannot first move {first}; its directions are {allowed}"))
        })?;
        let next = index + if turn == Turn::Left { 1 } else { compass.len() - 1 };
        Ok(Self([compass[index].1, compass[next % compass.len()].1]))
    }

    pub(super) fn inverse(self) -> Self {
        let [[a, b], [c, d]] = self.0;
        let sign = a * d - b * c;
        Self([[d * sign, -b * sign], [-c * sign, a * sign]])
    }

    /// [`apply`](Self::apply) for a square spiral's frame, which only exchanges and negates.
    #[inline(always)]
    pub(super) fn apply_near(self, [x, y]: [i32; 2]) -> [i32; 2] {
        if self.0[0][0] + self.0[1][1] == 2 {
            return [x, y];
        }
        let [[a, b], [c, d]] = self.0.map(|image| image.map(|unit| unit as i32));
        let exchanged = (x ^ y) & -i32::from(a == 0);
        [(x ^ exchanged).wrapping_mul(a + c), (y ^ exchanged).wrapping_mul(b + d)]
    }

    #[inline(always)]
    pub(super) fn apply<T: Clone + From<i64> + Add<Output = T> + Mul<Output = T>>(self, [x, y]: [T; 2]) -> [T; 2] {
        [0, 1].map(|axis| x.clone() * self.0[0][axis].into() + y.clone() * self.0[1][axis].into())
    }
}
