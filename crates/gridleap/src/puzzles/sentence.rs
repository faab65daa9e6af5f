//! Each rule's deduction in words, with the cells to look at.

use super::Deduction;
use crate::engine::deduce::{self, Fact, Inference, Refutation, RuleName, State};
use crate::engine::graph::{Clue, Edge, Graph, Node};
use crate::message::{Message, message};

/// `state` is as it was before the deduction.
pub(super) fn of(inference: &Inference, refutation: Option<&Refutation>, state: &State, graph: &Graph) -> Deduction {
    let leap =
        |edge: Edge| Some([graph.cell(graph.edges[edge as usize][0])?, graph.cell(graph.edges[edge as usize][1])?]);
    let writer = Writer { graph, state };
    let mut deduction = Deduction {
        rule: inference.rule.name,
        level: inference.rule.level(graph),
        placed: None,
        joined: Vec::new(),
        ruled_out: Vec::new(),
        cells: Vec::new(),
        message: writer.sentence(inference, refutation),
    };
    let mut nodes = Vec::new();
    for &fact in inference.facts.iter().chain(refutation.map(|refutation| &refutation.supposed)) {
        match fact {
            Fact::Place(clue) => nodes.push(clue.node),
            Fact::Take(edge) | Fact::Drop(edge) => nodes.extend(graph.edges[edge as usize]),
        }
    }
    for &fact in &inference.facts {
        match fact {
            Fact::Place(clue) => {
                deduction.placed = graph.cell(clue.node).map(|cell| (graph.step_at(clue.position), cell))
            }
            Fact::Take(edge) => deduction.joined.extend(leap(edge)),
            Fact::Drop(edge) => deduction.ruled_out.extend(leap(edge)),
        }
    }
    match (inference.rule.id, inference.facts[0]) {
        (RuleName::OnlyWayOn, _) => nodes.push(inference.node),
        (RuleName::TwoDoors, _) => nodes.extend(deduce::doors(state, graph).into_iter().flat_map(|doors| doors.region)),
        (RuleName::WhatIf, _) => nodes.extend(refutation.map(|refutation| refutation.conflict)),
        (_, Fact::Place(clue)) => nodes.extend(writer.known_around(clue.position).map(|(known, _)| known.node)),
        _ => {}
    }
    deduction.cells = graph.path(&nodes);
    deduction.cells.sort_unstable();
    deduction.cells.dedup();
    deduction
}

struct Writer<'a> {
    graph: &'a Graph,
    state: &'a State,
}

