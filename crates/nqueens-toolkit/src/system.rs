//! What tasks need from the machine: a fresh seed, and enough memory.

use nqueens_core::{Cancel, Error, ErrorKind, Phrase, Setting, SolveError, seed};
use rand::TryRng;
use sysinfo::{MemoryRefreshKind, RefreshKind, System};

/// The flag of a task that was given none.
pub(crate) static NEVER_CANCELLED: Cancel = Cancel::new();

/// Less memory than this is not worth asking the system about.
const LITTLE_MEMORY: u64 = 1 << 24;

/// The seed given, or else a fresh one that is small enough for any JSON reader.
pub fn seed_or_drawn(given: Option<u64>) -> Result<u64, Error> {
    let draw = || rand::rngs::SysRng.try_next_u64().map(|bits| bits % seed::BOUND);
    given.map_or_else(draw, Ok).map_err(|cause| {
        Error::new(ErrorKind::Unsupported, format!("cannot draw a seed: {cause}"))
            .advise(Phrase::from("give one with ") + Setting::Seed)
    })
}

/// Checks that `work` can have `bytes`, both of address space and of real memory. Without this, too
/// large a task would end in an abort, or in the system killing the process.
pub fn require_memory(work: &'static str, bytes: u64) -> Result<(), Error> {
    if bytes <= LITTLE_MEMORY {
        return Ok(());
    }
    // Each thread's first allocation reserves address space, which the probe must not count on.
    rayon::broadcast(|_| drop(std::hint::black_box(Box::new(0_u8))));
    SolveError::require_memory(work, bytes)?;
    let [needed, available] = [bytes.div_ceil(1_000_000), available_memory() / 1_000_000];
    tracing::debug!(work, needed, available, "checked the memory, in MB");
    // A system that reports nothing is not one without memory.
    if needed <= available || available == 0 {
        return Ok(());
    }
    let message = format!(
        "{work} needs about {needed} MB for this board, but only {available} MB are available"
    );
    Err(Error::new(ErrorKind::Memory, message)
        .advise(Phrase::from("choose a smaller board, or fewer ") + Setting::Threads))
}

fn available_memory() -> u64 {
    let system = System::new_with_specifics(
        RefreshKind::nothing().with_memory(MemoryRefreshKind::everything()),
    );
    // A container's own use includes file caches that would give way, so only its limit counts.
    let limit =
        system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory + limits.free_swap);
    limit.min(system.available_memory() + system.free_swap())
}
