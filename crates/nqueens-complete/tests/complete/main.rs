//! The searches that can prove an answer.

mod search;
