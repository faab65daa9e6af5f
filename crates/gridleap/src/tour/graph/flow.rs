//! Whether every node can still get its two edges, and which edges that rules in or out.
//!
//! Let each node send one unit along each of its edges in the tour, and receive one. That is a
//! flow in a two-sided graph, so it can be decided exactly even where the board has odd loops.
//! If there is no such flow, the senders that the search reached are a set with too few
//! neighbours (Hall). If there is, an edge that lies on no cycle of the residual graph is the
//! same in every flow (Régin), and so in every tour.

use super::{DeadEnd, Edge, Graph, Link, NONE, Node, Partial};
use crate::{Control, Undecided};

#[derive(Clone)]
pub(crate) struct Flow {
    /// For each edge, whether a unit goes from its lower node to its higher, and back.
    carries: Vec<[bool; 2]>,
    sent: Vec<u32>,
    /// For each node, the nodes that send to it, or `NONE`.
    senders: Vec<[Node; 2]>,
    /// For each sender that a search reached: that search, the sender before, and the link from there.
    came_from: Vec<(u32, Node, Link)>,
    search: u32,
    /// Senders looked at since the last look at the clock.
    work: u32,
}

impl Flow {
    pub(crate) fn new(graph: &Graph) -> Self {
        Self {
            carries: vec![[false; 2]; graph.edges.len()],
            sent: vec![0; graph.len()],
            senders: vec![[NONE; 2]; graph.len()],
            came_from: vec![(0, NONE, Link { to: NONE, edge: NONE }); graph.len()],
            search: 0,
            work: 0,
        }
    }

    fn carries(&self, from: Node, to: Node, edge: Edge) -> bool {
        self.carries[edge as usize][usize::from(from > to)]
    }

    fn set(&mut self, from: Node, to: Node, edge: Edge, carries: bool) {
        self.carries[edge as usize][usize::from(from > to)] = carries;
        let change = if carries { 1 } else { -1 };
        self.sent[from as usize] = self.sent[from as usize].wrapping_add_signed(change);
        let (senders, [old, new]) = (&mut self.senders[to as usize], if carries { [NONE, from] } else { [from, NONE] });
        senders[usize::from(senders[0] != old)] = new;
    }

    fn received(&self, node: Node) -> u32 {
        self.senders[node as usize].iter().map(|&sender| u32::from(sender != NONE)).sum()
    }

    /// Drops the units that the decided edges no longer leave room for.
    fn trim(&mut self, graph: &Graph, partial: &Partial) {
        for (edge, &[a, b]) in (0..).zip(&graph.edges) {
            for (from, to) in [(a, b), (b, a)] {
                if self.carries(from, to, edge)
                    && (!partial.is_open(edge)
                        || self.sent[from as usize] > partial.need(from)
                        || self.received(to) > partial.need(to))
                {
                    self.set(from, to, edge, false);
                }
            }
        }
    }

    /// Looks at the clock if enough work has been done since the last time.
    pub(crate) fn check(&mut self, control: &Control) -> Result<(), Undecided> {
        if self.work > 4096 {
            self.work = 0;
            control.check()?;
        }
        Ok(())
    }

    /// Lets a node send all that it must, or returns a set of nodes that cannot.
    pub(crate) fn fill(&mut self, graph: &Graph, partial: &Partial, node: Node) -> Result<(), Vec<Node>> {
        while self.sent[node as usize] < partial.need(node) && !graph.optional.contains(node as usize) {
            self.augment(graph, partial, node)?;
        }
        Ok(())
    }

