//! Merges the cycles of a 2-factor. A round costs one pass over the board, and large boards need few.
//!
//! ```text
//! a ━━━ b        a     b     Two cycles that run side by side become one when a–b and c–d
//!           →    ┃     ┃     give way to a–c and b–d. Where no such square is left, a longer
//! c ━━━ d        c     d     swap is tried at random, and kept unless it makes more cycles.
//! ```

use rustc_hash::FxHashSet;

use super::{LARGE, Neighbours, TwoFactor};
use crate::engine::graph::{NONE, Node, UnionFind};
use crate::engine::pace::filled;
use crate::engine::random::Rng;
use crate::{Control, Undecided};

/// The search for one longer swap looks at this many nodes at most.
const SWAP_REACH: usize = 4000;
/// One swap in this many that adds a cycle is kept, to get out of where level swaps cannot.
const UPHILL_ODDS: usize = 64;
/// One lone swap in this many is made anywhere, since sometimes the largest cycle must change.
const ANYWHERE_ODDS: usize = 4;
/// One batch in this many may move the ends of an open tour, if it has no more than so many swaps.
const END_ODDS: usize = 4;
const FEW_SWAPS: usize = 8;
/// Each longer swap that is wanted gets so many tries, and the batch gets some more.
const TRIES_PER_SWAP: usize = 8;
const FIRST_TRIES: usize = 16;

pub(crate) struct Cycles {
    count: usize,
    /// A node's label names its cycle before any were merged.
    labels: Vec<u32>,
    merged: UnionFind,
    /// These nodes lie outside the largest cycle.
    pub(super) outsiders: Vec<Node>,
}

impl Cycles {
    /// Makes a complete 2-factor one cycle; false if its work passes this limit first.
    pub(crate) fn merge_all(
        factor: &mut TwoFactor<impl Neighbours>,
        work: u64,
        rng: &mut Rng,
        control: &Control,
    ) -> Result<bool, Undecided> {
        let mut cycles = Self::merge_adjacent(factor, control)?;
        let mut batch = cycles.count;
        while cycles.count > 1 && factor.work <= work {
            control.check()?;
            factor.commit();
            cycles.perturb(factor, batch, rng, control)?;
            let next = Self::merge_adjacent(factor, control)?;
            batch = if next.count < cycles.count { next.count.min(2 * batch) } else { batch.div_ceil(2) };
            if next.count <= cycles.count || next.count == cycles.count + 1 && rng.below(UPHILL_ODDS) == 0 {
                cycles = next;
            } else {
                factor.undo(0);
            }
        }
        Ok(cycles.count == 1)
    }

    /// Finds the cycles, and merges all that run side by side.
    pub(super) fn merge_adjacent(
        factor: &mut TwoFactor<impl Neighbours>,
        control: &Control,
    ) -> Result<Self, Undecided> {
        let graph = factor.graph;
        let mut labels = filled(NONE, graph.node_bound(), control)?;
        let mut lengths = Vec::new();
        let mut done = 0;
        for first in graph.nodes() {
            if labels[first as usize] != NONE {
                continue;
            }
            let mut length = 0;
            for [a, b] in factor.walk_both_ways([first, factor.used(first)[0]]) {
                if labels[a as usize] != NONE {
                    break;
                }
                labels[a as usize] = lengths.len() as u32;
                labels[b as usize] = lengths.len() as u32;
                length += if a == b { 1 } else { 2 };
                done += 1;
                control.check_at_step(done)?;
            }
            lengths.push(length);
        }
        factor.work += labels.len() as u64;

        let largest = (0..lengths.len() as u32).max_by_key(|&label| lengths[label as usize]).unwrap_or(0);
        let mut outsiders = Vec::from_iter(graph.nodes().filter(|&node| labels[node as usize] != largest));
        let merged = UnionFind::new(lengths.len());
        let mut cycles = Self { count: lengths.len(), labels, merged, outsiders: Vec::new() };
        loop {
            let before = cycles.count;
            factor.work += 2 * outsiders.len() as u64;
            for (done, &node) in outsiders.iter().enumerate() {
                control.check_at_step(done)?;
                // On a large board most nodes have joined the largest cycle by their turn, and need no look.
                if graph.node_bound() <= LARGE || cycles.of(node) != cycles.merged.root(largest) {
                    cycles.merge_at(factor, node);
                }
            }
            let main = cycles.merged.root(largest);
            outsiders.retain(|&node| cycles.of(node) != main);
            if cycles.count == before {
                return Ok(Self { outsiders, ..cycles });
            }
        }
    }

