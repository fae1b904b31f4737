//! A case's two sides, as the paper's method reads them.

use super::Tokens;
use crate::Case;
use crate::text::{self, Language, Minimum, Prepared, Refusal};

/// The shortest texts in the paper's own evaluation have about this many words.
pub(crate) const MINIMUM: Minimum = Minimum { known: 50, questioned: 50 };

/// The known texts, joined into one, and the questioned text.
#[derive(Debug)]
pub(crate) struct Pair {
    pub known: Tokens,
    pub questioned: Tokens,
}

impl Pair {
    /// From texts that the engine has cleaned.
    pub fn cleaned(prepared: &Prepared) -> Self {
        let known: Vec<String> = prepared.order.iter().map(|&index| prepared.known[index].kept()).collect();
        Self::as_published(&known, &prepared.questioned.kept())
    }

    /// With only the paper's own preparation.
    pub fn as_published(known: &[String], questioned: &str) -> Self {
        Self { known: Tokens::new(known), questioned: Tokens::new(&[questioned]) }
    }
}

/// The language of a case for the published method, which refuses no text for being short.
pub(crate) fn published_language(case: &Case, supported: &[Language]) -> Result<Language, Refusal> {
    text::limits::check_case(case)?;
    let chosen = case.language.as_deref().and_then(Language::from_code);
    if let Some(language) = chosen.filter(|chosen| supported.contains(chosen)) {
        return Ok(language);
    }
    match text::prepare(case, supported, Minimum { known: 0, questioned: 0 }) {
        Ok(Prepared { language, .. }) | Err(Refusal { language: Some(language), .. }) => Ok(language),
        Err(refusal) => Err(refusal),
    }
}