    fn augment(&mut self, graph: &Graph, partial: &Partial, root: Node) -> Result<(), Vec<Node>> {
        self.search += 1;
        self.came_from[root as usize].0 = self.search;
        let (mut reached, mut next) = (vec![root], 0);
        while let Some(&sender) = reached.get(next) {
            next += 1;
            self.work += 1;
            for link in partial.open_links(graph, sender) {
                if self.carries(sender, link.to, link.edge) {
                    continue;
                }
                if self.received(link.to) < partial.need(link.to) {
                    self.reroute(graph, root, sender, link);
                    return Ok(());
                }
                for rival in self.senders[link.to as usize] {
                    if rival != NONE && self.came_from[rival as usize].0 != self.search {
                        self.came_from[rival as usize] = (self.search, sender, link);
                        reached.push(rival);
                    }
                }
            }
        }
        Err(reached)
    }

    fn reroute(&mut self, graph: &Graph, root: Node, mut sender: Node, last: Link) {
        self.set(sender, last.to, last.edge, true);
        while sender != root {
            let (_, before, link) = self.came_from[sender as usize];
            let given_up = graph.edge_between(sender, link.to).expect("the search came along this edge");
            self.set(sender, link.to, given_up, false);
            self.set(before, link.to, link.edge, true);
            sender = before;
        }
    }

    /// Decides every edge that is the same in all flows, unless the work has been stopped.
    pub(crate) fn filter(&mut self, graph: &Graph, partial: &mut Partial, control: &Control) -> Result<(), DeadEnd> {
        self.trim(graph, partial);
        for node in graph.nodes() {
            if self.check(control).is_err() {
                return Ok(());
            }
            self.fill(graph, partial, node).map_err(|_| DeadEnd(node))?;
        }
        if !graph.optional.is_empty() {
            return Ok(());
        }
        let parts = self.strong_parts(graph, partial);
        let mut forced = Vec::new();
        for (edge, &[a, b]) in (0..).zip(&graph.edges).filter(|&(edge, _)| partial.is_open(edge)) {
            for (from, to) in [(a, b), (b, a)] {
                if parts[2 * from as usize] != parts[2 * to as usize + 1] {
                    forced.push((edge, self.carries(from, to, edge)));
                }
            }
        }
        forced.into_iter().try_for_each(|(edge, take)| partial.decide(graph, edge, take))
    }

    /// Tarjan's strongly connected parts of the residual graph, in which node v sends as 2v and
    /// receives as 2v + 1.
    fn strong_parts(&self, graph: &Graph, partial: &Partial) -> Vec<u32> {
        let count = 2 * graph.len();
        let (mut low, mut parts) = (vec![NONE; count], vec![NONE; count]);
        let (mut waiting, mut path) = (Vec::with_capacity(count), Vec::with_capacity(count));
        for root in (0..count).filter(|&root| partial.need((root / 2) as Node) > 0) {
            let mut entering = Some(root).filter(|&root| low[root] == NONE);
            loop {
                if let Some(vertex) = entering.take() {
                    low[vertex] = waiting.len() as u32;
                    path.push((vertex, waiting.len(), graph.links((vertex / 2) as Node).iter()));
                    waiting.push(vertex);
                }
                let Some((vertex, height, links)) = path.last_mut() else { break };
                let (vertex, height, node) = (*vertex, *height, (*vertex / 2) as Node);
                for link in links.filter(|link| partial.is_open(link.edge)) {
                    let next = match vertex % 2 {
                        0 if !self.carries(node, link.to, link.edge) => 2 * link.to as usize + 1,
                        1 if self.carries(link.to, node, link.edge) => 2 * link.to as usize,
                        _ => continue,
                    };
                    if low[next] == NONE {
                        entering = Some(next);
                        break;
                    } else if parts[next] == NONE {
                        low[vertex] = low[vertex].min(low[next]);
                    }
                }
                if entering.is_none() {
                    path.pop();
                    if low[vertex] as usize == height {
                        waiting.drain(height..).for_each(|member| parts[member] = vertex as u32);
                    } else if let Some(&(parent, ..)) = path.last() {
                        low[parent] = low[parent].min(low[vertex]);
                    }
                }
            }
        }
        parts
    }
}
