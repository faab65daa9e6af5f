//! The sweep and backtracking take turns until one of them has the count.
//!
//! The sweep's cost follows the board's width, and that of backtracking follows the number of tours.
//! Each turn goes to the one that is behind its share of the work. An estimate of the search tree's size
//! sets the shares, and says whether backtracking is worth going on with once the sweep has dropped out.

use num_bigint::BigInt;

use super::refusal;
use super::sets::{SetCount, SetProgress};
use super::sweep::{SweepCount, SweepProgress, Sweeper};
use super::tree::{self, TreeCount};
use crate::engine::frontier::Sweep;
use crate::engine::graph::Model;
use crate::engine::random::Rng;
use crate::engine::reason::Halt;
use crate::engine::search::{Enumerator, Instance, Portfolio};
use crate::{Control, Undecided, UndecidedKind};

/// On a board of more nodes than this, with a frontier no wider than this, the sweep counts all tours
/// sooner than a search finds one.
const LONG_BOARD_NODES: usize = 400;
const THIN_FRONTIER_SLOTS: usize = 10;

/// Backtracking goes first for so many steps, which settles most puzzles before any sweep is built.
const FIRST_BACKTRACK_STEPS: u64 = 1000;
/// The sweep then gets so many states, since a small board is counted sooner than its tree is estimated.
const SWEEP_HEAD_START_STATES: u64 = 1 << 18;
/// A turn of backtracking adds an eighth to its work so far, up to a fraction of a second.
const TURN_GROWTH_DIVISOR: u64 = 8;
const MAX_STEPS_PER_TURN: u64 = 1 << 20;

/// Backtracking alone is the quicker way to so many cycles.
const FEW_CYCLES: u64 = 10_000;
/// Beside the count by sets, backtracking gets a step for so many states, which is about a third of the time.
const SETS_PER_STEP: u64 = 16;
/// Between given steps, backtracking takes about so many steps in a second.
const NUMBERING_STEPS_PER_SECOND: f64 = 1e6;
/// Between given steps most random descents end early, and it takes many to see the few that count. A long count can afford them.
const STEPS_BEFORE_SECOND_ESTIMATE: u64 = 200_000;
const SECOND_ESTIMATE_EFFORT: usize = 64;
/// If backtracking would take more seconds than this, it goes on only where a time limit shows that the caller means to wait.
const LONGEST_UNASKED_WAIT: f64 = 3600.0;

/// So many states of the sweep cost as much as one step of backtracking.
const STATES_PER_STEP: u64 = 16;
/// A tree of fewer steps takes under a minute, and gets half of the time.
const SMALL_TREE_STEPS: f64 = 3e8;
/// Beside a larger tree, the sweep gets so many times as long as backtracking.
const SWEEP_SHARE_BESIDE_LARGE_TREE: u64 = 32;
/// Backtracking stands in for a sweep that has run out of memory for this long: about a quarter of an hour.
const MAX_BACKTRACK_STEPS: f64 = 4.8e9;
/// Where there is no sweep, a tree of more steps is refused at once. It would take six years.
const OUT_OF_REACH_STEPS: f64 = 1e15;
/// A count that may stop early is expected to take about so many steps for each cycle that it needs.
const STEPS_PER_CYCLE: f64 = 16.0;

/// Counts the numberings. If there are `enough`, it may return any number from that on.
pub(super) fn numberings(
    instance: &Instance,
    enough: Option<&BigInt>,
    sweeper: Option<&dyn Sweeper>,
    control: &Control,
) -> Result<BigInt, Halt> {
    let directions = if instance.graph.numbers_both_ways() { 2u64 } else { 1 };
    let enough = enough.and_then(|enough| u64::try_from(enough).ok()).map(|enough| enough.div_ceil(directions));
    Ok(cycles(instance, enough, sweeper, control)? * directions)
}

fn cycles(
    instance: &Instance,
    enough: Option<u64>,
    sweeper: Option<&dyn Sweeper>,
    control: &Control,
) -> Result<BigInt, Halt> {
    if enough.is_none()
        && instance.graph.len() > LONG_BOARD_NODES
        && let Some(sweep) = new_sweep(instance, control)?.filter(|sweep| sweep.width <= THIN_FRONTIER_SLOTS)
        && let Some(cycles) = SweepCount::whole(sweep, sweeper, control)?
    {
        return Ok(cycles);
    }

    // A search is far quicker than either engine to show that there is no tour.
    let first_cycle = Portfolio::new(instance).finish(&mut Rng::new(0), control)?;
    let mut enumerator = Enumerator::new(instance);
    if enough.is_some() {
        enumerator.follow(&instance.graph, &first_cycle, control)?;
    }
    let mut tree = TreeCount::new(enumerator, enough);
    if let Some(cycles) = tree.advance(&instance.graph, FIRST_BACKTRACK_STEPS, control)? {
        return Ok(cycles.into());
    }

    if instance.graph.model == Model::Positions
        && enough.is_none_or(|cycles| cycles > FEW_CYCLES)
        && let Some(cycles) = with_sets(instance, &mut tree, control)?
    {
        return Ok(cycles);
    }

    let sweep = new_sweep(instance, control)?.map(SweepCount::new);
    Ok(Race {
        instance,
        control,
        enough,
        tree,
        tree_estimate: None,
        has_second_estimate: false,
        sweep,
        sweeper,
        sweep_failure: None,
    }
    .run()?)
}

