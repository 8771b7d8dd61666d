//! Mutation: a small change to one permutation.

/// Exchanges the genes at two positions.
///
/// # Panics
/// If a position is past the end.
#[inline]
pub fn swap(genes: &mut [u32], [first, second]: [usize; 2]) {
    genes.swap(first, second);
}
