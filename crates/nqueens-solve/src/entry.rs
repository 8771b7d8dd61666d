use std::sync::Arc;

use nqueens_core::Solver;

use crate::algorithm::{Algorithm, Built};
use crate::parameter::{Idle, Parameter};
use crate::value::ParameterValue;

/// Describes a [`Solver`] and its parameters, so that it can be [registered](crate::Registry::add)
/// and chosen by name. The name comes from the solver's profile, and the defaults from its fields.
///
/// ```
/// use nqueens_local::Tabu;
/// use nqueens_solve::{Algorithm, Entry};
///
/// let entry = Entry::<Tabu>::new("Tabu search, with one parameter")
///     .parameter("tenure", "How long a square stays tabu", |tabu| &mut tabu.tenure);
/// assert_eq!(Algorithm::from(entry).values([("tenure", "1e1")])?["tenure"], "10");
/// # Ok::<(), nqueens_solve::ConfigError>(())
/// ```
pub struct Entry<S> {
    summary: &'static str,
    default: Box<dyn Fn() -> S + Send + Sync>,
    parameters: Vec<Parameter>,
    setters: Vec<Setter<S>>,
    conditions: Vec<Condition<S>>,
}

/// Applies a parameter's value if one is given, and returns the value that it then has.
type Setter<S> = Box<dyn Fn(&mut S, Option<&str>) -> String + Send + Sync>;

/// What a parameter needs in order to have an effect.
struct Condition<S> {
    /// The parameter's index.
    parameter: usize,
    unmet: Idle,
    holds: Box<dyn Fn(&mut S) -> bool + Send + Sync>,
}

impl<S: Solver + 'static> Entry<S> {
    /// An entry for the default `S`. The summary says what it does, in a line.
    pub fn new(summary: &'static str) -> Self
    where
        S: Default,
    {
        Self::from_fn(summary, S::default)
    }

    /// An entry whose defaults are those of `solver`.
    pub fn like(summary: &'static str, solver: S) -> Self
    where
        S: Clone,
    {
        Self::from_fn(summary, move || solver.clone())
    }

    fn from_fn(summary: &'static str, default: impl Fn() -> S + Send + Sync + 'static) -> Self {
        let (parameters, setters, conditions) = (Vec::new(), Vec::new(), Vec::new());
        Self { summary, default: Box::new(default), parameters, setters, conditions }
    }

    /// Adds a parameter that is one field of the solver. Parameters apply in the order added.
    #[must_use]
    pub fn parameter<V: ParameterValue>(
        self,
        name: &'static str,
        help: &'static str,
        field: impl Fn(&mut S) -> &mut V + Send + Sync + 'static,
    ) -> Self {
        self.add(name, help, move |solver, given: Option<V>| {
            if let Some(value) = given {
                *field(solver) = value;
            }
            field(solver).to_string()
        })
    }

    /// Adds a parameter that is read with `get` and changed with `set`.
    #[must_use]
    pub fn parameter_with<V: ParameterValue>(
        self,
        name: &'static str,
        help: &'static str,
        get: impl Fn(&mut S) -> V + Send + Sync + 'static,
        set: impl Fn(&mut S, V) + Send + Sync + 'static,
    ) -> Self {
        self.add(name, help, move |solver, given: Option<V>| {
            if let Some(value) = given {
                set(solver, value);
            }
            get(solver).to_string()
        })
    }

    /// Adds a parameter that sets several fields, which later parameters can then override. Its
    /// default value must leave the solver as it is.
    #[must_use]
    pub fn preset<V: ParameterValue + Default + Copy>(
        self,
        name: &'static str,
        help: &'static str,
        apply: fn(&mut S, V),
    ) -> Self {
        self.add(name, help, move |solver, given: Option<V>| {
            given.inspect(|&value| apply(solver, value)).unwrap_or_default().to_string()
        })
    }

    /// Says that the parameter added last has an effect only where `holds`, which `needs` puts in
    /// words. Setting it anywhere else is then reported as [`Idle`].
    #[must_use]
    pub fn only_with(
        mut self,
        needs: &'static str,
        holds: impl Fn(&mut S) -> bool + Send + Sync + 'static,
    ) -> Self {
        if let Some(last) = self.parameters.last() {
            let (parameter, unmet) = (self.parameters.len() - 1, Idle { name: last.name, needs });
            self.conditions.push(Condition { parameter, unmet, holds: Box::new(holds) });
        }
        self
    }

    fn add<V: ParameterValue>(
        mut self,
        name: &'static str,
        help: &'static str,
        set: impl Fn(&mut S, Option<V>) -> String + Send + Sync + 'static,
    ) -> Self {
        let default = set(&mut (self.default)(), None);
        // The setter gets this spelling, so one that does not parse back must be refused here.
        let respell = |text: &str| {
            V::parse(text).map(|value| value.to_string()).filter(|it| V::parse(it).is_some())
        };
        self.parameters.push(Parameter { name, help, accepts: V::accepts(), default, respell });
        self.setters.push(Box::new(move |solver, text| set(solver, text.and_then(V::parse))));
        self
    }
}

impl<S: Solver + 'static> From<Entry<S>> for Algorithm {
    fn from(Entry { summary, default, parameters, setters, conditions }: Entry<S>) -> Self {
        let profile = default().profile();
        let build = move |given: &[Option<String>]| {
            let mut solver = default();
            let values = setters
                .iter()
                .zip(given)
                .map(|(set, text)| set(&mut solver, text.as_deref()))
                .collect();
            let idle = conditions
                .iter()
                .filter(|it| given[it.parameter].is_some() && !(it.holds)(&mut solver))
                .map(|it| it.unmet)
                .collect();
            Built { solver: Box::new(solver), values, idle }
        };
        Self { profile, summary, parameters: parameters.into(), build: Arc::new(build) }
    }
}
