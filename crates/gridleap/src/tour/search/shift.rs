//! Moves given steps into place, for large boards where few are given.
//!
//! ```text
//! … a → b … c → d …    becomes    … a → c … b → d …
//! ```
//!
//! Where a–c and b–d are leaps, reversing the stretch from b to c leaves a tour, and moves every
//! mark in the stretch. Reversals are tried at random, and kept as in simulated annealing.

use crate::tour::dice::Dice;
use crate::tour::graph::{Graph, Node};
use crate::{Control, Undecided};

/// Turns a ring through all nodes into one with every mark in place, unless `budget` runs out.
pub(super) fn into_place(
    graph: &Graph,
    mut ring: Vec<Node>,
    budget: u64,
    dice: &mut Dice,
    control: &Control,
) -> Result<Option<Vec<Node>>, Undecided> {
    // Places count from the first mark, which never moves.
    let (length, anchor) = (ring.len(), graph.marks[0].place as usize);
    ring.rotate_left(anchor);
    let mut places = vec![0; length];
    ring.iter().enumerate().for_each(|(place, &node)| places[node as usize] = place);
    let wanted: Vec<(usize, usize)> =
        graph.marks.iter().map(|mark| (mark.node as usize, mark.place as usize - anchor)).collect();

    let (mut work, mut next_check) = (0, 0);
    let mut misfit = misfit_of(&wanted, length, |node| places[node]);
    while misfit > 0 {
        if work >= next_check {
            control.check()?;
            next_check = work + 100_000;
        }
        work += 2;
        if work > budget {
            return Ok(None);
        }
        // Near a mark at every scale, since the last small corrections are the hardest to come by.
        let scale = length >> dice.below(length.ilog2() as usize);
        let near = dice.pick(&wanted).map_or(0, |(node, _)| places[node]);
        let a = (near + length - scale / 2 + dice.below(scale)) % length;
        let c = dice.pick(graph.links(ring[a])).map_or(a, |link| places[link.to as usize]);
        let (a, c) = (a.min(c), a.max(c));
        if c - a < 2 || graph.edge_between(ring[a + 1], ring[(c + 1) % length]).is_none() {
            continue;
        }
        let reflect = |place: usize| if (a + 1..=c).contains(&place) { a + 1 + c - place } else { place };
        let after = misfit_of(&wanted, length, |node| reflect(places[node]));
        work += wanted.len() as u64;
        // A long reversal that gains nothing would cost more than it stirs.
        if after >= misfit && dice.below(c - a) >= 64 {
            continue;
        }
        // Each further unit of misfit is taken with the same chance, which needs no floating point.
        if (misfit..after).all(|_| dice.below(5) < 2) {
            ring[a + 1..=c].reverse();
            (a + 1..=c).for_each(|place| places[ring[place] as usize] = place);
            misfit = after;
            work += (c - a) as u64 / 16;
        }
    }
    ring.rotate_right(anchor);
    Ok(Some(ring))
}

/// How far the distances between marks are from the wanted ones; a near miss counts for much.
fn misfit_of(wanted: &[(usize, usize)], length: usize, place: impl Fn(usize) -> usize) -> u64 {
    let error = |&(node, wanted): &(usize, usize)| place(node) + length - wanted;
    let errors = wanted.iter().map(error);
    errors.clone().zip(errors.skip(1).chain([length])).map(|(a, b)| (4 * a.abs_diff(b) as u64).isqrt()).sum()
}
