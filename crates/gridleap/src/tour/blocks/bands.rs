//! Cuts the rows, or the columns, into bands.
//!
//! ```text
//! | b | b | … | b |  start  | b | … | b | end | b | … | b |
//! ```
//!
//! The start's band takes what is left over, so it alone can be odd. Each end keeps a margin from
//! the cuts beside it, and ends that are close share a band.

use crate::tour::layout::Axis;

pub(super) struct Bands {
    /// The first and the last band of each stretch are runs of their own, since their neighbours differ.
    pub axis: Axis,
    /// The runs that hold the start and the end.
    pub marked: [usize; 2],
}

impl Bands {
    /// `unit` is even, and `margin` is at least half of it.
    pub(super) fn new(length: u32, unit: u32, margin: u32, start: u32, end: u32) -> Self {
        let (n, b, margin) = (i64::from(length), i64::from(unit), i64::from(margin));
        // Cuts before the start's band are counted from 0, and cuts after it from the far edge.
        let around = |line: u32, before: i64, after: i64| {
            let (low, high) = ((i64::from(line) - margin).min(n - b), (i64::from(line) + margin + 1).max(b));
            [(low - (low - before).rem_euclid(b)).max(0), (high + (after - high).rem_euclid(b)).min(n)]
        };
        let home = around(start, 0, n);
        let phase = if end < start { 0 } else { n };
        let away = around(end, phase, phase);
        let marked = match () {
            () if start == end => vec![home],
            () if away[1] <= home[0] => vec![away, home],
            () if home[1] <= away[0] => vec![home, away],
            () => vec![[around(start.min(end), 0, n)[0], around(start.max(end), 0, n)[1]]],
        };
        let mut axis = Axis::default();
        for [low, high] in marked.into_iter().chain([[n, n]]) {
            let count = (low as u32 - axis.len()) / unit;
            for count in [count.min(1), count.saturating_sub(2), u32::from(count > 1)] {
                axis.push(unit, count);
            }
            axis.push((high - low) as u32, 1);
        }
        Self { marked: [axis.run_of(start), axis.run_of(end)], axis }
    }
}
