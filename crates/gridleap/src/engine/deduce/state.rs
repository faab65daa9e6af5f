//! What is known of a Hamiltonian cycle: each edge is taken, dropped or still open, and some nodes
//! have their positions. Every fact goes on a trail, so a search can take it back.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::engine::graph::{Adjacency, Clue, Cycle, Demands, Edge, Graph, Link, Model, NONE, Node};
use crate::engine::pace::{filled, tabulated};
use crate::{Control, Undecided};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Open,
    Taken,
    Dropped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Take(Edge),
    Drop(Edge),
    Place(Clue),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CausedFact {
    pub fact: Fact,
    /// The node at which a rule was looking when it found the fact.
    pub cause: Node,
}

/// No cycle is left; that showed at this node.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Conflict(pub Node);

/// A checkpoint is a length of the trail, to which a search can go back.
pub(crate) type Checkpoint = usize;

#[derive(Clone, Copy)]
struct Degree {
    taken: u32,
    /// An edge is live if it is taken or open.
    live: u32,
    /// The mate of a path's end is its other end. An untouched node is its own mate.
    mate: Node,
}

/// A fact, with what it takes to undo it.
#[derive(Clone, Copy)]
enum Change {
    /// The edge, and the two ends of the path that it made.
    Took(Edge, [Node; 2]),
    Dropped(Edge),
    Placed(Clue),
}

/// The nodes at which each local rule has yet to look.
#[derive(Clone, Default)]
pub(super) struct Agenda {
    /// These nodes have two edges taken.
    pub full: Vec<Node>,
    /// These nodes end paths that have grown.
    pub path_ends: Vec<Node>,
    /// These nodes have at most two live edges. Going oldest first keeps chains of deductions short.
    pub tight: VecDeque<Node>,
    /// The first fact whose images have not been added.
    pub unmirrored: Checkpoint,
}

#[derive(Clone)]
pub(crate) struct State {
    statuses: Vec<Status>,
    degrees: Vec<Degree>,
    /// So many edges are still to be taken.
    missing: usize,
    /// This and `position_of` hold `NONE` where nothing is known, and are empty unless the model has positions.
    node_at: Vec<Node>,
    position_of: Vec<u32>,
    placed: usize,
    trail: Vec<Change>,
    /// One for each change on the trail, if they were asked for.
    causes: Option<Vec<Node>>,
    /// Where only symmetric cycles are wanted: for each symmetry and edge, the edge that must go with it, or `NONE`.
    pub images: Vec<Arc<Vec<Edge>>>,
    pub(super) agenda: Agenda,
}

impl State {
    /// Begins with just the clues, and the edges between those that follow each other.
    pub(crate) fn new(graph: &Graph, control: &Control) -> Result<Self, Undecided> {
        Self::with_causes(graph, None, control)
    }

    /// Does what [`new`](Self::new) does, but each fact will keep its cause.
    pub(crate) fn keeping_causes(graph: &Graph, control: &Control) -> Result<Self, Undecided> {
        Self::with_causes(graph, Some(Vec::new()), control)
    }

    fn with_causes(graph: &Graph, causes: Option<Vec<Node>>, control: &Control) -> Result<Self, Undecided> {
        let degree = |node: Node| {
            let outside = if graph.is_boundary(node) { 2 } else { 0 };
            Degree { taken: 0, live: graph.links(node).len() as u32 + outside, mate: node }
        };
        let positions = if graph.model == Model::Positions { graph.len() } else { 0 };
        let mut state = Self {
            statuses: vec![Status::Open; graph.edges.len()],
            degrees: tabulated(graph.len(), |node| degree(node as Node), control)?,
            // Part of a board never holds the whole cycle.
            missing: if graph.is_whole_board() { graph.len() } else { usize::MAX },
            node_at: filled(NONE, positions, control)?,
            position_of: filled(NONE, positions, control)?,
            placed: 0,
            trail: Vec::new(),
            causes,
            images: Vec::new(),
            agenda: Agenda::default(),
        };
        state.agenda.tight.extend(graph.nodes().filter(|&node| state.degrees[node as usize].live <= 2));
        for &clue in graph.clues.iter().filter(|_| positions > 0) {
            state.set_position(clue);
        }
        for (done, &edge) in graph.fixed_edges.iter().enumerate() {
            control.check_at_step(done)?;
            state.take(graph, edge, graph.edges[edge as usize][0]);
        }
        Ok(state)
    }

    pub(crate) fn try_clone(&self, control: &Control) -> Result<Self, Undecided> {
        Ok(Self {
            statuses: self.statuses.clone(),
            degrees: tabulated(self.degrees.len(), |index| self.degrees[index], control)?,
            node_at: tabulated(self.node_at.len(), |index| self.node_at[index], control)?,
            position_of: tabulated(self.position_of.len(), |index| self.position_of[index], control)?,
            trail: self.trail.clone(),
            causes: self.causes.clone(),
            images: self.images.clone(),
            agenda: self.agenda.clone(),
            ..*self
        })
    }

