//! What settling each cell does to the frontier.

use super::order;
use super::pairing::{MOST_ENDS, Pairing, Rewiring};
use crate::tour::graph::{Edge, Graph, NONE, Node, Partial, State};
use crate::{Control, Undecided};

/// Two bits for each frontier slot: how many leaps its node has. Slots are in sweep order.
pub(crate) type Pattern = u64;

const MOST_SLOTS: usize = 31;
const LOW_BITS: u64 = u64::MAX / 3;

/// One way to give a cell the leaps that it lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    /// The cell's leaps so far.
    had: u64,
    /// The slots at the two ends of the new piece of path; slot 0 is the cell itself.
    slots: [u32; 2],
    /// What the pattern gains.
    gain: Pattern,
}

/// Settling one cell.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    /// Slots that come into reach, lowest first.
    opened: Vec<u32>,
    pub choices: Vec<Choice>,
    /// The edges that each choice takes.
    pub edges: Vec<[Edge; 2]>,
    /// Afterwards: the low bits of the slots that can get only one more leap, and none.
    last_chance: Pattern,
    no_chance: Pattern,
    /// Afterwards: the slots with more leaps than the average cell, and those with three chances or more.
    well_connected: Pattern,
    unhurried: Pattern,
    /// Afterwards, if no cell is left to come into reach: the pattern with every slot full.
    finished: Option<Pattern>,
    /// Afterwards, where the two extra nodes are alike: their bits, and the value that is left out.
    mirror: Option<(Pattern, Pattern)>,
}

impl Step {
    /// The pattern with the new slots in it. This keeps patterns in order.
    #[inline]
    pub(crate) fn widen(&self, pattern: Pattern) -> Pattern {
        self.opened.iter().fold(pattern, |pattern, slot| {
            let below = (1 << (2 * slot)) - 1;
            pattern & below | (pattern & !below) << 2
        })
    }

    /// The pattern that a choice makes of a widened one. For one choice, this keeps patterns in order.
    #[inline]
    pub(crate) fn after(&self, wide: Pattern, choice: &Choice) -> Option<Pattern> {
        if wide & 3 != choice.had {
            return None;
        }
        let next = (wide + choice.gain) >> 2;
        let (one, two) = (next & LOW_BITS, next >> 1 & LOW_BITS);
        let allowed = one & two == 0
            && (one | two) & self.last_chance == self.last_chance
            && two & self.no_chance == self.no_chance
            && (one != 0 || Some(next) == self.finished)
            && self.mirror.is_none_or(|(bits, left_out)| next & bits != left_out);
        allowed.then_some(next)
    }

    /// The widened pattern from which a choice could lead to this one.
    #[inline]
    pub(crate) fn before(&self, next: Pattern, choice: &Choice) -> Option<Pattern> {
        let possible = (next | next >> 1) << 2 & choice.gain == choice.gain;
        possible.then(|| (next << 2 | choice.had) - choice.gain)
    }

    #[inline]
    pub(crate) fn rewiring(&self, wide: Pattern, choice: &Choice) -> Rewiring {
        if choice.had == 2 {
            return Rewiring::Nothing;
        }
        let (old, new) = (wide & LOW_BITS, (wide + choice.gain) & LOW_BITS & !1);
        let number = |ends: u64, slot: u32| (ends & ((1 << (2 * slot)) - 1)).count_ones();
        let ([a, b], ends) = (choice.slots, new.count_ones());
        match [a, b].map(|slot| old >> (2 * slot) & 1 == 1) {
            [false, false] => Rewiring::Begin { low: number(new, a), high: number(new, b), ends },
            [true, false] => Rewiring::Extend { from: number(old, a), to: number(new, b), ends },
            [false, true] => Rewiring::Extend { from: number(old, b), to: number(new, a), ends },
            [true, true] if ends == 0 => Rewiring::Close,
            [true, true] => Rewiring::Join { low: number(old, a), high: number(old, b) },
        }
    }

    /// Warnsdorff's rule for a pattern, lowest for the most promising: the cells with few leaps
    /// have theirs, and those that could wait are still free. The weights were found by trial.
    #[inline]
    pub(crate) fn waste(&self, pattern: Pattern) -> i32 {
        let leaps =
            |slots: Pattern| ((pattern & slots).count_ones() + (pattern & slots & !LOW_BITS).count_ones()) as i32;
        8 * leaps(self.well_connected) + 4 * leaps(self.unhurried) - 5 * leaps(!0) - 4 * Self::ends(pattern) as i32
    }

    /// The number of path ends in a pattern.
    pub(crate) fn ends(pattern: Pattern) -> u32 {
        (pattern & LOW_BITS).count_ones()
    }
}

pub(crate) struct Sweep {
    pub order: Vec<Node>,
    pub steps: Vec<Step>,
    pub first: (Pattern, Pairing),
    /// Whether each loop found also stands for the one with its two ends exchanged.
    pub halved: bool,
    /// The most slots at any step.
    pub width: usize,
}

impl Sweep {
    /// About what the steps take.
    pub(crate) const BYTES_PER_CELL: u64 = 1200;

