//! The memory at hand, and the limits that follow from it.

use std::time::Duration;

use gridleap::text::Reader;
use gridleap::{Control, Error};
use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, System};

/// A control whose clock starts now. No `time`, or 0, is no limit. No `memory` is half of what is
/// available, and none is more than three quarters.
pub fn control(time: Option<Duration>, memory: Option<u64>) -> Control {
    let mut control = Control::new().available_memory(available);
    if let Some(bytes) = memory {
        control = control.memory_limit(bytes);
    }
    match time.filter(|time| !time.is_zero()) {
        Some(time) => control.time_limit(time),
        None => control,
    }
}

/// A reader that refuses a file too large for three quarters of what is available.
pub fn reader() -> Reader {
    Reader::new().within(control(None, Some(u64::MAX)))
}

/// Passes an allocation that fits in three quarters of what is available.
pub fn require_memory(bytes: u64) -> Result<(), Error> {
    control(None, Some(u64::MAX)).require_memory(bytes)
}

/// The least of what the machine, this process's control groups and `ulimit` leave.
fn available() -> Option<u64> {
    let mut system = System::new();
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    // On macOS the available memory includes the active pages of other programs, and the used memory does too.
    let unused = system.total_memory().saturating_sub(system.used_memory());
    let machine = Some(system.available_memory().min(unused)).filter(|&bytes| bytes > 0);

    let pid = sysinfo::get_current_pid().ok();
    let its_memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(pid.as_slice()), false, its_memory);
    let process = pid.and_then(|pid| system.process(pid));
    // A group's use includes files that it has cached, which give way; its processes' own pages do not.
    let limits = process.and_then(|process| process.cgroup_limits()).or_else(|| system.cgroup_limits());
    let group = limits.map(|limits| limits.total_memory.saturating_sub(limits.rss));
    [machine, group, ulimit(process.map_or(0, |process| process.virtual_memory()))].into_iter().flatten().min()
}

/// What the limits on address space and on data leave to a process that has mapped so much.
#[cfg(unix)]
fn ulimit(mapped: u64) -> Option<u64> {
    // The allocator reserves so much address space for each thread, and may leave most of it unused.
    const ARENA: u64 = 64 << 20;
    let reserved = ARENA * std::thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
    let left = |resource: rlimit::Resource| resource.get_soft().ok().map(|limit| limit.saturating_sub(mapped));
    let addresses = left(rlimit::Resource::AS).map(|left| left - reserved.min(left / 2));
    [addresses, left(rlimit::Resource::DATA)].into_iter().flatten().min()
}

#[cfg(not(unix))]
fn ulimit(_mapped: u64) -> Option<u64> {
    None
}
