//! NumPy's file format, for arrays with two axes: whole numbers, floats with NaN for a free cell, or a mask.

use std::io::{self, BufReader, Read};

use npyz::{DType, NpyFile, Order, TypeChar};

use super::Reader;
use super::marks::Meaning;
use super::syntax::Syntax;
use super::table::{Field, Table};
use crate::{Error, Size};

const MAGIC: &[u8] = b"\x93NUMPY";
/// The magic, the version, and a header's length of up to four bytes.
pub(super) const PREAMBLE: usize = 12;

fn refuse(why: impl std::fmt::Display) -> Error {
    Error::unreadable(format!("this NumPy file cannot be read: {}", why.to_string().lines().next().unwrap_or("")))
}

pub(super) fn is_array(preamble: &[u8]) -> Result<bool, Error> {
    // The library would reserve whatever length a damaged header claims.
    let is_long = matches!(preamble, [.., 2..=255, _, _, _, high, top] if (*high, *top) != (0, 0));
    if preamble.starts_with(MAGIC) && is_long {
        return Err(refuse("its header is longer than the limit of 64 KiB"));
    }
    Ok(preamble.starts_with(MAGIC))
}

pub(super) fn read(reader: &Reader, input: impl Read, most_cells: u64) -> Result<Table, Error> {
    let file = NpyFile::new(BufReader::with_capacity(1 << 16, input)).map_err(refuse)?;
    let size = match *file.shape() {
        [rows, cols] if rows.saturating_mul(cols) <= most_cells => Size::new(rows as u32, cols as u32)?,
        [rows, cols] => {
            return Err(Error::limit(format!("a {rows}x{cols} array passes the limit of {most_cells} cells")));
        }
        ref shape => return Err(refuse(format_args!("it has {} axes, not rows and columns", shape.len()))),
    };
    // An array in Fortran order is copied.
    reader.memory.require(2 * size.area() * size_of::<Field>() as u64)?;
    let (dtype, order) = (file.dtype(), file.order());
    let DType::Plain(plain) = &dtype else { return Err(refuse("it holds records, not numbers")) };
    let mut table = Table::new(Syntax::Npy { is_uint32: plain.to_string() == "<u4" }, &reader.marks, String::new());
    let hole = table.text_field("#");
    let mut whole = |number: i64| {
        Some(table.number_field(number))
            .filter(|&field| field.number().is_some() || table.meaning(field) != Meaning::Unknown)
    };
    let mut float = |value: f64| match value {
        _ if value.is_nan() => Some(Field::EMPTY),
        _ if value.fract() == 0.0 => whole(value as i64),
        _ => None,
    };
    let mut fields = match (plain.type_char(), plain.size_field()) {
        (TypeChar::Bool, _) => fields(file, |is_free| Some(if is_free { Field::EMPTY } else { hole })),
        (TypeChar::Uint, 1) => fields(file, |value: u8| whole(value.into())),
        (TypeChar::Uint, 2) => fields(file, |value: u16| whole(value.into())),
        (TypeChar::Uint, 4) => fields(file, |value: u32| whole(value.into())),
        (TypeChar::Uint, 8) => fields(file, |value: u64| whole(value.try_into().ok()?)),
        (TypeChar::Int, 1) => fields(file, |value: i8| whole(value.into())),
        (TypeChar::Int, 2) => fields(file, |value: i16| whole(value.into())),
        (TypeChar::Int, 4) => fields(file, |value: i32| whole(value.into())),
        (TypeChar::Int, 8) => fields(file, whole),
        (TypeChar::Float, 4) => fields(file, |value: f32| float(value.into())),
        (TypeChar::Float, 8) => fields(file, float),
        _ => Err(refuse(format_args!("its type is {}; save it as int64", dtype.descr()))),
    }?;
    if order == Order::Fortran {
        fields = size.cells().map(|cell| fields[size.transposed().index(cell.transposed())]).collect();
    }
    table.fields = fields;
    table.end_rows(size.cols() as usize);
    Ok(table)
}

fn fields<T: npyz::Deserialize>(
    file: NpyFile<impl Read>,
    mut field: impl FnMut(T) -> Option<Field>,
) -> Result<Vec<Field>, Error> {
    let mut fields = Vec::with_capacity(file.len() as usize);
    for value in file.data::<T>().map_err(refuse)? {
        let value =
            value.map_err(|error: io::Error| refuse(format_args!("it ends too soon or is damaged ({error})")))?;
        fields.push(
            field(value).ok_or_else(|| refuse(format_args!("value {} is no step, row or column", fields.len() + 1)))?,
        );
    }
    Ok(fields)
}
