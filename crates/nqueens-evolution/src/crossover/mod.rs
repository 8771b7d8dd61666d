//! Recombination: a child from two parents.
//!
//! Each function makes the child of the parents in the order given; its sibling comes from the same
//! choices with the parents exchanged. Those that take a [`Scratch`] need permutations of `0..n`.
//!
//! # Panics
//! These are inner loops, and check nothing. Every function may panic if its slices and the scratch
//! space are empty or differ in size, or on a position past the end. One that needs permutations may
//! panic on other genes, or never return.

mod crossfill;
mod cycle;
mod edge;
mod free;
mod segment;

pub use crossfill::{cut_and_crossfill, cut_and_crossfill_left};
pub use cycle::cycle;
pub use edge::edge;
pub use free::{one_point, uniform};
use nqueens_core::Rng;
pub use segment::{order, pmx};
use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::Representation;

/// A crossover of your own, for a [`CustomEvolution`](crate::CustomEvolution) or an
/// [`Engine`](crate::Engine). A closure of this shape is one.
pub trait Recombine {
    /// Overwrites both children.
    fn recombine(&mut self, parents: [&[u32]; 2], children: [&mut [u32]; 2], rng: &mut Rng);
}

impl<F: FnMut([&[u32]; 2], [&mut [u32]; 2], &mut Rng)> Recombine for F {
    fn recombine(&mut self, parents: [&[u32]; 2], children: [&mut [u32]; 2], rng: &mut Rng) {
        self(parents, children, rng);
    }
}

/// The crossovers that are built in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(Display, EnumString, VariantNames, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Crossover {
    /// [`cut_and_crossfill`], as in the book.
    #[default]
    CutAndCrossfill,
    /// [`cut_and_crossfill_left`], as in some other texts.
    CutAndCrossfillLeft,
    /// [`pmx`].
    Pmx,
    /// [`order`].
    Order,
    /// [`cycle()`].
    Cycle,
    /// [`edge()`].
    Edge,
    /// [`one_point`], for the free representation.
    OnePoint,
    /// [`uniform`], for the free representation.
    Uniform,
    /// Each child is a copy of one parent.
    None,
}

impl Crossover {
    /// Whether it works on this representation.
    pub fn fits(self, representation: Representation) -> bool {
        let is_for_free = matches!(self, Self::OnePoint | Self::Uniform);
        self == Self::None || is_for_free == (representation == Representation::Free)
    }

    /// Draws the random choices, makes both children, and says where it cut the parents.
    ///
    /// # Panics
    /// Like the [functions](self#panics) that it calls.
    #[inline(always)]
    pub fn apply(
        self,
        [a, b]: [&[u32]; 2],
        [first, second]: [&mut [u32]; 2],
        scratch: &mut Scratch,
        rng: &mut Rng,
    ) -> Cut {
        let n = a.len();
        let cut = |rng: &mut Rng| 1 + rng.below(n.max(2) - 1);
        let segment = |rng: &mut Rng| [rng.below(n), rng.below(n)];
        let siblings = [([a, b], first), ([b, a], second)].into_iter();
        match self {
            Self::CutAndCrossfill => Cut::At(both(siblings, cut(rng), scratch, cut_and_crossfill)),
            Self::CutAndCrossfillLeft => {
                Cut::At(both(siblings, cut(rng), scratch, cut_and_crossfill_left))
            }
            Self::Pmx => Cut::Around(both(siblings, segment(rng), scratch, pmx)),
            Self::Order => Cut::Around(both(siblings, segment(rng), scratch, order)),
            Self::OnePoint => {
                Cut::At(both(siblings, cut(rng), scratch, |parents, cut, child, _| {
                    one_point(parents, cut, child)
                }))
            }
            Self::Cycle => {
                siblings.for_each(|(parents, child)| cycle(parents, child, scratch));
                Cut::Nowhere
            }
            Self::Edge => {
                for (parents, child) in siblings {
                    edge(parents, |count| rng.below(count), child, scratch);
                }
                Cut::Nowhere
            }
            Self::Uniform => {
                // Both children must see the same tosses.
                let start = rng.clone();
                for (parents, child) in siblings {
                    *rng = start.clone();
                    uniform(parents, || rng.bits() >> 63 == 1, child);
                }
                Cut::Nowhere
            }
            Self::None => {
                siblings.for_each(|([parent, _], child)| child.copy_from_slice(parent));
                Cut::Nowhere
            }
        }
    }
}

/// Where a crossover cut the parents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cut {
    /// After this many genes.
    At(usize),
    /// On both sides of the segment that has these two ends, in either order.
    Around([usize; 2]),
    /// It works without a cut.
    Nowhere,
}

#[inline]
fn both<'a, Choice: Copy>(
    siblings: impl Iterator<Item = ([&'a [u32]; 2], &'a mut [u32])>,
    choice: Choice,
    scratch: &mut Scratch,
    operator: impl Fn([&[u32]; 2], Choice, &mut [u32], &mut Scratch),
) -> Choice {
    for (parents, child) in siblings {
        operator(parents, choice, child, scratch);
    }
    choice
}

/// Working space for crossovers on permutations of one size, so that they allocate nothing.
#[derive(Clone, Debug)]
pub struct Scratch {
    /// A flag for each value, or for each position.
    marks: Vec<bool>,
    /// The position of each value in some list.
    positions: Vec<u32>,
    /// A list of values.
    values: Vec<u32>,
    /// The values next to each value, in both parents.
    neighbours: Vec<[u32; 4]>,
}

impl Scratch {
    /// Space for permutations of `0..n`.
    pub fn new(n: usize) -> Self {
        Self {
            marks: vec![false; n],
            positions: vec![0; n],
            values: vec![0; n],
            neighbours: vec![[0; 4]; n],
        }
    }

    /// Marks exactly `values`.
    #[inline]
    fn mark(&mut self, values: &[u32]) {
        self.marks.fill(false);
        values.iter().for_each(|&value| self.marks[value as usize] = true);
    }

    #[inline]
    fn note_positions(&mut self, permutation: &[u32]) {
        permutation
            .iter()
            .zip(0..)
            .for_each(|(&value, position)| self.positions[value as usize] = position);
    }

    /// Fills `gap` with the values of `donors` that are not `kept`, in order.
    #[inline]
    fn complete(&mut self, kept: &[u32], gap: &mut [u32], donors: [&[u32]; 2]) {
        if self.marks.len() <= 256 {
            // A table that any byte indexes needs no bounds check.
            let mut is_missing = [true; 256];
            kept.iter().for_each(|&value| is_missing[usize::from(value as u8)] = false);
            fill(gap, donors, |value| is_missing[usize::from(value as u8)]);
        } else {
            self.mark(kept);
            fill(gap, donors, |value| !self.marks[value as usize]);
        }
    }
}

#[inline]
fn fill(gap: &mut [u32], donors: [&[u32]; 2], is_missing: impl Fn(u32) -> bool) {
    let mut next = 0;
    for donor in donors {
        for &value in donor {
            let Some(gene) = gap.get_mut(next) else { return };
            // A branch on whether the value is missing would often be mispredicted. So every value
            // is written, and one that was not missing is overwritten by the next.
            *gene = value;
            next += usize::from(is_missing(value));
        }
    }
}
