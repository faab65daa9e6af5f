//! The tree search that suits a graph's model, for going through all its cycles.

use super::numbering::Numbering;
use super::{Branch, Instance, Progress, TreeSearch};
use crate::engine::deduce::State;
use crate::engine::graph::{Cycle, Graph, Model, Node};
use crate::engine::random::Rng;
use crate::{Control, Undecided};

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
    pub(crate) fn new(instance: &Instance) -> Self {
        Self::from_state(&instance.graph, instance.state().clone())
    }

    pub(crate) fn from_state(graph: &Graph, state: State) -> Self {
        match graph.model {
            Model::Positions => Self::Positions(Numbering::new(graph, state)),
            Model::Edges if graph.len() > EASILY_LOST || !graph.order.is_empty() => {
                Self::Edges(Branch::thorough(graph, state))
            }
            Model::Edges => Self::Edges(Branch::light(graph, state)),
        }
    }

    /// Makes a new search meet a known cycle first, so that it begins among cycles rather than on the way to them.
    pub(crate) fn follow(&mut self, graph: &Graph, cycle: &[Node], control: &Control) -> Result<(), Undecided> {
        match self {
            Self::Edges(search) => search.follow(graph, cycle, control),
            Self::Positions(search) => search.follow(graph, cycle, control),
        }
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
