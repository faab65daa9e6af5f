//! The memory at hand, and the limits that follow from it.

use std::time::Duration;

use gridleap::text::Reader;
use gridleap::{Control, Error, internal};
use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, System};

/// A control whose clock starts now. No `time`, or 0, is no limit. No `memory` is half of what is
/// available, and none is more than three quarters.
pub fn control(time: Option<Duration>, memory: Option<u64>) -> Control {
    let control = internal::control_within(available, memory);
    match time.filter(|time| !time.is_zero()) {
        Some(time) => control.time_limit(time),
        None => control,
    }
}

/// A reader that refuses a file too large for three quarters of what is available.
pub fn reader() -> Reader {
    internal::reader_within(control(None, Some(u64::MAX)))
}

/// Passes an allocation that fits in three quarters of what is available.
pub fn require_memory(bytes: u64) -> Result<(), Error> {
    internal::require_memory(&control(None, Some(u64::MAX)), bytes)
}

/// The least of what the machine, this process's control groups and `ulimit` allow.
fn available() -> Option<u64> {
    let mut system = System::new();
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let machine = Some(system.available_memory()).filter(|&bytes| bytes > 0);
    // A group's use includes files that it has cached, which give way; its processes' own pages do not.
    let group = sysinfo::get_current_pid().ok().and_then(|pid| {
        let only_its_path = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, only_its_path);
        let limits = system.process(pid)?.cgroup_limits().or_else(|| system.cgroup_limits())?;
        Some(limits.total_memory.saturating_sub(limits.rss))
    });
    [machine, group, ulimit()].into_iter().flatten().min()
}

#[cfg(unix)]
fn ulimit() -> Option<u64> {
    // The allocator reserves so much address space for each thread, and may leave most of it unused.
    const ARENA: u64 = 64 << 20;
    let reserved = ARENA * std::thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
    let addresses = rlimit::Resource::AS.get_soft().map(|limit| limit - reserved.min(limit / 2));
    [addresses, rlimit::Resource::DATA.get_soft()].into_iter().flatten().min()
}

#[cfg(not(unix))]
fn ulimit() -> Option<u64> {
    None
}
