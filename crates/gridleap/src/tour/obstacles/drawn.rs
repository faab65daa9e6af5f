//! Proofs that look at every cell, for boards, or parts of boards, that fit in memory.

use std::collections::BTreeMap;

use super::crowding::Crowd;
use super::{colour, reach, steps};
use crate::message::{counted, listed};
use crate::tour::graph::{DeadEnd, Flow, Graph, Leaps, Node, Partial, cut_node};
use crate::tour::reason::Halt;
use crate::tour::sets::Sets;
use crate::tour::task::Task;
use crate::tour::{Reason, ReasonKind};
use crate::{Board, Cell, Control, Undecided, UndecidedKind};

/// The board's graph, once it is known to be in one piece and to have colours that add up.
pub(crate) fn graph(task: &Task, control: &Control) -> Result<Graph, Halt> {
    if task.size().area() > Board::LARGEST_SHAPE {
        let message =
            format!("a search takes boards of up to {} cells, and this is {}", Board::LARGEST_SHAPE, task.size());
        return Err(Undecided::new(UndecidedKind::OutOfReach, message).into());
    }
    control.check_memory(task.size().area() * Graph::bytes_per_cell(task))?;
    let leaps = Leaps::on(task.board, task.piece);
    control.check()?;
    let mut sets = Sets::new(leaps.cells.len());
    let two_coloured = leaps.edges.iter().fold(true, |so_far, &[a, b]| sets.join(a, b) && so_far);
    control.check()?;
    let mut counts = [0; 2];
    let mut colours = Vec::with_capacity(leaps.cells.len());
    for (node, &cell) in (0..).zip(&leaps.cells) {
        let (root, side) = sets.find(node);
        if root != 0 {
            let lonely = [leaps.cells[0], cell].into_iter().find(|&cell| task.neighbours(cell).next().is_none());
            let parted = || {
                reach::unreachable(task.piece, leaps.cells[0], cell, |_| "finds this board in separate parts".into())
            };
            return Err(lonely.map_or_else(parted, |cell| too_few_leaps(task, cell, 0)).into());
        }
        counts[usize::from(side)] += 1;
        colours.push(side);
    }
    let colour_of = |cell| leaps.node(cell).map_or(0, |node| usize::from(colours[node as usize]));
    let first = if two_coloured { colour::first_colour(task, counts, colour_of)? } else { None };
    let wanted = [first == Some(1), (first == Some(1)) ^ task.length().is_multiple_of(2)];
    let mut graph = Graph::new(leaps, task, |which, node| !two_coloured || colours[node as usize] == wanted[which]);
    graph.reversible = two_coloured && first.is_none() && !task.closed;
    control.check()?;
    if graph.has_lengths_to_keep() {
        steps::spaced(task, &graph, control)?;
    }
    Ok(graph)
}

/// Decides the edges that are forced from the outset. With `deep`, also looks for crowded sets
/// and cut cells, which costs about as much as finding a tour.
pub(crate) fn settle(task: &Task, graph: &Graph, deep: bool, control: &Control) -> Result<Partial, Halt> {
    let settled = Partial::settled(graph);
    if deep || settled.is_err() {
        dead_ends(task, graph)?;
        crowded(task, graph, control)?;
        control.check()?;
        cut_cell(task, graph)?;
    }
    Ok(settled.map_err(|DeadEnd(node)| forced_into(task, graph.cell(node)))?)
}

pub(super) fn too_few_leaps(task: &Task, cell: Cell, leaps: u64) -> Reason {
    let needs = match (leaps, task.closed) {
        (0, _) => "so no tour visits it",
        (_, true) => "and a closed tour needs two, one to arrive and one to leave",
        (_, false) => "and it needs two, since the tour neither starts nor ends there",
    };
    Reason::new(ReasonKind::TooFewLeaps, &[cell], |w| {
        format!(
            "{} has {} from {}, {needs}",
            task.piece.noun(),
            if leaps == 0 { "no leap" } else { "only one leap" },
            w.cell(cell)
        )
    })
}

