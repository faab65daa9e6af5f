//! A problem made ready for the engines: its graph, and what the rules find before any guess.

use std::sync::OnceLock;

use crate::Control;
use crate::engine::deduce::{self, Conflict, State};
use crate::engine::graph::{Flow, Graph, Model};
use crate::engine::model::Problem;
use crate::engine::proof;
use crate::engine::reason::{Halt, Obstacle};

/// On a smaller graph, a search runs into a third pocket sooner than a rule would find it.
const MOST_NODES_WITHOUT_POCKET_RULE: usize = 150;

pub(crate) struct Instance {
    pub graph: Graph,
    propagated: State,
    tightened: OnceLock<State>,
}

impl Instance {
    /// The problem must have at least two cells, and have passed `proof::at_once`.
    pub(crate) fn new(problem: &Problem, control: &Control) -> Result<Self, Halt> {
        let instance = Self::of(proof::graph(problem, control)?, control)?;
        proof::crossing::of_legs(problem, control)?;
        instance.with_symmetry_of(problem, control)
    }

    pub(crate) fn of(graph: Graph, control: &Control) -> Result<Self, Halt> {
        Self { propagated: State::new(&graph, control)?, graph, tightened: OnceLock::new() }.settled(control)
    }

    pub(crate) fn with_symmetry_of(mut self, problem: &Problem, control: &Control) -> Result<Self, Halt> {
        let Some(symmetry) = problem.symmetry else { return Ok(self) };
        deduce::add_symmetry(&mut self.propagated, &self.graph, |cell| symmetry.turn(problem.size(), cell), control)?
            .map_err(|conflict| self.obstacle(conflict))?;
        self.settled(control)
    }

    fn settled(mut self, control: &Control) -> Result<Self, Halt> {
        deduce::settle(&mut self.propagated, &self.graph, control)?.map_err(|conflict| self.obstacle(conflict))?;
        self.propagated.commit();
        Ok(self)
    }

    fn obstacle(&self, Conflict(node): Conflict) -> Obstacle {
        Obstacle::Deduced(self.graph.cell(node))
    }

    /// Tells whether any Hamiltonian cycle through its taken edges is a tour.
    pub(crate) fn is_plain(&self) -> bool {
        self.graph.model == Model::Edges && self.graph.order.is_empty() && self.propagated.images.is_empty()
    }

    /// Tells whether it has no order, no joins and no symmetry.
    pub(crate) fn has_only_steps(&self) -> bool {
        self.graph.order.is_empty() && !self.graph.has_joins && self.propagated.images.is_empty()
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
        let mut state = self.propagated.try_clone(control)?;
        if self.graph.len() > MOST_NODES_WITHOUT_POCKET_RULE {
            deduce::no_third_pocket(&state, &self.graph, control).map_err(|conflict| self.obstacle(conflict))?;
        }
        let mut flow = Flow::default();
        loop {
            deduce::by_flows_and_cuts(&mut state, &self.graph, &mut flow, control)
                .map_err(|conflict| self.obstacle(conflict))?;
            control.check()?;
            if state.checkpoint() == 0 {
                return Ok(self.tightened.get_or_init(|| state));
            }
            state.commit();
        }
    }
}
