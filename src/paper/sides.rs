//! A case's two sides, as the paper's method reads them.

use super::Tokens;
use crate::Case;
use crate::text::{self, Exclusion, ExclusionReason, Language, Minimum, Prepared, Refusal, Source};

/// The shortest texts in the paper's own evaluation have about this many words.
pub(crate) const MINIMUM: Minimum = Minimum { known: 50, questioned: 50 };

/// The known texts, joined into one, and the questioned text.
#[derive(Debug)]
pub(crate) struct TokenSides {
    pub known: Tokens,
    pub questioned: Tokens,
}

impl TokenSides {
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

/// A case's two sides for the published method, less only the passages that the case excludes.
pub(crate) fn published_sides(case: &Case) -> (TokenSides, Vec<Exclusion>) {
    let mut exclusions = Vec::new();
    let mut rest = |source: Source, text: &str| {
        let first = exclusions.len();
        for (spans, reason) in
            [(&case.exclude, ExclusionReason::User), (&case.common, ExclusionReason::Common)]
        {
            let own = spans.iter().filter(|span| span.source == source);
            exclusions.extend(own.map(|&span| Exclusion { span, reason }));
        }
        let length = text.encode_utf16().count();
        let own = &mut exclusions[first..];
        own.sort_by_key(|exclusion| exclusion.span);
        own.iter_mut().for_each(|exclusion| exclusion.span.end = exclusion.span.end.min(length));
        text::without(text, own.iter().map(|exclusion| exclusion.span))
    };
    let known: Vec<_> =
        case.known.iter().enumerate().map(|(index, text)| rest(Source::Known(index), text)).collect();
    let sides = TokenSides::as_published(&known, &rest(Source::Questioned, &case.questioned));
    exclusions.retain(|exclusion| exclusion.span.start < exclusion.span.end);
    (sides, exclusions)
}

/// The language of a case for the published method, which refuses no text for being short.
pub(crate) fn published_language(case: &Case, supported: &[Language]) -> Result<Language, Refusal> {
    text::limits::check_case(case)?;
    case.check_spans()?;
    let chosen = case.language.as_deref().and_then(Language::from_code);
    if let Some(language) = chosen.filter(|chosen| supported.contains(chosen)) {
        return Ok(language);
    }
    match text::prepare(case, supported, Minimum { known: 0, questioned: 0 }) {
        Ok(Prepared { language, .. }) | Err(Refusal { language: Some(language), .. }) => Ok(language),
        Err(refusal) => Err(refusal),
    }
}
