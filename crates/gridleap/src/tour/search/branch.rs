//! Complete search over edges: take one and follow up, then drop it and follow up.
//!
//! The search keeps its own stack, so it can stop at a loop or at a budget and go on later. It
//! branches at the node with the fewest options for the trouble that it has caused so far.

use std::sync::Arc;

use super::{Progress, Search};
use crate::Control;
use crate::tour::graph::{DeadEnd, Edge, Flow, Graph, Node, Partial, State, cut_node};

#[derive(Clone)]
struct Choice {
    edge: Edge,
    moment: usize,
    dropped: bool,
}

#[derive(Clone)]
pub(crate) struct Branch {
    partial: Partial,
    /// Present where each choice is also followed up by flows and cuts, at the cost of a pass.
    flow: Option<Flow>,
    /// Where only symmetric loops are wanted: for each edge, the edge that must go with it.
    images: Option<Arc<[Edge]>>,
    choices: Vec<Choice>,
    trouble: Vec<u32>,
    /// Whether the present state has been dealt with, so that the next thing is to go back.
    spent: bool,
}

impl Branch {
    /// Forced edges only: the fastest way through a tree that is full of tours.
    pub(crate) fn light(graph: &Graph, partial: Partial) -> Self {
        Self { partial, flow: None, images: None, choices: Vec::new(), trouble: vec![1; graph.len()], spent: false }
    }

    pub(crate) fn thorough(graph: &Graph, partial: Partial) -> Self {
        Self { flow: Some(Flow::new(graph)), ..Self::light(graph, partial) }
    }

    /// Keeps to the loops that hold each edge together with its image.
    pub(crate) fn symmetric(graph: &Graph, partial: Partial, images: Arc<[Edge]>) -> Self {
        let mut branch = Self { images: Some(images), ..Self::light(graph, partial.clone()) };
        let mut decided = (0..graph.edges.len() as Edge).filter(|&edge| !partial.is_open(edge));
        let outcome =
            decided.try_for_each(|edge| branch.decide(graph, branch.image(edge), partial.state(edge) == State::Taken));
        branch.note(outcome);
        branch
    }

    fn image(&self, edge: Edge) -> Edge {
        self.images.as_ref().map_or(edge, |images| images[edge as usize])
    }

    fn decide(&mut self, graph: &Graph, edge: Edge, take: bool) -> Result<(), DeadEnd> {
        let mut moment = self.partial.moment();
        self.partial.decide(graph, edge, take)?;
        while let Some(edge) = self.images.as_ref().and_then(|_| self.partial.decided_at(moment)) {
            self.partial.decide(graph, self.image(edge), self.partial.state(edge) == State::Taken)?;
            moment += 1;
        }
        Ok(())
    }

    /// Makes a known ring the first that the search meets.
    pub(crate) fn follow(&mut self, graph: &Graph, ring: &[Node]) {
        for edge in ring.windows(2).filter_map(|pair| graph.edge_between(pair[0], pair[1])) {
            if self.partial.is_open(edge) {
                self.take(graph, edge);
            }
        }
    }

    /// Goes back to the top, keeping what it has learnt of where the trouble is.
    pub(super) fn restart(&mut self, graph: &Graph) {
        // A first choice that has been dropped is dropped for good.
        if let Some(first_open) = self.choices.iter().position(|choice| !choice.dropped) {
            self.partial.undo(graph, self.choices[first_open].moment);
            self.choices.truncate(first_open);
            self.spent = false;
        }
    }

    fn take(&mut self, graph: &Graph, edge: Edge) {
        self.choices.push(Choice { edge, moment: self.partial.moment(), dropped: false });
        let outcome = self.decide(graph, edge, true);
        self.note(outcome);
    }

    fn note(&mut self, outcome: Result<(), DeadEnd>) {
        self.spent = outcome.is_err();
        if let Err(DeadEnd(node)) = outcome {
            self.trouble[node as usize] = self.trouble[node as usize].saturating_add(1);
        }
    }

    /// Turns to the latest choice that has another side; false if there is none.
    fn go_back(&mut self, graph: &Graph) -> bool {
        while self.choices.pop_if(|choice| choice.dropped).is_some() {}
        let Some(choice) = self.choices.last_mut() else { return false };
        choice.dropped = true;
        let edge = choice.edge;
        self.partial.undo(graph, choice.moment);
        let outcome = self.decide(graph, edge, false);
        self.note(outcome);
        true
    }

    fn choose(&self, graph: &Graph) -> Option<Edge> {
        let (partial, mut best) = (&self.partial, (0, 1, 0));
        for node in graph.nodes().filter(|&node| partial.need(node) > 0 && !graph.optional.contains(node as usize)) {
            let options = u64::from(partial.options(node));
            let ways = if partial.need(node) == 1 { options } else { options * (options - 1) / 2 + 1 };
            let trouble = if self.flow.is_some() { u64::from(self.trouble[node as usize]) } else { 1 };
            if u128::from(ways) * u128::from(best.2) < u128::from(best.1) * u128::from(trouble) {
                best = (node, ways, trouble);
                if ways == 2 && self.flow.is_none() {
                    break;
                }
            }
        }
        let links = partial.open_links(graph, best.0).filter(|_| best.2 > 0);
        links.min_by_key(|link| partial.options(link.to)).map(|link| link.edge)
    }
}

/// Follows up a state by flows and cuts.
pub(super) fn prune(graph: &Graph, partial: &mut Partial, flow: &mut Flow, control: &Control) -> Result<(), DeadEnd> {
    flow.filter(graph, partial, control)?;
    match graph.optional.is_empty().then(|| cut_node(graph, partial)).flatten() {
        Some((_, stranded)) => Err(DeadEnd(stranded)),
        None => Ok(()),
    }
}

impl Search for Branch {
    fn advance(&mut self, graph: &Graph, control: &Control) -> Progress {
        if self.spent {
            return if self.go_back(graph) { Progress::Working } else { Progress::Exhausted };
        }
        if let Some(flow) = self.flow.as_mut().filter(|_| !self.partial.is_complete()) {
            let outcome = prune(graph, &mut self.partial, flow, control);
            self.note(outcome);
            if self.spent {
                return Progress::Working;
            }
        }
        match if self.partial.is_complete() { None } else { self.choose(graph) } {
            Some(edge) => {
                self.take(graph, edge);
                Progress::Working
            }
            None => {
                self.spent = true;
                Progress::Found
            }
        }
    }

    fn ring(&self, graph: &Graph) -> Vec<Node> {
        graph.ring(|node| self.partial.neighbours(graph, node))
    }

    fn split(&mut self, graph: &Graph) -> Option<Self> {
        let shallowest = self.choices.iter().position(|choice| !choice.dropped)?;
        let mut other = self.clone();
        other.choices.truncate(shallowest + 1);
        other.go_back(graph);
        self.choices[shallowest].dropped = true;
        Some(other)
    }
}
