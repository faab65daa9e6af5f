//! Which engine runs when, and for how long.
//!
//! The search goes in rounds. In each, every engine that applies gets a turn, with twice the work of its
//! last. So the time to an answer is within a constant factor of the best engine's. To add an engine,
//! implement [`Engine`] and give it a row.

use super::belief::Belief;
use super::exchange::{self, Exchanging};
use super::numbering::Numbering;
use super::patching::Patching;
use super::relaxation::{self, Relaxation};
use super::routing::Routing;
use super::sweep::Sweeping;
use super::traps::Traps;
use super::tree::{OnGraph, TreeSearch};
use super::{Branch, Engine, Instance, Sat, Verdict};
use crate::engine::graph::{Cycle, Graph, Model};
use crate::engine::random::{Rng, Variety};
use crate::engine::reason::{Extent, Halt, Obstacle};
use crate::{Control, Undecided};

/// The first round has enough passes over the graph for patching to finish nearly any board with many tours.
const FIRST_PASSES: u64 = 64;
/// The work stops doubling here, where a turn takes hours, so that no product overflows.
const LAST_DOUBLING: u32 = 24;
/// Up to this many nodes, a step of a tree search is so cheap that it should go first.
const SMALL: u64 = 400;
/// Above this many nodes, the complete searches are too slow to get anywhere but by luck.
const LARGE: u64 = 2500;
/// On a small graph, the tree searches get so many rounds to themselves.
const HEAD_START: u32 = 2;
/// A step of branching runs a flow and a search for cuts, which cost about this many passes.
const PASSES_PER_BRANCH: u64 = 4;
/// On a large graph a few steps of branching are of no use, so it waits for a round with a pass for every this many nodes.
const NODES_PER_PASS_OF_BRANCHING: u64 = 40;
/// Gaps this long rule out little, and each step of numbering costs a pass for each of them.
const VAGUE_GAP: u64 = 100;
/// Among many clues on a large board, numbering wins at once or hardly ever, so it soon keeps only this share.
const OUTDONE_NUMBERING_SHARE: u64 = 4;
/// However long its gaps, numbering keeps this share of its steps.
const LEAST_NUMBERING_SHARE: u64 = 32;
/// A decision of the SAT solver costs about as much as looking at this many nodes.
const NODES_PER_DECISION: u64 = 16;
/// Writing the clauses costs about a pass for every this many nodes, so SAT waits for a round of that length.
const NODES_PER_PASS_OF_CLAUSES: u64 = 4;
/// Where belief propagation or routing is mostly the best, it gets more time than the rest together.
const FAVOURED_BELIEF_ARCS: u64 = 1536;
const USUAL_BELIEF_ARCS: u64 = 64;
const FAVOURED_ROUTING_TIMES: u64 = 4;
/// A step of numbering costs a pass for each gap, so on a small graph with fewer gaps than this it gets more steps.
const MANY_GAPS: u64 = 64;
/// So many entries of a tableau cost about as much as a look at a node.
const ENTRIES_PER_VISIT: u64 = 32;

struct Round<'a> {
    graph: &'a Graph,
    nodes: u64,
    number: u32,
    /// Each engine may spend about so many passes over the graph.
    passes: u64,
    favourite: Option<Favourite>,
}

/// Among many clues, one of these engines is mostly the best.
#[derive(Clone, Copy, PartialEq)]
enum Favourite {
    Belief,
    Routing,
}

impl Favourite {
    /// Walks from cell to touching cell wall each other in, which belief propagation does not see.
    fn on(graph: &Graph, control: &Control) -> Result<Option<Self>, Undecided> {
        if graph.clues.len() <= exchange::MOST_CLUES {
            return Ok(None);
        }
        for (done, &[a, b]) in graph.edges.iter().enumerate() {
            control.check_at_step(done)?;
            if let (Some(a), Some(b)) = (graph.cell(a), graph.cell(b))
                && (a.row.abs_diff(b.row) > 1 || a.col.abs_diff(b.col) > 1)
            {
                return Ok(Some(Self::Belief));
            }
        }
        Ok(Some(Self::Routing))
    }
}

impl Round<'_> {
    /// Returns so many times the passes, counted in nodes, or 0 while the tree searches have their head start.
    fn visits_after_head_start(&self, times: u64) -> u64 {
        if self.number < HEAD_START && self.nodes < SMALL { 0 } else { times * self.passes * self.nodes }
    }

    fn routing_visits(&self, times: u64) -> u64 {
        let is_favoured = self.favourite == Some(Favourite::Routing);
        self.visits_after_head_start(if is_favoured { FAVOURED_ROUTING_TIMES * times } else { times })
    }
}

