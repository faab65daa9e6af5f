//! Lets the control stop a pass over a large graph, which can take seconds.

use crate::{Control, Undecided};

/// So many turns of a loop take from some microseconds to a few milliseconds.
const TURNS_PER_CHECK: usize = 1 << 14;

/// Counts the turns of a loop, and checks the control once in many. A short loop never looks at the clock.
pub(crate) struct Pacer<'a> {
    control: &'a Control,
    turns_left: usize,
    has_stopped: bool,
}

impl<'a> Pacer<'a> {
    pub(crate) fn new(control: &'a Control) -> Self {
        Self { control, turns_left: TURNS_PER_CHECK, has_stopped: false }
    }

    /// Counts one turn.
    #[inline(always)]
    pub(crate) fn tick(&mut self) -> Result<(), Undecided> {
        self.tick_by(1)
    }

    /// Counts so many turns at once.
    #[inline(always)]
    pub(crate) fn tick_by(&mut self, turns: usize) -> Result<(), Undecided> {
        if self.goes_on_after(turns) { Ok(()) } else { self.outcome() }
    }

    /// Counts one turn where no error can be returned. What the loop finds is worthless unless
    /// [`outcome`](Self::outcome) then says that it ran to its end.
    #[inline(always)]
    pub(crate) fn goes_on(&mut self) -> bool {
        self.goes_on_after(1)
    }

    #[inline(always)]
    fn goes_on_after(&mut self, turns: usize) -> bool {
        if let Some(left) = self.turns_left.checked_sub(turns) {
            self.turns_left = left;
            return true;
        }
        self.check_control()
    }

    #[cold]
    #[inline]
    fn check_control(&mut self) -> bool {
        self.has_stopped = self.has_stopped || self.control.has_stopped();
        self.turns_left = if self.has_stopped { 0 } else { TURNS_PER_CHECK };
        !self.has_stopped
    }

    #[inline(always)]
    pub(crate) fn outcome(&self) -> Result<(), Undecided> {
        // A control that has stopped stays stopped, so this check fails and says why.
        if self.has_stopped { self.control.check() } else { Ok(()) }
    }
}

/// Makes `vec![value; length]`, but lets the control stop it.
pub(crate) fn filled<T: Clone>(value: T, length: usize, control: &Control) -> Result<Vec<T>, Undecided> {
    collected(std::iter::repeat_n(value, length), control)
}

/// Collects a table in pieces, since the system can take seconds to hand over a gigabyte.
#[inline]
pub(crate) fn collected<T>(
    mut items: impl ExactSizeIterator<Item = T>,
    control: &Control,
) -> Result<Vec<T>, Undecided> {
    let mut table = Vec::with_capacity(items.len());
    while items.len() > TURNS_PER_CHECK {
        table.extend(items.by_ref().take(TURNS_PER_CHECK));
        control.check()?;
    }
    table.extend(items);
    Ok(table)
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
    use crate::engine::graph::{Adjacency, Flow, Graph, Leaps, Model, Saturation, articulation};
    use crate::engine::model::Problem;
    use crate::engine::proof;
    use crate::{Board, Cell, Piece, Size, UndecidedKind};

    #[test]
    fn a_control_that_has_stopped_ends_each_long_pass_and_proves_nothing() {
        let board = Board::new(Size::of(200, 200));
        let ends = [Some(Cell::new(0, 0)), Some(Cell::new(0, 1))];
        let problem = &Problem::new(&board, &Piece::knight(), false, ends).unwrap();
        let problem = &Problem { via: vec![Cell::new(9, 9), Cell::new(90, 90)], ..problem.clone() };
        let leaps = Leaps::of(&problem.topology);
        let mut graph = Graph::new(leaps.clone(), problem, |_, _| true);
        graph.model = Model::Positions;
        let (graph, state) = (&graph, &State::new(&graph));
        let mut flow = Flow::default();
        assert_eq!(flow.saturate(graph, state, graph.nodes(), &Control::new()), Ok(Saturation::Full));

        let cancelled = Control::new();
        cancelled.cancel();
        let late = Control::new().time_limit(Duration::ZERO);
        for (control, kind) in [(&cancelled, UndecidedKind::Cancelled), (&late, UndecidedKind::Time)] {
            let stops = [
                Leaps::try_of(&problem.topology, control).err(),
                Adjacency::try_new(leaps.cells.len(), leaps.edges.clone(), control).err(),
                Graph::try_new(leaps.clone(), problem, |_, _| true, control).err(),
                State::try_new(graph, control).err(),
                state.try_clone(control).err(),
                Flow::default().saturate(graph, state, graph.nodes(), control).err(),
                flow.constant_edges(graph, state, control).err(),
                articulation::separation(graph, |_| true, control).err(),
                articulation::leaf_blocks(graph, 0, |_| true, control).err(),
                GapReach::new(graph).measure(graph, state, graph.gaps().next().unwrap(), control).err(),
                Survey::of(graph, state, &mut GapReach::new(graph), control).err(),
                Sweep::narrowest(graph, state, control).err(),
            ];
            assert_eq!(stops.map(|stop| stop.map(|stop| stop.kind())), [Some(kind); 12]);

            // There are tours, so a conflict or a reason could only come from a pass that was cut short.
            let mut state = state.clone();
            assert!(deduce::by_flows_and_cuts(&mut state, graph, &mut Flow::default(), control).is_ok());
            assert!(matches!(deduce::by_positions(&mut state, graph, &mut GapReach::new(graph), control), Ok(None)));
            assert!(proof::explain_within(problem, leaps.clone(), control).is_none());
        }
    }
}
