//! Ends a search on time. The library looks at the clock between its passes over the board, and on the largest boards a pass takes seconds.

use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use gridleap::{Control, Size, Undecided, internal};

/// On a smaller board every pass is brief, and the search is spared the start of a thread.
const FEWEST_CELLS: u64 = 1 << 16;
/// The clock is read this often, and the search gets as long again to end by itself.
const TICK: Duration = Duration::from_millis(75);

/// What the work returns, unless it goes on past its limit. It is then left running, so the program should end soon.
pub fn keeping<T: Send + 'static>(
    size: Size,
    control: &Control,
    work: impl Fn(&Control) -> T + Send + Sync + 'static,
) -> Result<T, Undecided> {
    let work = Arc::new(work);
    let (sender, receiver) = channel();
    let on_own_thread = {
        let (work, control) = (work.clone(), control.clone());
        move || _ = sender.send(work(&control))
    };
    let Some(worker) =
        (size.area() >= FEWEST_CELLS).then(|| thread::Builder::new().spawn(on_own_thread).ok()).flatten()
    else {
        return Ok(work(control));
    };
    let mut in_time = Ok(());
    loop {
        match receiver.recv_timeout(TICK) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) => std::mem::replace(&mut in_time, internal::check_limits(control))?,
            Err(RecvTimeoutError::Disconnected) => {
                std::panic::resume_unwind(worker.join().expect_err("work that does not panic sends its result"))
            }
        }
    }
}
