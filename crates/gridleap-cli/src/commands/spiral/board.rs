//! `gridleap spiral grid` and `gridleap spiral order`.

use std::io::Write;
use std::path::PathBuf;

use gridleap::spiral::{Numbering, Turn};
use gridleap::text::Form;
use gridleap::{Board, Cell, Size, draw};

use super::Convention;
use crate::failure::{Result, note, usage};
use crate::format::Format;
use crate::marks::Marks;
use crate::output::Output;
use crate::{args, input, print, words};

const FORMATS: [Format; 6] = [Format::Text, Format::Csv, Format::Json, Format::Svg, Format::Png, Format::Pdf];

#[derive(clap::Args)]
#[group(id = "spiral-board")]
pub struct Args {
    /// The board: 8 for a square, or ROWSxCOLS
    #[arg(value_name = "BOARD", value_parser = args::named::<Size>, required_unless_present = "board")]
    size: Option<Size>,
    /// A board from a file, or - for standard input. Its holes are passed over, and do not move the centre
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    #[command(flatten)]
    marks: Marks,
    /// Go outward from this cell, passing over what is off the board [default: the middle]
    #[arg(long, alias = "center", value_name = "CELL", conflicts_with = "inward")]
    centre: Option<String>,
    /// Go inward from the corner that --first and --turn imply
    #[arg(long)]
    inward: bool,
    /// Take the cells by their true distance from the centre, and those that are as near in the spiral's order
    #[arg(long, conflicts_with = "inward")]
    nearest: bool,
    #[command(flatten)]
    convention: Convention,
    /// How to write the board [default: text, or by the extension of -o]
    #[arg(long, value_parser = Format::among(&FORMATS))]
    format: Option<Format>,
    /// Write to this file; .svg, .png and .pdf are pictures
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Args {
    fn board(&self) -> Result<Board> {
        let Some(path) = &self.board else {
            return match self.size {
                Some(size) if !self.marks.are_given() => Ok(Board::new(size)),
                _ => usage("--hole, --free and --labels say how to read a file; give one with --board"),
            };
        };
        // A spiral jumps over walls, and a list has no holes, so neither can be in doubt here.
        let mut reader = self.marks.reader()?.walls(false).form(Form::Grid);
        if let Some(size) = self.size {
            reader = reader.size(size);
        }
        let file = input::read(path, |file| {
            reader.board_file(file).or_else(|error| usage(error.worded(words::wording_of_marks())))
        })?;
        note(&format!("read {file}"));
        Ok(file.board)
    }

    fn numbering(&self, first: u64) -> Result<Numbering> {
        let board = self.board()?;
        let size = board.size();
        let spiral = self.convention.indices(if self.inward { Turn::Right } else { Turn::Left })?.first_number(first);
        let centre = self.centre.as_ref().map(|centre| size.parse_cell(centre)).transpose()?;
        let order = if self.inward { spiral.inward(size)? } else { spiral.outward(size, centre)? };
        let numbering = Numbering::from(order).on(board)?;
        Ok(if self.nearest { numbering.nearest()? } else { numbering })
    }
}

pub fn run(args: &Args, as_grid: bool) -> Result {
    let output = Output::new(args.output.as_deref(), args.format, &FORMATS)?;
    let first = if output.picture().is_some() { args.convention.drawn_from()? } else { 0 };
    let numbering = args.numbering(first)?;
    let size = numbering.size();
    if let Some(format) = output.picture() {
        // A byte to a cell. A board past the limit on pictures is refused for that.
        gridleap_host::require_memory(size.area().min(1 << 28))?;
        let picture = draw::spiral(numbering, format)?;
        return output.write(|out| Ok(out.write_all(&picture)?));
    }
    print::require_printable(size, "look single cells up with spiral cell or spiral number")?;
    let offset = args.convention.offset()?;
    if !as_grid {
        return output.write(|out| Ok(print::cells(out, &output, numbering.cells())?));
    }
    // If one look-up is within the limit, all are.
    numbering.number_at(Cell::default())?;
    let number_at = |cell| Some(offset + i128::from(numbering.number_at(cell).ok()??));
    let width = [offset, offset + i128::from(numbering.cell_count() - 1)].map(|end| end.to_string().len());
    output.write(|out| Ok(print::grid(out, &output, size, width[0].max(width[1]), number_at)?))
}
