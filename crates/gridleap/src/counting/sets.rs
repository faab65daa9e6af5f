//! Counting between given steps, by the set of cells that is still free (Bellman, 1962; Held and Karp, 1962).
//!
//! The gaps are filled one step at a time. Ways that leave the same cells free, and stand on the same cell, have the
//! same future, so they are counted together. A state is dropped as soon as its free cells plainly cannot be shared out
//! among the gaps.

use rustc_hash::FxHashMap;

use crate::engine::deduce;
use crate::engine::graph::{Gap, NONE, Node, members};
use crate::engine::search::Instance;
use crate::sorting::sort_by_rank;
use crate::{Control, Undecided, parallel};

type Set = u128;
/// A state has the free cells in its low bits, and the cell that it stands on above them.
type State = u128;
type Layer = Vec<(State, u128)>;

/// That leaves seven bits of a state to number the cell that it stands on.
const MOST_CELLS: usize = 121;
/// A part of a layer with so many states is merged within the cache.
const STATES_PER_PART: usize = 1 << 13;
/// Each part makes a list for each part of the next layer, so the lists grow with the square of this.
const MOST_PARTS: usize = 512;
/// A state and its successors take about this much memory while the next layer is made.
const BYTES_PER_STATE: f64 = 200.0;
/// From so many states on, the growth over so many layers gives a forecast, which may be so many times too high.
const STATES_FOR_A_FORECAST: f64 = 1e6;
const LAYERS_FOR_A_TREND: usize = 6;
const FORECAST_ERROR: f64 = 2.0;

/// A gap, in the direction in which it is filled.
struct Run {
    /// Each of its steps can lie on these cells, on the empty board.
    places: Vec<Set>,
    /// Whether its last step is an end of the tour.
    is_open_ended: bool,
}

impl Run {
    fn first(&self) -> Set {
        self.places[0]
    }

    fn last(&self) -> Set {
        self.places[self.places.len() - 1]
    }
}

pub(super) enum SetProgress {
    Working,
    Counted(u128),
    /// Some layer would not fit the memory, or a count its word.
    TooLarge,
}

pub(super) struct SetCount {
    neighbours: Vec<Set>,
    /// These are still to be filled, the next one last. Of that, so many steps are done.
    runs: Vec<Run>,
    done: usize,
    /// The layer is held in parts.
    parts: Vec<Layer>,
    /// Each layer so far had so many states.
    sizes: Vec<usize>,
}

impl SetCount {
    /// Returns `None` if the board has too many free cells, or rules other than its steps.
    pub(super) fn new(instance: &Instance, control: &Control) -> Result<Option<Self>, Undecided> {
        let (graph, state) = (&instance.graph, instance.state());
        if !instance.has_only_steps() || graph.len() - graph.clues.len() > MOST_CELLS {
            return Ok(None);
        }
        let Some(domains) = deduce::domains(graph, state, usize::MAX, control)? else { return Ok(None) };
        let free = Vec::from_iter(graph.nodes().filter(|&node| graph.clues.iter().all(|clue| clue.node != node)));
        let mut bits = vec![NONE; graph.len()];
        for (bit, &node) in (0..).zip(&free) {
            bits[node as usize] = bit;
        }
        let bit_of = |node: Node| (1 as Set).checked_shl(bits[node as usize]).unwrap_or(0);
        let neighbours_of = |node: Node| state.live_links(graph, node).map(|link| bit_of(link.to)).sum::<Set>();
        let run = |gap: Gap| {
            let domain =
                |offset| domains[graph.ahead(gap.from.position, offset) as usize].iter().copied().map(bit_of).sum();
            let mut places: Vec<Set> = (1..gap.leaps).map(domain).collect();
            places[0] &= neighbours_of(gap.from.node);
            places[gap.leaps as usize - 2] &= neighbours_of(gap.to.node);
            if graph.is_dummy(gap.from.node) {
                places.reverse();
            }
            Run { places, is_open_ended: graph.is_dummy(gap.from.node) || graph.is_dummy(gap.to.node) }
        };
        // The gaps with the fewest ways go first, and each that is filled hems in the others.
        let mut runs = Vec::from_iter(graph.gaps().map(run));
        sort_by_rank(&mut runs, |run| run.places.iter().map(|cells| u64::from(cells.count_ones())).sum());
        runs.reverse();
        let all = free.iter().copied().map(bit_of).sum();
        let neighbours = free.into_iter().map(neighbours_of).collect();
        Ok(Some(Self { neighbours, runs, done: 0, parts: vec![vec![(all, 1)]], sizes: vec![1] }))
    }

    /// Counts the states of all layers so far.
    pub(super) fn work(&self) -> u64 {
        self.sizes.iter().sum::<usize>() as u64
    }

