//! What is known of one file, as each step adds to it.

use std::hash::Hasher;

use rustc_hash::FxHasher;

use super::platforms::Platform;
use super::{FileEntry, Role, words};

pub(super) struct File<'a> {
    /// Its place in the list that was given.
    pub index: usize,
    pub entry: &'a FileEntry,
    /// Its folders and name, without the endings that tell a file's type.
    pub parts: Vec<&'a str>,
    /// The same for all copies of it, in any format.
    pub fingerprint: Option<u64>,
    pub origin: Origin,
    /// Its date is that of a download or a copy, and says little about when it was written.
    pub has_download_time: bool,
    pub student: String,
    pub role: Role,
    pub remark: Option<&'static str>,
}

/// What a file's path says of who handed it in, for what, and when.
#[derive(Clone, Default)]
pub(super) struct Origin {
    pub platform: Option<Platform>,
    pub name: String,
    /// Which part of the path holds the name.
    pub depth: usize,
    /// The student's id in every assignment of the platform.
    pub student_id: Option<String>,
    /// The student's id in this assignment alone.
    pub local_id: Option<String>,
    pub is_anonymous: bool,
    /// The same for all downloads of one assignment.
    pub assignment: Option<String>,
    pub title: Option<String>,
    /// Grows with each assignment that a teacher sets up.
    pub assignment_id: Option<f64>,
    /// Grows with each file that anyone hands in.
    pub serial: Option<f64>,
    pub submitted: Option<f64>,
    /// Why it is no student's work.
    pub not_work: Option<&'static str>,
}

/// A folder, with the download that it is in.
pub(super) type Folder<'a> = (u32, Vec<&'a str>);

impl<'a> File<'a> {
    pub fn new(index: usize, entry: &'a FileEntry) -> Self {
        let mut parts: Vec<&str> =
            entry.path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
        let is_clutter = parts.iter().any(|part| *part == "__MACOSX" || part.starts_with("._"));
        let last = parts.len().saturating_sub(1);
        for (depth, part) in parts.iter_mut().enumerate() {
            if let Some((stem, ending)) = part.rsplit_once('.')
                && (depth == last || ending.eq_ignore_ascii_case("zip"))
            {
                *part = stem;
            }
        }
        Self {
            index,
            entry,
            fingerprint: fingerprint(entry, parts.last().copied().unwrap_or_default()),
            parts,
            origin: Origin { not_work: is_clutter.then_some("A system's own file."), ..Origin::default() },
            has_download_time: false,
            student: String::new(),
            role: Role::Earlier,
            remark: None,
        }
    }

    /// The folder that holds the part with the student's name.
    pub fn folder(&self) -> Folder<'a> {
        self.folder_at(self.origin.depth)
    }

    pub fn folder_at(&self, depth: usize) -> Folder<'a> {
        let parts = &self.parts[..depth.min(self.parts.len())];
        (if parts.is_empty() { 0 } else { self.entry.download }, parts.to_vec())
    }

    pub fn is_named_by_folder(&self) -> bool {
        self.origin.depth + 1 < self.parts.len()
    }

    /// The number of its folder, if that is one such as `Version 2`.
    pub fn attempt(&self) -> Option<f64> {
        self.parts.iter().skip(self.origin.depth).rev().skip(1).find_map(|folder| words::attempt(folder))
    }

    pub fn is_used(&self) -> bool {
        self.role != Role::Unused
    }

    pub fn leave_out(&mut self, reason: &'static str) {
        (self.role, self.remark) = (Role::Unused, Some(reason));
    }
}

/// Of a text's letters and digits, or for a file without any, of its name and size.
fn fingerprint(entry: &FileEntry, name: &str) -> Option<u64> {
    let mut hasher = FxHasher::default();
    let mut letters =
        entry.text.iter().flat_map(|text| text.chars()).filter(|c| c.is_alphanumeric()).peekable();
    if letters.peek().is_none() {
        hasher.write_u64(entry.size?.to_bits());
        hasher.write(name.as_bytes());
    }
    letters.for_each(|letter| hasher.write_u32(letter.into()));
    Some(hasher.finish())
}
