//! Author-labelled documents and verification problems, from JSON Lines files and PAN folders.

mod error;
mod lines;
mod pan;

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use error::CorpusError;
use lines::Records;

use crate::text::limits::TEXT_BYTES;
use crate::text::{self, Language};

/// One file or PAN folder of texts in one language.
#[derive(Clone, Debug, PartialEq)]
pub struct Corpus {
    /// Its name, without extensions.
    pub name: String,
    /// The language whose code starts the name.
    pub language: Language,
    /// Its texts.
    pub content: Content,
}

/// What a corpus holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// Texts with their authors.
    Documents(Vec<Document>),
    /// Cases, usually with their answers.
    Problems(Vec<Problem>),
}

/// A text with its author.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Document {
    /// A label that holds within one corpus and one group.
    pub author: String,
    /// The work that the text is part of. Pair an author only across works.
    pub work: String,
    /// The text.
    pub text: String,
    /// The part of the corpus within which different authors may be paired.
    pub group: Option<String>,
    /// What the text is about.
    pub topic: Option<String>,
}

/// Known texts and a questioned text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Problem {
    /// Its name within the corpus.
    pub id: String,
    /// Texts by one author.
    pub known: Vec<String>,
    /// The text whose author is in question.
    pub questioned: String,
    /// Whether that author wrote it, where the corpus says.
    pub same: Option<bool>,
    /// Who wrote the known texts, for measuring only.
    pub known_author: Option<String>,
    /// Who wrote the questioned text, for measuring only.
    pub questioned_author: Option<String>,
}

/// Problems that are read as they are reached.
pub type Problems = Box<dyn Iterator<Item = Result<Problem, CorpusError>> + Send>;

impl Corpus {
    /// Reads a whole corpus, whose name starts with its language's code.
    pub fn read(path: &Path) -> Result<Self, CorpusError> {
        let language = language(path).ok_or_else(|| {
            CorpusError::new(path, "start its name with its language's two-letter code, as in en-letters")
        })?;
        Self::read_as(path, language)
    }

    /// Reads a whole corpus, whatever its name.
    pub fn read_as(path: &Path, language: Language) -> Result<Self, CorpusError> {
        Ok(Self { name: name(path), language, content: Content::read(path)? })
    }
}

impl Content {
    /// Reads a PAN folder, or a JSON Lines file of either kind.
    pub fn read(path: &Path) -> Result<Self, CorpusError> {
        if path.is_dir() {
            return pan::problems(path)?.collect::<Result<_, _>>().map(Self::Problems);
        }
        let mut records = Records::open(path)?.peekable();
        if records.peek().is_some_and(|first| first.as_ref().is_ok_and(|record| record.is_problem())) {
            records.map(|record| record?.into_problem()).collect::<Result<_, _>>().map(Self::Problems)
        } else {
            records.map(|record| record?.into_document()).collect::<Result<_, _>>().map(Self::Documents)
        }
    }
}

/// Streams the problems of a PAN folder or a JSON Lines file.
pub fn problems(path: &Path) -> Result<Problems, CorpusError> {
    if path.is_dir() {
        return Ok(Box::new(pan::problems(path)?));
    }
    Ok(Box::new(Records::open(path)?.map(|record| record?.into_problem())))
}

/// The corpora that `paths` stand for: a folder of corpora gives way to what it holds, in name order.
pub fn find(paths: &[impl AsRef<Path>]) -> Result<Vec<PathBuf>, CorpusError> {
    let mut corpora = Vec::new();
    for path in paths.iter().map(AsRef::as_ref) {
        let is_folder = fs::metadata(path).map_err(|error| CorpusError::new(path, error))?.is_dir();
        if !is_folder || pan::is_corpus(path)? {
            corpora.push(path.to_owned());
            continue;
        }
        let found_before = corpora.len();
        for entry in list(path)? {
            let is_corpus = if entry.is_dir() { pan::is_corpus(&entry)? } else { is_json_lines(&entry) };
            if is_corpus {
                corpora.push(entry);
            }
        }
        if corpora.len() == found_before {
            return Err(CorpusError::new(path, "it holds no .jsonl or .jsonl.gz files, and no PAN folders"));
        }
    }
    Ok(corpora)
}

/// A corpus's name: its file's or folder's, up to the first full stop.
pub fn name(path: &Path) -> String {
    // `.` and `..` have a name only once they are resolved.
    let resolved = path.file_name().is_none().then(|| path.canonicalize().ok()).flatten();
    file_name(resolved.as_deref().unwrap_or(path)).split('.').next().unwrap_or_default().to_owned()
}

/// The language whose code starts a corpus's name, as in `en-letters`.
pub fn language(path: &Path) -> Option<Language> {
    name(path).split(['-', '_']).next().filter(|code| code.len() == 2).and_then(Language::from_code)
}

/// Whether the name is that of a JSON Lines file, plain or gzipped.
pub fn is_json_lines(path: &Path) -> bool {
    let name = file_name(path).to_lowercase();
    [".jsonl", ".ndjson"].iter().any(|extension| name.trim_end_matches(".gz").ends_with(extension))
}

/// Reads one text file. One far past the engine's limit is refused from its size.
pub fn read_text(path: &Path) -> Result<String, CorpusError> {
    // UTF-16 can take twice the bytes of the text that it holds; the engine checks the exact limit.
    let bytes =
        read_bytes(path, 2 * TEXT_BYTES as u64, &format!("a text may have {} MB", TEXT_BYTES / 1_000_000))?;
    text::decode(&file_name(path), &bytes).map_err(|error| CorpusError::new(path, error))
}

/// Reads a file of at most `limit` bytes. `rule` tells the user the limit.
pub fn read_bytes(path: &Path, limit: u64, rule: &str) -> Result<Vec<u8>, CorpusError> {
    let failed = |error: io::Error| CorpusError::new(path, error);
    let file = fs::File::open(path).map_err(failed)?;
    let size = file.metadata().map_err(failed)?.len();
    let mut bytes = Vec::new();
    if size <= limit {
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

/// The last part of a path.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn parse_answer(answer: &str) -> Option<bool> {
    match answer.trim().to_lowercase().as_str() {
        "y" | "yes" | "true" | "1" => Some(true),
        "n" | "no" | "false" | "0" => Some(false),
        _ => None,
    }
}
