//! A hint for a puzzle: the next step from where a player stands.

use super::Deduction;
use super::explain::Solutions;
use super::reasoning::Grid;
use super::solver::Solver;
use crate::engine::model::Problem;
use crate::engine::reason::Halt;
use crate::tours::{Outcome, Request};
use crate::{Cell, Control, Error, Undecided};

/// Something that a player has put in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    /// A number, and its cell.
    Number(u64, Cell),
    /// In Zip, a line between two cells.
    Line([Cell; 2]),
}

/// What [`Request::next_step`] tells a player. These five are all that there will ever be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// The shortest argument of the easiest level that adds to the board. The last deduction does that, and uses the others.
    Step(Vec<Deduction>),
    /// This entry is the first that is not in the solution.
    Mistake(Entry),
    /// Nothing is left to put in.
    Solved,
    /// No rule applies, so the puzzle is beyond them.
    Stuck,
    /// The puzzle has several solutions.
    Ambiguous {
        /// A cell on which two of them differ.
        cell: Cell,
        /// Its step in each.
        steps: [u64; 2],
    },
}

/// Gives the hints for one puzzle. It keeps the solution, since finding that is most of the work of a hint.
#[derive(Clone, Debug)]
pub struct Tutor {
    request: Request,
    problem: Problem,
    solutions: Solutions,
}

impl Request {
    /// A hint for a puzzle, after these entries in the order in which they were made. Of equal steps, it takes one near the last.
    ///
    /// ```
    /// use gridleap::tour::{Entry, NextStep, Request};
    /// use gridleap::{Board, Cell, Control, Size};
    ///
    /// let board = Board::new(Size::new(2, 3)?).with_steps([(1, Cell::new(0, 0)), (3, Cell::new(0, 2))])?;
    /// let puzzle = Request::new(board, "numbrix".parse()?);
    /// let hint = puzzle.next_step(&[Entry::Number(2, Cell::new(0, 1))], &Control::new())?.found();
    /// let Some(NextStep::Step(deductions)) = hint else { panic!("2 is in its place") };
    /// assert_eq!(deductions[0].to_string(), "4 goes at (1, 2), the only empty cell next to 3");
    /// # Ok::<(), gridleap::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the board has more than 2,500 cells.
    pub fn next_step(&self, entries: &[Entry], control: &Control) -> Result<Outcome<NextStep>, Error> {
        super::require_small(self.board.size())?;
        let step = self.find_tutor(control).and_then(|tutor| Ok(tutor.next_step(entries, control)?));
        Ok(self.outcome_of_puzzle(step, control))
    }

    /// Solves a puzzle once, for a player who will ask for many hints.
    ///
    /// # Errors
    /// If the board has more than 2,500 cells.
    pub fn tutor(&self, control: &Control) -> Result<Outcome<Tutor>, Error> {
        super::require_small(self.board.size())?;
        Ok(self.outcome_of_puzzle(self.find_tutor(control), control))
    }

    fn find_tutor(&self, control: &Control) -> Result<Tutor, Halt> {
        Ok(Tutor { solutions: self.solutions(control)?, problem: self.problem()?, request: self.clone() })
    }
}

impl Tutor {
    /// The puzzle.
    pub fn request(&self) -> &Request {
        &self.request
    }

    /// The hint that [`Request::next_step`] gives.
    ///
    /// # Errors
    /// If the control stops it.
    pub fn next_step(&self, entries: &[Entry], control: &Control) -> Result<NextStep, Undecided> {
        let solution = match self.solutions {
            Solutions::One(ref solution) => solution,
            Solutions::Several(cell, steps) => return Ok(NextStep::Ambiguous { cell, steps }),
        };
        let is_right = |entry: &Entry| match *entry {
            Entry::Number(number, cell) => solution.step_at(cell) == Some(number),
            Entry::Line([a, b]) => solution.step_at(a).zip(solution.step_at(b)).is_some_and(|(a, b)| {
                a.abs_diff(b) == 1 || self.request.is_closed() && a.abs_diff(b) + 1 == solution.step_count()
            }),
        };
        if let Some(&mistake) = entries.iter().find(|entry| !is_right(entry)) {
            return Ok(NextStep::Mistake(mistake));
        }
        let grid = Grid::new(&self.problem, &Vec::from_iter(solution.cells(..)), control)?;
        let mut solver = Solver::new(&self.request, &self.problem, &grid);
        for &entry in entries {
            solver.enter(entry);
        }
        let mut deductions = Vec::new();
        Ok(match solver.step(Some(&mut deductions), control)? {
            Some(_) => NextStep::Step(deductions),
            None if solver.is_solved() => NextStep::Solved,
            None => NextStep::Stuck,
        })
    }
}
