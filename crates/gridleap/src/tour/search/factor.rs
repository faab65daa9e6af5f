//! Two leaps for every cell (a 2-factor), by augmenting paths.
//!
//! ```text
//! a ····· b ━━━━━ c ····· d      a and d each lack a leap. Swapping used (━) and unused (·)
//! a ━━━━━ b ····· c ━━━━━ d      along the path gives them one and leaves b and c as they were.
//! ```
//!
//! Every node that lacks a leap grows a tree of such paths, all at once, until two trees touch.
//! In a graph with odd loops this can miss a path, so a failure here proves nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::tour::dice::Dice;
use crate::tour::graph::{Edge, Graph, Link, NONE, Node, Partial, State};
use crate::{Control, Undecided};

/// From this many nodes, long paths matter.
pub(super) const LARGE: usize = 10_000;
const UNLINKED: Link = Link { to: NONE, edge: NONE };

/// How the search came to a node: from `parent` along the unused `link`, then along a used edge.
#[derive(Clone, Copy)]
struct Visit {
    search: u32,
    root: Node,
    parent: Node,
    link: Link,
}

pub(super) struct Factor<'a> {
    pub graph: &'a Graph,
    pub partial: &'a Partial,
    /// Nodes looked at so far: the measure that budgets are held against.
    pub work: u64,
    used: Vec<[Link; 2]>,
    /// Edges as they were put in (true) or taken out (false).
    journal: Vec<(Edge, bool)>,
    visits: Vec<Visit>,
    search: u32,
    queue: Vec<Node>,
}

impl<'a> Factor<'a> {
    /// The taken edges and then, greedily, edges to the nodes with the fewest chances left.
    pub(super) fn greedy(
        graph: &'a Graph,
        partial: &'a Partial,
        dice: &mut Dice,
        control: &Control,
    ) -> Result<Self, Undecided> {
        let unvisited = Visit { search: 0, root: NONE, parent: NONE, link: UNLINKED };
        let (used, visits) = (vec![[UNLINKED; 2]; graph.len()], vec![unvisited; graph.len()]);
        let mut factor = Self { graph, partial, work: 0, used, journal: vec![], visits, search: 0, queue: vec![] };
        for edge in (0..graph.edges.len() as Edge).filter(|&edge| partial.state(edge) == State::Taken) {
            factor.set(edge, true);
        }
        let mut chances: Vec<u32> = graph.nodes().map(|node| partial.options(node)).collect();
        // In reading order the edges line up like the grain in wood, and long paths cannot cross it.
        let mut order: Vec<Node> = graph.nodes().collect();
        if graph.len() > LARGE {
            order[..graph.cells.len()].chunks_mut(16 * graph.len().isqrt()).for_each(|rows| dice.shuffle(rows));
        }
        for node in order {
            if node % 4096 == 4095 {
                control.check()?;
            }
            while factor.lack(node) > 0 {
                let best = dice
                    .rotated(graph.links(node))
                    .filter(|&&link| factor.is_spare(node, link) && factor.lack(link.to) > 0)
                    .min_by_key(|link| chances[link.to as usize] + 2 - factor.lack(link.to));
                let Some(best) = best else { break };
                factor.set(best.edge, true);
            }
            partial.open_links(graph, node).for_each(|link| chances[link.to as usize] -= 1);
        }
        Ok(factor)
    }

    #[inline]
    pub(super) fn used(&self, node: Node) -> [Link; 2] {
        self.used[node as usize]
    }

    #[inline]
    pub(super) fn lack(&self, node: Node) -> u32 {
        self.used(node).iter().map(|link| u32::from(link.to == NONE)).sum()
    }

    /// Whether the edge may be put in.
    #[inline]
    pub(super) fn is_spare(&self, node: Node, link: Link) -> bool {
        self.partial.is_open(link.edge) && !self.used(node).contains(&link)
    }

