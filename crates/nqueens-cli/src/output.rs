//! Where results go: stdout, or a file that is replaced only by a whole result.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Context;
use atomic_write_file::AtomicWriteFile;

use crate::arguments::Options;

/// How long a pipe's reader may be kept waiting for lines that are ready.
const MAX_DELAY: Duration = Duration::from_millis(50);

pub(crate) struct Output {
    writer: BufWriter<Target>,
    is_terminal: bool,
    next_flush: Instant,
}

struct Target {
    name: String,
    sink: Sink,
}

enum Sink {
    Stdout(io::Stdout),
    /// A device or a named pipe, which must not be replaced.
    Special(File),
    Atomic(AtomicWriteFile),
}

impl Output {
    /// Opens the output, so that a path that cannot be written fails before the work starts.
    pub(crate) fn open(options: &Options) -> anyhow::Result<Self> {
        let target = match options.output.as_deref().filter(|&path| path != "-") {
            None => Target { name: "to stdout".to_owned(), sink: Sink::Stdout(io::stdout()) },
            Some(path) => {
                let name = path.display().to_string();
                Target {
                    sink: open_file(path).with_context(|| format!("cannot write {name}"))?,
                    name,
                }
            }
        };
        let is_terminal = matches!(&target.sink, Sink::Stdout(stdout) if stdout.is_terminal());
        Ok(Self {
            writer: BufWriter::with_capacity(1 << 16, target),
            is_terminal,
            next_flush: Instant::now(),
        })
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    pub(crate) fn json_line(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut *self, value)?;
        writeln!(self)
    }

    /// Marks the end of one item in a stream, which a reader should get without much delay.
    pub(crate) fn end_item(&mut self) -> io::Result<()> {
        let now = Instant::now();
        if self.is_terminal || now >= self.next_flush {
            self.next_flush = now + MAX_DELAY;
            self.flush()?;
        }
        Ok(())
    }

    /// Puts the result in place. An output that is dropped instead leaves an old file as it was.
    pub(crate) fn finish(self) -> anyhow::Result<()> {
        let mut target = self.writer.into_inner().map_err(io::IntoInnerError::into_error)?;
        target.flush()?;
        match target.sink {
            Sink::Atomic(file) => {
                file.commit().with_context(|| format!("cannot write {}", target.name))
            }
            Sink::Stdout(_) | Sink::Special(_) => Ok(()),
        }
    }
}

fn open_file(path: &Path) -> io::Result<Sink> {
    match fs::metadata(path) {
        Ok(existing) if !existing.is_file() => {
            File::options().write(true).open(path).map(Sink::Special)
        }
        Ok(existing) if existing.permissions().readonly() => {
            Err(io::ErrorKind::PermissionDenied.into())
        }
        // Following links replaces the file that one points to, and keeps the link.
        Ok(_) => AtomicWriteFile::open(fs::canonicalize(path)?).map(Sink::Atomic),
        Err(_) => AtomicWriteFile::open(path).map(Sink::Atomic),
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl Target {
    /// Does `action` on the sink, and names the target in any error.
    fn named<T>(&mut self, action: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
        let result = match &mut self.sink {
            Sink::Stdout(stdout) => action(stdout),
            Sink::Special(file) => action(file),
            Sink::Atomic(file) => action(file),
        };
        result.map_err(|error| {
            io::Error::new(error.kind(), format!("cannot write {}: {error}", self.name))
        })
    }
}

impl Write for Target {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.named(|sink| sink.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.named(|sink| sink.flush())
    }
}

/// Writes a line to stderr. If that is closed, there is nobody left to tell.
pub(crate) fn tell(message: fmt::Arguments<'_>) {
    let _ = writeln!(io::stderr(), "{message}");
}
