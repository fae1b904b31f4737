//! Author-labelled texts and verification problems, from JSON Lines, CSV, and the folders of PAN and stylo.

mod draw;
mod error;
mod fields;
mod files;
mod find;
mod lines;
mod pairs;
mod pan;
mod shelf;

use std::path::Path;

pub use draw::{Draw, REFERENCE_WRITERS, Reference};
pub use error::CorpusError;
use fields::{Fields, Place};
use files::{file_name, read_table_text, read_text};
pub use files::{list, read_bytes, walk};
pub use find::{find, is_corpus_file, language, name};
use lines::Lines;
pub use shelf::{Shelf, Shelved};

use crate::documents::tables;
use crate::text::Language;

/// One file or folder of texts in one language.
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
    Documents(Vec<AuthoredText>),
    /// Cases, usually with their answers.
    Problems(Vec<Problem>),
}

/// A text with its author.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AuthoredText {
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
            CorpusError::new(
                path,
                "start its name with its language's two-letter code, as in en-letters, or give --language",
            )
        })?;
        Self::read_as(path, language)
    }

    /// Reads a whole corpus, whatever its name.
    pub fn read_as(path: &Path, language: Language) -> Result<Self, CorpusError> {
        let (content, prompted) = match find::starts_with(path, Fields::is_prompted) {
            true => (
                Content::Documents(Vec::new()),
                lines_of(path)?.map(|fields| fields?.into_prompted()).collect::<Result<_, _>>()?,
            ),
            false => (Content::read(path)?, Vec::new()),
        };
        Ok(Self { name: name(path), language, content, prompted })
    }
}

impl Content {
    /// Reads a file or a folder of either kind.
    pub fn read(path: &Path) -> Result<Self, CorpusError> {
        Ok(match Opened::at(path)? {
            Opened::Documents(documents) => Self::Documents(documents),
            Opened::Problems(problems) => Self::Problems(problems.collect::<Result<_, _>>()?),
        })
    }
}

/// As [`Content`], but with problems that are read as they are reached.
pub enum Opened {
    /// Texts with their authors.
    Documents(Vec<AuthoredText>),
    /// Cases, usually with their answers.
    Problems(Stream<Problem>),
}

impl Opened {
    /// Opens a file or a folder. A file's first record tells its kind.
    pub fn at(path: &Path) -> Result<Self, CorpusError> {
        if let Some(shelf) = shelf(path)? {
            return shelf.read().map(Self::Documents);
        }
        if path.is_dir() {
            return Ok(Self::Problems(Box::new(pan::problems(path)?)));
        }
        let mut lines = lines_of(path)?.peekable();
        let first = lines.peek().and_then(|first| first.as_ref().ok());
        let (is_pair, is_problem) =
            first.map_or((false, false), |first| (first.is_pair(), first.is_problem()));
        if !is_pair && !is_problem {
            return lines
                .map(|fields| fields?.into_document())
                .collect::<Result<_, _>>()
                .map(Self::Documents);
        }
        let problems = Box::new(lines.map(|fields| fields?.into_problem()));
        Ok(Self::Problems(if is_pair { pairs::answered(path, problems)? } else { problems }))
    }
}

/// A corpus's files, if it is a folder whose paths name their authors.
pub fn shelf(corpus: &Path) -> Result<Option<Shelf>, CorpusError> {
    (corpus.is_dir() && !pan::is_corpus(corpus)?).then(|| Shelf::of(corpus)).transpose()
}

/// Streams the problems of a file or a folder.
pub fn problems(path: &Path) -> Result<Stream<Problem>, CorpusError> {
    match Opened::at(path)? {
        Opened::Problems(problems) => Ok(problems),
        Opened::Documents(_) => {
            Err(CorpusError::new(path, "it holds texts with their authors, and no problems"))
        }
    }
}

/// A file's lines, or a table's rows.
fn lines_of(path: &Path) -> Result<Stream<Fields>, CorpusError> {
    if !find::is_table(path) {
        return Ok(Box::new(Lines::open(path)?));
    }
    let (columns, rows) =
        tables::into_rows(read_table_text(path)?).map_err(|error| CorpusError::new(path, error))?;
    let path = path.to_owned();
    Ok(Box::new((1..).zip(rows).map(move |(number, row)| {
        let cells = columns.iter().cloned().zip(&row).filter(|(_, cell)| !cell.trim().is_empty());
        Ok(Fields::new(&path, Place::Row(number), cells.map(|(column, cell)| (column, cell.trim().into()))))
    })))
}

fn parse_answer(answer: &str) -> Option<bool> {
    match answer.trim().to_lowercase().as_str() {
        "y" | "yes" | "true" | "1" => Some(true),
        "n" | "no" | "false" | "0" => Some(false),
        _ => None,
    }
}
