//! Complete search where steps are given: fill the gaps between them, tightest first.
//!
//! ```text
//! 4 . .     The gap from 4 to 8 has four leaps, so it can use a cell only if the cell's
//! . . .     distances from 4 and from 8 add up to four or less. An edge that no gap can use is
//! . 8 .     dropped, a step with one possible cell is placed, and so is a cell with one step.
//! ```

use super::{Progress, Search};
use crate::Control;
use crate::tour::dice::Dice;
use crate::tour::graph::{DeadEnd, Graph, NONE, Node, Partial};

/// Surveying a gap of more leaps costs more than a look at the clock.
const LONG_GAP: u32 = 16;

#[derive(Clone)]
struct Choice {
    place: u32,
    /// Still to try, last first.
    nodes: Vec<Node>,
    moment: usize,
    placed: usize,
}

#[derive(Clone)]
pub(crate) struct Numbering {
    partial: Partial,
    /// The node at each place round the loop, and the place of each node; `NONE` where unknown.
    ring: Vec<Node>,
    places: Vec<u32>,
    /// Nodes in the order they were placed.
    placed: Vec<Node>,
    choices: Vec<Choice>,
    /// How often a dead end has shown at each node.
    trouble: Vec<u32>,
    /// Breaks ties between nodes.
    luck: Vec<u8>,
    spent: bool,
}

/// What one pass over the gaps has found.
struct Survey {
    /// Distances from the mark before the present gap, and from the mark after it.
    distances: [Vec<u32>; 2],
    usable: Vec<bool>,
    /// For each node: how many gaps can use it, the last such gap, and its place if only one fits.
    uses: Vec<(u32, usize, u32)>,
    forced: Vec<(u32, Node)>,
    /// The place next to a mark that is best to branch on: its score, and the nodes that fit.
    tightest: Option<(f64, u32, Vec<Node>)>,
}

impl Numbering {
    pub(crate) fn new(graph: &Graph, partial: Partial) -> Self {
        let (mut ring, mut places) = (vec![NONE; graph.len()], vec![NONE; graph.len()]);
        for mark in &graph.marks {
            (ring[mark.place as usize], places[mark.node as usize]) = (mark.node, mark.place);
        }
        let (trouble, luck) = (vec![1; graph.len()], vec![0; graph.len()]);
        Self { partial, ring, places, placed: Vec::new(), choices: Vec::new(), trouble, luck, spent: false }
    }

    /// Goes back to the top, to break ties another way.
    pub(super) fn restart(&mut self, graph: &Graph, dice: &mut Dice) {
        if let Some(first) = std::mem::take(&mut self.choices).first() {
            self.undo(graph, first.moment, first.placed);
            self.spent = false;
        }
        self.luck.fill_with(|| dice.below(256) as u8);
    }

    /// Makes a known ring the first that the search meets.
    pub(crate) fn follow(&mut self, graph: &Graph, ring: &[Node]) {
        let first = graph.marks[0].place;
        for place in (1..graph.len() as u32).map(|ahead| (first + ahead) % graph.len() as u32) {
            if self.ring[place as usize] == NONE {
                let (before, known) = (self.ring[self.beside(place)[0] as usize], ring[place as usize]);
                let mut nodes: Vec<Node> = self.onward(graph, before).filter(|&node| node != known).collect();
                nodes.push(known);
                self.branch(graph, place, nodes);
            }
        }
    }

    fn beside(&self, place: u32) -> [u32; 2] {
        let length = self.ring.len() as u32;
        [(place + length - 1) % length, (place + 1) % length]
    }

    fn onward<'a>(&'a self, graph: &'a Graph, node: Node) -> impl Iterator<Item = Node> + 'a {
        self.partial.live_links(graph, node).map(|link| link.to).filter(|&next| self.places[next as usize] == NONE)
    }

    fn place(&mut self, graph: &Graph, place: u32, node: Node) -> Result<(), DeadEnd> {
        if self.ring[place as usize] != NONE || self.places[node as usize] != NONE {
            return if self.ring[place as usize] == node { Ok(()) } else { Err(DeadEnd(node)) };
        }
        (self.ring[place as usize], self.places[node as usize]) = (node, place);
        self.placed.push(node);
        for neighbour in self.beside(place).map(|beside| self.ring[beside as usize]) {
            if neighbour != NONE {
                self.partial.decide(graph, graph.edge_between(node, neighbour).ok_or(DeadEnd(node))?, true)?;
            }
        }
        Ok(())
    }

