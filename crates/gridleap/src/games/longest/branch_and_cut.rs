//! The longest cycle by branch and cut, as for the travelling salesman (Padberg and Rinaldi, 1991).
//!
//! There is a variable for each edge and for each node, and a node that is visited has two edges. A
//! solution that falls into several cycles is cut off by a generalised subtour elimination constraint: a set that
//! the answer must leave holds fewer edges than visited nodes. Only an answer as long as the bound is looked
//! for, so the bound falls until it is met.

use rustc_hash::FxHashMap;

use super::best::Best;
use super::circuit::Circuit;
use crate::engine::graph::simplex::{Constraint, SCALE, Simplex};
use crate::engine::graph::subtours::{self, SLACK};
use crate::engine::graph::{Cycle, NONE, Node};
use crate::engine::model::Problem;
use crate::engine::random::Rng;
use crate::{Control, Undecided};

/// Beyond this many constraints for each node, those that are slack are dropped.
const CONSTRAINTS_PER_NODE: usize = 3;
/// A search for cuts and a probe cost about as much as so many pivots.
const PIVOTS_PER_ROUND: u64 = 8;

pub(super) struct BranchAndCut<'a> {
    circuit: &'a Circuit,
    /// Its variables are the nodes, then the edges, and then two that say whether a path has both its ends on the second
    /// colour, or just one.
    simplex: Simplex,
    /// A set of nodes that has been probed maps to true if it has no tour.
    probed: FxHashMap<Vec<Node>, bool>,
    /// Each variable that is fixed, with the value that is still to be tried for it.
    trail: Vec<(usize, Option<bool>)>,
    /// So many rounds have looked for cuts.
    rounds: u64,
    control: &'a Control,
}

impl<'a> BranchAndCut<'a> {
    /// The tableau has so many entries before any cuts.
    pub(super) fn entries(circuit: &Circuit) -> u64 {
        let [nodes, edges] = [circuit.graph.len(), circuit.graph.edges.len()].map(|count| count as u64);
        nodes * (nodes + edges)
    }

    /// Estimates the memory that the tableau takes.
    pub(super) fn bytes(circuit: &Circuit) -> u64 {
        (size_of::<f64>() * (CONSTRAINTS_PER_NODE + 2)) as u64 * Self::entries(circuit)
    }

    pub(super) fn new(circuit: &'a Circuit, problem: &Problem, control: &'a Control) -> Self {
        let graph = &circuit.graph;
        let costs = graph.nodes().map(|_| 1).chain(graph.edge_ids().map(|_| 0)).chain([0, 0]);
        let mut simplex = Simplex::new(costs.collect(), &mut Rng::new(0));
        let degree = |node: Node| {
            let edges = graph.links(node).iter().map(|link| (graph.len() + link.edge as usize, 1));
            Constraint { terms: edges.chain([(node as usize, -2)]).collect(), range: [0, 0] }
        };
        simplex.add(graph.nodes().map(degree).collect());
        let [both_ends, one_end] = Self::end_variables(circuit);
        let mut ends = vec![(both_ends, -2), (one_end, -1)];
        if let Some((outside, colours)) = circuit.outside().zip(circuit.colours.as_ref()) {
            let on_colour = graph.links(outside).iter().filter(|link| colours[link.to as usize]);
            ends.extend(on_colour.map(|link| (graph.len() + link.edge as usize, 1)));
        }
        simplex.add(vec![Constraint { terms: ends, range: [0, 0] }]);
        let turned = |node: Node| {
            circuit.node(problem.symmetry?.turn(problem.size(), circuit.cell(node)?)).filter(|&image| image != node)
        };
        let alike = |node: Node| {
            Some(Constraint { terms: vec![(node as usize, 1), (turned(node)? as usize, -1)], range: [0, 0] })
        };
        simplex.add(graph.nodes().filter_map(alike).collect());
        let via = problem.required_cells().into_iter().filter_map(|cell| circuit.node(cell));
        for node in via.chain(circuit.required.iter().copied()) {
            simplex.fix(node as usize, Some(true));
        }
        if let Some(edge) = circuit.fixed_edge {
            simplex.fix(graph.len() + edge as usize, Some(true));
        }
        Self { circuit, simplex, probed: Default::default(), trail: Vec::new(), rounds: 0, control }
    }

