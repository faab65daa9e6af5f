//! Cells between bars. Rules may show where a row of tall cells ends, or where a bar is left out.
//!
//! ```text
//! +---+---+      | 1 | 4 |      2| 1  4 |
//! | 1     |      |---|---|      1| 2  3 |
//! +---+---+      | 2 | 3 |         a  b
//! ```

use super::aligned;
use super::drawing::{Band, Drawn, bands, lattice, sort_lines};
use crate::files::read::table::{Line, Table};
use crate::files::read::walls::Weight;
use crate::files::read::{labels, marks};
use crate::{Cell, Error};

pub(super) fn cut(lines: &[Line], table: &mut Table) -> Result<(), Error> {
    let lines = sort_lines(lines, table)?;
    let Some(first) = lines.iter().position(Drawn::is_row) else { return Ok(()) };
    let last = lines.iter().rposition(Drawn::is_row).unwrap_or(first);
    let start = first - usize::from(first > 0 && lines[first - 1].is_rule);
    let end = last + 1 + usize::from(lines.get(last + 1).is_some_and(|line| line.is_rule));
    let grid = &lines[start..end];
    if let Some(pair) = grid.windows(2).find(|pair| !pair[1].is_row() && (pair[0].is_rule || !pair[1].is_rule)) {
        return Err(pair[1].error("this stands between rows with bars; if there are two grids, give one"));
    }
    cut_grid(grid, table)?;

    let width = table.rows(0..1).next().map_or(0, |row| row.fields.len());
    for line in lines[..start].iter().chain(&lines[end..]).filter(|line| !line.is_rule) {
        if !labels::is_run(marks::tokens(line.text)) || marks::tokens(line.text).count() != width {
            return Err(line.error("this stands outside the frame, and is not a label for each column"));
        }
    }
    Ok(())
}

/// Whether the first bar of each row is the frame, and whether the last is. What lies beyond may be labels.
fn framed_sides(grid: &[Drawn], bands: &[Band]) -> Result<[bool; 2], Error> {
    let is_bare = [0, 1].map(|side| bands.iter().all(|band| band.line.margins()[side].is_empty()));
    let first = bands[0].line;
    let has_empty_cells = || bands.iter().any(|band| band.line.insides().any(|inside| inside.trim().is_empty()));
    let is_framed = match grid.iter().find_map(Drawn::closed_ends) {
        Some(ends) => ends,
        None if is_bare[0] && first.posts()[0] > 1 && has_empty_cells() => {
            return Err(
                first.error("the outer bars may be a frame, or have empty cells beside them; mark those with .")
            );
        }
        None => [is_bare == [true; 2]; 2],
    };
    require_labels_outside(bands, is_framed)?;
    Ok(is_framed)
}

/// What stands beyond the frame on either side is nothing, or a run of labels.
fn require_labels_outside(bands: &[Band], is_framed: [bool; 2]) -> Result<(), Error> {
    for side in (0..2).filter(|&side| is_framed[side]) {
        let lines = Vec::from_iter(bands.iter().map(|band| band.line).filter(|line| !line.margins()[side].is_empty()));
        // The first row may be the labels of the columns.
        let are_labels =
            lines.len() + 1 >= bands.len() && labels::is_run(lines.iter().map(|line| line.margins()[side]));
        if let Some(line) = lines.first().filter(|_| !are_labels) {
            return Err(line.error("what stands outside the frame is not a label for each row"));
        }
    }
    Ok(())
}

/// Whether the rows have no bars but a frame, or a part of one: `3 | 1 4 7` or `|..#|`.
fn has_frame_alone(bands: &[Band]) -> bool {
    let bars = bands[0].line.posts().len();
    let is_row = |band: &Band| {
        let is_closed = bars == 2 && band.line.margins()[1].is_empty();
        marks::tokens(band.line.after_first_bar()).count() > 1 || is_closed && band.line.after_first_bar().len() > 2
    };
    bars <= 2 && bands.iter().all(|band| band.line.posts().len() == bars) && bands.iter().any(is_row)
}

fn cut_grid(grid: &[Drawn], table: &mut Table) -> Result<(), Error> {
    let bands = bands(grid)?;
    let lattice = lattice(grid, &bands)?;
    let is_open_table =
        grid.iter().find_map(Drawn::closed_ends) == Some([false; 2]) && bands[0].line.posts().len() == 2;
    if lattice.is_none() && has_frame_alone(&bands) && !is_open_table {
        require_labels_outside(&bands, [true, bands[0].line.posts().len() == 2])?;
        return cut_inside_frame(&bands, table);
    }
    let is_framed = framed_sides(grid, &bands)?;
    // A lone rule under the first row only sets off a header.
    let rules_off_rows = bands.iter().skip(2).any(|band| band.rule.is_some());
    for (row, Band { line, rule }) in (0..).zip(&bands) {
        let posts = lattice.clone().unwrap_or_else(|| line.posts());
        for place in usize::from(is_framed[0])..posts.len() + usize::from(!is_framed[1]) {
            let start = if place == 0 { 0 } else { posts[place - 1] + 1 };
            let end = posts.get(place).copied().unwrap_or(line.marks.len());
            if start == end && line.text.contains("| ") && (1..posts.len()).contains(&place) {
                return Err(line.error("two bars together may be one rule, or have a cell between them; use one bar"));
            }
            let cell = Cell::new(row, table.open_width() as u32);
            table.push(&String::from_iter(line.stretch(start..end)));
            if cell.col > 0 {
                table.rules.push(([Cell::new(row, cell.col - 1), cell], Weight::of(line.stretch(start - 1..start))));
            }
            if row > 0 && (rule.is_some() || rules_off_rows) {
                let weight = rule.map_or(Weight::None, |rule| rule.weight_over(start..end, lattice.is_some()));
                table.rules.push(([Cell::new(row - 1, cell.col), cell], weight));
            }
        }
        table.end_row(line.number);
    }
    Ok(())
}

/// Rows with no bars but the frame: with blanks between their cells, or a character to a cell.
fn cut_inside_frame(bands: &[Band], table: &mut Table) -> Result<(), Error> {
    let inside = |band: &Band| (band.line.number, band.line.after_first_bar().to_owned());
    let rows = Vec::from_iter(bands.iter().map(inside));
    if let Some(empty) = rows.iter().position(|(_, text)| text.trim().is_empty()) {
        return Err(bands[empty].line.error("this shows no cells; put a + at each corner of every cell, or mark them"));
    }
    aligned::require_no_blank_cells(&rows)?;
    let is_solid =
        rows.iter().all(|(_, text)| !text.trim().contains(' ') && text.trim().len() == rows[0].1.trim().len());
    for (number, text) in &rows {
        match text.trim() {
            text if is_solid => table.push_characters(text),
            text => text.split_whitespace().for_each(|field| table.push(field)),
        }
        table.end_row(*number);
    }
    Ok(())
}