impl Writer<'_> {
    fn node(&self, node: Node) -> Message {
        match self.graph.cell(node) {
            Some(cell) => cell.into(),
            None if node == self.graph.dummies().start => "the start of the tour".into(),
            None => "the end of the tour".into(),
        }
    }

    fn leap(&self, [a, b]: [Node; 2]) -> Message {
        message!("{} to {}", self.node(a), self.node(b))
    }

    /// "7 at (1, 2)".
    fn step(&self, clue: Clue) -> Message {
        message!("{} at {}", self.graph.step_at(clue.position).to_string(), self.node(clue.node))
    }

    /// The known steps before and after a position, each with the leaps from it. A free end is none.
    fn known_around(&self, position: u32) -> impl Iterator<Item = (Clue, u64)> {
        (0..2).filter_map(move |side| {
            let mut positions =
                std::iter::successors(Some(position), |&position| Some(self.graph.beside(position)[side]))
                    .zip(0..=self.graph.len() as u64);
            let known = positions
                .find_map(|(position, leaps)| Some((Clue { position, node: self.state.node_at(position)? }, leaps)));
            known.filter(|(clue, _)| !self.graph.is_dummy(clue.node))
        })
    }

    fn fact(&self, fact: Fact) -> Message {
        match fact {
            Fact::Place(clue) => {
                let step = self.graph.step_at(clue.position);
                message!("step {step} is at {}", self.node(clue.node))
            }
            Fact::Take(edge) | Fact::Drop(edge) => {
                let [a, b] = self.graph.edges[edge as usize];
                let not = if fact == Fact::Drop(edge) { "not " } else { "" };
                let joined = if self.graph.is_dummy(b) { "" } else { "joined to " };
                message!("{} is {not}{joined}{}", self.node(a), self.node(b))
            }
        }
    }

    /// Puts facts of one kind together, so that a long list stays readable.
    fn facts(&self, inference: &Inference) -> Message {
        let graph = self.graph;
        let edges = Vec::from_iter(inference.facts.iter().filter_map(|&fact| match fact {
            Fact::Take(edge) | Fact::Drop(edge) => Some(graph.edges[edge as usize]),
            Fact::Place(_) => None,
        }));
        match inference.facts[..] {
            [only] => self.fact(only),
            _ if inference.rule.id == RuleName::TwoLeapsLeft && edges.iter().all(|&[_, b]| !graph.is_dummy(b)) => {
                let others = edges.into_iter().flatten().filter(|&node| node != inference.node);
                let others = Message::list(others.map(|node| self.node(node)), "and");
                message!("{} is joined to {}", self.node(inference.node), others)
            }
            [Fact::Drop(_), ..] => self.ruled_out(&edges),
            _ => Message::list(inference.facts.iter().map(|&fact| self.fact(fact)), "and"),
        }
    }

    fn ruled_out(&self, edges: &[[Node; 2]]) -> Message {
        let leaps = edges.iter().filter(|&&[_, b]| !self.graph.is_dummy(b)).map(|&edge| self.leap(edge));
        let mut clauses = vec![(message!("there is no leap from "), Vec::from_iter(leaps))];
        for end in self.graph.dummies() {
            let cells = edges.iter().filter(|&&[_, b]| b == end).map(|&[a, _]| self.node(a));
            clauses.push((message!("{} is not at ", self.node(end)), cells.collect()));
        }
        clauses.retain(|(_, items)| !items.is_empty());
        joined(clauses.into_iter().map(|(words, items)| message!("{}{}", words, Message::list(items, "or"))), ", and ")
    }

    fn sentence(&self, inference: &Inference, refutation: Option<&Refutation>) -> Message {
        let Self { graph, state } = *self;
        let node = inference.node;
        let why = match (inference.rule.id, inference.facts[0]) {
            (RuleName::OnlyWayOn, _) => match state.position_of(node).filter(|_| !graph.is_dummy(node)) {
                Some(position) => message!("step {} has no other way on", self.step(Clue { position, node })),
                None => "no other cell is left for it".into(),
            },
            (RuleName::OnlyCell | RuleName::OnlyPlace, Fact::Place(clue)) => {
                let near = self.known_around(clue.position).map(|(known, leaps)| match leaps {
                    1 => message!("a leap from step {}", self.step(known)),
                    _ => message!("within {leaps} leaps of step {}", self.step(known)),
                });
                let colour =
                    if graph.is_bipartite && inference.rule.id == RuleName::OnlyPlace { " of its colour" } else { "" };
                message!("no other free cell{colour} is {}", joined(near, " and "))
            }
            (RuleName::OnlyStep, _) => {
                "no other step can reach that cell and still get to the given steps beside it".into()
            }
            (RuleName::TwoLeapsLeft, _) => message!("{} has no leap to spare", self.node(node)),
            (RuleName::NoSubtour, _) => "that would finish the path, or close a loop, with cells left over".into(),
            (RuleName::SameWhenTurned, _) => "the turned copy of that leap is settled so".into(),
            (RuleName::NextInOrder, _) => "that would link two numbers that do not follow each other".into(),
            (RuleName::KeepsOrder, _) => "from there, no way leads on to the number before or after".into(),
            (RuleName::OutOfReach, _) => "no run of steps can go that way and still arrive in time".into(),
            (RuleName::TwoDoors, _) => {
                let region = deduce::doors(state, graph).map_or(Vec::new(), |doors| graph.path(&doors.region));
                message!("the cells {} have just two ways in and out", Message::list(region, "and"))
            }
            _ => refutation.map(|refutation| self.refutation(refutation)).unwrap_or_default(),
        };
        message!("{}: {}", self.facts(inference), why)
    }

    fn refutation(&self, refutation: &Refutation) -> Message {
        let has_steps = matches!(refutation.supposed, Fact::Place(_));
        let facts = Vec::from_iter(refutation.consequences.iter().filter_map(|deduction| match deduction.fact {
            Fact::Place(clue) => Some(self.step(clue)),
            Fact::Take(edge) if !has_steps => Some(self.leap(self.graph.edges[edge as usize])),
            _ => None,
        }));
        let chain = if facts.is_empty() {
            message!("Then ")
        } else {
            message!("That forces {}, and then ", Message::list(facts, "and"))
        };
        let place = self.node(refutation.conflict);
        let conflict = match refutation.rule {
            Some(RuleName::GapsFit) => message!("the free cells no longer fit the missing steps, at {}", place),
            Some(RuleName::OnlyWayOn) => message!("the steps cannot go on at {}", place),
            Some(RuleName::OnlyCell | RuleName::OnlyStep) => message!("{} is left with no step that fits", place),
            Some(RuleName::NextInOrder | RuleName::KeepsOrder) => {
                message!("no way through {} keeps the order", place)
            }
            _ => message!("{} cannot get its two leaps", place),
        };
        message!("suppose instead that {}. {}{}", self.fact(refutation.supposed), chain, conflict)
    }
}

fn joined(clauses: impl Iterator<Item = Message>, between: &str) -> Message {
    clauses.reduce(|earlier, clause| message!("{}{}{}", earlier, between, clause)).unwrap_or_default()
}
