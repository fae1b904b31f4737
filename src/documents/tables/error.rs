//! Why a table or an export cannot be read.

use super::super::Unreadable;
use crate::figures::grouped;

/// Why a table or an export gives no accounts.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// It is past a limit on rows, columns or accounts, and was read no further.
    #[error("There are more than {} {what}, which is the limit. Use a part of them.", grouped(*limit))]
    TooMany {
        /// What was counted.
        what: &'static str,
        /// How many are allowed.
        limit: usize,
    },
    /// A table, or the posts of all the tables, are past the limit on size.
    #[error("{0} more than {limit} MB, which is the limit. Use a part.", limit = super::MAX_TABLE_BYTES / 1_000_000)]
    TooLarge(&'static str),
    /// The table has nothing under its header.
    #[error("The table has no rows. It needs a row of column names, then one row a post.")]
    NoRows,
    /// No separator splits the table.
    #[error(
        "The table has only one column. It needs one for the author and one for the text, separated by \
         commas, semicolons or tabs."
    )]
    OneColumn,
    /// A row has more or fewer cells than the header.
    #[error(
        "The header has {expected} cells, but line {line} has {found}. A text that holds the separator or a \
         line break must stand in double quotes; saving the table from a spreadsheet does that."
    )]
    UnevenRow {
        /// The line on which the row starts, from 1.
        line: usize,
        /// The row's cells.
        found: usize,
        /// The header's cells.
        expected: usize,
    },
    /// A quoted cell runs on into other rows.
    #[error(
        "A double quote in the row on line {line} is not closed where its cell ends. Saving the table from a \
         spreadsheet writes quotes correctly."
    )]
    StrayQuote {
        /// The line on which the row starts, from 1.
        line: usize,
    },
    /// The parser's complaint about a JSON file, which names the line.
    #[error("The file is not valid JSON or JSON Lines: {0}. Export it again.")]
    BadJson(String),
    /// The parser's complaint about an XML file, which names the line.
    #[error("The file is not valid XML: {0}. Export it again.")]
    BadXml(String),
    /// It is of a kind that is not read, with what to do.
    #[error("This kind of file cannot be read as a table. {0}")]
    OtherKind(&'static str),
    /// A chosen column is not in the table.
    #[error("The table has no column \"{name}\". Its columns are: {}.", columns.join(", "))]
    NoSuchColumn {
        /// The chosen name.
        name: String,
        /// The table's columns.
        columns: Vec<String>,
    },
    /// A column was not chosen, and neither its name nor its contents give it away.
    #[error("Choose the column that holds the {role}. The columns are: {}.", columns.join(", "))]
    ColumnNeeded {
        /// `author` or `text`.
        role: &'static str,
        /// The table's columns.
        columns: Vec<String>,
    },
    /// One column was chosen for both purposes.
    #[error("The column \"{0}\" cannot hold both the author and the text.")]
    SameColumn(String),
    /// Its bytes are no text, or its archive cannot be opened.
    #[error("It {0}")]
    Unreadable(#[from] Unreadable),
    /// Another of these, in a named file.
    #[error("{0}: {1}")]
    InFile(String, Box<TableError>),
}

impl TableError {
    /// A stable name in kebab case, for programs.
    pub fn code(&self) -> &'static str {
        match self {
            Self::TooMany { .. } => "too-many",
            Self::TooLarge(_) => "too-large",
            Self::NoRows => "no-rows",
            Self::OneColumn => "one-column",
            Self::UnevenRow { .. } => "uneven-row",
            Self::StrayQuote { .. } => "stray-quote",
            Self::BadJson(_) => "bad-json",
            Self::BadXml(_) => "bad-xml",
            Self::OtherKind(_) => "unknown-format",
            Self::NoSuchColumn { .. } => "no-such-column",
            Self::ColumnNeeded { .. } => "column-needed",
            Self::SameColumn(_) => "same-column",
            Self::Unreadable(cause) => cause.code(),
            Self::InFile(_, cause) => cause.code(),
        }
    }

    pub(super) fn check_count(what: &'static str, found: usize, limit: usize) -> Result<(), Self> {
        if found > limit { Err(Self::TooMany { what, limit }) } else { Ok(()) }
    }

    pub(super) fn check_size(what: &'static str, bytes: usize) -> Result<(), Self> {
        if bytes > super::MAX_TABLE_BYTES { Err(Self::TooLarge(what)) } else { Ok(()) }
    }
}
