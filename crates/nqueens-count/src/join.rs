//! Counts the disjoint pairs between two lists of masks, without looking at most of them.
//!
//! Members that share a bit need not meet any probe that has it. So the members are split by the
//! bit that both lists use most, the side that has it keeps only the probes that lack it, and so on
//! down to single blocks.

use std::ops::Range;

use nqueens_core::Cancel;

use crate::block::{self, BLOCK, Set};
use crate::simd::{Filter, Simd, room};

/// Scratch space for joins.
pub(crate) struct Joiner {
    mask_bits: usize,
    tables: Vec<Set>,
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

impl Joiner {
    /// The widest masks that it can join.
    pub(crate) const MAX_MASK_BITS: usize = 7 * 7;

    pub(crate) fn new(mask_bits: usize) -> Self {
        assert!(mask_bits <= Self::MAX_MASK_BITS);
        let tables = vec![Set::EMPTY; 7 << 7];
        Self { mask_bits, tables, probes: Vec::new(), spare: Vec::new(), tasks: Vec::new() }
    }

    /// The number of disjoint pairs, or `None` if cancelled. No mask may be 0. Reorders `members`.
    #[inline(always)]
    pub(crate) fn count(
        &mut self,
        simd: impl Simd,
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
            if !task.probes.is_empty() && !self.split(simd, members, &task) {
                for block in members.chunks(BLOCK) {
                    pairs += self.count_block(simd, block, task.probes.clone());
                }
            }
        }
        Some(pairs)
    }

    /// Replaces `task` by two that have fewer pairs between them, if it can.
    #[inline(always)]
    fn split(&mut self, simd: impl Simd, members: &mut [u64], task: &Task) -> bool {
        if members.len() <= BLOCK {
            return false;
        }
        let Some(bit) =
            most_contested(simd, members, &self.probes[task.probes.clone()], self.mask_bits)
        else {
            return false;
        };
        let spare = room(&mut self.spare, 0, 2 * members.len());
        let having = simd.filter(members, Filter::having(bit), spare);
        let cut = cut_between_blocks(having, members.len());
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

    /// Uses the fewest look-ups whose tables stay in the first-level cache.
    #[inline(always)]
    fn count_block<S: Simd>(&mut self, simd: S, members: &[u64], probes: Range<usize>) -> u64 {
        let (probes, tables) = (&self.probes[probes], &mut self.tables);
        match self.mask_bits {
            ..=30 => block::count_disjoint::<S, 5, 6>(simd, members, probes, tables),
            31..=35 => block::count_disjoint::<S, 5, 7>(simd, members, probes, tables),
            36..=42 => block::count_disjoint::<S, 6, 7>(simd, members, probes, tables),
            _ => block::count_disjoint::<S, 7, 7>(simd, members, probes, tables),
        }
    }
}

/// The last place, up to `limit`, where `len` members can be cut without needing an extra block.
#[inline(always)]
fn cut_between_blocks(limit: usize, len: usize) -> usize {
    let (whole_blocks, odd_ones) = (limit - limit % BLOCK, len % BLOCK);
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
    use crate::simd::Portable;

    fn join(simd: impl Simd, bits: usize, members: &[u64], probes: &[u64]) -> Option<u64> {
        Joiner::new(bits).count(simd, &mut members.to_vec(), probes, &Cancel::new())
    }

    proptest! {
        #[test]
        fn every_back_end_agrees_with_a_look_at_every_pair(
            bits in 1..=Joiner::MAX_MASK_BITS,
            lengths in [0..1500_usize, 0..1500_usize],
            bits_set in 1..20_usize,
            seed: u64,
        ) {
            let mut rng = Rng::new(seed);
            let mut mask = || (0..bits_set).fold(0_u64, |mask, _| mask | 1 << rng.below(bits));
            let [members, probes] = lengths.map(|len| (0..len).map(|_| mask()).collect::<Vec<u64>>());
            let disjoint_from = |member: &u64| probes.iter().filter(|&probe| member & probe == 0).count() as u64;
            let expected = Some(members.iter().map(disjoint_from).sum());
            prop_assert_eq!(join(Portable, bits, &members, &probes), expected);
            #[cfg(target_arch = "x86_64")]
            if let Some(avx2) = crate::simd::Avx2::detect() {
                prop_assert_eq!(join(avx2, bits, &members, &probes), expected);
            }
        }
    }
}
