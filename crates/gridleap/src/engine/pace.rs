//! Keeps a pass over a large board, which can take seconds, within its time limit. A short pass never looks at the clock.

use crate::{Control, Undecided};

/// So many steps hide the cost of reading the clock, even if each takes only a nanosecond or two.
const STEPS_PER_CHECK: usize = 4096;
/// Filling so many items of a table takes well under a millisecond, and is still long enough to be vector code.
const ITEMS_PER_CHECK: usize = 1 << 15;

impl Control {
    /// Checks the limits once in a few thousand steps. `done` counts the steps of the caller's loop.
    #[inline]
    pub(crate) fn check_at_step(&self, done: usize) -> Result<(), Undecided> {
        if done % STEPS_PER_CHECK == STEPS_PER_CHECK - 1 { self.check_rarely() } else { Ok(()) }
    }

    /// This is kept out of line, so that the caller's loop stays small.
    #[cold]
    fn check_rarely(&self) -> Result<(), Undecided> {
        self.check()
    }
}

/// Makes a table of the item at each index. It goes in pieces, since the system can take seconds to hand over a gigabyte.
#[inline]
pub(crate) fn tabulated<T>(
    length: usize,
    mut item: impl FnMut(usize) -> T,
    control: &Control,
) -> Result<Vec<T>, Undecided> {
    let mut table = Vec::with_capacity(length);
    loop {
        table.extend((table.len()..length.min(table.len() + ITEMS_PER_CHECK)).map(&mut item));
        if table.len() == length {
            return Ok(table);
        }
        control.check()?;
    }
}

/// Makes `vec![value; length]`, but lets the control stop it.
pub(crate) fn filled<T: Clone>(value: T, length: usize, control: &Control) -> Result<Vec<T>, Undecided> {
    tabulated(length, |_| value.clone(), control)
}

/// Runs a pass to its end, for a caller whose graph is small or that has no limit to keep.
pub(crate) fn unlimited<T>(pass: impl FnOnce(&Control) -> Result<T, Undecided>) -> T {
    pass(&Control::new()).expect("a control with no time limit stops nothing")
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::engine::deduce::{self, GapReach, State, Survey};
    use crate::engine::frontier::Sweep;
    use crate::engine::graph::{Adjacency, Clue, Flow, Gap, Graph, Leaps, Model, Saturation, articulation};
    use crate::engine::model::Problem;
    use crate::engine::{examples, proof};
    use crate::{Board, Cell, Piece, Size, UndecidedKind};

    #[test]
    fn only_long_work_is_stopped() {
        let control = &Control::new();
        for length in [0, 1, ITEMS_PER_CHECK, 2 * ITEMS_PER_CHECK + 1] {
            assert_eq!(filled(7, length, control), Ok(vec![7; length]));
        }
        control.cancel();
        assert!(filled(7, 1, control).is_ok() && filled(7, ITEMS_PER_CHECK + 1, control).is_err());
        assert_eq!((0..2 * STEPS_PER_CHECK).filter(|&done| control.check_at_step(done).is_err()).count(), 2);
    }

    #[test]
    fn a_control_that_has_stopped_ends_each_long_pass_and_proves_nothing() {
        let board = Board::new(Size::of(200, 200));
        let ends = [Some(Cell::new(0, 0)), Some(Cell::new(0, 1))];
        let problem = &Problem::new(&board, &Piece::knight(), false, ends).unwrap();
        let problem = &Problem { via: vec![Cell::new(9, 9), Cell::new(90, 90)], ..problem.clone() };
        let leaps = Leaps::of(&problem.topology, &Control::new()).unwrap();
        let mut graph = examples::graph(problem);
        graph.model = Model::Positions;
        let (graph, state) = (&graph, &examples::state(&graph));
        let mut flow = Flow::default();
        assert_eq!(flow.saturate(graph, state, graph.nodes(), &Control::new()), Ok(Saturation::Full));

        let far = Gap { to: Clue { position: 0, node: 39_999 }, ..graph.gaps().next().unwrap() };

        let cancelled = Control::new();
        cancelled.cancel();
        let late = Control::new().time_limit(Duration::ZERO);
        for (control, kind) in [(&cancelled, UndecidedKind::Cancelled), (&late, UndecidedKind::Time)] {
            let stops = [
                Leaps::of(&problem.topology, control).err(),
                Adjacency::new(leaps.cells.len(), leaps.edges.clone(), control).err(),
                Graph::new(leaps.clone(), problem, |_, _| true, control).err(),
                State::new(graph, control).err(),
                state.try_clone(control).err(),
                Flow::default().saturate(graph, state, graph.nodes(), control).err(),
                flow.constant_edges(graph, state, control).err(),
                articulation::separation(graph, |_| true, control).err(),
                articulation::leaf_blocks(graph, 0, |_| true, control).err(),
                GapReach::new(graph).measure(graph, state, graph.gaps().next().unwrap(), control).err(),
                Survey::of(graph, state, &mut GapReach::new(graph), control).err(),
                GapReach::new(graph).shortest_way(graph, state, far, |_| true, |_| None, control).err(),
                deduce::add_symmetry(&mut state.clone(), graph, |cell| cell, control).err(),
                deduce::settle(&mut state.clone(), graph, control).err(),
                Sweep::narrowest(graph, state, control).err(),
            ];
            assert_eq!(stops.map(|stop| stop.map(|stop| stop.kind())), [Some(kind); 15]);

            // There are tours, so a conflict or a reason could only come from a pass that was cut short.
            let mut state = state.clone();
            assert!(deduce::by_flows_and_cuts(&mut state, graph, &mut Flow::default(), control).is_ok());
            assert!(matches!(deduce::by_positions(&mut state, graph, &mut GapReach::new(graph), control), Ok(None)));
            assert!(proof::explain_within(problem, leaps.clone(), control).is_none());
        }
    }
}