    /// Guesses the largest layer. Layers grow ever more slowly, until about half of the cells are filled.
    fn forecast(&self) -> f64 {
        let latest = self.sizes[self.sizes.len() - 1] as f64;
        let Some(&earlier) = self.sizes.iter().rev().nth(LAYERS_FOR_A_TREND).filter(|_| latest > STATES_FOR_A_FORECAST)
        else {
            return latest;
        };
        let trends_to_go =
            (self.neighbours.len() / 2).saturating_sub(self.sizes.len()) as f64 / LAYERS_FOR_A_TREND as f64;
        latest.max(latest * (latest / earlier as f64).powf(trends_to_go / 2.0) / FORECAST_ERROR)
    }

    /// Places one more step in every way.
    pub(super) fn advance(&mut self, control: &Control) -> Result<SetProgress, Undecided> {
        let states = self.sizes[self.sizes.len() - 1];
        let Some((run, later)) = self.runs.split_last().filter(|_| states > 0) else {
            return Ok(SetProgress::Counted(self.parts.iter().flatten().map(|&(_, ways)| ways).sum()));
        };
        if !control.has_memory_for((BYTES_PER_STATE * self.forecast()) as u64) {
            return Ok(SetProgress::TooLarge);
        }
        let step = Step::new(&self.neighbours, run, self.done, later);
        let part_count = states.div_ceil(STATES_PER_PART).min(MOST_PARTS).next_power_of_two();
        let sorted =
            parallel::map(self.parts.drain(..), part_count > 1, |part| step.successors(&part, part_count, control));
        let sorted: Vec<Vec<Layer>> = sorted.into_iter().collect::<Result<_, _>>()?;
        let merged = parallel::map(0..part_count, part_count > 1, |index| {
            control.check().map(|()| merged(sorted.iter().map(|parts| &parts[index])))
        });
        let Some(parts) = merged.into_iter().collect::<Result<Option<_>, _>>()? else {
            return Ok(SetProgress::TooLarge);
        };
        self.parts = parts;
        self.sizes.push(self.parts.iter().map(Vec::len).sum());
        self.done += 1;
        if self.done == run.places.len() {
            self.runs.pop();
            self.done = 0;
        }
        Ok(SetProgress::Working)
    }
}

/// Adds up the ways to each state, unless a sum overflows.
fn merged<'a>(layers: impl Iterator<Item = &'a Layer> + Clone) -> Option<Layer> {
    let mut sums = FxHashMap::with_capacity_and_hasher(layers.clone().map(Vec::len).sum(), Default::default());
    for &(state, ways) in layers.flatten() {
        let sum: &mut u128 = sums.entry(state).or_default();
        *sum = sum.checked_add(ways)?;
    }
    Some(sums.into_iter().collect())
}

/// What all the states of one layer have in common.
struct Step<'a> {
    neighbours: &'a [Set],
    run: &'a Run,
    done: usize,
    later: &'a [Run],
    /// Some later run can get to these cells.
    within_later_reach: Set,
    /// So many ends of the tour are still to be placed, each on one of these cells.
    open_ends: u32,
    places_of_ends: Set,
}

impl<'a> Step<'a> {
    fn new(neighbours: &'a [Set], run: &'a Run, done: usize, later: &'a [Run]) -> Self {
        let within_later_reach = later.iter().flat_map(|run| &run.places).fold(0, |all, places| all | places);
        let open_runs = || later.iter().chain([run]).filter(|run| run.is_open_ended);
        let open_ends = open_runs().count() as u32;
        let places_of_ends = open_runs().fold(0, |all, run| all | run.last());
        Self { neighbours, run, done, later, within_later_reach, open_ends, places_of_ends }
    }

