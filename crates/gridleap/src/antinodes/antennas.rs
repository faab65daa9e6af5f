//! Antennas on a board.

use super::rule::unit;
use crate::{Cell, Error, Size};

/// Antennas on a board of any size. A frequency is any character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Antennas {
    size: Size,
    /// They are sorted by frequency, and then in reading order.
    antennas: Vec<(char, Cell)>,
}

impl Antennas {
    /// The same antenna given twice counts once. Two frequencies may share a cell.
    ///
    /// # Errors
    /// If an antenna is off the board.
    pub fn new(size: Size, antennas: impl IntoIterator<Item = (char, Cell)>) -> Result<Self, Error> {
        let mut antennas: Vec<(char, Cell)> = antennas.into_iter().collect();
        for &(frequency, cell) in &antennas {
            size.require(cell).map_err(|error| error.at(&format!("antenna {frequency:?}")))?;
        }
        antennas.sort_unstable();
        antennas.dedup();
        Ok(Self { size, antennas })
    }

    /// The antennas must be on the board, sorted and different.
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

    /// Lists each pair of one frequency, in reading order.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.pairs_with_frequency().map(|(_, pair)| pair)
    }

    pub(super) fn pairs_with_frequency(&self) -> impl Iterator<Item = (char, [Cell; 2])> {
        let firsts = self.groups().flat_map(|group| (0..group.len()).map(move |first| &group[first..]));
        firsts.flat_map(|rest| rest[1..].iter().map(|&(frequency, other)| (frequency, [rest[0].1, other])))
    }

    pub(crate) fn pair_count(&self) -> u64 {
        self.groups().map(|group| group.len() as u64 * (group.len() as u64 - 1) / 2).sum()
    }

    /// Two antennas of one frequency whose offset has a common factor. Only if there are such can [`Rule::Line`](super::Rule::Line)
    /// count more than [`Rule::Stride`](super::Rule::Stride).
    pub fn pair_with_common_factor(&self) -> Option<(Cell, Cell)> {
        // Of any five antennas, two have an even offset, so no large group is gone through.
        let firsts = self.groups().flat_map(|group| (1..group.len()).map(move |last| &group[..=last]));
        let mut pairs =
            firsts.flat_map(|start| start[..start.len() - 1].iter().map(|other| (other.1, start[start.len() - 1].1)));
        pairs.find(|&(a, b)| unit(a.offset_to(b)).1 > 1)
    }
}
