//! One puzzle, in black on white for print.

use super::Format;
use super::board::side_of;
use super::colour::{Colour, PAPER};
use super::scene::{DIGIT, Scene, Spot};
use super::tour::solution;
use crate::puzzles::{Clues, Puzzle};
use crate::{Board, Cell, Error};

pub(super) const BLACK: Colour = [0; 3];
const GREY: Colour = [0x70; 3];
const LIGHT_GREY: Colour = [0xd8; 3];
/// Pixels to a cell, and round the board.
pub(super) const UNIT: f32 = 48.0;
pub(super) const BORDER: f32 = 4.0;

/// Draws a blank puzzle.
///
/// # Errors
/// For GIF.
pub fn puzzle(puzzle: &Puzzle, format: Format) -> Result<Vec<u8>, Error> {
    format.require_still()?.encode(&scene(puzzle, false))
}

/// Draws a puzzle's solution as a [`tour`](super::tour()), with the clues marked.
///
/// # Errors
/// If the board is too large for the format.
pub fn answer(puzzle: &Puzzle, format: Format) -> Result<Vec<u8>, Error> {
    solution(&puzzle.request, &puzzle.solution, None, format)
}

pub(super) fn scene(puzzle: &Puzzle, shows_answer: bool) -> Scene {
    let board = puzzle.request.board();
    let mut scene = Scene::new(extent(board).map(|length| length + 2.0 * BORDER));
    for hole in board.holes() {
        scene.square(centre(hole), UNIT / 2.0, BLACK);
    }
    for (_, cell) in board.given_steps().filter(|_| shows_answer) {
        scene.square(centre(cell), UNIT / 2.0, LIGHT_GREY);
    }
    lines(&mut scene, board);
    walls(&mut scene, board);
    match puzzle.kind.clues() {
        Clues::Order => zip_marks(&mut scene, puzzle, shows_answer),
        Clues::Steps => steps(&mut scene, puzzle, shows_answer),
    }
    scene
}

fn extent(board: &Board) -> [f32; 2] {
    [board.size().cols(), board.size().rows()].map(|lines| lines as f32 * UNIT)
}

fn centre(cell: Cell) -> Spot {
    [cell.col, cell.row].map(|line| BORDER + (line as f32 + 0.5) * UNIT)
}

fn lines(scene: &mut Scene, board: &Board) {
    let size = board.size();
    let [width, height] = extent(board);
    // An edge that meets the opposite one is no frame.
    let [is_top_framed, is_side_framed] = board.periods().map(|period| period.is_none());
    let width_of = |is_frame: bool| if is_frame { 3.5 } else { 1.0 };
    for row in 0..=size.rows() {
        let y = BORDER + row as f32 * UNIT;
        scene.line([[BORDER, y], [BORDER + width, y]], width_of(is_top_framed && row % size.rows() == 0), BLACK);
    }
    for col in 0..=size.cols() {
        let x = BORDER + col as f32 * UNIT;
        scene.line([[x, BORDER], [x, BORDER + height]], width_of(is_side_framed && col % size.cols() == 0), BLACK);
    }
}

fn walls(scene: &mut Scene, board: &Board) {
    for (cell, side) in board.walls().flat_map(|wall| board.sides_between(wall)) {
        scene.line(side_of(centre(cell), UNIT, side), 7.0, BLACK);
    }
    for wall in board.far_walls() {
        let [from, to] = wall.map(centre);
        scene.curve([from, from, to], 1.5, true, GREY);
    }
}

fn zip_marks(scene: &mut Scene, puzzle: &Puzzle, shows_answer: bool) {
    let path = Vec::from_iter(puzzle.solution.cells(..));
    for pair in path.windows(2).filter(|pair| shows_answer && puzzle.request.piece().joins(pair[0], pair[1])) {
        scene.line([centre(pair[0]), centre(pair[1])], 0.2 * UNIT, GREY);
    }
    for (number, cell) in puzzle.clues() {
        scene.disc(centre(cell), 0.34 * UNIT, BLACK);
        scene.text(centre(cell), 0.36 * UNIT, number, PAPER);
    }
}

fn steps(scene: &mut Scene, puzzle: &Puzzle, shows_answer: bool) {
    let digits = puzzle.request.board().free_count().ilog10() + 1;
    let text_size = (0.78 * UNIT / (digits as f32 * DIGIT[0])).min(0.46 * UNIT);
    let steps = if shows_answer { (1..).zip(puzzle.solution.cells(..)).collect() } else { puzzle.clues() };
    for (step, cell) in steps {
        scene.text(centre(cell), text_size, step, BLACK);
    }
}
