//! Which pairs of antennas make a cell an antinode.

use super::rule::unit;
use super::{Antennas, Rule};
use crate::{Cell, Control, Undecided};

const PAIRS_PER_CHECK: usize = 1 << 14;

impl Antennas {
    /// Just the antennas of one frequency.
    #[must_use]
    pub fn of_frequency(&self, frequency: char) -> Self {
        Self::sorted(self.size(), self.iter().filter(|antenna| antenna.0 == frequency).collect())
    }

    /// The pairs that make a cell an antinode, each with its frequency, in order. It looks at every pair once.
    ///
    /// # Errors
    /// If a limit of `control` runs out.
    pub fn pairs_at(&self, cell: Cell, rule: Rule, control: &Control) -> Result<Vec<(char, [Cell; 2])>, Undecided> {
        let mut found = Vec::new();
        if !self.size().contains(cell) {
            return Ok(found);
        }
        for (index, (frequency, pair)) in self.pairs_with_frequency().enumerate() {
            if index % PAIRS_PER_CHECK == 0 {
                control.check()?;
                control.check_memory(2 * size_of_val(&found[..]) as u64)?;
            }
            let makes_it = if rule.runs_to_the_edge() {
                is_on_line(pair, cell, rule)
            } else {
                rule.spots(self.size(), pair).any(|spot| spot == cell)
            };
            if makes_it {
                found.push((frequency, pair));
            }
        }
        Ok(found)
    }
}

fn is_on_line([a, b]: [Cell; 2], cell: Cell, rule: Rule) -> bool {
    if cell == a {
        return true;
    }
    let (step, stride) = unit(a.offset_to(b));
    let ((down, right), steps) = unit(a.offset_to(cell));
    [(down, right), (-down, -right)].contains(&step) && (rule == Rule::Line || steps % stride == 0)
}
