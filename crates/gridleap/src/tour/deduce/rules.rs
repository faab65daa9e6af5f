//! The table of rules, and the three ways to run it. As in Tatham's puzzles, each rule has a level.
//!
//! To add a rule, write its function in `edges` or `positions` and give it a row. Every search and
//! every explanation that runs rules of its scope then uses it.

use super::gaps::{GapReach, Survey};
use super::state::{Conflict, Fact, State};
use super::{edges, positions};
use crate::Control;
use crate::tour::graph::{Flow, Graph};

/// How hard a rule is for a person to apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

/// What a rule has to look at, which settles what it costs.
enum Scope {
    /// The nodes that have just changed. These rules follow up every other fact.
    Local(fn(&mut State, &Graph) -> Result<(), Conflict>),
    /// The known steps.
    Steps(fn(&mut State, &Graph) -> Result<(), Conflict>),
    /// What each gap can reach.
    Gaps(fn(&mut State, &Graph, &Survey) -> Result<(), Conflict>),
    /// All the edges.
    Global(fn(&mut State, &Graph, &mut Flow, &Control) -> Result<(), Conflict>),
}

struct Rule {
    name: &'static str,
    level: Level,
    scope: Scope,
}

/// In the order in which they run.
const RULES: [Rule; 10] = [
    Rule { name: "two-leaps-taken", level: Level::Easy, scope: Scope::Local(edges::two_leaps_taken) },
    Rule { name: "no-subtour", level: Level::Easy, scope: Scope::Local(edges::no_subtour) },
    Rule { name: "two-leaps-left", level: Level::Medium, scope: Scope::Local(edges::two_leaps_left) },
    Rule { name: "only-way-on", level: Level::Easy, scope: Scope::Steps(positions::only_way_on) },
    Rule { name: "gaps-fit", level: Level::Medium, scope: Scope::Gaps(positions::gaps_fit) },
    Rule { name: "only-cell", level: Level::Easy, scope: Scope::Gaps(positions::only_cell) },
    Rule { name: "only-step", level: Level::Medium, scope: Scope::Gaps(positions::only_step) },
    Rule { name: "out-of-reach", level: Level::Hard, scope: Scope::Gaps(positions::out_of_reach) },
    Rule { name: "enough-neighbours", level: Level::Expert, scope: Scope::Global(edges::enough_neighbours) },
    Rule { name: "no-bottleneck", level: Level::Hard, scope: Scope::Global(edges::no_bottleneck) },
];

/// Adds a fact that no rule gave, and propagates it.
#[inline]
pub(crate) fn assume(state: &mut State, graph: &Graph, fact: Fact) -> Result<(), Conflict> {
    suppose(state, graph, fact)?;
    propagate(state, graph)
}

/// The same, but leaves it to the caller to propagate.
#[inline]
pub(crate) fn suppose(state: &mut State, graph: &Graph, fact: Fact) -> Result<(), Conflict> {
    let node = match fact {
        Fact::Take(edge) | Fact::Drop(edge) => graph.edges[edge as usize][0],
        Fact::Place(clue) => clue.node,
    };
    state.rule = None;
    state.add(graph, fact, node)
}

/// Applies the local rules until they find nothing more.
pub(crate) fn propagate(state: &mut State, graph: &Graph) -> Result<(), Conflict> {
    propagate_up_to(state, graph, Level::Expert)
}

#[inline(always)]
pub(crate) fn propagate_up_to(state: &mut State, graph: &Graph, level: Level) -> Result<(), Conflict> {
    loop {
        let before = state.checkpoint();
        for rule in &RULES {
            if let Scope::Local(apply) = rule.scope
                && rule.level <= level
            {
                state.rule = Some(rule.name);
                apply(state, graph)?;
            }
        }
        if state.checkpoint() == before {
            return Ok(());
        }
    }
}