    fn undo(&mut self, graph: &Graph, moment: usize, placed: usize) {
        self.partial.undo(graph, moment);
        for node in self.placed.drain(placed..) {
            self.ring[std::mem::replace(&mut self.places[node as usize], NONE) as usize] = NONE;
        }
    }

    fn branch(&mut self, graph: &Graph, place: u32, nodes: Vec<Node>) {
        self.choices.push(Choice { place, nodes, moment: self.partial.moment(), placed: self.placed.len() });
        self.try_next(graph);
    }

    /// Tries the next node of the latest choice that has one; false if there is none.
    fn try_next(&mut self, graph: &Graph) -> bool {
        while self.choices.pop_if(|choice| choice.nodes.is_empty()).is_some() {}
        let Some(choice) = self.choices.last_mut() else { return false };
        let node = choice.nodes.pop().expect("empty choices are gone");
        let (place, moment, placed) = (choice.place, choice.moment, choice.placed);
        self.undo(graph, moment, placed);
        self.spent = self.place(graph, place, node).is_err();
        true
    }

    /// Places each node that is the only way on from a placed one.
    fn follow_chains(&mut self, graph: &Graph) -> Result<(), DeadEnd> {
        for first in 0..self.ring.len() as u32 {
            for side in 0..2 {
                let mut place = first;
                while self.ring[place as usize] != NONE && self.ring[self.beside(place)[side] as usize] == NONE {
                    let node = self.ring[place as usize];
                    let mut onward = self.onward(graph, node);
                    let (next, more) = (onward.next().ok_or(DeadEnd(node))?, onward.next());
                    drop(onward);
                    if more.is_some() {
                        break;
                    }
                    place = self.beside(place)[side];
                    self.place(graph, place, next)?;
                }
            }
        }
        Ok(())
    }

    /// Notes what the gap of `leaps` leaps after the place `from` can use.
    fn survey_gap(&self, graph: &Graph, from: u32, leaps: u32, gap: usize, survey: &mut Survey) -> Result<(), DeadEnd> {
        let at = |ahead: u32| (from + ahead) % self.ring.len() as u32;
        let marks = [self.ring[from as usize], self.ring[at(leaps) as usize]];
        let [near, far] = &mut survey.distances;
        let reached = self.spread(graph, marks[0], near, |_, distance| distance < leaps);
        let within =
            self.spread(graph, marks[1], far, |node, distance| near[node as usize].saturating_add(distance) <= leaps);
        let inner = &within[1..];
        if (inner.len() as u32) < leaps - 1 {
            return Err(DeadEnd(marks[0]));
        }
        for &node in inner.iter().chain(&marks[..1]) {
            for link in self.partial.live_links(graph, node) {
                survey.usable[link.edge as usize] |= far[link.to as usize] < leaps - near[node as usize];
            }
        }
        for &node in inner {
            let (ahead, uses) = (near[node as usize], &mut survey.uses[node as usize]);
            *uses = (uses.0 + 1, gap, if ahead + far[node as usize] == leaps { at(ahead) } else { NONE });
        }
        for (ahead, distances, mark) in [(1, &*near, marks[0]), (leaps - 1, &*far, marks[1])] {
            let nodes: Vec<Node> = inner.iter().copied().filter(|&node| distances[node as usize] == 1).collect();
            let trouble: u32 = nodes.iter().chain([&mark]).map(|&node| self.trouble[node as usize]).max().unwrap_or(1);
            let score = (nodes.len() as f64 + f64::from(leaps.min(50)) / 10.0) / f64::from(trouble);
            if let [only] = nodes[..] {
                survey.forced.push((at(ahead), only));
            } else if survey.tightest.as_ref().is_none_or(|best| score < best.0) {
                survey.tightest = Some((score, at(ahead), nodes));
            }
        }
        reached.iter().for_each(|&node| near[node as usize] = NONE);
        within.iter().for_each(|&node| far[node as usize] = NONE);
        Ok(())
    }