    fn end_variables(circuit: &Circuit) -> [usize; 2] {
        let first = circuit.graph.len() + circuit.graph.edges.len();
        [first, first + 1]
    }

    /// The work so far, in entries of the tableau.
    pub(super) fn work(&self) -> u64 {
        self.simplex.work + self.rounds * PIVOTS_PER_ROUND * Self::entries(self.circuit)
    }

    /// Returns true if there is no cycle of so many nodes, given that there is none of more. It returns false if it finds
    /// one, or if its work passes `pause_at`; the next call then goes on with the same target.
    pub(super) fn refute(&mut self, target: usize, pause_at: u64, best: &mut Best) -> Result<bool, Undecided> {
        // Where leaps change colour, the length of a path says whether its ends differ. Fractions would blur that.
        let [_, one_end] = Self::end_variables(self.circuit);
        let ends_differ = self.circuit.colours.is_some() && self.circuit.outside().is_some() && target % 2 == 1;
        self.simplex.fix(one_end, Some(ends_differ));
        while self.work() < pause_at {
            let is_open = self.tighten(target, best)?;
            if best.length() >= self.circuit.length(target) {
                break;
            } else if is_open {
                continue;
            }
            while let Some((variable, _)) = self.trail.pop_if(|(_, untried)| untried.is_none()) {
                self.simplex.fix(variable, None);
            }
            let Some((variable, untried)) = self.trail.last_mut() else { return Ok(true) };
            self.simplex.fix(*variable, untried.take());
        }
        Ok(false)
    }

    /// Solves the program, and then adds cuts or else branches. Returns false if this branch is closed.
    fn tighten(&mut self, target: usize, best: &mut Best) -> Result<bool, Undecided> {
        self.rounds += 1;
        let duality = self.simplex.solve(target as f64, self.control)?;
        let spare = duality.bound - target as i64 * SCALE;
        if spare < 0 {
            return Ok(false);
        }
        let mut cuts = self.subtour_cuts(best);
        cuts.extend(self.probe(target, best)?);
        if !cuts.is_empty() {
            if self.simplex.constraint_count() > CONSTRAINTS_PER_NODE * self.circuit.graph.len() {
                self.simplex.drop_slack_constraints();
            }
            self.simplex.add(cuts);
            return Ok(true);
        }
        for (variable, &cost) in duality.reduced_costs.iter().enumerate() {
            if cost.abs() > spare && !self.simplex.is_fixed(variable) {
                self.simplex.fix(variable, Some(cost > 0));
                self.trail.push((variable, None));
            }
        }
        let Some((variable, value)) = self.branching_variable() else { return Ok(false) };
        self.simplex.fix(variable, Some(value));
        self.trail.push((variable, Some(!value)));
        Ok(true)
    }

    /// The free variable that is nearest to a half; of those that are fractional, the ends' comes first and then a node's.
    fn branching_variable(&self) -> Option<(usize, bool)> {
        let values = self.simplex.values();
        let [both_ends, _] = Self::end_variables(self.circuit);
        let score = |variable: usize| {
            let fraction = values[variable].min(1.0 - values[variable]);
            let priority = if variable == both_ends { 2.0 } else { f64::from(variable < self.circuit.graph.len()) };
            if fraction > SLACK { fraction + priority } else { fraction }
        };
        let free = (0..values.len()).filter(|&variable| !self.simplex.is_fixed(variable));
        free.max_by(|&a, &b| score(a).total_cmp(&score(b))).map(|variable| (variable, values[variable] > 0.5 - SLACK))
    }

