//! Strongly connected components (Tarjan, 1972), without recursion.

use super::NONE;
use crate::engine::pace::filled;
use crate::{Control, Undecided};

struct Frame<I> {
    vertex: usize,
    /// Its index on the stack of unassigned vertices, which serves as its preorder number.
    index: usize,
    successors: I,
}

/// Numbers the vertices that the roots reach, so that two have the same number just if they share a component.
#[inline]
pub(super) fn scc_ids<I: Iterator<Item = usize>>(
    count: usize,
    roots: impl Iterator<Item = usize>,
    successors: impl Fn(usize) -> I,
    control: &Control,
) -> Result<Vec<u32>, Undecided> {
    let mut lowlinks = filled(NONE, count, control)?;
    let mut ids = filled(NONE, count, control)?;
    let mut unassigned = Vec::with_capacity(count);
    let mut path = Vec::with_capacity(count);
    let mut done = 0;
    for root in roots {
        let mut entering = Some(root).filter(|&root| lowlinks[root] == NONE);
        loop {
            done += 1;
            control.check_at_step(done)?;
            if let Some(vertex) = entering.take() {
                lowlinks[vertex] = unassigned.len() as u32;
                path.push(Frame { vertex, index: unassigned.len(), successors: successors(vertex) });
                unassigned.push(vertex);
            }
            let Some(frame) = path.last_mut() else { break };
            let vertex = frame.vertex;
            for next in &mut frame.successors {
                if lowlinks[next] == NONE {
                    entering = Some(next);
                    break;
                } else if ids[next] == NONE {
                    lowlinks[vertex] = lowlinks[vertex].min(lowlinks[next]);
                }
            }
            if entering.is_some() {
                continue;
            }
            let index = frame.index;
            path.pop();
            if lowlinks[vertex] as usize == index {
                for member in unassigned.drain(index..) {
                    ids[member] = vertex as u32;
                }
            } else if let Some(parent) = path.last() {
                lowlinks[parent.vertex] = lowlinks[parent.vertex].min(lowlinks[vertex]);
            }
        }
    }
    Ok(ids)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::random::Rng;

    #[test]
    fn vertices_share_a_component_just_if_each_reaches_the_other() {
        const COUNT: usize = 9;
        let rng = &mut Rng::new(1);
        for _ in 0..200 {
            let arcs = [(); COUNT].map(|()| [(); COUNT].map(|()| rng.below(6) == 0));
            let mut reaches = arcs;
            let pairs = || (0..COUNT).flat_map(|a| (0..COUNT).map(move |b| (a, b)));
            for via in 0..COUNT {
                for (a, b) in pairs() {
                    reaches[a][b] |= a == b || reaches[a][via] && reaches[via][b];
                }
            }
            let ids =
                scc_ids(COUNT, 0..COUNT, |from| (0..COUNT).filter(move |&to| arcs[from][to]), &Control::new()).unwrap();
            assert!(pairs().all(|(a, b)| (ids[a] == ids[b]) == (reaches[a][b] && reaches[b][a])));
        }
    }
}
