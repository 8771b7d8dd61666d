//! The units of work. Flipping the board exchanges the halves, and mirroring it reverses the
//! columns, so only a quarter of the units need counting.

use crate::geometry::Geometry;

/// The solutions whose halves use these columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Unit {
    /// The column of the middle row's queen, on an odd board.
    pub(crate) middle: Option<u32>,
    pub(crate) top: u32,
    pub(crate) bottom: u32,
    /// The number of units that it stands for, itself included.
    pub(crate) weight: u64,
}

/// One unit of each class, in a scattered order so that the time so far predicts the time left.
pub(crate) fn all(geometry: Geometry) -> Vec<Unit> {
    let (n, columns) = (geometry.size(), geometry.all_columns());
    let middles = if n % 2 == 1 { (0..=n / 2).map(Some).collect() } else { vec![None] };
    let mirror = |set: u32| set.reverse_bits() >> (32 - n);
    let mut units = Vec::new();
    for middle in middles {
        let outside = columns & !middle.map_or(0, |column| 1 << column);
        for top in subsets(outside, geometry.half_rows()) {
            let bottom = outside ^ top;
            // The mirror image of a middle queen left of centre is not among the `middles`.
            let mirrored =
                if mirror(outside) == outside { mirror(top).min(mirror(bottom)) } else { u32::MAX };
            if top < bottom && top <= mirrored {
                units.push(Unit {
                    middle,
                    top,
                    bottom,
                    weight: if top == mirrored { 2 } else { 4 },
                });
            }
        }
    }
    nqueens_core::Rng::new(0).shuffle(&mut units);
    units
}

/// The subsets of `set` with `size` members, in increasing order.
pub(crate) fn subsets(set: u32, size: u32) -> impl Iterator<Item = u32> {
    let next = move |&subset: &u32| (subset != set).then(|| subset.wrapping_sub(set) & set);
    std::iter::successors(Some(0), next).filter(move |subset| subset.count_ones() == size)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_cover_every_way_to_share_out_the_columns() {
        for n in 4..=19_u64 {
            let half = n / 2;
            let ways_to_halve = (1..=half).fold(1, |ways, k| ways * (half + k) / k);
            let middles = if n % 2 == 1 { n } else { 1 };
            let covered: u64 = all(Geometry::new(n as usize)).iter().map(|unit| unit.weight).sum();
            assert_eq!(covered, middles * ways_to_halve, "n = {n}");
        }
    }
}
