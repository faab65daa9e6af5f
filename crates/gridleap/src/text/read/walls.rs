//! The walls of a drawn grid: the inner rules that are there.
//!
//! ```text
//! +---+---+      ┌───┬───┐      The frame, the bars and the rules lie on one lattice. Once the
//! | 1 |   |      │ 1 │   │      walls are noted, every line of it is drawn in, and the cells are
//! +   +   +      │   ╵   │      read as those of any ruled grid.
//! |     2 |      │     2 │
//! +---+---+      └───────┘
//! ```

use std::io::Read;
use std::ops::RangeInclusive;

use num_integer::Integer;

use super::Lines;
use super::marks::BARS;
use crate::{Board, Cell, Error, Size};

const MOST_BYTES: u64 = 64 << 20;
/// Without a junction at every corner, a lattice coarser than this may have lines that no wall shows.
const WIDEST_BARE_CELL: usize = 5;
const TALLEST_BARE_CELL: usize = 2;
/// The lines of a grid are about as long as each other. Filling out a few long ones and many short would cost the square of the file.
const MOST_PLACES_PER_BYTE: usize = 16;

pub(super) struct Drawing {
    /// The same text with every rule drawn, so that places in messages stay true.
    pub text: String,
    /// `None` where the text has no frame.
    pub size: Option<Size>,
    walls: Vec<[Cell; 2]>,
    /// Whether a rule has a gap, which no table has.
    has_gap: bool,
}

impl Drawing {
    /// For the board that was read from its text.
    pub(super) fn add_to(self, board: Board) -> Result<Board, Error> {
        match self.size.filter(|&size| size != board.size()) {
            Some(size) => Err(Error::unreadable(format!(
                "the walls are of a {size} grid, but its cells make a {} board",
                board.size()
            ))),
            None => board.with_walls(self.walls),
        }
    }
}

fn is_stroke(mark: char) -> bool {
    matches!(mark, '-' | '=' | '─' | '━' | '═')
}

fn is_junction(mark: char) -> bool {
    matches!(mark, '+' | '┌'..='╋' | '╒'..='╰' | '╴'..='╿')
}

fn is_frame(line: &[char]) -> bool {
    let mut marks = line.iter().filter(|mark| !mark.is_whitespace());
    marks.clone().count() > 2
        && marks.clone().any(|&mark| is_junction(mark))
        && marks.all(|&mark| is_stroke(mark) || is_junction(mark))
}

fn is_heavy(mark: char) -> bool {
    matches!(mark, '━' | '┃' | '═' | '║')
}

/// A drawing of walls in a file that is not read for them. Its cells show only by its lattice.
pub(super) fn unasked(text: &[u8]) -> Option<Drawing> {
    // Every box-drawing character begins with that byte in UTF-8.
    memchr::memchr2(b'+', 0xe2, text)?;
    read(text).ok().filter(|drawing| drawing.has_gap)
}

pub(super) fn read(input: impl Read) -> Result<Drawing, Error> {
    let mut text = String::new();
    Lines::new(input).into_rest().take(MOST_BYTES + 1).read_to_string(&mut text).map_err(|error| Error::io(&error))?;
    if text.len() as u64 > MOST_BYTES {
        return Err(Error::limit("a file with walls is at most 64 MiB"));
    }
    let mut lines =
        Vec::from_iter(text.replace("\r\n", "\n").split(['\n', '\r']).map(|line| Vec::from_iter(line.chars())));
    let frame = lines.iter().position(|line| is_frame(line)).zip(lines.iter().rposition(|line| is_frame(line)));
    let Some((top, bottom)) = frame.filter(|(top, bottom)| top < bottom) else {
        return match text.contains(BARS) {
            true => {
                Err(Error::unreadable("walls are read from a grid with a frame above and below, such as +---+---+"))
            }
            false => Ok(Drawing { text, size: None, walls: Vec::new(), has_gap: false }),
        };
    };
    let width = lines[top..=bottom].iter().map(Vec::len).max().unwrap_or(0);
    if width.saturating_mul(bottom - top) > MOST_PLACES_PER_BYTE * text.len() {
        let problem = "most lines below are far shorter than the grid is wide; draw each from side to side";
        return Err(Error::unreadable(format!("line {}: {problem}", top + 1)));
    }
    let lattice = Lattice::of(&lines, top..=bottom)?;
    let walls = lattice.walls(&lines)?;
    let span = lattice.xs[0]..lattice.xs[lattice.xs.len() - 1];
    let has_gap = lattice.ys.iter().any(|&y| lines[y].get(span.clone()).is_some_and(|rule| rule.contains(&' ')));
    lattice.draw(&mut lines);
    let text = Vec::from_iter(lines.iter().map(String::from_iter)).join("\n");
    Ok(Drawing {
        text,
        size: Some(Size::new(lattice.ys.len() as u32 - 1, lattice.xs.len() as u32 - 1)?),
        walls,
        has_gap,
    })
}

/// The lines of the text that are rules, and the columns that are bars.
struct Lattice {
    ys: Vec<usize>,
    xs: Vec<usize>,
}

