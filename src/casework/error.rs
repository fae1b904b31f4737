//! Why a whole class, table or set of accounts cannot be worked on.

/// Why a whole job stopped. One unusable student or account only gets a refusal of its own.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CaseworkError {
    /// The input is past a stated limit.
    #[error("There are {found} {what}, and the limit is {limit}. Split them into smaller sets.")]
    TooMany {
        /// What was counted.
        what: &'static str,
        /// How many there are.
        found: usize,
        /// How many are allowed.
        limit: usize,
    },
    /// The input is larger than a stated limit.
    #[error("{what} {} MB, and the limit is {} MB. Use fewer texts.", bytes.div_ceil(1_000_000), limit / 1_000_000)]
    TooLarge {
        /// What was measured, with its verb.
        what: &'static str,
        /// Its size.
        bytes: usize,
        /// The largest size allowed.
        limit: usize,
    },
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
    /// The parser's complaint about a JSON Lines file, which names the line.
    #[error("The file is not valid JSON Lines: {0}. Each line must be one JSON object.")]
    BadJson(String),
    /// A chosen column is not in the table.
    #[error("The table has no column \"{name}\". Its columns are: {}.", columns.join(", "))]
    NoSuchColumn {
        /// The chosen name.
        name: String,
        /// The table's columns.
        columns: Vec<String>,
    },
    /// A column was not chosen, and its name does not give it away.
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
    /// A case was asked for that the result does not have.
    #[error("There is no comparison for number {0}.")]
    NoSuchCase(usize),
    /// The chosen language is not one of the model's.
    #[error("{0:?} is not the code of a supported language.")]
    UnsupportedLanguage(String),
    /// The model can't be used.
    #[error(transparent)]
    Engine(#[from] crate::Error),
}

impl CaseworkError {
    /// A stable name in kebab case, for programs.
    pub fn code(&self) -> &'static str {
        match self {
            Self::TooMany { .. } => "too-many",
            Self::TooLarge { .. } => "too-large",
            Self::NoRows => "no-rows",
            Self::OneColumn => "one-column",
            Self::UnevenRow { .. } => "uneven-row",
            Self::StrayQuote { .. } => "stray-quote",
            Self::BadJson(_) => "bad-json",
            Self::NoSuchColumn { .. } => "no-such-column",
            Self::ColumnNeeded { .. } => "column-needed",
            Self::SameColumn(_) => "same-column",
            Self::NoSuchCase(_) => "no-such-case",
            Self::UnsupportedLanguage(_) => "unsupported-language",
            Self::Engine(_) => "bad-model",
        }
    }

    pub(crate) fn check_limit(what: &'static str, found: usize, limit: usize) -> Result<(), Self> {
        if found > limit { Err(Self::TooMany { what, found, limit }) } else { Ok(()) }
    }
}
