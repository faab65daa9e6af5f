//! Joins given steps where they are too few to guide a complete search.
//!
//! ```text
//! 4 ─ a ─ b ─ 9      Each gap begins as a shortest path. Then short stretches are rerouted,
//! 4 ─ a   b ─ 9      wherever that is no dearer. A node or a gap with too many beads gets a little
//!     c ─ d          dearer at every look, and one with too few cheaper, so no fault can stay put.
//! ```
//!
//! This is negotiated routing, as for wires on a chip (McMurchie and Ebeling, 1995). It never
//! proves that there is no tour. The numbers below were found by trial.

use super::chain::{Account, BeadId, Chain};
use crate::tour::dice::Dice;
use crate::tour::graph::{Graph, NONE, Node, Partial};
use crate::{Control, Undecided};

/// What a bead too many or too few costs, on a node and in a gap, before any price.
const NODE_FINE: i64 = 1000;
const GAP_FINE: i64 = 500;
/// At this price a gap is laid afresh: one that is nearly taut cannot be straightened a little at a time.
const HOPELESS_PRICE: i64 = 2000;
/// Prices lose an eighth after this many bids for each node.
const FADING: u64 = 30;
/// About what is held meanwhile, the other searches included.
const BYTES_PER_EDGE: u64 = 120;
/// The most beads that one bid puts in, and takes out.
const LONGEST_DETOUR: usize = 4;
const MOST_DROPPED: usize = 6;

struct Auction {
    /// Each node's neighbours along edges that have not been dropped.
    onward: Vec<Vec<Node>>,
    chain: Chain,
    /// For each account, what one more bead costs beside the fine.
    prices: Vec<i64>,
    /// For each node, the search for a shortest path that last reached it, and from where.
    came_from: Vec<(u32, Node)>,
    searches: u32,
    work: u64,
}

/// New beads to follow the `anchor` on one side.
struct Detour {
    anchor: BeadId,
    side: usize,
    nodes: Vec<Node>,
}

/// A ring with every mark in place, unless `budget` runs out. Prices move by `step` at each look.
pub(super) fn find(
    graph: &Graph,
    partial: &Partial,
    budget: u64,
    step: i64,
    dice: &mut Dice,
    control: &Control,
) -> Result<Option<Vec<Node>>, Undecided> {
    control.check_memory(BYTES_PER_EDGE * graph.edges.len() as u64)?;
    let onward = graph.nodes().map(|node| partial.live_links(graph, node).map(|link| link.to).collect()).collect();
    let (prices, came_from) = (vec![0; graph.len() + graph.marks.len()], vec![(0, NONE); graph.len()]);
    let mut auction = Auction { onward, chain: Chain::new(graph), prices, came_from, searches: 0, work: 0 };
    let mut marks: Vec<BeadId> = (0..graph.marks.len() as BeadId).collect();
    dice.shuffle(&mut marks);
    for mark in marks {
        control.check()?;
        let is_filled = auction.chain.surplus(auction.chain.gap_beside(mark, 0)) == 0;
        if !is_filled && !auction.lay_afresh(mark, dice) {
            return Ok(None);
        }
    }
    let (mut detour, mut next_check, mut next_fading) = (Detour { anchor: 0, side: 0, nodes: Vec::new() }, 0, 0);
    while let Some(account) = auction.chain.any_wrong_account(dice) {
        auction.work += 1;
        if auction.work > next_check {
            control.check()?;
            next_check = auction.work + 4096;
            if auction.work > budget {
                return Ok(None);
            }
        }
        if auction.work > next_fading {
            auction.prices.iter_mut().for_each(|price| *price -= *price / 8);
            next_fading = auction.work + FADING * graph.len() as u64;
        }
        auction.prices[account as usize] += step * i64::from(auction.chain.surplus(account).signum());
        match auction.chain.mark_before(account) {
            Some(mark) if auction.prices[account as usize] > HOPELESS_PRICE => _ = auction.lay_afresh(mark, dice),
            None if auction.chain.surplus(account) > 0 && dice.below(8) == 0 => {
                // Each doubling of the reach is half as likely, so the mean cost is small.
                let reach = 32 * graph.len() / (1 + dice.below(graph.len()));
                auction.chain.any_bead_on(account, dice).inspect(|&bead| auction.chain.turn_loop(bead, reach));
            }
            _ if auction.propose(account, &mut detour, dice).is_some() => auction.bid(&detour),
            _ => {}
        }
    }
    Ok(Some(auction.chain.ring(graph)))
}

impl Auction {
    fn joins(&self, a: Node, b: Node) -> bool {
        // The extra nodes come last and have long lists.
        self.onward[a.min(b) as usize].contains(&a.max(b))
    }

