//! From a file's bytes to its text.
//!
//! A reader takes out only what a document's structure shows to be someone else's or unseen. What can be told from
//! the text alone, such as markup or a list of sources, is left for [`crate::text`].

mod archive;
mod decode;
mod document;
mod draft;
mod error;
mod format;
mod html;
mod inset;
pub mod limits;
mod look;
mod mail;
mod open_document;
mod package;
mod pdf;
mod remarks;
mod rtf;
pub mod tables;
mod word;
mod xml;
mod zip;

use archive::unpack;
pub use archive::{Collected, is_archive, is_clutter, read_all};
pub use decode::decode;
#[cfg(all(target_arch = "wasm32", not(feature = "reader")))]
pub(crate) use decode::decode_unicode;
pub use document::{Document, Omission, OmissionReason, Properties, TrackedChanges};
pub use error::Unreadable;
pub use format::Format;
pub use mail::{Message, is_mbox, messages};

use draft::Draft;
use package::{Allowance, Package};

/// Reads one document, whose format is told by its content and then by its name.
///
/// # Errors
/// Why it has no text to judge.
pub fn read(name: &str, bytes: &[u8]) -> Result<Document, Unreadable> {
    limits::check_file(bytes.len() as u64)?;
    let format = Format::of(name, bytes)?;
    draft(format, bytes, &Allowance::default())?.finish(format)
}

fn draft(format: Format, bytes: &[u8], allowance: &Allowance) -> Result<Draft, Unreadable> {
    match format {
        Format::Text => Ok(Draft::verbatim(decode(bytes)?)),
        Format::Html => html::read(&decode(bytes)?),
        Format::Word => word::read(&Package::open(bytes, allowance)?),
        Format::OpenDocument => open_document::read(&Package::open(bytes, allowance)?),
        Format::Rtf => rtf::read(bytes),
        Format::Pdf => pdf::read(bytes),
        Format::Mail => mail::read(bytes),
        Format::Mbox => mail::read_mbox(bytes),
    }
}
