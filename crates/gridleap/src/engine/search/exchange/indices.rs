//! Where an exchange puts each node of a cycle, worked out without moving any.

/// The stretch of offsets `0..length` is taken out, turned round as a loop so that it begins at `turn`, perhaps
/// reversed, and put back before the offset `place`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Exchange {
    pub frame: Frame,
    pub length: usize,
    pub turn: usize,
    pub place: usize,
    pub is_reversed: bool,
}

impl Exchange {
    /// Returns the index that the node at this index has after the exchange.
    #[inline]
    pub(super) fn moved(&self, index: usize) -> usize {
        let Self { frame, length, turn, place, is_reversed } = *self;
        frame.index(match frame.offset(index) {
            offset if offset >= place => offset,
            offset if offset >= length => offset - length,
            offset if is_reversed => place - 1 - wrap(offset + length - turn, length),
            offset => place - length + wrap(offset + length - turn, length),
        })
    }
}

/// A frame counts offsets round a cycle from the node at index `first`, forward or backward.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub first: usize,
    pub is_forward: bool,
    pub nodes: usize,
}

impl Frame {
    /// Returns the index at an offset of up to one lap.
    #[inline]
    pub(super) fn index(self, offset: usize) -> usize {
        let index = if self.is_forward { self.first + offset } else { self.first + self.nodes - offset };
        wrap(index, self.nodes)
    }

    #[inline]
    pub(super) fn offset(self, index: usize) -> usize {
        let offset = if self.is_forward { index + self.nodes - self.first } else { self.first + self.nodes - index };
        wrap(offset, self.nodes)
    }
}

/// Returns the remainder of a number that is less than twice the divisor.
#[inline]
pub(super) fn wrap(number: usize, divisor: usize) -> usize {
    number.checked_sub(divisor).unwrap_or(number)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::random::Rng;

    #[test]
    fn the_indices_are_those_of_a_list_that_is_cut_and_spliced() {
        let rng = &mut Rng::new(1);
        for _ in 0..2000 {
            let nodes = 2 + rng.below(12);
            let frame = Frame { first: rng.below(nodes), is_forward: rng.below(2) == 0, nodes };
            let length = 1 + rng.below(nodes);
            let place = length + rng.below(nodes - length + 1);
            let exchange = Exchange { frame, length, turn: rng.below(length), place, is_reversed: rng.below(2) == 0 };

            let step = if frame.is_forward { 1 } else { nodes - 1 };
            let before = Vec::from_iter((0..nodes).map(|offset| (frame.first + step * offset) % nodes));
            let mut stretch = before[..length].to_vec();
            stretch.rotate_left(exchange.turn);
            if exchange.is_reversed {
                stretch.reverse();
            }
            let after = [&before[length..place], &stretch, &before[place..]].concat();
            assert_eq!(Vec::from_iter(after.iter().map(|&index| exchange.moved(index))), before, "{exchange:?}");
        }
    }
}