    /// The node's used edges that may be taken out.
    #[inline]
    pub(super) fn loose(&self, node: Node) -> impl Iterator<Item = Link> + use<'a> {
        let partial = self.partial;
        self.used(node).into_iter().filter(move |link| link.to != NONE && partial.is_open(link.edge))
    }

    fn set(&mut self, edge: Edge, used: bool) {
        let [a, b] = self.graph.edges[edge as usize];
        for (node, to) in [(a, b), (b, a)] {
            let (old, new) = if used { (UNLINKED, Link { to, edge }) } else { (Link { to, edge }, UNLINKED) };
            let slots = &mut self.used[node as usize];
            slots[usize::from(slots[0] != old)] = new;
        }
    }

    /// Takes some edges out and puts others in; does nothing and says so if that cannot be done.
    pub(super) fn swap(&mut self, out: &[Edge], into: &[Edge]) -> bool {
        let moment = self.moment();
        for (edge, put_in) in out.iter().map(|&edge| (edge, false)).chain(into.iter().map(|&edge| (edge, true))) {
            let [a, b] = self.graph.edges[edge as usize];
            let is_used = self.used(a).contains(&Link { to: b, edge });
            if is_used == put_in || put_in && (self.lack(a) == 0 || self.lack(b) == 0) {
                self.undo(moment);
                return false;
            }
            self.set(edge, put_in);
            self.journal.push((edge, put_in));
        }
        true
    }

    pub(super) fn moment(&self) -> usize {
        self.journal.len()
    }

    pub(super) fn undo(&mut self, moment: usize) {
        for (edge, put_in) in self.journal.split_off(moment).into_iter().rev() {
            self.set(edge, !put_in);
        }
    }

    /// Makes all changes so far final.
    pub(super) fn commit(&mut self) {
        self.journal.clear();
    }

    /// One search from all the roots, which looks at no more than `limit` nodes and leaves the
    /// edge `keep` in. Returns the number of paths that it swapped.
    pub(super) fn augment(&mut self, roots: &[Node], keep: Edge, limit: usize, dice: &mut Dice) -> usize {
        self.plant(roots);
        let (mut swapped, mut next) = (0, 0);
        while let Some(&node) = self.queue.get(next).filter(|_| next < limit) {
            next += 1;
            swapped += usize::from(self.grow(node, keep, dice));
        }
        swapped
    }

    /// A search that heads straight for a goal, and so costs the distance rather than its square.
    pub(super) fn augment_toward(&mut self, root: Node, goal: Node, dice: &mut Dice) {
        self.plant(&[root, goal]);
        self.queue.clear();
        let mut nearest = BinaryHeap::from([(Reverse(0), root)]);
        for _ in 0..1000 + 8 * self.distance(root, goal) {
            let Some((_, node)) = nearest.pop() else { return };
            if self.grow(node, NONE, dice) {
                return;
            }
            nearest.extend(self.queue.iter().map(|&node| (Reverse(self.distance(node, goal)), node)));
            self.queue.clear();
        }
    }

    pub(super) fn distance(&self, a: Node, b: Node) -> u32 {
        let cells = self.graph.cell(a).zip(self.graph.cell(b));
        cells.map_or(0, |(a, b)| a.row.abs_diff(b.row) + a.col.abs_diff(b.col))
    }

    fn plant(&mut self, roots: &[Node]) {
        self.search += 1;
        self.queue.clear();
        for &root in roots {
            self.visits[root as usize] = Visit { search: self.search, root, parent: NONE, link: UNLINKED };
            self.queue.push(root);
        }
    }

    /// Queues the nodes that a tree reaches from this one; true if it touched another and swapped.
    #[inline]
    fn grow(&mut self, node: Node, keep: Edge, dice: &mut Dice) -> bool {
        self.work += 4;
        let Some(root) = self.live_root(node) else { return false };
        for &link in dice.rotated(self.graph.links(node)) {
            if !self.is_spare(node, link) {
                continue;
            }
            if let Some(other) = self.live_root(link.to).filter(|&other| other != root || self.lack(root) == 2)
                && self.swap_along(node, link)
            {
                self.retire(root);
                self.retire(other);
                return true;
            }
            for onward in self.loose(link.to) {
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
        let (mut out, mut into) = (Vec::new(), vec![link.edge]);
        for mut node in [node, link.to] {
            while self.visits[node as usize].parent != NONE {
                let visit = self.visits[node as usize];
                // Another tree's swap may have cut this path since it was found.
                let Some(used) = self.loose(node).find(|used| used.to == visit.link.to) else { return false };
                out.push(used.edge);
                into.push(visit.link.edge);
                node = visit.parent;
            }
        }
        self.work += out.len() as u64;
        self.swap(&out, &into)
    }

    /// Passes a node's lack on to a random node two leaps away, to get round a missed path.
    pub(super) fn pass_on_lack(&mut self, node: Node, dice: &mut Dice) {
        let spare = dice.rotated(self.graph.links(node)).find(|&&link| self.is_spare(node, link));
        if let Some(link) = spare
            && let Some(out) = dice.pick(&self.loose(link.to).collect::<Vec<_>>())
        {
            self.swap(&[out.edge], &[link.edge]);
        }
    }
}