/// The places, or the evenly spaced ones that they are among.
fn evenly(places: Vec<usize>, is_complete: bool, widest: usize) -> Option<Vec<usize>> {
    let [first, .., last] = places[..] else { return None };
    let pitch = places.iter().fold(0, |pitch, place| (place - first).gcd(&pitch));
    if is_complete {
        Some(places)
    } else {
        (2..=widest).contains(&pitch).then(|| (first..=last).step_by(pitch).collect())
    }
}

impl Lattice {
    fn of(lines: &[Vec<char>], frame: RangeInclusive<usize>) -> Result<Self, Error> {
        let is_rule = |&y: &usize| lines[y].iter().any(|&mark| is_junction(mark));
        let ys = Vec::from_iter(frame.clone().filter(is_rule));
        let is_upright = |mark: char| is_junction(mark) || BARS.contains(&mark);
        let mut xs =
            Vec::from_iter(frame.clone().flat_map(|y| (0..lines[y].len()).filter(move |&x| is_upright(lines[y][x]))));
        xs.sort_unstable();
        xs.dedup();
        let is_complete = ys.len() > 2
            && ys.iter().all(|&y| xs.iter().all(|&x| lines[y].get(x).is_some_and(|&mark| is_junction(mark))));
        let lattice = evenly(ys, is_complete, TALLEST_BARE_CELL).zip(evenly(xs, is_complete, WIDEST_BARE_CELL));
        let lattice = lattice.map(|(ys, xs)| Self { ys, xs });
        lattice.filter(|lattice| is_complete || !lattice.may_be_finer(lines)).ok_or_else(|| {
            let problem = "the bars and rules below do not line up as cells; put a + at each corner of every cell";
            Error::unreadable(format!("line {}: {problem}", frame.start() + 1))
        })
    }

    /// Whether its cells may be two narrow ones each, since all that is written keeps clear of their middles.
    fn may_be_finer(&self, lines: &[Vec<char>]) -> bool {
        let rows = self.ys.windows(2).flat_map(|ys| &lines[ys[0] + 1..ys[1]]);
        let is_written = |x: usize| rows.clone().any(|row| row.get(x).is_some_and(|&mark| mark != ' '));
        self.xs[1] - self.xs[0] == 4
            && !self.xs[1..].iter().any(|&x| is_written(x - 2))
            && self.xs[1..].iter().any(|&x| is_written(x - 1) || is_written(x - 3))
    }

    fn walls(&self, lines: &[Vec<char>]) -> Result<Vec<[Cell; 2]>, Error> {
        let mark = |y: usize, x: usize| lines[y].get(x).copied().unwrap_or(' ');
        // Each pair of cells that touch, with what is drawn between them.
        let mut rules = Vec::new();
        for ((row, ys), (col, xs)) in
            (0..).zip(self.ys.windows(2)).flat_map(|ys| (0..).zip(self.xs.windows(2)).map(move |xs| (ys, xs)))
        {
            let above = Vec::from_iter((xs[0] + 1..xs[1]).map(|x| (ys[0], x)));
            let left = Vec::from_iter((ys[0] + 1..ys[1]).map(|y| (y, xs[0])));
            for (places, other) in [
                (above, u32::checked_sub(row, 1).map(|row| (row, col))),
                (left, u32::checked_sub(col, 1).map(|col| (row, col))),
            ] {
                let is_drawn = |&(y, x): &(usize, usize)| is_stroke(mark(y, x)) || BARS.contains(&mark(y, x));
                if let Some(&(y, x)) = places.iter().find(|&place| !is_drawn(place) && mark(place.0, place.1) != ' ') {
                    let problem = "this stands between two cells, where only a wall or a blank can";
                    return Err(Error::unreadable(format!("line {}, column {}: {problem}", y + 1, x + 1)));
                }
                let drawn = places.iter().copied().find(is_drawn).map(|(y, x)| mark(y, x));
                rules.extend(other.map(|other| ([other.into(), Cell::new(row, col)], drawn)));
            }
        }
        // On a full grid of thin lines, the walls are the heavy ones.
        let is_thin_grid = rules.iter().all(|(_, drawn)| drawn.is_some())
            && rules.iter().any(|(_, drawn)| !drawn.is_some_and(is_heavy))
            && lines.iter().flatten().copied().any(is_heavy);
        rules.retain(|(_, drawn)| drawn.is_some_and(|mark| !is_thin_grid || is_heavy(mark)));
        Ok(rules.into_iter().map(|(wall, _)| wall).collect())
    }

    fn draw(&self, lines: &mut [Vec<char>]) {
        let [left, right] = [self.xs[0], self.xs[self.xs.len() - 1]];
        for (y, line) in lines.iter_mut().enumerate().take(self.ys[self.ys.len() - 1] + 1).skip(self.ys[0]) {
            let is_rule = self.ys.binary_search(&y).is_ok();
            line.resize(line.len().max(right + 1), ' ');
            if is_rule {
                line[left..right].fill('-');
            }
            self.xs.iter().for_each(|&x| line[x] = if is_rule { '+' } else { '|' });
        }
    }
}
