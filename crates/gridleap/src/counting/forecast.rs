//! How many states a sweep will need, so that a hopeless count can be refused early.
//!
//! Take the slots as independent. Where leaps do not cross, a pattern has a Catalan number of pairings. Where they do, it has more:
//! for the knight and the pen, about the geometric mean of that and all there are. What ties slots together is allowed for by
//! the share of patterns that the sweep has really met. That share grows at first, so a likely forecast takes only its root.

use crate::engine::frontier::Step;
use crate::{Control, Undecided};

/// On the wazir's frontier, only a cell in a corner of what is done can have both its leaps, and the two dummies.
const MOST_FULL_SLOTS_IN_A_PLANE: usize = 4;

/// The pass back drops many of the patterns, and no count that fits should be refused.
const MARGIN: f64 = 3.0;

/// These are two guesses at the number of states in the widest layer.
#[derive(Clone, Copy, Default)]
pub(super) struct Forecast {
    pub cautious: f64,
    pub likely: f64,
}

/// Forecasts the widest layer of these steps, of which the first has led to so many patterns.
pub(super) fn forecast(steps: &[Step], patterns: usize, control: &Control) -> Result<Forecast, Undecided> {
    let share = (patterns as f64 / patterns_by_pairs(&steps[0]).iter().sum::<f64>()).min(1.0);
    let states = |step: &Step| {
        let leaps_cross = step.leaps_by_slot().filter(|leaps| *leaps.end() == 2).count() > MOST_FULL_SLOTS_IN_A_PLANE;
        let mut pairings = 1.0;
        let mut states = 0.0;
        for (pairs, patterns) in (0..).zip(patterns_by_pairs(step)) {
            states += patterns * pairings;
            let [uncrossed, any] = [f64::from(4 * pairs + 2) / f64::from(pairs + 2), f64::from(2 * pairs + 1)];
            pairings *= if leaps_cross { (uncrossed * any).sqrt() } else { uncrossed };
        }
        states
    };
    let mut most = 0.0;
    for (done, step) in steps.iter().enumerate() {
        control.check_at_step(done)?;
        most = f64::max(most, states(step));
    }
    Ok(Forecast { cautious: share * most / MARGIN, likely: share.sqrt() * most })
}

/// Counts the patterns after a step by their number of pairs of ends.
fn patterns_by_pairs(step: &Step) -> Vec<f64> {
    let mut by_ends = vec![1.0];
    for leaps in step.leaps_by_slot() {
        let mut next = vec![0.0; by_ends.len() + 1];
        for (ends, patterns) in by_ends.into_iter().enumerate() {
            for count in leaps.clone() {
                next[ends + usize::from(count == 1)] += patterns;
            }
        }
        by_ends = next;
    }
    by_ends.into_iter().step_by(2).collect()
}
