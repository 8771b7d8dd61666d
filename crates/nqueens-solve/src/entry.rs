use nqueens_core::Solver;

use crate::algorithm::{Build, Built};
use crate::value::Value;
use crate::{Algorithm, Idle, Parameter};

/// An [`Algorithm`] in the making, which still knows its solver's type. The defaults come from
/// that type, so they are stated once.
pub(crate) struct Entry<S> {
    summary: &'static str,
    parameters: Vec<Parameter>,
    setters: Vec<Setter<S>>,
    conditions: Vec<Condition<S>>,
}

/// A parameter's place, what it needs to have an effect, and the test of that.
type Condition<S> = (usize, Idle, Box<dyn Fn(&mut S) -> bool + Send + Sync>);

/// Applies a parameter's value if one is given, and returns the value that it then has.
type Setter<S> = Box<dyn Fn(&mut S, Option<&str>) -> String + Send + Sync>;

impl<S: Solver + Default + 'static> Entry<S> {
    pub(crate) fn new(summary: &'static str) -> Self {
        Self { summary, parameters: Vec::new(), setters: Vec::new(), conditions: Vec::new() }
    }

    /// A parameter that is one field.
    pub(crate) fn parameter<V: Value>(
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

    /// A parameter that sets several fields. Parameters apply in the order of their entries, so
    /// those after it override it.
    pub(crate) fn bundle<V: Value + Default + Copy>(
        self,
        name: &'static str,
        help: &'static str,
        apply: fn(&mut S, V),
    ) -> Self {
        self.add(name, help, move |solver, given: Option<V>| {
            given.inspect(|&value| apply(solver, value)).unwrap_or_default().to_string()
        })
    }

    /// The last parameter has an effect only where `holds`, which `needs` puts in words.
    pub(crate) fn only_with(
        mut self,
        needs: &'static str,
        holds: impl Fn(&mut S) -> bool + Send + Sync + 'static,
    ) -> Self {
        let place = self.parameters.len() - 1;
        let idle = Idle { name: self.parameters[place].name, needs };
        self.conditions.push((place, idle, Box::new(holds)));
        self
    }

    fn add<V: Value>(
        mut self,
        name: &'static str,
        help: &'static str,
        set: impl Fn(&mut S, Option<V>) -> String + Send + Sync + 'static,
    ) -> Self {
        let default = set(&mut S::default(), None);
        let respell = |text: &str| V::parse(text).map(|value| value.to_string());
        self.parameters.push(Parameter { name, help, accepts: V::accepts(), default, respell });
        self.setters.push(Box::new(move |solver, text| set(solver, text.and_then(V::parse))));
        self
    }
}

impl<S: Solver + Default + 'static> From<Entry<S>> for Algorithm {
    fn from(Entry { summary, parameters, setters, conditions }: Entry<S>) -> Self {
        let build: Build = Box::new(move |given| {
            let mut solver = S::default();
            let values = setters
                .iter()
                .zip(given)
                .map(|(set, text)| set(&mut solver, text.as_deref()))
                .collect();
            let unmet = conditions
                .iter()
                .filter(|(place, _, holds)| given[*place].is_some() && !holds(&mut solver));
            let idle = unmet.map(|&(_, idle, _)| idle).collect();
            Built { solver: Box::new(solver), values, idle }
        });
        Self { profile: S::default().profile(), summary, parameters, build }
    }
}
