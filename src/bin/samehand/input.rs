//! The documents and models that arguments name.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, anyhow, bail, ensure};
use rayon::prelude::*;
use samehand::documents::{self, Collected, Document, Unreadable, limits};
use samehand::model::MAX_UNPACKED_BYTES;
use samehand::text::Language;
use samehand::text::limits::{CASE_BYTES, CASE_TEXTS};
use samehand::train::corpus::{self, Content};

use crate::output;

/// A document, and the path by which the user knows it.
pub struct Named {
    pub name: String,
    pub document: Document,
}

impl Named {
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        self.document.remarks.iter().map(|remark| format!("{}: {remark}", self.name))
    }
}

pub fn language(code: &str) -> Result<Language, &'static str> {
    Language::from_code(code).ok_or("give a two-letter ISO 639-1 code, such as en")
}

pub fn model_bytes(path: &Path) -> Result<Vec<u8>> {
    if path.is_dir() {
        return crate::packs::as_one_file(path);
    }
    let rule = format!("a model may have {} MB", MAX_UNPACKED_BYTES >> 20);
    Ok(corpus::read_bytes(path, MAX_UNPACKED_BYTES, &rule)?)
}

/// One document's text. What else the file says goes to standard error.
pub fn text(path: &Path) -> Result<String> {
    let named = document(path)?;
    named.remarks().for_each(|remark| output::note(&remark));
    Ok(named.document.text)
}

pub fn document(path: &Path) -> Result<Named> {
    let name = path.display().to_string();
    let document = bytes(path)?.and_then(|bytes| documents::read(&name, &bytes));
    Ok(Named { document: document.map_err(|cause| anyhow!("{name} {cause}"))?, name })
}

/// A file's bytes, unless its size alone rules it out.
pub fn bytes(path: &Path) -> Result<Result<Vec<u8>, Unreadable>> {
    let size = path.metadata().with_context(|| path.display().to_string())?.len();
    if let Err(cause) = limits::check_size(&path.to_string_lossy(), size) {
        return Ok(Err(cause));
    }
    // A pipe has no size until it is read.
    let rule = format!("a document may have {} MB", limits::FILE_BYTES / 1_000_000);
    Ok(Ok(corpus::read_bytes(path, size.max(limits::FILE_BYTES), &rule)?))
}

/// The documents of one file, ZIP or mailbox, each read or with its cause.
pub fn collect(path: &Path) -> Result<Vec<Collected>> {
    let name = path.display().to_string();
    let metadata = path.metadata().with_context(|| name.clone())?;
    let age = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    let mut files = match bytes(path)? {
        Ok(bytes) => {
            documents::read_all(&name, &bytes, &mut |_| {}).map_err(|cause| anyhow!("{name} {cause}"))?
        }
        Err(cause) => {
            vec![Collected {
                path: name.clone(),
                size: metadata.len(),
                modified: None,
                sha256: None,
                document: Err(cause),
            }]
        }
    };
    for file in files.iter_mut().filter(|file| file.path == name) {
        file.modified = age.map(|age| age.as_millis() as f64);
    }
    Ok(files)
}

/// A file, or the files under a folder in name order, less what systems leave there.
pub fn files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let (files, others) = corpus::walk(path)?;
    for other in others {
        output::note(&format!("{}: left out, as it is not a file", other.display()));
    }
    ensure!(!files.is_empty(), "{}: it holds no files", path.display());
    Ok(files)
}

/// The corpora that paths stand for. It says how each folder of documents is understood.
pub fn corpora(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let corpora = corpus::find(paths)?;
    for path in &corpora {
        if let Some(shelf) = corpus::shelf(path)? {
            output::note(&format!("{}: {}", path.display(), shelf.description()));
        }
    }
    Ok(corpora)
}

/// Refuses files whose plain text is far past `limit` bytes in all, before any of them is read.
pub fn check_sizes<'a>(files: impl IntoIterator<Item = &'a PathBuf>, limit: usize) -> Result<()> {
    let is_plain =
        |file: &&PathBuf| file.extension().is_some_and(|it| it.eq_ignore_ascii_case("txt") || it == "md");
    let sizes = files.into_iter().filter(is_plain).filter_map(|file| file.metadata().ok());
    check_total(sizes.map(|file| file.len()).sum(), limit)
}

