/// The published solution counts of one board size.
#[derive(Clone, Copy, Debug)]
pub struct KnownCount {
    /// The board size.
    pub n: usize,
    /// All solutions: OEIS A000170.
    pub total: u128,
    /// Solutions up to symmetry: OEIS A002562.
    pub unique: u128,
    /// Solutions that a half turn leaves unchanged: OEIS A032522.
    pub half_turn: u128,
    /// Solutions that a quarter turn leaves unchanged: OEIS A033148.
    pub quarter_turn: u128,
}

/// The published counts, from n = 1 up.
pub fn known_counts() -> impl Iterator<Item = KnownCount> {
    include_str!("../counts.tsv").lines().skip(1).map(|line| {
        let fields: Vec<u128> =
            line.split('\t').map(|field| field.parse().expect("a count")).collect();
        let [n, total, unique, half_turn, quarter_turn] = fields[..] else {
            panic!("expected five columns in {line:?}");
        };
        KnownCount { n: n as usize, total, unique, half_turn, quarter_turn }
    })
}
