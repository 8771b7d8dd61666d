/// The members' genes in one block of memory, and their penalties.
pub(crate) struct Population {
    n: usize,
    genes: Vec<u32>,
    penalties: Vec<u64>,
}

impl Population {
    pub(crate) fn with_capacity(members: usize, n: usize) -> Self {
        Self { n, genes: Vec::with_capacity(members * n), penalties: Vec::with_capacity(members) }
    }

    #[inline]
    pub(crate) fn genes(&self, member: usize) -> &[u32] {
        &self.genes[member * self.n..][..self.n]
    }

    #[inline]
    pub(crate) fn penalties(&self) -> &[u64] {
        &self.penalties
    }

    #[inline]
    pub(crate) fn push(&mut self, genes: &[u32], penalty: u64) {
        self.genes.extend_from_slice(genes);
        self.penalties.push(penalty);
    }

    /// Overwrites `member` with `newcomer` of `others`.
    #[inline]
    pub(crate) fn replace(&mut self, member: usize, others: &Self, newcomer: usize) {
        self.genes[member * self.n..][..self.n].copy_from_slice(others.genes(newcomer));
        self.penalties[member] = others.penalties[newcomer];
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.genes.clear();
        self.penalties.clear();
    }
}
