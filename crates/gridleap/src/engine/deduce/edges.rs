//! Rules about edges, which hold for any Hamiltonian cycle. The first three are Rubin's (1974).

use super::state::{Conflict, Fact, State, Status};
use crate::Control;
use crate::engine::graph::{Edge, Flow, Graph, Link, NONE, Saturation, articulation};

/// A node with two edges taken drops its others.
#[inline]
pub(super) fn two_leaps_taken(state: &mut State, graph: &Graph) -> Result<(), Conflict> {
    while let Some(node) = state.agenda.full.pop() {
        for link in graph.links(node) {
            if state.options(node) == 0 {
                break;
            }
            if state.is_open(link.edge) {
                state.drop(graph, link.edge, node);
            }
        }
    }
    Ok(())
}

/// The edge between the two ends of a path is dropped, unless the path holds every node.
#[inline]
pub(super) fn no_subtour(state: &mut State, graph: &Graph) -> Result<(), Conflict> {
    while let Some(end) = state.agenda.path_ends.pop() {
        let closing = state.subtour_mate(end).and_then(|mate| graph.edge_between(end, mate));
        if let Some(edge) = closing.filter(|&edge| state.is_open(edge)) {
            state.drop(graph, edge, end);
        }
    }
    Ok(())
}

/// A node with two edges left takes both, and one with fewer is a conflict. This takes one edge at a
/// time, so that the easier rules have seen each before the next.
#[inline]
pub(super) fn two_leaps_left(state: &mut State, graph: &Graph) -> Result<(), Conflict> {
    while let Some(&node) = state.agenda.tight.front() {
        if state.options(node) < state.need(node) {
            return Err(Conflict(node));
        }
        if state.need(node) > 0
            && let Some(&link) = graph.links(node).iter().find(|link| state.is_open(link.edge))
        {
            return state.add(graph, Fact::Take(link.edge), node);
        }
        state.agenda.tight.pop_front();
    }
    Ok(())
}

/// An edge and its image are taken or dropped together.
#[inline]
pub(super) fn same_when_turned(state: &mut State, graph: &Graph) -> Result<(), Conflict> {
    while !state.images.is_empty()
        && let Some(fact) = state.fact_after(state.agenda.unmirrored)
    {
        state.agenda.unmirrored += 1;
        if let Fact::Take(edge) | Fact::Drop(edge) = fact {
            mirror(state, graph, edge)?;
        }
    }
    Ok(())
}

/// Gives an edge's images its status, and drops an edge that lacks one.
pub(super) fn mirror(state: &mut State, graph: &Graph, edge: Edge) -> Result<(), Conflict> {
    for symmetry in 0..state.images.len() {
        let fact = match (state.images[symmetry][edge as usize], state.status(edge)) {
            (NONE, _) => Fact::Drop(edge),
            (image, Status::Taken) => Fact::Take(image),
            (image, Status::Dropped) => Fact::Drop(image),
            (_, Status::Open) => continue,
        };
        state.add(graph, fact, graph.edges[edge as usize][0])?;
    }
    Ok(())
}

/// A node that parts the live edges is a conflict.
pub(super) fn no_bottleneck(state: &mut State, graph: &Graph, control: &Control) -> Result<(), Conflict> {
    if graph.is_whole_board()
        && let Ok(Some(separation)) = articulation::separation(graph, |link| state.is_live(link.edge), control)
    {
        return Err(Conflict(separation.nodes[0]));
    }
    Ok(())
}

/// Without its dummies an open tour is a path, which has an end in each leaf of the block-cut tree. Three are a conflict.
pub(crate) fn no_third_pocket(state: &State, graph: &Graph, control: &Control) -> Result<(), Conflict> {
    let is_leap = |link: Link| state.is_live(link.edge) && !graph.is_dummy(link.to);
    let leaves_from = |root| articulation::leaf_blocks(graph, root, is_leap, control).unwrap_or_default();
    // The leaf that holds the root is not listed, so the second search begins in a leaf, and two more are too many.
    if graph.is_whole_board()
        && !graph.dummies().is_empty()
        && let Some(first) = leaves_from(0).first()
        && leaves_from(first.nodes[0]).len() >= 2
    {
        return Err(Conflict(first.articulation));
    }
    Ok(())
}

/// A set with too few neighbours is a conflict, and one with just enough decides edges.
pub(super) fn enough_neighbours(
    state: &mut State,
    graph: &Graph,
    flow: &mut Flow,
    control: &Control,
) -> Result<(), Conflict> {
    let senders = graph.nodes().filter(|&node| !graph.is_boundary(node));
    let Ok(saturation) = flow.saturate(graph, state, senders, control) else { return Ok(()) };
    if let Saturation::Blocked(set) = saturation {
        return Err(Conflict(set[0]));
    }
    if graph.is_whole_board()
        && let Ok(edges) = flow.constant_edges(graph, state, control)
    {
        for (done, (edge, is_taken)) in edges.into_iter().enumerate() {
            let Ok(()) = control.check_at_step(done) else { break };
            let fact = if is_taken { Fact::Take(edge) } else { Fact::Drop(edge) };
            state.add(graph, fact, graph.edges[edge as usize][0])?;
        }
    }
    Ok(())
}
