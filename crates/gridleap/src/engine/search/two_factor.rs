//! Two edges for every node (a 2-factor), by augmenting paths (Petersen, 1891; Berge, 1957).
//!
//! ```text
//! a ····· b ━━━━━ c ····· d      a and d each lack an edge. Swapping used (━) and unused (·)
//! a ━━━━━ b ····· c ━━━━━ d      along the path gives them one and leaves b and c as they were.
//! ```
//!
//! Every node that lacks an edge grows a tree of such paths, all at once, until two trees touch.
//! Blossoms are not shrunk, so a graph with odd cycles can hide a path, and a failure proves nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::select_unpredictable;

use crate::engine::deduce::{State, Status};
use crate::engine::graph::{Edge, Graph, Link, NONE, Node};
use crate::engine::random::Rng;
use crate::{Control, Undecided};

/// From this many nodes, long augmenting paths matter.
pub(super) const LARGE: usize = 10_000;
/// On a large board the greedy start shuffles tiles of about so many rows and columns, which fit the cache.
const SHUFFLED_TILE: [usize; 2] = [32, 64];
/// The rank of a node that has both its edges. It stays above half of this, whatever chances it loses.
const FULL: u32 = u32::MAX;
const NODES_PER_CHECK: u32 = 4096;
/// Growing a tree by one node costs about as much as this many steps of a pass.
const WORK_PER_NODE: u64 = 4;
/// A search that heads for a goal gives up after this many nodes, and this many more for each cell of the way.
const DIRECTED_NODES: u32 = 1000;
const DIRECTED_NODES_PER_CELL: u32 = 8;

/// How the search came to a node: from `parent` along the unused `link`, then along a used edge.
#[derive(Clone, Copy)]
struct Visit {
    search: u32,
    root: Node,
    parent: Node,
    link: Link,
}

#[derive(Clone, Copy)]
struct Change {
    edge: Edge,
    is_used: bool,
}

pub(super) struct TwoFactor<'a> {
    pub graph: &'a Graph,
    pub state: &'a State,
    /// Nodes looked at so far.
    pub work: u64,
    used: Vec<[Link; 2]>,
    trail: Vec<Change>,
    visits: Vec<Visit>,
    search: u32,
    queue: Vec<Node>,
}

impl<'a> TwoFactor<'a> {
    /// The taken edges and then, greedily, edges to the nodes with the fewest chances left.
    pub(super) fn greedy(
        graph: &'a Graph,
        state: &'a State,
        rng: &mut Rng,
        control: &Control,
    ) -> Result<Self, Undecided> {
        let mut factor = Self {
            graph,
            state,
            work: 0,
            used: vec![[Link::NONE; 2]; graph.len()],
            trail: Vec::new(),
            visits: vec![Visit { search: 0, root: NONE, parent: NONE, link: Link::NONE }; graph.len()],
            search: 0,
            queue: Vec::new(),
        };
        for edge in graph.edge_ids().filter(|&edge| state.status(edge) == Status::Taken) {
            factor.set(edge, true);
        }
        // The lowest go first: a node's chances, and the edges that it has.
        let rank = |node| if state.need(node) == 0 { FULL } else { state.options(node) + 2 - state.need(node) };
        let mut ranks: Vec<u32> = graph.nodes().map(rank).collect();
        for (done, node) in (1..).zip(greedy_order(graph, rng)) {
            if done % NODES_PER_CHECK == 0 {
                control.check()?;
            }
            let links = graph.links(node);
            while factor.deficit(node) > 0 {
                // Which link wins cannot be foreseen, so it is the least of some numbers, and nothing branches.
                let [turn, mate] =
                    [rng.below(links.len()) as u32, factor.used(node)[0].to.min(factor.used(node)[1].to)];
                let key = |(index, link): (u32, &Link)| {
                    let is_spare = state.is_open(link.edge) & (link.to != mate);
                    u64::from(select_unpredictable(is_spare, ranks[link.to as usize], FULL)) << 32
                        | u64::from(index.wrapping_sub(turn))
                };
                let least = (0..).zip(links).map(key).min().filter(|key| key >> 32 < u64::from(FULL / 2));
                let Some(best) = least.map(|key| links[(key as u32).wrapping_add(turn) as usize]) else { break };
                factor.set(best.edge, true);
                for end in [node, best.to] {
                    ranks[end as usize] = if factor.deficit(end) == 0 { FULL } else { ranks[end as usize] + 1 };
                }
            }
            links.iter().for_each(|link| ranks[link.to as usize] -= u32::from(state.is_open(link.edge)));
        }
        Ok(factor)
    }

