//! Refuses work that would end in an abort, or in the system killing the process.

use anyhow::ensure;
use nqueens_core::SolveError;
use sysinfo::{MemoryRefreshKind, RefreshKind, System};

use crate::advice::NEED_LESS_MEMORY;

/// Less than this is not worth the look.
const LITTLE: u64 = 1 << 24;

/// Checks that `method` can have `bytes`, both of address space and of real memory.
pub(crate) fn require(method: &'static str, bytes: u64) -> anyhow::Result<()> {
    if bytes <= LITTLE {
        return Ok(());
    }
    // Each thread's first allocation reserves address space, which the probe must not count on.
    rayon::broadcast(|_| drop(std::hint::black_box(Box::new(0_u8))));
    SolveError::require_memory(method, bytes)?;
    let system = System::new_with_specifics(
        RefreshKind::nothing().with_memory(MemoryRefreshKind::everything()),
    );
    // A container's own use includes file caches that would give way, so only its limit counts.
    let limit =
        system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory + limits.free_swap);
    let available = limit.min(system.available_memory() + system.free_swap());
    let [needed, available] = [bytes.div_ceil(1_000_000), available / 1_000_000];
    // A system that says nothing is not one without memory.
    ensure!(
        needed <= available || available == 0,
        "{method} needs about {needed} MB for this board, but only {available} MB are available; \
         {NEED_LESS_MEMORY}"
    );
    Ok(())
}
