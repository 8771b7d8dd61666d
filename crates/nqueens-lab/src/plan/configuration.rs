use std::collections::BTreeMap;
use std::sync::OnceLock;

use nqueens_core::{Budget, Solver};
use nqueens_solve::{Algorithm, ConfigError, Idle, parse};

pub(crate) const MAX_EVALUATIONS: &str = "max-evaluations";
pub(crate) const TIME_LIMIT: &str = "time-limit";

/// An algorithm with one value for each setting. A setting is a parameter or a budget.
#[derive(Clone, Debug)]
pub struct Configuration {
    pub(super) label: String,
    pub(super) number: usize,
    pub(super) algorithm: &'static Algorithm,
    /// The settings that the plan gives, each in its canonical spelling.
    pub(super) settings: BTreeMap<String, String>,
    /// Worked out on first use, after the settings are complete.
    pub(super) arguments: OnceLock<String>,
}

impl Configuration {
    /// Its name in tables and plots.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// Its place among the plan's configurations, from 0.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The algorithm.
    pub fn algorithm(&self) -> &'static Algorithm {
        self.algorithm
    }

    /// The names of the settings that the plan gives.
    pub(crate) fn given_settings(&self) -> impl Iterator<Item = &str> {
        self.settings.keys().map(String::as_str)
    }

    /// The value of a setting, given or default, unless the algorithm has no such setting.
    pub fn value(&self, name: &str) -> Option<String> {
        self.settings.get(name).cloned().or_else(|| self.default_value(name))
    }

    /// What a setting would be if the plan left it out. That depends on any preset.
    fn default_value(&self, name: &str) -> Option<String> {
        if name == MAX_EVALUATIONS {
            return Some(self.solver().ok()?.profile().default_evaluations.to_string());
        }
        self.algorithm
            .values(self.parameters().filter(|&(given, _)| given != name))
            .ok()?
            .remove(name)
    }

    fn parameters(&self) -> impl Iterator<Item = (&str, &str)> {
        let settings = self.settings.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        settings.filter(|(name, _)| ![MAX_EVALUATIONS, TIME_LIMIT].contains(name))
    }

    /// The arguments of `nqueens solve` that select it. Defaults are left out, so that a parameter
    /// added in a later version changes no seed.
    pub fn arguments(&self) -> &str {
        self.arguments.get_or_init(|| self.spell_arguments())
    }

    fn spell_arguments(&self) -> String {
        let changed = self
            .settings
            .iter()
            .filter(|&(name, value)| self.default_value(name).as_ref() != Some(value));
        let flags: String = changed.map(|(name, value)| format!(" --{name} {value}")).collect();
        format!("-a {}{flags}", self.algorithm.name())
    }

    pub(super) fn idle(&self) -> Vec<Idle> {
        self.algorithm.idle(self.parameters()).unwrap_or_default()
    }

    pub(crate) fn solver(&self) -> Result<Box<dyn Solver>, ConfigError> {
        self.algorithm.configure(self.parameters())
    }

    pub(crate) fn budget(&self) -> Budget {
        let checked = "it was checked when the plan was read";
        Budget::new(
            self.settings.get(MAX_EVALUATIONS).map(|text| parse::evaluations(text).expect(checked)),
            self.settings.get(TIME_LIMIT).map(|text| parse::duration(text).expect(checked)),
        )
    }
}

/// The one spelling of a setting's value.
pub(super) fn canonical(algorithm: &Algorithm, name: &str, value: &str) -> Result<String, String> {
    let invalid = |cause: String| format!("{name} cannot be {value:?}: {cause}");
    match name {
        MAX_EVALUATIONS => {
            parse::evaluations(value).map(|limit| limit.to_string()).map_err(invalid)
        }
        TIME_LIMIT => {
            let time = parse::duration(value).map_err(invalid)?;
            Ok(humantime::format_duration(time).to_string().replace(' ', ""))
        }
        _ => algorithm
            .parameter(name)
            .and_then(|it| it.canonical(value))
            .map_err(|error| error.to_string()),
    }
}
