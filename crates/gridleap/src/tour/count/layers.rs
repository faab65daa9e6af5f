//! Counting by the frontier sweep.
//!
//! A layer holds, for each pattern, its pairings and how many ways lead to each. A pattern of the
//! next layer gathers from the few that lead to it and merges them in a table that stays in the
//! cache. So there is no large hash table, and the cores share nothing that they write.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use num_bigint::{BigInt, Sign};

use super::patterns::{self, Cursor, Patterns};
use crate::tour::frontier::{Frontier, MOST_ENDS, Pairing, Pattern, Rewiring, Step, Sweep};
use crate::{Control, Undecided, UndecidedKind, parallel};

/// A state gathers at most 2^9 transitions of 16 sources each, so a count below this can take one more step.
const SAFE_TOP_LIMB: u64 = 1 << 50;

/// Where only some cycles count, a pairing's top bit says whether it has taken an odd number of the marked edges.
const ODD: Pairing = 1 << 63;

pub(super) struct SweepCount {
    sweep: Sweep,
    marked: Option<Vec<bool>>,
    /// Before each step, and after the last.
    patterns: Vec<Patterns>,
    /// Moves made: one for each step forward, then each step back, then each layer of counts.
    moves: usize,
    layer: Layer,
    /// States and patterns handled so far.
    pub work: u64,
    /// The patterns of the layers that have been counted, and of all.
    counted: [u64; 2],
    pattern_bytes: u64,
}

struct Layer {
    /// Each holds the states of `chunk_length` patterns.
    chunks: Vec<Chunk>,
    chunk_length: usize,
    /// Words to a count, lowest first.
    limbs: usize,
}

#[derive(Default)]
struct Chunk {
    /// Where each pattern's states end in `words`.
    ends: Vec<usize>,
    /// For each state, its pairing and then its count.
    words: Vec<u64>,
    highest_top_limb: u64,
}

impl Chunk {
    fn bytes(&self) -> u64 {
        8 * (self.ends.capacity() + self.words.capacity()) as u64
    }
}

impl Layer {
    #[inline]
    fn states(&self, pattern: usize) -> &[u64] {
        let chunk = &self.chunks[pattern >> self.chunk_length.ilog2()];
        let index = pattern & (self.chunk_length - 1);
        &chunk.words[index.checked_sub(1).map_or(0, |before| chunk.ends[before])..chunk.ends[index]]
    }
}

impl SweepCount {
    /// With `marked` edges, only the cycles that take an odd number of them count.
    pub(super) fn new(sweep: Sweep, marked: Option<Vec<bool>>) -> Self {
        let Frontier { pattern, pairing } = sweep.first;
        let chunk = Chunk { ends: vec![2], words: vec![pairing, 1], highest_top_limb: 1 };
        let patterns = vec![Arc::new(vec![pattern])];
        let layer = Layer { chunks: vec![chunk], chunk_length: 1, limbs: 1 };
        let pattern_bytes = Sweep::BYTES_PER_CELL * sweep.steps.len() as u64;
        Self { sweep, marked, patterns, moves: 0, layer, work: 0, counted: [0; 2], pattern_bytes }
    }

    pub(super) fn share_done(&self) -> f64 {
        let preparing = (self.moves as f64 / (2 * self.sweep.steps.len()) as f64).min(1.0);
        0.1 * preparing + 0.9 * self.counted[0] as f64 / self.counted[1].max(1) as f64
    }

    pub(super) fn finish(mut self, control: &Control) -> Result<BigInt, Undecided> {
        loop {
            if let Some(cycles) = self.advance(control)? {
                return Ok(cycles);
            }
        }
    }

    fn parity_bit(&self) -> Pairing {
        if self.marked.is_some() { ODD } else { 0 }
    }

