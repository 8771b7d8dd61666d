//! Tests one mask against 256 at once.
//!
//! A block's members are transposed into one 256-bit set for each mask bit. For every few bits, a
//! table then gives the members that avoid any combination of them. The members disjoint from a
//! probe are the intersection of one entry from each table.

use crate::simd::{Simd, Vector};

/// The most members in a block.
pub(crate) const BLOCK: usize = 256;

/// A set of a block's members.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Set(pub(crate) [u64; 4]);

impl Set {
    pub(crate) const EMPTY: Self = Self([0; 4]);
}

/// Counts the disjoint pairs of a member and a probe. Masks are not 0, and have `TABLES × BITS`
/// bits at most. `tables` is scratch space.
#[inline(always)]
pub(crate) fn count_disjoint<S: Simd, const TABLES: usize, const BITS: usize>(
    simd: S,
    members: &[u64],
    probes: &[u64],
    tables: &mut [Set],
) -> u64 {
    let tables = &mut tables[..TABLES << BITS];
    fill_tables::<S, TABLES, BITS>(simd, members, tables);

    // Carry-save adders keep a binary counter for each member, so that one population count
    // serves eight probes.
    let zero = simd.load(&Set::EMPTY);
    let (mut ones, mut twos, mut fours, mut eights) = (zero, zero, zero, zero);
    let (groups, rest) = probes.as_chunks::<8>();
    for group in groups {
        let mut carries = [zero; 4];
        for (carry, pair) in carries.iter_mut().zip(group.as_chunks::<2>().0) {
            let first = look_up::<S, TABLES, BITS>(simd, tables, pair[0]);
            let second = look_up::<S, TABLES, BITS>(simd, tables, pair[1]);
            *carry = add_with_carry(&mut ones, first, second);
        }
        let first = add_with_carry(&mut twos, carries[0], carries[1]);
        let second = add_with_carry(&mut twos, carries[2], carries[3]);
        eights = eights.add_lanes(add_with_carry(&mut fours, first, second).ones_by_lane());
    }
    let mut singles = ones.ones_by_lane();
    for &probe in rest {
        singles = singles.add_lanes(look_up::<S, TABLES, BITS>(simd, tables, probe).ones_by_lane());
    }
    singles.sum()
        + 2 * twos.ones_by_lane().sum()
        + 4 * fours.ones_by_lane().sum()
        + 8 * eights.sum()
}

#[inline(always)]
fn fill_tables<S: Simd, const TABLES: usize, const BITS: usize>(
    simd: S,
    members: &[u64],
    tables: &mut [Set],
) {
    // A missing member has every bit, so no probe avoids it.
    let mut padded = [u64::MAX; BLOCK];
    padded[..members.len()].copy_from_slice(members);
    let mut having = [Set::EMPTY; 64];
    for (lane, masks) in padded.as_chunks::<64>().0.iter().enumerate() {
        let planes = simd.transpose(masks, TABLES * BITS);
        for bit in 0..TABLES * BITS {
            having[bit].0[lane] = planes[bit];
        }
    }
    for (table, having) in tables.chunks_exact_mut(1 << BITS).zip(having.chunks_exact(BITS)) {
        table[0] = Set([u64::MAX; 4]);
        for (bit, having) in having.iter().enumerate() {
            let having = simd.load(having);
            let (without_bit, with_bit) = table.split_at_mut(1 << bit);
            for (from, to) in without_bit.iter().zip(with_bit) {
                *to = simd.load(from).without(having).to_set();
            }
        }
    }
}

#[inline(always)]
fn look_up<S: Simd, const TABLES: usize, const BITS: usize>(
    simd: S,
    tables: &[Set],
    probe: u64,
) -> S::Vector {
    let entry =
        |table: usize| &tables[(table << BITS) + (probe >> (table * BITS)) as usize % (1 << BITS)];
    let mut disjoint = simd.load(entry(0));
    for table in 1..TABLES {
        disjoint = disjoint.and(simd.load(entry(table)));
    }
    disjoint
}

/// Adds two bits to each bit of `sum`, and returns the carries.
#[inline(always)]
fn add_with_carry<V: Vector>(sum: &mut V, first: V, second: V) -> V {
    let either = first.xor(second);
    let carry = first.and(second).xor(either.and(*sum));
    *sum = sum.xor(either);
    carry
}
