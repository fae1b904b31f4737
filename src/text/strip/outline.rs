//! The shape of a short piece of text, in any language, for patterns to match.

use std::ops::Range;

use regex_lite::Regex;

use super::page::{Page, head, is_year};
use crate::text::character::{is_alphanumeric, is_letter};

/// A pattern that is compiled when it is first used.
macro_rules! pattern {
    ($($part:expr),+) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new(&[$($part),+].concat()).expect("the pattern is valid")
        });
        &*PATTERN
    }};
}
pub(super) use pattern;

/// One letter for each word or number, and the marks as they are, without spaces:
///
/// `W` a word with a capital, `I` a lone capital, `w` a word in lower case, `s` one of up to four letters,
/// `Y` a year, `N` another number. So "Lee, A. (2004), p. 3" is `W,I.(Y),s.N`.
pub(super) fn outline(text: &str) -> String {
    let mut shape = String::with_capacity(32);
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let length = if is_alphanumeric(first) { word_length(rest) } else { first.len_utf8() };
        let word = &rest[..length];
        shape.push(match first {
            '0'..='9' if is_year(word.trim_end_matches(char::is_lowercase)) => 'Y',
            '0'..='9' => 'N',
            '“' | '”' | '„' | '«' | '»' | '‘' | '’' | '\'' => '"',
            '‐'..='―' => '-',
            _ if first.is_lowercase() && word.contains(char::is_uppercase) => 'W',
            _ if first.is_lowercase() && word.chars().nth(4).is_none() => 's',
            _ if first.is_lowercase() => 'w',
            _ if first.is_uppercase() && length == first.len_utf8() => 'I',
            _ if is_letter(first) => 'W',
            _ if first.is_ascii() => first,
            _ => '#',
        });
        rest = rest[length..].trim_start();
    }
    shape
}

/// A name may have a hyphen or an apostrophe in it.
fn word_length(text: &str) -> usize {
    let is_inside = |&(at, c): &(usize, char)| {
        is_alphanumeric(c)
            || ('\u{300}'..'\u{370}').contains(&c)
            || matches!(c, '-' | '\'' | '’') && text[at + c.len_utf8()..].starts_with(char::is_alphabetic)
    };
    text.char_indices().find(|pair| !is_inside(pair)).map_or(text.len(), |(at, _)| at)
}

/// How many of an outline's letters are among these.
pub(super) fn count(outline: &str, letters: &str) -> usize {
    outline.bytes().filter(|letter| letters.bytes().any(|wanted| wanted == *letter)).count()
}

/// Where a pattern that starts with `^` and this byte matches, within a few lines.
pub(super) fn matches(page: &Page, first: u8, pattern: fn() -> &'static Regex) -> Vec<Range<usize>> {
    let text = if page.has_byte(first) { page.text } else { "" };
    let mut found: Vec<Range<usize>> = Vec::new();
    for at in memchr::memchr_iter(first, text.as_bytes()) {
        if found.last().is_none_or(|last| last.end <= at) {
            found.extend(pattern().find(head(&text[at..], 400)).map(|hit| at..at + hit.end()));
        }
    }
    found
}
