//! A tour that has been found, and the ways to look at it.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::{Bound, RangeBounds, RangeInclusive};
use std::sync::Arc;

use super::StepInt;
use super::step_int::Steps;
use crate::engine::layout::{Layout, Repeating};
use crate::engine::model::Topology;
use crate::{Board, Cell, Error, Piece, Size};

/// So many values are checked and then looked up, while they are in the cache.
const BLOCK: usize = 1024;

/// A numbering of a board's free cells by the leaps of a piece. Steps count from 1.
///
/// It was checked when it was made. Every look-up takes constant time, however large the board,
/// and a clone shares its tables.
///
/// ```
/// use gridleap::{Control, Piece, Size, tour::Request};
///
/// let request = Request::new(Size::square(1_000_000_000)?, Piece::knight());
/// let tour = request.solve(&Control::new())?.found().unwrap();
/// let halfway = tour.cell_at(500_000_000_000_000_000).unwrap();
/// assert_eq!(tour.step_at(halfway), Some(500_000_000_000_000_000));
/// # Ok::<(), gridleap::Error>(())
/// ```
#[derive(Clone)]
pub struct Tour {
    size: Size,
    steps: u64,
    /// The topology may lack the holes, which the layout knows.
    pub(crate) topology: Arc<Topology>,
    pub(crate) layout: Arc<Layout>,
}

impl Tour {
    pub(crate) fn new(topology: Topology, layout: Layout) -> Self {
        let size = topology.size();
        let steps = match &layout {
            Layout::Listed(listed) => listed.cells.len() as u64,
            Layout::Repeating(_) | Layout::Assembled(_) => size.area(),
        };
        Self { size, steps, topology: Arc::new(topology), layout: Arc::new(layout) }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The board with its holes, walls and wrapping, at the cost of one pass over a board that has holes.
    pub fn board(&self) -> Board {
        let holes = self.size.cells().filter(|&cell| self.step_at(cell).is_none());
        let board = self.topology.shape().with_only_holes(holes.take((self.size.area() - self.steps) as usize));
        board.expect("a tour with holes was found on such a board")
    }

    /// The board, perhaps without its holes.
    pub(crate) fn shape(&self) -> &Board {
        self.topology.shape()
    }

    /// Where the tour was built of blocks or tiles: the rows and the columns on which they begin. Time and memory follow
    /// the number of those lines.
    pub fn bands(&self) -> Option<[Vec<u32>; 2]> {
        let Layout::Repeating(Repeating { plan, .. }) = &*self.layout else { return None };
        Some([&plan.rows, &plan.cols].map(|axis| {
            axis.runs.iter().flat_map(|run| (0..run.count).map(|copy| run.start + copy * run.width)).collect()
        }))
    }

    /// The piece.
    pub fn piece(&self) -> &Piece {
        self.topology.piece()
    }

    /// The number of steps, which is the number of free cells and the last step.
    pub fn step_count(&self) -> u64 {
        self.steps
    }

    /// Whether there are at least three cells and the last is a leap from the first. A tour that
    /// was not asked to be closed may be.
    pub fn is_closed(&self) -> bool {
        self.steps >= 3 && self.topology.joins(self.layout.cell_at(self.steps), self.layout.cell_at(1))
    }

    /// The cell of a step; `None` unless the step is from 1 to [`step_count`](Self::step_count).
    #[inline]
    pub fn cell_at(&self, step: u64) -> Option<Cell> {
        (1..=self.steps).contains(&step).then(|| self.layout.cell_at(step))
    }

    /// The step of a cell; `None` for a hole or a cell off the board.
    #[inline]
    pub fn step_at(&self, cell: Cell) -> Option<u64> {
        self.size.contains(cell).then(|| self.layout.step_at(cell)).filter(|&step| step > 0)
    }

    /// [`cell_at`](Self::cell_at) for each step, and faster.
    ///
    /// # Errors
    /// If the slices differ in length, or the tour has no such step.
    pub fn fill_cells(&self, steps: &[u64], out: &mut [Cell]) -> Result<(), Error> {
        Error::require_room(steps.len(), out.len())?;
        for (steps, out) in steps.chunks(BLOCK).zip(out.chunks_mut(BLOCK)) {
            if let Some(&step) = steps.iter().find(|&&step| step.wrapping_sub(1) >= self.steps) {
                return Err(Self::no_such_step(step, self.steps));
            }
            self.layout.cells_at(steps, out);
        }
        Ok(())
    }

    /// The error for a step outside a tour of so many steps.
    pub(crate) fn no_such_step(step: u64, steps: u64) -> Error {
        Error::out_of_range(format!("there is no step {step}; the tour has the steps 1 to {steps}"))
    }

    /// [`step_at`](Self::step_at) for each cell, and faster, with 0 for a hole.
    ///
    /// # Errors
    /// If the slices differ in length, or a cell is off the board.
    pub fn fill_steps(&self, cells: &[Cell], out: &mut [u64]) -> Result<(), Error> {
        Error::require_room(cells.len(), out.len())?;
        for (cells, out) in cells.chunks(BLOCK).zip(out.chunks_mut(BLOCK)) {
            // A search that could stop early would not become vector code.
            let is_off = |cell: &&Cell| (cell.row >= self.size.rows()) | (cell.col >= self.size.cols());
            if cells.iter().fold(false, |any, cell| any | is_off(&cell))
                && let Some(Cell { row, col }) = cells.iter().find(is_off)
            {
                return Err(Error::out_of_range(format!("cell ({row}, {col}) is off the {} board", self.size)));
            }
            self.layout.steps_at(cells, out);
        }
        Ok(())
    }

    /// The cells of a range of steps, in order; `..` is the whole tour. Steps that the tour does
    /// not have are left out.
    pub fn cells(&self, steps: impl RangeBounds<u64>) -> Cells<'_> {
        let first = match steps.start_bound() {
            Bound::Included(&step) => step.max(1),
            Bound::Excluded(&step) => step.saturating_add(1),
            Bound::Unbounded => 1,
        };
        let last = match steps.end_bound() {
            Bound::Included(&step) => step,
            Bound::Excluded(&step) => step.saturating_sub(1),
            Bound::Unbounded => u64::MAX,
        };
        Cells { tour: self, steps: first..=last.min(self.steps) }
    }