    #[inline]
    pub(super) fn used(&self, node: Node) -> [Link; 2] {
        self.used[node as usize]
    }

    /// How many edges the node lacks.
    #[inline]
    pub(super) fn deficit(&self, node: Node) -> u32 {
        self.used(node).iter().map(|link| u32::from(link.to == NONE)).sum()
    }

    /// Whether the edge may be put in.
    #[inline]
    pub(super) fn is_spare(&self, node: Node, link: Link) -> bool {
        self.state.is_open(link.edge) && !self.used(node).contains(&link)
    }

    /// The node's used edges that may be taken out.
    #[inline]
    pub(super) fn removable(&self, node: Node) -> impl Iterator<Item = Link> + use<'a> {
        let state = self.state;
        self.used(node).into_iter().filter(move |link| link.to != NONE && state.is_open(link.edge))
    }

    fn set(&mut self, edge: Edge, is_used: bool) {
        let [a, b] = self.graph.edges[edge as usize];
        for (node, to) in [(a, b), (b, a)] {
            let link = Link { to, edge };
            let [old, new] = if is_used { [Link::NONE, link] } else { [link, Link::NONE] };
            let slots = &mut self.used[node as usize];
            slots[usize::from(slots[0] != old)] = new;
        }
    }

    /// Takes some edges out and puts others in; does nothing and says so if that cannot be done.
    pub(super) fn swap(&mut self, out: &[Edge], into: &[Edge]) -> bool {
        let checkpoint = self.checkpoint();
        let removals = out.iter().map(|&edge| Change { edge, is_used: false });
        for change @ Change { edge, is_used } in removals.chain(into.iter().map(|&edge| Change { edge, is_used: true }))
        {
            let [a, b] = self.graph.edges[edge as usize];
            let was_used = self.used(a).contains(&Link { to: b, edge });
            if was_used == is_used || is_used && (self.deficit(a) == 0 || self.deficit(b) == 0) {
                self.undo(checkpoint);
                return false;
            }
            self.set(edge, is_used);
            self.trail.push(change);
        }
        true
    }

    pub(super) fn checkpoint(&self) -> usize {
        self.trail.len()
    }

    pub(super) fn undo(&mut self, checkpoint: usize) {
        for change in self.trail.split_off(checkpoint).into_iter().rev() {
            self.set(change.edge, !change.is_used);
        }
    }

    /// Makes all changes so far final.
    pub(super) fn commit(&mut self) {
        self.trail.clear();
    }

    /// One search from all the roots, which looks at no more than `limit` nodes and leaves the
    /// edge `keep` in. Returns the number of paths that it swapped.
    pub(super) fn augment(&mut self, roots: &[Node], keep: Edge, limit: usize, rng: &mut Rng) -> usize {
        self.begin_search(roots);
        let mut swapped = 0;
        for next in 0..limit {
            let Some(&node) = self.queue.get(next) else { break };
            swapped += usize::from(self.grow(node, keep, rng));
        }
        swapped
    }

    /// A best-first search for a goal, which costs the distance rather than its square.
    pub(super) fn augment_toward(&mut self, root: Node, goal: Node, rng: &mut Rng) {
        self.begin_search(&[root, goal]);
        self.queue.clear();
        let mut nearest = BinaryHeap::from([(Reverse(0), root)]);
        for _ in 0..DIRECTED_NODES + DIRECTED_NODES_PER_CELL * self.distance(root, goal) {
            let Some((_, node)) = nearest.pop() else { return };
            if self.grow(node, NONE, rng) {
                return;
            }
            nearest.extend(self.queue.iter().map(|&node| (Reverse(self.distance(node, goal)), node)));
            self.queue.clear();
        }
    }

    /// In rows and columns.
    pub(super) fn distance(&self, a: Node, b: Node) -> u32 {
        let cells = self.graph.cell(a).zip(self.graph.cell(b));
        cells.map_or(0, |(a, b)| a.row.abs_diff(b.row) + a.col.abs_diff(b.col))
    }

    fn begin_search(&mut self, roots: &[Node]) {
        self.search += 1;
        self.queue.clear();
        for &root in roots {
            self.visits[root as usize] = Visit { search: self.search, root, parent: NONE, link: Link::NONE };
            self.queue.push(root);
        }
    }

    /// Queues the nodes that a tree reaches from this one; true if it touched another and swapped.
    #[inline]
    fn grow(&mut self, node: Node, keep: Edge, rng: &mut Rng) -> bool {
        self.work += WORK_PER_NODE;
        let Some(root) = self.live_root(node) else { return false };
        for &link in rng.rotated(self.graph.links(node)) {
            if !self.is_spare(node, link) {
                continue;
            }
            if let Some(other) = self.live_root(link.to).filter(|&other| other != root || self.deficit(root) == 2)
                && self.swap_along(node, link)
            {
                self.retire(root);
                self.retire(other);
                return true;
            }
            for onward in self.removable(link.to) {
                if onward.edge != keep && self.live_root(onward.to).is_none() {
                    self.visits[onward.to as usize] = Visit { search: self.search, root, parent: node, link };
                    self.queue.push(onward.to);
                }
            }
        }
        false
    }

    /// The root of the tree that holds this node, unless that tree has done its job.
    #[inline]
    fn live_root(&self, node: Node) -> Option<Node> {
        let visit = self.visits[node as usize];
        let root = self.visits.get(visit.root as usize).filter(|_| visit.search == self.search)?;
        (root.search == self.search && root.parent == NONE).then_some(visit.root)
    }

    fn retire(&mut self, root: Node) {
        self.visits[root as usize].search = 0;
    }

    /// Swaps the path from one root to `node`, over `link`, and on to the other root.
    fn swap_along(&mut self, node: Node, link: Link) -> bool {
        self.swap_to_roots(&[node, link.to], vec![link.edge])
    }

    /// Swaps the path from each node to its root, and puts some more edges in.
    fn swap_to_roots(&mut self, nodes: &[Node], mut into: Vec<Edge>) -> bool {
        let mut out = Vec::new();
        for mut node in nodes.iter().copied() {
            while self.visits[node as usize].parent != NONE {
                let visit = self.visits[node as usize];
                // Another tree's swap may have cut this path since it was found.
                let Some(used) = self.removable(node).find(|used| used.to == visit.link.to) else { return false };
                out.push(used.edge);
                into.push(visit.link.edge);
                node = visit.parent;
            }
        }
        self.work += out.len() as u64;
        self.swap(&out, &into)
    }

    /// After a search that found nothing: passes each root's deficit on to a random node of its tree. In a maze the
    /// roots may be far apart, and every long path has some blossom on it.
    pub(super) fn move_deficits_within_trees(&mut self, rng: &mut Rng) {
        let mut reached = std::mem::take(&mut self.queue);
        rng.shuffle(&mut reached);
        for node in reached {
            if let Some(root) = self.live_root(node) {
                self.swap_to_roots(&[node], Vec::new());
                self.retire(root);
            }
        }
    }

    /// Passes a node's deficit on to a random node two leaps away, to get round a hidden path.
    pub(super) fn move_deficit(&mut self, node: Node, rng: &mut Rng) {
        let spare = rng.rotated(self.graph.links(node)).find(|&&link| self.is_spare(node, link));
        if let Some(link) = spare
            && let Some(out) = rng.pick(&Vec::from_iter(self.removable(link.to)))
        {
            self.swap(&[out.edge], &[link.edge]);
        }
    }
}

