//! Why a whole class or set of accounts cannot be worked on.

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
    /// There is nobody to weigh a candidate against.
    #[error("Give two or more candidates. One writer is checked as a single case.")]
    TooFewCandidates,
    /// The model lacks the language, and the writers are too few to stand in for it.
    #[error("{0}")]
    TooFewWriters(String),
    /// A candidate has no text that can be compared. To go on without them would favour the rest.
    #[error("{name} has no text that can be compared. {cause}")]
    UnusableCandidate {
        /// The candidate's name.
        name: String,
        /// Why their first text can't be used.
        cause: String,
    },
    /// A case was asked for that the result does not have.
    #[error("There is no comparison for number {0}.")]
    NoSuchCase(usize),
    /// The chosen language is unknown.
    #[error("{0:?} is not the code of a language.")]
    UnsupportedLanguage(String),
    /// No language was chosen, and none can be told from the texts.
    #[error("The texts' language can't be told. Choose it.")]
    UnknownLanguage,
    /// A setting is too small or too large.
    #[error("`{name}` must be from 1 to {most}.")]
    OutOfRange {
        /// The setting.
        name: &'static str,
        /// The most that it may be.
        most: usize,
    },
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
            Self::TooFewWriters(_) => "unsupported-language",
            Self::TooFewCandidates => "too-few-candidates",
            Self::UnusableCandidate { .. } => "unusable-candidate",
            Self::NoSuchCase(_) => "no-such-case",
            Self::UnsupportedLanguage(_) | Self::UnknownLanguage => "unsupported-language",
            Self::OutOfRange { .. } => "invalid-input",
            Self::Engine(crate::Error::Model(cause)) => cause.code(),
        }
    }

    pub(crate) fn check_limit(what: &'static str, found: usize, limit: usize) -> Result<(), Self> {
        if found > limit { Err(Self::TooMany { what, found, limit }) } else { Ok(()) }
    }
}
