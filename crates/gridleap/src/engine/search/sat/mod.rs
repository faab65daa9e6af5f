//! Complete search by a SAT solver, which learns from its conflicts. Its unit of work is a decision.
//!
//! There is a variable for each edge, and each node takes two. A solution that falls into several
//! cycles gets a subtour elimination clause for each: some edge must leave it (Dantzig, Fulkerson and
//! Johnson, 1954). In the model with positions, there is also a variable for each node at each position.

mod formula;
mod order;
mod positions;
mod sides;

use batsat::Lit;
use formula::{Answer, Formula};
use order::Legs;
use positions::Placing;

use super::{Engine, Verdict};
use crate::engine::deduce::{self, State, Status};
use crate::engine::graph::{Edge, Graph, Model, UnionFind};
use crate::engine::random::Rng;
use crate::engine::reason::{Extent, Halt, Obstacle};
use crate::{Control, Undecided};

/// The clauses take about this much memory for an edge, and for an edge of a node at one position.
const BYTES_PER_EDGE: u64 = 2500;
const BYTES_PER_PLACED_LINK: u64 = 250;
/// A larger formula would be too slow to be of use.
const MOST_BYTES: u64 = 800 << 20;
/// The graph and the other engines hold about this much meanwhile.
const BYTES_HELD_PER_EDGE: u64 = 100;

pub(crate) struct Sat<'a> {
    graph: &'a Graph,
    /// There is no formula where the clauses would be too many.
    formula: Option<Formula>,
    edges: Vec<Lit>,
    /// Each position lists the nodes that can have it, in order. The model without positions has none.
    placings: Vec<Vec<Placing>>,
}

impl<'a> Sat<'a> {
    pub(crate) fn new(graph: &'a Graph, state: &State, control: &Control) -> Result<Self, Undecided> {
        let mut sat = Self { graph, formula: None, edges: Vec::new(), placings: Vec::new() };
        let domains = match graph.model {
            Model::Edges => Some(Vec::new()),
            Model::Positions => deduce::domains(graph, state, positions::MOST_PLACINGS, control)?,
        };
        let Some(domains) = domains else { return Ok(sat) };
        let placed_links: usize = domains.iter().flatten().map(|&node| graph.links(node).len()).sum();
        let bytes = BYTES_PER_EDGE * graph.edges.len() as u64
            + BYTES_PER_PLACED_LINK * placed_links as u64
            + order::BYTES_PER_EDGE_AND_LEG * (graph.edges.len() * graph.waypoints.len()) as u64
            + sides::bytes(graph);
        if bytes > MOST_BYTES {
            return Ok(sat);
        }
        control.check_memory(bytes + BYTES_HELD_PER_EDGE * graph.edges.len() as u64)?;

        let formula = sat.formula.insert(Formula::new(control));
        for edge in graph.edge_ids() {
            control.check_at_step(edge as usize)?;
            let literal = formula.variable();
            sat.edges.push(literal);
            if !state.is_open(edge) {
                formula.clause([literal.apply_sign(state.status(edge) == Status::Taken)]);
            }
        }
        for node in graph.nodes().filter(|&node| state.need(node) > 0) {
            control.check()?;
            let open = Vec::from_iter(state.open_links(graph, node).map(|link| sat.edges[link.edge as usize]));
            if graph.is_boundary(node) {
                formula.at_most(&open, state.need(node) as usize)
            } else {
                formula.exactly(&open, state.need(node) as usize)
            }
        }
        for (&literal, &image) in state.images.iter().flat_map(|images| sat.edges.iter().zip(images.iter())) {
            formula.clause([!literal].into_iter().chain(sat.edges.get(image as usize).copied()));
        }
        if !graph.waypoints.is_empty() {
            let legs = Legs::encode(formula, graph, state, &sat.edges, control)?;
            sides::encode(formula, &legs, control)?;
        }
        if graph.model == Model::Positions {
            sat.placings = positions::encode(formula, graph, state, &sat.edges, domains, control)?;
        }
        Ok(sat)
    }

