//! Where leaps cannot cross, the clauses that say on which side of a leg each cell lies.
//!
//! ```text
//! . | . 1      A ray goes up from each cell, just to the right of its column. Which side of a leg the cell lies on is
//! . | ┌ ┘      whether the leg crosses that ray an odd number of times. With the rays of its two ends, a leg is a
//! 2 ┼ ┘ .      closed curve, and two closed curves cross an even number of times. The legs themselves never cross,
//! . 3 . 4      so that ties the sides on which each has the ends of the other.
//! ```
//!
//! Every tour keeps these clauses anyway. They let the solver learn about a side, and not about each way round.

use batsat::Lit;

use super::formula::Formula;
use super::order::Legs;
use crate::engine::graph::Graph;
use crate::{Cell, Control, Undecided};

/// Many legs guide the search well enough without sides.
const MOST_LEGS: usize = 14;
/// On a larger board, the clauses would cost more than they could save.
const MOST_CELLS: u64 = 2500;
/// Each cell of each leg adds about twenty short clauses, and three variables.
const BYTES_PER_CELL_AND_LEG: u64 = 1500;

/// One leg, and the side of it on which each cell lies.
struct Sides {
    ends: [Cell; 2],
    /// They are listed by rows.
    is_odd: Vec<Vec<Lit>>,
}

impl Sides {
    fn of(&self, cell: Cell) -> Lit {
        self.is_odd[cell.row as usize][cell.col as usize]
    }
}

/// The rows and columns that the rays run through, if the graph gets these clauses.
fn extent(graph: &Graph) -> Option<[u32; 2]> {
    if !(1..=MOST_LEGS).contains(&graph.waypoints.len()) || !graph.is_whole_board() {
        return None;
    }
    let rows = graph.cells.last()?.row + 1;
    let cols = graph.cells.iter().map(|cell| cell.col).max()? + 1;
    (u64::from(rows) * u64::from(cols) <= MOST_CELLS && is_plane(graph)).then_some([rows, cols])
}

/// About the memory that the clauses take.
pub(super) fn bytes(graph: &Graph) -> u64 {
    let cells = extent(graph).map_or(0, |[rows, cols]| u64::from(rows * cols));
    BYTES_PER_CELL_AND_LEG * cells * graph.waypoints.len() as u64
}

pub(super) fn encode(formula: &mut Formula, legs: &Legs, control: &Control) -> Result<(), Undecided> {
    let graph = legs.graph;
    let count = graph.waypoints.len();
    let Some(extent) = extent(graph) else { return Ok(()) };
    let mut earlier: Vec<Sides> = Vec::new();
    for leg in 0..count {
        control.check()?;
        // A leg to a dummy has no place on the board to end at.
        let [Some(from), Some(to)] = [leg, (leg + 1) % count].map(|index| graph.cell(graph.waypoints[index])) else {
            continue;
        };
        let sides = sides_of(formula, legs, leg, [from, to], extent);
        for other in earlier.iter().filter(|other| !other.ends.contains(&from) && !other.ends.contains(&to)) {
            let crossings = [other.of(from), other.of(to), sides.of(other.ends[0]), sides.of(other.ends[1])];
            formula.parity(&crossings, rays_alternate(sides.ends, other.ends));
        }
        earlier.push(sides);
    }
    Ok(())
}

/// Tells whether every leap is to a cell that touches, on squares or on hexagons.
fn is_plane(graph: &Graph) -> bool {
    let leaps = graph.edges.iter().filter_map(|&[a, b]| graph.cell(a.min(b)).zip(graph.cell(a.max(b))));
    let mut offsets = leaps.map(|(from, to)| (to.row - from.row, i64::from(to.col) - i64::from(from.col)));
    offsets.all(|offset| matches!(offset, (0, 1) | (1, 0) | (1, -1)))
}