type Started<'a> = Result<Box<dyn Engine + 'a>, Halt>;

struct Row {
    /// Rows of one name count as one engine, and must follow each other.
    name: &'static str,
    applies: fn(&Instance) -> bool,
    /// The work is in the engine's own unit. With none, it sits the round out.
    work: fn(&Round) -> u64,
    start: for<'a> fn(&'a Instance, Variety, &mut Rng, &Control) -> Started<'a>,
}

/// The engines take their turns in this order.
const SCHEDULE: [Row; 12] = [
    Row {
        name: "patching",
        applies: Instance::is_plain,
        // A pass over a small graph is too short to judge by.
        work: |round| round.passes * round.nodes + round.nodes.min(SMALL) * round.nodes.min(LARGE),
        start: |instance, variety, _, _| Ok(Box::new(Patching::new(&instance.graph, instance.state(), variety))),
    },
    // What patching leaves on a large board is mostly a few small traps, which SAT can take one by one.
    Row {
        name: "patching",
        applies: |instance| instance.is_plain() && instance.graph.len() as u64 > LARGE,
        work: |round| 4 * round.passes * round.nodes,
        start: |instance, _, _, control| Ok(Box::new(Traps::new(&instance.graph, instance.tightened(control)?))),
    },
    Row {
        name: "branching",
        applies: |instance| instance.graph.model == Model::Edges,
        work: |round| {
            if round.passes >= round.nodes / NODES_PER_PASS_OF_BRANCHING { round.passes / PASSES_PER_BRANCH } else { 0 }
        },
        start: |instance, _, _, control| {
            let graph = &instance.graph;
            let search = Branch::thorough(graph, instance.tightened(control)?.try_clone(control)?);
            Ok(Box::new(OnGraph { graph, search }))
        },
    },
    Row {
        name: "numbering",
        applies: |instance| instance.graph.model == Model::Positions,
        work: |round| {
            let longest = round.graph.gaps().map(|gap| u64::from(gap.leaps)).max().unwrap_or(0);
            let times = if round.nodes < SMALL && round.number >= HEAD_START {
                MANY_GAPS.div_ceil(round.graph.gaps().count() as u64)
            } else {
                1
            };
            let is_outdone = round.favourite.is_some() && round.nodes >= SMALL && round.number >= HEAD_START;
            let share = if is_outdone { OUTDONE_NUMBERING_SHARE } else { 1 };
            times * round.passes / (share + longest / VAGUE_GAP).min(LEAST_NUMBERING_SHARE)
        },
        start: |instance, _, rng, control| {
            let graph = &instance.graph;
            let mut search = Numbering::new(graph, instance.tightened(control)?.try_clone(control)?);
            search.restart(graph, rng);
            Ok(Box::new(OnGraph { graph, search }))
        },
    },
    Row {
        name: "exchange",
        applies: Exchanging::applies,
        work: |round| round.visits_after_head_start(8),
        start: |instance, variety, _, _| Ok(Box::new(Exchanging::new(instance, variety))),
    },
    Row {
        name: "sweep",
        applies: Instance::is_plain,
        work: |round| round.visits_after_head_start(1),
        start: |instance, variety, rng, control| Ok(Box::new(Sweeping::new(instance, variety, rng, control)?)),
    },
    // Costs that rise quickly suit the king and small boards. Slow ones suit the knight and large boards, and take longer.
    Row {
        name: "routing",
        applies: Routing::applies,
        work: |round| round.routing_visits(1),
        start: |instance, _, _, _| Ok(Box::new(Routing::new(instance, 16))),
    },
    Row {
        name: "routing",
        applies: Routing::applies,
        work: |round| round.routing_visits(2),
        start: |instance, _, _, _| Ok(Box::new(Routing::new(instance, 4))),
    },
    Row {
        name: "routing",
        applies: Routing::applies,
        work: |round| round.routing_visits(4),
        start: |instance, _, _, _| Ok(Box::new(Routing::new(instance, 2))),
    },
    Row {
        name: "belief",
        applies: |instance| instance.has_only_steps() && instance.graph.model == Model::Positions,
        work: |round| match round.number {
            0 => 0,
            _ if round.favourite == Some(Favourite::Belief) => round.visits_after_head_start(FAVOURED_BELIEF_ARCS),
            _ => round.visits_after_head_start(USUAL_BELIEF_ARCS),
        },
        start: |instance, _, _, control| Ok(Box::new(Belief::new(instance, instance.tightened(control)?, control)?)),
    },
    Row {
        name: "relaxation",
        applies: |instance| Relaxation::fits(&instance.graph),
        work: |round| {
            let work = round.visits_after_head_start(ENTRIES_PER_VISIT);
            if work < relaxation::PIVOTS_PER_ROUND * Relaxation::entries(round.graph) { 0 } else { work }
        },
        start: |instance, _, rng, control| {
            Ok(Box::new(Relaxation::new(&instance.graph, instance.tightened(control)?, rng, control)?))
        },
    },
    Row {
        name: "sat",
        applies: |_| true,
        work: |round| {
            if round.passes >= round.nodes / NODES_PER_PASS_OF_CLAUSES {
                round.visits_after_head_start(1).min(round.passes * SMALL) / NODES_PER_DECISION
            } else {
                0
            }
        },
        start: |instance, _, _, control| {
            Ok(Box::new(Sat::new(&instance.graph, instance.tightened(control)?, control)?))
        },
    },
];

