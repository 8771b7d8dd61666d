use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::plain::Plain;
#[cfg(target_arch = "x86_64")]
use crate::simd::{Avx2, Avx512};
use crate::simd::{Portable, Simd};
use crate::split::Split;
use crate::units::Units;
use crate::worker::JoinedHalves;

/// The code that does the counting. All give the same answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(Display, EnumString, VariantNames, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Backend {
    /// The fastest one for this processor and size.
    #[default]
    Auto,
    /// Joins half boards with AVX-512 instructions, as of Ice Lake and Zen 4.
    Avx512,
    /// Joins half boards with AVX2 instructions.
    Avx2,
    /// Joins half boards on any processor.
    Portable,
    /// Bitboard backtracking, which shares no code with the others. Boards too small to cut
    /// into quarters always use it.
    Plain,
}

impl Backend {
    /// Every back end that this processor can run.
    pub fn available() -> impl Iterator<Item = Self> {
        <Self as strum::VariantArray>::VARIANTS
            .iter()
            .copied()
            .filter(|backend| backend.is_available())
    }

    /// Whether this processor can run it.
    pub fn is_available(self) -> bool {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => Avx512::detect().is_some(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => Avx2::detect().is_some(),
            _ => matches!(self, Self::Auto | Self::Portable | Self::Plain),
        }
    }

    /// The work of counting `n` queens, on a back end that is available.
    pub(crate) fn work(self, n: usize) -> Box<dyn Units> {
        match self {
            Self::Plain => Box::new(Plain::new(n)),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => joined(Avx512::detect(), n),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => joined(Avx2::detect(), n),
            _ => joined(Some(Portable), n),
        }
    }

    /// The name of the split into units, which all back ends but the plain one share.
    pub(crate) fn split(self) -> &'static str {
        if self == Self::Plain { Plain::SPLIT } else { Split::NAME }
    }
}

fn joined(simd: Option<impl Simd>, n: usize) -> Box<dyn Units> {
    Box::new(JoinedHalves::new(simd.expect("the back end is available"), Split::new(n)))
}
