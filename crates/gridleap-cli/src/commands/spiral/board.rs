//! `gridleap spiral grid` and `gridleap spiral order`.

use std::io::Write;
use std::path::PathBuf;

use gridleap::spiral::Turn;
use gridleap::{Size, draw};

use super::Convention;
use crate::failure::Result;
use crate::format::Format;
use crate::output::Output;
use crate::{args, print};

const FORMATS: [Format; 6] = [Format::Text, Format::Csv, Format::Json, Format::Svg, Format::Png, Format::Pdf];

#[derive(clap::Args)]
#[group(id = "spiral-board")]
pub struct Args {
    /// The board: 8 for a square, or ROWSxCOLS
    #[arg(value_name = "BOARD", value_parser = args::named::<Size>)]
    size: Size,
    /// Go outward from this cell, passing over what is off the board [default: the middle]
    #[arg(long, alias = "center", value_name = "CELL", conflicts_with = "inward")]
    centre: Option<String>,
    /// Go inward from the corner that --first and --turn imply
    #[arg(long)]
    inward: bool,
    #[command(flatten)]
    convention: Convention,
    /// How to write the board [default: text, or by the extension of -o]
    #[arg(long, value_parser = Format::among(&FORMATS))]
    format: Option<Format>,
    /// Write to this file; .svg, .png and .pdf are pictures
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args, as_grid: bool) -> Result {
    let output = Output::new(args.output.as_deref(), args.format, &FORMATS)?;
    let first = if output.picture().is_some() { args.convention.drawn_from()? } else { 0 };
    let spiral = args.convention.indices(if args.inward { Turn::Right } else { Turn::Left })?.first_number(first);
    let centre = args.centre.as_ref().map(|centre| args.size.parse_cell(centre)).transpose()?;
    let order = if args.inward { spiral.inward(args.size)? } else { spiral.outward(args.size, centre)? };
    if let Some(format) = output.picture() {
        // A byte to a cell. A board past the limit on pictures is refused for that.
        gridleap_host::require_memory(args.size.area().min(1 << 28))?;
        return output.write(|out| Ok(out.write_all(&draw::spiral(&order, format)?)?));
    }
    print::require_printable(args.size, "look single cells up with spiral cell or spiral number")?;
    let offset = args.convention.offset()?;
    output.write(|out| {
        if !as_grid {
            return Ok(print::cells(out, &output, order.cells())?);
        }
        let width = [offset, offset + i128::from(args.size.area() - 1)].map(|end| end.to_string().len());
        Ok(print::grid(out, &output, args.size, width[0].max(width[1]), |cell| {
            Some(offset + i128::from(order.number_at(cell)?))
        })?)
    })
}
