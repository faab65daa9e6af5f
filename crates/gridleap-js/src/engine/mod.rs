//! The module that workers search, read and print with. Each call takes its limits first.

mod antinodes;
mod counts;
mod explanations;
mod failure;
mod games;
mod pictures;
mod puzzles;
mod reading;
mod reason;
mod tours;
mod trace;

use std::time::Duration;

use gridleap::Control;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, take};

#[wasm_bindgen]
extern "C" {
    /// The worker defines it.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(share: f64);
}

/// The limits of a call, and whether a no is to come with its diagram.
struct Work {
    control: Control,
    wants_diagram: bool,
}

impl Work {
    fn new(limits: JsValue) -> Result<Self> {
        #[derive(Deserialize)]
        struct Limits {
            seconds: Option<f64>,
            bytes: u32,
            diagram: bool,
        }
        let Limits { seconds, bytes, diagram } = take(limits)?;
        let mut control = Control::new().memory_limit(bytes.into()).on_progress(report_progress);
        if let Some(limit) = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()) {
            control = control.time_limit(limit);
        }
        Ok(Self { control, wants_diagram: diagram })
    }
}
