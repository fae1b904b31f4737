//! The most that the readers take. The engine has its own limits on the text that comes out.

use super::Unreadable;

/// The size of one document, and of all that it unpacks to.
pub const FILE_BYTES: u64 = 100_000_000;

/// The size of an archive, and of all that it unpacks to with the archives inside it.
pub const ARCHIVE_BYTES: u64 = 1_000_000_000;

/// Archives within archives, and documents within documents.
pub const ARCHIVE_DEPTH: usize = 3;

/// The files of one archive, with the archives inside it.
pub const FILES: usize = 5_000;

/// Markup within markup. Browsers stop at the same depth.
pub(super) const MARKUP_DEPTH: usize = 512;
pub(super) const PAST_MARKUP_DEPTH: Unreadable =
    Unreadable::TooIntricate { limit: MARKUP_DEPTH, counted: "levels of markup" };

/// Refuses a file by its name and size, so that one past the limit need not be opened.
///
/// # Errors
/// The size and the limit.
pub fn check_size(name: &str, bytes: u64) -> Result<(), Unreadable> {
    check(bytes, if super::format::ending(name) == "zip" { ARCHIVE_BYTES } else { FILE_BYTES })
}

pub(super) fn check_file(bytes: u64) -> Result<(), Unreadable> {
    check(bytes, FILE_BYTES)
}

fn check(bytes: u64, limit: u64) -> Result<(), Unreadable> {
    if bytes > limit { Err(Unreadable::TooLarge { bytes, limit }) } else { Ok(()) }
}

pub(super) fn check_unpacked(bytes: u64, limit: u64) -> Result<(), Unreadable> {
    if bytes > limit { Err(Unreadable::UnpacksTooLarge { bytes, limit }) } else { Ok(()) }
}
