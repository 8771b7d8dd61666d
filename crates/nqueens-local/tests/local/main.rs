//! Each method's rules, and its published figures.

mod behaviour;
mod long_run;
mod misuse;
