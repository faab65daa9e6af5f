//! Backbite moves (Mansfield, 1982): a Markov chain in which all Hamiltonian paths are equally likely.
//!
//! ```text
//! ━━ a ━━ b ━━ … ━━ end        ━━ a    b ━━ … ━━ end      The end leaps to a random neighbour a, and
//!                        →        └──────────────┘        the cell after a becomes the end.
//! ```
//!
//! A move and the one that undoes it are equally likely, which makes the chain fair. Where the end is fixed,
//! or must close the loop, it roams all the same, and the chain is stopped when it has come back.

use super::splay::Path;
use super::worm;
use crate::engine::graph::{Adjacency, Node};
use crate::engine::model::Problem;
use crate::engine::pace::tabulated;
use crate::engine::proof;
use crate::engine::random::Rng;
use crate::{Cell, Control, Undecided};

/// The end should pass each cell many times, but the largest boards get only as many moves as take some seconds.
const MOVES_PER_CELL: usize = 100;
const MOST_MOVES: usize = 12_000_000;
/// Stopping at the first return would favour the tours that are easiest to come back to.
const RETURNS: u32 = 12;
/// An end that has not come back after so many times the moves is taken to be lost.
const PATIENCE: usize = 4;
/// Where both ends are free, they take turns of about this many moves.
const TURN: usize = 16;
const MOVES_PER_CHECK: usize = 4096;

/// Tells whether only the end and a game so far are fixed.
pub(super) fn applies(problem: &Problem) -> bool {
    let rest = (1..).zip(&problem.givens).skip_while(|&(step, given)| given.step == step);
    problem.asks_only_steps() && rest.map(|(_, given)| given.step).all(|step| step == problem.length())
}

/// What the tours are stirred for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// They must be equally likely, behind narrow doors too.
    Fairness,
    /// They need only differ.
    Variety,
}

/// Returns another tour of the problem, far from this one.
pub(super) fn stirred(
    problem: &Problem,
    mut tour: Vec<Cell>,
    aim: Aim,
    rng: &mut Rng,
    control: &Control,
) -> Result<Vec<Cell>, Undecided> {
    // With the end alone fixed, that is the one to hold still.
    let is_backward = problem.start().is_none() && problem.end().is_some();
    if is_backward {
        tour.reverse();
    }
    let game = (1..).zip(&problem.givens).take_while(|&(step, given)| given.step == step).count();
    let leaps = proof::leaps(problem, control)?;
    let nodes = tabulated(tour.len(), |step| leaps.cells.partition_point(|&cell| cell < tour[step]) as Node, control)?;
    let graph = Adjacency::new(nodes.len(), leaps.edges, control)?;
    let most_links = graph.nodes().map(|node| graph.links(node).len()).max().unwrap_or(0);
    let mut is_frozen = vec![false; nodes.len()];
    for &node in &nodes[..game.saturating_sub(1)] {
        is_frozen[node as usize] = true;
    }
    let goal = problem.end().filter(|_| !is_backward).map(|_| nodes[nodes.len() - 1]);
    let is_back = |end: Node| {
        goal.is_none_or(|goal| goal == end) && (!problem.closed || graph.edge_between(end, nodes[0]).is_some())
    };
    let may_turn = problem.givens.is_empty() && !problem.closed;

    let mut path = Path::new(&nodes);
    let mut ends = [nodes[0], nodes[nodes.len() - 1]];
    let moves = (MOVES_PER_CELL * nodes.len()).min(MOST_MOVES);
    let mut returns = 0;
    let mut latest = None;
    let mut touches = vec![0; nodes.len()];
    for done in 0..(1 + PATIENCE) * moves {
        if done % MOVES_PER_CHECK == 0 {
            control.check()?;
            control.report(done as f64 / moves as f64);
        }
        if may_turn && rng.below(TURN) == 0 {
            path.reverse();
            ends.reverse();
        }
        if let Some(link) = graph.links(ends[1]).get(rng.below(most_links)).filter(|link| !is_frozen[link.to as usize])
        {
            ends[1] = path.reverse_after(link.to);
            touches[link.to as usize] += 1;
            touches[ends[1] as usize] += 1;
        }
        // Copying the path costs a move for each cell, so before the chain is long enough that is done sparingly.
        let is_due = done >= moves || latest.as_ref().is_none_or(|&(when, _)| done >= 2 * when + nodes.len());
        if is_due && is_back(ends[1]) {
            control.check()?;
            latest = Some((done, path.nodes()));
            returns += u32::from(done >= moves);
            if returns == RETURNS {
                break;
            }
        }
    }
    let mut nodes = latest.map_or(nodes, |(_, nodes)| nodes);
    if aim == Aim::Fairness && moves < MOST_MOVES {
        let kept = worm::Kept { game, last: !problem.closed || goal.is_some() };
        nodes = worm::stirred(&graph, nodes, kept, touches, rng, control)?;
    }
    let mut tour = Vec::from_iter(nodes.into_iter().map(|node| leaps.cells[node as usize]));
    if is_backward {
        tour.reverse();
    }
    Ok(tour)
}
