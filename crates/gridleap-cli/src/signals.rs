//! Signals that would leave the user without a message, or with half a file.

#[cfg(unix)]
pub use unix::{fail_writes_past_size_limit, remove_on_interrupt};

#[cfg(not(unix))]
pub fn fail_writes_past_size_limit() {}

#[cfg(not(unix))]
pub fn remove_on_interrupt(_: &std::path::Path) {}

#[cfg(unix)]
mod unix {
    use std::path::{Path, PathBuf};
    use std::sync::{Arc, Mutex, Once, PoisonError};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;
    use signal_hook::{flag, low_level};

    static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

    /// A file that passes `ulimit -f` would otherwise kill the program.
    pub fn fail_writes_past_size_limit() {
        _ = flag::register(SIGXFSZ, Arc::default());
    }

    /// On an interrupt, removes this file, and then ends the program as the signal would have.
    pub fn remove_on_interrupt(draft: &Path) {
        static WATCH: Once = Once::new();
        DRAFTS.lock().unwrap_or_else(PoisonError::into_inner).push(draft.to_owned());
        WATCH.call_once(watch);
    }

    fn watch() {
        // What `nohup` or a shell has set to be ignored stays so. Only Linux tells; elsewhere a hang-up may be.
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let mask = status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
        let is_heeded = |signal: &i32| mask.map_or(*signal != SIGHUP, |ignored| ignored >> (signal - 1) & 1 == 0);
        let Ok(mut signals) = Signals::new([SIGINT, SIGTERM, SIGHUP].into_iter().filter(is_heeded)) else { return };
        _ = std::thread::Builder::new().spawn(move || {
            for signal in signals.forever() {
                let _files = gridleap_host::hold_files();
                for draft in DRAFTS.lock().unwrap_or_else(PoisonError::into_inner).iter() {
                    _ = std::fs::remove_file(draft);
                }
                _ = low_level::emulate_default_handler(signal);
            }
        });
    }
}
