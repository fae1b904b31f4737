//! Why a corpus cannot be read.

use std::fmt::Display;
use std::path::{Path, PathBuf};

/// A file or folder that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}: {cause}", path.display(), line.map(|line| format!(", line {line}")).unwrap_or_default())]
pub struct CorpusError {
    /// The file or folder.
    pub path: PathBuf,
    /// The line, counted from 1, where the fault has one.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
}

impl CorpusError {
    pub(super) fn new(path: &Path, cause: impl Display) -> Self {
        Self { path: path.to_owned(), line: None, cause: cause.to_string() }
    }

    pub(super) fn at(path: &Path, line: usize, cause: impl Display) -> Self {
        Self { line: Some(line), ..Self::new(path, cause) }
    }
}
