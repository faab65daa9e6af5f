//! Disjoint sets of small numbers (union-find), with the two sides of each set where it has two.

pub(crate) struct Sets {
    /// A member's parent, and whether the two are on opposite sides.
    parent: Vec<(u32, bool)>,
}

impl Sets {
    pub(crate) fn new(count: usize) -> Self {
        Self { parent: (0..count as u32).map(|member| (member, false)).collect() }
    }

    /// The set's lowest member, and whether this member is on the other side from it.
    pub(crate) fn find(&mut self, mut member: u32) -> (u32, bool) {
        let mut opposite = false;
        loop {
            let (parent, first) = self.parent[member as usize];
            if parent == member {
                return (member, opposite);
            }
            let (grandparent, second) = self.parent[parent as usize];
            self.parent[member as usize] = (grandparent, first ^ second);
            opposite ^= first ^ second;
            member = grandparent;
        }
    }

    pub(crate) fn root(&mut self, member: u32) -> u32 {
        self.find(member).0
    }

    /// Puts two members on opposite sides of one set; false if they are already on the same side.
    pub(crate) fn join(&mut self, a: u32, b: u32) -> bool {
        let ((a, a_side), (b, b_side)) = (self.find(a), self.find(b));
        if a != b {
            self.parent[a.max(b) as usize] = (a.min(b), a_side == b_side);
        }
        a != b || a_side != b_side
    }
}