    /// In the best order that can be found; `None` if the frontier is too wide in all.
    pub(crate) fn narrowest(graph: &Graph, partial: &Partial, control: &Control) -> Result<Option<Self>, Undecided> {
        let along = |order| Self::new(graph, partial, order, control);
        let straight = [along((0..graph.cells.len() as Node).collect())?, along(order::by_columns(graph))?];
        let straight = straight.into_iter().flatten().min_by_key(|sweep| sweep.width);
        let searched = order::searched(graph, partial).map_or(Ok(None), along)?;
        // The search sees only patterns. Past the width that a pairing is sure to hold, a wider
        // frontier could have too many ends, and that would show only deep into the count.
        let widest = straight.as_ref().map_or(usize::MAX, |sweep| sweep.width.max(MOST_ENDS as usize + 2));
        Ok(searched.filter(|sweep| sweep.width <= widest).or(straight))
    }

    pub(crate) fn new(
        graph: &Graph,
        partial: &Partial,
        order: Vec<Node>,
        control: &Control,
    ) -> Result<Option<Self>, Undecided> {
        let mut turn: Vec<u32> = graph.nodes().collect();
        (0..).zip(&order).for_each(|(index, &node)| turn[node as usize] = index);
        let mut chances: Vec<usize> = graph.nodes().map(|node| partial.live_links(graph, node).count()).collect();
        // The extra nodes are on the frontier throughout, and begin as the ends of one path.
        let mut frontier: Vec<Node> = (order.len() as Node..graph.len() as Node).collect();
        frontier.iter().for_each(|&node| chances[node as usize] -= 1);
        let cells_of =
            |node| partial.live_links(graph, node).map(|link| link.to).filter(|&to| graph.cell(to).is_some());
        let halved = matches!(frontier[..], [start, end] if cells_of(start).eq(cells_of(end)));
        let first = if frontier.is_empty() { (0, 0) } else { (0b0101, 0x01) };

        let degrees: Vec<usize> = (0..order.len() as Node).map(|node| cells_of(node).count()).collect();
        let mean_degree = degrees.iter().sum::<usize>() / graph.len();

        let (mut steps, mut width, mut leaps) = (Vec::new(), 0, Vec::new());
        for (done, &node) in order.iter().enumerate() {
            if done % 1024 == 1023 {
                control.check()?;
                control.check_memory(Self::BYTES_PER_CELL * done as u64)?;
            }
            let onward = || partial.live_links(graph, node).filter(|link| turn[link.to as usize] > turn[node as usize]);
            let slot = |frontier: &[Node], node: Node| {
                frontier.partition_point(|&other| turn[other as usize] < turn[node as usize]) as u32
            };
            let mut opened: Vec<Node> = Vec::new();
            for fresh in onward().map(|link| link.to).chain([node]) {
                let at = slot(&frontier, fresh) as usize;
                if frontier.get(at) != Some(&fresh) {
                    frontier.insert(at, fresh);
                    opened.push(fresh);
                }
            }
            width = width.max(frontier.len());
            if width > MOST_SLOTS {
                return Ok(None);
            }
            opened.iter_mut().for_each(|fresh| *fresh = slot(&frontier, *fresh));
            opened.sort_unstable();
            leaps.clear();
            leaps.extend(onward().map(|link| (slot(&frontier, link.to), link.edge)));
            leaps.sort_unstable();
            onward().for_each(|link| chances[link.to as usize] -= 1);
            frontier.remove(0);

            let (choices, edges) = choices(&leaps, partial).into_iter().unzip();
            let extra = 2 * frontier.len().saturating_sub(2);
            steps.push(Step {
                opened,
                choices,
                edges,
                last_chance: low_bits(&frontier, |node| chances[node] == 1),
                no_chance: low_bits(&frontier, |node| chances[node] == 0),
                well_connected: 3 * low_bits(&frontier, |node| degrees.get(node).is_none_or(|&own| own > mean_degree)),
                unhurried: 3 * low_bits(&frontier, |node| node < order.len() && chances[node] > 2),
                finished: (done + 1 + frontier.len() == graph.len()).then(|| 2 * low_bits(&frontier, |_| true)),
                mirror: halved.then_some((0b1111 << extra, 0b1001 << extra)),
            });
        }
        Ok(Some(Self { order, steps, first, halved, width }))
    }
}

/// The low bit of each slot whose node is wanted.
fn low_bits(frontier: &[Node], wanted: impl Fn(usize) -> bool) -> Pattern {
    frontier.iter().rev().fold(0, |bits, &node| bits << 2 | u64::from(wanted(node as usize)))
}

/// Every set of up to two onward leaps that holds all the taken ones.
fn choices(leaps: &[(u32, Edge)], partial: &Partial) -> Vec<(Choice, [Edge; 2])> {
    let mut choices = vec![(Choice { had: 2, slots: [0, 0], gain: 0 }, [NONE; 2])];
    for (index, &(high, second)) in leaps.iter().enumerate() {
        choices.push((Choice { had: 1, slots: [0, high], gain: 1 << (2 * high) }, [second, NONE]));
        // A folded board has two edges between some cells, and a loop takes at most one.
        for &(low, first) in leaps[..index].iter().filter(|leap| leap.0 < high) {
            choices
                .push((Choice { had: 0, slots: [low, high], gain: 1 << (2 * low) | 1 << (2 * high) }, [first, second]));
        }
    }
    let taken = || leaps.iter().map(|leap| leap.1).filter(|&edge| partial.state(edge) == State::Taken);
    choices.retain(|(_, edges)| taken().all(|edge| edges.contains(&edge)));
    choices
}
