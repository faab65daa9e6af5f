//! Patching (Karp, 1979): give every node two edges, then merge the cycles that they form.
//!
//! ```text
//! a ━━━ b        a     b     Two cycles that run side by side become one when a–b and c–d
//!           →    ┃     ┃     give way to a–c and b–d. Where no such square is left, a longer
//! c ━━━ d        c     d     swap is tried at random, and kept unless it makes more cycles.
//! ```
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
//! A round of merging costs one pass over the board, and large boards need few. The engine knows
//! nothing of pieces, and never proves that there is no tour. Its unit of work is a node looked at.

use super::two_factor::{LARGE, TwoFactor};
use super::{Engine, Instance, Verdict};
use crate::engine::deduce::State;
use crate::engine::graph::{Graph, NONE, Node, UnionFind};
use crate::engine::random::Rng;
use crate::{Cell, Control, Undecided};

/// The most nodes that the search for one longer swap looks at.
const SWAP_REACH: usize = 4000;
/// One swap in this many that adds a cycle is kept, to get out of where level swaps cannot.
const UPHILL_ODDS: usize = 64;
/// With one swap to make, the odds against making it anywhere: sometimes the largest cycle must change.
const ANYWHERE_ODDS: usize = 4;
/// The odds against a batch of swaps that may move the ends of an open tour.
const END_ODDS: usize = 4;
/// Tries for each longer swap that is wanted, after this many for the first.
const TRIES_PER_SWAP: usize = 8;
const FIRST_TRIES: usize = 16;
const TRIES_PER_CHECK: usize = 64;
/// The nodes that each tree may look at in the first search, and the factor by which that grows.
const FIRST_TREE_SIZE: usize = 16;
const TREE_GROWTH: usize = 4;
/// On a large board, so many trees grow at a time. They lie in a few rows, which fit the cache.
const ROOTS_PER_SEARCH: usize = 1024;
/// Trees grow when fewer than one in this many has found a path.
const POOR_YIELD: usize = 8;
/// After this many searches that found nothing, a 2-factor gets only this share of the work.
const STALLS: u32 = 8;
const STALLED_SHARE: u64 = 4;
/// Deficits rarer than one node in this many are far apart, so each is sent to a partner.
const SPARSE: usize = 50;

/// A tour, if patching alone finds one in so many passes over the graph.
pub(crate) fn by_patching(
    instance: &Instance,
    passes: u64,
    rng: &mut Rng,
    control: &Control,
) -> Result<Option<Vec<Cell>>, Undecided> {
    let graph = &instance.graph;
    let verdict = Patching::new(graph, instance.state()).run(passes * graph.len() as u64, rng, control)?;
    Ok(verdict.found().map(|cycle| graph.path(&cycle)))
}

/// For each node, its two neighbours in a 2-factor that has no cycles side by side; if one is found in so many passes.
pub(crate) fn few_cycles(
    graph: &Graph,
    state: &State,
    passes: u64,
    rng: &mut Rng,
    control: &Control,
) -> Result<Option<Vec<[Node; 2]>>, Undecided> {
    let factor = &mut TwoFactor::greedy(graph, state, rng, control)?;
    Ok(complete(factor, passes * graph.len() as u64, rng, control)?.then(|| {
        Cycles::merged(factor);
        graph.nodes().map(|node| factor.used(node).map(|link| link.to)).collect()
    }))
}

pub(super) struct Patching<'a> {
    graph: &'a Graph,
    state: &'a State,
    attempt: Option<Attempt<'a>>,
}

struct Attempt<'a> {
    factor: TwoFactor<'a>,
    /// Once every node has its two edges.
    cycles: Option<Cycles>,
}

impl<'a> Patching<'a> {
    pub(super) fn new(graph: &'a Graph, state: &'a State) -> Self {
        Self { graph, state, attempt: None }
    }
}

impl Engine for Patching<'_> {
    fn run(&mut self, work: u64, rng: &mut Rng, control: &Control) -> Result<Verdict, Undecided> {
        let graph = self.graph;
        let Attempt { factor, cycles } = match &mut self.attempt {
            Some(attempt) => attempt,
            none => none.insert(Attempt { factor: TwoFactor::greedy(graph, self.state, rng, control)?, cycles: None }),
        };
        factor.work = 0;
        let cycles = match cycles {
            Some(cycles) => cycles,
            None if complete(factor, work, rng, control)? => cycles.insert(Cycles::merged(factor)),
            None => return Ok(Verdict::Paused),
        };
        let mut batch = cycles.count;
        while cycles.count > 1 {
            control.check()?;
            if factor.work > work {
                return Ok(Verdict::Paused);
            }
            factor.commit();
            cycles.perturb(factor, batch, rng, control)?;
            let next = Cycles::merged(factor);
            batch = if next.count < cycles.count { next.count.min(2 * batch) } else { batch.div_ceil(2) };
            if next.count <= cycles.count || next.count == cycles.count + 1 && rng.below(UPHILL_ODDS) == 0 {
                *cycles = next;
            } else {
                factor.undo(0);
            }
        }
        Ok(Verdict::Found(graph.cycle(|node| factor.used(node).map(|link| link.to))))
    }

    fn restart(&mut self, _: &mut Rng) {
        self.attempt = None;
    }
}