/// Applies each rule about positions once. Returns the survey if nothing was found after it was
/// made, and the control did not stop it.
pub(crate) fn by_positions(
    state: &mut State,
    graph: &Graph,
    reach: &mut GapReach,
    control: &Control,
) -> Result<Option<Survey>, Conflict> {
    for rule in &RULES {
        if let Scope::Steps(apply) = rule.scope {
            // These are cheap beside a survey, so they run until they find nothing more.
            let mut before = None;
            while before.replace(state.checkpoint()) != Some(state.checkpoint()) {
                state.rule = Some(rule.name);
                apply(state, graph)?;
                propagate(state, graph)?;
            }
        }
    }
    let Some(survey) = Survey::of(graph, state, reach, control) else { return Ok(None) };
    let before = state.checkpoint();
    for rule in &RULES {
        if let Scope::Gaps(apply) = rule.scope {
            state.rule = Some(rule.name);
            apply(state, graph, &survey)?;
        }
    }
    propagate(state, graph)?;
    Ok((state.checkpoint() == before).then_some(survey))
}

/// Applies each global rule once. If the control stops the work, they may find less.
pub(crate) fn by_flows_and_cuts(
    state: &mut State,
    graph: &Graph,
    flow: &mut Flow,
    control: &Control,
) -> Result<(), Conflict> {
    for rule in &RULES {
        if let Scope::Global(apply) = rule.scope {
            state.rule = Some(rule.name);
            apply(state, graph, flow, control)?;
            propagate(state, graph)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::tour::graph::Model;
    use crate::tour::random::Rng;
    use crate::tour::samples;

    fn deduce_all(state: &mut State, graph: &Graph) -> Result<(), Conflict> {
        let control = &Control::new();
        let mut before = None;
        while before.replace(state.checkpoint()) != Some(state.checkpoint()) {
            propagate(state, graph)?;
            if graph.model == Model::Positions {
                by_positions(state, graph, &mut GapReach::new(graph), control)?;
            }
            by_flows_and_cuts(state, graph, &mut Flow::new(graph), control)?;
        }
        Ok(())
    }

    #[test]
    fn every_rule_is_used_and_what_it_finds_holds_in_every_tour() {
        let rng = &mut Rng::new(3);
        let mut used = BTreeSet::new();
        for round in 0..4000 {
            let problem = samples::small(rng, 16, round % 4);
            let Some(graph) = &samples::graph_if_joined(&problem) else { continue };
            let tours = samples::tours(&problem);
            let mut state = State::keeping_causes(graph);
            if deduce_all(&mut state, graph).is_err() {
                assert!(tours.is_empty(), "{:?}: {problem:?}", state.rule);
                used.extend(state.rule);
            }
            for deduction in state.deductions() {
                used.extend(deduction.cause.rule);
                let holds = |tour| samples::holds(graph, tour, deduction.fact);
                assert!(tours.iter().map(Vec::as_slice).all(holds), "{deduction:?}: {problem:?}");
            }
        }
        assert_eq!(used, RULES.iter().map(|rule| rule.name).collect());
    }

    #[test]
    fn undoing_restores_the_state() {
        let graph = &samples::graph(&samples::drawn("knight", true, &["......"; 5]));
        let mut state = State::new(graph);
        propagate(&mut state, graph).unwrap();
        let degrees = |state: &State| Vec::from_iter(graph.nodes().map(|node| [state.need(node), state.options(node)]));
        let before = degrees(&state);
        let checkpoint = state.checkpoint();
        for edge in graph.edge_ids() {
            _ = assume(&mut state, graph, Fact::Take(edge));
            state.undo(graph, checkpoint);
            assert_eq!(degrees(&state), before);
        }
    }

    #[test]
    fn the_manual_lists_every_rule_with_its_level() {
        let page = include_str!("../../../../../docs/architecture.md");
        for Rule { name, level, .. } in RULES {
            assert!(page.contains(&format!("| `{name}` | {level:?} |").to_lowercase()), "{name}");
        }
    }
}
