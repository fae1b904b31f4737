//! Author-labelled documents and verification problems, from JSON Lines, CSV and PAN folders.

mod draw;
mod error;
mod files;
mod lines;
mod pan;
mod record;

use std::fs;
use std::path::{Path, PathBuf};

pub use draw::{Draw, REFERENCE_WRITERS, Reference};
pub use error::CorpusError;
use files::{file_name, read_table_text};
pub use files::{list, read_bytes, read_text};
use lines::Lines;
use record::{Place, Record};

use crate::documents::tables;
use crate::text::Language;

const TABLE_ENDINGS: [&str; 2] = [".csv", ".tsv"];

/// One file or PAN folder of texts in one language.
#[derive(Clone, Debug, PartialEq)]
pub struct Corpus {
    /// Its name, without extensions.
    pub name: String,
    /// The language whose code starts the name.
    pub language: Language,
    /// Its texts.
    pub content: Content,
    /// In a corpus of chatbot texts, which has no other content.
    pub prompted: Vec<Prompted>,
}

/// A person's text and a chatbot's, written to one prompt.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompted {
    /// The kind of writing.
    pub genre: String,
    /// The person's.
    pub human: String,
    /// The chatbot's.
    pub machine: String,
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

/// Items that are read as they are reached.
pub type Stream<T> = Box<dyn Iterator<Item = Result<T, CorpusError>> + Send>;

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
        let is_prompted = path.is_file()
            && records(path)?.next().is_some_and(|first| first.is_ok_and(|record| record.is_prompted()));
        let (content, prompted) = match is_prompted {
            true => (
                Content::Documents(Vec::new()),
                records(path)?.map(|record| record?.into_prompted()).collect::<Result<_, _>>()?,
            ),
            false => (Content::read(path)?, Vec::new()),
        };
        Ok(Self { name: name(path), language, content, prompted })
    }
}

impl Content {
    /// Reads a PAN folder, or a file of either kind.
    pub fn read(path: &Path) -> Result<Self, CorpusError> {
        if path.is_dir() {
            return pan::problems(path)?.collect::<Result<_, _>>().map(Self::Problems);
        }
        let mut records = records(path)?.peekable();
        if records.peek().is_some_and(|first| first.as_ref().is_ok_and(|record| record.is_problem())) {
            records.map(|record| record?.into_problem()).collect::<Result<_, _>>().map(Self::Problems)
        } else {
            records.map(|record| record?.into_document()).collect::<Result<_, _>>().map(Self::Documents)
        }
    }
}

/// Streams the problems of a PAN folder or a file.
pub fn problems(path: &Path) -> Result<Stream<Problem>, CorpusError> {
    if path.is_dir() {
        return Ok(Box::new(pan::problems(path)?));
    }
    Ok(Box::new(records(path)?.map(|record| record?.into_problem())))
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
            let is_corpus = if entry.is_dir() { pan::is_corpus(&entry)? } else { is_corpus_file(&entry) };
            if is_corpus {
                corpora.push(entry);
            }
        }
        if corpora.len() == found_before {
            return Err(CorpusError::new(
                path,
                "it holds no .jsonl, .jsonl.gz or .csv files, and no PAN folders",
            ));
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

/// Whether the name is that of a JSON Lines file, plain or gzipped, or of a CSV table.
pub fn is_corpus_file(path: &Path) -> bool {
    has_ending(path, &[".jsonl", ".jsonl.gz", ".ndjson", ".ndjson.gz"]) || has_ending(path, &TABLE_ENDINGS)
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let name = file_name(path).to_lowercase();
    endings.iter().any(|ending| name.ends_with(ending))
}

fn records(path: &Path) -> Result<Stream<Record>, CorpusError> {
    if !has_ending(path, &TABLE_ENDINGS) {
        return Ok(Box::new(Lines::open(path)?));
    }
    let (columns, rows) =
        tables::into_rows(read_table_text(path)?).map_err(|error| CorpusError::new(path, error))?;
    let path = path.to_owned();
    Ok(Box::new((1..).zip(rows).map(move |(number, row)| {
        let cells = columns.iter().cloned().zip(&row).filter(|(_, cell)| !cell.trim().is_empty());
        Ok(Record::new(&path, Place::Row(number), cells.map(|(column, cell)| (column, cell.trim().into()))))
    })))
}

fn parse_answer(answer: &str) -> Option<bool> {
    match answer.trim().to_lowercase().as_str() {
        "y" | "yes" | "true" | "1" => Some(true),
        "n" | "no" | "false" | "0" => Some(false),
        _ => None,
    }
}
