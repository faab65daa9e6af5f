//! Every tour, one at a time.

use std::fmt;
use std::iter::FusedIterator;

use super::dice::Dice;
use super::graph::Graph;
use super::reason::Halt;
use super::search::{Lister, Progress, Search, Searcher};
use super::{Outcome, Request, Tour, obstacles, solve};
use crate::{Cell, Control, Undecided};

impl Request {
    /// Every tour, exactly as many as [`counter`](Self::counter) counts, in memory that depends
    /// on the board alone. The board has at most 2^24 cells, and the method plays no part.
    ///
    /// ```
    /// use gridleap::tour::{Outcome, Request};
    /// use gridleap::{Control, Piece, Size};
    /// let tours = match Request::new(Size::new(3, 4)?, Piece::knight()).all(&Control::new()) {
    ///     Outcome::Found(tours) => tours.collect::<Result<Vec<_>, _>>()?,
    ///     Outcome::Impossible(_) => Vec::new(),
    ///     Outcome::Undecided(undecided) => return Err(undecided.into()),
    /// };
    /// assert_eq!(tours.len(), 16);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn all(&self, control: &Control) -> Outcome<Tours> {
        Outcome::of(self.begin_listing(control))
    }

    fn begin_listing(&self, control: &Control) -> Result<Tours, Halt> {
        let task = self.task()?;
        obstacles::at_once(&task)?;
        let mut tours = Tours { request: self.clone(), control: control.clone(), search: None, waiting: None };
        if task.length() == 1 {
            tours.waiting = Some(self.board.cells().collect());
            return Ok(tours);
        }
        let mut searcher = Searcher::new(&task, control)?;
        let first = searcher.finish(&mut Dice::new(self.seed), control)?;
        let lister = Lister::new(&searcher.graph, &searcher.partial, Some(&first));
        tours.search = Some((searcher.graph, lister));
        Ok(tours)
    }
}

/// The tours of a request, from [`Request::all`]. If a limit of the [`Control`] runs out, that is
/// the last item, so look at each; to count tours, use [`Request::counter`].
#[must_use]
pub struct Tours {
    request: Request,
    control: Control,
    search: Option<(Graph, Lister)>,
    /// The last loop, numbered the other way.
    waiting: Option<Vec<Cell>>,
}

impl Tours {
    fn next_path(&mut self) -> Result<Option<Vec<Cell>>, Undecided> {
        let Some((graph, lister)) = self.search.as_mut().filter(|_| self.waiting.is_none()) else {
            return Ok(self.waiting.take());
        };
        if lister.run(graph, &mut { u64::MAX }, &self.control)? != Progress::Found {
            return Ok(None);
        }
        self.control.check()?;
        let mut ring = lister.ring(graph);
        let path = graph.path(&ring);
        if graph.numbers_both_ways() {
            graph.turn_round(&mut ring);
            self.waiting = Some(graph.path(&ring));
        }
        Ok(Some(path))
    }
}

impl Iterator for Tours {
    type Item = Result<Tour, Undecided>;

    fn next(&mut self) -> Option<Self::Item> {
        let path = self.next_path().transpose();
        if !matches!(path, Some(Ok(_))) {
            self.search = None;
        }
        let task = self.request.task().ok()?;
        Some(path?.and_then(|path| solve::listed(&task, path)))
    }
}

impl FusedIterator for Tours {}

impl fmt::Debug for Tours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tours").field("request", &self.request).finish_non_exhaustive()
    }
}
