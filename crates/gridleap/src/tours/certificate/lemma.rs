//! The inequalities that a proof is made of. Each is a sum of the model's constraints.

use rustc_hash::FxHashMap;

use super::degrees::Degrees;
use crate::engine::deduce::{State, Status};
use crate::engine::graph::{Edge, Graph, Node};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Literal {
    pub edge: Edge,
    pub is_taken: bool,
}

impl Literal {
    pub(super) fn is_false(self, state: &State) -> bool {
        state.status(self.edge) == if self.is_taken { Status::Dropped } else { Status::Taken }
    }
}

impl std::ops::Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self { is_taken: !self.is_taken, ..self }
    }
}

/// A lemma is a sum of three sorts of constraint.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Lemma {
    /// Each of these nodes of [`Degrees`] has at least its edges, and each of those at most.
    pub at_least: Vec<Node>,
    pub at_most: Vec<Node>,
    /// At least two edges leave each of these sets, which are sorted.
    pub cuts: Vec<Vec<Node>>,
}

/// The literals with their coefficients, and the least that those which hold must add up to.
pub(super) struct Inequality {
    pub terms: Vec<(Literal, i64)>,
    pub degree: i64,
}

impl Inequality {
    /// By how much the literals that are not false exceed the degree.
    pub(super) fn slack(&self, state: &State) -> i64 {
        let possible = self.terms.iter().filter(|(literal, _)| !literal.is_false(state));
        possible.map(|&(_, coefficient)| coefficient).sum::<i64>() - self.degree
    }
}

impl Lemma {
    /// The set, which is sorted, holds fewer edges than nodes.
    pub(super) fn no_subtour(set: Vec<Node>, degrees: &Degrees) -> Self {
        Self { at_least: Vec::new(), at_most: degrees.with_both_halves(set.clone()), cuts: vec![set] }
    }

    pub(super) fn inequality(&self, graph: &Graph, degrees: &Degrees) -> Inequality {
        let mut coefficients = FxHashMap::<Edge, i64>::default();
        let mut add = |edge: Edge, amount: i64| *coefficients.entry(edge).or_insert(0) += amount;
        let mut degree = 2 * self.cuts.len() as i64;
        for (nodes, sign) in [(&self.at_least, 1), (&self.at_most, -1)] {
            for link in nodes.iter().flat_map(|&node| degrees.graph.links(node)) {
                add(link.edge, sign);
            }
            degree += sign * nodes.iter().map(|&node| degrees.of(node)).sum::<i64>();
        }
        for edge in self.cuts.iter().flat_map(|set| edges_out_of(graph, set)) {
            add(edge, 1);
        }

        let mut terms = Vec::new();
        for (edge, coefficient) in coefficients.into_iter().filter(|&(_, coefficient)| coefficient != 0) {
            degree -= coefficient.min(0);
            terms.push((Literal { edge, is_taken: coefficient > 0 }, coefficient.abs()));
        }
        terms.sort_unstable();
        Inequality { terms, degree }
    }
}

/// The set must be sorted.
pub(super) fn edges_out_of<'a>(graph: &'a Graph, set: &'a [Node]) -> impl Iterator<Item = Edge> + 'a {
    let links = set.iter().flat_map(|&node| graph.links(node));
    links.filter(|link| set.binary_search(&link.to).is_err()).map(|link| link.edge)
}
