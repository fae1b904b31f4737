//! Writing to the terminal and to files. Users' text and file names never act as terminal commands.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use samehand::train::is_drawing;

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

/// Prints CSV: as it is to a file or a pipe, and escaped to a terminal.
pub fn csv(csv: &str) -> io::Result<()> {
    if io::stdout().is_terminal() { lines(csv) } else { io::stdout().write_all(csv.as_bytes()) }
}

/// Writes each SVG to `NAME.svg` in a folder.
pub fn drawings(folder: &Path, drawings: Vec<(String, String)>) -> Result<()> {
    let mut taken = BTreeSet::new();
    let path = |name: &str| folder.join(format!("{name}.svg"));
    drawings.iter().try_for_each(|(name, _)| claim(&path(name), &mut taken, "a plot", is_drawing))?;
    for (name, svg) in drawings {
        let mut file = NewFile::create(&path(&name))?;
        file.write(svg.as_bytes())?;
        file.finish()?;
    }
    Ok(())
}

/// Prints a line that is not part of the result.
pub fn note(text: &str) {
    // There is nowhere left to report a failure to write here.
    let _ = writeln!(io::stderr(), "{}", escape(text));
}

/// A file that replaces what is at its path only once it is whole, and keeps that file's permissions.
///
/// A link is followed, and a device or a pipe is written to as it is.
pub struct NewFile {
    path: PathBuf,
    /// The file to replace. Until then the draft has no name, so that an interrupt leaves nothing behind.
    target: Option<PathBuf>,
    draft: BufWriter<File>,
}

impl NewFile {
    pub fn create(path: &Path) -> Result<Self> {
        let target = replaced_by(path);
        let draft = match &target {
            Some(target) => draft_for(target),
            None => File::options().append(true).open(path),
        };
        let draft = BufWriter::new(draft.with_context(|| cannot_write(path))?);
        Ok(Self { path: path.to_owned(), target, draft })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.draft.write_all(bytes).with_context(|| cannot_write(&self.path))
    }

    pub fn finish(self) -> Result<()> {
        let draft = self.draft.into_inner().map_err(io::Error::from);
        draft
            .and_then(|draft| self.target.map_or(Ok(()), |target| replace(&target, draft)))
            .with_context(|| cannot_write(&self.path))
    }
}

/// Refuses a destination that is taken, or that holds anything but results of this kind from an earlier run.
pub fn claim(
    path: &Path,
    taken: &mut BTreeSet<PathBuf>,
    kind: &str,
    is_result: fn(&str) -> bool,
) -> Result<()> {
    const LONGEST_LINE: u64 = 128 << 20;
    let Some(target) = replaced_by(path) else { return Ok(()) };
    let name = path.display();
    ensure!(taken.insert(target.clone()), "{name}: writing it would replace an input or another result");
    if !target.exists() {
        return Ok(());
    }
    let old = File::open(&target).with_context(|| format!("{name}: can't be read, so it is not replaced"))?;
    ensure!(
        BufReader::new(old.take(LONGEST_LINE))
            .lines()
            .take(1)
            .all(|line| line.is_ok_and(|line| is_result(&line))),
        "{name}: it holds something other than {kind}, so it is not replaced. Remove it, or choose another place"
    );
    Ok(())
}

/// The plain file, which may not exist yet, that writing to `path` would replace.
pub fn replaced_by(path: &Path) -> Option<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = std::path::absolute(path).ok()?;
    for _ in 0..MOST_LINKS {
        if let Ok(folder) = path.parent()?.canonicalize() {
            path = folder.join(path.file_name()?);
        }
        // Behind /dev/stdout may be a plain file, but one that the shell holds open.
        if path.starts_with("/proc") || path.starts_with("/dev/fd") {
            return None;
        }
        match path.read_link() {
            Ok(next) => path = path.parent()?.join(next),
            Err(_) => return (path.is_file() || !path.exists()).then_some(path),
        }
    }
    None
}

fn draft_for(target: &Path) -> io::Result<File> {
    if target.metadata().is_ok_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = target.parent().unwrap_or(target);
    fs::create_dir_all(folder)?;
    tempfile::tempfile_in(folder)
}

fn replace(target: &Path, mut draft: File) -> io::Result<()> {
    let folder = target.parent().unwrap_or(target);
    let mut new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = target.metadata() {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away; anyone may keep a group that they are in.
            let _ = fchown(&new, Some(old.uid()), Some(old.gid())).or(fchown(&new, None, Some(old.gid())));
        }
        new.as_file().set_permissions(old.permissions())?;
    }
    draft.rewind()?;
    io::copy(&mut draft, new.as_file_mut())?;
    new.persist(target)?;
    Ok(())
}

fn cannot_write(path: &Path) -> String {
    format!("{}: can't be written", path.display())
}
