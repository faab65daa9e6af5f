//! A loop of beads through the marks, which may cross itself, miss nodes and have gaps of the wrong length.
//!
//! Each bead is a leap from the next. There is an account for each node and for each gap between
//! two marks, and the chain is a tour when no account has too many beads or too few.

use crate::tour::dice::Dice;
use crate::tour::graph::{Graph, NONE, Node};

pub(super) type BeadId = u32;
/// A node, or the number of nodes plus the index of the mark that a gap follows.
pub(super) type Account = u32;

#[derive(Clone, Copy)]
struct Bead {
    node: Node,
    /// The bead after it, and the one before.
    beside: [BeadId; 2],
    /// The gap that it lies in, or that follows it.
    gap: Account,
    /// Another bead on the same node.
    also: BeadId,
}

pub(super) struct Chain {
    /// The marks come first, in their order, and never move.
    beads: Vec<Bead>,
    marks: u32,
    spare: Vec<BeadId>,
    /// For a node, one bead on it; for a gap, the bead that was last looked at.
    bead_of: Vec<BeadId>,
    surplus: Vec<i32>,
    /// Every account that is wrong, and some that have come right since.
    suspects: Vec<Account>,
    is_suspect: Vec<bool>,
}

impl Chain {
    /// The marks alone.
    pub(super) fn new(graph: &Graph) -> Self {
        let (nodes, marks) = (graph.len() as u32, graph.marks.len() as u32);
        let (mut beads, mut bead_of, mut surplus) = (Vec::new(), vec![NONE; graph.len()], vec![-1; graph.len()]);
        for (id, mark) in (0..).zip(&graph.marks) {
            let beside = [(id + 1) % marks, (id + marks - 1) % marks];
            beads.push(Bead { node: mark.node, beside, gap: nodes + id, also: NONE });
            (bead_of[mark.node as usize], surplus[mark.node as usize]) = (id, 0);
            bead_of.push(id);
            surplus.push(-(((graph.marks[beside[0] as usize].place + nodes - mark.place - 1) % nodes) as i32));
        }
        let (suspects, is_suspect) = ((0..nodes + marks).collect(), vec![true; surplus.len()]);
        Self { beads, marks, spare: Vec::new(), bead_of, surplus, suspects, is_suspect }
    }

    pub(super) fn node(&self, bead: BeadId) -> Node {
        self.beads[bead as usize].node
    }

    /// The next bead on one side: 0 is forward, and 1 back.
    pub(super) fn beside(&self, bead: BeadId, side: usize) -> BeadId {
        self.beads[bead as usize].beside[side]
    }

    pub(super) fn gap_beside(&self, bead: BeadId, side: usize) -> Account {
        self.beads[if side == 0 { bead } else { self.beside(bead, 1) } as usize].gap
    }

    pub(super) fn is_mark(&self, bead: BeadId) -> bool {
        bead < self.marks
    }

    pub(super) fn holds_mark(&self, node: Node) -> bool {
        self.is_mark(self.bead_of[node as usize])
    }

    /// The mark that a gap follows; `None` for the account of a node.
    pub(super) fn mark_before(&self, account: Account) -> Option<BeadId> {
        (account + self.marks).checked_sub(self.surplus.len() as u32)
    }

    pub(super) fn surplus(&self, account: Account) -> i32 {
        self.surplus[account as usize]
    }

    /// `None` if the chain is a tour.
    pub(super) fn any_wrong_account(&mut self, dice: &mut Dice) -> Option<Account> {
        loop {
            let index = dice.below(self.suspects.len());
            let account = *self.suspects.get(index)?;
            if self.surplus(account) != 0 {
                return Some(account);
            }
            self.is_suspect[self.suspects.swap_remove(index) as usize] = false;
        }
    }

    pub(super) fn any_bead_on(&self, node: Node, dice: &mut Dice) -> Option<BeadId> {
        let mut bead = Some(self.bead_of[node as usize]).filter(|&bead| bead != NONE)?;
        while self.beads[bead as usize].also != NONE && dice.below(2) == 0 {
            bead = self.beads[bead as usize].also;
        }
        Some(bead)
    }

    /// Goes round a gap's beads and the mark before them, one to a call.
    pub(super) fn next_bead_in(&mut self, gap: Account, mark: BeadId) -> BeadId {
        let next = self.beside(self.bead_of[gap as usize], 0);
        self.bead_of[gap as usize] = if self.is_mark(next) { mark } else { next };
        self.bead_of[gap as usize]
    }

    pub(super) fn insert_beside(&mut self, anchor: BeadId, side: usize, node: Node) {
        let (other, gap) = (self.beside(anchor, side), self.gap_beside(anchor, side));
        let beside = if side == 0 { [other, anchor] } else { [anchor, other] };
        let bead = Bead { node, beside, gap, also: self.bead_of[node as usize] };
        let id = self.spare.pop().unwrap_or(self.beads.len() as BeadId);
        match self.beads.get_mut(id as usize) {
            Some(slot) => *slot = bead,
            None => self.beads.push(bead),
        }
        self.beads[anchor as usize].beside[side] = id;
        self.beads[other as usize].beside[1 - side] = id;
        self.bead_of[node as usize] = id;
        self.book([node, gap], 1);
    }

    pub(super) fn remove(&mut self, id: BeadId) {
        let Bead { node, beside: [after, before], gap, also } = self.beads[id as usize];
        self.beads[before as usize].beside[0] = after;
        self.beads[after as usize].beside[1] = before;
        let mut sharer = self.bead_of[node as usize];
        if sharer == id {
            self.bead_of[node as usize] = also;
        } else {
            while self.beads[sharer as usize].also != id {
                sharer = self.beads[sharer as usize].also;
            }
            self.beads[sharer as usize].also = also;
        }
        if self.bead_of[gap as usize] == id {
            self.bead_of[gap as usize] = before;
        }
        self.spare.push(id);
        self.book([node, gap], -1);
    }

    /// If the chain comes back to this bead's node within `reach` beads and the same gap, turns that
    /// loop round. No account changes, but a crossing becomes a touch, which a detour can mend.
    pub(super) fn turn_loop(&mut self, first: BeadId, reach: usize) {
        let onward = std::iter::successors(Some(first), |&bead| Some(self.beside(bead, 0))).skip(1).take(reach);
        let mut in_gap = onward.take_while(|&bead| !self.is_mark(bead));
        let Some(last) = in_gap.find(|&bead| self.node(bead) == self.node(first)) else { return };
        let (head, tail, mut bead) = (self.beside(first, 0), self.beside(last, 1), self.beside(first, 0));
        while bead != last {
            self.beads[bead as usize].beside.reverse();
            bead = self.beside(bead, 1);
        }
        for [before, after] in [[first, tail], [head, last]] {
            self.beads[before as usize].beside[0] = after;
            self.beads[after as usize].beside[1] = before;
        }
    }

    fn book(&mut self, accounts: [Account; 2], change: i32) {
        for account in accounts {
            self.surplus[account as usize] += change;
            if !std::mem::replace(&mut self.is_suspect[account as usize], true) {
                self.suspects.push(account);
            }
        }
    }

    /// The nodes by place, once the chain is a tour.
    pub(super) fn ring(&self, graph: &Graph) -> Vec<Node> {
        let beads = std::iter::successors(Some(0), |&bead| Some(self.beside(bead, 0)));
        let mut ring: Vec<Node> = beads.take(graph.len()).map(|bead| self.node(bead)).collect();
        ring.rotate_right(graph.marks[0].place as usize);
        ring
    }
}