/// Augments until no node lacks an edge; false if that has stalled for too long.
fn complete(factor: &mut TwoFactor, work: u64, rng: &mut Rng, control: &Control) -> Result<bool, Undecided> {
    let nodes = factor.graph.len();
    let mut lacking: Vec<Node> = factor.graph.nodes().collect();
    let mut stalls = 0;
    let mut tree_size = FIRST_TREE_SIZE;
    loop {
        control.check()?;
        lacking.retain(|&node| factor.deficit(node) > 0);
        if lacking.is_empty() || stalls > STALLS && factor.work > work / STALLED_SHARE {
            return Ok(lacking.is_empty());
        }
        factor.commit();
        if nodes > LARGE && lacking.len() < nodes / SPARSE {
            pair_off(factor, &lacking, rng, control)?;
            lacking.retain(|&node| factor.deficit(node) > 0);
        }
        // Left alone, the last few trees of a search would fill the board.
        let limit = tree_size.saturating_mul(lacking.len());
        let groups = lacking.chunks(if nodes > LARGE { ROOTS_PER_SEARCH } else { nodes });
        let swapped: usize =
            groups.map(|roots| factor.augment(roots, NONE, tree_size.saturating_mul(roots.len()), rng)).sum();
        if POOR_YIELD * swapped < lacking.len() && limit < nodes {
            tree_size *= TREE_GROWTH;
        } else if swapped == 0 && !lacking.is_empty() {
            stalls += 1;
            factor.move_deficits_within_trees(rng);
            lacking = Vec::from_iter(factor.graph.nodes().filter(|&node| factor.deficit(node) > 0));
            lacking.iter().for_each(|&node| factor.move_deficit(node, rng));
            lacking = factor.graph.nodes().collect();
            factor.work += nodes as u64;
        }
    }
}

/// Sends each node to the nearest of the other colour. Holes leave whole regions short of one
/// colour, and trees that grow together there mostly block each other.
fn pair_off(factor: &mut TwoFactor, lacking: &[Node], rng: &mut Rng, control: &Control) -> Result<(), Undecided> {
    let colour = |node| factor.graph.cell(node).map(Cell::colour);
    // Where some leaps keep the colour, any partner will do.
    let has = |node, wanted| colour(node).is_some_and(|colour| colour == wanted || !factor.graph.is_bipartite);
    let [light, dark] = [0, 1].map(|wanted| Vec::from_iter(lacking.iter().copied().filter(|&node| has(node, wanted))));
    for root in light {
        control.check()?;
        for _ in 0..factor.deficit(root) {
            let Some(goal) = nearest_lacking(factor, root, &dark) else { return Ok(()) };
            factor.augment_toward(root, goal, rng);
        }
    }
    Ok(())
}

/// The goals are in reading order, so the search works outward by rows and can stop early.
fn nearest_lacking(factor: &TwoFactor, root: Node, goals: &[Node]) -> Option<Node> {
    let row = |node: Node| factor.graph.cells[node as usize].row;
    let (above, below) = goals.split_at(goals.partition_point(|&goal| goal < root));
    let mut nearest = None;
    let mut least = u32::MAX;
    let mut looks_further = |goal: Node| {
        if (1..least).contains(&factor.distance(root, goal)) && factor.deficit(goal) > 0 {
            least = factor.distance(root, goal);
            nearest = Some(goal);
        }
        row(goal).abs_diff(row(root)) < least
    };
    _ = above.iter().rev().all(|&goal| looks_further(goal));
    _ = below.iter().all(|&goal| looks_further(goal));
    nearest
}

/// The cycles of a 2-factor.
struct Cycles {
    count: usize,
    /// For each node, its cycle before any were merged.
    labels: Vec<u32>,
    merged: UnionFind,
    /// The nodes outside the largest cycle.
    outsiders: Vec<Node>,
}

