//! Archives, and the archives inside them, to their files.

use sha2::{Digest, Sha256};

use super::format::{ending, is_named_as_text};
use super::limits::{self, ARCHIVE_BYTES, ARCHIVE_DEPTH, FILES};
use super::zip::{Zip, ZipEntry};
use super::{Document, Format, Unreadable, mail, read};

/// A file in an archive.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Its path, in which each archive stands as a folder.
    pub path: String,
    /// Its size in bytes.
    pub size: u64,
    /// When it was last changed, in milliseconds since 1970.
    pub modified: Option<f64>,
    /// Its content. An inner archive that cannot be opened is one entry, with the cause.
    pub bytes: Result<Vec<u8>, Unreadable>,
    /// The share of the archive that came before it.
    pub done: f64,
}

/// A file that was read, alone or from an archive.
#[derive(Clone, Debug)]
pub struct Collected {
    /// Its path, in which each archive stands as a folder.
    pub path: String,
    /// Its size in bytes.
    pub size: u64,
    /// When it was last changed, in milliseconds since 1970, if an archive says so.
    pub modified: Option<f64>,
    /// The SHA-256 of its bytes, in hexadecimal.
    pub sha256: Option<String>,
    /// What it holds.
    pub document: Result<Document, Unreadable>,
}

/// Whether it is a ZIP of files, and no document that is stored as one.
pub fn is_archive(name: &str, bytes: &[u8]) -> bool {
    match Format::of(name, bytes) {
        Err(Unreadable::Archive | Unreadable::TooManyFiles) => true,
        Err(Unreadable::Damaged) => ending(name) == "zip",
        _ => false,
    }
}

/// Whether it is what systems and word processors leave in folders: a hidden file, resource fork, lock or thumbnail.
pub fn is_clutter(path: &str) -> bool {
    path.split(['/', '\\']).any(|name| {
        name.starts_with('.') && name != "." && !name.starts_with("..")
            || name.starts_with("~$")
            || ["__MACOSX", "Thumbs.db", "desktop.ini"]
                .iter()
                .any(|clutter| name.eq_ignore_ascii_case(clutter))
    })
}

/// Reads a document, or each document of an archive or a mailbox. One that cannot be read gets its cause, and the rest go on.
///
/// # Errors
/// Why a whole archive cannot be opened.
pub fn read_all(
    name: &str,
    bytes: &[u8],
    progress: &mut dyn FnMut(f64),
) -> Result<Vec<Collected>, Unreadable> {
    if !is_archive(name, bytes) {
        return Ok(collect(name.to_owned(), bytes.len() as u64, None, Ok(bytes)));
    }
    let (mut files, mut text_bytes) = (Vec::new(), 0);
    unpack(name, bytes, &mut |Entry { path, size, modified, bytes, done }| {
        // Documents are packed too, so their text can outgrow the archive's own count.
        if text_bytes <= ARCHIVE_BYTES {
            progress(done);
            for file in collect(path, size, modified, bytes.as_deref().map_err(Clone::clone)) {
                text_bytes += file.document.as_ref().map_or(0, held_bytes);
                files.push(file);
            }
        }
    })?;
    limits::check_unpacked(text_bytes, ARCHIVE_BYTES)?;
    Ok(files)
}

fn held_bytes(document: &Document) -> u64 {
    (document.text.len() + document.left_out.iter().map(|part| part.text.len()).sum::<usize>()) as u64
}

fn collect(
    path: String,
    size: u64,
    modified: Option<f64>,
    bytes: Result<&[u8], Unreadable>,
) -> Vec<Collected> {
    let sha256 =
        bytes.as_ref().ok().map(|bytes| Sha256::digest(bytes).iter().map(|it| format!("{it:02x}")).collect());
    let documents =
        bytes.and_then(|bytes| documents_in(&path, bytes)).unwrap_or_else(|cause| vec![Err(cause)]);
    let is_single = documents.len() == 1;
    let collected = |(number, document)| {
        let path = if is_single { path.clone() } else { format!("{path}/mail {number}") };
        Collected { path, size, modified, sha256: sha256.clone(), document }
    };
    (1_usize..).zip(documents).map(collected).collect()
}

/// One document, or one for each mail of a mailbox.
fn documents_in(path: &str, bytes: &[u8]) -> Result<Vec<Result<Document, Unreadable>>, Unreadable> {
    limits::check_file(bytes.len() as u64)?;
    match Format::of(path, bytes)? {
        // Among many files, programs and data must not pass for prose.
        Format::Text if !is_named_as_text(path) => Err(Unreadable::UnknownFormat),
        Format::Mbox => {
            Ok(mail::one_senders(bytes)?.into_iter().map(|mail| mail?.finish(Format::Mbox)).collect())
        }
        _ => Ok(vec![read(path, bytes)]),
    }
}

/// Gives `visit` each file of an archive in turn, less the clutter. Sizes are checked before anything is unpacked.
///
/// # Errors
/// Why the whole archive cannot be opened.
pub fn unpack(name: &str, bytes: &[u8], visit: &mut dyn FnMut(Entry)) -> Result<(), Unreadable> {
    Unpacker { visit, bytes: 0, files: 0, done: 0.0 }.open(name, bytes, 1, 1.0)
}

struct Unpacker<'a> {
    visit: &'a mut dyn FnMut(Entry),
    bytes: u64,
    files: usize,
    done: f64,
}

impl Unpacker<'_> {
    /// `share` is this archive's part of the whole work.
    fn open(&mut self, name: &str, bytes: &[u8], depth: usize, share: f64) -> Result<(), Unreadable> {
        if depth > ARCHIVE_DEPTH {
            return Err(Unreadable::TooDeep);
        }
        let zip = Zip::open(bytes)?;
        let total = zip.members.iter().fold(self.bytes, |total, member| total.saturating_add(member.size));
        limits::check_unpacked(total, ARCHIVE_BYTES)?;
        if !zip.members.is_empty() && zip.members.iter().all(|member| member.is_locked) {
            return Err(Unreadable::Locked);
        }
        (self.bytes, self.files) = (total, self.files + zip.members.len());
        let (start, step) = (self.done, share / zip.members.len() as f64);
        for (at, member @ ZipEntry { size, modified, .. }) in zip.members.iter().enumerate() {
            if self.files > FILES {
                break;
            }
            self.done = start + step * at as f64;
            let path = format!("{name}/{}", member.name);
            let bytes = match limits::check_size(&path, *size).and_then(|()| zip.unpack(member)) {
                Ok(bytes) if is_archive(&path, &bytes) => match self.open(&path, &bytes, depth + 1, step) {
                    Ok(()) => continue,
                    Err(cause) => Err(cause),
                },
                bytes => bytes,
            };
            (self.visit)(Entry { path, size: *size, modified: *modified, bytes, done: self.done });
        }
        if self.files > FILES { Err(Unreadable::TooManyFiles) } else { Ok(()) }
    }
}
