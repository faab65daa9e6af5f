//! The tree search that suits a graph's model, for going through all its cycles.

use super::numbering::Numbering;
use super::{Branch, Instance, Progress, TreeSearch};
use crate::Control;
use crate::engine::deduce::State;
use crate::engine::graph::{Cycle, Graph, Model, Node};
use crate::engine::random::Rng;

/// Above this many nodes a search that lacks flows and cuts can be lost for ages between tours.
const EASILY_LOST: usize = 150;

// There is one to a thread, and a box would only slow each step.
#[allow(clippy::large_enum_variant)]
#[derive(Clone)]
pub(crate) enum Enumerator {
    Edges(Branch),
    Positions(Numbering),
}

impl Enumerator {
    /// With a `first` cycle, the search begins among cycles rather than on the way to them.
    pub(crate) fn new(instance: &Instance, first: Option<&[Node]>) -> Self {
        Self::from_state(&instance.graph, instance.state().clone(), first)
    }

    pub(crate) fn from_state(graph: &Graph, state: State, first: Option<&[Node]>) -> Self {
        let mut enumerator = match graph.model {
            Model::Positions => Self::Positions(Numbering::new(graph, state)),
            Model::Edges if graph.len() > EASILY_LOST || !graph.order.is_empty() => {
                Self::Edges(Branch::thorough(graph, state))
            }
            Model::Edges => Self::Edges(Branch::light(graph, state)),
        };
        match (&mut enumerator, first) {
            (Self::Edges(search), Some(cycle)) => search.follow(graph, cycle),
            (Self::Positions(search), Some(cycle)) => search.follow(graph, cycle),
            (_, None) => {}
        }
        enumerator
    }
}

impl TreeSearch for Enumerator {
    #[inline]
    fn advance(&mut self, graph: &Graph, control: &Control) -> Progress {
        match self {
            Self::Edges(search) => search.advance(graph, control),
            Self::Positions(search) => search.advance(graph, control),
        }
    }

    fn cycle(&self, graph: &Graph) -> Cycle {
        match self {
            Self::Edges(search) => search.cycle(graph),
            Self::Positions(search) => search.cycle(graph),
        }
    }

    fn split(&mut self, graph: &Graph) -> Option<Self> {
        match self {
            Self::Edges(search) => search.split(graph).map(Self::Edges),
            Self::Positions(search) => search.split(graph).map(Self::Positions),
        }
    }

    fn restart(&mut self, graph: &Graph, rng: &mut Rng) {
        match self {
            Self::Edges(search) => search.restart(graph, rng),
            Self::Positions(search) => search.restart(graph, rng),
        }
    }
}
