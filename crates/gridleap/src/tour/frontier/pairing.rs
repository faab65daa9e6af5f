//! Which path ends on the frontier belong together.
//!
//! The ends are numbered from 0 in frontier order, and nibble k holds the number of end k's mate. So
//! the ends `a b b a` are `0x0123`, and `a a b b` are `0x2301`, with end 0 in the lowest nibble.

pub(crate) type Pairing = u64;

pub(crate) const MOST_ENDS: u32 = 16;
/// Ends 0 and 1, and no others.
pub(super) const FIRST_PAIR: Pairing = 0x01;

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
    /// Two ends meet. If they were each other's mates, that is a subtour.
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
                let [a, b] = [low, high].map(|end| mate(pairing, end));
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
    // Every second nibble gets a byte to itself, where adding the bias carries just if it is large enough.
    let even_carries = ((pairing & (15 * ONES)) + bias) & (16 * ONES);
    let odd_carries = ((pairing >> 4 & (15 * ONES)) + bias) & (16 * ONES);
    even_carries >> 4 | odd_carries
}

#[inline(always)]
fn remove(pairing: Pairing, end: u32) -> Pairing {
    let renamed = pairing - at_least(pairing, end + 1);
    let below = (1 << (4 * end)) - 1;
    renamed & below | renamed >> 4 & !below
}

/// Needs room: fewer than 16 ends.
#[inline(always)]
fn insert(pairing: Pairing, end: u32) -> Pairing {
    let renamed = pairing + at_least(pairing, end);
    let below = (1 << (4 * end)) - 1;
    renamed & below | (renamed & !below) << 4
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tour::random::Rng;

    /// Ends with the same label are mates.
    fn of_labels(labels: &[usize]) -> Pairing {
        let mate = |end: usize| (0..labels.len()).find(|&other| other != end && labels[other] == labels[end]).unwrap();
        (0..labels.len()).map(|end| (mate(end) as u64) << (4 * end)).sum()
    }

    #[test]
    fn each_rewiring_does_what_it_would_to_a_list_of_labels() {
        assert_eq!([of_labels(&[7, 8, 8, 7]), of_labels(&[7, 7])], [0x0123, FIRST_PAIR]);
        let rng = &mut Rng::new(1);
        for _ in 0..2000 {
            let mut labels = Vec::from_iter((0..2 + 2 * rng.below(8)).map(|end| end / 2));
            rng.shuffle(&mut labels);
            let pairing = of_labels(&labels);
            let ends = labels.len() as u32;
            let high = 1 + rng.below(labels.len() - 1);
            let low = rng.below(high);

            let mut moved = labels.clone();
            moved[low..=high].rotate_left(1);
            let extend = Rewiring::Extend { from: low as u32, to: high as u32, ends };
            assert_eq!(extend.apply(pairing), Some(of_labels(&moved)));

            let mut joined = labels.clone();
            let [kept, lost] = [joined.remove(high), joined.remove(low)];
            joined.iter_mut().filter(|label| **label == lost).for_each(|label| *label = kept);
            let join = Rewiring::Join { low: low as u32, high: high as u32 };
            assert_eq!(join.apply(pairing), (kept != lost).then(|| of_labels(&joined)));
            if kept == lost {
                let begin = Rewiring::Begin { low: low as u32, high: high as u32, ends };
                assert_eq!(begin.apply(of_labels(&joined)), Some(pairing));
            }
        }
    }
}
