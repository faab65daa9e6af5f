//! A progress bar for work that turns out to be long, on a terminal only.

use std::io::{IsTerminal, stderr};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use gridleap::Control;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const QUIET_FOR: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

pub fn showing<T>(doing: &'static str, control: &Control, work: impl FnOnce() -> T) -> T {
    if !stderr().is_terminal() {
        return work();
    }
    let (working, done) = channel::<()>();
    thread::scope(|scope| {
        _ = thread::Builder::new().spawn_scoped(scope, move || {
            let bar = ProgressBar::with_draw_target(Some(1000), ProgressDrawTarget::stderr()).with_message(doing);
            let mut wait = QUIET_FOR;
            while done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                let template = if control.progress().is_some() {
                    "{msg} {wide_bar} {percent}% {elapsed}"
                } else {
                    "{spinner} {msg} {elapsed}"
                };
                bar.set_style(
                    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner()),
                );
                bar.set_position((1000.0 * control.progress().unwrap_or(0.0)) as u64);
                bar.tick();
                wait = TICK;
            }
            if wait == TICK {
                bar.finish_and_clear();
            }
        });
        let result = work();
        drop(working);
        result
    })
}
