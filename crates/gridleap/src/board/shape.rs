//! A rectangle with holes, and with steps that a tour must keep.

use std::collections::BTreeMap;

use fixedbitset::FixedBitSet;

use super::{Cell, Size};
use crate::Error;
use crate::message::{Message, counted};

/// A rectangle, perhaps with holes and given steps.
///
/// A plain rectangle may have any [`Size`]. One with holes or given steps has at most 2^24
/// cells (4096 by 4096).
///
/// ```
/// use gridleap::{Board, Cell, Size};
/// // 1 . .
/// // . # .
/// // . . .
/// let board = Board::new(Size::square(3)?).with_holes([Cell::new(1, 1)])?.with_steps([(1, Cell::new(0, 0))])?;
/// assert_eq!(board.free_count(), 8);
/// # Ok::<(), gridleap::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// Empty while there is no hole.
    holes: FixedBitSet,
    free: u64,
    steps: BTreeMap<u64, Cell>,
}

impl Board {
    /// The most cells that are ever handled one by one.
    pub(crate) const LARGEST_SHAPE: u64 = 1 << 24;

    /// A plain rectangle.
    pub fn new(size: Size) -> Self {
        Self { size, holes: FixedBitSet::new(), free: size.area(), steps: BTreeMap::new() }
    }

    /// Adds holes, which a tour leaps over but never lands on. The board then takes a bit for each cell.
    ///
    /// # Errors
    /// If a hole is off the board or on a given step, no free cell is left or too few for the
    /// given steps, or the board has more than 2^24 cells.
    pub fn with_holes(mut self, holes: impl IntoIterator<Item = Cell>) -> Result<Self, Error> {
        for hole in holes {
            self.require_small()?;
            self.holes.grow(self.size.area() as usize);
            let known = self.holes.put(self.size.index(self.size.require(hole)?));
            self.free -= u64::from(!known);
        }
        if self.free == 0 {
            return Err(Error::invalid("every cell of the board is a hole"));
        }
        let steps = std::mem::take(&mut self.steps);
        self.with_steps(steps)
    }

    /// Adds given steps, each a step from 1 and its cell. Each call sorts all the steps, so give many at once.
    ///
    /// # Errors
    /// If a step is 0 or above the number of free cells, a cell is not free, a step or a cell is
    /// given twice, or the board has more than 2^24 cells.
    pub fn with_steps(mut self, steps: impl IntoIterator<Item = (u64, Cell)>) -> Result<Self, Error> {
        for (step, cell) in steps {
            self.require_small()?;
            self.require_free(cell)?;
            if !(1..=self.free).contains(&step) {
                let free = counted(self.free, "free cell");
                return Err(Error::out_of_range(Message::new(|w| {
                    format!("step {step} is given at {}, but steps run from 1 and the board has {free}", w.cell(cell))
                })));
            }
            if let Some(other) = self.steps.insert(step, cell).filter(|&other| other != cell) {
                return Err(Error::invalid(Message::new(|w| {
                    format!("step {step} is given twice, at {} and at {}", w.cell(other), w.cell(cell))
                })));
            }
        }
        let mut cells: Vec<Cell> = self.steps.values().copied().collect();
        cells.sort_unstable();
        match cells.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => Err(Error::invalid(Message::new(|w| format!("cell {} is given two steps", w.cell(pair[0]))))),
            None => Ok(self),
        }
    }

    fn require_small(&self) -> Result<(), Error> {
        if self.size.area() <= Self::LARGEST_SHAPE {
            return Ok(());
        }
        Err(Error::limit(format!(
            "a board with holes or given steps has at most {} cells, and {} has {}",
            Self::LARGEST_SHAPE,
            self.size,
            self.size.area()
        )))
    }

    pub(crate) fn require_free(&self, cell: Cell) -> Result<Cell, Error> {
        if self.is_free(self.size.require(cell)?) {
            return Ok(cell);
        }
        Err(Error::invalid(Message::new(|w| format!("cell {} is a hole, which no tour visits", w.cell(cell)))))
    }

    /// The rectangle.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of cells that are not holes, which is the length of a tour.
    pub fn free_count(&self) -> u64 {
        self.free
    }

    /// Whether the cell is on the board and not a hole.
    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.size.contains(cell) && (self.holes.is_empty() || !self.holes.contains(self.size.index(cell)))
    }

    /// The holes in reading order, at the cost of one pass over a board that has any.
    pub fn holes(&self) -> impl Iterator<Item = Cell> + '_ {
        self.holes.ones().map(|index| self.size.cell(index))
    }

    /// The given steps and their cells, lowest step first.
    pub fn given_steps(&self) -> impl ExactSizeIterator<Item = (u64, Cell)> + '_ {
        self.steps.iter().map(|(&step, &cell)| (step, cell))
    }

    pub(crate) fn without_steps(&self) -> Self {
        Self { size: self.size, holes: self.holes.clone(), free: self.free, steps: BTreeMap::new() }
    }

    /// For a board that is small enough to have holes: with all other cells as holes, and no steps.
    pub(crate) fn within(&self, cells: &[Cell]) -> Self {
        let mut holes = FixedBitSet::with_capacity(self.size.area() as usize);
        holes.extend(cells.iter().map(|&cell| self.size.index(cell)));
        let free = holes.count_ones(..) as u64;
        holes.toggle_range(..);
        Self { holes, free, ..self.without_steps() }
    }

    pub(crate) fn has_holes(&self) -> bool {
        self.free < self.size.area()
    }

    /// The free cells in reading order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.size.cells().filter(|&cell| self.is_free(cell))
    }
}

impl From<Size> for Board {
    fn from(size: Size) -> Self {
        Self::new(size)
    }
}