pub fn check_total(bytes: u64, limit: usize) -> Result<()> {
    // UTF-16 can take twice the bytes of the text that it holds; the engine checks the exact limit.
    ensure!(
        bytes <= 2 * limit as u64,
        "the texts have {} MB or more in all, and the limit is {} MB. Use fewer of them.",
        bytes / 1_000_000,
        limit / 1_000_000
    );
    Ok(())
}

/// One side of a case, from files, folders and ZIPs. A file that was named must be read. One among many that
/// cannot be is reported, and the rest go on.
pub fn documents(paths: &[PathBuf]) -> Result<Vec<Named>> {
    let listed = paths.iter().map(|path| files(path)).collect::<Result<Vec<_>>>()?.concat();
    ensure!(
        listed.len() <= CASE_TEXTS,
        "there are {} files, and the limit is {CASE_TEXTS} a case",
        listed.len()
    );
    check_sizes(&listed, CASE_BYTES)?;
    let (mut found, mut total) = (Vec::new(), 0);
    for batch in listed.chunks(rayon::current_num_threads()) {
        let read: Vec<_> = batch.par_iter().map(|file| documents_in(file, paths.contains(file))).collect();
        for named in read.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten() {
            match named {
                Ok(named) => {
                    total += named.document.text.len() as u64;
                    found.push(named);
                }
                Err(cause) => output::note(&format!("Left out: {cause}")),
            }
        }
        check_total(total, CASE_BYTES)?;
    }
    ensure!(
        !found.is_empty() || paths.is_empty(),
        "{}: it holds no document that can be read",
        paths[0].display()
    );
    Ok(found)
}

/// Each document of a file, or a sentence on why it cannot be read.
pub fn documents_in(path: &Path, was_named: bool) -> Result<Vec<Result<Named, String>>> {
    let named = |Collected { path: name, document, .. }| match document {
        Ok(document) => Ok(Named { name, document }),
        Err(cause) => Err(format!("{name} {cause}")),
    };
    if !was_named {
        return Ok(collect(path)?.into_iter().map(named).collect());
    }
    // A file that the user names is plain text whatever its ending, and may be a pipe that reads only once.
    let name = path.display().to_string();
    let refusal = |cause| anyhow!("{name} {cause}");
    let bytes = bytes(path)?.map_err(refusal)?;
    let is_many = documents::is_archive(&name, &bytes) || documents::is_mbox(&bytes);
    if !is_many {
        return Ok(vec![Ok(Named { document: documents::read(&name, &bytes).map_err(refusal)?, name })]);
    }
    Ok(documents::read_all(&name, &bytes, &mut |_| {}).map_err(refusal)?.into_iter().map(named).collect())
}

/// One text a writer: each document is one writer's, and a corpus file names its writers.
pub fn reference_texts(paths: &[PathBuf]) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for run in paths.chunk_by(|a, b| !corpus::is_corpus_file(a) && !corpus::is_corpus_file(b)) {
        let path = &run[0];
        if !corpus::is_corpus_file(path) {
            texts.extend(documents(run)?.into_iter().map(|named| named.document.text));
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

/// A file that an argument stands for.
pub struct Listed {
    pub path: PathBuf,
    /// Its path from the argument's last part on, which is what the page calls a file that is dropped on it.
    pub name: String,
    /// Which argument it came from.
    pub argument: u32,
}

pub fn listed(paths: &[PathBuf]) -> Result<Vec<Listed>> {
    let mut listed = Vec::new();
    for (argument, given) in (0..).zip(paths) {
        for path in files(given)? {
            let inner = path.strip_prefix(given).unwrap_or(&path).iter();
            let parts = [given.file_name().unwrap_or(".".as_ref())].into_iter().chain(inner);
            let name = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
            listed.push(Listed { path, name, argument });
        }
    }
    Ok(listed)
}
