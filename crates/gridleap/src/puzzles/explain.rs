//! A puzzle solved one step at a time, always by the easiest rule that applies.

use super::reasoning::Grid;
use super::solver::{Solver, level_of};
use super::{Deduction, Kind, Level, Puzzle};
use crate::engine::reason::Halt;
use crate::tours::{Outcome, Request, Tour};
use crate::{Cell, Control, Error, Wording};

/// What [`Request::explain`] makes of a puzzle that has a solution. These two are all that there will ever be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Explanation {
    /// It has just one.
    #[non_exhaustive]
    Unique {
        /// That of its hardest step; [`Level::Beyond`] also where the deductions stop short of the solution.
        level: Level,
        /// In order.
        deductions: Vec<Deduction>,
        /// Whether they reach the solution.
        is_whole: bool,
    },
    /// It has several.
    #[non_exhaustive]
    Ambiguous {
        /// A cell on which two of them differ.
        cell: Cell,
        /// Its step in each.
        steps: [u64; 2],
    },
}

/// What [`Request::grade`] makes of a puzzle that has a solution. These two are all that there will ever be.
#[derive(Clone, Debug)]
pub enum Grading {
    /// It has just one, and here it is with that and its level.
    Unique(Box<Puzzle>),
    /// It has several.
    #[non_exhaustive]
    Ambiguous {
        /// A cell on which two of them differ.
        cell: Cell,
        /// Its step in each.
        steps: [u64; 2],
    },
}

impl Wording {
    /// The sentence for an ambiguous puzzle, two of whose solutions have these steps at this cell.
    pub fn ambiguity(&self, cell: Cell, [one, other]: [u64; 2]) -> String {
        format!("one solution has step {one} at {}, and another has step {other} there", self.cell(cell))
    }
}

impl Request {
    /// Solves and grades someone's own puzzle, so that it can be drawn or put in a book.
    ///
    /// # Errors
    /// If the board has more than 2,500 cells.
    pub fn grade(&self, control: &Control) -> Result<Outcome<Grading>, Error> {
        super::require_small(self.board.size())?;
        Ok(self.outcome_of_puzzle(self.find_grading(control), control))
    }

    fn find_grading(&self, control: &Control) -> Result<Grading, Halt> {
        let solution = match self.solutions(control)? {
            Solutions::One(solution) => solution,
            Solutions::Several(cell, steps) => return Ok(Grading::Ambiguous { cell, steps }),
        };
        let problem = self.problem()?;
        let grid = Grid::new(&problem, &Vec::from_iter(solution.cells(..)), control)?;
        let level = level_of(&Solver::new(self, &problem, &grid).finish(None, control)?);
        Ok(Grading::Unique(Box::new(Puzzle { kind: Kind::of(self), request: self.clone(), solution, level })))
    }

    /// Solves a puzzle as a person would. It is impossible where there is no solution.
    ///
    /// ```
    /// use gridleap::tour::{Explanation, Level, Request};
    /// use gridleap::{Board, Cell, Control, Size};
    ///
    /// let board = Board::new(Size::new(2, 3)?).with_steps([(1, Cell::new(0, 0)), (3, Cell::new(0, 2))])?;
    /// let explanation = Request::new(board, "numbrix".parse()?).explain(&Control::new())?.found();
    /// let Some(Explanation::Unique { level, deductions, .. }) = explanation else { panic!("it has one solution") };
    /// assert_eq!((level, deductions[0].placed), (Level::Easy, Some((2, Cell::new(0, 1)))));
    /// # Ok::<(), gridleap::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the board has more than 2,500 cells.
    pub fn explain(&self, control: &Control) -> Result<Outcome<Explanation>, Error> {
        super::require_small(self.board.size())?;
        Ok(self.outcome_of_puzzle(self.find_explanation(control), control))
    }

    fn find_explanation(&self, control: &Control) -> Result<Explanation, Halt> {
        let solution = match self.solutions(control)? {
            Solutions::One(solution) => Vec::from_iter(solution.cells(..)),
            Solutions::Several(cell, steps) => return Ok(Explanation::Ambiguous { cell, steps }),
        };
        let problem = self.problem()?;
        let grid = Grid::new(&problem, &solution, control)?;
        let mut deductions = Vec::new();
        let mut solver = Solver::new(self, &problem, &grid);
        let grades = solver.finish(Some(&mut deductions), control)?;
        Ok(Explanation::Unique { level: level_of(&grades), deductions, is_whole: solver.is_solved() })
    }

    pub(super) fn solutions(&self, control: &Control) -> Result<Solutions, Halt> {
        let mut tours = self.all(control).into_result()?;
        let solution = tours.next().expect("a listing has a first tour")?;
        // A loop with no numbers is drawn, and then it does not matter where it starts.
        let is_bare_loop = self.is_closed() && self.problem()?.givens.is_empty() && !self.is_drawn();
        Ok(match tours.next().transpose()? {
            Some(other) => difference(&solution, &other),
            None if is_bare_loop => Solutions::Several(solution.cells(..).next().unwrap_or_default(), [1, 2]),
            None => Solutions::One(solution),
        })
    }
}

#[derive(Clone, Debug)]
pub(super) enum Solutions {
    One(Tour),
    /// A cell on which two differ, and its step in each.
    Several(Cell, [u64; 2]),
}

fn difference(one: &Tour, other: &Tour) -> Solutions {
    let mut steps = (1..).zip(one.cells(..)).map(|(step, cell)| (cell, [step, other.step_at(cell).unwrap_or(0)]));
    let (cell, steps) = steps.find(|(_, [a, b])| a != b).unwrap_or_default();
    Solutions::Several(cell, steps)
}