    /// Distances from a mark over unplaced nodes, as far as `allowed` lets them go.
    fn spread(
        &self,
        graph: &Graph,
        mark: Node,
        distances: &mut [u32],
        allowed: impl Fn(Node, u32) -> bool,
    ) -> Vec<Node> {
        distances[mark as usize] = 0;
        let (mut reached, mut next) = (Vec::with_capacity(32), 0);
        reached.push(mark);
        while let Some(&node) = reached.get(next) {
            next += 1;
            let distance = distances[node as usize] + 1;
            for onward in self.onward(graph, node) {
                if distances[onward as usize] == NONE && allowed(onward, distance) {
                    distances[onward as usize] = distance;
                    reached.push(onward);
                }
            }
        }
        reached
    }

    /// One pass of every rule. Returns where to branch, unless the pass changed something or was stopped.
    fn tighten(&mut self, graph: &Graph, control: &Control) -> Result<Option<(u32, Vec<Node>)>, DeadEnd> {
        self.follow_chains(graph)?;
        let (length, before) = (self.ring.len() as u32, (self.partial.moment(), self.placed.len()));
        let mut survey = Survey {
            distances: [vec![NONE; graph.len()], vec![NONE; graph.len()]],
            usable: vec![false; graph.edges.len()],
            uses: vec![(0, 0, NONE); graph.len()],
            forced: Vec::new(),
            tightest: None,
        };
        let known: Vec<u32> = (0..length).filter(|&place| self.ring[place as usize] != NONE).collect();
        let mut room = Vec::new();
        for (&from, to) in known.iter().zip(known[1..].iter().copied().chain([known[0] + length])) {
            if to - from > LONG_GAP && control.has_stopped() {
                return Ok(None);
            }
            if to - from > 1 {
                self.survey_gap(graph, from, to - from, room.len(), &mut survey)?;
                room.push(to - from - 1);
            }
        }
        for node in graph.nodes().filter(|&node| self.places[node as usize] == NONE) {
            match survey.uses[node as usize] {
                (0, ..) => return Err(DeadEnd(node)),
                (1, gap, place) => {
                    room[gap] = room[gap].checked_sub(1).ok_or(DeadEnd(node))?;
                    survey.forced.extend((place != NONE).then_some((place, node)));
                }
                _ => {}
            }
        }
        for (edge, &[a, b]) in (0..).zip(&graph.edges) {
            let next_to_each_other = || {
                let place = self.places[a as usize];
                place != NONE && self.beside(place).contains(&self.places[b as usize])
            };
            if !survey.usable[edge as usize] && !next_to_each_other() {
                self.partial.decide(graph, edge, false)?;
            }
        }
        survey.forced.into_iter().try_for_each(|(place, node)| self.place(graph, place, node))?;
        let unchanged = before == (self.partial.moment(), self.placed.len());
        Ok(survey.tightest.filter(|_| unchanged).map(|(_, place, nodes)| (place, nodes)))
    }
}

impl Search for Numbering {
    fn advance(&mut self, graph: &Graph, control: &Control) -> Progress {
        if self.spent {
            return if self.try_next(graph) { Progress::Working } else { Progress::Exhausted };
        }
        if graph.marks.len() + self.placed.len() == graph.len() {
            self.spent = true;
            return Progress::Found;
        }
        match self.tighten(graph, control) {
            Ok(Some((place, mut nodes))) => {
                nodes.sort_by_key(|&node| std::cmp::Reverse((self.partial.options(node), self.luck[node as usize])));
                self.branch(graph, place, nodes);
            }
            Ok(None) => {}
            Err(DeadEnd(node)) => {
                self.trouble[node as usize] = self.trouble[node as usize].saturating_add(1);
                self.spent = true;
            }
        }
        Progress::Working
    }

    fn ring(&self, _: &Graph) -> Vec<Node> {
        self.ring.clone()
    }

    fn split(&mut self, _: &Graph) -> Option<Self> {
        let shallowest = self.choices.iter().position(|choice| !choice.nodes.is_empty())?;
        let mut other = self.clone();
        other.choices.truncate(shallowest + 1);
        other.spent = true;
        self.choices[shallowest].nodes.clear();
        Some(other)
    }
}
