//! Counts the disjoint pairs between two lists of masks, without looking at most of them.
//!
//! Members that share a bit need not meet any probe that has it. So the members are split by the
//! bit that both lists use most, the side that has it keeps only the probes that lack it, and so on
//! down to single blocks.

use std::ops::Range;

use nqueens_core::Cancel;

use crate::block::{MAX_MASK_BITS, Tables};
use crate::simd::{Filter, Simd, room};

const MANY_PROBES: usize = 1_000;
/// Longer lists are joined piece by piece, which keeps the scratch space near 300 MB.
const MAX_MEMBERS: usize = 1 << 24;
const MAX_PROBES: usize = 1 << 23;

/// Scratch space for joins.
pub(crate) struct Joiner<S: Simd> {
    simd: S,
    mask_bits: usize,
    tables: Box<Tables>,
    /// A stack of probe lists, each a subset of an earlier one.
    probes: Vec<u64>,
    spare: Vec<u64>,
    tasks: Vec<Task>,
}

/// Some of the members, and the probes that they have yet to meet.
struct Task {
    members: Range<usize>,
    probes: Range<usize>,
}

impl<S: Simd> Joiner<S> {
    const BLOCK: usize = 64 * S::LANES;

    pub(crate) fn new(simd: S, mask_bits: usize) -> Self {
        assert!(mask_bits <= MAX_MASK_BITS);
        let tables = Tables::new();
        Self { simd, mask_bits, tables, probes: Vec::new(), spare: Vec::new(), tasks: Vec::new() }
    }

    /// Counts pairs as [`Tables::count`] does, but for lists of any length, which it reorders. Tied
    /// masks come last in both. Gives `None` if cancelled.
    pub(crate) fn count(
        &mut self,
        first: &mut [u64],
        second: &mut [u64],
        cancel: &Cancel,
    ) -> Option<u64> {
        let (short, long) =
            if first.len() < second.len() { (first, second) } else { (second, first) };
        if short.is_empty() {
            return Some(0);
        } else if short.len() <= Self::BLOCK {
            return Some(self.tables.count(self.simd, self.mask_bits, short, long));
        }
        // More members make a deeper tree, but each block's tables must be paid for by its probes.
        let (members, probes) =
            if short.len() < MANY_PROBES { (short, long) } else { (long, short) };
        let mut pairs = 0;
        for members in members.chunks_mut(MAX_MEMBERS) {
            for probes in probes.chunks(MAX_PROBES) {
                pairs += self.count_in_tree(members, probes, cancel)?;
            }
        }
        Some(pairs)
    }

    fn count_in_tree(
        &mut self,
        members: &mut [u64],
        probes: &[u64],
        cancel: &Cancel,
    ) -> Option<u64> {
        room(&mut self.probes, 0, probes.len()).copy_from_slice(probes);
        self.tasks.clear();
        self.tasks.push(Task { members: 0..members.len(), probes: 0..probes.len() });
        let mut pairs = 0;
        while let Some(task) = self.tasks.pop() {
            if cancel.is_raised() {
                return None;
            }
            let members = &mut members[task.members.clone()];
            if task.probes.is_empty()
                || members.len() > Self::BLOCK
                    && self.simd.vectorise(
                        #[inline(always)]
                        || self.split(members, &task),
                    )
            {
                continue;
            }
            for block in members.chunks(Self::BLOCK) {
                pairs += self.tables.count(
                    self.simd,
                    self.mask_bits,
                    block,
                    &self.probes[task.probes.clone()],
                );
            }
        }
        Some(pairs)
    }

    /// Replaces `task` by two that have fewer pairs between them, if it can.
    #[inline(always)]
    fn split(&mut self, members: &mut [u64], task: &Task) -> bool {
        let simd = self.simd;
        let Some(bit) =
            most_contested(simd, members, &self.probes[task.probes.clone()], self.mask_bits)
        else {
            return false;
        };
        let spare = room(&mut self.spare, 0, members.len() + S::LANES);
        let having = simd.filter(members, Filter::having(bit), spare);
        let cut = cut_between_blocks(having, members.len(), Self::BLOCK);
        if cut == 0 {
            return false;
        }
        simd.filter(members, Filter::lacking(bit), &mut spare[having..]);
        members.copy_from_slice(&spare[..members.len()]);

        let top = task.probes.end;
        room(&mut self.probes, top, task.probes.len());
        let (below, above) = self.probes.split_at_mut(top);
        let lacking = simd.filter(&below[task.probes.start..], Filter::lacking(bit), above);

        let cut = task.members.start + cut;
        self.tasks.push(Task { members: cut..task.members.end, probes: task.probes.clone() });
        self.tasks.push(Task { members: task.members.start..cut, probes: top..top + lacking });
        true
    }
}

/// The last place, up to `limit`, where `len` members can be cut without needing an extra block.
#[inline(always)]
fn cut_between_blocks(limit: usize, len: usize, block: usize) -> usize {
    let (whole_blocks, odd_ones) = (limit - limit % block, len % block);
    if whole_blocks + odd_ones <= limit { whole_blocks + odd_ones } else { whole_blocks }
}

/// The bit on which the most pairs clash, going by a sample of each list.
#[inline(always)]
fn most_contested(simd: impl Simd, members: &[u64], probes: &[u64], bits: usize) -> Option<u64> {
    let sample = |masks: &[u64]| std::array::from_fn(|index| masks[index * masks.len() / 64]);
    let members = simd.transpose(&sample(members), bits);
    let probes = simd.transpose(&sample(probes), bits);
    let mut best = (0, 0);
    for bit in 0..bits {
        best = best.max((members[bit].count_ones() * probes[bit].count_ones(), bit));
    }
    (best.0 > 0).then_some(1 << best.1)
}

#[cfg(test)]
mod tests {
    use nqueens_core::Rng;
    use proptest::prelude::*;

    use super::*;
    use crate::block::TIED;
    use crate::simd::Portable;

    fn join(simd: impl Simd, bits: usize, [mut first, mut second]: [Vec<u64>; 2]) -> Option<u64> {
        Joiner::new(simd, bits).count(&mut first, &mut second, &Cancel::new())
    }

    proptest! {
        #[test]
        fn every_back_end_agrees_with_a_look_at_every_pair(
            bits in 1..=MAX_MASK_BITS,
            lengths in [0..2000_usize, 0..2000_usize],
            bits_set in 1..20_usize,
            seed: u64,
        ) {
            let mut rng = Rng::new(seed);
            let lists = lengths.map(|len| {
                let untied = rng.below(len + 1);
                let mark = |index| if index < untied { 0 } else { TIED };
                Vec::from_iter((0..len).map(|index| (0..bits_set).fold(mark(index), |mask, _| mask | 1 << rng.below(bits))))
            });
            let weight = |a: u64, b: u64| u64::from(a & b & !TIED == 0) * (2 - ((a | b) >> 63));
            let expected = Some(lists[0].iter().flat_map(|&a| lists[1].iter().map(move |&b| weight(a, b))).sum());
            prop_assert_eq!(join(Portable, bits, lists.clone()), expected);
            #[cfg(target_arch = "x86_64")]
            {
                // The test of the published counts warns of a back end that this processor lacks.
                use crate::simd::{Avx2, Avx512};
                prop_assert!(Avx2::detect().is_none_or(|simd| join(simd, bits, lists.clone()) == expected));
                prop_assert!(Avx512::detect().is_none_or(|simd| join(simd, bits, lists) == expected));
            }
        }
    }
}
