//! Words that carry grammar and no topic. The lists are model-written.

use super::Language;

pub(super) const LISTS: [(&str, &str); 10] = [
    ("de", include_str!("de.txt")),
    ("el", include_str!("el.txt")),
    ("en", include_str!("en.txt")),
    ("es", include_str!("es.txt")),
    ("fr", include_str!("fr.txt")),
    ("it", include_str!("it.txt")),
    ("nl", include_str!("nl.txt")),
    ("pl", include_str!("pl.txt")),
    ("pt", include_str!("pt.txt")),
    ("sv", include_str!("sv.txt")),
];

/// A language's function words, in lower case, with white space between them.
pub fn function_words(language: Language) -> Option<&'static str> {
    LISTS.iter().find(|(code, _)| *code == language.code()).map(|&(_, words)| words)
}
