//! Complete search over edges: take one and propagate, then drop it and propagate.
//!
//! It branches at the node with the fewest ways to get its edges, over the conflicts that have shown
//! there so far. That is dom/wdeg (Boussemart, Hemery, Lecoutre and Sais, 2004).

use super::{Progress, TreeSearch};
use crate::engine::deduce::{self, Checkpoint, Conflict, Fact, State};
use crate::engine::graph::{Adjacency, Cycle, Demands, Edge, Flow, Graph, Node};
use crate::engine::random::Rng;
use crate::{Control, Undecided};

#[derive(Clone)]
struct Decision {
    edge: Edge,
    checkpoint: Checkpoint,
    /// This is set once the second branch, which drops the edge, has been begun or handed over.
    is_last_branch: bool,
}

#[derive(Clone)]
pub(crate) struct Branch {
    state: State,
    /// With a flow, the global rules run at each step too, at the cost of a pass.
    flow: Option<Flow>,
    decisions: Vec<Decision>,
    /// A node weighs one more than its conflicts.
    weights: Vec<u32>,
    must_backtrack: bool,
}

impl Branch {
    /// Starts a search without flows and cuts, which is the fastest way through a tree that is full of tours.
    pub(crate) fn light(graph: &Graph, state: State) -> Self {
        let weights = vec![1; graph.len()];
        Self { state, flow: None, decisions: Vec::new(), weights, must_backtrack: false }
    }

    pub(crate) fn thorough(graph: &Graph, state: State) -> Self {
        Self { flow: Some(Flow::default()), ..Self::light(graph, state) }
    }

    /// Makes a known cycle the first that the search meets.
    pub(super) fn follow(&mut self, graph: &Graph, cycle: &[Node], control: &Control) -> Result<(), Undecided> {
        for (done, pair) in cycle.windows(2).enumerate() {
            control.check_at_step(done)?;
            if let Some(edge) = graph.edge_between(pair[0], pair[1])
                && self.state.is_open(edge)
            {
                self.decide(graph, edge);
            }
        }
        Ok(())
    }

    fn decide(&mut self, graph: &Graph, edge: Edge) {
        self.decisions.push(Decision { edge, checkpoint: self.state.checkpoint(), is_last_branch: false });
        let outcome = deduce::assume(&mut self.state, graph, Fact::Take(edge));
        self.note(outcome);
    }

    fn note(&mut self, outcome: Result<(), Conflict>) {
        self.must_backtrack = outcome.is_err();
        if let Err(Conflict(node)) = outcome {
            self.weights[node as usize] = self.weights[node as usize].saturating_add(1);
        }
    }

    /// Turns to the latest decision that has another branch; false if there is none.
    fn backtrack(&mut self, graph: &Graph) -> bool {
        while self.decisions.pop_if(|decision| decision.is_last_branch).is_some() {}
        let Some(decision) = self.decisions.last_mut() else { return false };
        decision.is_last_branch = true;
        let edge = decision.edge;
        self.state.undo(graph, decision.checkpoint);
        let outcome = deduce::assume(&mut self.state, graph, Fact::Drop(edge));
        self.note(outcome);
        true
    }

    fn shallowest_with_two_branches(&self) -> Option<usize> {
        self.decisions.iter().position(|decision| !decision.is_last_branch)
    }
}

/// Picks the edge to branch on, unless the cycle is whole. It leads to the neighbour with the fewest options.
#[inline]
pub(crate) fn choose_edge(graph: &Adjacency, demands: &impl Demands, weights: Option<&[u32]>) -> Option<Edge> {
    let node = most_constrained(graph, demands, weights)?;
    let open = graph.links(node).iter().filter(|link| demands.is_open(link.edge));
    Some(open.min_by_key(|link| demands.options(graph, link.to))?.edge)
}

#[inline]
fn most_constrained(graph: &Adjacency, demands: &impl Demands, weights: Option<&[u32]>) -> Option<Node> {
    let mut best = None;
    // A fraction that is above any other.
    let mut best_ways = 1;
    let mut best_weight = 0;
    for node in graph.nodes().filter(|&node| demands.need(node) > 0) {
        let options = u128::from(demands.options(graph, node));
        // The 1 prefers the end of a path to an untouched node with as many ways.
        let ways = if demands.need(node) == 1 { options } else { options * (options - 1) / 2 + 1 };
        let weight = weights.map_or(1, |weights| u128::from(weights[node as usize]));
        if ways * best_weight < best_ways * weight {
            best = Some(node);
            best_ways = ways;
            best_weight = weight;
            if ways == 2 && weights.is_none() {
                break;
            }
        }
    }
    best
}

impl TreeSearch for Branch {
    fn advance(&mut self, graph: &Graph, control: &Control) -> Progress {
        if self.must_backtrack {
            return if self.backtrack(graph) { Progress::Working } else { Progress::Exhausted };
        }
        if !self.state.has_all_edges() {
            let outcome = match &mut self.flow {
                Some(flow) => deduce::by_flows_and_cuts(&mut self.state, graph, flow, control),
                None => deduce::by_order(&mut self.state, graph, control),
            };
            self.note(outcome);
            if self.must_backtrack {
                return Progress::Working;
            }
        }
        // Listing meets conflicts everywhere alike, and is better off with the first good node.
        let weights = self.flow.as_ref().map(|_| &self.weights[..]);
        let edge = if self.state.has_all_edges() { None } else { choose_edge(graph, &self.state, weights) };
        let Some(edge) = edge else {
            self.must_backtrack = true;
            return if self.state.keeps_order(graph) { Progress::Found } else { Progress::Working };
        };
        self.decide(graph, edge);
        Progress::Working
    }

    fn cycle(&self, graph: &Graph) -> Cycle {
        self.state.cycle(graph)
    }

    fn split(&mut self, graph: &Graph) -> Option<Self> {
        let shallowest = self.shallowest_with_two_branches()?;
        let mut other = self.clone();
        other.decisions.truncate(shallowest + 1);
        other.backtrack(graph);
        self.decisions[shallowest].is_last_branch = true;
        Some(other)
    }

    /// An edge that has been dropped at the root stays dropped.
    fn restart(&mut self, graph: &Graph, _: &mut Rng) {
        if let Some(shallowest) = self.shallowest_with_two_branches() {
            self.state.undo(graph, self.decisions[shallowest].checkpoint);
            self.decisions.truncate(shallowest);
            self.must_backtrack = false;
        }
    }
}