impl Cycles {
    /// Finds the cycles, and merges all that run side by side.
    fn merged(factor: &mut TwoFactor) -> Self {
        let mut labels = vec![NONE; factor.graph.len()];
        let mut lengths: Vec<u32> = Vec::new();
        for mut node in factor.graph.nodes() {
            let mut previous = NONE;
            let mut length = 0;
            while labels[node as usize] == NONE {
                labels[node as usize] = lengths.len() as u32;
                length += 1;
                let [a, b] = factor.used(node);
                let next = if a.to == previous { b.to } else { a.to };
                previous = std::mem::replace(&mut node, next);
            }
            if length > 0 {
                lengths.push(length);
            }
        }
        factor.work += labels.len() as u64;

        let largest = (0..lengths.len() as u32).max_by_key(|&label| lengths[label as usize]).unwrap_or(0);
        let mut outsiders = Vec::from_iter(factor.graph.nodes().filter(|&node| labels[node as usize] != largest));
        let mut cycles =
            Self { count: lengths.len(), labels, merged: UnionFind::new(lengths.len()), outsiders: Vec::new() };
        loop {
            let before = cycles.count;
            factor.work += 2 * outsiders.len() as u64;
            outsiders.iter().for_each(|&node| cycles.merge_at(factor, node));
            let main = cycles.merged.root(largest);
            outsiders.retain(|&node| cycles.of(node) != main);
            if cycles.count == before {
                return Self { outsiders, ..cycles };
            }
        }
    }

    fn of(&mut self, node: Node) -> u32 {
        self.merged.root(self.labels[node as usize])
    }

    /// The nodes are named as in the drawing at the top.
    fn merge_at(&mut self, factor: &mut TwoFactor, a: Node) {
        let TwoFactor { graph, state, .. } = *factor;
        for c in state.open_links(graph, a) {
            let [here, there] = [a, c.to].map(|node| self.of(node));
            if here == there {
                continue;
            }
            let square = factor.removable(a).find_map(|b| {
                factor.removable(c.to).find_map(|d| {
                    let b_to_d = graph.edge_between(b.to, d.to).filter(|&edge| state.is_open(edge))?;
                    Some([[b.edge, d.edge], [c.edge, b_to_d]])
                })
            });
            if square.is_some_and(|[out, into]| factor.swap(&out, &into)) {
                self.merged.union(here, there);
                self.count -= 1;
            }
        }
    }

    /// Makes up to `batch` longer swaps, each out of a different cycle.
    fn perturb(
        &mut self,
        factor: &mut TwoFactor,
        batch: usize,
        rng: &mut Rng,
        control: &Control,
    ) -> Result<(), Undecided> {
        if batch == 1 && rng.below(ANYWHERE_ODDS) == 0 {
            swap_from(factor, rng.below(self.labels.len()) as Node, |_| true, rng);
            return Ok(());
        }
        // A dummy is next to every cycle, and swaps through it would crowd out the few at a narrow door.
        let TwoFactor { graph, state, .. } = *factor;
        let may_move_ends = rng.below(END_ODDS) == 0;
        let mut leads_out = |node: Node, other: Node| {
            (may_move_ends || !graph.is_dummy(other))
                && self.merged.root(self.labels[other as usize]) != self.merged.root(self.labels[node as usize])
        };
        let border = Vec::from_iter(
            self.outsiders
                .iter()
                .copied()
                .filter(|&node| state.open_links(graph, node).any(|link| leads_out(node, link.to))),
        );
        let mut changed = rustc_hash::FxHashSet::default();
        for tries in 1..=FIRST_TRIES + TRIES_PER_SWAP * batch {
            if tries % TRIES_PER_CHECK == 0 {
                control.check()?;
            }
            let Some(node) = rng.pick(&border).filter(|_| changed.len() < batch) else { break };
            let own = self.of(node);
            if !changed.contains(&own)
                && swap_from(
                    factor,
                    node,
                    |other| (may_move_ends || !graph.is_dummy(other)) && self.of(other) != own,
                    rng,
                )
            {
                changed.insert(own);
            }
        }
        Ok(())
    }
}

/// Puts in an edge from `a` to a wanted node, and mends the two edges that this pushes out.
fn swap_from(factor: &mut TwoFactor, a: Node, mut is_wanted: impl FnMut(Node) -> bool, rng: &mut Rng) -> bool {
    factor.work += 1;
    let spare = rng.rotated(factor.graph.links(a)).find(|&&link| factor.is_spare(a, link) && is_wanted(link.to));
    let Some(&c) = spare else { return false };
    let [Some(b), Some(d)] = [a, c.to].map(|node| rng.pick(&Vec::from_iter(factor.removable(node)))) else {
        return false;
    };
    let checkpoint = factor.checkpoint();
    let is_mended =
        factor.swap(&[b.edge, d.edge], &[c.edge]) && factor.augment(&[b.to, d.to], c.edge, SWAP_REACH, rng) > 0;
    if !is_mended {
        factor.undo(checkpoint);
    }
    is_mended
}
