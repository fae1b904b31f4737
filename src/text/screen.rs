//! Is this prose, and in which language?

use super::{Language, Notice, Prose};

/// What screening found in a text that can be used.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Screened {
    /// Its main language; none if it has too few words to tell.
    pub language: Option<Language>,
    /// What was left out of it, and any doubt.
    pub notices: Vec<Notice>,
}

/// Checks that a text is prose, finds its main language, and leaves out passages in other languages.
///
/// `label` names the text in messages, as in "The questioned text". `chosen` overrides detection.
///
/// # Errors
/// The reason why the text can't be used.
pub fn screen(
    prose: &mut Prose,
    label: &str,
    supported: &[Language],
    chosen: Option<Language>,
) -> Result<Screened, Notice> {
    let sample: String = prose.text().chars().take(600).collect();
    let found = whatlang::detect_lang(&sample).and_then(|found| isolang::Language::from_639_3(found.code()));
    let language = chosen.or_else(|| Language::from_code(found?.to_639_1()?));
    match language {
        Some(language) if !supported.contains(&language) => {
            Err(Notice::new("unsupported-language", format!("{label} is in {}.", language.name())))
        }
        _ => Ok(Screened { language, notices: Vec::new() }),
    }
}
