use std::io;
use std::path::Path;

use nqueens_toolkit::{Error, Plan, PlanReader};

use super::source::STDIN;
use crate::stderr::tell;

/// Reads the plan in a file, or on stdin for `-`, and warns of parameters that have no effect.
pub(crate) fn read_plan(reader: &PlanReader, path: &Path) -> Result<Plan, Error> {
    let plan = if path == "-" {
        reader.read(io::stdin()).map_err(|error| error.within(STDIN))?
    } else {
        reader.load(path)?
    };
    plan.idle_parameters().iter().for_each(|idle| tell(format_args!("warning: {idle}")));
    Ok(plan)
}
