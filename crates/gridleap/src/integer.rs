//! Integers of any size.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use num_bigint::BigInt;

use crate::{Error, numeral};

/// An exact integer of any size: a count of tours, or a place far out on a spiral.
///
/// It does no arithmetic. Print it, compare it, convert it with `try_into`, or hand its bytes to
/// the big-integer crate of your choice.
///
/// ```
/// use gridleap::Integer;
/// let big: Integer = "1e30".parse()?;
/// assert_eq!(u128::try_from(&big)?, 10u128.pow(30));
/// assert!(big > u64::MAX && u64::try_from(big).is_err());
/// # Ok::<(), gridleap::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Integer(pub(crate) BigInt);

impl Integer {
    /// From two's complement, lowest byte first.
    pub fn from_signed_le_bytes(bytes: &[u8]) -> Self {
        Self(BigInt::from_signed_bytes_le(bytes))
    }

    /// As two's complement, lowest byte first.
    pub fn to_signed_le_bytes(&self) -> Vec<u8> {
        self.0.to_signed_bytes_le()
    }
}

macro_rules! conversions {
    ($($int:ty)*) => {$(
        impl From<$int> for Integer {
            fn from(value: $int) -> Self {
                Self(value.into())
            }
        }

        impl TryFrom<Integer> for $int {
            type Error = Error;

            fn try_from(value: Integer) -> Result<Self, Error> {
                Self::try_from(&value)
            }
        }

        impl TryFrom<&Integer> for $int {
            type Error = Error;

            fn try_from(value: &Integer) -> Result<Self, Error> {
                Self::try_from(&value.0).map_err(|_| {
                    Error::out_of_range(format!("the number is outside {} to {}", Self::MIN, Self::MAX))
                })
            }
        }
    )*};
}
conversions!(i32 u32 i64 u64 i128 u128 usize);

// One primitive type only, so that `count == 1` needs no suffix.
impl PartialEq<u64> for Integer {
    fn eq(&self, other: &u64) -> bool {
        self.0 == BigInt::from(*other)
    }
}

impl PartialOrd<u64> for Integer {
    fn partial_cmp(&self, other: &u64) -> Option<Ordering> {
        self.0.partial_cmp(&BigInt::from(*other))
    }
}

/// Reads up to 100,000 digits; also as `1_000_000` or `1e6`.
impl FromStr for Integer {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        numeral::plain(text)?.parse().map(Self).map_err(|error| Error::invalid(format!("{error}")))
    }
}

impl fmt::Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
