use std::sync::{Arc, OnceLock};

use nqueens_core::{Budget, Error, Solver};
use nqueens_solve::{Algorithm, ConfigError, Idle, parse};

use super::description::{Description, MAX_EVALUATIONS, TIME_LIMIT, Values};
use super::stand_in::stand_in;

/// An algorithm with one value for each setting. A setting is a parameter or a budget.
#[derive(Clone, Debug)]
pub struct Configuration {
    pub(super) label: String,
    pub(super) number: usize,
    /// `None` if only a folder knows the algorithm.
    registered: Option<Algorithm>,
    description: Arc<Description>,
    /// The settings that the plan gives, each in its canonical spelling.
    settings: Values,
    arguments: String,
    /// What [`algorithm`](Self::algorithm) returns, shared by all clones so that it is made once.
    lasting: Arc<OnceLock<&'static Algorithm>>,
}

impl Configuration {
    /// `budgets` are the settings that are not parameters, in their canonical spelling.
    pub(super) fn new(
        label: String,
        registered: Option<Algorithm>,
        description: Description,
        budgets: Values,
    ) -> Self {
        let mut settings = budgets;
        settings.extend(description.parameters.clone());
        let flags: String = settings
            .iter()
            .filter(|&(name, value)| description.defaults.get(name) != Some(value))
            .map(|(name, value)| format!(" --{name} {value}"))
            .collect();
        let arguments = format!("-a {}{flags}", description.algorithm);
        let (description, lasting) = (Arc::new(description), Arc::default());
        Self { label, number: 0, registered, description, settings, arguments, lasting }
    }

    /// Its name in tables and plots.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// Its place among the plan's configurations, from 0.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The algorithm's name.
    pub fn algorithm_name(&self) -> &str {
        &self.description.algorithm
    }

    /// The algorithm. One that is not built in is kept for the rest of the program by this call,
    /// and one that only a folder knows has just its name.
    pub fn algorithm(&self) -> &'static Algorithm {
        self.lasting.get_or_init(|| match Algorithm::named(self.algorithm_name()) {
            Ok(built_in) if self.is_built_in() => built_in,
            _ => Box::leak(Box::new(
                self.registered.clone().unwrap_or_else(|| stand_in(self.algorithm_name())),
            )),
        })
    }

    /// Whether the algorithm is built in, so that any program can run it.
    pub fn is_built_in(&self) -> bool {
        self.registered.as_ref().is_some_and(Algorithm::is_built_in)
    }

    /// Whether this program has the algorithm.
    pub fn can_run(&self) -> bool {
        self.registered.is_some()
    }

    /// The value of a setting, given or default, unless the algorithm has no such setting.
    pub fn value(&self, name: &str) -> Option<String> {
        self.settings.get(name).or_else(|| self.description.defaults.get(name)).cloned()
    }

    /// The arguments of `nqueens solve` that select it. Defaults are left out, so that a parameter
    /// added in a later version changes no seed.
    pub fn arguments(&self) -> &str {
        &self.arguments
    }

    pub(crate) fn description(&self) -> &Description {
        &self.description
    }

    /// The names of the settings that the plan gives.
    pub(crate) fn given_settings(&self) -> impl Iterator<Item = &str> {
        self.settings.keys().map(String::as_str)
    }

    /// Whether the setting has its default value, and so is left out of the arguments.
    pub(crate) fn is_default(&self, name: &str) -> bool {
        self.settings.get(name).is_none_or(|it| self.description.defaults.get(name) == Some(it))
    }

    fn parameters(&self) -> impl Iterator<Item = (&str, &str)> {
        self.description.parameters.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub(super) fn idle(&self) -> Vec<Idle> {
        let idle = self.registered.as_ref().and_then(|it| it.idle(self.parameters()).ok());
        idle.unwrap_or_default()
    }

    /// `None` if this program does not have the algorithm.
    pub(crate) fn solver(&self) -> Result<Option<Box<dyn Solver>>, ConfigError> {
        self.registered.as_ref().map(|it| it.configure(self.parameters())).transpose()
    }

    pub(crate) fn budget(&self) -> Budget {
        let checked = "it was checked when the plan was read";
        Budget::new(
            self.settings.get(MAX_EVALUATIONS).map(|text| parse::evaluations(text).expect(checked)),
            self.settings.get(TIME_LIMIT).map(|text| parse::duration(text).expect(checked)),
        )
    }
}

/// The one spelling of a budget's value, or `None` if the setting is not a budget.
pub(super) fn canonical_budget(name: &str, value: &str) -> Option<Result<String, Error>> {
    let canonical = match name {
        MAX_EVALUATIONS => parse::evaluations(value).map(|limit| limit.to_string()),
        TIME_LIMIT => parse::duration(value)
            .map(|time| humantime::format_duration(time).to_string().replace(' ', "")),
        _ => return None,
    };
    Some(canonical.map_err(|cause| Error::invalid(format!("{name} cannot be {value:?}: {cause}"))))
}
