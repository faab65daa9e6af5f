//! NumPy's file format, for two-dimensional arrays of whole numbers.

use std::io::{BufReader, Read};

use crate::message::quoted;
use crate::tour::Attempt;
use crate::{Error, Size};

pub(super) const MAGIC: &[u8] = b"\x93NUMPY";
const LONGEST_HEADER: u32 = 1 << 16;

fn refuse(why: &str) -> Error {
    Error::unreadable(format!("this NumPy file cannot be read: {why}"))
}

/// The steps in reading order, from the bytes after the magic.
pub(super) fn read(input: impl Read) -> Result<(Size, Vec<u32>), Error> {
    let mut input = BufReader::new(input);
    let mut take = |bytes: &mut [u8]| input.read_exact(bytes).map_err(|_| refuse("it ends too soon"));
    let (mut version, mut length) = ([0; 2], [0; 4]);
    take(&mut version)?;
    take(&mut length[..if version[0] == 1 { 2 } else { 4 }])?;
    let mut header = vec![0; u32::from_le_bytes(length).min(LONGEST_HEADER) as usize];
    take(&mut header)?;
    let header = String::from_utf8_lossy(&header).replace([' ', '\'', '"'], "");
    let value =
        |key: &str, end: char| header.split_once(key).and_then(|(_, rest)| rest.split(end).next()).unwrap_or("");

    let sides: Vec<&str> = value("shape:(", ')').split_terminator(',').collect();
    let size = match sides.iter().map(|side| side.parse()).collect::<Vec<_>>()[..] {
        [Ok(rows), Ok(cols)] => Size::new(rows, cols)?,
        _ => return Err(refuse(&format!("its shape is {}, not rows and columns", quoted(&sides.join(","))))),
    };
    if size.area() > Attempt::MOST_CELLS {
        return Err(Error::limit(format!(
            "a grid to check has at most {} cells, and this is {size}",
            Attempt::MOST_CELLS
        )));
    }
    let dtype = value("descr:", ',');
    let (kind, width) = match dtype.as_bytes() {
        [b'<' | b'|', kind @ (b'u' | b'i'), width @ (b'1' | b'2' | b'4' | b'8')]
        | [b'<', kind @ b'f', width @ b'8'] => (*kind, usize::from(width - b'0')),
        _ => return Err(refuse(&format!("its type is {}; save it as uint32", quoted(dtype)))),
    };
    // The check takes as much again.
    Error::require_room(9 * size.area() as usize)?;
    let mut steps = Vec::with_capacity(size.area() as usize);
    for _ in 0..size.area() {
        let mut bytes = [0; 8];
        take(&mut bytes[..width])?;
        let step = match kind {
            b'f' => Some(f64::from_le_bytes(bytes))
                .filter(|step| step.fract() == 0.0 && *step >= 0.0)
                .map(|step| step as u64),
            _ => Some(u64::from_le_bytes(bytes)).filter(|_| kind == b'u' || bytes[width - 1] < 128),
        };
        steps.push(
            step.and_then(|step| step.try_into().ok())
                .ok_or_else(|| refuse(&format!("value {} is no step", steps.len() + 1)))?,
        );
    }
    if value("fortran_order:", ',') == "True" {
        steps = size.cells().map(|cell| steps[size.transposed().index(cell.transposed())]).collect();
    }
    Ok((size, steps))
}
