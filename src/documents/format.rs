//! What kind of file some bytes are.

use memchr::memmem;
use serde::Serialize;

use super::zip::Zip;
use super::{Unreadable, mail};

/// A kind of document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// Plain text or Markdown.
    Text,
    /// A web page.
    Html,
    /// Word's `.docx`.
    Word,
    /// OpenDocument's `.odt`.
    OpenDocument,
    /// Rich Text Format.
    Rtf,
    /// PDF.
    Pdf,
    /// One mail, or a web page saved as `.mht`.
    Mail,
    /// A mail from a mailbox.
    Mbox,
}

/// How Microsoft's old container starts. Word also uses it for a `.docx` with a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
/// How JPEG, PNG and TIFF files start.
const PICTURES: [&[u8]; 4] = [b"\xff\xd8\xff", b"\x89PNG", b"II*\0", b"MM\0*"];
/// A format shows itself within so many bytes.
const HEAD: usize = 1024;

impl Format {
    pub(super) fn of(name: &str, bytes: &[u8]) -> Result<Self, Unreadable> {
        let (ending, head) = (ending(name), &bytes[..bytes.len().min(HEAD)]);
        let (opening, ..) = encoding_rs::UTF_8.decode(head);
        let opening = opening.trim_start().to_ascii_lowercase();
        if bytes.is_empty() {
            Err(Unreadable::Empty)
        } else if Zip::starts(bytes) {
            Self::of_zip(&Zip::open(bytes)?)
        } else if bytes.starts_with(COMPOUND_FILE) {
            Err(refuse_compound_file(bytes))
        } else if PICTURES.iter().any(|start| bytes.starts_with(start)) || head.get(4..11) == Some(b"ftyphei")
        {
            Err(Unreadable::Scan)
        } else if opening.starts_with("%pdf-") || ending == "pdf" && opening.contains("%pdf-") {
            Ok(Self::Pdf)
        } else if opening.starts_with("{\\rtf") {
            Ok(Self::Rtf)
        } else if mail::is_mbox(bytes) {
            Ok(Self::Mbox)
        } else if mail::is_mail(bytes) {
            Ok(Self::Mail)
        } else if is_html(&opening) {
            Ok(Self::Html)
        } else {
            Self::by_ending(&ending, head)
        }
    }

    fn by_ending(ending: &str, head: &[u8]) -> Result<Self, Unreadable> {
        match ending {
            "html" | "htm" | "xhtml" => Ok(Self::Html),
            "eml" | "mht" | "mhtml" => Ok(Self::Mail),
            "docx" | "doc" | "odt" | "pdf" | "rtf" | "zip" | "mbox" => Err(Unreadable::Damaged),
            "txt" | "text" | "md" | "markdown" => Ok(Self::Text),
            _ if head.contains(&0) && encoding_rs::Encoding::for_bom(head).is_none() => {
                Err(Unreadable::UnknownFormat)
            }
            _ => Ok(Self::Text),
        }
    }

    fn of_zip(zip: &Zip) -> Result<Self, Unreadable> {
        let has = |start: &str| zip.members.iter().any(|member| member.name.starts_with(start));
        if has("word/document") {
            Ok(Self::Word)
        } else if has("content.xml") && has("META-INF/") {
            Ok(Self::OpenDocument)
        } else if has("[Content_Types].xml") || has("META-INF/container.xml") || has("Index/Document.iwa") {
            // A spreadsheet, slides, an e-book or a Pages file.
            Err(Unreadable::UnknownFormat)
        } else {
            Err(Unreadable::Archive)
        }
    }
}

fn refuse_compound_file(bytes: &[u8]) -> Unreadable {
    let has_stream = |name: &str| {
        let name: Vec<u8> = name.encode_utf16().flat_map(u16::to_le_bytes).collect();
        memmem::find(bytes, &name).is_some()
    };
    if has_stream("EncryptedPackage") {
        Unreadable::Locked
    } else if has_stream("WordDocument") {
        Unreadable::OldWord
    } else {
        Unreadable::UnknownFormat
    }
}

fn is_html(opening: &str) -> bool {
    let starts = |starts: &[&str]| starts.iter().any(|start| opening.starts_with(start));
    starts(&["<!doctype html", "<html", "<head>", "<body", "<meta ", "<title>", "<style"])
        || starts(&["<?xml", "<!--"]) && opening.contains("<html")
}

/// Whether a file's name ends as plain text's does, or has no ending.
pub(super) fn is_named_as_text(name: &str) -> bool {
    ["", "txt", "text", "md", "markdown"].contains(&ending(name).as_str())
        // Gradescope's list of a class's students.
        || name.ends_with("submission_metadata.yml")
}

/// What follows the last dot of a file's name, in lower case. `Draft 1.2` and `J. Smith` have none.
pub(super) fn ending(name: &str) -> String {
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
    let is_ending = ending.len() <= 8
        && ending.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && ending.bytes().any(|byte| byte.is_ascii_alphabetic());
    if is_ending { ending.to_ascii_lowercase() } else { String::new() }
}
