//! What every JSON object that gridleap writes begins with.

use std::io::{self, Write};

use serde::Serialize;

/// How a command ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Here is the answer.
    Found,
    /// There is no tour.
    Impossible,
    /// The tour passed its check.
    Valid,
    /// It did not.
    Invalid,
    /// A game can still be won.
    Winnable,
    /// It is a whole tour.
    Complete,
    /// It cannot be won.
    Lost,
    /// A limit ran out.
    Undecided,
}

#[derive(Serialize)]
struct Envelope<T> {
    version: u32,
    status: Status,
    #[serde(flatten)]
    keys: T,
}

/// Writes one object on one line: the version, the status, and these keys.
pub fn write_json(out: &mut impl Write, status: Status, keys: impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &Envelope { version: 1, status, keys })?;
    out.write_all(b"\n")
}

/// The same, but left open for a last key that a hot loop writes.
pub(super) fn begin_json(out: &mut impl Write, keys: impl Serialize) -> io::Result<()> {
    let mut object = Vec::new();
    write_json(&mut object, Status::Found, keys)?;
    object.truncate(object.len() - "}\n".len());
    object.push(b',');
    out.write_all(&object)
}
