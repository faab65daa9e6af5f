//! Python's terms: cells as tuples, and its keywords.

use gridleap::{Notation, Setting, Wording};

pub const PYTHON: Wording = Wording::new(Notation::Tuple, keyword);

fn keyword(setting: Setting) -> Option<&'static str> {
    Some(match setting {
        Setting::Piece => "`piece`",
        Setting::Closed => "`closed`",
        Setting::Start => "`start`",
        Setting::End => "`end`",
        Setting::Via => "`via`",
        Setting::Wrap => "`wrap`",
        Setting::Symmetry => "`symmetry`",
        Setting::Method => "`method`",
        Setting::Seed => "`seed`",
        Setting::TimeLimit => "`time_limit`",
        Setting::MemoryLimit => "`memory_limit`",
        Setting::UpTo => "`up_to`",
        Setting::Window => "`corner` and `size`",
        Setting::Steps => "`Tour.cells`",
        Setting::Board => "`board`",
        Setting::Size => "`size`",
        Setting::Hole => "`hole`",
        Setting::Free => "`free`",
        Setting::Labels => "`labels`",
        Setting::Form => "`form`",
        Setting::CountFrom => "`from_`",
        Setting::Walls => "`walls=True`",
        Setting::NoWalls => "`walls=False`",
        _ => return None,
    })
}
