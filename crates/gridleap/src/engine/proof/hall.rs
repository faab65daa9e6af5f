//! A set of cells that needs more leaps than it can get, in a form that can be counted by hand.
//!
//! ```text
//! A N A     The wazir's three cells A need six leaps in a closed tour. They have no others than
//! N A N     to the cells N. If just two of those were left, with two leaps each, four would be
//!           all that they could get.
//! ```
//!
//! A flow that fails gives such a set. Members that the others lean on are taken out of it, and then
//! any that the argument can do without.

use std::collections::{BTreeMap, BTreeSet};

use super::residual::Residual;
use crate::engine::deduce::Status;
use crate::engine::graph::{Flow, Node, Pacer, Saturation};
use crate::engine::reason::{Crowd, Group, Obstacle};

/// Trying to leave out each member costs the square of their number, and a larger set stays too large to read.
const MOST_TO_SHRINK: usize = 300;

pub(super) fn find(residual: &Residual) -> Option<Obstacle> {
    let Residual { graph, state, control, .. } = *residual;
    let Ok(Saturation::Blocked(reached)) = Flow::default().saturate(graph, state, residual.nodes(), control) else {
        return None;
    };
    let mut pacer = Pacer::new(control);
    let mut members = BTreeSet::new();
    members.extend(reached.into_iter().take_while(|_| pacer.goes_on()));
    let arrivals = arrivals(residual, &members)?;
    members.retain(|node| !pacer.goes_on() || arrivals.get(node).is_none_or(|&leaps| leaps <= state.need(*node)));
    pacer.outcome().ok()?;

    let mut best = count(residual, &members).filter(Crowd::is_short)?;
    if arrivals.len() <= MOST_TO_SHRINK {
        for node in members.clone() {
            members.remove(&node);
            match count(residual, &members)? {
                smaller if smaller.is_short() => best = smaller,
                _ => _ = members.insert(node),
            }
        }
    }
    Some(Obstacle::Crowd(Box::new(best)))
}

/// Counts the open leaps that each node has to the members, unless the control stops the work.
fn arrivals(residual: &Residual, members: &BTreeSet<Node>) -> Option<BTreeMap<Node, u32>> {
    let mut pacer = Pacer::new(residual.control);
    let mut arrivals = BTreeMap::new();
    for link in members.iter().flat_map(|&node| residual.open_leaps(node)) {
        pacer.tick().ok()?;
        *arrivals.entry(link.to).or_insert(0) += 1;
    }
    Some(arrivals)
}

/// Counts the leaps that the members need and can get, unless the control stops the work.
fn count(residual: &Residual, members: &BTreeSet<Node>) -> Option<Crowd> {
    let mut pacer = Pacer::new(residual.control);
    let state = residual.state;
    let mut neighbours = arrivals(residual, members)?;
    neighbours
        .retain(|node, &mut leaps| !pacer.goes_on() || leaps >= state.need(*node).max(2) && !members.contains(node));
    let mut other_leaps = Vec::new();
    let mut settled = 0;
    for &node in members {
        pacer.tick().ok()?;
        for link in residual.leaps(node) {
            if state.status(link.edge) == Status::Taken {
                settled += 1;
            } else if !neighbours.contains_key(&link.to) {
                other_leaps.push([node, link.to].map(|node| residual.cell(node)));
            }
        }
    }
    let group = |nodes: Vec<Node>| Group { count: nodes.len() as u64, cells: residual.cells(&nodes), lines: None };
    Some(Crowd {
        members: group(members.iter().copied().collect()),
        ends: (residual.spare_ends() + members.iter().filter(|&&node| residual.is_end(node)).count()) as u64,
        settled,
        capacity: neighbours.keys().map(|&node| u128::from(state.need(node))).sum(),
        neighbours: group(neighbours.into_keys().collect()),
        kept: 0,
        other_leaps,
    })
}
