//! One tour by a sweep, or the proof that there is none.
//!
//! Going forward gives the set of states after each cell; going back from the last state picks a
//! way through them. Along a stretch where the same steps repeat, the sets come round in a cycle,
//! and then so does the way back. That is how a stretch of any length is crossed.

use std::ops::Range;

use super::{MOST_ENDS, Pairing, Pattern, Step, Sweep};
use crate::Control;
use crate::tour::Reason;
use crate::tour::graph::{Graph, NONE, Node, Partial};
use crate::tour::reason::Halt;

type Frontier = (Pattern, Pairing);

/// A constant, so that a memory limit can stop a search but not send it another way.
const MOST_STATES: u64 = 1 << 24;

/// Steps of a sweep, to be taken so many times.
pub(super) struct Stretch {
    pub steps: Range<usize>,
    pub times: u64,
}

/// Part of a tour: each step with the index of its choice, the whole so many times.
pub(super) struct Passage {
    pub choices: Vec<(usize, usize)>,
    pub times: u64,
}

/// The sets of states along one stretch.
struct Crossing {
    /// The set before each step, for as many turns as it took to come round.
    sets: Vec<Vec<Frontier>>,
    /// The turn at which the cycle of sets begins, and its length.
    cycle: (u64, u64),
}

impl Crossing {
    fn turn(&self, turn: u64) -> usize {
        let (start, length) = self.cycle;
        (if turn < start { turn } else { start + (turn - start) % length }) as usize
    }
}

/// Only this many of the most promising states are kept, which makes a sweep quick and its no worthless.
struct Beam {
    width: usize,
    has_cut: bool,
    /// States so far, at all widths.
    spent: u64,
    budget: u64,
}

impl Beam {
    fn narrow(&mut self, states: &mut Vec<Frontier>, step: &Step) {
        if states.len() > self.width {
            let mut ranks: Vec<_> =
                (0u32..).zip(&*states).map(|(at, state)| (step.waste(state.0), state.1, at)).collect();
            ranks.select_nth_unstable(self.width);
            ranks[..self.width].sort_unstable_by_key(|rank| rank.2);
            *states = ranks[..self.width].iter().map(|rank| states[rank.2 as usize]).collect();
            self.has_cut = true;
        }
    }
}

/// `None` if more than `budget` states would be needed.
pub(super) fn witness(
    sweep: &Sweep,
    stretches: &[Stretch],
    budget: u64,
    control: &Control,
) -> Result<Option<Vec<Passage>>, Halt> {
    let mut beam = Beam { width: 4, has_cut: true, spent: 0, budget: budget.min(MOST_STATES) };

    while std::mem::take(&mut beam.has_cut) {
        beam.width *= 4;
        let (mut set, mut crossings) = (vec![sweep.first], Vec::new());
        for stretch in stretches {
            let steps = &sweep.steps[stretch.steps.clone()];
            let Some(crossing) = cross(steps, stretch.times, &mut set, &mut beam, control)? else {
                return Ok(None);
            };
            crossings.push(crossing);
        }
        if let Some(mut state) = set.pop() {
            let mut passages = Vec::new();
            for (stretch, crossing) in stretches.iter().zip(&crossings).rev() {
                go_back(sweep, stretch, crossing, &mut state, &mut passages);
            }
            passages.reverse();
            return Ok(Some(passages));
        }
    }
    Err(Reason::searched().into())
}

/// Each choice that a state allows, with the state that it leads to.
#[inline]
fn successors(step: &Step, (pattern, pairing): Frontier) -> impl Iterator<Item = (usize, Frontier)> {
    let wide = step.widen(pattern);
    step.choices.iter().enumerate().filter_map(move |(index, choice)| {
        let next = step.after(wide, choice)?;
        Some((
            index,
            (next, if Step::ends(next) <= MOST_ENDS { step.rewiring(wide, choice).apply(pairing)? } else { 0 }),
        ))
    })
}

