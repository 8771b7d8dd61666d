//! Reads a plan, expands its sweeps, and refuses it before any work if a cell cannot run.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use nqueens_core::Problem;
use nqueens_solve::{Algorithm, parse};
use toml::de::DeTable;

use super::configuration::{MAX_EVALUATIONS, TIME_LIMIT, canonical};
use super::source::{self, Item};
use super::{Cell, Configuration, Plan, PlanError};

/// The keys that may stand at the top for all algorithms, or in one algorithm's table.
const SHARED_KEYS: [&str; 6] =
    ["runs", "sizes", "problems", "diagonals", MAX_EVALUATIONS, TIME_LIMIT];
const PLAN_KEYS: [&str; 3] = ["title", "seed", "algorithms"];
const ALGORITHM_KEYS: [&str; 2] = ["name", "label"];

type Load<'a> = dyn Fn(&str) -> std::io::Result<Vec<u8>> + 'a;

pub(super) fn plan(bytes: &[u8], load: &Load<'_>) -> Result<Plan, PlanError> {
    let whole = |cause: String| PlanError { line: None, cause };
    if bytes.len() > Plan::MAX_BYTES {
        return Err(whole("the plan is longer than the limit of 1 MiB".to_owned()));
    }
    let text = nqueens_formats::decode(bytes).map_err(|error| whole(error.to_string()))?;
    let document = DeTable::parse(&text).map_err(|error| {
        source::error_at(&text, error.span().map_or(0, |span| span.start), error.message())
    })?;
    let top = source::items(document.get_ref(), &text);
    let known = || PLAN_KEYS.into_iter().chain(SHARED_KEYS);
    if let Some(item) = top.iter().find(|item| known().all(|key| key != item.key)) {
        return Err(item.unknown(known()));
    }

    let mut plan = Plan {
        text: text.to_string(),
        title: find(&top, "title").map(Item::label).transpose()?,
        seed: find(&top, "seed").map_or(Ok(0), |seed| seed.parse(parse::whole_number))?,
        cells: Vec::new(),
        problem_files: BTreeMap::new(),
    };
    let algorithms = find(&top, "algorithms").ok_or_else(|| {
        whole(
            "the plan has no algorithm; add [[algorithms]] with a line such as name = \"descent\""
                .to_owned(),
        )
    })?;
    for heading in algorithms.sweep()? {
        let mut items = heading.table()?;
        let is_inherited =
            |item: &&Item<'_>| SHARED_KEYS.contains(&item.key) && find(&items, item.key).is_none();
        items.extend(top.iter().filter(is_inherited).copied().collect::<Vec<Item<'_>>>());
        Block { heading, items }.add_to(&mut plan, load)?;
    }
    Ok(plan)
}

fn find<'a>(items: &[Item<'a>], key: &str) -> Option<Item<'a>> {
    items.iter().find(|item| item.key == key).copied()
}

/// One `[[algorithms]]` table, with the keys that it inherits.
struct Block<'a> {
    heading: Item<'a>,
    items: Vec<Item<'a>>,
}

