//! Recombination: a child from two permutations of `0..n`.

/// Which recombination to use.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Crossover {
    /// [`cut_and_crossfill`], as in the book.
    #[default]
    CutAndCrossfill,
    /// [`cut_and_crossfill_left`], as in some other texts.
    CutAndCrossfillLeft,
    /// Each child is a copy of one parent.
    None,
}

impl Crossover {
    #[inline]
    pub(crate) fn apply(self, parents: [&[u32]; 2], cut: usize, child: &mut Child) {
        match self {
            Self::CutAndCrossfill => cut_and_crossfill(parents, cut, child),
            Self::CutAndCrossfillLeft => cut_and_crossfill_left(parents, cut, child),
            Self::None => child.genes_mut().copy_from_slice(parents[0]),
        }
    }
}

/// Room for one child and for the work of making it, so that recombination allocates nothing.
#[derive(Clone, Debug)]
pub struct Child {
    /// One longer than the child, so that a gene can be written before it is known to be needed.
    genes: Vec<u32>,
    inherited: Vec<bool>,
}

impl Child {
    /// Room for a permutation of `0..n`.
    pub fn new(n: usize) -> Self {
        Self { genes: vec![0; n + 1], inherited: vec![false; n] }
    }

    /// The child's genes.
    #[inline]
    pub fn genes(&self) -> &[u32] {
        &self.genes[..self.inherited.len()]
    }

    /// The child's genes, to mutate.
    #[inline]
    pub fn genes_mut(&mut self) -> &mut [u32] {
        &mut self.genes[..self.inherited.len()]
    }

    #[inline]
    fn crossfill(&mut self, head: &[u32], donors: [&[u32]; 2]) {
        self.inherited.fill(false);
        self.genes[..head.len()].copy_from_slice(head);
        head.iter().for_each(|&gene| self.inherited[gene as usize] = true);
        let mut next = head.len();
        for donor in donors {
            // Whether a gene is missing is a coin toss, which a branch would mispredict.
            for &gene in donor {
                self.genes[next] = gene;
                next += usize::from(!self.inherited[gene as usize]);
            }
        }
    }
}

/// Copies the first `cut` genes of the first parent, then takes the missing values in the order of
/// the second, starting after the cut and wrapping round.
///
/// ```
/// use nqueens_evolution::crossover::{Child, cut_and_crossfill};
///
/// let mut child = Child::new(4);
/// cut_and_crossfill([&[0, 1, 2, 3], &[3, 2, 1, 0]], 1, &mut child);
/// assert_eq!(child.genes(), [0, 2, 1, 3]);
/// ```
///
/// # Panics
/// May panic unless both parents are permutations of the child's size, and `cut` is at most that.
#[inline]
pub fn cut_and_crossfill([first, second]: [&[u32]; 2], cut: usize, child: &mut Child) {
    child.crossfill(&first[..cut], [&second[cut..], &second[..cut]]);
}

/// Like [`cut_and_crossfill`], but scans the second parent from its start.
#[inline]
pub fn cut_and_crossfill_left([first, second]: [&[u32]; 2], cut: usize, child: &mut Child) {
    child.crossfill(&first[..cut], [second, &[]]);
}
