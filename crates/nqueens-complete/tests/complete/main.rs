//! The searches that can prove an answer.

mod listing;
mod search;
