//! The sentence for each obstacle. It names every cell and number that a reader needs to check it.

use super::{Barrier, Colouring, Crowd, Extent, Group, Lines, Obstacle, Pocket};
use crate::Cell;
use crate::engine::model::{Clash, Given, Symmetry};
use crate::message::{counted, listed};
use crate::wording::Wording;

pub(super) fn of(obstacle: &Obstacle, forced: &[(Cell, Option<Cell>)], is_under_way: bool, w: Wording) -> String {
    let sentence = Writer { w, left: if is_under_way { " left" } else { "" } }.obstacle(obstacle);
    if forced.is_empty() {
        return sentence;
    }
    let chain = listed(forced.iter().map(|&(cell, to)| match to {
        Some(to) => format!("{} to {}", w.cell(cell), w.cell(to)),
        None => format!("an end at {}", w.cell(cell)),
    }));
    format!(
        "a cell with no leap to spare must use all that it has, a cell with two takes no more, and the tour may not \
         close or end early. That forces {chain}. Then {sentence}"
    )
}

struct Writer {
    w: Wording,
    /// What follows "leap" where some leaps are used up.
    left: &'static str,
}

impl Writer {
    fn obstacle(&self, obstacle: &Obstacle) -> String {
        let Self { w, left } = *self;
        let names = |cells: [Cell; 2]| cells.map(|cell| w.cell(cell));
        match obstacle {
            Obstacle::TooSmallToClose { cell_count } => {
                format!("a closed tour has at least 3 cells, and the board has {cell_count}")
            }
            Obstacle::Clash(Clash { chosen, given }) => {
                let [wanted, taken] = names([chosen.cell, given.cell]);
                format!("step {} cannot be at {wanted}: the board has step {} at {taken}", chosen.step, given.step)
            }
            Obstacle::NoLeapBetween(steps) => format!("{}, but that is no leap", self.two_steps(steps)),
            Obstacle::TooFarApart { steps, leaps } => {
                let leaps = counted(*leaps, "leap");
                format!("{}, but no way of {leaps} or fewer over free cells joins them", self.two_steps(steps))
            }
            Obstacle::ShortGap { first, last, cells } => format!(
                "the steps from {first} to {last} need a cell each, but the given steps beside them are near enough to {}",
                if cells.is_empty() { "none".into() } else { format!("only {}", self.these(cells)) }
            ),
            Obstacle::OutOfReach(cell) => format!(
                "no step can be at {}: over free cells, it is too far from the given steps on either side of each gap",
                w.cell(*cell)
            ),
            Obstacle::ColourCount { colouring, closed } => {
                let rule = if *closed {
                    "a closed tour has as many cells of each"
                } else {
                    "the colours of a tour differ by one cell at most"
                };
                let more = counted(colouring.more, "cell");
                let (changes, fewer) = (changes(colouring), colouring.fewer);
                format!("{changes}, so {rule}; the board has {more} of one colour and {fewer} of the other")
            }
            Obstacle::ColourOfStep { colouring, given, instead } => self.colour_of_step(colouring, *given, *instead),
            Obstacle::ColoursOfSteps { colouring, steps: [a, b] } => {
                let [should, does] = match (b.step - a.step) % 2 {
                    0 => ["the same colour", "do not"],
                    _ => ["different colours", "have the same"],
                };
                let cells = self.cells(&[a.cell, b.cell]);
                format!("{}, so steps {} and {} have {should}; {cells} {does}", changes(colouring), a.step, b.step)
            }
            Obstacle::Unreachable { piece, from, to, barrier } => {
                let [from, to] = names([*from, *to]);
                format!("{} {}, so it never gets from {from} to {to}", piece.noun(), self.barrier(*barrier))
            }
            Obstacle::CutOff(cells) => format!("there is no leap{left} between {} and the rest", self.these(cells)),
            Obstacle::FewLeaps { piece, cell, neighbour: None, .. } => {
                format!("{} has no leap{left} to or from {}, so no tour visits it", piece.noun(), w.cell(*cell))
            }
            Obstacle::FewLeaps { piece, cell, neighbour: Some(neighbour), closed } => {
                let [from, to] = names([*cell, *neighbour]);
                let need = if *closed {
                    "a closed tour needs two, one to arrive and one to leave"
                } else {
                    "it needs two, since the tour neither starts nor ends there"
                };
                format!("{} has only one leap{left} from {from}, to {to}, and {need}", piece.noun())
            }
            Obstacle::Stuck { given, neighbour } => {
                let leaps = neighbour.map_or("no leap left".into(), |only| {
                    format!("only one leap left, to {}, and needs two", w.cell(only))
                });
                format!("step {}, at {}, has {leaps}", given.step, w.cell(given.cell))
            }
            Obstacle::DeadEnds(cells) => format!(
                "{} have only one leap{left} each, so each must be an end of the tour, which has {} to spare",
                self.cells(cells),
                counted(cells.len() as u64 - 1, "end")
            ),
            Obstacle::Pockets(pockets) => self.pockets(pockets),
            Obstacle::Crowd(crowd) => self.crowd(crowd),
            Obstacle::Separator { cells, parts, most_parts } => format!(
                "without {}, the board falls into {} parts with no leap{left} between them: those of {}. A tour \
                 uses up one of the cells each time that it leaves a part for another, so it visits {most_parts} at most",
                self.these(cells),
                parts.len(),
                self.cells(parts)
            ),
            Obstacle::OutOfOrder(cells) => {
                let [first, second] = names(*cells);
                format!("{first} must come before {second}, but the steps that are given leave no room for that")
            }
            Obstacle::BlockedLeg([from, to]) => format!(
                "the tour must go from {} to {} next, but every way passes another cell that has its turn elsewhere",
                w.cell(*from),
                w.cell(*to)
            ),
            Obstacle::TurnedHole { symmetry, cells: [hole, free] } => {
                format!("a {symmetry} turn carries the hole {} to the free cell {}", w.cell(*hole), w.cell(*free))
            }
            Obstacle::TurnedCentre(cell) => {
                format!("a quarter turn leaves {} in place, so it would need four leaps, and it has two", w.cell(*cell))
            }
            Obstacle::TurnedColour { piece, symmetry, cells, steps } => {
                let [from, to] = names(*cells);
                let colour = if steps % 2 == 0 { "the other colour" } else { "the same colour" };
                let (piece, steps) = (piece.noun(), counted(*steps, "step"));
                let is_half = *symmetry == Symmetry::Half;
                let way = if is_half { "since no leap crosses the centre" } else { "one way or the other" };
                format!(
                    "a {symmetry} turn would carry the loop along by {steps}, {way}, and {piece} changes colour at \
                     every leap; but it carries {from} to {to}, which has {colour}"
                )
            }
            Obstacle::NoLoop(cells) => match cells.last() {
                Some(&last) => {
                    format!("no leaps over free cells lead on from {} and round to close a loop", w.cell(last))
                }
                None => "no leaps on this board form a loop".into(),
            },
            Obstacle::Deduced(cell) => format!(
                "deductions from forced leaps, colours and counts of leaps, too many to state, end in a contradiction{}",
                cell.map_or(String::new(), |cell| format!(" at {}", w.cell(cell)))
            ),
            Obstacle::Searched(Extent::Board) => "a complete search ruled out every way to number the board".into(),
            Obstacle::Searched(Extent::Corners) => {
                "a complete search of the cells near the corners and the ends found no way to cover even those".into()
            }
        }
    }

