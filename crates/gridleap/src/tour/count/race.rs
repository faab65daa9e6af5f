//! Shares the work between the two engines until one has the count.

use num_bigint::BigInt;

use super::layers::SweepCount;
use super::tree::{self, TreeCount};
use crate::message::Message;
use crate::tour::frontier::Sweep;
use crate::tour::graph::Node;
use crate::tour::search::{Enumerator, Instance};
use crate::{Control, Undecided, UndecidedKind};

/// Steps of backtracking that take about a minute, and about ten thousand years.
const MODEST: f64 = 3e8;
const HOPELESS: f64 = 1e18;
/// Sweep states that cost as much as one step of backtracking.
const STATES_PER_STEP: u64 = 16;
/// States that the sweep gets first: a small board is counted sooner than its tree is measured.
const HEAD_START: u64 = 1 << 18;

/// The number of numberings, or any number from `enough` on if there are that many.
pub(super) fn numberings(
    instance: &Instance,
    first: &[Node],
    enough: Option<&BigInt>,
    control: &Control,
) -> Result<BigInt, Undecided> {
    let graph = &instance.graph;
    let ways = if graph.numbers_both_ways() { 2u64 } else { 1 };
    let enough = enough.and_then(|enough| u64::try_from(enough).ok()).map(|enough| enough.div_ceil(ways));
    let mut tree = TreeCount::new(Enumerator::new(instance, enough.map(|_| first)), enough);
    if let Some(cycles) = tree.advance(graph, 1000, control)? {
        return Ok(BigInt::from(cycles) * ways);
    }

    let mut guess = None;
    let mut steps = || -> Result<f64, Undecided> {
        let whole = guess.map_or_else(|| tree::estimate(Enumerator::new(instance, None), graph, control), Ok)?;
        guess = Some(whole);
        Ok(enough.map_or(whole, |enough| whole.min(16.0 * enough as f64)))
    };
    let room = control.check_memory(Sweep::BYTES_PER_CELL * graph.len() as u64);
    let sweep = (room.is_ok() && instance.is_plain()).then(|| Sweep::narrowest(graph, instance.state(), control));
    let mut sweep = sweep.transpose()?.flatten().map(|sweep| SweepCount::new(sweep, None));
    if room.is_err() && instance.is_plain() && steps()? > 16.0 * MODEST {
        room?;
    }
    let share = |steps: f64| if steps < MODEST { STATES_PER_STEP } else { 32 * STATES_PER_STEP };
    // Why the sweep gave up, in case the guess that backtracking can do it proves wrong.
    let mut given_up = None;
    let cycles = loop {
        match &mut sweep {
            Some(engine) if engine.work < HEAD_START || engine.work < tree.work.saturating_mul(share(steps()?)) => {
                match engine.advance(control) {
                    Ok(Some(cycles)) => break cycles,
                    Ok(None) => control.report(engine.share_done()),
                    Err(stop) if stop.kind() == UndecidedKind::Stuck => {
                        (sweep, given_up) = (None, Some(out_of_reach(false)))
                    }
                    Err(stop) if stop.kind() == UndecidedKind::Memory && steps()? < 16.0 * MODEST => {
                        (sweep, given_up) = (None, Some(stop))
                    }
                    Err(stop) => return Err(stop),
                }
            }
            None if steps()? > HOPELESS => return Err(out_of_reach(!instance.is_plain())),
            _ => {
                if let Some(cycles) = tree.advance(graph, (tree.work / 8).min(1 << 20), control)? {
                    break cycles.into();
                }
                if let Some(stop) = given_up.take_if(|_| tree.work as f64 > 16.0 * MODEST) {
                    return Err(stop);
                } else if sweep.is_none() {
                    control.report((tree.work as f64 / steps()?).min(0.99));
                }
            }
        }
    };
    control.report(1.0);
    Ok(cycles * ways)
}

fn out_of_reach(has_conditions: bool) -> Undecided {
    let why = if has_conditions {
        "a sweep cannot keep given steps, an order or this symmetry"
    } else {
        "the board is too wide for a sweep in any memory"
    };
    let message = Message::new(|w| {
        format!("this count is out of reach: {why}, and backtracking would take ages; try {}", w.option("up-to"))
    });
    Undecided::new(UndecidedKind::OutOfReach, message)
}
