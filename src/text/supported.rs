//! Which languages a caller can judge.

use super::{Language, listed};

/// The languages that a text may be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supported<'a> {
    /// These and no other.
    Only(&'a [Language]),
    /// These, for want of other writers to measure against. A refusal says what to bring.
    WithoutCohort(&'a [Language]),
    /// Any that can be named, or that the user chose.
    Any,
}

impl Supported<'_> {
    /// Whether texts may be in this language.
    pub fn contains(&self, language: Language) -> bool {
        match self {
            Self::Only(languages) | Self::WithoutCohort(languages) => languages.contains(&language),
            Self::Any => true,
        }
    }

    /// What would help someone whose text is in a language that is not supported.
    pub(crate) fn advice(&self, language: Option<Language>) -> String {
        let reads = |languages: &[Language]| {
            let mut names: Vec<_> = languages.iter().map(Language::name).collect();
            names.sort_unstable();
            match names.as_slice() {
                [] => "This model has no language for this method.".to_owned(),
                _ => format!("This model reads {}.", listed(&names)),
            }
        };
        match (self, language) {
            (Self::WithoutCohort(languages), Some(language)) => format!(
                "{} To judge {}, bring other writers of it: a class, a table of accounts, candidates with enough \
                 text, or reference texts by about ten other people.",
                reads(languages),
                language.name()
            ),
            (Self::Only(languages) | Self::WithoutCohort(languages), _) => reads(languages),
            (Self::Any, _) => "Choose the texts' language, or the nearest to it.".to_owned(),
        }
    }
}

impl<'a, T: AsRef<[Language]> + ?Sized> From<&'a T> for Supported<'a> {
    fn from(languages: &'a T) -> Self {
        Self::Only(languages.as_ref())
    }
}