pub(crate) fn engine_names() -> Vec<&'static str> {
    let mut names = Vec::from(SCHEDULE.map(|row| row.name));
    names.dedup();
    names
}

struct Entrant<'a> {
    row: &'static Row,
    /// An engine is started at its first turn.
    engine: Option<Box<dyn Engine + 'a>>,
}

/// A portfolio runs all the engines that apply to one instance.
pub(crate) struct Portfolio<'a> {
    instance: &'a Instance,
    entrants: Vec<Entrant<'a>>,
    variety: Variety,
    /// This is worked out in the first round.
    favourite: Option<Favourite>,
    round: u32,
}

impl<'a> Portfolio<'a> {
    pub(crate) fn new(instance: &'a Instance) -> Self {
        let rows = SCHEDULE.iter().filter(|row| (row.applies)(instance));
        let entrants = rows.map(|row| Entrant { row, engine: None }).collect();
        Self { instance, entrants, variety: Variety::Unneeded, favourite: None, round: 0 }
    }

    pub(crate) fn with_variety(self, variety: Variety) -> Self {
        Self { variety, ..self }
    }

    /// Keeps only some engines, so that they can be measured and tested one by one.
    pub(crate) fn keeping(mut self, is_kept: impl Fn(&str) -> bool) -> Self {
        self.entrants.retain(|entrant| is_kept(entrant.row.name));
        self
    }

    /// Searches until the question is decided, or the control stops it.
    pub(crate) fn finish(&mut self, rng: &mut Rng, control: &Control) -> Result<Cycle, Halt> {
        loop {
            if let Some(cycle) = self.round(rng, control)? {
                return Ok(cycle);
            }
            control.check()?;
        }
    }

    /// Searches for so many rounds at most.
    pub(crate) fn rounds(&mut self, count: u32, rng: &mut Rng, control: &Control) -> Result<Option<Cycle>, Halt> {
        for _ in 0..count {
            if let Some(cycle) = self.round(rng, control)? {
                return Ok(Some(cycle));
            }
        }
        Ok(None)
    }

    /// Gives each engine one turn.
    pub(super) fn round(&mut self, rng: &mut Rng, control: &Control) -> Result<Option<Cycle>, Halt> {
        let graph = &self.instance.graph;
        if self.round == 0 {
            self.favourite = Favourite::on(graph, control)?;
        }
        let passes = FIRST_PASSES << self.round.min(LAST_DOUBLING);
        let round = Round { graph, nodes: graph.len() as u64, number: self.round, passes, favourite: self.favourite };
        self.round = self.round.saturating_add(1);

        let mut turn = 0;
        while let Some(Entrant { row, engine }) = self.entrants.get_mut(turn) {
            turn += 1;
            let work = (row.work)(&round);
            let engine = match engine {
                _ if work == 0 => continue,
                Some(engine) => engine,
                None => {
                    control.check()?;
                    engine.insert((row.start)(self.instance, self.variety, rng, control)?)
                }
            };
            match engine.run(work, rng, control)? {
                Verdict::Found(cycle) => {
                    control.check()?;
                    return Ok(Some(cycle));
                }
                Verdict::Exhausted => return Err(Obstacle::Searched(Extent::Board).into()),
                Verdict::Paused => engine.restart(rng),
                Verdict::GaveUp => {
                    turn -= 1;
                    self.entrants.remove(turn);
                }
            }
        }
        Ok(None)
    }
}
