//! Ctrl-C and SIGTERM. The first asks the work to stop and report; a second ends the program.

use nqueens_toolkit::{Cancel, Error, ErrorKind};

use crate::exit::Exit;

static CANCEL: Cancel = Cancel::new();

/// Takes over the signals. Call it after reading input, so that Ctrl-C still ends a blocked read.
pub(crate) fn watch() -> Result<&'static Cancel, Error> {
    let on_signal = || {
        if CANCEL.is_raised() {
            std::process::exit(Exit::Interrupted as i32);
        }
        CANCEL.raise();
    };
    ctrlc::set_handler(on_signal).map_err(|cause| {
        Error::new(ErrorKind::Unsupported, format!("cannot watch for Ctrl-C: {cause}"))
    })?;
    Ok(&CANCEL)
}

pub(crate) fn was_asked() -> bool {
    CANCEL.is_raised()
}
