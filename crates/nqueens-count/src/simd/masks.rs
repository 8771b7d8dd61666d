use std::ops::{Deref, DerefMut};

/// A list of masks that vector code can append to. Its storage only grows, so reuse clears nothing.
#[derive(Default)]
pub(crate) struct Masks {
    storage: Vec<u64>,
    len: usize,
}

impl Masks {
    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }

    /// Lets `write` use room for `most` masks after the last, and keeps as many as it returns.
    #[inline(always)]
    pub(crate) fn append(&mut self, most: usize, write: impl FnOnce(&mut [u64]) -> usize) {
        self.len += write(room(&mut self.storage, self.len, most));
    }

    pub(crate) fn extend(&mut self, masks: &[u64]) {
        room(&mut self.storage, self.len, masks.len()).copy_from_slice(masks);
        self.len += masks.len();
    }
}

impl Deref for Masks {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        &self.storage[..self.len]
    }
}

impl DerefMut for Masks {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.storage[..self.len]
    }
}

/// `len` entries of `buffer` from `start`, which grows if it must.
#[inline(always)]
pub(crate) fn room(buffer: &mut Vec<u64>, start: usize, len: usize) -> &mut [u64] {
    if buffer.len() < start + len {
        buffer.resize(start + len, 0);
    }
    &mut buffer[start..start + len]
}
