//! Counting tours.
//!
//! Two engines race: the frontier sweep, whose cost follows the board's width, and backtracking,
//! whose cost follows the number of tours. Neither is always better, and both are exact. Between given
//! steps, a count by sets of cells takes the sweep's place.

mod chunk;
mod crossing;
mod distinct;
mod estimate;
mod folded;
mod forecast;
mod isometry;
mod layers;
mod lists;
mod merge;
mod parcel;
mod patterns;
mod plane;
mod population;
mod race;
mod refusal;
mod sets;
mod span;
#[cfg(feature = "spread")]
pub(crate) mod spread;
mod sweep;
mod table;
#[cfg(test)]
mod tests;
mod tree;

pub use estimate::Estimate;
pub use table::CountTable;

use std::collections::BTreeMap;
use std::sync::Arc;

use num_bigint::BigInt;
use num_traits::Zero;

use self::sweep::Sweeper;
use crate::engine::model::Problem;
use crate::engine::proof;
use crate::engine::random::Rng;
use crate::engine::reason::Halt;
use crate::engine::search::{Instance, Portfolio};
use crate::message::message;
use crate::tours::Request;
use crate::wording::Setting;
use crate::{Board, Cell, Control, Integer, Undecided, UndecidedKind};

impl Request {
    /// Sets up a count of this request's tours. The method and the seed play no part.
    pub fn counter(&self) -> Counter {
        Counter { request: self.clone(), distinct: false, up_to: None, sweeper: None }
    }
}

/// Counts the ways to number a board, exactly.
///
/// A tour and its reverse are two, and tours that could close are included. With
/// [`closed`](Request::closed) and no step fixed, each loop counts once, whatever its start and
/// direction.
///
/// The board has at most 2^24 cells, unless a cheap proof shows that there is no tour.
/// The cost grows exponentially with the board's shorter side, and about linearly with the longer.
///
/// ```
/// use gridleap::{Control, Piece, Size, tour::Request};
/// let request = Request::new(Size::square(6)?, Piece::knight()).closed(true);
/// assert_eq!(request.counter().total(&Control::new())?, 9862);
/// assert_eq!(request.counter().distinct(true).total(&Control::new())?, 1245);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Counter {
    request: Request,
    distinct: bool,
    up_to: Option<BigInt>,
    sweeper: Option<Arc<dyn Sweeper>>,
}

impl Counter {
    /// Takes tours as one where a turn, mirror image or reversal that leaves the request unchanged
    /// carries one to the other.
    pub fn distinct(mut self, distinct: bool) -> Self {
        self.distinct = distinct;
        self
    }

    /// Stops at this many, which is quick even where the full count is vast. `up_to(2)` tells
    /// whether a puzzle has no solution, one, or more. A limit below 0 is 0.
    pub fn up_to(mut self, limit: impl Into<Integer>) -> Self {
        self.up_to = Some(limit.into().0.max(BigInt::ZERO));
        self
    }

    /// Shares work with the other counts of a table, in place of a work folder or a cluster.
    pub fn in_table(mut self, table: &CountTable) -> Self {
        self.sweeper = Some(Arc::new(table.clone()));
        self
    }

    /// The count.
    ///
    /// # Errors
    /// If a limit of `control` runs out, or the count is plainly out of reach.
    pub fn total(&self, control: &Control) -> Result<Integer, Undecided> {
        self.starting_on(self.request.rules.start, control).map(Integer)
    }

