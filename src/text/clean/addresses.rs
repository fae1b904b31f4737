//! The third pass: addresses of sites and mailboxes go, as if they had never been typed.

use std::ops::Range;

use crate::text::joined;
use crate::text::rewrite::{Edits, Rewriter};
use crate::text::scan::{Nearby, is_ascii_letter, scan, within};
use crate::text::script::{is_hangul, is_unspaced_or_wide};

const SCHEMES: &[&str] = &["https://", "http://", "ftp://", "file://", "mailto:"];

/// Endings that make a bare name an address. Others, like "it" and "de", are also words that follow a
/// full stop with no space, and count only before a path.
const DOMAINS: &[&str] =
    &["com", "org", "net", "edu", "gov", "info", "io", "uk", "nl", "fr", "pl", "gr", "pt", "br", "ch"];

pub(super) fn find(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let mut seen = 0;
    let is_inner_mark = |at: Nearby| {
        ((at[0] == b'.') | (at[0] == b'@') | (at[0] == b'/'))
            & (is_ascii_letter(at[1]) | within(at[1], b'0', b'9'))
    };
    for place in scan(text, is_inner_mark) {
        if place < seen {
            continue;
        }
        let start = text[..place].trim_end_matches(|character| !is_border(character)).len();
        seen = text[place..].find(is_border).map_or(text.len(), |length| place + length);
        found.extend(address_in(&text[start..seen]).map(|range| start + range.start..start + range.end));
    }
    // A list of addresses is one passage.
    joined(found, 1)
}

/// Chinese, Japanese and Korean go on right after an address, with no space.
fn is_border(character: char) -> bool {
    character == ' ' || is_unspaced_or_wide(character) || is_hangul(character)
}

/// The address in a string between spaces, without the sentence's punctuation around it.
fn address_in(chunk: &str) -> Option<Range<usize>> {
    let lower = chunk.to_ascii_lowercase();
    let scheme = SCHEMES.iter().filter_map(|scheme| lower.find(scheme)).min();
    let start = scheme.or_else(|| bare_address_start(chunk))?;
    let rest = &chunk[start..];
    let rest = &rest[..rest.find(['"', '<', '>', ']']).unwrap_or(rest.len())];
    let brackets = rest.matches('(').count();
    let rest = &rest[..rest.match_indices(')').nth(brackets).map_or(rest.len(), |(place, _)| place)];
    let end = start + rest.trim_end_matches(['.', ',', ';', ':', '!', '?', '\'', '*']).len();
    let enclosed = [('<', '>'), ('(', ')'), ('[', ']')]
        .into_iter()
        .any(|(open, close)| chunk[..start].ends_with(open) && chunk[end..].starts_with(close));
    Some(if enclosed { start - 1..end + 1 } else { start..end })
}

fn bare_address_start(chunk: &str) -> Option<usize> {
    let mut start = 0;
    for piece in chunk.split_inclusive(|character| !is_in_name(character)) {
        let name = piece.trim_end_matches(|character| !is_in_name(character)).trim_end_matches('.');
        // What comes before an ellipsis is the sentence's.
        let bare = name.rsplit("..").next().unwrap_or(name);
        let bare = bare.trim_start_matches(|character: char| !character.is_alphanumeric());
        if is_address(bare, piece.ends_with('/')) {
            return Some(start + name.len() - bare.len());
        }
        start += piece.len();
    }
    None
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '.' | '-' | '_' | '+' | '@')
}

fn is_address(name: &str, has_path: bool) -> bool {
    let Some((host, ending)) = name.rsplit_once('.') else { return false };
    let could_be_domain = ending.len() >= 2 && ending.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_web = host.get(..4).is_some_and(|prefix| prefix.eq_ignore_ascii_case("www."));
    could_be_domain
        && (is_web || host.contains('@') || DOMAINS.contains(&ending) || has_path && ending.len() <= 3)
}

/// Takes out each address with one of the spaces beside it.
pub(super) fn remove(text: &str, addresses: &[Range<usize>]) -> (String, Edits) {
    let mut rewriter = Rewriter::new(text);
    for address in addresses {
        let mut range = address.clone();
        if text[rewriter.position()..range.start].ends_with(' ') {
            range.start -= 1;
        } else if rewriter.output_before(range.start).is_empty() && text[range.end..].starts_with(' ') {
            range.end += 1;
        }
        rewriter.replace(range, "");
    }
    rewriter.finish()
}
