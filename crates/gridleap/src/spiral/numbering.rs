//! A board in spiral order, perhaps nearest first, and perhaps with holes.

use std::sync::OnceLock;

use super::{Nearest, Order};
use crate::message::message;
use crate::{Board, Cell, Error, Lattice, Setting, Size};

/// An [`Order`] that may pass over holes, and may take the cells by their true distance from its centre. The numbers have no gaps.
///
/// Its [`cells`](Self::cells) come one at a time, in little memory, on a board of any size. With holes or nearest first,
/// the first look-up makes a table, for up to 2^24 cells.
///
/// ```
/// use gridleap::spiral::{Numbering, Spiral};
/// use gridleap::{Board, Cell, Size};
/// // 6 2 5
/// // 3 1 #
/// // 7 4 8
/// let lake = Board::new(Size::square(3)?).with_holes([Cell::new(1, 2)])?;
/// let chunks = Numbering::from(Spiral::default().outward(lake.size(), None)?).nearest()?.on(lake)?;
/// assert_eq!(chunks.cells().nth(2), Some(Cell::new(1, 0)));
/// assert_eq!(chunks.number_at(Cell::new(2, 2))?, Some(8));
/// # Ok::<(), gridleap::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Numbering {
    order: Order,
    board: Board,
    is_nearest: bool,
    /// For each cell in reading order, how many come before it in the spiral.
    index_of_cell: OnceLock<Vec<u32>>,
    /// The same table turned round.
    cell_of_index: OnceLock<Vec<u32>>,
}

impl From<Order> for Numbering {
    fn from(order: Order) -> Self {
        Self::new(order, Board::new(order.size()), false)
    }
}

impl From<&Order> for Numbering {
    fn from(order: &Order) -> Self {
        Self::from(*order)
    }
}

impl Numbering {
    fn new(order: Order, board: Board, is_nearest: bool) -> Self {
        Self { order, board, is_nearest, index_of_cell: OnceLock::new(), cell_of_index: OnceLock::new() }
    }

    /// Takes the cells by their true distance from the centre, and those that are as near in the spiral's order.
    ///
    /// # Errors
    /// For an inward spiral, which has no centre.
    pub fn nearest(self) -> Result<Self, Error> {
        if self.order.inward {
            return Err(Error::invalid("an inward spiral has no centre for cells to be nearest to"));
        }
        Ok(Self::new(self.order, self.board, true))
    }

    /// Passes over the holes of a board. They do not move the centre, and walls make no difference.
    ///
    /// # Errors
    /// If the board has another size, or hexagons; or given steps, since those were probably meant as holes.
    pub fn on(self, board: Board) -> Result<Self, Error> {
        if board.size() != self.size() {
            return Err(Error::invalid(format!(
                "the spiral numbers {}, but the board is {}",
                self.size(),
                board.size()
            )));
        } else if board.lattice() == Lattice::Hex {
            return Err(Error::invalid("a spiral numbers a board of square cells, and this one has hexagons"));
        } else if let Some((step, _)) = board.given_steps().next() {
            let problem = message!("the board has the number {step}, but a spiral takes only free cells and holes");
            let advice = message!("say what it marks with {} or {}", Setting::Hole, Setting::Free);
            return Err(Error::invalid(problem.advising(advice)));
        }
        Ok(Self::new(self.order, board, self.is_nearest))
    }

    /// The rectangle.
    pub fn size(&self) -> Size {
        self.order.size()
    }

    /// The number of cells that get a number.
    pub fn cell_count(&self) -> u64 {
        self.board.free_count()
    }

    /// The number of the first cell.
    pub fn first_number(&self) -> u64 {
        self.order.spiral.first
    }

    /// The cells in order.
    pub fn cells(&self) -> Box<dyn Iterator<Item = Cell> + Send + Sync> {
        let (order, board) = (self.order, self.board.clone());
        if self.is_nearest {
            let cells = Nearest::within(order.spiral.shape, order.bounds).map(move |at| order.cell_of([at.x, at.y]));
            Box::new(cells.filter(move |&cell| board.is_free(cell)))
        } else if board.has_holes() {
            Box::new(order.cells().filter(move |&cell| board.is_free(cell)))
        } else {
            Box::new(order.cells())
        }
    }

    /// The number of a cell; `None` for a hole, or off the board.
    ///
    /// # Errors
    /// If it is nearest first on more than 2^24 cells.
    pub fn number_at(&self, cell: Cell) -> Result<Option<u64>, Error> {
        if !self.needs_table()? {
            return Ok(self.order.number_at(cell));
        }
        let size = self.size();
        let indices = self.index_of_cell.get_or_init(|| {
            let mut indices = vec![0; size.area() as usize];
            for (index, cell) in (0..).zip(self.cells()) {
                indices[size.index(cell)] = index;
            }
            indices
        });
        Ok(self.board.is_free(cell).then(|| self.first_number() + u64::from(indices[size.index(cell)])))
    }

    /// The cell of a number; `None` if the board has no such number.
    ///
    /// # Errors
    /// If it is nearest first on more than 2^24 cells.
    pub fn cell_at(&self, number: u64) -> Result<Option<Cell>, Error> {
        if !self.needs_table()? {
            return Ok(self.order.cell_at(number));
        }
        let size = self.size();
        let cells = self.cell_of_index.get_or_init(|| self.cells().map(|cell| size.index(cell) as u32).collect());
        let index = number.checked_sub(self.first_number()).filter(|&index| index < self.cell_count());
        Ok(index.map(|index| size.cell(cells[index as usize] as usize)))
    }

    /// Whether look-ups have no formula. It refuses a table that would be too large.
    fn needs_table(&self) -> Result<bool, Error> {
        let size = self.size();
        if self.is_nearest && size.area() > Board::LARGEST_SHAPE {
            let limit = format!("nearest first, a grid or a look-up takes at most {} cells", Board::LARGEST_SHAPE);
            return Err(Error::limit(format!("{limit}, and {size} has {}; go through them in order", size.area())));
        }
        Ok(self.is_nearest || self.board.has_holes())
    }

    /// The holes, in reading order.
    #[cfg(feature = "draw")]
    pub(crate) fn holes(&self) -> impl Iterator<Item = Cell> + '_ {
        self.board.holes()
    }

    /// Whether most cells touch the one before, so that a ribbon can show the order.
    #[cfg(feature = "draw")]
    pub(crate) fn is_winding(&self) -> bool {
        !self.is_nearest
    }
}
