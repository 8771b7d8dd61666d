//! The engine, its operators, and its published figures.

mod engine;
mod long_run;
mod operators;
mod selection;
