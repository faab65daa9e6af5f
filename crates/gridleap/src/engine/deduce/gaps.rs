//! What a gap between two known steps can reach.
//!
//! ```text
//! 4 . .     For the wazir, the gap from 4 to 7 has three leaps. It can use a cell only if the
//! . . .     cell's distances from 4 and from 7, over cells with no step, add up to three or
//! . 7 .     less. That leaves out the right column.
//! ```

use std::ops::Range;

use super::state::State;
use crate::engine::graph::{BreadthFirst, Clue, Gap, Graph, NONE, Node};
use crate::engine::pace::filled;
use crate::{Control, Undecided};

/// A pass over so many nodes costs far more than a look at the clock.
const MANY_NODES: usize = 256;

/// The distances of one gap at a time.
#[derive(Clone)]
pub(crate) struct GapReach {
    from_start: BreadthFirst,
    to_end: BreadthFirst,
    leaps: u32,
}

impl GapReach {
    pub(crate) fn new(graph: &Graph) -> Self {
        Self { from_start: BreadthFirst::new(graph.len()), to_end: BreadthFirst::new(graph.len()), leaps: 0 }
    }

    pub(crate) fn measure(
        &mut self,
        graph: &Graph,
        state: &State,
        gap: Gap,
        control: &Control,
    ) -> Result<(), Undecided> {
        let Self { from_start, to_end, leaps } = self;
        *leaps = gap.leaps;
        let onward = |node| state.unplaced_neighbours(graph, node);
        from_start.search(gap.from.node, onward, |_, distance| distance < gap.leaps, control)?;
        let is_on_a_way = |node, distance| from_start.distance(node).saturating_add(distance) <= gap.leaps;
        to_end.search(gap.to.node, onward, is_on_a_way, control)?;
        if from_start.reached().len() > MANY_NODES { control.check() } else { Ok(()) }
    }

    /// The nodes of a shortest way across a gap, last first, over nodes that are `free`. It stops
    /// where that way ends, so it is far cheaper than measuring a long gap. `choose` picks among equals.
    pub(crate) fn shortest_way(
        &mut self,
        graph: &Graph,
        state: &State,
        gap: Gap,
        mut is_free: impl FnMut(Node) -> bool,
        mut choose: impl FnMut(&[Node]) -> Option<Node>,
        control: &Control,
    ) -> Result<Option<Vec<Node>>, Undecided> {
        let mut farthest = gap.leaps - 1;
        let onward = |node| state.unplaced_neighbours(graph, node);
        let admits = |node, distance| {
            let is_admitted = distance <= farthest && is_free(node);
            if is_admitted && graph.edge_between(node, gap.to.node).is_some_and(|edge| state.is_live(edge)) {
                farthest = distance;
            }
            is_admitted
        };
        self.from_start.search(gap.from.node, onward, admits, control)?;
        let mut way = Vec::new();
        for distance in (1..=farthest).rev() {
            let after = way.last().copied().unwrap_or(gap.to.node);
            let nearer = Vec::from_iter(onward(after).filter(|&node| self.from_start.distance(node) == distance));
            let Some(node) = choose(&nearer) else { return Ok(None) };
            way.push(node);
        }
        Ok(Some(way))
    }

    /// How many nodes the last search for a way looked at.
    pub(crate) fn work(&self) -> u64 {
        self.from_start.reached().len() as u64
    }

    /// Returns the nodes that the gap which was measured last can use.
    pub(crate) fn nodes(&self) -> &[Node] {
        self.to_end.reached()
    }

    /// How many leaps into the gap one of its nodes can be.
    pub(crate) fn offsets(&self, node: Node) -> Range<u32> {
        self.from_start.distance(node)..self.leaps - self.to_end.distance(node) + 1
    }

    /// Marks the edges by which the gap can go on from its start or from one of its nodes.
    #[inline]
    fn mark_usable(&self, graph: &Graph, state: &State, node: Node, usable: &mut [bool]) {
        let leaps_left = self.leaps - self.from_start.distance(node);
        for link in state.live_links(graph, node) {
            usable[link.edge as usize] |= self.to_end.distance(link.to) < leaps_left;
        }
    }
}

/// Lists the nodes that can have each position, in order, unless there are more than `most` such placings.
pub(crate) fn domains(
    graph: &Graph,
    state: &State,
    most: usize,
    control: &Control,
) -> Result<Option<Vec<Vec<Node>>>, Undecided> {
    let mut domains = filled(Vec::new(), graph.len(), control)?;
    for clue in &graph.clues {
        domains[clue.position as usize].push(clue.node);
    }
    let stride = if graph.is_bipartite { 2 } else { 1 };
    let mut reach = GapReach::new(graph);
    let mut total = 0;
    for gap in graph.gaps() {
        reach.measure(graph, state, gap, control)?;
        for &node in reach.nodes() {
            let offsets = reach.offsets(node).step_by(stride);
            total += offsets.len();
            if total > most {
                return Ok(None);
            }
            for offset in offsets {
                domains[graph.ahead(gap.from.position, offset) as usize].push(node);
            }
        }
    }
    for nodes in &mut domains {
        nodes.sort_unstable();
    }
    Ok(Some(domains))
}

/// Counts the gaps that can use one node.
#[derive(Clone, Copy)]
pub(crate) struct Uses {
    pub count: u32,
    /// The index of the last of them, and the node's position there if only one fits.
    pub gap: u32,
    pub position: Option<u32>,
}

pub(crate) struct MeasuredGap {
    pub gap: Gap,
    /// The gap can use so many nodes.
    nodes: u32,
    /// The candidates for its first unknown position, and for its last.
    candidates: [Range<usize>; 2],
}