impl<'a> Block<'a> {
    fn required(&self, key: &str, example: &str) -> Result<Item<'a>, PlanError> {
        find(&self.items, key).ok_or_else(|| self.missing(key, example))
    }

    fn missing(&self, key: &str, example: &str) -> PlanError {
        self.heading
            .error(format!("this algorithm has no {key}; add a line such as {key} = {example}"))
    }

    /// The plain boards of `sizes`, and then the files of `problems`.
    fn problems(
        &self,
        plan: &mut Plan,
        load: &Load<'_>,
    ) -> Result<Vec<(Item<'a>, Option<String>, Problem)>, PlanError> {
        let [sizes, files] = ["sizes", "problems"]
            .map(|key| find(&self.items, key).map_or(Ok(Vec::new()), Item::sweep));
        let diagonals =
            find(&self.items, "diagonals").map(|item| item.parse(parse::size)).transpose()?;
        let mut problems = Vec::new();
        for size in sizes? {
            problems.push((
                size,
                None,
                Problem::new(size.parse(parse::size)?).map_err(|error| size.error(error))?,
            ));
        }
        for file in files? {
            let name = file.scalar()?;
            let failed = |error: &dyn std::fmt::Display| file.error(format!("{name}: {error}"));
            let bytes = load(&name).map_err(|error| failed(&error))?;
            let problem =
                nqueens_formats::read_problem(&bytes, diagonals).map_err(|error| failed(&error))?;
            plan.problem_files.insert(
                name.clone(),
                nqueens_formats::decode(&bytes).unwrap_or_default().into_owned(),
            );
            problems.push((file, Some(name), problem));
        }
        if problems.is_empty() { Err(self.missing("sizes", "[8, 16]")) } else { Ok(problems) }
    }

    fn add_to(&self, plan: &mut Plan, load: &Load<'_>) -> Result<(), PlanError> {
        let configurations = self.configurations()?;
        let runs = self.required("runs", "100")?;
        let problems = self.problems(plan, load)?;
        for mut configuration in configurations {
            configuration.number = self.number_for(&configuration, plan)?;
            let solver = configuration.solver().map_err(|error| self.heading.error(error))?;
            for (size, file, problem) in &problems {
                solver.check(problem, None).map_err(|error| self.heading.error(error))?;
                let cell = Cell::new(
                    configuration.clone(),
                    (file.clone(), problem.clone()),
                    runs.parse(parse::at_least_one)?,
                    plan.seed,
                );
                let mut same_size = plan
                    .cells
                    .iter()
                    .filter(|old| old.problem == cell.problem)
                    .map(|old| &old.configuration);
                if same_size.clone().any(|old| old.arguments() == cell.configuration.arguments()) {
                    return Err(self.heading.error(format!("the plan has `{}` twice", cell.key())));
                } else if same_size.any(|old| old.number == configuration.number) {
                    return Err(self.shared_label(&configuration));
                } else if plan.cells.len() == Plan::MAX_CELLS {
                    return Err(
                        size.error(format!("a plan may have {} cells at most", Plan::MAX_CELLS))
                    );
                } else if cell.runs > Plan::MAX_RUNS - plan.runs() {
                    return Err(runs
                        .error(format!("a plan may have {} runs at most in all", Plan::MAX_RUNS)));
                }
                plan.cells.push(cell);
            }
        }
        Ok(())
    }

    /// The number of the configuration with this label in an earlier block, or else the next number.
    /// One label may stand for other settings on other sizes, such as a budget that grows with n.
    fn number_for(&self, new: &Configuration, plan: &Plan) -> Result<usize, PlanError> {
        let mut known = plan.cells.iter().map(|cell| &cell.configuration);
        let next = known.clone().map(|old| old.number + 1).max().unwrap_or(0);
        match known.find(|old| old.label == new.label) {
            Some(old) if old.algorithm.name() == new.algorithm.name() => Ok(old.number),
            Some(_) => Err(self.shared_label(new)),
            None if next < Plan::MAX_CONFIGURATIONS => Ok(next),
            None => Err(self.too_many()),
        }
    }

    fn shared_label(&self, configuration: &Configuration) -> PlanError {
        self.heading.error(format!(
            "two configurations are called {:?}; give each its own label",
            configuration.label
        ))
    }

    fn too_many(&self) -> PlanError {
        self.heading
            .error(format!("a plan may have {} configurations at most", Plan::MAX_CONFIGURATIONS))
    }

    /// Every combination of the settings' values, the last setting varying fastest.
    fn configurations(&self) -> Result<Vec<Configuration>, PlanError> {
        let algorithm = self.algorithm()?;
        let label = find(&self.items, "label").map(Item::label).transpose()?;
        let name = label.clone().unwrap_or_else(|| algorithm.name().to_owned());
        let mut configurations = vec![Configuration {
            label: name,
            number: 0,
            algorithm,
            settings: BTreeMap::new(),
            arguments: OnceLock::new(),
        }];
        for item in self.items.iter().filter(|item| {
            !["name", "label", "runs", "sizes", "problems", "diagonals"].contains(&item.key)
        }) {
            let values = item.sweep()?;
            if configurations.len() * values.len() > Plan::MAX_CONFIGURATIONS {
                return Err(self.too_many());
            }
            let spell = |value: &Item<'_>| {
                canonical(algorithm, item.key, &value.scalar()?).map_err(|cause| value.error(cause))
            };
            let values: Vec<String> = values.iter().map(spell).collect::<Result<_, _>>()?;
            let is_in_label =
                values.len() > 1 || label.is_none() && !SHARED_KEYS.contains(&item.key);
            let with = |base: &Configuration, value: &String| {
                let mut configuration = base.clone();
                configuration.settings.insert(item.key.to_owned(), value.clone());
                if is_in_label {
                    configuration.label += &format!(" {}={value}", item.key);
                }
                configuration
            };
            configurations = configurations
                .iter()
                .flat_map(|base| values.iter().map(|value| with(base, value)))
                .collect();
        }
        Ok(configurations)
    }

    /// The algorithm, once every key is known to be one of its own or a parameter of another, which
    /// the registry has a better message for.
    fn algorithm(&self) -> Result<&'static Algorithm, PlanError> {
        let algorithm = find(&self.items, "name")
            .map(|name| Algorithm::named(&name.scalar()?).map_err(|error| name.error(error)))
            .transpose()?;
        let names = |algorithm: &'static Algorithm| {
            algorithm.parameters().iter().map(|parameter| parameter.name)
        };
        let keys = || ALGORITHM_KEYS.into_iter().chain(SHARED_KEYS);
        let is_known = |item: &&Item<'_>| {
            keys().chain(Algorithm::all().iter().flat_map(names)).any(|key| key == item.key)
        };
        match self.items.iter().find(|item| !is_known(item)) {
            Some(item) if PLAN_KEYS.contains(&item.key) => Err(item.error(format!(
                "{} belongs at the top of the plan, before any [[algorithms]]",
                item.key
            ))),
            Some(item) => Err(item.unknown(keys().chain(algorithm.into_iter().flat_map(names)))),
            None => algorithm.ok_or_else(|| self.missing("name", "\"descent\"")),
        }
    }
}
