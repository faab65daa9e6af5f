//! The general finder: give every node two edges, then merge the loops that they form.
//!
//! ```text
//! a ━━━ b        a     b     Two loops that run side by side become one when a–b and c–d
//!           →    ┃     ┃     give way to a–c and b–d. Where no such square is left, a longer
//! c ━━━ d        c     d     swap is tried at random, and kept unless it makes more loops.
//! ```
//!
//! A round costs one pass over the board, and large boards need few. The finder knows nothing
//! of pieces, and it never proves that there is no tour.

use super::factor::{Factor, LARGE};
use crate::tour::dice::Dice;
use crate::tour::graph::{Graph, NONE, Node, Partial};
use crate::tour::sets::Sets;
use crate::{Cell, Control, Undecided};

/// The most nodes that the search for one longer swap looks at.
const SWAP_REACH: usize = 4000;

/// A ring through all nodes, unless `budget` runs out first.
pub(super) fn find(
    graph: &Graph,
    partial: &Partial,
    budget: u64,
    dice: &mut Dice,
    control: &Control,
) -> Result<Option<Vec<Node>>, Undecided> {
    let mut factor = Factor::greedy(graph, partial, dice, control)?;
    if !complete(&mut factor, budget, dice, control)? {
        return Ok(None);
    }
    control.check()?;
    let mut loops = Loops::merged(&mut factor);
    let mut batch = loops.count;
    while loops.count > 1 {
        control.check()?;
        if factor.work > budget {
            return Ok(None);
        }
        factor.commit();
        loops.disturb(&mut factor, batch, dice, control)?;
        let next = Loops::merged(&mut factor);
        batch = if next.count < loops.count { next.count.min(2 * batch) } else { batch.div_ceil(2) };
        // A rare step back gets out of a corner that level steps cannot leave.
        if next.count <= loops.count || next.count == loops.count + 1 && dice.below(64) == 0 {
            loops = next;
        } else {
            factor.undo(0);
        }
    }
    Ok(Some(graph.ring(|node| factor.used(node).map(|link| link.to))))
}

/// Augments until no node lacks an edge.
fn complete(factor: &mut Factor, budget: u64, dice: &mut Dice, control: &Control) -> Result<bool, Undecided> {
    let mut lacking: Vec<Node> = factor.graph.nodes().collect();
    let (mut stalls, mut reach) = (0, 16usize);
    loop {
        lacking.retain(|&node| factor.lack(node) > 0);
        if lacking.is_empty() || stalls > 8 && factor.work > budget / 4 {
            return Ok(lacking.is_empty());
        }
        control.check()?;
        factor.commit();
        if factor.graph.len() > LARGE && lacking.len() < factor.graph.len() / 50 {
            pair_off(factor, &lacking, dice, control)?;
            lacking.retain(|&node| factor.lack(node) > 0);
        }
        // Left alone, the last few trees of a search would fill the board.
        let limit = reach.saturating_mul(lacking.len());
        let swapped = factor.augment(&lacking, NONE, limit, dice);
        if 8 * swapped < lacking.len() && limit < factor.graph.len() {
            reach *= 4;
        } else if swapped == 0 && !lacking.is_empty() {
            stalls += 1;
            lacking.iter().for_each(|&node| factor.pass_on_lack(node, dice));
            lacking = factor.graph.nodes().collect();
            factor.work += lacking.len() as u64;
        }
    }
}

/// Sends each node to the nearest of the other colour. Holes leave whole regions short of one
/// colour, and trees that grow together there mostly block each other.
fn pair_off(factor: &mut Factor, lacking: &[Node], dice: &mut Dice, control: &Control) -> Result<(), Undecided> {
    let colour = |node| factor.graph.cell(node).map(Cell::colour);
    let [light, dark] =
        [0, 1].map(|wanted| Vec::from_iter(lacking.iter().copied().filter(|&node| colour(node) == Some(wanted))));
    for root in light {
        control.check()?;
        for _ in 0..factor.lack(root) {
            let Some(goal) = nearest_lacking(factor, root, &dark) else { return Ok(()) };
            factor.augment_toward(root, goal, dice);
        }
    }
    Ok(())
}

/// The goals are in reading order, so the search works outward by rows and can stop early.
fn nearest_lacking(factor: &Factor, root: Node, goals: &[Node]) -> Option<Node> {
    let row = |node: Node| factor.graph.cells[node as usize].row;
    let (above, below) = goals.split_at(goals.partition_point(|&goal| goal < root));
    let mut best = (u32::MAX, None);
    let mut look_on = |goal: Node| {
        if factor.distance(root, goal) < best.0 && factor.lack(goal) > 0 {
            best = (factor.distance(root, goal), Some(goal));
        }
        row(goal).abs_diff(row(root)) < best.0
    };
    _ = above.iter().rev().all(|&goal| look_on(goal));
    _ = below.iter().all(|&goal| look_on(goal));
    best.1
}

