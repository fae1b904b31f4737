//! Mentions, hashtags, and the codes of chat programs.

use unicode_normalization::char::is_combining_mark;

use crate::text::ExclusionReason::Mention;
use crate::text::script::unspaced;
use crate::text::strip::Cuts;
use crate::text::strip::outline::{matches, pattern};
use crate::text::strip::page::Page;

pub fn find(page: &Page, cuts: &mut Cuts) {
    let text = page.text;
    let starts_word =
        |at: usize| text[..at].chars().next_back().is_none_or(|c| c.is_whitespace() || c == '(');
    let mut found = Vec::new();
    for at in memchr::memchr2_iter(b'@', b'#', text.as_bytes()).filter(|&at| starts_word(at)) {
        let is_mention = text.as_bytes()[at] == b'@';
        // Without spaces, the sentence goes on right after a name in Latin letters.
        let is_unspaced = text[at + 1..].starts_with(|c| unspaced(c).is_some());
        let is_in_name = |c: char| {
            (c.is_alphanumeric() || is_combining_mark(c)) && (is_unspaced || unspaced(c).is_none())
                || c == '_'
                || is_mention && ".-@#".contains(c)
        };
        let name = text[at + 1..].split(|c| !is_in_name(c)).next().unwrap_or("").trim_end_matches(['.', '-']);
        // "#1" and "@5" are shorthand.
        if name.starts_with(char::is_alphabetic) && name.len() > 1 {
            found.push(at..at + 1 + name.len());
        }
    }
    found.extend(matches(page, b'<', || pattern!(r"^<(?:[@#!][!&]?\w+(?:\|[^<>\n]*)?|a?:\w+:\d+)>")));
    if page.has("u/") {
        let names = matches(page, b'/', || pattern!(r"^/[\w-]{3,}")).into_iter();
        let names = names.filter_map(|name| {
            let before = text[..name.start].strip_suffix('u')?;
            Some(before.strip_suffix('/').unwrap_or(before).len()..name.end)
        });
        found.extend(names.filter(|name| starts_word(name.start)));
    }
    for mut range in found {
        let starts_line = text[..range.start]
            .trim_end_matches(' ')
            .chars()
            .next_back()
            .is_none_or(|c| "\n\r.!?".contains(c));
        range.end += usize::from(starts_line && text[range.end..].starts_with([':', ',']));
        cuts.remove_inline(text, range, Mention);
    }
}
