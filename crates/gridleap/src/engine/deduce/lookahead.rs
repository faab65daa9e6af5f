//! Rules that look at what a choice would lead to.

use super::gaps::{GapReach, Survey};
use super::graded::Deducer;
use super::names::{Level, RuleName};
use super::rules::suppose;
use super::state::{CausedFact, Conflict, Fact, State};
use crate::Control;
use crate::engine::graph::{BreadthFirst, Clue, Edge, Graph, Model, NONE, Node};
use crate::engine::random::Rng;

/// A region with just two edges to the rest takes both.
pub(super) fn two_doors(state: &mut State, graph: &Graph, _: &Control) -> Result<(), Conflict> {
    if let Some(doors) = doors(state, graph) {
        for edge in doors.edges {
            state.add(graph, Fact::Take(edge), graph.edges[edge as usize][0])?;
        }
    }
    Ok(())
}

/// Two edges, not both taken, without which a region is cut off.
pub(crate) struct Doors {
    pub edges: [Edge; 2],
    pub region: Vec<Node>,
}

/// Each edge outside a spanning tree gets a random label, and each edge in it the bitwise sum of those that
/// close cycles through it. The edges of a cut have equal labels (Pritchard and Thurimella, 2011).
pub(crate) fn doors(state: &State, graph: &Graph) -> Option<Doors> {
    let root = graph.len() as Node - 1;
    let tree = BreadthFirst::whole(graph.len(), root, |node| state.live_links(graph, node).map(|link| link.to));
    let mut to_parent = vec![None; graph.len()];
    let mut labels = vec![None; graph.edges.len()];
    for &node in tree.reached() {
        to_parent[node as usize] =
            state.live_links(graph, node).find(|link| tree.distance(link.to) < tree.distance(node));
        labels[to_parent[node as usize]?.edge as usize] = Some(0);
    }
    let rng = &mut Rng::new(0);
    let mut sums = vec![0; graph.len()];
    for edge in graph.edge_ids().filter(|&edge| state.is_live(edge)) {
        let label = *labels[edge as usize].get_or_insert_with(|| rng.bits());
        for &node in &graph.edges[edge as usize] {
            sums[node as usize] ^= label;
        }
    }
    for &node in tree.reached().iter().rev() {
        let link = to_parent[node as usize]?;
        labels[link.edge as usize] = Some(sums[node as usize]);
        sums[link.to as usize] ^= sums[node as usize];
    }
    let mut labelled = Vec::from_iter(labels.into_iter().zip(0..).filter_map(|(label, edge)| Some((label?, edge))));
    labelled.sort_unstable();
    let pairs = labelled.windows(2).filter(|pair| pair[0].0 == pair[1].0).map(|pair| [pair[0].1, pair[1].1]);
    // Labels can also be equal by chance, so the cut is checked.
    pairs.filter(|edges| edges.iter().any(|&edge| state.is_open(edge))).find_map(|edges| {
        let onward =
            |node| state.live_links(graph, node).filter(|link| !edges.contains(&link.edge)).map(|link| link.to);
        let tree = BreadthFirst::whole(graph.len(), root, onward);
        let (inside, outside): (Vec<Node>, Vec<Node>) = graph.nodes().partition(|&node| tree.distance(node) == NONE);
        (!inside.is_empty())
            .then_some(Doors { edges, region: if inside.len() <= outside.len() { inside } else { outside } })
    })
}

/// Of two choices, one leads by easy and medium rules to a conflict, so the other holds.
pub(super) fn what_if(state: &mut State, graph: &Graph, control: &Control) -> Result<(), Conflict> {
    let Some(refutation) = refutations(state, graph, control).next() else { return Ok(()) };
    state.rule = Some(RuleName::WhatIf);
    state.add(graph, refutation.instead, refutation.conflict)
}

pub(crate) struct Refutation {
    pub supposed: Fact,
    pub instead: Fact,
    /// These facts follow from the supposed one. They are listed only if the state keeps causes.
    pub consequences: Vec<CausedFact>,
    /// Where the conflict shows, and to which rule.
    pub conflict: Node,
    pub rule: Option<RuleName>,
}

pub(crate) fn refutations<'a>(
    state: &'a mut State,
    graph: &'a Graph,
    control: &'a Control,
) -> impl Iterator<Item = Refutation> + 'a {
    let mut deducer = Deducer::new(graph, control);
    let choices = dilemmas(state, graph, control).into_iter().flat_map(|[a, b]| [[a, b], [b, a]]);
    choices.take_while(|_| !control.has_stopped()).filter_map(move |[supposed, instead]| {
        let checkpoint = state.checkpoint();
        let outcome = suppose(state, graph, supposed).and_then(|()| deducer.close(state, Level::Medium));
        let refutation = outcome.err().map(|Conflict(conflict)| Refutation {
            supposed,
            instead,
            consequences: state.deductions_from(checkpoint + 1).collect(),
            conflict,
            rule: state.rule,
        });
        state.undo(graph, checkpoint);
        refutation
    })
}

/// Pairs of facts of which one must hold: a step with two cells left, or an edge of a node that has one to spare.
fn dilemmas(state: &State, graph: &Graph, control: &Control) -> Vec<[Fact; 2]> {
    if graph.model == Model::Edges {
        let has_one_to_spare = |&node: &Node| state.options(node) == state.need(node) + 1;
        let edges = graph
            .edge_ids()
            .filter(|&edge| state.is_open(edge) && graph.edges[edge as usize].iter().any(has_one_to_spare));
        return edges.map(|edge| [Fact::Take(edge), Fact::Drop(edge)]).collect();
    }
    let Ok(survey) = Survey::of(graph, state, &mut GapReach::new(graph), control) else { return Vec::new() };
    let pairs =
        survey.next_steps(graph).filter_map(|next| Some((next.position, <[Node; 2]>::try_from(next.candidates).ok()?)));
    pairs.map(|(position, nodes)| nodes.map(|node| Fact::Place(Clue { position, node }))).collect()
}
