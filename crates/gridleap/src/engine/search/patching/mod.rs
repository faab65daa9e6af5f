//! Patching (Karp, 1979): give every node two edges (`two_factor`), then merge the cycles that they form (`cycles`).
//!
//! For the wazir on 4×4, a 2-factor might be four squares. Three swaps make them one tour:
//!
//! ```text
//! ┌─┐ ┌─┐      ┌─────┐      ┌─────┐      ┌─────┐
//! └─┘ └─┘      └─────┘      │ ┌───┘      │ ┌───┘
//! ┌─┐ ┌─┐      ┌─┐ ┌─┐      │ │ ┌─┐      │ └───┐
//! └─┘ └─┘      └─┘ └─┘      └─┘ └─┘      └─────┘
//! ```
//!
//! Both steps work on any [`Neighbours`]. The engine runs them on a graph, from a greedy start, and `construct::repair`
//! runs them on a grid, from the tour of a rectangle. Patching knows nothing of pieces, and never proves that there is
//! no tour. Its unit of work is a node looked at.

mod cycles;
mod greedy;
mod partners;
mod two_factor;

pub(crate) use cycles::Cycles;
pub(crate) use two_factor::TwoFactor;

use super::{Engine, Instance, Verdict};
use crate::engine::deduce::State;
use crate::engine::graph::{Cycle, Graph, Node};
use crate::engine::random::{Rng, Variety};
use crate::{Cell, Control, Undecided};

/// From this many nodes, long augmenting paths matter.
const LARGE: usize = 10_000;
/// After this many searches that found nothing, a 2-factor gets only this share of the work.
const STALLS: u32 = 9;
const STALLED_SHARE: u64 = 4;

/// Patching sees a graph through this trait. Some edges are fixed, and it chooses among the others, which are open.
pub(crate) trait Neighbours: Copy {
    /// Every node is below this number.
    fn node_bound(self) -> usize;

    fn nodes(self) -> impl Iterator<Item = Node>;

    /// A dummy node has no cell.
    fn cell(self, node: Node) -> Option<Cell>;

    /// Tells whether every leap lands on the other colour.
    fn is_bipartite(self) -> bool;

    /// Returns how many fixed edges the node has.
    fn fixed_degree(self, node: Node) -> usize;

    /// Returns the nodes that an open edge joins to this one.
    fn neighbours(self, node: Node) -> impl Iterator<Item = Node>;

    /// Returns the neighbours once each, from a random one on.
    fn rotated_neighbours(self, node: Node, rng: &mut Rng) -> impl Iterator<Item = Node> + use<Self>;

    /// Tells whether an open edge joins two nodes.
    fn joins(self, a: Node, b: Node) -> bool;
}

/// The edges that the rules have taken are fixed, and those that they have not dropped either are open.
#[derive(Clone, Copy)]
struct OpenEdges<'a> {
    graph: &'a Graph,
    state: &'a State,
}

impl<'a> Neighbours for OpenEdges<'a> {
    fn node_bound(self) -> usize {
        self.graph.len()
    }

    fn nodes(self) -> impl Iterator<Item = Node> {
        self.graph.nodes()
    }

    fn cell(self, node: Node) -> Option<Cell> {
        self.graph.cell(node)
    }

    fn is_bipartite(self) -> bool {
        self.graph.is_bipartite
    }

    fn fixed_degree(self, node: Node) -> usize {
        2 - self.state.need(node) as usize
    }

    fn neighbours(self, node: Node) -> impl Iterator<Item = Node> {
        self.state.open_links(self.graph, node).map(|link| link.to)
    }

    #[inline(always)]
    fn rotated_neighbours(self, node: Node, rng: &mut Rng) -> impl Iterator<Item = Node> + use<'a> {
        let mut links = rng.rotated(self.graph.links(node));
        // With `filter` in place of this loop, the search takes a fifth longer.
        std::iter::from_fn(move || {
            loop {
                let link = links.next()?;
                if self.state.is_open(link.edge) {
                    return Some(link.to);
                }
            }
        })
    }

    fn joins(self, a: Node, b: Node) -> bool {
        self.graph.edge_between(a, b).is_some_and(|edge| self.state.is_open(edge))
    }
}

