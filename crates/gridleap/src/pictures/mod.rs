//! Pictures. Each subject is laid out as a `scene`, which `svg`, `raster`, `pdf` or `animation` encodes.

mod animation;
mod antinodes;
mod board;
mod book;
mod colour;
mod deduction;
mod line;
mod overview;
mod paper;
mod pdf;
mod pixels;
mod puzzle;
mod raster;
mod reason;
mod scene;
mod spiral;
mod splicing;
mod stage;
mod steps;
mod svg;
mod tiling;
mod tour;
mod trace;
mod typeset;
mod worked;

pub use antinodes::antinodes;
pub use book::{Book, booklet};
pub use line::line;
pub use paper::Paper;
pub use puzzle::{answer, puzzle};
pub use reason::{reason, reason_in};
pub use spiral::{spiral, ulam, walk};
pub use tour::{path, solution, tour};
pub use trace::trace;
pub use worked::worked_solution;

use crate::message::{Message, message};
use crate::names::named;
use crate::{Error, Size};

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Lines and text that scale.
    Svg,
    /// Pixels.
    Png,
    /// An animation of a tour.
    Gif,
    /// One page, in vectors.
    Pdf,
}

named!(Format, "picture format": Svg "svg", Png "png", Gif "gif", Pdf "pdf");

impl Format {
    /// The most cells, and the longest side, at which each leap is drawn.
    fn largest_in_detail(self) -> (u64, u32) {
        match self {
            Self::Svg | Self::Pdf => (250_000, 5000),
            Self::Png => (40_000, 1000),
            Self::Gif => (10_000, 200),
        }
    }

    /// Refuses a board that is too large; else says whether its cells are just squares of pixels.
    fn needs_pixels(self, size: Size, way_out: Message) -> Result<bool, Error> {
        let ((cells, side), other) = match self {
            Self::Png => ((1 << 28, 1_000_000), ""),
            _ => (self.largest_in_detail(), "; a PNG takes more"),
        };
        if fits(size, (cells, side)) {
            return Ok(!fits(size, self.largest_in_detail()));
        }
        let too_large =
            message!("{size} is too large to draw as {self}, whose limit is {cells} cells and {side} on a side{other}");
        Err(Error::limit(too_large.advising(way_out)))
    }

    /// Refuses a board that is too large for each leap to be drawn.
    fn require_detail(self, size: Size) -> Result<(), Error> {
        let (cells, side) = self.largest_in_detail();
        if fits(size, (cells, side)) {
            return Ok(());
        }
        let limit = format!("whose limit is {cells} cells and {side} on a side");
        Err(Error::limit(format!("{size} is too large to draw each leap as {self}, {limit}")))
    }

    /// About how many pixels long a board is drawn.
    fn span(self) -> f32 {
        if self == Self::Gif { 560.0 } else { 1200.0 }
    }

    fn require_still(self) -> Result<Self, Error> {
        if self == Self::Gif {
            return Err(Error::invalid("this picture does not move, so it cannot be a gif; try svg, png or pdf"));
        }
        Ok(self)
    }

    fn encode(self, scene: &scene::Scene) -> Result<Vec<u8>, Error> {
        // Whoever shows an SVG has fonts of their own.
        for text in scene.texts().filter(|_| self != Self::Svg) {
            typeset::require_glyphs(text)
                .map_err(|error| error.at(&format!("it can be drawn as svg, but not as {self}")))?;
        }
        match self {
            Self::Svg => Ok(svg::encode(scene).into_bytes()),
            Self::Png => raster::encode(scene),
            Self::Pdf => pdf::encode(scene),
            Self::Gif => animation::encode(scene),
        }
    }
}

fn fits(size: Size, (cells, side): (u64, u32)) -> bool {
    size.area() <= cells && size.rows().max(size.cols()) <= side
}

fn failed(cause: impl std::fmt::Display) -> Error {
    Error::limit(format!("the picture cannot be made: {cause}"))
}
