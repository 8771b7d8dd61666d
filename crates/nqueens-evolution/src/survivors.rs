//! Survivor selection: whose places the children take.

use nqueens_core::{Run, Stop};

use crate::population::Population;

/// The two readings of the book's "replace worst".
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
pub enum Survivors {
    /// The children replace the worst contestants of their parents' tournament, even if worse.
    #[default]
    WorstContestants,
    /// Each child replaces the worst member of the whole population, if it is no worse.
    WorstOfPopulation,
}

impl Survivors {
    /// Moves `children` into `population`. The `contestants` are ranked best first.
    #[inline]
    pub(crate) fn admit(
        self,
        children: &Population,
        contestants: &[usize],
        population: &mut Population,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        for (child, &penalty) in children.penalties().iter().enumerate() {
            let place = match self {
                Self::WorstContestants => Some(contestants[contestants.len() - 1 - child]),
                Self::WorstOfPopulation => {
                    run.work(population.penalties().len() as u64)?;
                    let members = population.penalties().iter().enumerate();
                    let worst = members.rev().max_by_key(|&(_, &penalty)| penalty);
                    worst.filter(|&(_, &worst)| penalty <= worst).map(|(member, _)| member)
                }
            };
            if let Some(member) = place {
                population.replace(member, children, child);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn population(penalties: &[u64]) -> Population {
        let mut population = Population::with_capacity(penalties.len(), 1);
        penalties.iter().for_each(|&penalty| population.push(&[0], penalty));
        population
    }

    #[test]
    fn the_two_readings_replace_different_members() {
        for (survivors, expected) in [
            (Survivors::WorstContestants, [1, 9, 4, 7]),
            (Survivors::WorstOfPopulation, [1, 2, 3, 4]),
        ] {
            let mut members = population(&[1, 2, 3, 7]);
            survivors
                .admit(&population(&[4, 9]), &[0, 1, 2], &mut members, &mut Run::new(0))
                .unwrap();
            assert_eq!(members.penalties(), expected, "{survivors}");
        }
    }
}
