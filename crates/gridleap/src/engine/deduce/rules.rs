//! The table of rules, and the ways to run it. As in Tatham's puzzles, each rule has a level.
//!
//! To add a rule, write its function in one of the files beside this, and give it a name and a row. Every search and
//! every explanation that runs rules of its scope then uses it. The rule `what-if` runs the table again, up to a lower level.

use std::sync::Arc;

use super::gaps::{GapReach, Survey};
use super::names::{Level, RuleName};
use super::state::{Conflict, Fact, State};
use super::{edges, lookahead, order, positions};
use crate::engine::graph::{Flow, Graph, Model};
use crate::{Cell, Control, Undecided};

type Apply = fn(&mut State, &Graph) -> Result<(), Conflict>;
/// A rule that the control stops finds less, or nothing. What it does find is still true.
type ApplyUnlessStopped = fn(&mut State, &Graph, &Control) -> Result<(), Conflict>;

/// What a rule has to look at, which settles what it costs.
#[derive(Clone, Copy)]
pub(super) enum Scope {
    /// The rule looks at the nodes that have just changed. Such rules follow up every other fact.
    Local(Apply),
    /// The rule looks at the paths from the cells that have an order.
    Waypoints(ApplyUnlessStopped),
    /// The rule looks at the known steps.
    Steps(Apply),
    /// The rule looks at what each gap can reach.
    Gaps(fn(&mut State, &Graph, &Survey) -> Result<(), Conflict>),
    /// The rule looks at all the edges. If the control stops it, it finds less.
    Global(fn(&mut State, &Graph, &mut Flow, &Control) -> Result<(), Conflict>),
    /// The rule looks at what would follow from a choice. The searches leave these out, since their own branching does as well.
    Lookahead(ApplyUnlessStopped),
}

pub(crate) struct Rule {
    pub id: RuleName,
    pub name: &'static str,
    level: Level,
    pub(super) scope: Scope,
}

const fn rule(id: RuleName, name: &'static str, level: Level, scope: Scope) -> Rule {
    Rule { id, name, level, scope }
}

/// The rules run in this order.
pub(super) const RULES: [Rule; 16] = {
    use Level::{Beyond, Easy, Expert, Hard, Medium};
    use Scope::{Gaps, Global, Local, Lookahead, Steps, Waypoints};
    [
        rule(RuleName::TwoLeapsTaken, "two-leaps-taken", Easy, Local(edges::two_leaps_taken)),
        rule(RuleName::NoSubtour, "no-subtour", Easy, Local(edges::no_subtour)),
        rule(RuleName::TwoLeapsLeft, "two-leaps-left", Medium, Local(edges::two_leaps_left)),
        rule(RuleName::SameWhenTurned, "same-when-turned", Easy, Local(edges::same_when_turned)),
        rule(RuleName::NextInOrder, "next-in-order", Easy, Waypoints(order::next_in_order)),
        rule(RuleName::KeepsOrder, "keeps-order", Medium, Waypoints(order::keeps_order)),
        rule(RuleName::OnlyWayOn, "only-way-on", Easy, Steps(positions::only_way_on)),
        rule(RuleName::GapsFit, "gaps-fit", Medium, Gaps(positions::gaps_fit)),
        rule(RuleName::OnlyCell, "only-cell", Easy, Gaps(positions::only_cell)),
        rule(RuleName::OnlyStep, "only-step", Medium, Gaps(positions::only_step)),
        rule(RuleName::OnlyPlace, "only-place", Hard, Gaps(positions::only_place)),
        rule(RuleName::OutOfReach, "out-of-reach", Hard, Gaps(positions::out_of_reach)),
        rule(RuleName::EnoughNeighbours, "enough-neighbours", Beyond, Global(edges::enough_neighbours)),
        rule(RuleName::NoBottleneck, "no-bottleneck", Beyond, Global(edges::no_bottleneck)),
        rule(RuleName::TwoDoors, "two-doors", Hard, Lookahead(lookahead::two_doors)),
        rule(RuleName::WhatIf, "what-if", Expert, Lookahead(lookahead::what_if)),
    ]
};

impl Rule {
    /// Where a path is drawn and no steps are written, counting a cell's leaps is the first thing that people do.
    #[inline(always)]
    pub(crate) fn level(&self, graph: &Graph) -> Level {
        if self.id == RuleName::TwoLeapsLeft && graph.model == Model::Edges { Level::Easy } else { self.level }
    }
}

/// Adds a fact that no rule gave, and propagates it.
#[inline]
pub(crate) fn assume(state: &mut State, graph: &Graph, fact: Fact) -> Result<(), Conflict> {
    suppose(state, graph, fact)?;
    propagate(state, graph)
}

/// Adds a fact that no rule gave, and leaves it to the caller to propagate.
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
    propagate_by(state, graph, |_| true)
}

/// Does what [`propagate`] does, where the facts may run across a large board. A state that the control stops is of no more use.
pub(crate) fn settle(state: &mut State, graph: &Graph, control: &Control) -> Result<Result<(), Conflict>, Undecided> {
    let mut done = 0;
    let mut goes_on = true;
    let outcome = propagate_by(state, graph, |_| {
        done += 1;
        goes_on = goes_on && control.check_at_step(done).is_ok();
        goes_on
    });
    // A control that has stopped stays stopped, so this fails if a rule was left out.
    control.check()?;
    Ok(outcome)
}