    #[inline]
    pub(crate) fn status(&self, edge: Edge) -> Status {
        self.statuses[edge as usize]
    }

    #[inline]
    pub(crate) fn is_open(&self, edge: Edge) -> bool {
        self.status(edge) == Status::Open
    }

    #[inline]
    pub(crate) fn is_live(&self, edge: Edge) -> bool {
        self.status(edge) != Status::Dropped
    }

    /// How many more edges the node must take.
    #[inline]
    pub(crate) fn need(&self, node: Node) -> u32 {
        2 - self.degrees[node as usize].taken
    }

    /// Returns the number of the node's open edges.
    #[inline]
    pub(crate) fn options(&self, node: Node) -> u32 {
        self.degrees[node as usize].live - self.degrees[node as usize].taken
    }

    /// The other end of the path that ends on this node, unless joining them would finish the cycle.
    #[inline]
    pub(super) fn subtour_mate(&self, node: Node) -> Option<Node> {
        (self.missing > 1 && self.need(node) == 1).then(|| self.degrees[node as usize].mate)
    }

    pub(crate) fn open_links<'a>(&'a self, graph: &'a Graph, node: Node) -> impl Iterator<Item = Link> + 'a {
        graph.links(node).iter().copied().filter(|link| self.is_open(link.edge))
    }

    pub(crate) fn live_links<'a>(&'a self, graph: &'a Graph, node: Node) -> impl Iterator<Item = Link> + 'a {
        graph.links(node).iter().copied().filter(|link| self.is_live(link.edge))
    }

    #[inline]
    pub(crate) fn node_at(&self, position: u32) -> Option<Node> {
        Some(self.node_at[position as usize]).filter(|&node| node != NONE)
    }

    #[inline]
    pub(crate) fn position_of(&self, node: Node) -> Option<u32> {
        self.position_of.get(node as usize).copied().filter(|&position| position != NONE)
    }

    /// The neighbours along live edges that have no position yet.
    #[inline]
    pub(crate) fn unplaced_neighbours<'a>(&'a self, graph: &'a Graph, node: Node) -> impl Iterator<Item = Node> + 'a {
        self.live_links(graph, node).map(|link| link.to).filter(|&next| self.position_of(next).is_none())
    }

    pub(crate) fn has_all_edges(&self) -> bool {
        self.missing == 0
    }

    pub(crate) fn has_all_positions(&self) -> bool {
        self.placed == self.degrees.len()
    }

    /// Returns the cycle of a state that has all its positions, or in a model without them, all its edges.
    pub(crate) fn cycle(&self, graph: &Graph) -> Cycle {
        match graph.model {
            Model::Positions => self.node_at.clone(),
            Model::Edges => graph.cycle_of_edges(|edge| self.status(edge) == Status::Taken),
        }
    }

    /// Checks the order in a finished state. The rules may have left its last edges, or its direction, unchecked.
    #[inline]
    pub(crate) fn keeps_order(&self, graph: &Graph) -> bool {
        graph.order.is_empty() || graph.keeps_order(&self.cycle(graph))
    }

    /// Adds a fact that was found by looking at `node`, and nothing that other rules make of it.
    #[inline]
    pub(super) fn add(&mut self, graph: &Graph, fact: Fact, node: Node) -> Result<(), Conflict> {
        match fact {
            Fact::Take(edge) => {
                let [a, b] = graph.edges[edge as usize];
                let fits = || self.need(a) > 0 && self.need(b) > 0 && self.subtour_mate(a) != Some(b);
                match self.status(edge) {
                    Status::Taken => {}
                    Status::Open if fits() => self.take(graph, edge, node),
                    _ => return Err(Conflict(node)),
                }
            }
            Fact::Drop(edge) => match self.status(edge) {
                Status::Dropped => {}
                Status::Open => self.drop(graph, edge, node),
                Status::Taken => return Err(Conflict(node)),
            },
            Fact::Place(clue) => self.place(graph, clue, node)?,
        }
        Ok(())
    }

    /// The edge must be open, both its nodes must need it, and it must close no subtour.
    #[inline]
    fn take(&mut self, graph: &Graph, edge: Edge, cause: Node) {
        let nodes = graph.edges[edge as usize];
        let ends = nodes.map(|node| self.degrees[node as usize].mate);
        self.statuses[edge as usize] = Status::Taken;
        self.missing -= 1;
        self.degrees[ends[0] as usize].mate = ends[1];
        self.degrees[ends[1] as usize].mate = ends[0];
        for node in nodes {
            self.degrees[node as usize].taken += 1;
            if self.need(node) == 0 {
                self.agenda.full.push(node);
            }
        }
        self.agenda.path_ends.push(ends[0]);
        self.record(Change::Took(edge, ends), cause);
    }

