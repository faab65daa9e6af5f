//! The limits that the program and the Python package set.

use std::fs::read_to_string;
use std::time::Duration;

use crate::Control;

/// A control whose clock starts now. No `time`, or 0, is no limit; no `memory` is half of what is
/// available, and none is more than three quarters.
pub fn control(time: Option<Duration>, memory: Option<u64>) -> Control {
    let mut control = Control::new();
    if let Some(time) = time.filter(|time| !time.is_zero()) {
        control = control.time_limit(time);
    }
    match (memory, available_memory()) {
        (Some(bytes), Some(available)) if bytes > available / 4 * 3 => control.all_memory(available / 4 * 3),
        (Some(bytes), _) => control.memory_limit(bytes),
        (None, Some(available)) => control.memory_limit(available / 2),
        (None, None) => control,
    }
}

/// The least of what the machine, the container and `ulimit` allow. Only Linux tells.
fn available_memory() -> Option<u64> {
    let number = |text: &str, label: &str| text.split_once(label)?.1.split_whitespace().next()?.parse::<u64>().ok();
    let [machine, process, container, old_container] = [
        "/proc/meminfo",
        "/proc/self/limits",
        "/sys/fs/cgroup/memory.max",
        "/sys/fs/cgroup/memory/memory.limit_in_bytes",
    ]
    .map(|path| read_to_string(path).unwrap_or_default());
    let limits = [
        number(&machine, "MemAvailable:").map(|kibibytes| kibibytes * 1024),
        number(&process, "Max address space"),
        number(&process, "Max data size"),
        number(&container, ""),
        number(&old_container, ""),
    ];
    limits.into_iter().flatten().min()
}
