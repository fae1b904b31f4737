//! Files and folders, with errors that name them.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::CorpusError;
use crate::documents;
use crate::documents::tables::MAX_TABLE_BYTES;
use crate::text::limits::TEXT_BYTES;

/// Reads one text file. One far past the engine's limit is refused from its size.
pub(super) fn read_text(path: &Path) -> Result<String, CorpusError> {
    read_decoded(path, "a text", TEXT_BYTES)
}

/// Reads a table's file as text. One far past the engine's limit is refused from its size.
pub(super) fn read_table_text(path: &Path) -> Result<String, CorpusError> {
    read_decoded(path, "a table", MAX_TABLE_BYTES)
}

/// The text of a document in any format.
pub(super) fn read_document(path: &Path) -> Result<String, CorpusError> {
    let limit = documents::limits::FILE_BYTES;
    let bytes = read_bytes(path, limit, &format!("a document may have {} MB", limit / 1_000_000))?;
    let document = documents::read(&file_name(path), &bytes);
    Ok(document.map_err(|cause| CorpusError::new(path, format!("it {cause}")))?.text)
}

fn read_decoded(path: &Path, kind: &str, limit: usize) -> Result<String, CorpusError> {
    // UTF-16 can take twice the bytes of the text that it holds; the engine checks the exact limit.
    let bytes = read_bytes(path, 2 * limit as u64, &format!("{kind} may have {} MB", limit / 1_000_000))?;
    documents::decode(&bytes).map_err(|cause| CorpusError::new(path, format!("it {cause}")))
}

/// Reads a file of at most `limit` bytes. `rule` tells the user the limit.
pub fn read_bytes(path: &Path, limit: u64, rule: &str) -> Result<Vec<u8>, CorpusError> {
    let failed = |error: io::Error| CorpusError::new(path, error);
    let file = fs::File::open(path).map_err(failed)?;
    let size = file.metadata().map_err(failed)?.len();
    let mut bytes = Vec::new();
    if size <= limit {
        bytes.reserve(size as usize + 1);
        // A pipe has no size until it is read.
        file.take(limit + 1).read_to_end(&mut bytes).map_err(failed)?;
    }
    if size.max(bytes.len() as u64) > limit {
        return Err(CorpusError::new(path, format!("it is too large: {rule} at most")));
    }
    Ok(bytes)
}

/// A folder's files and folders in name order, less the hidden ones.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>, CorpusError> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(|error| CorpusError::new(folder, error))?;
    paths.retain(|path| !file_name(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

/// The files under a folder in name order, less what systems leave there; and what else it holds, such as links
/// to folders.
pub fn walk(folder: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>), CorpusError> {
    let (mut files, mut others) = (Vec::new(), Vec::new());
    for entry in list(folder)?.into_iter().filter(|entry| !documents::is_clutter(&file_name(entry))) {
        if entry.is_dir() && !entry.is_symlink() {
            let inner = walk(&entry)?;
            files.extend(inner.0);
            others.extend(inner.1);
        } else {
            if entry.is_file() { &mut files } else { &mut others }.push(entry);
        }
    }
    Ok((files, others))
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
