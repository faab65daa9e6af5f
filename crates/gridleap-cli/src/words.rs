//! The program's terms: its flags, and cells as the user has written them.

use std::sync::OnceLock;

use gridleap::{Notation, Setting, Wording};

static NOTATION: OnceLock<Notation> = OnceLock::new();

/// Has every later sentence write cells as the user did, unless they have shown another way first.
pub fn answer_in(notation: Notation) {
    if notation != Notation::FromOne {
        NOTATION.get_or_init(|| notation);
    }
}

pub fn wording() -> Wording {
    Wording::new(NOTATION.get().copied().unwrap_or(Notation::FromOne), flag)
}

/// For a file that only the flags for its marks say how to read.
pub fn wording_of_marks() -> Wording {
    let flag = |setting| [Setting::Hole, Setting::Free, Setting::Labels].contains(&setting).then(|| flag(setting))?;
    Wording::new(Notation::FromOne, flag)
}

fn flag(setting: Setting) -> Option<&'static str> {
    Some(match setting {
        Setting::Piece => "--piece",
        Setting::Closed => "--closed",
        Setting::Start => "--start",
        Setting::End => "--end",
        Setting::Via => "--via",
        Setting::Wrap => "--wrap",
        Setting::Symmetry => "--symmetry",
        Setting::Method => "--method",
        Setting::Seed => "--seed",
        Setting::TimeLimit => "--time-limit",
        Setting::MemoryLimit => "--memory-limit",
        Setting::UpTo => "--up-to",
        Setting::Estimate => "--estimate",
        Setting::WorkDir => "--work-dir",
        Setting::Window => "--window",
        Setting::Steps => "--steps",
        Setting::Board => "--board",
        Setting::Size => "--size",
        Setting::Hole => "--hole",
        Setting::Free => "--free",
        Setting::Hex => "--hex",
        Setting::Labels => "--labels",
        Setting::Form => "--as",
        Setting::CountFrom => "--from",
        Setting::Walls => "--walls",
        Setting::NoWalls => "--no-walls",
        Setting::PerPage => "--per-page",
        _ => return None,
    })
}
