//! `gridleap spiral walk`.

use std::io::Write;
use std::path::PathBuf;

use gridleap::spiral::Turn;
use gridleap::{Control, Piece, UndecidedKind, draw};

use super::Convention;
use crate::failure::{Failure, Result, usage};
use crate::format::Format;
use crate::output::Output;
use crate::{args, progress};

const FORMATS: [Format; 6] = [Format::Text, Format::Csv, Format::Json, Format::Svg, Format::Png, Format::Pdf];
const MOST_STEPS: u64 = 100_000_000;
/// The cell, its point in the picture, and its share of the outline.
const BYTES_PER_DRAWN_CELL: u64 = 64;

#[derive(clap::Args)]
#[group(id = "spiral-walk")]
pub struct Args {
    #[arg(long, help = args::PIECE_HELP, default_value = "knight", value_parser = args::named::<Piece>)]
    piece: Piece,
    /// Give up, with exit 3, if the piece is still free after this many cells; at most 1e8
    #[arg(long, value_name = "N", default_value = "1000000", value_parser = args::unsigned)]
    max_steps: u64,
    #[command(flatten)]
    convention: Convention,
    /// How to write the walk [default: text, or by the extension of -o]
    #[arg(long, value_parser = Format::among(&FORMATS))]
    format: Option<Format>,
    /// Write to this file; .svg, .png and .pdf are pictures
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result {
    let output = Output::new(args.output.as_deref(), args.format, &FORMATS)?;
    let most = match output.picture() {
        Some(draw::Format::Svg | draw::Format::Pdf) => MOST_STEPS / 100,
        Some(_) => MOST_STEPS / 10,
        None => MOST_STEPS,
    };
    let limit = args.max_steps as usize;
    let advice = if args.max_steps < most { "; try a larger --max-steps" } else { "" };
    if !(1..=most).contains(&args.max_steps) {
        return usage(format!("here --max-steps is from 1 to {most}, not {}", args.max_steps));
    }
    let first = if output.picture().is_some() { args.convention.drawn_from()? } else { 0 };
    let offset = args.convention.offset()?;
    let mut walk = args.convention.indices(Turn::Left)?.first_number(first).walk(&args.piece)?;
    let still_free = Failure::Undecided {
        kind: UndecidedKind::Steps,
        message: format!("the piece is not trapped after {limit} cells, and may never be{advice}"),
    };
    if output.is(Format::Json) {
        // There is one object, so how the walk ends must be known before it begins.
        return output.write(|out| {
            if progress::showing("walking", &Control::new(), || walk.clone().nth(limit).is_some()) {
                return Err(still_free);
            }
            Ok(super::lookup::json_points(
                out,
                walk.map(|(index, point)| [offset + i128::from(index), point.x.into(), point.y.into()]),
            )?)
        });
    }
    // The cells so far are worth having even if the walk goes on.
    output.write(|out| {
        let Some(format) = output.picture() else {
            for (index, _) in walk.by_ref().take(limit) {
                writeln!(out, "{}", offset + i128::from(index))?;
            }
            return Ok(());
        };
        let picture = progress::showing("drawing", &Control::new(), || {
            gridleap_host::require_memory(BYTES_PER_DRAWN_CELL * walk.clone().take(limit).count() as u64)?;
            draw::walk(&walk.by_ref().take(limit).collect::<Vec<_>>(), format)
        })?;
        Ok(out.write_all(&picture)?)
    })?;
    if walk.next().is_some() { Err(still_free) } else { Ok(()) }
}
