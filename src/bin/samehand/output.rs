//! Writing to the terminal and to files. Users' text and file names never act as terminal commands.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

/// Spells out control characters, and those that reorder a line, in a form that JSON reads back.
pub fn escape(text: &str) -> Cow<'_, str> {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(is_unsafe) {
        return text.into();
    }
    text.chars().map(|c| if is_unsafe(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() }).collect()
}

/// Prints one line.
pub fn line(text: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{}", escape(text))
}

/// Prints text whose line ends are the program's own.
pub fn lines(text: &str) -> io::Result<()> {
    text.lines().try_for_each(line)
}

/// Prints a table.
pub fn table(rows: impl IntoIterator<Item = Vec<String>>) -> io::Result<()> {
    let escaped = rows.into_iter().map(|row| row.iter().map(|cell| escape(cell).into_owned()).collect());
    lines(&samehand::train::table(escaped))
}

/// Prints indented JSON.
pub fn json(value: &impl serde::Serialize) -> Result<()> {
    Ok(lines(&serde_json::to_string_pretty(value)?)?)
}

/// Prints a line that is not part of the result.
pub fn note(text: &str) {
    // There is nowhere left to report a failure to write here.
    let _ = writeln!(io::stderr(), "{}", escape(text));
}

/// A file that replaces what is at its path only once it is whole.
pub struct NewFile {
    path: PathBuf,
    draft: BufWriter<NamedTempFile>,
}

impl NewFile {
    pub fn create(path: &Path) -> Result<Self> {
        let folder = path.parent().unwrap_or(path);
        let draft = fs::create_dir_all(folder)
            .and_then(|()| tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft)))
            .with_context(|| cannot_write(path))?;
        Ok(Self { path: path.to_owned(), draft: BufWriter::new(draft) })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.draft.write_all(bytes).with_context(|| cannot_write(&self.path))
    }

    pub fn finish(self) -> Result<()> {
        let draft = self.draft.into_inner().map_err(io::Error::from);
        draft
            .and_then(|draft| Ok(draft.persist(&self.path)?))
            .map(drop)
            .with_context(|| cannot_write(&self.path))
    }
}

fn cannot_write(path: &Path) -> String {
    format!("{}: can't be written", path.display())
}
