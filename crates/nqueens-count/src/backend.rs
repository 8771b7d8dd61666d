/// The code that does the counting. All give the same answers.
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
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Backend {
    /// The fastest one for this processor and size.
    #[default]
    Auto,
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
        self != Self::Avx2 || crate::simd::has_avx2()
    }
}
