//! What is read from a document.

use std::fmt;

use serde::Serialize;

use super::Format;

/// A document's text, what was left out of it, and what the file says of itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Document {
    /// The text to judge, with `> ` before each line of a quotation.
    pub text: String,
    /// What kind of file it was.
    pub format: Format,
    /// What the file holds besides `text`.
    pub left_out: Vec<Omission>,
    /// What the file says of who worked on it.
    pub properties: Properties,
    /// `properties` and `left_out` in sentences, to show beside a result. None of it is evidence of style.
    pub remarks: Vec<String>,
}

/// Text that a file holds, and that is not judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Omission {
    /// Why it is left out.
    pub reason: OmissionReason,
    /// Its words, or an attachment's name.
    pub text: String,
}

/// Why a part of a file is not judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum OmissionReason {
    /// Nobody sees it: it is marked as hidden, has its background's colour, is tiny, or lies off the page.
    Hidden,
    /// A tracked deletion.
    Deleted,
    /// A comment on the text.
    Comment,
    /// A footnote, an endnote, or the mark of one.
    Note,
    /// A header, a footer, a watermark, or the number of a page or line.
    Margin,
    /// A menu, a table of contents, or whatever else surrounds the text.
    Surroundings,
    /// A mail's signature.
    Signature,
    /// Program code.
    Code,
    /// A mail's attachment.
    Attachment,
}

impl fmt::Display for OmissionReason {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Hidden => "hidden text",
            Self::Deleted => "deleted text",
            Self::Comment => "comments",
            Self::Note => "notes",
            Self::Margin => "text in the margins",
            Self::Surroundings => "menus and other surroundings",
            Self::Signature => "a signature",
            Self::Code => "code",
            Self::Attachment => "attachments",
        })
    }
}

/// What a file says of who worked on it, and how. Anyone can change the names, and templates pass them on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Properties {
    /// Its author, or a mail's sender.
    pub author: Option<String>,
    /// Who saved it last.
    pub last_editor: Option<String>,
    /// The changes that are still tracked in it, by editor.
    pub tracked_changes: Vec<TrackedChanges>,
    /// Whether its text was recognised in pictures by a program.
    pub recognised: bool,
    /// How many of its pages hold pictures and no text.
    pub picture_pages: usize,
}

/// One editor's tracked changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TrackedChanges {
    /// The editor's name, which may be empty.
    pub editor: String,
    /// The words put in. They are judged with the rest.
    pub inserted_words: usize,
    /// The words taken out.
    pub deleted_words: usize,
}