    fn cells(&self, cells: &[Cell]) -> String {
        listed(cells.iter().map(|&cell| self.w.cell(cell)))
    }

    /// "the cell 1,1", "the 2 cells 1,1 and 3,4".
    fn these(&self, cells: &[Cell]) -> String {
        match cells {
            [cell] => format!("the cell {}", self.w.cell(*cell)),
            _ => format!("the {} cells {}", cells.len(), self.cells(cells)),
        }
    }

    fn two_steps(&self, [a, b]: &[Given; 2]) -> String {
        format!("step {} is at {} and step {} at {}", a.step, self.w.cell(a.cell), b.step, self.w.cell(b.cell))
    }

    fn colour_of_step(&self, colouring: &Colouring, Given { step, cell }: Given, instead: Option<Cell>) -> String {
        let Colouring { more, fewer, .. } = *colouring;
        let [own, other] = if step % 2 == 1 { [more, fewer] } else { [fewer, more] };
        let what = match step {
            1 => "a tour starts".to_owned(),
            _ if step == more + fewer => "a tour ends".to_owned(),
            _ => format!("step {step} is"),
        };
        let advice = instead.map_or(String::new(), |instead| format!(". Try {}", self.w.cell(instead)));
        let (changes, own, cell) = (changes(colouring), counted(own, "cell"), self.w.cell(cell));
        format!("{changes}, so {what} on the colour that has {own}; {cell} is one of the other {other}{advice}")
    }

