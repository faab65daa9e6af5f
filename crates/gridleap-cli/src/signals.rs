//! Turns the signals that would kill the program into tidy endings.

#[cfg(unix)]
pub use unix::{before_interrupt, soften};

#[cfg(not(unix))]
pub fn soften() {}

#[cfg(not(unix))]
pub fn before_interrupt<Held>(_: fn() -> Held) {}

#[cfg(unix)]
mod unix {
    use std::sync::Arc;
    use std::sync::atomic::AtomicBool;

    use signal_hook::consts::{SIGABRT, SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;
    use signal_hook::{flag, low_level};

    /// A file that passes `ulimit -f` becomes a failed write. Memory that the system refuses, where no
    /// estimate foresaw it, becomes exit 2: Rust names the allocation and then aborts.
    pub fn soften() {
        let always = Arc::new(AtomicBool::new(true));
        _ = flag::register(SIGXFSZ, always.clone());
        _ = flag::register_conditional_shutdown(SIGABRT, 2, always);
    }

    /// On an interrupt, calls `tidy`, and holds its result while the program ends as the signal would end it.
    pub fn before_interrupt<Held: 'static>(tidy: fn() -> Held) {
        // What `nohup` or a shell has set to be ignored stays so. Only Linux tells; elsewhere a hang-up may be.
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let mask = status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
        let is_heeded = |signal: &i32| mask.map_or(*signal != SIGHUP, |ignored| ignored >> (signal - 1) & 1 == 0);
        let Ok(mut signals) = Signals::new([SIGINT, SIGTERM, SIGHUP].into_iter().filter(is_heeded)) else { return };
        _ = std::thread::Builder::new().spawn(move || {
            for signal in signals.forever() {
                let _held = tidy();
                _ = low_level::emulate_default_handler(signal);
            }
        });
    }
}
