//! Which method gets a problem, and the check that every tour passes.

use super::Tour;
use crate::engine::construct::{self, Built, assemble, repair, tiles};
use crate::engine::layout::{Flaw, Layout, Listed, Repeating};
use crate::engine::model::{Problem, Rectangle};
use crate::engine::random::{Rng, Variety};
use crate::engine::reason::Halt;
use crate::engine::sample::{self, Sampler};
use crate::engine::search::{self, Instance, Portfolio};
use crate::engine::{classic, proof};
use crate::message::message;
use crate::wording::Setting;
use crate::{Board, Cell, Control, Error, Undecided, UndecidedKind};

/// Up to this many cells, one search is quicker than several blocks.
const ONE_BLOCK: u64 = 200;
/// Patching gets so many passes to find a cycle where a path was asked for.
const PASSES_FOR_A_CYCLE: u64 = 500;

/// How to look for a tour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Blocks on a plain rectangle, and the searches in turn on any other board.
    #[default]
    Auto,
    /// Small blocks, solved and spliced; a board of up to 200 cells is one block. For plain rectangles of any size.
    Blocks,
    /// One 5×5 tile, turned and repeated. For the pen, on sides that are multiples of 5.
    Tiles,
    /// Always leap to the cell with the fewest onward moves. May get stuck. Up to 2^24 cells.
    Warnsdorff,
    /// Try every leap in Warnsdorff's order, and give up at a dead end. Complete, but may take ages. Up to 2^24 cells.
    Backtrack,
    /// A tour drawn from all of them with equal chances, as nearly as can be. Up to 2^20 cells.
    Random,
    /// Try every leap in reading order, with no look-ahead. Complete, but slow on all but small boards. Up to 2^24 cells.
    Naive,
}

impl Method {
    /// Whether it writes one number after another, as a person would. Such a method makes no random choices, and counts
    /// its [tries](super::Request::solve_and_count).
    pub fn goes_step_by_step(self) -> bool {
        matches!(self, Self::Naive | Self::Backtrack | Self::Warnsdorff)
    }
}

crate::names::named!(export Method, "method": Auto "auto", Blocks "blocks", Tiles "tiles", Warnsdorff "warnsdorff", Backtrack "backtrack", Naive "naive", Random "random");

/// A solver is a method, with what it has been shown to apply to.
pub(crate) enum Solver {
    Search,
    Construct(Rectangle),
    /// The tour is put together from rectangles if it can be, and else searched for.
    Assemble,
    Tiles(Rectangle),
    Warnsdorff,
    Backtrack,
    Naive,
    Random,
}

impl Solver {
    /// Refuses a method that cannot take the problem.
    pub(crate) fn new(problem: &Problem, method: Method) -> Result<Self, Error> {
        let size = problem.size();
        match method {
            Method::Auto => Ok(Self::auto(problem)),
            Method::Tiles => tiles::admit(problem).map(Self::Tiles),
            Method::Blocks if assemble::applies(problem) => Ok(Self::auto(problem)),
            Method::Blocks => Err(Error::invalid(
                message!("the blocks method needs a whole rectangle, with no hexagons, holes, walls, given steps, order or joins")
                    .advising(message!("try another {}", Setting::Method)),
            )),
            Method::Random if size.area() > sample::MOST_CELLS => Err(Error::limit(format!(
                "the random method takes up to {} cells, and {size} has more",
                sample::MOST_CELLS
            ))),
            Method::Random => Ok(Self::Random),
            _ if size.area() > Board::LARGEST_SHAPE => Err(Error::limit(
                message!(
                    "the {method} method takes up to {} cells, and {size} has more",
                    Board::LARGEST_SHAPE.to_string()
                )
                .advising(message!("try {} blocks", Setting::Method)),
            )),
            Method::Warnsdorff => Ok(Self::Warnsdorff),
            Method::Backtrack => Ok(Self::Backtrack),
            Method::Naive => Ok(Self::Naive),
        }
    }

    pub(crate) fn auto(problem: &Problem) -> Self {
        if problem.length() > ONE_BLOCK && assemble::applies(problem) {
            Rectangle::of(problem).map_or(Self::Assemble, Self::Construct)
        } else {
            Self::Search
        }
    }

    pub(crate) fn solve(&self, problem: &Problem, seed: u64, control: &Control) -> Result<Tour, Halt> {
        self.solve_watched(problem, seed, &mut |_| true, control)
    }