/// Lets the count by sets take turns with backtracking. Returns `None` if it does not apply, or has outgrown its room.
fn with_sets(instance: &Instance, tree: &mut TreeCount, control: &Control) -> Result<Option<BigInt>, Undecided> {
    let Some(mut sets) = SetCount::new(instance, control)? else { return Ok(None) };
    loop {
        match sets.advance(control)? {
            SetProgress::Working => {}
            SetProgress::Counted(cycles) => return Ok(Some(cycles.into())),
            SetProgress::TooLarge => return Ok(None),
        }
        let steps = (sets.work() / SETS_PER_STEP).saturating_sub(tree.work);
        if let Some(cycles) = tree.advance(&instance.graph, steps, control)? {
            return Ok(Some(cycles.into()));
        }
    }
}

/// There is no sweep if it cannot keep the request's conditions, would not fit the memory, or is too wide.
fn new_sweep(instance: &Instance, control: &Control) -> Result<Option<Sweep>, Undecided> {
    if instance.is_plain() && control.has_memory_for(sweep_bytes(instance)) {
        Sweep::narrowest(&instance.graph, instance.state(), control)
    } else {
        Ok(None)
    }
}

fn sweep_bytes(instance: &Instance) -> u64 {
    Sweep::BYTES_PER_CELL * instance.graph.len() as u64
}

struct Race<'a> {
    instance: &'a Instance,
    control: &'a Control,
    /// The count may stop at so many cycles.
    enough: Option<u64>,
    tree: TreeCount,
    /// The steps of the whole tree are estimated when they are first needed.
    tree_estimate: Option<f64>,
    has_second_estimate: bool,
    /// This is `None` if there never was a sweep, or if it has dropped out.
    sweep: Option<SweepCount>,
    /// This is offered the sweep once, when backtracking is known to be no match for it.
    sweeper: Option<&'a dyn Sweeper>,
    /// The race ends with the sweep's reason for dropping out, if backtracking takes too long.
    sweep_failure: Option<Undecided>,
}

