//! Random tours, each with the same chance as nearly as can be.
//!
//! | board | how | how fair |
//! |---|---|---|
//! | narrow, with only ends or a game so far | by the counts of a frontier sweep | exactly |
//! | with few tours | from the list of all | exactly |
//! | any other with only ends or a game so far | by `backbite` moves, and a `worm` behind narrow doors | in the limit of many moves |
//! | the rest | by a search with random choices | not at all |

mod backbite;
mod splay;
mod worm;

use self::backbite::Aim;
use super::frontier::{Lottery, Sweep};
use super::graph::Cycle;
use super::model::Problem;
use super::random::{Rng, Variety};
use super::reason::Halt;
use super::search::{Enumerator, Instance, Portfolio, Progress, TreeSearch};
use crate::{Cell, Control};

pub(crate) const MOST_CELLS: u64 = 1 << 20;
/// So many transitions of a sweep, or nodes visited in listing, take some tens of milliseconds.
const MOST_TRANSITIONS: usize = 400_000;
const MOST_VISITS: u64 = 6_000_000;
/// No larger board is narrow enough for a sweep to be quick, or has so few tours.
const MOST_CELLS_EXACTLY: usize = 4000;

enum Source {
    Swept(Lottery),
    Listed(Vec<Cycle>),
    Searched,
}

/// Draws tours of a problem that has at least two cells, and has passed `proof::at_once`.
pub(crate) struct Sampler<'a> {
    problem: &'a Problem,
    instance: Instance,
    source: Source,
}

impl<'a> Sampler<'a> {
    pub(crate) fn new(problem: &'a Problem, variety: Variety, rng: &mut Rng, control: &Control) -> Result<Self, Halt> {
        let instance = Instance::new(problem, control)?;
        let graph = &instance.graph;
        if graph.len() > MOST_CELLS_EXACTLY {
            return Ok(Self { problem, instance, source: Source::Searched });
        }
        let first = Portfolio::new(&instance).with_variety(variety).finish(rng, control)?;
        let source = if instance.is_plain()
            && let Some(sweep) = Sweep::narrowest(graph, instance.state(), control)?
            && let Some(lottery) = Lottery::new(sweep, MOST_TRANSITIONS, control)?
        {
            Source::Swept(lottery)
        } else {
            let visits = if backbite::applies(problem) { MOST_VISITS / 32 } else { MOST_VISITS };
            list(&instance, &first, visits, control)?
        };
        Ok(Self { problem, instance, source })
    }

    pub(crate) fn draw(&self, rng: &mut Rng, control: &Control) -> Result<Vec<Cell>, Halt> {
        let graph = &self.instance.graph;
        let (mut cycle, is_halved) = match &self.source {
            Source::Swept(lottery) => (lottery.draw(graph, rng), lottery.is_halved()),
            Source::Listed(cycles) => (cycles[rng.below(cycles.len())].clone(), false),
            Source::Searched => {
                (Portfolio::new(&self.instance).with_variety(Variety::Wanted).finish(rng, control)?, false)
            }
        };
        let is_bare_loop = self.problem.closed && self.problem.givens.is_empty();
        if (is_halved || is_bare_loop || graph.numbers_both_ways()) && rng.below(2) == 0 {
            graph.reverse(&mut cycle);
        }
        let mut path = graph.path(&cycle);
        if matches!(self.source, Source::Searched) && backbite::applies(self.problem) {
            path = backbite::stirred(self.problem, path, Aim::Fairness, rng, control)?;
        }
        if is_bare_loop {
            let first = rng.below(path.len());
            path.rotate_left(first);
        }
        Ok(path)
    }
}

/// One tour, for a problem that is drawn from only once and so is not worth a [`Sampler`]. `None` if a short search finds none.
pub(crate) fn stirred(problem: &Problem, rng: &mut Rng, control: &Control) -> Result<Option<Vec<Cell>>, Halt> {
    const ROUNDS: u32 = 3;
    let instance = Instance::new(problem, control)?;
    let mut portfolio = Portfolio::new(&instance).with_variety(Variety::Wanted);
    let Some(cycle) = portfolio.rounds(ROUNDS, rng, control)? else { return Ok(None) };
    let path = instance.graph.path(&cycle);
    Ok(Some(if backbite::applies(problem) {
        backbite::stirred(problem, path, Aim::Variety, rng, control)?
    } else {
        path
    }))
}

fn list(instance: &Instance, first: &Cycle, visits: u64, control: &Control) -> Result<Source, Halt> {
    let graph = &instance.graph;
    let mut enumerator = Enumerator::new(instance);
    enumerator.follow(graph, first, control)?;
    let mut steps = visits / graph.len() as u64;
    let mut cycles = Vec::new();
    loop {
        match enumerator.run(graph, &mut steps, control)? {
            Progress::Found => cycles.push(enumerator.cycle(graph)),
            Progress::Exhausted => {
                control.check()?;
                return Ok(Source::Listed(cycles));
            }
            Progress::Working => return Ok(Source::Searched),
        }
    }
}