    /// Where the nodes are all decided, the engines for tours are far quicker than branching on edges.
    fn probe(&mut self, target: usize, best: &mut Best) -> Result<Option<Constraint>, Undecided> {
        let graph = &self.circuit.graph;
        let values = &self.simplex.values()[..graph.len()];
        let nodes = Vec::from_iter(graph.nodes().filter(|&node| values[node as usize] > 0.5));
        let is_whole = values.iter().all(|value| value.min(1.0 - value) < SLACK);
        if !is_whole || nodes.len() < target {
            return Ok(None);
        }
        let terms = values.iter().map(|&value| if value > 0.5 { 1 } else { -1 }).enumerate().collect();
        let other_sets = Constraint { terms, range: [-(graph.len() as i64), nodes.len() as i64 - 1] };
        let is_impossible = match self.probed.get(&nodes) {
            Some(&known) => known,
            None => best.probe(self.circuit, &nodes)?,
        };
        self.probed.insert(nodes, is_impossible);
        Ok(is_impossible.then_some(other_sets))
    }

    /// Tries each edge alone, and the sets that arise as edges are joined from the heaviest down.
    fn subtour_cuts(&self, best: &mut Best) -> Vec<Constraint> {
        let graph = &self.circuit.graph;
        let (visits, uses) = self.simplex.values().split_at(graph.len());
        let mut cuts = Vec::new();
        for (ends, &used) in graph.edges.iter().zip(uses) {
            if ends.iter().any(|&node| used > visits[node as usize] + SLACK) {
                cuts.push(self.subtour_cut(ends));
            }
        }
        subtours::grow_sets(graph, uses, |set, inner_use, holds_a_cut| {
            let set_visits = set.iter().map(|&node| visits[node as usize]);
            let room = set_visits.clone().sum::<f64>() - set_visits.fold(0.0, f64::max);
            if set.len() <= 2 || inner_use <= room + SLACK {
                return false;
            }
            if let Some(cycle) = self.cycle_through(set) {
                best.offer(self.circuit, &cycle);
            }
            let misses_required = self.circuit.required.iter().any(|node| !set.contains(node));
            let must_be_left = misses_required || self.circuit.length(set.len()) <= best.length();
            if must_be_left && !holds_a_cut {
                cuts.push(self.subtour_cut(set));
            }
            must_be_left
        });
        cuts
    }

    fn subtour_cut(&self, set: &[Node]) -> Constraint {
        let graph = &self.circuit.graph;
        let visits = self.simplex.values();
        let most_visited = set.iter().max_by(|&&a, &&b| visits[a as usize].total_cmp(&visits[b as usize]));
        let edges = subtours::inner_edges(graph, set).into_iter().map(|edge| (graph.len() + edge as usize, 1));
        let nodes = set.iter().filter(|&node| Some(node) != most_visited).map(|&node| (node as usize, -1));
        Constraint { terms: edges.chain(nodes).collect(), range: [-(set.len() as i64), 0] }
    }

    /// The answer that the solution's edges make through the first node of a set, if they make one.
    fn cycle_through(&self, set: &[Node]) -> Option<Cycle> {
        let Circuit { graph, required, fixed_edge, .. } = self.circuit;
        let is_used = |edge: u32| self.simplex.values()[graph.len() + edge as usize] > 0.5;
        let mut cycle = vec![set[0]];
        let mut previous = NONE;
        loop {
            let node = cycle[cycle.len() - 1];
            let mut used = graph.links(node).iter().filter(|link| is_used(link.edge));
            let pair = [used.next()?.to, used.next()?.to];
            let next = pair[usize::from(pair[0] == previous)];
            if used.next().is_some() {
                return None;
            } else if next == set[0] {
                return (required.iter().all(|node| cycle.contains(node)) && fixed_edge.is_none_or(is_used))
                    .then_some(cycle);
            }
            previous = node;
            cycle.push(next);
        }
    }
}
