//! Antennas by frequency, their lines, and the antinodes.

use super::board::Sheet;
use super::colour::{self, INK, PAPER, SQUARES};
use super::{Format, pixels};
use crate::antinodes::{Antennas, Rule};
use crate::{Cell, Error};

/// With more pairs than this, their lines would hide everything else.
const MOST_LINES: u64 = 2000;

/// Draws the antennas, and the `antinodes` that [`Antennas::antinodes`] gives for the `rule`.
///
/// # Errors
/// For GIF, and if the board is too large for the format.
pub fn antinodes(
    antennas: &Antennas,
    rule: Rule,
    antinodes: impl Iterator<Item = Cell>,
    format: Format,
) -> Result<Vec<u8>, Error> {
    let size = antennas.size();
    let mut antinodes = antinodes.filter(|&cell| size.contains(cell)).peekable();
    let groups = || antennas.groups().enumerate();
    let kinds =
        || groups().flat_map(|(kind, group)| group.iter().map(move |&(frequency, cell)| (cell, kind, frequency)));
    if format.require_still()?.needs_pixels(size, "list the cells instead".into())? {
        let palette: Vec<_> = [PAPER, INK].into_iter().chain((0..6).map(colour::kind)).collect();
        let mut masts: Vec<_> = kinds().collect();
        masts.sort_unstable();
        let mut masts = masts.into_iter().peekable();
        return pixels::encode(size, &palette, |row, pixels| {
            pixels.fill(0);
            while let Some(cell) = antinodes.next_if(|cell| cell.row <= row) {
                pixels[cell.col as usize] = 1;
            }
            while let Some((cell, kind, _)) = masts.next_if(|mast| mast.0.row == row) {
                pixels[cell.col as usize] = 2 + (kind % 6) as u8;
            }
        });
    }

    let antinodes: Vec<Cell> = antinodes.collect();
    let caption =
        format!("● antennas: {}   □ antinodes by the {rule} rule: {}", antennas.iter().len(), antinodes.len());
    let mut sheet = Sheet::new(size, 960.0, 6.0, vec![caption]);
    let unit = sheet.unit;
    sheet.chequer(1);
    let rim = (0.04 * unit).max(1.0);
    for &cell in &antinodes {
        sheet.scene.square(sheet.centre(cell), 0.44 * unit, colour::FAINT_INK);
        sheet.scene.square(sheet.centre(cell), 0.44 * unit - rim, colour::mix(SQUARES[1], INK, 0.16));
    }
    let fade = if antennas.pair_count() > 60 { 0.45 } else { 0.1 };
    for (kind, group) in groups().filter(|_| antennas.pair_count() <= MOST_LINES) {
        for (a, b) in group.iter().enumerate().flat_map(|(index, a)| group[..index].iter().map(|b| (a.1, b.1))) {
            let (down, right) = a.offset_to(b);
            let beyond = if rule.runs_to_the_edge() {
                i64::from(size.rows().max(size.cols())) / down.abs().max(right.abs()) + 1
            } else {
                1
            };
            let ends = [-beyond, beyond + 1]
                .map(|times| sheet.spot((i64::from(a.row) + times * down, i64::from(a.col) + times * right)));
            sheet.scene.line(ends, (0.035 * unit).max(0.7), colour::mix(colour::kind(kind), SQUARES[0], fade));
        }
    }
    for &cell in &antinodes {
        sheet.scene.disc(sheet.centre(cell), 0.08 * unit, INK);
    }
    for (cell, kind, frequency) in kinds() {
        sheet.scene.disc(sheet.centre(cell), 0.38 * unit, colour::kind(kind));
        if unit >= 12.0 {
            sheet.scene.text(sheet.centre(cell), 0.52 * unit, frequency, colour::text_on(colour::kind(kind)));
        }
    }
    sheet.frame();
    format.encode(&sheet.scene)
}