/// In reading order the edges all come to lie one way, and on a large board long paths cannot cross them.
fn greedy_order(graph: &Graph, rng: &mut Rng) -> Vec<Node> {
    let (Some(last), true) = (graph.cells.last(), graph.len() > LARGE || rng.wants_variety) else {
        return graph.nodes().collect();
    };
    let cells = graph.cells.len();
    let row = cells.div_ceil(last.row as usize + 1);
    let [height, width] = SHUFFLED_TILE;
    let mut order = Vec::with_capacity(graph.len());
    for band in (0..cells).step_by(height * row) {
        for left in (0..row).step_by(width) {
            let first = order.len();
            for start in (0..height).map(|down| band + down * row) {
                order.extend((start + left..cells.min(start + row.min(left + width))).map(|node| node as Node));
            }
            rng.shuffle(&mut order[first..]);
        }
    }
    order.extend(graph.dummies());
    order
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::examples;

    #[test]
    fn augmenting_paths_give_back_the_edges_that_were_taken_out() {
        let graph = &examples::graph(&examples::drawn("wazir", true, &["......"; 6]));
        let state = &State::new(graph);
        let rng = &mut Rng::new(1);
        let mut factor = TwoFactor::greedy(graph, state, rng, &Control::new()).unwrap();
        let out = Vec::from_iter([0, 20].map(|node| factor.removable(node).next().unwrap().edge));
        assert!(factor.swap(&out, &[]));
        assert!(!factor.swap(&out, &[]), "an edge cannot be taken out twice");
        let lacking = |factor: &TwoFactor| Vec::from_iter(graph.nodes().filter(|&node| factor.deficit(node) > 0));
        while factor.augment(&lacking(&factor), NONE, usize::MAX, rng) > 0 {}
        assert!(lacking(&factor).is_empty());
    }
}
