//! One thread's work on a unit.

use std::sync::OnceLock;

use nqueens_core::Cancel;

use crate::block::TIED;
use crate::geometry::Side;
use crate::halves::Halves;
use crate::join::Joiner;
use crate::simd::{Filter, Masks, Simd};
use crate::split::{Half, Part, Split};
use crate::units::{Units, Worker};

/// Up to this size all threads share tables for every column set, which then take 200 MB. Above
/// it, a unit is long enough to make its own.
const SHARED_TABLES_UP_TO: u32 = 23;

/// A count by joining halves, on one instruction set.
pub(crate) struct JoinedHalves<S> {
    simd: S,
    split: Split,
    tables: OnceLock<Option<Halves>>,
}

impl<S: Simd> JoinedHalves<S> {
    pub(crate) fn new(simd: S, split: Split) -> Self {
        Self { simd, split, tables: OnceLock::new() }
    }

    fn unit_counter(&self) -> UnitCounter<'_, S> {
        let geometry = self.split.geometry;
        let shared = || Halves::new::<S>(geometry, geometry.all_columns(), 0);
        let tables =
            self.tables.get_or_init(|| (geometry.size() <= SHARED_TABLES_UP_TO).then(shared));
        let [scratch, every_bottom, tied, tops, bottoms] = Default::default();
        let joiner = Joiner::new(self.simd, geometry.crossing_bits() as usize);
        UnitCounter {
            work: self,
            tables: tables.as_ref(),
            scratch,
            every_bottom,
            tied,
            sides: [tops, bottoms],
            joiner,
        }
    }
}

impl<S: Simd> Units for JoinedHalves<S> {
    fn units(&self) -> u64 {
        self.split.units()
    }

    fn worker(&self) -> Worker<'_> {
        let mut counter = self.unit_counter();
        Box::new(move |unit, cancel| counter.count(&self.split.parts(unit), cancel))
    }
}

/// One thread's tables and buffers, which it keeps from unit to unit.
struct UnitCounter<'a, S: Simd> {
    work: &'a JoinedHalves<S>,
    tables: Option<&'a Halves>,
    /// Room for a batch of halves as they are listed.
    scratch: Masks,
    /// The bottom halves of a unit with several parts, whatever its middle queen.
    every_bottom: Masks,
    /// Halves whose [key](crate::key) equals the threshold, so that they count once and not twice.
    tied: Masks,
    /// The crossing masks of the top and the bottom halves.
    sides: [Masks; 2],
    joiner: Joiner<S>,
}

impl<S: Simd> UnitCounter<'_, S> {
    /// The solutions of a unit: for each of its parts, lists the top and the bottom halves, and
    /// joins them. `None` if cancelled.
    fn count(&mut self, parts: &[Part], cancel: &Cancel) -> Option<u128> {
        let shares_bottoms = parts.len() > 1;
        if shares_bottoms {
            let half = Half { blocked: 0, ..parts[0].bottom };
            self.every_bottom.clear();
            self.for_each_batch(half, true, |this, masks| this.every_bottom.extend(masks));
        }
        let mut solutions = 0;
        for (index, part) in parts.iter().enumerate() {
            self.sides.iter_mut().for_each(Masks::clear);
            // The parts' top halves differ in one column, so after the first two most of their
            // tables are in the cache.
            let prefetch = index < 2;
            self.gather(part.top, Side::Top, prefetch);
            if shares_bottoms {
                let every_bottom = std::mem::take(&mut self.every_bottom);
                self.select(&every_bottom, part.bottom, Side::Bottom);
                self.every_bottom = every_bottom;
            } else {
                self.gather(part.bottom, Side::Bottom, true);
            }
            let [tops, bottoms] = &mut self.sides;
            solutions += part.weight * u128::from(self.joiner.count(tops, bottoms, cancel)?);
        }
        Some(solutions)
    }

    /// Fills a side with the placements of `half` that count, the tied ones last.
    fn gather(&mut self, half: Half, side: Side, prefetch: bool) {
        self.tied.clear();
        self.for_each_batch(half, prefetch, |this, masks| this.select(masks, half, side));
        self.sides[side as usize].extend(&self.tied);
    }

    /// Lists the placements of `half`, and hands them to `batch` some at a time.
    fn for_each_batch(
        &mut self,
        half: Half,
        prefetch: bool,
        mut batch: impl FnMut(&mut Self, &[u64]),
    ) {
        let (simd, own_tables) = (self.work.simd, OnceLock::new());
        let make = || Halves::new::<S>(self.work.split.geometry, half.columns, half.blocked);
        let tables = self.tables.unwrap_or_else(|| own_tables.get_or_init(make));
        let mut scratch = std::mem::take(&mut self.scratch);
        simd.vectorise(
            #[inline(always)]
            || tables.list(simd, half, prefetch, &mut scratch, |masks| batch(self, masks)),
        );
        self.scratch = scratch;
    }

    /// Adds the crossing masks of those `listed` halves that count to their side, or to the tied ones.
    #[inline(never)]
    fn select(&mut self, listed: &[u64], half: Half, side: Side) {
        let (simd, geometry) = (self.work.simd, self.work.split.geometry);
        let [untied, tied] = match half.threshold.map(|key| Halves::filters(geometry, key)) {
            Some([above, tied]) => [Some(above), geometry.size().is_multiple_of(2).then_some(tied)],
            None => [Some(Filter::lacking(half.blocked)), None],
        };
        let targets = [(untied, 0, &mut self.sides[side as usize]), (tied, TIED, &mut self.tied)];
        simd.vectorise(
            #[inline(always)]
            || {
                for (filter, mark, out) in targets {
                    let Some(filter) = filter else { continue };
                    out.append(
                        listed.len(),
                        #[inline(always)]
                        |room| {
                            let kept = simd.filter(listed, filter, room);
                            for mask in &mut room[..kept] {
                                *mask = geometry.crossing_mask(*mask, side) | mark;
                            }
                            kept
                        },
                    );
                }
            },
        );
    }
}

#[cfg(test)]
mod tests;