    #[inline]
    fn of(&mut self, node: Node) -> u32 {
        self.merged.root(self.labels[node as usize])
    }

    /// Swaps each square at `a` that joins two cycles. The nodes are named as in the drawing at the top.
    fn merge_at(&mut self, factor: &mut TwoFactor<impl Neighbours>, a: Node) {
        let graph = factor.graph;
        let mut here = self.of(a);
        for c in graph.neighbours(a) {
            let there = self.of(c);
            if here != there
                && let Some([b, d]) =
                    factor.removable(a).find_map(|b| Some([b, factor.removable(c).find(|&d| graph.joins(b, d))?]))
                && factor.swap(&[[a, b], [c, d]], &[[a, c], [b, d]])
            {
                self.merged.union(here, there);
                self.count -= 1;
                here = self.of(a);
            }
        }
    }

    /// Makes up to `batch` longer swaps, each out of a different cycle.
    fn perturb(
        &mut self,
        factor: &mut TwoFactor<impl Neighbours>,
        batch: usize,
        rng: &mut Rng,
        control: &Control,
    ) -> Result<(), Undecided> {
        if batch == 1 && rng.below(ANYWHERE_ODDS) == 0 {
            swap_from(factor, rng.below(self.labels.len()) as Node, |_| true, rng, control)?;
            return Ok(());
        }
        let graph = factor.graph;
        // A dummy is next to every cycle, and swaps through it would crowd out the few at a narrow door.
        // They also have to be mended across the whole board, which in a large batch costs more than all the rest.
        let may_move_ends = rng.below(END_ODDS) == 0 && batch <= FEW_SWAPS && graph.node_bound() <= SWAP_REACH;
        let may_join = |node| may_move_ends || graph.cell(node).is_some();
        let mut border = Vec::new();
        for index in 0..self.outsiders.len() {
            control.check_at_step(index)?;
            let node = self.outsiders[index];
            if graph.neighbours(node).any(|other| may_join(other) && self.of(other) != self.of(node)) {
                border.push(node);
            }
        }
        let mut changed = FxHashSet::default();
        for tries in 0..FIRST_TRIES + TRIES_PER_SWAP * batch {
            control.check_at_step(tries)?;
            let Some(node) = rng.pick(&border).filter(|_| changed.len() < batch) else { break };
            let own = self.of(node);
            let leads_out = |other| may_join(other) && self.of(other) != own;
            if !changed.contains(&own) && swap_from(factor, node, leads_out, rng, control)? {
                changed.insert(own);
            }
        }
        Ok(())
    }
}

/// Puts in an edge from `a` to a wanted node, and mends the two edges that this pushes out.
fn swap_from(
    factor: &mut TwoFactor<impl Neighbours>,
    a: Node,
    mut is_wanted: impl FnMut(Node) -> bool,
    rng: &mut Rng,
    control: &Control,
) -> Result<bool, Undecided> {
    factor.work += 1;
    let Some(c) = factor.spare(a, rng).find(|&c| is_wanted(c)) else { return Ok(false) };
    let [Some(b), Some(d)] = [a, c].map(|node| rng.pick(&Vec::from_iter(factor.removable(node)))) else {
        return Ok(false);
    };
    let checkpoint = factor.checkpoint();
    let is_mended =
        factor.swap(&[[a, b], [c, d]], &[[a, c]]) && factor.augment(&[b, d], [a, c], SWAP_REACH, rng, control)? > 0;
    if !is_mended {
        factor.undo(checkpoint);
    }
    Ok(is_mended)
}
