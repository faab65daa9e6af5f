//! Taking turns hides which search said no, so here each runs alone.

use super::sat::{Sat, Verdict};
use super::{Branch, Numbering, Searcher, corners, decide};
use crate::tour::dice::Dice;
use crate::tour::graph::{Graph, Leaps, Node, Partial};
use crate::tour::layout::Repeating;
use crate::tour::reason::Halt;
use crate::tour::task::Task;
use crate::tour::{Reason, ReasonKind, obstacles, samples, solve, sweep};
use crate::{Board, Cell, Control, Piece, Size};

type Ending = Result<Option<Vec<Node>>, Halt>;

fn by_sat(graph: &Graph, partial: &Partial, control: &Control) -> Ending {
    match Sat::new(graph, partial, control)?.unwrap().solve(graph, u64::MAX, control)? {
        Verdict::Ring(ring) => Ok(Some(ring)),
        Verdict::Impossible => Err(Reason::searched().into()),
        Verdict::Covered | Verdict::Unknown => Ok(None),
    }
}

#[test]
fn each_complete_search_agrees_with_trying_every_leap() {
    let (dice, control) = (&mut Dice::new(1), &Control::new());
    // Noes and tours, without and with lengths to keep.
    let mut seen = [[0; 2]; 2];
    for round in 0..1500 {
        let request = samples::small(dice, 16, round % 3);
        let task = request.task().unwrap();
        if task.length() < 3 {
            continue;
        }
        // With no proof tried first, the searches meet the impossible boards too.
        let graph = &Graph::new(Leaps::on(task.board, task.piece), &task, |_, _| true);
        let exists = samples::has_tour(&task);
        let Ok(partial) = &Partial::settled(graph) else {
            assert!(!exists, "{task:?}");
            continue;
        };
        if obstacles::at_once(&task).is_err_and(|reason| reason.kind() == ReasonKind::GivenSteps) {
            assert!(!exists, "{task:?}");
            continue;
        }
        let mut endings = vec![by_sat(graph, partial, control)];
        if graph.has_lengths_to_keep() {
            endings.push(decide(&mut Numbering::new(graph, partial.clone()), graph, u64::MAX, control));
        } else {
            endings.push(decide(&mut Branch::thorough(graph, partial.clone()), graph, u64::MAX, control));
            endings.push(sweep::find_ring(graph, partial, u64::MAX, control));
        }
        for (search, ending) in endings.into_iter().enumerate() {
            match ending {
                Ok(Some(ring)) => assert!(solve::listed(&task, graph.path(&ring)).is_ok(), "{search}: {task:?}"),
                Err(Halt::Impossible(_)) => assert!(!exists, "{search}: {task:?}"),
                _ => panic!("search {search} did not decide {task:?}"),
            }
        }
        seen[usize::from(graph.has_lengths_to_keep())][usize::from(exists)] += 1;
    }
    assert!(seen.as_flattened().iter().all(|&count| count > 30), "{seen:?}");
}

#[test]
fn strips_and_corner_traps_agree_with_a_search_of_the_whole_board() {
    let (dice, control) = (&mut Dice::new(2), &Control::new());
    let (mut tours, mut swept_noes, mut traps) = (0, 0, 0);
    for _ in 0..400 {
        let (name, rows) = dice.pick(&[("knight", 3), ("knight", 4), ("pen", 4), ("wazir", 2), ("wazir", 3)]).unwrap();
        let (piece, size): (Piece, _) = (name.parse().unwrap(), Size::of(rows, 8 + dice.below(30) as u32));
        let near_an_edge = |dice: &mut Dice| {
            let depth = dice.below(size.cols() as usize).min(dice.below(8)) as u32;
            Cell::new(
                dice.below(rows as usize) as u32,
                if dice.below(2) == 0 { depth } else { size.cols() - 1 - depth },
            )
        };
        let (board, ends) =
            (Board::new(size), [(); 2].map(|()| Some(near_an_edge(dice)).filter(|_| dice.below(8) > 0)));
        let Ok(task) = Task::new(&board, &piece, dice.below(8) == 0, ends) else { continue };
        if ends[0] == ends[1] || obstacles::at_once(&task).is_err() {
            continue;
        }
        let whole = Searcher::new(&task, control).and_then(|mut searcher| searcher.finish(dice, control));
        match sweep::plan_strip(&task, u64::MAX, control) {
            Ok(Some(plan)) => tours += u32::from(Repeating::new(plan, &piece).map(|_| true).unwrap()),
            Err(Halt::Impossible(_)) if whole.is_err() => swept_noes += 1,
            _ => panic!("the sweep missed {task:?}"),
        }
        if corners(&task, 3, 10_000, control).is_err() {
            assert!(whole.is_err(), "{task:?}");
            traps += 1;
        }
    }
    assert!(tours > 50 && swept_noes > 5 && traps > 5, "{tours} {swept_noes} {traps}");
}