    /// Makes one move; returns the number of cycles after the last. It is `Stuck` if a pattern has too many ends.
    pub(super) fn advance(&mut self, control: &Control) -> Result<Option<BigInt>, Undecided> {
        control.check()?;
        let steps = self.sweep.steps.len();
        let phase = self.moves / steps;
        let index = self.moves % steps;
        self.moves += 1;
        if phase == 0 {
            // Merging holds two copies of up to several times as many patterns.
            control.check_memory(self.pattern_bytes + 80 * self.patterns[index].len() as u64)?;
            let next = patterns::after(&self.sweep.steps[index], &self.patterns[index]);
            self.patterns.push(Arc::default());
            self.store(index + 1, next);
        } else if phase == 1 {
            let index = steps - 1 - index;
            control.check_memory(self.pattern_bytes + 16 * self.patterns[index].len() as u64)?;
            let kept = patterns::leading_to(&self.sweep.steps[index], &self.patterns[index], &self.patterns[index + 1]);
            if !kept.iter().all(|&pattern| Step::ends(pattern) <= MOST_ENDS - u32::from(self.marked.is_some())) {
                return Err(Undecided::new(UndecidedKind::Stuck, "the frontier has too many path ends"));
            }
            self.counted[1] += kept.len() as u64;
            self.store(index, kept);
        } else {
            self.layer = self.next_layer(index, control)?;
            self.counted[0] += self.patterns[index].len() as u64;
            self.work += self.layer.chunks.iter().map(|chunk| chunk.words.len() as u64).sum::<u64>();
            self.store(index, Vec::new());
        }
        Ok((self.moves == 3 * steps).then(|| {
            let states = self.layer.chunks.iter().flat_map(|chunk| chunk.words.chunks(1 + self.layer.limbs));
            let limbs = states.filter(|state| state[0] == self.parity_bit()).flat_map(|state| &state[1..]);
            let bytes: Vec<u8> = limbs.flat_map(|limb| limb.to_le_bytes()).collect();
            BigInt::from_bytes_le(Sign::Plus, &bytes) << u32::from(self.sweep.is_halved)
        }))
    }

    fn store(&mut self, index: usize, patterns: Vec<Pattern>) {
        self.work += 16 + 2 * patterns.len() as u64;
        let near = &self.patterns[index.saturating_sub(64)..self.patterns.len().min(index + 64)];
        let same = near.iter().find(|other| ***other == patterns).cloned();
        let added = if same.is_some() { 0 } else { patterns.len() };
        let old = std::mem::replace(&mut self.patterns[index], same.unwrap_or_else(|| Arc::new(patterns)));
        let freed = Arc::into_inner(old).map_or(0, |old| old.len());
        self.pattern_bytes = self.pattern_bytes + 8 * added as u64 - 8 * freed as u64;
    }

    fn next_layer(&self, index: usize, control: &Control) -> Result<Layer, Undecided> {
        let step = &self.sweep.steps[index];
        let targets = &self.patterns[index + 1];
        let held: u64 = self.layer.chunks.iter().map(Chunk::bytes).sum();
        let bytes = AtomicU64::new(self.pattern_bytes + held + 8 * self.patterns[index].len() as u64);
        control.check_memory(bytes.load(Relaxed))?;
        let wide: Vec<Pattern> = self.patterns[index].iter().map(|&pattern| step.widen(pattern)).collect();
        let limbs = self.layer.limbs
            + usize::from(self.layer.chunks.iter().any(|chunk| chunk.highest_top_limb >= SAFE_TOP_LIMB));
        let is_marked =
            |&&edge: &&u32| self.marked.as_ref().is_some_and(|marked| marked.get(edge as usize) == Some(&true));
        let flips = step.edges.iter().map(|edges| ODD * (edges.iter().filter(is_marked).count() as u64 % 2)).collect();
        let source = Source { step, wide, layer: &self.layer, flips, parity_bit: self.parity_bit() };
        let worthwhile = held > 100_000;
        let chunk_length = if worthwhile { (targets.len() / 64).min(2048) } else { targets.len() }.next_power_of_two();
        let chunks = parallel::map(targets.chunks(chunk_length), worthwhile, |targets| {
            control.check()?;
            control.check_memory(bytes.load(Relaxed))?;
            // Constants let the compiler unroll the commonest cases.
            let chunk = match [self.layer.limbs, limbs] {
                [1, 1] => gather(&source, targets, [1, 1]),
                [2, 2] => gather(&source, targets, [2, 2]),
                limbs => gather(&source, targets, limbs),
            };
            bytes.fetch_add(chunk.bytes(), Relaxed);
            Ok(chunk)
        });
        Ok(Layer { chunks: chunks.into_iter().collect::<Result<_, _>>()?, chunk_length, limbs })
    }
}

