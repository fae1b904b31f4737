//! The texts and models that arguments name.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use samehand::model::MAX_UNPACKED_BYTES;
use samehand::text::Language;
use samehand::train::corpus::{self, Content};

/// Scored as plain text, their markup and headers would count as style.
const DOCUMENT_FORMATS: [&str; 10] =
    ["doc", "docx", "eml", "htm", "html", "odt", "pages", "pdf", "rtf", "zip"];

pub fn language(code: &str) -> Result<Language, &'static str> {
    Language::from_code(code).ok_or("give a two-letter ISO 639-1 code, such as en")
}

pub fn model_bytes(path: &Path) -> Result<Vec<u8>> {
    let rule = format!("a model may have {} MB", MAX_UNPACKED_BYTES >> 20);
    Ok(corpus::read_bytes(path, MAX_UNPACKED_BYTES, &rule)?)
}

/// Reads a plain text file.
pub fn text(path: &Path) -> Result<String> {
    ensure!(
        !DOCUMENT_FORMATS.contains(&extension(path).as_str()),
        "{}: the command line reads only plain text. Save it as .txt, or open it on the page.",
        path.display()
    );
    Ok(corpus::read_text(path)?)
}

/// A file, or the .txt and .md files under a folder, in name order.
pub fn text_files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let files = walk(path)?;
    ensure!(!files.is_empty(), "{}: it holds no .txt or .md files", path.display());
    Ok(files)
}

fn walk(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in corpus::list(folder)? {
        if entry.is_dir() && !entry.is_symlink() {
            files.extend(walk(&entry)?);
        } else if ["txt", "md"].contains(&extension(&entry).as_str()) {
            files.push(entry);
        } else {
            crate::output::note(&format!("{}: left out, as it is not a .txt or .md file", entry.display()));
        }
    }
    Ok(files)
}

/// One text a writer: each text file is one writer's, and a file of documents names its writers.
pub fn reference_texts(paths: &[PathBuf]) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for path in paths {
        if !corpus::is_corpus_file(path) {
            texts.extend(text_files(path)?.iter().map(|file| text(file)).collect::<Result<Vec<_>>>()?);
            continue;
        }
        let Content::Documents(documents) = Content::read(path)? else {
            bail!("{}: it holds problems, and reference texts need \"author\" and \"text\"", path.display());
        };
        let mut writers = BTreeMap::<_, Vec<String>>::new();
        for document in documents {
            writers.entry((document.group, document.author)).or_default().push(document.text);
        }
        texts.extend(writers.into_values().map(|texts| texts.join("\n\n")));
    }
    Ok(texts)
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
