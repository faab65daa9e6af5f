//! The same spirals for numbers of any size or sign.

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};

use super::{Point, Spiral};
use crate::message::quoted;
use crate::{Error, Integer};

/// A [`Spiral`] for integers of any size or sign. It takes the 64-bit path wherever that will do;
/// beyond it, a look-up costs one square root or a few products of the given length.
///
/// ```
/// use gridleap::spiral::{BigSpiral, Spiral};
/// let (x, y) = BigSpiral::from(Spiral::default()).point(&"1e30".parse()?)?;
/// assert_eq!(format!("{x},{y}"), "-499999999999999,500000000000000");
/// # Ok::<(), gridleap::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BigSpiral {
    /// This spiral counts from 0, and `first` is added to its numbers.
    spiral: Spiral,
    first: BigInt,
}

impl From<Spiral> for BigSpiral {
    fn from(spiral: Spiral) -> Self {
        Self { spiral: spiral.first_number(0), first: spiral.first.into() }
    }
}

impl BigSpiral {
    /// The same spiral with this number at (0, 0).
    #[must_use]
    pub fn first_number(mut self, number: Integer) -> Self {
        self.first = number.0;
        self
    }

    /// The ring of a number, where the first number is ring 0, and how many cells the rings before it have. It is `None`
    /// below the first number.
    pub fn ring(&self, number: &Integer) -> Option<(Integer, Integer)> {
        let index = Some(&number.0 - &self.first).filter(|index| !index.is_negative())?;
        let ring = self.spiral.shape.ring_of(index);
        Some((Integer(ring.clone()), Integer(self.spiral.shape.before(ring))))
    }

    /// How far X and Y move from a number to the next. It is `None` below the first number.
    pub fn move_after(&self, number: &Integer) -> Option<(i64, i64)> {
        let (x, y) = self.point(number).ok()?;
        let (next_x, next_y) = self.point(&Integer(&number.0 + 1)).ok()?;
        Some(((next_x.0 - x.0).try_into().ok()?, (next_y.0 - y.0).try_into().ok()?))
    }

    /// The X and Y of a number.
    ///
    /// # Errors
    /// If the number is below the first.
    pub fn point(&self, number: &Integer) -> Result<(Integer, Integer), Error> {
        let index = &number.0 - &self.first;
        if index.is_negative() {
            let [number, first] = [&number.0, &self.first].map(|value| quoted(&value.to_string()));
            return Err(Error::out_of_range(format!("{number} is not on the spiral, which starts from {first}")));
        }
        if let Some(Point { x, y }) = index.to_u64().and_then(|index| self.spiral.point(index)) {
            return Ok((x.into(), y.into()));
        }
        let [x, y] = self.spiral.frame.apply(self.spiral.shape.point(index));
        Ok((Integer(x), Integer(y)))
    }

    /// The number at X and Y.
    ///
    /// # Errors
    /// If the point is outside a corner spiral's quadrant.
    pub fn number(&self, x: &Integer, y: &Integer) -> Result<Integer, Error> {
        if let Some(index) = x.0.to_i64().zip(y.0.to_i64()).and_then(|point| self.spiral.number(point.into())) {
            return Ok(Integer(&self.first + index));
        }
        let plain = self.spiral.unframe.apply([x.0.clone(), y.0.clone()]);
        let shape = self.spiral.shape;
        let Some((_, index)) = shape.locate(plain) else {
            let [a, b] = self.spiral.frame.apply([1i64, 1]);
            let point = quoted(&format!("{x},{y}"));
            let message = format!("{point} is not on the {shape} spiral, which fills only the quadrant of {a},{b}");
            return Err(Error::out_of_range(message));
        };
        Ok(Integer(index + &self.first))
    }
}