    /// On part of a board: the edges of a way to cover it, or none if so many decisions leave that open.
    pub(super) fn cover(mut self, decisions: u64, rng: &mut Rng, control: &Control) -> Result<Vec<Edge>, Halt> {
        match (self.run(decisions, rng, control)?, &self.formula) {
            (Verdict::Exhausted, _) => Err(Obstacle::Searched(Extent::Board).into()),
            // With a formula, it gives up only once it has covered the part.
            (Verdict::GaveUp, Some(formula)) => {
                Ok(self.graph.edge_ids().filter(|&edge| formula.holds(self.edges[edge as usize])).collect())
            }
            _ => Ok(Vec::new()),
        }
    }
}

impl Engine for Sat<'_> {
    /// On part of a board, a way to cover that part decides nothing, so it gives up.
    fn run(&mut self, work: u64, _: &mut Rng, control: &Control) -> Result<Verdict, Undecided> {
        let graph = self.graph;
        let Some(formula) = &mut self.formula else { return Ok(Verdict::GaveUp) };
        formula.allow(work);
        loop {
            let answer = formula.solve();
            if answer == Answer::Unsatisfiable {
                return Ok(Verdict::Exhausted);
            }
            control.check()?;
            if answer == Answer::Unknown {
                return Ok(Verdict::Paused);
            }
            let is_taken = Vec::from_iter(self.edges.iter().map(|&literal| formula.holds(literal)));
            let placed =
                Vec::from_iter(self.placings.iter().flatten().filter(|placing| formula.holds(placing.literal)));
            let mut clauses = subtour_clauses(graph, &self.edges, &is_taken);
            if clauses.is_empty() {
                let cycle = match graph.model {
                    _ if !graph.is_whole_board() => return Ok(Verdict::GaveUp),
                    Model::Positions => placed.iter().map(|placing| placing.node).collect(),
                    Model::Edges => graph.cycle_of_edges(|edge| is_taken[edge as usize]),
                };
                if graph.keeps_order(&cycle) {
                    return Ok(Verdict::Found(cycle));
                }
                // The clauses keep the order round the cycle, but not its direction.
                let taken = self.edges.iter().copied().filter(|&literal| formula.holds(literal));
                clauses
                    .push(taken.chain(placed.iter().map(|placing| placing.literal)).map(|literal| !literal).collect());
            }
            for clause in clauses {
                formula.clause(clause);
            }
        }
    }
}

/// A component is a set of nodes that a solution joins, in a cycle or not.
#[derive(Clone, Default)]
struct Component {
    nodes: usize,
    /// Each says that one of its edges is dropped.
    breaks: Vec<Lit>,
    /// Each says that an edge out of it is taken.
    exits: Vec<Lit>,
    has_boundary: bool,
}

/// Returns a clause against each cycle of a solution that misses some node.
fn subtour_clauses(graph: &Graph, literals: &[Lit], is_taken: &[bool]) -> Vec<Vec<Lit>> {
    let mut sets = UnionFind::new(graph.len());
    for (&[a, b], _) in graph.edges.iter().zip(is_taken).filter(|(_, is_taken)| **is_taken) {
        sets.union(a, b);
    }
    let mut components = vec![Component::default(); graph.len()];
    for node in graph.nodes() {
        let component = &mut components[sets.root(node) as usize];
        component.nodes += 1;
        component.has_boundary |= graph.is_boundary(node);
    }
    for ((nodes, &literal), &is_taken) in graph.edges.iter().zip(literals).zip(is_taken) {
        let [a, b] = nodes.map(|node| sets.root(node) as usize);
        if is_taken {
            components[a].breaks.push(!literal);
        } else if a != b {
            components[a].exits.push(literal);
            components[b].exits.push(literal);
        }
    }
    let is_subtour = |component: &Component| {
        let is_whole = component.nodes == graph.len() && graph.is_whole_board();
        component.nodes > 0 && component.nodes == component.breaks.len() && !is_whole
    };
    // A boundary node may leave by an edge that the graph does not hold.
    let clause = |subtour: Component| if subtour.has_boundary { subtour.breaks } else { subtour.exits };
    components.into_iter().filter(is_subtour).map(clause).collect()
}
