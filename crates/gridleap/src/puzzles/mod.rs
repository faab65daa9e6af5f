//! Puzzles: solving them as a person would, and making them.

mod explain;
mod kind;
mod puzzle;
mod rules;
mod sentence;
mod setter;
mod thinning;

pub use explain::{Deduction, Explanation};
pub(crate) use kind::Clues;
pub use kind::Kind;
pub use puzzle::Puzzle;
#[cfg(feature = "draw")]
pub(crate) use rules::wall_rule;
pub use setter::Setter;

use crate::engine::deduce::{self, Conflict, State};
use crate::engine::graph::{Graph, Model};
use crate::engine::model::Problem;
use crate::engine::proof;
use crate::engine::reason::{Halt, Obstacle};
use crate::{Control, Error, Size};

/// The most cells of a puzzle.
const MOST_CELLS: u64 = 2500;

fn require_small(size: Size) -> Result<(), Error> {
    if size.area() <= MOST_CELLS {
        Ok(())
    } else {
        Err(Error::limit(format!("a puzzle has up to {MOST_CELLS} cells, and {size} has more")))
    }
}

/// A person writes steps in where some are given, and otherwise draws the path.
fn graph(problem: &Problem, control: &Control) -> Result<Graph, Halt> {
    let mut graph = proof::graph(problem, control)?;
    if !problem.gives_only_ends() {
        graph.model = Model::Positions;
    }
    Ok(graph)
}

/// Just what is given, with nothing deduced.
fn begin(mut state: State, problem: &Problem, graph: &Graph, control: &Control) -> Result<State, Halt> {
    if let Some(symmetry) = problem.symmetry {
        deduce::add_symmetry(&mut state, graph, |cell| symmetry.turn(problem.size(), cell), control)?
            .map_err(|Conflict(node)| Obstacle::Deduced(graph.cell(node)))?;
    }
    Ok(state)
}
