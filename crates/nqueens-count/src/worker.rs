//! One thread's work on a unit, compiled once for each instruction set.

use nqueens_core::Cancel;

use crate::Backend;
use crate::geometry::Side;
use crate::halves::Halves;
use crate::join::Joiner;
use crate::simd::{Job, Portable, Simd};
use crate::unit::Unit;

pub(crate) struct Worker<'a> {
    halves: &'a Halves,
    backend: Backend,
    buffers: [Vec<u64>; 2],
    joiner: Joiner,
}

impl<'a> Worker<'a> {
    pub(crate) fn new(halves: &'a Halves, backend: Backend) -> Self {
        let joiner = Joiner::new(halves.geometry.crossing_bits() as usize);
        Self { halves, backend, buffers: Default::default(), joiner }
    }

    /// The solutions in `unit` alone, or `None` if cancelled.
    pub(crate) fn count(&mut self, unit: &Unit, cancel: &Cancel) -> Option<u64> {
        match self.backend {
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2 => {
                let avx2 = crate::simd::Avx2::detect().expect("the counter checked the processor");
                avx2.run(CountUnit { worker: self, unit, cancel })
            }
            _ => CountUnit { worker: self, unit, cancel }.run(Portable),
        }
    }
}

struct CountUnit<'a, 'b> {
    worker: &'a mut Worker<'b>,
    unit: &'a Unit,
    cancel: &'a Cancel,
}

impl Job for CountUnit<'_, '_> {
    type Output = Option<u64>;

    #[inline(always)]
    fn run(self, simd: impl Simd) -> Option<u64> {
        let Worker { halves, buffers: [top, bottom], joiner, .. } = self.worker;
        let tops = halves.list(simd, self.unit, Side::Top, top);
        let bottoms = halves.list(simd, self.unit, Side::Bottom, bottom);
        // Every block of members needs its tables built, so the shorter list makes the blocks.
        let (members, probes) =
            if tops.len() < bottoms.len() { (tops, bottoms) } else { (bottoms, tops) };
        joiner.count(simd, members, probes, self.cancel)
    }
}
