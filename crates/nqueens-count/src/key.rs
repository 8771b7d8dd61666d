//! Halves the work again, by counting only one of each solution and its transpose.
//!
//! A solution has four halves: top, bottom, left and right. Each gets a *key*, in such a way that
//! reflecting the board only exchanges keys. A unit knows its left and right keys from its column
//! sets, and the lower of them is its *threshold*. A solution counts twice if its top and bottom
//! keys are both above the threshold, once if the lower one equals it, and otherwise not at all.
//!
//! On an even board, a key says which neighbouring rows have their queens on the same side. On an
//! odd board it grows with the depth of the middle column's queen, and the threshold comes from the
//! middle row's queen. They cannot be equal, since those two queens would attack. Other keys would
//! be as right; these leave the fewest pairs to test of eight that were tried.

use crate::geometry::Geometry;

/// A key is the XOR of its queens' shares. The depth 0 has the highest bit.
pub(crate) fn share(geometry: Geometry, depth: u32, column: u32) -> u32 {
    let (n, own_bit) = (geometry.size(), 1 << (geometry.half_rows() - 1 - depth));
    let share = match n % 2 {
        1 if column == n / 2 => own_bit,
        0 if column < n / 2 => own_bit | own_bit >> 1,
        _ => 0,
    };
    all_bits(geometry) & if depth == 0 { !share } else { share }
}

/// The threshold on an even board whose upper n/2 rows use the columns `top`.
pub(crate) fn even_threshold(geometry: Geometry, top: u32) -> u32 {
    let left_key = |top: u32| all_bits(geometry) & !(top ^ top >> 1);
    left_key(top).min(left_key(geometry.mirror(top)))
}

/// The threshold on an odd board whose middle row has its queen off centre.
pub(crate) fn odd_threshold(geometry: Geometry, middle: u32) -> u32 {
    all_bits(geometry) ^ 1 << middle.min(geometry.size() - 1 - middle)
}

/// A bit for each pair of neighbouring rows, or on an odd board for each row.
fn all_bits(geometry: Geometry) -> u32 {
    (1 << (geometry.half_rows() - 1 + geometry.size() % 2)) - 1
}
