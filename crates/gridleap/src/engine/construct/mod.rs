//! Tours of a plain rectangle of any size, in time that does not grow with it.
//!
//! Blocks nearly always do it. Between their attempts come the methods that can also prove a no: the
//! sweep along a thin strip, a search of the corners, and where the board is small enough, a search of it all.
//! A long board that has no blocks is pumped from a short one.

pub(crate) mod assemble;
mod blocks;
mod corners;
mod flat;
mod pump;
pub(crate) mod repair;
mod strip;
#[cfg(test)]
mod tests;
pub(crate) mod tiles;

use super::layout::Plan;
use super::model::Rectangle;
use super::random::{Rng, Variety};
use super::reason::Halt;
use super::search::{Instance, Portfolio};
use crate::message::message;
use crate::wording::Setting;
use crate::{Board, Cell, Control, Undecided, UndecidedKind};

const BLOCK_ATTEMPTS_PER_ROUND: u32 = 6;
/// After this many rounds, a board too large to search is given up.
const ROUNDS: u32 = 14;
/// The strip's sweep gets so many states at first, about the time of a round of blocks. They double up to this round.
const FIRST_WORK: u64 = 100_000;
const LAST_DOUBLING: u32 = 20;
/// A decision of the corners' SAT solver costs this many states.
const STATES_PER_DECISION: u64 = 16;
/// The corners' windows reach this many leaps, one more in each round up to the widest.
const FIRST_WINDOW: u32 = 3;
const WIDEST_WINDOW: u32 = 9;
/// Each model that is pumped gets so many passes of patching. They double in every second round.
const PUMP_PASSES: u64 = 300;
/// The whole board is searched once a round's work is this many passes over it, and gets so many rounds of its own.
const PASSES_FOR_SEARCH: u64 = 64;
const SEARCH_ROUNDS_PER_ROUND: u32 = 2;

pub(crate) enum Built {
    Plan(Plan),
    Path(Vec<Cell>),
}

pub(crate) fn construct(
    rectangle: &Rectangle,
    variety: Variety,
    rng: &mut Rng,
    control: &Control,
) -> Result<Built, Halt> {
    let work = |round: u32| FIRST_WORK << round.min(LAST_DOUBLING);
    let is_searchable = rectangle.length() <= Board::LARGEST_SHAPE;
    let mut round = 0;
    let first_plan = loop {
        let plan = round_of_plans(rectangle, round, work(round), variety, rng, control)?;
        if plan.is_some() || is_searchable && rectangle.length() <= work(round) / PASSES_FOR_SEARCH {
            break plan;
        }
        round += 1;
        if round == ROUNDS && !is_searchable {
            return Err(no_blocks(rectangle).into());
        }
    };
    if let Some(plan) = first_plan {
        return Ok(Built::Plan(plan));
    }

    let instance = Instance::new(rectangle, control)?;
    let mut portfolio = Portfolio::new(&instance).with_variety(variety);
    loop {
        if let Some(cycle) = portfolio.rounds(SEARCH_ROUNDS_PER_ROUND, rng, control)? {
            return Ok(Built::Path(instance.graph.path(&cycle)));
        }
        round += 1;
        if let Some(plan) = round_of_plans(rectangle, round, work(round), variety, rng, control)? {
            return Ok(Built::Plan(plan));
        }
    }
}

/// Returns a plan, if the first round of blocks finds one.
fn quick_plan(
    rectangle: &Rectangle,
    variety: Variety,
    rng: &mut Rng,
    control: &Control,
) -> Result<Option<Plan>, Undecided> {
    unless_impossible(round_of_plans(rectangle, 0, FIRST_WORK, variety, rng, control))
}

/// A no for a block, a model or a bare rectangle proves nothing of the board, so it counts as finding nothing.
fn unless_impossible<T>(outcome: Result<Option<T>, Halt>) -> Result<Option<T>, Undecided> {
    match outcome {
        Err(Halt::Undecided(undecided)) => Err(undecided),
        Err(Halt::Impossible(_)) => Ok(None),
        Ok(found) => Ok(found),
    }
}

fn round_of_plans(
    rectangle: &Rectangle,
    round: u32,
    work: u64,
    variety: Variety,
    rng: &mut Rng,
    control: &Control,
) -> Result<Option<Plan>, Halt> {
    for attempt in round * BLOCK_ATTEMPTS_PER_ROUND..(round + 1) * BLOCK_ATTEMPTS_PER_ROUND {
        control.check()?;
        if let Some(plan) = blocks::plan(rectangle, attempt, variety, rng, control)? {
            return Ok(Some(plan));
        }
    }
    let swept = strip::plan(rectangle, work, variety, rng, control);
    // Where both prove a no, a trap near a corner is the easier to check.
    if !matches!(swept, Ok(Some(_))) {
        let leaps = (FIRST_WINDOW + round).min(WIDEST_WINDOW);
        match corners::trap(rectangle, leaps, work / STATES_PER_DECISION, control) {
            Err(Halt::Undecided(_)) if swept.is_err() => {}
            trapped => trapped?,
        }
    }
    let passes = PUMP_PASSES << (round / 2).min(LAST_DOUBLING);
    match swept? {
        None => Ok(unless_impossible(pump::plan(rectangle, passes, variety, rng, control))?),
        plan => Ok(plan),
    }
}

fn no_blocks(rectangle: &Rectangle) -> Undecided {
    let (piece, size) = (rectangle.piece().noun(), rectangle.size());
    let message = message!("no blocks were found for {piece} on {size}, and no proof that there is no tour")
        .advising(message!("try another {}, or a smaller board", Setting::Seed));
    Undecided::new(UndecidedKind::Stuck, message)
}
