//! Union-find with parity (Tarjan, 1975): connected components, and the two sides of a bipartite one.

#[derive(Clone, Copy)]
pub(crate) struct Ancestor {
    pub member: u32,
    /// This is true if the ancestor is on the other side from its descendant.
    pub is_opposite: bool,
}

pub(crate) struct UnionFind {
    /// Each holds twice the distance down to its parent, plus one if that is opposite. So a new table is all zeros,
    /// and the system need not hand over its memory at once.
    parents: Vec<u32>,
}

impl UnionFind {
    pub(crate) fn new(count: usize) -> Self {
        Self { parents: vec![0; count] }
    }

    fn parent(&self, member: u32) -> Ancestor {
        let packed = self.parents[member as usize];
        Ancestor { member: member - packed / 2, is_opposite: packed % 2 == 1 }
    }

    fn set_parent(&mut self, member: u32, parent: Ancestor) {
        self.parents[member as usize] = 2 * (member - parent.member) + u32::from(parent.is_opposite);
    }

    /// The lowest member of the set, with path halving.
    pub(crate) fn find(&mut self, mut member: u32) -> Ancestor {
        let mut is_opposite = false;
        loop {
            let parent = self.parent(member);
            if parent.member == member {
                return Ancestor { member, is_opposite };
            }
            let mut grandparent = self.parent(parent.member);
            grandparent.is_opposite ^= parent.is_opposite;
            self.set_parent(member, grandparent);
            is_opposite ^= grandparent.is_opposite;
            member = grandparent.member;
        }
    }

    pub(crate) fn root(&mut self, member: u32) -> u32 {
        self.find(member).member
    }

    /// Puts two members on opposite sides of one set; false if they are already on the same side.
    pub(crate) fn union(&mut self, a: u32, b: u32) -> bool {
        let [a, b] = [a, b].map(|member| self.find(member));
        let is_same_side = a.is_opposite == b.is_opposite;
        if a.member == b.member {
            return !is_same_side;
        }
        let lower = Ancestor { member: a.member.min(b.member), is_opposite: is_same_side };
        self.set_parent(a.member.max(b.member), lower);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_even_cycle_has_two_sides_and_an_odd_one_has_not() {
        for length in 3..9 {
            let mut sets = UnionFind::new(10);
            assert!((1..length).rev().all(|member| sets.union(member, member - 1)));
            assert!((0..length).all(|member| sets.find(member).is_opposite == (member % 2 == 1)));
            assert_eq!(sets.union(0, length - 1), length % 2 == 0);
            assert_eq!([sets.root(length - 1), sets.root(9)], [0, 9]);
        }
    }
}
