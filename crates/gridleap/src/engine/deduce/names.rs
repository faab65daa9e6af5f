//! The names of the levels and of the rules.

/// How hard a puzzle is: the level of the hardest rule that it needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// A step has one cell left.
    Easy,
    /// A cell has one step left, or just two leaps.
    #[default]
    Medium,
    /// Leaps are ruled out because no run of steps can use them.
    Hard,
    /// One of two choices is tried, and fails.
    Expert,
    /// It has one solution, but needs more than these rules.
    Beyond,
}

crate::names::named!(export Level, "level": Easy "easy", Medium "medium", Hard "hard", Expert "expert", Beyond "beyond");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum RuleName {
    TwoLeapsTaken,
    NoSubtour,
    TwoLeapsLeft,
    SameWhenTurned,
    NextInOrder,
    KeepsOrder,
    OnlyWayOn,
    GapsFit,
    OnlyCell,
    OnlyStep,
    OnlyPlace,
    OutOfReach,
    EnoughNeighbours,
    NoBottleneck,
    TwoDoors,
    WhatIf,
}
