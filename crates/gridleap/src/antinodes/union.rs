//! How many numbers below a limit lie in at least one of some arithmetic progressions.
//!
//! Each progression brings its own members, less those that an earlier one has. Seen from inside
//! it, the earlier ones are progressions again (the Chinese remainder theorem), below a limit that
//! is smaller by its stride. Once the members are few, they are simply listed.

use num_integer::Integer;

use crate::{Control, Undecided};

/// `first`, which is less than `stride`, and every `stride` after it. Both are below 2^32.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Progression {
    pub stride: u64,
    pub first: u64,
}

impl Progression {
    pub(super) fn holds(self, number: u64) -> bool {
        number % self.stride == self.first
    }

    pub(super) fn members_below(self, limit: u64) -> u64 {
        limit.saturating_sub(self.first).div_ceil(self.stride)
    }

    /// Which of `outer`'s members, counted from 0, are also in this one.
    fn within(self, outer: Self) -> Option<Self> {
        let euclid = (outer.stride as i64).extended_gcd(&(self.stride as i64));
        let apart = self.first as i64 - outer.first as i64;
        let stride = self.stride / euclid.gcd as u64;
        let modulo = |number: i64| number.rem_euclid(stride as i64) as u64;
        (apart % euclid.gcd == 0)
            .then(|| Self { stride, first: modulo(apart / euclid.gcd) * modulo(euclid.x) % stride })
    }
}

/// Shortest stride first, without repeats, and without those that lie inside one of the shortest.
pub(super) fn simplified(mut progressions: Vec<Progression>) -> Vec<Progression> {
    progressions.sort_unstable();
    progressions.dedup();
    let mut kept: Vec<Progression> = Vec::new();
    for progression in progressions {
        let holds_it =
            |wide: &Progression| progression.stride.is_multiple_of(wide.stride) && wide.holds(progression.first);
        if !kept.iter().take(64).any(holds_it) {
            kept.push(progression);
        }
    }
    kept
}

pub(super) fn count(progressions: &[Progression], limit: u64, control: &Control) -> Result<u64, Undecided> {
    if let [] | [_] = progressions {
        return Ok(progressions.first().map_or(0, |only| only.members_below(limit)));
    }
    control.check()?;
    let period = progressions
        .iter()
        .try_fold(1, |period: u64, next| Some(period.lcm(&next.stride)).filter(|&period| period <= limit / 4));
    if let Some(period) = period {
        let in_a_period = count(progressions, period, control)?;
        return Ok(limit / period * in_a_period + count(progressions, limit % period, control)?);
    }
    let members =
        progressions.iter().fold(0u64, |sum, progression| sum.saturating_add(progression.members_below(limit)));
    // Going deeper costs at least a Euclid's algorithm for each two progressions.
    if members <= (progressions.len() as u64).pow(2).saturating_mul(200) {
        return listed(progressions, limit, members, control);
    }
    let mut total = 0;
    for (index, &outer) in progressions.iter().enumerate() {
        let own = outer.members_below(limit);
        let earlier =
            progressions[..index].iter().filter_map(|earlier| earlier.within(outer)).filter(|inner| inner.first < own);
        total += own - count(&simplified(earlier.collect()), own, control)?;
    }
    Ok(total)
}

/// Goes through the members, a window at a time: by sorting where they are sparse, else by a sieve.
fn listed(progressions: &[Progression], limit: u64, members: u64, control: &Control) -> Result<u64, Undecided> {
    let sparse = members < limit / 1024;
    let window = if sparse { limit / (members >> 20).max(1) } else { 1 << 20 }.min(limit).max(1);
    let mut next: Vec<u64> = progressions.iter().map(|progression| progression.first).collect();
    let mut total = 0;
    let mut found = Vec::new();
    for start in (0..limit).step_by(window as usize) {
        control.check()?;
        let end = limit.min(start + window);
        found.clear();
        found.resize(if sparse { 0 } else { window.div_ceil(64) as usize }, 0u64);
        for (member, progression) in next.iter_mut().zip(progressions) {
            while *member < end {
                if sparse {
                    found.push(*member);
                } else {
                    found[((*member - start) / 64) as usize] |= 1 << ((*member - start) % 64);
                }
                *member += progression.stride;
            }
        }
        if sparse {
            found.sort_unstable();
            found.dedup();
        }
        total += if sparse { found.len() as u64 } else { found.iter().map(|word| u64::from(word.count_ones())).sum() };
    }
    Ok(total)
}
