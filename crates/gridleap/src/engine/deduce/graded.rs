//! The rules as a person would use them: only those up to a level, or always the easiest that applies.

use super::gaps::{GapReach, Survey};
use super::names::{Level, RuleName};
use super::rules::{RULES, Rule, Scope, propagate_by};
use super::state::{CausedFact, Conflict, Fact, State};
use crate::Control;
use crate::engine::graph::{Graph, Model, Node};

pub(crate) struct Deducer<'a> {
    graph: &'a Graph,
    reach: GapReach,
    /// If it stops the work, the rules find less.
    control: &'a Control,
}

/// What one rule finds at one node, or the edges that it rules out.
pub(crate) struct Inference {
    pub rule: &'static Rule,
    pub node: Node,
    pub facts: Vec<Fact>,
}

impl<'a> Deducer<'a> {
    pub(crate) fn new(graph: &'a Graph, control: &'a Control) -> Self {
        Self { graph, reach: GapReach::new(graph), control }
    }

    pub(crate) fn is_solved(&self, state: &State) -> bool {
        if self.graph.model == Model::Positions { state.has_all_positions() } else { state.has_all_edges() }
    }

    /// The survey is made when a rule first needs it.
    fn apply(&mut self, rule: &Rule, state: &mut State, survey: &mut Option<Survey>) -> Result<(), Conflict> {
        let graph = self.graph;
        let has_steps = graph.model == Model::Positions && state.has_positions();
        state.rule = Some(rule.id);
        match rule.scope {
            Scope::Local(apply) => apply(state, graph),
            Scope::Waypoints(apply) if !graph.waypoints.is_empty() => apply(state, graph, self.control),
            Scope::Steps(apply) if has_steps => apply(state, graph),
            Scope::Gaps(apply) if has_steps => {
                if survey.is_none() {
                    *survey = Survey::of(graph, state, &mut self.reach, self.control).ok();
                }
                let Some(survey) = survey else { return Ok(()) };
                apply(state, graph, survey)
            }
            Scope::Lookahead(apply) => apply(state, graph, self.control),
            _ => Ok(()),
        }
    }

    /// Applies the rules up to a level until they find nothing more.
    pub(crate) fn close(&mut self, state: &mut State, level: Level) -> Result<(), Conflict> {
        let graph = self.graph;
        let is_allowed = |rule: &Rule| rule.level(graph) <= level;
        let mut before = None;
        propagate_by(state, graph, is_allowed)?;
        while before.replace(state.checkpoint()) != Some(state.checkpoint()) && !self.is_solved(state) {
            let mut survey = None;
            for rule in RULES.iter().filter(|rule| is_allowed(rule) && !matches!(rule.scope, Scope::Local(_))) {
                if matches!(rule.scope, Scope::Lookahead(_)) && before != Some(state.checkpoint()) {
                    break;
                }
                self.apply(rule, state, &mut survey)?;
                if !matches!(rule.scope, Scope::Gaps(_)) {
                    propagate_by(state, graph, is_allowed)?;
                }
            }
            propagate_by(state, graph, is_allowed)?;
        }
        Ok(())
    }

    /// Adds facts, and drops the other edges of nodes that then have two.
    pub(crate) fn accept(&self, state: &mut State, facts: &[Fact]) -> Result<(), Conflict> {
        for &fact in facts {
            super::suppose(state, self.graph, fact)?;
        }
        state.reschedule(self.graph);
        propagate_by(state, self.graph, |rule| rule.id == RuleName::TwoLeapsTaken)
    }

    /// Returns what the easiest rule that applies finds first, in a state that keeps causes. If that only rules
    /// edges out, it names just those that the next deduction needs.
    pub(crate) fn easiest(&mut self, state: &mut State) -> Result<Option<Inference>, Conflict> {
        let Some(mut inference) = self.first(state, Level::Expert, |_| true)? else { return Ok(None) };
        let level = inference.rule.level(self.graph);
        let mut leads_on = |drops: &[Fact]| {
            let checkpoint = state.checkpoint();
            let next = self
                .accept(state, drops)
                .and_then(|()| self.first(state, level.min(Level::Hard), |fact| !matches!(fact, Fact::Drop(_))));
            state.undo(self.graph, checkpoint);
            !matches!(next, Ok(None))
        };
        if inference.facts.len() > 1 && matches!(inference.facts[0], Fact::Drop(_)) && leads_on(&inference.facts) {
            let facts = &mut inference.facts;
            let mut chunk = facts.len();
            while chunk > 1 {
                chunk = chunk.div_ceil(2);
                for start in (0..facts.len()).step_by(chunk).rev() {
                    let fewer = [&facts[..start], &facts[facts.len().min(start + chunk)..]].concat();
                    if !fewer.is_empty() && leads_on(&fewer) {
                        *facts = fewer;
                    }
                }
            }
        }
        Ok(Some(inference))
    }

    /// Finds the first wanted fact by the easiest rule up to a level, and leaves the state as it was.
    fn first(
        &mut self,
        state: &mut State,
        hardest: Level,
        is_wanted: impl Fn(Fact) -> bool,
    ) -> Result<Option<Inference>, Conflict> {
        let graph = self.graph;
        let mut rules = Vec::from_iter(RULES.iter().filter(|rule| rule.level(graph) <= hardest));
        // People write a step in sooner than they rule a leap out.
        rules.sort_by_key(|rule| (rule.level(graph), !matches!(rule.scope, Scope::Steps(_) | Scope::Gaps(_))));
        let checkpoint = state.checkpoint();
        let mut survey = None;
        for rule in rules {
            state.reschedule(graph);
            let outcome = self.apply(rule, state, &mut survey);
            let found = Vec::from_iter(state.deductions_from(checkpoint));
            state.undo(graph, checkpoint);
            outcome?;
            if let Some(&CausedFact { fact, cause }) = found.first().filter(|first| is_wanted(first.fact)) {
                let facts = match fact {
                    Fact::Drop(_) => found
                        .iter()
                        .map(|deduction| deduction.fact)
                        .filter(|fact| matches!(fact, Fact::Drop(_)))
                        .collect(),
                    _ => vec![fact],
                };
                return Ok(Some(Inference { rule, node: cause.node, facts }));
            }
        }
        Ok(None)
    }
}