    /// Writes the steps of a window of the board into `out`, row by row, with 0 for a hole. The
    /// window's top left cell is `corner`. This runs at about the speed of memory.
    ///
    /// ```
    /// # use gridleap::{Cell, Control, Piece, Size, tour::Request};
    /// let request = Request::new(Size::square(8)?, Piece::knight()).start(Cell::new(0, 0))?;
    /// let tour = request.solve(&Control::new())?.found().unwrap();
    /// let mut grid = [0u32; 64];
    /// tour.fill(Cell::new(0, 0), tour.size(), &mut grid)?;
    /// assert_eq!(grid[0], 1);
    /// # Ok::<(), gridleap::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the window is not all on the board, `out` is not of its size, or the tour's last step
    /// does not fit `T`.
    pub fn fill<T: StepInt>(&self, corner: Cell, window: Size, out: &mut [T]) -> Result<(), Error> {
        self.size.require_window(corner, window)?;
        if out.len() as u64 != window.area() {
            let message = format!("a {window} window has {} cells, but the buffer holds {}", window.area(), out.len());
            return Err(Error::invalid(message));
        }
        match T::steps(out) {
            Steps::Narrow(_) if self.steps > u32::MAX.into() => {
                let message = format!("steps up to {} do not fit 32 bits; fill a buffer of u64", self.steps);
                return Err(Error::out_of_range(message));
            }
            Steps::Narrow(out) => self.layout.fill_rows(corner, window.cols() as usize, out),
            Steps::Wide(out) => self.layout.fill_rows(corner, window.cols() as usize, out),
        }
        Ok(())
    }
}

impl fmt::Debug for Tour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tour = f.debug_struct("Tour");
        tour.field("size", &self.size).field("piece", self.piece()).field("steps", &self.steps).finish_non_exhaustive()
    }
}

/// The cells of a tour in order, from [`Tour::cells`]. `nth` and `count` take constant time.
#[derive(Clone, Debug)]
#[must_use]
pub struct Cells<'a> {
    tour: &'a Tour,
    steps: RangeInclusive<u64>,
}

impl Iterator for Cells<'_> {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        self.tour.cell_at(self.steps.next()?)
    }

    fn nth(&mut self, n: usize) -> Option<Cell> {
        self.tour.cell_at(self.steps.nth(n)?)
    }

    fn last(mut self) -> Option<Cell> {
        self.next_back()
    }

    fn count(self) -> usize {
        self.size_hint().0
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.steps.size_hint()
    }
}

impl DoubleEndedIterator for Cells<'_> {
    fn next_back(&mut self) -> Option<Cell> {
        self.tour.cell_at(self.steps.next_back()?)
    }

    fn nth_back(&mut self, n: usize) -> Option<Cell> {
        self.tour.cell_at(self.steps.nth_back(n)?)
    }
}

#[cfg(target_pointer_width = "64")]
impl ExactSizeIterator for Cells<'_> {}

impl FusedIterator for Cells<'_> {}