fn cross(
    steps: &[Step],
    times: u64,
    set: &mut Vec<Frontier>,
    beam: &mut Beam,
    control: &Control,
) -> Result<Option<Crossing>, Halt> {
    let mut crossing = Crossing { sets: Vec::new(), cycle: (u64::MAX, 1) };
    for turn in 0..times {
        if let Some(start) = crossing.sets.iter().step_by(steps.len()).position(|earlier| earlier == set) {
            crossing.cycle = (start as u64, turn - start as u64);
            *set = crossing.sets[crossing.turn(times) * steps.len()].clone();
            break;
        }
        for step in steps {
            control.check()?;
            beam.spent += set.len() as u64 + turn;
            if beam.spent > beam.budget {
                return Ok(None);
            }
            control.check_memory(2 * size_of::<Frontier>() as u64 * beam.spent)?;
            let mut next = Vec::with_capacity(3 * set.len());
            set.iter().flat_map(|&state| successors(step, state)).for_each(|(_, state)| next.push(state));
            next.sort_unstable();
            next.dedup();
            if next.iter().any(|state| Step::ends(state.0) > MOST_ENDS) {
                return Ok(None);
            }
            beam.narrow(&mut next, step);
            next.shrink_to_fit();
            crossing.sets.push(std::mem::replace(set, next));
        }
    }
    Ok(Some(crossing))
}

/// Adds the stretch's passages, last first, and leaves `state` at its beginning.
fn go_back(sweep: &Sweep, stretch: &Stretch, crossing: &Crossing, state: &mut Frontier, passages: &mut Vec<Passage>) {
    let mut seen: Vec<(Frontier, usize)> = Vec::new();
    let mut turns = stretch.times;
    while turns > 0 {
        let here = (*state, crossing.turn(turns - 1));
        if let Some(earlier) = seen.iter().position(|&there| there == here) {
            let length = seen.len() - earlier;
            let more = turns.saturating_sub(crossing.cycle.0) / length as u64;
            let cycle = passages.split_off(passages.len() - length);
            passages.push(Passage {
                choices: cycle.into_iter().rev().flat_map(|turn| turn.choices).collect(),
                times: 1 + more,
            });
            turns -= more * length as u64;
            seen.clear();
            continue;
        }
        seen.push(here);
        let sets = &crossing.sets[here.1 * stretch.steps.len()..];
        let mut choices = Vec::new();
        for (index, set) in stretch.steps.clone().zip(&sets[..stretch.steps.len()]).rev() {
            let (source, choice) =
                predecessor(&sweep.steps[index], set, *state).expect("every state came from one before");
            *state = source;
            choices.push((index, choice));
        }
        choices.reverse();
        passages.push(Passage { choices, times: 1 });
        turns -= 1;
    }
}

fn predecessor(step: &Step, set: &[Frontier], state: Frontier) -> Option<(Frontier, usize)> {
    step.choices.iter().enumerate().find_map(|(index, choice)| {
        let wide = step.before(state.0, choice)?;
        let from = set.partition_point(|source| step.widen(source.0) < wide);
        let mut sources = set[from..].iter().take_while(|source| step.widen(source.0) == wide);
        sources
            .find(|&&source| successors(step, source).any(|next| next == (index, state)))
            .map(|&source| (source, index))
    })
}

/// Decides a narrow board, unless that takes more than `budget` states.
pub(crate) fn find_ring(
    graph: &Graph,
    partial: &Partial,
    budget: u64,
    control: &Control,
) -> Result<Option<Vec<Node>>, Halt> {
    let Some(sweep) = Sweep::narrowest(graph, partial, control)? else { return Ok(None) };
    let whole = Stretch { steps: 0..sweep.steps.len(), times: 1 };
    let Some(passages) = witness(&sweep, &[whole], budget, control)? else { return Ok(None) };
    let mut partial = partial.clone();
    for edge in passages[0].choices.iter().flat_map(|&(step, choice)| sweep.steps[step].edges[choice]) {
        if edge != NONE && partial.decide(graph, edge, true).is_err() {
            return Ok(None);
        }
    }
    Ok(Some(graph.ring(|node| partial.neighbours(graph, node))))
}