/// An unknown position next to a known one.
pub(crate) struct NextStep<'a> {
    pub position: u32,
    pub beside: Node,
    pub gap: Gap,
    pub candidates: &'a [Node],
}

/// What all the gaps of a state can reach. It stays true as facts are added.
pub(crate) struct Survey {
    pub gaps: Vec<MeasuredGap>,
    /// Each node has an entry.
    pub uses: Vec<Uses>,
    /// An edge is usable if some gap can use it.
    pub usable: Vec<bool>,
    /// The positions that just one node can have.
    pub sole_candidates: Vec<Clue>,
    candidates: Vec<Node>,
    /// At each offset of the last gap, the count of its nodes and their bitwise sum differ by this from a stride before.
    changes: Vec<(i32, Node)>,
}

impl Survey {
    pub(crate) fn of(graph: &Graph, state: &State, reach: &mut GapReach, control: &Control) -> Result<Self, Undecided> {
        let mut survey = Self {
            gaps: Vec::new(),
            uses: filled(Uses { count: 0, gap: NONE, position: None }, graph.len(), control)?,
            usable: vec![false; graph.edges.len()],
            sole_candidates: Vec::new(),
            candidates: Vec::new(),
            changes: Vec::new(),
        };
        let known = graph.nodes().filter_map(|position| Some(Clue { position, node: state.node_at(position)? }));
        for gap in Gap::between(&Vec::from_iter(known), graph.len() as u32) {
            control.check_at_step(survey.gaps.len())?;
            reach.measure(graph, state, gap, control)?;
            survey.add(graph, state, gap, reach, control)?;
        }
        Ok(survey)
    }

    fn add(
        &mut self,
        graph: &Graph,
        state: &State,
        gap: Gap,
        reach: &GapReach,
        control: &Control,
    ) -> Result<(), Undecided> {
        let stride = if graph.is_bipartite { 2 } else { 1 };
        self.changes.clear();
        self.changes.resize(gap.leaps as usize + stride, (0, 0));
        reach.mark_usable(graph, state, gap.from.node, &mut self.usable);
        // With a check in the loop over the nodes, making a puzzle takes a twentieth longer.
        for nodes in reach.nodes().chunks(MANY_NODES) {
            if nodes.len() == MANY_NODES {
                control.check()?;
            }
            for &node in nodes {
                reach.mark_usable(graph, state, node, &mut self.usable);
                self.add_node(graph, gap, node, reach.offsets(node), stride);
            }
        }
        self.add_sole_candidates(graph, gap, stride);
        let candidates = [1, gap.leaps - 1].map(|offset| {
            let first = self.candidates.len();
            self.candidates.extend(reach.nodes().iter().filter(|&&node| reach.offsets(node).contains(&offset)));
            first..self.candidates.len()
        });
        self.gaps.push(MeasuredGap { gap, nodes: reach.nodes().len() as u32, candidates });
        Ok(())
    }

    #[inline]
    fn add_node(&mut self, graph: &Graph, gap: Gap, node: Node, offsets: Range<u32>, stride: usize) {
        let uses = &mut self.uses[node as usize];
        uses.count += 1;
        uses.gap = self.gaps.len() as u32;
        uses.position = (offsets.len() == 1).then(|| graph.ahead(gap.from.position, offsets.start));
        let after = offsets.start as usize + offsets.len().next_multiple_of(stride);
        for (offset, change) in [(offsets.start as usize, 1), (after, -1)] {
            self.changes[offset] = (self.changes[offset].0 + change, self.changes[offset].1 ^ node);
        }
    }

    fn add_sole_candidates(&mut self, graph: &Graph, gap: Gap, stride: usize) {
        for offset in 1..gap.leaps as usize {
            let (count, node) = self.changes[offset];
            self.changes[offset + stride] =
                (self.changes[offset + stride].0 + count, self.changes[offset + stride].1 ^ node);
            if count == 1 {
                self.sole_candidates.push(Clue { position: graph.ahead(gap.from.position, offset as u32), node });
            }
        }
    }

    /// A gap that reaches fewer nodes than it has positions.
    pub(crate) fn short_gap(&self) -> Option<Gap> {
        self.gaps.iter().find(|measured| measured.nodes < measured.gap.leaps - 1).map(|measured| measured.gap)
    }

    pub(crate) fn next_steps<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = NextStep<'a>> {
        self.gaps.iter().flat_map(move |&MeasuredGap { gap, ref candidates, .. }| {
            let sides = [(1, gap.from.node), (gap.leaps - 1, gap.to.node)];
            sides.into_iter().zip(candidates).map(move |((offset, beside), range)| NextStep {
                position: graph.ahead(gap.from.position, offset),
                beside,
                gap,
                candidates: &self.candidates[range.clone()],
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::examples;

    #[test]
    fn a_gap_reaches_the_cells_on_short_enough_ways() {
        let graph = &examples::graph(&examples::drawn("wazir", false, &["4..", "...", ".7."]));
        let state = &examples::state(graph);
        let gap = graph.gaps().find(|gap| gap.from.position == 4).unwrap();
        let mut reach = GapReach::new(graph);
        reach.measure(graph, state, gap, &Control::new()).unwrap();
        let mut nodes = Vec::from_iter(reach.nodes().iter().map(|&node| (node, reach.offsets(node))));
        nodes.sort_by_key(|(node, _)| *node);
        assert_eq!(nodes, [(1, 1..2), (3, 1..2), (4, 2..3), (6, 2..3)]);

        let mut way = |is_free: fn(Node) -> bool| {
            reach.shortest_way(graph, state, gap, is_free, |all| all.first().copied(), &Control::new()).unwrap()
        };
        assert_eq!(way(|node| node != 4), Some(vec![6, 3]));
        assert_eq!(way(|node| node != 4 && node != 3), None);
    }
}
