//! Of all the leaps that the rules have forced, those that an obstacle rests on.
//!
//! This follows the causes back from the obstacle, as conflict analysis does in a SAT solver.

use std::collections::BTreeSet;

use super::residual::Residual;
use crate::Cell;
use crate::engine::deduce::{self, CausedFact, Fact, State, Status};
use crate::engine::graph::{Edge, Link, Node};
use crate::engine::pace::filled;
use crate::engine::reason::Obstacle;
use crate::sorting::tree_of;

/// Nobody would follow a longer chain.
const LONGEST_CHAIN: usize = 200;
/// Each try at leaving an edge out costs a pass over the board.
const LARGEST_SHORTENED: usize = 1000;

/// An edge that a node had to take.
#[derive(Clone, Copy)]
pub(crate) struct Forced {
    pub node: Node,
    pub edge: Edge,
}

/// The edges that rules have taken, in turn: all of them, or those that `obstacle` needs.
/// It returns `None` if they are too many, or if the control stops the work.
pub(super) fn chain(residual: &Residual, obstacle: Option<&Obstacle>) -> Option<Vec<Forced>> {
    let history = History::of(residual)?;
    let mut needed: BTreeSet<usize> = tree_of(match obstacle {
        Some(obstacle) => history.times(counted_on(residual, obstacle).into_iter()),
        None => (0..history.deductions.len()).collect(),
    });
    residual.control.check().ok()?;
    let mut chain = Vec::new();
    // The edges between given steps come first, and need no argument.
    while let Some(time) = needed.pop_last().filter(|&time| time >= residual.graph.fixed_edges.len()) {
        let CausedFact { fact, cause } = history.deductions[time];
        match fact {
            Fact::Take(edge) => {
                chain.push(Forced { node: cause, edge });
                needed.extend(history.times(history.before(time, cause, Status::Dropped)));
            }
            _ if obstacle.is_some() => needed.extend(history.times(history.premises_of_drop(time, cause).into_iter())),
            _ => {}
        }
        if chain.len() > LONGEST_CHAIN {
            return None;
        }
    }
    chain.reverse();
    Some(chain)
}

/// Leaves out each edge that the chain can do without, with those that were forced only by way of it.
pub(super) fn shortened(
    start: &Residual,
    mut chain: Vec<Forced>,
    has_obstacle: impl Fn(&State) -> bool,
) -> Vec<Forced> {
    for index in (0..chain.len()).rev().filter(|_| start.graph.len() <= LARGEST_SHORTENED) {
        let others = chain.iter().enumerate().filter(|&(other, _)| other != index).map(|(_, &forced)| forced);
        if let Some((fewer, _)) = replay(start, others).filter(|(_, state)| has_obstacle(state)) {
            chain = fewer;
        }
    }
    chain
}

/// Takes those of the edges that are forced when their turn comes.
fn replay(start: &Residual, chain: impl Iterator<Item = Forced>) -> Option<(Vec<Forced>, State)> {
    let Residual { graph, control, .. } = *start;
    let mut state = start.state.try_clone(control).ok()?;
    let mut taken = Vec::new();
    for forced @ Forced { node, edge } in chain {
        let is_end = graph.is_dummy(graph.other_end(edge, node));
        let is_forced = if is_end {
            Residual { state: &state, ..*start }.leaps(node).count() == 1
        } else {
            state.options(node) == state.need(node)
        };
        if is_forced && state.is_open(edge) {
            deduce::suppose(&mut state, graph, Fact::Take(edge)).ok()?;
            deduce::rule_out(&mut state, graph).ok()?;
            taken.push(forced);
        }
    }
    Some((taken, state))
}

/// The decided edges that an obstacle counts on. If the control stops the work, some are missing.
fn counted_on(residual: &Residual, obstacle: &Obstacle) -> Vec<Link> {
    let Residual { graph, state, control, .. } = *residual;
    let links = |cells: &[Cell], status: Status| {
        let cells = (0..).zip(cells).take_while(|&(done, _)| control.check_at_step(done).is_ok());
        let nodes = cells.filter_map(|(_, cell)| graph.cells.binary_search(cell).ok());
        Vec::from_iter(
            nodes.flat_map(|node| graph.links(node as Node)).copied().filter(|link| state.status(link.edge) == status),
        )
    };
    let dropped_out_of = |cells: &[Cell]| {
        let mut dropped = links(cells, Status::Dropped);
        dropped.retain(|link| graph.cell(link.to).is_none_or(|cell| cells.binary_search(&cell).is_err()));
        dropped
    };
    match obstacle {
        Obstacle::Stuck { given, .. } => links(&[given.cell], Status::Dropped),
        Obstacle::FewLeaps { cell, .. } => links(&[*cell], Status::Dropped),
        Obstacle::DeadEnds(cells) => links(cells, Status::Dropped),
        Obstacle::CutOff(cells) => dropped_out_of(cells),
        Obstacle::Pockets(pockets) => pockets.iter().flat_map(|pocket| dropped_out_of(&pocket.cells)).collect(),
        Obstacle::Crowd(crowd) => {
            [links(&crowd.members.cells, Status::Dropped), links(&crowd.neighbours.cells, Status::Taken)].concat()
        }
        _ => Vec::new(),
    }
}

struct History<'a> {
    residual: &'a Residual<'a>,
    deductions: Vec<CausedFact>,
    /// Each edge was decided by the deduction with this index.
    decided_at: Vec<usize>,
}

impl<'a> History<'a> {
    fn of(residual: &'a Residual) -> Option<Self> {
        let deductions = Vec::from_iter(residual.state.deductions());
        let mut decided_at = filled(usize::MAX, residual.graph.edges.len(), residual.control).ok()?;
        for (time, deduction) in deductions.iter().enumerate() {
            if let Fact::Take(edge) | Fact::Drop(edge) = deduction.fact {
                decided_at[edge as usize] = time;
            }
        }
        Some(Self { residual, deductions, decided_at })
    }

    fn times(&self, links: impl Iterator<Item = Link>) -> Vec<usize> {
        links.map(|link| self.decided_at[link.edge as usize]).collect()
    }

    /// A node's edges that had this status before that time.
    fn before(&self, time: usize, node: Node, status: Status) -> impl Iterator<Item = Link> {
        let links = self.residual.graph.links(node).iter().copied();
        links.filter(move |link| {
            self.decided_at[link.edge as usize] < time && self.residual.state.status(link.edge) == status
        })
    }

    /// An edge is dropped at a node that has two others, or that ends the path which it would close.
    fn premises_of_drop(&self, time: usize, node: Node) -> Vec<Link> {
        let mut path = Vec::from_iter(self.before(time, node, Status::Taken));
        if let [mut last] = path[..] {
            while let Some(next) = self.before(time, last.to, Status::Taken).find(|link| link.edge != last.edge) {
                path.push(next);
                last = next;
            }
        }
        path
    }
}
