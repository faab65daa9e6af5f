//! Which path ends on the frontier belong together.
//!
//! The ends are numbered from 0 in frontier order, and nibble k holds the number of end k's mate.

pub(crate) type Pairing = u64;

pub(crate) const MOST_ENDS: u32 = 16;

/// What one new piece of path does to a pairing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rewiring {
    Nothing,
    /// A new path, whose ends get these numbers. `ends` is how many there are afterwards.
    Begin {
        low: u32,
        high: u32,
        ends: u32,
    },
    /// A path grows, and its end `from` becomes the end `to`.
    Extend {
        from: u32,
        to: u32,
        ends: u32,
    },
    /// Two ends meet. If they were each other's mates, that is a loop too soon.
    Join {
        low: u32,
        high: u32,
    },
    /// The last two ends meet.
    Close,
}

impl Rewiring {
    #[inline(always)]
    pub(crate) fn apply(self, pairing: Pairing) -> Option<Pairing> {
        Some(match self {
            Self::Nothing => pairing,
            Self::Close => 0,
            Self::Begin { low, high, ends } => pair(insert(insert(pairing, low), high), low, high) & used(ends),
            Self::Extend { from, to, ends } => {
                let other = mate(pairing, from);
                let other = other - u32::from(other > from);
                pair(insert(remove(pairing, from), to), to, other + u32::from(other >= to)) & used(ends)
            }
            Self::Join { low, high } => {
                let (a, b) = (mate(pairing, low), mate(pairing, high));
                if a == high {
                    return None;
                }
                remove(remove(pair(pairing, a, b), high), low)
            }
        })
    }

    /// Whether different pairings stay different.
    pub(crate) fn is_one_to_one(self) -> bool {
        !matches!(self, Self::Join { .. })
    }
}

#[inline(always)]
fn mate(pairing: Pairing, end: u32) -> u32 {
    (pairing >> (4 * end) & 15) as u32
}

#[inline(always)]
fn pair(pairing: Pairing, a: u32, b: u32) -> Pairing {
    pairing & !(15 << (4 * a) | 15 << (4 * b)) | u64::from(b) << (4 * a) | u64::from(a) << (4 * b)
}

#[inline(always)]
fn used(ends: u32) -> u64 {
    u64::MAX >> (64 - 4 * ends)
}

/// A 1 in each nibble that is `bound` or more.
#[inline(always)]
fn at_least(pairing: Pairing, bound: u32) -> u64 {
    const ONES: u64 = u64::MAX / 255;
    let bias = ONES * u64::from(16 - bound);
    (((pairing & (15 * ONES)) + bias) >> 4 & ONES) | (((pairing >> 4 & (15 * ONES)) + bias) & (16 * ONES))
}

#[inline(always)]
fn remove(pairing: Pairing, end: u32) -> Pairing {
    let (renamed, below) = (pairing - at_least(pairing, end + 1), (1 << (4 * end)) - 1);
    renamed & below | renamed >> 4 & !below
}

/// Needs room: fewer than 16 ends.
#[inline(always)]
fn insert(pairing: Pairing, end: u32) -> Pairing {
    let (renamed, below) = (pairing + at_least(pairing, end), (1 << (4 * end)) - 1);
    renamed & below | (renamed & !below) << 4
}
