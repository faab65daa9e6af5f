//! How the rows, or the columns, of a board map to those of a small sheet.
//!
//! ```text
//! sheet   A A B B C C C
//! board   A A B B B B B B B B C C C     three runs; the second repeats its band four times
//! ```

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    /// The run begins on this line of the board.
    pub start: u32,
    /// Its band begins on this line of the sheet.
    pub source: u32,
    pub width: u32,
    pub count: u32,
}

impl Run {
    pub(super) fn end(self) -> u32 {
        self.start + self.width * self.count
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Axis {
    pub runs: Vec<Run>,
}

impl Axis {
    /// Adds the next band of the sheet, `count` times; nothing if that is no line at all.
    pub(crate) fn push(&mut self, width: u32, count: u32) {
        if width > 0 && count > 0 {
            self.runs.push(Run { start: self.len(), source: self.sheet_len(), width, count });
        }
    }

    /// Adds a run that shows the same band of the sheet as the last.
    pub(crate) fn push_again(&mut self, count: u32) {
        self.runs.extend(self.runs.last().map(|&last| Run { start: last.end(), count, ..last }));
    }

    pub(crate) fn len(&self) -> u32 {
        self.runs.last().map_or(0, |run| run.end())
    }

    pub(crate) fn sheet_len(&self) -> u32 {
        self.runs.last().map_or(0, |run| run.source + run.width)
    }

    /// The index of the run that holds a line of the board.
    #[inline]
    pub(crate) fn run_of(&self, line: u32) -> usize {
        self.runs.partition_point(|run| run.start <= line) - 1
    }

    #[inline]
    pub(super) fn to_sheet(&self, line: u32) -> u32 {
        let run = self.runs[self.run_of(line)];
        run.source + (line - run.start) % run.width
    }

    /// The first line of the board that shows a line of the sheet.
    pub(super) fn first_copy(&self, line: u32) -> u32 {
        let run = self.runs[self.runs.partition_point(|run| run.source + run.width <= line)];
        run.start + (line - run.source)
    }

    /// Makes the band that holds this line of the board a run of its own.
    pub(super) fn isolate(&mut self, line: u32) {
        let index = self.run_of(line);
        let run = self.runs[index];
        let before = (line - run.start) / run.width;
        let parts = [(0, before), (before, 1), (before + 1, run.count - before - 1)];
        let runs = parts.map(|(skipped, count)| Run { start: run.start + skipped * run.width, count, ..run });
        self.runs.splice(index..=index, runs.into_iter().filter(|run| run.count > 0));
    }
}