    /// For each free cell in reading order, the count with that cell as the start, in place of
    /// any start that the request has. It costs one count for each cell that is no mirror image of another.
    ///
    /// # Errors
    /// As [`total`](Self::total), and if the board has more than 2^24 cells.
    pub fn by_start(&self, control: &Control) -> Result<Vec<(Cell, Integer)>, Undecided> {
        let board = &self.request.board;
        if board.size().area() > Board::LARGEST_SHAPE {
            let message =
                format!("counts by start take up to {} cells, and the board is {}", Board::LARGEST_SHAPE, board.size());
            return Err(Undecided::new(UndecidedKind::OutOfReach, message));
        }
        control.check_memory(64 * board.free_count())?;
        let problem = self.request.between(None, self.request.rules.end).problem().ok();
        let symmetries = problem.as_ref().map_or(Vec::new(), distinct::keeping_steps);
        // Every cycle passes through every cell.
        let all_alike =
            self.request.is_closed() && !self.distinct && problem.is_some_and(|problem| problem.givens.is_empty());
        let mut known: BTreeMap<Cell, BigInt> = BTreeMap::new();
        let mut counts = Vec::new();
        for cell in board.cells() {
            control.check()?;
            let like = symmetries.iter().map(|symmetry| symmetry.apply(cell)).min().unwrap_or(cell);
            let like = if all_alike { Cell::default() } else { like };
            let count = match known.get(&like) {
                Some(count) => count.clone(),
                None => self.starting_on(Some(cell), control)?,
            };
            known.insert(like, count.clone());
            counts.push((cell, Integer(count)));
        }
        Ok(counts)
    }

    fn starting_on(&self, start: Option<Cell>, control: &Control) -> Result<BigInt, Undecided> {
        let Some(sweeper) = &self.sweeper else { return self.count_from(start, control) };
        let asked = Self { request: self.request.between(start, self.request.rules.end), ..self.clone() };
        if let Some(total) = sweeper.recall(&asked) {
            return Ok(total);
        }
        self.count_from(start, control).inspect(|total| sweeper.remember(&asked, total))
    }

    fn count_from(&self, start: Option<Cell>, control: &Control) -> Result<BigInt, Undecided> {
        let (board, end) = (&self.request.board, self.request.rules.end);
        if self.up_to.as_ref().is_some_and(Zero::is_zero) || start.is_some() && start == end && board.free_count() > 1 {
            return Ok(BigInt::ZERO);
        }
        let problem = self.request.between(start, end).problem();
        match problem.map_err(Halt::from).and_then(|problem| self.count(&problem, control)) {
            Ok(count) => Ok(self.up_to.clone().filter(|limit| *limit < count).unwrap_or(count)),
            Err(Halt::Impossible(_)) => Ok(BigInt::ZERO),
            Err(Halt::Undecided(stop)) if stop.kind() == UndecidedKind::OutOfReach && self.can_be_estimated() => {
                Err(stop.advising(message!("for a rough answer, try {}", Setting::Estimate)))
            }
            Err(Halt::Undecided(undecided)) => Err(undecided),
        }
    }

    fn can_be_estimated(&self) -> bool {
        !self.distinct && self.request.require_estimable().is_ok()
    }

    /// Counts the tours of a problem. It may stop at any count from `up_to` on.
    fn count(&self, problem: &Problem, control: &Control) -> Result<BigInt, Halt> {
        proof::at_once(problem)?;
        if problem.length() == 1 {
            return Ok(1.into());
        }
        let instance = Instance::new(problem, control)?;
        instance.tightened(control)?;
        // With its reverse, no tour has more than 24 images.
        let enough = self.up_to.as_ref().map(|limit| limit * if self.distinct { 24 } else { 1 });
        let sweeper = self.sweeper.as_deref();
        let mut folded = None;
        if let Some(symmetry) = problem.symmetry.filter(|_| enough.is_none()) {
            // A search is far quicker to show that there is none.
            Portfolio::new(&instance).finish(&mut Rng::new(0), control)?;
            folded = folded::turned(problem, symmetry, sweeper, control)?;
        }
        let total = match folded {
            Some(total) => total,
            None => race::numberings(&instance, enough.as_ref(), sweeper, control)?,
        };
        if !self.distinct || total.is_zero() || enough.is_some_and(|enough| total >= enough) {
            return Ok(total);
        }
        Ok(distinct::count(problem, &instance, total, sweeper, control)?)
    }
}
