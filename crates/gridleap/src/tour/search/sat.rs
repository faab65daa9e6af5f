//! Complete search by a SAT solver, which learns from its dead ends.
//!
//! There is a variable for each edge, and each node takes two. A solution that falls into
//! several loops is cut off by a clause for each loop: some edge must leave it. Where given steps
//! leave lengths to keep, there is also a variable for each node at each place that it can have.

use std::cell::Cell;

use batsat::{Callbacks, Lit, Solver, SolverInterface, lbool};

use crate::tour::graph::{Graph, NONE, Node, Partial, State};
use crate::tour::sets::Sets;
use crate::{Control, Undecided};

/// The most pairs of a node and a place that are worth writing out.
const MOST_PLACINGS: usize = 400_000;
/// The same for all the clauses, by a rough guess at their size.
const MOST_BYTES: u64 = 800 << 20;
/// What the graph and the other searches hold meanwhile.
const BYTES_HELD_PER_EDGE: u64 = 100;

pub(super) enum Verdict {
    Ring(Vec<Node>),
    /// The part of a board that the graph holds can be covered; that decides nothing.
    Covered,
    Impossible,
    Unknown,
}

/// Stops the solver after so many decisions.
struct Leash {
    decisions: Cell<u64>,
    control: Control,
}

impl Callbacks for Leash {
    fn stop(&self) -> bool {
        let left = self.decisions.get().saturating_sub(1);
        let stop = left == 0 || left.is_multiple_of(256) && self.control.has_stopped();
        self.decisions.set(if stop { 0 } else { left });
        stop
    }
}

pub(super) struct Sat {
    solver: Solver<Leash>,
    edges: Vec<Lit>,
    /// For each place, the nodes that can have it, in order. Empty without lengths to keep.
    placings: Vec<Vec<(Node, Lit)>>,
}

impl Sat {
    /// `None` where the clauses would be too many.
    pub(super) fn new(graph: &Graph, partial: &Partial, control: &Control) -> Result<Option<Self>, Undecided> {
        let possible = if graph.has_lengths_to_keep() { possible_nodes(graph, partial) } else { Some(Vec::new()) };
        let Some(possible) = possible else { return Ok(None) };
        let placed_links: usize = possible.iter().flatten().map(|&node| graph.links(node).len()).sum();
        let bytes = 2500 * graph.edges.len() as u64 + 250 * placed_links as u64;
        if bytes > MOST_BYTES {
            return Ok(None);
        }
        control.check_memory(bytes + BYTES_HELD_PER_EDGE * graph.edges.len() as u64)?;
        let leash = Leash { decisions: Cell::new(0), control: control.clone() };
        let mut sat = Self { solver: Solver::new(Default::default(), leash), edges: Vec::new(), placings: Vec::new() };
        for edge in 0..graph.edges.len() as u32 {
            let literal = sat.variable();
            sat.edges.push(literal);
            if !partial.is_open(edge) {
                sat.clause([literal.apply_sign(partial.state(edge) == State::Taken)]);
            }
        }
        for node in graph.nodes().filter(|&node| partial.need(node) > 0) {
            let open: Vec<Lit> = partial.open_links(graph, node).map(|link| sat.edges[link.edge as usize]).collect();
            sat.count(&open, partial.need(node) as usize, !graph.optional.contains(node as usize));
        }
        if !possible.is_empty() {
            sat.add_placings(graph, partial, possible, control)?;
        }
        Ok(Some(sat))
    }

    fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn clause(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.solver.add_clause_reuse(&mut literals.into_iter().collect());
    }

    /// At most `count` (1 or 2) of the literals hold; if `exactly`, no fewer either.
    fn count(&mut self, literals: &[Lit], count: usize, exactly: bool) {
        if exactly && count == 1 {
            self.clause(literals.iter().copied());
        } else if exactly && literals.len() <= 64 {
            for left_out in literals {
                self.clause(literals.iter().copied().filter(|literal| literal != left_out));
            }
        }
        // A running count: `seen[k]` holds when more than k of the literals so far do.
        let never = self.variable();
        self.clause([!never]);
        let mut seen = vec![never; count];
        for (index, &literal) in literals.iter().enumerate() {
            if literals.len() <= 8 {
                for (second, &other) in literals[..index].iter().enumerate() {
                    match count {
                        1 => self.clause([!literal, !other]),
                        _ => literals[..second].iter().for_each(|&third| self.clause([!literal, !other, !third])),
                    }
                }
                continue;
            }
            self.clause([!literal, !seen[count - 1]]);
            for level in (0..count).rev() {
                let now = self.variable();
                self.clause([!seen[level], now]);
                self.clause([!literal, now].into_iter().chain(level.checked_sub(1).map(|below| !seen[below])));
                self.clause([!now, seen[level], literal]);
                if level > 0 {
                    self.clause([!now, seen[level - 1]]);
                }
                seen[level] = now;
            }
        }
        if exactly && literals.len() > 8 {
            self.clause([seen[count - 1]]);
        }
    }