    /// Sorts the successors of some states into so many parts, with equal ones in the same part.
    fn successors(&self, states: &Layer, part_count: usize, control: &Control) -> Result<Vec<Layer>, Undecided> {
        let mut parts = vec![Layer::new(); part_count];
        let is_last_of_run = self.done + 1 == self.run.places.len();
        for (done, &(state, ways)) in states.iter().enumerate() {
            control.check_at_step(done)?;
            let free = state & ((1 << MOST_CELLS) - 1);
            let onward = if self.done == 0 { free } else { free & self.neighbours[(state >> MOST_CELLS) as usize] };
            for cell in members(self.next_cells(free, onward & self.run.places[self.done])) {
                let standing = if is_last_of_run { 0 } else { cell as State };
                let next = free & !(1 << cell) | standing << MOST_CELLS;
                let hash = (next as u64 ^ ((next >> 64) as u64).rotate_left(17)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                parts[(hash >> 48) as usize & (part_count - 1)].push((next, ways));
            }
        }
        Ok(parts)
    }

    /// Keeps those of the `onward` cells that may lead to a tour.
    fn next_cells(&self, free: Set, onward: Set) -> Set {
        let onward = if onward == 0 { 0 } else { self.leaving_no_dead_end(free, onward) };
        if onward == 0 {
            return 0;
        }
        let steps_left = self.run.places.len() - self.done;
        let room = self.room_for_run(free, steps_left);
        let near_its_end = self.spread(self.run.last() & room, room, steps_left - 1);
        let is_all_in_reach = free & !near_its_end & !self.within_later_reach == 0;
        if is_all_in_reach { onward & near_its_end } else { 0 }
    }

    /// The free cells fall into regions, and each run lies in one. This returns those that the present run could lie in.
    fn room_for_run(&self, free: Set, steps_left: usize) -> Set {
        let mut room = 0;
        let mut needy = None;
        let mut rest = free;
        while rest != 0 {
            let region = self.spread(1 << rest.trailing_zeros(), rest, usize::MAX);
            rest &= !region;
            // Bit k says that some of the later runs could fill just k of its cells.
            let fitting = self.later.iter().filter(|run| run.first() & region != 0 && run.last() & region != 0);
            let sums = fitting.fold(1, |sums: u128, run| sums | sums << run.places.len());
            let can_be_filled = |cells: usize| sums >> cells & 1 == 1;
            let size = region.count_ones() as usize;
            if size.checked_sub(steps_left).is_some_and(can_be_filled) {
                room |= region;
            }
            if !can_be_filled(size) && needy.replace(region).is_some() {
                return 0;
            }
        }
        room & needy.unwrap_or(free)
    }

    /// The cells that so many leaps or fewer over the `free` ones lead to.
    fn spread(&self, mut reached: Set, free: Set, leaps: usize) -> Set {
        let mut fringe = reached;
        for _ in 0..leaps {
            fringe = members(fringe).fold(0, |next, cell| next | self.neighbours[cell]) & free & !reached;
            if fringe == 0 {
                break;
            }
            reached |= fringe;
        }
        reached
    }

    /// Keeps those of the `onward` cells after which each cell has two ways in, or can be an end of the tour.
    fn leaving_no_dead_end(&self, free: Set, onward: Set) -> Set {
        let [one, two, three] = self.with_ways_in(free, onward);
        let dead_ends = free & !two;
        if free & !one != 0 || dead_ends & !self.places_of_ends != 0 || dead_ends.count_ones() > self.open_ends {
            return 0;
        }
        // Each onward cell that is passed over loses a way in, and these have none to spare.
        let needy = onward & two & !three;
        let stranded = onward & dead_ends | needy & !self.places_of_ends;
        let allowed = |urgent: Set, spare: u32| match urgent.count_ones().saturating_sub(spare) {
            0 => onward,
            1 => urgent,
            _ => 0,
        };
        allowed(stranded, 0) & allowed(needy, self.open_ends - dead_ends.count_ones())
    }

    /// The cells with at least one, two and three ways in.
    fn with_ways_in(&self, free: Set, onward: Set) -> [Set; 3] {
        let [mut one, mut two, mut three] = [onward, 0, 0];
        let mut count = |cells: Set| {
            three |= two & cells;
            two |= one & cells;
            one |= cells;
        };
        for cell in members(free) {
            count(self.neighbours[cell]);
        }
        for run in self.later {
            count(run.first());
        }
        for run in self.later.iter().chain([self.run]).filter(|run| !run.is_open_ended) {
            count(run.last());
        }
        [one, two, three]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::graph::Model;
    use crate::engine::random::Rng;
    use crate::engine::{examples, proof};
    use crate::sweeps::scaled;

    #[test]
    fn it_counts_as_many_as_trying_every_leap() {
        let rng = &mut Rng::new(30);
        let control = &Control::new();
        let mut with_tours = 0;
        for round in 0..scaled(10_000) as usize {
            let problem = examples::small(rng, 20, 1 + round % 3);
            let instance = proof::at_once(&problem).ok().and_then(|()| Instance::new(&problem, control).ok());
            let Some(instance) = instance.filter(|instance| instance.graph.model == Model::Positions) else { continue };
            let mut sets = SetCount::new(&instance, control).unwrap().unwrap();
            let count = loop {
                if let SetProgress::Counted(count) = sets.advance(control).unwrap() {
                    break count;
                }
            };
            assert_eq!(count, examples::tours(&problem).len() as u128, "{problem:?}");
            with_tours += u32::from(count > 1);
        }
        assert!(with_tours > scaled(300), "{with_tours}");
    }
}
