//! Counting: whole, in shards, with a checkpoint, or as a forecast.

mod request;
mod results;

#[cfg(feature = "jobs")]
pub(super) use request::name_the_setting;
pub use request::{CountEvent, CountRequest};
pub use results::{CountResult, ForecastResult};
