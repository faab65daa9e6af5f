//! What is asked of a tour, and the three ways that the question can end.

use std::collections::BTreeSet;

use super::Tour;
use super::solve::{Method, Solver};
use crate::engine::model::{Clash, Problem, Symmetry, Topology};
use crate::engine::proof;
use crate::engine::reason::Reason;
use crate::engine::reason::{Halt, Obstacle};
use crate::message::Message;
use crate::{Board, Cell, Control, Error, Piece, Undecided};

/// How the search for a tour ended. These three are all that there will ever be.
#[derive(Clone, Debug)]
#[must_use]
pub enum Outcome<T = Tour> {
    /// Here is the answer.
    Found(T),
    /// There is none, and this is the proof.
    Impossible(Reason),
    /// A limit ran out first. There may or may not be a tour.
    Undecided(Undecided),
}

impl<T> Outcome<T> {
    /// The answer, if there is one.
    pub fn found(self) -> Option<T> {
        match self {
            Self::Found(answer) => Some(answer),
            _ => None,
        }
    }

    pub(crate) fn into_result(self) -> Result<T, Halt> {
        match self {
            Self::Found(answer) => Ok(answer),
            Self::Impossible(reason) => Err(reason.into()),
            Self::Undecided(undecided) => Err(undecided.into()),
        }
    }

    pub(crate) fn of(result: Result<T, Halt>) -> Self {
        match result {
            Ok(answer) => Self::Found(answer),
            Err(Halt::Impossible(reason)) => Self::Impossible(reason),
            Err(Halt::Undecided(undecided)) => Self::Undecided(undecided),
        }
    }
}

/// A board, a piece, and what else a tour must satisfy.
///
/// ```
/// use gridleap::tour::{Outcome, Request};
/// use gridleap::{Cell, Control, Piece, Size};
///
/// let request = Request::new(Size::square(1_000_000_000)?, Piece::pen()).closed(true).start(Cell::new(6, 7))?;
/// let Outcome::Found(tour) = request.solve(&Control::new())? else { panic!("the pen tours every large board") };
/// assert_eq!(tour.cell_at(1), Some(Cell::new(6, 7)));
/// # Ok::<(), gridleap::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Request {
    pub(crate) board: Board,
    pub(crate) piece: Piece,
    pub(crate) closed: bool,
    pub(crate) ends: [Option<Cell>; 2],
    pub(crate) via: Vec<Cell>,
    pub(crate) symmetry: Option<Symmetry>,
    pub(crate) method: Method,
    pub(crate) seed: u64,
}

