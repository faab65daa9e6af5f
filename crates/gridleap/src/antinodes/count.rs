//! Counting and listing antinodes: the choice between marking and arithmetic.

use fearless_simd::{Level, dispatch};

use super::{Antennas, Antinodes, Rule, lines, marks};
use crate::{Cell, Control, Undecided};

impl Antennas {
    /// The number of antinodes, exactly.
    ///
    /// With p pairs this costs about p² steps on a board of any size, or the marking of each
    /// antinode where that is less. Many different short strides along one very long line can cost far more.
    ///
    /// # Errors
    /// If a limit of `control` runs out.
    pub fn count(&self, rule: Rule, control: &Control) -> Result<u64, Undecided> {
        if self.suits_marks(rule, control) {
            Ok(marks::mark(self, rule, control)?.count())
        } else if rule.runs_to_the_edge() {
            lines::count(&lines::of(self, rule, control)?, control)
        } else {
            Ok(self.spots(rule, control)?.len() as u64)
        }
    }

    /// The puzzle's two parts, `(mirror, stride)`, for less than the cost of counting each.
    ///
    /// # Errors
    /// If a limit of `control` runs out.
    pub fn count_parts(&self, control: &Control) -> Result<(u64, u64), Undecided> {
        if self.suits_marks(Rule::Stride, control) {
            return dispatch!(Level::new(), _ => marks::mirror_and_stride(self, control));
        }
        Ok((self.count(Rule::Mirror, control)?, self.count(Rule::Stride, control)?))
    }

    /// The antinodes in reading order, each once. However many they are, memory follows the
    /// number of pairs.
    ///
    /// # Errors
    /// If a limit of `control` runs out before the first is known.
    pub fn antinodes(&self, rule: Rule, control: &Control) -> Result<Antinodes, Undecided> {
        Ok(if self.suits_marks(rule, control) {
            Antinodes::marked(self.size(), marks::mark(self, rule, control)?)
        } else if rule.runs_to_the_edge() {
            Antinodes::along(&lines::of(self, rule, control)?)
        } else {
            Antinodes::listed(self.spots(rule, control)?)
        })
    }

    fn suits_marks(&self, rule: Rule, control: &Control) -> bool {
        let area = self.size().area();
        if area <= 1 << 16 || area > marks::MOST_CELLS || !control.has_memory_for(area / 2) {
            return area <= 1 << 16;
        }
        // Rough costs in nanoseconds; most pairs are far apart, and mark few cells.
        let pairs = self.pair_count() as f64;
        let side = f64::from(self.size().rows().max(self.size().cols()));
        if rule.runs_to_the_edge() {
            area as f64 / 64.0 + pairs * side.sqrt() < 10.0 * pairs * pairs
        } else {
            area as f64 / 64.0 < 40.0 * pairs
        }
    }

    fn spots(&self, rule: Rule, control: &Control) -> Result<Vec<Cell>, Undecided> {
        let mut spots = Vec::<Cell>::new();
        for (index, pair) in self.pairs().enumerate() {
            if index % 4096 == 0 {
                control.check_memory(2 * size_of_val(&spots[..]) as u64)?;
                control.check()?;
            }
            spots.extend(rule.spots(self.size(), pair));
        }
        spots.sort_unstable();
        spots.dedup();
        Ok(spots)
    }
}