    /// "row 3", or "rows 1 and 4".
    fn lines(&self, lines: Lines, indices: &[u32]) -> String {
        let notation = self.w.notation;
        let name = |&index: &u32| if lines == Lines::Rows { notation.row(index) } else { notation.col(index) };
        format!("{}{} {}", noun(lines), if indices.len() > 1 { "s" } else { "" }, listed(indices.iter().map(name)))
    }

    fn barrier(&self, barrier: Barrier) -> String {
        match barrier {
            Barrier::Factor(factor) => format!("moves by multiples of {factor} rows and columns"),
            Barrier::Colour => "keeps to one colour".into(),
            Barrier::Line { lines, line } => {
                let [from, to] = [0, line].map(|index| self.lines(lines, &[index]));
                format!("has no leaps on this board that lead from {from} to {to}")
            }
            Barrier::Period { lines, period: 0 } => {
                format!("comes back to {} of this board only where it left it", self.lines(lines, &[0]))
            }
            Barrier::Period { lines, period } => {
                let along = noun(if lines == Lines::Rows { Lines::Columns } else { Lines::Rows });
                let first = self.lines(lines, &[0]);
                format!("comes back to {first} of this board only a multiple of {period} {along}s on")
            }
            Barrier::Parts => "finds this board in separate parts".into(),
        }
    }

    fn pockets(&self, pockets: &[Pocket]) -> String {
        let describe = |(index, pocket): (usize, &Pocket)| {
            let verb = if index == 0 { " can be entered and left" } else { "" };
            format!("{}{verb} only through {}", self.these(&pocket.cells), self.w.cell(pocket.entrance))
        };
        let all = Vec::from_iter(pockets.iter().enumerate().map(describe)).join(", and ");
        match pockets.len() as u64 - 1 {
            0 => format!("{all}, and the tour cannot end there"),
            spare => {
                format!("{all}, so each group holds an end of the tour, which has {} to spare", counted(spare, "end"))
            }
        }
    }

    fn crowd(&self, crowd: &Crowd) -> String {
        let Crowd { members, neighbours, capacity, kept, other_leaps, .. } = crowd;
        let ends = ["", ", less one for an end of the tour", ", less two for the tour's ends"][crowd.ends as usize];
        let settled =
            if crowd.settled > 0 { format!(", less {} that they have", crowd.settled) } else { String::new() };
        let mut sources = Vec::new();
        if neighbours.count > 0 {
            let used = match 2 * u128::from(neighbours.count) - capacity {
                0 => String::new(),
                used => format!(", less {used} for ends and for leaps that are settled"),
            };
            sources.push(format!("{capacity} from {} (two each{used})", self.group(neighbours)));
        }
        if !other_leaps.is_empty() {
            let leaps = other_leaps.iter().map(|&[from, to]| format!("{} to {}", self.w.cell(from), self.w.cell(to)));
            sources.push(format!("{} from {}", other_leaps.len(), listed(leaps)));
        }
        let rest = match kept {
            0 => String::new(),
            _ => format!(", which must keep {kept} to reach the rest of the board"),
        };
        format!(
            "{} need {} leaps (two each{ends}{settled}). They can get only {}{rest}, and have no other leap{}",
            self.group(members),
            crowd.needed(),
            if sources.is_empty() { "0".into() } else { sources.join(", plus ") },
            self.left
        )
    }

    fn group(&self, group: &Group) -> String {
        let Some((lines, colours)) = &group.lines else { return self.these(&group.cells) };
        let corner = self.w.cell(Cell::default());
        let sorts = [
            ([true, false], format!(" with the colour of {corner}")),
            ([false, true], format!(" without the colour of {corner}")),
            ([true, true], String::new()),
        ];
        let parts = sorts.into_iter().filter_map(|(sort, colour)| {
            let found = Vec::from_iter((0..).zip(colours).filter(|line| *line.1 == sort).map(|line| line.0));
            (!found.is_empty()).then(|| format!("in {}{colour}", self.lines(*lines, &found)))
        });
        format!("the {} {}", counted(group.count, "cell"), Vec::from_iter(parts).join(", and "))
    }
}

fn noun(lines: Lines) -> &'static str {
    match lines {
        Lines::Rows => "row",
        Lines::Columns => "column",
    }
}

fn changes(colouring: &Colouring) -> String {
    let painting = if colouring.is_chessboard { "" } else { "this board can be painted in two colours so that " };
    format!("{painting}{} changes colour at every leap", colouring.piece.noun())
}