    /// The edge must be open.
    #[inline]
    pub(super) fn drop(&mut self, graph: &Graph, edge: Edge, cause: Node) {
        self.statuses[edge as usize] = Status::Dropped;
        for node in graph.edges[edge as usize] {
            let degree = &mut self.degrees[node as usize];
            degree.live -= 1;
            match degree.live {
                0 | 1 => self.agenda.tight.push_front(node),
                2 if degree.taken < 2 => self.agenda.tight.push_back(node),
                _ => {}
            }
        }
        self.record(Change::Dropped(edge), cause);
    }

    /// A node is joined to those at the positions beside it, and to no other that has a position.
    fn place(&mut self, graph: &Graph, clue: Clue, cause: Node) -> Result<(), Conflict> {
        match (self.node_at(clue.position), self.position_of(clue.node)) {
            (None, None) => {}
            (Some(node), _) if node == clue.node => return Ok(()),
            _ => return Err(Conflict(clue.node)),
        }
        self.set_position(clue);
        self.record(Change::Placed(clue), cause);
        for position in graph.beside(clue.position) {
            if let Some(neighbour) = self.node_at(position) {
                let edge = graph.edge_between(clue.node, neighbour).ok_or(Conflict(clue.node))?;
                self.add(graph, Fact::Take(edge), clue.node)?;
            }
        }
        for link in graph.links(clue.node) {
            if self.position_of(link.to).is_some_and(|other| !graph.beside(clue.position).contains(&other)) {
                self.add(graph, Fact::Drop(link.edge), clue.node)?;
            }
        }
        Ok(())
    }

    fn set_position(&mut self, clue: Clue) {
        self.node_at[clue.position as usize] = clue.node;
        self.position_of[clue.node as usize] = clue.position;
        self.placed += 1;
    }

    #[inline]
    fn record(&mut self, change: Change, node: Node) {
        self.trail.push(change);
        if let Some(causes) = &mut self.causes {
            causes.push(node);
        }
    }

    /// Take it when the local rules have nothing left to do, since undoing forgets their agenda.
    #[inline]
    pub(crate) fn checkpoint(&self) -> Checkpoint {
        self.trail.len()
    }

    /// The fact that came right after a checkpoint.
    pub(crate) fn fact_after(&self, checkpoint: Checkpoint) -> Option<Fact> {
        Some(match *self.trail.get(checkpoint)? {
            Change::Took(edge, _) => Fact::Take(edge),
            Change::Dropped(edge) => Fact::Drop(edge),
            Change::Placed(clue) => Fact::Place(clue),
        })
    }

    /// Returns the cause of the fact right after a checkpoint. The state must keep causes.
    pub(crate) fn cause_at(&self, checkpoint: Checkpoint) -> Node {
        self.causes.as_deref().unwrap_or_default()[checkpoint]
    }

    /// Each fact with its cause; none unless causes are kept.
    pub(crate) fn deductions(&self) -> impl Iterator<Item = CausedFact> + '_ {
        let facts = (0..).map_while(|checkpoint| self.fact_after(checkpoint));
        facts.zip(self.causes.iter().flatten()).map(|(fact, &cause)| CausedFact { fact, cause })
    }

    /// Makes all facts so far final, which frees their trail.
    pub(crate) fn commit(&mut self) {
        self.trail = Vec::new();
        self.causes = None;
        self.agenda = Agenda::default();
    }

    pub(crate) fn undo(&mut self, graph: &Graph, checkpoint: Checkpoint) {
        self.agenda.full.clear();
        self.agenda.path_ends.clear();
        self.agenda.tight.clear();
        self.agenda.unmirrored = checkpoint;
        if let Some(causes) = &mut self.causes {
            causes.truncate(checkpoint);
        }
        for change in self.trail.drain(checkpoint..).rev() {
            match change {
                Change::Took(edge, ends) => {
                    self.statuses[edge as usize] = Status::Open;
                    self.missing += 1;
                    for (end, node) in ends.into_iter().zip(graph.edges[edge as usize]) {
                        self.degrees[end as usize].mate = node;
                        self.degrees[node as usize].taken -= 1;
                    }
                }
                Change::Dropped(edge) => {
                    self.statuses[edge as usize] = Status::Open;
                    for &node in &graph.edges[edge as usize] {
                        self.degrees[node as usize].live += 1;
                    }
                }
                Change::Placed(clue) => {
                    self.node_at[clue.position as usize] = NONE;
                    self.position_of[clue.node as usize] = NONE;
                    self.placed -= 1;
                }
            }
        }
    }
}

impl Demands for State {
    #[inline]
    fn need(&self, node: Node) -> u32 {
        self.need(node)
    }

    #[inline]
    fn is_open(&self, edge: Edge) -> bool {
        self.is_open(edge)
    }

    #[inline]
    fn options(&self, _: &Adjacency, node: Node) -> u32 {
        self.options(node)
    }
}