impl Race<'_> {
    fn run(mut self) -> Result<BigInt, Undecided> {
        self.require_memory_for_sweep()?;
        loop {
            let cycles = if self.is_sweeps_turn()? { self.advance_sweep()? } else { self.advance_tree()? };
            if let Some(cycles) = cycles {
                self.control.report(1.0);
                return Ok(cycles);
            }
        }
    }

    /// Asks for more memory if the lack of it ruled out the sweep, and backtracking cannot stand in.
    fn require_memory_for_sweep(&mut self) -> Result<(), Undecided> {
        match self.control.check_memory(sweep_bytes(self.instance)) {
            Err(refusal) if self.instance.is_plain() && self.is_tree_too_large()? => Err(refusal),
            _ => Ok(()),
        }
    }

    fn is_sweeps_turn(&mut self) -> Result<bool, Undecided> {
        let Some(states) = self.sweep.as_ref().map(SweepCount::work) else { return Ok(false) };
        if states < SWEEP_HEAD_START_STATES {
            return Ok(true);
        }
        if self.is_tree_too_large()? {
            return Ok(true);
        }
        let share = if self.expected_steps()? < SMALL_TREE_STEPS { 1 } else { SWEEP_SHARE_BESIDE_LARGE_TREE };
        Ok(states < self.tree.work.saturating_mul(share * STATES_PER_STEP))
    }

    /// Gives the sweep a turn, and returns the count if that finishes it.
    fn advance_sweep(&mut self) -> Result<Option<BigInt>, Undecided> {
        let Some(sweep) = &mut self.sweep else { return Ok(None) };
        let work_before = sweep.work();
        match sweep.advance(self.control) {
            Ok(SweepProgress::Counted(cycles)) => return Ok(Some(cycles)),
            Ok(SweepProgress::Working) => {
                let has_just_used_head_start =
                    work_before < SWEEP_HEAD_START_STATES && sweep.work() >= SWEEP_HEAD_START_STATES;
                self.control.report(sweep.share_done());
                if has_just_used_head_start && self.is_for_sweeper()? {
                    return self.hand_over();
                }
            }
            Ok(SweepProgress::TooManyEnds) => {
                let failure = refusal::too_slow(self.expected_steps()?, false);
                self.drop_sweep(failure);
            }
            Err(stop) if stop.kind() == UndecidedKind::Memory && self.is_worth_spreading()? => return self.hand_over(),
            Err(stop) if self.is_tree_too_large()? => return Err(self.with_forecast(stop)),
            Err(stop) if stop.kind() == UndecidedKind::Memory => self.drop_sweep(self.with_forecast(stop)),
            Err(stop) => return Err(stop),
        }
        Ok(None)
    }

    /// Whether the sweep should go to the sweeper, though it still fits the memory.
    fn is_for_sweeper(&mut self) -> Result<bool, Undecided> {
        let Some((sweeper, count)) = self.sweeper.zip(self.sweep.as_ref()) else { return Ok(false) };
        Ok(sweeper.has_begun(count.sweep()) || self.is_tree_too_large()? || self.is_worth_spreading()?)
    }

    /// Whether a sweeper that outgrows the memory would be done before backtracking.
    fn is_worth_spreading(&mut self) -> Result<bool, Undecided> {
        let Some(sweep) = self.sweep.as_ref().filter(|_| self.sweeper.is_some_and(Sweeper::outgrows_memory)) else {
            return Ok(false);
        };
        let states = sweep.forecast().likely_work;
        Ok(self.is_tree_too_large()? || states < STATES_PER_STEP as f64 * self.expected_steps()?)
    }

    /// Gives the whole sweep to the sweeper. If that has no use for it, the sweep starts again in memory.
    fn hand_over(&mut self) -> Result<Option<BigInt>, Undecided> {
        let Some((sweeper, count)) = self.sweeper.take().zip(self.sweep.take()) else { return Ok(None) };
        let sweep = count.into_sweep();
        let is_too_large = |stop: &Undecided| matches!(stop.kind(), UndecidedKind::Memory | UndecidedKind::OutOfReach);
        match sweeper.cycles(&sweep, self.control) {
            Ok(Some(cycles)) => return Ok(Some(cycles)),
            Ok(None) => self.sweep = Some(SweepCount::new(sweep)),
            Err(stop) if is_too_large(&stop) && !self.is_tree_too_large()? => self.drop_sweep(stop),
            Err(stop) => return Err(stop),
        }
        Ok(None)
    }

    fn drop_sweep(&mut self, failure: Undecided) {
        self.sweep = None;
        self.sweep_failure = Some(failure);
    }

    /// Gives backtracking a turn, and returns the count if that finishes it.
    fn advance_tree(&mut self) -> Result<Option<BigInt>, Undecided> {
        let expected_steps = self.expected_steps()?;
        if self.sweep.is_none() && expected_steps > OUT_OF_REACH_STEPS {
            return Err(refusal::too_slow(expected_steps, !self.instance.is_plain()));
        }
        if self.instance.graph.model == Model::Positions {
            self.require_enough_clues()?;
        }
        let steps = (self.tree.work / TURN_GROWTH_DIVISOR).min(MAX_STEPS_PER_TURN);
        match self.tree.advance(&self.instance.graph, steps, self.control) {
            Ok(Some(cycles)) => return Ok(Some(cycles.into())),
            Ok(None) => {}
            Err(stop) if self.is_tree_too_large()? => return Err(self.with_forecast(stop)),
            // Backtracking would soon be done, so more time does help, whatever the sweep needs.
            Err(stop) => return Err(stop),
        }
        let steps_done = self.tree.work as f64;
        if steps_done > MAX_BACKTRACK_STEPS
            && let Some(failure) = self.sweep_failure.take()
        {
            return Err(failure);
        }
        if self.sweep.is_none() {
            self.control.report((steps_done / expected_steps).min(0.99));
        }
        Ok(None)
    }

    /// Estimates the steps that backtracking needs for this count.
    fn expected_steps(&mut self) -> Result<f64, Undecided> {
        let whole_tree = match self.tree_estimate {
            Some(steps) => steps,
            None => tree::estimate(Enumerator::new(self.instance), &self.instance.graph, 1, self.control)?,
        };
        self.tree_estimate = Some(whole_tree);
        Ok(self.enough.map_or(whole_tree, |cycles| whole_tree.min(STEPS_PER_CYCLE * cycles as f64)))
    }

    /// Refuses a count between given steps that would take hours, by the better of its two estimates.
    fn require_enough_clues(&mut self) -> Result<(), Undecided> {
        let seems_long = self.expected_steps()? / NUMBERING_STEPS_PER_SECOND > LONGEST_UNASKED_WAIT;
        if self.has_second_estimate || !seems_long && self.tree.work < STEPS_BEFORE_SECOND_ESTIMATE {
            return Ok(());
        }
        let search = Enumerator::new(self.instance);
        self.tree_estimate = Some(tree::estimate(search, &self.instance.graph, SECOND_ESTIMATE_EFFORT, self.control)?);
        self.has_second_estimate = true;
        let seconds = self.expected_steps()? / NUMBERING_STEPS_PER_SECOND;
        let is_asked_for = self.control.time_allowed().is_some_and(|limit| limit.as_secs_f64() >= seconds);
        if seconds > LONGEST_UNASKED_WAIT && !is_asked_for { Err(refusal::too_few_clues(seconds)) } else { Ok(()) }
    }

    fn is_tree_too_large(&mut self) -> Result<bool, Undecided> {
        Ok(self.expected_steps()? > MAX_BACKTRACK_STEPS)
    }

    /// Adds what the sweep would need to a limit that has run out.
    fn with_forecast(&self, stop: Undecided) -> Undecided {
        match &self.sweep {
            Some(sweep) => sweep.with_forecast(stop, self.control),
            None => stop,
        }
    }
}