    /// Only the methods that go step by step tell the watcher anything.
    pub(crate) fn solve_watched(
        &self,
        problem: &Problem,
        seed: u64,
        watcher: &mut dyn FnMut(Option<Cell>) -> bool,
        control: &Control,
    ) -> Result<Tour, Halt> {
        proof::at_once(problem)?;
        // These methods would not notice for ages that the colours are wrong or a cell is cut off.
        if matches!(self, Self::Warnsdorff | Self::Backtrack | Self::Naive)
            && problem.length() > 1
            && Rectangle::of(problem).is_none()
        {
            Instance::new(problem, control)?;
        }
        let variety = Variety::of_seed(seed);
        let rng = &mut Rng::new(seed);
        let built = match self {
            Self::Warnsdorff => Built::Path(classic::warnsdorff(problem, watcher, control)?),
            Self::Backtrack => Built::Path(classic::backtrack(problem, watcher, control)?),
            Self::Naive => Built::Path(classic::naive(problem, watcher, control)?),
            _ if problem.length() == 1 => Built::Path(problem.topology.cells().collect()),
            Self::Search => Built::Path(search(problem, variety, rng, control)?),
            Self::Construct(rectangle) => construct::construct(rectangle, variety, rng, control)?,
            Self::Assemble => match assemble::assemble(problem, variety, rng, control)? {
                Some(assembled) => return Ok(checked(problem, Ok(Layout::Assembled(assembled)))?),
                None => Built::Path(search(problem, variety, rng, control)?),
            },
            Self::Tiles(rectangle) => Built::Plan(tiles::plan(rectangle, variety, rng, control)?),
            Self::Random => Built::Path(Sampler::new(problem, variety, rng, control)?.draw(rng, control)?),
        };
        // Checking a tour of the largest boards is itself a long pass. It is not begun late, but once begun it runs to its
        // end, and the tour is returned even if the time has run out meanwhile.
        if problem.length() > ONE_BLOCK {
            control.check()?;
        }
        Ok(match built {
            Built::Path(path) => listed(problem, path)?,
            Built::Plan(plan) => checked(problem, Repeating::new(plan, &problem.topology).map(Layout::Repeating))?,
        })
    }
}

/// Returns a tour, unless so many rounds of searching leave it open.
pub(crate) fn decide(problem: &Problem, rounds: u32, control: &Control) -> Result<Option<Tour>, Halt> {
    let solver = Solver::auto(problem);
    if !matches!(solver, Solver::Search) || problem.length() == 1 {
        return solver.solve(problem, 0, control).map(Some);
    }
    proof::at_once(problem)?;
    let instance = Instance::new(problem, control)?;
    let Some(cycle) = Portfolio::new(&instance).rounds(rounds, &mut Rng::new(0), control)? else { return Ok(None) };
    Ok(Some(listed(problem, instance.graph.path(&cycle))?))
}

fn search(problem: &Problem, variety: Variety, rng: &mut Rng, control: &Control) -> Result<Vec<Cell>, Halt> {
    if repair::applies(problem)
        && let Some(path) = repair::repair(problem, variety, rng, control)?
    {
        return Ok(path);
    }
    // One run of steps in the middle is hard to hit with a path, but a cycle can be numbered from anywhere.
    let is_one_run =
        !problem.givens.is_empty() && problem.givens.windows(2).all(|pair| pair[0].step + 1 == pair[1].step);
    if is_one_run
        && problem.asks_only_steps()
        && !problem.closed
        && problem.start().or(problem.end()).is_none()
        && let Ok(instance) = Instance::new(&Problem { closed: true, ..problem.clone() }, control)
        && let Some(path) = search::by_patching(&instance, PASSES_FOR_A_CYCLE, variety, rng, control)?
    {
        return Ok(path);
    }
    let instance = Instance::new(problem, control)?;
    // Where a repair has failed there is mostly no tour, and patching would be slow to give up on so large a board.
    if repair::applies(problem)
        && let Some(reason) = proof::crowd(problem, control)
    {
        return Err(reason.into());
    }
    let cycle = Portfolio::new(&instance).with_variety(variety).finish(rng, control)?;
    Ok(instance.graph.path(&cycle))
}

pub(crate) fn listed(problem: &Problem, path: Vec<Cell>) -> Result<Tour, Undecided> {
    let layout = if path.len() as u64 == problem.length() && problem.admits(&path) {
        Listed::new(path, &problem.topology)
    } else {
        Err(Flaw("it misses a cell, or breaks the order, a join or the symmetry"))
    };
    checked(problem, layout.map(Layout::Listed))
}

/// Every tour passes here, so a fault in a solver cannot become a wrong answer.
fn checked(problem: &Problem, layout: Result<Layout, Flaw>) -> Result<Tour, Undecided> {
    let tour = layout.map(|layout| Tour::new(problem.topology.clone(), layout)).and_then(|tour| {
        let keeps_steps = problem.givens.iter().all(|given| tour.cell_at(given.step) == Some(given.cell));
        if keeps_steps && (tour.is_closed() || !problem.closed) {
            Ok(tour)
        } else {
            Err(Flaw("it is not the tour asked for"))
        }
    });
    tour.map_err(|Flaw(flaw)| {
        let message = format!("a tour was built but failed its check, because {flaw}; this is a bug in gridleap");
        // Users get no answer, which is safe. A test must not take that for a limit that ran out.
        debug_assert!(false, "{message}: {problem:?}");
        Undecided::new(UndecidedKind::Bug, message)
    })
}
