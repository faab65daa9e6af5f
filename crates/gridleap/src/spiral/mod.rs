//! Spirals: number to cell and back, in closed form.
//!
//! ```
//! use gridleap::spiral::{Point, Spiral};
//! // 17 16 15 14 13
//! // 18  5  4  3 12     The first number is at (0, 0).
//! // 19  6  1  2 11     X grows to the right and Y upward.
//! // 20  7  8  9 10
//! let spiral = Spiral::default();
//! assert_eq!(spiral.point(15), Some(Point::new(0, 2)));
//! assert_eq!(spiral.number(Point::new(-2, -1)), Some(20));
//! ```

#[cfg(feature = "bigint")]
mod big;
mod convention;
mod nearest;
mod numbering;
mod order;
mod plane;
mod points;
mod rings;
mod slices;
mod square;
mod walk;

#[cfg(feature = "bigint")]
pub use big::BigSpiral;
pub use convention::{Direction, Point, Shape, Turn};
pub use nearest::Nearest;
pub use numbering::Numbering;
pub use order::{Cells, Order};
pub use plane::Spiral;
pub use points::Points;
pub use walk::Walk;
