//! Which cells a pair of antennas makes antinodes.

use num_integer::Integer;

use crate::cell::Offset;
use crate::names::named;
use crate::{Cell, Size};

/// Which cells are antinodes of two antennas A and B of one frequency, with d = B − A.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// A − d and B + d. This is part 1 of the puzzle.
    Mirror,
    /// Those, and A + d/3 and A + 2d/3 where they are cells.
    Thirds,
    /// A + k·d for every integer k. This is part 2 as it is usually solved.
    Stride,
    /// Every cell on the line through A and B. This is part 2 as it is worded.
    Line,
}

named!(Rule, "rule": Mirror "mirror", Thirds "thirds", Stride "stride", Line "line");

impl Rule {
    pub(crate) fn runs_to_the_edge(self) -> bool {
        matches!(self, Self::Stride | Self::Line)
    }

    /// The antinodes of a rule that does not run to the edge.
    pub(super) fn spots(self, size: Size, [a, b]: [Cell; 2]) -> impl Iterator<Item = Cell> {
        let (down, right) = a.offset_to(b);
        let thirds =
            if self == Self::Thirds && down % 3 == 0 && right % 3 == 0 { &[-3, 6, 1, 2][..] } else { &[-3, 6] };
        thirds.iter().filter_map(move |third| size.moved(a, (down * third / 3, right * third / 3)))
    }
}

/// The shortest step along an offset, and how many of those it takes.
pub(super) fn unit((down, right): Offset) -> (Offset, i64) {
    let common = down.gcd(&right);
    ((down / common, right / common), common)
}
