//! No test can finish a count at the largest sizes, so these check their ways on small boards, and
//! small pieces of their real units against a count that shares no code with them.

use nqueens_core::Rng;

use super::*;
use crate::geometry::Geometry;
use crate::simd::Portable;

#[test]
fn the_split_of_large_boards_gives_the_published_counts_on_small_ones() {
    for known in nqueens_testkit::known_counts().filter(|known| (5..=14).contains(&known.n)) {
        let geometry = Geometry::with_middle_rows(known.n, 2 - known.n % 2);
        let work = JoinedHalves::new(Portable, Split::with(geometry, true));
        let mut counter = UnitCounter { tables: None, ..work.unit_counter() };
        let count = |unit| counter.count(&work.split.parts(unit), &Cancel::new()).unwrap();
        assert_eq!((0..work.units()).map(count).sum::<u128>(), known.total, "n = {}", known.n);
    }
}

/// Every safe placement of a half, as the column at each depth.
fn placements(n: i32, half: Half, queens: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    let depth = queens.len() as i32;
    if depth == half.columns.count_ones() as i32 {
        found.push(queens.clone());
    }
    let is_blocked =
        |at: i32, word: i32| (0..n).contains(&at) && half.blocked >> (word + at) & 1 == 1;
    for column in (0..n).filter(|column| half.columns >> column & 1 == 1) {
        let attacks =
            |(row, &other): (i32, &i32)| [0, depth - row].contains(&(column - other).abs());
        if !is_blocked(column + depth, 0)
            && !is_blocked(column - depth, n)
            && !(0..).zip(&*queens).any(attacks)
        {
            queens.push(column);
            placements(n, half, queens, found);
            queens.pop();
        }
    }
}

/// Each placement's diagonals on the whole board, and its weight: 0, 1 or 2, by its key.
fn weighted(n: i32, half: Half, row_at: impl Fn(i32) -> i32) -> Vec<(u128, u128)> {
    let mut found = Vec::new();
    placements(n, half, &mut Vec::new(), &mut found);
    let describe = |queens: Vec<i32>| {
        let digits: Vec<bool> = if n % 2 == 1 {
            queens.iter().map(|&column| column != n / 2).collect()
        } else {
            queens.windows(2).map(|pair| (pair[0] < n / 2) == (pair[1] < n / 2)).collect()
        };
        let key = digits.into_iter().fold(0, |key, digit| 2 * key + u32::from(digit));
        let lines = |(depth, column): (i32, i32)| {
            1 << (row_at(depth) + column) | 1 << (96 + row_at(depth) - column)
        };
        (
            (0..).zip(queens).map(lines).sum(),
            half.threshold.map_or(2, |it| (1 + key.cmp(&it) as i32) as u128),
        )
    };
    found.into_iter().map(describe).collect()
}

/// Takes random diagonals away from a half until it has fewer than 10,000 placements.
fn shrink(counter: &mut UnitCounter<'_, Portable>, half: &mut Half, side: Side, rng: &mut Rng) {
    let diagonals = 2 * counter.work.split.geometry.size() as usize;
    let mut blocked = half.blocked;
    let block_another = |_| {
        blocked |= 1 << rng.below(diagonals);
        (blocked, rng.clone())
    };
    let steps = Vec::from_iter((0..2 * diagonals).map(block_another));
    let is_small = |&(blocked, _): &(_, Rng)| {
        counter.sides[side as usize].clear();
        counter.gather(Half { threshold: None, blocked, ..*half }, side, true);
        counter.sides[side as usize].len() < 10_000
    };
    // Searching from the last step never lists the large halves, which take seconds each.
    let first_small = steps.into_iter().rev().take_while(is_small).last();
    (half.blocked, *rng) = first_small.expect("the last step leaves few diagonals");
}

#[test]
fn pieces_of_the_largest_units_agree_with_a_plain_count() {
    let (mut rng, cancel) = (Rng::new(0), Cancel::new());
    for n in 22..=Geometry::MAX_SIZE {
        let work = JoinedHalves::new(Portable, Split::new(n));
        let (mut counter, mut pieces_with_solutions) = (work.unit_counter(), 0);
        while pieces_with_solutions < 2 {
            let Some(mut part) = work.split.parts(rng.below(work.units() as usize) as u64).pop()
            else {
                continue;
            };
            for (half, side) in [(&mut part.top, Side::Top), (&mut part.bottom, Side::Bottom)] {
                shrink(&mut counter, half, side, &mut rng);
            }
            let (n, rows) = (n as i32, work.split.geometry.half_rows() as i32);
            let tops = weighted(n, part.top, |depth| rows - 1 - depth);
            let bottoms = weighted(n, part.bottom, |depth| n - rows + depth);
            let fitting = |&(lines, weight): &(u128, u128)| -> u128 {
                bottoms
                    .iter()
                    .filter(|other| other.0 & lines == 0)
                    .map(|other| weight.min(other.1))
                    .sum()
            };
            let expected = part.weight * tops.iter().map(fitting).sum::<u128>();
            assert_eq!(counter.count(&[part], &cancel), Some(expected), "n = {n}, {part:?}");
            pieces_with_solutions += usize::from(expected > 0);
        }
    }
}