/// A cell with one leap must be an end of the tour.
fn dead_ends(task: &Task, graph: &Graph) -> Result<(), Reason> {
    let one_leap = |&cell: &Cell| task.neighbours(cell).nth(1).is_none() && !task.ends_on(cell);
    let cells: Vec<Cell> = graph.cells.iter().copied().filter(one_leap).take(3).collect();
    if let Some(&cell) = cells.iter().find(|&&cell| task.neighbours(cell).next().is_none()) {
        return Err(too_few_leaps(task, cell, 0));
    }
    match task.most_ends_in(|_| false) {
        free if cells.len() as u64 <= free => Ok(()),
        0 => Err(too_few_leaps(task, cells[0], 1)),
        free => Err(Reason::new(ReasonKind::TooFewLeaps, &cells, |w| {
            let cells = listed(cells.iter().map(|&cell| w.cell(cell)));
            format!(
                "{cells} have one leap each, so each must be an end of the tour, which has {} to spare",
                counted(free, "end")
            )
        })),
    }
}

fn crowded(task: &Task, graph: &Graph, control: &Control) -> Result<(), Halt> {
    let Ok(partial) = Partial::new(graph) else { return Ok(()) };
    let mut flow = Flow::new(graph);
    let mut stuck: Vec<Node> = Vec::new();
    // A free end can rescue one crowded set, so it may take three to make the case.
    let mut sets = 0;
    for node in graph.nodes() {
        flow.check(control)?;
        let Err(set) = flow.fill(graph, &partial, node) else { continue };
        judge(task, graph, &set)?;
        stuck.extend(set);
        sets += 1;
        if sets == 3 {
            break;
        }
    }
    judge(task, graph, &stuck)?;
    if stuck.is_empty() { Ok(()) } else { Err(Reason::searched().into()) }
}

/// Counts again on the board itself, as a reader would.
fn judge(task: &Task, graph: &Graph, set: &[Node]) -> Result<(), Reason> {
    let mut cells: Vec<Cell> = set.iter().filter_map(|&node| graph.cell(node)).collect();
    cells.sort_unstable();
    cells.dedup();
    let mut arrivals = BTreeMap::new();
    for neighbour in cells.iter().flat_map(|&cell| task.neighbours(cell)) {
        *arrivals.entry(neighbour).or_insert(0) += 1;
    }
    let crowd = Crowd {
        members: cells.len() as u64,
        ends: task.most_ends_in(|cell| cells.binary_search(&cell).is_ok()),
        neighbours: arrivals.len() as u64,
        room: arrivals.iter().map(|(&cell, &leaps)| u128::min(leaps, 2 - u128::from(task.ends_on(cell)))).sum(),
        leaves_out_cells: false,
    };
    crowd.judge(task, &cells, |w| listed(cells.iter().map(|&cell| w.cell(cell))))
}

fn cut_cell(task: &Task, graph: &Graph) -> Result<(), Reason> {
    // With given steps the graph lacks some of the board's leaps, and the sentence could mislead.
    let partial = Partial::new(graph).ok().filter(|_| graph.optional.is_empty() && task.fixes_only_ends());
    let Some((cut, stranded)) = partial.and_then(|partial| cut_node(graph, &partial)) else { return Ok(()) };
    let (Some(cut), Some(stranded)) = (graph.cell(cut), graph.cell(stranded)) else { return Err(Reason::searched()) };
    Err(Reason::new(ReasonKind::Unreachable, &[cut, stranded], |w| {
        format!(
            "the part of the board that holds {} can be entered and left only through {}, and the tour cannot end there",
            w.cell(stranded),
            w.cell(cut)
        )
    }))
}

fn forced_into(task: &Task, cell: Option<Cell>) -> Reason {
    let Some(cell) = cell else { return Reason::searched() };
    let given = if task.fixes_only_ends() { "" } else { "given steps that follow each other are joined, " };
    Reason::new(ReasonKind::TooFewLeaps, &[cell], |w| {
        format!(
            "{given}a cell with no leap to spare must use all that it has, and no loop may close early; following these rules leaves {} without the leaps that it needs",
            w.cell(cell)
        )
    })
}
