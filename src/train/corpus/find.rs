//! Which corpora some paths stand for, and their names.

use std::fs;
use std::path::{Path, PathBuf};

use super::fields::Fields;
use super::files::{file_name, list};
use super::{CorpusError, Shelf, lines_of, pairs, pan};
use crate::text::Language;

const LINE_ENDINGS: [&str; 4] = [".jsonl", ".jsonl.gz", ".ndjson", ".ndjson.gz"];
const TABLE_ENDINGS: [&str; 2] = [".csv", ".tsv"];
/// What stylo calls the folders of texts in a project. None is an author's.
const STYLO_FOLDERS: [&str; 6] =
    ["corpus", "primary_set", "secondary_set", "training_set", "test_set", "reference_set"];

/// The corpora that `paths` stand for: a folder of corpora gives way to what it holds, in name order.
pub fn find(paths: &[impl AsRef<Path>]) -> Result<Vec<PathBuf>, CorpusError> {
    let mut corpora = Vec::new();
    for path in paths.iter().map(AsRef::as_ref) {
        let is_folder = fs::metadata(path).map_err(|error| CorpusError::new(path, error))?.is_dir();
        corpora.extend(if is_folder && !pan::is_corpus(path)? {
            within(path)?
        } else {
            vec![path.to_owned()]
        });
    }
    let answers: Vec<PathBuf> = corpora.iter().filter_map(|corpus| pairs::truth_of(corpus)).collect();
    corpora.retain(|corpus| !answers.contains(corpus));
    Ok(corpora)
}

/// The corpora in a folder, or the folder itself if it is one author-labelled corpus.
fn within(folder: &Path) -> Result<Vec<PathBuf>, CorpusError> {
    let (mut corpora, mut shelves, mut has_author) = (Vec::new(), Vec::new(), false);
    for entry in list(folder)? {
        if !entry.is_dir() {
            corpora.extend(is_corpus_file(&entry).then_some(entry));
        } else if let Some(file) = pairs::file_in(&entry) {
            corpora.push(file);
        } else if pan::is_corpus(&entry)? {
            corpora.push(entry);
        } else if is_named_as_corpus(&entry) && Shelf::of(&entry)?.authors().len() > 1 {
            shelves.push(entry);
        } else {
            has_author |=
                list(&entry)?.iter().any(|file| file.extension().is_some_and(|ending| ending == "txt"));
        }
    }
    // A table without texts beside the documents is about them, as a list of titles and years is.
    let is_about =
        |table: &PathBuf| has_ending(table, &TABLE_ENDINGS) && !starts_with(table, Fields::has_text);
    // "de-vries" is an author where other folders are.
    let is_stylo = shelves.iter().any(|shelf| STYLO_FOLDERS.contains(&&*file_name(shelf)));
    let is_of_shelves = is_stylo || !shelves.is_empty() && !has_author;
    if corpora.iter().all(is_about) && !is_of_shelves && !Shelf::of(folder)?.files.is_empty() {
        return Ok(vec![folder.to_owned()]);
    }
    corpora.retain(|corpus| !is_stylo || !is_about(corpus));
    corpora.extend(shelves);
    corpora.sort();
    let none = "it holds no corpus: no .jsonl, .jsonl.gz or .csv files, PAN folders, files named author_title.txt or \
                folders by author";
    if corpora.is_empty() { Err(CorpusError::new(folder, none)) } else { Ok(corpora) }
}

fn is_named_as_corpus(folder: &Path) -> bool {
    let name = file_name(folder);
    STYLO_FOLDERS.contains(&&*name) || name.contains('-') && language(folder).is_some()
}

/// Whether a file's first record passes a test. A pipe is not looked into, as it reads only once.
pub(super) fn starts_with(file: &Path, test: fn(&Fields) -> bool) -> bool {
    file.is_file()
        && lines_of(file).is_ok_and(|mut all| all.next().is_some_and(|first| first.is_ok_and(|it| test(&it))))
}

/// A corpus's name: its file's or folder's, up to the first full stop. PAN's `pairs.jsonl` has its folder's.
pub fn name(path: &Path) -> String {
    // `.` and `..` have a name only once they are resolved.
    let resolved = path.file_name().is_none().then(|| path.canonicalize().ok()).flatten();
    let own = file_name(resolved.as_deref().unwrap_or(path)).split('.').next().unwrap_or_default().to_owned();
    let is_pairs = own == pairs::STEM && starts_with(path, Fields::is_pair);
    let folder = is_pairs.then(|| std::path::absolute(path).ok()).flatten();
    folder.as_deref().and_then(Path::parent).map_or(own, name)
}

/// The language whose code starts a corpus's name, as in `en-letters`.
pub fn language(path: &Path) -> Option<Language> {
    name(path).split(['-', '_']).next().filter(|code| code.len() == 2).and_then(Language::from_code)
}

/// Whether the name is that of a JSON Lines file, plain or gzipped, or of a CSV table.
pub fn is_corpus_file(path: &Path) -> bool {
    has_ending(path, &LINE_ENDINGS) || is_table(path)
}

pub(super) fn is_table(path: &Path) -> bool {
    has_ending(path, &TABLE_ENDINGS)
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let name = file_name(path).to_lowercase();
    endings.iter().any(|ending| name.ends_with(ending))
}
