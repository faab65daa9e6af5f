//! The text of the model and of the proof. A constraint is written when the proof first needs it.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::Proof;
use super::degrees::Degrees;
use super::lemma::{Lemma, Literal, edges_out_of};
use crate::Cell;
use crate::engine::graph::{Edge, Graph, Node};

/// The proof refers to a constraint by this.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Id {
    /// By its number in the model, where an equation counts as two: at least, and then at most.
    Model(usize),
    /// By a label, since the model's length is not known until the end.
    Derived(usize),
}

impl std::fmt::Display for Id {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Model(number) => write!(f, "{number}"),
            Self::Derived(label) => write!(f, "@c{label}"),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bound {
    AtLeast,
    AtMost,
}

// Writing to a string cannot fail, so the results of `write!` are dropped.
pub(super) struct Writer<'a> {
    graph: &'a Graph,
    degrees: &'a Degrees,
    variables: Vec<String>,
    text: Proof,
    model_count: usize,
    derived_count: usize,
    halves: [[Option<Id>; 2]; 2],
    cuts: FxHashMap<Vec<Node>, Id>,
    lemmas: FxHashMap<Lemma, Id>,
}

fn sum(ids: &[Id]) -> String {
    ids[1..].iter().fold(format!("pol {}", ids[0]), |sum, id| sum + &format!(" {id} +"))
}

fn name(cell: Cell, between: char) -> String {
    format!("{}{between}{}", u64::from(cell.row) + 1, u64::from(cell.col) + 1)
}

impl<'a> Writer<'a> {
    pub(super) fn new(graph: &'a Graph, degrees: &'a Degrees) -> Self {
        let variable = |&[a, b]: &[Node; 2]| match graph.cell(b) {
            Some(to) => format!("x_{}_{}", name(graph.cells[a as usize], '_'), name(to, '_')),
            None => format!("e_{}", name(graph.cells[a as usize], '_')),
        };
        let mut writer = Self {
            graph,
            degrees,
            variables: graph.edges.iter().map(variable).collect(),
            text: Proof { model: String::new(), proof: "pseudo-Boolean proof version 3.0\n".into() },
            model_count: 0,
            derived_count: 0,
            halves: [[None; 2]; 2],
            cuts: FxHashMap::default(),
            lemmas: FxHashMap::default(),
        };
        for node in graph.nodes() {
            writer.constrain(graph.links(node).iter().map(|link| link.edge), "= 2");
        }
        for &edge in &graph.fixed_edges {
            writer.constrain([edge].into_iter(), "= 1");
        }
        writer
    }

    fn constrain(&mut self, edges: impl Iterator<Item = Edge>, relation: &str) {
        for edge in edges {
            _ = write!(self.text.model, "1 {} ", self.variables[edge as usize]);
        }
        _ = writeln!(self.text.model, "{relation} ;");
        self.model_count += if relation.starts_with('=') { 2 } else { 1 };
    }

    fn in_model(node: Node, bound: Bound) -> Id {
        Id::Model(2 * node as usize + 1 + bound as usize)
    }

    /// For a half of the outside, the cells of the two colours and the whole outside add up to twice its constraint.
    fn degree(&mut self, node: Node, bound: Bound) -> Id {
        let Some(half) = self.degrees.half(node) else { return Self::in_model(node, bound) };
        if let Some(id) = self.halves[half as usize][bound as usize] {
            return id;
        }
        let opposite = if bound == Bound::AtLeast { Bound::AtMost } else { Bound::AtLeast };
        let cells =
            |node: Node, bound| self.degrees.graph.links(node).iter().map(move |link| Self::in_model(link.to, bound));
        let other_half = node - half + (1 - half);
        let outside = Self::in_model(node - half, bound);
        let ids = Vec::from_iter(cells(node, bound).chain(cells(other_half, opposite)).chain([outside]));
        let id = self.derive(&format!("{} 2 d", sum(&ids)));
        *self.halves[half as usize][bound as usize].insert(id)
    }

    /// Returns the constraint that takes the fixed edge with this index.
    pub(super) fn fixed(&self, index: usize) -> Id {
        Self::in_model((self.graph.len() + index) as Node, Bound::AtLeast)
    }

    fn cut(&mut self, set: &[Node]) -> Id {
        let graph = self.graph;
        // The same edges leave the rest of the graph, and the model names only cells.
        let cells = if set.last().is_some_and(|&node| graph.is_dummy(node)) {
            Vec::from_iter(graph.nodes().filter(|node| set.binary_search(node).is_err()))
        } else {
            set.to_vec()
        };
        if cells.len() == graph.cells.len() {
            return Self::in_model(graph.dummies().start, Bound::AtLeast);
        } else if let Some(&id) = self.cuts.get(&cells) {
            return id;
        }
        let names = Vec::from_iter(graph.path(&cells).into_iter().map(|cell| name(cell, ',')));
        _ = writeln!(self.text.model, "* cut {}", names.join(" "));
        self.constrain(edges_out_of(graph, &cells), ">= 2");
        *self.cuts.entry(cells).or_insert(Id::Model(self.model_count))
    }

    fn derive(&mut self, rule: &str) -> Id {
        self.derived_count += 1;
        let id = Id::Derived(self.derived_count);
        _ = writeln!(self.text.proof, "{id} {rule} ;");
        id
    }

    pub(super) fn lemma(&mut self, lemma: &Lemma) -> Id {
        if let Some(&id) = self.lemmas.get(lemma) {
            return id;
        }
        let mut ids = Vec::from_iter(lemma.cuts.iter().map(|set| self.cut(set)));
        ids.extend(lemma.at_least.iter().map(|&node| self.degree(node, Bound::AtLeast)));
        ids.extend(lemma.at_most.iter().map(|&node| self.degree(node, Bound::AtMost)));
        if let [only] = ids[..] {
            return only;
        }
        let id = self.derive(&sum(&ids));
        *self.lemmas.entry(lemma.clone()).or_insert(id)
    }

    /// A clause that follows by unit propagation on these constraints, in this order.
    pub(super) fn clause(&mut self, literals: &[Literal], hints: &[Id]) -> Id {
        let mut rule = "rup".to_owned();
        for literal in literals {
            _ = write!(rule, " 1 {}{}", if literal.is_taken { "" } else { "~" }, self.variables[literal.edge as usize]);
        }
        rule += " >= 1 : ~";
        for id in hints {
            _ = write!(rule, " {id}");
        }
        self.derive(&rule)
    }

    /// About what it holds in memory: the text, and as much again to know what is written.
    pub(super) fn bytes(&self) -> u64 {
        2 * (self.text.model.capacity() + self.text.proof.capacity()) as u64
    }

    pub(super) fn finish(mut self, contradiction: Id) -> Proof {
        self.text.proof += &format!("output NONE ;\nconclusion UNSAT : {contradiction} ;\n");
        self.text.proof += "end pseudo-Boolean proof ;\n";
        self.text
    }
}
