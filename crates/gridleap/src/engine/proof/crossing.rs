//! Legs that would have to cross, for a piece that only steps to a touching cell.
//!
//! ```text
//! . 3 . 1      The leg from 1 to 2 joins two cells on the edge, and so cuts the board in two.
//! . . . .      3 lies on one side and 4 on the other, so no leg can join those.
//! 2 . . 4      The same holds for cells round one hole.
//! ```

use rustc_hash::{FxHashMap, FxHashSet};

use crate::cell::Offset;
use crate::engine::model::{Problem, Topology};
use crate::engine::reason::{Crossing, Halt, Obstacle};
use crate::sorting::sort_by_rank;
use crate::{Cell, Control};

/// The sides of a cell, if the piece steps across just those, so that no two of its leaps cross.
fn plane_sides(topology: &Topology) -> Option<&'static [Offset]> {
    let (sides, moves) = (topology.shape().lattice().sides(), topology.piece().moves());
    let is_plane = moves.len() == sides.len() && moves.iter().all(|offset| sides.contains(offset));
    (is_plane && topology.shape().wrap().is_none()).then_some(sides)
}

pub(crate) fn of_legs(problem: &Problem, control: &Control) -> Result<(), Halt> {
    let Some(sides) = plane_sides(&problem.topology) else { return Ok(()) };
    let mut in_order = Vec::from_iter(problem.start().into_iter().chain(problem.via.clone()).chain(problem.end()));
    in_order.dedup();
    let given = Vec::from_iter(problem.givens.iter().map(|given| given.cell));
    for (cells, are_given) in [(in_order, false), (given, true)] {
        if let Some((legs, is_outer)) = crossing(problem, sides, &cells, control)? {
            let step = |cell| problem.step_at(cell).unwrap_or(0);
            let steps = are_given.then(|| legs.map(|leg| leg.map(step)));
            return Err(Obstacle::Crossing(Crossing { legs, steps, is_outer }).into());
        }
    }
    Ok(())
}

type Legs = [[Cell; 2]; 2];

/// Looks at each edge of the board that has some of these cells, which a tour reaches in this order.
fn crossing(
    problem: &Problem,
    sides: &[Offset],
    cells: &[Cell],
    control: &Control,
) -> Result<Option<(Legs, bool)>, Halt> {
    if cells.len() < 4 {
        return Ok(None);
    }
    let topology = &problem.topology;
    let turns = FxHashMap::from_iter(cells.iter().copied().zip(0..));
    let mut seen = FxHashSet::default();
    for (done, &cell) in cells.iter().enumerate() {
        control.check_at_step(done)?;
        for side in (0..sides.len()).filter(|&side| step(topology, cell, sides[side]).is_none()) {
            let mut rim = Vec::new();
            let mut winding = 0;
            // A walk with one hand on the edge comes back to where it began.
            let mut place = (cell, side);
            while seen.insert(place) {
                control.check_at_step(seen.len())?;
                rim.extend(turns.get(&place.0).copied());
                let (next, turn) = along_edge(topology, sides, place);
                (place, winding) = (next, winding + turn);
            }
            if let Some(legs) = alternating(rim, problem.closed) {
                return Ok(Some((legs.map(|leg| leg.map(|turn| cells[turn])), winding > 0)));
            }
        }
    }
    Ok(None)
}

fn step(topology: &Topology, from: Cell, offset: Offset) -> Option<Cell> {
    topology.size().moved(from, offset).filter(|&to| topology.contains(to) && topology.joins(from, to))
}

/// Goes from a closed side of a cell to the next closed side along the same edge. It also returns how far it has turned
/// clockwise, in sides, which adds up to a full turn round the outer edge and to one the other way round a hole.
fn along_edge(topology: &Topology, sides: &[Offset], (mut cell, mut side): (Cell, usize)) -> ((Cell, usize), i64) {
    let half = sides.len() / 2;
    let mut turn = 0;
    loop {
        (side, turn) = ((side + 1) % sides.len(), turn + 1);
        let Some(next) = step(topology, cell, sides[side]) else { return ((cell, side), turn) };
        (cell, side, turn) = (next, (side + half) % sides.len(), turn - half as i64);
    }
}

/// Given the turns of the cells round one edge, finds two legs whose ends alternate round it.
fn alternating(mut rim: Vec<usize>, is_closed: bool) -> Option<[[usize; 2]; 2]> {
    // An edge may pass a cell twice, and either passing will do.
    let mut known = FxHashSet::default();
    rim.retain(|&turn| known.insert(turn));
    let count = rim.len();
    let mut places = Vec::from_iter(0..count);
    sort_by_rank(&mut places, |&place| rim[place] as u64);
    let beside = |place: usize| [(place + count - 1) % count, (place + 1) % count];

    // The cells so far must be one arc of the edge. These are the places next to it.
    let mut next_to_arc = beside(*places.first()?);
    for pair in places.windows(2) {
        // A loop also has to get back, so it cannot go on at the other end of the arc.
        let allowed = if is_closed { beside(pair[0]) } else { next_to_arc };
        let Some(end) = allowed.iter().position(|&place| place == pair[1]) else {
            let [a, b] = allowed.map(|place| rim[place]);
            let ahead = |turn: usize| turn.wrapping_sub(rim[pair[0]]);
            let other = if ahead(a) < ahead(b) { [a, b] } else { [b, a] };
            return Some([[rim[pair[0]], rim[pair[1]]], other]);
        };
        next_to_arc[end] = beside(pair[1])[end];
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::examples;
    use crate::engine::random::Rng;
    use crate::{Board, Piece, Size};

    fn crossing_of(problem: &Problem) -> Option<Crossing> {
        let Err(Halt::Impossible(reason)) = of_legs(problem, &Control::new()) else { return None };
        let Some(Obstacle::Crossing(crossing)) = reason.obstacle() else { panic!("{reason}") };
        Some(crossing.clone())
    }

    #[test]
    fn the_outer_edge_is_told_from_that_of_a_hole() {
        let outer = crossing_of(&examples::drawn("wazir", false, &[".5.1", "....", "3..7"])).unwrap();
        assert_eq!((outer.steps, outer.is_outer), (Some([[1, 3], [5, 7]]), true));
        let inner = crossing_of(&examples::drawn("wazir", false, &[".....", "..1..", ".5#7.", "..3..", "....."]));
        assert!(inner.is_some_and(|inner| !inner.is_outer));
    }

    #[test]
    fn no_problem_with_a_tour_has_legs_that_cross() {
        let rng = &mut Rng::new(30);
        let mut crossings = 0;
        for round in 0..crate::sweeps::scaled(3000) {
            let (board, piece) = match round % 3 {
                0 => (Board::hexagon(2).unwrap(), Piece::hex()),
                _ => (Board::new(Size::of(4, 4)), Piece::wazir()),
            };
            let mut cells = Vec::from_iter(board.cells());
            rng.shuffle(&mut cells);
            let board = board.with_holes(cells.drain(..rng.below(3))).unwrap();
            let closed = rng.below(3) == 0;
            let problem = Problem::new(&board, &piece, closed, [Some(cells[0]).filter(|_| closed), None]).unwrap();
            let problem = Problem { via: cells.into_iter().take(4 + rng.below(3)).collect(), ..problem };
            if crossing_of(&problem).is_some() {
                assert_eq!(examples::tours(&problem), Vec::<Vec<Cell>>::new(), "{problem:?}");
                crossings += 1;
            }
        }
        assert!(crossings > crate::sweeps::scaled(300), "{crossings}");
    }
}
