//! Antennas on a board, and the choice between marking and arithmetic.

use fearless_simd::{Level, dispatch};
use num_integer::Integer;

use super::{Antinodes, lines, marks};
use crate::board::Offset;
use crate::message::Message;
use crate::names::named;
use crate::{Cell, Control, Error, Size, Undecided};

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

/// Antennas on a board of any size. A frequency is any character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Antennas {
    size: Size,
    /// Sorted.
    antennas: Vec<(char, Cell)>,
}

impl Antennas {
    /// The same antenna given twice counts once. Two frequencies may share a cell.
    ///
    /// # Errors
    /// If an antenna is off the board.
    pub fn new(size: Size, antennas: impl IntoIterator<Item = (char, Cell)>) -> Result<Self, Error> {
        let mut antennas: Vec<(char, Cell)> = antennas.into_iter().collect();
        if let Some(&(frequency, cell)) = antennas.iter().find(|antenna| !size.contains(antenna.1)) {
            let error = size.require(cell).err();
            return Err(Error::out_of_range(Message::new(|w| {
                format!("antenna {frequency:?}: {}", error.as_ref().map_or("", |error| error.message.worded(w)))
            })));
        }
        antennas.sort_unstable();
        antennas.dedup();
        Ok(Self { size, antennas })
    }

    /// For antennas that are on the board, sorted and different.
    pub(crate) fn sorted(size: Size, antennas: Vec<(char, Cell)>) -> Self {
        debug_assert!(antennas.is_sorted_by(|a, b| a < b));
        Self { size, antennas }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The antennas, by frequency and then in reading order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (char, Cell)> + '_ {
        self.antennas.iter().copied()
    }

    pub(crate) fn groups(&self) -> impl Iterator<Item = &[(char, Cell)]> {
        self.antennas.chunk_by(|a, b| a.0 == b.0)
    }

    /// Each pair of one frequency, in reading order.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = [Cell; 2]> {
        let firsts = self.groups().flat_map(|group| (0..group.len()).map(move |first| &group[first..]));
        firsts.flat_map(|rest| rest[1..].iter().map(|other| [rest[0].1, other.1]))
    }

    pub(crate) fn pair_count(&self) -> u64 {
        self.groups().map(|group| group.len() as u64 * (group.len() as u64 - 1) / 2).sum()
    }

    pub(crate) fn pair_with_common_factor(&self) -> Option<(Cell, Cell)> {
        // Of any five antennas, two have an even offset, so no large group is gone through.
        let firsts = self.groups().flat_map(|group| (1..group.len()).map(move |last| &group[..=last]));
        let mut pairs =
            firsts.flat_map(|start| start[..start.len() - 1].iter().map(|other| (other.1, start[start.len() - 1].1)));
        pairs.find(|&(a, b)| unit(a.offset_to(b)).1 > 1)
    }

    /// The number of antinodes, exactly.
    ///
    /// With p pairs this costs about p² steps on a board of any size, or the marking of each
    /// antinode where that is less. Many different short strides along one very long line can cost far more.
    ///
    /// # Errors
    /// If a limit of `control` runs out.
    pub fn count(&self, rule: Rule, control: &Control) -> Result<u64, Undecided> {
        if self.suits_marks(rule, control) {
            Ok(marks::mark(self, rule, control)?.count())
        } else if rule.runs_to_the_edge() {
            lines::count(&lines::of(self, rule, control)?, control)
        } else {
            Ok(self.spots(rule, control)?.len() as u64)
        }
    }

    /// The puzzle's two parts, `(mirror, stride)`, for less than the cost of counting each.
    ///
    /// # Errors
    /// If a limit of `control` runs out.
    pub fn count_parts(&self, control: &Control) -> Result<(u64, u64), Undecided> {
        if self.suits_marks(Rule::Stride, control) {
            return dispatch!(Level::new(), _ => marks::mirror_and_stride(self, control));
        }
        Ok((self.count(Rule::Mirror, control)?, self.count(Rule::Stride, control)?))
    }

    /// The antinodes in reading order, each once. However many they are, memory follows the
    /// number of pairs.
    ///
    /// # Errors
    /// If a limit of `control` runs out before the first is known.
    pub fn antinodes(&self, rule: Rule, control: &Control) -> Result<Antinodes, Undecided> {
        Ok(if self.suits_marks(rule, control) {
            Antinodes::marked(self.size, marks::mark(self, rule, control)?)
        } else if rule.runs_to_the_edge() {
            Antinodes::along(&lines::of(self, rule, control)?)
        } else {
            Antinodes::listed(self.spots(rule, control)?)
        })
    }

    fn suits_marks(&self, rule: Rule, control: &Control) -> bool {
        let area = self.size.area();
        if area <= 1 << 16 || area > marks::MOST_CELLS || !control.has_memory_for(area / 2) {
            return area <= 1 << 16;
        }
        // Rough costs in nanoseconds; most pairs are far apart, and mark few cells.
        let (pairs, side) = (self.pair_count() as f64, f64::from(self.size.rows().max(self.size.cols())));
        if rule.runs_to_the_edge() {
            area as f64 / 64.0 + pairs * side.sqrt() < 10.0 * pairs * pairs
        } else {
            area as f64 / 64.0 < 40.0 * pairs
        }
    }

    fn spots(&self, rule: Rule, control: &Control) -> Result<Vec<Cell>, Undecided> {
        let mut spots = Vec::<Cell>::new();
        for (index, pair) in self.pairs().enumerate() {
            if index % 4096 == 0 {
                control.check_memory(2 * size_of_val(&spots[..]) as u64)?;
                control.check()?;
            }
            spots.extend(rule.spots(self.size, pair));
        }
        spots.sort_unstable();
        spots.dedup();
        Ok(spots)
    }
}
