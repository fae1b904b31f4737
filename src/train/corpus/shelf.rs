//! Folders of documents whose paths name their authors: stylo's `author_title.txt`, or a folder an author.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::files::{file_name, read_document, walk};
use super::{AuthoredText, CorpusError};
use crate::casework::wording::count;
use crate::train::progress;

const ENDINGS: [&str; 10] = ["txt", "text", "md", "html", "htm", "docx", "odt", "rtf", "pdf", "eml"];
const MOST_NAMED: usize = 3;

/// A folder's documents, by author and work.
#[derive(Debug)]
pub struct Shelf {
    /// The documents that have an author, in name order.
    pub files: Vec<Shelved>,
    others: Vec<PathBuf>,
    is_by_folder: bool,
}

/// One document on a [`Shelf`].
#[derive(Debug)]
pub struct Shelved {
    /// Where it is.
    pub path: PathBuf,
    /// Its folder, or the start of its name.
    pub author: String,
    work: String,
}

impl Shelf {
    /// Lists a folder, and reads nothing. Of the two layouts, it takes the one that holds more of the documents.
    pub fn of(folder: &Path) -> Result<Self, CorpusError> {
        let (all, mut others) = walk(folder)?;
        let labelled = |label: fn(&Path) -> Option<[String; 2]>| {
            let shelved = |path: &PathBuf| {
                let ending = path.extension()?.to_str()?.to_lowercase();
                let [author, work] =
                    label(path.strip_prefix(folder).ok()?).filter(|_| ENDINGS.contains(&&*ending))?;
                Some(Shelved { path: path.clone(), author, work })
            };
            all.iter().filter_map(shelved).collect::<Vec<_>>()
        };
        let (named, filed) = (labelled(by_name), labelled(by_folder));
        let is_by_folder = filed.len() > named.len();
        let mut files = if is_by_folder { filed } else { named };
        join_parts(&mut files);
        let shelved: BTreeSet<&PathBuf> = files.iter().map(|file| &file.path).collect();
        others.extend(all.iter().filter(|path| !shelved.contains(path)).cloned());
        Ok(Self { files, others, is_by_folder })
    }

    pub(super) fn authors(&self) -> BTreeSet<&str> {
        self.files.iter().map(|file| file.author.as_str()).collect()
    }

    /// How the folder was understood, and what it holds besides.
    pub fn description(&self) -> String {
        let layout = if self.is_by_folder { "a folder an author" } else { "files named author_title" };
        let authors = Vec::from_iter(self.authors());
        let mut description = format!(
            "read as {layout}: {} by {} ({})",
            count(self.files.len(), "text"),
            count(authors.len(), "author"),
            first_few(&authors)
        );
        if !self.others.is_empty() {
            let names: Vec<String> = self.others.iter().map(|path| file_name(path)).collect();
            description += &format!(". Left out, as not an author's document: {}", first_few(&names));
        }
        description
    }

    pub(super) fn read(self) -> Result<Vec<AuthoredText>, CorpusError> {
        let bar = progress("Reading", self.files.len());
        let read = |Shelved { path, author, work }| {
            bar.inc(1);
            Ok(AuthoredText { text: read_document(&path)?, author, work, ..AuthoredText::default() })
        };
        // In order, so that the first faulty file is the one that is named.
        self.files.into_par_iter().map(read).collect::<Vec<_>>().into_iter().collect()
    }
}

fn first_few(names: &[impl std::borrow::Borrow<str>]) -> String {
    let rest = if names.len() > MOST_NAMED {
        format!(" and {} more", names.len() - MOST_NAMED)
    } else {
        String::new()
    };
    names[..names.len().min(MOST_NAMED)].join(", ") + &rest
}

fn by_name(path: &Path) -> Option<[String; 2]> {
    let stem = path.file_stem().filter(|_| path.iter().count() == 1)?.to_string_lossy();
    stem.split_once('_')
        .filter(|(author, _)| !author.is_empty())
        .map(|parts| <[&str; 2]>::from(parts).map(String::from))
}

/// Each file or folder in an author's folder is a work.
fn by_folder(path: &Path) -> Option<[String; 2]> {
    let bare = path.with_extension("");
    let mut parts = bare.iter().map(|part| part.to_string_lossy().into_owned());
    Some([parts.next()?, parts.next()?])
}

/// `Emma_1` and `Emma_2` are parts of one work, as stylo names its samples. But where an author has one title
/// alone, as in `letter_1` and `letter_2`, the numbers count works.
fn join_parts(files: &mut [Shelved]) {
    let title = |work: &str| match work.rsplit_once('_') {
        Some((title, number)) if number.parse::<u32>().is_ok() => title.to_owned(),
        _ => work.to_owned(),
    };
    let mut titles = BTreeMap::<String, BTreeSet<String>>::new();
    for file in &*files {
        titles.entry(file.author.clone()).or_default().insert(title(&file.work));
    }
    for file in files.iter_mut().filter(|file| titles[&file.author].len() > 1) {
        file.work = title(&file.work);
    }
}
