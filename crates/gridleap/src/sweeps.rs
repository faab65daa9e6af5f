//! The length of the seeded sweeps: a tenth by default, so that a first `cargo test` is quick.

/// Scales a number of rounds, or a tally that is expected of them. `GRIDLEAP_SWEEPS=full` leaves it as it is.
pub fn scaled(full: u32) -> u32 {
    if std::env::var("GRIDLEAP_SWEEPS").is_ok_and(|length| length == "full") { full } else { full / 10 }
}
