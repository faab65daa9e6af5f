//! One puzzle, in black on white for print.

use super::Format;
use super::colour::{Colour, PAPER};
use super::scene::{DIGIT, Scene, Spot};
use super::tiling::{Tiling, inner_holes, outer_sides, way_between};
use super::tour::solution;
use crate::puzzles::{Clues, Puzzle};
use crate::{Board, Cell, Error};

pub(super) const BLACK: Colour = [0; 3];
pub(super) const GREY: Colour = [0x60; 3];
const PATH: Colour = [0x90; 3];
const LIGHT_GREY: Colour = [0xdc; 3];
/// Pixels to a cell, and round the board.
pub(super) const UNIT: f32 = 48.0;
const BORDER: f32 = 4.0;

/// Draws a blank puzzle.
///
/// # Errors
/// For GIF.
pub fn puzzle(puzzle: &Puzzle, format: Format) -> Result<Vec<u8>, Error> {
    format.require_still()?.encode(&scene(puzzle, false))
}

/// Draws a puzzle's solution as a book prints it, with the clues marked. A GIF shows it step by step, as for any
/// [`tour`](super::tour()).
///
/// # Errors
/// If the board is too large for the format.
pub fn answer(puzzle: &Puzzle, format: Format) -> Result<Vec<u8>, Error> {
    if format == Format::Gif {
        return solution(&puzzle.request, &puzzle.solution, None, format);
    }
    format.encode(&scene(puzzle, true))
}

/// The width and the height of its picture.
pub(super) fn extent(puzzle: &Puzzle) -> [f32; 2] {
    Tiling::whole(puzzle.request.board()).extent().map(|cells| cells * UNIT + 2.0 * BORDER)
}

/// The size of its numbers, in cells.
pub(super) fn text_share(puzzle: &Puzzle) -> f32 {
    let highest = match puzzle.kind.clues() {
        Clues::Steps => puzzle.request.board().free_count(),
        Clues::Order => puzzle.clues().len().max(1) as u64,
    };
    let room = if puzzle.kind.clues() == Clues::Steps { 0.76 } else { 0.54 };
    (room / ((highest.ilog10() + 1) as f32 * DIGIT[0])).min(0.46)
}

pub(super) fn scene(puzzle: &Puzzle, shows_answer: bool) -> Scene {
    let board = puzzle.request.board();
    let mut plate = Plate { scene: Scene::new(extent(puzzle)), tiling: Tiling::whole(board), puzzle, board };
    for hole in inner_holes(board, Cell::default(), board.size()) {
        plate.fill(hole, GREY);
    }
    for (_, cell) in puzzle.clues().into_iter().filter(|_| shows_answer && puzzle.kind.clues() == Clues::Steps) {
        plate.fill(cell, LIGHT_GREY);
    }
    plate.lines();
    plate.walls();
    match puzzle.kind.clues() {
        Clues::Order => plate.order(shows_answer),
        Clues::Steps => plate.steps(shows_answer),
    }
    for join in &puzzle.request.rules().joins {
        let is_far = board.sides_between(*join).next().is_none();
        let spots = plate.ends_of(*join);
        plate.scene.join(spots, 0.15 * UNIT, is_far, BLACK);
    }
    plate.scene
}

struct Plate<'a> {
    scene: Scene,
    tiling: Tiling,
    puzzle: &'a Puzzle,
    board: &'a Board,
}

impl Plate<'_> {
    fn centre(&self, cell: Cell) -> Spot {
        self.tiling.centre(Cell::default().offset_to(cell)).map(|cells| BORDER + cells * UNIT)
    }

    /// The middles of two cells; across a seam, the second lies beyond the edge.
    fn ends_of(&self, [a, b]: [Cell; 2]) -> [Spot; 2] {
        let moves = self.puzzle.request.piece().moves().iter().copied();
        let (down, right) = way_between(self.board, moves, [a, b]);
        let beyond = self.tiling.centre((i64::from(a.row) + down, i64::from(a.col) + right));
        [self.centre(a), beyond.map(|cells| BORDER + cells * UNIT)]
    }

    fn fill(&mut self, cell: Cell, colour: Colour) {
        self.scene.polygon(self.tiling.corners(self.centre(cell), UNIT), colour);
    }

    fn lines(&mut self) {
        for cell in self.board.cells() {
            self.scene.line(self.tiling.corners(self.centre(cell), UNIT), 1.0, BLACK);
        }
        for cell in self.board.cells() {
            for way in outer_sides(self.board, cell) {
                self.scene.line(self.tiling.side(self.centre(cell), UNIT, way), 3.5, BLACK);
            }
        }
    }

    fn walls(&mut self) {
        for (cell, way) in self.board.walls().flat_map(|wall| self.board.sides_between(wall)) {
            self.scene.line(self.tiling.side(self.centre(cell), UNIT, way), 7.0, BLACK);
        }
        for wall in self.board.far_walls() {
            let [from, to] = wall.map(|cell| self.centre(cell));
            self.scene.curve([from, from, to], 1.5, true, GREY);
        }
    }

    /// One bold line, which is broken only where it crosses a seam.
    fn path(&mut self) {
        let mut path = Vec::from_iter(self.puzzle.solution.cells(..));
        path.extend(path.first().copied().filter(|_| self.puzzle.request.is_closed()));
        let mut lines = vec![vec![self.centre(path[0])]];
        for pair in path.windows(2) {
            let [_, reached] = self.ends_of([pair[0], pair[1]]);
            lines.last_mut().expect("there is a first line").push(reached);
            if reached != self.centre(pair[1]) {
                let [to, from] = self.ends_of([pair[1], pair[0]]);
                lines.push(vec![from, to]);
            }
        }
        let width = if self.puzzle.request.piece().reach() == 1 { 0.4 } else { 0.08 };
        for line in lines {
            self.scene.line(line, width * UNIT, PATH);
        }
    }

    fn order(&mut self, shows_answer: bool) {
        if shows_answer {
            self.path();
        }
        for (number, cell) in self.puzzle.clues() {
            self.scene.disc(self.centre(cell), 0.36 * UNIT, BLACK);
            self.scene.text(self.centre(cell), text_share(self.puzzle) * UNIT, number, PAPER);
        }
    }

    fn steps(&mut self, shows_answer: bool) {
        let (puzzle, highest) = (self.puzzle, self.board.free_count());
        let steps = if shows_answer { (1..).zip(puzzle.solution.cells(..)).collect() } else { puzzle.clues() };
        for (step, cell) in steps {
            let mut size = text_share(puzzle) * UNIT;
            if step == 1 || step == highest {
                self.scene.ring(self.centre(cell), 0.42 * UNIT, 1.8, BLACK);
                size = size.min(0.68 * UNIT / ((step.ilog10() + 1) as f32 * DIGIT[0]));
            }
            self.scene.text(self.centre(cell), size, step, BLACK);
        }
        for (turn, &cell) in (1..).zip(&puzzle.request.rules().via) {
            self.scene.text(self.centre(cell).map(|middle| middle - 0.33 * UNIT), 0.22 * UNIT, turn, BLACK);
        }
    }
}
