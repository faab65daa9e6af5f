//! Each rule's deduction in words, with the cells to look at.

use super::Deduction;
use crate::Cell;
use crate::engine::deduce;
use crate::engine::deduce::{Fact, Inference, Refutation, RuleName, State};
use crate::engine::graph::{Clue, Edge, Graph, Node};
use crate::message::{Message, Wording, counted, listed};

/// `state` is as it was before the deduction.
pub(super) fn of(inference: &Inference, refutation: Option<&Refutation>, state: &State, graph: &Graph) -> Deduction {
    let leap =
        |edge: Edge| Some([graph.cell(graph.edges[edge as usize][0])?, graph.cell(graph.edges[edge as usize][1])?]);
    let mut deduction = Deduction {
        rule: inference.rule.name,
        level: inference.rule.level(graph),
        placed: None,
        joined: Vec::new(),
        ruled_out: Vec::new(),
        cells: Vec::new(),
        message: Message::new(|w| Writer { graph, state, w }.sentence(inference, refutation)),
    };
    let writer = Writer { graph, state, w: Wording::Code };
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
    w: Wording,
}

impl Writer<'_> {
    fn node(&self, node: Node) -> String {
        match self.graph.cell(node) {
            Some(cell) => self.w.cell(cell),
            None if node == self.graph.dummies().start => "the start of the tour".into(),
            None => "the end of the tour".into(),
        }
    }

    fn cells(&self, cells: &[Cell]) -> String {
        listed(cells.iter().map(|&cell| self.w.cell(cell)))
    }

    fn step(&self, clue: Clue) -> String {
        format!("step {} at {}", self.graph.step_at(clue.position), self.node(clue.node))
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

    fn fact(&self, fact: Fact) -> String {
        match fact {
            Fact::Place(clue) => format!("step {} is at {}", self.graph.step_at(clue.position), self.node(clue.node)),
            Fact::Take(edge) | Fact::Drop(edge) => {
                let [a, b] = self.graph.edges[edge as usize];
                let not = if fact == Fact::Drop(edge) { "not " } else { "" };
                format!(
                    "{} is {not}{}{}",
                    self.node(a),
                    if self.graph.is_dummy(b) { "" } else { "joined to " },
                    self.node(b)
                )
            }
        }
    }

    /// Facts of one kind together, so that a long list stays readable.
    fn facts(&self, inference: &Inference) -> String {
        let graph = self.graph;
        let edges = inference.facts.iter().filter_map(|&fact| match fact {
            Fact::Take(edge) | Fact::Drop(edge) => Some(graph.edges[edge as usize]),
            Fact::Place(_) => None,
        });
        match inference.facts[..] {
            [only] => self.fact(only),
            _ if inference.rule.id == RuleName::TwoLeapsLeft && edges.clone().all(|[_, b]| !graph.is_dummy(b)) => {
                let others = edges.flatten().filter(|&node| node != inference.node).map(|node| self.node(node));
                format!("{} is joined to {}", self.node(inference.node), listed(others))
            }
            [Fact::Drop(_), ..] => {
                let leaps = edges.clone().filter(|&[_, b]| !graph.is_dummy(b));
                let leaps = listed(leaps.map(|nodes| nodes.map(|node| self.node(node)).join(" to ")));
                let ends = graph.dummies().map(|dummy| {
                    let cells = listed(edges.clone().filter(|&[_, b]| b == dummy).map(|[a, _]| self.node(a)));
                    (format!("{} is not at", self.node(dummy)), cells)
                });
                let parts = [("there is no leap from".into(), leaps)].into_iter().chain(ends);
                let parts = parts.filter(|(_, list)| !list.is_empty());
                Vec::from_iter(parts.map(|(words, list)| format!("{words} {}", list.replace(" and ", " or "))))
                    .join(", and ")
            }
            _ => listed(inference.facts.iter().map(|&fact| self.fact(fact))),
        }
    }

    fn sentence(&self, inference: &Inference, refutation: Option<&Refutation>) -> String {
        let Self { graph, state, .. } = *self;
        let facts = self.facts(inference);
        let node = inference.node;
        let why = match (inference.rule.id, inference.facts[0]) {
            (RuleName::OnlyWayOn, _) => {
                let known = state
                    .position_of(node)
                    .filter(|_| !graph.is_dummy(node))
                    .map(|position| self.step(Clue { position, node }));
                known.map_or("no other cell is left for it".into(), |known| format!("{known} has no other way on"))
            }
            (RuleName::OnlyCell | RuleName::OnlyPlace, Fact::Place(clue)) => {
                let near = self.known_around(clue.position).map(|(known, leaps)| match leaps {
                    1 => format!("a leap from {}", self.step(known)),
                    _ => format!("within {} of {}", counted(leaps, "leap"), self.step(known)),
                });
                let colour =
                    if graph.is_bipartite && inference.rule.id == RuleName::OnlyPlace { " of its colour" } else { "" };
                format!("no other free cell{colour} is {}", Vec::from_iter(near).join(" and "))
            }
            (RuleName::OnlyStep, _) => {
                "no other step can reach that cell and still get to the given steps beside it".into()
            }
            (RuleName::TwoLeapsLeft, _) => format!("{} has no leap to spare", self.node(node)),
            (RuleName::NoSubtour, _) => "that would finish the path, or close a loop, with cells left over".into(),
            (RuleName::SameWhenTurned, _) => "the turned copy of that leap is settled so".into(),
            (RuleName::NextInOrder, _) => "that would link two numbers that do not follow each other".into(),
            (RuleName::KeepsOrder, _) => "from there, no way leads on to the number before or after".into(),
            (RuleName::OutOfReach, _) => "no run of steps can go that way and still arrive in time".into(),
            (RuleName::TwoDoors, _) => {
                let region = deduce::doors(state, graph).map_or(Vec::new(), |doors| graph.path(&doors.region));
                format!("the cells {} have just two ways in and out", self.cells(&region))
            }
            _ => refutation.map_or(String::new(), |refutation| self.refutation(refutation)),
        };
        format!("{facts}: {why}")
    }

    fn refutation(&self, refutation: &Refutation) -> String {
        let has_steps = matches!(refutation.supposed, Fact::Place(_));
        let facts = refutation.consequences.iter().filter_map(|deduction| match deduction.fact {
            Fact::Place(clue) => Some(format!("{} at {}", self.graph.step_at(clue.position), self.node(clue.node))),
            Fact::Take(edge) if !has_steps => {
                Some(self.graph.edges[edge as usize].map(|node| self.node(node)).join(" to "))
            }
            _ => None,
        });
        let facts = Vec::from_iter(facts);
        let chain = if facts.is_empty() {
            "Then".into()
        } else {
            format!("That forces {}, and then", listed(facts.into_iter()))
        };
        let place = self.node(refutation.conflict);
        let conflict = match refutation.rule {
            Some(RuleName::GapsFit) => format!("the free cells no longer fit the missing steps, at {place}"),
            Some(RuleName::OnlyWayOn) => format!("the steps cannot go on at {place}"),
            Some(RuleName::OnlyCell | RuleName::OnlyStep) => format!("{place} is left with no step that fits"),
            Some(RuleName::NextInOrder | RuleName::KeepsOrder) => format!("no way through {place} keeps the order"),
            _ => format!("{place} cannot get its two leaps"),
        };
        format!("suppose instead that {}. {chain} {conflict}", self.fact(refutation.supposed))
    }
}