/// The loops of a 2-factor.
struct Loops {
    count: usize,
    labels: Vec<u32>,
    sets: Sets,
    /// The nodes outside the largest loop.
    strays: Vec<Node>,
}

impl Loops {
    /// Finds the loops, and merges all that run side by side.
    fn merged(factor: &mut Factor) -> Self {
        let mut labels = vec![NONE; factor.graph.len()];
        let mut lengths: Vec<u32> = Vec::new();
        for first in factor.graph.nodes() {
            let (mut previous, mut node, mut length) = (NONE, first, 0);
            while labels[node as usize] == NONE {
                labels[node as usize] = lengths.len() as u32;
                length += 1;
                let [a, b] = factor.used(node);
                (previous, node) = (node, if a.to == previous { b.to } else { a.to });
            }
            if length > 0 {
                lengths.push(length);
            }
        }
        let largest = (0..lengths.len() as u32).max_by_key(|&label| lengths[label as usize]).unwrap_or(0);
        let strays = factor.graph.nodes().filter(|&node| labels[node as usize] != largest).collect();
        factor.work += labels.len() as u64;
        let mut loops = Self { count: lengths.len(), labels, sets: Sets::new(lengths.len()), strays };
        loop {
            let (before, mut strays) = (loops.count, std::mem::take(&mut loops.strays));
            factor.work += 2 * strays.len() as u64;
            for &node in &strays {
                loops.merge_at(factor, node);
            }
            let main = loops.sets.root(largest);
            strays.retain(|&node| loops.of(node) != main);
            loops.strays = strays;
            if loops.count == before {
                return loops;
            }
        }
    }

    fn of(&mut self, node: Node) -> u32 {
        self.sets.root(self.labels[node as usize])
    }

    fn merge_at(&mut self, factor: &mut Factor, a: Node) {
        let (graph, partial) = (factor.graph, factor.partial);
        for across in partial.open_links(graph, a) {
            let (here, there) = (self.of(a), self.of(across.to));
            if here == there {
                continue;
            }
            let mut pairs = factor.loose(a).flat_map(|b| factor.loose(across.to).map(move |d| (b, d)));
            let square = pairs.find_map(|(b, d)| {
                let back = graph.edge_between(b.to, d.to).filter(|&edge| partial.is_open(edge))?;
                Some(([b.edge, d.edge], [across.edge, back]))
            });
            drop(pairs);
            if square.is_some_and(|(out, into)| factor.swap(&out, &into)) {
                self.sets.join(here, there);
                self.count -= 1;
            }
        }
    }

    /// Makes up to `batch` longer swaps, each out of a different stray loop.
    fn disturb(
        &mut self,
        factor: &mut Factor,
        batch: usize,
        dice: &mut Dice,
        control: &Control,
    ) -> Result<(), Undecided> {
        // Sometimes it is the largest loop that must change.
        if batch == 1 && dice.below(4) == 0 {
            swap_from(factor, dice.below(self.labels.len()) as Node, |_| true, dice);
            return Ok(());
        }
        let mut disturbed = rustc_hash::FxHashSet::default();
        for tries in 1..=8 * batch + 16 {
            if tries % 64 == 0 {
                control.check()?;
            }
            let Some(node) = dice.pick(&self.strays).filter(|_| disturbed.len() < batch) else { break };
            let own = self.of(node);
            if !disturbed.contains(&own) && swap_from(factor, node, |other| self.of(other) != own, dice) {
                disturbed.insert(own);
            }
        }
        Ok(())
    }
}

/// Puts in an edge from `a` to a wanted node, and mends the two edges that this pushes out.
fn swap_from(factor: &mut Factor, a: Node, mut wanted: impl FnMut(Node) -> bool, dice: &mut Dice) -> bool {
    factor.work += 1;
    let spare = dice.rotated(factor.graph.links(a)).find(|&&link| factor.is_spare(a, link) && wanted(link.to));
    let Some(&across) = spare else { return false };
    let [Some(b), Some(d)] = [a, across.to].map(|node| dice.pick(&factor.loose(node).collect::<Vec<_>>())) else {
        return false;
    };
    let moment = factor.moment();
    let mended = factor.swap(&[b.edge, d.edge], &[across.edge])
        && factor.augment(&[b.to, d.to], across.edge, SWAP_REACH, dice) > 0;
    if !mended {
        factor.undo(moment);
    }
    mended
}
