//! Notes on how input was read, for commands whose results have no place for them.
//!
//! They wait until the command has ended well, so that a refusal stays one line.

use std::sync::{Mutex, PoisonError};

use nqueens_toolkit::formats::{Reading, Style};

use crate::arguments::{Format, Options};
use crate::stderr::tell;

static NOTES: Mutex<Vec<String>> = Mutex::new(Vec::new());

pub(super) fn note_style(what: &str, style: Style, options: &Options) {
    if options.format == Format::Text {
        let note = format!("Read {what} as {style}.");
        NOTES.lock().unwrap_or_else(PoisonError::into_inner).push(note);
    }
}

/// The same for the boards of a command's BOARD argument.
pub(crate) fn note_styles(readings: &[Reading], options: &Options) {
    match readings {
        [] => {}
        [only] => note_style("the board", only.style, options),
        [first, ..] => {
            note_style(&format!("{} boards, the first", readings.len()), first.style, options)
        }
    }
}

pub(crate) fn tell_notes() {
    for note in NOTES.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
        tell(format_args!("{note}"));
    }
}
