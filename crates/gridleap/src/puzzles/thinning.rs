//! The fewest given steps that a level's rules need.

use crate::engine::deduce::{self, Deducer, Fact, Level, State};
use crate::engine::graph::{Clue, Graph, Leaps, Model, Node};
use crate::engine::model::Problem;
use crate::engine::reason::Halt;
use crate::{Cell, Control};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    /// The cell with this index in the solution has its step, or in Zip its turn.
    Number(usize),
    Wall([Cell; 2]),
}

/// Clues that stay or go together.
pub(super) type Group = Vec<Mark>;

pub(super) fn fewest_steps(
    problem: &Problem,
    path: &[Cell],
    mut groups: Vec<Group>,
    level: Level,
    control: &Control,
) -> Result<Vec<Group>, Halt> {
    // The first are the first to go, so the clues that settle most stay, and fewer are needed.
    groups.sort_by_cached_key(|group| group.iter().map(|&mark| reversals_through(problem, path, mark)).sum::<usize>());
    let leaps = Leaps::of(&problem.topology, control)?;
    let nodes = Vec::from_iter(path.iter().filter_map(|&cell| leaps.node(cell)));
    let mut parities = vec![0; nodes.len()];
    for (index, &node) in (0..).zip(&nodes) {
        parities[node as usize] = index % 2;
    }
    // Any one step tells the colour of all.
    let is_bipartite = leaps.edges.iter().all(|&[a, b]| parities[a as usize] != parities[b as usize]);
    let ends = [nodes[0], nodes[nodes.len() - 1]];
    let may_end = |end, node| !is_bipartite || parities[node as usize] == parities[ends[end as usize] as usize];
    let mut graph = Graph::new(leaps, problem, may_end, control)?;
    graph.model = Model::Positions;
    graph.is_bipartite = is_bipartite;

    let mut state = super::begin(State::new(&graph, control)?, problem, &graph, control)?;
    let first_position = u32::from(!problem.closed);
    let mut thinner =
        Thinner { graph: &graph, deducer: Deducer::new(&graph, control), level, nodes, first_position, control };
    thinner.add(&mut state, &[])?;
    thinner.needed(&mut state, &groups)
}

/// The short runs of the solution that could be walked backward, unless this clue is given.
fn reversals_through(problem: &Problem, path: &[Cell], mark: Mark) -> usize {
    const LONGEST_RUN: usize = 4;
    let Mark::Number(index) = mark else { return 0 };
    let runs = (index.saturating_sub(LONGEST_RUN - 1).max(1)..=index)
        .flat_map(|first| (index..(first + LONGEST_RUN).min(path.len() - 1)).map(move |last| (first, last)));
    let joins = |a: usize, b: usize| problem.topology.joins(path[a], path[b]);
    runs.filter(|&(first, last)| first + last != 2 * index && joins(first - 1, last) && joins(first, last + 1)).count()
}

/// Finds the clues that are needed by halves, so that what the others imply is deduced once for many (Junker's QuickXplain, 2004).
struct Thinner<'a> {
    graph: &'a Graph,
    deducer: Deducer<'a>,
    level: Level,
    /// The solution.
    nodes: Vec<Node>,
    first_position: u32,
    control: &'a Control,
}

impl Thinner<'_> {
    fn add(&mut self, state: &mut State, groups: &[Group]) -> Result<(), Halt> {
        let indices =
            groups.iter().flatten().filter_map(|mark| if let Mark::Number(index) = *mark { Some(index) } else { None });
        let mut clues =
            indices.map(|index| Clue { position: self.first_position + index as u32, node: self.nodes[index] });
        let added = clues.try_for_each(|clue| deduce::suppose(state, self.graph, Fact::Place(clue)));
        added.and_then(|()| self.deducer.close(state, self.level)).expect("the rules never contradict a solution");
        Ok(self.control.check()?)
    }

    /// For a state that these groups together would finish.
    fn needed(&mut self, state: &mut State, groups: &[Group]) -> Result<Vec<Group>, Halt> {
        let is_known =
            |mark: &Mark| matches!(*mark, Mark::Number(index) if state.position_of(self.nodes[index]).is_some());
        let groups = Vec::from_iter(groups.iter().filter(|group| !group.iter().all(is_known)).cloned());
        if groups.len() < 2 {
            return Ok(groups);
        }
        let (first, second) = groups.split_at(groups.len() / 2);
        let mut kept = self.needed_beside(state, first, second)?;
        kept.extend(self.needed_beside(state, second, &kept)?);
        Ok(kept)
    }

    fn needed_beside(&mut self, state: &mut State, groups: &[Group], others: &[Group]) -> Result<Vec<Group>, Halt> {
        let checkpoint = state.checkpoint();
        if !others.is_empty() {
            self.add(state, others)?;
        }
        let kept = self.needed(state, groups)?;
        state.undo(self.graph, checkpoint);
        Ok(kept)
    }
}
