//! One pass over the board that builds its graph, and finds separate parts and colours on the way.

use super::{colour, steps};
use crate::engine::graph::{Graph, Leaps, Model, UnionFind};
use crate::engine::model::{End, Problem};
use crate::engine::reason::{Barrier, Halt, Obstacle};
use crate::{Board, Cell, Control, Undecided, UndecidedKind};

/// The problem's graph, once it is known to be connected and to have colours that add up. Where
/// leaps change colour, each free end is kept to one colour.
pub(crate) fn graph(problem: &Problem, control: &Control) -> Result<Graph, Halt> {
    let leaps = leaps(problem, control)?;
    let mut components = UnionFind::new(leaps.cells.len());
    let mut is_bipartite = true;
    for (edge, &[a, b]) in leaps.edges.iter().enumerate() {
        control.check_at_step(edge)?;
        is_bipartite &= components.union(a, b);
    }
    let mut colours = Vec::with_capacity(leaps.cells.len());
    for (node, &cell) in (0..).zip(&leaps.cells) {
        control.check_at_step(node as usize)?;
        let root = components.find(node);
        if root.member != 0 {
            return Err(separate_parts(problem, leaps.cells[0], cell).into());
        }
        colours.push(root.is_opposite);
    }

    let mut first_colour = None;
    if is_bipartite {
        let others = colours.iter().filter(|&&is_other| is_other).count() as u64;
        let colour_of = |cell| leaps.node(cell).map_or(0, |node| usize::from(colours[node as usize]));
        first_colour = colour::of_first_step(problem, [problem.length() - others, others], colour_of)?;
    }
    let colour_of_end = |end| (first_colour == Some(1)) ^ (end == End::Last && problem.length().is_multiple_of(2));
    // The reverse of a tour has its order reversed too, so with an order the colour of the start is not ours to pick.
    let is_known = is_bipartite && (first_colour.is_some() || problem.via.len() < 2);
    let mut graph =
        Graph::new(leaps, problem, |end, node| !is_known || colours[node as usize] == colour_of_end(end), control)?;
    graph.is_bipartite = is_known;
    graph.is_reversible = is_known && first_colour.is_none() && !problem.closed;
    control.check()?;
    if graph.model == Model::Positions {
        steps::within_reach(problem, &graph, control)?;
    }
    Ok(graph)
}

pub(crate) fn leaps(problem: &Problem, control: &Control) -> Result<Leaps, Undecided> {
    let size = problem.size();
    if size.area() > Board::LARGEST_SHAPE {
        let message = format!("a search takes boards of up to {} cells, and this is {size}", Board::LARGEST_SHAPE);
        return Err(Undecided::new(UndecidedKind::OutOfReach, message));
    }
    control.check_memory(size.area() * Graph::bytes_per_cell(problem))?;
    let leaps = Leaps::of(&problem.topology, control)?;
    control.check()?;
    Ok(leaps)
}

fn separate_parts(problem: &Problem, from: Cell, to: Cell) -> Obstacle {
    match [from, to].into_iter().find(|&cell| problem.topology.neighbours(cell).next().is_none()) {
        Some(cell) => Obstacle::FewLeaps { cell, neighbour: None },
        None => Obstacle::Unreachable { from, to, barrier: Barrier::Parts },
    }
}
