use std::fmt;
use std::io::{self, Write};

/// Writes a line to stderr. If that is closed, there is nobody left to tell.
pub(crate) fn tell(message: fmt::Arguments<'_>) {
    let _ = writeln!(io::stderr(), "{message}");
}
