//! How many states a sweep will need, so that a hopeless count can be refused early.
//!
//! Take the slots as independent, and let a pattern have just the pairings that do not cross, which are a Catalan
//! number. That is about right for short leaps, and for long ones too low. What ties slots together is allowed
//! for by the share of patterns that the sweep has really met.

use crate::tour::frontier::Step;

/// The states of the widest layer from this step on, which has led to so many patterns.
pub(super) fn most_states(steps: &[Step], patterns: usize) -> f64 {
    let share = patterns as f64 / patterns_by_pairs(&steps[0]).iter().sum::<f64>();
    let states = |step: &Step| {
        let catalan = (0..).scan(1.0, |next, pairs| {
            Some(std::mem::replace(next, *next * f64::from(4 * pairs + 2) / f64::from(pairs + 2)))
        });
        patterns_by_pairs(step).into_iter().zip(catalan).map(|(patterns, pairings)| patterns * pairings).sum::<f64>()
    };
    share.min(1.0) * steps.iter().map(states).fold(0.0, f64::max)
}

/// For each number of pairs of ends, how many patterns have it.
fn patterns_by_pairs(step: &Step) -> Vec<f64> {
    let mut by_ends = vec![1.0];
    for leaps in step.leaps_by_slot() {
        let mut next = vec![0.0; by_ends.len() + 1];
        for (ends, patterns) in by_ends.into_iter().enumerate() {
            leaps.clone().for_each(|leaps| next[ends + usize::from(leaps == 1)] += patterns);
        }
        by_ends = next;
    }
    by_ends.into_iter().step_by(2).collect()
}