/// Drops the edges that the taken ones rule out, and takes none.
pub(crate) fn rule_out(state: &mut State, graph: &Graph) -> Result<(), Conflict> {
    propagate_by(state, graph, |rule| matches!(rule.id, RuleName::TwoLeapsTaken | RuleName::NoSubtour))
}

#[inline(always)]
pub(super) fn propagate_by(
    state: &mut State,
    graph: &Graph,
    mut is_used: impl FnMut(&Rule) -> bool,
) -> Result<(), Conflict> {
    loop {
        let before = state.checkpoint();
        for rule in &RULES {
            if let Scope::Local(apply) = rule.scope
                && is_used(rule)
            {
                state.rule = Some(rule.id);
                apply(state, graph)?;
            }
        }
        if state.checkpoint() == before {
            return Ok(());
        }
    }
}

/// Keeps to the cycles that a map of the cells carries onto themselves, and leaves it to the caller to propagate.
pub(crate) fn add_symmetry(
    state: &mut State,
    graph: &Graph,
    image: impl Fn(Cell) -> Cell,
    control: &Control,
) -> Result<Result<(), Conflict>, Undecided> {
    state.images.push(Arc::new(graph.edge_images(image, control)?));
    for edge in graph.edge_ids() {
        control.check_at_step(edge as usize)?;
        if let Err(conflict) = edges::mirror(state, graph, edge) {
            return Ok(Err(conflict));
        }
    }
    Ok(Ok(()))
}

/// Applies the rules about order until they find nothing more.
#[inline]
pub(crate) fn by_order(state: &mut State, graph: &Graph, control: &Control) -> Result<(), Conflict> {
    let mut before = None;
    while !graph.waypoints.is_empty() && before.replace(state.checkpoint()) != Some(state.checkpoint()) {
        for rule in &RULES {
            if let Scope::Waypoints(apply) = rule.scope {
                state.rule = Some(rule.id);
                apply(state, graph, control)?;
                propagate(state, graph)?;
            }
        }
    }
    Ok(())
}

/// Applies each rule about positions once. Returns the survey if nothing was found after it was
/// made, and the control did not stop it.
pub(crate) fn by_positions(
    state: &mut State,
    graph: &Graph,
    reach: &mut GapReach,
    control: &Control,
) -> Result<Option<Survey>, Conflict> {
    by_order(state, graph, control)?;
    for rule in &RULES {
        if let Scope::Steps(apply) = rule.scope {
            // These are cheap beside a survey, so they run until they find nothing more.
            let mut before = None;
            while before.replace(state.checkpoint()) != Some(state.checkpoint()) {
                state.rule = Some(rule.id);
                apply(state, graph)?;
                propagate(state, graph)?;
            }
        }
    }
    let Ok(survey) = Survey::of(graph, state, reach, control) else { return Ok(None) };
    let before = state.checkpoint();
    for rule in &RULES {
        if let Scope::Gaps(apply) = rule.scope {
            state.rule = Some(rule.id);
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
    by_order(state, graph, control)?;
    for rule in &RULES {
        if let Scope::Global(apply) = rule.scope {
            state.rule = Some(rule.id);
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
    use crate::engine::deduce::Deducer;
    use crate::engine::examples;
    use crate::engine::random::Rng;

    fn deduce_all(state: &mut State, graph: &Graph) -> Result<(), Conflict> {
        let control = &Control::new();
        let mut before = None;
        while before.replace(state.checkpoint()) != Some(state.checkpoint()) {
            propagate(state, graph)?;
            if graph.model == Model::Positions {
                by_positions(state, graph, &mut GapReach::new(graph), control)?;
            }
            Deducer::new(graph, control).close(state, Level::Expert)?;
            by_flows_and_cuts(state, graph, &mut Flow::default(), control)?;
        }
        Ok(())
    }

    #[test]
    fn every_rule_is_used_and_what_it_finds_holds_in_every_tour() {
        let rng = &mut Rng::new(3);
        let control = &Control::new();
        let mut used = BTreeSet::new();
        for round in 0..crate::sweeps::scaled(12_000).max(4000) as usize {
            let problem = examples::varied(examples::small(rng, 16, round % 4), rng);
            let Some(graph) = &examples::graph_if_joined(&problem) else { continue };
            let tours = examples::tours(&problem);
            let mut state = State::keeping_causes(graph, control).unwrap();
            let imposed = match problem.symmetry {
                Some(symmetry) => {
                    add_symmetry(&mut state, graph, |cell| symmetry.turn(problem.size(), cell), control).unwrap()
                }
                None => Ok(()),
            };
            if imposed.and_then(|()| deduce_all(&mut state, graph)).is_err() {
                assert!(tours.is_empty(), "{:?}: {problem:?}", state.rule);
                used.extend(state.rule);
            }
            for deduction in state.deductions_from(0) {
                used.extend(deduction.cause.rule);
                let holds = |tour| examples::holds(graph, tour, deduction.fact);
                assert!(tours.iter().map(Vec::as_slice).all(holds), "{deduction:?}: {problem:?}");
            }
        }
        assert_eq!(used, RULES.iter().map(|rule| rule.id).collect());
    }

    #[test]
    fn undoing_restores_the_state() {
        let graph = &examples::graph(&examples::drawn("knight", true, &["......"; 5]));
        let mut state = examples::state(graph);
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
        let page = include_str!("../../../../../docs/puzzles.md");
        for Rule { name, level, .. } in RULES {
            assert!(page.contains(&format!("| `{name}` | {level:?} |").to_lowercase()), "{name}");
        }
    }
}
