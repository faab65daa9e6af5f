//! The ways to run the rules, from the cheapest. A rule that the control stops finds less, and what it finds is still true.

use std::sync::Arc;

use super::gaps::{GapReach, Survey};
use super::state::{Conflict, Fact, State};
use super::{edges, order, positions};
use crate::engine::graph::{Flow, Graph};
use crate::{Cell, Control, Undecided};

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
    state.add(graph, fact, node)
}

/// Applies the local rules, which look at the nodes that have just changed, until they find nothing more.
pub(crate) fn propagate(state: &mut State, graph: &Graph) -> Result<(), Conflict> {
    while apply_local_rules(state, graph)? {}
    Ok(())
}

/// Does what [`propagate`] does, where the facts may run across a large board. A state that the control stops is of no more use.
pub(crate) fn settle(state: &mut State, graph: &Graph, control: &Control) -> Result<Result<(), Conflict>, Undecided> {
    let mut rounds = 0;
    loop {
        rounds += 1;
        control.check_at_step(rounds)?;
        match apply_local_rules(state, graph) {
            Ok(true) => {}
            outcome => return control.check().map(|()| outcome.map(drop)),
        }
    }
}

/// Says whether they found anything.
#[inline(always)]
fn apply_local_rules(state: &mut State, graph: &Graph) -> Result<bool, Conflict> {
    let before = state.checkpoint();
    rule_out(state, graph)?;
    edges::two_leaps_left(state, graph)?;
    edges::same_when_turned(state, graph)?;
    Ok(state.checkpoint() != before)
}

/// Drops the edges that the taken ones rule out, and takes none.
#[inline(always)]
pub(crate) fn rule_out(state: &mut State, graph: &Graph) -> Result<(), Conflict> {
    edges::two_leaps_taken(state, graph)?;
    edges::no_subtour(state, graph)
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
        order::next_in_order(state, graph, control)?;
        propagate(state, graph)?;
        order::keeps_order(state, graph, control)?;
        propagate(state, graph)?;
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
    // This is cheap beside a survey, so it runs until it finds nothing more.
    let mut before = None;
    while before.replace(state.checkpoint()) != Some(state.checkpoint()) {
        positions::only_way_on(state, graph)?;
        propagate(state, graph)?;
    }
    let Ok(survey) = Survey::of(graph, state, reach, control) else { return Ok(None) };
    let before = state.checkpoint();
    positions::gaps_fit(state, graph, &survey)?;
    positions::only_cell(state, graph, &survey)?;
    positions::only_step(state, graph, &survey)?;
    positions::only_place(state, graph, &survey)?;
    positions::out_of_reach(state, graph, &survey)?;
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
    edges::enough_neighbours(state, graph, flow, control)?;
    propagate(state, graph)?;
    edges::no_bottleneck(state, graph, control)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::examples;
    use crate::engine::graph::Model;
    use crate::engine::random::Rng;

    fn deduce_all(state: &mut State, graph: &Graph) -> Result<(), Conflict> {
        let control = &Control::new();
        let mut before = None;
        while before.replace(state.checkpoint()) != Some(state.checkpoint()) {
            propagate(state, graph)?;
            if graph.model == Model::Positions {
                by_positions(state, graph, &mut GapReach::new(graph), control)?;
            }
            edges::no_third_pocket(state, graph, control)?;
            by_flows_and_cuts(state, graph, &mut Flow::default(), control)?;
        }
        Ok(())
    }

    #[test]
    fn what_the_rules_find_holds_in_every_tour() {
        let rng = &mut Rng::new(3);
        let control = &Control::new();
        let (mut conflicts, mut facts) = (0, 0);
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
                assert!(tours.is_empty(), "{problem:?}");
                conflicts += 1;
            }
            for deduction in state.deductions() {
                facts += usize::from(!tours.is_empty());
                let holds = |tour| examples::holds(graph, tour, deduction.fact);
                assert!(tours.iter().map(Vec::as_slice).all(holds), "{deduction:?}: {problem:?}");
            }
        }
        assert!(conflicts > 100 && facts > 1000, "{conflicts} conflicts and {facts} facts");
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
}
