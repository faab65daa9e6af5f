//! Clauses and small cardinality constraints, on a solver that stops after so many decisions.

use std::cell::Cell;

use batsat::{Callbacks, Lit, Solver, SolverInterface, lbool};

use crate::Control;

const DECISIONS_PER_CHECK: u64 = 256;
/// Up to this many literals, a clause for each pair or triple is smaller than a counter.
const MOST_PAIRWISE: usize = 8;
/// Up to this many, "at least two" is also said directly, which propagates better.
const MOST_DIRECT: usize = 64;

struct Budget {
    decisions: Cell<u64>,
    control: Control,
}

impl Callbacks for Budget {
    fn stop(&self) -> bool {
        let left = self.decisions.get().saturating_sub(1);
        let must_stop = left == 0 || left.is_multiple_of(DECISIONS_PER_CHECK) && self.control.has_stopped();
        self.decisions.set(if must_stop { 0 } else { left });
        must_stop
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    Satisfiable,
    Unsatisfiable,
    Unknown,
}

pub(super) struct Formula(Solver<Budget>);

impl Formula {
    pub(super) fn new(control: &Control) -> Self {
        Self(Solver::new(Default::default(), Budget { decisions: Cell::new(0), control: control.clone() }))
    }

    pub(super) fn variable(&mut self) -> Lit {
        Lit::new(self.0.new_var_default(), true)
    }

    pub(super) fn clause(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.0.add_clause_reuse(&mut literals.into_iter().collect());
    }

    /// Returns a literal that never holds.
    pub(super) fn never(&mut self) -> Lit {
        let never = self.variable();
        self.clause([!never]);
        never
    }

    /// Returns a literal that holds just if all of these do.
    pub(super) fn all_of(&mut self, literals: &[Lit]) -> Lit {
        if let [only] = *literals {
            return only;
        }
        let all = self.variable();
        for &literal in literals {
            self.clause([!all, literal]);
        }
        self.clause(literals.iter().map(|&literal| !literal).chain([all]));
        all
    }

    /// Returns a literal that holds just if one of the two does, and the other does not.
    pub(super) fn differ(&mut self, one: Lit, other: Lit) -> Lit {
        let differ = self.variable();
        self.parity(&[one, other, differ], false);
        differ
    }

    /// Requires that an odd number of a few literals hold, or an even number. A clause rules out each other choice.
    pub(super) fn parity(&mut self, literals: &[Lit], is_odd: bool) {
        for choice in (0..1_u32 << literals.len()).filter(|choice| (choice.count_ones() % 2 == 1) != is_odd) {
            self.clause((0..).zip(literals).map(|(bit, &literal)| literal ^ ((choice >> bit) & 1 == 1)));
        }
    }

    /// Requires that just `count` of the literals hold, where `count` is 1 or 2.
    pub(super) fn exactly(&mut self, literals: &[Lit], count: usize) {
        if count == 1 || literals.is_empty() {
            self.clause(literals.iter().copied());
        } else if literals.len() <= MOST_DIRECT {
            for left_out in literals {
                self.clause(literals.iter().copied().filter(|literal| literal != left_out));
            }
        }
        if literals.len() <= MOST_PAIRWISE {
            self.pairwise(literals, count);
        } else {
            let is_reached = self.sequential_counter(literals, count);
            self.clause([is_reached]);
        }
    }

    /// Requires that at most `count` of the literals hold, where `count` is 1 or 2.
    pub(super) fn at_most(&mut self, literals: &[Lit], count: usize) {
        if literals.len() <= MOST_PAIRWISE {
            self.pairwise(literals, count);
        } else {
            self.sequential_counter(literals, count);
        }
    }

    fn pairwise(&mut self, literals: &[Lit], count: usize) {
        for (index, &first) in literals.iter().enumerate() {
            for (index, &second) in literals[..index].iter().enumerate() {
                if count == 1 {
                    self.clause([!first, !second]);
                } else {
                    for &third in &literals[..index] {
                        self.clause([!first, !second, !third]);
                    }
                }
            }
        }
    }

    /// At most `count` hold (Sinz, 2005). Returns a literal that holds just if that many do.
    fn sequential_counter(&mut self, literals: &[Lit], count: usize) -> Lit {
        // `exceeds[k]` holds when more than k of the literals so far do.
        let mut exceeds = vec![self.never(); count];
        for &literal in literals {
            self.clause([!literal, !exceeds[count - 1]]);
            for level in (0..count).rev() {
                let now = self.variable();
                let below = level.checked_sub(1).map(|below| exceeds[below]);
                self.clause([!exceeds[level], now]);
                self.clause([!literal, now].into_iter().chain(below.map(|below| !below)));
                self.clause([!now, exceeds[level], literal]);
                if let Some(below) = below {
                    self.clause([!now, below]);
                }
                exceeds[level] = now;
            }
        }
        exceeds[count - 1]
    }

    /// Sets the decisions that the next calls of `solve` may make in all.
    pub(super) fn allow(&mut self, decisions: u64) {
        self.0.cb().decisions.set(decisions);
    }

    pub(super) fn solve(&mut self) -> Answer {
        match self.0.solve_limited(&[]) {
            answer if answer == lbool::TRUE => Answer::Satisfiable,
            answer if answer == lbool::FALSE => Answer::Unsatisfiable,
            _ => Answer::Unknown,
        }
    }

    /// Tells whether a literal holds in the solution just found.
    pub(super) fn holds(&self, literal: Lit) -> bool {
        self.0.value_lit(literal) == lbool::TRUE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_encodings_allow_just_the_stated_count() {
        for (length, count, true_ones) in [5, 12].into_iter().flat_map(|n| (0..8).map(move |k| (n, 1 + k / 4, k % 4))) {
            let mut formula = Formula::new(&Control::new());
            let literals = Vec::from_iter((0..length).map(|_| formula.variable()));
            formula.exactly(&literals, count);
            for (index, literal) in literals.into_iter().enumerate() {
                formula.clause([literal.apply_sign((1..=true_ones).contains(&index))]);
            }
            formula.allow(u64::MAX);
            assert_eq!(formula.solve() == Answer::Satisfiable, true_ones == count, "{true_ones} of {length}");
        }
    }
}
