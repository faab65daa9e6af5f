//! A closed walk through the clues, which may cross itself, miss nodes and have gaps of the wrong length.
//!
//! It is a doubly linked list of stops, each a leap from the next. Nodes and gaps are its resources: a
//! node should have one stop, and a gap as many as it has positions. The route is a tour when no
//! resource is overused or underused.

use crate::engine::graph::{Clue, Cycle, Graph, NONE, Node};
use crate::engine::pace::filled;
use crate::engine::random::Rng;
use crate::{Control, Undecided};

pub(super) type StopId = u32;
/// A resource is a node, or a gap. A gap is numbered by the count of nodes plus the index of the clue before it.
pub(super) type Resource = u32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    After,
    Before,
}

impl Side {
    pub(super) fn opposite(self) -> Self {
        if self == Self::After { Self::Before } else { Self::After }
    }
}

#[derive(Clone, Copy)]
struct Stop {
    node: Node,
    /// The two stops next to this one are indexed by `Side`.
    beside: [StopId; 2],
    /// A clue belongs to the gap that follows it.
    gap: Resource,
    /// The stops on one node form a linked list.
    sharer: StopId,
}

pub(super) struct Route {
    /// The clues come first, in their order, and never move.
    stops: Vec<Stop>,
    clues: u32,
    /// An elastic resource is a gap that may have any length.
    is_elastic: Vec<bool>,
    first_position: u32,
    free_ids: Vec<StopId>,
    /// A node has one of its stops here, and a gap the stop that was last looked at.
    stop_of: Vec<StopId>,
    /// A resource's overuse is its stops less those that it should have.
    overuse: Vec<i32>,
    /// This lists every resource that is wrong, and some that have come right since.
    suspects: Vec<Resource>,
    is_suspect: Vec<bool>,
}

impl Route {
    /// Starts with the clues alone. One whose position is `NONE` has only its turn, and the gaps beside it any length.
    pub(super) fn new(graph: &Graph, anchors: &[Clue], control: &Control) -> Result<Self, Undecided> {
        let nodes = graph.len() as u32;
        let clues = anchors.len() as u32;
        let mut route = Self {
            stops: Vec::new(),
            clues,
            is_elastic: vec![false; graph.len()],
            first_position: anchors[0].position,
            free_ids: Vec::new(),
            stop_of: filled(NONE, graph.len(), control)?,
            overuse: filled(-1, graph.len(), control)?,
            suspects: (0..nodes + clues).collect(),
            is_suspect: vec![true; (nodes + clues) as usize],
        };
        for (id, clue) in (0..).zip(anchors) {
            control.check_at_step(id as usize)?;
            let next = (id + 1) % clues;
            let beside = [next, (id + clues - 1) % clues];
            route.stops.push(Stop { node: clue.node, beside, gap: nodes + id, sharer: NONE });
            route.stop_of[clue.node as usize] = id;
            route.overuse[clue.node as usize] = 0;

            let [from, to] = [clue.position, anchors[next as usize].position];
            let is_elastic = from == NONE || to == NONE;
            let positions = if is_elastic { 0 } else { (to + nodes - from - 1) % nodes };
            route.is_elastic.push(is_elastic);
            route.stop_of.push(id);
            route.overuse.push(-(positions as i32));
        }
        Ok(route)
    }

    pub(super) fn node(&self, stop: StopId) -> Node {
        self.stops[stop as usize].node
    }

    pub(super) fn beside(&self, stop: StopId, side: Side) -> StopId {
        self.stops[stop as usize].beside[side as usize]
    }

    fn link(&mut self, before: StopId, after: StopId) {
        self.stops[before as usize].beside[Side::After as usize] = after;
        self.stops[after as usize].beside[Side::Before as usize] = before;
    }

    pub(super) fn gap_beside(&self, stop: StopId, side: Side) -> Resource {
        let owner = if side == Side::After { stop } else { self.beside(stop, Side::Before) };
        self.stops[owner as usize].gap
    }

    pub(super) fn is_clue(&self, stop: StopId) -> bool {
        stop < self.clues
    }

    pub(super) fn holds_clue(&self, node: Node) -> bool {
        self.is_clue(self.stop_of[node as usize])
    }

    /// Returns the clue that a gap follows; `None` for a node.
    pub(super) fn clue_before(&self, resource: Resource) -> Option<StopId> {
        (resource + self.clues).checked_sub(self.overuse.len() as u32)
    }

    pub(super) fn is_elastic(&self, resource: Resource) -> bool {
        self.is_elastic[resource as usize]
    }

    pub(super) fn overuse(&self, resource: Resource) -> i32 {
        self.overuse[resource as usize]
    }

    /// Picks an overused or underused resource at random. There is none if the route is a tour.
    pub(super) fn any_wrong_resource(&mut self, rng: &mut Rng) -> Option<Resource> {
        loop {
            let index = rng.below(self.suspects.len());
            let resource = *self.suspects.get(index)?;
            if self.overuse(resource) != 0 {
                return Some(resource);
            }
            self.is_suspect[self.suspects.swap_remove(index) as usize] = false;
        }
    }

