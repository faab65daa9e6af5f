//! Rules about positions, for the gaps between given steps.

use super::gaps::Survey;
use super::state::{Conflict, Fact, State};
use crate::engine::graph::{Clue, Graph, Node};

/// A placed node with one unplaced neighbour has its next step there. This follows such chains to their ends.
pub(super) fn only_way_on(state: &mut State, graph: &Graph) -> Result<(), Conflict> {
    for first in graph.nodes() {
        for direction in 0..2 {
            let mut position = first;
            while let Some(node) = state.node_at(position) {
                position = graph.beside(position)[direction];
                if state.node_at(position).is_some() {
                    break;
                }
                let Some(next) = only_unplaced_neighbour(state, graph, node)? else { break };
                state.add(graph, Fact::Place(Clue { position, node: next }), node)?;
            }
        }
    }
    Ok(())
}

/// If the node has an edge to one, and needs no other, that one counts as the only one.
fn only_unplaced_neighbour(state: &State, graph: &Graph, node: Node) -> Result<Option<Node>, Conflict> {
    let is_open = |next: Node| graph.edge_between(node, next).is_some_and(|edge| state.is_open(edge));
    let mut onward = state.unplaced_neighbours(graph, node).filter(|&next| state.need(node) > 0 || !is_open(next));
    let first = onward.next().ok_or(Conflict(node))?;
    Ok(onward.next().is_none().then_some(first))
}

/// A gap that reaches too few nodes is a conflict; so is a node that none reaches, and a gap that
/// alone reaches more than it has room for.
pub(super) fn gaps_fit(state: &mut State, graph: &Graph, survey: &Survey) -> Result<(), Conflict> {
    if let Some(short) = survey.short_gap() {
        return Err(Conflict(short.from.node));
    }
    let mut room = Vec::from_iter(survey.gaps.iter().map(|measured| measured.gap.leaps - 1));
    for node in graph.nodes().filter(|&node| state.position_of(node).is_none()) {
        let uses = survey.uses[node as usize];
        match uses.count {
            0 => return Err(Conflict(node)),
            1 => room[uses.gap as usize] = room[uses.gap as usize].checked_sub(1).ok_or(Conflict(node))?,
            _ => {}
        }
    }
    Ok(())
}

/// A step next to a known one, with one node in reach, goes there.
pub(super) fn only_cell(state: &mut State, graph: &Graph, survey: &Survey) -> Result<(), Conflict> {
    for next in survey.next_steps(graph) {
        if let [node] = *next.candidates {
            state.add(graph, Fact::Place(Clue { position: next.position, node }), next.beside)?;
        }
    }
    Ok(())
}

/// A node that one step alone can reach gets that step.
pub(super) fn only_step(state: &mut State, graph: &Graph, survey: &Survey) -> Result<(), Conflict> {
    for (node, uses) in graph.nodes().zip(&survey.uses) {
        if let (1, Some(position)) = (uses.count, uses.position) {
            state.add(graph, Fact::Place(Clue { position, node }), node)?;
        }
    }
    Ok(())
}

/// A step in the middle of a gap, with one node in reach, goes there.
pub(super) fn only_place(state: &mut State, graph: &Graph, survey: &Survey) -> Result<(), Conflict> {
    for &clue in &survey.sole_candidates {
        state.add(graph, Fact::Place(clue), clue.node)?;
    }
    Ok(())
}

/// An edge that no gap can use is dropped, unless it joins known steps that follow each other.
pub(super) fn out_of_reach(state: &mut State, graph: &Graph, survey: &Survey) -> Result<(), Conflict> {
    for (edge, &[a, b]) in (0..).zip(&graph.edges) {
        if survey.usable[edge as usize] || !state.is_live(edge) {
            continue;
        }
        let positions = state.position_of(a).zip(state.position_of(b));
        if !positions.is_some_and(|(a, b)| graph.beside(a).contains(&b)) {
            state.add(graph, Fact::Drop(edge), a)?;
        }
    }
    Ok(())
}