impl Request {
    /// Any tour of this [`Board`] or [`Size`](crate::Size) by this piece.
    pub fn new(board: impl Into<Board>, piece: Piece) -> Self {
        Self {
            board: board.into(),
            piece,
            closed: false,
            ends: [None; 2],
            via: Vec::new(),
            symmetry: None,
            method: Method::Auto,
            seed: 0,
        }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The piece.
    pub fn piece(&self) -> &Piece {
        &self.piece
    }

    /// Whether the last cell must be one leap from the first.
    #[must_use]
    pub fn closed(mut self, closed: bool) -> Self {
        self.closed = closed || self.symmetry.is_some();
        self
    }

    /// Fixes the first cell.
    ///
    /// # Errors
    /// If the cell is off the board, a hole, or the end.
    pub fn start(self, cell: Cell) -> Result<Self, Error> {
        self.with_end(0, cell)
    }

    /// Fixes the last cell.
    ///
    /// # Errors
    /// If the cell is off the board, a hole, or the start.
    pub fn end(self, cell: Cell) -> Result<Self, Error> {
        self.with_end(1, cell)
    }

    fn with_end(mut self, which: usize, cell: Cell) -> Result<Self, Error> {
        self.ends[which] = Some(self.board.require_free(cell)?);
        if self.ends[0] != self.ends[1] {
            return Ok(self);
        }
        Err(Error::invalid(Message::new(|w| {
            format!(
                "{} cannot be both the start and the end, since a tour visits it once; for a tour that leaps back to its start, use {}",
                w.cell(cell),
                w.option("closed")
            )
        })))
    }

    /// Adds cells that the tour must reach in this order. A closed tour with no step fixed starts on the first of them.
    ///
    /// # Errors
    /// If a cell is off the board, a hole, or there twice; or the board has more than 2^24 cells.
    pub fn via(mut self, cells: impl IntoIterator<Item = Cell>) -> Result<Self, Error> {
        let mut known = BTreeSet::from_iter(self.via.iter().copied());
        for cell in cells {
            if self.board.size().area() > Board::LARGEST_SHAPE {
                return Err(Error::limit(format!(
                    "a board with cells to reach in order has at most {} cells",
                    Board::LARGEST_SHAPE
                )));
            } else if !known.insert(self.board.require_free(cell)?) {
                return Err(Error::invalid(Message::new(|w| {
                    format!("{} cannot be reached twice, as {} asks", w.cell(cell), w.option("via"))
                })));
            }
            self.via.push(cell);
        }
        Ok(self)
    }

    /// Asks for a closed tour whose loop is unchanged by this turn, whatever [`closed`](Self::closed) says.
    ///
    /// # Errors
    /// For a quarter turn of a board that is not square.
    pub fn symmetry(mut self, symmetry: Symmetry) -> Result<Self, Error> {
        let size = self.board.size();
        if symmetry == Symmetry::Quarter && size.rows() != size.cols() {
            return Err(Error::invalid(format!("a quarter turn needs a square board, not {size}")));
        }
        self.symmetry = Some(symmetry);
        Ok(self.closed(true))
    }

    /// Chooses how [`solve`](Self::solve) looks for the tour.
    #[must_use]
    pub fn method(mut self, method: Method) -> Self {
        self.method = method;
        self
    }

    /// Another seed gives another tour, except from [`Method::Warnsdorff`] and [`Method::Backtrack`].
    /// Within one release, a request and a seed give the same tour on every machine.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// Finds a tour, or proves that there is none, or runs into a limit of `control`.
    ///
    /// On a plain rectangle, time and memory do not grow with the board. With holes they grow
    /// about linearly where tours are plenty; a hard board can take any time, so set a limit.
    ///
    /// # Errors
    /// If the chosen [`Method`] does not apply. [`Method::Auto`] always does.
    pub fn solve(&self, control: &Control) -> Result<Outcome, Error> {
        let problem = match self.problem() {
            Ok(problem) => problem,
            Err(clash) => return Ok(Outcome::Impossible(Obstacle::Clash(clash).into())),
        };
        let tour = Solver::new(&problem, self.method)?.solve(&problem, self.seed, control);
        Ok(Outcome::of(tour.map_err(|halt| proof::explain(&problem, halt, control))))
    }

    /// Whether the tour must be closed.
    pub(crate) fn is_closed(&self) -> bool {
        self.closed
    }

    /// For each cell in reading order, the cells that are a leap from it.
    pub(crate) fn neighbours(&self) -> Vec<Vec<Cell>> {
        let topology = self.topology();
        let onward = |cell: Cell| topology.neighbours(cell).filter(|_| topology.contains(cell)).collect();
        topology.size().cells().map(onward).collect()
    }

    pub(crate) fn topology(&self) -> Topology {
        Topology::new(&self.board, &self.piece)
    }

    pub(crate) fn problem(&self) -> Result<Problem, Clash> {
        let problem = Problem::new(&self.board, &self.piece, self.closed, self.ends)?;
        let start = self.via.first().copied().filter(|_| self.closed && problem.givens.is_empty());
        Problem { via: self.via.clone(), symmetry: self.symmetry, ..problem }.after(start.as_slice())
    }
}