    pub(super) fn any_stop_on(&self, node: Node, rng: &mut Rng) -> Option<StopId> {
        let mut stop = Some(self.stop_of[node as usize]).filter(|&stop| stop != NONE)?;
        while self.stops[stop as usize].sharer != NONE && rng.below(2) == 0 {
            stop = self.stops[stop as usize].sharer;
        }
        Some(stop)
    }

    /// Goes round a gap's stops and the clue before them, one to a call.
    pub(super) fn next_stop_in(&mut self, gap: Resource, clue: StopId) -> StopId {
        let next = self.beside(self.stop_of[gap as usize], Side::After);
        self.stop_of[gap as usize] = if self.is_clue(next) { clue } else { next };
        self.stop_of[gap as usize]
    }

    pub(super) fn insert_beside(&mut self, anchor: StopId, side: Side, node: Node) {
        let other = self.beside(anchor, side);
        let gap = self.gap_beside(anchor, side);
        let stop = Stop { node, beside: [NONE; 2], gap, sharer: self.stop_of[node as usize] };
        let id = self.free_ids.pop().unwrap_or(self.stops.len() as StopId);
        match self.stops.get_mut(id as usize) {
            Some(slot) => *slot = stop,
            None => self.stops.push(stop),
        }
        let [before, after] = if side == Side::After { [anchor, other] } else { [other, anchor] };
        self.link(before, id);
        self.link(id, after);
        self.stop_of[node as usize] = id;
        self.change_use([node, gap], 1);
    }

    pub(super) fn remove(&mut self, id: StopId) {
        let Stop { node, beside: [after, before], gap, sharer } = self.stops[id as usize];
        self.link(before, after);
        let mut earlier = self.stop_of[node as usize];
        if earlier == id {
            self.stop_of[node as usize] = sharer;
        } else {
            while self.stops[earlier as usize].sharer != id {
                earlier = self.stops[earlier as usize].sharer;
            }
            self.stops[earlier as usize].sharer = sharer;
        }
        if self.stop_of[gap as usize] == id {
            self.stop_of[gap as usize] = before;
        }
        self.free_ids.push(id);
        self.change_use([node, gap], -1);
    }

    /// If the route comes back to this stop's node within `reach` stops and the same gap, reverses that
    /// loop. No resource changes, but a crossing becomes a touch, which a detour can mend.
    pub(super) fn reverse_loop(&mut self, first: StopId, reach: usize) {
        let mut in_gap = self.stops_from(first).skip(1).take(reach).take_while(|&stop| !self.is_clue(stop));
        let found = in_gap.find(|&stop| self.node(stop) == self.node(first));
        drop(in_gap);
        let Some(last) = found else { return };
        let head = self.beside(first, Side::After);
        let tail = self.beside(last, Side::Before);
        let mut stop = head;
        while stop != last {
            self.stops[stop as usize].beside.reverse();
            stop = self.beside(stop, Side::Before);
        }
        self.link(first, tail);
        self.link(head, last);
    }

    /// Goes round the route from a stop, without end.
    fn stops_from(&self, first: StopId) -> impl Iterator<Item = StopId> {
        std::iter::successors(Some(first), |&stop| Some(self.beside(stop, Side::After)))
    }

    fn change_use(&mut self, resources: [Resource; 2], change: i32) {
        for resource in resources.into_iter().filter(|&resource| !self.is_elastic[resource as usize]) {
            self.overuse[resource as usize] += change;
            if !std::mem::replace(&mut self.is_suspect[resource as usize], true) {
                self.suspects.push(resource);
            }
        }
    }

    /// Returns the node at each position. The route must be a tour.
    pub(super) fn cycle(&self, graph: &Graph) -> Cycle {
        let mut cycle = Vec::from_iter(self.stops_from(0).take(graph.len()).map(|stop| self.node(stop)));
        cycle.rotate_right(self.first_position as usize);
        cycle
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::examples;

    #[test]
    fn a_route_is_a_tour_when_every_resource_is_right() {
        let graph = &examples::graph(&examples::drawn("wazir", true, &["1..", "..4"]));
        let rng = &mut Rng::new(0);
        let mut route = Route::new(graph, &graph.clues, &Control::new()).unwrap();
        for node in [2, 1] {
            route.insert_beside(0, Side::After, node);
        }
        for node in [4, 1] {
            route.insert_beside(0, Side::Before, node);
        }
        assert_eq!([1, 3].map(|node| route.overuse(node)), [1, -1]);
        assert!(route.any_wrong_resource(rng).is_some());

        route.remove(route.beside(0, Side::Before));
        route.insert_beside(0, Side::Before, 3);
        assert_eq!(route.any_wrong_resource(rng), None);
        assert_eq!(route.cycle(graph), [0, 1, 2, 5, 4, 3]);
    }
}
