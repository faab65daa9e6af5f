//! A loop in the making: each edge is taken, dropped or still open.
//!
//! Three rules follow up every choice. A node with two edges taken drops its others. A node
//! with two edges left takes both. The edge that would close a path into too short a loop is
//! dropped. Every change goes on a trail, so a search can take it back.

use super::{Edge, Graph, Link, NONE, Node};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Open,
    Taken,
    Dropped,
}

/// No loop is left; the trouble showed at this node.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DeadEnd(pub Node);

#[derive(Clone, Copy)]
struct Tally {
    taken: u32,
    /// Taken or open.
    alive: u32,
    /// For the end of a path, its other end; for an untouched node, itself.
    mate: Node,
}

#[derive(Clone)]
pub(crate) struct Partial {
    states: Vec<State>,
    tallies: Vec<Tally>,
    /// Edges as they were decided; for a taken one, the ends of the path that it made.
    trail: Vec<(Edge, [Node; 2])>,
    /// Nodes whose open edges are all forced one way.
    pending: Vec<Node>,
    /// Edges still to take.
    missing: usize,
}

impl Partial {
    /// Takes the fixed edges, without following them up.
    pub(crate) fn new(graph: &Graph) -> Result<Self, DeadEnd> {
        let tally = |node: Node| {
            let outside = if graph.optional.contains(node as usize) { 2 } else { 0 };
            Tally { taken: 0, alive: graph.links(node).len() as u32 + outside, mate: node }
        };
        let mut partial = Self {
            states: vec![State::Open; graph.edges.len()],
            tallies: graph.nodes().map(tally).collect(),
            trail: Vec::new(),
            pending: Vec::new(),
            // Part of a board never holds the whole loop.
            missing: if graph.optional.is_empty() { graph.len() } else { usize::MAX },
        };
        partial.pending.extend(graph.nodes().filter(|&node| partial.tallies[node as usize].alive <= 2));
        for &edge in &graph.fixed {
            partial.take(graph, edge)?;
        }
        Ok(partial)
    }

    /// Takes the fixed edges, and all that follows from the rules.
    pub(crate) fn settled(graph: &Graph) -> Result<Self, DeadEnd> {
        let mut partial = Self::new(graph)?;
        partial.settle(graph)?;
        partial.trail = Vec::new();
        Ok(partial)
    }

    #[inline]
    pub(crate) fn state(&self, edge: Edge) -> State {
        self.states[edge as usize]
    }

    #[inline]
    pub(crate) fn is_open(&self, edge: Edge) -> bool {
        self.state(edge) == State::Open
    }

    /// How many more edges the node must take.
    #[inline]
    pub(crate) fn need(&self, node: Node) -> u32 {
        2 - self.tallies[node as usize].taken
    }

    /// How many open edges the node has.
    #[inline]
    pub(crate) fn options(&self, node: Node) -> u32 {
        self.tallies[node as usize].alive - self.tallies[node as usize].taken
    }

    pub(crate) fn open_links<'a>(&'a self, graph: &'a Graph, node: Node) -> impl Iterator<Item = Link> + 'a {
        graph.links(node).iter().copied().filter(|link| self.is_open(link.edge))
    }

    pub(crate) fn live_links<'a>(&'a self, graph: &'a Graph, node: Node) -> impl Iterator<Item = Link> + 'a {
        graph.links(node).iter().copied().filter(|link| self.state(link.edge) != State::Dropped)
    }

    /// The nodes at the other end of a node's taken edges, or `NONE`.
    pub(crate) fn neighbours(&self, graph: &Graph, node: Node) -> [Node; 2] {
        let mut taken = graph.links(node).iter().filter(|link| self.state(link.edge) == State::Taken);
        [(); 2].map(|()| taken.next().map_or(NONE, |link| link.to))
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.missing == 0
    }

    /// Decides an edge and follows it up.
    pub(crate) fn decide(&mut self, graph: &Graph, edge: Edge, take: bool) -> Result<(), DeadEnd> {
        match (self.state(edge), take) {
            (State::Open, true) => self.take(graph, edge)?,
            (State::Open, false) => self.drop(graph, edge),
            (State::Taken, true) | (State::Dropped, false) => {}
            _ => return Err(DeadEnd(graph.edges[edge as usize][0])),
        }
        self.settle(graph)
    }

    fn take(&mut self, graph: &Graph, edge: Edge) -> Result<(), DeadEnd> {
        let [a, b] = graph.edges[edge as usize];
        if let Some(full) = [a, b].into_iter().find(|&node| self.need(node) == 0 || !self.is_open(edge)) {
            return Err(DeadEnd(full));
        }
        let ends = [self.tallies[a as usize].mate, self.tallies[b as usize].mate];
        self.states[edge as usize] = State::Taken;
        self.trail.push((edge, ends));
        self.missing -= 1;
        self.tallies[ends[0] as usize].mate = ends[1];
        self.tallies[ends[1] as usize].mate = ends[0];
        for node in [a, b] {
            self.tallies[node as usize].taken += 1;
            if self.need(node) == 0 {
                self.pending.push(node);
            }
        }
        if self.missing > 1
            && let Some(closing) = graph.edge_between(ends[0], ends[1])
            && self.is_open(closing)
        {
            self.drop(graph, closing);
        }
        Ok(())
    }

    fn drop(&mut self, graph: &Graph, edge: Edge) {
        self.states[edge as usize] = State::Dropped;
        self.trail.push((edge, [NONE; 2]));
        for node in graph.edges[edge as usize] {
            let tally = &mut self.tallies[node as usize];
            tally.alive -= 1;
            if tally.alive <= 2 && tally.taken < 2 {
                self.pending.push(node);
            }
        }
    }

    fn settle(&mut self, graph: &Graph) -> Result<(), DeadEnd> {
        while let Some(node) = self.pending.pop() {
            let full = self.need(node) == 0;
            for link in graph.links(node) {
                if self.options(node) == 0 || self.tallies[node as usize].alive < 2 {
                    break;
                }
                match (self.is_open(link.edge), full) {
                    (true, true) => self.drop(graph, link.edge),
                    (true, false) => self.take(graph, link.edge)?,
                    (false, _) => {}
                }
            }
            if self.tallies[node as usize].alive < 2 {
                return Err(DeadEnd(node));
            }
        }
        Ok(())
    }

    /// A moment that [`undo`](Self::undo) can return to.
    pub(crate) fn moment(&self) -> usize {
        self.trail.len()
    }

    pub(crate) fn decided_at(&self, moment: usize) -> Option<Edge> {
        self.trail.get(moment).map(|entry| entry.0)
    }

    pub(crate) fn undo(&mut self, graph: &Graph, moment: usize) {
        self.pending.clear();
        for (edge, ends) in self.trail.drain(moment..).rev() {
            let nodes = graph.edges[edge as usize];
            if std::mem::replace(&mut self.states[edge as usize], State::Open) == State::Taken {
                self.missing += 1;
                for (end, node) in ends.into_iter().zip(nodes) {
                    self.tallies[end as usize].mate = node;
                    self.tallies[node as usize].taken -= 1;
                }
            } else {
                nodes.iter().for_each(|&node| self.tallies[node as usize].alive += 1);
            }
        }
    }
}
