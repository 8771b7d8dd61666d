//! An allocator that asks Linux to back large blocks with huge pages. Large boards are read at
//! random, and would otherwise spend much of their time on page faults and address translation.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};

/// Smaller blocks gain nothing, and a virtual machine can be slow to supply a fresh huge page.
const LARGE: usize = 64 << 20;
/// A multiple of every page size in use.
const ALIGNMENT: usize = 64 << 10;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

struct HugePages;

fn advise(block: *mut u8, size: usize) -> *mut u8 {
    if size >= LARGE && !block.is_null() {
        let start = block.wrapping_add(block.align_offset(ALIGNMENT));
        // SAFETY: the range lies inside the block, and this advice changes no contents. A kernel
        // that does not take it gives an error, which changes nothing either.
        unsafe {
            libc::madvise(start.cast(), (size / ALIGNMENT - 1) * ALIGNMENT, libc::MADV_HUGEPAGE)
        };
    }
    block
}

// SAFETY: every call goes to the system's allocator unchanged, and so does its result.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps this method's contract, which is the same.
        advise(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        advise(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above. Advice would split the mapping, which could then grow only by copying.
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}
