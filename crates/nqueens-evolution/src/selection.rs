//! Parent selection: the best few of some distinct random members.

use nqueens_core::Rng;

pub(crate) struct Tournament {
    /// Every member once. The first `size` are the latest contestants.
    members: Vec<usize>,
    size: usize,
}

impl Tournament {
    pub(crate) fn new(size: usize, population: usize) -> Self {
        Self { members: (0..population).collect(), size }
    }

    /// Draws the contestants and returns them best first, with ties in random order.
    #[inline]
    pub(crate) fn hold(&mut self, penalties: &[u64], rng: &mut Rng) -> &[usize] {
        for place in 0..self.size {
            let drawn = place + rng.below(self.members.len() - place);
            self.members.swap(place, drawn);
        }
        let contestants = &mut self.members[..self.size];
        contestants.sort_by_key(|&member| penalties[member]);
        contestants
    }
}

#[cfg(test)]
mod tests {
    use nqueens_testkit::assert_frequencies;

    use super::*;

    #[test]
    fn a_member_wins_as_often_as_it_is_drawn_with_only_worse_ones() {
        let (mut tournament, mut rng, mut wins) = (Tournament::new(3, 5), Rng::new(0), [0; 5]);
        for _ in 0..100_000 {
            wins[tournament.hold(&[0, 1, 2, 3, 4], &mut rng)[0]] += 1;
        }
        assert_frequencies(&wins, &[0.6, 0.3, 0.1, 0.0, 0.0]);
    }
}