/// The layer before a step.
struct Source<'a> {
    step: &'a Step,
    /// Its patterns, widened.
    wide: Vec<Pattern>,
    layer: &'a Layer,
    /// What each transition does to the parity.
    flips: Vec<Pairing>,
    parity_bit: Pairing,
}

/// The hot loop: the states of some patterns, from the layer before.
#[inline(always)]
fn gather(source: &Source, targets: &[Pattern], [old_limbs, limbs]: [usize; 2]) -> Chunk {
    let &Source { step, ref wide, layer, ref flips, parity_bit } = source;
    let mut chunk = Chunk { ends: Vec::with_capacity(targets.len()), ..Chunk::default() };
    let mut cursors = vec![Cursor::default(); step.transitions.len()];
    let mut sources = Vec::<(&[u64], Rewiring, Pairing)>::new();
    let mut slots = Vec::new();
    for &target in targets {
        sources.clear();
        for ((transition, cursor), &flip) in step.transitions.iter().zip(&mut cursors).zip(flips) {
            if let Some(source) = step.before(target, transition).and_then(|source| cursor.seek(wide, source)) {
                sources.push((layer.states(source), step.rewiring(wide[source], transition), flip));
            }
        }
        let incoming: usize = sources.iter().map(|source| source.0.len() / (1 + old_limbs)).sum();
        let may_collide = !matches!(sources[..], [(_, rewiring, _)] if rewiring.is_one_to_one());
        slots.clear();
        slots.resize(if may_collide { (3 * incoming).next_power_of_two() } else { 0 }, usize::MAX);
        for &(states, rewiring, flip) in &sources {
            for state in states.chunks_exact(1 + old_limbs) {
                let Some(pairing) = rewiring.apply(state[0] & !parity_bit) else { continue };
                let pairing = pairing | (state[0] & parity_bit ^ flip);
                match may_collide.then(|| find_or_note(&mut slots, &chunk.words, pairing)).flatten() {
                    Some(at) => add(&mut chunk.words[at + 1..][..limbs], &state[1..]),
                    None => {
                        chunk.words.push(pairing);
                        chunk.words.extend_from_slice(&state[1..]);
                        chunk.words.extend((old_limbs < limbs).then_some(0));
                    }
                }
            }
        }
        chunk.ends.push(chunk.words.len());
    }
    chunk.words.shrink_to_fit();
    chunk.highest_top_limb = chunk.words.chunks_exact(1 + limbs).map(|state| state[limbs]).max().unwrap_or(0);
    chunk
}

/// Where the pairing is among the words; if nowhere, notes that it will come next.
#[inline(always)]
fn find_or_note(slots: &mut [usize], words: &[u64], pairing: Pairing) -> Option<usize> {
    let mut slot = (pairing.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - slots.len().ilog2())) as usize;
    loop {
        match words.get(slots[slot]) {
            Some(&known) if known == pairing => return Some(slots[slot]),
            Some(_) => slot = (slot + 1) & (slots.len() - 1),
            None => {
                slots[slot] = words.len();
                return None;
            }
        }
    }
}

#[inline(always)]
fn add(sum: &mut [u64], count: &[u64]) {
    let mut carry = 0;
    for (index, limb) in sum.iter_mut().enumerate() {
        let total = u128::from(*limb) + u128::from(count.get(index).copied().unwrap_or(0)) + carry;
        (*limb, carry) = (total as u64, total >> 64);
    }
}
