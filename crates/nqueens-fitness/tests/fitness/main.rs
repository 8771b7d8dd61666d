//! Scores and counters against a full recount.

mod scores;
