//! Why a file cannot be read.

use super::limits::{ARCHIVE_DEPTH, FILES};
use crate::figures::grouped;

/// Why a file has no text to judge. It is shown as the end of a sentence that starts with the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unreadable {
    /// It breaks the rules of its format.
    #[error("is damaged, or is not the kind of file that its name says. Save or download it again.")]
    Damaged,
    /// It is encrypted.
    #[error("is protected by a password. Open it, and save a copy without one.")]
    Locked,
    /// It holds only pictures.
    #[error(
        "holds no text, only pictures, as a scan does. Run text recognition (OCR) on it, or use the original document."
    )]
    Scan,
    /// It is a binary Word file.
    #[error("is in the old Word format (.doc). Open it, and save it as .docx.")]
    OldWord,
    /// No reader knows it.
    #[error("is of a kind that cannot be read. Save it as one of .docx .odt .pdf .rtf .html .md .eml .txt.")]
    UnknownFormat,
    /// It is packed by a method other than deflate.
    #[error("is packed by a method that cannot be read. Unpack the archive first.")]
    UnknownPacking,
    /// It should be plain text, and is not.
    #[error("is not text in a known encoding. Open it in your editor, and save it as UTF-8.")]
    NotText,
    /// Its fonts or its declared encoding do not give its letters.
    #[error("has letters that cannot be decoded. Use the original document, or paste its text.")]
    Garbled,
    /// It has no text at all.
    #[error("holds no text.")]
    Empty,
    /// All its text was left out.
    #[error("holds no text but {0}. If that is the text to judge, paste it.")]
    OnlyLeftOut(super::OmissionReason),
    /// It is an archive or a mailbox, where one document is wanted.
    #[error("holds several documents, and one is needed. Take that one out of it.")]
    Archive,
    /// It is a mailbox with so many senders, where one writer's text is wanted.
    #[error("holds mail from {0} senders. Open it as accounts, or save one sender's mail on its own.")]
    SeveralSenders(usize),
    /// It is past a limit on size.
    #[error("has {}, and the limit is {}.", megabytes(*bytes), megabytes(*limit))]
    TooLarge {
        /// Its size.
        bytes: u64,
        /// The limit.
        limit: u64,
    },
    /// What it holds is past a limit on size.
    #[error("unpacks to {}, and the limit is {}.", megabytes(*bytes), megabytes(*limit))]
    UnpacksTooLarge {
        /// The size of what it holds, as far as that was counted.
        bytes: u64,
        /// The limit.
        limit: u64,
    },
    /// It is an archive with too many files.
    #[error("holds more than {} files, which is the limit.", grouped(FILES))]
    TooManyFiles,
    /// It is an archive inside too many others.
    #[error("lies more than {ARCHIVE_DEPTH} archives deep, which is the limit. Unpack them first.")]
    TooDeep,
    /// Its markup or its pages would take too long to read.
    #[error("has more than {} {counted}, which is the limit. Save it as plain text, or paste its text.", grouped(*limit))]
    TooIntricate {
        /// The limit.
        limit: usize,
        /// What it counts, in the plural.
        counted: &'static str,
    },
}

impl Unreadable {
    /// A stable name in kebab case, for programs.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Damaged => "damaged",
            Self::Locked => "locked",
            Self::Scan => "scan",
            Self::OldWord | Self::UnknownFormat | Self::UnknownPacking => "unknown-format",
            Self::NotText | Self::Garbled => "not-text",
            Self::Empty | Self::OnlyLeftOut(_) => "empty",
            Self::Archive | Self::SeveralSenders(_) => "several-documents",
            Self::TooLarge { .. }
            | Self::UnpacksTooLarge { .. }
            | Self::TooManyFiles
            | Self::TooDeep
            | Self::TooIntricate { .. } => "too-large",
        }
    }
}

fn megabytes(bytes: u64) -> String {
    format!("{} MB", grouped(bytes.div_ceil(1_000_000).try_into().unwrap_or(usize::MAX)))
}
