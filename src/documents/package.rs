//! The parts of a word processor's file, which is a ZIP.

use std::cell::Cell;

use super::draft::Draft;
use super::limits::{ARCHIVE_DEPTH, FILE_BYTES, check_unpacked};
use super::zip::Zip;
use super::{Format, Unreadable, decode};

/// What one document has used of its limits, with the documents inside it.
#[derive(Default)]
pub(super) struct Allowance {
    unpacked: Cell<u64>,
    depth: Cell<usize>,
}

pub(super) struct Package<'a> {
    zip: Zip<'a>,
    allowance: &'a Allowance,
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8], allowance: &'a Allowance) -> Result<Self, Unreadable> {
        Ok(Self { zip: Zip::open(bytes)?, allowance })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.zip.members.iter().map(|member| member.name.as_str())
    }

    /// A part that is not there is empty.
    pub fn text(&self, name: &str) -> Result<String, Unreadable> {
        decode(&self.bytes(name)?).map_err(|_| Unreadable::Damaged)
    }

    /// A part that is a document in its own right.
    pub fn document(&self, name: &str) -> Result<Draft, Unreadable> {
        let (bytes, depth) = (self.bytes(name)?, &self.allowance.depth);
        if bytes.is_empty() {
            return Err(Unreadable::Damaged);
        }
        if depth.replace(depth.get() + 1) == ARCHIVE_DEPTH {
            return Err(Unreadable::TooIntricate {
                limit: ARCHIVE_DEPTH,
                counted: "levels of documents within documents",
            });
        }
        let draft = super::draft(Format::of(name, &bytes)?, &bytes, self.allowance);
        depth.set(depth.get() - 1);
        draft
    }

    fn bytes(&self, name: &str) -> Result<Vec<u8>, Unreadable> {
        let Some(member) = self.zip.members.iter().find(|member| member.name.eq_ignore_ascii_case(name))
        else {
            return Ok(Vec::new());
        };
        let unpacked = &self.allowance.unpacked;
        unpacked.set(unpacked.get().saturating_add(member.size));
        check_unpacked(unpacked.get(), FILE_BYTES)?;
        self.zip.unpack(member)
    }
}
