//! The complete search that suits a graph, for going through all its loops.

use super::{Branch, Numbering, Progress, Search};
use crate::Control;
use crate::tour::graph::{Graph, Node, Partial};

/// Above this many nodes a search that lacks flows and cuts can be lost for ages between tours.
const EASILY_LOST: usize = 150;

#[derive(Clone)]
pub(crate) enum Lister {
    Edges(Branch),
    Places(Numbering),
}

impl Lister {
    /// With a `first` ring, the search begins among loops rather than on the way to them.
    pub(crate) fn new(graph: &Graph, partial: &Partial, first: Option<&[Node]>) -> Self {
        let partial = partial.clone();
        if graph.has_lengths_to_keep() {
            let mut numbering = Numbering::new(graph, partial);
            first.inspect(|ring| numbering.follow(graph, ring));
            return Self::Places(numbering);
        }
        let mut branch =
            if graph.len() > EASILY_LOST { Branch::thorough(graph, partial) } else { Branch::light(graph, partial) };
        first.inspect(|ring| branch.follow(graph, ring));
        Self::Edges(branch)
    }
}

impl Search for Lister {
    #[inline]
    fn advance(&mut self, graph: &Graph, control: &Control) -> Progress {
        match self {
            Self::Edges(search) => search.advance(graph, control),
            Self::Places(search) => search.advance(graph, control),
        }
    }

    fn ring(&self, graph: &Graph) -> Vec<Node> {
        match self {
            Self::Edges(search) => search.ring(graph),
            Self::Places(search) => search.ring(graph),
        }
    }

    fn split(&mut self, graph: &Graph) -> Option<Self> {
        match self {
            Self::Edges(search) => search.split(graph).map(Self::Edges),
            Self::Places(search) => search.split(graph).map(Self::Places),
        }
    }
}