    fn add_placings(
        &mut self,
        graph: &Graph,
        partial: &Partial,
        possible: Vec<Vec<Node>>,
        control: &Control,
    ) -> Result<(), Undecided> {
        let mut of_node = vec![Vec::new(); graph.len()];
        for nodes in possible {
            let placings: Vec<(Node, Lit)> = nodes.into_iter().map(|node| (node, self.variable())).collect();
            placings.iter().for_each(|&(node, literal)| of_node[node as usize].push(literal));
            self.count(&placings.iter().map(|placing| placing.1).collect::<Vec<_>>(), 1, true);
            self.placings.push(placings);
        }
        of_node.iter().for_each(|literals| self.count(literals, 1, true));
        let placings = std::mem::take(&mut self.placings);
        for (place, here) in placings.iter().enumerate() {
            control.check()?;
            for (side, beside) in [place + 1, place + placings.len() - 1].into_iter().enumerate() {
                let there = &placings[beside % placings.len()];
                for &(node, literal) in here {
                    let mut support = vec![!literal];
                    for link in partial.live_links(graph, node) {
                        let Ok(found) = there.binary_search_by_key(&link.to, |placing| placing.0) else { continue };
                        support.push(there[found].1);
                        if side == 0 {
                            self.clause([!literal, !there[found].1, self.edges[link.edge as usize]]);
                        }
                    }
                    self.clause(support);
                }
            }
        }
        self.placings = placings;
        Ok(())
    }

    pub(super) fn solve(&mut self, graph: &Graph, decisions: u64, control: &Control) -> Result<Verdict, Undecided> {
        self.solver.cb().decisions.set(decisions);
        loop {
            let answer = self.solver.solve_limited(&[]);
            if answer == lbool::FALSE {
                return Ok(Verdict::Impossible);
            }
            control.check()?;
            if answer != lbool::TRUE {
                return Ok(Verdict::Unknown);
            }
            let holds = |literal: Lit| self.solver.value_lit(literal) == lbool::TRUE;
            if !self.placings.is_empty() {
                let ring = self.placings.iter().flatten().filter(|placing| holds(placing.1)).map(|placing| placing.0);
                return Ok(Verdict::Ring(ring.collect()));
            }
            let taken: Vec<bool> = self.edges.iter().map(|&literal| holds(literal)).collect();
            if !self.cut_off_loops(graph, &taken) {
                let neighbours = |node| {
                    let mut links = graph.links(node).iter().filter(|link| taken[link.edge as usize]);
                    [(); 2].map(|()| links.next().map_or(NONE, |link| link.to))
                };
                return Ok(if graph.optional.is_empty() {
                    Verdict::Ring(graph.ring(neighbours))
                } else {
                    Verdict::Covered
                });
            }
        }
    }

    /// Rules out each loop that misses some node; false if there is none.
    fn cut_off_loops(&mut self, graph: &Graph, taken: &[bool]) -> bool {
        let taken_edges = || graph.edges.iter().zip(taken).filter(|pair| *pair.1).map(|pair| *pair.0);
        let mut sets = Sets::new(graph.len());
        taken_edges().for_each(|[a, b]| _ = sets.join(a, b));
        let mut paths = vec![Path::default(); graph.len()];
        for node in graph.nodes() {
            let path = &mut paths[sets.root(node) as usize];
            path.nodes += 1;
            path.can_leave_the_graph |= graph.optional.contains(node as usize);
        }
        for ((&[a, b], &literal), &taken) in graph.edges.iter().zip(&self.edges).zip(taken) {
            let (a, b) = (sets.root(a) as usize, sets.root(b) as usize);
            if taken {
                paths[a].breaks.push(!literal);
            } else if a != b {
                paths[a].exits.push(literal);
                paths[b].exits.push(literal);
            }
        }
        let is_whole = |path: &Path| path.nodes == graph.len() && graph.optional.is_empty();
        paths.retain(|path| path.nodes > 0 && path.nodes == path.breaks.len() && !is_whole(path));
        let any = !paths.is_empty();
        for short_loop in paths {
            self.clause(if short_loop.can_leave_the_graph { short_loop.breaks } else { short_loop.exits });
        }
        any
    }
}

/// Nodes that a solution joins, in a loop or not.
#[derive(Clone, Default)]
struct Path {
    nodes: usize,
    /// Each says that one of its edges is dropped.
    breaks: Vec<Lit>,
    /// Each says that an edge out of it is taken.
    exits: Vec<Lit>,
    can_leave_the_graph: bool,
}

/// For each place, the nodes that the marks on both sides can reach in just the right number of leaps.
fn possible_nodes(graph: &Graph, partial: &Partial) -> Option<Vec<Vec<Node>>> {
    let mut possible = vec![Vec::new(); graph.len()];
    let mut marked = vec![false; graph.len()];
    for mark in &graph.marks {
        possible[mark.place as usize].push(mark.node);
        marked[mark.node as usize] = true;
    }
    let onward = |nodes: &[Node]| {
        let links = nodes.iter().flat_map(|&node| partial.live_links(graph, node));
        let mut next: Vec<Node> = links.map(|link| link.to).filter(|&node| !marked[node as usize]).collect();
        next.sort_unstable();
        next.dedup();
        next
    };
    let mut total = 0;
    for (mark, leaps) in graph.gaps() {
        let at = |ahead: u32| (mark.place + ahead) as usize % graph.len();
        let mut unpruned = total;
        for ahead in 1..leaps {
            possible[at(ahead)] = onward(&possible[at(ahead - 1)]);
            unpruned += possible[at(ahead)].len();
            if unpruned > 4 * MOST_PLACINGS {
                return None;
            }
        }
        for ahead in (1..leaps).rev() {
            let reached = onward(&possible[at(ahead + 1)]);
            possible[at(ahead)].retain(|node| reached.binary_search(node).is_ok());
            total += possible[at(ahead)].len();
        }
    }
    (total <= MOST_PLACINGS).then_some(possible)
}
