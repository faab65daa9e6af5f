//! A method at work, move by move.

use super::solve::Solver;
use super::{Blocks, Method, Request};
use crate::engine::classic;
use crate::engine::construct::tiles;
use crate::engine::reason::Halt;
use crate::message::message;
use crate::wording::Setting;
use crate::{Cell, Control, Error, UndecidedKind};

/// What a method did, from [`Request::trace`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// A leap to a cell, or `None` for a step back.
    pub moves: Vec<Option<Cell>>,
    /// How many moves it makes at once.
    pub stride: usize,
    /// What had come of it after these moves.
    pub ending: Ending,
    /// For Warnsdorff's rule, after each move: the cells that it may go to, each with its onward moves.
    pub onward: Vec<Vec<(Cell, u8)>>,
    /// For a tour of several blocks: how it was put together. Its `moves` are then the finished tour.
    pub blocks: Option<Blocks>,
}

/// How a [`Trace`] ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The cells that it has not given up are a tour.
    Tour,
    /// There is no tour. Where a short proof showed that, there are no moves.
    NoTour,
    /// The method can go no further, which proves nothing.
    Stuck,
    /// The method went on after these moves, or its time ran out.
    CutShort,
}

impl Request {
    /// The first moves of the request's method, up to `most`. No proof is tried first, so it may run into what a
    /// proof would have seen.
    ///
    /// ```
    /// use gridleap::tour::{Method, Request};
    /// use gridleap::{Control, Piece, Size};
    /// let request = Request::new(Size::square(4)?, Piece::knight()).method(Method::Backtrack);
    /// assert!(request.trace(100, &Control::new())?.moves.contains(&None));
    /// # Ok::<(), gridleap::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the method is the automatic or the random one, or does not apply to the board.
    pub fn trace(&self, most: usize, control: &Control) -> Result<Trace, Error> {
        if matches!(self.method, Method::Auto | Method::Random) {
            return Err(Error::invalid(message!(
                "a trace shows the naive, backtrack, warnsdorff, tiles or blocks method; choose one with {}",
                Setting::Method
            )));
        }
        let stride = if self.method == Method::Tiles { tiles::SIDE.pow(2) as usize } else { 1 };
        let mut trace = Trace { moves: Vec::new(), stride, ending: Ending::NoTour, onward: Vec::new(), blocks: None };
        let Ok(problem) = self.problem() else { return Ok(trace) };

        // One move more than is wanted shows that the method went on.
        let mut watch = |next: Option<Cell>| {
            trace.moves.push(next);
            trace.moves.len() <= most
        };
        let result = match Solver::new(&problem, self.method)? {
            Solver::Warnsdorff => classic::warnsdorff(&problem, &mut watch, control).map(drop),
            Solver::Backtrack => classic::backtrack(&problem, &mut watch, control).map(drop),
            Solver::Naive => classic::naive(&problem, &mut watch, control).map(drop),
            builder => builder.solve(&problem, self.seed, control).map(|tour| {
                trace.moves.extend(tour.cells(..).take(most.saturating_add(1)).map(Some));
                if self.method == Method::Blocks && trace.moves.len() <= most {
                    trace.blocks = Blocks::of(&tour);
                }
            }),
        };
        trace.ending = match result {
            _ if trace.moves.len() > most => Ending::CutShort,
            Ok(()) => Ending::Tour,
            Err(Halt::Impossible(_)) => Ending::NoTour,
            Err(Halt::Undecided(undecided)) if undecided.kind() == UndecidedKind::Stuck => Ending::Stuck,
            Err(Halt::Undecided(_)) => Ending::CutShort,
        };
        trace.moves.truncate(most);
        if self.method == Method::Warnsdorff {
            let path = Vec::from_iter(trace.moves.iter().flatten().copied());
            trace.onward = classic::onward_counts(&problem, &path, control).unwrap_or_default();
        }
        Ok(trace)
    }
}
