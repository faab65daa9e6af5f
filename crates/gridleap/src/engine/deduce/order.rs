//! The rules for cells that must be reached in order. These waypoints cut the cycle into legs.
//!
//! ```text
//! 1 ━━ a ·· b ━━ 3      The path from waypoint 1 has come to a, and that from 3 to b. No leg runs from
//!      :                1 to 3, so the edge a–b is dropped. The nodes that no waypoint has reached
//!      c ·· d ·· 2      fall into regions such as c and d, and each must lie on a leg that is left.
//! ```

use super::state::{Conflict, Fact, State, Status};
use crate::Control;
use crate::engine::graph::{Graph, NONE, Node, UnionFind};

/// An edge between the paths of two waypoints is dropped, unless it finishes a leg.
pub(super) fn next_in_order(state: &mut State, graph: &Graph, control: &Control) -> Result<(), Conflict> {
    let Paths { owners, is_done } = Paths::of(state, graph)?;
    for (edge, nodes) in (0..).zip(&graph.edges) {
        let Ok(()) = control.check_at_step(edge as usize) else { break };
        let [a, b] = nodes.map(|node| owners[node as usize]);
        if a != NONE
            && b != NONE
            && state.is_open(edge)
            && graph.leg_between(a, b).is_none_or(|leg| is_done[leg as usize])
        {
            state.add(graph, Fact::Drop(edge), nodes[0])?;
        }
    }
    Ok(())
}

/// An edge into a region is dropped unless the region leads on to the waypoint before or after. A leg
/// with no way left is a conflict, and so is a region on no leg.
pub(super) fn keeps_order(state: &mut State, graph: &Graph, control: &Control) -> Result<(), Conflict> {
    let Paths { owners, is_done } = Paths::of(state, graph)?;
    let count = graph.waypoints.len() as u32;
    let leg_between = |a: u32, b: u32| graph.leg_between(a, b).filter(|&leg| !is_done[leg as usize]);

    let mut regions = UnionFind::new(graph.len());
    let is_unowned = |node: Node| owners[node as usize] == NONE;
    for (edge, &[a, b]) in (0..).zip(&graph.edges) {
        let Ok(()) = control.check_at_step(edge as usize) else { return Ok(()) };
        if state.is_live(edge) && is_unowned(a) && is_unowned(b) {
            regions.union(a, b);
        }
    }
    let path_ends = Vec::from_iter(graph.nodes().filter(|&node| !is_unowned(node) && state.need(node) > 0));
    let links = path_ends.iter().flat_map(|&node| {
        graph.links(node).iter().filter(|link| state.is_open(link.edge)).map(move |link| (node, link))
    });
    let mut touches = Vec::new();
    for (done, (node, link)) in links.clone().filter(|(_, link)| is_unowned(link.to)).enumerate() {
        let Ok(()) = control.check_at_step(done) else { return Ok(()) };
        let touch = (regions.root(link.to), owners[node as usize]);
        // A free end touches each region through nearly all of its nodes, which would make the sort long.
        if touches.last() != Some(&touch) {
            touches.push(touch);
        }
    }
    touches.sort_unstable();

    let mut has_way = is_done.clone();
    let mut is_on_leg = vec![false; graph.len()];
    let mut useless = Vec::new();
    for (done, (node, link)) in links.enumerate() {
        let Ok(()) = control.check_at_step(done) else { return Ok(()) };
        let owner = owners[node as usize];
        let region = regions.root(link.to);
        let partners = [(owner + 1) % count, (owner + count - 1) % count].into_iter().filter(|&other| {
            if is_unowned(link.to) {
                touches.binary_search(&(region, other)).is_ok()
            } else {
                owners[link.to as usize] == other
            }
        });
        let mut is_useful = false;
        for leg in partners.filter_map(|other| leg_between(owner, other)) {
            has_way[leg as usize] = true;
            is_useful = true;
        }
        if is_useful {
            is_on_leg[region as usize] = true;
        } else {
            useless.push((link.edge, node));
        }
    }
    let blocked = has_way.iter().position(|&has_way| !has_way).map(|leg| graph.waypoints[leg]);
    let stranded = || graph.nodes().find(|&node| is_unowned(node) && !is_on_leg[regions.root(node) as usize]);
    if let Some(node) = blocked.or_else(stranded) {
        return Err(Conflict(node));
    }
    for (edge, node) in useless {
        state.add(graph, Fact::Drop(edge), node)?;
    }
    Ok(())
}

/// The paths that are taken from the waypoints.
struct Paths {
    /// A node on the path from a waypoint has that waypoint's index, and any other has `NONE`.
    owners: Vec<u32>,
    /// A leg is done once it is taken from end to end.
    is_done: Vec<bool>,
}

impl Paths {
    fn of(state: &State, graph: &Graph) -> Result<Self, Conflict> {
        let mut paths = Self { owners: vec![NONE; graph.len()], is_done: vec![false; graph.waypoints.len()] };
        for (index, &node) in (0..).zip(&graph.waypoints) {
            paths.owners[node as usize] = index;
        }
        let taken = |node| graph.links(node).iter().filter(|link| state.status(link.edge) == Status::Taken);
        for (index, &waypoint) in (0..).zip(&graph.waypoints) {
            for mut link in taken(waypoint) {
                loop {
                    let other = paths.owners[link.to as usize];
                    if graph.waypoints.get(other as usize) == Some(&link.to) {
                        paths.is_done[graph.leg_between(index, other).ok_or(Conflict(link.to))? as usize] = true;
                        break;
                    }
                    paths.owners[link.to as usize] = index;
                    let Some(next) = taken(link.to).find(|next| next.edge != link.edge) else { break };
                    link = next;
                }
            }
        }
        Ok(paths)
    }
}
