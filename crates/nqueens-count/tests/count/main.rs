//! The counter, through its public interface.

mod counts;
