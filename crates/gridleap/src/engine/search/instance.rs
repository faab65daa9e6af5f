//! A problem made ready for the engines: its graph, and what the rules find before any guess.

use std::sync::OnceLock;

use crate::Control;
use crate::engine::deduce::{self, Conflict, State};
use crate::engine::graph::{Flow, Graph, Model};
use crate::engine::model::Problem;
use crate::engine::proof;
use crate::engine::reason::{Halt, Obstacle};

pub(crate) struct Instance {
    pub graph: Graph,
    propagated: State,
    tightened: OnceLock<State>,
}

impl Instance {
    /// The problem must have at least two cells, and have passed `proof::at_once`.
    pub(crate) fn new(problem: &Problem, control: &Control) -> Result<Self, Halt> {
        let instance = Self::of(proof::graph(problem, control)?)?;
        control.check()?;
        Ok(instance.with_symmetry_of(problem)?)
    }

    pub(crate) fn with_symmetry_of(mut self, problem: &Problem) -> Result<Self, Obstacle> {
        if let Some(symmetry) = problem.symmetry {
            let graph = &self.graph;
            let images = graph.edge_images(|cell| symmetry.turn(problem.size(), cell));
            deduce::impose_symmetry(&mut self.propagated, graph, images)
                .map_err(|Conflict(node)| Obstacle::Deduced(graph.cell(node)))?;
            self.propagated.commit();
        }
        Ok(self)
    }

    /// Tells whether any Hamiltonian cycle through its taken edges is a tour.
    pub(crate) fn is_plain(&self) -> bool {
        self.graph.model == Model::Edges && self.has_only_steps()
    }

    /// Tells whether it has no order and no symmetry.
    pub(crate) fn has_only_steps(&self) -> bool {
        self.graph.order.is_empty() && self.propagated.images.is_empty()
    }

    pub(crate) fn of(graph: Graph) -> Result<Self, Obstacle> {
        let mut propagated = State::new(&graph);
        deduce::propagate(&mut propagated, &graph).map_err(|Conflict(node)| Obstacle::Deduced(graph.cell(node)))?;
        propagated.commit();
        Ok(Self { graph, propagated, tightened: OnceLock::new() })
    }

    /// Returns all that the rules have found so far.
    pub(crate) fn state(&self) -> &State {
        self.tightened.get().unwrap_or(&self.propagated)
    }

    /// Also applies the global rules, once for all engines. That costs about as much as finding a
    /// tour where they are plenty, so it waits until an engine asks.
    pub(crate) fn tightened(&self, control: &Control) -> Result<&State, Halt> {
        if let Some(state) = self.tightened.get() {
            return Ok(state);
        }
        let graph = &self.graph;
        let mut state = self.propagated.try_clone(control)?;
        let mut flow = Flow::default();
        loop {
            deduce::by_flows_and_cuts(&mut state, graph, &mut flow, control)
                .map_err(|Conflict(node)| Obstacle::Deduced(graph.cell(node)))?;
            control.check()?;
            if state.checkpoint() == 0 {
                return Ok(self.tightened.get_or_init(|| state));
            }
            state.commit();
        }
    }
}