fn sides_of(formula: &mut Formula, legs: &Legs, leg: usize, ends: [Cell; 2], [rows, cols]: [u32; 2]) -> Sides {
    let graph = legs.graph;
    let is_used = Vec::from_iter(graph.edge_ids().map(|edge| legs.uses(formula, leg, edge)));
    let leaps = |from: Cell, leads_on: fn(Cell, Cell) -> bool| {
        let links = graph.node(from).into_iter().flat_map(|node| graph.links(node));
        let onward = links.filter(|link| graph.cell(link.to).is_some_and(|to| leads_on(from, to)));
        Vec::from_iter(onward.filter_map(|link| is_used[link.edge as usize]))
    };

    let even = formula.never();
    let mut above = vec![even; cols as usize];
    let mut is_odd = Vec::new();
    for row in 0..rows {
        let mut left = even;
        for (col, side) in (0..).zip(&mut above) {
            let cell = Cell::new(row, col);
            for rightward in leaps(cell, |from, to| to.col > from.col) {
                *side = formula.differ(*side, rightward);
            }
            // The leg leaves this part of the column as often as it enters it, unless it has one end there.
            let has_one_end = ends.iter().filter(|end| end.col == col && end.row <= row).count() == 1;
            let downward = leaps(cell, |from, to| to.row > from.row);
            formula.parity(&[&[left, *side], &downward[..]].concat(), has_one_end);
            left = *side;
        }
        is_odd.push(above.clone());
    }
    Sides { ends, is_odd }
}

/// Tells whether the two curves cross where they are closed up above the board. In one column, the lower ray is further right.
fn rays_alternate(one: [Cell; 2], other: [Cell; 2]) -> bool {
    let place = |cell: Cell| (cell.col, cell.row);
    let is_between = |cell: Cell| (place(one[0]) < place(cell)) != (place(one[1]) < place(cell));
    is_between(other[0]) != is_between(other[1])
}

#[cfg(test)]
mod tests {
    use crate::engine::examples;
    use crate::engine::model::Problem;
    use crate::engine::random::Rng;
    use crate::engine::search::{Engine, Sat, Verdict};
    use crate::sweeps::scaled;
    use crate::{Board, Cell, Control, Lattice, Piece, Size};

    fn verdict(problem: &Problem, decisions: u64) -> Verdict {
        let (graph, control) = (&examples::graph(problem), &Control::new());
        let mut sat = Sat::new(graph, &examples::state(graph), control).unwrap();
        sat.run(decisions, &mut Rng::new(0), control).unwrap()
    }

    #[test]
    fn sides_rule_out_just_the_orders_that_no_tour_keeps() {
        let rng = &mut Rng::new(31);
        let mut seen = [0; 2];
        for round in 0..scaled(1000) {
            let (board, piece) = match round % 2 {
                0 => (Board::new(Size::of(3, 4)).with_lattice(Lattice::Hex).unwrap(), Piece::hex()),
                _ => (Board::new(Size::of(4, 5)), Piece::wazir()),
            };
            let mut cells = Vec::from_iter(board.cells());
            rng.shuffle(&mut cells);
            let board = board.with_holes(cells.drain(..rng.below(2))).unwrap();
            let walled = rng.pick(&cells).unwrap();
            let wall = [walled, Cell::new(walled.row, walled.col + 1)];
            let board = board.clone().with_walls([wall].into_iter().filter(|_| round % 3 == 0)).unwrap_or(board);
            let closed = rng.below(3) == 0;
            let problem = Problem::new(&board, &piece, closed, [Some(cells[0]).filter(|_| closed), None]).unwrap();
            let problem = Problem { via: cells.into_iter().take(4 + rng.below(3)).collect(), ..problem };
            let exists = !examples::tours(&problem).is_empty();
            assert_eq!(verdict(&problem, u64::MAX) != Verdict::Exhausted, exists, "{problem:?}");
            seen[usize::from(exists)] += 1;
        }
        assert!(seen.iter().all(|&count| count > scaled(150)), "{seen:?}");
    }

    #[test]
    fn two_legs_cannot_both_pass_through_a_gap_of_one_cell() {
        let via = [(7, 0), (2, 1), (8, 9), (5, 0), (4, 9), (2, 5)].map(|(row, col)| Cell::new(row, col));
        let problem = Problem::new(&Board::new(Size::of(9, 10)), &Piece::wazir(), false, [None; 2]).unwrap();
        assert_eq!(verdict(&Problem { via: via.into(), ..problem }, 50_000), Verdict::Exhausted);
    }
}
