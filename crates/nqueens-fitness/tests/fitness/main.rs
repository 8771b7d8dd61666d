//! Scores and counters against a full recount.

mod scored_boards;
mod scores;
