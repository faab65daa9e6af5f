//! The terms of messages: the package's options and cells from 0, unless the caller has given others.

use std::cell::Cell;

use gridleap::{Notation, Setting, Wording};
#[cfg(any(feature = "engine", feature = "view"))]
use wasm_bindgen::prelude::*;

/// Each option, with what the caller's users call it.
type Names = &'static [(String, String)];

thread_local! {
    static NOTATION: Cell<Notation> = const { Cell::new(Notation::Tuple) };
    static NAMES: Cell<Option<Names>> = const { Cell::new(None) };
}

pub fn wording() -> Wording {
    Wording::new(NOTATION.get(), name)
}

/// The names are never freed, since a program sets them once.
#[cfg(any(feature = "engine", feature = "view"))]
#[wasm_bindgen(js_name = setWording)]
pub fn set_wording(counts_from_one: bool, options: Option<Vec<String>>, names: Vec<String>) {
    NOTATION.set(if counts_from_one { Notation::FromOne } else { Notation::Tuple });
    NAMES.set(options.map(|options| &*Vec::from_iter(options.into_iter().zip(names)).leak()));
}

fn name(setting: Setting) -> Option<&'static str> {
    let option = option(setting)?;
    let Some(names) = NAMES.get() else { return Some(option) };
    names.iter().find(|(key, _)| key == option.trim_matches('`')).map(|(_, name)| name.as_str())
}

fn option(setting: Setting) -> Option<&'static str> {
    Some(match setting {
        Setting::TimeLimit => "`timeLimit`",
        Setting::MemoryLimit => "`memoryLimit`",
        Setting::UpTo => "`upTo`",
        Setting::PerPage => "`perPage`",
        Setting::Hex => "`hex`",
        Setting::CountFrom => "`from`",
        Setting::Walls => "`walls: true`",
        Setting::NoWalls => "`walls: false`",
        Setting::WorkDir | Setting::Window | Setting::Steps => return None,
        // The other options have the library's names.
        _ => setting.name(),
    })
}
