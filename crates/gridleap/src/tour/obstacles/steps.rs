//! Given steps that are too far apart.

use crate::message::counted;
use crate::tour::graph::{Graph, NONE};
use crate::tour::reason::Halt;
use crate::tour::task::Task;
use crate::tour::{Reason, ReasonKind};
use crate::{Cell, Control};

/// Steps that follow each other must be one leap apart.
pub(super) fn consecutive(task: &Task) -> Result<(), Reason> {
    let pairs = task.steps.windows(2).map(|pair| (pair[0], pair[1])).filter(|(a, b)| a.0 + 1 == b.0);
    let closing =
        task.end().zip(task.start()).filter(|_| task.closed).map(|(end, start)| ((task.length(), end), (1, start)));
    match pairs.chain(closing).find(|(a, b)| !task.piece.joins(a.1, b.1)) {
        Some((a, b)) => Err(too_far(a, b, "that is no leap")),
        None => Ok(()),
    }
}

/// Others need a short enough way over cells that have no step yet.
pub(super) fn spaced(task: &Task, graph: &Graph, control: &Control) -> Result<(), Halt> {
    let mut steps = vec![0; graph.len()];
    graph.marks.iter().for_each(|mark| steps[mark.node as usize] = u64::from(mark.place) + u64::from(task.closed));
    let mut seen = vec![NONE; graph.len()];
    for (mark, leaps) in graph.gaps() {
        control.check()?;
        let later = graph.marks.partition_point(|other| other.place <= mark.place);
        let goal = graph.marks[later % graph.marks.len()].node;
        let (Some(from), Some(to)) = (graph.cell(mark.node), graph.cell(goal)) else { continue };
        let mut layer = vec![mark.node];
        let joined = (0..leaps).any(|_| {
            let onward = std::mem::take(&mut layer).into_iter().flat_map(|node| graph.links(node));
            onward.map(|link| link.to).any(|node| {
                let free = steps[node as usize] == 0 && graph.cell(node).is_some();
                if free && std::mem::replace(&mut seen[node as usize], mark.place) != mark.place {
                    layer.push(node);
                }
                node == goal
            })
        });
        if !joined {
            let why = format!("no way of {} or fewer over free cells joins them", counted(leaps.into(), "leap"));
            return Err(too_far((steps[mark.node as usize], from), (steps[goal as usize], to), &why).into());
        }
    }
    Ok(())
}

fn too_far(a: (u64, Cell), b: (u64, Cell), why: &str) -> Reason {
    Reason::new(ReasonKind::GivenSteps, &[a.1, b.1], |w| {
        format!("step {} is at {} and step {} at {}, but {why}", a.0, w.cell(a.1), b.0, w.cell(b.1))
    })
}
