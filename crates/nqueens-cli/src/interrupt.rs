//! Ctrl-C and SIGTERM. The first asks the work to stop and report; a second ends the program.

use anyhow::Context;
use nqueens_core::Cancel;

use crate::exit::Exit;

static CANCEL: Cancel = Cancel::new();

/// Takes over the signals. Call it after reading input, so that Ctrl-C still ends a blocked read.
pub(crate) fn watch() -> anyhow::Result<&'static Cancel> {
    let on_signal = || {
        if CANCEL.is_raised() {
            std::process::exit(Exit::Interrupted as i32);
        }
        CANCEL.raise();
    };
    ctrlc::set_handler(on_signal).context("cannot watch for Ctrl-C")?;
    Ok(&CANCEL)
}

pub(crate) fn was_asked() -> bool {
    CANCEL.is_raised()
}
