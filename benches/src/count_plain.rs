/// Counts solutions by bitboard backtracking on one thread, using mirror symmetry. `n` is below 32.
pub fn count_plain(n: u32) -> u64 {
    let from_first_queen = |column: u32| {
        let queen = 1 << column;
        let mirror_images = if 2 * column + 1 == n { 1 } else { 2 };
        mirror_images * completions(((1 << n) - 1) ^ queen, queen >> 1, queen << 1)
    };
    (0..n.div_ceil(2)).map(from_first_queen).sum()
}

fn completions(unused: u32, left: u32, right: u32) -> u64 {
    let mut count = u64::from(unused == 0);
    let mut free = unused & !(left | right);
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        count += completions(unused ^ queen, (left | queen) >> 1, (right | queen) << 1);
    }
    count
}
