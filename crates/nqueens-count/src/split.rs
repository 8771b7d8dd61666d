//! The split of a count into units of work.
//!
//! Flipping the board exchanges its halves and mirroring it reverses the columns, so only a quarter
//! of the ways to share out the columns need counting. Checkpoints and shards refer to units by
//! number: any change to what a number stands for needs a new [`Split::NAME`].

use std::cmp::Ordering;

use crate::columns::{combinations, members};
use crate::geometry::Geometry;
use crate::key;

pub(crate) struct Split {
    pub(crate) geometry: Geometry,
    /// One set of columns from each group that flipping or mirroring the board makes equal. They are
    /// the columns of the upper n/2 rows if n is even, and otherwise of the lower.
    /// Neighbours cost about the same, so dealing them out balances shards.
    sets: Vec<u32>,
    /// Whether each choice of middle queens is a unit of its own.
    is_fine: bool,
}

/// The solutions with one choice of middle queens, and of columns for each half.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Part {
    pub(crate) top: Half,
    pub(crate) bottom: Half,
    /// What a solution counts for if a half's [key](crate::key) equals its threshold. Any other
    /// counts twice that, for itself and for its flipped board.
    pub(crate) weight: u128,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Half {
    pub(crate) columns: u32,
    /// The half mask of the diagonals that the middle queens take.
    pub(crate) blocked: u64,
    /// The lowest key that counts, if keys matter to this half.
    pub(crate) threshold: Option<u32>,
}

impl Split {
    pub(crate) const NAME: &str = "halves-1";

    pub(crate) fn new(n: usize) -> Self {
        Self::with(Geometry::new(n), n > 24)
    }

    pub(crate) fn with(geometry: Geometry, is_fine: bool) -> Self {
        let n = geometry.size();
        let mut sets: Vec<u32> = if n % 2 == 1 {
            let left = (1 << (n / 2)) - 1;
            let without_centre = |set: u32| set & left | (set & !left) << 1;
            let sets = combinations(n - 1, n / 2).map(without_centre);
            sets.filter(|&set| set <= geometry.mirror(set)).collect()
        } else {
            // Leaving out the last column picks one of each set and its complement.
            combinations(n - 1, n / 2).filter(|&set| set <= even_twin(geometry, set)).collect()
        };
        if n.is_multiple_of(2) {
            sets.sort_by_key(|&set| key::even_threshold(geometry, set));
        }
        Self { geometry, sets, is_fine }
    }

    pub(crate) fn units(&self) -> u64 {
        self.sets.len() as u64 * u64::from(if self.is_fine { self.choices() } else { 1 })
    }

    /// The ways to place the middle queens for one set, safe or not.
    fn choices(&self) -> u32 {
        (self.geometry.half_rows() + 1).pow(self.geometry.middle_rows())
    }

    /// The parts of a unit. If there are several, their bottom halves have the same columns.
    pub(crate) fn parts(&self, unit: u64) -> Vec<Part> {
        let sets = self.sets.len() as u64;
        let (set, choice) = (self.sets[(unit % sets) as usize], (unit / sets) as u32);
        let choices = if self.is_fine { choice..choice + 1 } else { 0..self.choices() };
        let part = if self.geometry.size() % 2 == 1 { odd_part } else { even_part };
        choices.filter_map(|choice| part(self.geometry, set, choice)).collect()
    }
}

/// The mirror image of `set`, or its complement: whichever lacks the last column.
fn even_twin(geometry: Geometry, set: u32) -> u32 {
    geometry.mirror(set).min(geometry.mirror(set) ^ geometry.all_columns())
}

fn even_part(geometry: Geometry, top: u32, choice: u32) -> Option<Part> {
    let (threshold, bottom) =
        (Some(key::even_threshold(geometry, top)), geometry.all_columns() ^ top);
    let weight = if top == even_twin(geometry, top) { 2 } else { 4 };
    if geometry.middle_rows() == 0 {
        let [top, bottom] = [top, bottom].map(|columns| Half { columns, blocked: 0, threshold });
        return Some(Part { top, bottom, weight });
    }
    let upper = members(top).nth((choice / top.count_ones()) as usize)?;
    let lower = members(bottom).nth((choice % top.count_ones()) as usize)?;
    let half = |columns: u32, near: u32, far: u32| Half {
        columns: columns ^ 1 << near,
        blocked: geometry.half_mask(-1, near) | geometry.half_mask(-2, far),
        threshold,
    };
    (upper.abs_diff(lower) > 1).then(|| Part {
        top: half(top, upper, lower),
        bottom: half(bottom, lower, upper),
        weight,
    })
}

fn odd_part(geometry: Geometry, bottom: u32, choice: u32) -> Option<Part> {
    let rest = geometry.all_columns() ^ bottom;
    let middle = members(rest).nth(choice as usize)?;
    let top = rest ^ 1 << middle;
    let mirrors = if bottom == geometry.mirror(bottom) { 1 } else { 2 };
    let (threshold, weight) = if middle != geometry.size() / 2 {
        // The flipped board has the middle column's queen in its bottom half.
        (Some(key::odd_threshold(geometry, middle)), 2 * mirrors)
    } else {
        match top.min(geometry.mirror(top)).cmp(&bottom) {
            Ordering::Less => return None,
            // A part with no thresholds counts each solution twice, as if for its flipped board too.
            // Here that one is the mirror image.
            Ordering::Equal => (None, 1),
            Ordering::Greater => (None, mirrors),
        }
    };
    let blocked = geometry.half_mask(-1, middle);
    let top = Half { columns: top, blocked, threshold };
    Some(Part { top, bottom: Half { columns: bottom, blocked, threshold: None }, weight })
}
