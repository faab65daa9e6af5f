//! Shares the work between the two engines until one has the count.

use num_bigint::BigInt;

use super::estimate;
use super::sweep::SweepCount;
use super::tree::{self, TreeCount};
use crate::engine::frontier::Sweep;
use crate::engine::random::Rng;
use crate::engine::reason::Halt;
use crate::engine::search::{Enumerator, Instance, Portfolio};
use crate::{Control, Undecided, UndecidedKind};

/// Steps of backtracking that take about a minute, a quarter of an hour, and six years.
const MODEST: f64 = 3e8;
const BEARABLE: f64 = 16.0 * MODEST;
const HOPELESS: f64 = 1e15;
/// Sweep states that cost as much as one step of backtracking.
const STATES_PER_STEP: u64 = 16;
/// States that the sweep gets first: a small board is counted sooner than its tree is measured.
const HEAD_START: u64 = 1 << 18;
/// On a long board whose frontier is no wider than this, the sweep counts all tours sooner than a search finds one.
const THIN: usize = 10;
const LONG: usize = 400;

/// The number of numberings, or any number from `enough` on if there are that many.
pub(super) fn numberings(instance: &Instance, enough: Option<&BigInt>, control: &Control) -> Result<BigInt, Halt> {
    let graph = &instance.graph;
    let ways = if graph.numbers_both_ways() { 2u64 } else { 1 };
    let enough = enough.and_then(|enough| u64::try_from(enough).ok()).map(|enough| enough.div_ceil(ways));
    let room = control.check_memory(Sweep::BYTES_PER_CELL * graph.len() as u64);
    let new_sweep = || {
        if room.is_ok() && instance.is_plain() { Sweep::narrowest(graph, instance.state(), control) } else { Ok(None) }
    };
    if enough.is_none()
        && graph.len() > LONG
        && let Some(sweep) = new_sweep()?.filter(|sweep| sweep.width <= THIN)
    {
        return Ok(SweepCount::new(sweep, None).finish(control)? * ways);
    }

    // A search is far quicker to show that there is none.
    let first = Portfolio::new(instance).finish(&mut Rng::new(0), control)?;
    let mut tree = TreeCount::new(Enumerator::new(instance, enough.map(|_| &first[..])), enough);
    if let Some(cycles) = tree.advance(graph, 1000, control)? {
        return Ok(BigInt::from(cycles) * ways);
    }

    let mut guess = None;
    let mut steps = || -> Result<f64, Undecided> {
        let whole = guess.map_or_else(|| tree::estimate(Enumerator::new(instance, None), graph, control), Ok)?;
        guess = Some(whole);
        Ok(enough.map_or(whole, |enough| whole.min(16.0 * enough as f64)))
    };
    let mut sweep = new_sweep()?.map(|sweep| SweepCount::new(sweep, None));
    if room.is_err() && instance.is_plain() && steps()? > BEARABLE {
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
                        (sweep, given_up) = (None, Some(estimate::too_slow(steps()?, false)))
                    }
                    Err(stop) if steps()? > BEARABLE => return Err(engine.explained(stop, control).into()),
                    Err(stop) if stop.kind() == UndecidedKind::Memory => {
                        given_up = Some(engine.explained(stop, control));
                        sweep = None;
                    }
                    Err(stop) => return Err(stop.into()),
                }
            }
            None if steps()? > HOPELESS => return Err(estimate::too_slow(steps()?, !instance.is_plain()).into()),
            _ => {
                // Where backtracking would soon be done, more time does help, whatever the sweep needs.
                let only_hope = if steps()? > BEARABLE { sweep.as_ref() } else { None };
                let explained = |stop| match only_hope {
                    Some(sweep) => sweep.explained(stop, control),
                    None => stop,
                };
                if let Some(cycles) = tree.advance(graph, (tree.work / 8).min(1 << 20), control).map_err(explained)? {
                    break cycles.into();
                }
                if let Some(stop) = given_up.take_if(|_| tree.work as f64 > BEARABLE) {
                    return Err(stop.into());
                } else if sweep.is_none() {
                    control.report((tree.work as f64 / steps()?).min(0.99));
                }
            }
        }
    };
    control.report(1.0);
    Ok(cycles * ways)
}
