//! The steps of a window, row by row: aligned, as CSV, as JSON or as a NumPy file.

use std::io::{self, Write};

use npyz::{DType, WriteOptions, WriterBuilder};

use super::{Buffer, Format, PIECE, digits, pipeline};
use crate::engine::layout::Word;
use crate::tours::Tour;
use crate::{Cell, Control, Size};

pub(super) fn write(
    tour: &Tour,
    corner: Cell,
    window: Size,
    format: Format,
    out: &mut (impl Write + Send),
    control: &Control,
) -> io::Result<()> {
    let narrow = tour.step_count() <= u32::MAX.into();
    match format {
        Format::Npy => npy_header(window, if narrow { "<u4" } else { "<u8" }, out)?,
        Format::Json => {
            write!(out, r#""corner":[{},{}],"grid":[["#, u64::from(corner.row) + 1, u64::from(corner.col) + 1)?
        }
        _ => {}
    }
    let grid = Grid { tour, corner, window, format };
    let pieces = window.area().div_ceil(PIECE);
    if narrow {
        pipeline::write(pieces, out, control, |piece, steps, buffer| grid.piece::<u32>(piece, steps, buffer))?;
    } else {
        pipeline::write(pieces, out, control, |piece, steps, buffer| grid.piece::<u64>(piece, steps, buffer))?;
    }
    out.write_all(match format {
        Format::Npy => b"",
        Format::Json => b"]]}\n",
        _ => b"\n",
    })
}

fn npy_header(size: Size, dtype: &str, out: &mut impl Write) -> io::Result<()> {
    let dtype = DType::new_scalar(dtype.parse().map_err(io::Error::other)?);
    let shape = [size.rows().into(), size.cols().into()];
    WriteOptions::new_header_only().dtype(dtype).shape(&shape).writer(out).write_header_only().map(drop)
}

struct Grid<'a> {
    tour: &'a Tour,
    corner: Cell,
    window: Size,
    format: Format,
}

impl Grid<'_> {
    /// Each step goes with the separator before it; returns the length of the very first, to be left out.
    fn piece<T: Word>(&self, piece: u64, steps: &mut Vec<T>, out: &mut Buffer) -> usize {
        let first = piece * PIECE;
        let cols = u64::from(self.window.cols());
        steps.resize(PIECE.min(self.window.area() - first) as usize, T::default());
        self.fill(first, steps);
        let before_row = ((cols - first % cols) % cols) as usize;
        let stride = cols as usize;
        let mut row_starts = (before_row..steps.len()).step_by(stride).peekable();
        let between_rows = if self.format == Format::Json { "],[" } else { "\n" };
        let first_separator = if piece == 0 { between_rows.len() } else { 0 };
        match self.format {
            Format::Npy => {
                out.append(size_of_val(&steps[..]), |cursor| {
                    steps.iter().for_each(|&step| _ = cursor.bytes(&step.into().to_le_bytes()[..size_of::<T>()]))
                });
                0
            }
            Format::Grid => {
                let field = self.tour.step_count().ilog10() as usize + 2;
                let fields = out.extend(steps.len() * field);
                digits::right_aligned(steps, field, fields);
                row_starts.for_each(|start| fields[start * field] = b'\n');
                first_separator
            }
            _ => {
                // Twenty digits, two quotes and a separator.
                out.append(25 * steps.len(), |cursor| {
                    for (index, &step) in steps.iter().enumerate() {
                        _ = if row_starts.next_if_eq(&index).is_some() {
                            cursor.text(between_rows)
                        } else {
                            cursor.text(",")
                        };
                        _ = match (step.into(), self.format) {
                            (0, Format::Json) => cursor.text("null"),
                            (step, Format::Json) => cursor.text("\"").number(step).text("\""),
                            (0, _) => cursor.text("#"),
                            (step, _) => cursor.number(step),
                        };
                    }
                });
                first_separator
            }
        }
    }

    /// The steps of the window in reading order, from the one at this index.
    fn fill<T: Word>(&self, mut index: u64, mut steps: &mut [T]) {
        let cols = self.window.cols() as usize;
        while !steps.is_empty() {
            let row = index / cols as u64;
            let col = (index % cols as u64) as usize;
            let width = steps.len().min(cols - col);
            let (part, rest) = steps.split_at_mut(if width == cols { steps.len() / cols * cols } else { width });
            let corner = Cell::new(self.corner.row + row as u32, self.corner.col + col as u32);
            self.tour.layout.fill_rows(corner, width, part);
            (index, steps) = (index + part.len() as u64, rest);
        }
    }
}
