//! Words that carry grammar and no topic. The lists are model-written.

use super::Language;

/// Korean tokens are split by these two lists, so a change to either needs a new tokeniser version.
pub(super) const KOREAN_WORDS: &str = include_str!("ko.txt");
pub(super) const KOREAN_ENDINGS: &str = include_str!("ko-endings.txt");

pub(super) const LISTS: &[(&str, &str)] = &[
    ("ca", include_str!("ca.txt")),
    ("de", include_str!("de.txt")),
    ("el", include_str!("el.txt")),
    ("en", include_str!("en.txt")),
    ("es", include_str!("es.txt")),
    ("fr", include_str!("fr.txt")),
    ("hu", include_str!("hu.txt")),
    ("it", include_str!("it.txt")),
    ("ja", include_str!("ja.txt")),
    ("ko", concat!(include_str!("ko.txt"), include_str!("ko-endings.txt"))),
    ("nl", include_str!("nl.txt")),
    ("no", include_str!("no.txt")),
    ("pl", include_str!("pl.txt")),
    ("pt", include_str!("pt.txt")),
    ("ru", include_str!("ru.txt")),
    ("sv", include_str!("sv.txt")),
    ("tr", include_str!("tr.txt")),
    ("uk", include_str!("uk.txt")),
];

/// A language's function words, in lower case, with white space between them.
pub fn function_words(language: Language) -> Option<&'static str> {
    LISTS.iter().find(|(code, _)| *code == language.code()).map(|&(_, words)| words)
}