    /// Makes the gap after a mark a shortest path, over empty nodes if it can be; false if there is none.
    fn lay_afresh(&mut self, mark: BeadId, dice: &mut Dice) -> bool {
        while !self.chain.is_mark(self.chain.beside(mark, 0)) {
            self.chain.remove(self.chain.beside(mark, 0));
        }
        let (gap, from) = (self.chain.gap_beside(mark, 0), self.chain.node(mark));
        self.prices[gap as usize] = 0;
        let Some(mut node) = [false, true].into_iter().find_map(|may_cross| self.shortest(mark, may_cross, dice))
        else {
            return false;
        };
        while node != from {
            self.chain.insert_beside(mark, 0, node);
            node = self.came_from[node as usize].1;
        }
        true
    }

    /// The last node of a shortest path that fits an empty gap.
    fn shortest(&mut self, mark: BeadId, may_cross: bool, dice: &mut Dice) -> Option<Node> {
        let (chain, mut layer) = (&self.chain, vec![self.chain.node(mark)]);
        let goal = chain.node(chain.beside(mark, 0));
        self.searches += 1;
        for _ in chain.surplus(chain.gap_beside(mark, 0))..0 {
            for node in std::mem::take(&mut layer) {
                self.work += 1;
                for &next in dice.rotated(&self.onward[node as usize]) {
                    let is_open = if may_cross { !chain.holds_mark(next) } else { chain.surplus(next) < 0 };
                    if is_open && self.came_from[next as usize].0 != self.searches {
                        self.came_from[next as usize] = (self.searches, node);
                        layer.push(next);
                    }
                }
            }
            if let Some(&last) = dice.rotated(&layer).find(|&&node| self.joins(node, goal)) {
                return Some(last);
            }
        }
        None
    }

    /// A random detour that might mend an account.
    fn propose(&mut self, account: Account, detour: &mut Detour, dice: &mut Dice) -> Option<()> {
        let chain = &mut self.chain;
        detour.nodes.clear();
        detour.side = dice.below(2);
        if let Some(mark) = chain.mark_before(account) {
            (detour.anchor, detour.side) = (chain.next_bead_in(account, mark), 0);
        } else if chain.surplus(account) < 0 {
            detour.nodes.push(account);
            detour.anchor = chain.any_bead_on(dice.pick(&self.onward[account as usize])?, dice)?;
        } else {
            detour.anchor = chain.beside(chain.any_bead_on(account, dice)?, 1 - detour.side);
            if dice.below(2) == 0 && !chain.is_mark(detour.anchor) {
                detour.anchor = chain.beside(detour.anchor, 1 - detour.side);
            }
        }
        for _ in 0..dice.below(LONGEST_DETOUR + 1 - detour.nodes.len()) {
            let next = dice.pick(&self.onward[self.tail(detour) as usize])?;
            if self.chain.holds_mark(next) || detour.nodes.contains(&next) {
                break;
            }
            detour.nodes.push(next);
        }
        Some(())
    }

    fn tail(&self, detour: &Detour) -> Node {
        detour.nodes.last().copied().unwrap_or(self.chain.node(detour.anchor))
    }

    /// What it costs to change the beads of an account that has already gained so many.
    fn cost(&self, account: Account, gained: i32, change: i32) -> i64 {
        let fine = if self.chain.mark_before(account).is_some() { GAP_FINE } else { NODE_FINE };
        let surplus = self.chain.surplus(account) + gained;
        self.prices[account as usize] * i64::from(change) + fine * i64::from((surplus + change).abs() - surplus.abs())
    }

    /// Takes the detour in place of the stretch that saves most, unless every choice is a loss.
    fn bid(&mut self, detour: &Detour) {
        let &Detour { anchor, side, ref nodes } = detour;
        let (gap, tail) = (self.chain.gap_beside(anchor, side), self.tail(detour));
        let mut cost: i64 = nodes.iter().map(|&node| self.cost(node, 0, 1)).sum();
        let (mut best, mut bead, mut old) = ((i64::MAX, 0), anchor, [NONE; MOST_DROPPED + 1]);
        for dropped in 0..=MOST_DROPPED {
            bead = self.chain.beside(bead, side);
            let node = self.chain.node(bead);
            if self.joins(tail, node) && old[..dropped] != nodes[..] {
                best = best.min((cost + self.cost(gap, 0, nodes.len() as i32 - dropped as i32), dropped));
            }
            if self.chain.is_mark(bead) {
                break;
            }
            let times = |nodes: &[Node]| nodes.iter().filter(|&&other| other == node).count() as i32;
            cost += self.cost(node, times(nodes) - times(&old[..dropped]), -1);
            old[dropped] = node;
        }
        if best.0 <= 0 {
            (0..best.1).for_each(|_| self.chain.remove(self.chain.beside(anchor, side)));
            nodes.iter().rev().for_each(|&node| self.chain.insert_beside(anchor, side, node));
        }
    }
}