/// Returns a tour, if patching alone finds one in so many passes over the graph.
pub(crate) fn by_patching(
    instance: &Instance,
    passes: u64,
    variety: Variety,
    rng: &mut Rng,
    control: &Control,
) -> Result<Option<Vec<Cell>>, Undecided> {
    let graph = &instance.graph;
    let verdict = Patching::new(graph, instance.state(), variety).run(passes * graph.len() as u64, rng, control)?;
    Ok(verdict.found().map(|cycle| graph.path(&cycle)))
}

/// Looks for a 2-factor with no cycles side by side for so many passes, and returns each node's two neighbours in it.
pub(crate) fn few_cycles(
    instance: &Instance,
    passes: u64,
    variety: Variety,
    rng: &mut Rng,
    control: &Control,
) -> Result<Option<Vec<[Node; 2]>>, Undecided> {
    let graph = &instance.graph;
    let edges = OpenEdges { graph, state: instance.state() };
    let (mut factor, true) = edges.two_factor(passes * graph.len() as u64, variety, rng, control)? else {
        return Ok(None);
    };
    Cycles::merge_adjacent(&mut factor, control)?;
    Ok(Some(graph.nodes().map(|node| factor.used(node)).collect()))
}

pub(super) enum Attempt {
    Tour(Cycle),
    /// These nodes lack an edge, or lie outside the largest cycle.
    Stuck(Vec<Node>),
}

/// Patches from a random start for about so much work, and tells where it fell short.
pub(super) fn attempt(
    graph: &Graph,
    state: &State,
    work: u64,
    rng: &mut Rng,
    control: &Control,
) -> Result<Attempt, Undecided> {
    let (mut factor, is_complete) = OpenEdges { graph, state }.two_factor(work, Variety::Wanted, rng, control)?;
    if !is_complete {
        return Ok(Attempt::Stuck(factor.lacking()));
    }
    let work = factor.work + work;
    Ok(if Cycles::merge_all(&mut factor, work, rng, control)? {
        Attempt::Tour(graph.cycle(|node| factor.used(node), control)?)
    } else {
        Attempt::Stuck(Cycles::merge_adjacent(&mut factor, control)?.outsiders)
    })
}

impl OpenEdges<'_> {
    /// Also returns whether each node has got its two edges.
    fn two_factor(
        self,
        work: u64,
        variety: Variety,
        rng: &mut Rng,
        control: &Control,
    ) -> Result<(TwoFactor<Self>, bool), Undecided> {
        // Only an odd cycle can hide a path from a search.
        let stalls = if self.graph.is_bipartite { 1 } else { STALLS };
        let mut factor = greedy::start(self, variety, rng, control)?;
        let is_complete = factor.complete(stalls, work / STALLED_SHARE, rng, control)?;
        Ok((factor, is_complete))
    }
}

/// As an engine, patching makes a fresh attempt in each turn.
pub(super) struct Patching<'a> {
    edges: OpenEdges<'a>,
    variety: Variety,
}

impl<'a> Patching<'a> {
    pub(super) fn new(graph: &'a Graph, state: &'a State, variety: Variety) -> Self {
        Self { edges: OpenEdges { graph, state }, variety }
    }
}

impl Engine for Patching<'_> {
    fn run(&mut self, work: u64, rng: &mut Rng, control: &Control) -> Result<Verdict, Undecided> {
        if let (mut factor, true) = self.edges.two_factor(work, self.variety, rng, control)?
            && Cycles::merge_all(&mut factor, work, rng, control)?
        {
            return Ok(Verdict::Found(self.edges.graph.cycle(|node| factor.used(node), control)?));
        }
        Ok(Verdict::Paused)
    }
}
